"""Where the Layout view writes a change, and the changes to the list of layers."""

import itertools
import random
from pathlib import Path

import pytest
from PIL import Image

from printpnp.editor.layout_view.labels import forms_json
from printpnp.editor.layout_view.ordering import behinds_for, drawn_order
from printpnp.findings import Problem
from printpnp.schema.element_kinds import keys_by_kind
from tests.editor.layouts import Layout, contents, copy_examples, every

FILES = {
    "game.yaml": """\
decks:
  goods: {cards: cards.csv, front: card}  # mine
  spells: {cards: [{name: Zap}], front: base}
""",
    "cards.csv": "name;art\r\nMint;a.png\r\nSage;a.png\r\n",
    "templates/base.yaml": """\
styles:
  loud: {size: 14pt, bold: true}
elements:
  band: {shape: rect, box: [0, 0, 63, 12], fill: red}
  title: {text: "{{ name }}", box: [4, 2, 40, 8], style: loud, color: white, color.pl: blue}
""",
    "templates/card.yaml": """\
extends: base
elements:
  # The picture.
  art: {image: "{{ art }}", below: band, box: {height: 30}, fit: cover}
  left: {use: pip, box: [4, 70, 10, 10]}
  right: {use: pip, box: [40, 70, 10, 10], if: name == 'Mint'}
""",
    "templates/pip.yaml": "elements:\n  dot: {shape: circle, fill: green}\n",
}


@pytest.fixture
def layout(project):
    Path("templates").mkdir()
    for name, text in FILES.items():
        Path(name).write_bytes(text.encode())
    Image.new("RGB", (900, 900), "teal").save("a.png")
    return Layout()


def changed():
    """The text of each file that is not as it was."""
    texts = {name: data.decode() for name, data in contents().items() if name != "a.png"}
    return {name: text for name, text in texts.items() if FILES.get(name) != text}


def but(name, old, new):
    assert old in FILES[name]
    return {name: FILES[name].replace(old, new, 1)}


def card_with(lines):
    return {"templates/card.yaml": FILES["templates/card.yaml"] + lines}


def test_every_key_has_a_field_with_a_label_of_its_own():
    for kind, section in keys_by_kind().items():
        fields = [key for part in forms_json()[kind] for key in part["keys"]]
        assert {key["name"] for key in fields} == set(section.keys) - {"group", "behind"}
        assert len({key["label"] for key in fields}) == len(fields)


def test_a_value_says_where_it_comes_from(layout):
    values = layout.layer("title")["values"]
    assert values["size"]["from"] == "the style loud, in templates/base.yaml"
    assert values["box"]["from"] == "templates/base.yaml"
    assert "from" not in layout.layer("art")["values"]["fit"]
    assert changed() == {}


def test_a_styles_value_is_changed_there_or_only_here(layout):
    question = layout.set("title", "size", "9")
    assert question["text"] == 'Size of "title" comes from the style "loud".'
    assert "also in spells" in question["options"][1]["detail"]
    layout.set("title", "size", "9", "there")
    assert changed() == but("templates/base.yaml", "14pt", "9")
    layout.undo_all()
    layout.set("title", "size", "9", "here")
    assert changed() == card_with("  title: {size: 9}\n")
    layout.set("title", "size", "")
    assert changed() == {}


def test_a_change_only_here_keeps_the_translations(layout):
    layout.set("title", "color", "black", "here")
    assert changed() == card_with("  title: {color: black, color.pl: blue}\n")


def test_in_a_translation_its_own_values_and_words_are_changed(layout):
    layout.which["lang"] = "pl"
    layout.set("title", "color", "black", "here")
    layout.set("title", "text", "Karta", "here")
    assert changed() == card_with("  title: {color.pl: black, text.pl: Karta}\n")


def test_one_use_of_a_part_is_changed_alone(layout):
    layout.set("left/dot", "fill", "blue", "here")
    assert changed() == but("templates/card.yaml", "use: pip", "use: goods-left") | {
        "templates/goods-left.yaml": "extends: pip\nelements:\n  dot:\n    fill: blue\n"
    }
    assert layout.set("left/dot", "fill", "red") is None
    assert layout.layer("right/dot")["values"]["fill"]["text"] == "green"


def test_a_shared_layout_says_so_and_can_become_a_decks_own(layout):
    layout.which["deck"] = "spells"
    assert layout.ask("scene")["template"]["others"] == ["goods"]
    layout.edit("detach")
    assert changed() == but("game.yaml", "front: base", "front: spells-front") | {
        "templates/spells-front.yaml": "extends: base\n"
    }


@pytest.mark.parametrize(
    ("front", "after"),
    [
        ("front: creature", "front: d-front"),
        ("front: {extends: item}", "front: {extends: item, background: red}"),
        ('front: "{{ type }}"', "front: \"{{ 'd-item' if type == 'item' else type }}\""),
    ],
)
def test_a_built_in_template_is_extended_by_one_of_the_decks_own(project, front, after):
    game = "decks:\n  d:\n    cards: [{type: item}, {type: spell}]\n    %s\n"
    Path("game.yaml").write_text(game % front)
    layout = Layout()
    names = layout.names()
    layout.edit("background", None, "here", text="red", isTyped=True)
    assert Path("game.yaml").read_text() == game % after
    assert layout.names() == names
    assert layout.ask("scene")["background"] == {"text": "red", "css": "#ff0000"}


def test_a_looks_main_colour_is_changed_for_the_deck(project):
    project.game({"decks": {"d": {"front": "creature"}}})
    layout = Layout()
    usual = layout.ask("scene")["lookColors"]["main"]
    with pytest.raises(Problem, match="greeen"):
        layout.edit("default", name="color", text="greeen")
    layout.edit("default", None, "here", name="color", text="blue")
    assert layout.ask("scene")["lookColors"]["main"] == "#0000ff"
    layout.edit("default", name="color", text="")
    assert layout.ask("scene")["lookColors"]["main"] == usual
    assert Path("templates/d-front.yaml").read_text() == "extends: creature\n"


def test_what_would_break_the_game_is_refused_and_nothing_is_written(layout):
    for key, text, message in [
        ("fit", "squash", "not one of"),
        ("below", "nothing", "no other element"),
        ("zoom", "{{ 1 +", "never closed"),
        ("radius", "3px", "until a pixel has a size"),
    ]:
        with pytest.raises(Problem, match=message):
            layout.set("art", key, text)
    with pytest.raises(Problem, match='"art" is placed by "band"'):
        layout.edit("remove", "band")
    assert changed() == {}


def test_hiding_keeps_a_condition_and_showing_restores_the_bytes(layout):
    for name, answers in (("right", ()), ("title", ()), ("left/dot", ("there",))):
        layout.edit("hide", name, *answers, isHidden=True)
        assert layout.layer(name)["isHidden"]
        assert not layout.layer(name)["frames"]
        layout.edit("hide", name, *answers, isHidden=False)
        assert changed() == {}


def test_an_own_layer_moves_with_its_comment_and_an_inherited_one_by_behind(layout):
    layout.edit("reorder", "art", index=4)
    assert changed()["templates/card.yaml"].splitlines()[4:5] == ["  # The picture."]
    layout.edit("reorder", "title", index=4)
    assert layout.names() == ["band", "left", "right", "art", "title"]
    assert set(changed()) == {"templates/card.yaml"}


def test_behind_gives_any_order():
    for wanted in itertools.permutations("abcde"):
        assert drawn_order("abcde", behinds_for("abcde", wanted)) == list(wanted)


def test_renaming_follows_through_to_the_siblings(layout):
    layout.edit("rename", "left", name="cost")
    assert changed() == but("templates/card.yaml", "left:", "cost:")
    box = layout.box("art")
    layout.edit("rename", "band", name="top")
    assert layout.names() == ["top", "title", "art", "cost", "right"]
    assert layout.box("art") == box


def test_a_copy_of_an_element_from_elsewhere_keeps_its_picture_and_its_pixels(project):
    project.write("shared/logo.png", Image.new("RGB", (300, 300), "teal"))
    base = "dpi: 254\nelements: {logo: {image: logo.png, box: [100px, 0, 200px, 200px]}}"
    project.write("shared/base.yaml", base)
    project.write("game/templates/t.yaml", "extends: ../../shared/base.yaml\ndpi: 508\n")
    project.write("game/game.yaml", "decks: {d: {front: t}}")
    layout = Layout("game")
    layout.edit("duplicate", "logo")
    assert layout.box("logo_2") == layout.box("logo") == [10, 0, 20, 20]
    assert not layout.ask("scene")["face"]["faults"]


def test_an_inherited_layer_is_deleted_here_or_there(layout):
    layout.edit("remove", "title", "here")
    assert changed() == card_with("  title:\n")
    layout.undo_all()
    layout.edit("remove", "title", "there")
    assert "title" not in changed()["templates/base.yaml"]


def test_an_element_is_edited_as_text_with_its_comments(layout):
    own = layout.ask("texts", id=layout.layer("left")["id"])["own"]
    assert own == "left: {use: pip, box: [4, 70, 10, 10]}\n"
    layout.edit("set-text", "left", text="left:\n  use: pip  # round\n  box: [1, 2, 3, 4]\n")
    assert changed() == but(
        "templates/card.yaml",
        "left: {use: pip, box: [4, 70, 10, 10]}",
        "left:\n    use: pip  # round\n    box: [1, 2, 3, 4]",
    )
    with pytest.raises(Problem, match='"colour" is not a key'):
        layout.edit("set-text", "title", text="title: {colour: red}")


def test_a_crop_for_one_card_goes_into_its_row(layout):
    layout.edit("crop", "art", focus=[0.25, 0.4], zoom=2)
    assert changed()["cards.csv"].splitlines(keepends=True)[:2] == [
        "name;art;art_focus;art_zoom\r\n",
        "Mint;a.png;25%, 40%;2\r\n",
    ]
    art = layout.layer("art")["id"]
    crops = [layout.ask("whole-picture", id=art, card=card) for card in (0, 1)]
    assert [(each["focus"], each["zoom"]) for each in crops] == [((0.25, 0.4), 2), ((0.5, 0.5), 1)]
    layout.edit("crop", "art", card=1, focus=[0.5, 0.1], zoom=3, isForAll=True)
    assert [layout.ask("whole-picture", id=art, card=card)["zoom"] for card in (0, 1)] == [2, 3]


@pytest.mark.slow
def test_any_series_of_changes_to_the_layers_leaves_the_order_that_was_asked_for(layout):
    chance = random.Random(5)
    layout.set("art", "below", "")
    for number in range(40):
        names = layout.names()
        name = chance.choice(names)
        index = names.index(name)
        action = chance.choice(["reorder", "reorder", "rename", "duplicate", "remove"])
        if action == "reorder":
            to = chance.randrange(len(names))
            layout.edit(action, name, index=to)
            names.insert(to, names.pop(index))
        elif action == "rename":
            names[index] = f"n{number}x"
            layout.edit(action, name, name=names[index])
        elif action == "duplicate":
            layout.edit(action, name)
            names.insert(index + 1, *set(layout.names()) - set(names))
        elif len(names) > 3:
            layout.edit(action, names.pop(index), "here")
        assert layout.names() == names, (number, action, name)
    layout.undo_all()
    assert changed() == {}


@pytest.mark.slow
@pytest.mark.parametrize("game", ["biohazard", "blackout"])
def test_every_side_of_the_examples_has_frames_where_its_parts_are_drawn(project, game):
    copy_examples()
    layout = Layout(f"cards/{game}")
    reading = layout.session.reading()
    for deck in reading.game.decks[1::3]:
        for side in deck.cards[0].templates:
            layers = list(every(layout.ask("scene", deck=deck.name, side=side)["layers"]))
            assert layers or "background" in deck.cards[0].templates[side].merged
            if deck.kind in ("box", "standee"):
                continue
            centres = {}
            for layer in layers:
                for frame in layer["frames"]:
                    left, top, width, height = frame["box"]
                    x, y = left + width / 2, top + height / 2
                    a, b, c, d, e, f = frame["matrix"]
                    centre = pytest.approx((a * x + c * y + e, b * x + d * y + f), abs=0.02)
                    centres.setdefault(layer["element"], []).append(centre)
            for part in reading.sides(deck, deck.cards[0])[side].face.parts:
                if part.name != "background":
                    assert part.matrix.apply(part.box.centre) in centres[part.element], part.name


def test_the_bold_tick_shows_and_changes_a_weight(project):
    project.game({"decks": {"d": {"front": {"elements": {"a": {"text": "Eel", "weight": 700}}}}}})
    layout = Layout()
    bold = layout.picture()
    assert layout.layer("a")["values"]["bold"]["text"] == "true"
    layout.pick("a", "bold", "false")
    assert layout.layer("a")["values"]["bold"]["text"] == "false"
    assert layout.picture() != bold
    layout.pick("a", "bold", "true")
    assert layout.picture() == bold
