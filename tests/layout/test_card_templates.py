"""The built-in trading, deck-builder and spell cards."""

import shutil

import pytest

from printpnp.files.finding import DATA
from tests.support import ROOT

OWN_FIELDS = {
    "trading": {"cost": "10{fire}X", "attack": 0, "health": 12, "rarity": "Rare", "artist": "Us"},
    "deck-builder": {"cost": 0, "value": "+2", "points": 10},
    "spell": {
        "level": 0,
        "school": "Augury",
        "Casting Time": "1 action",
        "range": "Touch",
        "components": ["Word", "Ash"],
        "duration": "As long as you stand still, up to an hour",
        "classes": "Witch",
    },
}
NAMES = list(OWN_FIELDS)
WORDS = {
    "en": ("Warden of the Long Causeway", "Draw a card for each village beside a river. "),
    "pl": ("Strażniczka Żółtej Grobli", "Dobierz kartę za każdą wieś leżącą nad rzeką. "),
    "zh-Hans": ("长堤守望者", "每有一座河边的村庄，便抽一张牌。"),
}


def cards_of(template, language):
    name, sentence = WORDS[language]
    full = {"name": name, "type": name[:6], "flavor": sentence.strip(), **OWN_FIELDS[template]}
    return [
        {"name": name[:2]},
        {**full, "text": sentence, "art": "heron.svg"},
        {**full, "text": sentence * 4, "icon": "sword", "color": "gold"},
        {**full, "text": sentence * 12, "art": "heron.svg", "color": "cmyk(0, 0, 0, 100)"},
    ]


def write(project, template, cards, size="63x88mm", **keys):
    shutil.copytree(ROOT / "docs/samples/icons", project.folder / "icons")
    shutil.copy(ROOT / "docs/samples/art/heron.svg", project.folder)
    deck = {"size": size, "front": template, "cards": cards}
    return project.game({"icons": "icons", "decks": {"a": deck}, **keys})


@pytest.mark.parametrize("template", NAMES)
def test_each_has_a_sample_deck_that_passes_a_strict_check(project, template):
    result = project.run("check", DATA / "samples" / template, "--strict")
    assert "no faults in 3 pieces" in result.out


@pytest.mark.slow
@pytest.mark.parametrize("template", NAMES)
@pytest.mark.parametrize(
    ("language", "size", "flags"),
    [("en", "poker", ["--low-ink"]), ("pl", "63x88mm", []), ("zh-Hans", "poker", [])],
)
def test_bare_and_crowded_cards_pass_a_strict_check(project, template, language, size, flags):
    write(project, template, cards_of(template, language), size, language=language)
    findings = project.run("check", ".", "--format", "json", *flags).json["findings"]
    assert [found["message"] for found in findings if found["severity"] != "note"] == []


def test_a_hidden_badge_takes_its_emblem_with_it(project):
    front = {"extends": "trading", "elements": {"attack": {"if": False}, "health": {"if": False}}}
    cards = [{"name": "Eel", "attack": 3, "health": 2}]
    hidden = write(project, front, cards).face(dpi=100).pixels
    bare = project.game({"decks": {"a": {"front": "trading", "cards": [{"name": "Eel"}]}}})
    above_the_foot = slice(0, round(81 * 100 / 25.4))
    assert (hidden[above_the_foot] == bare.face(dpi=100).pixels[above_the_foot]).all()


@pytest.mark.parametrize(
    ("template", "words"),
    [
        ("trading", "10 X 0 12 Rare Us 1/1"),
        ("deck-builder", "0 +2 10"),
        ("spell", "0 AUGURY CASTING action Touch Word, Ash hour WITCH"),
    ],
)
def test_every_field_prints_even_a_zero(project, template, words):
    card = {"name": "Eel", "text": "Swims.", "flavor": "Wet.", **OWN_FIELDS[template]}
    printed = write(project, template, [card]).face(dpi=20).text.split()
    assert {"Eel", "Swims.", "Wet.", *words.split()} <= set(printed)


def test_a_spells_labels_follow_the_language(project):
    write(project, "spell", [{"name": "Iskra", "range": "Dotyk"}], language="pl")
    assert project.face(dpi=20).text.split() == ["Iskra", "ZASIĘG", "Dotyk"]


@pytest.mark.parametrize("flavor", ["Run.\n— A scout", "It [sic] bit.", "Smile :]", "[Torn"])
def test_flavour_prints_as_typed(project, flavor):
    write(project, "deck-builder", [{"name": "Eel", "flavor": flavor}])
    assert project.face(dpi=20).text.split() == ["Eel", *flavor.split()]
