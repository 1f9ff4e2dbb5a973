"""The Layout view in Chromium, as its tests use it."""

import io
import time
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from tests.editor.conftest import PATIENCE

CARD = Path("templates/card.yaml")


class View:
    """The Layout view, used with the mouse at millimetres on the card."""

    def __init__(self, tab):
        self.tab, self.page, self.press = tab, tab.page, tab.press
        self.settle()

    def settle(self):
        expect(self.page.locator(".layout-view")).to_have_attribute("aria-busy", "false")

    def point(self, x, y):
        script = """([x, y]) => {
            const matrix = document.querySelector(".sheet > svg").getScreenCTM();
            const point = new DOMPoint(x, y).matrixTransform(matrix);
            return [point.x, point.y];
        }"""
        return self.page.evaluate(script, [x, y])

    def click(self, x, y, **options):
        self.page.mouse.click(*self.point(x, y), **options)

    def drag(self, start, end, drop=True):
        self.page.mouse.move(*self.point(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.point(*end), steps=3)
        if drop:
            self.page.mouse.up()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.settle()

    def layer(self, name):
        return self.page.get_by_role("treeitem", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_role("complementary").get_by_role("textbox", name=label, exact=True)

    def type(self, label, text):
        self.field(label).fill(text)
        self.field(label).press("Tab")

    def choose(self, button, item):
        self.press(button)
        self.page.get_by_role("menuitem", name=item).click()

    def answer(self, words):
        self.page.get_by_role("dialog").get_by_role("button", name=words).click()
        self.settle()

    def wait_for(self, read, holds):
        """What `read` gives, once `holds` is true of it and the page shows that."""
        deadline = time.monotonic() + PATIENCE
        while not holds(value := read()):
            assert time.monotonic() < deadline, value
            self.page.wait_for_timeout(20)
        self.settle()
        return read()

    def writes(self, part, file=CARD):
        """A file's text, once it has this part."""
        path = Path(file)
        return self.wait_for(lambda: path.exists() and path.read_text(), lambda t: t and part in t)

    def leaves(self, text, file=CARD):
        """Wait until this is all that a file says."""
        assert self.writes(text, file) == text


def built(project, game=".", *flags):
    """The fronts, as `printpnp build` writes them."""
    outcome = project.run("build", game, "--out", "built", "--method", "fronts", *flags)
    assert outcome.status == 0, outcome
    [path] = [path for path in Path("built").glob("*.pdf") if "fronts" in path.name]
    return path.read_bytes()


def two_halves():
    picture = Image.new("RGB", (1600, 800), "#ff0000")
    picture.paste("#0000ff", (800, 0, 1600, 800))
    picture.save(file := io.BytesIO(), "PNG")
    return file.getvalue()
