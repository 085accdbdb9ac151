"""Finding a Chromium on this computer."""

import os
import shutil

BROWSERS = (
    # It has no window of its own to draw, which saves a third of the time.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def find_chromium(kind):
    """`kind` is Playwright's own `chromium`. None if there is none."""
    named = os.environ.get("GINRUMMY_CHROMIUM")
    places = [named] if named else [*BROWSERS, kind.executable_path]
    return next(filter(None, map(shutil.which, places)), None)
