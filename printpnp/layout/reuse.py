"""Reusing faces: what tells that one still serves, and keeping them in memory between saves."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from printpnp.files.cache import remembered
from printpnp.layout.composer import LaidOut, lay_out_face
from printpnp.layout.face import Face
from printpnp.layout.facts import Facts
from printpnp.layout.inputs import FaceInputs
from printpnp.layout.resources import Answered, Resources
from printpnp.tuples import NamedTuple

_PASSING_FAULTS = ("missing-glyph", "bad-file", "bad-picture")


class Reading(NamedTuple):
    """What a face has read besides its inputs."""

    answers: tuple[Answered, ...]  # each lookup, and what it found
    facts: tuple[tuple[str, Any], ...]

    @staticmethod
    def of(laid_out: LaidOut, resources: Resources) -> Reading:
        """What a face that was just laid out has read."""
        return Reading(resources.answers(laid_out.lookups), tuple(laid_out.facts_read.items()))

    @staticmethod
    def of_all(readings: Sequence[Reading]) -> Reading:
        """What a face has read that is made of the faces with these."""
        if len(readings) == 1:
            return readings[0]
        answers = [answer for reading in readings for answer in reading.answers]
        facts = [fact for reading in readings for fact in reading.facts]
        return Reading(tuple(answers), tuple(facts))

    def still_holds(self, resources: Resources, facts: Facts) -> bool:
        """Whether it would read the same now."""
        for name, value in self.facts:
            if facts[name] != value:
                return False
        return resources.still_finds_all(self.answers)


def can_be_reused(face: Face) -> bool:
    """Whether its lookups account for all its faults.

    A missing glyph's hint comes of a search of the machine's fonts. A file that could not be read
    may have been held by another program just then.
    """
    return not any(fault.code in _PASSING_FAULTS for fault in face.faults)


def remembered_face(inputs: FaceInputs, resources: Resources, facts: Facts) -> LaidOut:
    """Like `lay_out_face`, but reuses a face of equal inputs whose lookups still find the same."""

    def make() -> tuple[LaidOut, Reading]:
        laid_out = lay_out_face(inputs, resources, facts)
        return laid_out, Reading.of(laid_out, resources)

    def is_current(entry: tuple[LaidOut, Reading]) -> bool:
        laid_out, reading = entry
        return can_be_reused(laid_out.face) and reading.still_holds(resources, facts)

    laid_out, _ = remembered(("face", key_of(inputs, facts)), make, is_current=is_current)
    return laid_out


def key_of(inputs: FaceInputs, facts: Facts) -> str:
    """The name under which a face is kept."""
    # A face that reads the stamp is laid out with it and without it, and both are kept.
    return inputs.digest() + (" stamped" if facts["stamp"] else "")
