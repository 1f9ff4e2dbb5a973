"""Drawing a line that has more than letters and icons: badges, underlines, labels and leaders."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any, Literal

from printpnp.fonts.shaping import Shaped
from printpnp.geometry import paths
from printpnp.geometry.units import Box, Matrix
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
from printpnp.layout.paint import gradient_in
from printpnp.layout.purposes import Lettering
from printpnp.layout.sums import total
from printpnp.layout.text.atoms import Atom, Badge, Finish, Gap, Icon, Label
from printpnp.layout.text.effects import effects
from printpnp.schema.template_kinds import Fade
from printpnp.tuples import NamedTuple

# What an item is to its text. A script is raised or lowered; a label is written on an icon.
Role = Literal["badge", "letter", "script", "label", "rule"]

_PLAIN = Finish()
_LINE_WIDTH = 0.055  # ems, of an underline or a line through the letters
_THINNEST_LINE = 0.12  # mm
_UNDERLINE_DROP = 0.13  # ems
_STRIKE_HEIGHT = 0.27  # ems
_HALO = 0.07  # ems of the label
_LEADER_MARGIN = 0.15  # ems between a leader and the words at its ends
_MOST_LEADERS = 2000  # in one tab


class Mark(NamedTuple):
    """An item of a text, and what it is to that text."""

    role: Role
    item: Item


class _Placed(NamedTuple):
    """An atom, from `left` to `right` in millimetres."""

    atom: Atom
    finish: Finish
    left: float
    right: float


class LinePainter:
    """Draws lines at one size. It gathers their `marks`, and the boxes of their `links`.

    `middle` is the height of a line's middle above its baseline, in ems. Icons are drawn lower by
    `squeeze`, so that they keep their proportions when the whole text is narrowed by it.
    """

    def __init__(self, size: float, middle: float, squeeze: float = 1.0) -> None:
        self._size = size
        self._middle = middle
        self._squeeze = squeeze
        self.marks: list[Mark] = []
        self.links: list[tuple[str, Box]] = []

    def add_line(self, atoms: Sequence[Atom], x: float, baseline: float) -> None:
        """Draw a line's atoms from `x` rightwards."""
        placed = []
        for atom in atoms:
            right = x + atom.width * self._size
            placed.append(_Placed(atom, atom.finish or _PLAIN, x, right))
            x = right

        centre = baseline - self._middle * self._size
        for badge, left, right in _stretches(placed, "badge"):
            self._add_badge(badge, left, right, centre)
        for _, alike in groupby(placed, attrgetter("atom.pen", "finish.scale", "finish.rise")):
            self._add_alike(list(alike), baseline)
        for key, height in (("underline", -_UNDERLINE_DROP), ("strike", _STRIKE_HEIGHT)):
            self._add_lines(placed, key, height, baseline)
        for link, left, right in _stretches(placed, "link"):
            self.links.append((link, Box(left, centre - self._size / 2, right - left, self._size)))

    def add_rule(self, left: float, right: float, y: float, color: Color, width: float) -> None:
        """Draw a level line."""
        outline = paths.rectangle(Box(left, y - width / 2, right - left, width))
        self.marks.append(Mark("rule", Shape(Lettering(outline), color, fine=True)))

    def _add_alike(self, alike: list[_Placed], baseline: float) -> None:
        """Draw neighbours that have one pen and one size: a run, or icons and gaps."""
        first = alike[0]
        finish = first.finish
        if first.atom.pen:
            role: Role = "script" if finish.rise and finish.scale < 1 else "letter"
            y = baseline - finish.rise * self._size
            atoms = [placed.atom for placed in alike]
            self.marks.append(Mark(role, _run(atoms, first.left, y, self._size, finish.scale)))
            return
        for atom, _, left, right in alike:
            if isinstance(atom.content, Icon):
                y = baseline - (self._middle + finish.lift) * self._size
                self._add_icon(atom.content, Box(left, y, right - left, 0))
            elif isinstance(atom.content, Gap) and atom.content.leader:
                self._add_leader(atom.content.leader, left, right, baseline)

    def _add_icon(self, icon: Icon, room: Box) -> None:
        box = room.centred(icon.width * self._size, icon.height * self._size * self._squeeze)
        self.marks.append(Mark("letter", Picture(icon.art, box, box, icon.tint)))
        if icon.label:
            self._add_label(icon.label, box)

    def _add_label(self, label: Label, icon: Box) -> None:
        size = label.scale * self._size * self._squeeze
        x, y = icon.centre
        x -= total([atom.width for atom in label.atoms]) * size / 2
        runs = list(_runs(label.atoms, x, y + label.drop * size, size))
        if label.halo:
            runs = [*effects(runs, (label.halo, _HALO * size), None), *runs]
        self.marks += [Mark("label", item) for item in runs]

    def _add_leader(self, leader: Sequence[Atom], left: float, right: float, y: float) -> None:
        """Fill a tab with copies of its leader, so that those of all lines stand in columns."""
        step = total([atom.width for atom in leader]) * self._size
        if step <= 0:
            return
        margin = _LEADER_MARGIN * self._size
        first = math.ceil((left + margin) / step)
        count = min(_MOST_LEADERS, math.floor((right - margin) / step) - first)
        for run in _runs(list(leader) * count, first * step, y, self._size):
            self.marks.append(Mark("letter", run))

    def _add_badge(self, badge: Badge, left: float, right: float, centre: float) -> None:
        size = self._size
        box = Box(
            left, centre - badge.above * size, right - left, (badge.above + badge.below) * size
        )
        if min(box.width, box.height) <= 0:
            return
        stroke = None
        if badge.stroke and badge.stroke_width:
            stroke = Stroke(badge.stroke, badge.stroke_width * size)
        outline = paths.rectangle(box, [radius * size for radius in badge.radii])
        fill = gradient_in(badge.fill, box) if isinstance(badge.fill, Fade) else badge.fill
        self.marks.append(Mark("badge", Shape(outline, fill, stroke, fine=box.height <= FINE_LINE)))

    def _add_lines(self, placed: list[_Placed], key: str, height: float, baseline: float) -> None:
        """Draw the underlines, or the lines through words, `height` ems above the baseline."""
        for look, alike in groupby(
            placed, attrgetter(f"finish.{key}", "finish.scale", "finish.rise")
        ):
            color, scale, rise = look
            if isinstance(color, Color):
                stretch = list(alike)
                y = baseline - (rise + height * scale) * self._size
                width = max(_THINNEST_LINE, _LINE_WIDTH * scale * self._size)
                self.add_rule(stretch[0].left, stretch[-1].right, y, color, width)


def reshaped(shape: Shape, outline: paths.Outline, matrix: Matrix) -> Shape:
    """A badge or a rule with another outline. Its gradient, if any, follows the matrix."""
    if isinstance(shape.outline, Lettering):
        outline = Lettering(outline)
    fill = shape.fill
    if isinstance(fill, Gradient):
        fill = fill._replace(matrix=fill.matrix.then(matrix))
    return shape._replace(outline=outline, fill=fill)


def narrowed(mark: Mark, matrix: Matrix) -> Mark:
    """A mark under the matrix that narrows its text. A badge stays a shape that the checks see."""
    role, item = mark
    if role == "badge" and isinstance(item, Shape):
        return Mark(role, reshaped(item, paths.transformed(item.outline, matrix), matrix))
    return Mark(role, Group((item,), matrix))


def _stretches(placed: list[_Placed], key: str) -> Iterator[tuple[Any, float, float]]:
    """Each value that neighbours have for a key of their finish, with their left and right."""
    for value, alike in groupby(placed, attrgetter(f"finish.{key}")):
        if value is not None:
            stretch = list(alike)
            yield value, stretch[0].left, stretch[-1].right


def _run(atoms: Sequence[Atom], x: float, y: float, size: float, scale: float = 1.0) -> Run:
    """The run of atoms that have one pen, at `scale` of the text's size."""
    assert atoms[0].pen
    font, color = atoms[0].pen
    pieces = []
    for atom in atoms:
        pieces.append(atom.content if isinstance(atom.content, Shaped) else atom.width / scale)
    return Run(font, size * scale, color, x, y, tuple(pieces))


def _runs(atoms: Sequence[Atom], x: float, y: float, size: float) -> Iterator[Item]:
    """The runs of glyphs that may be in several fonts."""
    for _, alike in groupby(atoms, attrgetter("pen")):
        stretch = list(alike)
        yield _run(stretch, x, y, size)
        x += total([atom.width for atom in stretch]) * size
