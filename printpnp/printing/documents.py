"""A game's documents, set with its prepared cards and with what its rules see.

    for document in prepared.documents.pdfs:
        write_pdf(file, document.pages, document.settings.space)

A game with no documents loads none of the code that sets them.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from printpnp.checks.rules import rules_file
from printpnp.expressions.formulas import Expression
from printpnp.expressions.values import record
from printpnp.files.finding import shown
from printpnp.findings import Finding, Report
from printpnp.game.documents import GameDocument
from printpnp.game.print_settings import PrintSettings, deck_settings
from printpnp.layout.game_layout import Design, GameLayout, Progress
from printpnp.places import Where
from printpnp.readers.data_files import read_map
from printpnp.readers.nodes import Map
from printpnp.tuples import NamedTuple

if TYPE_CHECKING:
    from printpnp.checks.rules.scope import RuleScope
    from printpnp.documents.typesetting import SetDocument
    from printpnp.printing.kept_documents import ReadyDocument


class Documents(NamedTuple):
    """A game's documents, and what is wrong in them. One may be left out for an error."""

    ready: Sequence[ReadyDocument] = ()
    findings: Sequence[Finding] = ()

    @property
    def pdfs(self) -> list[SetDocument]:
        """Their pages."""
        return [document.typeset() for document in self.ready]


def documents_of(
    layout: GameLayout, designs: Sequence[Design], flags: Mapping[str, Any], progress: Progress
) -> Documents:
    """A game's documents. `designs` are all its cards, and `flags` are keys of `print:`."""
    from printpnp.documents.game_view import GameView
    from printpnp.printing.kept_documents import ReadyDocument

    game = layout.game
    documents = []
    findings: list[Finding] = []
    for index, document in enumerate(game.documents, 1):
        report = Report()
        with report.catching(document.where):
            settings = _settings(document, layout, flags, report)
            printing = {
                "stamp": settings.stamp or "",
                "low_ink": settings.low_ink,
                "edition": game.edition or "",
            }
            view = GameView(layout, designs, _Values(layout, printing).of, printing)
            documents.append(ReadyDocument(document, settings, view, report))
        heeded = [finding for finding in report if finding.code not in document.ignore]
        findings += sorted(heeded, key=lambda finding: (finding.file, finding.line or 0))
        progress("Setting documents", index, len(game.documents))
    return Documents(documents, findings)


def _settings(
    document: GameDocument, layout: GameLayout, flags: Mapping[str, Any], report: Report
) -> PrintSettings:
    """A document's print settings, which are found as a deck's are."""
    game = layout.game
    as_deck = replace(game.decks[0], printing=document.printing, ignore=frozenset({"bleed-range"}))
    return deck_settings([as_deck], game.folder, flags, layout.world.files, report)[as_deck.name]


class _Values:
    """Works out a document's expressions as a rule's are."""

    def __init__(self, layout: GameLayout, printing: dict[str, Any]) -> None:
        self._printing = printing
        self._game = layout.game
        self._files = layout.world.files

    def of(self, expression: Expression) -> Any:
        return self._scope.value(expression)

    @cached_property
    def _scope(self) -> RuleScope:
        from printpnp.checks.rules.scope import RuleScope, game_scope

        game = self._game
        unheard = Report()  # what is wrong in the rules file is said with the rules
        rules = Map(game.options.where)
        if path := rules_file(game, self._files):
            with unheard.catching(Where(shown(path))):
                rules = read_map(path, self._files, unheard, "rules")
        scope = game_scope(game, rules, self._files, unheard)

        decks = {}
        for deck in game.decks:
            decks[deck.name] = [card.values for card in deck.cards for _ in range(card.count)]
        translated = record({**game.data, "decks": decks})
        built_in: Mapping[str, Any] = {
            "game": game.name,
            "lang": game.language,
            "translated": translated,
            "print": record(self._printing),
        }
        return RuleScope(*scope.layers, built_in)
