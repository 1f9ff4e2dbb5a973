"""The game file for finished art, which says how its sheets are cut and lists its cards' counts."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from printpnp.findings import PrintpnpError
from printpnp.game.cards.art_pages import size_text
from printpnp.game.loader import load_game
from printpnp.game.model import Game
from printpnp.pictures.cutouts import page_and_cutout
from printpnp.starter.fitted import path_from as path_from
from printpnp.starter.yaml_text import indented, quoted_yaml

_GAME = """\
# The game: its cards, and how many of each. A line that starts with # is a note to yourself.
format: 1
name: {name}

decks:
  cards:
    size: {size}
    cards:
{keys}
      counts:           # copies of each card; 0 leaves it out
{counts}
"""
_NOTES = {
    "pages": "the pages that have cards",
    "grid": "columns x rows",
    "origin": "the first card's top left corner, in mm from the page's",
    "gap": "mm from one card's cut to the next",
}
_SAME_CUT = 0.1  # mm


def art_game(bare: Game, folder: Path, flags: Mapping[str, Any]) -> dict[str, str]:
    """The text of each file of a game that prints what `bare` does."""
    deck = bare.decks[0]
    given = {**flags, **_fixing_flags(bare, flags)}
    size = given.pop("size", None) or size_text((deck.cut.width, deck.cut.height))
    if "back" in given:
        file, page = re.split(r"(?=#\d+$)|$", str(given["back"]))[:2]
        given["back"] = path_from(folder, Path(file)) + page

    keys = [f"art: {quoted_yaml(path_from(folder, bare.path))}"]
    for flag, value in given.items():
        line = f"{'bleed' if flag == 'art_bleed' else flag}: {_typed(value)}"
        keys.append(f"{line:<17} # {_NOTES[flag]}" if flag in _NOTES else line)
    counts = {card.name: card.count for card in deck.cards}
    namesakes = len(counts) < len(deck.cards)  # one line could not give them different counts
    lines = [f"{'# ' * namesakes}{quoted_yaml(name)}: {count}" for name, count in counts.items()]

    text = _GAME.format(
        name=quoted_yaml(bare.name),
        size=_typed(size),
        keys="\n".join(indented(keys, 6)),
        counts="\n".join(indented(lines, 8)),
    )
    return {"game.yaml": text}


def _typed(value: object) -> str:
    text = str(value)
    return text if re.fullmatch(r"\w[\w.,-]*", text) else quoted_yaml(text)


def _fixing_flags(bare: Game, flags: Mapping[str, Any]) -> dict[str, str]:
    """As much of what was found as can be stated, and still give the same cards.

    One origin does not suit a grid that shifts from page to page.
    """
    settled = bare.decks[0].options.get("settled") or {}
    for left_out in ((), ("origin", "gap"), ("origin", "gap", "grid")):
        fixing = {key: settled[key] for key in settled if key not in (*left_out, *flags)}
        try:
            if fixing and _have_same_cards(bare, load_game(bare.path, None, {**flags, **fixing})):
                return fixing
        except PrintpnpError:
            continue
    return {}


def _have_same_cards(one: Game, other: Game) -> bool:
    cards, others = one.decks[0].cards, other.decks[0].cards
    if len(cards) != len(others):
        return False
    for card, twin in zip(cards, others, strict=True):
        sides = [(card.fields[side], twin.fields[side]) for side in ("front", "back")]
        if card.name != twin.name or not all(_is_same_side(*names) for names in sides):
            return False
    return True


def _is_same_side(name: str, other: str) -> bool:
    page, cutout = page_and_cutout(name)
    other_page, other_cutout = page_and_cutout(other)
    if (page, cutout.turn) != (other_page, other_cutout.turn):
        return False
    lengths = zip(cutout.cut or (), other_cutout.cut or (), strict=False)
    return all(abs(length - twin) <= _SAME_CUT for length, twin in lengths)
