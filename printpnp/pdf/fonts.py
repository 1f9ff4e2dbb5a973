"""Live text. Each font is embedded as a small TrueType font of just the glyphs that were used."""

from __future__ import annotations

import re
import struct
from collections.abc import Callable

from printpnp import limits
from printpnp.files.cache import cached
from printpnp.files.finding import fingerprint
from printpnp.fonts.shaping import Cluster, Font, Shaped
from printpnp.pdf.objects import Entries, PdfFile, Ref, Text
from printpnp.pdf.truetype import MergedGlyph, TrueTypeFont, true_type

_BOUNDS = struct.Struct(">4i")
_MOST_CHARS_IN_CODE = 100  # one code may stand for 512 bytes at most
_ROWS_IN_BLOCK = 100  # the most that a character map allows
_SYMBOLIC_FLAG = 4
_ITALIC_FLAG = 64
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""


class TextOperands(dict[Shaped | float, str]):
    """What goes between the brackets of a TJ operator for a word or a gap, at a font size of 1."""

    def __init__(self, encode: Callable[[Shaped], str]) -> None:
        self._encode = encode

    def __missing__(self, piece: Shaped | float) -> str:
        if isinstance(piece, Shaped):
            self[piece] = self._encode(piece)
        else:
            self[piece] = f" {-1000 * piece:z.2f} "
        return self[piece]


class EmbeddedFont:
    """A font in one PDF, which gives a code to each glyph as it is first used.

    Each cluster becomes one glyph that stands for its letters, so that searching finds what was
    typed. Tracking is part of that glyph's width, as readers would take a gap for a space.
    """

    def __init__(self, font: Font, ref: Ref) -> None:
        self.font = font
        self.ref = ref
        self.operands = TextOperands(self._encode_word)
        self._codes: dict[tuple[MergedGlyph, str], int] = {}  # by a glyph and its letters
        self._clusters: dict[tuple[Cluster, bool], str] = {}  # by a cluster and its direction

    def _encode_word(self, shaped: Shaped) -> str:
        operands = []
        for cluster in shaped.clusters:
            key = cluster, shaped.rtl
            operand = self._clusters.get(key)
            if operand is None:
                operand = self._clusters[key] = self._encode_cluster(cluster, shaped.rtl)
            operands.append(operand)
        return "".join(operands).replace("><", "")  # neighbouring strings become one

    def _encode_cluster(self, cluster: Cluster, rtl: bool) -> str:
        """A cluster's codes, and then its kerning if it has any."""
        # Readers turn right-to-left text round letter by letter. So there each letter gets a code
        # of its own, in the order of the page: the first draws the whole cluster, and the others
        # are blank.
        parts = list(reversed(cluster.text)) if rtl else [cluster.text]
        width = cluster.width / len(parts)
        codes = ""
        for index, part in enumerate(parts):
            glyphs = cluster.glyphs if index == 0 else ()
            code = self._code(MergedGlyph(glyphs, width), part)
            codes += f"{code:04x}"

        step_back = round(-1000 * cluster.kerning, 2)
        return f"<{codes}>{step_back:g} " if step_back else f"<{codes}>"

    def _code(self, glyph: MergedGlyph, text: str) -> int:
        """The code of a glyph that stands for `text`. Codes start at 1."""
        if len(self._codes) > limits.GLYPHS:
            what = f"the text in {self.font.file.family} has too many different glyphs"
            limit = f"{limits.GLYPHS:,} in one PDF"
            raise limits.exceeded(what, limit, "build fewer decks at a time")
        return self._codes.setdefault((glyph, text), len(self._codes) + 1)

    def embed(self, file: PdfFile) -> None:
        """Write the font, with the glyphs that have been used."""
        glyphs = [glyph for glyph, _ in self._codes]
        not_defined = MergedGlyph((), 0)  # every font keeps glyph 0 for this
        subset = _kept_true_type(self.font, [not_defined, *glyphs])
        name = _subset_name(self.font, subset.data)

        font_file = file.add_deflated({"Length1": len(subset.data)}, subset.data)
        descriptor = self._descriptor(name, subset.bounds, font_file)
        descendant = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": {
                "Registry": Text("Adobe"),
                "Ordering": Text("Identity"),
                "Supplement": 0,
            },
            "FontDescriptor": file.add(descriptor),
            "W": [1, [1000 * glyph.width for glyph in glyphs]],
            "CIDToGIDMap": "/Identity",
        }
        composite = {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": [file.add(descendant)],
            "ToUnicode": file.add_deflated({}, self._to_unicode()),
        }
        file.add(composite, self.ref)

    def _descriptor(self, name: str, bounds: list[int], font_file: Ref) -> Entries:
        italic = self.font.italic
        return {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": _SYMBOLIC_FLAG | _ITALIC_FLAG if italic else _SYMBOLIC_FLAG,
            "FontBBox": bounds,
            "ItalicAngle": -12 if italic else 0,
            "Ascent": 800,
            "Descent": -200,
            "CapHeight": round(1000 * self.font.cap_height),
            "StemV": 80,
            "FontFile2": font_file,
        }

    def _to_unicode(self) -> bytes:
        """The character map that tells which letters each code stands for."""
        rows = [f"<{code:04x}> <{_utf16(text)}>\n" for (_, text), code in self._codes.items()]
        blocks = []
        for start in range(0, len(rows), _ROWS_IN_BLOCK):
            block = rows[start : start + _ROWS_IN_BLOCK]
            blocks.append(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n")
        return _TO_UNICODE.format("".join(blocks)).encode()


def _kept_true_type(font: Font, glyphs: list[MergedGlyph]) -> TrueTypeFont:
    """`true_type`, from the cache if it is there."""

    def make() -> bytes:
        data, bounds = true_type(font, glyphs)
        return _BOUNDS.pack(*bounds) + data

    packed = cached(("font subset", font.id, font.faked, [*map(tuple, glyphs)]), make)
    return TrueTypeFont(packed[_BOUNDS.size :], list(_BOUNDS.unpack_from(packed)))


def _subset_name(font: Font, data: bytes) -> str:
    """A font's name, after the six capitals that tell one subset of it from another."""
    tag = "".join(chr(ord("A") + int(digit, 16)) for digit in fingerprint(data)[:6])
    plain_name = re.sub("[^A-Za-z0-9-]", "", font.name)[:100]
    return f"/{tag}+{plain_name}"


def _utf16(text: str) -> str:
    return text[:_MOST_CHARS_IN_CODE].encode("utf-16-be", "replace").hex()
