"""Grouping, ungrouping, copying and pasting, held to the files and to the cards' pixels."""

import io
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from printpnp.editor.draft import Draft
from printpnp.editor.views.layout import routes
from printpnp.findings import Problem
from tests.editor.layouts import Layout, contents, copy_examples

FILE = Path("templates/t.yaml")
TEMPLATE = """\
let: {deep: "mix({{ hue }}, black, 50%)"}
styles:
  loud: {size: 14, color: "{{ deep }}"}
elements:
  # The band.
  band: {shape: rect, box: [5, 6, 1in, 12], fill: '{{ hue }}'}  # one inch
  between: {shape: star, box: [40, 70, 9, 9], fill: gold}
  title:
    text: "{{ name }}"
    box: {right: 4, top: 8, width: 30, height: 8}
    style: loud
  tag: {text: Tag, below: title, box: {left: "{{ n }}"}}
"""
CARDS = [{"name": "Mint", "hue": "red", "n": 3}, {"name": "Sage", "hue": "blue", "n": 9}]


@pytest.fixture
def layout(project):
    project.write(FILE, TEMPLATE)
    project.write("templates/u.yaml", "elements:\n  band: {shape: rect, box: [0, 80, 9, 8]}\n")
    other = {"front": "u", "cards": [{"name": "Zap"}]}
    project.game({"decks": {"d": {"front": "t", "back": "u", "cards": CARDS}, "e": other}})
    return Layout()


def pixels(layout, **which):
    body = layout.session.picture("small", layout.picture(**which)).body
    return Image.open(io.BytesIO(body)).convert("RGB")


def looks_like(layout, before, **which):
    difference = ImageChops.difference(pixels(layout, **which), before).convert("L")
    return sum(difference.histogram()[100:]) < 20


def test_a_group_closes_around_its_members_and_ungrouping_gives_the_same_text(layout):
    layout.edit("remove", "tag")
    layout.edit("reorder", "between", index=0)
    text = FILE.read_text()
    boxes = [layout.box(name) for name in ("band", "title")]
    layout.edit("group", ids=layout.ids("band", "title"))
    assert FILE.read_text().endswith("""
  group:
    box: {left: 5, right: 4, top: 6, bottom: 70}
    group:
      # The band.
      band: {shape: rect, box: [0, 0, 1in, 12], fill: '{{ hue }}'}  # one inch
      title:
        text: "{{ name }}"
        box: {right: 0, top: 2, width: 30, height: 8}
        style: loud
""")
    assert FILE.read_text().count("# The band.") == 1
    assert [
        child["frames"][0]["box"] for child in layout.ask("scene")["layers"][1]["children"]
    ] == boxes
    layout.edit("ungroup", '["elements","group"]')
    assert FILE.read_text() == text.replace("[5, 6,", "[0.197in, 0.236in,")


@pytest.mark.slow
def test_what_is_placed_by_formula_or_by_a_neighbour_stays_so_in_a_group(layout):
    with pytest.raises(Problem, match='"tag" is placed by "title"'):
        layout.edit("group", ids=layout.ids("band", "title"))
    before = pixels(layout, card=1)
    layout.edit("group", ids=layout.ids("band", "title", "tag"))
    assert layout.names() == ["between", "group"]
    assert looks_like(layout, before, card=1)

    group = layout.ask("scene")["layers"][1]["id"]
    layout.move(group, 2, 3)
    moved = pixels(layout, card=1)
    assert not looks_like(layout, before, card=1)
    layout.edit("ungroup", group)
    assert looks_like(layout, moved, card=1)
    assert '"{{ n + 2 }}"' in FILE.read_text()


@pytest.mark.slow
def test_a_text_goes_on_flowing_round_what_is_grouped(project):
    project.game({"decks": {"d": {"front": "trading", "cards": [{"text": "Hi", "attack": 1}]}}})
    layout = Layout()
    layout.edit("group", ids=layout.ids("cost", "attack"))
    assert layout.layer("rules")["values"]["avoid"]["text"] == "[health, group]"
    assert layout.edit("ungroup", '["elements","group"]') is None
    assert layout.layer("rules")["values"]["avoid"]["text"] == "[health, cost_2, attack_2]"
    assert not layout.ask("scene")["face"]["faults"]


def test_ungrouping_asks_before_it_loses_a_panel_or_a_flow(project):
    children = "{a: {shape: rect, if: 2 > 1}, b: {shape: rect}}"
    keys = "box: [10, 10, 40, 20], flow: row, fill: red, if: 1 > 0"
    project.write(FILE, f"elements:\n  g: {{{keys}, group: {children}}}\n")
    project.game({"decks": {"d": {"front": "t"}}})
    layout = Layout()
    assert "Background" in layout.edit("ungroup", "g")["text"]
    assert layout.edit("ungroup", "g", "lose")["title"] == "Fix them where they are?"
    layout.edit("ungroup", "g", "lose", "pin")
    assert layout.box("b") == [30, 10, 20, 20]
    assert layout.layer("a")["values"]["if"]["text"] == "(1 > 0) and (2 > 1)"


def test_a_pasted_element_brings_what_it_needs_to_another_deck(layout):
    text = layout.ask("copy", ids=layout.ids("title", "band"))
    tag, box = layout.ask("copy", ids=layout.ids("tag")), layout.box("tag")
    layout.which["deck"] = "e"
    layout.edit("paste", text=text)
    layout.edit("paste", text=tag)
    assert layout.names() == ["band", "band_2", "title", "tag"]
    assert layout.box("tag") == pytest.approx(box, abs=0.01)
    values = layout.layer("title")["values"]
    assert (values["text"]["result"], values["color"]["css"]) == ("Zap", "#800000")
    assert not layout.ask("scene")["face"]["faults"]
    assert "  # The band.\n  band_2: {shape: rect, box: [5, 6, 1in" in (
        Path("templates/u.yaml").read_text()
    )


def test_repeats_are_copied_with_the_row_that_places_them(layout):
    pips = "pip: {for: i in range(3), shape: circle}, other: {shape: star}"
    layout.edit("paste", text=f"elements: {{row: {{flow: row, group: {{{pips}}}}}}}")
    layout.edit("paste", text=layout.ask("copy", ids=layout.ids("row/pip")))
    (pip,) = layout.layer("row_2")["children"]
    assert len({frame["box"][0] for frame in pip["frames"]}) == 3


def test_pixels_are_pasted_at_their_size_and_other_text_is_refused(layout):
    text = "dpi: %s\nelements: {a: {text: 10px, box: [100px, 0, 200px, 200px]}}"
    layout.edit("paste", text=text % 254)
    layout.edit("paste", text=text % 508)
    assert (layout.box("a"), layout.box("a_2")) == ([10, 0, 20, 20], [5, 0, 10, 10])
    assert layout.layer("a_2")["values"]["text"]["text"] == "10px"
    before = contents()
    for text in ("elements: 3", "elements: {a: 3}", "elements: {a: {colour: red}}", "[", ""):
        with pytest.raises(Problem):
            layout.edit("paste", text=text)
    assert contents() == before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "deck"), [("biohazard", "ordinary"), ("blackout", "objectives"), (None, "d")]
)
def test_real_layouts_look_the_same_grouped_ungrouped_and_pasted(project, game, deck):
    if game:
        copy_examples()
    else:
        card = {"name": "Eel", "cost": "2", "text": "Swims.", "flavor": "Wet.", "attack": 1}
        project.game({"decks": {"d": {"front": "trading", "cards": [card]}}})
    layout = Layout(f"cards/{game}" if game else ".", deck)
    before = pixels(layout)
    ids = [layer["id"] for layer in layout.ask("scene")["layers"]]
    layout.edit("group", ids=ids)
    assert looks_like(layout, before)
    layout.edit("ungroup", '["elements","group"]')
    assert looks_like(layout, before)

    layout.undo_all()
    text = layout.ask("copy", ids=ids)
    layout.edit("remove", None, *["here"] * 3, ids=ids)
    layout.edit("paste", text=text)
    assert looks_like(layout, before)

    project.write("other/templates/t.yaml", "background: white\n")
    if not game:  # the examples' elements need their game's colours and icons
        project.write("other/game.yaml", "decks: {d: {front: t}}")
        other = Layout("other")
        other.edit("paste", text=text)
        assert not other.ask("scene")["face"]["faults"]
        assert other.layer("rules")["values"]["text"]["result"].startswith("Swims.")


def test_resizing_a_group_stretches_what_is_in_it(layout):
    inner = "{box: [10, 10, 10, 10], group: {dot: {shape: rect, box: [2, 2, 4, 4]}}}"
    parts = "a: {text: A, box: {right: 2, top: 1, width: 50%, height: 5}}, inner: " + inner
    layout.edit("paste", text=f"elements: {{g: {{box: [5, 5, 20, 20], group: {{{parts}}}}}}}")
    before = contents()
    layout.edit("move", "g", shifts=[0, 0, 20, 10])
    written = FILE.read_text()
    assert "a: {text: A, box: {right: 4, top: 1.5, width: 50%, height: 7.5}}" in written
    assert "{box: [20, 15, 20, 15], group: {dot: {shape: rect, box: [4, 3, 8, 6]}}}" in written
    layout.move("g", 1, 0)
    assert FILE.read_text() == written.replace("[5, 5, 40, 30]", "[6, 5, 40, 30]")
    layout.edit("move", "g", shifts=[-1, 0, -21, -10])
    assert contents() == before


def test_a_paste_from_another_game_keeps_its_colours_and_names_what_is_lacking(layout, project):
    Path("first").mkdir()
    Image.new("RGB", (9, 9)).save("first/seal.png")
    project.write(
        "first/game.yaml",
        """\
colors: {gold: "#112233", moss: "#445566", idle: red}
decks:
  d:
    front:
      elements:
        word: {text: gold, color: gold, font: Oswald}
        seal: {image: seal.png, fill: {linear: [moss, white]}}
""",
    )
    first = Layout("first")
    text = first.ask("copy", ids=first.ids("word", "seal"))
    text += "  lost: {text: a, font: No Such Face}\n"
    notes = routes.by_path["paste"].function(Draft(layout.session), layout.which | {"text": text})
    colours, others = notes["notes"]
    assert 'no colour "gold" and "moss"' in colours.replace(",", " and")
    assert 'picture "seal.png"' in others and 'font "No Such Face"' in others
    assert "Oswald" not in others
    layout.edit("paste", text=text)
    assert 'word: {text: gold, color: "#112233", font: Oswald}' in FILE.read_text()
    assert '{linear: ["#445566", white]}' in FILE.read_text()


def test_changes_to_a_look_in_the_game_file_get_a_line_each(project):
    game = "decks:\r\n  d:\r\n    front:\r\n      extends: trading\r\n    cards: [{name: Eel}]\r\n"
    Path("game.yaml").write_bytes(game.encode())
    layout = Layout()
    layout.set("type", "size", "9", "here")
    layout.set("rules", "size", "7", "here")
    added = "      elements:\r\n        type:\r\n          size: 9\r\n        rules: {size: 7}\r\n"
    assert Path("game.yaml").read_bytes().decode() == game.replace("    cards", added + "    cards")
