"""Reading the templates as an edit would leave them, so that no edit breaks the game."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from printpnp.editor.layout_view.layers import map_at
from printpnp.editor.layout_view.origins import sides_of, templates_in
from printpnp.editor.sources.documents import Document
from printpnp.files.finding import Files
from printpnp.findings import Problem, Report
from printpnp.game.assets import template_folders
from printpnp.game.model import Game
from printpnp.places import Where
from printpnp.readers.data_files import only_map
from printpnp.readers.nodes import Map
from printpnp.schema.languages import Translator
from printpnp.templates.library import TemplateLibrary, WrittenTemplate


def template_folders_of(game: Game) -> list[Path]:
    """The folders in which a game's own templates are looked for."""
    return template_folders(game.options, game.folder, Files(), Report())


class TrialLibrary(TemplateLibrary):
    """A game's templates, some of whose files are not saved yet. Faults go to `report`."""

    def __init__(self, game: Game, unsaved: Mapping[Path, Document]) -> None:
        self.report = Report()
        self.unsaved = {os.path.abspath(path): document for path, document in unsaved.items()}
        self._new = {path.stem: path for path in unsaved if not path.exists()}
        self.saved: dict[str, Map] = {}  # files that the game has read already
        keywords = game.options.keywords or Map(game.options.where)
        translator = Translator(game.language)
        folders = template_folders_of(game)
        super().__init__(folders, game.palette, keywords, translator, Files(), self.report)

    def _find(self, name: str, where: Where, asker: Path | None = None) -> Path:
        new = self._new.get(name)
        if new and new.resolve() != asker:
            return new
        if asker and not asker.exists():  # nor may its folder, from which a path starts
            beside = Path(os.path.normpath(asker.parent / name))
            if beside.suffix and beside.is_file():
                return beside
        return super()._find(name, where, asker)

    def _read(self, path: Path) -> Map:
        if document := self.unsaved.get(os.path.abspath(path)):
            return only_map([document.root], path, "template")
        return self.saved.get(os.path.abspath(path)) or super()._read(path)


def refuse_faults(game: Game, unsaved: Mapping[Path, Document], names: Sequence[str]) -> None:
    """Raise the first error that these files would give a deck's template, or a named one."""
    library = TrialLibrary(game, unsaved)
    game_file = library.unsaved.get(os.path.abspath(game.options.where.file))
    tried = set()
    for deck, name, template in sides_of(game):
        if not isinstance(template, WrittenTemplate) or template in tried:
            continue
        sources = [source for each in templates_in(template) for source in each.layers]
        files = {os.path.abspath(source.where.file): source for source in sources}
        tried.add(template)
        if library.unsaved.keys().isdisjoint(files):
            continue
        library.saved |= files
        own = template.layers[0]
        with library.report.catching(own.where):
            if own.where.file != game.options.where.file:
                library.named(os.path.abspath(own.where.file), own.where)
            else:
                changed = game_file and map_at(game_file.root, ("decks", deck, name))
                library.written(template.name, changed or own)

    for name in names:
        with library.report.catching(game.options.where):
            library.named(name, game.options.where)
    for finding in library.report:
        if finding.severity == "error":
            raise Problem(finding.message, finding.hint, finding.code)
