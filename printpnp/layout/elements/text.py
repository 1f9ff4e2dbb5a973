"""The `text` element: from a node to a text block, and what can be wrong with it on a piece.

The code that shapes text is slow to import, so none of it is imported at the top.
"""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING

from printpnp.expressions.values import slug
from printpnp.findings import Problem, quoted, suggest
from printpnp.geometry import paths
from printpnp.geometry.units import IDENTITY, POINT, Box, Matrix, Size
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Art, Item, Run, Shape, leaves
from printpnp.layout.drawing_state import DrawingState
from printpnp.layout.drawn import ElementCanvas
from printpnp.layout.face import Fault
from printpnp.layout.lookups import FontLookup, PictureLookup, UndeclaredIconsLookup
from printpnp.layout.nodes import Loose, turning
from printpnp.layout.panel import PanelNode
from printpnp.layout.text.obstacles import Obstacle
from printpnp.places import Where
from printpnp.schema.text_keys import TextProps

if TYPE_CHECKING:
    from printpnp.layout.text.block import TextBlock
    from printpnp.layout.text.placing import Drawing

_SMALLEST_SCRIPT = 3.5 * POINT  # a raised figure, or one on an icon, reads at less than words do
_OVERHANG = 0.05  # mm by which a line may pass the piece's edge

_AVOID_IN_FLOW = (
    "put this text and what it avoids in a group of their own that has no flow, "
    "and give that group a height or grow: 1"
)


class TextNode(PanelNode):
    """A text."""

    props: TextProps
    props_class = TextProps
    has_words = True
    content_key = "text"
    placing_keys = ("align", "valign", "arc", "tabs", "avoid")
    reflows = True
    reports_lack_of_room = True
    may_be_clipped_away = True  # it says for itself that it is cut

    _shaped: TextBlock | None = None
    _obstacles: tuple[Obstacle, ...] | None = None  # from its content's top left

    def _block(self) -> TextBlock:
        """Its words, shaped once for both measuring and drawing."""
        if self._shaped is None:
            resources = self.context.resources
            font_place = self.place("font")
            self.note(FontLookup(self.props.font or (), font_place))
            if self.keywords or self.span_styles:
                self._note_other_fonts(font_place)
            style = resources.text_style(
                self.look, self.props, font_place, self.keywords, self.span_styles
            )
            self._shaped = resources.text_block(self.props.text or "", style, self._icon)
        return self._shaped

    def _note_other_fonts(self, font_place: Where) -> None:
        """Record the fonts that its keywords and its spans' styles name."""
        for changes in (*dict(self.keywords).values(), *(self.span_styles or {}).values()):
            if "font" in changes:
                self.note(FontLookup(changes["font"] or (), font_place))

    def _icon(
        self, name: str, tint: Color | str | None, text_color: Color
    ) -> tuple[Art, Color | None]:
        icons = self.context.inputs.game.icons
        if name not in icons:  # markup names only those that there are
            message = f"a keyword names the icon {quoted(name)}, which the game does not have"
            raise Problem(message, suggest(name, icons), "unknown-name", self._keyword_place(name))
        self.note(PictureLookup(name, ()))
        return self.context.resources.pictures.icon(name, tint, text_color)

    def _keyword_place(self, icon: str) -> Where:
        """Where the keyword is written that becomes this icon."""
        for _, settings in self.element.keywords:
            if "icon" in settings and settings["icon"].value == icon:
                return settings["icon"].where
        return self.element.where

    def _size_cap(self) -> float:
        """The size that same_size holds it to in this deck, if any."""
        return self.context.inputs.size_caps.get(self.element.id, math.inf)

    def avoided(self) -> tuple[str, ...]:
        return self.props.avoid or ()

    def flow_round(self, obstacles: Sequence[Obstacle], box: Box) -> None:
        if self.props.sideways:
            box = box.centred(box.height, box.width)
        content = self.content_box(box)
        upright = turning(self.props, box, self.quarter_turn()).inverse()
        to_content = upright.then(Matrix.move(-content.x, -content.y))
        self._obstacles = tuple(obstacle.transformed(to_content) for obstacle in obstacles)
        self._sizes.clear()

    def content_size(self, room: Box, loose: Loose) -> Size:
        fitted = self._block().fit(room.width, room.height, self._size_cap(), self._obstacles or ())
        if fitted.top:  # valign moved it down in the room
            return fitted.width, fitted.height - fitted.top
        return fitted.width, fitted.height

    def draw_content(self, canvas: ElementCanvas, box: Box, state: DrawingState) -> list[Item]:
        props = self.props
        where = self.element.where
        block = self._block()
        if not block.paragraphs:
            canvas.record([], state)
            return []

        if props.avoid and (props.arc or self._obstacles is None):
            place = "on an arc" if props.arc else "inside a flow"
            hint = "remove it, or the arc" if props.arc else _AVOID_IN_FLOW
            raise Problem(f"avoid has no meaning {place}", hint, where=self.place("avoid"))

        fitted = block.fit(box.width, box.height, self._size_cap(), self._obstacles or ())
        drawing = block.drawing(fitted, box)
        lines = drawing.lines
        if drawing.marks:
            _record_in_parts(canvas, drawing, state)
        else:
            edged = bool(lines and (props.outline or props.shadow))
            canvas.record(drawing.items, state, tuple(lines), edged)
        if block.faults:
            canvas.add_faults(*block.faults)
        self._report_undeclared_icons(canvas)

        if not fitted.fits(box.width, box.height):
            canvas.add_faults(block.overflow(fitted, box, where))
        elif _is_scaled_too_far(fitted.size, state, props.min_size):
            from printpnp.layout.text.faults import scaled_too_far

            printed_size = fitted.size * state.matrix.scale
            canvas.add_faults(scaled_too_far(printed_size, props.min_size, where))
        elif _is_cut(lines, state):
            message = "is cut by the edge of the piece or of a clip"
            hint = f"move its box ({where}) inwards"
            canvas.add_faults(Fault("error", "off-piece", message, hint))
        elif props.same_size:
            canvas.drawn.even_sizes.append((self.element.id, fitted.size))

        if self.context.inputs.game.is_translated:
            self._report_untranslated(canvas)
        return drawing.items

    def _report_undeclared_icons(self, canvas: ElementCanvas) -> None:
        """Add a fault for each :name: that is a file in the icons folder, but no icon."""
        text = self.props.text or ""
        if not (self.props.markup and ":" in text):
            return
        self.note(UndeclaredIconsLookup())
        for name in self.context.resources.undeclared_icons:
            if re.search(rf"(?<!\\):{re.escape(name)}(?:\([^()]*\))?:", text):
                from printpnp.layout.text.faults import undeclared_icon

                canvas.add_faults(undeclared_icon(name))

    def _report_untranslated(self, canvas: ElementCanvas) -> None:
        """Add a fault for each field that it prints untranslated, and for its fixed words."""
        inputs = self.context.inputs
        language = inputs.game.language
        for name in self.variant.settings["text"].printed:
            if slug(name) in inputs.card.untranslated:
                message = f"prints the field {quoted(name)}, which has no {language} translation"
                hint = f"add {name}.{language} to the cards"
                canvas.add_faults(_untranslated(message, hint))
        if self.element.untranslated:
            message = f"has words with no {language} translation"
            hint = f"add text.{language} beside its text"
            canvas.add_faults(_untranslated(message, hint))

    def drawing_key(self) -> Hashable:
        untranslated = self.context.inputs.card.untranslated
        return self.look, self.content, self._size_cap(), untranslated, self._obstacles

    def uses_room(self, axis: int) -> bool:
        if isinstance(self.props.arc, str):  # its circle is the box's
            return True
        if axis:
            return bool(self.props.valign)
        return bool(self.props.align or self.props.tabs)

    def is_blank(self) -> bool:
        return not self.props.text

    def shrinks(self) -> bool:
        return self.props.fit == "shrink"


def _record_in_parts(canvas: ElementCanvas, drawing: Drawing, state: DrawingState) -> None:
    """Tell the checks of a text in layers, from the bottom up, as each is judged in its own way."""
    layers: dict[str, list[Item]] = defaultdict(list)
    for role, item in drawing.marks:
        layers[role].append(item)
    lines = tuple(drawing.lines)
    edged = bool(drawing.effects)

    if layers["badge"]:
        canvas.record(layers["badge"], state)
    canvas.record([*drawing.effects, *layers["letter"]], state, lines, edged)
    for role in ("script", "label", "rule"):
        if not layers[role]:
            continue
        # These lie against the letters and icons on purpose.
        ignore = ["text-overlap"] if role == "script" else ["text-overlap", "low-contrast"]
        drawn = list(leaves(tuple(layers[role])))
        sizes = [run.size for run in drawn if isinstance(run, Run)]
        if min(sizes, default=0.0) * state.matrix.scale >= _SMALLEST_SCRIPT:
            ignore.append("small-text")
        within = state.within(IDENTITY, ignore=ignore)
        has_halo = role == "label" and any(isinstance(leaf, Shape) for leaf in drawn)
        canvas.record(layers[role], within, lines, has_halo or (edged and role == "script"))


def _untranslated(message: str, hint: str) -> Fault:
    return Fault("warning", "untranslated", message, hint, blames_template=True)


def _is_scaled_too_far(size: float, state: DrawingState, min_size: float) -> bool:
    """Whether a group that shrinks takes the text under its `min_size`."""
    return state.matrix != IDENTITY and size * state.matrix.scale < min(size, min_size) - 0.001


def _is_cut(lines: list[Box], state: DrawingState) -> bool:
    """Whether the piece's edge or a clip goes through any of the lines."""
    if state.cut.shape == "rect" and not state.clips:
        if state.matrix != IDENTITY:
            lines = [state.matrix.bounds(line) for line in lines]
        right = state.cut.width + _OVERHANG
        bottom = state.cut.height + _OVERHANG
        for x, y, width, height in lines:
            if x < -_OVERHANG or y < -_OVERHANG or x + width > right or y + height > bottom:
                return True
        return False

    clips = [paths.flattened(clip) for clip in state.clips]
    square = state.cut._replace(radius=0)
    for line in lines:
        # Letters seldom fill the corners of their box, which is all that a curved edge would take.
        letters = line.grown(-0.2 * min(line.width, line.height))
        for corner in map(state.matrix.apply, letters.corners):
            if square.clearance(corner) < 0:
                return True
            if not all(paths.encloses(clip, corner) for clip in clips):
                return True
    return False


KIND = TextNode
