"""Templates that outlast one reading of a game, for a page that reads it again at each edit."""

from __future__ import annotations

import os
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path

from printpnp.files.cache import remembered
from printpnp.findings import Problem, Report
from printpnp.patterns import lazy_pattern
from printpnp.places import Where
from printpnp.readers.nodes import Map
from printpnp.schema.languages import Translator
from printpnp.templates.library import TemplateLibrary
from printpnp.templates.merging import TemplateMerger
from printpnp.templates.model import Template

_ANCHOR = lazy_pattern(r"&\S")

_Search = tuple[str, Path, Path | None]  # a name, the folder of who names it, and its `asker`


@dataclass
class _Sources:
    """All that a template was made from, with the templates that it extends and uses."""

    found: dict[_Search, Path] = field(default_factory=dict)
    contents: dict[Path, bytes] = field(default_factory=dict)
    languages: set[str] = field(default_factory=set)
    has_findings: bool = False  # it is then read again, which tells of them again

    def add(self, other: _Sources) -> None:
        self.found |= other.found
        self.contents |= other.contents
        self.languages |= other.languages
        self.has_findings |= other.has_findings


class KeptTemplates(TemplateLibrary):
    """A library that reuses an earlier one's template while the same files say the same."""

    @cached_property
    def _in_making(self) -> list[_Sources]:
        """Of the templates being read, each of which uses the next. The first is no one's."""
        return [_Sources()]

    @cached_property
    def _sources(self) -> dict[Template, _Sources]:
        return {}

    @cached_property
    def _found(self) -> dict[_Search, Path]:
        return {}

    @cached_property
    def _contents(self) -> dict[Path, bytes]:
        return {}

    @cached_property
    def _surroundings(self) -> Hashable:
        """What every template is read with."""
        span = self.keywords.where.value_span
        keywords = self.keywords and (self.keywords.where, span and span.source.text)
        languages = self._translator.original, self._translator.language
        said = repr((self._palette, self.keywords, keywords))
        return os.getcwd(), tuple(self._folders), languages, said

    def named(self, name: str, where: Where, dpi: float | None = None) -> Template:
        template = super().named(name, where, dpi)
        self._in_making[-1].add(self._sources[template])
        return template

    def written(
        self, name: str, node: Map, path: Path | None = None, dpi: float | None = None
    ) -> Template:
        read = partial(super().written, name, node, path, dpi)
        span = node.where.value_span
        if path or not span:
            return read()
        # Templates that share elements by an alias must be merged together, to share their ids.
        has_elements = any(key.startswith("elements") for key in node)
        if has_elements and _ANCHOR.search(span.source.text):
            return read()
        return self._kept(("written", name, dpi, span, repr(node)), read)

    def _load(self, name: str, where: Where, dpi: float | None) -> Template:
        read = partial(super()._load, name, where, dpi)
        return self._kept(("named", name, dpi, where.folder), read)

    def _kept(self, key: Hashable, read: Callable[[], Template]) -> Template:
        template, sources = remembered(
            ("template", key, self._surroundings),
            lambda: self._read_anew(read),
            is_current=lambda entry: self._are_unchanged(entry[1]),
        )
        self._sources[template] = sources
        self._translator.seen |= sources.languages
        return template

    def _read_anew(self, read: Callable[[], Template]) -> tuple[Template, _Sources]:
        """Read a template with a report and a translator of its own, to learn what it adds."""
        report, merger, translator = self._report, self._merger, self._translator
        sources = _Sources()
        self._in_making.append(sources)
        self._report = Report()
        self._merger = TemplateMerger(self._report)
        self._translator = Translator(translator.original, translator.language, sources.languages)
        try:
            return read(), sources
        finally:
            sources.has_findings |= any(self._report)
            report.add(*self._report)
            self._report, self._merger, self._translator = report, merger, translator
            self._in_making.pop()

    def _find(self, name: str, where: Where, asker: Path | None = None) -> Path:
        search = name, where.folder, asker
        if search not in self._found:
            self._found[search] = super()._find(name, where, asker)
        self._in_making[-1].found[search] = self._found[search]
        return self._found[search]

    def _read(self, path: Path) -> Map:
        try:
            # Taken first, so that a save in between counts as a change.
            self._in_making[-1].contents[path] = self._content(path)
        except Problem:
            self._in_making[-1].has_findings = True  # reading it says why
        return super()._read(path)

    def _content(self, path: Path) -> bytes:
        if path not in self._contents:
            self._contents[path] = self._files.read(path)
        return self._contents[path]

    def _are_unchanged(self, sources: _Sources) -> bool:
        if sources.has_findings:
            return False
        try:
            for search, path in sources.found.items():
                if search not in self._found:
                    name, folder, asker = search
                    self._find(name, Where(str(folder / "template")), asker)
                if self._found[search] != path:
                    return False
            return all(self._content(path) == data for path, data in sources.contents.items())
        except Problem:
            return False
