"""One font at one weight: its glyphs, and text shaped with them by HarfBuzz."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from operator import attrgetter
from zlib import crc32

import uharfbuzz as hb

from printpnp.files.cache import remembered
from printpnp.files.unique import Unique
from printpnp.fonts.font_files import FontFile, open_face
from printpnp.geometry.paths import Outline, Pen
from printpnp.tuples import NamedTuple

Features = tuple[tuple[str, int], ...]
Placing = tuple[int, float, float]  # a glyph, and its x and y in ems

_RawPlace = tuple[int, int, int, int]  # a glyph's x, y and advances, in font units
_RawCluster = tuple[str, tuple[tuple[int, _RawPlace], ...]]  # letters, and the glyphs for them

# Tracking would tear their letters apart.
_JOINED_SCRIPTS = ("Arab", "Syrc", "Mong", "Deva", "Beng", "Guru")
_THICKENING = 0.026, 0.018  # ems added to upright and to level strokes
_SLANT = 0.2
_FONT_BYTES = 1_000_000  # about what the outlines and clusters that a Font gathers take
_HIDE_JOINERS = int(hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES)

_glyph_of = attrgetter("codepoint")
_first_letter_of = attrgetter("cluster")
_place_of = attrgetter("position")


class Shaping(NamedTuple):
    """How text is to be shaped. `features` are OpenType's, and `tracking` is in ems."""

    language: str
    features: Features = ()
    tracking: float = 0.0


class Glyph(NamedTuple):
    """One glyph in a line. Distances are in ems, with y running up."""

    id: int
    advance: float
    dx: float
    dy: float


class Cluster(Unique):
    """Glyphs that cannot be parted: a ligature, a letter with its marks, or a syllable.

    Sizes are in ems. The next cluster starts at `advance`, which is `width` plus `kerning`.
    """

    __slots__ = ("advance", "ascent", "descent", "glyphs", "kerning", "text", "width")

    def __init__(
        self,
        text: str,
        glyphs: tuple[Placing, ...],
        width: float,
        kerning: float,
        ascent: float,
        descent: float,
    ) -> None:
        self.text = text
        self.glyphs = glyphs
        self.width = width
        self.kerning = kerning
        self.advance = width + kerning
        self.ascent = ascent
        self.descent = descent


class Shaped(Unique):
    """A piece of text as clusters, from left to right. `width` ends with one `tracking`.

    It is a value, and is never changed. Within one font, pieces with the same `look` print alike.
    """

    __slots__ = ("_look", "ascent", "clusters", "descent", "rough_hash", "rtl", "tracking", "width")

    def __init__(self, clusters: tuple[Cluster, ...], rtl: bool, tracking: float) -> None:
        self.clusters = clusters
        self.rtl = rtl
        self.tracking = tracking
        self._look = ""
        total = top = bottom = 0.0
        letters = ""
        for cluster in clusters:
            letters += cluster.text
            total += cluster.advance
            if cluster.ascent > top:
                top = cluster.ascent
            if cluster.descent > bottom:
                bottom = cluster.descent
        self.width, self.ascent, self.descent = total, top, bottom
        self.rough_hash = crc32(letters.encode("utf-8", "replace"))  # the same in every process

    def __repr__(self) -> str:
        return self.look

    @property
    def look(self) -> str:
        """Its glyphs and its width, as text."""
        if not self._look:
            ids = [glyph for cluster in self.clusters for glyph, _, _ in cluster.glyphs]
            self._look = f"{ids}{self.width:.4f}"
        return self._look

    @property
    def glyphs(self) -> Iterator[Glyph]:
        """Every glyph, from left to right. A cluster's last one carries all of its advance."""
        for cluster in self.clusters:
            *others, last = cluster.glyphs
            for glyph, x, y in others:
                yield Glyph(glyph, 0.0, x, y)
            glyph, x, y = last
            yield Glyph(glyph, cluster.advance, x, y)


class FontId(Unique):
    """The id of one font at one weight: enough to open it again, in any process."""

    __slots__ = ("file", "italic", "weight")

    def __init__(self, file: FontFile, weight: float, italic: bool) -> None:
        self.file = file
        self.weight = weight
        self.italic = italic

    @staticmethod
    def of(file: FontFile, weight: float, italic: bool) -> FontId:
        """One id for all the weights that a file draws alike, so that a PDF embeds it once."""
        lightest, heaviest = file.weights
        if weight >= 600 and heaviest < 550:
            return FontId(file, 700, italic)
        return FontId(file, min(max(weight, lightest), heaviest), italic)

    @property
    def nearest_weight(self) -> float:
        """The nearest weight that the file has."""
        lightest, heaviest = self.file.weights
        return min(max(self.weight, lightest), heaviest)

    @property
    def is_thickened(self) -> bool:
        """Whether it is a bold that we make up, as the file has none."""
        return self.weight >= 600 and self.nearest_weight < 550

    @property
    def name(self) -> str:
        """Its name in a PDF."""
        name = f"{self.file.family}-{self.nearest_weight:g}"
        if self.is_thickened:
            name += "-Thick"
        if self.italic:
            name += "-Italic"
        return name

    def open(self) -> Font:
        """The font itself. Raises Problem if its file has to be read again, and has changed."""
        return remembered(("font", self), lambda: Font(self), weigh=lambda _: _FONT_BYTES)

    def __repr__(self) -> str:
        return f"{self.file.digest}:{self.file.face}:{self.name}"


class _Clusters(dict[_RawCluster, Cluster]):
    """A font's clusters at one tracking. Each is measured when it is first asked for."""

    def __init__(self, measure: Callable[[_RawCluster, float], Cluster], tracking: float) -> None:
        self._measure = measure
        self._tracking = tracking

    def __missing__(self, raw: _RawCluster) -> Cluster:
        cluster = self[raw] = self._measure(raw, self._tracking)
        return cluster


class Font:
    """An open font, which shapes text and gives its glyphs' outlines.

    `faked` names what the file lacks and we make up by thickening or slanting: bold, italic, both
    or nothing.
    """

    def __init__(self, font_id: FontId) -> None:
        self.id = font_id
        self.file = font_id.file
        self.italic = font_id.italic
        self.name = font_id.name

        face = open_face(self.file)
        self.units = int(face.upem)
        self._font = hb.Font(face)
        self._outlines: dict[int, Outline] = {}
        self._clusters: dict[float, _Clusters] = {}  # by tracking

        axes = {axis.tag: axis for axis in face.axis_infos}
        settings = {"wght": font_id.nearest_weight}
        if self.italic and "ital" in axes:
            settings["ital"] = 1
        elif self.italic and "slnt" in axes:
            settings["slnt"] = axes["slnt"].min_value
        self._font.set_variations(settings)

        faked = []
        if font_id.is_thickened:
            # Ideographs keep their square; letters grow wider, or they would run together.
            keeps_widths = bool(self._font.get_nominal_glyph(ord("一")))
            self._font.synthetic_bold = (*_THICKENING, keeps_widths)
            faked.append("bold")
        has_italic = self.file.italic or "ital" in axes or "slnt" in axes
        if self.italic and not has_italic:
            self._font.synthetic_slant = _SLANT
            faked.append("italic")
        self.faked = " ".join(faked)

        top_of_h, _ = self._ink(self._font.get_nominal_glyph(ord("H")))
        self.cap_height = top_of_h or 0.7

    def has(self, char: str) -> bool:
        """Whether it can print a character.

        Many display fonts list letters that they leave blank, and colour fonts have no outlines.
        """
        glyph = self._font.get_nominal_glyph(ord(char))
        return bool(glyph) and (char.isspace() or bool(self.outline(glyph)))

    def draw(self, glyph: int, pen: object) -> None:
        """Draw a glyph with a pen, in font units and with y running up."""
        self._font.draw_glyph_with_pen(glyph, pen)

    def outline(self, glyph: int) -> Outline:
        """A glyph's outline, in font units and with y running up."""
        if glyph not in self._outlines:
            pen = Pen()
            self.draw(glyph, pen)
            self._outlines[glyph] = tuple(pen.steps)
        return self._outlines[glyph]

    def _ink(self, glyph: int | None) -> tuple[float, float]:
        """A glyph's top and bottom, in ems above the baseline."""
        extents = None if glyph is None else self._font.get_glyph_extents(glyph)
        if not extents:
            return 0.0, 0.0
        top = extents.y_bearing
        bottom = extents.y_bearing + extents.height
        return top / self.units, bottom / self.units

    def shape(
        self, text: str, rtl: bool, how: Shaping, before: str = "", after: str = ""
    ) -> Shaped:
        """Text as glyphs. `before` and `after` are its neighbours, which Arabic letters join."""
        shaped, _ = self._shape(text, rtl, how, before, after)
        return shaped

    def shape_spaced(self, word: str, how: Shaping) -> tuple[Shaped, Shaped]:
        """A word that runs left to right: with a space after it, and with none.

        HarfBuzz flags a space that changes the letters before it. Else it is asked only once.
        """
        spaced, infos = self._shape(f"{word} ", False, how, "", "")
        clusters = spaced.clusters
        if not clusters or clusters[-1].text != " " or infos[-1].flags:
            return spaced, self.shape(word, False, how)
        return spaced, Shaped(clusters[:-1], False, spaced.tracking)

    def _shape(
        self, text: str, rtl: bool, how: Shaping, before: str, after: str
    ) -> tuple[Shaped, list[hb.GlyphInfo]]:
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, before + text + after)), len(before), len(text))
        buffer.language = self.file.language or how.language
        buffer.direction = "rtl" if rtl else "ltr"
        if not text.isascii():
            buffer.flags = _HIDE_JOINERS
        buffer.guess_segment_properties()

        tracking = 0.0
        features = {}
        if how.tracking and buffer.script not in _JOINED_SCRIPTS:
            tracking = how.tracking
            features = {"liga": 0, "clig": 0}  # a ligature would stay tight among spaced letters
        features.update(how.features)
        hb.shape(self._font, buffer, features)

        infos = buffer.glyph_infos
        firsts = list(map(_first_letter_of, infos))
        places = map(_place_of, buffer.glyph_positions or ())
        glyphs = zip(map(_glyph_of, infos), places, strict=True)
        raw: Iterable[_RawCluster]
        if len(firsts) == len(set(firsts)) == len(text):  # each letter is one glyph, as is usual
            raw = zip(text[::-1] if rtl else text, zip(glyphs), strict=True)
        else:
            raw = _gathered(before + text, firsts, glyphs, rtl)

        if tracking not in self._clusters:
            self._clusters[tracking] = _Clusters(self._cluster, tracking)
        clusters = tuple(map(self._clusters[tracking].__getitem__, raw))
        return Shaped(clusters, rtl, tracking), infos

    def _cluster(self, raw: _RawCluster, tracking: float) -> Cluster:
        """Measure the glyphs that show some letters."""
        text, glyphs = raw
        placings = []
        advance = 0
        ascent = descent = 0.0
        for glyph, (x, y, glyph_advance, _) in glyphs:
            rise = y / self.units
            placings.append((glyph, (advance + x) / self.units, rise))
            advance += glyph_advance
            top, bottom = self._ink(glyph)
            ascent = max(ascent, top + rise)
            descent = max(descent, -bottom - rise)

        unkerned = advance
        if len(glyphs) == 1:
            [(glyph, _)] = glyphs
            unkerned = self._font.get_glyph_h_advance(glyph)
        width = max(0.0, unkerned / self.units + tracking)
        kerning = advance / self.units + tracking - width
        return Cluster(text, tuple(placings), width, kerning, ascent, descent)


def _gathered(
    text: str, firsts: list[int], glyphs: Iterable[tuple[int, _RawPlace]], rtl: bool
) -> list[_RawCluster]:
    """Glyphs as clusters, from left to right. `firsts` tells where each glyph's letters start."""
    by_letter: dict[int, list[tuple[int, _RawPlace]]] = {}
    for first, glyph in zip(firsts, glyphs, strict=True):
        by_letter.setdefault(first, []).append(glyph)

    # From the text's end, as a cluster's letters end where the next one's start.
    clusters = []
    end = len(text)
    for first in sorted(by_letter, reverse=True):
        clusters.append((text[first:end], tuple(by_letter[first])))
        end = first
    return clusters if rtl else clusters[::-1]
