"""A whole job in the Layout view with no mouse, and the colour that new text gets."""

import random
import shutil
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from printpnp.files.finding import DATA
from tests.editor.layout_page import CARD, View, built
from tests.support import page_texts

pytestmark = pytest.mark.slow


def tab_to(view, target, key="Tab"):
    """Press Tab until a control has the focus, as long as a user would bear that."""
    expect(target).to_be_visible()
    for _ in range(25):
        if target.evaluate("target => target === document.activeElement"):
            return
        view.page.keyboard.press(key)
    pytest.fail(f"{target} is too far away")


def test_a_badge_is_made_grouped_and_taken_to_the_back(project, open_editor):
    shutil.copytree(DATA / "starter", ".", dirs_exist_ok=True)
    view = View(open_editor(place="view=layout"))
    page, press = view.page, view.page.keyboard.press
    card = page.get_by_role("application")

    def button(name):
        return page.get_by_role("button", name=name, exact=True)

    expect(card).to_be_focused()
    tab_to(view, button("Add shape"), "Shift+Tab")
    view.keys("Enter", "ArrowDown", "Enter")
    expect(card).to_be_focused()
    view.keys("Enter")
    expect(view.field("Left")).to_be_focused()
    view.keys("ArrowUp")
    view.writes("[16.5, 34.5,")
    view.keys("Control+z")
    view.writes("[16, 34.5,")
    tab_to(view, button("Choose Fill"))
    view.keys("Enter", "ArrowDown", "Escape")
    expect(button("Choose Fill")).to_be_focused()
    view.keys("Enter", "ArrowDown", "ArrowRight", "Enter")
    view.writes('fill: "#555555"')
    press("Escape")
    expect(card).to_be_focused()

    tab_to(view, button("Add text"), "Shift+Tab")
    view.keys("Enter", "Enter")
    expect(view.field("Text")).to_be_focused()
    page.keyboard.type("Rare")
    tab_to(view, button("Choose Font"))
    press("Enter")
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.type("oswald\n")
    view.writes("font: Oswald")
    view.keys("Escape", "Shift+PageDown", "Control+g")
    view.writes("  group:\n    box:")
    expect(view.layer("group")).to_have_attribute("aria-selected", "true")
    view.keys("Shift+ArrowUp", "Control+x")
    view.wait_for(CARD.read_text, lambda text: "Rare" not in text)

    tab_to(view, button("Back"), "Shift+Tab")
    view.keys("Enter", "Control+v")
    back = view.writes("Rare", "templates/back.yaml")
    assert page.evaluate("navigator.clipboard.readText()").startswith("elements:\n  group:")
    expect(card).to_be_focused()
    view.keys("Control+Shift+g")
    back = view.wait_for(Path("templates/back.yaml").read_text, lambda text: "group" not in text)
    assert "box: [16, 29.5, 31.5, 19]" in back

    page.evaluate("navigator.clipboard.writeText('First edition')")
    press("Control+v")
    view.writes("text: First edition", "templates/back.yaml")
    assert "Rare" not in page_texts(built(project))[0]


def test_the_strip_reaches_every_card_of_a_long_deck(project, open_editor):
    project.write(CARD, 'elements: {title: {text: "{{ name }}"}}')
    cards = [{"name": f"Card {number}"} for number in range(300)]
    project.game({"decks": {"d": {"front": "card", "cards": cards}}})
    view = View(open_editor(place="view=layout&card=280"))
    strip = view.page.get_by_role("group", name="The deck's cards")
    tab_to(view, strip.get_by_role("button", name="Card 280"))
    view.keys(*["ArrowDown"] * 22)
    expect(strip.get_by_role("button", name="Card 299")).to_be_focused()
    expect(strip.get_by_alt_text("Card 299, front")).to_be_in_viewport()
    assert strip.get_by_role("button").count() < 20


@pytest.mark.parametrize(
    ("template", "keys"),
    [
        ("background: navy", "color: white"),
        ("styles: {default: {color: white}}", "color: black"),
        ("background: {image: dark.png}", "color: white"),
        ("background: {image: busy.png}", "fill: white 90%"),
        ('background: "{{ hue }}"', "fill: white 90%"),
    ],
)
def test_new_text_can_be_read_where_it_lands(project, open_editor, template, keys):
    project.write("dark.png", Image.new("RGB", (700, 1000), "#203020"))
    chance = random.Random(1)
    busy = Image.frombytes("L", (7, 10), bytes(chance.choice((0, 255)) for _ in range(70)))
    project.write("busy.png", busy.resize((700, 1000), Image.NEAREST))
    project.write(CARD, f"{template}\n")
    project.game({"decks": {"d": {"front": "card", "cards": [{"hue": "white"}, {"hue": "navy"}]}}})
    view = View(open_editor(place="view=layout"))
    view.choose("Add text", "The same words")
    assert keys in view.writes("Your text")


def test_only_a_black_icon_is_painted_white_on_a_dark_card(project, open_editor):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">%s</svg>'
    project.write("icons/plain.svg", drawing % '<circle cx="4" cy="4" r="4"/>')
    project.write("icons/ruby.svg", drawing % '<circle cx="4" cy="4" r="4" fill="#800"/>')
    project.write(CARD, "background: navy\n")
    project.game({"icons": "icons", "decks": {"d": {"front": "card"}}})
    view = View(open_editor(place="view=layout"))
    for name, tints in (("ruby", 0), ("plain", 1)):
        view.choose("Add icon", "The same icon")
        view.press(name)
        assert view.writes(f"image: {name}").count("tint: white") == tints
