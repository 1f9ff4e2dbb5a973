"""Files of pixels: measuring them, and decoding the part that prints at its printed size."""

from __future__ import annotations

import json
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from printpnp.files.bundles import bundled
from printpnp.files.cache import cached, remembered
from printpnp.files.versions import FileVersion
from printpnp.findings import Problem
from printpnp.graphics.display_list import Art, ArtRemark
from printpnp.pictures.memory import room_for
from printpnp.pictures.raster_header import Header, damaged
from printpnp.places import Where

if TYPE_CHECKING:
    from PIL import Image

    from printpnp.pictures.decoded import Decoded
    from printpnp.pictures.pixels import PixelBox, Pixels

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
    _header: Header

    def __init__(self, path: Path | FileVersion) -> None:
        file = path if isinstance(path, FileVersion) else FileVersion.of(path)
        header = _header_of(file)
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

    def __hash__(self) -> int:
        return self.rough_hash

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
            raise damaged(self.name, Where(self.name))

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
        from printpnp.pictures.raster_files import decode

        return decode(self.file, self._header, at_least)

    def pixels(self, size: tuple[int, int], part: PixelBox) -> Pixels:
        """`part` of the picture as it would be at `size`."""
        from printpnp.pictures.pixels import split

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


def _header_of(file: FileVersion) -> Header:
    """A file's header, which is kept by its content."""

    def read() -> bytes:
        from printpnp.pictures.raster_files import read_header

        return json.dumps(read_header(file)).encode()

    key = "raster header", file.digest, file.part
    return remembered(key, lambda: Header(*json.loads(bundled(key, read))))
