"""Lengths, boxes and transforms. Everything is in millimetres, with y running down the page."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

from printpnp import limits
from printpnp.findings import Problem, quoted, suggest
from printpnp.patterns import lazy_pattern
from printpnp.tuples import NamedTuple

INCH = 25.4
POINT = INCH / 72
DPI = 300
TOLERANCE = 0.01

Point = tuple[float, float]
Size = tuple[float, float]

CARD_SIZES: dict[str, Size] = {
    "standard": (63, 88),
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "euro": (59, 92),
    "mini-us": (41, 63),
    "mini-euro": (44, 68),
    "tarot": (70, 120),
    "square": (70, 70),
}
PAPERS: dict[str, Size] = {
    "a3": (297, 420),
    "a4": (210, 297),
    "a5": (148, 210),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}

_UNITS = {"mm": 1.0, "cm": 10.0, "in": INCH, '"': INCH, "pt": POINT}
_SHORTEST_SIDE = 5
_LENGTH = lazy_pattern(
    r"(?P<sign>[-+−]?)"
    r"(?:(?P<decimal>(?:[0-9]{1,12}(?:[.,][0-9]*)?|[.,][0-9]+)(?:e-[0-9]+)?)"
    # Only inches may be a fraction, as in 2 1/2in.
    r"|(?:(?P<whole>[0-9]{1,3}) )?(?P<top>[0-9]{1,2})/(?P<bottom>[1-9][0-9]?)(?=\s?(?:in|\")))"
    r'\s?(?P<unit>mm|cm|in|"|pt|px|%|)'
)
_dpi: ContextVar[float | None] = ContextVar("dpi", default=None)


@contextmanager
def pixels_at(dpi: float) -> Iterator[None]:
    """Within the block, a length may be in pixels of this resolution."""
    token = _dpi.set(dpi)
    try:
        yield
    finally:
        _dpi.reset(token)


class Length(NamedTuple):
    """Millimetres, or a share of something that is known only later."""

    mm: float = 0.0
    share: float = 0.0

    def of(self, whole: float) -> float:
        """The millimetres that it comes to, if a share is of `whole`."""
        return self.mm + self.share * whole


def parse_length(value: object, bare: str = "mm") -> Length:
    """A length as it was typed, such as `3mm` or `50%`. `bare` is the unit of a bare number."""
    match = _LENGTH.fullmatch(str(value).strip().lower())
    if not match:
        hint = "write a number with mm, cm, in, pt or %, such as 3mm"
        raise Problem(f"{quoted(value)} is not a length", hint)

    if match["decimal"]:
        number = float(match["decimal"].replace(",", "."))
    else:
        number = int(match["whole"] or 0) + int(match["top"]) / int(match["bottom"])
    if match["sign"] in ("-", "−"):
        number = -number

    unit = match["unit"] or bare
    if unit == "%":
        length = Length(share=number / 100)
    elif unit == "px":
        length = Length(number * _pixel(value))
    else:
        length = Length(number * _UNITS[unit])
    if abs(length.of(100)) > limits.LENGTH_MM:
        hint = "check the number and its unit"
        raise limits.exceeded(f"{quoted(value)} is too long", "10 m", hint)
    return length


def _pixel(value: object) -> float:
    """The millimetres of one pixel, for a length that was typed as `value`."""
    dpi = _dpi.get()
    if dpi is None:
        hint = "in a template, add dpi: 300 beside elements:; anywhere else, write mm or in"
        raise Problem(f"{quoted(value)} is not a length until a pixel has a size", hint)
    return INCH / dpi


def parse_mm(value: object, bare: str = "mm") -> float:
    """The millimetres of a length that may not be a percentage."""
    length = parse_length(value, bare)
    if length.share:
        hint = "write it in mm, cm, in or pt"
        raise Problem(f"{quoted(value)} cannot be a percentage here", hint)
    return length.mm


def parse_size(value: object, names: Mapping[str, Size]) -> Size:
    """A size as it was typed: a name, `63x88mm`, `2.5x3.5in`, or one length for both sides."""
    text = str(value).strip().lower()
    name = re.sub("[ _]", "-", text)
    if name in names:
        return names[name]

    sides = [side.strip() for side in re.split("[x×*]", text)]
    matches = [_LENGTH.fullmatch(side) for side in sides]
    if len(sides) > 2 or not all(matches):
        hint = f"write it like 63x88mm, or name it: {suggest(text, names)}"
        raise Problem(f"{quoted(value)} is not a size", hint)

    units = [match["unit"] for match in matches if match and match["unit"]]
    unit = units[0] if units else "mm"  # one unit serves both sides
    width = parse_mm(sides[0], unit)
    height = parse_mm(sides[-1], unit)
    if min(width, height) < _SHORTEST_SIDE:
        hint = "a bare number is millimetres; add in or cm"
        raise Problem(f"{quoted(value)} is under {_SHORTEST_SIDE} mm on a side", hint)
    return width, height


def show(number: float) -> str:
    """A number for a message, with at most two decimals."""
    return f"{round(number, 2) + 0:g}"  # adding 0 turns -0.0 into 0.0


def show_size(width: float, height: float) -> str:
    """A size for a message, such as 63 × 88 mm."""
    return f"{show(width)} × {show(height)} mm"


class Box(NamedTuple):
    """An upright rectangle, given by its top left corner and its size."""

    x: float
    y: float
    width: float
    height: float

    @staticmethod
    def around(points: Iterable[Point]) -> Box:
        """The smallest box that holds the points."""
        xs, ys = zip(*points, strict=True)
        left = min(xs)
        top = min(ys)
        return Box(left, top, max(xs) - left, max(ys) - top)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        """The four corners, clockwise from the top left."""
        x, y, width, height = self
        return (x, y), (x + width, y), (x + width, y + height), (x, y + height)

    def grown(self, by: float) -> Box:
        """The box with every side moved outwards by the same length."""
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def extended(self, left: float, top: float, right: float, bottom: float) -> Box:
        """The box with each side moved outwards by a length of its own."""
        width = self.width + left + right
        height = self.height + top + bottom
        return Box(self.x - left, self.y - top, width, height)

    def moved(self, dx: float, dy: float) -> Box:
        """The box, shifted right by `dx` and down by `dy`."""
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def centred(self, width: float, height: float) -> Box:
        """A box of another size with the same centre."""
        x = self.x + (self.width - width) / 2
        y = self.y + (self.height - height) / 2
        return Box(x, y, width, height)

    def mirrored(self, about: float) -> Box:
        """The mirror image in the upright line at x = `about`."""
        return Box(2 * about - self.right, self.y, self.width, self.height)

    def overlap(self, other: Box) -> Box | None:
        """The part that two boxes share, or None if they do no more than touch."""
        x = max(self.x, other.x)
        y = max(self.y, other.y)
        width = min(self.right, other.right) - x
        height = min(self.bottom, other.bottom) - y
        return Box(x, y, width, height) if width > 1e-6 and height > 1e-6 else None

    def holds(self, other: Box, slack: float = TOLERANCE) -> bool:
        """Whether the other box is inside this one, or sticks out by no more than `slack`."""
        x, y, width, height = other
        return (
            x >= self.x - slack
            and y >= self.y - slack
            and x + width <= self.x + self.width + slack
            and y + height <= self.y + self.height + slack
        )


class Matrix(NamedTuple):
    """An affine transform, in PDF's and SVG's order."""

    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 1.0
    e: float = 0.0
    f: float = 0.0

    @staticmethod
    def move(dx: float, dy: float) -> Matrix:
        """A shift right by `dx` and down by `dy`."""
        return Matrix(1.0, 0.0, 0.0, 1.0, dx, dy)

    @staticmethod
    def turn(degrees: float, about: Point = (0, 0)) -> Matrix:
        """A turn about a point: clockwise, as seen on the page."""
        # Rounding makes quarter turns exact.
        cos = round(math.cos(math.radians(degrees)), 12)
        sin = round(math.sin(math.radians(degrees)), 12)
        x, y = about
        return Matrix(cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y)

    @staticmethod
    def left_to_right(about: float) -> Matrix:
        """The mirror image in the upright line at x = `about`."""
        return Matrix(-1, 0, 0, 1, 2 * about, 0)

    @staticmethod
    def top_to_bottom(about: float) -> Matrix:
        """The mirror image in the level line at y = `about`."""
        return Matrix(1, 0, 0, -1, 0, 2 * about)

    @staticmethod
    def onto(source: Box, target: Box) -> Matrix:
        """The stretch and shift that lay one box exactly on another."""
        across = target.width / source.width
        down = target.height / source.height
        return Matrix(across, 0, 0, down, target.x - source.x * across, target.y - source.y * down)

    def then(self, outer: Matrix) -> Matrix:
        """This transform, followed by `outer`."""
        a, b, c, d, e, f = outer
        return Matrix(
            self.a * a + self.b * c,
            self.a * b + self.b * d,
            self.c * a + self.d * c,
            self.c * b + self.d * d,
            self.e * a + self.f * c + e,
            self.e * b + self.f * d + f,
        )

    def inverse(self) -> Matrix:
        """The transform that undoes this one."""
        a, b, c, d, e, f = self
        det = a * d - b * c
        return Matrix(
            d / det,
            -b / det,
            -c / det,
            a / det,
            (c * f - d * e) / det,
            (b * e - a * f) / det,
        )

    def apply(self, point: Point) -> Point:
        """Where the transform takes a point."""
        x, y = point
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def bounds(self, box: Box) -> Box:
        """The upright box around a box that has been transformed."""
        return box if self == IDENTITY else Box.around(map(self.apply, box.corners))

    @property
    def scale(self) -> float:
        """How much it enlarges lengths, on average over both directions."""
        return math.sqrt(abs(self.a * self.d - self.b * self.c))


IDENTITY = Matrix()
