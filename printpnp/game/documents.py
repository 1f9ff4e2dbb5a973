"""An entry under `documents:` becomes a GameDocument. Its Markdown is read only when it is set."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from printpnp.expressions.values import as_list, as_text
from printpnp.files import windows
from printpnp.files.finding import Files, folded
from printpnp.findings import Problem, Report, quoted
from printpnp.patterns import lazy_pattern
from printpnp.places import Where
from printpnp.readers.nodes import Map
from printpnp.schema.document_keys import DOCUMENT
from printpnp.schema.game_keys import PRINT
from printpnp.schema.keys import Palette
from printpnp.schema.languages import Translator
from printpnp.templates.library import BUILT_IN, TemplateLibrary
from printpnp.templates.model import Template
from printpnp.tuples import NamedTuple

_FILE_STEM = lazy_pattern(r"\w(?:[\w .-]{0,78}\w)?")
_TAKEN_STEMS = lazy_pattern(r"(fronts|backs|duplex|fold|instructions)(-.*)?|proof")
_NOT_MARKDOWN = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages")
_TEXT_TEMPLATE = BUILT_IN / "parts" / "document-text.yaml"


@dataclass(frozen=True, slots=True, eq=False)
class GameDocument:
    """One document of a game."""

    name: str
    where: Where
    options: Map  # its keys, parsed, with defaults
    source: Path  # the Markdown to print
    original: Path  # the Markdown in the game's own language, which may be the same file
    page_template: Template
    text_template: Template  # it has one element for each kind of text
    printing: Map  # the game's print: under the document's
    ignore: frozenset[str]

    @property
    def file(self) -> str:
        """The name of its PDF."""
        return f"{self.name}.pdf"

    @property
    def booklet_file(self) -> str | None:
        """The name of the PDF to fold and staple, if it has one."""
        return f"{self.name}-booklet.pdf" if self.options["booklet"] else None


class DocumentReader(NamedTuple):
    """Reads the documents of one game. `printing` and `ignore` are the game's."""

    folder: Path
    palette: Palette
    printing: Map
    ignore: Sequence[str]
    translator: Translator
    templates: TemplateLibrary
    files: Files

    def read_all(self, entries: Map | None, report: Report) -> tuple[GameDocument, ...]:
        """The documents under `documents:`."""
        if entries is None:
            return ()
        documents = []
        file_names: set[str] = set()
        for name, entry in entries.items():
            where = entries.place(name)
            with report.catching(where):
                _refuse_bad_name(name)
                document = self._read(name, entry, where, report)
                _claim_files(document, file_names)
                documents.append(document)
        return tuple(documents)

    def _read(self, name: str, entry: Any, where: Where, report: Report) -> GameDocument:
        if entry is None or isinstance(entry, str):
            entry = Map(where, [("from", entry)])
        node = entry
        translated: set[str] = set()
        if isinstance(entry, Map):
            known = self.translator.translations([*DOCUMENT.keys, *entry])
            node, translated = self.translator.pick(entry, known)
        given = DOCUMENT.read(node, where, report, self.palette)
        options = Map(where, DOCUMENT.defaults().items()).overlaid(given)
        if "from" not in given:
            hint = f"write {name}: {{from: RULES.md}}"
            raise Problem(f"the document {quoted(name)} names no Markdown file", hint)

        source = original = self._find(options["from"], options.place("from"))
        if "from" not in translated:
            source = self._translation_of(original) or original
        elif isinstance(entry.get("from"), str):
            original = self._find(entry["from"], entry.place("from"))

        own_printing = PRINT.read(options["print"], options.place("print"), report)
        return GameDocument(
            name=name,
            where=where,
            options=options,
            source=source,
            original=original,
            page_template=self._page_template(name, options),
            text_template=self._text_template(name, options),
            printing=self.printing.overlaid(own_printing),
            ignore=frozenset(self.ignore).union(options["ignore"] or ()),
        )

    def _find(self, name: str, where: Where) -> Path:
        try:
            path = self.files.find(name, [self.folder], "Markdown file")
        except Problem as problem:
            problem.where = where
            raise
        if path.suffix.lower() in _NOT_MARKDOWN or path.is_dir():
            hint = "save the text as Markdown, in a file that ends in .md"
            raise Problem(f"{quoted(name)} is not a Markdown file", hint, "bad-file", where)
        return path

    def _translation_of(self, original: Path) -> Path | None:
        """RULES.pl.md for RULES.md, if it is there. RULES.pt.md also serves for pt-BR."""
        if not self.translator.translating:
            return None
        tag = self.translator.language
        while tag:
            name = f"{original.stem}.{tag}{original.suffix}"
            if path := self.files.look_for(name, [original.parent]):
                self.translator.seen.add(tag.lower())
                return path
            tag, _, _ = tag.rpartition("-")
        return None

    def _page_template(self, name: str, options: Map) -> Template:
        choice = options["template"]
        place = options.place("template")
        node = Map.copy_of(choice) if isinstance(choice, Map) else Map(place, [("extends", choice)])
        if options["background"] is not None:
            node.take("background", options, "background")
        return self.templates.written(f"{name} page", self._styled(node, options))

    def _text_template(self, name: str, options: Map) -> Template:
        node = Map(options.where, [("extends", _TEXT_TEMPLATE.as_posix())])
        return self.templates.written(f"{name} text", self._styled(node, options))

    def _styled(self, template: Map, options: Map) -> Map:
        """A template's keys, with the document's styles and keywords over its own."""
        defaults = {
            "styles": _keyword_styles(self.templates.keywords),
            "keywords": Map(template.where),
        }
        for key, default in defaults.items():
            layers = [
                layer for layer in (template.get(key), options[key]) if isinstance(layer, Map)
            ]
            template.put(key, default.overlaid(*layers), options.place(key))
        return template


def _keyword_styles(keywords: Map) -> Map:
    """An empty style for each that the game's keywords name, as cards' templates declare those."""
    styles = Map(keywords.where)
    for look in keywords.values():
        for name in as_list(look.get("style") if isinstance(look, Map) else look):
            styles[as_text(name)] = Map(keywords.where)
    return styles


def _refuse_bad_name(name: str) -> None:
    """Raise Problem for a name that cannot be that of a PDF in a build's folder."""
    if not _FILE_STEM.fullmatch(name) or windows.is_device(name):
        hint = "use letters, digits and hyphens, as in sell-sheet"
        raise Problem(f"{quoted(name)} cannot be the name of a document's file", hint)
    if _TAKEN_STEMS.fullmatch(folded(name)):
        hint = "rename the document, for example to rules"
        raise Problem(f"printpnp keeps the name {name}.pdf for a file of its own", hint)


def _claim_files(document: GameDocument, taken: set[str]) -> None:
    for file in filter(None, (document.file, document.booklet_file)):
        if folded(file) in taken:
            raise Problem(f"two documents would both be written as {file}", "rename one")
        taken.add(folded(file))
