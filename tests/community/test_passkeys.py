"""Making a passkey, and signing in with one."""

import subprocess
import sys

import pytest
from app.world import on_a_loop, play
from sqlalchemy import func, select

from community.authenticator import PRESENT, Authenticator
from community.browsers import Machine, seat
from community.town import Town
from ginrummy.app.refusals import ForbiddenError, NotFoundError, RefusalError, TooManyError
from ginrummy.community.accounts import challenges, passkeys
from ginrummy.community.accounts.ceremonies import allows_passkeys
from ginrummy.store.community_schema import passkey_challenges


@pytest.fixture
def town(tmp_path):
    return Town(tmp_path / "games.db")


@on_a_loop
async def test_a_passkey_outlasts_a_merge_works_across_processes_and_cancels_no_link(database):
    town = Town(database)
    phone, laptop, tablet, new = (
        Machine(town, name) for name in ("Ann", "laptop", "tablet", "new")
    )
    passkey = await phone.make_passkey()
    await laptop.call("progress.keep", kept={"me": {"name": "Annie"}})
    await phone.call("devices.merge", **await laptop.link())
    link, options = await laptop.link(), await new.call("passkeys.begin_signing_in")
    assert options["rpId"] == "gin.example.org" and not options["allowCredentials"]

    elsewhere = new.at(town.another_process())
    secret = await elsewhere.call("passkeys.sign_in", answer=passkey.sign(options))
    assert (await new.call("devices.meet", secret=secret))["offering"]["name"] == "Annie"
    with pytest.raises(NotFoundError):
        await tablet.call("devices.switch", secret=secret)
    await new.call("devices.switch", secret=secret)
    await tablet.call("devices.merge", **link)
    assert new.guest == tablet.guest == laptop.guest
    assert await new.call("devices.set_aside") == {}
    with pytest.raises(NotFoundError):
        await new.call("devices.meet", secret=secret)


@on_a_loop
async def test_two_who_have_met_can_only_switch_and_the_way_back_is_kept(town):
    ann, bo = Machine(town, "Ann"), Machine(town, "Bo")
    await seat(ann, bo, rules="target=20")
    await play([ann, bo])
    own, shown = bo.guest, await bo.show(await ann.make_passkey())
    assert (await bo.call("devices.meet", **shown))["have_met"]
    with pytest.raises(ForbiddenError, match="one table"):
        await bo.call("devices.merge", **shown)
    await bo.call("devices.switch", **shown)
    assert bo.guest == ann.guest and list(await bo.call("devices.set_aside")) == [own]


@on_a_loop
async def test_lessons_count_as_having_played_and_a_passkey_alone_keeps_the_way_back(town):
    passkey, learner, careful = (
        await Machine(town, "Ann").make_passkey(),
        *(Machine(town, name) for name in ("Bo", "Cy")),
    )
    await learner.call("progress.keep", kept={"lesson:basics": {"step": 2}})
    await careful.call("progress.keep", kept={"settings": {"pace": "slow"}})
    await careful.make_passkey()
    for each in (learner, careful):
        shown = await each.show(passkey)
        assert (await each.call("devices.meet", **shown))["opening"]["has_learnt"] is (
            each is learner
        )
        await each.call("devices.switch", **shown)
        assert len(await each.call("devices.set_aside")) == 1


@on_a_loop
async def test_a_challenge_is_for_one_browser_one_try_and_five_minutes(town):
    passkey, new, other = (
        await Machine(town, "Ann").make_passkey(),
        *(Machine(town, name) for name in ("new", "other")),
    )

    async def answer():
        return passkey.sign(await new.call("passkeys.begin_signing_in"))

    signed = await answer()
    assert await other.call("passkeys.sign_in", answer=signed) is None
    await other.call("passkeys.begin_signing_in")
    with pytest.raises(RefusalError, match="could not be checked"):
        await other.call("passkeys.sign_in", answer=signed)
    secret = await new.call("passkeys.sign_in", answer=signed)
    assert secret and await new.call("passkeys.sign_in", answer=signed) is None

    for bad in ("", "[]", '{"id": 1}', "[" * 5000):
        signed = await answer()
        with pytest.raises(RefusalError, match="could not be checked"):
            await new.call("passkeys.sign_in", answer=bad)
        assert await new.call("passkeys.sign_in", answer=signed) is None

    signed = await answer()
    town.time += 60 * challenges.MINUTES
    assert await new.call("passkeys.sign_in", answer=signed) is None
    town.time += 3600
    with pytest.raises(NotFoundError):
        await new.call("devices.switch", secret=secret)


@on_a_loop
async def test_only_the_passkey_itself_unlocked_and_on_this_site_signs_in(town):
    ann, new = Machine(town, "Ann"), Machine(town, "new")
    passkey, other_key = await ann.make_passkey(), Authenticator()
    other_key.id = passkey.id
    for shown, how in (
        (other_key, {}),
        (passkey, {"origin": "https://other.example.org"}),
        (passkey, {"flags": PRESENT}),
    ):
        with pytest.raises(RefusalError, match="could not be checked"):
            await new.show(shown, **how)
    options = await new.call("passkeys.begin_making", name="")
    with pytest.raises(RefusalError, match="in use already"):
        await new.call("passkeys.make", answer=other_key.make(options))

    [listed] = (await ann.account())["passkeys"]
    await new.call("passkeys.remove", id=listed["id"])
    passkey.count = 5
    shown = await new.show(passkey)
    with pytest.raises(RefusalError, match="could not be checked"):
        await new.show(passkey)
    await ann.call("passkeys.remove", id=listed["id"])
    with pytest.raises(NotFoundError, match="was removed"):
        await new.show(passkey)
    with pytest.raises(NotFoundError):
        await new.call("devices.switch", **shown)


@on_a_loop
async def test_passkeys_attempts_and_stored_challenges_are_limited(database, monkeypatch):
    monkeypatch.setattr(passkeys, "MOST_PASSKEYS", 2)
    monkeypatch.setattr(challenges, "MOST_ATTEMPTS", 3)
    monkeypatch.setattr(challenges, "MOST_STORED", 6)
    town = Town(database)
    ann = Machine(town, "Ann")
    passkey, _ = await ann.make_passkey(), await ann.make_passkey()
    with pytest.raises(TooManyError, match="may have 2 passkeys"):
        await ann.make_passkey()

    for n in range(3):
        await Machine(town, "new", address=f"2001:db8::{n}").show(passkey)
    late = Machine(town, "new", address="2001:db8::9")
    with pytest.raises(TooManyError, match="wait 5 minutes"):
        await late.show(passkey)
    town.time += 60 * challenges.MINUTES
    assert (await late.show(passkey))["secret"]

    for n in range(10):
        town.time += 1
        assert (await Machine(town, f"crowd {n}").show(passkey))["secret"]
    with town.database.connect() as connection:
        assert connection.scalar(select(func.count()).select_from(passkey_challenges)) == 6


@on_a_loop
async def test_passkeys_need_a_secure_page_and_a_hosts_name(town):
    good = ("https://gin.example.org:8443", "http://localhost:8470", "http://gin.localhost")
    bad = ("http://gin.example.org", "https://192.168.0.2", "http://127.0.0.1", "https://[::1]", "")
    assert [each for each in (*good, *bad) if allows_passkeys(each)] == list(good)
    plain = Machine(town, "Ann", origin=bad[0])
    assert not (await plain.account())["allowsPasskeys"]
    with pytest.raises(ForbiddenError, match="private link"):
        await plain.make_passkey()


def test_the_server_starts_without_the_library():
    check = "import sys, ginrummy.server.site; sys.exit('webauthn' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
