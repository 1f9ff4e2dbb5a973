"""Notes on the cells that have a name in braces which means nothing, such as {watr}.

Braces may be meant to print, so these are only marks in the table, and no findings.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from printpnp.editor.cards.deck_table import DeckTable
from printpnp.editor.routes import Json
from printpnp.expressions.values import slug
from printpnp.findings import nearest, quoted
from printpnp.game.field_uses import WHOLE_CARD, elements_in, fields_read, templates_of
from printpnp.game.model import Deck, Game
from printpnp.patterns import lazy_pattern

# After a ] it names a style, of which layout tells. One or two letters are a symbol as typed.
_BRACED = lazy_pattern(r"(?<![]{])\{([^\W\d][\w -]{2,40})\}")
_READS_BRACES = lazy_pattern(r"""replace\(["']\{|split\(["'][{}]""")  # as a template's own markup
_ALIKE = 0.7


class Slips:
    """Finds them in the table of one deck."""

    def __init__(self, table: DeckTable, game: Game, deck: Deck) -> None:
        self._table = table
        self._game = game
        self._deck = deck
        self._printed = fields_read(deck, "text")
        self._in_symbols: set[str] = set()  # the fields that are drawn as a row of symbols
        self._rewritten: set[str] = set()
        self._symbols = set(game.icons)
        self._keywords = set(game.options.keywords or ())
        for template in templates_of(deck):
            self._add_symbols(each.source for each in template.let)
            self._add_symbols((template.defaults or {}).values())
            lets = {variable.name: variable.reads for variable in template.let}
            formulas = [(str(variable.source), variable.reads) for variable in template.let]
            for element in elements_in(template.elements):
                self._keywords.update(word for word, _ in element.keywords)
                formulas += [(str(each.source), each.reads) for each in element.let]
                formulas += [(str(each.value), each.names) for each in element.settings.values()]
                if element.loop:
                    over = element.loop.over
                    reads = [read for name in over.names for read in lets.get(name, (name,))]
                    formulas.append((over.source, tuple(reads)))
            for source, names in formulas:
                if re.search(r"\| *symbols\b", source):
                    self._in_symbols.update(map(slug, names))
                elif _READS_BRACES.search(source):
                    self._rewritten.update(map(slug, names))

    def _add_symbols(self, values: Iterable[object]) -> None:
        """A template looks its symbols up in a map."""
        for value in values:
            if isinstance(value, dict):
                self._symbols.update(value)

    def marks(self) -> Iterator[Json]:
        table = self._table
        for column in table.columns:
            translation = table.translations.get(column)
            field = slug(translation.field if translation else column)
            is_printed = field in self._printed | self._in_symbols or self._printed & WHOLE_CARD
            if not is_printed or field in self._rewritten:
                continue
            said: dict[str, tuple[str, str] | None] = {}
            for row, text in enumerate(table.texts(column)):
                for name in dict.fromkeys(_BRACED.findall(text) if "{" in text else ()):
                    if name not in said:
                        said[name] = self._words(name, field in self._in_symbols)
                    if words := said[name]:
                        place = {"row": row, "column": column, "severity": "note"}
                        yield {**place, "message": words[0], "hint": words[1]}

    def _words(self, name: str, is_symbol: bool) -> tuple[str, str] | None:
        """The message and the hint for a name in braces, or None if it is as it should be."""
        typed = f"{{{name}}}"
        if is_symbol:
            if name in self._symbols:
                return None
            meant = nearest(name, self._symbols, _ALIKE)
            hint = f"did you mean {{{meant}}}?" if meant else "add an icon of that name"
            return f"{typed} is no symbol, so its letters print", hint

        icon = nearest(name, self._game.icons, _ALIKE)
        if icon and icon.casefold() == name.casefold():
            return None  # it is drawn, or else the finding foreign-markup tells
        if icon:
            meant = f"{{{icon}}}" if "braces" in self._game.options.markup else f":{icon}:"
            hint = f"did you mean the icon {meant}?"
        elif keyword := nearest(name, self._keywords, _ALIKE):
            hint = f"for the keyword, type {keyword} with no braces"
        elif column := nearest(name, self._table.columns, _ALIKE):
            hint = f"to print the column {quoted(column)}, add it in Look or in Layout"
        elif self._in_symbols and nearest(name, self._symbols, _ALIKE):
            hint = "this look draws such symbols only in the cost. In a text, use an icon"
        else:
            hint = "it names no icon of this game"
        return f"{typed} prints as typed", hint
