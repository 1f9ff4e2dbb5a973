"""Pictures and PDFs that are whole cards already."""

import io
from pathlib import Path

import pytest
from PIL import Image, ImageDraw
from pypdf import PdfReader, PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject, RectangleObject
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from tests.printing.workbench import manifest
from tests.support import Paper, page_texts

RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)


def picture(color, border=None, bleed=0):
    """Ten pixels a millimetre. A border is the outer 2 mm of the trimmed card."""
    image = Image.new("RGB", (630 + 20 * bleed, 880 + 20 * bleed), YELLOW)
    edge = 10 * bleed
    ImageDraw.Draw(image).rectangle((edge, edge, edge + 629, edge + 879), color, border, 20)
    return image


def drawn(words, bleed=0, rgb=False, trim_box=True):
    buffer = io.BytesIO()
    canvas = Canvas(buffer, ((63 + 2 * bleed) * mm, (88 + 2 * bleed) * mm))
    for word in words:
        canvas.setFillColorRGB(1, 1, 0) if rgb else canvas.setFillColorCMYK(0, 0, 1, 0)
        canvas.rect(0, 0, 100 * mm, 100 * mm, 0, 1)
        canvas.setFillColorCMYK(0, 0, 0, 1)
        canvas.rect((bleed + 10) * mm, (bleed + 68) * mm, 10 * mm, 10 * mm, 0, 1)
        canvas.drawString(20 * mm, 30 * mm, word)
        canvas.showPage()
    canvas.save()
    writer = PdfWriter(clone_from=buffer)
    for page in writer.pages if bleed and trim_box else ():
        page.trimbox = RectangleObject(
            [side * mm for side in (bleed, bleed, 63 + bleed, 88 + bleed)]
        )
    writer.write(result := io.BytesIO())
    return result.getvalue()


def build(project, art, *flags):
    return project.run("build", art, "--out", "out", *flags)


def card(index, side="fronts"):
    entry = manifest()["pieces"][index]
    return Paper(
        Path(f"out/{side}.pdf"),
        dpi=100,
        origin=(entry if side == "fronts" else entry["back"])["box"][:2],
    )


def test_a_folder_is_a_deck_in_natural_order_with_counts_and_backs_by_name(project):
    for name, color in {"card10": RED, "card2 x3": GREEN, "card10 back": BLUE, "back": RED}.items():
        project.write(f"art/{name}.png", picture(color))
    assert build(project, "art", "--color", "rgb").status == 0
    assert [entry["card"] for entry in manifest()["pieces"]] == ["card2"] * 3 + ["card10"]
    assert [card(i, side).at(30, 40) for i in (0, 3) for side in ("fronts", "backs")] == [
        GREEN,
        RED,
        RED,
        BLUE,
    ]


def test_a_back_with_no_front_is_an_error(project):
    project.write("art/ant.png", picture(RED))
    project.write("art/aunt back.png", picture(BLUE))
    outcome = build(project, "art")
    assert outcome.status == 2 and "no front" in outcome.err


def test_a_border_is_never_cropped_to_serve_as_bleed(project):
    project.write("art/a.png", picture(GREEN, border=BLUE))
    outcome = build(project, "art", "--color", "rgb")
    assert "mirrored" in outcome.err
    assert [card(0).at(x, 40) for x in (-1.2, 0.6, 1.5, 2.6)] == [BLUE, BLUE, BLUE, GREEN]


def test_arts_own_bleed_lies_outside_the_cut(project):
    art = picture(GREEN, bleed=3)
    project.write(
        "art/a.png", art.resize((art.width * 2, art.height * 2), Image.Resampling.NEAREST)
    )
    refusal = build(project, "art")
    assert refusal.status == 1 and "3 mm of bleed" in refusal.err
    assert build(project, "art", "--art-bleed", "3", "--color", "rgb").err == ""
    assert [card(0).at(x, 40) for x in (-2.5, -0.5, 0.5)] == [YELLOW, YELLOW, GREEN]


def test_art_of_the_wrong_proportions_is_reported_not_stretched(project):
    project.write("art/a.png", Image.new("RGB", (500, 500)))
    outcome = build(project, "art")
    assert outcome.status == 1 and "proportions" in outcome.err and not Path("out").exists()


@pytest.mark.parametrize(
    ("name", "keys", "flags"),
    [
        ("cards.pdf", {}, []),
        ("cards.ai", {"bleed": 3}, []),
        ("cards.pdf", {"bleed": 4, "trim_box": False}, ["--art-bleed", "4"]),
    ],
)
def test_a_pdfs_pages_stay_vector_in_their_place_and_reach_the_bleed(project, name, keys, flags):
    project.write(name, drawn(["Ant", "Bee", "Rear"], **keys))
    outcome = build(project, name, "--backs", "last", *flags)
    assert outcome.status == 0 and "RGB" not in outcome.err
    assert not PdfReader("out/fronts.pdf").pages[0].images
    assert all(word in page_texts(Path("out/fronts.pdf"))[0] for word in ("Ant", "Bee"))
    assert "Rear" in page_texts(Path("out/backs.pdf"))[0]
    assert manifest()["pieces"][0]["box"][2:] == [63, 88]
    sheet = card(0)
    assert [max(sheet.at(x, x)) < 80 for x in (9.5, 10.5, 19.5, 20.5)] == [False, True, True, False]
    assert all(
        sheet.at(*spot)[2] < 60 < sheet.at(*spot)[0]
        for spot in ((-2.5, 40), (65.5, 40), (30, -2.5), (-2.5, -2.5))
    )


def test_pdf_art_that_holds_rgb_is_converted(project):
    project.write("cards.pdf", drawn(["Ant"], rgb=True))
    assert "rgb-art" not in build(project, "cards.pdf").err
    red, green, blue = card(0).at(1, 40)
    assert min(red, green) > 220 and 0 < blue < 60


def test_a_damaged_pdf_is_a_message(project):
    project.write("cards.pdf", drawn(["Ant"])[:300])
    outcome = build(project, "cards.pdf")
    assert outcome.status != 0 and "cannot be read as a PDF" in outcome.err


def test_a_game_may_hold_a_deck_of_art(project):
    project.write("painted/a.png", picture(GREEN, bleed=3))
    project.write("rear.png", picture(BLUE, bleed=3))
    project.game(
        {"decks": {"painted": {"cards": {"art": "painted/", "bleed": "3mm", "back": "rear.png"}}}}
    )
    assert build(project, ".", "--color", "rgb").status == 0
    assert (card(0).at(1, 40), card(0, "backs").at(1, 40)) == (GREEN, BLUE)


def test_an_empty_card_to_draw_on_comes_back_as_finished_art(project):
    assert (
        project.run("blank", "--size", "poker", "--bleed", "0.125in", "--out", "blank").status == 0
    )
    assert Image.open("blank/blank-card.png").size == (825, 1125)
    guides = Paper(Path("blank/blank-card.pdf"), origin=(3.175, 3.175))
    assert [guides.area(x - 0.2, 30, 0.4, 8).min() < 190 for x in (-1.5, 0, 1.5, 3, 10)] == [
        False,
        True,
        False,
        True,
        False,
    ]
    assert ["fronts" in page for page in page_texts(Path("blank/blank-sheet.pdf"))] == [True, False]
    sheet, marks = (
        Paper(Path("blank", name), dpi=40) for name in ("blank-sheet.pdf", "blank-sheet-marks.pdf")
    )
    assert marks.extent() == sheet.extent()
    assert [
        (paper.pixels[..., 0] - paper.pixels[..., 1]).max() > 10 for paper in (sheet, marks)
    ] == [True, False]
    assert build(project, "blank/blank-card.pdf").status == 0
    assert manifest()["pieces"][0]["box"][2:] == [63.5, 88.9]


def stamped(colors):
    """Each page draws a form of its own, from one list of all.

    The first is called /P, like a parent or a letter.
    """
    writer, forms = PdfWriter(), DictionaryObject()
    for name, color in zip(("/P", "/Q"), colors, strict=True):
        form, content = DecodedStreamObject(), DecodedStreamObject()
        form.set_data(f"{color} k 0 0 200 300 re f".encode())
        form.update(
            {
                NameObject("/Subtype"): NameObject("/Form"),
                NameObject("/Resources"): DictionaryObject(),
            }
        )
        form[NameObject("/BBox")] = RectangleObject([0, 0, 200, 300])
        forms[NameObject(name)] = writer._add_object(form)
        content.set_data(f"{name} Do".encode())
        page = writer.add_blank_page(63 * mm, 88 * mm)
        page[NameObject("/Contents")] = writer._add_object(content)
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): forms})
        page.trimbox, page.bleedbox = (
            page.mediabox,
            RectangleObject([-9, -9, 63 * mm + 9, 88 * mm + 9]),
        )
    writer.write(result := io.BytesIO())
    return result.getvalue()


def test_a_page_keeps_all_that_it_uses_and_its_look_is_its_own(project):
    build(project, project.write("art.pdf", stamped(["0 0 0 1", "0 0 1 0"])))
    sheet = Paper(Path("out/fronts.pdf"), dpi=50, origin=manifest()["pieces"][0]["box"][:2])
    assert max(sheet.at(30, 40)) < 60
    assert (
        max(sheet.at(-2, 40)) < 60
    )  # a bleed box outside the page holds nothing, so bleed is made
    build(project, project.write("art.pdf", stamped(["0 0 0 1", "0 1 0 0"])), "--since", "out")
    assert [piece["card"] for piece in manifest()["discard"]] == ["art 2"]
