"""Starting a real Chromium that keeps off the network."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    "--no-first-run",
    "--force-color-profile=srgb",
)
MISSING = "no Chromium is installed: put one on PATH, or run `playwright install chromium`"


def launch(playwright):
    """A browser, or None if there is none."""
    places = [*filter(None, map(shutil.which, _NAMES)), playwright.chromium.executable_path]
    found = next((place for place in places if Path(place).is_file()), None)
    return found and playwright.chromium.launch(executable_path=found, args=list(_QUIET))


def browser_for_tests(patience):
    """The body of a fixture that gives a browser. An expectation waits so many seconds."""
    expect.set_options(timeout=patience * 1000)
    with sync_playwright() as playwright:
        if not (chromium := launch(playwright)):
            pytest.skip(MISSING)
        yield chromium
        chromium.close()
