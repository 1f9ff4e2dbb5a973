"""A paragraph becomes words: the stretches between the places where a line may break."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate, groupby, islice, pairwise
from typing import Any, Protocol

from printpnp.fonts.shaping import Shaped
from printpnp.layout.sums import total
from printpnp.layout.text import scripts
from printpnp.layout.text.atoms import Atom, Finish, Gap, Icon, MissingOrFaked, Pen
from printpnp.layout.text.scripts import SOFT_HYPHEN
from printpnp.tuples import NamedTuple

_ICON_ROOM = 0.05  # ems on each side
_CONTEXT = 3  # letters on each side that may decide how right-to-left ones join


class WordShaper(Protocol):
    """What a word needs of a Shaper. `words` holds those that it has shaped, by their spelling."""

    words: dict[str, Word]

    def atoms(
        self,
        text: str,
        level: int,
        missing_or_faked: list[MissingOrFaked],
        before: str = "",
        after: str = "",
    ) -> list[Atom]:
        """A text, shaped."""


class Segment(NamedTuple):
    """Text in one style and direction. An odd `level` runs right to left.

    With an `inset`, the text is one character that stands for that icon or gap.
    """

    text: str
    shaper: WordShaper
    inset: Icon | Gap | None = None
    level: int = 0
    finish: Finish | None = None


class Halves(NamedTuple):
    """A word broken in two. The `head` ends with the hyphen."""

    head: Word
    tail: Word


class Word:
    """A shaped stretch of text that stays on one line, unless it is hyphenated. Sizes are in ems.

    `atoms` and `width` end with the word's space. `ending` and `end_width` are for the end of a
    line, where that space is dropped. `ascent` and `descent` are those of its ink, and `above` and
    `below` are the room that it needs about the line's middle, if more than letters do.
    One that is a single atom of glyphs, as most are, has a `pen`, a `piece` and an `end_piece`.
    """

    __slots__ = (
        "_hyphenations",
        "above",
        "ascent",
        "atoms",
        "below",
        "descent",
        "end_piece",
        "end_width",
        "ending",
        "icon_height",
        "missing_or_faked",
        "pen",
        "piece",
        "segments",
        "text",
        "width",
    )

    def __init__(self, segments: Sequence[Segment]) -> None:
        self.segments = segments
        self.missing_or_faked: list[MissingOrFaked] = []
        self._hyphenations: dict[str | None, list[Halves]] = {}
        self.pen: Pen | None = None
        self.piece: Any
        self.end_piece: Any

        if len(segments) == 1 and _is_bare(segments[0]):  # as most words are
            text, shaper = segments[0][:2]
            self.text = text
            self.atoms = self.ending = shaper.atoms(text, 0, self.missing_or_faked)
            if text.endswith(" "):
                self.ending = shaper.atoms(text.rstrip(" "), 0, self.missing_or_faked)
        else:
            self.text = "".join([segment.text for segment in segments])
            self.atoms = self.ending = self._shape(segments)
            if self.text.endswith(" "):
                self.ending = self._shape(_slice(segments, 0, len(self.text.rstrip(" "))))

        if len(self.atoms) == len(self.ending) == 1:
            self.width, _, self.pen, self.piece, _ = self.atoms[0]
            self.end_width, _, _, self.end_piece, _ = self.ending[0]
        else:
            self.width = total([atom.width for atom in self.atoms])
            self.end_width = total([atom.width for atom in self.ending])

        self.ascent = self.descent = self.icon_height = self.above = self.below = 0.0
        for atom in self.ending:
            content = atom.content
            if atom.finish:
                self._make_room(content, atom.finish)
            elif isinstance(content, Shaped):
                self.ascent = max(self.ascent, content.ascent)
                self.descent = max(self.descent, content.descent)
            elif isinstance(content, Icon):
                self.icon_height = max(self.icon_height, content.height)

        last = self.ending[-1] if self.ending else None
        if last and isinstance(last.content, Shaped):  # or centred text would sit to the left
            self.end_width -= last.content.tracking * (last.finish.scale if last.finish else 1)

    def _make_room(self, content: object, finish: Finish) -> None:
        """Widen its extents for something that has a finish."""
        self.above = max(self.above, finish.above)
        self.below = max(self.below, finish.below)
        if isinstance(content, Shaped):
            self.ascent = max(self.ascent, content.ascent * finish.scale + finish.rise)
            self.descent = max(self.descent, content.descent * finish.scale - finish.rise)
        elif isinstance(content, Icon):
            self.above = max(self.above, content.height / 2 + finish.lift)
            self.below = max(self.below, content.height / 2 - finish.lift)

    def _shape(self, segments: Sequence[Segment]) -> list[Atom]:
        atoms = []
        end = 0
        for text, shaper, inset, level, finish in segments:
            start = end
            end += len(text)
            if inset:
                room = 2 * _ICON_ROOM if isinstance(inset, Icon) else 0.0
                atoms.append(Atom(inset.width + room, level, None, inset, finish))
                continue

            before = after = ""
            if level % 2:
                before = self.text[max(0, start - _CONTEXT) : start]
                after = self.text[end : end + _CONTEXT]
            visible = text.replace(SOFT_HYPHEN, "")
            shaped = shaper.atoms(visible, level, self.missing_or_faked, before, after)
            if finish:
                for atom in shaped:
                    atoms.append(atom._replace(width=atom.width * finish.scale, finish=finish))
            else:
                atoms += shaped
        return atoms

    def width_before(self, place: int) -> float:
        """The width of its first characters."""
        return Word(_slice(self.segments, 0, place)).width

    @property
    def stretches(self) -> bool:
        """Whether justified text may open a gap after it."""
        return self.text[-1] == " " or scripts.is_unspaced(self.text[-1])

    def hyphenations(self, language: str | None) -> list[Halves]:
        """Each way to break it with a hyphen, the latest first."""
        if language not in self._hyphenations:
            self._hyphenations[language] = list(self._halves(language))
        return self._hyphenations[language]

    def _halves(self, language: str | None) -> Iterator[Halves]:
        if any(segment.finish and segment.finish.badge for segment in self.segments):
            return
        for place in reversed(scripts.hyphen_places(self.text, language)):
            has_head = self.text[:place].strip(SOFT_HYPHEN)
            has_tail = self.text[place:].strip(SOFT_HYPHEN + " ")
            if has_head and has_tail:
                head = _slice(self.segments, 0, place)
                head[-1] = head[-1]._replace(text=head[-1].text + "-")
                tail = _slice(self.segments, place, len(self.text))
                yield Halves(Word(head), Word(tail))


class ShapedParagraph(NamedTuple):
    """A paragraph as words, ready to be broken into lines of any width.

    `tied` holds the index of each word that should stay with the one before it.
    `mixed` says that some of it runs right to left, and `rtl` that the paragraph as a whole does.
    Its lines start `indent` ems in, and the `bullet` hangs in that room.
    One that `continues` follows a forced line break, within the paragraph before it.
    """

    words: list[Word]
    tied: Collection[int] = ()
    mixed: bool = False
    rtl: bool = False
    bullet: Word | None = None
    indent: float = 0.0
    continues: bool = False
    is_divider: bool = False

    @property
    def tab_count(self) -> int:
        """How many of its words are tabs."""
        return sum(word.text == "\t" for word in self.words)


def _is_bare(segment: Segment) -> bool:
    """Whether it is letters that run left to right, and are set just as they are."""
    text, _, inset, level, finish = segment
    return not (inset or level or finish or SOFT_HYPHEN in text)


def _slice(segments: Sequence[Segment], start: int, end: int) -> list[Segment]:
    """The part of `segments` from one character to another."""
    sliced = []
    offset = 0
    for text, shaper, inset, level, finish in segments:
        if offset >= end:
            break
        if part := text[max(0, start - offset) : end - offset]:
            sliced.append(Segment(part, shaper, inset, level, finish))
        offset += len(text)
    return sliced


def _split_by_level(segments: Sequence[Segment], levels: list[int]) -> list[Segment]:
    """The segments, split where the direction changes. `levels` has one for each character."""
    split = []
    remaining = iter(levels)
    for segment in segments:
        start = 0
        for level, run in groupby(islice(remaining, len(segment.text))):
            end = start + len(list(run))
            split.append(segment._replace(text=segment.text[start:end], level=level))
            start = end
    return split


def _words(segments: Sequence[Segment], text: str, places: list[int]) -> list[Word]:
    """The words that end at `places`. A word in one style is shaped once for the whole game."""
    spellings = [text[start:end] for start, end in pairwise([0, *places])]
    _, shaper, inset, level, finish = segments[0]
    if len(segments) == 1 and not (inset or level or finish):  # as most paragraphs are
        return words_spelt(spellings, shaper)

    segment_starts = [0, *accumulate(len(segment.text) for segment in segments)]
    words = []
    for spelling, end in zip(spellings, places, strict=True):
        start = end - len(spelling)
        first = bisect_right(segment_starts, start) - 1
        last = bisect_right(segment_starts, end - 1) - 1
        _, shaper, inset, level, finish = segments[first]
        if first == last and not (inset or level or finish):
            words.append(shaper.words.get(spelling) or _new_word(spelling, shaper))
        else:
            offset = segment_starts[first]
            parts = _slice(segments[first : last + 1], start - offset, end - offset)
            words.append(Word(parts))
    return words


def words_spelt(spellings: list[str], shaper: WordShaper) -> list[Word]:
    """Words that are all in one style, and run left to right."""
    shaped_before = shaper.words.get
    return [shaped_before(spelling) or _new_word(spelling, shaper) for spelling in spellings]


def _new_word(spelling: str, shaper: WordShaper) -> Word:
    """Shape a word in one style, and have its shaper keep it."""
    word = shaper.words[spelling] = Word([Segment(spelling, shaper)])
    return word


def shape_paragraph(
    segments: Sequence[Segment], language: str, direction: str, together: Sequence[range] = ()
) -> ShapedParagraph:
    """Find a paragraph's directions and its places to break, and shape the words between those.

    `together` holds ranges of places at which a line breaks only if it must.
    """
    text = "".join([segment.text for segment in segments])
    if not text:
        return ShapedParagraph([])
    for_directions = for_breaks = text
    if together:  # every badge is among them
        for_directions = text.translate(scripts.BADGES_AS_ISOLATES)
        for_breaks = text.translate(scripts.BADGES_AS_BRACKETS)

    mixed = rtl = False
    directions = scripts.bidi_levels(for_directions, direction, language)
    if directions:
        segments = _split_by_level(segments, directions.levels)
        mixed = True
        rtl = directions.rtl

    places = scripts.breaks(for_breaks, language)
    ties = scripts.ties(text, places, language)
    for stretch in together:
        ties.update(stretch)
    if "\t" in text:  # each tab is a word, which stays with what follows it
        after_tabs = {place for place, char in enumerate(text, 1) if char == "\t"}
        before_tabs = {place - 1 for place in after_tabs if place > 1}
        places = sorted({*places, *before_tabs, *after_tabs})
        ties = (ties - before_tabs) | (after_tabs - before_tabs - {len(text)})

    tied: Collection[int] = ()
    if ties:
        tied = {index for index, place in enumerate(places, 1) if place in ties}
    return ShapedParagraph(_words(segments, text, places), tied, mixed, rtl)


def shape_bullet(bullet: str, shaper: WordShaper, rtl: bool) -> Word:
    """A list's bullet or number, running the same way as its paragraph."""
    segments = [Segment(bullet, shaper)]
    directions = scripts.bidi_levels(bullet, "rtl", "") if rtl else None
    if directions:
        segments = _split_by_level(segments, directions.levels)
    return Word(segments)
