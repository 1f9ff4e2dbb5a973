"""The pictures inside another PDF."""

from __future__ import annotations

import io
import warnings
import zlib
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from PIL import Image, ImageChops
from pypdf.generic import ArrayObject, NameObject, StreamObject

from printpnp import limits
from printpnp.files.finding import fingerprint
from printpnp.findings import Problem
from printpnp.pictures.memory import bands, room_for, set_up_pillow, verify_decoder_had_room
from printpnp.pictures.pdf.objects import entry, filters_of, numbers_in, raw_stream, resolved
from printpnp.pictures.pdf.operations import Operation, inline_picture_parts
from printpnp.pictures.pdf.spaces import RGB, Space, space_of
from printpnp.pictures.pixels import PixelBox, Pixels
from printpnp.pictures.raster import Bitmap

set_up_pillow()

# The short words of an inline picture.
_KEYS = {
    "/W": "/Width",
    "/H": "/Height",
    "/BPC": "/BitsPerComponent",
    "/CS": "/ColorSpace",
    "/D": "/Decode",
    "/DP": "/DecodeParms",
    "/F": "/Filter",
    "/IM": "/ImageMask",
    "/I": "/Interpolate",
}
_FILTERS = {
    "/AHx": "/ASCIIHexDecode",
    "/A85": "/ASCII85Decode",
    "/LZW": "/LZWDecode",
    "/Fl": "/FlateDecode",
    "/RL": "/RunLengthDecode",
    "/CCF": "/CCITTFaxDecode",
    "/DCT": "/DCTDecode",
}
_FORMATS = {"/DCTDecode": "JPEG", "/JPXDecode": "JPEG2000"}
_FIRST_PNG_PREDICTOR = 10
_ZLIB_HEADER = 2  # bytes
_BLOCK = 1 << 20  # bytes that are unpacked at a time


def inline_picture(operation: Operation) -> StreamObject:
    """An inline picture as the stream that any other picture is."""
    entries, data = inline_picture_parts(operation)
    values: dict[str, Any] = {}
    for key in sorted(entries, key=len, reverse=True):  # where both are given, the short one wins
        values[NameObject(_KEYS.get(key, key))] = entries[key]
    if "/Filter" in values:
        filters = [NameObject(_FILTERS.get(name, name)) for name in filters_of(values)]
        values[NameObject("/Filter")] = ArrayObject(filters)
    stream: StreamObject = StreamObject.initialize_from_dictionary(
        {**values, "__streamdata__": data}
    )
    return stream


def size_of(picture: StreamObject) -> tuple[int, int]:
    """Its width and height in pixels."""
    return int(entry(picture, "/Width", 0)), int(entry(picture, "/Height", 0))


def space_of_picture(picture: StreamObject, resources: Any) -> Space:
    """Its colour space. A JPEG 2000 may leave that to its own header."""
    is_unstated = "/ColorSpace" not in picture and _format_of(picture) == "JPEG2000"
    if is_unstated and _stored_mode(picture) in ("RGB", "RGBA"):
        return RGB
    return space_of(entry(picture, "/ColorSpace"), resources)


def obstacle(picture: StreamObject) -> str | None:
    """What keeps an RGB or CMYK picture from being decoded here, if anything does."""
    width, height = size_of(picture)
    if not 0 < width * height <= limits.PIXELS:
        return "a huge picture"
    if entry(picture, "/SMaskInData"):
        return "a JPEG 2000 with transparency"
    if not _format_of(picture) and entry(picture, "/BitsPerComponent") not in (8, 16):
        return "a picture of under 8 bits a channel"
    if _matte(picture) not in ([], [0, 0, 0], [1, 1, 1]):
        return "a picture that is blended with a matte colour"
    if _format_of(picture) and _stored_mode(picture) is None:
        return "a rare kind of JPEG"
    return None


def _stored_mode(picture: StreamObject) -> str | None:
    """The mode that a JPEG's header gives, if Pillow can read it."""
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(picture.get_data()), formats=list(_FORMATS.values())) as opened,
        ):
            return opened.mode
    except (OSError, Image.DecompressionBombError):
        return None


def _format_of(picture: StreamObject) -> str | None:
    """Pillow's name for the format of its data, unless that is plain samples."""
    filters = filters_of(picture)
    return _FORMATS.get(resolved(filters[-1])) if filters else None


def _matte(picture: StreamObject) -> list[float]:
    return numbers_in(entry(picture, "/SMask"), "/Matte")


@dataclass(frozen=True)
class Samples:
    """A picture's data, apart from its PDF, so that any thread may decode it."""

    data: bytes
    packing: str  # a format of Pillow's, or raw, deflate, or png for deflated rows with filters
    size: tuple[int, int]
    mode: str
    bits: int
    decode: tuple[float, ...]

    @staticmethod
    def of(picture: StreamObject, mode: str) -> Samples:
        """The samples of a picture whose mode is L, RGB or CMYK."""
        bits = int(entry(picture, "/BitsPerComponent", 8))
        size = size_of(picture)
        packing = _format_of(picture) or _quick_packing(picture, size[0], len(mode), bits)
        data = raw_stream(picture) if packing in ("deflate", "png") else picture.get_data()
        return Samples(data, packing, size, mode, bits, tuple(numbers_in(picture, "/Decode")))

    @cached_property
    def digest(self) -> str:
        """A digest of all that decoding reads."""
        about = self.packing, self.size, self.mode, self.bits, self.decode
        return fingerprint(f"{about}{fingerprint(self.data)}".encode())

    def stored(self, roughly: bool = False) -> Image.Image:
        """The samples as they are stored. `roughly` allows a smaller picture, which is quicker."""
        if self.packing in _FORMATS.values():
            return self._opened(roughly)
        raw_mode = self.mode + (";16B" if self.bits == 16 else "")
        if self.packing == "png":
            return Image.frombytes(self.mode, self.size, self.data, "zip", raw_mode)

        width, height = self.size
        picture = Image.new(self.mode, self.size)
        read = self._reader()
        for top, bottom in bands(width, 0, height):
            length = width * (bottom - top) * len(self.mode) * self.bits // 8
            data = read(length).ljust(length, b"\xff")
            band = Image.frombytes(self.mode, (width, bottom - top), data, "raw", raw_mode)
            picture.paste(band, (0, top))
        return picture

    def _reader(self) -> Callable[[int], bytes]:
        """A function that gives the next so many bytes of plain or deflated samples."""
        if self.packing == "raw":
            return io.BytesIO(self.data).read
        unpacker = zlib.decompressobj(-zlib.MAX_WBITS)
        packed = io.BytesIO(self.data)
        packed.seek(_ZLIB_HEADER)

        def read(length: int) -> bytes:
            data = bytearray()
            while len(data) < length and not unpacker.eof:
                block = unpacker.unconsumed_tail or packed.read(_BLOCK)
                unpacked = unpacker.decompress(block, length - len(data))
                if not (block or unpacked):
                    break
                data += unpacked
            return bytes(data)

        return read

    def _opened(self, roughly: bool) -> Image.Image:
        file = io.BytesIO(self.data + b"\xff\xd9")  # forgives a missing end marker
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(file, formats=[self.packing])
            if roughly:
                picture.draft(None, (256, 256))
            picture.load()
        if picture.mode == "CMYK" and self.packing == "JPEG":
            return ImageChops.invert(picture)  # Pillow takes the inks to be stored inverted
        return picture if picture.mode == self.mode else picture.convert(self.mode)

    def decoded(self, roughly: bool = False) -> Image.Image:
        """The picture's colours."""
        picture = self.stored(roughly)
        if len(self.decode) != 2 * len(self.mode) or self.packing == "JPEG2000":
            return picture
        table = []
        for low, high in zip(self.decode[::2], self.decode[1::2], strict=True):
            table += [round(255 * low + level * (high - low)) for level in range(256)]
        return picture.point(table)


def _quick_packing(picture: StreamObject, width: int, channels: int, bits: int) -> str:
    """How we can unpack it without pypdf, which undoes PNG's filters a byte at a time."""
    if list(map(resolved, filters_of(picture))) != ["/FlateDecode"]:
        return "raw"
    parameters = entry(picture, "/DecodeParms")
    if isinstance(parameters, list):
        parameters = parameters[0] if parameters else None
    predictor = entry(parameters, "/Predictor", 1)
    if predictor == 1:
        return "deflate"
    columns = entry(parameters, "/Columns", 1)
    row = columns, entry(parameters, "/Colors", 1), entry(parameters, "/BitsPerComponent", 8)
    return "png" if predictor >= _FIRST_PNG_PREDICTOR and row == (width, channels, bits) else "raw"


def _part_at(picture: Image.Image, size: tuple[int, int], part: PixelBox) -> Image.Image:
    """`part` of a picture as it would be at `size`. A step that would only copy it is left out."""
    if picture.size != size:
        picture = picture.resize(size)
    return picture if part == (0, 0, *size) else picture.crop(part)


@dataclass(frozen=True, repr=False, kw_only=True)
class PdfPicture(Bitmap):
    """An RGB picture of a PDF, to be converted as any other is. Its mask stays in the PDF."""

    samples: Samples = field(compare=False)
    profile: bytes | None
    matte: tuple[float, ...]  # the colour that the samples are already blended with, if any
    mask: Samples | None = field(compare=False)  # only with a matte
    clear_colors: tuple[float, ...]  # for each channel, the range of samples that are clear

    @staticmethod
    def of(picture: StreamObject, space: Space, name: str) -> PdfPicture:
        """The picture in a stream that has no `obstacle`. `name` is that of its page."""
        width, height = size_of(picture)
        matte = tuple(_matte(picture))
        has_clear_colors = isinstance(entry(picture, "/Mask"), list)
        return PdfPicture(
            name=name,
            width=width,
            height=height,
            samples=Samples.of(picture, "RGB"),
            profile=space.profile,
            matte=matte,
            mask=Samples.of(entry(picture, "/SMask"), "L") if matte else None,
            clear_colors=tuple(numbers_in(picture, "/Mask")) if has_clear_colors else (),
        )

    @cached_property
    def fingerprint(self) -> str:  # type: ignore[override, unused-ignore]
        masking = self.matte, self.mask and self.mask.digest, self.clear_colors
        return fingerprint(f"{self.samples.digest}{masking}".encode() + (self.profile or b""))

    @property
    def photographic(self) -> bool:
        return self.samples.packing in _FORMATS.values()

    def room(self) -> AbstractContextManager[None]:
        hint = "export it with its pictures at 300 DPI, or print with --color rgb"
        return room_for(int(self.width * self.height), self.name, hint)

    def pixels(self, size: tuple[int, int], part: PixelBox) -> Pixels:
        with self.room():
            colour, alpha = self._colour_and_alpha()
            alpha = alpha and _part_at(alpha, size, part)
            return Pixels(_part_at(colour, size, part), alpha, self.profile)

    def _colour_and_alpha(self) -> tuple[Image.Image, Image.Image | None]:
        try:
            alpha = self._alpha()
            return self._without_matte(self.samples.decoded()), alpha
        except (OSError, ValueError, SyntaxError, zlib.error, Image.DecompressionBombError):
            verify_decoder_had_room(int(self.width * self.height))
            message = f"{self.name} has a picture in it that cannot be converted to CMYK"
            hint = "export it again, or print with --color rgb"
            raise Problem(message, hint, "bad-picture") from None

    def _without_matte(self, colour: Image.Image) -> Image.Image:
        if self.mask is None:
            return colour
        is_white = any(self.matte)
        if is_white:
            colour = ImageChops.invert(colour)
        alpha = self.mask.decoded().resize(colour.size)
        colour = Image.merge("RGBa", (*colour.split(), alpha)).convert("RGBA").convert("RGB")
        return ImageChops.invert(colour) if is_white else colour

    def _alpha(self) -> Image.Image | None:
        """The mask that the clear colours make."""
        if len(self.clear_colors) != 6:
            return None
        step = 256 if self.samples.bits == 16 else 1
        alpha = None
        for index, channel in enumerate(self.samples.stored().split()):
            low, high = (limit // step for limit in self.clear_colors[2 * index : 2 * index + 2])
            shown = channel.point([0 if low <= level <= high else 255 for level in range(256)])
            alpha = ImageChops.lighter(alpha, shown) if alpha else shown
        return alpha
