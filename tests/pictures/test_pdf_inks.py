"""RGB in PDF art becomes the profile's inks, as Ghostscript separates the result."""

import io
import struct
import zlib

import pytest
from PIL import Image, ImageCms

from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Picture
from printpnp.graphics.profiles import color_space
from printpnp.pdf.document import Page, pdf_bytes
from printpnp.pictures.pdf.art import read_pages
from printpnp.pictures.pdf.operations import operations
from tests.exports.readers import inks
from tests.pictures.written_pdfs import HELVETICA, form, pdf, picture, stream
from tests.support import Paper, page_texts

pytestmark = pytest.mark.slow

ORANGE = (204, 102, 51)
RGB = ".8 .4 .2"
ALL = "0 0 180 252 re f"
SHOW = "180 0 0 252 0 0 cm /X Do"
X = "/XObject<</X 5 0 R>>"
FLAT = Image.new("RGB", (4, 4), ORANGE)
SRGB = stream("/N 3", ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
RAMP = "<</FunctionType 2/Domain[0 1]/N 1/C0[1 .8 0]/C1[.6 0 .4]>>"  # orange in the middle
AXIAL = "<</ShadingType 2/ColorSpace/DeviceRGB/Coords[0 0 180 0]/Function %s>>"
MESH = (
    "/ColorSpace/DeviceRGB/BitsPerCoordinate 8/BitsPerComponent 8/Decode[0 400 0 600 0 1 0 1 0 1]"
)
CORNERS = [(0, 0), (255, 0), (0, 255), (255, 255)]
PATCH = [0, 0, 0, 85, 0, 170, 0, 255, 85, 255, 170, 255, 255, 255, 255, 170, 255, 85, 255, 0]


def saved(image, kind):
    image.save(buffer := io.BytesIO(), kind, quality=98)
    return buffer.getvalue()


def shading(dictionary):
    return pdf("/S sh", "/Shading<</S 5 0 R>>", dictionary)


def converted(project, art, cmyk=True):
    [page] = read_pages(project.write("art.pdf", art))
    whole = Picture(page, page.box, page.box, None, (False,) * 4)
    data = pdf_bytes([Page((page.width, page.height), [whole])], color_space(cmyk=cmyk))
    return project.write("out.pdf", data)


def inks_at(path, *points):
    pixels = inks(path, 0, 72)
    return [[round(2.55 * ink) for ink in pixels[251 - y, x]] for x, y in points]


def wanted(rgb, fine=False):
    color = Color(tuple(level / 255 for level in rgb))
    return pytest.approx([255 * ink for ink in color_space().inks(color, fine)], abs=4)


ORANGES = {
    "fill": pdf(f"{RGB} rg {ALL}"),
    "stroke": pdf(f"{RGB} RG 40 w 90 0 m 90 252 l S"),
    "named space": pdf(f"/DeviceRGB cs {RGB} sc {ALL}"),
    "profile": pdf(f"/C cs {RGB} scn {ALL}", "/ColorSpace<</C[/ICCBased 5 0 R]>>", SRGB),
    "palette": pdf(f"/C cs 1 sc {ALL}", "/ColorSpace<</C[/Indexed/DeviceRGB 1<000000cc6633>]>>"),
    "after a string": pdf(f"BT/F 9 Tf(a (1 0 0 rg) \\) b)Tj ET {RGB} rg {ALL}", HELVETICA),
    "form": pdf("/X Do", X, form(f"{RGB} rg {ALL}", "/Resources<<>>")),
    "form in its page's space": pdf("/DeviceRGB cs /X Do", X, form(f"{RGB} sc {ALL}")),
    "group": pdf(
        "/X Do", X, form(f"{RGB} rg {ALL}", "/Group<</S/Transparency/CS/DeviceRGB/I true>>")
    ),
    "gradient": shading(AXIAL % RAMP),
    "gradient as a pattern": pdf(
        f"/Pattern cs /P scn {ALL}", f"/Pattern<</P<</PatternType 2/Shading{AXIAL % RAMP}>>>>"
    ),
    "stitched gradient": shading(
        AXIAL % f"<</FunctionType 3/Domain[0 1]/Bounds[.25 .75]/Encode[0 1 1 0 0 1]"
        f"/Functions[{RAMP}{RAMP}{RAMP}]>>"
    ),
    "sampled gradient": pdf(
        "/S sh",
        f"/Shading<</S{AXIAL % '5 0 R'}>>",
        stream(
            "/FunctionType 0/Domain[0 1]/Range[0 1 0 1 0 1]/Size[2]/BitsPerSample 8",
            bytes([255, 204, 0, 153, 0, 102]),
        ),
    ),
    "triangles": shading(
        stream(
            f"/ShadingType 4/BitsPerFlag 8{MESH}",
            b"".join(bytes([0, *corner, *ORANGE]) for corner in CORNERS[:3]),
        )
    ),
    "lattice": shading(
        stream(
            f"/ShadingType 5/VerticesPerRow 2{MESH}",
            b"".join(bytes([*corner, *ORANGE]) for corner in CORNERS),
        )
    ),
    "patch": shading(
        stream(
            f"/ShadingType 6/BitsPerFlag 8{MESH}", bytes([0, *PATCH, 170, 0, 85, 0, *ORANGE * 4])
        )
    ),
    **{
        name: pdf(
            f"{paint} {ALL}",
            "/Pattern<</P 5 0 R>>/ColorSpace<</C[/Pattern/DeviceRGB]>>",
            stream(
                f"/PatternType 1/PaintType {kind}/TilingType 1/BBox[0 0 50 50]/XStep 50/YStep 50"
                "/Resources<<>>",
                tile,
            ),
        )
        for name, kind, paint, tile in [
            ("tiles", 1, "/Pattern cs /P scn", f"{RGB} rg {ALL}"),
            ("plain tiles", 2, f"/C cs {RGB} /P scn", ALL),
        ]
    },
    "drawn glyph": pdf(
        "BT/F 200 Tf(a)Tj ET",
        "/Font<</F<</Type/Font/Subtype/Type3/FontBBox[0 0 1 1]/FontMatrix[1 0 0 1 0 0]/Widths[1]"
        "/FirstChar 97/LastChar 97/Encoding<</Differences[97/a]>>/CharProcs<</a 5 0 R>>>>>>",
        stream("", f"1 0 d0 {RGB} rg 0 0 1 1 re f"),
    ),
    "picture": pdf(SHOW, X, picture(FLAT)),
    "inverted picture": pdf(
        SHOW,
        X,
        picture(FLAT.point(lambda level: 255 - level), "/ColorSpace/DeviceRGB/Decode[1 0 1 0 1 0]"),
    ),
    "deep picture": pdf(
        SHOW,
        X,
        picture(FLAT, "/ColorSpace/DeviceRGB", struct.pack(">3H", 52428, 26214, 13107) * 16, 16),
    ),
    "filtered rows": pdf(
        SHOW,
        X,
        picture(
            FLAT,
            "/ColorSpace/DeviceRGB/Filter/FlateDecode"
            "/DecodeParms<</Predictor 15/Colors 3/Columns 4>>",
            zlib.compress(bytes([1, *ORANGE, *[0] * 9]) * 4),
        ),
    ),
    "jpeg": pdf(
        SHOW, X, picture(FLAT, "/ColorSpace/DeviceRGB/Filter/DCTDecode", saved(FLAT, "JPEG"))
    ),
    "jpeg 2000": pdf(SHOW, X, picture(FLAT, "/Filter/JPXDecode", saved(FLAT, "JPEG2000"))),
    "picture with a palette": pdf(
        SHOW,
        X,
        picture(Image.new("L", (4, 4), 1), "/ColorSpace[/Indexed/DeviceRGB 1<000000cc6633>]"),
    ),
    "inline picture": pdf("180 0 0 252 0 0 cm BI/W 1/H 1/BPC 8/CS/RGB/F/AHx ID cc6633> EI"),
    "inline palette": pdf(
        "180 0 0 252 0 0 cm BI/W 1/H 1/BPC 8/CS[/I/RGB 0<cc6633>]/F/AHx ID 00> EI"
    ),
}


@pytest.mark.parametrize("kind", ORANGES)
def test_each_way_to_paint_gets_the_profiles_inks(project, kind):
    assert inks_at(converted(project, ORANGES[kind]), (90, 120)) == [wanted(ORANGE)]


def test_black_text_and_thin_lines_take_black_alone_and_a_panel_all_four(project):
    content = (
        "0 0 0 rg 0 0 0 RG BT/F 150 Tf 0 130 Td(I)Tj ET q 100 0 60 60 re f Q 100 100 15 15 re f "
        "100 150 60 60 re f 1 w 10.5 0 m 10.5 60 l S 20 w 50 0 m 50 60 l S"
    )
    result = converted(project, pdf(content, HELVETICA))
    letter, outlined, line = inks_at(result, (20, 180), (107, 107), (10, 30))
    assert letter == outlined == line == [0, 0, 0, 255]
    assert inks_at(result, (130, 30), (130, 180), (50, 30)) == [wanted((0, 0, 0))] * 3
    assert page_texts(result) == ["I"]
    assert b"/Image" not in result.read_bytes()


def test_inks_and_greys_beside_rgb_stay_as_they_are(project):
    art = pdf(f"{RGB} rg {ALL} 1 0 .2 0 k 0 0 50 50 re f .6 g 60 0 50 50 re f")
    assert inks_at(converted(project, art), (20, 20), (80, 20)) == [[255, 0, 51, 0], [0, 0, 0, 102]]


HALF = picture(Image.new("L", (4, 4), 128), "/ColorSpace/DeviceGray")
HALF_CLEAR = {
    "mask": pdf(SHOW, X, picture(FLAT, "/ColorSpace/DeviceRGB/SMask 6 0 R"), HALF),
    "matte": pdf(
        SHOW,
        X,
        picture(FLAT.point(lambda level: round(level / 2)), "/ColorSpace/DeviceRGB/SMask 6 0 R"),
        picture(Image.new("L", (4, 4), 128), "/ColorSpace/DeviceGray/Matte[0 0 0]"),
    ),
    "luminosity": pdf(
        f"/G gs {RGB} rg {ALL}",
        "/ExtGState<</G<</SMask<</S/Luminosity/G 5 0 R>>>>>>",
        form(f".5 .5 .5 rg {ALL}", "/Group<</S/Transparency/CS/DeviceRGB>>"),
    ),
}


@pytest.mark.parametrize("kind", HALF_CLEAR)
def test_masks_are_kept(project, kind):
    [half] = inks_at(converted(project, HALF_CLEAR[kind]), (90, 120))
    assert half == pytest.approx([ink / 2 for ink in wanted(ORANGE).expected], abs=5)


def test_a_clear_colour_stays_clear(project):
    image = FLAT.copy()
    image.paste((0, 255, 0), (0, 0, 2, 4))
    art = pdf(SHOW, X, picture(image, "/ColorSpace/DeviceRGB/Mask[0 0 255 255 0 0]"))
    assert inks_at(converted(project, art), (20, 120), (160, 120)) == [[0] * 4, wanted(ORANGE)]


def test_rgb_sheets_leave_it_alone(project):
    assert Paper(converted(project, ORANGES["gradient"], cmyk=False)).at(
        31.75, 40
    ) == pytest.approx(ORANGE, abs=1)


def test_forms_may_share_their_pages_resources(project):
    shared = form(f"{RGB} rg {ALL}", "/Resources 6 0 R")
    art = pdf("/X Do", X, shared, f"<<{X}>>")
    assert inks_at(converted(project, art), (90, 120)) == [wanted(ORANGE)]


def test_operators_are_not_looked_for_in_strings_comments_or_pictures():
    content = b"(a (b) rg) Tj % k\n[<0f>-2]TJ /P<</A true>>BDC BI/W 1 ID \xffEI \x80 EI Q"
    found = [each.operator for each in operations(content)]
    assert found == [b"Tj", b"TJ", b"BDC", b"BI", b"Q"]
