"""The keys that say how a deck's lists are read, and what bleed its finished art has.

Only the game file is needed, so they can be mended while the game cannot be read.
"""

from __future__ import annotations

from contextlib import suppress

from printpnp.editor.cards.decks import with_source_keys
from printpnp.editor.cards.reading import GameFile
from printpnp.editor.forms import as_line, from_line, key_json
from printpnp.editor.routes import Json
from printpnp.editor.setting_words import SOURCE_LABELS
from printpnp.editor.sources.documents import as_typed
from printpnp.files.finding import Files
from printpnp.findings import Problem, Report
from printpnp.game.cards.card_lists import WORKBOOK_STARTS
from printpnp.game.cards.list_files import list_files
from printpnp.game.cards.sources import sources_in
from printpnp.readers.data_files import DOCUMENT_SUFFIXES
from printpnp.readers.markdown_file import MARKDOWN_SUFFIXES
from printpnp.readers.nodes import Map
from printpnp.schema.game_keys import ART, SOURCE
from printpnp.schema.keys import Key

_OF_TABLES = ("header", "columns", "transpose")
_ENCODINGS = ["utf-8", "cp1252", "cp1250", "cp1251", "mac-roman", "shift-jis", "gbk", "big5"]


class SourceForm:
    """One entry under a deck's `cards:` that names files. `index` counts those entries."""

    def __init__(self, game: GameFile, deck: str, index: int, keys: Map) -> None:
        self._game, self._deck, self._index, self._keys = game, deck, index, keys
        self._is_art = "file" not in keys
        named = as_typed(keys["art" if self._is_art else "file"])
        self._names = list(map(str, named)) if isinstance(named, list) else [str(named)]

    def json(self) -> Json:
        """The keys that suit its files, and any other that is written, with their values."""
        fields = []
        suiting = self._suiting()
        for name, label in SOURCE_LABELS.items():
            is_written = name in self._keys and (name == "bleed") == self._is_art
            if name in suiting or is_written:
                text = self._text(name)
                key = key_json(self._key(name)) | {"label": label} | self._offers(name, text)
                fields.append({"key": key, "text": text})
        which = {"deck": self._deck, "index": self._index, "files": ", ".join(self._names)}
        return which | {"isArt": self._is_art, "fields": fields}

    def set(self, name: str, text: str) -> None:
        """Set a key. A blank removes it."""
        game = self._game
        value = from_line(self._key(name), text)
        document = with_source_keys(game.document, self._keys, {name: value})
        if document is game.document and text.strip() != self._text(name):
            message = "the deck's cards are written in a way that cannot be changed here"
            raise Problem(message, "edit the game file as text", where=self._keys.where)
        game.draft.put(game.name, document)

    def may_cause(self, file: str, line: int | None) -> bool:
        """Whether a fault at this place may come from one of these keys."""
        if file == self._game.name:
            written = SOURCE_LABELS.keys() & self._keys.keys()
            return any(self._keys.place(name).line == line for name in written)
        return not self._is_art and file in self._files()

    def _key(self, name: str) -> Key:
        return (ART if self._is_art else SOURCE).key(name)

    def _text(self, name: str) -> str:
        value = as_typed(self._keys.get(name))
        is_plain = isinstance(value, list) and all(
            isinstance(each, str) and "," not in each for each in value
        )
        return ", ".join(value) if name == "columns" and is_plain else as_line(value)

    def _files(self) -> list[str]:
        folder = self._game.draft.session.folder
        files = []
        for name in self._names:
            with suppress(Problem):  # it is missing, which the game's own fault tells
                paths, _ = list_files(name, [folder.path], Files(), Report())
                files += [folder.name_of(path) or str(path) for path in paths]
        return files

    def _first_content(self) -> tuple[str, bytes]:
        name = next(iter(self._files()), "")
        with suppress(Problem):
            return name, (name and self._game.draft.content(name)) or b""
        return name, b""

    def _suiting(self) -> tuple[str, ...]:
        if self._is_art:
            return ("bleed",)
        name, content = self._first_content()
        if content.startswith(WORKBOOK_STARTS):
            return ("sheet", *_OF_TABLES)
        if name.lower().endswith(DOCUMENT_SUFFIXES):
            return ("sheet", "encoding")
        if name.lower().endswith(MARKDOWN_SUFFIXES):
            return ("sheet", "encoding", *_OF_TABLES)
        return ("encoding", "separator", *_OF_TABLES)

    def _offers(self, key: str, text: str) -> Json:
        """What a field offers beyond its key's declaration."""
        if key == "encoding":
            return {"choices": _ENCODINGS}
        name, content = self._first_content() if key == "sheet" else ("", b"")
        if content.startswith(WORKBOOK_STARTS):
            from printpnp.readers.tables.workbook import sheet_names

            with suppress(Problem):
                labels = {sheet: sheet for sheet in sheet_names(content, name)}
                if text:
                    labels.setdefault(text, text)
                return {"control": "choice", "choices": list(labels), "labels": labels}
        return {}


def source_forms(game: GameFile, deck: str) -> list[SourceForm]:
    """A form for each of a deck's lists and for its finished art."""
    entry = game.deck(deck)
    sources = sources_in(entry.get("cards"), entry.place("cards"), has_front="front" in entry)
    named = [keys for keys in sources if keys.get("file") or keys.get("art")]
    return [SourceForm(game, deck, index, keys) for index, keys in enumerate(named)]
