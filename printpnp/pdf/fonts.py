"""Live text. Each font is embedded as a small TrueType font of just the glyphs that were used."""

from __future__ import annotations

import re
import struct
from itertools import accumulate, pairwise

from printpnp.files.cache import cached
from printpnp.files.finding import fingerprint
from printpnp.fonts.shaping import FontId
from printpnp.pdf.glyph_codes import Glyph, GlyphCodes
from printpnp.pdf.objects import PdfFile, Ref, Text, deflated, number, spelled
from printpnp.tuples import NamedTuple

_LENGTHS = struct.Struct(">7I")  # of the parts of a subset
_MOST_CHARS_IN_CODE = 100  # one code may stand for 512 bytes at most
_ROWS_IN_BLOCK = 100  # the most that a character map allows
_SYMBOLIC_FLAG = 4
_ITALIC_FLAG = 64
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""


class _Subset(NamedTuple):
    """What a PDF holds of a font, in its syntax. The last three are compressed streams."""

    name: bytes
    metrics: bytes  # entries of the descriptor
    widths: bytes
    font_length: bytes  # before it was compressed
    font: bytes
    glyph_numbers: bytes
    to_unicode: bytes


class EmbeddedFont(GlyphCodes):
    """A font in one PDF."""

    def __init__(self, font: FontId, ref: Ref) -> None:
        super().__init__(font)
        self.ref = ref

    def embed(self, file: PdfFile) -> None:
        """Write the font, with the glyphs that have been used."""
        subset = _kept_subset(self.font, dict(sorted(self.glyphs.items())))
        font_file = file.add_packed(b"/Length1 " + subset.font_length, subset.font)
        descriptor = b"%b /FontFile2 %d 0 R>>" % (subset.metrics.removesuffix(b">>"), font_file)
        descendant = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": subset.name,
            "CIDSystemInfo": {
                "Registry": Text("Adobe"),
                "Ordering": Text("Identity"),
                "Supplement": 0,
            },
            "FontDescriptor": file.add(descriptor),
            "W": subset.widths,
            "CIDToGIDMap": file.add_packed(b"", subset.glyph_numbers),
        }
        composite = {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": subset.name,
            "Encoding": "/Identity-H",
            "DescendantFonts": [file.add(descendant)],
            "ToUnicode": file.add_packed(b"", subset.to_unicode),
        }
        file.add(composite, self.ref)


def _kept_subset(font: FontId, glyphs: dict[int, Glyph]) -> _Subset:
    """`_subset`, from the cache if it is there."""

    def make() -> bytes:
        subset = _subset(font, glyphs)
        return _LENGTHS.pack(*map(len, subset)) + b"".join(subset)

    packed = cached(("font subset", font, list(glyphs), [*map(tuple, glyphs.values())]), make)
    ends = accumulate(_LENGTHS.unpack_from(packed), initial=_LENGTHS.size)
    return _Subset(*[packed[start:end] for start, end in pairwise(ends)])


def _subset(font_id: FontId, glyphs: dict[int, Glyph]) -> _Subset:
    """The font of some glyphs, which are in the order of their codes."""
    from printpnp.pdf.truetype import MergedGlyph, true_type

    font = font_id.open()
    not_defined = MergedGlyph((), 0)  # every font keeps glyph 0 for this
    merged = [MergedGlyph(glyph.placings, glyph.width) for glyph in glyphs.values()]
    data, bounds = true_type(font_id, [not_defined, *merged])
    name = _subset_name(font_id, data)
    metrics = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": _SYMBOLIC_FLAG | _ITALIC_FLAG if font.italic else _SYMBOLIC_FLAG,
        "FontBBox": bounds,
        "ItalicAngle": -12 if font.italic else 0,
        "Ascent": 800,
        "Descent": -200,
        "CapHeight": round(1000 * font.cap_height),
        "StemV": 80,
    }
    widths = "".join([f"{code}[{number(1000 * glyph.width)}]" for code, glyph in glyphs.items()])
    return _Subset(
        name=name.encode(),
        metrics=spelled(metrics),
        widths=f"[{widths}]".encode(),
        font_length=spelled(len(data)),
        font=deflated(data),
        glyph_numbers=deflated(_glyph_numbers(list(glyphs))),
        to_unicode=deflated(_to_unicode(glyphs)),
    )


def _glyph_numbers(codes: list[int]) -> bytes:
    """For each code up to the highest, the number of its glyph in the subset."""
    numbers = bytearray(2 * max(codes, default=0) + 2)
    for glyph_number, code in enumerate(codes, 1):
        struct.pack_into(">H", numbers, 2 * code, glyph_number)
    return bytes(numbers)


def _to_unicode(glyphs: dict[int, Glyph]) -> bytes:
    """The character map that tells which letters each code stands for."""
    rows = [f"<{code:04x}> <{_utf16(glyph.text)}>\n" for code, glyph in glyphs.items()]
    blocks = []
    for start in range(0, len(rows), _ROWS_IN_BLOCK):
        block = rows[start : start + _ROWS_IN_BLOCK]
        blocks.append(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n")
    return _TO_UNICODE.format("".join(blocks)).encode()


def _subset_name(font: FontId, data: bytes) -> str:
    """A font's name, after the six capitals that tell one subset of it from another."""
    tag = "".join(chr(ord("A") + int(digit, 16)) for digit in fingerprint(data)[:6])
    plain_name = re.sub("[^A-Za-z0-9-]", "", font.name)[:100]
    return f"/{tag}+{plain_name}"


def _utf16(text: str) -> str:
    return text[:_MOST_CHARS_IN_CODE].encode("utf-16-be", "replace").hex()
