"""Where each value of a layer is written, and which other decks print what is written there."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path as FilePath
from typing import Any

from printpnp.editor.folder import GameFolder
from printpnp.editor.layout_view.layers import Layer, Path, Side, map_at
from printpnp.game.model import Game
from printpnp.readers.nodes import Map
from printpnp.templates.library import BUILT_IN, WrittenTemplate
from printpnp.templates.model import Element, Template
from printpnp.tuples import NamedTuple


class Origin(NamedTuple):
    """An entry of one of a template's maps. `path` ends in its key."""

    source: Map  # one of the template's layers
    path: Path

    @property
    def file(self) -> str:
        return self.source.where.file

    @property
    def style(self) -> str | None:
        """The name of the style that it is in, if it is in one."""
        return self.path[1] if self.path[0] == "styles" else None

    @property
    def value(self) -> Any:
        """As it is typed."""
        keys = map_at(self.source, self.path[:-1])
        return keys and keys.get(self.path[-1])


def origin_at(template: WrittenTemplate, path: Path) -> Origin | None:
    """The nearest of a template's maps that has an entry at this path."""
    return next(origins_at(template, path), None)


def origins_at(template: WrittenTemplate, path: Path) -> Iterator[Origin]:
    """Each of a template's maps that has an entry at this path, the nearest first."""
    if path[-1] not in (map_at(template.merged, path[:-1]) or ()):
        return
    for source in template.layers:
        if path[-1] in (map_at(source, path[:-1]) or ()):
            yield Origin(source, path)


def origin_of(layer: Layer, key: str) -> Origin | None:
    """Where the value that a layer has for a key is written. None if it has the default."""
    template = layer.template
    setting = layer.settings.get(key)
    if setting is None:
        origin = origin_at(template, (*layer.path, key))
        return origin if origin and origin.value is not None else None

    styles = [("styles", name) for name in map_at(template.merged, ["styles"]) or ()]
    for holder in (layer.path, *styles):
        keys = map_at(template.merged, holder) or Map(setting.where)
        for spelling in keys:  # the game's own language may be named, as in size.en
            place = keys.place(spelling)
            is_namesake = spelling.partition(".")[0] == key and place == setting.where
            if is_namesake and place.value_span == setting.where.value_span:
                return origin_at(template, (*holder, spelling))
    return None


def templates_in(template: Template) -> Iterator[WrittenTemplate]:
    """A template, and then the parts that it uses, once for each element that uses them."""
    if isinstance(template, WrittenTemplate):
        yield template
        for element in elements_in(template.elements):
            if element.used:
                yield from templates_in(element.used)


def elements_in(elements: Sequence[Element]) -> Iterator[Element]:
    """These elements, and those in their groups."""
    for element in elements:
        yield element
        yield from elements_in(element.children or ())


def sides_of(game: Game) -> Iterator[tuple[str, str, Template]]:
    """Each template of each deck, after the deck's name and the side's."""
    for deck in game.decks:
        pairs = dict.fromkeys(pair for card in deck.cards for pair in card.templates.items())
        for side, template in pairs:
            yield deck.name, side, template


class Sharing:
    """Which of the files behind one side are its own, and who else uses the others."""

    def __init__(self, side: Side, folder: GameFolder) -> None:
        self._side = side
        self._folder = folder
        self._described = cache(self._describe)  # it asks the disk, and is needed for each value

    def local_name(self, source: Map) -> str | None:
        """The name of a map's file. None if the editor may not change it."""
        name, _ = self._described(source.where.file)
        return name

    def title(self, source: Map) -> str:
        """What a message calls the template that a map is."""
        _, title = self._described(source.where.file)
        return title

    def _describe(self, file: str) -> tuple[str | None, str]:
        path = FilePath(file).resolve()  # a link may lead out of the folder
        name = self._folder.name_of(file)
        if path.is_relative_to(BUILT_IN.resolve()):
            return None, f"the built-in template {path.stem}"
        if name and path.is_relative_to(self._folder.path.resolve()):
            return name, name
        return None, f"{path.name}, outside the game's folder"

    def is_own(self, user: Layer | None) -> bool:
        """Whether a change to the side's template, or to the part that `user` uses, is "here"."""
        if user is None:
            return bool(self.local_name(self._side.written.layers[0]))
        used = user.element.used
        assert isinstance(used, WrittenTemplate)
        source = used.layers[0]
        return bool(self.local_name(source)) and self.use_count(source) == 1

    def use_count(self, source: Map) -> int:
        """How many sides and parts of the game are built on a map's file."""
        return len(self._uses[source.where.file])

    def is_here(self, layer: Layer, origin: Origin) -> bool:
        """Whether an entry is on the element itself, in a template that is the side's own."""
        is_nearest = origin.source is layer.template.layers[0]
        return is_nearest and not origin.style and self.is_own(layer.user)

    def other_users(self, source: Map) -> list[str]:
        """The other decks, and this deck's other sides, that print from a map's file."""
        if self.is_in_game_file(source):
            return []
        names = []
        for deck, side in self._uses[source.where.file]:
            if deck != self._side.deck.name:
                names.append(deck)
            elif side != self._side.name:
                names.append(f"this deck's {side}")
        return list(dict.fromkeys(names))

    def is_in_game_file(self, source: Map) -> bool:
        return source.where.file == self._side.game.options.where.file

    @cached_property
    def _uses(self) -> dict[str, list[tuple[str, str]]]:
        """By file, the deck and the side of each use."""
        uses = defaultdict(list)
        for deck, side, template in sides_of(self._side.game):
            for each in templates_in(template):
                for source in each.layers:
                    uses[source.where.file].append((deck, side))
        return uses
