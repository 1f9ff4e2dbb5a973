"""An export's files on their way to the folder."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable
from pathlib import Path

from printpnp.files.output import Stage
from printpnp.layout.game_layout import Design
from printpnp.tuples import NamedTuple


class ListedCard(NamedTuple):
    """A row of files.csv: a card, its copies, and the files of its faces."""

    design: Design
    copies: int
    front_file: str
    back_file: str = ""


class ExportWriter:
    """Takes a target's files. They reach `folder` together, if the export ends without an error."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.folder = stage.folder

    def path(self, name: str) -> Path:
        """Where to write the file that will become `name`."""
        return self._stage.path(name)

    def write_list(self, rows: Iterable[ListedCard]) -> None:
        """Write files.csv, which says which picture is of which card."""
        text = io.StringIO()
        table = csv.writer(text)
        table.writerow(("deck", "card", "count", "front", "back"))
        for row in rows:
            deck = _as_text(row.design.deck.name)
            card = _as_text(row.design.card.name)
            table.writerow((deck, card, row.copies, row.front_file, row.back_file))
        self.path("files.csv").write_bytes(text.getvalue().encode("utf-8-sig", "backslashreplace"))


def numbered_stem(pdf_name: str, number: int, total: int) -> str:
    """The stem of a file for one of a PDF's `total` pages or sheets, such as fronts-03."""
    digits = max(2, len(str(total)))
    return f"{pdf_name.removesuffix('.pdf')}-{number:0{digits}}"


def _as_text(cell: str) -> str:
    """The cell, with an apostrophe before it if a spreadsheet would run it as a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
