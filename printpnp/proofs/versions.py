"""A proof's cards, set against those of another version of the game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from printpnp.files.finding import shown
from printpnp.findings import PrintpnpError
from printpnp.game.loader import load_game
from printpnp.game.model import Card, Game
from printpnp.game.selection import Choice, select
from printpnp.layout.game_layout import Design
from printpnp.printing.prepare import Prepared, prepare
from printpnp.proofs.comparison import Change, compare
from printpnp.proofs.contents import ProofCard, ProofContents, ProofFace, proof_cards
from printpnp.proofs.other_version import other_version
from printpnp.schema.languages import Translator
from printpnp.tuples import NamedTuple
from printpnp.world import World

CaptionedFace = tuple[str, ProofFace]


class ChangedCard(NamedTuple):
    """A card that was added, removed or changed.

    `after` is one of the proof's own cards, unless the card has left the chosen ones.
    """

    change: Change
    before: ProofCard | None
    after: ProofCard | None
    # By a side such as `front.pl`: the faces that differ only in another language.
    translated: Mapping[str, list[CaptionedFace]] = {}

    @property
    def latest(self) -> ProofCard:
        """The card as it is now or, if it was removed, as it last was."""
        card = self.after or self.before
        assert card is not None
        return card

    def pairs(self) -> list[list[CaptionedFace]]:
        """The faces to show side by side. Of a changed card, those that changed."""
        if not (self.before and self.after):
            return [list(self.latest.named_sides.items())]
        if not self.change.sides:
            return [[("before", self.before.front), ("after", self.after.front)]]

        return [self.translated.get(side) or self.pair(side) for side in self.change.sides]

    def pair(self, side: str) -> list[CaptionedFace]:
        """One side, in each version that has it."""
        pair = []
        for when, card in (("before", self.before), ("after", self.after)):
            if card and side in card.named_sides:
                caption = f"back {when}" if side == "back" else when
                pair.append((caption, card.named_sides[side]))
        return pair

    @property
    def key(self) -> Hashable:
        """The same in every language."""
        key = _card_key(self.change.deck, self.latest.design.card)
        return key if self.after else (key, "removed")


def _card_key(deck: str, card: Card) -> Hashable:
    return (deck, card.row, card.name, repr(card.written))


class VersionComparison(NamedTuple):
    """The cards that differ from those of the game at the path `against`."""

    against: str
    cards: list[ChangedCard]
    caveats: tuple[str, ...] = ()  # what could not be compared, in sentences

    @property
    def changes(self) -> tuple[Change, ...]:
        """What differs on each of the cards."""
        return tuple(card.change for card in self.cards)


def tally(changes: Sequence[Change]) -> str:
    """The changes counted by kind, such as "2 added, 1 changed"."""
    counts = Counter(change.kind for change in changes)
    words = [f"{counts[kind]:,} {kind}" for kind in ("added", "removed", "changed") if counts[kind]]
    return ", ".join(words) or "No card has changed"


def compare_versions(
    contents: ProofContents,
    prepared: Prepared,
    other: Game,
    other_world: World,
    remember: bool = False,
) -> VersionComparison:
    """How the proof's cards differ from those of the `other` version, in any of their languages.

    `remember` is as for `prepare`.
    """
    changed = _changed_cards(contents.cards, prepared, other, other_world, remember)
    caveats = []
    for language in _other_languages(prepared.game, other):
        try:
            translated = _changed_in(language, prepared, other, other_world, remember)
        except PrintpnpError as error:
            fault = next(finding for finding in error.findings if finding.severity == "error")
            reason = f"{fault.where}: {fault.message.splitlines()[0]}"
            caveats.append(f"The looks in {language} were not compared, because of {reason}")
        else:
            changed = _with_translated(changed, translated, language, contents)
    return VersionComparison(shown(other.path), changed, tuple(caveats))


def _other_languages(game: Game, other: Game) -> list[str]:
    """Those of either version, but for the one that prints."""
    languages = game.translations | other.translations | {game.original_language.lower()}
    return sorted(languages - {game.language.lower()})


def _changed_in(
    language: str, prepared: Prepared, other: Game, other_world: World, remember: bool
) -> list[ChangedCard]:
    """The cards that differ in another language.

    They are laid out, because templates, data and pictures have translations too.
    """
    game = prepared.game
    world = prepared.world
    lang = language if language in game.translations else None
    new = load_game(game.path, lang, _reading(game, prepared), world.files)
    old = other_version(other.path, language, _reading(other, prepared), other_world.files)
    selection = select(new, prepared.selection.choice)
    translated = prepare(new, selection, prepared.flags, world=world, remember=remember)
    cards = proof_cards(translated.with_placeholders())
    return _changed_cards(cards, translated, old, other_world, remember)


def _reading(game: Game, prepared: Prepared) -> dict[str, Any]:
    """The flags that read a game again as it was read."""
    return {**game.reading, "edition": game.edition, "paper": prepared.flags.get("paper")}


def _with_translated(
    changed: list[ChangedCard],
    translated: list[ChangedCard],
    language: str,
    contents: ProofContents,
) -> list[ChangedCard]:
    """The changed cards, with the faces that look different only in `language`."""
    own_cards = {_card_key(one.design.deck.name, one.design.card): one for one in contents.cards}
    merged = {card.key: card for card in changed}
    for card in translated:
        if card.change.kind != "changed":
            continue
        bare = card.change._replace(fields=(), sides=())
        alone = ChangedCard(bare, card.before, own_cards.get(card.key, card.after))
        known = merged.get(card.key, alone)
        pairs = {}
        for side in card.change.sides:
            if side not in known.change.sides:
                pair = [(f"{caption} · {language}", face) for caption, face in card.pair(side)]
                pairs[f"{side}.{language}"] = pair
        if pairs:
            change = known.change._replace(sides=(*known.change.sides, *pairs))
            all_pairs = {**known.translated, **pairs}
            merged[card.key] = known._replace(change=change, translated=all_pairs)
    return _in_order(list(merged.values()), contents.game)


def _in_order(changed: list[ChangedCard], game: Game) -> list[ChangedCard]:
    """In the order of the game's decks and cards. A deck's removed cards come last in it."""
    places: dict[Hashable, int] = {}
    for deck in game.decks:
        for card in deck.cards:
            places[_card_key(deck.name, card)] = len(places)
        places[deck.name] = len(places)

    def place(card: ChangedCard) -> int:
        return places.get(card.key if card.after else card.change.deck, len(places))

    return sorted(changed, key=place)


def _changed_cards(
    chosen: list[ProofCard], prepared: Prepared, other: Game, other_world: World, remember: bool
) -> list[ChangedCard]:
    """The differences in one language.

    Whole decks are compared and --where narrows the result, so a card that has come to match it
    is not new.
    """
    choice = prepared.selection.choice
    whole_decks = prepared.selection
    after = chosen
    if choice.where:
        whole_decks = select(prepared.game, choice._replace(where=None))
        after = proof_cards(prepared.with_selection(whole_decks).with_placeholders())

    # The other version is cut down to the chosen decks, of which it may lack some.
    if choice.decks:
        names = {deck.name for deck in whole_decks.decks}
        shared_decks = tuple(deck for deck in other.decks if deck.name in names)
        other = replace(other, decks=shared_decks)
    other_cards = select(other, Choice(one_each=choice.one_each))
    other_prepared = prepare(
        other, other_cards, prepared.flags, world=other_world, remember=remember
    )
    before = [_without_faults(card) for card in proof_cards(other_prepared.with_placeholders())]

    chosen_now = _by_identity(chosen)
    chosen_before = _matching(other, choice.where)
    old_cards = _by_identity(before)
    new_cards = _by_identity(after) | chosen_now
    changed = []
    translators = [
        Translator(one.original_language, one.language) for one in (other, prepared.game)
    ]
    for change, old, new in compare(_as_printed(before), _as_printed(after), *translators):
        is_chosen = new is not None and new.card.identity in chosen_now
        was_chosen = old is not None and old.card.identity in chosen_before
        if is_chosen or was_chosen:
            old_card = old_cards[old.card.identity] if old else None
            new_card = new_cards[new.card.identity] if new else None
            changed.append(ChangedCard(change, old_card, new_card))
    return changed


def _by_identity(cards: Sequence[ProofCard]) -> dict[int, ProofCard]:
    return {card.design.card.identity: card for card in cards}


def _without_faults(card: ProofCard) -> ProofCard:
    return card._replace(sides=tuple(side._replace(faults=()) for side in card.sides))


def _as_printed(cards: Sequence[ProofCard]) -> list[Design]:
    """The designs with the faces that print. As with --since, no other change is one."""
    designs = []
    for card in cards:
        back = card.back.face if card.back else None
        designs.append(card.design._replace(front=card.front.face, back=back))
    return designs


def _matching(game: Game, where: str | None) -> set[int]:
    """The identities of the cards that --where chooses."""
    try:
        selection = select(game, Choice(where=where))
    except PrintpnpError:  # the other version may lack the field, or have no such card
        return set()
    return {card.identity for deck in selection.decks for card in deck.cards}
