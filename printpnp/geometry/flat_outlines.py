"""An outline whose numbers lie in one row, as suits the long paths of drawings.

It reads as any other outline does, a step at a time. But it takes a third of the memory, and its
numbers can be rounded or written without a walk through its steps.
"""

from __future__ import annotations

import cmath
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import iadd
from typing import overload

from printpnp.geometry.units import Point

# One step of a pen, named as in PDF: m(ove), l(ine), c(urve) or h (close), with its points.
Step = tuple[str, tuple[Point, ...]]


class FlatOutline:
    """`verbs` has each step's letter, and `values` the x and y of each point and handle in turn.

    The letter z stands for any line that is needed back to the contour's start, and then h.
    If it `is_whole`, all of its values are of the type int. Nothing may change it.
    """

    __slots__ = ("is_whole", "values", "verbs")

    def __init__(self, verbs: str, values: tuple[float, ...], is_whole: bool = False) -> None:
        self.verbs = verbs
        self.values = values
        self.is_whole = is_whole

    @property
    def point_letters(self) -> str:
        """Its verbs with one letter for each point or handle, and h for each close."""
        return self.verbs.replace("c", "ccc").replace("z", "h")

    def __len__(self) -> int:
        return len(self.verbs)

    def __iter__(self) -> Iterator[Step]:
        values = iter(self.values)
        points = zip(values, values, strict=True)
        start = here = 0.0, 0.0
        for verb in self.verbs:
            if verb == "c":
                first, second, here = next(points), next(points), next(points)
                yield verb, (first, second, here)
            elif verb == "l":
                here = next(points)
                yield verb, (here,)
            elif verb == "m":
                start = here = next(points)
                yield verb, (here,)
            else:
                if verb == "z" and are_apart(here, start):
                    yield "l", (start,)
                yield "h", ()

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Step, ...]: ...
    def __getitem__(self, index: int | slice) -> Step | tuple[Step, ...]:
        return tuple(self)[index]

    def __add__(self, other: Iterable[Step]) -> tuple[Step, ...]:
        return (*self, *other)

    def __radd__(self, other: Iterable[Step]) -> tuple[Step, ...]:
        return (*other, *self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, FlatOutline):
            return NotImplemented
        return self.verbs == other.verbs and self.values == other.values

    def __hash__(self) -> int:
        return hash((self.verbs, self.values))

    def __repr__(self) -> str:
        return repr(tuple(self))


def are_apart(here: Point, start: Point) -> bool:
    """Whether a contour needs a line back to its start. This is fontTools' rule."""
    return not cmath.isclose(complex(*here), complex(*start), rel_tol=1e-15, abs_tol=1e-15)


def flat(outline: Iterable[Step]) -> FlatOutline:
    """Any outline as a flat one."""
    if isinstance(outline, FlatOutline):
        return outline
    verbs = ""
    points: list[Point] = []
    for verb, own_points in outline:
        verbs += verb
        points += own_points
    return FlatOutline(verbs, tuple(reduce(iadd, points, [])))
