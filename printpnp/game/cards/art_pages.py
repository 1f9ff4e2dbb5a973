"""The pages of finished art, as cards name them, and the pairs of sides that are made of them."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from printpnp.files.spellings import composed, same_place, stored_name
from printpnp.findings import Problem, plural
from printpnp.game.options import ArtOptions
from printpnp.geometry.units import Size, show
from printpnp.graphics.display_list import Art
from printpnp.pictures.loader import PictureLoader
from printpnp.tuples import NamedTuple


class Page(NamedTuple):
    """A picture, or a page of a file. `name` is its path from the folder of the card's file."""

    name: str
    number: int
    art: Art


class Pair(NamedTuple):
    """A card's two pictures, by name. `label` tells it from the other cards of its file."""

    label: str
    front: str
    back: str | None


class Cards(NamedTuple):
    """The cards of one file, and their size if the file tells it."""

    pairs: list[Pair]
    size: Size | None
    settled: Mapping[str, str] | None = None  # for sheets: the keys that say what was found


def pages_of(path: Path, folder: Path, pictures: PictureLoader) -> list[Page]:
    """The pages of a file, named from `folder`."""
    name = _as_field(folder, _from_folder(path, folder))
    arts = pictures.pages(path)
    if len(arts) == 1:
        return [Page(name, 1, arts[0])]
    return [Page(f"{name}#{number}", number, art) for number, art in enumerate(arts, 1)]


def chosen_pages(pages: list[Page], keys: ArtOptions) -> list[Page]:
    """Those that `pages:` names, in its order."""
    if keys.pages is None:
        return pages
    chosen = []
    for first, last in keys.pages:
        if max(first, last or 0) > len(pages):
            message = f"there is no page {max(first, last or 0)}"
            hint = f"the file has {plural(len(pages), 'page')}"
            raise Problem(message, hint, where=keys.place("pages"))
        chosen += pages[first - 1 : last]
    return chosen


def page_list(numbers: Iterable[int]) -> str:
    """Pages as `pages:` takes them: 2-7,10."""
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and number == runs[-1][-1] + 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ",".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def named_pages(pages: Sequence[Page]) -> str:
    """Pages for a message: page 1, or pages 2-7,10."""
    numbers = sorted({page.number for page in pages})
    if len(numbers) > 5 and numbers == list(range(numbers[0], numbers[-1] + 1, 2)):
        return f"pages {numbers[0]},{numbers[1]},…,{numbers[-1]}"
    return f"{'page' if len(numbers) == 1 else 'pages'} {page_list(numbers)}"


def size_text(size: Size) -> str:
    """A size as `size:` takes it."""
    return f"{show(size[0])}x{show(size[1])}mm"


def spelt(keys: ArtOptions, **values: object) -> str:
    """Keys with values as this user writes them: as flags for bare art, or for a game file."""
    if keys.where.is_whole_file:
        flags = {"bleed": "art-bleed"}
        return " ".join(f"--{flags.get(key, key)} {value}" for key, value in values.items())
    under_cards = [f"{key}: {value}" for key, value in values.items() if key != "size"]
    parts = [f"{'; '.join(under_cards)} under cards:"] if under_cards else []
    if "size" in values:
        parts.append(f"size: {values['size']} on the deck")
    return " and ".join(parts)


def _as_field(folder: Path, name: str) -> str:
    """A file's name as a card holds it: composed, unless that is another file's name."""
    joined = composed(name)
    if joined == name or not os.path.exists(folder / joined):
        return joined
    return joined if same_place(folder / joined, folder / name) else name


def _from_folder(file: Path, folder: Path) -> str:
    """The way from a folder to a file. One in that folder is spelt as it is stored."""
    if file.parent == folder:
        return file.name
    if same_place(file.parent, folder):
        return stored_name(file)
    try:
        return Path(os.path.relpath(file, folder)).as_posix()
    except ValueError:  # it is on another of Windows' drives
        return file.absolute().as_posix()
