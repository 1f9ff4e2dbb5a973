"""A document's text in the game's own fonts, colours, icons and keywords."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from printpnp.documents.blocks import Words
from printpnp.documents.game_view import GameView
from printpnp.documents.lines import Typefaces
from printpnp.documents.templates import DocumentTemplates
from printpnp.expressions.escapes import unescaped
from printpnp.findings import Finding, Problem, Report, quoted, suggest
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Art
from printpnp.layout.face import Fault
from printpnp.layout.text.block import TextBlock
from printpnp.layout.text.markup import read_inline
from printpnp.layout.text.scripts import runs_right_to_left
from printpnp.layout.text.span_styles import SpanStyles
from printpnp.layout.text.spans import Paragraph, Span
from printpnp.layout.text.style import TextStyle
from printpnp.patterns import lazy_pattern
from printpnp.schema.text_keys import TextProps

# What a fault's message quotes of the text: a character's code, an icon or a span's style.
_CULPRIT = lazy_pattern(r"U\+(?P<code>[0-9A-F]{4,6})|:[\w-]+:|\]\{[^{}]+\}")


class GameTypefaces(Typefaces):
    """Each kind of text is an element of the document's text template."""

    def __init__(
        self, templates: DocumentTemplates, view: GameView, language: str, report: Report
    ) -> None:
        super().__init__(report, runs_right_to_left(language))
        self._templates = templates
        self._nodes = templates.text_nodes()
        self._view = view
        self._language = language
        self._styles: dict[tuple[str, str | None], TextStyle] = {}
        self._pictures: dict[str, Art] = {}  # those that stand among words
        self._said_once: set[Fault] = set()

    def props(self, style: str) -> TextProps:
        return cast(TextProps, self._nodes[style].props)

    def _style(self, name: str, align: str | None) -> TextStyle:
        if (name, align) not in self._styles:
            node = self._nodes[name]
            changes = {"align": align} if align else {}
            if name == "bullet" and self.rtl:  # a number has no letter to tell its direction
                changes["direction"] = "rtl"
            self._styles[name, align] = TextStyle(
                self.props(name).changed(changes),
                self._view.resources.shapers,
                self._templates.font_place(node),
                self._language,
                node.keywords,
                styles=SpanStyles(node.span_styles, self._view.game.palette),
            )
        return self._styles[name, align]

    def _spans(self, words: Words, style: TextStyle, faults: list[Fault]) -> list[Span]:
        """Words as the text engine takes them, with their icons and spans read."""
        spans: list[Span] = []
        for piece in words.pieces:
            span = Span("", piece.bold, piece.italic, styles=piece.styles, link=piece.link)
            if piece.art:
                name = f"/{piece.art.fingerprint}"  # no icon's name holds a slash
                self._pictures[name] = piece.art
                spans.append(span._replace(text=name, icon=True))
                continue
            span = span._replace(literal=piece.literal)
            earlier = spans.pop().text if spans and spans[-1][1:] == span[1:] else ""
            spans.append(span._replace(text=earlier + piece.text))
        icons = self._view.game.icons
        spans = read_inline(spans, icons, faults, style.span_styles, emphasis=False)
        return [span._replace(text=unescaped(span.text)) for span in spans]

    def title_of(self, words: Words) -> str:
        spans = self._spans(words, self._style("body", None), [])
        return " ".join("".join(span.text for span in spans if not span.icon).split())

    def block(self, words: Words, style: str, align: str | None = None) -> TextBlock:
        text_style = self._style(style, align)
        faults: list[Fault] = []
        spans = self._spans(words, text_style, faults)
        try:
            block = TextBlock([Paragraph(spans)], text_style, (), self._icon)
        except Problem as problem:  # an icon's file, or a span's font
            self.report.add(problem.at(words.where))
            block = TextBlock([Paragraph([Span(words.text, literal=True)])], text_style)
        self._add_faults([*faults, *block.faults], words)
        return block

    def _icon(self, name: str, tint: Color | str | None, ink: Color) -> tuple[Art, Color | None]:
        if name in self._pictures:
            return self._pictures[name], None
        icons = self._view.game.icons
        if name not in icons:
            message = f"a keyword names the icon {quoted(name)}, which the game does not have"
            raise Problem(message, suggest(name, icons), "unknown-name")
        return self._view.resources.pictures.icon(name, tint, ink)

    def _add_faults(self, faults: Sequence[Fault], words: Words) -> None:
        for fault in faults:
            if fault in self._said_once:
                continue
            if fault.blames_template:
                self._said_once.add(fault)
            where = words.where._replace(line=_line_of(fault, words))
            message = f"this text {fault.message}"
            self.report.add(Finding(fault.severity, fault.code, message, where, fault.hint))


def _line_of(fault: Fault, words: Words) -> int | None:
    """The line of a paragraph that holds what a fault is about, or else its first."""
    if match := _CULPRIT.search(fault.message):
        culprit = chr(int(match["code"], 16)) if match["code"] else match[0]
        for piece in words.pieces:
            if culprit in piece.text:
                return piece.line
    return words.where.line
