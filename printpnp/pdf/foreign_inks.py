"""Another PDF's page in CMYK. Only its colours are replaced, so all that is vector stays so."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Iterator
from typing import Any

from pypdf.generic import StreamObject

from printpnp.geometry.units import IDENTITY, POINT, Matrix
from printpnp.graphics.display_list import FINE_LINE
from printpnp.graphics.profiles import ColorSpace
from printpnp.pdf.foreign_colors import Changed, ForeignColors
from printpnp.pdf.images import Images
from printpnp.pdf.objects import numbers
from printpnp.pictures.encoding import ImageCrop
from printpnp.pictures.pdf import images, shadings
from printpnp.pictures.pdf.art import ParsedPage
from printpnp.pictures.pdf.objects import entry, listed, numbers_in, raw_stream, resolved, stream_of
from printpnp.pictures.pdf.operations import INLINE_PICTURE, Edit, edited
from printpnp.pictures.pdf.spaces import space_of
from printpnp.pictures.pdf.walk import (
    FILLS,
    INHERITED,
    SETS_COLOR,
    SHOWS_TEXT,
    STROKES,
    Paint,
    State,
    Step,
    walk,
)

_LETTER = 8.0  # mm: a dark shape that is no larger one way is taken for outlined text
_DARK = 0.3  # of white
_IN_POINTS = Matrix(POINT, 0, 0, POINT)


class InkConverter:
    """Converts the pages of one other PDF. What they share is converted once.

    A soft mask is left as it is, as it prints no colour.
    """

    def __init__(self, target: ColorSpace, images: Images, copy: Callable[[Any], bytes]) -> None:
        self._target = target
        self._colors = ForeignColors(target)
        self._images = images
        self._copy = copy  # gives a value's syntax, and writes what it refers to
        self._converted: dict[int, tuple[Any, Any]] = {}  # by id; holding the original keeps it
        self._page_name = ""

    def page(self, page: ParsedPage) -> tuple[bytes, Any, Any]:
        """A page's content, its resources and its transparency group."""
        self._page_name = page.name
        content = self._content(page.content, page.resources, State(page.matrix))
        return content, self._resources(page.resources), _in_inks(page.group)

    # Content

    def _content(self, content: bytes, resources: Any, start: State) -> bytes:
        return edited(content, self._edits(content, resources, start))

    def _edits(self, content: bytes, resources: Any, start: State) -> Iterator[Edit]:
        # One grey may serve text and then a panel, and has other inks for each.
        fine_operators: list[set[bytes]] = [set()]  # those last given for text, at each level of q
        for step in walk(content, resources, start):
            operator, _, begin, end = step.operation
            if operator == b"q":
                fine_operators.append(set(fine_operators[-1]))
            elif operator == b"Q" and len(fine_operators) > 1:
                fine_operators.pop()
            elif operator.lower() in SETS_COLOR:
                fine_operators[-1].discard(b"K" if operator.isupper() else b"k")
                if (setting := self._color_setting(step)) is not None:
                    yield Edit(begin, end, setting)
            elif operator == INLINE_PICTURE:
                if picture := self._inline_picture(step, resources):
                    yield Edit(begin, end, picture)
            else:
                for setter, paint, fine in _greys_of(step):
                    if fine != (setter in fine_operators[-1]):
                        fine_operators[-1] ^= {setter}
                        setting = b"%b %b" % (self._inks(paint, fine), setter)
                        yield Edit(step.start, step.start, setting)

    def _inks(self, paint: Paint, fine: bool = False) -> bytes:
        """The operands that give a paint's colour."""
        inks = self._colors.inks(paint.space.base or paint.space, paint.numbers, fine)
        return numbers(round(ink, 4) for ink in inks).encode()

    def _color_setting(self, step: Step) -> bytes | None:
        """What takes the place of an operation that sets a colour, if it holds RGB."""
        operator, operands, _, _ = step.operation
        strokes = operator.isupper()
        paint = step.state.stroke if strokes else step.state.fill
        if paint.space.family == "rgb":
            return self._inks(paint) + (b" K" if strokes else b" k")
        if paint.space.holds_rgb and paint.pattern:
            name = operands[operands.rindex(b"/") :]
            return b"%b %b %b" % (self._inks(paint), name, operator)
        return None

    def _inline_picture(self, step: Step, resources: Any) -> bytes | None:
        picture = images.inline_picture(step.operation)
        space = images.space_of_picture(picture, resources)
        if space.family == "indexed" and space.holds_rgb:
            entries = self._copy({**picture, "/ColorSpace": self._colors.space(space)})
            return b"BI %b ID %b\nEI" % (entries[2:-2], raw_stream(picture))
        if space.family != "rgb" or images.obstacle(picture):
            return None
        art = images.PdfPicture.of(picture, space, self._page_name)
        size = images.size_of(picture)
        colour, _, profile = art.pixels(size, (0, 0, *size))
        digits = zlib.compress(self._target.picture(colour, profile).tobytes()).hex().encode()
        return b"BI/W %d/H %d/BPC 8/CS/CMYK/F[/AHx/Fl] ID %b>\nEI" % (*size, digits)

    # Resources

    def _resources(self, resources: Any) -> Any:
        resources = resolved(resources)
        if not isinstance(resources, dict):
            return None
        if id(resources) in self._converted:
            return self._converted[id(resources)][1]

        converted = Changed(resources, {})
        self._converted[id(resources)] = resources, converted  # first: its forms may share it
        converters = {
            "/ColorSpace": self._space,
            "/Font": self._font,
            "/Pattern": self._pattern,
            "/Shading": self._shading,
            "/XObject": self._form_or_picture,
        }
        for kind, convert in converters.items():
            if named := dict(dict.items(listed(resources, kind))):
                named.pop("/DefaultRGB", None)
                converted.changes[kind] = {
                    name: self._once(value, convert, resources) for name, value in named.items()
                }
        return converted

    def _once(self, value: Any, convert: Callable[[Any, Any], Any], resources: Any) -> Any:
        """What `convert` makes of a resource. If that is None, the resource stays as it is."""
        original = resolved(value)
        if id(original) not in self._converted:
            try:
                converted = convert(original, resources)
            except (OSError, MemoryError):
                raise
            except Exception:  # it is never drawn, or the page's survey would have failed on it
                converted = None
            self._converted[id(original)] = original, converted
        return self._converted[id(original)][1] or value

    def _space(self, value: Any, resources: Any) -> bytes | None:
        space = space_of(value, resources)
        return self._colors.space(space) if space.holds_rgb else None

    def _shading(self, shading: Any, resources: Any) -> Any:
        space = space_of(entry(shading, "/ColorSpace"), resources)
        if space.family == "rgb" and not shadings.obstacle(shading):
            return self._colors.shading(shading, space)
        if space.family == "indexed" and space.holds_rgb:
            return Changed(shading, {"/ColorSpace": self._colors.space(space)})
        return None

    def _pattern(self, pattern: Any, resources: Any) -> Any:
        if isinstance(pattern, StreamObject):
            return self._drawing(pattern, resources)
        shading = dict.get(pattern, "/Shading") if isinstance(pattern, dict) else None
        if shading is None:
            return None
        return Changed(pattern, {"/Shading": self._once(shading, self._shading, resources)})

    def _font(self, font: Any, resources: Any) -> Any:
        """A font whose glyphs are drawings, as a colour emoji's are."""
        if entry(font, "/Subtype") != "/Type3":
            return None
        glyphs: dict[str, Any] = {}
        converted = Changed(font, {"/CharProcs": glyphs})
        self._converted[id(font)] = font, converted  # first: its resources may hold it
        own_resources = entry(font, "/Resources")
        for name, glyph in dict.items(entry(font, "/CharProcs", {})):
            start = State(fill=INHERITED, stroke=INHERITED)
            content = self._content(resolved(glyph).get_data(), own_resources or resources, start)
            glyphs[name] = Changed(stream_of({}, content), {})
        converted.changes["/Resources"] = self._resources(own_resources)
        return converted

    def _form_or_picture(self, drawn: Any, resources: Any) -> Any:
        if not isinstance(drawn, StreamObject):
            return None
        if entry(drawn, "/Subtype") == "/Image":
            return self._picture(drawn, resources)
        return self._drawing(drawn, resources)

    def _drawing(self, drawing: StreamObject, outer_resources: Any) -> Changed:
        """A form, or a pattern's tile."""
        own_resources = entry(drawing, "/Resources")
        matrix = Matrix(*numbers_in(drawing, "/Matrix", IDENTITY)).then(_IN_POINTS)
        start = State(matrix, fill=INHERITED, stroke=INHERITED)
        content = self._content(drawing.get_data(), own_resources or outer_resources, start)

        converted = Changed(stream_of(drawing, content), {})
        self._converted[id(drawing)] = drawing, converted  # first: its resources may hold it
        converted.changes["/Resources"] = self._resources(own_resources)
        converted.changes["/Group"] = _in_inks(entry(drawing, "/Group"))
        return converted

    def _picture(self, picture: StreamObject, resources: Any) -> Any:
        space = images.space_of_picture(picture, resources)
        if space.family == "indexed" and space.holds_rgb:
            return Changed(picture, {"/ColorSpace": self._colors.space(space)})
        if space.family != "rgb" or images.obstacle(picture):
            return None

        art = images.PdfPicture.of(picture, space, self._page_name)
        masks = {}
        if art.matte:
            masks["SMask"] = self._copy(Changed(entry(picture, "/SMask"), {"/Matte": None}))
        for key in ("SMask", "Mask"):
            if key not in masks and isinstance(entry(picture, f"/{key}"), StreamObject):
                masks[key] = self._copy(dict.get(picture, f"/{key}"))
        size = images.size_of(picture)
        return b"%d 0 R" % self._images.ref(ImageCrop(art, size, (0, 0, *size), None), masks)


def _in_inks(group: Any) -> Changed | None:
    """A transparency group that blends inks. In RGB, black ink alone would become all four."""
    group = resolved(group)
    if not isinstance(group, dict):
        return None
    return Changed(group, {"/CS": b"/DeviceCMYK"} if "/CS" in group else {})


def _greys_of(step: Step) -> Iterator[tuple[bytes, Paint, bool]]:
    """Each RGB grey that a step paints: its operator in CMYK, and whether it takes black alone.

    Text does, also as outlines or as a stencil, and so do thin lines.
    """
    operator, state = step.operation.operator, step.state
    is_text = operator in SHOWS_TEXT or operator == b"Do"
    if (is_text or operator in FILLS) and _is_rgb_grey(state.fill):
        is_small = step.box is not None and min(step.box.width, step.box.height) <= _LETTER
        yield b"k", state.fill, is_text or (is_small and state.fill.numbers[0] <= _DARK)
    if (is_text or operator in STROKES) and _is_rgb_grey(state.stroke):
        yield b"K", state.stroke, state.line_width * state.matrix.scale <= FINE_LINE


def _is_rgb_grey(paint: Paint) -> bool:
    return paint.space.family == "rgb" and len(set(paint.numbers)) == 1
