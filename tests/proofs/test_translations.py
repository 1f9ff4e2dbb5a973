"""Translations and nested fields, in a comparison and on the page."""

import random

import pytest
from playwright.sync_api import expect

import printpnp
from printpnp.proofs.wording import excerpts, marked
from tests.proofs.games import page_data
from tests.support import page_texts

pytestmark = pytest.mark.usefixtures("rough_page")

GAME = """
    data: {kinds: {air: Air, air.pl: Powietrze, land: Land, land.pl: Ląd}}
    decks:
      beasts:
        cards:
          - {name: Toad, kind: land, text: Hops.}
          - name: Moth
            kind: air
            text: Flies at night.
            goals:
              - {text: Find a lamp, points: 2}
              - {text: Hide, text.pl: Ukryj się, needs: [bark, dusk]}
            text.pl: Lata nocą nad łąką.
        front:
          elements:
            rules: {text: "{{ kinds[kind] }}: {{ text }}", box: [5, 24, 53, 40]}
"""
ENGLISH = GAME.replace(".pl", "_pl")


def proof_between(project, old, new, **options):
    project.write("old/game.yaml", old)
    project.write("new/game.yaml", new)
    return printpnp.proof("new", against="old", **options)


def told(proof):
    return [(change.card, change.fields, change.sides) for change in proof.changes]


def test_a_translation_alone_is_a_change_in_a_field_or_in_the_data(project):
    proof = proof_between(project, GAME, GAME.replace("Lata", "Fruwa").replace("Ląd", "Ziemia"))
    assert told(proof) == [
        ("Toad", (), ("front.pl",)),
        ("Moth", (("text.pl", "Lata nocą nad łąką.", "Fruwa nocą nad łąką."),), ("front.pl",)),
    ]
    assert proof.changes[0].summary == "the look of the front in pl"
    text = " ".join(" ".join(page_texts(proof.files[0])).split())
    assert "Ląd: Hops." in text and "Ziemia: Hops." in text


@pytest.mark.slow
@pytest.mark.parametrize("lang", [None, "pl"])
def test_the_same_game_has_no_change_in_any_language(project, lang):
    assert told(proof_between(project, GAME, GAME, lang=lang)) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lang", "edits", "names"),
    [
        (None, {"Ukryj": "Schowaj"}, ["goals[2].text.pl"]),
        (None, {"night": "dusk", "Lata": "Fruwa"}, ["text", "text.pl"]),
        ("pl", {"night": "dusk", "Lata": "Fruwa"}, ["text", "text.en"]),
        ("pl", {"night": "dusk"}, ["text.en"]),
        ("pl", {"points: 2": "points: 3", "Hide": "Rest"}, ["goals", "goals.en"]),
    ],
)
def test_each_difference_is_told_once(project, lang, edits, names):
    new = GAME
    for word, other in edits.items():
        new = new.replace(word, other)
    (change,) = proof_between(project, GAME, new, lang=lang).changes
    assert [name for name, _, _ in change.fields] == names


@pytest.mark.slow
def test_an_older_copy_may_lack_the_language(project, serve):
    proof = proof_between(project, ENGLISH, GAME, lang="pl")
    assert [change.card for change in proof.changes] == ["Toad", "Moth"]
    assert ("text", "Flies at night.", "Lata nocą nad łąką.") in proof.changes[1].fields
    assert serve("new", "old", lang="pl").first.designs == 2


@pytest.mark.slow
def test_lists_that_were_loaded_in_another_folder_are_compared_in_polish(project, monkeypatch):
    project.write("old/cards.csv", "name,text,text.pl\nToad,Hops.,Skacze.\n")
    project.write("new/cards.csv", "name,text,text.pl\nToad,Hops.,Pływa.\n")
    old, new = printpnp.load("old/cards.csv"), printpnp.load("new/cards.csv")
    monkeypatch.chdir(project.write("elsewhere/empty.txt", "").parent)
    proof = printpnp.proof(new, against=old)
    assert told(proof) == [("Toad", (("text.pl", "Skacze.", "Pływa."),), ("front.pl",))]


@pytest.mark.slow
def test_a_language_that_cannot_be_read_is_named_and_stops_nothing(project):
    proof_between(project, GAME, GAME.replace("box:", "size.pl: wide, box:"))
    outcome = project.run("proof", "new", "--against", "old", "--out", "out")
    assert outcome.status == 0
    assert "The looks in pl were not compared, because of new/game.yaml" in outcome.out
    assert len(page_data(project.folder / "out/index.html")["caveats"]) == 1


def test_only_the_words_that_differ_are_marked():
    old, new = marked("Pay 2 gold to draw one red card", "Pay 3 gold to draw two blue card")
    assert (old[1::2], new[1::2]) == (["2", "one red"], ["3", "two blue"])
    assert marked("抽兩張牌", "抽三張牌")[1] == ["抽", "三", "張牌"]
    filler = " and then wait" * 30
    assert excerpts(f"Pay 2{filler} for one", f"Pay 3{filler} for two")[1] == (
        "Pay 3 and then wait and then … wait and then wait for two"
    )


def test_the_runs_spell_both_texts_and_share_what_is_unmarked():
    chance = random.Random(1)
    for _ in range(200):
        texts = ["".join(chance.choices("ab 牌\n", k=chance.randrange(20))) for _ in range(2)]
        old, new = marked(*texts)
        assert ["".join(old), "".join(new)] == texts
        assert old[::2] == new[::2]


@pytest.mark.slow
def test_fields_and_search_have_translations_and_lists(project, visit):
    project.write("game.yaml", GAME)
    tab = visit(printpnp.proof(".").files[1])
    for words, names in (("laka", ["Moth"]), ("hops", ["Toad"]), ("ukryj", ["Moth"])):
        tab.page.get_by_role("searchbox").fill(words)
        expect(tab.names).to_have_text(names)
    tab.face("Moth").click()
    fields = tab.page.locator("#detail-notes > dl")
    expect(fields.locator("> dt")).to_have_text(["name", "kind", "text", "text.pl", "goals"])
    goals = fields.locator("> dd > ol > li")
    expect(goals.first.locator("dd")).to_have_text(["Find a lamp", "2"])
    expect(goals.last.locator("li")).to_have_text(["bark", "dusk"])
