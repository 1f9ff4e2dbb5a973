"""Pictures and fonts are named by id: a face travels to another process, and a change is seen."""

import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import printpnp
from printpnp.files import cache
from printpnp.files.finding import Files
from printpnp.findings import Problem
from printpnp.graphics.display_list import Picture, Run, leaves
from printpnp.graphics.icc import DEFAULT_PROFILE
from printpnp.graphics.profiles import color_space
from printpnp.layout.game_layout import GameLayout
from printpnp.pdf.document import face_page, pdf_bytes
from printpnp.pictures.loader import PictureLoader
from tests.fonts.made_fonts import bar_font
from tests.layout.pieces import BLUE, RED, svg, write_game
from tests.pictures.test_pdf_tint import page
from tests.support import Paper

EVERY_KIND = """
    words: {text: "Moth **and** :drop:", icon_color: red, box: [5, 3, 50, 8]}
    bars: {text: AH, font: bars.ttf, box: [5, 12, 50, 8]}
    raster: {image: a.bmp, box: [2, 25, 10, 10]}
    drawing: {image: a.svg, box: [13, 25, 10, 10]}
    linking: {image: linking.svg, box: [24, 25, 10, 10]}
    page: {image: a.pdf, box: [35, 25, 10, 10]}
    stencil: {image: a.pdf, tint: lime, box: [46, 25, 10, 10]}
"""
DRAW = """
import pickle, sys
from printpnp.graphics.profiles import color_space
from printpnp.pdf.document import face_page, pdf_bytes
face = pickle.load(sys.stdin.buffer)
sys.stdout.buffer.write(pdf_bytes([face_page(face, 2)], color_space()))
"""
# Each file that is repainted, and the picture that shows it.
CHANGES = [("a.bmp", "a.bmp"), ("a.svg", "a.svg"), ("a.pdf", "a.pdf")]
CHANGES += [("a.bmp", "linking.svg"), ("a.svg", "nesting.svg")]


def paint(project, name, color):
    """Fill a picture with one colour. A file that was there keeps its size and its time."""
    path = project.folder / name
    before = path.stat() if path.exists() else None
    if path.suffix == ".svg":
        project.write(name, svg(f'<rect width="10" height="10" fill="#{bytes(color).hex()}"/>'))
    elif path.suffix == ".pdf":
        levels = " ".join(str(level // 255) for level in color)
        project.write(name, page(f"{levels} rg 0 0 100 100 re f"))
    else:
        project.write(name, Image.new("RGB", (9, 9), color))
    if before:
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        assert path.stat().st_size == before.st_size


@pytest.fixture
def art(project):
    """A project with a red picture of each kind, an icon and a font."""
    for name in ("a.bmp", "a.svg", "a.pdf"):
        paint(project, name, RED)
    project.write("linking.svg", svg('<image href="a.bmp" width="10" height="10"/>'))
    project.write("nesting.svg", svg('<image href="a.svg" width="10" height="10"/>'))
    project.write("icons/drop.svg", svg('<circle cx="5" cy="5" r="4"/>'))
    project.write("bars.ttf", bar_font(300))
    return project


def front():
    face = GameLayout(printpnp.load("game.yaml")).designs()[0].front
    assert {fault.code for fault in face.faults} <= {"rgb-art"}
    return face


def drawn_pdf(face):
    return pdf_bytes([face_page(face)], color_space(cmyk=False))


def find(name, files=None):
    return PictureLoader(files or Files()).find(name, [Path()])


def test_a_face_drawn_in_another_process_and_folder_gives_the_same_bytes(art):
    write_game(art, EVERY_KIND, game="icons: icons")
    face = front()
    kinds = [type(leaf) for leaf in leaves(face.items)]
    assert kinds.count(Picture) == 6
    assert kinds.count(Run) >= 3

    source = Path(printpnp.__file__).parent.parent
    environment = {"PRINTPNP_CACHE": "off", "PYTHONHASHSEED": "3", "PYTHONPATH": str(source)}
    there = subprocess.check_output(
        [sys.executable, "-c", DRAW],
        input=pickle.dumps(face),
        cwd=art.folder / "icons",
        env=os.environ | environment,
    )
    assert there == pdf_bytes([face_page(face, 2)], color_space())


def test_items_compare_and_hash_by_value(art):
    write_game(art, EVERY_KIND, game="icons: icons")
    items = front().items
    cache.forget()
    assert len({items, front().items, pickle.loads(pickle.dumps(items))}) == 1


def test_copies_of_a_file_keep_their_names_and_share_a_fingerprint(art):
    paint(art, "b.svg", RED)
    first, second = find("a.svg"), find("b.svg")
    assert (first.name, second.name) == ("a.svg", "b.svg")
    assert first != second
    assert first.fingerprint == second.fingerprint


def test_an_unchanged_drawing_is_parsed_once_and_its_links_are_still_watched(art):
    assert find("linking.svg").drawing() is find("linking.svg").drawing()
    assert find("a.pdf").parsed() is find("a.pdf").parsed()
    files = Files()
    find("linking.svg", files)
    assert {path.name for path in files.seen} == {"linking.svg", "a.bmp"}


@pytest.mark.parametrize(("changed", "shown"), CHANGES)
def test_a_repainted_picture_is_seen_though_its_size_and_time_are_the_same(art, changed, shown):
    write_game(art, f"a: {{image: {shown}, box: [10, 10, 20, 20]}}")
    assert Paper(drawn_pdf(front()), dpi=30).at(20, 20) == RED
    paint(art, changed, BLUE)
    assert Paper(drawn_pdf(front()), dpi=30).at(20, 20) == BLUE


@pytest.mark.parametrize("forgets", [False, True])
@pytest.mark.parametrize(("changed", "shown"), CHANGES)
def test_a_picture_that_changes_after_layout_is_refused(art, changed, shown, forgets):
    write_game(art, f"a: {{image: {shown}, box: [10, 10, 20, 20]}}")
    face = front()
    drawn_pdf(face)
    if forgets:
        cache.forget()
    paint(art, changed, BLUE)
    with pytest.raises(Problem, match=f"{changed} changed while"):
        drawn_pdf(face)
    (art.folder / changed).unlink()
    with pytest.raises(Problem, match=f"{changed} changed while"):
        drawn_pdf(face)


def test_a_font_that_has_changed_is_refused_where_it_must_be_opened_again(art, monkeypatch):
    monkeypatch.setenv("PRINTPNP_CACHE", "off")  # a subset that is kept needs no font
    write_game(art, "a: {text: AH, font: bars.ttf, box: [10, 10, 20, 20]}")
    face = front()
    cache.forget()
    art.write("bars.ttf", bar_font(500))
    with pytest.raises(Problem, match=r"bars\.ttf changed while"):
        drawn_pdf(face)


@pytest.mark.parametrize("name", ["a.bmp", "a.svg", "a.pdf"])
@pytest.mark.parametrize("command", ["build", "export", "proof"])
def test_the_api_names_a_picture_that_is_saved_during_a_run(art, name, command):
    write_game(art, f"a: {{image: {name}, box: [10, 10, 20, 20]}}")

    def repaint_once_laid_out(_task, done, total):
        if done == total:
            paint(art, name, BLUE)

    options = {"to": "png"} if command == "export" else {}
    try:
        result = getattr(printpnp, command)(".", progress=repaint_once_laid_out, **options)
    except printpnp.PrintpnpError as error:
        result = error
    errors = [finding.message for finding in result.findings if finding.severity == "error"]
    assert errors == [f"{name} changed while it was being read"]


def test_a_replaced_profile_is_seen(project):
    data = DEFAULT_PROFILE.read_bytes()
    path = project.write("press.icc", data)
    before = path.stat()
    assert color_space(path) == color_space()

    other = data[:48] + b"test" + data[52:]  # another maker's name in the header
    project.write("press.icc", other)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert color_space(path).profile == other
    assert color_space(path) != color_space()
