"""A tuck box, in one piece or in two parts that are glued together."""

from __future__ import annotations

from printpnp.geometry import paths
from printpnp.geometry.paths import Cut, Outline
from printpnp.geometry.units import Box, Matrix, Point
from printpnp.layout.face import Face
from printpnp.layout.nets import Assembler, Fold, Panel, PanelMaker, afresh, net, net_from_panels

_PLAY = 1.5  # mm of room around the cards in a box
_TUCK = 0.7  # mm off each side of a tongue, so that it slides in between the walls
_GLUE_FLAP_TAPER = 3  # mm off each end of the glue flap's outer edge
_ARC_STEP = 15  # degrees between the points of a curve in the die
_UP = -1
_DOWN = 1


def tuck_box(make: PanelMaker, card: Cut, deck_depth: float, assembler: Assembler = afresh) -> Face:
    """The net of a box that holds a deck of these cards."""
    box = _WholeBox(card, deck_depth)
    return net(make, box.panels(), box.flaps(), box.die(), box.folds(), assembler)


def box_parts(whole: Face, card: Cut, deck_depth: float) -> tuple[Face, Face]:
    """The box that `tuck_box` made, as two nets of one size: the front's, and the back's."""
    old_panels = _WholeBox(card, deck_depth).panels()
    parts = []
    for wall in ("front", "back"):
        half = _HalfBox(card, deck_depth, wall)
        panels = half.panels()
        parts.append(
            net_from_panels(whole, old_panels, panels, half.flaps(), half.die(), half.folds())
        )
    front, back = parts
    return front, back


class _TuckBox:
    """The measurements of a tuck box, and the pieces of its outline."""

    top: float  # where the walls start and end, down the net
    bottom: float

    def __init__(self, card: Cut, deck_depth: float) -> None:
        self.width = width = card.width + _PLAY
        self.height = height = card.height + _PLAY
        self.depth = depth = max(4.0, deck_depth + _PLAY)
        self.glue_flap = min(10.0, width / 3)
        self.tongue = min(14.0, height / 4)
        self.dust_flap = min(depth, width / 3, 15.0)

    def _outline(self, upper: list[Point], lower: list[Point]) -> Outline:
        """The line to cut along, clockwise from the glue flap. Both rims run from left to right."""
        start = (0, self.top + _GLUE_FLAP_TAPER)
        end = (0, self.bottom - _GLUE_FLAP_TAPER)
        return paths.polygon([start, *upper, *reversed(lower), end])

    def _dust_flaps_box(self, left: float) -> Box:
        """The box around the side that starts here, with its two dust flaps."""
        return Box(left, self.top - self.dust_flap, self.depth, self.height + 2 * self.dust_flap)

    def _dust_flap(self, left: float, right: float, edge: float, outwards: int) -> list[Point]:
        taper = min(2.0, self.depth / 4)
        tip = edge + outwards * self.dust_flap
        return [(left, edge), (left + taper, tip), (right - taper, tip), (right, edge)]

    def _thumb_notch(self, left: float, right: float) -> list[Point]:
        radius = min(9.0, self.width / 5)
        middle = (left + right) / 2
        return _arc((middle - radius, self.top), (middle, self.top), -180)

    def _lid(self, left: float, right: float, edge: float, outwards: int) -> list[Point]:
        """The lid or the floor, with its tongue, whose corners are rounded."""
        lip = edge + outwards * self.depth
        tip = edge + outwards * (self.depth + self.tongue)
        radius = min(8.0, self.tongue, self.width / 3)
        tucked = left + _TUCK
        shoulder = tip - outwards * radius

        corner = _arc((tucked, shoulder), (tucked + radius, shoulder), -outwards * 90)
        left_half = [(tucked, lip), *corner]
        right_half = [(left + right - x, y) for x, y in reversed(left_half)]
        return [(left, lip), *left_half, *right_half, (right, lip), (right, edge)]


class _WholeBox(_TuckBox):
    """A tuck box in one piece, laid flat.

    From the left come a glue flap, a side, the front, a side and the back. The back carries the
    lid and the floor, each with a tongue. Each side has a dust flap at both ends.
    """

    def __init__(self, card: Cut, deck_depth: float) -> None:
        super().__init__(card, deck_depth)
        glue_flap, width, depth = self.glue_flap, self.width, self.depth
        self.top = self.tongue + depth
        self.bottom = self.top + self.height

        # Where each wall starts, across the net, and where the last one ends.
        self.first_side = glue_flap
        self.front = glue_flap + depth
        self.second_side = glue_flap + depth + width
        self.back = glue_flap + 2 * depth + width
        self.right = glue_flap + 2 * (depth + width)

    def panels(self) -> list[Panel]:
        width, height, depth = self.width, self.height, self.depth
        return [
            Panel("front", Box(self.front, self.top, width, height), 0, ("top", "bottom")),
            Panel("back", Box(self.back, self.top, width, height), 0, ("right",)),
            Panel("side", Box(self.first_side, self.top, depth, height), 270),
            Panel("side", Box(self.second_side, self.top, depth, height), 90),
            Panel("end", Box(self.back, self.tongue, width, depth), 180, ("right",)),
            Panel("end", Box(self.back, self.bottom, width, depth), 180, ("right",)),
        ]

    def flaps(self) -> list[Box]:
        """Boxes that cover the glue flap, the tongues and the dust flaps."""
        return [
            Box(0, self.top, self.glue_flap, self.height),
            Box(self.back, 0, self.width, self.bottom + self.top),
            self._dust_flaps_box(self.first_side),
            self._dust_flaps_box(self.second_side),
        ]

    def folds(self) -> list[Fold]:
        folds: list[Fold] = []
        for x in (self.first_side, self.front, self.second_side, self.back):
            folds.append(((x, self.top), (x, self.bottom)))
        for edge, outwards in ((self.top, _UP), (self.bottom, _DOWN)):
            lip = edge + outwards * self.depth
            folds += [
                ((self.first_side, edge), (self.front, edge)),
                ((self.second_side, edge), (self.back, edge)),
                ((self.back, edge), (self.right, edge)),
                ((self.back, lip), (self.right, lip)),
            ]
        return folds

    def die(self) -> Outline:
        return self._outline(self._rim(self.top, _UP), self._rim(self.bottom, _DOWN))

    def _rim(self, edge: float, outwards: int) -> list[Point]:
        """The die along the top or the bottom, from left to right."""
        points = self._dust_flap(self.first_side, self.front, edge, outwards)
        if outwards == _UP:
            points += self._thumb_notch(self.front, self.second_side)
        points += self._dust_flap(self.second_side, self.back, edge, outwards)
        return points + self._lid(self.back, self.right, edge, outwards)


class _HalfBox(_TuckBox):
    """Half a tuck box, laid flat: a glue flap, a side, and then the front or the back.

    The back carries the lid and the front the floor, which makes both halves as short as can be.
    Each half's glue flap goes inside the right edge of the other.
    """

    def __init__(self, card: Cut, deck_depth: float, wall: str) -> None:
        super().__init__(card, deck_depth)
        self.is_front = wall == "front"
        self.top = self.dust_flap if self.is_front else self.tongue + self.depth
        self.bottom = self.top + self.height
        self.side = self.glue_flap
        self.wall = self.side + self.depth
        self.right = self.wall + self.width

    def panels(self) -> list[Panel]:
        wall = Box(self.wall, self.top, self.width, self.height)
        side = Box(self.side, self.top, self.depth, self.height)
        if self.is_front:
            floor = Box(self.wall, self.bottom, self.width, self.depth)
            return [
                Panel("front", wall, 0, ("top", "right")),
                Panel("side", side, 270),
                Panel("end", floor, 0, ("right",)),  # unturned, as it hangs from the other wall
            ]
        lid = Box(self.wall, self.tongue, self.width, self.depth)
        return [
            Panel("back", wall, 0, ("right", "bottom")),
            Panel("side", side, 90),
            Panel("end", lid, 180, ("right",)),
        ]

    def flaps(self) -> list[Box]:
        """Boxes that cover the glue flap, the dust flaps, and the wall with its tongue."""
        length = self.height + self.depth + self.tongue
        return [
            Box(0, self.top, self.glue_flap, self.height),
            Box(self.wall, self.top if self.is_front else 0, self.width, length),
            self._dust_flaps_box(self.side),
        ]

    def folds(self) -> list[Fold]:
        folds: list[Fold] = [((x, self.top), (x, self.bottom)) for x in (self.side, self.wall)]
        folds += [((self.side, y), (self.wall, y)) for y in (self.top, self.bottom)]
        hinge, outwards = (self.bottom, _DOWN) if self.is_front else (self.top, _UP)
        for y in (hinge, hinge + outwards * self.depth):
            folds.append(((self.wall, y), (self.right, y)))
        return folds

    def die(self) -> Outline:
        upper = self._dust_flap(self.side, self.wall, self.top, _UP)
        lower = self._dust_flap(self.side, self.wall, self.bottom, _DOWN)
        if self.is_front:
            upper += [*self._thumb_notch(self.wall, self.right), (self.right, self.top)]
            lower += self._lid(self.wall, self.right, self.bottom, _DOWN)
        else:
            upper += self._lid(self.wall, self.right, self.top, _UP)
            lower.append((self.right, self.bottom))
        return self._outline(upper, lower)


def _arc(start: Point, centre: Point, degrees: int) -> list[Point]:
    """Points from `start`, clockwise about a centre. Both ends are among them."""
    step = _ARC_STEP if degrees > 0 else -_ARC_STEP
    return [Matrix.turn(angle, centre).apply(start) for angle in range(0, degrees + step, step)]
