"""The codes by which a PDF's text names glyphs.

A glyph has the same code in every PDF, unless another glyph has taken that first. So operators
that were written for an earlier PDF can be copied, once their codes are found to hold here too.
"""

from __future__ import annotations

import zlib
from collections.abc import Callable

from printpnp import limits
from printpnp.fonts.shaping import Cluster, FontId, Placing, Shaped
from printpnp.tuples import NamedTuple

_CODES = 0x10000
_FIRST_LETTER = 0x23  # from here on, most need no escape in JSON
_SURROGATES = range(0xD800, 0xE000)


class Glyph(NamedTuple):
    """What one code stands for: some of a font's glyphs, which become one, and their letters.

    Tracking is part of its `width`, in ems, as readers would take a gap for a space.
    """

    placings: tuple[Placing, ...]
    width: float
    text: str
    is_tracked: bool


# Glyphs with their codes, each under a letter. A short text can then list those of a face.
Legend = dict[str, tuple[Glyph, int]]


class TextOperands(dict[Shaped | float, str]):
    """What goes between the brackets of a TJ operator for a word or a gap, at a font size of 1."""

    def __init__(self, encode: Callable[[Shaped | float], str]) -> None:
        self._encode = encode

    def __missing__(self, piece: Shaped | float) -> str:
        operands = self[piece] = self._encode(piece)
        return operands


class GlyphCodes:
    """The glyphs of one font that one PDF uses. Asking for a word's `operands` adds its own.

    Each cluster becomes one glyph that stands for its letters, so that searching finds what was
    typed. `legend` has the glyphs of the words that were asked for, and only ever grows.
    """

    def __init__(self, font: FontId) -> None:
        self.font = font
        self.glyphs: dict[int, Glyph] = {}  # by code
        self.operands = TextOperands(self._encode)
        self.legend: Legend = {}
        self._codes: dict[Glyph, int] = {}
        self._letter_of: dict[int, str] = {}  # in the legend, by code
        self._letters: dict[Shaped | float, str] = {}  # those of each word
        self._clusters: dict[tuple[Cluster, bool, bool], tuple[str, str]] = {}
        self._adopted: dict[int, tuple[Legend, set[str]]] = {}  # by the id of another legend

    def letters_of(self, words: list[Shaped | float]) -> str:
        """The legend's letters for the glyphs of some words, in order and with repeats."""
        return "".join(map(self._letters.__getitem__, words))

    def adopt(self, legend: Legend, letters: str) -> bool:
        """Add glyphs that another PDF has used. Returns whether all get the codes that they had.

        It stops at the first that does not, so the codes are just those that painting would give.
        """
        if id(legend) not in self._adopted:
            self._adopted[id(legend)] = legend, set()
        _, adopted = self._adopted[id(legend)]
        if adopted.issuperset(letters):
            return True
        for letter in letters:
            if letter not in adopted:
                glyph, code = legend[letter]
                if self._code(glyph) != code:
                    return False
                adopted.add(letter)
        return True

    def _encode(self, piece: Shaped | float) -> str:
        if not isinstance(piece, Shaped):
            self._letters[piece] = ""
            return f" {-1000 * piece:z.2f} "

        operands = letters = ""
        rtl, is_tracked = piece.rtl, bool(piece.tracking)
        for cluster in piece.clusters:
            key = cluster, rtl, is_tracked
            encoded = self._clusters.get(key)
            if encoded is None:
                encoded = self._clusters[key] = self._encode_cluster(*key)
            operands += encoded[0]
            letters += encoded[1]
        self._letters[piece] = letters
        return operands.replace("><", "")  # neighbouring strings become one

    def _encode_cluster(self, cluster: Cluster, rtl: bool, is_tracked: bool) -> tuple[str, str]:
        """A cluster's codes with its kerning, and its letters in the legend."""
        # Readers turn right-to-left text round letter by letter. So there each letter gets a code
        # of its own, in the order of the page: the first draws the whole cluster, and the others
        # are blank.
        parts = list(reversed(cluster.text)) if rtl else [cluster.text]
        width = cluster.width / len(parts)
        codes = letters = ""
        for index, part in enumerate(parts):
            code = self._code(Glyph(cluster.glyphs if index == 0 else (), width, part, is_tracked))
            codes += f"{code:04x}"
            letters += self._letter(code)

        step_back = round(-1000 * cluster.kerning, 2)
        return (f"<{codes}>{step_back:g} " if step_back else f"<{codes}>"), letters

    def _letter(self, code: int) -> str:
        if code not in self._letter_of:
            number = _FIRST_LETTER + len(self.legend)
            letter = chr(number if number < _SURROGATES.start else number + len(_SURROGATES))
            self._letter_of[code] = letter
            self.legend[letter] = self.glyphs[code], code
        return self._letter_of[code]

    def _code(self, glyph: Glyph) -> int:
        if glyph not in self._codes:
            if len(self._codes) > limits.GLYPHS:
                what = f"the text in {self.font.file.family} has too many different glyphs"
                limit = f"{limits.GLYPHS:,} in one PDF"
                raise limits.exceeded(what, limit, "build fewer decks at a time")
            code = self._codes[glyph] = self._free_code(glyph)
            self.glyphs[code] = glyph
        return self._codes[glyph]

    def _free_code(self, glyph: Glyph) -> int:
        """The font's own number for a plain glyph. Any other goes by a hash. None has code 0."""
        code = 0
        if len(glyph.placings) == 1 and not glyph.is_tracked:
            [(code, _, _)] = glyph.placings
        attempt = 0
        while code == 0 or code in self.glyphs:
            attempt += 1
            numbers = [number for number, _, _ in glyph.placings]
            code = zlib.crc32(f"{attempt} {numbers} {glyph.width:.4f} {glyph.text!a}".encode())
            code %= _CODES
        return code
