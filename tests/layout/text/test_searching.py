"""Three readers find the words of a built sheet, and two more renderers draw them as ours does."""

import io
import shutil
import subprocess
import unicodedata

import numpy as np
import pypdf
import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageFilter

from tests.layout.text.setter import Setter
from tests.support import Paper, Project, page_texts

SAMPLES = {
    "ligatures": "office waffle fjord",
    "polish": "Zażółć gęślą jaźń",
    "greek": "Τράβηξε δύο κάρτες",
    "cyrillic": "Возьмите две карты",
    "vietnamese": "Rút một thẻ",
    "chinese": "緊急行動：獲得電池",
    "japanese": "カードを引く 𠮷野家",
    "korean": "카드를 뽑습니다",
    "arabic": "السلام إله بطاقات",
    "hebrew": "שלוף קלפים",
    "devanagari": "क्षत्रिय हिन्दी खींचिए कार्ड",
    "mixed": "Draw ואז שלם 25 coins",
}


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def tool(*arguments):
    done = subprocess.run(arguments, capture_output=True, check=True)
    assert not done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def sheet(tmp_path_factory):
    folder = tmp_path_factory.mktemp("searching")
    texts = [*SAMPLES.values(), "**Heavy** *slanted* **醫療站**"]
    game = Setter(Project(folder)).deck(*texts, font="Source Serif 4", size=11)
    outcome = game.run(
        "build", folder, "--out", folder / "out", "--method", "fronts", "--color", "rgb"
    )
    assert outcome.status == 0, outcome.err
    assert len(page_texts(folder / "out/fronts.pdf")) == 1
    return folder / "out/fronts.pdf"


@pytest.fixture(
    scope="module", params=["pdfium", "pypdf", pytest.param("poppler", marks=needs("pdftotext"))]
)
def found(request, sheet):
    if request.param == "poppler":
        return tool("pdftotext", "-enc", "UTF-8", sheet, "-").decode()
    return (
        page_texts(sheet)[0]
        if request.param == "pdfium"
        else pypdf.PdfReader(sheet).pages[0].extract_text()
    )


def test_every_word_of_every_script_is_found_once(found):
    words = [word for text in SAMPLES.values() for word in text.split()]
    assert {
        word: found.count(word)
        for word in [*words, "Heavy", "slanted", "醫療站"]
        if found.count(word) != 1
    } == {}


@pytest.mark.parametrize("text", ["السَّلَامُ عَلَيْكُمْ جدا", "אמר שָׁלוֹם עולם"])
def test_vowel_marks_are_found_with_their_letters(setter, text):
    paper = setter.paper(text)
    for found in (
        paper.text,
        pypdf.PdfReader(io.BytesIO(paper.pdf)).pages[0].extract_text().strip(),
    ):
        assert unicodedata.normalize("NFC", found) == unicodedata.normalize(
            "NFC", text
        )  # two marks may swap


def test_every_font_is_embedded_and_sound(sheet):
    reader = pypdf.PdfReader(sheet)
    objects = [reader.get_object(number) for number in reader.xref[0]]
    fonts = [
        entry for entry in objects if isinstance(entry, dict) and entry.get("/Type") == "/Font"
    ]
    assert {font["/Subtype"] for font in fonts} == {"/Type0", "/CIDFontType2"}
    for font in (font for font in fonts if "/W" in font):
        program = TTFont(
            io.BytesIO(font["/FontDescriptor"]["/FontFile2"].get_data()), checkChecksums=2
        )
        program.ensureDecompiled()
        widths = [
            program["hmtx"][name][0] * 1000 / program["head"].unitsPerEm
            for name in program.getGlyphOrder()
        ]
        glyph_numbers = font["/CIDToGIDMap"].get_data()
        declared = {}
        for code, [width] in zip(font["/W"][::2], font["/W"][1::2], strict=True):
            declared[int.from_bytes(glyph_numbers[2 * code : 2 * code + 2])] = width
        assert dict(enumerate(widths[1:], 1)) == pytest.approx(declared, abs=1)
    assert sheet.stat().st_size < 150_000


GHOSTSCRIPT = (
    "gs",
    "-q",
    "-dPDFSTOPONWARNING",
    "-sDEVICE=pnggray",
    "-dTextAlphaBits=4",
    "-r150",
    "-o",
    "-",
)
POPPLER = ("pdftoppm", "-png", "-gray", "-r", "150")


@pytest.mark.parametrize(
    "command", [pytest.param(c, marks=needs(c[0]), id=c[0]) for c in (GHOSTSCRIPT, POPPLER)]
)
def test_other_renderers_draw_the_same_letters_without_complaint(sheet, command):
    theirs = Image.open(io.BytesIO(tool(*command, sheet))).convert("L")
    ours = Paper(sheet, dpi=150).image.convert("L").crop((0, 0, 1235, 1750))
    theirs = theirs.crop((0, 0, 1235, 1750))
    for one, other in ((ours, theirs), (theirs, ours)):
        solid, near_ink = (
            np.asarray(one) < 60,
            np.asarray(other.filter(ImageFilter.MinFilter(5))) < 200,
        )
        assert solid.sum() > 3000 and not (solid & ~near_ink).any()
