"""The looks that a new game can start from. Each is a small game in data/samples/."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path, PurePosixPath

from printpnp.editor.sources.documents import Document
from printpnp.editor.sources.stored_text import StoredText
from printpnp.files.finding import DATA
from printpnp.findings import Problem, quoted
from printpnp.game.cards.art_files import art_file
from printpnp.game.loader import load_game
from printpnp.game.selection import EVERYTHING, select
from printpnp.geometry.units import CARD_SIZES, parse_size
from printpnp.printing.prepare import prepare
from printpnp.proofs.contents import ProofFace, proof_cards

_SAMPLES = DATA / "samples"
_FIRST = ("creature", "item", "banner", "words")
_LAST = ("token", "blank")
_KEPT_ON_NEW_ROWS = ("color", "colour")  # without which a look would lose its looks


class Look:
    """A sample game of one deck. Its name is the look's label, and its first line tells of it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._game = load_game(folder, None, {})
        self._deck = self._game.decks[0]
        self.label = self._game.name
        first_line, _, self._game_text = self._game.path.read_text("utf-8").partition("\n")
        self.description = first_line.removeprefix("# ")

    @property
    def own_size(self) -> str | None:
        """The size of a piece that is no card, and so keeps it, such as a round token."""
        return None if self._deck.cut.shape == "rect" else str(self._deck.cut)

    @property
    def takes_art(self) -> bool:
        """Whether each card has a picture of its own."""
        return "art" in self._deck.cards[0].fields

    def front(self, size: str) -> ProofFace:
        """Its first card at a size. Raises Problem if that is no size."""
        width, height = parse_size(size, CARD_SIZES)
        deck = replace(self._deck, cards=self._deck.cards[:1])
        if not self.own_size:
            deck = replace(deck, cut=deck.cut._replace(width=width, height=height))
        game = replace(self._game, decks=(deck,))
        return proof_cards(prepare(game, select(game, EVERYTHING), {}))[0].front

    def files(self, name: str, size: str, pictures: Sequence[str] = ()) -> dict[str, bytes]:
        """The content of each file of a game in this look. With `pictures`, each has a card."""
        parse_size(size, CARD_SIZES)
        contents = {}
        for path in sorted(filter(Path.is_file, self._folder.rglob("*"))):
            contents[path.relative_to(self._folder).as_posix()] = path.read_bytes()

        game = Document(StoredText(self._game_text.encode(), "game.yaml"))
        game = game.with_value(["name"], name)
        if not self.own_size:
            game = game.with_value(["decks", self._deck.name, "size"], size)
        contents["game.yaml"] = game.stored.data

        # Excel takes a CSV for UTF-8 only if it has this mark.
        cards = self._rows_for(pictures) if pictures else contents["cards.csv"].decode("utf-8-sig")
        contents["cards.csv"] = cards.encode("utf-8-sig")
        return contents

    def _rows_for(self, pictures: Sequence[str]) -> str:
        fields = self._deck.cards[0].fields
        kept = {column: fields[column] for column in _KEPT_ON_NEW_ROWS if column in fields}
        text = io.StringIO()
        table = csv.DictWriter(text, list(dict.fromkeys(["name", "count", *fields, "art"])))
        table.writeheader()
        for picture in pictures:
            named = art_file(Path(PurePosixPath(picture).name))
            name = re.sub(r"[_-]+", " ", named.card_name).strip() or "Card"
            row = {"name": name[0].upper() + name[1:], "count": named.copies or 1, "art": picture}
            table.writerow(kept | row)
        return text.getvalue()


def look_names() -> list[str]:
    """The names of the looks, in the order in which they are offered."""
    others = {path.parent.name for path in _SAMPLES.glob("*/game.yaml")} - {*_FIRST, *_LAST}
    return [*_FIRST, *sorted(others), *_LAST]


@cache
def look_named(name: str) -> Look:
    """One of the looks. Raises Problem if there is no such one."""
    if name not in look_names():
        raise Problem(f"there is no look {quoted(name)}", "choose one of those that are pictured")
    return Look(_SAMPLES / name)
