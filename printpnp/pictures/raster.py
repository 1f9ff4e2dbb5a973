"""Files of pixels: measuring them, and decoding the part that prints at its printed size."""

from __future__ import annotations

import io
import warnings
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageCms

from printpnp import limits
from printpnp.files.cache import cached, remembered
from printpnp.files.finding import unreadable
from printpnp.files.versions import FileVersion
from printpnp.findings import Problem
from printpnp.graphics.display_list import Art, ArtRemark
from printpnp.graphics.profiles import is_usable
from printpnp.pictures.decoded import SIDEWAYS, Decoded, colour_mode
from printpnp.pictures.memory import room_for, verify_decoder_had_room
from printpnp.pictures.pixels import PixelBox, Pixels, split
from printpnp.places import Where

# We check a picture's size ourselves, and name our own limit.
Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS or 0, limits.PIXELS)

_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP")
DAMAGED = (OSError, ValueError, SyntaxError, EOFError, IndexError, TypeError, ImageCms.PyCMSError)
_ORIENTATION = 0x0112  # EXIF's tag


def too_many_pixels(name: str) -> Problem:
    """The error for a picture that passes our limit."""
    hint = "scale it to 300 DPI at its printed size"
    return limits.exceeded(f"{name} has too many pixels", "200 megapixels", hint)


def _damaged(name: str, where: Where | None = None) -> Problem:
    hint = "open it in a picture editor and save it again as PNG, JPEG, WebP or TIFF"
    return Problem(f"{name} is damaged, or is not a picture", hint, "bad-picture", where)


class _Header(NamedTuple):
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


def _source_of(file: FileVersion) -> Path | io.BytesIO:
    """What Pillow opens: the file, or the picture inside a workbook."""
    if not file.part:
        return file.path
    from printpnp.pictures.in_workbooks import part_bytes

    return io.BytesIO(part_bytes(file))


def _read_header(file: FileVersion) -> _Header:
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
        raise _damaged(file.name) from None
    file.verify("bad-picture")
    return header


def _header_of(picture: Image.Image, name: str) -> _Header:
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
    header = _Header(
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


# Each is shown every picture that is decoded whole for its pixels, and must not change it.
whole_picture_watchers: list[Callable[[Raster, Decoded], object]] = []


class Bitmap(Art):
    """A picture that has pixels of its own, and whose size is counted in them."""

    @property
    def has_alpha(self) -> bool:
        """Whether any of it may be clear."""
        return False

    @property
    def photographic(self) -> bool:
        """Whether it is a JPEG already, so that packing it as one does no new kind of harm."""
        return False

    def room(self) -> AbstractContextManager[None]:
        """A block in which it may be decoded and worked on, within the memory's budget."""
        return nullcontext()

    def verify_profile(self) -> None:
        """Raise if the colours cannot be converted. A tinted picture needs no conversion."""

    def pixels(self, size: tuple[int, int], part: PixelBox) -> Pixels:
        """`part` of the picture as it would be at `size`."""
        raise NotImplementedError


@dataclass(frozen=True, repr=False, init=False)
class Raster(Bitmap):
    """The id of a file of pixels. It holds none of them: they are decoded when they are needed."""

    file: FileVersion
    _header: _Header

    def __init__(self, path: Path | FileVersion) -> None:
        file = path if isinstance(path, FileVersion) else FileVersion.of(path)
        header = remembered(("raster header", file), lambda: _read_header(file))
        remarks = []
        if header.has_more_frames:
            message = f"{file.name} has several frames or pages, and only the first prints"
            hint = "save the one that you want as a file of its own"
            remarks.append(ArtRemark("first-frame", message, hint))

        super().__init__(
            name=file.name, width=header.width, height=header.height, remarks=tuple(remarks)
        )
        object.__setattr__(self, "file", file)
        object.__setattr__(self, "_header", header)

    @property
    def fingerprint(self) -> str:
        return self.file.digest + self.file.part

    @property
    def has_alpha(self) -> bool:
        return self._header.has_alpha

    @property
    def photographic(self) -> bool:
        return self._header.is_photographic

    @property
    def is_cmyk(self) -> bool:
        """Whether its pixels are inks."""
        return self._header.is_cmyk

    def room(self) -> AbstractContextManager[None]:
        return room_for(self._header.width * self._header.height, self.name)

    def verify_unchanged(self) -> None:
        self.file.verify("bad-picture")

    def verify_pixels(self) -> None:
        """Raise if the pixels cannot be read. The verdict is cached by the file's content."""
        key = "readable", self.fingerprint
        if not remembered(key, lambda: cached(key, self._verdict)):
            raise _damaged(self.name, Where(self.name))

    def _verdict(self) -> bytes:
        """Whether the pixels can be read, as bytes for the cache: empty if they cannot."""
        try:
            with self.room():
                self.decoded((1, 1))  # a JPEG at an eighth of its size, which is enough to tell
        except Problem as problem:
            if problem.code == "bad-file":  # it may open next time, so this is no verdict
                raise
            self.verify_unchanged()
            return b""
        return b"readable"

    def verify_profile(self) -> None:
        if self._header.has_bad_profile:
            message = f"{self.name} holds a colour profile that is damaged or cut short"
            hint = (
                "open it in a picture editor, assign it a profile such as sRGB, and save it again"
            )
            raise Problem(message, hint, "bad-picture", Where(self.name))

    def decoded(self, at_least: tuple[int, int]) -> Decoded:
        """Its pixels, of which a JPEG may give fewer than it has. Call it within `room`."""
        width, height = at_least
        if self._header.is_sideways:
            width, height = height, width

        try:
            with Image.open(_source_of(self.file), formats=_FORMATS) as opened:
                opened.draft(None, (width, height))
                opened.load()
                orientation = opened.getexif().get(_ORIENTATION, 1) if self._header.has_exif else 1
            decoded = Decoded(opened, opened.info.get("icc_profile"), orientation)
        except PermissionError as error:
            raise self.file.failure(error, "bad-picture") from None
        except (*DAMAGED, Image.DecompressionBombError):
            self.verify_unchanged()
            verify_decoder_had_room(self._header.width * self._header.height)
            raise _damaged(self.name, Where(self.name)) from None

        self.verify_unchanged()  # or the new picture's pixels would be cached as the old one's
        return decoded

    def pixels(self, size: tuple[int, int], part: PixelBox) -> Pixels:
        """`part` of the picture as it would be at `size`."""
        with self.room():
            return split(*self._resampled(size, part))

    def _resampled(self, size: tuple[int, int], part: PixelBox) -> tuple[Image.Image, bytes | None]:
        """As `pixels`, with its profile. The decoded picture is freed as this returns."""
        decoded = self.decoded(size)
        if decoded.size == (self.width, self.height):
            for watch in set(whole_picture_watchers):
                watch(self, decoded)
        if decoded.size == size:
            picture = decoded.whole() if part == (0, 0, *size) else decoded.part(part)
            return picture, decoded.profile

        width, height = size
        whole_width, whole_height = decoded.size
        left, top, right, bottom = part
        across = whole_width / width
        down = whole_height / height
        source = (
            left * across,
            top * down,
            min(whole_width, right * across),
            min(whole_height, bottom * down),
        )
        return decoded.resized((right - left, bottom - top), source), decoded.profile
