"""What --card and --spoiled point to in a manifest."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import PureWindowsPath

from printpnp.expressions.values import slug
from printpnp.findings import Problem, listing, plural, quoted, suggest
from printpnp.game.model import Game
from printpnp.patterns import lazy_pattern
from printpnp.printing.manifest import Entry, Manifest
from printpnp.printing.namesakes import clue_key, clue_words
from printpnp.tuples import NamedTuple

_NUMBERED = lazy_pattern(r"(?P<name>.+?)\s*#(?P<number>[0-9]{1,6})")
_SHEET = lazy_pattern(r"(?:(?P<file>.+):)?\s*(?P<number>[0-9]{1,9})")
_MOST_CHOICES = 12


class Spot(NamedTuple):
    """One piece that a build printed.

    `piece` counts its card's tiles or parts from 0, and `place` is the entry of that one.
    """

    entry: Entry
    piece: int
    place: Entry


class SheetName(NamedTuple):
    """A sheet, by its main file and its number there."""

    file: str
    number: int

    def __str__(self) -> str:
        return f"sheet {self.number} of {self.file}"


class PrintedCards:
    """The cards that a manifest lists, to be found by name."""

    def __init__(self, manifest: Manifest, game: Game) -> None:
        self._dice = {deck.name for deck in game.decks if deck.kind == "dice"}
        # Old copies that await their replacement come last: a name means the card as it is now.
        entries = sorted(manifest.pieces, key=lambda entry: bool(entry.get("outdated")))
        distinct: dict[object, Entry] = {}
        for entry in entries:
            card = entry["deck"], entry["card"], clue_key(entry.get("which"))
            # Without clues, only their looks tell namesakes apart.
            distinct.setdefault((card, entry["hash"] if entry.get("which") == [] else ""), entry)
        self._entries = list(distinct.values())

    def named(self, text: str) -> list[Entry]:
        """The entry for NAME, DECK/NAME or NAME#2. A die's name gives each of its stickers."""
        entries = self._with_name(text)
        numbered = _NUMBERED.fullmatch(text)
        if not entries and numbered and (namesakes := self._with_name(numbered["name"])):
            number = int(numbered["number"])
            if not 1 <= number <= len(namesakes):
                message = f"the build has {plural(len(namesakes), 'card')} of that name"
                hint = self._choices(numbered["name"], namesakes)
                raise Problem(f"there is no {quoted(text)}: {message}", hint, "which-card")
            return [namesakes[number - 1]]

        if not entries:
            names = dict.fromkeys(entry["card"] for entry in self._entries)
            hint = suggest(text.rpartition("/")[2], names)
            raise Problem(f"the build has no card {quoted(text)}", hint, "which-card")
        decks = {entry["deck"] for entry in entries}
        if len(decks) == 1 and decks <= self._dice:
            return entries
        if len({(entry["deck"], entry["hash"]) for entry in entries}) > 1:
            message = f"{len(entries)} different cards are called {quoted(text)}"
            raise Problem(message, self._choices(text, entries), "which-card")
        return entries[:1]

    def listed(self) -> Iterator[tuple[str, Entry, str]]:
        """Each card: the text that `named` takes for it, its entry, and how namesakes differ."""
        totals = Counter((entry["deck"], entry["card"]) for entry in self._entries)
        numbers: Counter[tuple[str, str]] = Counter()
        for entry in self._entries:
            card = entry["deck"], entry["card"]
            numbers[card] += 1
            if totals[card] == 1:
                yield "/".join(card), entry, ""
            else:
                which = clue_words(entry.get("which") or ()) or f"number {numbers[card]}"
                yield f"{'/'.join(card)}#{numbers[card]}", entry, which

    def _with_name(self, text: str) -> list[Entry]:
        """The cards of just this name, or else those that differ from it only in letter case."""
        for fold in (str, str.casefold):
            wanted = fold(text.strip())
            entries = [entry for entry in self._entries if wanted in map(fold, self._names(entry))]
            if entries:
                return entries
        return []

    def _names(self, entry: Entry) -> Iterator[str]:
        """A card's name, in the game's language and the printed one, with its deck and without."""
        deck = entry["deck"]
        for name in (entry["card"], entry.get("printed", {}).get(entry["card"], entry["card"])):
            yield from (name, f"{deck}/{name}", f"{slug(deck)}/{name}")

    def _choices(self, name: str, entries: list[Entry]) -> str:
        """A hint with the flag for each of several cards."""
        decks = [entry["deck"] for entry in entries]
        choices = []
        for number, entry in enumerate(entries[:_MOST_CHOICES], 1):
            if len(set(decks)) == len(decks):
                choices.append(f'--card "{entry["deck"]}/{entry["card"]}"')
                continue
            which = clue_words(entry.get("which") or ())
            which = which or f"{entry['file']}, sheet {entry['sheet']}, place {entry.get('place')}"
            deck = f"{entry['deck']}: " if len(set(decks)) > 1 else ""
            choices.append(f'--card "{name}#{number}" ({deck}{which})')
        if len(entries) > _MOST_CHOICES:
            choices.append(f"and so on, up to #{len(entries)}")
        return f"give one of: {'; '.join(choices)}"


def sheets_of(manifest: Manifest) -> dict[SheetName, list[Spot]]:
    """The pieces on each sheet of the manifest's own build, in the order of their places."""
    sheets: dict[SheetName, list[Spot]] = {}
    last_run = max((entry["run"] for entry in manifest.pieces), default=0)
    for entry in manifest.pieces if manifest.has_sheets else ():
        if entry["run"] == last_run:
            for piece, place in enumerate(entry.get("tiles") or entry.get("parts") or [entry]):
                name = SheetName(entry["file"], place["sheet"])
                sheets.setdefault(name, []).append(Spot(entry, piece, place))
    for spots in sheets.values():
        spots.sort(key=lambda spot: spot.place.get("place", 0))
    return sheets


def sheet_named(
    text: str, sheets: Mapping[SheetName, object], main_files: Mapping[str, str]
) -> SheetName:
    """The sheet that N or FILE:N names. `main_files` gives the main file of each other PDF."""
    match = _SHEET.fullmatch(text.strip())
    if not match:
        hint = "give the number in the sheet's margin, such as 3, or its file too: fronts.pdf:3"
        raise Problem(f"{quoted(text)} is not a sheet's number", hint)
    if not sheets:
        raise Problem("the last build here printed no sheets", "name the cards with --card")

    last_numbers: dict[str, int] = {}
    for file, number in sorted(sheets):
        last_numbers[file] = number
    files = list(last_numbers)
    if match["file"]:
        file = PureWindowsPath(match["file"]).name.lower().removesuffix(".pdf") + ".pdf"
        files = [main_files.get(file, file)]

    number = int(match["number"])
    found = [SheetName(file, number) for file in files if (file, number) in sheets]
    if not found:
        counts = [f"{file} has {plural(last, 'sheet')}" for file, last in last_numbers.items()]
        raise Problem(f"the last build has no sheet {quoted(text)}", listing(counts, 8))
    if len(found) > 1:
        choices = " or ".join(f"--spoiled {name.file}:{number}" for name in found)
        raise Problem(f"{len(found)} files have a sheet {number}", f"say which: {choices}")
    return found[0]
