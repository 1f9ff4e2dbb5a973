"""Hashing decoded pixels, for `raster_digests`."""

from __future__ import annotations

import hashlib
import io
from itertools import product

from PIL import Image, ImageOps

from printpnp.files.cache import cached, memoized
from printpnp.files.finding import fingerprint
from printpnp.graphics.icc import HEADER_BYTES, is_for_mode
from printpnp.graphics.profiles import color_space
from printpnp.pictures.decoded import Decoded
from printpnp.pictures.pixels import clear_parts
from printpnp.pictures.raster import Bitmap, Raster
from printpnp.pictures.raster_files import DAMAGED

_ROWS = 256  # hashed at a time, so that a board is not copied whole
_FITS_RGBA = ("1", "L", "LA", "P", "RGB", "RGBA")  # converting another mode would lose levels


def bitmap_digest(bitmap: Bitmap) -> bytes:
    """A digest of a picture, which is decoded for it."""
    size = int(bitmap.width), int(bitmap.height)
    with bitmap.room():
        if isinstance(bitmap, Raster):
            return decoded_digest(bitmap.decoded(size))
        picture, alpha, profile = bitmap.pixels(size, (0, 0, *size))
        if alpha:
            picture.putalpha(alpha)
        return decoded_digest(Decoded(picture, profile))


def embedded_digest(data: bytes) -> str:
    """A digest of the pixels of a picture inside an SVG."""

    def make() -> bytes:
        with Image.open(io.BytesIO(data)) as picture:
            upright = ImageOps.exif_transpose(picture)
            if upright.mode not in _FITS_RGBA:
                return fingerprint(data).encode()
            return decoded_digest(Decoded(upright.convert("RGBA"), None))

    try:
        return cached(("embedded pixels", fingerprint(data)), make).decode()
    except DAMAGED:
        return fingerprint(data)


def decoded_digest(picture: Decoded) -> bytes:
    """A digest of a picture that is decoded whole."""
    width, height = picture.size
    bands = [(0, top, width, min(height, top + _ROWS)) for top in range(0, height, _ROWS)]
    own_mode = picture.mode.removesuffix("A")
    has_alpha = own_mode != picture.mode and any(
        picture.part(band).getchannel("A").getextrema() != (255, 255) for band in bands
    )

    mode = "CMYK" if own_mode == "CMYK" else "RGB"
    head = f"{mode} {width} {height} {_profile_digest(picture.profile, own_mode)}\n"
    digest = hashlib.sha256(head.encode())
    for band in bands:
        rows = picture.part(band)
        colour = rows if rows.mode == mode else rows.convert(mode)
        if has_alpha:
            alpha = rows.getchannel("A")
            colour.paste(0, mask=clear_parts(alpha))  # the colour of a clear pixel does not print
            digest.update(colour.tobytes())
            digest.update(alpha.tobytes())
        else:
            digest.update(colour.tobytes())
    return digest.hexdigest()[:32].encode()


@memoized(16)
def _profile_digest(profile: bytes | None, mode: str) -> str:
    """A digest of a picture's profile.

    It is empty for one that changes no colour: editors add and drop sRGB as they please.
    """
    if not profile or not is_for_mode(profile, mode):
        return ""
    try:
        if mode != "CMYK" and _acts_as_srgb(profile, mode):
            return ""
    except DAMAGED:
        return fingerprint(profile)
    return fingerprint(profile[HEADER_BYTES:])  # the header holds its date and maker


def _acts_as_srgb(profile: bytes, mode: str) -> bool:
    """Whether it moves none of a grid of colours, in L or RGB, by more than one level."""
    colors = list(product(range(0, 256, 51), repeat=len(mode)))
    probe = Image.frombytes(mode, (len(colors), 1), b"".join(map(bytes, colors)))
    before = probe.convert("RGB").tobytes()
    after = color_space(cmyk=False).picture(probe, profile).tobytes()
    return all(abs(old - new) <= 1 for old, new in zip(before, after, strict=True))
