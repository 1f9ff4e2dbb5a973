"""Reading the names and values in an SVG: tags, numbers, lengths and transforms."""

from __future__ import annotations

import math
from xml.etree.ElementTree import Element

from printpnp.files.cache import memoized
from printpnp.geometry.units import IDENTITY, Matrix
from printpnp.patterns import lazy_pattern

NAMESPACE = "http://www.w3.org/2000/svg"
XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
HREFS = ("href", XLINK_HREF)
INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"

Style = dict[str, str]  # an element's attributes, or the properties that it inherits

_NUMBER = lazy_pattern(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,2}(?!\d))?")
LARGEST_NUMBER = 1e7
_STEP = lazy_pattern(r"(\w+)\s*\(([^()]*)\)")
_ONLY_NUMBERS = lazy_pattern(r"[-+\d.eE\s,]*")
_DEGREES_PER_UNIT = {"deg": 1.0, "grad": 0.9, "rad": 180 / math.pi, "turn": 360.0}
_PIXELS_PER_UNIT = {
    "": 1.0,
    "px": 1.0,
    "pt": 96 / 72,
    "pc": 16.0,
    "mm": 96 / 25.4,
    "cm": 96 / 2.54,
    "in": 96.0,
}


class NeedsPixels(Exception):
    """Raised for a part of an SVG that our display list cannot show exactly."""


def local_name(element: Element) -> str:
    """An element's tag without its namespace."""
    return element.tag.rpartition("}")[2]


def is_foreign(element: Element) -> bool:
    """Whether an element is in another namespace than SVG's, as an editor's notes are."""
    return element.tag.startswith("{") and NAMESPACE not in element.tag


def href(attributes: dict[str, str]) -> str:
    """What an element links to, in either spelling. It is empty if there is no link."""
    return attributes.get("href") or attributes.get(XLINK_HREF, "")


def numbers(text: str) -> list[float]:
    """Every number in a text."""
    return [float(number) for number in _NUMBER.findall(text)]


@memoized(4096)  # the same few lengths recur on most shapes
def pixels_in(text: str, whole: float | None = None) -> float:
    """A length in SVG's pixels, of which an inch has 96. A percentage is a share of `whole`."""
    text = text.strip()
    match = _NUMBER.match(text)
    if not match:
        raise NeedsPixels

    number = float(match[0])
    unit = text[match.end() :]
    if unit == "%" and whole is not None:
        return number / 100 * whole
    if unit not in _PIXELS_PER_UNIT or abs(number) > LARGEST_NUMBER:
        raise NeedsPixels
    return number * _PIXELS_PER_UNIT[unit]


@memoized(1024)
def fraction(text: str) -> float:
    """A number or a percentage, kept between 0 and 1."""
    if text.rstrip()[-1:].isalpha():
        raise NeedsPixels
    return min(1.0, max(0.0, pixels_in(text, 1)))


@memoized(1024)
def parse_transform(text: str) -> Matrix:
    """The matrix of a `transform` attribute."""
    matrix = IDENTITY
    if not text:
        return matrix
    if _STEP.sub("", text).strip(" \t\r\n,") not in ("", "none"):
        raise NeedsPixels
    for name, arguments in _STEP.findall(text):
        if not _ONLY_NUMBERS.fullmatch(arguments):
            raise NeedsPixels
        matrix = _transform_step(name, numbers(arguments)).then(matrix)
    return matrix


def plain_transform(css: str) -> str:
    """A `transform` of CSS, which has units and more functions, as the attribute would say it."""
    steps = []
    for name, inside in _STEP.findall(css):
        values = " ".join(str(_without_unit(word)) for word in inside.replace(",", " ").split())
        spellings = {
            "translateX": f"translate({values} 0)",
            "translateY": f"translate(0 {values})",
            "scaleX": f"scale({values} 1)",
            "scaleY": f"scale(1 {values})",
        }
        steps.append(spellings.get(name, f"{name}({values})"))
    if _STEP.sub("", css).strip() not in ("", "none"):
        raise NeedsPixels
    return " ".join(steps)


def _without_unit(text: str) -> float:
    """An angle in degrees, or a length in pixels."""
    for unit, degrees in _DEGREES_PER_UNIT.items():
        if text.endswith(unit):
            return pixels_in(text.removesuffix(unit)) * degrees
    return pixels_in(text)


def _transform_step(name: str, arguments: list[float]) -> Matrix:
    match name, arguments:
        case "matrix", [a, b, c, d, e, f]:
            return Matrix(a, b, c, d, e, f)
        case "translate", [x]:
            return Matrix.move(x, 0)
        case "translate", [x, y]:
            return Matrix.move(x, y)
        case "scale", [factor]:
            return Matrix(a=factor, d=factor)
        case "scale", [x, y]:
            return Matrix(a=x, d=y)
        case "rotate", [angle]:
            return Matrix.turn(angle)
        case "rotate", [angle, x, y]:
            return Matrix.turn(angle, (x, y))
        case "skewX", [angle]:
            return Matrix(c=math.tan(math.radians(angle)))
        case "skewY", [angle]:
            return Matrix(b=math.tan(math.radians(angle)))
    raise NeedsPixels
