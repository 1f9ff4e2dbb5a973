"""Reusing faces between readings of a game, as the live proof does at each save."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple

from printpnp.files.cache import remembered
from printpnp.layout.composer import LaidOut, lay_out_face
from printpnp.layout.facts import Facts
from printpnp.layout.inputs import FaceInputs
from printpnp.layout.resources import Resources


class _Entry(NamedTuple):
    """A face, and what each of its lookups found."""

    laid_out: LaidOut
    answers: list[Hashable]


def remembered_face(inputs: FaceInputs, resources: Resources, facts: Facts) -> LaidOut:
    """Like `lay_out_face`, but reuses a face of equal inputs whose lookups still find the same."""

    def answers(laid_out: LaidOut) -> list[Hashable]:
        return [resources.answer(lookup) for lookup in laid_out.lookups]

    def make() -> _Entry:
        laid_out = lay_out_face(inputs, resources, facts)
        laid_out = laid_out._replace(lookups=list(dict.fromkeys(laid_out.lookups)))
        return _Entry(laid_out, answers(laid_out))

    def is_current(entry: _Entry) -> bool:
        # Its hint comes from a search of all the machine's fonts, which no lookup records.
        if any(fault.code == "missing-glyph" for fault in entry.laid_out.face.faults):
            return False
        if not entry.laid_out.facts_read.items() <= facts.items():
            return False
        return answers(entry.laid_out) == entry.answers

    # A face that reads the stamp is laid out with it and without it, and both are kept.
    key = "face", inputs.key(), bool(facts["stamp"])
    return remembered(key, make, is_current=is_current).laid_out
