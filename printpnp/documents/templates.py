"""A document's two templates: one has its kinds of text, and one draws what is on every page."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

from printpnp.documents.game_view import GameView, verify
from printpnp.documents.page_plan import PagePlan, document_values
from printpnp.expressions.values import record
from printpnp.files.finding import DATA
from printpnp.findings import Finding, Problem, Report
from printpnp.game.documents import GameDocument
from printpnp.geometry.paths import Cut
from printpnp.graphics.display_list import Picture, leaves
from printpnp.layout.composer import lay_out_face
from printpnp.layout.context import FaceContext, face_scope
from printpnp.layout.face import Face, Fault
from printpnp.layout.facts import PIECE_FACTS
from printpnp.layout.inputs import CardInputs, DeckInputs, FaceInputs
from printpnp.layout.nodes import Node
from printpnp.layout.resolver import Resolver
from printpnp.pdf.navigation import Bookmark
from printpnp.places import Where
from printpnp.readers.nodes import Map
from printpnp.schema.text_keys import TextProps
from printpnp.templates.model import Template

_LETTER_WIDTH = 0.48  # of a running head's letter at most, in ems of the text


class DocumentTemplates:
    """Works out a document's templates. What is wrong in them goes to the report."""

    def __init__(
        self, document: GameDocument, plan: PagePlan, view: GameView, report: Report
    ) -> None:
        self._document = document
        self._plan = plan
        self._view = view
        self._report = report
        self._facts = dict.fromkeys(PIECE_FACTS, "") | view.printing
        self._values = document_values(document, view.game, plan)
        self.title: str = self._values["title"]

    def _inputs(self, template: Template, names: Mapping[str, Any]) -> FaceInputs:
        """The inputs of a page. As on a card, each name has a twin that no data can hide."""
        game = self._view.game
        names = {"document": self._values, **names}
        twins = record({f"_{name}": value for name, value in names.items()})
        about = {"game": game.name, "lang": game.language, **record(dict(names))}
        where = self._document.where
        return FaceInputs(
            template=template,
            cut=Cut("rect", *self._plan.size),
            card=CardInputs(twins, Map(where), about, frozenset(), where.file),
            deck=DeckInputs(0.0, self._document.ignore),
            game=self._view.inputs,
            size_caps={},
            refit=None,
            adds_as_other_python=False,
        )

    def text_nodes(self) -> dict[str, Node]:
        """Each kind of text, by name. Raises Problem if a style's fault leaves one out."""
        template = self._document.text_template
        spans = "".join(f"[x]{{{name}}}" for name in template.elements[0].styles)
        inputs = self._inputs(template, {"spans": spans})
        resolver = Resolver(FaceContext(inputs, self._view.resources, []))
        nodes = resolver.template(template, face_scope(inputs, self._facts, {}))
        if len(nodes) < len(template.elements):
            fault = resolver.faults[0]
            raise Problem(fault.message, fault.hint, fault.code, fault.where)
        self._add_faults(resolver.faults)
        return {node.element.name: node for node in nodes}

    def font_place(self, node: Node) -> Where:
        """Where the user named the font of one kind of text."""
        place = node.place("font")
        if not self._is_ours(place):
            return place
        options = self._document.options
        font = list(cast("TextProps", node.props).font or ())
        is_heading = font == list(options["heading_font"] or ())
        return options.place("heading_font" if is_heading else "font")

    def _is_ours(self, where: Where) -> bool:
        """Whether a place is in a built-in template, which the user cannot edit."""
        return (self._view.game.start / where.file).resolve().is_relative_to(DATA.resolve())

    def page_face(self, number: int, total: int, bookmarks: Sequence[Sequence[Bookmark]]) -> Face:
        """What lies under a page's text. `bookmarks` are those of each page."""
        section = _section_at(number, bookmarks)
        letters = int(self._plan.area.width / (_LETTER_WIDTH * self._plan.font_size)) - 2
        short_title = _shortened(self.title, max(letters - _length(section), letters * 2 // 5))
        page = {
            "number": number,
            "total": total,
            "blank": number > total,
            "side": self._plan.side_of(number),
            "margins": self._plan.margins_of(number)._asdict(),
            "section": section,
            "short_title": short_title,
            "short_section": _shortened(section, letters - _length(short_title)),
        }
        inputs = self._inputs(self._document.page_template, {"page": page})
        face = lay_out_face(inputs, self._view.resources, self._facts).face
        self._add_faults(face.faults)
        try:
            for item in leaves(face.items):
                if isinstance(item, Picture):
                    verify(item.art)
        except Problem as problem:
            self._report.add(problem.at(self._document.page_template.where))
            return replace(face, items=())
        return face

    def _add_faults(self, faults: Iterable[Fault]) -> None:
        """Report faults, but not that a keyword's look needs a card: it is then left plain."""
        keywords = self._view.game.options.keywords
        card_keywords = [f'"{word}": ' for word in keywords or ()]
        for fault in faults:
            if fault.code == "unknown-name" and fault.message.startswith(tuple(card_keywords)):
                continue
            where = self._document.where if self._is_ours(fault.where) else fault.where
            self._report.add(Finding(fault.severity, fault.code, fault.message, where, fault.hint))


def _section_at(number: int, bookmarks: Sequence[Sequence[Bookmark]]) -> str:
    """The first main heading on a page, or else the last one before it."""
    main = min((mark.level for page in bookmarks for mark in page if mark.level), default=0)
    for index in reversed(range(min(number, len(bookmarks)))):
        titles = [mark.title for mark in bookmarks[index] if mark.level == main != 0]
        if titles:
            return titles[0] if index == number - 1 else titles[-1]
    return ""


def _length(text: str) -> int:
    """A text's length in Latin letters, of which an ideograph is two."""
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)


def _shortened(text: str, most: int) -> str:
    if _length(text) <= most:
        return text
    text = text[: max(0, most)]
    while text and _length(text) >= most:
        text = text[:-1]
    return f"{text.rstrip()}…"
