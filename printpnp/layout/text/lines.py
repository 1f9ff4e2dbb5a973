"""Words become lines, and lines become runs of glyphs."""

from __future__ import annotations

from itertools import groupby
from operator import attrgetter

from printpnp.geometry.units import Box
from printpnp.graphics.display_list import Item, Picture, Run
from printpnp.layout.sums import total
from printpnp.layout.text.atoms import Atom, Icon
from printpnp.layout.text.scripts import SOFT_HYPHEN
from printpnp.layout.text.words import Halves, ShapedParagraph, Word
from printpnp.tuples import NamedTuple

_FULL_ENOUGH = 0.88  # of its width; a line this full is not worth a hyphen
_NEAR_ENOUGH = 0.1  # ems
BULLET_GAP = 0.15  # ems, beside the bullet's own space

_pen_of = attrgetter("pen")
_piece_of = attrgetter("piece")


class Line(NamedTuple):
    """The words on one line.

    `width` is in ems, and counts the indent. `first` and `last` are within its paragraph.
    `left` and `right` are the ems that it keeps from the sides of the box.
    """

    words: list[Word]
    width: float
    paragraph: ShapedParagraph
    first: bool
    last: bool
    left: float = 0.0
    right: float = 0.0

    @property
    def has_tabs(self) -> bool:
        """Whether any of its words is a tab."""
        return any(word.text == "\t" for word in self.words)

    @property
    def gaps(self) -> int:
        """How many places can stretch."""
        return sum(word.stretches for word in self.words[:-1])


def break_lines(paragraph: ShapedParagraph, limit: float, hyphenate: str | None) -> list[Line]:
    """Fill each line in turn. A word that is wider than `limit` gets a line that is too wide.

    `limit` is in ems. `hyphenate` is the language whose patterns may break words.
    """
    words = list(paragraph.words)  # a hyphenated word gives way to its tail
    lines: list[Line] = []
    start = 0
    count = len(words)
    while start < count:
        line, start = fill_line(paragraph, words, start, limit, hyphenate, not lines)
        lines.append(line)
    return lines or [Line([], 0.0, paragraph, first=True, last=True)]


def fill_line(
    paragraph: ShapedParagraph,
    words: list[Word],
    start: int,
    limit: float,
    hyphenate: str | None,
    is_first: bool,
) -> tuple[Line, int]:
    """The line that starts with one of the `words`, and the index at which the next one starts.

    A word that it hyphenates is replaced by its tail.
    """
    count = len(words)
    end = start
    used = paragraph.indent
    while end < count:
        word = words[end]
        if used + word.end_width > limit:
            break
        used += word.width
        end += 1
    taken = words[start:end]

    can_break = end < count and (hyphenate or SOFT_HYPHEN in words[end].text)
    halves = _hyphenated(words[end], used, limit, hyphenate) if can_break else None
    if halves:
        taken.append(halves.head)
        used += halves.head.width
        words[end] = halves.tail
    elif end == start or end in paragraph.tied:
        end = _untied(paragraph, start, end)
        taken = words[start:end]
        used = paragraph.indent + total([word.width for word in taken])

    width = used - taken[-1].width + taken[-1].end_width
    return Line(taken, width, paragraph, is_first, end == count), end


def balanced(paragraph: ShapedParagraph, lines: list[Line], limits: list[float]) -> list[Line]:
    """As many lines, but as even in length as they can be. `limits` has one for each.

    No word is hyphenated for this, and no tied ones are parted.
    """
    if len(lines) < 2:
        return lines
    limit = max(limits)
    too_narrow = _widest_unbreakable(paragraph)
    while limit - too_narrow > _NEAR_ENOUGH:
        trial_limit = (limit + too_narrow) / 2
        trial = _within(paragraph, [min(trial_limit, own) for own in limits])
        if trial:
            lines = trial
            limit = trial_limit
        else:
            too_narrow = trial_limit
    return lines


def _within(paragraph: ShapedParagraph, limits: list[float]) -> list[Line] | None:
    """A paragraph as one line for each limit, if it takes just so many."""
    words = list(paragraph.words)
    lines: list[Line] = []
    start = 0
    for limit in limits:
        if start == len(words):
            return None
        line, start = fill_line(paragraph, words, start, limit, None, not lines)
        if line.width > limit and limit < max(limits):
            return None
        lines.append(line)
    return lines if start == len(words) else None


def _widest_unbreakable(paragraph: ShapedParagraph) -> float:
    """The width of the widest word, or chain of tied words, with the indent."""
    widest = 0.0
    chain = 0.0
    for index, word in enumerate(paragraph.words):
        if index not in paragraph.tied:
            chain = paragraph.indent
        widest = max(widest, chain + word.end_width)
        chain += word.width
    return widest


def _hyphenated(word: Word, used: float, limit: float, language: str | None) -> Halves | None:
    """The latest way to break a word whose head still fits, if the line is worth a hyphen."""
    if used > limit * _FULL_ENOUGH:
        return None
    for halves in word.hyphenations(language):
        if used + halves.head.end_width <= limit:
            return halves
    return None


def _untied(paragraph: ShapedParagraph, start: int, end: int) -> int:
    """Where to end a line that is full at `end`.

    It takes a word at least, and parts tied ones only if it must.
    """
    for place in range(end, start, -1):
        if place not in paragraph.tied:
            return place
    return max(end, start + 1)


def draw_line(
    line: Line, x: float, baseline: float, size: float, stretch: float, middle: float
) -> list[Item]:
    """A line's runs of glyphs and its icons, from `x` rightwards.

    Each gap opens by `stretch` ems. Icons centre on `middle`, in ems above the baseline.
    """
    words = line.words
    paragraph = line.paragraph
    if paragraph.indent:
        x = start_of(line, x, size)
    elif not (stretch or paragraph.mixed or paragraph.bullet):
        pens = list(map(_pen_of, words))
        if pens[0] and pens.count(pens[0]) == len(pens):  # most lines are one run
            font, color = pens[0]
            pieces = *map(_piece_of, words[:-1]), words[-1].end_piece
            return [Run(font, size, color, x, baseline, pieces)]

    items: list[Item] = []
    for pen, run in groupby(atoms_of(line, stretch), _pen_of):
        widths, _, _, contents, _ = zip(*run, strict=True)
        if pen:
            font, color = pen
            items.append(Run(font, size, color, x, baseline, contents))
            x += total(widths) * size
            continue
        for width, content in zip(widths, contents, strict=True):
            if isinstance(content, Icon):
                room = Box(x, baseline - middle * size, width * size, 0)
                box = room.centred(content.width * size, content.height * size)
                items.append(Picture(content.art, box, box, content.tint))
            x += width * size
    return items


def start_of(line: Line, x: float, size: float) -> float:
    """Where the first atom lies of a line whose left edge is at `x`."""
    paragraph = line.paragraph
    if paragraph.rtl or not paragraph.indent:
        return x
    hanging = paragraph.bullet.width + BULLET_GAP if line.first and paragraph.bullet else 0
    return x + (paragraph.indent - hanging) * size


def atoms_of(line: Line, stretch: float) -> list[Atom]:
    """A line's atoms from left to right, without the blank start of the indent."""
    *body, last_word = line.words
    bullet = line.paragraph.bullet
    atoms = []
    if line.first and bullet:
        atoms += bullet.atoms
        atoms.append(_gap(BULLET_GAP, bullet.atoms[-1]))
    for word in body:
        atoms += word.atoms
        if stretch and word.stretches and atoms:
            atoms.append(_gap(stretch, atoms[-1]))
    atoms += last_word.ending
    return visual_order(atoms) if line.paragraph.mixed else atoms


def _gap(width: float, beside: Atom) -> Atom:
    """A blank that belongs to the same run as the atom `beside` it."""
    return Atom(width, beside.level, beside.pen, width, beside.finish)


def visual_order(atoms: list[Atom]) -> list[Atom]:
    """Atoms from left to right, by rule L2 of the Unicode bidirectional algorithm."""
    highest = max([atom.level for atom in atoms], default=0)
    for level in range(highest, 0, -1):
        atoms = _reverse_runs(atoms, level)
    return atoms


def _reverse_runs(atoms: list[Atom], level: int) -> list[Atom]:
    """Turn round each stretch of atoms that are at this level or above."""
    ordered: list[Atom] = []
    for is_turned, run in groupby(atoms, lambda atom: atom.level >= level):
        stretch = list(run)
        if is_turned:
            stretch.reverse()
        ordered += stretch
    return ordered
