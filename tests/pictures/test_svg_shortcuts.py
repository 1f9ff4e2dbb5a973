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
from printpnp.pictures.svg.idle_clips import drop_idle_clips
from printpnp.pictures.svg.picture import read_svg
from tests.layout.pieces import svg

MIDDLE = Box(0, 3, 10, 4)  # of a drawing that is 10 units a side
FRAME = '<clipPath id="c"><rect width="10" height="10" {}/></clipPath>'
CLIPPED = '<g clip-path="url(#c)" {}><rect x="-9" width="28" height="10" fill="red"/></g>'
BLENDED = '<rect width="9" height="9" fill="teal" style="mix-blend-mode:difference"/>'
BLENDS_INSIDE = f'<g clip-path="url(#c)"><circle r="6" fill="red"/>{BLENDED}</g>'
SHIFTED = '<filter id="s"><feOffset dx="3"/></filter><g filter="url(#s)">{}</g>'
SHADOW = '<filter id="f" x="-1" y="-1" width="3" height="3">{}</filter>'
SHADED = '<rect x="1" y="6" width="8" height="4" fill="blue" filter="url(#f)" {}/>'
BLUR = '<feGaussianBlur stdDeviation=".4"/>'

# Each with whether its clip can go.
CLIPS = {
    "frame": (FRAME.format("") + CLIPPED.format(""), True),
    "round corners that are cropped": (FRAME.format('rx="2"') + CLIPPED.format(""), True),
    "round corners that show": (FRAME.format('rx="5"') + CLIPPED.format(""), False),
    "moved clip": (FRAME.format('x="1"') + CLIPPED.format(""), False),
    "clip elsewhere": (FRAME.format('x="20"') + CLIPPED.format(""), False),
    "shrunk group": (FRAME.format("") + CLIPPED.format('transform="scale(.9)"'), False),
    "blend inside": (FRAME.format("") + BLENDS_INSIDE, True),
    "blend on a shape": (FRAME.format("") + '<circle r="12" fill="gold"/>' + BLENDS_INSIDE, False),
    "filter outside": (FRAME.format("") + SHIFTED.format(CLIPPED.format("")), False),
    "used elsewhere": (
        FRAME.format("") + "<defs>" + CLIPPED.format('id="g"') + '</defs><use href="#g" x="3"/>',
        False,
    ),
}  # fmt: skip
# Each with whether its region is cut down.
FILTERS = {
    "blur": (SHADOW.format(BLUR) + SHADED.format(""), True),
    "shadow": (SHADOW.format('<feOffset dy="-2"/>' + BLUR) + SHADED.format(""), True),
    "moved": (SHADOW.format(BLUR) + SHADED.format('transform="translate(2 -3)"'), True),
    "filter outside": (SHADOW.format(BLUR) + SHIFTED.format(SHADED.format("")), False),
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


@pytest.mark.parametrize("name", CLIPS)
def test_a_clip_is_dropped_only_if_it_changes_nothing(project, name):
    body, is_idle = CLIPS[name]
    picture = read_svg(project.write("a.svg", svg(body)), Files())
    assert_drawn_as_written(picture, svg(body))

    document = copy_of(picture)
    drop_idle_clips(document, MIDDLE)
    assert any("clip-path" in element.attrib for element in document.root.iter()) != is_idle


@pytest.mark.parametrize("name", FILTERS)
def test_a_filter_is_cut_down_to_what_can_reach_the_rendered_part(project, name):
    body, is_cut = FILTERS[name]
    picture = read_svg(project.write("a.svg", svg(body)), Files())
    assert_drawn_as_written(picture, svg(body))

    document = copy_of(picture)
    trim_filters(document, picture.box, MIDDLE)
    assert any(element.get("filter") == "url(#f)" for element in document.root.iter()) != is_cut
