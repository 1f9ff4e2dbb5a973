"""Gradients as PDF shadings."""

from __future__ import annotations

from itertools import pairwise

from printpnp.files.cache import memoized
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Gradient
from printpnp.graphics.icc import Channels
from printpnp.graphics.profiles import ColorSpace
from printpnp.pdf.objects import Entries, numbers

# Screen colours are blended on screen and then converted, as blending their inks looks muddy.
_STEPS = 6  # from one stop to the next
_BEYOND = 0.02  # of a gradient's length: a viewer may look at it in only 256 places

_AXIAL = 2
_RADIAL = 3

Stop = tuple[float, Channels]  # a place from 0 to 1, and the colour there
ColorStops = tuple[tuple[float, Color], ...]


def color_shading(gradient: Gradient, space: ColorSpace) -> Entries:
    """The shading that paints a gradient's colours."""
    stops = [(place, space.channels(color)) for place, color in blended_stops(gradient, space)]
    return _shading(gradient, stops, space.device)


def blended_stops(gradient: Gradient, space: ColorSpace) -> ColorStops:
    """A gradient's stops, with those between them that keep its inks from looking muddy."""
    return _with_blends(gradient.stops) if space.blends_inks else gradient.stops


@memoized(1024)  # a game's drawings share their gradients
def _with_blends(own: ColorStops) -> ColorStops:
    stops = [own[0]]
    for (start, first), (end, last) in pairwise(own):
        are_screen_colors = not (first.is_cmyk or last.is_cmyk)
        if are_screen_colors and first.channels != last.channels:
            for step in range(1, _STEPS):
                share = step / _STEPS
                place = start + (end - start) * share
                stops.append((place, _blend(first, last, share)))
        stops.append((end, last))
    return tuple(stops)


def opacity_shading(gradient: Gradient) -> Entries:
    """The shading that paints a gradient's opacity in greys, for a soft mask."""
    stops: list[Stop] = [(place, (color.alpha,)) for place, color in gradient.stops]
    return _shading(gradient, stops, "/DeviceGray")


def _blend(first: Color, last: Color, share: float) -> Color:
    pairs = zip(first.channels, last.channels, strict=True)
    return Color(tuple(start + (end - start) * share for start, end in pairs))


def _shading(gradient: Gradient, stops: list[Stop], device_space: str) -> Entries:
    is_linear = len(gradient.geometry) == 4
    geometry, stops = _with_room_at_ends(gradient.geometry, stops)
    return {
        "ShadingType": _AXIAL if is_linear else _RADIAL,
        "ColorSpace": device_space,
        "Coords": geometry,
        "Extend": [True, True],
        "Function": _stitched_function(stops),
    }


def _with_room_at_ends(
    geometry: tuple[float, ...], stops: list[Stop]
) -> tuple[tuple[float, ...], list[Stop]]:
    """A gradient made longer where two stops share an end, or the outer one would be lost."""
    has_inside = len(geometry) == 4 or geometry[2] > _BEYOND * geometry[5]  # before its start
    low = -_BEYOND if has_inside and len(stops) > 1 and stops[1][0] == 0 else 0
    high = 1 + _BEYOND if len(stops) > 1 and stops[-2][0] == 1 else 1
    if (low, high) == (0, 1):
        return geometry, stops

    # The edge moves out by one of a viewer's steps, so that no sliver shows along a shape's side.
    step = _BEYOND / 4
    places = [place for place, _ in stops]
    if low:
        inner = stops[places.count(0) - 1 :]
        stops = [(-step, stops[0][1]), (-step, inner[0][1]), *inner]
    if high > 1:
        inner = stops[: len(stops) - places.count(1) + 1]
        stops = [*inner, (1 + step, inner[-1][1]), (1 + step, stops[-1][1])]

    half = len(geometry) // 2
    pairs = list(zip(geometry[:half], geometry[half:], strict=True))
    longer = [start + (end - start) * share for share in (low, high) for start, end in pairs]
    return tuple(longer), [((place - low) / (high - low), color) for place, color in stops]


def _stitched_function(stops: list[Stop]) -> str:
    """The function from a place to its colour: an even blend from each stop to the next.

    It is written as PDF syntax here, as a drawing may have thousands of blends.
    """
    _, first_color = stops[0]
    _, last_color = stops[-1]
    starts = []
    blends = []
    for (start, first), (end, last) in pairwise([(0.0, first_color), *stops, (1.0, last_color)]):
        if end - start > 1e-5:
            starts.append(start)
            colors = f"/C0[{_spelt(first)}]/C1[{_spelt(last)}]"
            blends.append(f"<</FunctionType 2/Domain[0 1]{colors}/N 1>>")
    return (
        f"<</FunctionType 3/Domain[0 1]/Bounds[{numbers(starts[1:])}]"
        f"/Encode[{'0 1 ' * len(blends)}]/Functions[{''.join(blends)}]>>"
    )


@memoized(4096)
def _spelt(channels: Channels) -> str:
    return numbers(channels)
