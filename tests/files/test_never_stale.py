"""Whatever is edited, a build with a warm cache gives the bytes and the words of one with none."""

import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import printpnp
from printpnp.files.cache import forget
from printpnp.findings import Problem
from printpnp.fonts.families import DEFAULT_FAMILY, family_named
from printpnp.layout import kept_faces
from printpnp.pictures.raster import Raster
from tests.layout.pieces import svg

FILES = {
    "game.yaml": """
        name: Pond
        templates: templates
        icons: icons
        fonts: {heading: mine.ttf}
        colors: {moss: green}
        data: {days: 3}
        print: {bleed: 3, stamp: first}
        editions:
          wet: {data: {rain: light}}
        decks:
          beasts: {cards: beasts.csv, front: beast, back: plain-back, safe: 3}
          spies:
            kind: standee
            print: {low_ink: true, stock: thin}
            size: 20x30mm
            cards: [{name: Newt}]
            front: {background: tan, elements: {title: {text: "{{ name }}"}}}
        documents:
          rules: {from: rules.md, size: a5, font: body.ttf}
        """,
    "beasts.csv": """
        name,text,text.de,art,count
        Ant,Pay :coin:.,Zahle :coin:.,frame.svg,2
        Bee,Find a :gem:.,Finde :gem:.,photo.png,1
        Cod,Swim.,Schwimme.,late.png,1
        Dab,Hide.,Tarne dich.,frame.svg,9
        """,
    "templates/parent.yaml": """
        background: ivory
        styles: {loud: {bold: true}}
        elements:
          title: {text: "{{ name }}", box: [4, 4, 50, 8], font: heading, color: moss}
        """,
    "templates/beast.yaml": """
        extends: parent
        elements:
          art: {image: "{{ art }}", box: [4, 14, 55, 30]}
          rules: {text: "{{ text }}", box: [4, 48, 55, 20], style: loud}
          foot: {text: "{{ days }} {{ rain }} {{ piece.number }}", box: [4, 76, 55, 6]}
        """,
    "templates/plain-back.yaml": "background: navy\n",
    "rules.md": "# Rules\n\nPlay for {{ days }} days: :seal: ![A map](map.png)\n\n![[Cod]]\n",
    "rules.yaml": "rules:\n  - {name: few, assert: 'days < 4'}\n",
    "icons/coin.svg": svg('<circle cx="5" cy="5" r="4" fill="gold" stroke="red"/>'),
    "icons/seal.svg": svg('<rect width="8" height="8" fill="red" stroke="blue"/>'),
    "frame.svg": svg('<image href="linked.png" width="10" height="10"/>'),
}


def replacing(name, old, new):
    def edit(project):
        path = project.folder / name
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new), "utf-8")

    return edit


def writing(name, make):
    return lambda project: project.write(name, make())


def picture(color, side=700):
    return lambda: Image.new("RGB", (side, side // 2), color)


def font(family):
    return lambda: family_named(family)[0].path.read_bytes()


EDITS = {
    "a card": replacing("beasts.csv", "Schwimme", "Tauche"),
    "a count": replacing("beasts.csv", "frame.svg,9", "frame.svg,19"),
    "a new first card": replacing("beasts.csv", "Ant,", "Ape,Climb.,Steige.,photo.png,1\nAnt,"),
    "a card's name": replacing("game.yaml", "Newt", "Toad"),
    "a template's parent": replacing("templates/parent.yaml", "ivory", "pink"),
    "a template's lines": replacing("templates/beast.yaml", "elements:", "# moved\nelements:"),
    "a back": replacing("templates/plain-back.yaml", "navy", "teal"),
    "a style": replacing("templates/parent.yaml", "bold: true", "italic: true"),
    "a colour": replacing("game.yaml", "green", "yellow"),
    "a font": writing("mine.ttf", font(DEFAULT_FAMILY)),
    "an icon": replacing("icons/coin.svg", "gold", "silver"),
    "a new icon": writing("icons/gem.svg", lambda: svg('<rect width="9" height="9"/>')),
    "a picture": writing("photo.png", picture("blue", 90)),
    "a picture that an SVG links to": writing("linked.png", picture("orange")),
    "a file that was missing": writing("late.png", picture("grey", 80)),
    "data": replacing("game.yaml", "days: 3", "days: 4"),
    "a translation": replacing("beasts.csv", "Zahle", "Bezahle"),
    "a document": replacing("rules.md", "Play for", "Go on for"),
    "an icon in a document": replacing("icons/seal.svg", "red", "lime"),
    "a document's picture": writing("map.png", picture("black")),
    "a document's font": writing("body.ttf", font(DEFAULT_FAMILY)),
    "a document's key": replacing("game.yaml", "size: a5", "size: a6"),
    "a rule": replacing("rules.yaml", "< 4", "< 2 and days > 9"),
    "an edition": replacing("game.yaml", "light", "heavy"),
    "a margin": replacing("game.yaml", "safe: 3", "safe: 7"),
    "the bleed": replacing("game.yaml", "bleed: 3", "bleed: 2"),
    "the method": replacing("game.yaml", "print: {", "print: {method: duplex, "),
    "the stamp": replacing("game.yaml", "first", "second"),
    "the game's name": replacing("game.yaml", "Pond", "Lake"),
}
BUILD = "build", ".", "--out", "out", "--draft", "--lang", "de", "--edition", "wet"


@pytest.fixture
def pond(project, monkeypatch):
    monkeypatch.setenv("PRINTPNP_CACHE", str(project.folder / ".cache"))
    for name, text in FILES.items():
        project.write(name, text)
    project.write("mine.ttf", font("Oswald")())
    project.write("body.ttf", font("Oswald")())
    project.write("map.png", picture("white")())
    project.write("photo.png", picture("red", 100)())
    project.write("linked.png", picture("lime")())
    return project


def built(project, cache=True):
    """All that a build says and writes, as a new process would make it."""
    out = project.folder / "out"
    shutil.rmtree(out, ignore_errors=True)
    forget()
    with pytest.MonkeyPatch.context() as patch:
        if not cache:
            patch.setenv("PRINTPNP_CACHE", "off")
        outcome = project.run(*BUILD)
    assert outcome[0] == 0, outcome
    return {"words": outcome, **{path.name: path.read_bytes() for path in out.glob("*.*")}}


def differences(one, other):
    return sorted(name for name in one | other if one.get(name) != other.get(name))


@pytest.mark.slow
def test_no_edit_leaves_anything_stale(pond):
    before = built(pond)
    for name in random.Random(2026).sample(sorted(EDITS), len(EDITS)):
        EDITS[name](pond)
        cold = built(pond, cache=False)
        assert differences(before, cold), f"editing {name} changes nothing, so it proves nothing"
        assert differences(built(pond), cold) == [], name
        before = cold
    assert differences(built(pond), before) == []


def test_only_the_edited_card_is_laid_out_again(pond, monkeypatch):
    pond.write("game.yaml", "decks: {beasts: {cards: beasts.csv, front: beast}}\n" + SMALL)
    built(pond)
    laid_out = []
    lay_out_face = kept_faces.lay_out_face

    def counted(inputs, *others):
        laid_out.append(inputs.card.values["name"])
        return lay_out_face(inputs, *others)

    monkeypatch.setattr(kept_faces, "lay_out_face", counted)
    EDITS["a card"](pond)
    warm = built(pond)
    assert laid_out == ["Cod"]

    checked = pond.run("check", ".")
    laid_out.clear()
    forget()
    assert pond.run("check", ".") == checked
    assert laid_out == []
    assert "warning" in warm["words"].err
    assert differences(warm, built(pond, cache=False)) == []


@pytest.mark.slow
def test_a_document_is_not_set_again_for_a_card_that_it_does_not_show(pond, monkeypatch):
    before = built(pond)
    EDITS["a translation"](pond)
    monkeypatch.setattr("printpnp.printing.kept_documents.set_blocks", None)
    monkeypatch.setattr("printpnp.printing.instructions.booklet.instruction_pages", None)
    assert differences(before, built(pond)) == ["fronts.pdf", "manifest.json"]


@pytest.mark.slow
def test_check_keeps_a_documents_findings_and_a_build_still_writes_it(pond, monkeypatch):
    check = "check", ".", "--lang", "de", "--edition", "wet"
    checked = pond.run(*check)
    with monkeypatch.context() as patch:
        patch.setattr("printpnp.printing.kept_documents.set_blocks", None)
        forget()
        assert pond.run(*check) == checked
    assert differences(built(pond), built(pond, cache=False)) == []


@pytest.mark.slow
def test_a_picture_that_was_held_leaves_no_wrong_look(pond, monkeypatch):
    decoded = Raster.decoded

    def held(raster, size):
        if raster.name == "photo.png":
            raise Problem("it is open in another program", "close it", "bad-file")
        return decoded(raster, size)

    with monkeypatch.context() as patch:
        patch.setattr(Raster, "decoded", held)
        forget()
        assert pond.run(*BUILD).err.count("open in another program")
    assert differences(built(pond), built(pond, cache=False)) == []


SMALL = """templates: templates
icons: icons
fonts: {heading: mine.ttf}
colors: {moss: green}
data: {days: 3, rain: none}
editions: {wet: {}}
print: {stamp: first}
"""


@pytest.mark.slow
def test_an_edit_of_our_own_code_leaves_nothing_stale(pond, tmp_path_factory):
    code = tmp_path_factory.mktemp("code")
    shutil.copytree(Path(printpnp.__file__).parent, code / "printpnp")

    def fronts(**environment):
        environment = os.environ | {"PYTHONPATH": str(code)} | environment
        command = sys.executable, "-m", "printpnp", *BUILD
        subprocess.run(command, env=environment, check=True, capture_output=True)
        return next(pond.folder.glob("out/fronts*.pdf")).read_bytes()

    before = fronts()
    composer = code / "printpnp/layout/composer.py"
    composer.write_text(composer.read_text("utf-8").replace("in children:", "in children[1:]:"))
    warm = fronts()
    assert warm != before
    assert warm == fronts(PRINTPNP_CACHE="off")
