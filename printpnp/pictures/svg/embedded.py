"""The pictures inside an SVG.

The renderer opens no file and no address, and skips in silence what it cannot read.
"""

from __future__ import annotations

import base64
import io
import math
import warnings
from urllib.parse import unquote_to_bytes

from PIL import Image

from printpnp import limits
from printpnp.files.cache import remembered
from printpnp.findings import Problem
from printpnp.graphics.profiles import color_space
from printpnp.pictures.pixels import PixelBox
from printpnp.pictures.raster import Raster
from printpnp.pictures.raster_files import DAMAGED
from printpnp.pictures.raster_header import too_many_pixels

_RENDERED = ("JPEG", "PNG", "WEBP", "GIF")
_FEWEST_PIXELS = 256  # a side, so that rounding does not change a picture's proportions


def as_link(picture: Raster, share: float = 1.0) -> str:
    """The picture, upright and in sRGB, as a data: link. It has at least `share` of its size.

    Sizes go in steps, so that drawings which show it at about the same size share the work.
    """
    share = max(share, _FEWEST_PIXELS / min(picture.width, picture.height))
    step = min(1.0, 2 ** (math.ceil(4 * math.log2(share)) / 4))
    size = round(picture.width * step), round(picture.height * step)
    return remembered(
        ("linked picture", picture.fingerprint, size),
        lambda: data_link("png", as_png(picture, size)),
        weigh=len,
    )


def as_png(picture: Raster, size: tuple[int, int]) -> bytes:
    """The picture at a size, as a PNG that is not packed, since it is read again at once."""
    buffer = io.BytesIO()
    on_screen(picture, size, (0, 0, *size)).save(buffer, "PNG", compress_level=0)
    return buffer.getvalue()


def on_screen(picture: Raster, size: tuple[int, int], part: PixelBox) -> Image.Image:
    """`part` of the picture as it would be at `size`, upright and in sRGB."""
    colour, alpha, profile = picture.pixels(size, part)
    colour = color_space(cmyk=False).picture(colour, profile)
    if alpha:
        colour.putalpha(alpha)
    return colour


def contents(link: str) -> bytes:
    """The bytes in a data: link. A damaged one holds nothing."""
    head, _, body = link.partition(",")
    data = unquote_to_bytes(body)
    if not head.lower().endswith("base64"):
        return data
    try:
        return base64.b64decode(data + b"==")
    except ValueError:
        return b""


def checked(link: str, svg_name: str) -> str:
    """A data: link, labelled as what it really holds."""
    data = contents(link)
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=_RENDERED) as picture,
        ):
            if picture.width * picture.height > limits.PIXELS:
                raise Image.DecompressionBombError
            picture.draft(None, (1, 1))
            picture.load()
            kind = "jpeg" if picture.format == "MPO" else str(picture.format).lower()
            return data_link(kind, data)
    except Image.DecompressionBombError:
        raise too_many_pixels(f"a picture in {svg_name}") from None
    except DAMAGED:
        message = (
            f"{svg_name} holds a picture that is damaged, or is not a PNG, JPEG, WebP, GIF or SVG"
        )
        hint = "embed it as PNG, or paste a drawing in as shapes"
        raise Problem(message, hint, "bad-picture") from None


def data_link(kind: str, data: bytes) -> str:
    """A data: link to a picture of a kind such as `png`."""
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
