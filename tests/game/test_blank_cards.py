"""The finding for cards whose front reads other columns than their list has."""

from pathlib import Path

import pytest

import printpnp

GERMAN = "Titel,Wirkung\nMotte,Fliegt bei Nacht über jede Mauer.\n"
SAMPLES = Path(printpnp.__file__).parent / "data"


def found(project, rows, front="trading", **keys):
    project.write("a.csv", rows)
    project.write("game.yaml", {"decks": {"d": {"cards": "a.csv", "front": front, **keys}}})
    return [each for each in printpnp.load(".").findings if each.code == "unprinted-columns"]


def test_check_and_build_tell_of_blank_cards_and_the_hint_mends_them(project):
    (finding,) = found(project, GERMAN)
    assert finding.message == (
        'the deck "d" has 1 card that will print blank: '
        'its front reads "name" and "text", but the list has "Titel" and "Wirkung"'
    )
    assert finding.hint.endswith('let: {name: "{{ titel }}", text: "{{ wirkung }}"}')
    assert project.run("check", ".", "--strict").status == 1
    built = project.run("build", ".")
    assert built.status == 0
    assert "will print blank" in built.out + built.err

    front = {"extends": "trading", "let": {"name": "{{ titel }}", "text": "{{ wirkung }}"}}
    assert found(project, GERMAN, front) == []
    assert found(project, GERMAN, ignore=["unprinted-columns"]) == []


@pytest.mark.parametrize(
    ("rows", "front", "severity", "words"),
    [
        ("name,Main Effect\nMoth,Flies.\n", "item", "warning", "with no text"),
        ("name,text,effect\nMoth,,Flies.\n", "spell", "warning", "with no text"),
        ("Card Name,text\nMoth,Flies.\n", "creature", "warning", "with no name"),
        ("Tier,Was\nMotte,Fliegt\n", "deck-builder", "warning", "blank"),
        ("Sorte,count\nGold,3\n", "token", "warning", "blank"),
        ("name,past\nMoth,It was born in a wardrobe.\n", "item", "note", "with no text"),
    ],
)
def test_cards_without_their_words(project, rows, front, severity, words):
    (finding,) = found(project, rows, front)
    assert finding.severity == severity
    assert f"will print {words}:" in finding.message


@pytest.mark.parametrize(
    ("rows", "front"),
    [
        ("name,description\nMoth,Flies.\n", "trading"),
        ("name,notes\nMoth,Ask whether this one is too strong.\n", "item"),
        ("name,set\nMoth,Base\nToad,Base\n", "item"),
        ("id,text\nmoth-a,Flies.\n", "item"),
        ("title,color\nRed disc,red\n", "token"),
        ("id,count\nspare,4\n", "token"),
        (GERMAN, "plain"),
    ],
)
def test_cards_that_print_rightly(project, rows, front):
    assert found(project, rows, front) == []


def test_a_text_that_the_back_prints_is_not_missed(project):
    back = {"elements": {"answer": {"text": "{{ effect }}"}}}
    assert found(project, "name,effect\nMoth,Flies.\n", back=back) == []


@pytest.mark.slow
def test_none_of_our_own_games_has_it():
    games = [*SAMPLES.rglob("game.yaml"), *(SAMPLES.parents[1] / "cards").glob("*/game.yaml")]
    assert len(games) > 10
    for game in games:
        assert "unprinted-columns" not in {each.code for each in printpnp.load(game).findings}
