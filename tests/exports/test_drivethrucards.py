import io
import os
import random
import re
import shutil
import subprocess
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader, PdfWriter
from pypdf.generic import ContentStream, StreamObject
from reportlab.pdfgen.canvas import Canvas

from printpnp.graphics.icc import DEFAULT_PROFILE
from tests.exports.readers import export, inks, one_deck
from tests.support import Paper, Project, page_texts

PDF = Path("out/test-poker.pdf")
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{}</svg>'
VEIL = {"shape": "rect", "box": [5, 5, 30, 30], "fill": "red 50%"}


def text(words, y):
    return {"text": words, "box": [5, y, 50, 14], "size": "24pt", "color": "black"}


def at(page, x, y):
    """Millimetres from the trimmed card's top left."""
    return page[round((y + 3.175) / 25.4 * 300), round((x + 3.175) / 25.4 * 300)].tolist()


def dark_noise():
    return Image.frombytes(
        "RGB", (120, 120), bytes(value % 40 for value in random.Random(1).randbytes(43_200))
    )


def objects(reader):
    return [reader.get_object(number) for number in range(1, reader.trailer["/Size"])]


def dictionaries(value):
    if isinstance(value, dict):
        yield value
    for inner in (
        dict.values(value) if isinstance(value, dict) else value if isinstance(value, list) else ()
    ):
        yield from dictionaries(inner)


def pictures_in(pdf):
    return [
        one
        for one in objects(PdfReader(pdf))
        if isinstance(one, dict) and one.get("/Subtype") == "/Image"
    ]


def foreign_page(draw):
    buffer = io.BytesIO()
    canvas = Canvas(buffer, (180, 252))
    draw(canvas)
    canvas.save()
    writer = PdfWriter(clone_from=buffer)
    [page] = writer.pages
    if (
        b"Tj" not in page.get_contents().get_data()
    ):  # reportlab names Helvetica even on a page with no text
        del page["/Resources"]["/Font"]
        content = page.get_contents()
        content.operations = [step for step in content.operations if step[1] != b"Tf"]
        page.replace_contents(content)
    writer.write(buffer := io.BytesIO())
    return buffer.getvalue()


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    """A deck with every kind of transparency, each on a card of its own."""
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder := tmp_path_factory.mktemp("everything"))
        project = Project(folder)
        project.write("photo.jpg", dark_noise())
        project.write("alpha.png", Image.new("RGBA", (20, 20), (0, 0, 40, 200)))
        project.write("faded.svg", SVG.format('<rect width="9" height="9" opacity="0.5"/>'))
        blur = '<filter id="b"><feGaussianBlur stdDeviation="1"/></filter>'
        blur += '<circle cx="5" cy="5" r="3" filter="url(#b)"/>'
        project.write("blurred.svg", SVG.format(blur))
        project.write(
            "rgb.pdf",
            foreign_page(lambda c: (c.setFillColorRGB(1, 0, 0), c.drawString(20, 99, "RGB"))),
        )
        box = [5, 5, 30, 30]
        elements = [
            VEIL,
            {**VEIL, "fill": "red", "stroke": "black", "opacity": 0.5},
            {**VEIL, "fill": {"linear": ["black", "black 0%"]}},
            {**text("faint", 5), "color": "black 40%"},
            {"image": "photo.jpg", "box": box, "tint": "blue"},
            *(
                {"image": name, "box": box}
                for name in ("photo.jpg", "alpha.png", "faded.svg", "blurred.svg", "rgb.pdf")
            ),
        ]
        fronts = [
            {"background": "#001", "elements": {"it": one, "name": text("Żółw", 60)}}
            for one in elements
        ]
        decks = {
            f"deck {n}": {"front": front, "back": {"background": "black"}}
            for n, front in enumerate(fronts)
        }
        export(project.game({"name": "Test", "decks": decks}), "drivethrucards")
    return folder / PDF


@pytest.fixture(scope="module")
def reader(everything):
    return PdfReader(everything, strict=True)


def test_it_is_a_pdf_1_4_that_says_it_is_pdf_x_1a(reader):
    assert reader.pdf_header == "%PDF-1.4" and not reader.is_encrypted
    assert reader.metadata["/GTS_PDFXVersion"] == "PDF/X-1a:2003"


def test_it_has_a_title_dates_an_identifier_and_a_trapping_state(reader):
    info = reader.metadata
    assert (
        info.title == "Test: poker cards"
        and info.creation_date == info.modification_date is not None
    )
    assert info["/Trapped"] == "/False" and len(reader.trailer["/ID"]) == 2


def test_it_has_one_output_intent_with_a_cmyk_printer_profile(reader):
    [intent] = reader.root_object["/OutputIntents"]
    profile = intent["/DestOutputProfile"]
    assert intent["/S"] == "/GTS_PDFX" and intent["/OutputConditionIdentifier"] and intent["/Info"]
    assert (
        profile["/N"] == 4
        and profile.get_data()[8] == 2
        and profile.get_data()[12:20] == b"prtrCMYK"
    )


def test_every_page_has_its_trim_an_eighth_of_an_inch_inside_its_bleed(reader):
    assert len(reader.pages) == 20
    for page in reader.pages:
        assert page["/MediaBox"] == page["/BleedBox"] == [0, 0, 198, 270] and page["/TrimBox"] == [
            9,
            9,
            189,
            261,
        ]
        assert "/ArtBox" not in page


def test_it_holds_no_transparency_and_nothing_else_that_is_barred(reader):
    barred = {
        "/SMask",
        "/ca",
        "/CA",
        "/BM",
        "/Group",
        "/Annots",
        "/AA",
        "/OpenAction",
        "/JS",
        "/TR",
        "/OPI",
        "/OC",
    }
    assert not barred & {key for one in dictionaries(objects(reader)) for key in one}


def test_every_colour_is_cmyk(reader):
    assert {
        one["/ColorSpace"] for one in dictionaries(objects(reader)) if "/ColorSpace" in one
    } == {"/DeviceCMYK"}
    forms = [
        one
        for one in objects(reader)
        if isinstance(one, StreamObject) and one.get("/Subtype") == "/Form"
    ]
    streams = [
        *(ContentStream(form, reader) for form in forms),
        *(page.get_contents() for page in reader.pages),
    ]
    operators = {operator for stream in streams for _, operator in stream.operations}
    assert b"k" in operators and not operators & {b"rg", b"RG", b"cs", b"CS", b"gs"}


def test_every_font_is_embedded(reader):
    fonts = [one for one in dictionaries(objects(reader)) if one.get("/Type") == "/Font"]
    described = [
        font["/DescendantFonts"][0].get_object() for font in fonts if font["/Subtype"] == "/Type0"
    ]
    assert described and len(fonts) == 2 * len(described)
    assert all("/FontFile2" in font["/FontDescriptor"] for font in described)


def test_pictures_are_lossless_and_within_the_ink_limit(everything):
    pictures = pictures_in(everything)
    assert len(pictures) == 10
    for one in pictures:
        assert one["/Filter"] == "/FlateDecode"
        assert (
            np.frombuffer(one.get_data(), np.uint8).reshape(-1, 4).sum(axis=1).max() <= 240 * 2.55
        )


@pytest.mark.parametrize("page", [0, 5, 11, 13])
def test_a_cmyk_rendering_has_at_most_240_per_cent_ink(everything, page):
    assert 200 < inks(everything, page, 100).sum(axis=2).max() <= 240.001


def test_text_above_any_transparency_is_still_text(everything):
    assert all("Żółw" in words for words in page_texts(everything)[1::2])


@pytest.mark.skipif(not shutil.which("qpdf"), reason="qpdf is not installed")
def test_qpdf_finds_no_fault(everything):
    subprocess.run(["qpdf", "--check", everything], check=True, capture_output=True)


def test_each_copy_is_its_back_and_then_its_front(project):
    front, back = (
        {"elements": {"it": text(f"{side} {{{{ name }}}}", 5)}} for side in ("front", "back")
    )
    one_deck(project, cards=[{"name": "A", "count": 2}, {"name": "B"}], front=front, back=back)
    export(project, "drivethrucards")
    assert page_texts(PDF) == ["back A", "front A"] * 2 + ["back B", "front B"]
    assert not pictures_in(PDF), "an opaque face stays vector"


def test_flattening_keeps_inks_black_text_and_the_bleed(project):
    elements = {
        "covered": text("HHH", 8),
        "clear": text("Clear", 45),
        "veil": {**VEIL, "fill": "cmyk(0, 0, 0, 0) 50%"},
    }
    elements["above"] = text("Above", 22)
    export(
        one_deck(project, front={"background": "cmyk(0, 0, 60, 0)", "elements": elements}),
        "drivethrucards",
    )
    assert sorted(page_texts(PDF)[1].split()) == ["Above", "Clear"]
    page = inks(PDF, 1)
    for x, y in ((-3, -3), (66.5, 91.9), (50, 80)):
        assert at(page, x, y) == pytest.approx([0, 0, 60, 0], abs=0.5)
    assert at(page, 34, 6) == pytest.approx([0, 0, 30, 0], abs=0.8)
    assert page[:, :, :2].max() == 0, "black under the veil and above it is black ink alone"
    assert page[:280, :, 3].max() == pytest.approx(50, abs=1) and page[:, :, 3].max() == 100


@pytest.mark.parametrize("size", ["poker", "3.5x2.5in"])
def test_a_flattened_face_has_the_inks_that_it_would_have_without_flattening(project, size):
    project.write(
        "photo.png",
        Image.merge("RGB", [Image.linear_gradient("L").rotate(a) for a in (0, 90, 180)]),
    )
    inner = {
        "dot": {"shape": "ellipse", "box": [5, 2, 9, 9], "fill": "green"},
        "word": text("Word", 10),
    }
    elements = {
        "photo": {"image": "photo.png", "box": [0, 0, 30, 30]},
        "group": {"box": [4, 30, 56, 26], "group": inner},
    }
    pages = []
    for top in ({}, {"veil": {"shape": "rect", "fill": "#ffffff01"}}):
        front = {"background": {"linear": ["red", "blue"]}, "elements": elements | top}
        export(one_deck(project, size=size, front=front), "drivethrucards")
        pages.append(inks(PDF, 1))
    assert (
        page_texts(PDF)[1] == "" and np.percentile(np.abs(pages[0] - pages[1]).max(axis=2), 98) < 2
    )


def test_a_cmyk_colour_over_the_limit_is_reported_at_its_line(project):
    project.game("""
        decks:
          units:
            front:
              elements:
                fine: {shape: rect, box: [1, 1, 9, 9], fill: "cmyk(50, 45, 45, 100)"}
                heavy: {shape: rect, box: [9, 9, 9, 9], fill: "cmyk(60, 41, 40, 100)"}
    """)
    outcome = export(project, "drivethrucards", status=1)
    assert re.findall(r"game.yaml:(\d+): error: .* has (\d+) % ink", outcome.err) == [("6", "241")]
    assert not Path("out").exists()


def test_a_cmyk_picture_over_the_limit_is_lowered_and_named(project):
    heavy = Image.new("CMYK", (100, 100), (230, 230, 230, 255))
    heavy.paste((51, 102, 0, 0), (50, 0, 100, 100))
    project.write("heavy.tif", heavy)
    one_deck(project, front={"elements": {"it": {"image": "heavy.tif", "box": [10, 10, 40, 40]}}})
    assert "heavy.tif has up to 371 % ink" in export(project, "drivethrucards").err
    page = inks(PDF, 1)
    assert (
        at(page, 15, 30) == pytest.approx([46.7, 46.7, 46.7, 100], abs=0.5)
        and page.sum(axis=2).max() <= 240.001
    )
    assert at(page, 45, 30) == pytest.approx([20, 40, 0, 0], abs=0.5)


@pytest.mark.parametrize(
    ("prepare", "reason"),
    [
        (lambda canvas: canvas.setFillColorCMYK(0, 0, 0, 1), None),
        (lambda canvas: canvas.setFillColorRGB(0, 0, 0), "colours other than plain CMYK"),
        (lambda canvas: canvas.setFillColorCMYK(1, 1, 1, 1), "over 240 % ink"),
        (lambda canvas: canvas.setFillColorCMYK(0, 0, 0, 1, alpha=0.99), "transparency"),
        (lambda canvas: canvas.drawString(9, 9, "Helvetica"), "a font that is not embedded"),
    ],
)
def test_pdf_art_stays_as_it_is_only_if_it_meets_the_rules(project, prepare, reason):
    project.write(
        "test.pdf",
        foreign_page(lambda canvas: (prepare(canvas), canvas.rect(36, 36, 72, 72, 0, 1))),
    )
    outcome = export(project, "drivethrucards", game="test.pdf")
    assert re.findall("this PDF has (.*), so", outcome.err) == [reason] * bool(reason)
    assert len(pictures_in(PDF)) == bool(reason)
    assert Paper(PDF, 1, origin=(3.175, 3.175)).area(13, 51.2, 24.7, 24.7).max() < 70


@pytest.mark.parametrize("words", ["", "Helvetica"])
def test_tinted_pdf_art_keeps_its_ink_whether_or_not_it_must_be_flattened(project, words):
    page = foreign_page(
        lambda canvas: (words and canvas.drawString(9, 9, words), canvas.rect(36, 36, 72, 72, 0, 1))
    )
    project.write("icon.pdf", page)
    one_deck(
        project,
        size="poker",
        front={"elements": {"it": {"image": "icon.pdf", "tint": "cmyk(0, 80, 0, 0)"}}},
    )
    export(project, "drivethrucards")
    assert len(pictures_in(PDF)) == bool(words) and at(inks(PDF, 1), 25, 63) == pytest.approx(
        [0, 80, 0, 0], abs=0.5
    )


def test_a_deck_s_own_profile_gives_way_to_swop_with_a_note(project):
    project.write("own.icc", DEFAULT_PROFILE.read_bytes())
    assert (
        "prints to SWOP"
        in export(one_deck(project, print={"profile": "own.icc"}), "drivethrucards").err
    )


def test_a_fixed_date_gives_the_same_bytes(project, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    export(one_deck(project, front={"elements": {"it": VEIL}}), "drivethrucards")
    first = PDF.read_bytes()
    monkeypatch.setenv("PRINTPNP_CACHE", "off")
    export(project, "drivethrucards")
    assert PDF.read_bytes() == first and PdfReader(
        PDF
    ).metadata.creation_date.isoformat().startswith("1970-01-02")


def test_the_date_is_when_the_game_last_changed(project, monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    one_deck(project, cards="cards.csv")
    project.write("cards.csv", "name\nWolf\n")
    os.utime("game.yaml", (0, 86_400 * 400))
    os.utime("cards.csv", (0, 86_400 * 731))
    export(project, "drivethrucards")
    about = PdfReader(PDF).metadata
    assert about.creation_date == about.modification_date == datetime(1972, 1, 2, tzinfo=UTC)
