"""What is inside a PDF's page that matters on paper, and where on the page it is."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Sequence
from typing import Any, Literal

from PIL import Image, ImageChops
from pypdf.generic import BooleanObject, StreamObject

from printpnp import limits
from printpnp.files.cache import cached, remembered
from printpnp.geometry.units import INCH, Box, Matrix
from printpnp.patterns import lazy_pattern
from printpnp.pictures.pdf import images, shadings
from printpnp.pictures.pdf.art import ParsedPage, PdfPage
from printpnp.pictures.pdf.objects import entry, listed, resolved
from printpnp.pictures.pdf.operations import INLINE_PICTURE
from printpnp.pictures.pdf.spaces import GREY, Space, space_of
from printpnp.pictures.pdf.walk import FILLS, SHOWS_TEXT, STROKES, Paint, State, Step, named, walk
from printpnp.tuples import NamedTuple

Kind = Literal["pixels", "font", "ink", "spot", "die", "rgb", "rgb page"]

# With these, inks mix much as light does. With any other, a page in CMYK would look different.
_BLENDS_THAT_CONVERT = ("/Normal", "/Compatible", "/Multiply", "/Darken")
_PROCESS_INKS = ("All", "None", "Cyan", "Magenta", "Yellow", "Black")
# What cutting plotters, print shops and die makers call the lines that are not to be printed.
_DIE_LINE = lazy_pattern(
    r"cut ?(?:contour|line|path)|(?:die|kiss|thru|through|perf) ?(?:cut|line)|stanz|d[eé]coupe"
    r"|\b(?:cut|die|trim|crease|score|fold|perforation|keyline|troquel|fustella|wykrojnik)\b"
)
_LEAST_INK = 2.0  # no paper's limit is lower
_FEW_PIXELS = 16  # a side: such a picture is a flat colour, or a gradient's strip
_MOST_JUDGED_PIXELS = 1_000_000
_SOFT_STEPS = bytes(range(40))  # of 255, from one pixel to the next
_MODES = {"grey": "L", "rgb": "RGB", "cmyk": "CMYK"}
_INKED_SHARE = 0.01  # of a picture's pixels; fewer are its compression's noise
_MOST_STEPS = 5_000_000  # as forms may repeat each other many times over
_FILLING_MODES = (0, 2, 4, 6)  # of text
_STROKING_MODES = (1, 2, 5, 6)


class Sighting(NamedTuple):
    """One thing on a page. `box` is in the page's millimetres.

    `amount` is a picture's DPI at the page's own size, or a colour's ink, where 1 is 100 %.
    `what` is the name of a font or an ink, or else the thing in words.
    An "rgb" cannot be converted to CMYK, and an "rgb page" keeps the whole page from it.
    """

    kind: Kind
    what: str
    box: Box
    amount: float = 0


def sightings(page: PdfPage | ParsedPage) -> tuple[Sighting, ...]:
    """All that is worth a look on a page. Of a damaged one, what comes before the damage."""
    parsed = page.parsed() if isinstance(page, PdfPage) else page
    key = "pdf sightings", parsed.fingerprint

    def read() -> tuple[Sighting, ...]:
        rows = json.loads(cached(key, lambda: json.dumps(_Survey(parsed).found).encode()))
        return tuple(Sighting(kind, what, Box(*box), amount) for kind, what, box, amount in rows)

    return remembered(key, read, weigh=lambda found: 300 * len(found))


class _Survey:
    """Walks a page, with the forms and patterns that it uses."""

    def __init__(self, page: ParsedPage) -> None:
        self.found: list[Sighting] = []
        self._page_box = Box(0, 0, page.width, page.height)
        self._steps = 0
        self._pattern_sightings: dict[int, list[Sighting]] = {}  # by id
        self._details: dict[int, tuple[StreamObject, bool]] = {}  # by id, which holding it keeps
        self._has_rgb = False
        try:
            self._content(page.content, page.resources, State(page.matrix, self._page_box), 0)
        except MemoryError:
            raise
        except Exception:  # pypdf raises errors of every kind, and `verify` tells of damage
            self._has_rgb = page.holds_rgb
            self._see("rgb page", "content that cannot be examined", self._page_box)
        kept = [each for each in self.found if self._has_rgb or each.kind != "rgb page"]
        self.found = list(dict.fromkeys(kept))

    def _see(self, kind: Kind, what: str, box: Box, amount: float = 0) -> None:
        # Whole millimetres make one sighting of the many strokes in a small area.
        left, top = math.floor(box.x), math.floor(box.y)
        rough = Box(left, top, math.ceil(box.right) - left, math.ceil(box.bottom) - top)
        self.found.append(Sighting(kind, what, rough, round(amount, 3)))

    def _content(self, content: bytes, resources: Any, start: State, depth: int) -> None:
        for step in walk(content, resources, start):
            self._steps += 1
            if self._steps > _MOST_STEPS or depth > limits.DEPTH:
                raise ValueError("the page is too intricate")
            self._step(step, resources, depth)

    def _step(self, step: Step, resources: Any, depth: int) -> None:
        operator, state = step.operation.operator, step.state
        if step.box is None and operator not in (b"Do", b"sh", INLINE_PICTURE):
            return
        box = state.clipped(step.box or self._page_box)
        if box is None or operator == b"n":
            return
        if state.blend_mode not in _BLENDS_THAT_CONVERT:
            mode = str(state.blend_mode).removeprefix("/")
            self._see("rgb page", f"the blend mode {mode}", box)

        is_text = operator in SHOWS_TEXT
        fills = state.text_mode in _FILLING_MODES if is_text else operator in FILLS
        strokes = state.text_mode in _STROKING_MODES if is_text else operator in STROKES
        if fills:
            self._paint(state.fill, box, resources, depth)
        if strokes:
            self._paint(state.stroke, box, resources, depth)
        if is_text and (fills or strokes) and (name := _missing_font(state.font)):
            self._see("font", name, box)

        if operator == b"sh":
            self._shading(named(step.operation, resources, "/Shading"), box, resources)
        elif operator == INLINE_PICTURE:
            self._picture(images.inline_picture(step.operation), state, resources, depth)
        elif operator == b"Do":
            drawn = named(step.operation, resources, "/XObject")
            if entry(drawn, "/Subtype") == "/Image":
                self._picture(drawn, state, resources, depth)
            elif entry(drawn, "/Subtype") == "/Form":
                inner = entry(drawn, "/Resources", resources)
                self._content(drawn.get_data(), inner, state.inside(drawn), depth + 1)

    def _paint(self, paint: Paint, box: Box, resources: Any, depth: int) -> None:
        if paint.pattern is None:
            self._color(paint.space, paint.numbers, box)
            return
        if paint.space.base:
            self._color(paint.space.base, paint.numbers, box)
        pattern = entry(listed(resources, "/Pattern"), paint.pattern)
        if isinstance(pattern, StreamObject):
            for sighting in self._in_pattern(pattern, depth):
                self._see(sighting.kind, sighting.what, box, sighting.amount)
        else:
            self._shading(entry(pattern, "/Shading"), box, resources)

    def _in_pattern(self, pattern: StreamObject, depth: int) -> list[Sighting]:
        """What a pattern's tile holds. Its pictures are textures, whose pixels are not judged."""
        if id(pattern) not in self._pattern_sightings:
            self._pattern_sightings[id(pattern)] = []
            outer, self.found = self.found, []
            try:
                self._content(pattern.get_data(), entry(pattern, "/Resources"), State(), depth + 1)
                inner = [each._replace(box=self._page_box) for each in self.found]
            finally:
                self.found = outer
            self._pattern_sightings[id(pattern)] = [
                each for each in dict.fromkeys(inner) if each.kind != "pixels"
            ]
        return self._pattern_sightings[id(pattern)]

    def _color(self, space: Space, numbers: Sequence[float], box: Box) -> None:
        self._has_rgb |= space.holds_rgb
        if space.family == "cmyk" and sum(numbers) > _LEAST_INK:
            self._see("ink", "a colour", box, sum(numbers))
        for ink in space.inks or (space.base.inks if space.base else ()):
            if ink not in _PROCESS_INKS:
                words = re.sub(r"[-_\d]", " ", ink.lower())
                self._see("die" if _DIE_LINE.search(words) else "spot", ink, box)

    def _shading(self, shading: Any, box: Box, resources: Any) -> None:
        space = space_of(entry(shading, "/ColorSpace"), resources)
        self._color(space, (), box)
        most = max(map(sum, shadings.colors_along(shading)), default=0)
        if space.family == "rgb" and (obstacle := shadings.obstacle(shading)):
            self._see("rgb", obstacle, box)
        elif space.family == "cmyk" and most > _LEAST_INK:
            self._see("ink", "a gradient", box, most)

    def _picture(self, picture: StreamObject, state: State, resources: Any, depth: int) -> None:
        box = state.clipped(state.matrix.bounds(Box(0, 0, 1, 1)))
        if box is None:
            return
        width, height = images.size_of(picture)
        space = images.space_of_picture(picture, resources)
        if min(width, height) >= _FEW_PIXELS and self._has_detail(picture, space):
            self._see("pixels", f"{width} × {height}", box, _dpi(width, height, state.matrix))
        if entry(picture, "/ImageMask") == BooleanObject(True):
            self._paint(state.fill, box, resources, depth)
            return

        self._color(space, (), box)
        obstacle = images.obstacle(picture)
        if space.family == "rgb" and obstacle:
            self._see("rgb", obstacle, box)
        elif space.family == "cmyk" and not obstacle:
            ink = _ink_of(images.Samples.of(picture, "CMYK"))
            if ink > _LEAST_INK:
                self._see("ink", "a picture", box, ink)

    def _has_detail(self, picture: StreamObject, space: Space) -> bool:
        """Whether it needs pixels. Programs store gradients and shadows with few, which is fine."""
        if id(picture) not in self._details:
            mask = entry(picture, "/SMask")
            has_edges = _has_edges(picture, space) or (mask is not None and _has_edges(mask, GREY))
            self._details[id(picture)] = picture, has_edges
        return self._details[id(picture)][1]


def _has_edges(picture: StreamObject, space: Space) -> bool:
    """Whether neighbouring pixels differ much. One that is costly to decode is taken to."""
    width, height = images.size_of(picture)
    mode = _MODES.get(space.family)
    if width * height > _MOST_JUDGED_PIXELS or mode is None:
        return True
    if images.obstacle(picture):
        pixels = picture.decode_as_image().convert("L")
    else:
        pixels = images.Samples.of(picture, mode).stored()

    without_first = pixels.crop((1, 1, *pixels.size))
    for neighbours in (
        pixels.crop((0, 1, width - 1, height)),
        pixels.crop((1, 0, width, height - 1)),
    ):
        steps = ImageChops.difference(without_first, neighbours).tobytes()
        if steps.translate(None, _SOFT_STEPS):
            return True
    return False


def _dpi(width: int, height: int, matrix: Matrix) -> float:
    """A picture's resolution along its coarser side."""
    across, down = math.hypot(*matrix[:2]), math.hypot(*matrix[2:4])
    return INCH / max(across / width, down / height, 1e-9)


def _missing_font(font: Any) -> str | None:
    """The name of a font that is not embedded."""
    if font is None or entry(font, "/Subtype") == "/Type3":
        return None
    descendants = entry(font, "/DescendantFonts")
    descriptor = entry(resolved(descendants[0]) if descendants else font, "/FontDescriptor", {})
    if any(key.startswith("/FontFile") for key in descriptor):
        return None
    return str(entry(font, "/BaseFont", "/unnamed")).removeprefix("/")


def _ink_of(samples: images.Samples) -> float:
    """The ink of a CMYK picture's darkest areas."""

    def measure() -> bytes:
        picture = samples.decoded(roughly=True)
        picture.thumbnail((256, 256), Image.Resampling.BOX)
        cyan, magenta, yellow, black = picture.split()
        halves = ImageChops.add(cyan, magenta, scale=2), ImageChops.add(yellow, black, scale=2)
        counts = ImageChops.add(*halves, scale=2).histogram()
        level = 255
        while level and sum(counts[level:]) < _INKED_SHARE * sum(counts):
            level -= 1
        return bytes([level])

    return 4 * cached(("pdf picture's ink", samples.digest), measure)[0] / 255
