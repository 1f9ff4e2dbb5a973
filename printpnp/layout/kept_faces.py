"""Faces from the last run's pack, which holds what was worked out from them but not their items."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from printpnp.files.cache import Pack
from printpnp.files.finding import fingerprint
from printpnp.geometry.paths import Cut, Outline
from printpnp.geometry.units import Matrix
from printpnp.graphics.display_list import Item
from printpnp.layout.composer import LaidOut, lay_out_face
from printpnp.layout.face import Face, Fault, Part
from printpnp.layout.facts import Facts
from printpnp.layout.inputs import FaceInputs
from printpnp.layout.resources import Resources
from printpnp.layout.reuse import Reading, can_be_reused, key_of
from printpnp.places import Where
from printpnp.templates.model import ElementId
from printpnp.tuples import NamedTuple


class _Content(NamedTuple):
    """What is kept of a face. Equal faces share one."""

    rough_hash: int
    faults: tuple[Fault, ...]
    even_sizes: tuple[tuple[ElementId, float], ...]
    first_place: Where | None
    net: tuple[Cut, Outline, Outline] | None  # the cut, die and folds of a face that has a die
    note_names: tuple[str, ...]
    notes: tuple[Any, ...]


class _Entry(NamedTuple):
    """A face in a pack."""

    content: _Content
    reading: Reading
    suits_every_card: bool


class _Use(NamedTuple):
    """A face of this run. `kept` is what the pack had of it, if that served."""

    key: str
    face: Face
    reading: Reading
    suits_every_card: bool
    kept: _Content | None


class _KeptFace(Face):
    """A face from a pack. Its notes mostly serve, so it is made again to give what it draws."""

    _make: Callable[[], Face]

    @staticmethod
    def of(
        content: _Content, cut: Cut, make: Callable[[], Face], unstamped: Face | None = None
    ) -> _KeptFace:
        """The face that has this content."""
        face = object.__new__(_KeptFace)
        known = vars(face)
        known.update(cut=cut, unstamped=unstamped, _make=make)
        known.update(rough_hash=content.rough_hash, first_place=content.first_place)
        known.update(faults=content.faults, even_sizes=content.even_sizes)
        known["notes"] = dict(zip(content.note_names, content.notes, strict=True))
        if content.net:
            known["cut"], known["die"], known["folds"] = content.net
        return face

    @cached_property
    def _whole(self) -> Face:
        return self._make()

    @cached_property
    def items(self) -> tuple[Item, ...]:
        return self._whole.items

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        return self._whole.parts

    @cached_property
    def panels(self) -> tuple[tuple[Face, Matrix], ...]:
        return self._whole.panels if self.die else ()


class KeptFaces:
    """Makes only those faces that a pack lacks. `keep` then adds them to it.

    `distinct` gives the one object that stands for all equal faces.
    """

    def __init__(self, pack: Pack, distinct: Callable[[Face], Face]) -> None:
        self._pack = pack
        self._distinct = distinct
        self._faces: dict[int, Face] = {}  # by the id of their content, which the pack keeps alive
        self._used: dict[str, _Use] = {}  # by key
        self._origins: dict[int, _Use] = {}  # the first use of each face, by its id

    def lay_out(self, inputs: FaceInputs, resources: Resources, facts: Facts) -> LaidOut:
        """Like `lay_out_face`."""
        key = key_of(inputs, facts)
        entry: _Entry | None = self._pack.get(key)
        if entry is None or not entry.reading.still_holds(resources, facts):
            return self._lay_out_anew(key, inputs, resources, facts)

        content, reading, suits_every_card = entry
        face = self._face(content, inputs.cut, lambda: lay_out_face(inputs, resources, facts).face)
        self._use(_Use(key, face, reading, suits_every_card, content))
        lookups = [lookup for lookup, _ in reading.answers]
        return LaidOut(face, lookups, suits_every_card, dict(reading.facts))

    def _lay_out_anew(
        self, key: str, inputs: FaceInputs, resources: Resources, facts: Facts
    ) -> LaidOut:
        laid_out = lay_out_face(inputs, resources, facts)
        face = self._distinct(laid_out.face)
        if can_be_reused(face):
            reading = Reading.of(laid_out, resources)
            self._use(_Use(key, face, reading, laid_out.suits_every_card, None))
        return LaidOut(face, *laid_out[1:])

    def made_of(
        self,
        how: str,
        sources: Sequence[Face],
        make: Callable[[], Face],
        unstamped: Face | None = None,
    ) -> Face:
        """The face that `make` gives, such as a box of its panels.

        It must depend on `sources` and on `how` alone. It has the first one's cut unless it has a
        die, and it has this `unstamped`.
        """
        if not (sources and all(id(source) in self._origins for source in sources)):
            return self._distinct(make())
        origins = [self._origins[id(source)] for source in sources]
        key = fingerprint(repr((how, [origin.key for origin in origins])).encode())
        reading = Reading.of_all([origin.reading for origin in origins])
        if key in self._used and self._used[key].reading == reading:
            return self._used[key].face

        entry: _Entry | None = self._pack.get(key)
        if entry is None or entry.reading != reading:
            use = _Use(key, self._distinct(make()), reading, False, None)
        else:
            face = self._face(entry.content, sources[0].cut, make, unstamped)
            use = _Use(key, face, entry.reading, False, entry.content)
        self._use(use)
        return use.face

    def _face(
        self, content: _Content, cut: Cut, make: Callable[[], Face], unstamped: Face | None = None
    ) -> Face:
        """The one face that has this content."""
        face = self._faces.get(id(content))
        if face is None:
            face = self._distinct(_KeptFace.of(content, cut, make, unstamped))
            self._faces[id(content)] = face
        return face

    def _use(self, use: _Use) -> None:
        self._used[use.key] = use
        self._origins.setdefault(id(use.face), use)

    def keep(self) -> None:
        """Put into the pack the new faces, and those whose notes have changed."""
        contents: dict[int, _Content] = {}  # by the id of their face
        shared_names: dict[tuple[str, ...], tuple[str, ...]] = {}
        for key, face, reading, suits_every_card, kept in self._used.values():
            content = contents.get(id(face))
            if content is None:
                names = tuple(face.notes)
                notes = tuple(face.notes.values())
                if kept and kept.note_names == names and kept.notes == notes:
                    content = kept
                else:
                    content = _content_of(face, shared_names.setdefault(names, names), notes)
                contents[id(face)] = content
            if content is not kept:
                self._pack.put(key, _Entry(content, reading, suits_every_card))


def _content_of(face: Face, note_names: tuple[str, ...], notes: tuple[Any, ...]) -> _Content:
    net = (face.cut, face.die, face.folds) if face.die else None
    return _Content(
        face.rough_hash, face.faults, face.even_sizes, face.first_place, net, note_names, notes
    )
