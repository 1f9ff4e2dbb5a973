"""A folder of finished art: what its files' names say of counts, and of fronts and backs."""

from __future__ import annotations

import re
from pathlib import Path

from printpnp.files.finding import Files, shown
from printpnp.files.spellings import composed, same_place
from printpnp.findings import Report, plural, quoted, suggest
from printpnp.patterns import lazy_pattern
from printpnp.pictures.loader import PICTURE_SUFFIXES
from printpnp.places import Where
from printpnp.tuples import NamedTuple

_COUNT = lazy_pattern(
    r"^(\d{1,9})[x×][ _-]+|[ _-]+[x×](\d{1,9})(?=$|[ _.\[-])|[ _-]*\[(\d{1,9})\]", re.IGNORECASE
)
_SIDE = lazy_pattern(r"(?:^|[ _.-]+|[ _-]*\[)(front|face|back)\]?$", re.IGNORECASE)
_SIDE_AND_COUNT = lazy_pattern(r"\[(front|face|back) *, *(\d{1,9})\]", re.IGNORECASE)
_SIDE_FIRST = lazy_pattern(r"(front|face|back)(?:[ _.-]+|(?=\d))(.+)", re.IGNORECASE)
_SIDE_THEN_NUMBER = lazy_pattern(r"(.+?)[ _.-]+(front|face|back)[ _.-]*(\d+)", re.IGNORECASE)
_FRONT_FOLDERS = ("front", "fronts", "face", "faces")
_BACK_FOLDERS = ("back", "backs")
# Windows and macOS put these in folders. The last two hold a Mac folder's own icon.
_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx", "icon\r", "icon\uf00d")


class ArtFile(NamedTuple):
    """A picture or a PDF, and what its name says: "Coin x3 back.png"."""

    path: Path
    card_name: str  # empty for the back of all cards
    key: str  # what a front and its back have in common
    is_back: bool
    copies: str | None


class ArtFiles(NamedTuple):
    """Fronts, and their backs by key. The key "" has the back of all other cards."""

    fronts: list[ArtFile]
    backs: dict[str, ArtFile]


def art_file(path: Path) -> ArtFile:
    """What a file's name says by itself."""
    stem = _SIDE_AND_COUNT.sub(r"[\2][\1]", composed(path.stem))
    count = None
    if counted := _COUNT.search(stem):
        count = next(filter(None, counted.groups()))
        stem = _COUNT.sub("", stem, count=1)

    side = _SIDE.search(stem)
    is_back = side is not None and side[1].lower() == "back"
    name = _SIDE.sub("", stem)
    if not name and not is_back:
        name = stem
    return ArtFile(path, name, name.casefold(), is_back, count)


def fronts_folder(folder: Path) -> Path | None:
    """The folder called front or the like inside this one, if there is one."""
    return _folder_called(folder, _FRONT_FOLDERS)


def files_in(folder: Path, back: Path | None, files: Files, report: Report) -> ArtFiles:
    """The fronts and backs in a folder. `back` is the file or folder that `back:` names."""
    everything = files.inside(folder, PICTURE_SUFFIXES, needed=True)
    pictures = everything
    if back and same_place(back.parent, folder):
        pictures = [path for path in everything if not same_place(path, back)]
    named = _with_sides_inside([art_file(path) for path in pictures])
    fronts = [file for file in named if not file.is_back]
    backs = {file.key: file for file in named if file.is_back}

    of_fronts = None if fronts else fronts_folder(folder)
    of_backs = _folder_called(folder, _BACK_FOLDERS) if of_fronts else None
    _note_unread(folder, {*everything, of_fronts, of_backs, back}, report)
    if of_fronts:
        fronts = _files_of_one_side(of_fronts, files, report)
    if of_backs and not (back and back.is_dir()):
        backs |= backs_in(of_backs, fronts, files, report)
    _refuse_lone_backs(fronts, backs, report)
    return ArtFiles(fronts, backs)


def backs_in(
    folder: Path, fronts: list[ArtFile], files: Files, report: Report
) -> dict[str, ArtFile]:
    """The backs in a folder of their own: one for all, or else by name, or else by order."""
    backs = _files_of_one_side(folder, files, report)
    keys = {front.key for front in fronts}
    if any(back.key in keys for back in backs):
        by_key = {back.key: back for back in backs}
        _refuse_lone_backs(fronts, by_key, report)
        return by_key
    if len(backs) == 1:
        return {"": backs[0]}

    where = Where(shown(folder))
    if len(backs) != len(fronts):
        message = f"{plural(len(fronts), 'front')} and {plural(len(backs), 'back')} do not pair up"
        hint = "name each back like its front, or give one back for all"
        report.error("bad-file", message, where, hint)
        return {}
    first = f"{backs[0].path.name} backs {fronts[0].path.name}"
    message = f"no back is named like a front, so they are paired in order: {first}, and so on"
    report.note("paired-backs", message, where, "to pair them otherwise, name them alike")
    return {front.key: back for front, back in zip(fronts, backs, strict=True)}


def _files_of_one_side(folder: Path, files: Files, report: Report) -> list[ArtFile]:
    paths = files.inside(folder, PICTURE_SUFFIXES, needed=True)
    _note_unread(folder, set(paths), report)
    named = [art_file(path) for path in paths]
    return [file._replace(key=_key_without_side(file)) for file in named]


def _folder_called(folder: Path, names: tuple[str, ...]) -> Path | None:
    inside = sorted(path for path in folder.iterdir() if path.name.lower() in names)
    return next((path for path in inside if path.is_dir()), None)


def _side_inside(name: str) -> tuple[str, str] | None:
    """The side and the rest of a name such as front_1 or moth-back-2."""
    if match := _SIDE_FIRST.fullmatch(name):
        side, rest = match.groups()
    elif match := _SIDE_THEN_NUMBER.fullmatch(name):
        side, rest = match[2], f"{match[1]} {int(match[3][:99])}"
    else:
        return None
    return side.lower(), rest.lstrip("0").casefold() or "0"


def _key_without_side(file: ArtFile) -> str:
    inside = _side_inside(file.card_name)
    return inside[1] if inside else file.key


def _with_sides_inside(named: list[ArtFile]) -> list[ArtFile]:
    """The files, with names such as front_1 and back_1 read as sides.

    A card may be called Back Alley. So a word counts only if all the cards have one, or if it
    goes with a number that a file of the other side has too.
    """
    sides = {file: _side_inside(file.card_name) for file in named if not file.is_back}
    front_keys = {side[1] for side in sides.values() if side and side[0] != "back"}
    back_keys = {side[1] for side in sides.values() if side and side[0] == "back"}
    paired = front_keys & back_keys
    all_have_one = bool(paired) and all(sides.values())

    read = []
    for file in named:
        side = sides.get(file)
        if side and (all_have_one or (side[1] in paired and side[1][-1].isdecimal())):
            # A key of its own kind, so that front_1 and a card called 1 stay apart.
            file = file._replace(key=f"{side[1]}/", is_back=side[0] == "back")
        read.append(file)
    return read


def _note_unread(folder: Path, read: set[Path | None], report: Report) -> None:
    """Note anything else that the user put in a folder of pictures."""
    names = {path.name for path in read if path} | {"game.yaml"}
    for other in sorted(folder.iterdir()):
        is_hidden = other.name.startswith(".") or other.name.lower() in _SYSTEM_FILES
        if other.name not in names and not is_hidden:
            message = f"{other.name} is not a picture that can be printed"
            report.note("unread-file", message, Where(shown(folder)))


def _refuse_lone_backs(fronts: list[ArtFile], backs: dict[str, ArtFile], report: Report) -> None:
    front_keys = {front.key for front in fronts}
    names = sorted(front.card_name.casefold() for front in fronts)
    for key, back in backs.items():
        if key and key not in front_keys:
            message = f"there is no front for the back {quoted(back.path.name)}"
            hint = (
                f"name it like its front ({suggest(key, names)}), "
                f"or back{back.path.suffix} for all cards"
            )
            report.error("bad-file", message, Where(shown(back.path)), hint)
