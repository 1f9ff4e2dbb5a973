"""The looks that a new game can start from. Each is a small game in data/samples/."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from printpnp.editor.sources.documents import Document
from printpnp.editor.sources.stored_text import StoredText
from printpnp.files.finding import DATA
from printpnp.findings import Problem, quoted
from printpnp.game.cards.art_files import art_file
from printpnp.game.loader import load_game
from printpnp.game.model import Deck, Game
from printpnp.game.selection import EVERYTHING, select
from printpnp.geometry.paths import Cut
from printpnp.geometry.units import CARD_SIZES, parse_size
from printpnp.printing.prepare import prepare
from printpnp.proofs.contents import ProofFace, proof_cards
from printpnp.templates.library import BUILT_IN

_KEPT_ON_NEW_ROWS = ("color", "colour")  # without which a look would lose its looks


@dataclass(frozen=True)
class Look:
    """A sample game of one deck. With `takes_art`, its template draws the column `art`."""

    name: str  # of its folder
    label: str
    description: str
    takes_art: bool = True

    @cached_property
    def _game(self) -> Game:
        return load_game(DATA / "samples" / self.name, None, {})

    @property
    def _deck(self) -> Deck:
        return self._game.decks[0]

    @property
    def template(self) -> Path:
        """The file of its front."""
        own = DATA / "samples" / self.name / "templates" / "card.yaml"
        return own if own.is_file() else BUILT_IN / f"{self.name}.yaml"

    @property
    def is_built_in(self) -> bool:
        """Whether any game can name its front. Otherwise a game gets a copy."""
        return self.template.parent == BUILT_IN

    @property
    def cut(self) -> Cut:
        return self._deck.cut

    @property
    def shape_keys(self) -> dict[str, Any]:
        """The keys that make a deck's pieces like its own."""
        game = Document(StoredText(self._game.path.read_bytes(), "game.yaml"))
        keys = game.value(["decks", self._deck.name])
        return {"size": keys["size"], "shape": self.cut.shape, "back": "back"}

    def at(self, size: str) -> tuple[ProofFace, bool]:
        """Its first card at a size, and whether all its cards fit. Raises Problem for no size."""
        width, height = parse_size(size, CARD_SIZES)
        deck = self._deck
        if self.is_card:
            deck = replace(deck, cut=deck.cut._replace(width=width, height=height))
        game = replace(self._game, decks=(deck,))
        cards = proof_cards(prepare(game, select(game, EVERYTHING), {}))
        faults = [fault for card in cards for side in card.sides for fault in side.faults]
        return cards[0].front, all(fault.severity == "note" for fault in faults)

    @property
    def is_card(self) -> bool:
        """Any other piece, such as a round token, keeps its own size."""
        return self._deck.cut.shape == "rect"

    def files(self, name: str, size: str, pictures: Sequence[str] = ()) -> dict[str, bytes]:
        """The content of each file of a game in this look. With `pictures`, each has a card."""
        parse_size(size, CARD_SIZES)
        folder = self._game.folder
        contents = {}
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            contents[path.relative_to(folder).as_posix()] = path.read_bytes()

        game = Document(StoredText(contents["game.yaml"], "game.yaml"))
        deck = ("decks", self._deck.name)
        game = game.with_value(["name"], name).with_value([*deck, "cards"], "cards.csv")
        game = game.with_value([*deck, "back"], game.value([*deck, "back"], "back"))
        if self.is_card:
            game = game.with_value([*deck, "size"], size)
        contents["game.yaml"] = game.stored.data
        contents["cards.csv"] = self._table(pictures)
        return contents

    def _table(self, pictures: Sequence[str]) -> bytes:
        """Its card list, with the mark by which Excel knows UTF-8."""
        rows = [{"name": "", "count": card.count, **card.fields} for card in self._deck.cards]
        columns = [column for row in rows for column in row] + ["art"] * self.takes_art
        if pictures:
            kept = {column: rows[0][column] for column in _KEPT_ON_NEW_ROWS if column in rows[0]}
            rows = [kept | _row_for(picture) for picture in pictures]
        text = io.StringIO()
        table = csv.DictWriter(text, list(dict.fromkeys(columns)))
        table.writeheader()
        table.writerows(rows)
        return text.getvalue().encode("utf-8-sig")


def _row_for(picture: str) -> dict[str, Any]:
    """The card for a picture, as its file's name tells: "old_key x3.png"."""
    named = art_file(Path(picture))
    name = re.sub(r"[_-]+", " ", named.card_name).strip() or "Card"
    return {"name": name[0].upper() + name[1:], "count": named.copies or 1, "art": picture}


LOOKS = (
    Look("trading", "Trading card", "Costs, rules, attack, health and a rarity"),
    Look("deck-builder", "Deck builder", "A price, an effect and victory points"),
    Look("spell", "Spell", "A level, a few facts and a long text"),
    Look("banner", "Event", "A large picture, a title and a few lines"),
    Look("words", "Big words", "One phrase a card, for party and quiz games", takes_art=False),
    Look("creature", "Creature", "A plain frame with attack and health"),
    Look("item", "Item", "A plain frame with a cost and a value"),
    Look("token", "Tokens", "Round counters, 25 mm across"),
    Look("blank", "Blank", "A name and a text; you draw the rest"),
)


def look_named(name: str) -> Look:
    """One of the looks. Raises Problem if there is no such one."""
    for look in LOOKS:
        if look.name == name:
            return look
    raise Problem(f"there is no look {quoted(name)}", "choose one of those that are pictured")
