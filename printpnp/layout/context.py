"""What the elements of one face have at hand, and what its expressions can see."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from printpnp.expressions.scope import Scope
from printpnp.expressions.values import Record, record, slug
from printpnp.files.cache import memoized
from printpnp.geometry.paths import Cut
from printpnp.layout.facts import PIECE_FACTS, PRINT_FACTS, FactRecord, Facts
from printpnp.layout.lookups import Lookup
from printpnp.tuples import NamedTuple

if TYPE_CHECKING:
    from printpnp.layout.inputs import CardInputs, FaceInputs
    from printpnp.layout.resources import Resources

_NO_ENTRIES = record({})
_THE_WHOLE_CARD = ("card", "fields", "_fields")
_ABOUT_THE_DECK = ("deck", "game", "lang", "holds")


class FaceContext(NamedTuple):
    """One face while it is being laid out. `lookups` gathers what it asks of the World."""

    inputs: FaceInputs
    resources: Resources
    lookups: list[Lookup]


def face_scope(inputs: FaceInputs, facts: Facts, read: Facts) -> Scope:
    """The names that a template sees. Those of the `facts` that it reads are put into `read`.

    Those that layout adds also have a form with an underscore, which no column can hide.
    """
    card = inputs.card
    piece = FactRecord(_piece(inputs.cut, inputs.deck.safe), PIECE_FACTS, facts, read)
    icons = inputs.game.icons
    fields = _printed_fields(card)
    added = {"piece": piece, "icons": icons, "fields": fields}
    underscored = {"_piece": piece, "_icons": icons, "_fields": fields}
    # An expression takes this for the `print` of print.stamp, if nothing else has that name.
    underscored["_print"] = FactRecord(_NO_ENTRIES, PRINT_FACTS, facts, read)
    return Scope(underscored, card.values, inputs.game.data, added, card.about, card=card.values)


def could_differ(card: CardInputs, asked: Iterable[str]) -> bool:
    """Whether any of these names could have another value on one of a card's siblings."""
    for name in asked:
        if name in _THE_WHOLE_CARD or (slug(name) or name) in card.values.spellings:
            return True
        if name in card.about and name not in _ABOUT_THE_DECK:
            return True
    return False


@memoized(64)
def _piece(cut: Cut, safe: float) -> Record:
    """What `piece` is in an expression."""
    return record({"shape": cut.shape, "width": cut.width, "height": cut.height, "safe": safe})


def _printed_fields(card: CardInputs) -> dict[str, Any]:
    """The card's fields in the language being printed, without the count."""
    if card.values.keys() == card.fields.keys():
        return dict(card.values)
    printed = set(card.fields)
    for name in card.fields:
        if "." in name:  # a translation, such as text.de
            field, _, _ = name.rpartition(".")
            printed.add(field)
    return {name: value for name, value in card.values.items() if name in printed}
