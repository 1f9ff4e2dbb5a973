"""Faces are plain values, and are laid out again only when what they are made from has changed."""

import pickle

import pytest

import printpnp
from printpnp.exports.resizing import following_the_edges
from printpnp.files.cache import forget
from printpnp.fonts.families import DEFAULT_FAMILY, family_named
from printpnp.geometry.paths import Cut
from printpnp.layout.composer import lay_out_face
from printpnp.layout.game_layout import GameLayout
from printpnp.layout.low_ink import with_low_ink
from printpnp.layout.sums import adding_as_other_python
from tests.layout.pieces import svg, write_game

TITLE = {"elements": {"title": {"text": "{{ name }}"}}}


@pytest.fixture(autouse=True)
def empty_memory():
    forget()


def square(color):
    return svg(f'<rect width="10" height="10" fill="{color}"/>')


def fronts(project, **options):
    """The fronts as the live proof gets them, which must be those of a plain build."""
    game = printpnp.load(project.folder / "game.yaml")
    faces = [design.front for design in GameLayout(game, remember=True, **options).designs()]
    assert faces == [design.front for design in GameLayout(game, **options).designs()]
    return faces


def reused(before, after):
    return [any(face is old for old in before) for face in after]


def cards_named(project, *names):
    cards = [{"name": name} for name in names]
    return project.game({"decks": {"a": {"cards": cards, "front": TITLE}}})


def test_only_edited_cards_are_laid_out_again_and_lines_stay_true(project):
    first = fronts(cards_named(project, "Ant", "Bee"))
    assert reused(first, fronts(cards_named(project, "Ant", "Bug"))) == [True, False]
    third = fronts(cards_named(project, "Ant", "Bug", "Fly"))
    assert third[0].parts[-1].where.line == first[0].parts[-1].where.line + 1


def test_a_new_row_leaves_the_rest_of_a_list_alone(project):
    project.game({"decks": {"a": {"cards": "a.csv", "front": TITLE}}})
    project.write("a.csv", "name\nAnt\nBee\n")
    before = fronts(project)
    project.write("a.csv", "name\nAphid\nAnt\nBee\n")
    assert reused(before, fronts(project)) == [False, True, True]


def test_a_fault_follows_its_line(project):
    template = "title: {text: '{{ name }}', box: [0, 0, 2, 2]}"
    [before] = fronts(write_game(project, template))
    [after] = fronts(write_game(project, "# moved\n" + template))
    assert after.faults[0].where.line == before.faults[0].where.line + 1


@pytest.mark.parametrize(
    "element",
    [
        "{image: 'icons/{{ art }}.svg'}",
        "{text: ':{{ art }}:'}",
        "{flow: row, group: {icon: {text: ':{{ art }}:'}}}",
    ],
)
def test_a_repainted_picture_redoes_only_its_cards(project, element):
    project.write("icons/a.svg", square("red"))
    project.write("icons/b.svg", square("blue"))
    cards = [{"name": name, "art": name[0]} for name in ("a1", "b1", "a2")]
    template = f"art: {element}\ntitle: {{text: '{{{{ name }}}}'}}"
    before = fronts(write_game(project, template, cards, "icons: icons"))
    project.write("icons/a.svg", square("lime"))
    assert reused(before, fronts(project)) == [False, True, False]


def test_a_picture_that_was_missing_is_found(project):
    [before] = fronts(write_game(project, "art: {image: a.svg}"))
    assert [fault.code for fault in before.faults] == ["missing-picture"]
    assert reused([before], fronts(project)) == [True]
    project.write("a.svg", square("red"))
    assert fronts(project)[0].faults == ()


def test_an_icon_that_is_not_declared_is_noticed(project):
    assert fronts(write_game(project, "title: {text: ':coin:'}"))[0].faults == ()
    project.write("icons/coin.svg", square("red"))
    assert [fault.code for fault in fronts(project)[0].faults] == ["unknown-icon"]


@pytest.mark.parametrize(
    "template",
    [
        "elements: {title: {text: '{{ name }}', font: '{{ font }}'}}",
        "keywords: {Ant: {font: '{{ font }}'}}\nelements: {title: {text: '{{ name }}'}}",
    ],
)
def test_a_replaced_font_redoes_only_its_cards(project, template):
    one, another = (family_named(name)[0].path for name in ("Oswald", DEFAULT_FAMILY))
    project.write("mine.ttf", one.read_bytes())
    cards = [{"name": "Ant", "font": "mine.ttf"}, {"name": "Bee", "font": ""}]
    before = fronts(write_game(project, template, cards))
    project.write("mine.ttf", another.read_bytes())
    assert reused(before, fronts(project)) == [False, True]


EVERYTHING = """
name: Pond
colors: {moss: green}
data: {days: 3}
decks:
  a:
    size: 60x40mm
    safe: 3
    cards: [{name: Ant, legs: [{count: 6}]}]
    front:
      let: {twice: "{{ days * 2 }}"}
      defaults: {rank: low}
      styles: {loud: {bold: true}}
      elements:
        title:
          if: name != 'Bee'
          for: n in range(1)
          style: loud
          color: "{{ 'moss' }}"
          text: "{{ game }} {{ twice }} {{ rank }} {{ piece.safe }} {{ legs[0].count }}"
        badge: {use: badge}
"""


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Pond", "Lake"),
        ("green", "red"),
        ("days: 3", "days: 4"),
        ("60x40", "60x50"),
        ("safe: 3", "safe: 4"),
        ("count: 6", "count: 8"),
        ("* 2", "* 3"),
        ("low", "high"),
        ("bold", "italic"),
        ("'Bee'", "'Ant'"),
        ("range(1)", "range(2)"),
        ("{{ rank }}", "{{ name }}"),
        ("circle", "star"),
    ],
)
def test_any_input_that_changes_is_heeded(project, old, new):
    badge = "elements: {dot: {shape: circle, box: [50, 30, 5, 5]}}"
    project.write("templates/badge.yaml", badge)
    before = fronts(project.game(EVERYTHING))
    assert reused(before, fronts(project)) == [True]
    project.write("templates/badge.yaml", badge.replace(old, new))
    assert fronts(project.game(EVERYTHING.replace(old, new))) != before


def test_a_refit_and_the_way_of_adding_are_inputs(project):
    [plain] = fronts(write_game(project, "bar: {shape: rect, box: [0, 0, 58, 5]}"))
    [refitted] = fronts(project, refit=following_the_edges(Cut("rect", 58, 40)))
    assert (plain.parts[0].box.width, refitted.parts[0].box.width) == (58, 60)
    with adding_as_other_python():
        assert reused([plain], fronts(project)) == [False]


def test_like_faces_are_one_even_with_a_group(project):
    template = "row: {flow: row, group: {dot: {shape: circle, fill: '{{ color }}'}}}"
    cards = [{"name": f"C{n}", "color": color} for n, color in enumerate(["red", "blue", "red"])]
    red, blue, red_again = fronts(write_game(project, template, cards))
    assert red is red_again and red != blue


OUTLINED = "title: {text: 'Ant :coin:', outline: white}\nart: {image: icons/coin.svg}"


def test_a_pickled_face_is_equal_and_pales_alike(project):
    project.write("icons/coin.svg", square("red"))
    [face] = fronts(write_game(project, OUTLINED, game="icons: icons"))
    copy = pickle.loads(pickle.dumps(face))
    assert copy == face and hash(copy) == hash(face)

    # Its items and its parts share no objects.
    unshared = type(face)(face.cut, copy.items, face.parts)
    assert with_low_ink(unshared).items == with_low_ink(face).items
    assert len(with_low_ink(face).items) == len(face.items) - 1


@pytest.mark.parametrize(
    ("back", "distinct", "layouts"),
    [
        ("{let: {w: '{{ deck | upper }}'}, elements: {a: {text: '{{ w }} {{ days }}'}}}", 1, 1),
        ("{elements: {a: {text: '{{ kind }}'}}}", 2, 3),
        ("{elements: {a: {text: \"{{ card['Kind'] }}\"}}}", 2, 3),
        ("{elements: {a: {text: '{{ original.kind }}'}}}", 2, 3),
        ("{elements: {a: {text: '{{ _fields | length }}'}}}", 2, 3),
        ("{elements: {a: {text: '{{ motto | expand }}'}}}", 2, 3),
        ("{elements: {a: {text: '{{ piece.number }}'}}}", 3, 3),
        ("{elements: {a: {text: x, if: kind}}}", 2, 3),
        ("{defaults: {kind: none}, elements: {a: {text: '{{ kind }}'}}}", 2, 3),
    ],
)
def test_a_back_is_laid_out_once_unless_it_reads_its_card(
    project, monkeypatch, back, distinct, layouts
):
    cards = "[{name: Ant}, {name: Bee, Kind: fly}, {name: Cod}]"
    deck = f"{{cards: {cards}, front: {{background: red}}, back: {back}}}"
    project.write("game.yaml", f"data: {{days: 3, motto: '{{{{ kind }}}}'}}\ndecks: {{a: {deck}}}")
    templates = []

    def counted(inputs, *others):
        templates.append(inputs.template)
        return lay_out_face(inputs, *others)

    monkeypatch.setattr("printpnp.layout.game_layout.lay_out_face", counted)
    designs = GameLayout(printpnp.load(project.folder / "game.yaml")).designs()
    assert [design.back.faults for design in designs] == [()] * 3
    assert len({design.back.fingerprint for design in designs}) == distinct
    assert len(templates) == 1 + layouts
