"""A passkey, from its making to the deleting of its player."""

import re

from playwright.sync_api import expect

AUTHENTICATOR = {
    "protocol": "ctap2",
    "transport": "internal",
    "hasResidentKey": True,
    "hasUserVerification": True,
    "isUserVerified": True,
}


class Keyring:
    """Chromium's virtual authenticator, in one browser."""

    def __init__(self, visitor, passkey=None):
        self._send = visitor.context.new_cdp_session(visitor.page).send
        self._send("WebAuthn.enable")
        self._own = self._send("WebAuthn.addVirtualAuthenticator", {"options": AUTHENTICATOR})
        if passkey:
            self._send("WebAuthn.addCredential", {**self._own, "credential": passkey})

    @property
    def passkey(self):
        [only] = self._send("WebAuthn.getCredentials", self._own)["credentials"]
        return only


def saved_name(visitor):
    return visitor.page.evaluate("JSON.parse(localStorage['ginrummy:1:me'] ?? '{}').name")


def test_a_passkey_signs_in_on_new_and_shared_devices_until_its_player_is_deleted(visit, server):
    url = server.url.replace("127.0.0.1", "localhost")
    phone = visit("/friends", url=url)
    phone.page.get_by_label("Your name").fill("Ann")
    phone.press("Open the table")
    phone.sees("Send this link")
    phone.follow("/device")
    keys = Keyring(phone)
    phone.sees("Keep my games safe")
    phone.inspect("account-new")
    phone.press("Make a passkey")
    phone.sees("Your games are safe")
    assert keys.passkey["userName"] == "Ann"

    laptop = visit("/", "desktop", url=url)
    keys = Keyring(laptop, keys.passkey)
    laptop.press("Sign in")
    laptop.sees("Made one already?")
    laptop.press("Sign in")
    laptop.page.wait_for_url(f"{url}/")
    assert saved_name(laptop) == "Ann"

    tablet = visit("/learn", url=url)
    Keyring(tablet, keys.passkey)
    for words in ("Welcome!", "The rest of the deck", "the first to"):
        tablet.sees(words)
        tablet.press(re.compile("^Next"))
    tablet.sees("Step 2 of")
    tablet.follow("/device")
    tablet.press("Sign in")
    expect(tablet.page.locator(".who p > span")).to_have_text(["1 game", re.compile("^Lessons")])
    tablet.inspect("account-merge-or-switch")
    tablet.press("Switch to Ann")
    tablet.page.wait_for_url(f"{url}/")
    tablet.sees("You are playing as Ann. Switch")
    tablet.inspect("home-shared")
    tablet.press("Switch")
    tablet.sees("Also in this browser")

    phone.page.reload()
    listed = phone.page.get_by_role("listitem").filter(has_text="Last used")
    expect(listed).to_have_count(2)
    phone.inspect("account-safe")
    phone.press(listed.last.get_by_role("button"))
    phone.inspect("account-sign-out")
    phone.press("Sign out")
    expect(listed).to_have_count(1)
    laptop.goto("/friends")
    expect(laptop.page.get_by_label("Your name")).to_have_value("")
    assert laptop.as_guest().call("tables.unfinished") == []

    phone.press("Delete me from this site")
    with phone.page.expect_download():
        phone.press("Save a backup first")
    phone.sees("1 game still in play with other people")
    phone.inspect("account-delete")
    phone.press("Delete everything")
    phone.sees("You have been deleted")
    phone.inspect("account-deleted")
    tablet.page.reload()
    tablet.press("Switch back")
    tablet.sees("Keep learning")
    for device in (phone, laptop, tablet):
        assert saved_name(device) is None and "me" not in device.as_guest().call("progress.kept")
    phone.excuse("404")
    phone.press("Sign in")
    phone.sees("no longer opens any games")
