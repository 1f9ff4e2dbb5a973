"""The colour spaces of another PDF, as far as converting and checking it needs them."""

from __future__ import annotations

from typing import Any, Literal

from pypdf.generic import StreamObject

from printpnp.graphics.icc import is_for_mode
from printpnp.pictures.pdf.objects import entry, listed, resolved
from printpnp.pictures.raster_files import is_usable
from printpnp.tuples import NamedTuple

Family = Literal["grey", "rgb", "cmyk", "indexed", "spot", "pattern", "other"]

_FAMILIES: dict[str, Family] = {
    **dict.fromkeys(("/DeviceGray", "/G", "/CalGray"), "grey"),
    **dict.fromkeys(("/DeviceRGB", "/RGB", "/CalRGB"), "rgb"),
    **dict.fromkeys(("/DeviceCMYK", "/CMYK"), "cmyk"),
    **dict.fromkeys(("/Indexed", "/I"), "indexed"),
    **dict.fromkeys(("/Separation", "/DeviceN"), "spot"),
    "/Pattern": "pattern",
}
_BY_CHANNELS: dict[int, Family] = {1: "grey", 3: "rgb", 4: "cmyk"}


class Space(NamedTuple):
    """A colour space. `base` is that of a palette, of a spot ink's stand-in or of a pattern."""

    family: Family
    profile: bytes | None = None  # of RGB that is not plain sRGB
    base: Space | None = None
    palette: bytes = b""
    inks: tuple[str, ...] = ()  # the spot inks' names
    tint: Any = None  # the function from a spot ink's strength to its stand-in

    @property
    def holds_rgb(self) -> bool:
        """Whether its colours are RGB. A spot ink's stand-in does not count."""
        if self.base and self.family != "spot":
            return self.base.family == "rgb"
        return self.family == "rgb"


GREY, RGB, CMYK, UNKNOWN = Space("grey"), Space("rgb"), Space("cmyk"), Space("other")


def space_of(value: Any, resources: Any = None, depth: int = 0) -> Space:
    """The space that a name or an array stands for. A name may be one of the `resources`."""
    value = resolved(value)
    if depth > 3:  # none is deeper than a pattern of a palette of a spot ink
        return UNKNOWN
    if isinstance(value, str):
        named = listed(resources, "/ColorSpace")
        name = "/DefaultRGB" if _FAMILIES.get(value) == "rgb" else value
        if name in named:
            return space_of(named[name], None, depth)
        return Space(_FAMILIES.get(value, "other"))
    if not isinstance(value, list) or not value:
        return UNKNOWN

    kind, *parts = map(resolved, value)
    if kind == "/ICCBased":
        return _with_profile(parts[0])
    family = _FAMILIES.get(kind, "other")
    if family == "pattern" and parts:
        return Space(family, base=space_of(parts[0], resources, depth + 1))
    if family == "indexed":
        base, _, colors = parts
        palette = colors.get_data() if isinstance(colors, StreamObject) else colors.original_bytes
        return Space(family, base=space_of(base, resources, depth + 1), palette=bytes(palette))
    if family == "spot":
        names, stand_in, tint = parts[:3]
        names = names if isinstance(names, list) else [names]
        inks = tuple(str(resolved(name)).removeprefix("/") for name in names)
        return Space(family, base=space_of(stand_in, None, depth + 1), inks=inks, tint=tint)
    return Space(family)


def _with_profile(stream: StreamObject) -> Space:
    family = _BY_CHANNELS.get(entry(stream, "/N"), "other")
    if family != "rgb":
        return Space(family)
    profile = stream.get_data()
    if profile[16:19] == b"Lab":
        return UNKNOWN
    # As in a viewer, a profile that cannot be used is taken for sRGB.
    is_sound = is_for_mode(profile, "RGB") and is_usable(profile, "RGB")
    return Space(family, profile if is_sound else None)
