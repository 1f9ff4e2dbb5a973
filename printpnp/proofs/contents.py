"""All that a proof shows, before any of it is drawn."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from printpnp.checks.preflight import face_faults
from printpnp.findings import CardKey, Finding, Problem, Report
from printpnp.game.model import Game
from printpnp.game.print_settings import PrintSettings
from printpnp.game.subjects import card_key, with_subjects
from printpnp.layout.face import Face, Fault
from printpnp.layout.game_layout import Design, GameLayout
from printpnp.layout.text.labels import Labeller
from printpnp.layout.text.shapers import Shapers
from printpnp.printing.check import run_check
from printpnp.printing.failures import face_failures
from printpnp.printing.job import PrintJob
from printpnp.printing.prepare import Prepared
from printpnp.proofs.source_pages import SourceFile, source_files
from printpnp.tuples import NamedTuple

if TYPE_CHECKING:
    from printpnp.documents.typesetting import SetDocument

SIDES = ("front", "back")


class ProofFace(NamedTuple):
    """A face as it will print, with what its guides and its soft proof need."""

    face: Face
    bleed: float
    safe: float
    profile: Path | None
    faults: tuple[Fault, ...]


class ProofCard(NamedTuple):
    """One card of a proof."""

    design: Design  # as it was laid out
    settings: PrintSettings
    sides: tuple[ProofFace, ...]  # the front, and the back if one is printed

    @property
    def front(self) -> ProofFace:
        """The side that every card has."""
        return self.sides[0]

    @property
    def back(self) -> ProofFace | None:
        """None if the card has no back, or its back is not printed."""
        return self.sides[1] if len(self.sides) > 1 else None

    @property
    def named_sides(self) -> dict[str, ProofFace]:
        """The sides, under "front" and "back"."""
        return dict(zip(SIDES, self.sides, strict=False))


class ProofContents(NamedTuple):
    """The cards, the findings, the sheets and the documents of a proof."""

    game: Game
    cards: list[ProofCard]
    findings: list[Finding]
    cards_by_finding: list[list[int]]  # for each finding, indexes into `cards`
    job: PrintJob
    labeller: Labeller
    documents: Sequence[SetDocument] = ()
    sources: Sequence[SourceFile] = ()  # the laid-out sheets that cards were cut from

    def findings_by_card(self) -> list[list[int]]:
        """For each card, indexes into `findings`."""
        by_card: list[list[int]] = [[] for _ in self.cards]
        for finding_index, card_indexes in enumerate(self.cards_by_finding):
            for card_index in card_indexes:
                by_card[card_index].append(finding_index)
        return by_card


def proof_contents(prepared: Prepared) -> ProofContents:
    """What a proof of these cards shows. Raises PrintpnpError only if there is nothing to show."""
    Report([*prepared.game.findings, *prepared.settings_findings]).stop_on_errors()
    findings = run_check(prepared).findings
    if not prepared.designs:
        Report(findings).stop_on_errors()

    drawable = prepared.with_placeholders()
    labeller = _labeller(prepared.layout)
    return ProofContents(
        prepared.game,
        proof_cards(drawable),
        findings,
        _cards_by_finding(findings, prepared),
        drawable.job,
        labeller,
        drawable.documents.pdfs,
        source_files(prepared.game, prepared.world, labeller),
    )


def proof_cards(drawable: Prepared) -> list[ProofCard]:
    """The cards with the faults of each face. `drawable` has placeholders for damaged pictures."""
    spaces = {name: settings.space for name, settings in drawable.settings.items()}
    cards = []
    for design, printable in zip(drawable.designs, drawable.printables, strict=True):
        settings = printable.settings
        safe = design.deck.options.safe
        sides = []
        for laid_out, printed in zip(design.faces, printable.design.faces, strict=False):
            damage = face_failures(laid_out, settings) if drawable.has_placeholders else []
            preflight = face_faults(laid_out, safe, spaces[design.deck.name])
            faults = (*laid_out.faults, *damage, *preflight)
            sides.append(ProofFace(printed, settings.bleed, safe, settings.profile, faults))
        cards.append(ProofCard(design, settings, tuple(sides)))
    return cards


def _labeller(layout: GameLayout) -> Labeller:
    """The game's labeller, whose fallback fonts can spell its names, unless one is faulty."""
    try:
        layout.labeller.width("proof", 10)
    except Problem:
        return Labeller(Shapers(), layout.game.language)
    return layout.labeller


def _cards_by_finding(findings: Sequence[Finding], prepared: Prepared) -> list[list[int]]:
    """For each finding, the indexes of the designs that it is about."""
    indexes: dict[CardKey, list[int]] = {}
    for index, design in enumerate(prepared.designs):
        indexes.setdefault(card_key(design.deck, design.card), []).append(index)

    by_finding = []
    for finding in with_subjects(findings, prepared.game.decks):
        concerned: set[int] = set()
        for card in finding.subject.cards:
            concerned.update(indexes.get(card, ()))  # a rule's card may not have been chosen
        by_finding.append(sorted(concerned))
    return by_finding
