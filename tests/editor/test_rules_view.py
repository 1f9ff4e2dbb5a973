"""The Rules view: forms and sentences, and whole jobs in Chromium."""

from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import printpnp
from printpnp.editor.sources.documents import as_typed
from printpnp.editor.views.rules.forms import form_of, rule_of
from printpnp.editor.views.rules.sentences import sentence_of
from tests.editor.using import save_elsewhere, text_of

GAME = "name: Pond\ndecks:\n  beasts:\n    back: back\n    cards: beasts.csv\n"
BEASTS = "name,count,Attack Cost,text\nMoth,7,1,Flies\nToad,2,6,Hops\n"
RULES = """\
rules:
  # From page 2.
  - {name: Nine, deck: beasts, where: attack_cost>0, count: 9, hint: see page 2}
  - name: Enough
    assert: decks.beasts | length > 3
"""
SIMPLE = {
    "there are exactly 9 cards": {"count": "9"},
    "there is at least 1 card": {"count": {"min": "1"}},
    "for each side, there are 2 to 5 cards": {"per": "side", "count": {"min": "2", "max": "5"}},
    "every card's cost is at most 4": {"each": "cost <= 4"},
    "every card's name is not it's": {"each": 'name != "it\'s"'},
    "every card meets “1 <= cost <= 6”": {"each": "1 <= cost <= 6"},
    "no two cards have the same name": {"unique": "name"},
    "every card's suit is sun or moon": {"refers": {"suit": ["sun", "moon"]}},
    "among the cards whose text is filled in, all cards look the same from behind": {
        "where": "text",
        "same_back": "true",
    },
    "a draw of 3 cards has at least 1 whose suit is sun, with a chance of at least 95%": {
        "odds": {"draw": "3", "match": "suit == 'sun'", "at_least": "1", "min": "95%"}
    },
}


@pytest.fixture
def pond(project):
    Path("game.yaml").write_text(GAME)
    Path("beasts.csv").write_text(BEASTS)


@pytest.mark.parametrize("words", SIMPLE)
def test_a_simple_rule_is_said_and_survives_its_form(words):
    rule = {"deck": "beasts", **SIMPLE[words]}
    assert sentence_of(rule) == f"In beasts, {words}."
    assert as_typed(rule_of(form_of(rule))) == rule


@pytest.mark.parametrize(
    "keys",
    [
        {"count": "{{ players * 5 }}"},
        {"count": "3", "unique": "name"},
        {"count": "3", "let": {"a": "1"}},
        {"count": "3", "per": {"player": "players"}},
        {"refers": {"suit": "suits"}},
        {"odds": {"draw": "3", "match": "a", "exactly": "1", "min": "5%"}},
        {},
    ],
)
def test_the_form_takes_no_rule_that_it_would_spoil(keys):
    assert form_of({"deck": "beasts", **keys}) is None


@pytest.mark.slow
def test_a_first_rule_is_made_broken_and_removed(pond, open_editor):
    tab = open_editor(".", "view=rules")
    page = tab.page
    tab.press("Add a rule")
    form = page.get_by_role("dialog")
    expect(form.locator(".said")).to_have_text("In beasts, there are exactly 9 cards.")
    form.get_by_label("What must be true?").select_option("each")
    form.get_by_role("combobox", name="Column").select_option("attack_cost")
    form.get_by_role("combobox", name="Test", exact=True).select_option("<=")
    form.get_by_role("combobox", name="Value", exact=True).fill("5")
    expect(form.locator(".said")).to_have_text("In beasts, every card's attack cost is at most 5.")
    page.keyboard.press("Enter")

    rule = page.get_by_role("article")
    expect(rule).to_contain_text("Broken")
    assert [it.code for it in printpnp.check(".") if it.severity == "error"] == ["broken-rule"]
    rule.get_by_role("button", name="Toad", exact=True).click()
    page.wait_for_url(lambda url: "view=cards" in url and "card=1" in url)

    tab.go_to("Rules")
    tab.press("Remove")
    expect(page.get_by_role("heading", name="No rules yet")).to_be_visible()
    assert not Path("rules.yaml").exists()


@pytest.mark.slow
def test_a_change_to_a_rule_touches_only_that_value(pond, open_editor):
    Path("rules.yaml").write_text(RULES)
    tab = open_editor(".", "view=rules")
    expect(tab.page.get_by_text("2 of 2 hold")).to_be_visible()
    tab.press("Change")
    expect(tab.page.get_by_role("textbox", name="At most")).to_have_value("9")
    tab.page.get_by_role("textbox", name="At least", exact=True).fill("8")
    tab.page.get_by_role("textbox", name="At most").fill("8")
    tab.press("Save the rule")
    expect(tab.page.get_by_text("1 of 2 hold")).to_be_visible()
    assert Path("rules.yaml").read_text() == RULES.replace("count: 9", "count: 8")

    tab.press("Change as text")
    expect(tab.page.get_by_role("textbox", name="rules.yaml")).to_be_focused()
    assert tab.served.post("rules/remove", {"index": 0, "was": {"name": "Old"}}).status_code == 422


@pytest.mark.slow
def test_a_rulebook_is_started_written_and_mended(pond, open_editor):
    tab = open_editor(".", "view=rules&part=rulebook")
    page = tab.page
    tab.press("Start a rulebook")
    first = page.get_by_role("img", name="Page 1")
    before = first.get_attribute("src")
    text = text_of(tab, "RULES.md")
    text.press("Control+End")
    page.keyboard.type("Beware of the ")
    for way in ("name", "front"):
        tab.press("Insert a card")
        page.get_by_role("dialog").get_by_label("Card").select_option("Toad")
        page.get_by_role("dialog").get_by_label("Insert").select_option(way)
        tab.press("Insert it")
        expect(text).to_be_focused()
    tab.saved()
    expect(first).not_to_have_attribute("src", before)
    assert Path("RULES.md").read_text().endswith("Beware of the [[Toad]]\n\n![[Toad]]\n")
    printpnp.build(".", "output")
    printed = " ".join(each.extract_text() for each in PdfReader("output/rules.pdf").pages)
    assert "Beware of the Toad" in " ".join(printed.split())

    save_elsewhere("beasts.csv", BEASTS.replace("Toad", "Frog"))
    tab.press("Checks and rules")
    page.locator(".findings-list .finding-row.error").first.click()
    expect(text).to_be_focused()
    after_caret = text.evaluate("area => area.value.slice(area.selectionStart)")
    assert after_caret.startswith("Beware of the [[Toad]]")


@pytest.mark.slow
def test_a_finding_that_no_form_can_mend_has_a_button(pond, open_editor):
    Path("beasts.csv").write_text(BEASTS.replace("Hops", "Hops<br>far"))
    tab = open_editor(".", "view=rules")
    expect(tab.page.locator(".findings-list")).to_contain_text("at the top of game.yaml")
    expect(tab.page.locator(".findings-list")).not_to_contain_text("--markup")
    tab.press("Do that for me")
    expect(tab.page.get_by_role("heading", name="All is well")).to_be_visible()
    assert Path("game.yaml").read_text().replace("markup: [html]\n", "") == GAME
