"""Shaping text in one style at a time, each letter in the first font that has it."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from pathlib import Path

from printpnp.files.finding import Files
from printpnp.fonts.families import Family, InstalledFonts, best_font
from printpnp.fonts.shaping import Font, FontId, Shaped, Shaping
from printpnp.graphics.color import Color
from printpnp.layout.text.atoms import Atom, MissingGlyph, MissingOrFaked
from printpnp.layout.text.font_stacks import FontStack, FontStacks
from printpnp.layout.text.words import Word
from printpnp.readers.nodes import Map
from printpnp.tuples import NamedTuple

_SHARED_PUNCTUATION = "…—“”"  # among ideographs, these are as wide and as high as they are
_ATTACHED = ("Mn", "Mc", "Me", "Cf")  # the Unicode categories of marks and joiners


class RunStyle(NamedTuple):
    """What tells one Shaper from another.

    `ideographic` is for a text that holds Chinese or Japanese.
    """

    stack: FontStack
    weight: float
    italic: bool
    color: Color
    shaping: Shaping
    ideographic: bool


def _needs_no_glyph(char: str) -> bool:
    """Whether a font can do without a character.

    HarfBuzz hides joiners and variation selectors, and makes any width of space from the plain one.
    """
    is_selector = "\ufe00" <= char <= "\ufe0f" or "\U000e0100" <= char <= "\U000e01ef"
    return is_selector or unicodedata.category(char) in ("Cf", "Zs")


def _serves(font: Font, letter: str) -> bool:
    """Whether a font has a letter and its marks, either apart or composed."""
    if letter[0].isspace() and not font.has(" "):
        return False
    for spelling in (letter, unicodedata.normalize("NFC", letter)):
        if all(font.has(char) or _needs_no_glyph(char) for char in spelling):
            return True
    return False


def _has_own_space(font: Font, letters: list[str]) -> bool:
    """Whether the space after some letters stays in their font.

    A script's font has the space that suits it, but a font that lends a symbol does not.
    """
    first_char = letters[0][0]
    return first_char.isalpha() and font.has(" ")


def _letters(text: str) -> list[str]:
    """Each character with the marks and joiners that follow it."""
    letters: list[str] = []
    for char in text:
        if letters and char > "\x7f" and unicodedata.category(char) in _ATTACHED:
            letters[-1] += char
        else:
            letters.append(char)
    return letters


def _marked(text: str) -> list[str]:
    """The letters of a text that have marks."""
    return [letter for letter in _letters(text) if len(letter) > 1]


class Shaper:
    """Shapes text in one style, and remembers what it has shaped.

    `shapes` is shared between shapers that differ only in their fonts or colour.
    """

    def __init__(
        self, style: RunStyle, shapes: dict[object, Shaped], installed: InstalledFonts
    ) -> None:
        self.style = style

        self.words: dict[str, Word] = {}
        self._shapes = shapes
        self._installed = installed
        self._fonts: dict[FontId, Font] = {}  # one object for each, so that `is` tells them apart
        self._font_by_letter: dict[str, Font | None] = {}
        self._plain_letters: set[str] = set()  # those that the first font is known to have

        self.font = self._font_of(style.stack.families[0])
        self._pen = self.font.id, style.color

    def font_for(self, letter: str) -> Font | None:
        """The first font that has a letter and its marks."""
        if letter not in self._font_by_letter:
            font = self._font_by_letter[letter] = self._find_font(letter)
            if font is self.font and unicodedata.category(letter[-1]) not in _ATTACHED:
                self._plain_letters.add(letter)
        return self._font_by_letter[letter]

    def has_all(self, text: str) -> bool:
        """Whether the fonts can print all of a text."""
        return all(map(self.font_for, set(text))) and all(map(self.font_for, _marked(text)))

    def atoms(
        self,
        text: str,
        level: int,
        missing_or_faked: list[MissingOrFaked],
        before: str = "",
        after: str = "",
    ) -> list[Atom]:
        """A text, shaped: one atom for each stretch in one font.

        What the fonts lack is added to `missing_or_faked`. `before` and `after` are the word's
        neighbouring letters, if they have another style.
        """
        rtl = level % 2 == 1
        if text and self._plain_letters.issuperset(text) and not self.font.faked:
            shaped = self._shaped(self.font, text, rtl, before, after)
            return [Atom(shaped.width, level, self._pen, shaped)]

        parts = self._split_by_font(text, missing_or_faked)
        atoms = []
        for number, (font, part) in enumerate(parts, 1):
            preceding = before if number == 1 else ""
            following = after if number == len(parts) else ""
            shaped = self._shaped(font, part, rtl, preceding, following)
            pen = self._pen if font is self.font else (font.id, self.style.color)
            atoms.append(Atom(shaped.width, level, pen, shaped))
            if font.faked and part.strip() and self._is_in_stack(font):
                missing_or_faked.append(font)
        return atoms

    def _shaped(self, font: Font, text: str, rtl: bool, before: str, after: str) -> Shaped:
        key = font, text, rtl, before, after
        shaped = self._shapes.get(key)
        if shaped is not None:
            return shaped
        word = text.removesuffix(" ")
        if word and word != text and not (rtl or before or after):
            # At the end of a line, it is needed without its space.
            shaped, bare = font.shape_spaced(word, self.style.shaping)
            self._shapes[font, word, False, "", ""] = bare
        else:
            shaped = font.shape(text, rtl, self.style.shaping, before, after)
        self._shapes[key] = shaped
        return shaped

    def _font_of(self, family: Family) -> Font:
        font_id = best_font(family, self.style.weight, self.style.italic)
        if font_id not in self._fonts:
            self._fonts[font_id] = font_id.open()
        return self._fonts[font_id]

    def _is_in_stack(self, font: Font) -> bool:
        return any(font.file in family for family in self.style.stack.families)

    def _candidates(self, char: str) -> Iterator[Font]:
        """The stack's fonts, and then the spare ones. Each is opened only when it is reached."""
        yield self.font
        yield from map(self._font_of, self.style.stack.families[1:])
        language = self.style.shaping.language
        yield from map(self._font_of, self._installed.spare_families(char, language))

    def _find_font(self, letter: str) -> Font | None:
        if self.style.ideographic and letter in _SHARED_PUNCTUATION:
            ideographs_font = self.font_for("一")
            if ideographs_font and _serves(ideographs_font, letter):
                return ideographs_font
        for font in self._candidates(letter[0]):
            if _serves(font, letter):
                return font
        return None

    def _split_by_font(
        self, text: str, missing_or_faked: list[MissingOrFaked]
    ) -> list[tuple[Font, str]]:
        """Each stretch of a text that one font sets. The first font takes what none has."""
        parts: list[tuple[Font, list[str]]] = []
        for letter in _letters(text):
            font = self.font_for(letter)
            if font is None:
                missing_or_faked += self._missing_glyphs(letter)
                font = self.font

            if parts:
                last_font, letters = parts[-1]
                if font is last_font or (letter == " " and _has_own_space(last_font, letters)):
                    letters.append(letter)
                    continue
            parts.append((font, [letter]))
        return [(font, "".join(letters)) for font, letters in parts]

    def _missing_glyphs(self, letter: str) -> list[MissingGlyph]:
        """The characters to blame for a letter that no font has."""
        lacking = [char for char in letter if not self.font_for(char)]
        if not lacking:  # each is in some font, but no font has them all
            lacking = [letter[-1]]
        return [MissingGlyph(char, self._installed.how_to_get(char)) for char in lacking]


class Shapers:
    """A game's fonts, and the shapers that its text has used."""

    def __init__(
        self, declared: Map | None = None, folder: Path = Path(), files: Files | None = None
    ) -> None:
        self._installed = InstalledFonts()
        self.stacks = FontStacks(declared, folder, files or Files(), self._installed)
        self.stack = self.stacks.stack
        self._shapers: dict[RunStyle, Shaper] = {}
        self._shapes: dict[Shaping, dict[object, Shaped]] = {}

    def shaper(self, style: RunStyle) -> Shaper:
        """The one shaper for a style."""
        if style not in self._shapers:
            shapes = self._shapes.setdefault(style.shaping, {})
            self._shapers[style] = Shaper(style, shapes, self._installed)
        return self._shapers[style]
