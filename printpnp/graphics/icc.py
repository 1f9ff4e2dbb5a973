"""ICC profiles of presses. What they tell is kept on the disk, so a warm run converts nothing."""

from __future__ import annotations

import json
import os
import struct
from collections.abc import Iterable
from pathlib import Path

from printpnp.files.bundles import bundled
from printpnp.files.cache import cached, memoized, remembered
from printpnp.files.finding import DATA, fingerprint, read_data, shown, unreadable
from printpnp.files.versions import digest_of
from printpnp.findings import Problem
from printpnp.tuples import NamedTuple

DEFAULT_PROFILE = DATA / "color" / "swop-tr003-240.icc"
Channels = tuple[float, ...]
HEADER_BYTES = 128  # a profile's table of tags follows its header
_SIZE = slice(0, 4)  # the header's fields
_COLOUR_SPACE = slice(16, 20)
_SIGNATURE = slice(36, 40)
_TAG = struct.Struct(">4xII")  # where a tag's data starts, and its length


def is_for_mode(profile: bytes, mode: str) -> bool:
    """Whether a profile describes pictures in that mode: L, RGB or CMYK."""
    space = "GRAY" if mode == "L" else mode
    return profile[_COLOUR_SPACE].strip() == space.encode()


def levels_of(channels: Iterable[float]) -> bytes:
    """Channels from 0 to 1 as levels from 0 to 255."""
    return bytes([round(channel * 255) for channel in channels])


def channels_of(levels: bytes) -> Channels:
    """Levels from 0 to 255 as channels from 0 to 1."""
    return tuple([level / 255 for level in levels])


class PressProfile(NamedTuple):
    """A CMYK profile, which tells how inks look. `description` is the name that it gives itself.

    `greys` has the screen grey for each amount of black ink, stretched so that solid ink is black.
    """

    digest: str
    data: bytes
    description: str
    greys: tuple[float, ...]

    def __repr__(self) -> str:
        return self.digest

    def screen(self, inks: Channels) -> Channels:
        """How four inks look on screen. Black ink alone is a neutral grey."""
        *colours, black = inks
        if not any(colours):
            return (self.greys[round(black * 255)],) * 3
        levels = levels_of(inks)
        key = "inks on screen", self.digest, levels
        return channels_of(remembered(key, lambda: bundled(key, lambda: self.preview(levels))))

    def preview(self, inks: bytes) -> bytes:
        """The levels on screen of some colours, from those of their inks."""
        from printpnp.graphics.conversion import convert_row

        return convert_row(inks, "CMYK", self.data, "sRGB", "RGB")

    def separate(self, levels: bytes) -> bytes:
        """The levels of ink of some colours, from those on screen."""
        from printpnp.graphics.conversion import convert_row

        return convert_row(levels, "RGB", "sRGB", self.data, "CMYK")


def _is_cut_short(profile: bytes) -> bool:
    """Whether its table names data past its end. Conversion would make do with what is left."""
    try:
        [count] = struct.unpack_from(">I", profile, HEADER_BYTES)
        table_start = HEADER_BYTES + 4
        table = profile[table_start : table_start + _TAG.size * count]
        end = max((start + length for start, length in _TAG.iter_unpack(table)), default=0)
    except struct.error:
        return True
    stated_size = int.from_bytes(profile[_SIZE])
    return len(profile) < min(end, stated_size)


def press_profile(path: Path) -> PressProfile:
    """The profile that is in a file now. Raises Problem if it is none for a CMYK press."""
    if not os.path.isfile(path):
        return _read_profile(path)  # which says what is wrong
    try:
        digest = digest_of(path)
    except OSError as error:
        raise unreadable(path, error) from None

    def is_that_content(profile: PressProfile) -> bool:
        return profile.digest == digest  # not so if it was saved again while we read it

    return remembered(
        ("profile", digest),
        lambda: _read_profile(path),
        weigh=lambda profile: len(profile.data),
        is_current=is_that_content,
    )


def _read_profile(path: Path) -> PressProfile:
    data = read_data(path)
    if data[_SIGNATURE] == b"acsp" and _is_cut_short(data):
        raise Problem(f"the profile {shown(path)} is cut short", "get the file again", "bad-file")
    try:
        return press_of(data)
    except ValueError:
        hint = (
            "give a CMYK printer profile; "
            "an RGB profile belongs in the printer's driver, with --color rgb"
        )
        raise Problem(f"{shown(path)} is not a CMYK ICC profile", hint, "bad-file") from None


@memoized(8)
def press_of(data: bytes) -> PressProfile:
    """The press that a profile describes. Raises ValueError if it describes none."""
    digest = fingerprint(data)
    facts = json.loads(cached(("press", digest), lambda: json.dumps(_facts_of(data)).encode()))
    description, (paper, *tints, solid) = facts
    span = max(1, paper - solid)
    greys = [min(0.999, max(0.001, (tint - solid) / span)) for tint in tints]
    return PressProfile(digest, data, description, (1.0, *greys, 0.0))


def _facts_of(profile: bytes) -> tuple[str, list[int]]:
    """A press's name, and the green on screen of each amount of black ink."""
    from printpnp.graphics.conversion import convert_row, press_description

    description = press_description(profile) if is_for_mode(profile, "CMYK") else None
    if description is None:
        raise ValueError
    ramp = b"".join(bytes((0, 0, 0, black)) for black in range(256))
    return description, list(convert_row(ramp, "CMYK", profile, "sRGB", "RGB")[1::3])
