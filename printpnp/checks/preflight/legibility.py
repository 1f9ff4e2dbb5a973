"""Text that could not be read: too small, too faint, covered, or overlapping other text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from printpnp.checks.preflight.parts import Coverage, Paint, PartIndex, PlacedPart
from printpnp.files.cache import memoized
from printpnp.findings import quoted
from printpnp.geometry.units import POINT, Box, Point, show
from printpnp.graphics.color import WHITE, Color
from printpnp.graphics.contrast import contrast_ratio
from printpnp.graphics.profiles import ColorSpace
from printpnp.layout.face import Fault
from printpnp.tuples import NamedTuple

SMALLEST = 5 * POINT
LEAST_CONTRAST = 2.0  # as WCAG measures it: 1 is none, and black on white is 21

_WATERMARK_SIZE = 14 * POINT
_WATERMARK_OPACITY = 0.5
_SHADOW_REACH = 0.15  # of the font size, the furthest that a shadow lies from its text
_MOST_BACKGROUNDS = 32
_MOST_COMPANIES = 32  # sets of neighbours among which one text is known to be sound
_LETTER_RIM = 0.15  # of a letter's box, in which its neighbours may reach without touching it


class _Contrast(NamedTuple):
    """The contrast of a letter's colour against the colour behind it."""

    ratio: float
    color: Color
    background: Color


def faults_among_others(text: PlacedPart, index: PartIndex, space: ColorSpace) -> list[Fault]:
    """The faults of a text that other parts make hard to read. `index` holds those of its face."""
    under, over = index.around(text)
    company = space.key, *under, None, *over
    if company in text.sound_in or _is_watermark(text):
        return []
    faults = _faults_between(text, under, over, space)
    if not faults and len(text.sound_in) < _MOST_COMPANIES:
        text.sound_in.add(company)
    return faults


def _faults_between(
    text: PlacedPart, under: list[PlacedPart], over: list[PlacedPart], space: ColorSpace
) -> list[Fault]:
    if over and any(_is_shadow(text, other) for other in over):
        return []

    faults: list[Fault] = []
    is_set_off = text.part.edged
    for other in under:
        if not other.is_text:
            continue
        if _is_shadow(other, text):
            is_set_off = True
        else:
            faults += _overlap_faults(text, other)
    faults += _hidden_faults(text, over)
    if not is_set_off:
        faults += _contrast_faults(text, under, space)
    return faults


def _is_watermark(text: PlacedPart) -> bool:
    """Whether it is large and see-through, and so meant to be faint and behind other things."""
    for run in text.runs:
        if run.size * text.scale < _WATERMARK_SIZE:
            return False
        if run.color.alpha * text.part.opacity > _WATERMARK_OPACITY:
            return False
    return bool(text.runs)


def _is_shadow(lower: PlacedPart, upper: PlacedPart) -> bool:
    """Whether `lower` is a shadow made by hand: the same words, in another colour, a bit aside."""
    if not lower.runs or len(lower.runs) != len(upper.runs):
        return False
    reach = _SHADOW_REACH * lower.runs[0].size * lower.scale
    for lower_measure, upper_measure in zip(lower.bounds, upper.bounds, strict=True):
        if abs(lower_measure - upper_measure) > reach:
            return False
    for lower_run, upper_run in zip(lower.runs, upper.runs, strict=True):
        is_same_text = lower_run.size == upper_run.size and lower_run.pieces == upper_run.pieces
        if not is_same_text or lower_run.color == upper_run.color:
            return False
    return True


# Too small


def size_faults(text: PlacedPart) -> list[Fault]:
    """The fault of a text that is too small to read."""
    if not text.runs:
        return []
    size = min([run.size for run in text.runs]) * text.scale
    if size >= SMALLEST - 0.001:
        return []
    message = f"is set at {show(size / POINT)} pt, which is under 5 pt"
    hint = (
        f"raise its size or min_size ({text.part.where}) to 5 pt, "
        "and shorten the text if it then overflows"
    )
    return text.warnings("small-text", message, hint, badness=-size)


# Overlapping or covered


def _overlap_faults(text: PlacedPart, other: PlacedPart) -> Iterator[Fault]:
    """The fault of a text whose letters meet those of a text under it."""
    if "text-overlap" in other.part.ignore or _is_watermark(other):
        return
    shared = text.bounds.overlap(other.bounds)
    if not (shared and _letters_meet(text, other, shared)):
        return

    message = f"overlaps the text {quoted(other.part.name)}"
    hint = f"move or shorten one of them ({text.part.where}, {other.part.where})"
    for fault in text.warnings("text-overlap", message, hint, shared):
        if fault.field is None:  # the card is still to blame if it gives the other text
            fault = fault._replace(field=other.part.field)
        yield fault


def _letters_meet(text: PlacedPart, other: PlacedPart, shared: Box) -> bool:
    """Whether letters of the two meet within `shared`.

    Boxes that are turned meet only if they do so in the coordinates of each.
    """
    to_other = text.part.matrix.then(other.part.matrix.inverse())
    to_text = to_other.inverse()
    other_cores = [(core, to_text.bounds(core)) for core in _letter_cores(other, shared)]
    if not other_cores:
        return False

    for core in _letter_cores(text, shared):
        core_in_other = to_other.bounds(core)
        for other_core, other_core_in_text in other_cores:
            if core_in_other.overlap(other_core) and core.overlap(other_core_in_text):
                return True
    return False


def _letter_cores(text: PlacedPart, within: Box) -> list[Box]:
    """The letters' boxes without their rims, of those that meet a box on the face."""
    cores = []
    for box, _ in text.letters:
        core = box.grown(-_LETTER_RIM * min(box.width, box.height))
        if text.part.matrix.bounds(core).overlap(within):
            cores.append(core)
    return cores


def _hidden_faults(text: PlacedPart, over: Sequence[PlacedPart]) -> list[Fault]:
    """The fault of a text of which a letter is covered. It names the topmost cover."""
    for cover in over:
        if _hides(cover, text):
            message = f"is covered by {quoted(cover.part.name)}"
            places = f"{text.part.where}, {cover.part.where}"
            hint = f"move one of them ({places}), or list the text after what covers it"
            return text.warnings("text-hidden", message, hint)
    return []


def _hides(cover: PlacedPart, text: PlacedPart) -> bool:
    """Whether a part hides most of any one letter."""
    if not cover.can_hide or cover.covers(text) == "none":
        return False

    def is_covered(point: Point) -> bool:
        paints = cover.paints_at(text.part.matrix.apply(point))
        return any(paint.is_opaque for paint in paints)

    return any(all(map(is_covered, core.corners)) for core in _letter_cores(text, cover.bounds))


# Too faint


def _contrast_faults(
    text: PlacedPart, under: Sequence[PlacedPart], space: ColorSpace
) -> list[Fault]:
    """The fault of a text of which a letter is too faint against a flat colour."""
    if _is_plainly_legible(text, under, space):
        return []
    lowest = _lowest_contrast(text, under, space)
    if lowest is None or lowest.ratio >= LEAST_CONTRAST:
        return []

    rounded_down = lowest.ratio * 10 // 1 / 10
    message = (
        f"is too faint: {lowest.color} on {lowest.background} "
        f"has a contrast of {rounded_down:g} to 1, under 2 to 1"
    )
    hint = f"change one colour, or give the text an outline ({text.part.where})"
    return text.warnings("low-contrast", message, hint, badness=-lowest.ratio)


def _is_plainly_legible(text: PlacedPart, under: Sequence[PlacedPart], space: ColorSpace) -> bool:
    """Whether every flat colour that could lie behind a text is a good one.

    That spares most texts the look at each letter.
    """
    layers = []
    for placed in reversed(under):
        coverage = placed.covers(text)
        if coverage != "none":
            layers.append((placed.flat_colors, coverage))
    colors = frozenset([run.color for run in text.runs])
    return _all_stand_out(colors, text.part.opacity, tuple(layers), space)


@memoized(1024)
def _all_stand_out(
    solids: frozenset[Color],
    opacity: float,
    layers: tuple[tuple[frozenset[Color], Coverage], ...],
    space: ColorSpace,
) -> bool:
    """Whether letters of these colours can be read on all that some layers may show, bottom up."""
    backgrounds = {WHITE}
    for flat_colors, coverage in layers:
        shown = set()
        for color in flat_colors:
            if color.alpha == 1:
                shown.add(color)
            else:
                shown.update(_blended(color, background, space) for background in backgrounds)
        backgrounds = shown if coverage == "all" else backgrounds | shown
        if len(backgrounds) > _MOST_BACKGROUNDS:
            return False

    for solid in solids:
        color = solid.faded(opacity)
        for background in backgrounds:
            if contrast(color, background, space) < LEAST_CONTRAST:
                return False
    return True


def _lowest_contrast(
    text: PlacedPart, under: Sequence[PlacedPart], space: ColorSpace
) -> _Contrast | None:
    """The lowest contrast of any letter. None if no letter lies on a flat colour."""
    pairs = set()
    for box, run in text.letters:
        if run is None:
            continue
        background = _background_at(text.part.matrix.apply(box.centre), under, space)
        if background:
            pairs.add((run.color.faded(text.part.opacity), background))

    contrasts = []
    for color, background in pairs:
        contrasts.append(_Contrast(contrast(color, background, space), color, background))
    return min(contrasts, default=None)


def _background_at(point: Point, under: Sequence[PlacedPart], space: ColorSpace) -> Color | None:
    """The colour that these parts leave at a point. None where a picture or a gradient shows."""
    background = WHITE
    see_through = []
    for paint in _paints_at(point, under):
        if paint.color is None:
            return None
        if paint.is_opaque:
            background = paint.color
            break
        see_through.append(paint.color)

    for color in reversed(see_through):
        background = _blended(color, background, space)
    return background


def _paints_at(point: Point, parts: Sequence[PlacedPart]) -> Iterator[Paint]:
    spot = Box(*point, 0, 0)
    for placed in parts:
        if placed.bounds.holds(spot):
            yield from placed.paints_at(point)


def _blended(color: Color, background: Color, space: ColorSpace) -> Color:
    """How a colour that may be see-through looks on a background, in RGB."""
    alpha = color.alpha
    channels = zip(space.screen(color), space.screen(background), strict=True)
    return Color(tuple(upper * alpha + lower * (1 - alpha) for upper, lower in channels))


@memoized(4096)
def contrast(color: Color, background: Color, space: ColorSpace) -> float:
    """WCAG's contrast ratio of a colour on a background."""
    return contrast_ratio(_blended(color, background, space).channels, space.screen(background))
