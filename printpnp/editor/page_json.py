"""The game, its faces and its findings, in the forms that data/editor/types.js describes."""

from __future__ import annotations

from collections.abc import Iterable

from printpnp.editor.folder import GameFolder
from printpnp.editor.hints import for_the_page, offer_for, setting_of
from printpnp.editor.setting_words import LABELS
from printpnp.findings import CardKey, Finding
from printpnp.game.model import Deck, Game
from printpnp.game.subjects import card_key, with_subjects
from printpnp.proofs import page_json
from printpnp.proofs.contents import ProofFace
from printpnp.proofs.guides import extent, guides_of
from printpnp.proofs.page_json import Json, polygons_json, rounded


def game_json(game: Game, folder: GameFolder) -> Json:
    """What every view needs of the game."""
    return {
        "name": game.name,
        "file": folder.name_of(game.path),
        "language": game.language,
        "languages": sorted(game.translations - {game.language}),
        "decks": list(map(_deck_json, game.decks)),
    }


def _deck_json(deck: Deck) -> Json:
    cards = [
        {"name": card.name, "count": card.count, "hasBack": bool(card.templates.get("back"))}
        for card in deck.cards
    ]
    return {
        "name": deck.name,
        "title": deck.options.title or deck.name,
        "kind": deck.kind,
        "size": rounded((deck.cut.width, deck.cut.height)),
        "cards": cards,
    }


def face_json(side: ProofFace, picture: str) -> Json:
    """A face's picture, its guides and its faults, in millimetres from its cut's corner."""
    guides = guides_of(side.face, side.bleed, side.safe)
    faults = []
    for fault in side.faults:
        box = rounded(fault.box) if fault.box else None
        words = {"message": fault.message, "hint": for_the_page(fault.hint)}
        faults.append({"severity": fault.severity, "box": box, **words})
    return {
        "picture": picture,
        "size": rounded((side.face.cut.width, side.face.cut.height)),
        "extent": rounded(extent(side.face, side.bleed)),
        "trim": polygons_json(guides.trim),
        "bleed": polygons_json(guides.bleed),
        "safe": polygons_json(guides.safe),
        "faults": faults,
    }


def findings_json(
    findings: Iterable[Finding], folder: GameFolder, game: Game | None = None
) -> list[Json]:
    """Findings with all that leads to their places. With the game, they name their cards."""
    indexes: dict[CardKey, int] = {}
    if game:
        findings = with_subjects(findings, game.decks)
        for deck in game.decks:
            indexes |= {card_key(deck, card): index for index, card in enumerate(deck.cards)}

    rows = []
    for finding in findings:
        subject = finding.subject
        cards = [(key.deck, indexes[key]) for key in subject.cards if key in indexes]
        row = page_json.finding_json(finding) | {
            "hint": for_the_page(finding.hint),
            "offer": offer_for(finding),
            "file": None if finding.where.is_flag else folder.name_of(finding.file),
            "line": finding.line,
            "cell": finding.where.cell,
            "deck": finding.deck,
            "cards": cards,
            "rule": subject.rule,
            "element": subject.element,
        }
        if setting := setting_of(finding):
            row |= {"setting": setting, "where": LABELS[setting]}
        if game:
            row |= _place_on_card(finding, game, cards)
        rows.append(row)
    return rows


def _place_on_card(finding: Finding, game: Game, cards: list[tuple[str, int]]) -> Json:
    """Whether the finding's place is its first card's row, and the field if it is one cell."""
    if not cards:
        return {}
    deck_name, index = cards[0]
    card = next(deck for deck in game.decks if deck.name == deck_name).cards[index]
    fields = [name for name, place in card.fields.places.items() if place == finding.where]
    return {
        "isOnRow": bool(fields) or finding.where == card.where,
        "field": fields[0] if len(fields) == 1 else None,
    }
