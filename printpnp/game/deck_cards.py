"""A deck's `cards:` become its listed cards, from lists in place, files and finished art."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from printpnp import limits
from printpnp.expressions.values import Record
from printpnp.files.finding import Files
from printpnp.findings import Problem, Report
from printpnp.game.cards.card_lists import CardList
from printpnp.game.cards.list_shelf import ListShelf
from printpnp.game.cards.repeated_faults import told_once
from printpnp.game.cards.rows import ListedCard, listed_cards
from printpnp.game.cards.sources import sources_in
from printpnp.game.kept_steps import Steps
from printpnp.game.options import ArtOptions, DeckOptions, ListOptions
from printpnp.geometry.units import Size
from printpnp.pictures.loader import PictureLoader
from printpnp.places import Where
from printpnp.readers.nodes import Map
from printpnp.schema.game_keys import ART, SOURCE
from printpnp.schema.languages import Translator


class CardReader:
    """Reads the cards of one game's decks, in the game's own language."""

    def __init__(
        self,
        folder: Path,
        data: Record,
        translator: Translator,
        files: Files,
        pictures: PictureLoader,
        paper: Size | None,
        steps: Steps,
    ) -> None:
        self.folder = folder
        self.data = data
        self.translator = translator
        self.files = files
        self.pictures = pictures
        self.paper = paper  # a page that fits it is not taken for a sheet of cards
        self.steps = steps
        self.shelf = ListShelf(folder, translator.language, files, steps)

    def read(
        self, deck: str, where: Where, given: Map, options: DeckOptions, report: Report
    ) -> tuple[list[ListedCard], list[str]]:
        """A deck's cards, and the names of their fields.

        `given` holds the deck's keys that were typed. Finished art sets others in `options`.
        """
        cards: list[ListedCard] = []
        keys: list[str] = []
        sources = sources_in(options.cards, where, has_front="front" in given)
        for number, source in enumerate(sources):
            found = Report()  # of a card list, whose faults may repeat in every row
            with report.catching(source.where):
                if "art" in source and "file" not in source:
                    list_options = ListOptions(where)
                    art_options = ArtOptions.copy_of(ART.read(source, where, report))
                    card_list = CardList(self._art(art_options, given, options, report), [])
                else:
                    list_options = read_list_options(source, report)
                    card_list = self._card_list((deck, number), list_options, found)
                more_cards, more_keys = self._listed((deck, number), card_list, list_options, found)
                cards += more_cards
                keys += more_keys
            report.add(*told_once(found))
            if len(cards) > limits.PIECES:
                report.add(limits.too_many_pieces("the deck has too many cards").at(where))
                return [], []

        if not cards and not report.has_errors:
            hint = "add some, or remove the deck"
            report.error("bad-file", "there are no cards here", where, hint)
        return cards, list(dict.fromkeys(keys))

    def _card_list(self, source: tuple[str, int], options: ListOptions, report: Report) -> CardList:
        if options.files:
            return self.shelf.cards(options, report)
        work = partial(self.shelf.cards, options)
        return CardList(self.steps.of_objects(("in place", source), [], report, work).cards, [])

    def _listed(
        self, source: tuple[str, int], card_list: CardList, options: ListOptions, report: Report
    ) -> tuple[list[ListedCard], list[str]]:
        data = None if options.condition is None else self.data
        inputs = [data, *card_list.columns, *card_list.cards]
        work = partial(listed_cards, card_list, options, self.translator, self.data)
        return self.steps.of_objects(("listed", source), inputs, report, work)

    def _art(self, art: ArtOptions, given: Map, deck: DeckOptions, report: Report) -> list[Map]:
        from printpnp.game.cards.art_decks import ArtReader

        reader = ArtReader(
            art, given, deck, self.folder, self.paper, self.files, self.pictures, report
        )
        return reader.cards()


def read_list_options(source: Map, report: Report) -> ListOptions:
    """The parsed keys of one source of cards that is no finished art."""
    options = ListOptions.copy_of(SOURCE.read(source, source.where, report))
    if source.get("separator") == "\t":  # it would pass for a blank
        options.separator = "\t"

    has_unknown_keys = not source.keys() <= SOURCE.keys.keys()
    if "file" not in source and "list" not in source and not has_unknown_keys:
        hint = "add file: with a card list's path"
        raise Problem("cards: does not say where the cards are", hint, "bad-file")
    return options
