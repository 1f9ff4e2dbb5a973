"""What is spared the renderer changes nothing that it draws."""

import io
from copy import deepcopy

import numpy as np
import pytest
import resvg_py
from PIL import Image

from printpnp.files.finding import Files
from printpnp.geometry.units import Box
from printpnp.pictures.svg.document import SvgDocument
from printpnp.pictures.svg.filters import trim_filters
from printpnp.pictures.svg.frames import take_off_frames
from printpnp.pictures.svg.picture import read_svg
from tests.layout.pieces import svg

MIDDLE = Box(0, 3, 10, 4)  # of a drawing that is 10 units a side
FRAME = '<clipPath id="c"><rect width="10" height="10" {}/></clipPath>'
CLIPPED = '<g clip-path="url(#c)" {}><rect x="-9" width="28" height="10" fill="red"/></g>'
BLENDED = '<rect width="9" height="9" fill="teal" style="mix-blend-mode:difference"/>'
BLENDS_INSIDE = f'<g clip-path="url(#c)"><circle r="6" fill="red"/>{BLENDED}</g>'
GROUND = '<circle r="6" fill="gold"/>'
MASKED = (
    '<mask id="m" {}><circle cx="5" cy="5" r="4" fill="#fff" {}/></mask>'
    '<rect width="10" height="10" fill="red" mask="url(#m)"/>'
)
SHIFTED = '<filter id="s"><feOffset dx="3"/></filter><g filter="url(#s)">{}</g>'
SHADOW = '<filter id="f" x="-1" y="-1" width="3" height="3">{}</filter>'
SHADED = '<rect x="1" y="6" width="8" height="4" fill="blue" filter="url(#f)" {}/>'
MOVED_USE = '<defs><rect id="r" x="-5" width="9" height="3"/></defs><use href="#r" x="3" y="4" {}/>'
BLUR = '<feGaussianBlur stdDeviation=".4"/>'
WIDE_BLUR = f'<filter id="f" filterUnits="userSpaceOnUse">{BLUR}</filter>'

# Each with how many outlines are left to cut to, or None if the renderer keeps the clip or mask.
FRAMES = {
    "frame": (FRAME.format("") + CLIPPED.format(""), 0),
    "frame on a shape": (FRAME.format("") + GROUND + CLIPPED.format(""), 0),
    "round corners that are cropped": (FRAME.format('rx="2"') + CLIPPED.format(""), 0),
    "round corners that show": (FRAME.format('rx="5"') + CLIPPED.format(""), 1),
    "round corners on a shape": (FRAME.format('rx="5"') + GROUND + CLIPPED.format(""), None),
    "round corners under a shape": (FRAME.format('rx="5"') + CLIPPED.format("") + GROUND, None),
    "moved clip": (FRAME.format('x="1"') + CLIPPED.format(""), 1),
    "clip elsewhere": (FRAME.format('x="20"') + CLIPPED.format(""), 1),
    "shrunk group": (FRAME.format("") + CLIPPED.format('transform="scale(.9)" opacity=".5"'), 1),
    "blend inside": (FRAME.format("") + BLENDS_INSIDE, 0),
    "blend on a shape": (FRAME.format("") + GROUND + BLENDS_INSIDE, None),
    "filter outside": (FRAME.format("") + SHIFTED.format(CLIPPED.format("")), None),
    "used elsewhere": (
        FRAME.format("") + "<defs>" + CLIPPED.format('id="g"') + '</defs><use href="#g" x="3"/>',
        None,
    ),
    "moved use": (FRAME.format("") + MOVED_USE.format('clip-path="url(#c)"'), None),
    "mask": (MASKED.format('maskUnits="userSpaceOnUse"', ""), 1),
    "mask with a narrow region": (MASKED.format('maskUnits="userSpaceOnUse" x="4"', ""), 2),
    "mask in shares": (MASKED.format('x=".5"', ""), None),
    "faint mask": (MASKED.format('maskUnits="userSpaceOnUse"', 'opacity=".5"'), None),
}  # fmt: skip
# Each with whether its region is cut down.
FILTERS = {
    "blur": (SHADOW.format(BLUR) + SHADED.format(""), True),
    "shadow": (SHADOW.format('<feOffset dy="-2"/>' + BLUR) + SHADED.format(""), True),
    "moved": (SHADOW.format(BLUR) + SHADED.format('transform="translate(2 -3)"'), True),
    "filter outside": (SHADOW.format(BLUR) + SHIFTED.format(SHADED.format("")), False),
    "moved use": (WIDE_BLUR + MOVED_USE.format('filter="url(#f)"'), False),
    "part of the region": (SHADOW.format('<feFlood width="50%"/>') + SHADED.format(""), False),
}


def copy_of(picture):
    document = picture.drawing().document
    return SvgDocument(deepcopy(document.root), document.view)


def on_white(picture):
    return np.asarray(Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture), int)


def assert_drawn_as_written(picture, source):
    whole = Image.open(io.BytesIO(resvg_py.svg_to_bytes(source, width=100, skip_system_fonts=True)))
    middle, alpha, _ = picture.pixels((100, 100), (0, 30, 100, 70))
    middle.putalpha(alpha or 255)
    expected = on_white(whole.crop((0, 30, 100, 70)))
    assert np.abs(on_white(middle) - expected).mean() < 0.2


@pytest.mark.parametrize("name", FRAMES)
def test_a_frame_is_taken_off_only_if_that_changes_nothing(project, name):
    body, cuts = FRAMES[name]
    picture = read_svg(project.write("a.svg", svg(body)), Files())
    assert_drawn_as_written(picture, svg(body))

    document = copy_of(picture)
    assert len(take_off_frames(document, MIDDLE)) == (cuts or 0)
    is_kept = any({"clip-path", "mask"} & set(element.attrib) for element in document.root.iter())
    assert is_kept == (cuts is None)


def test_a_narrow_strip_of_layers_side_by_side_is_drawn(project):
    body = '<g opacity=".5"><rect width="10" height="10"/><circle r="1"/></g>' * 2
    picture = read_svg(project.write("a.svg", svg(body)), Files())
    for strip in [(0, 985, 1000, 990), (985, 0, 990, 1000), (985, 985, 990, 990)]:
        alpha = picture.pixels((1000, 1000), strip).alpha
        assert alpha.getextrema() == pytest.approx((191, 191), abs=2)


@pytest.mark.parametrize("name", FILTERS)
def test_a_filter_is_cut_down_to_what_can_reach_the_rendered_part(project, name):
    body, is_cut = FILTERS[name]
    picture = read_svg(project.write("a.svg", svg(body)), Files())
    assert_drawn_as_written(picture, svg(body))

    document = copy_of(picture)
    trim_filters(document, picture.box, MIDDLE)
    assert any(element.get("filter") == "url(#f)" for element in document.root.iter()) != is_cut


def test_a_wide_blur_stays_in_its_place_in_a_small_part(project):
    region = 'filterUnits="userSpaceOnUse" x="-14" y="-14" width="38" height="38"'
    body = f'<filter id="f" {region}><feGaussianBlur stdDeviation="2"/></filter>'
    body += '<rect x="2" y="2" width="5" height="5" fill="blue" filter="url(#f)"/>'
    picture = read_svg(project.write("a.svg", svg(body)), Files())
    part = 60, 60, 75, 75
    whole = np.asarray(picture.pixels((100, 100), (0, 0, 100, 100)).alpha.crop(part), int)
    assert np.abs(np.asarray(picture.pixels((100, 100), part).alpha) - whole).max() < 12
