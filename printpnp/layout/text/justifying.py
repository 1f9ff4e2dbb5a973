"""Line breaks for justified text.

They are chosen for the whole paragraph, so that no line is much looser than the rest.
"""

from __future__ import annotations

from itertools import accumulate

from printpnp.layout.text.lines import Line
from printpnp.layout.text.words import Halves, ShapedParagraph, Word
from printpnp.tuples import NamedTuple

# A line costs the square of the ems by which each of its gaps must open. On that scale:
_HYPHEN = 0.25**2
_SECOND_HYPHEN = 0.35**2  # straight after another, or in the paragraph's last word
_STUB = 0.2**2  # a last line that is shorter than _STUB_WIDTH
_STUB_WIDTH = 2.5  # ems


class _Break(NamedTuple):
    """A place to break: before the word with this index, or inside it, between its `halves`."""

    word: int
    halves: Halves | None = None


class _Way(NamedTuple):
    """The best way to reach a break. Ways compare by their number of lines first.

    Its last line starts at the break whose index is `previous`, and is `width` ems wide.
    """

    lines: int
    cost: float
    previous: int
    width: float


def justified(
    paragraph: ShapedParagraph, filled: list[Line], limits: list[float], hyphenate: str | None
) -> list[Line]:
    """The lines that stretch the least, and no more of them than `filled` has.

    `filled` is what `break_lines` gave. It stands where a word or a tie is too long for any other
    way. `limits` has one for each of its lines.
    """
    if len(filled) < 2:
        return filled
    breaks = _breaks(paragraph, hyphenate)
    ways = _best_ways(paragraph, breaks, limits)
    final = len(breaks) - 1
    if final not in ways or ways[final].lines > len(filled):
        return filled

    lines = []
    end = final
    while end:
        start = ways[end].previous
        words = _between(paragraph.words, breaks[start], breaks[end])
        lines.append(Line(words, ways[end].width, paragraph, first=start == 0, last=end == final))
        end = start
    lines.reverse()
    return lines


def _breaks(paragraph: ShapedParagraph, hyphenate: str | None) -> list[_Break]:
    """Every place where a line may start or end, in order."""
    breaks = []
    for index, word in enumerate(paragraph.words):
        if index not in paragraph.tied:
            breaks.append(_Break(index))
        for halves in reversed(word.hyphenations(hyphenate)):
            breaks.append(_Break(index, halves))
    breaks.append(_Break(len(paragraph.words)))
    return breaks


def _between(words: list[Word], start: _Break, end: _Break) -> list[Word]:
    """The words of the line from one break to another."""
    between = words[start.word : end.word]
    if start.halves:
        between[0] = start.halves.tail
    if end.halves:
        between.append(end.halves.head)
    return between


def _best_ways(
    paragraph: ShapedParagraph, breaks: list[_Break], limits: list[float]
) -> dict[int, _Way]:
    """The best way to each break that can be reached, by the break's index."""
    words = paragraph.words
    # Where each word would start on one endless line, and how many gaps come before it.
    offsets = [0.0, *accumulate(word.width for word in words)]
    gaps = [0, *accumulate(int(word.stretches) for word in words)]

    ways = {0: _Way(0, 0.0, 0, 0.0)}
    for here, start in enumerate(breaks[:-1]):
        if here not in ways:
            continue
        limit = limits[min(ways[here].lines, len(limits) - 1)]
        if start.halves:
            left = offsets[start.word + 1] - start.halves.tail.width
        else:
            left = offsets[start.word]

        for there in range(here + 1, len(breaks)):
            end = breaks[there]
            if start.halves and end.word == start.word:
                continue  # a word is broken once at most
            if end.halves:
                last = end.word
                right = offsets[last] + end.halves.head.end_width
            else:
                last = end.word - 1
                right = offsets[last + 1] - words[last].width + words[last].end_width

            width = paragraph.indent + right - left
            if width > limit:
                if end.halves:
                    continue  # half a word and a hyphen can be wider than the whole word
                break

            if end.word == len(words):
                cost = _STUB if width < _STUB_WIDTH else 0.0
            else:
                stretch = (limit - width) / max(0.5, gaps[last] - gaps[start.word])
                cost = stretch**2
            if end.halves:
                in_last_word = end.word == len(words) - 1
                cost += _SECOND_HYPHEN if start.halves or in_last_word else _HYPHEN

            way = _Way(ways[here].lines + 1, ways[here].cost + cost, here, width)
            ways[there] = min(way, ways.get(there, way))
    return ways
