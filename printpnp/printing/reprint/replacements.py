"""The sheets that replace spoiled cards and sheets."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from printpnp import limits
from printpnp.findings import Problem, Report
from printpnp.game.print_settings import PrintSettings
from printpnp.impose.methods import METHODS
from printpnp.impose.sheet import Piece, Sheet
from printpnp.places import flag_place
from printpnp.printing.job import PrintJob, job_of_sheets, outputs_of, sheets_of_pieces
from printpnp.printing.manifest import Entry, Manifest, recorded_settings
from printpnp.printing.needs import matches_of, needs_of
from printpnp.printing.prepare import Prepared
from printpnp.printing.reprint.wanted import PrintedCards, SheetName, Spot, sheet_named, sheets_of

_SAME_PLACE = 0.002  # mm; a manifest rounds to a thousandth
# The settings that an entry records, and that a flag can give, each with its warning.
_MAKING = {"method": "other-method", "color": "other-color", "low_ink": "other-color"}


def _flag_for(key: str, value: object) -> str:
    if key == "low_ink":
        return "--low-ink" if value else "--no-low-ink"
    return f"--{key} {value}"


def _card_key(entry: Entry) -> tuple[str, str, str]:
    return entry["deck"], entry["card"], entry["hash"]


class Replacements:
    """Collects what is to be printed again.

    `as_built` has the build's settings, and `prepared` also the flags that were given now.
    """

    def __init__(
        self, manifest: Manifest, as_built: Prepared, prepared: Prepared, report: Report
    ) -> None:
        self._manifest = manifest
        self._prepared = prepared
        self._report = report
        self._designs = _unchanged_designs(manifest, as_built)
        self._old_sheets = sheets_of(manifest)
        self._loose: list[Piece] = []
        self._whole: list[Sheet] = []
        self.sheet_names: list[SheetName] = []

    def add_cards(self, names: Sequence[str]) -> None:
        """One copy for each name."""
        cards = PrintedCards(self._manifest, self._prepared.game)
        for name, copies in Counter(names).items():
            with self._report.catching(flag_place("card")):
                pieces = []
                for entry in cards.named(name):
                    pieces += self._pieces_of(entry, entry, "card")
                self._loose += pieces * copies

    def add_sheets(self, numbers: Sequence[str]) -> None:
        """Each of these sheets. One that can be is laid out just as it was."""
        for text in numbers:
            with self._report.catching(flag_place("spoiled")):
                name = sheet_named(text, self._old_sheets, self._main_files)
                self.sheet_names.append(name)
                self._add_sheet(name)

    def _add_sheet(self, name: SheetName) -> None:
        spots = self._old_sheets[name]
        pieces = []
        for spot in spots:
            card_pieces = self._pieces_of(spot.entry, spot.place, "spoiled")
            old_count = len(spot.entry.get("tiles") or spot.entry.get("parts") or [spot.entry])
            if card_pieces and len(card_pieces) != old_count:
                message = f"{spot.entry['card']} is now divided otherwise than on {name}"
                hint = "give the build's own paper, printer and bleed, or print it all with --card"
                raise Problem(message, hint, "changed-card")
            pieces += card_pieces[spot.piece : spot.piece + 1]
        if len(pieces) < len(spots):
            return

        twin = self._sheets_again.get(name)
        if twin and _lies_as_before(twin, pieces, spots):
            self._whole.append(twin)
            return
        self._loose += pieces
        message = f"the pieces of {name} are laid out anew, and may lie in other places"
        hint = "print the new fronts and the new backs: do not mix them with the old sheet's"
        self._report.note("moved-pieces", message, flag_place("spoiled"), hint)

    def _pieces_of(self, entry: Entry, place: Entry, flag: str) -> list[Piece]:
        """The pieces of one copy. There are none, and that is reported, if its card has changed."""
        design = self._designs.get(_card_key(entry))
        if design is not None:
            printable = self._prepared.printables[design]
            deck = printable.design.deck.name
            for finding in self._prepared.printable_findings:
                if finding.deck == deck and finding.severity == "error":
                    self._report.add(finding)
            self._compare_making(entry, printable.settings, flag)
            return printable.pieces

        message = f"{entry['deck']}: {entry['card']} has changed since the build, or left the game"
        hint = "for its new look, build with --since; for the old one, undo the edit"
        if place in [spot.place for spots in self._old_sheets.values() for spot in spots]:
            hint += f", or print sheet {place['sheet']} of the build's {entry['file']} again"
        self._report.error("changed-card", message, flag_place(flag), hint)
        return []

    def _compare_making(self, entry: Entry, settings: PrintSettings, flag: str) -> None:
        """Warn if the copy was made otherwise, as by a build before the last."""
        now = recorded_settings(settings)
        for key, code in _MAKING.items():
            if key in self._prepared.flags or entry.get(key, now[key]) == now[key]:
                continue
            message = f"{entry['deck']}: {entry['card']} was printed with another {key} setting"
            hint = f"to match it, give {_flag_for(key, entry[key])}"
            self._report.warn(code, message, flag_place(flag), hint)

    @cached_property
    def _sheets_again(self) -> dict[SheetName, Sheet]:
        """The build's sheets, imposed once more. A card that has changed keeps its place."""
        printables = self._prepared.printables
        by_name = {
            (printable.design.deck.name, printable.design.card.name): index
            for index, printable in enumerate(printables)
        }
        copies = [0] * len(printables)
        for spots in self._old_sheets.values():
            for entry, piece, _ in spots:
                stand_in = by_name.get((entry["deck"], entry["card"]))
                design = self._designs.get(_card_key(entry), stand_in)
                if design is not None and piece == 0:
                    copies[design] += 1

        sheets = {}
        for output in outputs_of(self._prepared.game, printables, copies):
            for number, sheet in enumerate(output.sheets, 1):
                sheets[SheetName(output.file(), number)] = sheet
        return sheets

    @cached_property
    def _main_files(self) -> dict[str, str]:
        """For each of the build's PDFs, such as backs.pdf, the one whose numbers it shares."""
        job = job_of_sheets(self._prepared.printables, list(self._sheets_again.values()), Report())
        return {name: output.file() for output in job.outputs for name in output.pdfs()}

    def job(self) -> PrintJob:
        """The whole sheets, and then the other pieces on as few as they take."""
        if len(self._loose) > limits.PIECES:
            raise limits.too_many_pieces(f"that makes {len(self._loose):,} pieces")
        printables = self._prepared.printables
        sheets = self._whole + sheets_of_pieces(self._prepared.game, printables, self._loose)
        sheets.sort(key=lambda sheet: not METHODS[sheet.method].prints_backs)
        return job_of_sheets(printables, sheets, self._report)


def _unchanged_designs(manifest: Manifest, prepared: Prepared) -> dict[tuple[str, str, str], int]:
    """For each printed card that still looks the same, the index of its design."""
    entries = list({_card_key(entry): entry for entry in manifest.pieces}.values())
    needs = needs_of(prepared)
    matches = matches_of(entries, needs, prepared)

    index_of = {design.card.identity: index for index, design in enumerate(prepared.designs)}
    designs = {}
    for index, match in matches.items():
        designs[_card_key(entries[index])] = index_of[match.need.card.identity]
    return designs


def _lies_as_before(sheet: Sheet, pieces: list[Piece], spots: list[Spot]) -> bool:
    """Whether a sheet has these pieces just where the manifest says that they were."""
    fronts = sheet.sides[0].placements
    placed = [(piece, fronts[place]) for place, piece in enumerate(sheet.pieces) if not piece.blank]
    if len(placed) != len(pieces):
        return False
    for (piece, front), wanted, spot in zip(placed, pieces, spots, strict=True):
        box = spot.place.get("box")
        if piece != wanted or not isinstance(box, list) or len(box) != len(front.trim):
            return False
        if math.dist(box, front.trim) > _SAME_PLACE:
            return False
    return True
