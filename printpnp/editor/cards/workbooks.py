"""What can be done with a workbook, which is never changed: choose a sheet, or copy one out."""

from __future__ import annotations

import csv
import io
from pathlib import PurePosixPath

from printpnp.editor.cards.cell_edits import filled_fields
from printpnp.editor.cards.decks import add_deck, with_source_keys
from printpnp.editor.cards.parts import Part
from printpnp.editor.cards.reading import GameFile, text_part
from printpnp.editor.draft import Draft
from printpnp.editor.routes import Json
from printpnp.expressions.values import slug
from printpnp.findings import Problem, Report
from printpnp.game.cards.card_lists import bad_cells
from printpnp.game.options import ListOptions

# These say how to read one sheet, and would misread any other list.
_OF_ONE_SHEET = dict.fromkeys(("sheet", "header", "columns", "transpose", "encoding", "separator"))


class Workbook:
    """The workbook in the file `name`, as a deck reads it."""

    def __init__(self, draft: Draft, deck: str, name: str) -> None:
        self._draft, self._deck, self._name = draft, deck, name
        found = _sources(GameFile(draft), deck, name)
        if not found:
            message = f"{name} is not a workbook that this deck names by itself"
            raise Problem(message, "edit the game file as text, in Files")
        self._options, self._part = found[0]

    def sheets_json(self) -> Json:
        """The sheet that is `read`, and the `others`."""
        from printpnp.readers.tables.workbook import read_workbook, sheet_names

        data = self._draft.content(self._name) or b""
        read = read_workbook(data, self._name, self._options.sheet, Report()).sheet
        others = [name for name in sheet_names(data, self._name) if name != read]
        return {"read": read, "others": others}

    def choose_sheet(self, sheet: str) -> None:
        is_same = sheet == self.sheets_json()["read"]
        self._set(self._options, ({} if is_same else _OF_ONE_SHEET) | {"sheet": sheet})

    def add_sheet(self, sheet: str) -> str:
        """Make a deck of another sheet, and give its name."""
        self.choose_sheet(self.sheets_json()["read"])
        cards = {"file": self._name, "sheet": sheet}
        return add_deck(GameFile(self._draft), sheet, "copy", self._deck, cards)

    def copy_out(self) -> str:
        """Put the cards into a CSV file, for every deck that has them, and give its name."""
        part = self._part
        for card in part.cards:
            for finding in bad_cells(card):
                raise Problem(finding.message, finding.hint, where=finding.where)
        text = io.StringIO()
        writer = csv.DictWriter(text, part.columns, lineterminator="\n")
        writer.writeheader()
        writer.writerows(part.cards)
        path = PurePosixPath(self._name)
        stem = "-".join(filter(None, [path.stem, slug(self._options.sheet or "")]))
        copy = self._draft.add(
            str(path.with_name(f"{stem}.csv")), text.getvalue().encode("utf-8-sig")
        )

        read = text_part(copy, self._draft.text(copy), ListOptions(part.where), False)
        if list(map(filled_fields, read.cards)) != list(map(filled_fields, part.cards)):
            message = "a CSV file would be read as other cards than this sheet"
            raise Problem(message, "go on editing it in your spreadsheet program")
        for deck in GameFile(self._draft).decks:
            while same := self._same_cards(deck):
                self._set(same[0], _OF_ONE_SHEET | {"file": copy})
        return copy

    def _same_cards(self, deck: str) -> list[ListOptions]:
        found = _sources(GameFile(self._draft), deck, self._name)
        return [options for options, part in found if part.cards == self._part.cards]

    def _set(self, options: ListOptions, keys: dict[str, str | None]) -> None:
        game = GameFile(self._draft)
        document = with_source_keys(game.document, options, keys)
        if document is game.document:
            message = "the deck's cards are written in a way that cannot be changed here"
            raise Problem(message, "edit the game file as text", where=options.where)
        self._draft.put(game.name, document)


def _sources(game: GameFile, deck: str, name: str) -> list[tuple[ListOptions, Part]]:
    """Each source of a deck that is this workbook and nothing else."""
    found = []
    for options, parts in game.sources(deck):
        if [(part.name, part.lock and part.lock.kind) for part in parts] == [(name, "workbook")]:
            found.append((options, parts[0]))
    return found
