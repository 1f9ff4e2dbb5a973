"""The squares of a QR code."""

from __future__ import annotations

from printpnp.files.cache import memoized
from printpnp.findings import Problem

CORRECTIONS = ("low", "medium", "quartile", "high")

_VERSIONS = range(1, 41)  # a code's sizes
_UTF_8 = 26  # the standard's number for it
_HEADER_BITS = 4
_ENCODING_BITS = 12


@memoized(256)
def qr_modules(text: str, correction: str) -> tuple[tuple[bool, ...], ...]:
    """Whether each square is dark, row by row, in the smallest code that holds the text."""
    from reportlab.graphics.barcode import qrencoder

    level = getattr(qrencoder.QRErrorCorrectLevel, correction[0].upper())
    data = qrencoder.QR8bitByte(text.encode(errors="replace"))
    names_encoding = not text.isascii()  # or a reader would have to guess it
    bits = _HEADER_BITS + data.bitlength + (_ENCODING_BITS if names_encoding else 0)

    for version in _VERSIONS:
        room = sum(block.dataCount for block in qrencoder.QRRSBlock.getRSBlocks(version, level))
        if bits + data.getLengthBits(version) <= 8 * room:
            break
    else:
        message = f"a QR code cannot hold {len(text):,} characters"
        raise Problem(message, "put the text on a web page, and give its address")

    code = qrencoder.QRCode(version, level)
    if names_encoding:
        code.addData(qrencoder.QRECI(_UTF_8))
    code.addData(data)
    code.make()
    return tuple(tuple(map(bool, row)) for row in code.modules)
