"""Reusing faces: in memory, as the live proof does at each save, or from the last run's pack."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, NamedTuple

from printpnp.files.cache import Pack, remembered
from printpnp.geometry.paths import Cut
from printpnp.graphics.display_list import Item
from printpnp.layout.composer import LaidOut, lay_out_face
from printpnp.layout.face import Face, Fault, Part
from printpnp.layout.facts import Facts
from printpnp.layout.inputs import FaceInputs
from printpnp.layout.lookups import Lookup
from printpnp.layout.resources import Resources
from printpnp.places import Where
from printpnp.templates.model import ElementId

_PASSING_FAULTS = ("missing-glyph", "bad-file", "bad-picture")


class _Reading(NamedTuple):
    """What a face has read besides its inputs."""

    answers: tuple[tuple[Lookup, Hashable], ...]  # each lookup, and what it found
    facts: tuple[tuple[str, Any], ...]

    @staticmethod
    def of(laid_out: LaidOut, resources: Resources) -> _Reading:
        """What a face that was just laid out has read."""
        answers = [resources.with_answer(lookup) for lookup in dict.fromkeys(laid_out.lookups)]
        return _Reading(tuple(answers), tuple(laid_out.facts_read.items()))

    def still_holds(self, resources: Resources, facts: Facts) -> bool:
        """Whether it would read the same now."""
        has_same_facts = all(facts[name] == value for name, value in self.facts)
        return has_same_facts and all(map(resources.still_finds, self.answers))


def _can_be_reused(face: Face) -> bool:
    """Whether its lookups account for all its faults.

    A missing glyph's hint comes of a search of the machine's fonts. A file that could not be read
    may have been held by another program just then.
    """
    return not any(fault.code in _PASSING_FAULTS for fault in face.faults)


def remembered_face(inputs: FaceInputs, resources: Resources, facts: Facts) -> LaidOut:
    """Like `lay_out_face`, but reuses a face of equal inputs whose lookups still find the same."""

    def make() -> tuple[LaidOut, _Reading]:
        laid_out = lay_out_face(inputs, resources, facts)
        return laid_out, _Reading.of(laid_out, resources)

    def is_current(entry: tuple[LaidOut, _Reading]) -> bool:
        laid_out, reading = entry
        return _can_be_reused(laid_out.face) and reading.still_holds(resources, facts)

    laid_out, _ = remembered(("face", _key(inputs, facts)), make, is_current=is_current)
    return laid_out


def _key(inputs: FaceInputs, facts: Facts) -> str:
    # A face that reads the stamp is laid out with it and without it, and both are kept.
    return inputs.digest() + (" stamped" if facts["stamp"] else "")


class _Content(NamedTuple):
    """What is kept of a face. Equal faces share one."""

    items: tuple[Item, ...]
    faults: tuple[Fault, ...]
    even_sizes: tuple[tuple[ElementId, float], ...]
    first_place: Where | None


class _Entry(NamedTuple):
    """A face in a pack."""

    content: _Content
    notes: tuple[tuple[str, Any], ...]
    reading: _Reading
    suits_every_card: bool


class _KeptFace(Face):
    """A face from a pack. Its parts are seldom needed, so it is laid out again to give them."""

    _lay_out: Callable[[], Face]

    @staticmethod
    def of(entry: _Entry, cut: Cut, lay_out: Callable[[], Face]) -> _KeptFace:
        """The face of an entry."""
        face = object.__new__(_KeptFace)
        items, faults, even_sizes, first_place = entry.content
        vars(face).update(cut=cut, items=items, faults=faults, even_sizes=even_sizes)
        vars(face).update(first_place=first_place, notes=dict(entry.notes), _lay_out=lay_out)
        return face

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        return self._lay_out().parts


class KeptFaces:
    """Lays out only those faces that a pack lacks. `keep` then adds them to it.

    `distinct` gives the one object that stands for all equal faces.
    """

    def __init__(self, pack: Pack, distinct: Callable[[Face], Face]) -> None:
        self._pack = pack
        self._distinct = distinct
        self._faces: dict[int, Face] = {}  # by the id of their content, which the pack keeps alive
        self._contents: dict[int, _Content] = {}  # by the id of their face
        self._used: dict[str, tuple[Face, _Entry, bool]] = {}  # by key; True for a new entry

    def lay_out(self, inputs: FaceInputs, resources: Resources, facts: Facts) -> LaidOut:
        """Like `lay_out_face`."""
        key = _key(inputs, facts)
        entry: _Entry | None = self._pack.get(key)
        if entry is None or not entry.reading.still_holds(resources, facts):
            return self._lay_out_anew(key, inputs, resources, facts)

        face = self._faces.get(id(entry.content))
        if face is None:
            face = _KeptFace.of(
                entry, inputs.cut, lambda: lay_out_face(inputs, resources, facts).face
            )
            face = self._faces[id(entry.content)] = self._distinct(face)
            self._contents.setdefault(id(face), entry.content)
        self._used[key] = face, entry, False
        lookups = [lookup for lookup, _ in entry.reading.answers]
        return LaidOut(face, lookups, entry.suits_every_card, dict(entry.reading.facts))

    def _lay_out_anew(
        self, key: str, inputs: FaceInputs, resources: Resources, facts: Facts
    ) -> LaidOut:
        laid_out = lay_out_face(inputs, resources, facts)
        face = self._distinct(laid_out.face)
        if _can_be_reused(face):
            content = _Content(face.items, face.faults, face.even_sizes, face.first_place)
            content = self._contents.setdefault(id(face), content)
            reading = _Reading.of(laid_out, resources)
            self._used[key] = face, _Entry(content, (), reading, laid_out.suits_every_card), True
        return laid_out._replace(face=face)

    def keep(self) -> None:
        """Put into the pack the new faces, and those that have gained notes."""
        for key, (face, entry, is_new) in self._used.items():
            content = self._contents[id(face)]
            notes = tuple(face.notes.items())
            if is_new or content is not entry.content or notes != entry.notes:
                self._pack.put(key, _Entry(content, notes, entry.reading, entry.suits_every_card))
