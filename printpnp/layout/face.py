"""One side of one piece, laid out. It is the same at every bleed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, TypeVar, cast

from printpnp.files.cache import memoized
from printpnp.files.finding import fingerprint
from printpnp.findings import Problem, Severity
from printpnp.geometry.paths import Cut, Outline
from printpnp.geometry.units import Box, Matrix
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Group, Item, Run, Shape, leaves
from printpnp.patterns import lazy_pattern
from printpnp.places import Where
from printpnp.templates.model import ElementId
from printpnp.tuples import NamedTuple

Note = TypeVar("Note")

_NOT_PLACED = Where("")
_POINT_ZERO_OR_SIGN_OF_ZERO = lazy_pattern(r"\.0\b|-(?=0\.0\b)")


class Fault(NamedTuple):
    """What is wrong on a face. It becomes a `Finding` once it is known which cards have it.

    Code that draws an element need not know which one it is. It leaves out `where`, `field`,
    `box` and `element`, and `ElementCanvas.add_faults` fills them in.
    """

    severity: Severity
    code: str
    message: str
    hint: str
    where: Where = _NOT_PLACED
    field: str | None = None  # of the card: "" for no one field, None if the card is not to blame
    box: Box | None = None  # on the face
    element: ElementId | None = None
    badness: float | None = None  # if the message gives a measure: the higher, the worse
    color: Color | None = None  # the colour at fault, which has one place however many use it
    blames_template: bool = False  # no other text or picture would mend it, so it gets no `field`

    @staticmethod
    def of(problem: Problem, where: Where = _NOT_PLACED) -> Fault:
        """A problem as an error at this place, unless it knows its own."""
        return Fault("error", problem.code, problem.message, problem.hint, problem.where or where)


class Part(NamedTuple):
    """What one element drew. `matrix` takes `box`, `items` and the text's `lines` to the face."""

    name: str
    where: Where
    box: Box
    matrix: Matrix
    items: tuple[Item, ...]
    lines: tuple[Box, ...]
    field: str | None  # the card's field that gives its content
    ignore: frozenset[str]  # the codes of the checks that are turned off for it
    opacity: float
    clips: tuple[Outline, ...]  # on the face
    edged: bool = False  # the text has an outline or a shadow to set it off
    element: ElementId | None = None  # None for what no template drew


@dataclass(frozen=True, eq=False)
class Face:
    """One side of a piece, as a plain value: faces with the same content are equal.

    A box or a standee is made of `panels`. It is cut along its `die` and creased along its `folds`.
    """

    cut: Cut
    items: tuple[Item, ...]
    parts: tuple[Part, ...] = ()
    faults: tuple[Fault, ...] = ()
    panels: tuple[tuple[Face, Matrix], ...] = ()
    die: Outline = ()
    folds: Outline = ()
    even_sizes: tuple[tuple[ElementId, float], ...] = ()  # the sizes that same_size texts came to
    unstamped: Face | None = None  # how it is with no stamp, if its template prints that

    def __eq__(self, other: object) -> bool:
        if self is other:
            return True
        if not isinstance(other, Face):
            return NotImplemented
        if self._hash != other._hash or self.items != other.items:
            return False
        return self._content() == other._content()

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[type[Face], tuple[Any, ...]]:
        """Pickle the content alone, as another process hashes strings differently."""
        return Face, self._content()

    def _content(self) -> tuple[Any, ...]:
        return tuple([getattr(self, field.name) for field in fields(self)])

    @cached_property
    def _hash(self) -> int:
        return hash((self.cut, self.rough_hash, self.faults, self.first_place, self.unstamped))

    @cached_property
    def rough_hash(self) -> int:
        """A number that is equal for equal items in any run, and seldom for others."""
        return _rough_hash(self.items)

    @cached_property
    def first_place(self) -> Where | None:
        """Where its first element is written, which tells it from a like face of another deck."""
        return self.parts[0].where if self.parts else None

    @cached_property
    def notes(self) -> dict[str, Any]:
        """What has been worked out from it. They are reused wherever the face is."""
        return {}

    def noted(self, name: str, work_out: Callable[[], Note]) -> Note:
        """What `work_out` returns: a plain value that depends on the face and on `name` alone."""
        notes = self.notes
        if name not in notes:
            notes[name] = work_out()
        return cast("Note", notes[name])

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the face's look: equal for faces that print alike, on any system."""
        if self.knows_its_look:
            return str(self.notes["look"])
        from printpnp.layout import looks  # it needs the fonts

        edges = looks.edges_look(self.cut, self.die, self.folds)
        content = looks.items_look(self.items)
        look = fingerprint(f"{edges}\n{content}".encode())
        if not looks.has_unread_picture(self.items, content):
            self.notes["look"] = look
        return look

    @property
    def knows_its_look(self) -> bool:
        """Whether its `fingerprint` can be had with no picture being decoded."""
        return "look" in self.notes

    @property
    def lasting_look(self) -> str:
        """Its `fingerprint` with no stamp, as a new stamp alone is no reason to reprint it."""
        return (self.unstamped or self).fingerprint

    @property
    def cache_key(self) -> str:
        """Changes with any number or file that the face is drawn from. It decodes no picture."""
        return self.noted("cache key", self._cache_key)

    @property
    def exact_key(self) -> str:
        """The same, but it also changes with what only a PDF's bytes show, such as its letters."""
        return self.noted("exact key", self._exact_key)

    def _exact_key(self) -> str:
        facts: list[object] = [self.cache_key]
        for item in leaves(self.items):
            for piece in item.pieces if isinstance(item, Run) else ():
                if isinstance(piece, int | float):
                    facts.append(piece)
                else:
                    facts += "".join([cluster.text for cluster in piece.clusters]), piece.width
        return fingerprint(repr(facts).encode())

    def _cache_key(self) -> str:
        cut = self.cut
        edge = repr((cut.shape, float(cut.width), float(cut.height), float(cut.radius)))
        lines = [edge, *map(_described, self.items)]
        if cut.silhouette:
            lines.append(repr(cut.silhouette))
        return fingerprint("\n".join(lines).encode())


def _rough_hash(items: tuple[Item, ...]) -> int:
    """A hash of enough of the items to tell a deck's faces apart. Whole outlines are too slow.

    It is of numbers alone, as texts and None hash differently in each process.
    """
    samples: list[object] = []
    for item in items:
        if isinstance(item, Run):
            samples += [getattr(piece, "rough_hash", piece) for piece in item.pieces]
            samples += item.size, item.color, item.x, item.y, item.font.weight, item.font.italic
        elif isinstance(item, Shape):
            outline, fill, stroke, _, fine = item
            _, points = outline[len(outline) // 2] if outline else ("", ())
            samples += len(outline), points, fill or 0, stroke[:3] if stroke else 0, fine
        elif isinstance(item, Group):
            samples += item.matrix, item.opacity, _rough_hash(item.items)
        else:
            art, frame, window, tint, _ = item
            samples += art.rough_hash, frame, window, tint or 0
    return hash(tuple(samples))


def _described(item: Item) -> str:
    """An item written out, for `Face.cache_key`."""
    if isinstance(item, Shape):
        return _described_shape(item)
    if isinstance(item, Group):
        children = " ".join(map(_described, item.items))
        return f"Group({item.matrix} {item.clip} {item.opacity} {children})"
    return repr(item)


@memoized(2000)
def _described_shape(shape: Shape) -> str:
    """Writing out an outline is slow, and most shapes are the same on all of a deck's cards."""
    # Equal shapes share an entry here, so 1 and 1.0 must be written alike, as must 0 and -0.0.
    return _POINT_ZERO_OR_SIGN_OF_ZERO.sub("", repr(shape))
