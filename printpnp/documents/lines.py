"""A paragraph becomes strips, one for each line."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from itertools import pairwise

from printpnp.documents.blocks import LINE_BREAK, Piece, Words
from printpnp.documents.strips import Frame, Strip, strand_none
from printpnp.findings import Report, quoted
from printpnp.geometry.units import TOLERANCE, Box, show
from printpnp.layout.text.block import TextBlock
from printpnp.layout.text.fitted import Fitted
from printpnp.patterns import lazy_pattern
from printpnp.pdf.navigation import Link
from printpnp.schema.text_keys import TextProps

_BREAK_POINT = "\u200b"
_UNBROKEN = lazy_pattern(r"[!-~\u00a0]{5}(?=[!-~\u00a0]{2})")
_ENDLESS = 1e6  # mm


class Typefaces(ABC):
    """The kinds of text in a document, by the names of their styles. Faults go to `report`."""

    def __init__(self, report: Report, rtl: bool) -> None:
        self.report = report
        self.rtl = rtl

    @abstractmethod
    def props(self, style: str) -> TextProps:
        """The properties of a kind of text."""

    @abstractmethod
    def block(self, words: Words, style: str, align: str | None = None) -> TextBlock:
        """Words, shaped."""

    def title_of(self, words: Words) -> str:
        """A heading's words as plain text, for a bookmark."""
        return words.text

    def pitch(self, style: str) -> float:
        """From one line to the next, in millimetres."""
        props = self.props(style)
        return props.leading.of(props.size)

    def widths(self, words: Words, style: str) -> tuple[float, float]:
        """The width of its widest word, and that of all its words on one line."""
        block = self.block(words, words.style or style, "start")
        size = block.style.props.size
        shaped = [word for paragraph in block.paragraphs for word in paragraph.words]
        widest = max((word.end_width for word in shaped), default=0.0) * size
        return widest + TOLERANCE, block.at_size(size, _ENDLESS).width + TOLERANCE

    def lines(self, words: Words, frame: Frame, align: str | None = None) -> list[Strip]:
        """A paragraph's lines. A word that is wider than the frame is an error."""
        style = words.style or frame.style
        block = self.block(words, style, align)
        fitted = block.at_size(block.style.props.size, frame.width)
        if fitted.width > frame.width + TOLERANCE:
            broken = words._replace(pieces=[_breakable(piece) for piece in words.pieces])
            trial = self.block(broken, style, align).at_size(fitted.size, frame.width)
            block = self.block(_with_line_breaks(broken, trial), style, align)
            fitted = block.at_size(fitted.size, frame.width)
        if fitted.width > frame.width + TOLERANCE:
            self._report_overflow(words, fitted, frame)
        return line_strips(block, fitted, frame)

    def _report_overflow(self, words: Words, fitted: Fitted, frame: Frame) -> None:
        widest = max(fitted.lines, key=lambda line: line.width)
        word = "".join(word.text for word in widest.words).strip()
        needs = f"needs {show(round(fitted.width + 0.05, 1))} mm"
        message = f"{quoted(word, 30)} {needs}, but has {show(round(frame.width - 0.05, 1))} mm"
        hint = "put a space in it, or set hyphenate: true, a smaller font_size or fewer columns"
        line = next((piece.line for piece in words.pieces if word[:20] in piece.text), None)
        where = words.where._replace(line=line or words.where.line)
        self.report.error("text-overflow", message, where, hint)


def _breakable(piece: Piece) -> Piece:
    """Code or an address may break anywhere, as a hyphen would change it."""
    if piece.art or not (piece.literal or "://" in piece.text):
        return piece
    parts = re.split("( )", piece.text)
    for index, part in enumerate(parts):
        if piece.literal or "://" in part:
            parts[index] = _UNBROKEN.sub(rf"\g<0>{_BREAK_POINT}", part)
    return piece._replace(text="".join(parts))


def _with_line_breaks(words: Words, fitted: Fitted) -> Words:
    """Words that break where these lines do. A break point would spoil a copied address."""
    marks: list[str] = []  # what takes each break point's place
    for line in fitted.lines:
        text = "".join(word.text for word in line.words)
        marks += [""] * text.count(_BREAK_POINT)
        if text.endswith(_BREAK_POINT):
            marks[-1] = LINE_BREAK
    remaining = iter(marks)
    pieces = []
    for piece in words.pieces:
        text = re.sub(_BREAK_POINT, lambda _: next(remaining, ""), piece.text)
        pieces.append(piece._replace(text=text))
    return words._replace(pieces=pieces)


def line_strips(block: TextBlock, fitted: Fitted, frame: Frame) -> list[Strip]:
    """A fitted text's lines. None of them will be left alone in a column."""
    if not fitted.lines:
        return []
    size = fitted.size
    middles = [middle * size for middle in fitted.middles]
    half_leading = (block.style.leading - 1) * size / 2
    between = [(upper + lower) / 2 for upper, lower in pairwise(middles)]
    edges = [-half_leading, *between, fitted.height + half_leading]

    strips = []
    for line, middle, (top, bottom) in zip(fitted.lines, middles, pairwise(edges), strict=True):
        alone = fitted._replace(lines=[line], middles=[0.5], height=size)
        drawing = block.drawing(alone, Box(frame.x, middle - top - size / 2, frame.width, size))
        links = [Link(box, target) for target, box in drawing.links]
        baseline = middle - top + block.style.middle * size
        strips.append(Strip(bottom - top, list(drawing.items), links, baseline=baseline))
    for strip in strips[1:]:
        strip.continues = True
    strand_none(strips)
    return strips
