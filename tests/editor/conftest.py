"""An editor that is served on loopback, and a real Chromium to drive it."""

import base64
import threading

import httpx
import pytest
from playwright.sync_api import expect

from printpnp.api.editing import editor
from tests.proofs.chromium import browser_for_tests

PATIENCE = 30  # seconds; nothing waits this long unless a test fails


class Served:
    """A running editor, asked as its page asks it."""

    def __init__(self, game, running, port=0):
        self._game, self._running = game, running
        self._editor = editor(game, port)
        self.address = self._editor.address
        self.session = self._editor.session
        self._thread = threading.Thread(target=self._editor.run)
        self._thread.start()
        running.append(self)
        origin = self.address.rsplit("/", 2)[0]
        self.http = httpx.Client(
            base_url=self.address, headers={"Origin": origin}, timeout=PATIENCE, trust_env=False
        )
        self.news()

    def news(self, until=lambda news: True):
        """The news, once `until` holds of it."""
        news = self.http.get("news").json()
        while not until(news):
            earlier = news["version"]
            news = self.http.get("news", params={"after": earlier}).json()
            assert news["version"] != earlier, f"nothing more happened after {news}"
        return news

    def post(self, path, asked, **sent):
        """The raw answer of a route, for a test of a refusal."""
        return self.http.post(f"api/{path}", json={"asked": asked, **sent})

    def ask(self, path, /, **asked):
        answer = self.post(path, asked)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def edit(self, path, /, **asked):
        """What an edit's route returned."""
        answer = self.post(path, asked, seen=self.news()["files"])
        assert answer.status_code == 200, answer.text
        return answer.json()["result"]

    def step(self, direction):
        """Undo or redo."""
        answer = self.http.post(f"history/{direction}")
        assert answer.status_code == 200, answer.text

    def again(self):
        """Another editor of this game on this port, once this one has stopped."""
        return Served(self._game, self._running, self.http.base_url.port)

    def stop(self):
        self.http.close()
        self._editor.stop()
        self._thread.join()


@pytest.fixture
def serve(project):
    """Starts the editor on a game, by default the one in the project's folder."""
    running = []
    yield lambda game=".": Served(game, running)
    for served in running:
        served.stop()


@pytest.fixture(scope="module")
def browser():
    yield from browser_for_tests(PATIENCE)


class Tab:
    """The editor's page on a small laptop, used by the names that its user sees."""

    def __init__(self, page, served):
        self.page, self.served, self.errors = page, served, []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_breach_of_policy)

    def _note_breach_of_policy(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def go_to(self, view):
        self.page.get_by_role("navigation", name="Views").get_by_role("link", name=view).click()

    def saved(self):
        """Wait until every edit so far is in the files."""
        expect(self.page.locator(".saved")).to_have_text("Saved")

    def drawn(self):
        """Wait until the first card in the view has its latest picture, and give that."""
        holder = self.page.locator(".view:not([hidden], .start-view) .card-picture").first
        expect(holder.locator("img")).to_be_visible()
        expect(holder).not_to_have_attribute("aria-busy", "true")
        return holder.locator("img")

    def drop(self, target, files):
        """Drop files, given as bytes by name, on a locator."""
        encoded = {name: base64.b64encode(content).decode() for name, content in files.items()}
        transfer = self.page.evaluate_handle(
            """files => {
                const transfer = new DataTransfer();
                for (const [name, content] of Object.entries(files)) {
                    const bytes = Uint8Array.from(atob(content), letter => letter.charCodeAt(0));
                    transfer.items.add(new File([bytes], name));
                }
                return transfer;
            }""",
            encoded,
        )
        target.dispatch_event("drop", {"dataTransfer": transfer})


@pytest.fixture
def open_editor(browser, serve):
    """Opens a game, or a `Served`, at a place such as "view=layout&card=2". Mark its tests slow.

    An error in the page's script fails the test.
    """
    context = browser.new_context(
        viewport={"width": 1280, "height": 720}, permissions=["clipboard-read", "clipboard-write"]
    )
    tabs = []

    def open_tab(game=".", place=""):
        served = game if isinstance(game, Served) else serve(game)
        tabs.append(tab := Tab(context.new_page(), served))
        tab.page.goto(f"{served.address}#{place}")
        expect(tab.page.locator(".view > *").first).to_be_attached()
        return tab

    yield open_tab
    context.close()
    assert [error for tab in tabs for error in tab.errors] == []
