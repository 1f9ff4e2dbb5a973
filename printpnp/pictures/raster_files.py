"""Opening a file of pixels. This loads Pillow, which a warm run can do without."""

from __future__ import annotations

import io
import warnings
from pathlib import Path

from PIL import Image, ImageCms

from printpnp import limits
from printpnp.files.cache import memoized
from printpnp.files.finding import unreadable
from printpnp.files.versions import FileVersion
from printpnp.graphics.profiles import color_space
from printpnp.pictures.decoded import SIDEWAYS, Decoded, colour_mode
from printpnp.pictures.memory import set_up_pillow, verify_decoder_had_room
from printpnp.pictures.raster_header import Header, damaged, too_many_pixels
from printpnp.places import Where

set_up_pillow()

_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP")
DAMAGED = (OSError, ValueError, SyntaxError, EOFError, IndexError, TypeError, ImageCms.PyCMSError)
_ORIENTATION = 0x0112  # EXIF's tag


def _source_of(file: FileVersion) -> Path | io.BytesIO:
    """What Pillow opens: the file, or the picture inside a workbook."""
    if not file.part:
        return file.path
    from printpnp.pictures.in_workbooks import part_bytes

    return io.BytesIO(part_bytes(file))


def read_header(file: FileVersion) -> Header:
    """What a file tells of its picture. Raises Problem if it has none that we can use."""
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(_source_of(file), formats=_FORMATS) as picture,
        ):
            header = _header_of(picture, file.name)
    except Image.DecompressionBombError:
        raise too_many_pixels(file.name) from None
    except PermissionError as error:
        raise unreadable(Path(file.name), error) from None
    except DAMAGED:
        raise damaged(file.name) from None
    file.verify("bad-picture")
    return header


def _header_of(picture: Image.Image, name: str) -> Header:
    width, height = picture.size
    if width * height > limits.PIXELS:
        raise too_many_pixels(name)

    # Asking a PNG that has no EXIF up front would decode it; Pillow turns a TIFF by itself.
    has_exif = "exif" in picture.info and picture.format != "TIFF"
    is_sideways = has_exif and picture.getexif().get(_ORIENTATION, 1) in SIDEWAYS
    if is_sideways:
        width, height = height, width

    profile = picture.info.get("icc_profile", b"")
    if profile:
        ImageCms.ImageCmsProfile(io.BytesIO(profile))  # raises for what is no profile at all
    is_photographic = picture.format in ("JPEG", "MPO")
    header = Header(
        width,
        height,
        has_exif,
        is_sideways,
        is_photographic,
        is_cmyk=picture.mode == "CMYK",
        has_alpha=picture.has_transparency_data,
        has_bad_profile=bool(profile) and not is_usable(profile, colour_mode(picture)),
        has_more_frames=not is_photographic and getattr(picture, "is_animated", False),
    )
    if picture.format == "PNG":
        picture.verify()
    return header


@memoized(8)
def is_usable(embedded: bytes, mode: str) -> bool:
    """Whether a picture in L, RGB or CMYK can be converted with the profile that it holds."""
    try:
        color_space(cmyk=False).picture(Image.new(mode, (1, 1)), embedded)
    except (ImageCms.PyCMSError, OSError, ValueError):
        return False
    return True


def decode(file: FileVersion, header: Header, at_least: tuple[int, int]) -> Decoded:
    """A file's pixels, of which a JPEG may give fewer than it has."""
    width, height = at_least
    if header.is_sideways:
        width, height = height, width

    try:
        with Image.open(_source_of(file), formats=_FORMATS) as opened:
            opened.draft(None, (width, height))
            opened.load()
            orientation = opened.getexif().get(_ORIENTATION, 1) if header.has_exif else 1
        decoded = Decoded(opened, opened.info.get("icc_profile"), orientation)
    except PermissionError as error:
        raise file.failure(error, "bad-picture") from None
    except (*DAMAGED, Image.DecompressionBombError):
        file.verify("bad-picture")
        verify_decoder_had_room(header.width * header.height)
        raise damaged(file.name, Where(file.name)) from None

    file.verify("bad-picture")  # or the new picture's pixels would be cached as the old one's
    return decoded
