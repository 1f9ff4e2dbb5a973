"""Large pictures are worked on by bands, within a budget, and give the same pixels for it."""

import itertools
import random
import subprocess
import sys
import threading
import zlib

import pytest
from PIL import Image, ImageOps

import printpnp
from printpnp.files import cache
from printpnp.pictures import decoded, memory
from printpnp.pictures.pdf.images import Samples
from printpnp.pictures.pixels import mirror_out
from printpnp.pictures.raster import Raster
from printpnp.pictures.raster_digests import raster_digest
from tests.benchmarks import growth, make_large
from tests.pictures import written_pdfs
from tests.support import ROOT

CARD = {"decks": {"d": {"cards": ["One"], "front": {"elements": {"p": {"image": "art.png"}}}}}}


def noise(mode, size=(61, 47)):
    length = len(Image.new(mode, size).tobytes())
    return Image.frombytes(mode, size, random.Random(1).randbytes(length))


@pytest.fixture
def narrow_bands(monkeypatch):
    monkeypatch.setattr(memory, "BAND_PIXELS", 300)
    monkeypatch.setattr(decoded, "BAND_PIXELS", 300)


@pytest.mark.parametrize("mode", ["L", "LA", "RGB", "RGBA", "CMYK"])
def test_bands_give_the_pixels_of_the_whole(narrow_bands, mode):
    method = Image.Resampling.HAMMING if mode == "CMYK" else Image.Resampling.LANCZOS
    for orientation in range(1, 9):
        stored = noise(mode)
        stored.getexif()[0x0112] = orientation
        upright = ImageOps.exif_transpose(stored)
        picture = decoded.Decoded(stored, None, orientation)
        assert picture.whole().tobytes() == upright.tobytes()
        assert picture.part((3, 5, 40, 33)).tobytes() == upright.crop((3, 5, 40, 33)).tobytes()
        for size, area in ((9, 7), (0, 0, *upright.size)), ((13, 11), (2.5, 17.25, 44.1, 31.7)):
            expected = upright.resize(size, method, area)
            assert picture.resized(size, area).tobytes() == expected.tobytes()


def test_mirroring_reflects_as_often_as_it_takes():
    picture = noise("L", (3, 2))
    grown = mirror_out(picture, (7, 1, 2, 5))
    for x, y in itertools.product(range(grown.width), range(grown.height)):
        column = [0, 1, 2, 2, 1, 0][(x - 7) % 6]
        row = [0, 1, 1, 0][(y - 1) % 4]
        assert grown.getpixel((x, y)) == picture.getpixel((column, row))


def test_a_pdfs_samples_are_unpacked_by_bands(narrow_bands):
    picture = noise("RGB")
    whole = picture.tobytes()
    for data in (whole, whole[:1000]):
        for packing, packed in (("raw", data), ("deflate", zlib.compress(data))):
            samples = Samples(packed, packing, picture.size, "RGB", 8, ())
            assert samples.stored().tobytes() == data.ljust(len(whole), b"\xff")


def test_a_pdfs_picture_that_unpacks_past_the_limit_is_not_called_damaged(project, monkeypatch):
    monkeypatch.setattr("printpnp.limits.UNPACKED_BYTES", 1000)
    picture = written_pdfs.picture(noise("RGB", (700, 700)))
    content = "100 0 0 100 0 0 cm /I Do"
    project.write("card.pdf", written_pdfs.pdf(content, "/XObject<</I 5 0 R>>", picture))
    assert "bad-picture" not in [finding.code for finding in printpnp.check("card.pdf")]


def test_a_picture_waits_only_while_the_budget_is_taken():
    entered = []

    def enter(pixels):
        with memory.room_for(pixels, "art.png"):
            entered.append(pixels)

    small, large = (threading.Thread(target=enter, args=(n,)) for n in (5, memory.BUDGET * 2))
    with memory.room_for(1000, "art.png"), memory.room_for(memory.BUDGET, "the same thread's"):
        large.start()
        small.start()
        small.join()
        large.join(0.05)
        assert entered == [5]
    large.join()
    assert entered == [5, memory.BUDGET * 2]


def test_lack_of_memory_is_refused_by_name_and_is_not_remembered(project, monkeypatch):
    project.game(CARD).write("art.png", noise("RGB", (700, 901)))

    def fail(*_):
        raise MemoryError

    with monkeypatch.context() as short:
        short.setattr(decoded.Decoded, "__init__", fail)
        for command in ("check", "build"):
            outcome = project.run(command, ".")
            assert outcome.status == 2 and "not enough memory for art.png" in outcome.err
        with pytest.raises(printpnp.PrintpnpError):
            raster_digest(Raster(project.folder / "art.png"))
    cache.forget()
    assert project.run("check", ".").status == 0


def test_any_other_lack_of_memory_is_not_called_our_fault(project, monkeypatch):
    monkeypatch.setattr("printpnp.api.loading.load_game", lambda *_: bytes(sys.maxsize // 2))
    outcome = project.game(CARD).run("list", ".")
    assert outcome.status == 2 and "not enough memory" in outcome.err


def run_within(megabytes, *arguments):
    def limit():
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (megabytes * 10**6,) * 2)

    command = [sys.executable, "-m", "printpnp", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, preexec_fn=limit, capture_output=True, text=True)


@pytest.mark.slow
@pytest.mark.linux
def test_the_largest_pictures_build_in_two_gigabytes_and_are_refused_in_less(tmp_path):
    make_large.huge_pictures(tmp_path, 2)
    refused = run_within(700, "build", tmp_path, "--out", tmp_path / "out")
    assert refused.returncode == 2 and "not enough memory for" in refused.stderr
    built = run_within(growth.MEMORY // 10**6, "build", tmp_path, "--out", tmp_path / "out")
    assert built.returncode == 0, built.stderr
