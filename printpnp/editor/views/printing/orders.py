"""What the page asks to have printed or exported."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from printpnp.editor.routes import Json
from printpnp.editor.views.printing.choosing import keys_of
from printpnp.files.earlier_runs import MANIFEST
from printpnp.findings import Problem, quoted
from printpnp.game.loader import load_game
from printpnp.game.model import Game
from printpnp.game.selection import Choice, Selection, select
from printpnp.printing import records
from printpnp.printing.folders import output_folder
from printpnp.tuples import NamedTuple

_TRIAL = "trial"  # the folder of a build that is left out of the record
_BY_NAME = "the cards that were ticked"


class Order(NamedTuple):
    """The page's choices. None of them is a path: the game alone decides where files go."""

    game_file: Path
    game_folder: Path
    lang: str | None
    edition: str | None
    settings: Json  # as flags give them
    cards: dict[str, list[str]] | None  # the chosen `keys_of`, by deck; None is the whole game
    one_each: bool
    since: str | None  # the name of one of `records_in`
    is_draft: bool
    is_trial: bool
    export_to: str
    copies: list[str]  # for a reprint, as --card takes them
    spoiled: list[str]  # the same, for --spoiled

    @classmethod
    def asked_for(cls, game_file: Path, game_folder: Path, asked: Json) -> Order:
        """The order in a request."""
        return cls(
            game_file,
            game_folder,
            lang=asked.get("lang") or None,
            edition=asked.get("edition") or None,
            settings=asked.get("settings") or {},
            cards=asked.get("cards"),
            one_each=bool(asked.get("oneEach")),
            since=asked.get("since") or None,
            is_draft=bool(asked.get("isDraft")),
            is_trial=bool(asked.get("isTrial")),
            export_to=asked.get("to", ""),
            copies=asked.get("copies", []),
            spoiled=asked.get("spoiled", []),
        )

    def game(self) -> Game:
        """The game as its files now are. Raises PrintpnpError."""
        flags = {"edition": self.edition, "paper": self.settings.get("paper")}
        return load_game(self.game_file, self.lang, flags)

    def selection(self, game: Game) -> Selection:
        """The chosen cards. Raises Problem if the game has none of them."""
        whole = select(game, Choice(one_each=self.one_each))
        if self.cards is None:
            return whole
        decks = []
        for deck in whole.decks:
            ticked = set(self.cards.get(deck.name, ()))
            keyed = zip(deck.cards, keys_of(deck.cards), strict=True)
            if cards := tuple(card for card, key in keyed if key in ticked):
                decks.append(replace(deck, cards=cards))
        if not decks:
            raise Problem("no card is chosen", "tick some cards, or take them all")
        choice = Choice([deck.name for deck in decks], _BY_NAME, self.one_each)
        return Selection(tuple(decks), choice)

    def build_folder(self, game: Game) -> Path:
        """Where a build goes."""
        return output_folder(game, None, _TRIAL if self.is_trial else "")

    def since_file(self, game: Game) -> Path | None:
        """The manifest of the cards that are owned, if only changes are wanted."""
        if self.since is None:
            return None
        known = records_in(output_folder(game, None))
        if self.since not in known:
            message = f"there is no record {quoted(self.since)} of an earlier build"
            raise Problem(message, "print all the cards")
        return known[self.since]


def records_in(folder: Path) -> dict[str, Path]:
    """A build folder's manifests by name, the latest first."""
    earlier = sorted((folder / records.FOLDER).glob("manifest-*.json"), reverse=True)
    return {path.name: path for path in [folder / MANIFEST, *earlier] if path.is_file()}
