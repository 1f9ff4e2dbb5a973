"""A display list becomes the operators of one page or form, in millimetres with y downwards."""

from __future__ import annotations

from collections.abc import Iterable

from printpnp.files.cache import memoized
from printpnp.fonts.shaping import FontId, Shaped
from printpnp.geometry.paths import Outline
from printpnp.geometry.units import Box
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import (
    FINE_LINE,
    Gradient,
    Group,
    Item,
    Picture,
    Run,
    Shape,
    Stroke,
)
from printpnp.layout.purposes import SoftShadow
from printpnp.pdf.canvas import MOST_REMEMBERED, Canvas
from printpnp.pdf.fonts import EmbeddedFont
from printpnp.pdf.objects import Entries, number, numbers
from printpnp.pdf.seams import NO_GREYS, Greys, joined_greys
from printpnp.pdf.shared_objects import EVERYWHERE, SharedObjects, TextSetup
from printpnp.pdf.sources import Dictionary, FontSource, GroupForm, SoftMask, name_for

# A PDF's numbers for a line's ends and corners. Butt ends and mitred corners are 0.
_CAPS = {"round": 1, "square": 2}
_JOINS = {"round": 1, "bevel": 2}


class Painter(Canvas):
    """Draws the items of a display list.

    With `fine`, every grey takes black ink alone, as suits an icon, but for the `joined` ones.
    """

    def __init__(
        self,
        shared: SharedObjects,
        scale: float = 1.0,
        reach: float = 0.0,
        fine: bool = False,
        joined: Greys = NO_GREYS,
    ) -> None:
        super().__init__(shared, scale, reach)
        self.fine = fine
        self.joined = joined
        self.words: dict[EmbeddedFont, list[Shaped | float]] = {}  # all that it has set, in order
        self._joined_in: dict[Picture, Greys] = {}  # for the icons among the items being painted

    def paint(self, items: Iterable[Item]) -> Painter:
        """Draw items from the bottom up. Returns the painter, so that `content` can follow."""
        items = tuple(items)
        self._joined_in = joined_greys(items, self.scale)
        return self._paint(items)

    def _paint(self, items: Iterable[Item], opacity: float = 1.0) -> Painter:
        for item in items:
            if isinstance(item, Run):
                self._run(item, opacity)
            elif isinstance(item, Shape):
                self._shape(item, opacity)
            elif isinstance(item, Picture):
                self._picture(item)
            elif item.opacity and item.matrix.scale:
                self._group(item)
        return self

    def _blank_copy(self) -> Painter:
        """A painter with the same settings, for the content of a form."""
        copy = type(self)(self.shared, self.scale, self.reach, self.fine, self.joined)
        copy.words = self.words
        copy._joined_in = self._joined_in
        return copy

    def _picture(self, picture: Picture) -> None:
        """Draw a picture. Many cards have the same one in the same place, so it is painted once."""
        painted = self.shared.pictures
        key = picture, self.scale, self.reach
        joined = self._joined_in.get(picture, NO_GREYS) if self._joined_in else NO_GREYS
        content = None if joined else painted.get(key)
        if content is None:
            from printpnp.pdf.picture_painter import paint_picture

            if len(painted) > MOST_REMEMBERED:
                painted.clear()
            canvas = Canvas(self.shared, self.scale, self.reach)
            paint_picture(canvas, picture, joined)
            content = canvas.content()
            if not joined:
                painted[key] = content
        if isinstance(picture, SoftShadow) and picture.darkens:
            with self.within():
                self.multiply()
                self.include(content)
        else:
            self.include(content)

    def _group(self, group: Group) -> None:
        with self.within(group.matrix, group.clip):
            if group.opacity == 1 or _is_one_coat(group):
                self._paint(group.items, group.opacity)
            else:
                self.fade(group.opacity, group.opacity)
                content = self._blank_copy()._paint(group.items).content()
                form = GroupForm.of(content, EVERYWHERE)
                self.use(form.name, form, "Do")

    def _fill_color(self, color: Color, fine: bool) -> str:
        """The operator that sets the colour for filling. In capitals, it is that for stroking."""
        if self.joined and color.is_screen_grey and color.channels[0] in self.joined:
            fine = False
        key = color.channels, fine
        operators = self.shared.colors.get(key)
        if operators is None:
            space = self.shared.space
            channels = space.channels(color, fine)
            values = " ".join(map(_channel, channels))
            operator = "k" if len(channels) == 4 else "rg"
            operators = self.shared.colors[key] = f"{values} {operator}"
        return operators

    def _stroke_setup(self, stroke: Stroke) -> str:
        """The operators that set a line's colour, width, ends, corners and dashes."""
        fine = self.fine or stroke.width * self.scale <= FINE_LINE
        return _line_operators(self._fill_color(stroke.color, fine), stroke)

    def _shape(self, shape: Shape, opacity: float) -> None:
        outline, fill, stroke, even_odd, fine = shape
        if not outline:
            return
        path = self._path(outline)
        rule = "*" if even_odd else ""

        if isinstance(fill, Gradient):
            self._gradient(fill, outline, f"{path} W{rule} n", opacity)
        elif fill:
            color = self._fill_color(fill, fine or self.fine)
            self._emit_faded(f"{color} {path} f{rule}", fill.alpha * opacity)

        if stroke:
            setup = self._stroke_setup(stroke)
            self._emit_faded(f"{setup} {path} S", stroke.color.alpha * opacity)

    def _emit_faded(self, operators: str, alpha: float) -> None:
        """Write operators that paint at an opacity. At none, nothing is written."""
        if alpha == 1:
            self.emit(operators)
        elif alpha:
            with self.within():
                self.fade(alpha, alpha)
                self.emit(operators)

    def _gradient(self, gradient: Gradient, outline: Outline, clip: str, opacity: float) -> None:
        """Fill with a gradient an outline, to which the operators in `clip` clip."""
        from printpnp.pdf.shadings import color_shading

        alphas = {color.alpha for _, color in gradient.stops}
        with self.within():
            self.emit(f"{clip} {numbers(gradient.matrix)} cm")
            if len(alphas) > 1:
                self._mask_by_opacity(gradient, outline)
                self.fade(opacity)
            else:
                self.fade(opacity * alphas.pop())
            self._shade(color_shading(gradient, self.shared.space))

    def _mask_by_opacity(self, gradient: Gradient, outline: Outline) -> None:
        """Fade what follows inside an outline as the gradient's stops do."""
        from printpnp.pdf.shadings import opacity_shading

        box = EVERYWHERE
        if gradient.matrix.scale:  # PDFium loses all that is in a huge box, once that is skewed
            around = Box.around([point for _, points in outline for point in points])
            inner = gradient.matrix.inverse().bounds(around)
            box = inner.centred(1.5 * inner.width, 1.5 * inner.height).grown(0.001)
        mask = self._blank_copy()
        mask._shade(opacity_shading(gradient))
        form = GroupForm.of(mask.content(), box, "/CS/DeviceGray")
        self._set_transparency(name_for("mask", form.name), SoftMask(form))

    def _shade(self, entries: Entries) -> None:
        shading = Dictionary.of("Shading", entries)
        self.use(name_for(shading), shading, "sh")

    def _run(self, run: Run, opacity: float) -> None:
        font, size, color, x, y, pieces = run
        key = font, size, color, self.joined
        setups = self.shared.text_setups
        setup = setups.get(key)
        if setup is None:
            if len(setups) > MOST_REMEMBERED:
                setups.clear()
            setup = setups[key] = self._text_setup(font, size, color)

        opening, embedded, name, source = setup
        words = self.words.get(embedded)
        if words is None:
            words = self.words[embedded] = []
        words += pieces
        self._sources[name] = source
        strings = "".join(map(embedded.operands.__getitem__, pieces))
        strings = strings.replace("><", "")  # neighbouring strings become one
        self._emit_faded(f"{opening} {x:z.3f} {y:z.3f} Tm [{strings}]TJ ET", color.alpha * opacity)

    def _text_setup(self, font: FontId, size: float, color: Color) -> TextSetup:
        name, source = _font_source(font)
        opening = f"BT {self._fill_color(color, fine=True)} /{name} 1 Tf {size:.4f} 0 0 -{size:.4f}"
        return TextSetup(opening, self.shared.font(font), name, source)


@memoized(1024)
def _line_operators(fill_color: str, stroke: Stroke) -> str:
    cap = _CAPS.get(stroke.cap, 0)
    join = _JOINS.get(stroke.join, 0)
    return (
        f"{fill_color.upper()} {number(stroke.width)} w {cap} J {join} j "
        f"{number(stroke.miter_limit)} M [{numbers(stroke.dash)}] 0 d"
    )


@memoized(1024)
def _channel(value: float) -> str:
    return f"{round(value, 4):zg}"


@memoized(256)
def _font_source(font: FontId) -> tuple[str, FontSource]:
    return name_for(font), FontSource(font)


def _is_one_coat(group: Group) -> bool:
    """Whether a group is a single fill or stroke, which can fade without a form of its own."""
    if len(group.items) != 1:
        return False
    item = group.items[0]
    return isinstance(item, Shape) and not (item.fill and item.stroke)
