"""What is inside PDF art: its faults, its layers and its locks."""

import random
import shutil
import subprocess

import pytest
from PIL import Image

import printpnp
from tests.pictures.written_pdfs import HELVETICA, form, locked, pdf, picture, stream
from tests.support import page_texts

ALL = "0 0 180 252 re f"
SHOW = "180 0 0 252 0 0 cm /X Do"
X = "/XObject<</X 5 0 R>>"
NOISE = Image.frombytes("RGB", (50, 70), random.Random(1).randbytes(50 * 70 * 3))
FADE = Image.linear_gradient("L").resize((50, 70))
FUTURA = HELVETICA.replace("Helvetica", "Futura")
WORDS = "BT/F 12 Tf 50 100 Td(Moth)Tj ET"
TRIM = "/TrimBox[20 20 160 232]"
BURN = "/ExtGState<</G<</BM/ColorBurn>>>>"


def spot(name):
    tint = "<</FunctionType 2/Domain[0 1]/N 1/C0[0 0 0 0]/C1[0 1 0 0]>>"
    return f"/ColorSpace<</C[/Separation/{name}/DeviceCMYK{tint}]>>"


def found(project, art, **options):
    project.write("art.pdf", art)
    findings = printpnp.check("art.pdf", **options)
    return [each for each in findings if each.code != "made-bleed"]


FAULTS = {
    "coarse": (pdf(SHOW, X, picture(NOISE)), "warning low-resolution", "20 DPI"),
    "coarse in a form": (
        pdf(
            "/X Do",
            X,
            form("90 0 0 126 0 0 cm /Y Do", "/Resources<</XObject<</Y 6 0 R>>>>"),
            picture(NOISE),
        ),
        "warning low-resolution",
        "40 DPI",
    ),
    "font": (pdf(WORDS, FUTURA), "warning font-not-embedded", "Futura"),
    "standard font": (pdf(WORDS, HELVETICA), "note font-not-embedded", "Helvetica"),
    "ink": (pdf(f"1 1 1 1 k {ALL}"), "warning ink-limit", "400 %"),
    "a press's black": (pdf(f".75 .68 .67 .9 k {ALL}"), "note ink-limit", "300 %"),
    "ink in a picture": (
        pdf(SHOW, X, picture(Image.new("CMYK", (4, 4), (230,) * 4), "/ColorSpace/DeviceCMYK")),
        "warning ink-limit",
        "a picture with 361 %",
    ),
    "ink in a gradient": (
        pdf(
            "/S sh",
            "/Shading<</S<</ShadingType 2/ColorSpace/DeviceCMYK/Coords[0 0 180 0]"
            "/Function<</FunctionType 2/Domain[0 1]/N 1/C0[0 0 0 0]/C1[1 1 1 .5]>>>>>>",
        ),
        "warning ink-limit",
        "a gradient with 350 %",
    ),
    "spot": (pdf(f"/C cs {ALL}", spot("Leaf#20Gold")), "note spot-color", "Leaf Gold"),
    "die": (pdf("/C CS 9 9 99 99 re S", spot("Thru-cut")), "warning die-line", "Thru-cut"),
    "blend": (pdf(f"/G gs 1 0 0 rg {ALL}", BURN), "warning rgb-art", "ColorBurn"),
    "program": (
        pdf(
            "/S sh",
            "/Shading<</S<</ShadingType 2/ColorSpace/DeviceRGB/Coords[0 0 9 0]/Function 5 0 R>>>>",
            stream("/FunctionType 4/Domain[0 1]/Range[0 1 0 1 0 1]", "{dup dup}"),
        ),
        "warning rgb-art",
        "a gradient",
    ),
}


@pytest.mark.parametrize("kind", FAULTS)
def test_a_fault_inside_is_named(project, kind):
    art, expected, words = FAULTS[kind]
    [finding] = found(project, art)
    assert f"{finding.severity} {finding.code}" == expected
    assert words in finding.message


SOUND = {
    "a soft picture": pdf(SHOW, X, picture(FADE, "/ColorSpace/DeviceGray")),
    "a sharp picture": pdf("12 0 0 16 50 50 cm /X Do", X, picture(NOISE)),
    "marks in the slug": pdf("1 1 1 1 K 0 20 m 8 20 l S", page=TRIM),
    "what a clip hides": pdf("0 0 9 9 re W n 1 1 1 1 k 50 50 9 9 re f"),
    "unseen text": pdf(f"3 Tr {WORDS}", FUTURA),
    "an unused spot colour": pdf(f"/C cs 0 g {ALL}", spot("CutContour")),
    "a blend mode in inks": pdf(f"/G gs 1 0 0 0 k {ALL}", BURN),
    "a blending space": pdf(
        "/X Do", X, form(f"1 0 0 0 k {ALL}", "/Group<</S/Transparency/CS/DeviceRGB>>")
    ),
}


@pytest.mark.parametrize("kind", SOUND)
def test_what_prints_well_is_not_remarked_on(project, kind):
    assert found(project, SOUND[kind], size="49.39x74.79mm" if "slug" in kind else None) == []


def test_resolution_is_judged_at_the_printed_size(project):
    findings = found(project, SOUND["a sharp picture"], size="127x177.8mm")
    assert ["150 DPI" in each.message for each in findings if each.severity == "warning"] == [True]


def test_rgb_sheets_have_no_fault_of_inks(project):
    assert found(project, FAULTS["blend"][0], color="rgb") == []


def test_a_note_stays_a_note_in_a_build(project):
    project.write("art.pdf", FAULTS["spot"][0])
    assert {each.severity for each in printpnp.build("art.pdf", "out").findings} == {"note"}


def printed(project, art):
    project.write("art.pdf", art)
    project.game({"decks": {"art": {"cards": {"art": "art.pdf"}}}})
    return project.face(faulty=True, dpi=72)


def layered(content, *objects, resources="", view="/OFF[5 0 R]", usage=""):
    return pdf(
        content,
        f"/Properties<</A 5 0 R/B 6 0 R/M 7 0 R>>{HELVETICA}{resources}",
        f"<</Type/OCG/Name(guides){usage}>>",
        "<</Type/OCG/Name(art)>>",
        *(objects or ["null"]),
        catalog=f"/OCProperties<</OCGs[5 0 R 6 0 R]/D<<{view}>>>>",
    )


BLUE_THEN_RED = f"/OC/B BDC 0 0 1 rg {ALL} EMC /OC/%s BDC 1 0 0 rg {ALL} {WORDS} EMC"
FORM = "/XObject<</X 7 0 R>>"
HIDING = {
    "off": layered(BLUE_THEN_RED % "A"),
    "off unless on": layered(BLUE_THEN_RED % "A", view="/BaseState/OFF/ON[6 0 R]"),
    "not printed": layered(
        BLUE_THEN_RED % "A", view="", usage="/Usage<</Print<</PrintState/OFF>>>>"
    ),
    "policy": layered(BLUE_THEN_RED % "M", "<</Type/OCMD/OCGs[5 0 R 6 0 R]/P/AllOn>>"),
    "formula": layered(BLUE_THEN_RED % "M", "<</Type/OCMD/VE[/And 6 0 R[/Not[/Not 5 0 R]]]>>"),
    "inside a form": layered("/X Do", form(BLUE_THEN_RED % "A"), resources=FORM),
    "a whole form": layered(
        f"0 0 1 rg {ALL} /X Do", form(f"1 0 0 rg {ALL}", "/OC 5 0 R"), resources=FORM
    ),
    "its colour lasts": layered(f"/OC/A BDC 0 0 1 rg /Span BMC {WORDS} EMC {WORDS} EMC {ALL}"),
}


@pytest.mark.parametrize("kind", HIDING)
def test_a_hidden_layer_is_left_out(project, kind):
    face = printed(project, HIDING[kind])
    assert (face.at(10, 10), face.text) == ((0, 0, 255), "")
    assert "hidden-layer" in {each.code for each in printpnp.check("game.yaml")}


def test_words_after_hidden_words_keep_their_place(project):
    text = "BT/F 20 Tf 20 100 Td %s(Moth)Tj %s( fly)Tj ET"
    whole = printed(project, layered(text % ("", ""))).extent()
    rest = printed(project, layered(text % ("/OC/A BDC", "EMC"))).extent()
    assert rest[0] > whole[0] + 15 and rest[2] == whole[2]


def test_a_turned_page_is_turned(project):
    face = printed(project, pdf("0 0 1 rg 0 0 30 30 re f", page="/Rotate 90"))
    assert face.image.width > face.image.height
    assert face.at(3, 3) == (0, 0, 255)


def with_aes(project, *restrictions):
    if not shutil.which("qpdf"):
        pytest.skip("qpdf is not installed")
    path = project.write("plain.pdf", pdf(WORDS, HELVETICA))
    command = ["qpdf", "--encrypt", "", "owner", "256", *restrictions, "--", path, "-"]
    return subprocess.run(command, capture_output=True, check=True).stdout


def test_a_lock_with_no_password_opens(project):
    for art in (locked(pdf(WORDS, HELVETICA)), with_aes(project, "--modify=none")):
        project.write("art.pdf", art)
        printpnp.build("art.pdf", "out")
        assert "Moth" in page_texts("out/fronts.pdf")[0]


def test_a_password_or_a_ban_on_printing_is_refused(project):
    plain = pdf(WORDS, HELVETICA)
    for art, words in [
        (locked(plain, "secret"), "needs a password"),
        (locked(plain, permissions_flag=0xFFFFF0C0), "locked against printing"),
        (with_aes(project, "--print=none"), "locked against printing"),
    ]:
        project.write("art.pdf", art)
        outcome = project.run("build", "art.pdf", "--out", "out")
        assert outcome.status != 0 and words in outcome.err
        assert not (project.folder / "out" / "fronts.pdf").exists()
