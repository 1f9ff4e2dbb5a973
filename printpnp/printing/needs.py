"""The game's cards, and which copies of an earlier manifest still serve for them.

Copies are matched by their look alone, so their order, names and decks may change freely.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field

from printpnp.game.model import Card
from printpnp.layout.face import Face
from printpnp.layout.game_layout import Design
from printpnp.layout.low_ink import with_low_ink
from printpnp.layout.sums import adding_as_other_python
from printpnp.printing.job import PrintedCard
from printpnp.printing.looks import look_of
from printpnp.printing.manifest import HASH_KIND, Entry, hash_kind
from printpnp.printing.prepare import Prepared, prepare
from printpnp.printing.release_looks import release_look_of
from printpnp.tuples import NamedTuple


@dataclass(eq=False)
class Need:
    """A card of the game. A copy of any of its `prints` serves; the best comes first.

    `held` counts the copies that serve, and `printed` those that this build adds.
    """

    deck: str
    card: Card
    prints: list[Design] = field(default_factory=list)
    is_chosen: bool = False
    held: int = 0
    printed: int = 0

    @property
    def lacking(self) -> int:
        """The copies that are still wanted after this build."""
        return self.card.count - self.held - self.printed


def needs_of(prepared: Prepared) -> dict[int, Need]:
    """Every card of the game, by its identity. One that was not chosen keeps its copies too."""
    needs = {}
    for deck in prepared.game.decks:
        for card in deck.cards:
            needs[card.identity] = Need(deck.name, card)
    for deck in prepared.selection.decks:
        for card in deck.cards:
            needs[card.identity].is_chosen = True

    low_ink_backs: dict[Face, Face] = {}
    for design, printable in zip(prepared.designs, prepared.printables, strict=True):
        needs[design.card.identity].prints = _serving_prints(design, printable, low_ink_backs)
    if not all(need.is_chosen for need in needs.values()):
        for design in prepared.layout.designs():
            if not needs[design.card.identity].is_chosen:
                needs[design.card.identity].prints = [design]
    return needs


def add_prints_of_other_python(needs: dict[int, Need], prepared: Prepared) -> None:
    """Add each print as the other Pythons lay it out: alike, but not to the first release."""
    with adding_as_other_python():
        twins = needs_of(prepare(prepared.game, prepared.selection, prepared.flags))
    for identity, need in needs.items():
        prints = []
        for design, twin in zip(need.prints, twins[identity].prints, strict=True):
            prints.append(design)
            if look_of(twin) == look_of(design):
                prints.append(twin)
        need.prints = prints


def _serving_prints(
    design: Design, printable: PrintedCard, low_ink_backs: dict[Face, Face]
) -> list[Design]:
    """The print that is asked for, and those that have more ink than it, or a back."""
    asked = printable.design
    prints = [design]
    if design.back and not asked.back:
        prints.append(design._replace(back=None))
        if printable.settings.low_ink:
            if design.back not in low_ink_backs:
                low_ink_backs[design.back] = with_low_ink(design.back)
            prints.append(asked._replace(back=low_ink_backs[design.back]))
    if printable.settings.low_ink:
        prints.append(asked)
    return prints


class Match(NamedTuple):
    """The card that an earlier copy serves for, and that copy's hash of today's kind."""

    need: Need
    look: str


class _Hash(NamedTuple):
    """A print's look, as a manifest with this `kind` of hash has it and as today's would."""

    kind: int
    stored: str
    present: str


# How much of its name a copy must share with a card, from the best match to the poorest.
_NAMINGS: tuple[Callable[[str, str], Hashable], ...] = (
    lambda deck, card: (deck, card),
    lambda deck, card: deck,
    lambda deck, card: None,
)


def matches_of(
    entries: Sequence[Entry], needs: dict[int, Need], prepared: Prepared
) -> dict[int, Match]:
    """As `match_copies`. The first release's entries may have come from another Python."""
    matches = match_copies(entries, list(needs.values()))
    unmatched = [entry for index, entry in enumerate(entries) if index not in matches]
    if any(hash_kind(entry) != HASH_KIND for entry in unmatched):
        add_prints_of_other_python(needs, prepared)
        matches = match_copies(entries, list(needs.values()))
    return matches


def match_copies(entries: Sequence[Entry], needs: Sequence[Need]) -> dict[int, Match]:
    """The match of each entry that still serves, by its index. This sets each need's `held`.

    Among cards that look alike, a copy stays with its own name if it can, or else with its deck.
    """
    kinds = sorted({hash_kind(entry) for entry in entries})
    hashes = {need: _hashes(need, kinds) for need in needs}
    for need in needs:
        need.held = 0

    matches: dict[int, Match] = {}
    for naming in _NAMINGS:
        # The entries that have no match yet. The oldest comes last, and so is taken first.
        free: defaultdict[Hashable, list[int]] = defaultdict(list)
        for index in reversed(range(len(entries))):
            if index not in matches:
                entry = entries[index]
                name = naming(entry["deck"], entry["card"])
                free[hash_kind(entry), entry["hash"], name].append(index)

        for need in needs:
            name = naming(need.deck, need.card.name)
            for kind, stored, present in hashes[need]:
                copies = free[kind, stored, name]
                while copies and need.held < need.card.count:
                    matches[copies.pop()] = Match(need, present)
                    need.held += 1
    return matches


def _hashes(need: Need, kinds: Sequence[int]) -> list[_Hash]:
    """One for each of a need's prints and each kind of hash."""
    hashes = []
    for design in need.prints:
        present = look_of(design)
        for kind in kinds:
            stored = present if kind == HASH_KIND else release_look_of(design)
            hashes.append(_Hash(kind, stored, present))
    return hashes
