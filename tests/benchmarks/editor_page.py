"""How long the editor keeps a designer waiting.

    python -m tests.benchmarks.editor_page FOLDER

It is measured in a real Chromium, against `printpnp edit`, on Biohazard and on 1,000 cards.
FOLDER is the benchmark's workload. The games are copied, not changed.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.proofs.chromium import MISSING, launch

_ROOT = Path(__file__).parents[2]
_WINDOW = {"width": 1280, "height": 720}
_PICTURE = ".view:not([hidden]) .card-picture img"
_CANVAS = ".layout-view .sheet > img"

# Gives the time of the first frame on which the card has another picture than `before`.
_NEXT_PICTURE = """([picture, before]) => new Promise((done) => {
  const look = () => {
    const shown = document.querySelector(picture)?.src;
    if (shown && shown !== before) done(Date.now());
    else requestAnimationFrame(look);
  };
  look();
})"""


@contextmanager
def _editing(browser, game, place=""):
    """The editor's page and its command's starting time. The picture cache starts empty."""
    with tempfile.TemporaryDirectory() as cache, browser.new_page(viewport=_WINDOW) as page:
        command = [sys.executable, "-m", "printpnp", "edit", game, "--port", "0", "--no-browser"]
        environment = {
            **os.environ,
            "PRINTPNP_CACHE": cache,
            "PYTHONPYCACHEPREFIX": str(game.parent / "bytecode"),
        }
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package is compiled already
        started = time.time()
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment
        ) as server:
            try:
                page.goto(server.stdout.readline().decode().strip() + place, wait_until="commit")
                yield page, started
            finally:
                server.terminate()


def _first_view(browser, game):
    with _editing(browser, game) as (page, started):
        return page.evaluate(_NEXT_PICTURE, [_PICTURE, None]) / 1000 - started


def _edits(browser, game, runs):
    with _editing(browser, game) as (page, _):
        page.evaluate(_NEXT_PICTURE, [_PICTURE, None])
        for run in range(runs):
            time.sleep(2)  # a designer's pause, in which the whole game's check begins
            before = page.locator(_PICTURE).first.evaluate("picture => picture.src")
            page.get_by_role("gridcell").first.dblclick()
            page.keyboard.press("ControlOrMeta+a")
            page.keyboard.insert_text(f"Edited {run}")
            started = time.time()
            page.keyboard.press("Shift+Tab")  # Tab could lead to a translation's picture
            seconds = page.evaluate(_NEXT_PICTURE, [_PICTURE, before]) / 1000 - started
            assert f"Edited {run}" in page.locator(_PICTURE).first.get_attribute("alt")
            yield seconds


def _layout_edits(browser, game, runs):
    """The seconds of each nudge of the title, and of each change of its size."""
    with _editing(browser, game, "#view=layout") as (page, _):
        page.evaluate(_NEXT_PICTURE, [_CANVAS, None])
        page.get_by_role("treeitem", name="title", exact=True).click()
        card = page.get_by_role("application")
        size = page.get_by_role("textbox", name="Size (pt)", exact=True)

        def seconds_after(key, control, asks=False):
            control.focus()
            time.sleep(2)
            before = page.locator(_CANVAS).evaluate("picture => picture.src")
            started = time.time()
            page.keyboard.press(key)
            if asks:
                page.get_by_role("button", name="Change it only here").click()
            return page.evaluate(_NEXT_PICTURE, [_CANVAS, before]) / 1000 - started

        # The first change of an inherited value asks a question, and so is not timed.
        is_inherited = page.locator(".inspector .origin").is_visible()
        seconds_after("ArrowDown", card, asks=is_inherited)
        nudges = [seconds_after("ArrowDown", card) for _ in range(runs)]
        return nudges, [seconds_after("ArrowDown", size) for _ in range(runs)]


def measure(workload, runs=5):
    """Median seconds on the clock, by game.

    `first_view` runs from starting the command until the table's first card has its picture.
    `edit_to_picture` runs from leaving that card's edited cell until its new picture is shown.
    `nudge_to_picture` and `property_to_picture` run from a key in the Layout view until then.
    """
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        if not (browser := launch(playwright)):
            raise SystemExit(MISSING)
        shutil.copytree(_ROOT / "templates", Path(folder, "templates"))
        sources = {"1,000 cards": workload, "Biohazard": _ROOT / "cards/biohazard"}
        figures = {}
        for name, source in sources.items():
            unread = shutil.ignore_patterns("cache", "out")
            game = shutil.copytree(source, Path(folder, "cards", name), ignore=unread)
            _first_view(browser, game)  # compiles the bytecode
            nudges, sizes = _layout_edits(browser, game, runs)
            figures[name] = {
                "nudge_to_picture": statistics.median(nudges),
                "property_to_picture": statistics.median(sizes),
                "first_view": statistics.median(_first_view(browser, game) for _ in range(runs)),
                "edit_to_picture": statistics.median(_edits(browser, game, runs)),
            }
        return figures


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for name, seconds in measure(sys.argv[1]).items():
        print(f"{name}: first view {seconds['first_view']:.2f} s")
        print(f"{name}: from an edit to the new picture {seconds['edit_to_picture']:.2f} s")
        print(f"{name}: from a nudge to the new picture {seconds['nudge_to_picture']:.2f} s")
        print(f"{name}: from a property to the new picture {seconds['property_to_picture']:.2f} s")
