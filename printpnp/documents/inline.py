"""What stands within a paragraph of Markdown: words, values, cards, pictures and links."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import unquote

from markdown_it.token import Token

from printpnp.documents.blocks import LINE_BREAK, Figure, Piece, Words
from printpnp.documents.card_names import Reference
from printpnp.documents.game_view import GameView
from printpnp.documents.syntax import is_picture, unmasked
from printpnp.expressions.formatted import has_marks, marked
from printpnp.expressions.formulas import compile_expression, compile_text
from printpnp.expressions.values import as_text
from printpnp.findings import Problem, Report, quoted
from printpnp.geometry.units import parse_length
from printpnp.layout.text.foreign_markup import formatted_spans, translated
from printpnp.layout.text.markup import read_inline
from printpnp.layout.text.scripts import is_unspaced
from printpnp.layout.text.spans import STRIKE, Span
from printpnp.patterns import lazy_pattern
from printpnp.pdf.navigation import is_web_address
from printpnp.places import Where
from printpnp.tuples import NamedTuple

DIRECTIVES = ("components", "contents", "credits", "page_break", "column_break")

_HTML_TAG = lazy_pattern(r"<!--|</[a-z]\w*>|<(?:br|hr|img|div|p|a|table)\b[^<>]*>", re.IGNORECASE)
_NAME_AND_WORDS = lazy_pattern(
    r"(?P<name>(?:\{\{.*?\}\}|[^|])*?)(?:\\?\|(?P<words>.*))?", re.DOTALL
)
_SPACES = lazy_pattern(r"[ \t]+")
_MARKUP_SIGNS = ":[]{}"


class Directive(NamedTuple):
    """Something that the game makes, such as `{{ contents }}`. It is one of DIRECTIVES."""

    name: str
    where: Where


class CardMention(NamedTuple):
    """A card that a document names or shows."""

    deck: str
    name: str
    where: Where


Inline = Piece | Figure | Directive


class InlineReader:
    """Reads the paragraphs of one file. `cards` and `links` gather what they mention."""

    def __init__(self, file: str, view: GameView, report: Report) -> None:
        self._file = file
        self._view = view
        self._report = report
        self._has_met_html = False
        self.cards: list[CardMention] = []
        self.links: list[tuple[str, Where]] = []
        self.labels: set[str] = set()  # of the link definitions that are used

    def read(self, tokens: Sequence[Token], first_line: int) -> list[Inline]:
        """The parts of one paragraph, heading or cell."""
        parts: list[Inline] = []
        line = first_line
        depths = {"strong": 0, "em": 0, "s": 0}
        link = None
        for index, token in enumerate(tokens):
            line = max(line, first_line + token.meta.get("lines_before", 0))
            where = Where(self._file, line)
            self.labels.add(token.meta.get("label", ""))
            styles = ("link",) * bool(link) + (STRIKE,) * bool(depths["s"])
            blank = Piece("", line, bool(depths["strong"]), bool(depths["em"]), styles, link)

            with self._report.catching(where):
                if token.tag in depths:
                    depths[token.tag] += token.nesting
                elif token.tag == "a":
                    link = self._address(token, "href") if token.nesting > 0 else None
                    self.links += [(link, where)] if link else []
                    if link and not (link.startswith("#") or is_web_address(link)):
                        link = None  # another file of the author's, which a reader does not have
                elif token.type == "width":
                    parts[-1] = _with_width(parts[-1], token.content)
                elif is_picture(token):
                    parts.append(self._figure(token, where)._replace(link=link))
                elif token.type == "softbreak":
                    parts.append(blank._replace(text=_joint(tokens, index)))
                else:
                    parts += self._parts(token, blank, where)
            line += token.type in ("softbreak", "hardbreak")
        return parts

    def _parts(self, token: Token, blank: Piece, where: Where) -> Iterator[Inline]:
        """What a token prints. `blank` has the style of the words around it."""
        text = unmasked(token.content)
        if token.type == "hardbreak":
            yield blank._replace(text=LINE_BREAK)
        elif token.type == "page_break":
            yield Directive("page_break", where)
        elif token.type == "code_inline":
            yield blank._replace(text=text, styles=(*blank.styles, "code"), literal=True)
        elif token.type == "expression":
            yield from self._expression(text, blank, where)
        elif token.type == "card":
            yield self._card_name(text, blank, where)
        elif token.type == "text_special":  # an escape or an entity
            yield blank._replace(text=text, literal=text in _MARKUP_SIGNS)
        elif text:
            self._note_html(text, where)
            yield blank._replace(text=_SPACES.sub(" ", text), literal=text == blank.link)

    def _note_html(self, text: str, where: Where) -> None:
        tag = None if self._has_met_html else _HTML_TAG.search(text)
        if tag:
            self._has_met_html = True
            message = f"{quoted(tag[0], 30)} prints as typed, as does all HTML in this file"
            hint = "write it in Markdown: ![](file) is a picture, and a \\ at its end breaks a line"
            self._report.note("raw-html", message, where, hint)

    def _expression(self, typed: str, blank: Piece, where: Where) -> Iterator[Inline]:
        if typed == "{{":
            hint = "close it with }}, and close its quotes; \\{{ prints the braces"
            raise Problem("this {{ is never closed", hint, "bad-expression")
        expression = compile_expression(typed)
        name = (expression.lone_name or "").replace("pagebreak", "page_break")
        if name.startswith("_") and name[1:] in DIRECTIVES:
            yield Directive(name[1:], where)
            return
        try:
            value = self._view.evaluate(expression)
        except Problem as problem:
            if name in DIRECTIVES:  # no fact or table of the game hides it
                yield Directive(name, where)
                return
            self._report.add(problem.at(where))
            yield blank._replace(text=typed, literal=True)
            return

        # A card's text reads as it does on the card.
        for span in read_inline(self._spans_of(value), (), []):
            piece = blank._replace(bold=blank.bold or span.bold, italic=blank.italic != span.italic)
            piece = piece._replace(styles=(*blank.styles, *span.styles))
            for text in filter(None, re.split("(\n)", span.text)):
                yield piece._replace(text=text)

    def _spans_of(self, value: Any) -> list[Span]:
        """A value's text, with the kinds of markup read that the game switches on."""
        game = self._view.game
        kinds = game.options.markup
        text = marked(value) if "cells" in kinds else as_text(value)
        if kinds:
            text = translated(text, kinds, game.icons)
        return formatted_spans(text) if has_marks(text) else [Span(text)]

    def _filled(self, text: str) -> str:
        """A name or an address, with its `{{ }}` worked out."""
        formula = compile_text(text)
        if formula is None:
            return text
        evaluate = self._view.evaluate
        values = [part if isinstance(part, str) else evaluate(part) for part in formula.parts]
        return "".join(map(as_text, values))

    def _address(self, token: Token, attribute: str) -> str:
        return self._filled(unmasked(str(token.attrs[attribute])))

    def _name_and_words(self, typed: str) -> tuple[str, str]:
        """The two parts of `[[name|words]]`."""
        parts = _NAME_AND_WORDS.fullmatch(typed.removeprefix("!")[2:-2])
        assert parts  # it matches any text
        return self._filled(parts["name"]), " ".join(self._filled(parts["words"] or "").split())

    def _reference(self, name: str, where: Where) -> Reference:
        reference = self._view.cards.find(name)
        first = reference.cards[0]
        self.cards.append(CardMention(first.deck.name, first.name, where))
        if not first.card.count:
            message = f"the card {quoted(first.name)} is not printed, as its count is 0"
            hint = f"give it copies ({first.card.where}), or take it out of this document"
            self._report.warn("unknown-card", message, where, hint)
        return reference

    def _card_name(self, typed: str, blank: Piece, where: Where) -> Piece:
        name, words = self._name_and_words(typed)
        with self._report.catching(where):
            reference = self._reference(name, where)
            words = words or reference.one_name().printed_name
        return blank._replace(text=words or name, styles=(*blank.styles, "card"))

    def _figure(self, token: Token, where: Where) -> Figure:
        """A picture. If it is missing, that is reported, and a draft prints a placeholder."""
        figure = Figure(None, where)
        with self._report.catching(where):
            if token.type == "card":
                name, words = self._name_and_words(token.content)
                if words:
                    figure = figure._replace(caption=Words([Piece(words, where.line)], where))
                return figure._replace(shown=self._view.face(self._reference(name, where)))
            figure = figure._replace(caption=self._caption(token, where))
            path = self._address(token, "src")
            try:
                return figure._replace(shown=self._view.picture(unquote(path), where))
            except Problem:
                return figure._replace(shown=self._view.picture(path, where))  # a % of its own
        return figure

    def _caption(self, image: Token, where: Where) -> Words | None:
        """A picture's words: those in its brackets, and under them any in quotes."""
        pieces: list[Piece] = []
        for part in self.read(image.children or (), where.line or 1):
            if isinstance(part, Piece):
                pieces.append(part)
            else:
                hint = "give a caption only words, and put the rest beside the picture"
                message = "a caption cannot hold a picture, a list or a break"
                self._report.error("not-supported", message, where, hint)

        title = self._filled(unmasked(str(image.attrs.get("title", "")))).strip()
        if title and title != Words(pieces, where).text:
            pieces += [Piece(LINE_BREAK)] * bool(pieces) + [Piece(title, where.line)]
        return Words(pieces, where) if pieces else None


def _with_width(figure: Inline, typed: str) -> Inline:
    """A figure with the width of a `{width=40mm}`."""
    assert isinstance(figure, Figure)
    _, value = re.split("[=:]", typed[1:-1], maxsplit=1)
    width = parse_length(value.strip(" \"'"))
    if width.of(100) < 1:
        raise Problem(f"{quoted(typed)} is no width for a picture", "write it like {width=40mm}")
    return figure._replace(width=width)


def _joint(tokens: Sequence[Token], index: int) -> str:
    """What joins two lines of a paragraph: a space, but none within Chinese or Japanese."""
    before = tokens[index - 1].content[-1:] if index else ""
    after = tokens[index + 1].content[:1] if index + 1 < len(tokens) else ""
    return "" if before and after and is_unspaced(before) and is_unspaced(after) else " "
