"""A later run takes from the pack what was worked out from a face, and does not lay it out."""

import os
import subprocess
import sys

import pytest
from PIL import Image

import printpnp
from printpnp.files.cache import forget
from printpnp.findings import Problem
from printpnp.layout import kept_faces
from printpnp.layout.game_layout import GameLayout
from printpnp.pictures.raster import Raster

GAME = """
print: {stamp: draft}
decks:
  cards:
    cards: [{name: Ant}, {name: Ant}, {name: Tan}]
    front:
      background: navy
      elements:
        title: {text: "{{ name }} {{ piece.number }} {{ print.stamp }}", color: white, box: [5, 5, 50, 9]}
        ring: {shape: circle, stroke: red, box: [5, 20, 9, 9]}
        art: {image: art.png, box: [5, 40, 30, 30]}
  spies:
    kind: standee
    size: 20x30mm
    cards: [{name: Newt}]
    front: {background: {image: art.png}, elements: {title: {text: "{{ name }}"}}}
"""  # noqa: E501


@pytest.fixture
def laid_out(project, monkeypatch):
    """The names of the cards whose faces have been laid out for the pack."""
    monkeypatch.setenv("PRINTPNP_CACHE", str(project.folder / ".cache"))
    project.write("game.yaml", GAME)
    project.write("art.png", Image.new("RGB", (90, 90), "red"))
    names = []
    lay_out_face = kept_faces.lay_out_face

    def counted(inputs, *others):
        names.append(inputs.card.values["name"])
        return lay_out_face(inputs, *others)

    monkeypatch.setattr(kept_faces, "lay_out_face", counted)
    return names


def faces_of(layout):
    fronts = [design.front for design in layout.designs()]
    return fronts + [layout.in_low_ink(front) for front in fronts]


def run(project):
    """The fronts, also in low ink, and their looks, as a new process would get them."""
    forget()
    layout = GameLayout(printpnp.load(project.folder / "game.yaml"))
    with layout.kept_on_disk():
        faces = faces_of(layout)
        return faces, [(face.fingerprint, face.lasting_look) for face in faces]


def unkept(project):
    faces = faces_of(GameLayout(printpnp.load(project.folder / "game.yaml")))
    return faces, [(face.fingerprint, face.lasting_look) for face in faces]


def test_stamped_faces_standees_and_low_ink_are_kept_and_follow_an_edit(project, laid_out):
    run(project)
    laid_out.clear()
    kept = run(project)
    assert set(laid_out) <= {"Ant"}  # two cards that differ in their number alone share an entry
    assert kept == unkept(project)

    project.write("art.png", Image.new("RGB", (90, 90), "lime"))
    edited = run(project)
    assert edited == unkept(project)
    assert not set(edited[1]) & set(kept[1])


def test_a_shared_group_passes_on_what_it_depends_on(project, laid_out):
    inner = {"flow": "row", "group": {"art": {"image": "art.png", "box": [0, 0, 9, 9]}}}
    elements = {"outer": {"group": {"inner": inner}}, "title": {"text": "{{ name }}"}}
    cards = [{"name": "Ant"}, {"name": "Bee"}]
    project.game({"decks": {"a": {"cards": cards, "front": {"elements": elements}}}})
    run(project)
    project.write("art.png", Image.new("RGB", (90, 90), "lime"))
    assert run(project)[1] == unkept(project)[1]


def test_a_face_made_while_its_picture_was_held_is_not_kept(project, laid_out, monkeypatch):
    def held(*arguments):
        raise Problem("it is open in another program", "close it", "bad-file")

    with monkeypatch.context() as patch:
        patch.setattr(Raster, "pixels", held)
        _, looks_while_held = run(project)
    _, looks = run(project)
    assert looks == unkept(project)[1] != looks_while_held


@pytest.mark.slow
def test_a_rough_hash_is_the_same_in_every_process(project, laid_out):
    script = (
        "import printpnp; from printpnp.layout.game_layout import GameLayout\n"
        f"game = printpnp.load({str(project.folder / 'game.yaml')!r})\n"
        "print([design.front.rough_hash for design in GameLayout(game).designs()])"
    )
    hashes = [face.rough_hash for face in unkept(project)[0][:4]]
    assert len(set(hashes)) == 4
    environment = os.environ | {"PYTHONHASHSEED": "16"}
    command = sys.executable, "-c", script
    printed = subprocess.check_output(command, env=environment, text=True)
    assert printed.strip() == str(hashes)
