"""Enough of a user agent for a player to tell their own devices apart."""

from functools import lru_cache

from ginrummy.store.guests import Device

# Each also claims to be those that come after it, so the first to match stands.
_SYSTEMS = {
    "iPhone": "iphone",
    "iPad": "ipad",
    "Android": "android",
    "CrOS": "chromebook",
    "Windows": "windows",
    "Macintosh": "mac",
    "Linux": "linux",
}
_BROWSERS = {
    "Edg": "edge",
    "OPR/": "opera",
    "SamsungBrowser/": "samsung",
    "Firefox/": "firefox",
    "FxiOS/": "firefox",
    "Chrome/": "chrome",
    "CriOS/": "chrome",
    "Safari/": "safari",
}
_LONGEST = 400


def device_of(user_agent: str) -> Device:
    return _device_of(user_agent[:_LONGEST])


@lru_cache(maxsize=256)
def _device_of(agent: str) -> Device:
    system, browser = (
        next((name for sign, name in known.items() if sign in agent), "")
        for known in (_SYSTEMS, _BROWSERS)
    )
    if system == "android" and "Mobile" not in agent:
        system = "tablet"
    elif (system, browser) == ("mac", "safari"):
        system = "apple"  # An iPad's Safari says that it is a Mac's.
    return Device(system, browser)
