"""manifest.json: every piece that was printed, so that a later build can print only changes."""

from __future__ import annotations

import io
import json
import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from printpnp import limits
from printpnp.activity import announce
from printpnp.files.earlier_runs import BUILD, MANIFEST
from printpnp.files.finding import fingerprint, shown, unreadable
from printpnp.files.seals import BLANK_SEAL, sealed
from printpnp.files.spellings import composed
from printpnp.files.swap import notice_name
from printpnp.findings import Problem
from printpnp.game.model import Card, Game
from printpnp.game.print_settings import PrintSettings
from printpnp.graphics.profiles import color_space
from printpnp.impose.sheet import Piece, Side
from printpnp.layout.game_layout import Design
from printpnp.patterns import lazy_pattern
from printpnp.places import Where
from printpnp.printing.job import PrintJob
from printpnp.printing.looks import look_of
from printpnp.printing.namesakes import CardFinder, lasting_name
from printpnp.printing.recipes import Recipe
from printpnp.tuples import NamedTuple
from printpnp.version import __version__

FORMAT = 1
RELEASE_HASH_KIND = 1  # release_look_of, in an entry that names no kind
HASH_KIND = 2  # look_of
Entry = dict[str, Any]  # one printed copy, as JSON; keys that we do not know are carried along

_OUR_START = lazy_pattern(rb'\{\s+"format": \d+,\s+"printpnp": "')
_NEEDED_KEYS = {"deck": str, "card": str, "hash": str, "run": int, "file": str, "sheet": int}
_OPTIONAL_KEYS = {"hash_kind": int, "color": str, "stock": str | None, "profile": str | None}
_WHICH_FILE = "give the manifest.json of the build that you printed"


class Manifest(NamedTuple):
    """A manifest as it was read. `since` names our copy of the one that it followed."""

    game: object
    language: object
    pieces: list[Entry]
    content: bytes
    has_sheets: bool = False
    since: str = ""
    recipe: Recipe | None = None  # the first release wrote none


def hash_kind(entry: Entry) -> int:
    """Which function made an entry's hash."""
    return int(entry.get("hash_kind", RELEASE_HASH_KIND))


def starts_as_ours(content: bytes) -> bool:
    """Whether a file begins as the manifests that printpnp writes do."""
    return bool(_OUR_START.match(content))


def read_manifest(path: Path) -> Manifest:
    """Read a manifest, or the one in a folder."""
    path = path / MANIFEST if path.is_dir() else path
    where = Where(shown(path))
    if path.name == MANIFEST and os.path.lexists(path.parent / notice_name(BUILD)):
        message = "a build into this folder was cut short, so its manifest may be the wrong one"
        raise Problem(message, "run that build again, which tidies up", "bad-file", where)
    try:
        content = _content(path, where)
        manifest = json.loads(content)
        if manifest["format"] != FORMAT:
            message = f"this printpnp reads manifests of format {FORMAT} only"
            raise Problem(message, "upgrade printpnp", "bad-file", where)
        entries: list[Entry] = manifest["pieces"]
        if not isinstance(entries, list) or not all(map(_is_entry, entries)):
            raise TypeError
        has_sheets = any(name != "instructions.pdf" for name in manifest.get("files", ()))
    except PermissionError as error:
        raise unreadable(path, error) from None
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        message = "this is not a manifest that printpnp wrote"
        raise Problem(message, _WHICH_FILE, "bad-file", where) from None
    if any(hash_kind(entry) not in (RELEASE_HASH_KIND, HASH_KIND) for entry in entries):
        message = "a later printpnp wrote this manifest, with hashes that this one does not know"
        raise Problem(message, "upgrade printpnp", "bad-file", where)

    game = manifest.get("game")
    # The first release spelt a name that came from a file's just as the disk did.
    game = composed(game) if isinstance(game, str) else game
    for entry in entries:
        entry["deck"] = composed(entry["deck"])
    _mark_release_namesakes(entries)
    since = str(manifest.get("since") or "")
    recipe = Recipe.from_json(manifest.get("build"))
    return Manifest(game, manifest.get("language"), entries, content, has_sheets, since, recipe)


def _content(path: Path, where: Where) -> bytes:
    """A manifest's bytes.

    The limit on size is for a file that was given by mistake. Our own may be of any size.
    """
    if not path.is_file():
        raise Problem("there is no such manifest", _WHICH_FILE, "bad-file", where)
    if path.stat().st_size > limits.FILE_BYTES:
        with path.open("rb") as file:
            if not starts_as_ours(file.read(100)):
                raise limits.exceeded("this manifest is too large", "50 MB", _WHICH_FILE, where)
    return path.read_bytes()


def _is_entry(entry: Entry) -> bool:
    if not all(isinstance(entry[key], kind) for key, kind in _NEEDED_KEYS.items()):
        return False
    for key, kind in _OPTIONAL_KEYS.items():
        if key in entry and not isinstance(entry[key], kind):
            return False
    for key in ("tiles", "parts"):
        if not all(isinstance(place["sheet"], int) for place in entry.get(key, ())):
            return False
    clues = entry.get("which", [])
    return isinstance(clues, list) and all(map(_is_clue, [*clues, entry.get("printed", {})]))


def _is_clue(clue: object) -> bool:
    return isinstance(clue, dict) and all(isinstance(value, str) for value in clue.values())


def _mark_release_namesakes(entries: list[Entry]) -> None:
    """Give an empty list of clues to the first release's entries whose name has several looks.

    That release wrote no clues, so such a name points to no one card.
    """
    unmarked = [entry for entry in entries if hash_kind(entry) == RELEASE_HASH_KIND]
    looks: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    for entry in unmarked:
        looks[entry["deck"], lasting_name(entry["card"])].add(entry["hash"])
    for entry in unmarked:
        if len(looks[entry["deck"], lasting_name(entry["card"])]) > 1:
            entry.setdefault("which", [])


def marks_of(finder: CardFinder, deck: str, card: Card) -> Entry:
    """What tells a card from others of its name, and how that reads in a translation."""
    marks = {"which": finder.clues(deck, card), "printed": finder.printed(deck, card)}
    return {key: value for key, value in marks.items() if value is not None}


def with_marks(entry: Entry, marks: Entry) -> Entry:
    """The entry, with these `marks_of` its card in place of its own."""
    return {key: value for key, value in entry.items() if key not in ("which", "printed")} | marks


def recorded_settings(settings: PrintSettings) -> Entry:
    """The settings that a card's look leaves out, but that show when it lies among the others."""
    profile = None
    if settings.color == "cmyk" and settings.profile:
        space = settings.space
        if space.profile != color_space().profile:
            profile = f"{space.description} ({fingerprint(space.profile)[:8]})"
    return {
        "method": settings.method,
        "stock": settings.stock,
        "color": settings.color,
        "profile": profile,
        "low_ink": settings.low_ink,
    }


def _positions(sides: Sequence[Side]) -> dict[tuple[int, bool], Entry]:
    """Where each of a sheet's fronts and backs lies, by its place and whether it is the back."""
    positions = {}
    for side in sides:
        for placement in side.placements:
            box = [round(float(edge), 3) for edge in placement.trim]
            positions[placement.place, placement.back] = {"box": box, "turn": 90 * placement.turn}
    return positions


def _places(job: PrintJob) -> Iterator[tuple[Piece, str, Entry]]:
    """Each piece but the blanks, with its file and its place there."""
    sides = None
    for output in job.outputs:
        file = output.file()
        for number, sheet in enumerate(output.sheets, 1):
            if sheet.sides is not sides:  # most sheets share those of the one before
                sides = sheet.sides
                positions = _positions(sides)
            for place, piece in enumerate(sheet.pieces):
                if piece.blank:
                    continue
                has_back = job.printables[piece.design].design.back is not None
                back = positions[place, True] if has_back else None
                front = positions[place, False]
                yield piece, file, {"sheet": number, "place": place + 1, **front, "back": back}


def entries_of(job: PrintJob, run: int, finder: CardFinder) -> list[Entry]:
    """An entry for each copy of each card in a job.

    A tiled board's entry gives its first tile's place, and lists them all. So it is with a box's
    two parts.
    """
    entries: list[Entry] = []
    copies_by_design: defaultdict[int, list[Entry]] = defaultdict(list)
    shared_keys: dict[int, Entry] = {}  # by design: what all its copies' entries have
    times_placed: dict[Piece, int] = {}
    settings = None
    for piece, file, place in _places(job):
        if piece.design not in shared_keys:
            printable = job.printables[piece.design]
            if printable.settings is not settings:  # a deck's cards share theirs
                settings = printable.settings
                recorded = recorded_settings(settings)
            card = _card_entry(printable.design, finder)
            shared_keys[piece.design] = {**card, "run": run, "file": file, **recorded}

        # A board's second tile belongs to a copy that its first tile has begun.
        copies = copies_by_design[piece.design]
        copy_index = times_placed.get(piece, 0)
        times_placed[piece] = copy_index + 1
        if copy_index == len(copies):
            copies.append(shared_keys[piece.design] | place)
            entries.append(copies[copy_index])
        if piece.tile:
            copies[copy_index].setdefault("tiles", []).append({"tile": piece.tile.name, **place})
        if piece.part:
            copies[copy_index].setdefault("parts", []).append({"part": piece.part, **place})
    return entries


def _card_entry(design: Design, finder: CardFinder) -> Entry:
    deck = design.deck.name
    card = design.card
    entry = {"deck": deck, "card": card.name, "hash": look_of(design), "hash_kind": HASH_KIND}
    return entry | marks_of(finder, deck, card)


def manifest_bytes(
    game: Game,
    files: list[str],
    since: str | None,
    pieces: Sequence[Entry],
    discarded: Sequence[Entry],
    recipe: Recipe | None = None,
) -> bytes:
    """A manifest's content, with one piece a line, which reads and compares well."""
    announce("Writing the manifest")
    head = {
        "format": FORMAT,
        "printpnp": __version__,
        "checksum": BLANK_SEAL,
        "game": game.name,
        "language": game.language,
        "files": files,
        "since": since,
        "build": recipe and recipe.as_json(),
    }
    encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
    content = io.BytesIO()  # as one text, a large manifest could take four bytes a character

    def write(text: str) -> None:
        content.write(text.encode(errors="backslashreplace"))

    write("{\n" + ",\n".join(f"  {encode(key)}: {encode(value)}" for key, value in head.items()))
    for key, entries in (("pieces", pieces), ("discard", discarded)):
        write(f',\n  "{key}": [')
        for index, entry in enumerate(entries):
            write(f"{',' if index else ''}\n    {encode(entry)}")
        write("\n  ]" if entries else "]")
    write("\n}\n")
    return sealed(content.getvalue())
