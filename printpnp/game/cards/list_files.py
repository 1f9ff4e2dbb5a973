"""The files that `file:` names: one, those in a folder, or those that match a pattern."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from printpnp.files.finding import Files, folded, natural_order, shown, unreadable
from printpnp.findings import Problem, Report, listing, quoted
from printpnp.game.cards.card_lists import LIST_SUFFIXES
from printpnp.patterns import lazy_pattern
from printpnp.pictures.loader import PICTURE_SUFFIXES
from printpnp.places import Where
from printpnp.readers.data_files import DOCUMENT_SUFFIXES
from printpnp.readers.markdown_file import MARKDOWN_SUFFIXES
from printpnp.tuples import NamedTuple

_WILDCARD = lazy_pattern(r"[*?]")
_ABOUT_THE_FOLDER = lazy_pattern(r"(readme|licen[cs]e|changelog|credits)\.(md|markdown|txt)")
_GAME_FILES = ("game.yaml", "game.yml", "game.json")
_NOT_CARDS_BESIDE_A_GAME = (*_GAME_FILES, "rules.yaml", "rules.md")


class ListFiles(NamedTuple):
    """Card lists in order. Those of a folder or a pattern are `gathered`: each may be one card."""

    paths: tuple[Path, ...]
    gathered: bool


def is_pattern_or_folder(name: str) -> bool:
    """Whether a name plainly stands for several files, whatever they end in."""
    return bool(re.fullmatch(r".*\w\w/\**", name.strip()))


def is_folder_of_cards(folder: Path, files: Files) -> bool:
    """Whether a folder that a command was given holds files of one card each, and nothing else.

    That is several YAML, JSON or Markdown files, with no game, table or picture beside them.
    """
    paths = files.inside(folder, (*LIST_SUFFIXES, *PICTURE_SUFFIXES))
    if any(path.name.lower() in _GAME_FILES for path in paths):
        return False
    suffixes = [path.suffix.lower() for path in paths if not _is_about_the_folder(path)]
    if len(suffixes) < 2 or not set(suffixes) <= {*DOCUMENT_SUFFIXES, *MARKDOWN_SUFFIXES}:
        return False
    return not any(folder.glob("*/game.yaml"))


def _is_about_the_folder(path: Path) -> bool:
    return bool(_ABOUT_THE_FOLDER.fullmatch(path.name.lower()))


def list_files(name: str, folders: Sequence[Path], files: Files, report: Report) -> ListFiles:
    """The files of that name, from the first of the folders that has any."""
    is_pattern = "://" not in name and _WILDCARD.search(name)
    if is_pattern and not files.look_for(name, folders):
        return ListFiles(_matching(name, folders, files, report), gathered=True)

    path = files.find(name, folders, "card list")
    if not path.is_dir():
        return ListFiles((path,), gathered=False)

    entries = _entries(path, files)
    paths = _card_files(entries, report)
    inner = [entry.name for entry in entries if entry.is_dir()]
    everything = f"{name.rstrip('/')}/**/*"
    if not paths:
        hint = "put YAML, JSON or Markdown files in it, one a card"
        if any(entry.suffix.lower() in PICTURE_SUFFIXES for entry in entries):
            hint = f"for a folder of finished pictures, write cards: {{art: {name}}}"
        elif inner:
            hint = f"for the files in its folders, write {everything}"
        raise Problem(f"the folder {quoted(name)} holds no card list", hint, "bad-file")

    unread = [folder for folder in inner if files.inside(path / folder, LIST_SUFFIXES)]
    if unread:
        message = f"the folders inside this one are not read: {listing(unread)}"
        report.note("unread-file", message, Where(shown(path)), f"to read them, write {everything}")
    return ListFiles(paths, gathered=True)


def _matching(
    pattern: str, folders: Sequence[Path], files: Files, report: Report
) -> tuple[Path, ...]:
    parts = Path(pattern.strip().replace("\\", "/")).parts
    fixed = next(index for index, part in enumerate(parts) if _WILDCARD.search(part))
    start = Path(*parts[:fixed]).as_posix()
    for folder in dict.fromkeys(folders):
        base = files.look_for(start, [folder])
        found = dict.fromkeys(_walk(base, parts[fixed:], files)) if base else {}
        if paths := _card_files(list(found), report):
            return paths

    base = files.find(start, folders, "folder")
    there = listing(entry.name for entry in _entries(base, files)) or "nothing"
    hint = f"mend the pattern: {quoted(start)} holds {there}"
    raise Problem(f"no card list matches {quoted(pattern)}", hint, "bad-file")


def _walk(path: Path, parts: Sequence[str], files: Files) -> Iterator[Path]:
    """The paths under `path` that match, in any letter case. `**` is any run of folders."""
    if not parts:
        yield path
        return
    if not path.is_dir():
        return

    part, *rest = parts
    entries = _entries(path, files)
    if part == "**":
        yield from _walk(path, rest or ["*"], files)
        for entry in entries:
            if not entry.is_symlink():  # a link may lead round in a circle
                yield from _walk(entry, parts, files)
        return

    wanted = folded(part).replace("[", "[[]")  # brackets are common in names, so they are literal
    for entry in entries:
        if fnmatchcase(folded(entry.name), wanted):
            yield from _walk(entry, rest, files)


def _entries(folder: Path, files: Files) -> list[Path]:
    """What a folder holds, in natural order, without hidden files and those of open workbooks."""
    files.seen.add(folder)
    try:
        names = sorted(name for name in os.listdir(folder) if not name.startswith((".", "~$")))
    except OSError as error:
        raise unreadable(folder, error) from None
    return sorted((folder / name for name in names), key=natural_order)


def _card_files(paths: Sequence[Path], report: Report) -> tuple[Path, ...]:
    """The card lists among some paths. A README and the game's own files are none."""
    game_folders = {path.parent for path in paths if path.name.lower() in _GAME_FILES}
    kept = []
    for path in paths:
        name = path.name.lower()
        if path.suffix.lower() not in LIST_SUFFIXES or not path.is_file():
            continue
        if path.parent in game_folders and name in _NOT_CARDS_BESIDE_A_GAME:
            continue
        if _is_about_the_folder(path):
            hint = "if it is one, rename it"
            report.note("unread-file", "this is not read as a card", Where(shown(path)), hint)
        else:
            kept.append(path)
    return tuple(kept)
