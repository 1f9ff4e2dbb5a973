"""Collector numbers and the print settings in templates."""

import pytest

import printpnp
from printpnp.layout.game_layout import GameLayout
from tests.support import page_texts

NUMBERS = "{{ piece.number }}/{{ piece.total }} {{ piece.game_number }}/{{ piece.game_total }}"


def game(project, text, template=None, **keys):
    front = {"elements": {"line": {"text": text, "box": [5, 5, 50, 10]}}, **(template or {})}
    units = [{"name": "A", "count": 3}, {"name": "Cut", "count": 0}, {"name": "B"}]
    decks = {
        "units": {"cards": units, "front": front},
        "spells": {"cards": [{"name": "C"}], "front": front},
    }
    return project.game({"decks": decks, **keys})


def printed(project, **options):
    printpnp.build("game.yaml", out="out", method="fronts", **options)
    return " ".join(page_texts("out/fronts.pdf"))


def test_cards_are_numbered_without_their_copies(project):
    game(project, NUMBERS)
    assert [project.face(card, dpi=10).text for card in range(3)] == [
        "1/2 1/3",
        "2/2 2/3",
        "1/1 3/3",
    ]


@pytest.mark.slow
def test_a_card_keeps_its_number_when_it_prints_alone(project):
    assert "2/2 2/3" in printed(game(project, NUMBERS), where="name == 'B'")


@pytest.mark.slow
def test_templates_read_the_print_settings(project):
    text = "<{{ print.stamp }}|{{ print.low_ink }}|{{ print.edition }}>"
    game(project, text, editions={"pale": {"print": {"low_ink": True, "stamp": "e1"}}})
    assert "<|false|>" in printed(project)
    assert "<v2|true|>" in printed(project, stamp="v2", low_ink=True)
    assert "<e1|true|pale>" in printed(project, edition="pale")


@pytest.mark.slow
@pytest.mark.parametrize("low_ink", [False, True])
def test_a_new_stamp_alone_reprints_nothing(project, low_ink):
    game(project, "{{ name }} {{ print.stamp }}")
    printpnp.build("game.yaml", out="out", stamp="v1", low_ink=low_ink)
    again = {"out": "again", "since": "out/manifest.json", "stamp": "v2", "low_ink": low_ink}
    assert not printpnp.build("game.yaml", **again).pieces
    game(project, "{{ name }}! {{ print.stamp }}")
    assert printpnp.build("game.yaml", **again).pieces == {"units": 4, "spells": 1}


@pytest.mark.slow
@pytest.mark.parametrize("text", ["Draft {{ print.stamp }}", "{{ 'Draft' if print.stamp }}"])
def test_each_front_has_its_stamp_once(project, text):
    assert printed(game(project, text), stamp="v 17").count("v 17") == 5


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "template", "keys"),
    [
        ("{{ print.stamp }}", None, {"data": {"print": {"stamp": "mine"}}}),
        ("{{ piece.number }}", {"let": {"piece": {"number": "mine"}}}, {}),
        ("{{ print }}", {"defaults": {"print": "mine"}}, {}),
        ("{{ print | default('mine') }}", None, {}),
    ],
)
def test_the_games_own_names_come_first(project, text, template, keys):
    assert game(project, text, template, **keys).face(dpi=10).text == "mine"


@pytest.mark.slow
@pytest.mark.parametrize(("text", "is_reused"), [("{{ piece.width }}", True), (NUMBERS, False)])
def test_a_new_card_costs_only_the_faces_that_print_numbers(project, text, is_reused):
    def last_face(names):
        front = {"elements": {"line": {"text": text + " {{ name }}"}}}
        project.game({"decks": {"a": {"front": front, "cards": [{"name": n} for n in names]}}})
        return GameLayout(printpnp.load("game.yaml"), remember=True).designs()[-1].front

    before, after = last_face("AZ"), last_face("ABZ")
    assert (before is after) == (before == after) == is_reused
