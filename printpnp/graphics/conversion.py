"""Converting pixels between ICC profiles. It loads Pillow, which a warm run can do without."""

from __future__ import annotations

import io
import threading
from typing import Any, cast

from PIL import Image, ImageCms

from printpnp.files.cache import memoized

_building = threading.Lock()


class _Profile(ImageCms.ImageCmsProfile):
    """A profile that is not attached to what it converts. That would be most of a colour's cost."""

    def tobytes(self) -> bytes:
        return b""


def _profile(source: bytes | str) -> ImageCms.ImageCmsProfile:
    """The profile in some bytes, or the one called "sRGB" or "LAB"."""
    if isinstance(source, bytes):
        return _Profile(io.BytesIO(source))
    return _Profile(ImageCms.createProfile("LAB" if source == "LAB" else "sRGB"))


@memoized(32)
def _transform(
    source: bytes | str, source_mode: str, target: bytes | str, target_mode: str, few_pixels: bool
) -> ImageCms.ImageCmsTransform:
    # A transform can serve several threads, as each call has its own copy of the one-pixel cache.
    flags = ImageCms.Flags.BLACKPOINTCOMPENSATION
    if few_pixels:  # its look-up table pays only on pictures
        flags |= ImageCms.Flags.NOOPTIMIZE
    intent = ImageCms.Intent.RELATIVE_COLORIMETRIC
    return ImageCms.buildTransform(
        _profile(source), _profile(target), source_mode, target_mode, intent, flags
    )


def convert(
    picture: Image.Image, source: bytes | str, target: bytes | str, mode: str
) -> Image.Image:
    """A picture in another profile's colours. A profile is its bytes, or "sRGB" or "LAB"."""
    few_pixels = picture.height == 1
    with _building:
        transform = _transform(source, picture.mode, target, mode, few_pixels)
    converted = transform.apply(picture)
    converted.info.clear()
    return converted


def convert_row(
    levels: bytes, source_mode: str, source: bytes | str, target: bytes | str, mode: str
) -> bytes:
    """As `convert`, for the levels of some colours, one after another."""
    row = Image.frombytes(source_mode, (len(levels) // len(source_mode), 1), levels)
    pixels: Any = convert(row, source, target, mode).load()
    # `tobytes` would load the code that reads picture files, which many games never need.
    return bytes([level for x in range(row.width) for level in pixels[x, 0]])


def lab_of(levels: bytes) -> tuple[int, int, int]:
    """An sRGB colour's L, a and b. L runs to 255, and not to 100."""
    converted = convert(Image.frombytes("RGB", (1, 1), levels), "sRGB", "LAB", "LAB")
    return cast("tuple[int, int, int]", converted.getpixel((0, 0)))


def press_description(profile: bytes) -> str | None:
    """The name that a CMYK profile gives itself, or None if it cannot do all that a press needs."""
    try:
        _transform("sRGB", "RGB", profile, "CMYK", True)
        _transform(profile, "CMYK", "sRGB", "RGB", True)
        return ImageCms.getProfileDescription(_profile(profile)).strip() or "CMYK"
    except (ImageCms.PyCMSError, OSError, ValueError):
        return None
