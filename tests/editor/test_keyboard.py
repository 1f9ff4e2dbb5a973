"""Print, Rules, Art and Files with no mouse."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.editor.test_art_view import cuts, write_game
from tests.editor.using import becomes, heading, text_of
from tests.support import page_texts

pytestmark = pytest.mark.slow

GAME = "name: Pond\ndecks:\n  beasts:\n    back: back\n    cards: beasts.csv\n"
BEASTS = "name,count\nMoth,7\nToad,2\n"
NAMELESS = """root => [...root.querySelectorAll("button, a, input, select, textarea")]
    .filter((it) => it.checkVisibility())
    .filter((it) => !(it.ariaLabel || it.labels?.length || it.innerText.trim()))
    .map((it) => it.outerHTML)"""


@pytest.fixture
def pond(project):
    project.write("game.yaml", GAME)
    project.write("beasts.csv", BEASTS.encode())


def use(tab, role, name, *keys):
    """Reach a control with Tab, and press keys there."""
    control = tab.page.get_by_role(role, name=name).first
    expect(control).to_be_enabled()
    assert tab.page.locator("body").evaluate(NAMELESS) == []
    for _ in range(80):
        if control.evaluate("control => control === document.activeElement"):
            break
        tab.page.keyboard.press("Tab")
    expect(control).to_be_focused()
    for key in keys:
        tab.page.keyboard.press(key)


def keeps_the_focus(tab):
    """Something in the view has it, so that the next Tab does not start from the top."""
    expect(tab.page.locator(".view:not([hidden]) :focus")).to_be_visible()


def test_print(pond, open_editor):
    tab = open_editor(".", "view=print")
    use(tab, "button", "Use Gutter", "Enter")
    heading(tab, "9 pieces on 1 sheet")
    keeps_the_focus(tab)
    use(tab, "button", "Reset", "Enter")
    heading(tab, "9 pieces on 2 sheets")
    keeps_the_focus(tab)
    use(tab, "button", "Sheet 1", "Enter")
    keeps_the_focus(tab)
    use(tab, "radio", "Stick two sheets", "ArrowDown")
    use(tab, "radio", "All of them", "ArrowDown")
    use(tab, "checkbox", "Toad", "Space")
    use(tab, "button", "Take these", "Enter")
    heading(tab, "2 pieces on 1 sheet")
    keeps_the_focus(tab)
    use(tab, "button", "Make the PDFs", "Enter")
    with tab.page.expect_download(timeout=90_000) as download:
        use(tab, "link", "duplex.pdf", "Enter")
    assert page_texts(download.value.path())[0].count("Toad") == 2


def test_rules_and_the_rulebook(pond, open_editor):
    tab = open_editor(".", "view=rules")
    use(tab, "button", "Add a rule", "Enter")
    use(tab, "textbox", "At least", "Control+a", "8")
    use(tab, "textbox", "At most", "Control+a", "8", "Enter")
    expect(tab.page.get_by_role("article")).to_contain_text("Broken")
    assert "count: 8" in Path("rules.yaml").read_text()
    keeps_the_focus(tab)
    use(tab, "button", re.compile("^Remove$"), "Enter")
    heading(tab, "No rules yet")
    keeps_the_focus(tab)

    use(tab, "button", "Rulebook", "Enter")
    use(tab, "button", "Start a rulebook", "Enter")
    expect(text_of(tab, "RULES.md")).to_be_focused()
    started = Path("RULES.md").read_bytes()
    use(tab, "textbox", "RULES.md", "Control+End", "x", "Escape", "Tab")
    becomes(tab, "RULES.md", started + b"x")
    expect(text_of(tab, "RULES.md")).not_to_be_focused()


def test_art(project, open_editor):
    write_game(["cards", "cards"])
    tab = open_editor(".", "view=art")
    use(tab, "checkbox", "Page 2", "Space")
    heading(tab, "9 cards of 63 × 88 mm")
    keeps_the_focus(tab)
    use(tab, "button", "The grid's bottom right corner", "Shift+ArrowUp")
    heading(tab, "9 cards of 63 × 86 mm")
    keeps_the_focus(tab)
    assert cuts()[8][1].cut == pytest.approx((136.5, 188, 63, 86), abs=0.1)
    use(tab, "button", "Looks right", "Enter")
    heading(tab, "9 pieces on")


def test_files(pond, open_editor):
    tab = open_editor(".", "view=files&file=game.yaml")
    use(tab, "button", "beasts.csv", "Enter")
    text_of(tab, "beasts.csv")
    use(tab, "textbox", "beasts.csv", "Control+End", *"Bat,1", "Escape", "Shift+Tab")
    becomes(tab, "beasts.csv", BEASTS.encode() + b"Bat,1")
    use(tab, "button", "Rename or delete", "Enter", "ArrowDown", "Enter")
    expect(tab.page.get_by_text("beasts.csv is deleted")).to_be_visible()
    assert not Path("beasts.csv").exists()
    tab.page.keyboard.press("Control+z")
    becomes(tab, "beasts.csv", BEASTS.encode() + b"Bat,1")
