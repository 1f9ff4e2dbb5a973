"""Rendered pictures are kept in the cache, and are the same wherever they were drawn."""

import io
import random
import sys

import pypdfium2
import pytest
from PIL import Image

import printpnp
from printpnp.files import cache
from printpnp.pdf import png, render, shot_pool, shots
from printpnp.pdf.render import Renderer

FRONT = {
    "elements": {
        "art": {"image": "art.png", "box": [0, 50, 63, 38]},
        "name": {"text": "{{ name }} :dot:", "box": [5, 5, 53, 30], "color": "ink"},
    }
}
DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="{}"/></svg>'


def write_game(project, names=("Ash", "Birch", "Cedar"), ink="#123", art="red", dot=2, **deck):
    project.write("art.png", Image.new("RGB", (20, 20), art))
    project.write("dot.svg", DOT.format(dot))
    decks = {"d": {"cards": list(names), "front": FRONT, **deck}}
    project.game({"colors": {"ink": ink}, "icons": {"dot": "dot.svg"}, "decks": decks})


@pytest.fixture
def export(project, monkeypatch):
    """Exports as a new process would, and gives each file's name and bytes in order."""

    def run(to="png", kept="cache", **options):
        monkeypatch.setenv("PRINTPNP_CACHE", kept)
        cache.forget()
        made = printpnp.export(".", to, "out", **{"dpi": 40, **options})
        return [(path.name, path.read_bytes()) for path in made.files]

    write_game(project)
    return run


@pytest.fixture
def drawn_here(monkeypatch):
    """Gains an entry for each page that this process renders."""
    pages = []
    load = pypdfium2.PdfDocument.get_page
    monkeypatch.setattr(
        pypdfium2.PdfDocument, "get_page", lambda *given: pages.append(given[1]) or load(*given)
    )
    return pages


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
@pytest.mark.parametrize("size", [(1, 1), (3, 70), (251, 5)])
def test_a_png_holds_its_pixels_and_resolution(monkeypatch, mode, size):
    monkeypatch.setattr(png, "_BAND_BYTES", 150)
    picture = Image.frombytes(mode, size, random.Random(1).randbytes(size[0] * size[1] * len(mode)))
    file = png.png_bytes(picture, 300)
    Image.open(io.BytesIO(file)).verify()
    read = Image.open(io.BytesIO(file))
    assert (read.mode, read.size, read.tobytes()) == (mode, size, picture.tobytes())
    assert read.info == {"srgb": 0, "dpi": pytest.approx((300, 300), abs=0.01)}


@pytest.mark.parametrize("strip_pixels", [1, 1000, 100_000])
def test_a_file_that_is_made_in_strips_holds_the_rendered_pixels(
    project, monkeypatch, strip_pixels
):
    monkeypatch.setattr(render, "STRIP_PIXELS", strip_pixels)
    write_game(project)
    with Renderer(printpnp.build(".", out="out").files[0]) as renderer:
        shot = shots.Shot(0, None, 61, 83, 10)
        picture = shot.picture(renderer)
        assert len(picture.getcolors(10_000)) > 10
        assert Image.open(io.BytesIO(shot.png(renderer))).tobytes() == picture.tobytes()


def test_only_the_edited_card_is_drawn_again(project, export, drawn_here):
    export()
    write_game(project, names=("Ash", "Beech", "Cedar"))
    drawn_here.clear()
    warm = export()
    assert len(drawn_here) == 1
    assert warm == export(kept="off")


@pytest.mark.slow
@pytest.mark.parametrize("to", ["png", "tts", "sheets"])
def test_a_warm_export_has_the_bytes_of_a_cold_one(project, export, drawn_here, to):
    last = export(to)
    drawn_here.clear()
    assert export(to) == last and not drawn_here

    edits = {}
    for edit in ({"names": ("Ash", "Elm")}, {"ink": "#a00"}, {"art": "blue"}, {"dot": 4}):
        edits |= edit
        write_game(project, **edits)
        warm = export(to)
        assert warm != last
        assert warm == export(to, kept="off")
        last = warm


@pytest.mark.slow
def test_each_option_has_pictures_of_its_own(project, export):
    seen = [export()]
    for radius, options in [
        (3, {"dpi": 41}),
        (3, {"bleed": 2}),
        (3, {"rounded": True}),
        (8, {"rounded": True}),
    ]:
        write_game(project, corner_radius=radius)
        warm = export(**options)
        assert warm not in seen and warm == export(kept="off", **options)
        seen.append(warm)


@pytest.fixture
def workers(monkeypatch):
    """As on a machine with many cores. Gains each answer that a worker gives."""
    monkeypatch.setattr(shot_pool, "core_count", lambda: 4)
    monkeypatch.setattr(shot_pool, "_PIXELS_A_WORKER", 1)
    monkeypatch.setattr("printpnp.exports.page_pictures._BATCH_PIXELS", 60_000)
    answers = []
    ask = shots.Worker.png

    def noting(*given):
        answers.append(ask(*given))
        return answers[-1]

    monkeypatch.setattr(shots.Worker, "png", noting)
    return answers


@pytest.mark.slow
@pytest.mark.parametrize(
    "start",
    [
        shots._START,
        "raise SystemExit(3)",
        "print('a line that some start-up script prints')\n" + shots._START,
        "import sys; sys.stdout.write('printpnp'); sys.stdout.flush(); sys.stdin.buffer.read(9)",
    ],
    ids=["sound", "ends at once", "chatters", "ends midway"],
)
def test_workers_draw_the_same_or_leave_it_to_us(project, export, workers, monkeypatch, start):
    write_game(project, names=[f"Card {number}" for number in range(12)])
    with monkeypatch.context() as frozen:
        frozen.setattr(sys, "frozen", True, raising=False)
        alone = export(kept="off", rounded=True)
    assert not workers

    is_sound = start == shots._START
    monkeypatch.setattr(shots, "_START", start)
    assert export(kept="off", rounded=True) == alone
    assert {answer is not None for answer in workers} == {is_sound}


@pytest.mark.slow
def test_a_python_that_cannot_be_started_leaves_it_to_us(project, export, workers, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(project.folder / "python"))
    assert len(export(kept="off")) == 4
    assert set(workers) == {None}
