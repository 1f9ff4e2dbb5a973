"""Our own words: on sheets, in the instructions and in proofs."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cached_property
from typing import Any

from printpnp.files.cache import Pack
from printpnp.files.finding import fingerprint
from printpnp.findings import Problem
from printpnp.fonts.families import DEFAULT_FAMILY
from printpnp.geometry.units import POINT, Box
from printpnp.graphics.display_list import Item
from printpnp.layout.text.block import TextBlock
from printpnp.layout.text.shapers import Shapers
from printpnp.layout.text.style import TextStyle
from printpnp.patterns import lazy_pattern
from printpnp.places import Where
from printpnp.schema.text_keys import TextProps

_DEFAULTS = TextProps.defaults()
_FLAG = lazy_pattern(r"(?<![\w-])--[a-z][a-z-]*")  # of a command, which users copy
_LONGEST_LINE = 400  # characters; no more could fit, so no more are shaped


class Labeller:
    """Sets plain text.

    A user's name in it is never read as markup, and a glyph that we lack is spelt out. In the
    methods, `points` is the size of the type, and `properties` are keys of a text element.
    """

    def __init__(self, shapers: Shapers, language: str) -> None:
        self._shapers = shapers
        self.language = language
        self.pack: Pack | None = None  # where `kept` keeps things, while a run has one
        self._styles: dict[object, TextStyle] = {}

    @cached_property
    def digest(self) -> str:
        """Equal for labellers that set every text alike."""
        stack = self._style(1, {}).base.style.stack
        return fingerprint(repr((self.language, stack)).encode())

    def kept(self, key: object, draw: Callable[[], tuple[Item, ...]]) -> tuple[Item, ...]:
        """What `draw` sets, kept between runs. `key` names all that it reads but the fonts."""
        return self.pack.kept((key, self.digest), draw) if self.pack else draw()

    def block(self, text: str, points: float, **properties: Any) -> TextBlock:
        """A text, shaped and ready to be fitted."""
        style = self._style(points, properties)
        letters = text.replace("\n", "")  # looking for its glyph would open every spare font
        is_plain = letters.isascii() and letters.isprintable()
        if not (is_plain or all(map(style.base.font_for, set(letters)))):
            text = "".join(_printable(char, style) for char in text)
        return TextBlock(text, style)

    def lacking(self, text: str) -> list[str]:
        """The characters of one line that no font has, and that would be spelt out."""
        shaper = self._style(1, {}).base
        chars = dict.fromkeys(_on_one_line(text))
        return [char for char in chars if not shaper.font_for(char)]

    def width(self, text: str, points: float, **properties: Any) -> float:
        """How wide a text is, in millimetres, if it does not wrap."""
        return self.block(text, points, **properties).fit(math.inf, math.inf).width

    def height(self, text: str, width: float, points: float, **properties: Any) -> float:
        """How high a text is, in millimetres, when it wraps at `width`."""
        return self.block(text, points, **properties).fit(width, math.inf).height

    def draw(self, text: str, box: Box, points: float, **properties: Any) -> list[Item]:
        """A text, wrapped and aligned in a box."""
        block = self.block(text, points, **properties)
        items, _ = block.draw(block.fit(box.width, box.height), box)
        return items

    def line(self, text: str, box: Box, points: float, **properties: Any) -> list[Item]:
        """One line, which gives up its end, visibly, when it is too long."""
        text = _on_one_line(text)[:_LONGEST_LINE]
        properties = {"valign": "middle", "wrap": False, **properties}
        while text.strip("…"):
            block = self.block(text, points, **properties)
            fitted = block.fit(box.width, box.height)
            if fitted.width <= box.width + 0.01:
                items, _ = block.draw(fitted, box)
                return items
            likely_to_fit = int(len(text) * box.width / fitted.width)
            kept = max(0, min(len(text) - 2, likely_to_fit))
            text = text[:kept].rstrip() + "…"
        return []

    def _style(self, points: float, properties: dict[str, Any]) -> TextStyle:
        key = (points, *properties.items())
        if key not in self._styles:
            plain = {"size": points * POINT, "markup": False, "font": (DEFAULT_FAMILY,)}
            props = TextProps({**_DEFAULTS, **plain, **properties})
            try:
                self._styles[key] = TextStyle(props, self._shapers, Where(""), self.language)
            except Problem:  # one of the game's fonts is missing, which its cards report
                self._styles[key] = TextStyle(props, Shapers(), Where(""), self.language)
            self._styles[key].unbreakable = _FLAG
        return self._styles[key]


def _on_one_line(text: str) -> str:
    return " ".join(text.split())


def _printable(char: str, style: TextStyle) -> str:
    """A character, or its code if no font has it."""
    if char == "\n" or style.base.font_for(char):
        return char
    return f"U+{ord(char):04X}"
