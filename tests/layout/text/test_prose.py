"""Plain prose is split into words without ICU, and must come out as it would with it."""

import random

import pytest

from printpnp import icu
from printpnp.geometry.units import Box
from printpnp.layout.text.break_rules import as_in_unicode_16
from printpnp.layout.text.labels import Labeller
from printpnp.layout.text.scripts import prose_words
from printpnp.layout.text.shapers import Shapers

LETTERS = [chr(code) for code in range(0x20, 0x460) if prose_words(chr(code))]
SIGNS = [*"     (+'’%).,:;!?-/\"*", "  "]


@pytest.mark.parametrize("language", ["en", "fi", "fr", "ja", "zh-Hant"])
def test_prose_breaks_where_icu_breaks_it(language):
    dice = random.Random(16)
    texts = [f"{letter} {letter}{letter}a{letter}1. ({letter}’{letter})" for letter in LETTERS]
    for _ in range(6000):
        choices = [dice.choice([LETTERS, "a1", SIGNS]) for _ in range(dice.randint(1, 8))]
        texts.append("".join(map(dice.choice, choices)))

    prose = [text for text in texts if prose_words(text)]
    assert len(prose) > 1500
    for text in prose:
        places = icu.line_breaks(as_in_unicode_16(text), language)
        words = [text[start:end] for start, end in zip([0, *places], places, strict=False)]
        assert prose_words(text) == words


@pytest.mark.parametrize("text", ["Straße (2) +1 · l’été.", "Ход 3: x", "1. One, two  ", "it's 5%"])
def test_prose_is_set_as_it_would_be_the_long_way(text, monkeypatch):
    def drawn():
        return Labeller(Shapers(), "de").draw(text, Box(0, 0, 12, 40), 9, markup=True)

    quickly = drawn()
    assert prose_words(text.rstrip())
    monkeypatch.setattr("printpnp.layout.text.scripts.prose_words", lambda text: None)
    assert drawn() == quickly
