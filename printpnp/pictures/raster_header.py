"""What a file of pixels tells before it is decoded, and the errors for one that is of no use."""

from __future__ import annotations

from printpnp import limits
from printpnp.findings import Problem
from printpnp.places import Where
from printpnp.tuples import NamedTuple


class Header(NamedTuple):
    """What a file tells before it is decoded. The size is that of the upright picture."""

    width: int
    height: int
    has_exif: bool
    is_sideways: bool
    is_photographic: bool
    is_cmyk: bool
    has_alpha: bool
    has_bad_profile: bool
    has_more_frames: bool


def too_many_pixels(name: str) -> Problem:
    """The error for a picture that passes our limit."""
    hint = "scale it to 300 DPI at its printed size"
    return limits.exceeded(f"{name} has too many pixels", "200 megapixels", hint)


def damaged(name: str, where: Where | None = None) -> Problem:
    hint = "open it in a picture editor and save it again as PNG, JPEG, WebP or TIFF"
    return Problem(f"{name} is damaged, or is not a picture", hint, "bad-picture", where)
