"""The words in a sheet's margin."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from printpnp.documents.catalogue import catalogue_for
from printpnp.geometry.units import Box
from printpnp.graphics.display_list import Group, Item
from printpnp.impose.labels import HEIGHT
from printpnp.impose.methods import METHODS
from printpnp.impose.methods.record import Wording
from printpnp.impose.sheet import Label, Sheet
from printpnp.layout.text.labels import Labeller

_POINTS = 6


class MarginText:
    """Sets the words of sheets' labels. Words that many sheets share are set once."""

    def __init__(self, labeller: Labeller) -> None:
        self._labeller = labeller
        self._items: dict[tuple[Wording, float], tuple[Item, ...]] = {}

    def draw(self, label: Label, sheet: Sheet, texts: Mapping[str, tuple[str, ...]]) -> Item:
        """A label's words, in their place.

        `texts` has those that change from sheet to sheet, by topic and longest first. Any other
        topic is one of the method's, or else is its own words, as a ruler's length is.
        """
        wording = METHODS[sheet.method].margin_words.get(label.topic)
        if wording is None:
            wording = Wording(texts.get(label.topic, (label.topic,)))
        else:
            translate = catalogue_for(self._labeller)
            wording = wording._replace(texts=tuple(map(translate, wording.texts)))

        key = wording, label.length
        if key not in self._items:
            draw = partial(self._first_that_fits, wording, label.length)
            self._items[key] = self._labeller.kept(("margin", key), draw)
        return Group(self._items[key], label.matrix)

    def _first_that_fits(self, wording: Wording, length: float) -> tuple[Item, ...]:
        """If none does, the last is cut short."""
        box = Box(0, 0, length, HEIGHT)
        align = wording.align
        for text in wording.texts:
            line = " ".join(text.split())
            block = self._labeller.block(line, _POINTS, align=align, valign="middle", wrap=False)
            fitted = block.fit(box.width, box.height)
            if fitted.width <= box.width:
                items, *_ = block.draw(fitted, box)
                return tuple(items)
        return tuple(self._labeller.line(wording.texts[-1], box, _POINTS, align=align))
