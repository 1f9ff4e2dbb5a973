"""Finding templates by name, with those that they extend."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from printpnp import limits
from printpnp.files.finding import DATA, Files, shown
from printpnp.files.spellings import same_place
from printpnp.findings import Problem, Report, quoted, suggest
from printpnp.places import Where
from printpnp.readers.data_files import JSON_SUFFIXES, YAML_SUFFIXES, read_map
from printpnp.readers.nodes import Map
from printpnp.schema import kinds
from printpnp.schema.keys import Palette
from printpnp.schema.languages import Translator
from printpnp.templates.merging import TemplateMerger
from printpnp.templates.model import Template
from printpnp.templates.parser import TemplateParser
from printpnp.templates.resolutions import Resolutions

BUILT_IN = DATA / "templates"
_SUFFIXES = (*YAML_SUFFIXES, JSON_SUFFIXES[0])


@dataclass(frozen=True, eq=False, kw_only=True)
class WrittenTemplate(Template):
    """A template with the maps that it was parsed from, which the editor changes."""

    layers: tuple[Map, ...]  # its own, and then those of all that it extends
    merged: Map


class TemplateLibrary:
    """The templates of one game, each read once."""

    def __init__(
        self,
        folders: list[Path],
        palette: Palette,
        keywords: Map,
        translator: Translator,
        files: Files,
        report: Report,
    ) -> None:
        self._game_folders = list(folders)
        self._folders = [*folders, BUILT_IN]
        self._palette = palette
        self.keywords = keywords
        self._translator = translator
        self._files = files
        self._report = report
        self._merger = TemplateMerger(report)
        self._loaded: dict[tuple[str, Path, float | None], Template] = {}
        self._loading: list[str] = []  # each of these uses the next

    def named(self, name: str, where: Where, dpi: float | None = None) -> Template:
        """The template that a name or a path at `where` means. `dpi` is that of its user."""
        key = name, where.folder, dpi
        if key not in self._loaded:
            self._loaded[key] = self._load(name, where, dpi)
        return self._loaded[key]

    def written(
        self, name: str, node: Map, path: Path | None = None, dpi: float | None = None
    ) -> Template:
        """The template that a map holds. With no `path`, the map is in the game file."""
        layers = self._layers(node, [path.resolve()] if path else [])
        merged = self._merged(layers, () if path else (name,))
        resolutions = Resolutions.of(layers, dpi, self._report)

        def used(name: str, where: Where) -> Template:
            return self.named(name, where, resolutions.at(where))

        parser = TemplateParser(self._palette, self._translator, self._report, used, resolutions)
        parsed = parser.parse(name, merged, self.keywords)
        return WrittenTemplate(**vars(parsed), layers=tuple(layers), merged=merged)

    def _load(self, name: str, where: Where, dpi: float | None) -> Template:
        if name in self._loading:
            raise _loop("use", [*self._loading, name])
        if len(self._loading) >= limits.DEPTH:
            raise limits.too_deep("use")

        self._loading.append(name)
        try:
            path = self._find(name, where)
            return self.written(name, self._read(path), path, dpi)
        finally:
            self._loading.pop()

    def _read(self, path: Path) -> Map:
        return read_map(path, self._files, self._report, "template")

    def _find(self, name: str, where: Where, asker: Path | None = None) -> Path:
        """A template's file.

        `asker` is the file that extends it. That comes last, as it may extend a built-in namesake.
        """
        has_suffix = name.lower().endswith(_SUFFIXES)
        spellings = [name] if has_suffix else [name + suffix for suffix in _SUFFIXES]
        is_path = has_suffix or "/" in name or "\\" in name
        folders = [where.folder, *self._folders] if is_path else self._folders

        last_resort = None
        for folder in folders:
            for spelling in spellings:
                path = self._files.look_for(spelling, [folder])
                if path and asker and same_place(path, asker):
                    last_resort = path
                elif path:
                    return path
        if last_resort:
            return last_resort
        raise self._not_found(name, where)

    def _not_found(self, name: str, where: Where) -> Problem:
        names = []
        for folder in self._folders:
            names += [path.stem for path in self._files.inside(folder, _SUFFIXES)]
        searched = ", ".join(map(shown, self._game_folders))
        hint = f"{suggest(name, names)} (yours are looked for in {searched})"
        return Problem(f"there is no template {quoted(name)}", hint, "unknown-name", where)

    def _layers(self, node: Map, chain: list[Path]) -> list[Map]:
        """A template's map, and then those of all that it extends.

        `chain` holds the files that led to it.
        """
        if node.get("extends") is None:
            return [node]

        where = node.place("extends")
        asker = chain[-1] if chain else None
        path = self._find(kinds.single(node["extends"]), where, asker)
        if problem := _fault_in_chain(chain, path):
            problem.where = where
            raise problem

        return [node, *self._layers(self._read(path), [*chain, path.resolve()])]

    def _merged(self, layers: list[Map], id_path: tuple[str, ...]) -> Map:
        """The first of these maps, laid over the others. `id_path` starts its elements' ids."""
        node, *bases = layers
        base = self._merged(bases, ()) if bases else Map(node.where)
        return self._merger.merge(base, node, id_path)


def _fault_in_chain(chain: list[Path], path: Path) -> Problem | None:
    """Why the last template of a chain may not extend the one at `path`, if it may not."""
    if any(same_place(path, link) for link in chain):
        return _loop("extends", [link.stem for link in (*chain, path)])
    if len(chain) > limits.DEPTH:
        return limits.too_deep("extends")
    return None


def _loop(key: str, names: list[str]) -> Problem:
    """The error for templates that lead back to one another by `use` or `extends`."""
    message = f"{key} goes round in a loop: {' → '.join(names)}"
    return Problem(message, f"remove one {key}:", "bad-value")
