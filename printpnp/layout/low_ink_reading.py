"""Keeping text and symbols legible once a face has gone pale.

Low ink changes each item by itself. Here each is judged against what then lies behind it. Whatever
still reads as well as its designer made it is left alone.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from statistics import median

from printpnp.files.cache import memoized
from printpnp.geometry.box_index import BoxIndex
from printpnp.geometry.units import Box, Point
from printpnp.graphics.color import BLACK, Color
from printpnp.graphics.contrast import contrast_ratio
from printpnp.graphics.display_list import Gradient, Group, Item, Picture, Run, colors_of
from printpnp.layout.backdrop import PAPER, Layer, Rgb, laid_over, layers_of, shown_at
from printpnp.layout.purposes import Lettering
from printpnp.pictures.mean_color import mean_color

_LEGIBLE = 3.0  # the contrast under which a text is mended
_LEGIBLE_IF_LARGE = 1.8  # low ink's gold has 1.9 on what is left of black, and reads well
_LARGE = 6.349  # mm: 18 pt, less a rounding error
_GOOD = 4.5  # the contrast that it is then given
_CLEAR = 6.0  # the contrast that a light text needs once it is dark, if it lies on a picture
_VANISHED = 1.5  # the contrast under which an icon is lost
_AS_WELL = 0.9  # of a contrast that the designer made low, as a watermark's is
_GROUND_STRENGTH = 0.3  # the share of its ink that a symbol keeps if it lies under a text
_SHADE = 0.9  # each step by which a colour is darkened
_MOST_SHADES = 30
_SAMPLES = 8  # points on each contour of a glyph
_UNDERLYING = 0.4  # the share of a text that another must lie under to be its ground

Spot = list[Point]  # the points at which one contour is judged, on the face


def made_legible(
    pale: tuple[Item, ...], original: tuple[Item, ...], edged: Collection[Item]
) -> tuple[Item, ...]:
    """The `pale` items, mended where something that could be read in the `original` cannot be.

    The two have the same leaves in the same order. The `edged` runs had an outline or a shadow.
    """
    mender = _Mender(pale, original, edged)
    for index in range(len(mender.layers)):
        mender.mend(index)
    if not (mender.changed or mender.faded):
        return pale
    return _rebuilt(pale, mender, iter(range(len(mender.layers))))


class _Mender:
    """Works up through a face's layers. Each is known by its index among them."""

    def __init__(
        self, pale: tuple[Item, ...], original: tuple[Item, ...], edged: Collection[Item]
    ) -> None:
        self.layers = layers_of(pale)
        self._originals = layers_of(original)
        self._index = BoxIndex([layer.bounds for layer in self.layers])
        self._edged = edged
        self.changed: dict[int, Item] = {}
        self.faded: set[int] = set()

    def mend(self, index: int) -> None:
        """See that one layer can be read, if it is there to be read."""
        layer = self.layers[index]
        item = layer.item
        if isinstance(item, Picture):
            self._mend_icon(index, item)
        elif isinstance(item, Run):
            if color := self._mended_color(index, item.color):
                self.changed[index] = item._replace(color=color)
        elif isinstance(item.outline, Lettering) and isinstance(item.fill, Color):
            color = self._mended_color(index, item.fill)
            if color:
                self.changed[index] = item._replace(fill=color)

    def _mended_color(self, index: int, color: Color) -> Color | None:
        """Fade the symbols that hide some lettering. Returns a darker colour, if it needs one."""
        under = self._under(index)
        opacity = self.layers[index].opacity
        self._clear_pictures(index, color, under)
        if _is_plainly_legible(color.faded(opacity), [self.layers[other] for other in under]):
            return None

        failing = self._failing_spots(index, color, under)
        if failing and self._fade_symbols(failing, under):
            failing = self._failing_spots(index, color, under)
        if not failing:
            return None

        wanted = max(min(_GOOD, self._designed(index, spot)) for spot in failing)
        grounds = [self._grounds(spot, under) for spot in failing]
        for shade in _shades(color):
            if all(_contrast(shade.faded(opacity), ground) >= wanted for ground in grounds):
                return shade
        return BLACK

    def _clear_pictures(self, index: int, color: Color, under: list[int]) -> None:
        """Fade the symbols of a middle tone under lettering that was light, and is now dark."""
        pictures = [other for other in under if self._is_strong_picture(other)]
        if not pictures or color == colors_of(self._originals[index].item)[0]:
            return
        murky = []
        for spot in _spots(self.layers[index]):
            if _contrast(color, self._grounds(spot, under)) < _CLEAR:
                murky.append(spot)
        if murky:
            self._fade_symbols(murky, pictures)

    def _is_strong_picture(self, index: int) -> bool:
        layer = self.layers[index]
        return isinstance(layer.item, Picture) and layer.opacity > _GROUND_STRENGTH

    def _mend_icon(self, index: int, icon: Picture) -> None:
        """Clear the ground of an icon in one colour, or darken a white one that has lost its."""
        layer = self.layers[index]
        if layer.opacity <= _GROUND_STRENGTH or not (icon.tint or icon.art.one_colour):
            return
        color = _color_of(icon)
        under = self._under(index)
        if _is_plainly_legible(color, [self.layers[other] for other in under]):
            return
        [spot] = _spots(layer)
        if median(_contrasts(color, self._grounds(spot, under))) >= _VANISHED:
            return
        if self._designed(index, spot) < _LEGIBLE or self._fade_symbols([spot], under):
            return
        if not icon.tint and not icon.art.is_pdf_page:
            layer.item = self.changed[index] = icon._replace(tint=BLACK)

    def _under(self, index: int) -> list[int]:
        """The layers that may show behind one."""
        box = self.layers[index].bounds
        under = []
        for other in self._index.near(box):
            if other >= index:
                break
            layer = self.layers[other]
            if not (shared := box.overlap(layer.bounds)):
                continue
            if not isinstance(layer.item, Run) or _area(shared) > _UNDERLYING * _area(box):
                under.append(other)
        return under

    def _grounds(self, spot: Spot, under: list[int]) -> list[Rgb]:
        layers = [self.layers[other] for other in under]
        return [shown_at(point, layers) for point in spot]

    def _failing_spots(self, index: int, color: Color, under: list[int]) -> list[Spot]:
        """The contours that are hard to read, and were easier."""
        layer = self.layers[index]
        is_large = isinstance(layer.item, Run) and layer.item.size * layer.matrix.scale >= _LARGE
        legible = _LEGIBLE_IF_LARGE if is_large else _LEGIBLE
        failing = []
        for spot in _spots(layer):
            contrast = _contrast(color.faded(layer.opacity), self._grounds(spot, under))
            if contrast < legible and contrast < _AS_WELL * self._designed(index, spot):
                failing.append(spot)
        return failing

    def _designed(self, index: int, spot: Spot) -> float:
        """The contrast that a contour has in full ink."""
        layer = self._originals[index]
        item = layer.item
        if item in self._edged:
            return _GOOD
        color = _color_of(item) if isinstance(item, Picture) else colors_of(item)[0]
        under = [self._originals[other] for other in self._under(index)]
        grounds = [shown_at(point, under) for point in spot]
        return median(_contrasts(color.faded(layer.opacity), grounds))

    def _fade_symbols(self, spots: list[Spot], under: list[int]) -> bool:
        """Fade each picture or text that is dark at any of the spots. Returns whether one was."""
        points = [point for spot in spots for point in spot]
        darkest_ground = laid_over(BLACK.faded(_GROUND_STRENGTH), PAPER)
        palest_symbol = contrast_ratio(darkest_ground, PAPER)

        has_faded = False
        for other in under:
            layer = self.layers[other]
            if other in self.faded or not isinstance(layer.item, Picture | Run):
                continue
            depths = [contrast_ratio(shown_at(point, [layer]), PAPER) for point in points]
            if max(depths) > palest_symbol:
                self.layers[other] = layer.faded(_GROUND_STRENGTH)
                self.faded.add(other)
                has_faded = True
        return has_faded


def _rebuilt(items: tuple[Item, ...], mender: _Mender, indexes: Iterator[int]) -> tuple[Item, ...]:
    """The items with the mender's changes. `indexes` numbers their leaves."""
    rebuilt: list[Item] = []
    for item in items:
        if isinstance(item, Group):
            rebuilt.append(item._replace(items=_rebuilt(item.items, mender, indexes)))
            continue
        index = next(indexes)
        leaf = mender.changed.get(index, item)
        rebuilt.append(Group((leaf,), opacity=_GROUND_STRENGTH) if index in mender.faded else leaf)
    return tuple(rebuilt)


def _is_plainly_legible(color: Color, under: Sequence[Layer]) -> bool:
    """Whether a colour reads on the darkest that some layers could leave, as most text does."""
    darkest = PAPER
    for layer in under:
        item = layer.item
        if isinstance(item, Picture):
            coats = [BLACK]
        elif isinstance(item, Run):
            coats = [item.color]
        else:
            coats = [item.fill] if item.fill and not isinstance(item.fill, Gradient) else []
            if item.stroke and layer.has_thick_line:
                coats.append(item.stroke.color)
        for coat in coats:
            darkest = tuple(map(min, darkest, laid_over(coat.faded(layer.opacity), darkest)))
    ink = laid_over(color, darkest)
    return sum(ink) < sum(darkest) and contrast_ratio(ink, darkest) >= _LEGIBLE


@memoized(1024)
def _color_of(icon: Picture) -> Color:
    """The colour of an icon that has only one."""
    return icon.tint or mean_color(icon.art)._replace(alpha=1)


def _spots(layer: Layer) -> list[Spot]:
    """Points along each contour of some lettering, or in the middle part of an icon."""
    item = layer.item
    if isinstance(item, Picture):
        middle = item.window.centred(item.window.width / 2, item.window.height / 2)
        polygons = [[*middle.corners, middle.centre]]
    else:
        polygons = layer.polygons

    spots = []
    for polygon in polygons:
        step = max(1, len(polygon) // _SAMPLES)
        spots.append([layer.matrix.apply(point) for point in polygon[::step]])
    return spots


def _contrasts(color: Color, grounds: Sequence[Rgb]) -> list[float]:
    return [contrast_ratio(laid_over(color, ground), ground) for ground in grounds]


def _contrast(color: Color, grounds: Sequence[Rgb]) -> float:
    """The contrast that a colour has on three quarters of some grounds, at the least."""
    return sorted(_contrasts(color, grounds))[len(grounds) // 4]


def _shades(color: Color) -> Iterator[Color]:
    """Ever darker and more solid colours of the same hue."""
    for step in range(1, _MOST_SHADES):
        light = _SHADE**step
        if color.is_cmyk:
            *inks, key = color.channels
            channels = [*inks, 1 - (1 - key) * light]
        else:
            channels = [level * light for level in color.channels]
        alpha = 1 - (1 - color.alpha) * light
        yield Color(tuple(round(channel, 4) for channel in channels), round(alpha, 3))


def _area(box: Box) -> float:
    return box.width * box.height
