"""The form of an SVG that stays vector."""

from __future__ import annotations

from printpnp.graphics.color import Color
from printpnp.graphics.display_list import FINE_LINE, Picture
from printpnp.pdf.kept_forms import kept_form
from printpnp.pdf.seams import NO_GREYS, Greys, is_icon
from printpnp.pdf.shared_objects import Form, SharedObjects
from printpnp.pictures.svg.picture import Svg


def svg_form(
    shared: SharedObjects, svg: Svg, tint: Color | None, scale: float, joined: Greys
) -> Form:
    """An SVG's form, which a PDF stores once for each way of inking it.

    `scale` is how large one of its units prints. The `joined` greys match those around it.
    """
    fine = is_icon(Picture(svg, svg.box, svg.box, tint), max(svg.width, svg.height) * scale)
    fine = fine and svg.is_vector  # a stand-in takes the inks that its pixels would
    joined = joined if fine else NO_GREYS
    grey_lines = () if fine else svg.grey_lines  # whose inks go by their printed widths
    if svg.is_vector and not grey_lines:
        scale = max(scale, 1.0)  # one form serves at all smaller sizes

    def write(target: SharedObjects) -> Form:
        from printpnp.pdf.svg_painter import SvgPainter

        painter = SvgPainter(target, scale or 1.0, 0.0, fine, joined)
        return target.form(painter.paint_svg(svg, tint), svg.box)

    thin_lines = sum(width * scale <= FINE_LINE for width in grey_lines)
    size = thin_lines if svg.is_vector else scale  # a stand-in's thinnest lines go by its size
    key = f"{svg.fingerprint} {size} {sorted(joined)}", tint, fine
    if key not in shared.art_forms:
        shared.art_forms[key] = kept_form(shared, (key, scale), write)
    return shared.art_forms[key]
