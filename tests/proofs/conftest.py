import base64
import io
import threading
from queue import Queue

import pytest
from PIL import Image
from playwright.sync_api import expect

from printpnp.api.proofing import live_proof
from tests.proofs.chromium import browser_for_tests

PATIENCE = 30  # seconds; nothing waits this long unless a test fails


@pytest.fixture(scope="package")
def browser():
    yield from browser_for_tests(PATIENCE)


@pytest.fixture(scope="package")
def desktop(browser):
    """One tab for all tests, as a new one costs more than most of them do."""
    return Tab(browser.new_page())


class Tab:
    """A page, read as its user reads it: by names and by the colours on the screen."""

    def __init__(self, page):
        self.page, self.requests, self.errors = page, [], []
        self._devtools = page.context.new_cdp_session(page)
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("dialog", lambda dialog: self.errors.append(dialog.message) or dialog.dismiss())
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def tile(self, name):
        return self.page.locator(".tile").filter(has=self.page.get_by_title(name, exact=True))

    def face(self, name):
        return self.tile(name).locator(".face")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def go_to(self, view):
        self.page.get_by_role("link", name=view).click()

    @property
    def names(self):
        return self.page.locator(".tile:not([hidden]) .name")

    def shot(self, holder):
        """Once its picture has come."""
        expect(holder).to_be_visible()
        holder.evaluate("holder => holder.scrollIntoViewIfNeeded()")
        self.page.wait_for_function(
            "holder => !holder.ariaBusy", arg=holder.element_handle(), timeout=PATIENCE * 1000
        )
        clip = holder.evaluate("""holder => {
            const { x, y, width, height } = holder.getBoundingClientRect();
            return { x: x + scrollX, y: y + scrollY, width, height, scale: 1 };
        }""")
        # Playwright's own screenshots wait for several frames and compress hard.
        shot = self._devtools.send(
            "Page.captureScreenshot", {"clip": clip, "optimizeForSpeed": True}
        )
        return Image.open(io.BytesIO(base64.b64decode(shot["data"]))).convert("RGB")

    def color(self, holder, across=0.5, down=0.45):
        picture = self.shot(holder)
        return picture.getpixel((int(picture.width * across), int(picture.height * down)))


@pytest.fixture
def visit(browser, desktop):
    """Opens a file or an address, in a tab of its own if it has `options`.

    An error in its script fails the test.
    """
    tabs = []

    def open_tab(target, width=1200, height=800, **options):
        tabs.append(tab := Tab(browser.new_page(**options)) if options else desktop)
        tab.requests.clear()
        tab.errors.clear()
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.page.goto(target if isinstance(target, str) else target.resolve().as_uri())
        return tab

    yield open_tab
    for tab in tabs:
        tab.page.goto("about:blank") if tab is desktop else tab.page.close()
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def rough_page(monkeypatch):
    """Gives index.html a very large game's small pictures, for tests that do not look closely."""
    for budget in ("FACE_PIXELS", "SHEET_PIXELS"):
        monkeypatch.setattr(f"printpnp.proofs.page.{budget}", 1)


class Served:
    """The live proof of the current folder, on a free port."""

    def __init__(self, project, game, against, options):
        self._project, self._outcomes = project, Queue()
        self._live = live_proof(game, against, 0, options)
        self._thread = threading.Thread(target=self._run)
        self._thread.start()
        self.address, self.first = self._live.address, self.next()

    def _run(self):
        try:
            self._live.run(self._outcomes.put)
        except Exception as error:
            self._outcomes.put(error)

    def next(self):
        if isinstance(outcome := self._outcomes.get(timeout=PATIENCE), Exception):
            raise outcome
        return outcome

    def save(self, name, content):
        """In one step, as editors do. Gives what the proof made of it."""
        path = self._project.folder / name
        self._project.write(path.with_name(f".{path.name}"), content).replace(path)
        while True:
            outcome = self.next()
            if path in [self._project.folder / saved for saved in outcome.saved]:
                return outcome

    def stop(self):
        self._live.stop()
        self._thread.join()


@pytest.fixture
def serve(project):
    running = []

    def start(game=".", against=None, **options):
        running.append(Served(project, game, against, options))
        return running[-1]

    yield start
    for served in running:
        served.stop()
