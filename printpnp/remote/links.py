"""The links in a game file. The game is not loaded, as what they lead to may not be there yet."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from printpnp.files import windows
from printpnp.files.earlier_runs import lies_inside
from printpnp.files.finding import Files, folded
from printpnp.findings import Problem, Report, listing, quoted
from printpnp.game.cards.card_lists import LIST_SUFFIXES
from printpnp.game.cards.sources import sources_in
from printpnp.game.linked import LinkedIcon
from printpnp.game.options import ListOptions
from printpnp.layout.credits import CREDITS_FILE
from printpnp.places import Where
from printpnp.readers.nodes import Map, each
from printpnp.remote.lists import download_address
from printpnp.schema.game_keys import SOURCE
from printpnp.tuples import NamedTuple

_NOT_A_NAME = '*?"<>|:'


class LinkedList(NamedTuple):
    """A card list or a table of data that has a `url`. `file` is its path in the game's folder."""

    url: str
    file: str
    options: ListOptions
    is_data: bool

    @property
    def where(self) -> Where:
        """Where its link is written."""
        return self.options.place("url")

    @property
    def address(self) -> str:
        """What is fetched for it. Raises Problem if its link cannot be."""
        return download_address(self.url, Path(self.file).suffix)


def linked_lists(game: Map, game_file: Path, report: Report) -> list[LinkedList]:
    """Each source that has a `url`. One that may not be fetched or saved is reported."""
    found: list[LinkedList] = []
    addresses: dict[str, str] = {}  # by file
    for source, is_data in _sources(game):
        if "url" not in source:
            continue
        options = ListOptions.copy_of(SOURCE.read(source, source.where, report))
        with report.catching(source.place("url")):
            linked = LinkedList(options.url or "", _file_of(options, game_file), options, is_data)
            if addresses.setdefault(folded(linked.file), linked.address) != linked.address:
                message = f"two different links are saved as {quoted(linked.file)}"
                raise Problem(message, "give each its own file")
            found.append(linked)
    return found


def _sources(game: Map) -> Iterator[tuple[Map, bool]]:
    """Each source of cards, and each table of data, with whether it is the latter."""
    for deck in _values(game.get("decks")):
        for source in sources_in(deck.get("cards"), deck.where, has_front="front" in deck):
            yield source, False
    for holder in (game, *_values(game.get("editions"))):
        for tables, _ in each(holder.get("data"), holder.where):
            yield from ((table, True) for table in _values(tables) if "file" in table)


def _values(entries: Any) -> list[Map]:
    values = entries.values() if isinstance(entries, Map) else ()
    return [value for value in values if isinstance(value, Map)]


def _file_of(options: ListOptions, game_file: Path) -> str:
    """The name in the game's folder under which a link is saved."""
    if len(options.files) != 1:
        raise Problem("a url needs one file to be saved as", "add file: cards.csv beside it")
    folder = game_file.parent
    name = options.files[0].strip().replace("\\", "/")
    where = options.place("file")

    def refusal(reason: str, hint: str) -> Problem:
        return Problem(f"pull cannot save {quoted(name, 200)}: {reason}", hint, "bad-value", where)

    if any(sign in name for sign in _NOT_A_NAME) or any(map(windows.is_device, name.split("/"))):
        raise refusal("it is not the name of a file in the game's folder", "write file: cards.csv")
    if lies_inside(folder, name) and (spelt := Files().look_for(name, [folder])):
        name = spelt.relative_to(folder).as_posix()  # a build forgives its letter case too
    if not lies_inside(folder, name) or (folder / name).is_symlink():
        raise refusal("it lies outside the game's folder", "give a path inside, such as cards.csv")
    if not name.lower().endswith(LIST_SUFFIXES):
        raise refusal("it is no card list", f"end it in {listing(LIST_SUFFIXES, 8)}")

    name = Path(name).as_posix()
    is_hidden = any(part.startswith(".") for part in name.split("/"))
    if is_hidden or folded(name) in map(folded, (game_file.name, "rules.yaml", CREDITS_FILE)):
        raise refusal("that name is kept for the game itself", "choose another, such as cards.csv")
    return name


def linked_icons(game: Map) -> dict[LinkedIcon, Where]:
    """Each icon of Iconify's that `icons:` names, and where it first does."""
    found: dict[LinkedIcon, Where] = {}
    for icon, where in _icons_under(game.get("icons"), game.place("icons")):
        found.setdefault(icon, where)
    return found


def _icons_under(value: Any, where: Where) -> Iterator[tuple[LinkedIcon, Where]]:
    for entry, place in each(value, where):
        if isinstance(entry, Map):
            for name, inner in entry.items():
                yield from _icons_under(inner, entry.place(name))
        elif icon := LinkedIcon.of(entry):
            yield icon, place
