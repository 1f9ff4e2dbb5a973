"""A World, as the faces of one game use it."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence

from printpnp.findings import Problem
from printpnp.layout.drawn import Drawn
from printpnp.layout.inputs import GameInputs
from printpnp.layout.lookups import FontLookup, Lookup, PictureLookup, UndeclaredIconsLookup
from printpnp.layout.pictures import GamePictures
from printpnp.layout.text.block import IconSource, TextBlock
from printpnp.layout.text.keywords import Keyword
from printpnp.layout.text.shapers import Shapers
from printpnp.layout.text.span_styles import Changes, SpanStyles
from printpnp.layout.text.style import TextStyle
from printpnp.layout.variants import Variants
from printpnp.pictures.loader import PICTURE_SUFFIXES
from printpnp.places import Where
from printpnp.readers.nodes import Map
from printpnp.schema.text_keys import TextProps
from printpnp.world import World

Answered = tuple[Lookup, Hashable]


class Resources:
    """A game's fonts and pictures in one World, and the pieces of work that its faces share.

    It lasts no longer than its World, so nothing in it can go stale.
    """

    def __init__(self, world: World, game: GameInputs, fonts: Map | None) -> None:
        self.shapers = Shapers(fonts, game.folder, world.files)
        self.pictures = GamePictures(game, world.pictures)
        self.undeclared_icons = _undeclared_icons(world, game)
        self.variants = Variants(game.palette)
        self.drawn: dict[Hashable, Drawn] = {}  # elements that other cards may have too
        self._game = game
        self._text_styles: dict[Hashable, TextStyle] = {}
        self._answers: dict[Lookup, Answered] = {}
        self._shared_answers: dict[tuple[Lookup, ...], tuple[Answered, ...]] = {}
        self._verdicts: dict[int, tuple[object, bool]] = {}  # with what has that id, to keep it

    def text_style(
        self,
        look: Hashable,
        props: TextProps,
        font_place: Where,
        keywords: Sequence[Keyword],
        span_styles: Mapping[str, Changes] | None = None,
    ) -> TextStyle:
        """The one style of all the texts that have this `look`."""
        style = self._text_styles.get(look)
        if style is None:
            language = self._game.language
            styles = SpanStyles(span_styles, self._game.palette)
            style = TextStyle(props, self.shapers, font_place, language, keywords, styles=styles)
            self._text_styles[look] = style
        return style

    def text_block(self, text: str, style: TextStyle, icon: IconSource) -> TextBlock:
        """A text, shaped, that may hold the game's icons."""
        if self._game.markup and style.props.markup:
            from printpnp.layout.text.foreign_markup import translated

            text = translated(text, self._game.markup, self._game.icons)
        return TextBlock(text, style, self._game.icons, icon)

    def with_answer(self, lookup: Lookup) -> Answered:
        """A lookup and what it finds here, or its fault, to compare with another World's."""
        answered = self._answers.get(lookup)
        if answered is None:
            try:
                answer = self._look_up(lookup)
            except Problem as problem:
                answer = problem.code, problem.message, problem.hint, problem.where
            answered = self._answers[lookup] = lookup, answer
        return answered

    def answers(self, lookups: Iterable[Lookup]) -> tuple[Answered, ...]:
        """Each of some lookups once, with its answer. Faces that ask the same share one tuple."""
        distinct = tuple(dict.fromkeys(lookups))
        answers = self._shared_answers.get(distinct)
        if answers is None:
            answers = self._shared_answers[distinct] = tuple(map(self.with_answer, distinct))
        return answers

    def all_answers(self) -> tuple[Answered, ...]:
        """Every lookup that has found something here, for work that records none of its own."""
        lookups: list[Lookup] = [UndeclaredIconsLookup()]
        lookups += [PictureLookup(*asked) for asked in self.pictures.asked]
        lookups += [FontLookup(*asked) for asked in self.shapers.stacks.asked]
        return tuple(map(self.with_answer, lookups))

    def still_finds(self, earlier: Answered) -> bool:
        """Whether a lookup finds here what it found in another World."""
        if id(earlier) not in self._verdicts:  # many faces share one, and comparing is slow
            lookup, _ = earlier
            self._verdicts[id(earlier)] = earlier, self.with_answer(lookup) == earlier
        _, verdict = self._verdicts[id(earlier)]
        return verdict

    def still_finds_all(self, earlier: tuple[Answered, ...]) -> bool:
        """Whether each of these lookups does."""
        if id(earlier) not in self._verdicts:
            self._verdicts[id(earlier)] = earlier, all(map(self.still_finds, earlier))
        _, verdict = self._verdicts[id(earlier)]
        return verdict

    def _look_up(self, lookup: Lookup) -> Hashable:
        if isinstance(lookup, PictureLookup):
            return self.pictures.find(lookup.name, lookup.folders)
        if isinstance(lookup, FontLookup):
            return self.shapers.stack(lookup.names, lookup.where)
        return self.undeclared_icons


def _undeclared_icons(world: World, game: GameInputs) -> tuple[str, ...]:
    """The names of the pictures in the game's icons folder that are not among its icons."""
    folder = world.files.look_for("icons", [game.folder])
    if not (folder and folder.is_dir()):
        return ()
    files = world.files.inside(folder, PICTURE_SUFFIXES)
    return tuple(file.stem for file in files if file.stem not in game.icons)
