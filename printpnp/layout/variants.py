"""What can be worked out of an element before there is a card."""

from __future__ import annotations

from typing import Any, ClassVar, cast

from printpnp.geometry.units import Box
from printpnp.schema.element_kinds import ElementKind, element_kind
from printpnp.schema.keys import Palette, parse_key
from printpnp.schema.template_keys import ANCHORS
from printpnp.templates.model import Element, Setting, Settings
from printpnp.templates.parser import style_named


class LayoutKind(ElementKind):
    """The part of a kind that tells which work can be shared between cards."""

    __slots__ = ()

    # The key of its words or picture. A fault in those is blamed on the field that fills it.
    content_key: ClassVar[str | None] = None
    # Its own keys that `has_own_size` and `uses_room` read. None if they read more than keys.
    placing_keys: ClassVar[tuple[str, ...] | None] = None


class Variant:
    """An element under one choice of styles."""

    def __init__(self, element: Element, styles: tuple[str, ...]) -> None:
        kind = cast("type[LayoutKind]", element_kind(element.kind))
        self.kind = kind
        self.settings: Settings = {}
        if kind.has_words:
            self.settings |= element.styles.get("default", {})
        for name in styles:
            self.settings |= style_named(name, element.styles)
        self.settings |= element.settings

        self.varying: Settings = {}  # those with a formula
        values = dict(kind.props_class.defaults())
        for name, setting in self.settings.items():
            if setting.formula:
                self.varying[name] = setting
            else:
                values[name] = setting.value
        self.fixed = kind.props_class(values)  # with defaults where a card decides

        # The field that gives its content: "" if a formula names none, None if there is no formula.
        self.field: str | None = None
        content = self.varying.get(kind.content_key or "")
        if content:
            self.field = content.names[0] if content.names else ""

        # Its keywords with the properties that they change, unless a card could change those.
        self.keywords: tuple[tuple[str, dict[str, Any]], ...] | None = None
        if not any(each.formula for _, keys in element.keywords for each in keys.values()):
            self.keywords = tuple((word, _values(keys)) for word, keys in element.keywords)

        self.anchors = [side for side in ANCHORS if side in self.settings]
        # Its box in each parent, kept for the next card unless a card could change it.
        self.settled_boxes: dict[Box, Box] | None = None
        if kind.placing_keys is not None and not self.anchors:
            placing_keys = ("box", "sideways", *kind.placing_keys)
            if self.varying.keys().isdisjoint(placing_keys):
                self.settled_boxes = {}


def _values(settings: Settings) -> dict[str, Any]:
    return {key: setting.value for key, setting in settings.items()}


class Variants:
    """The variants of one game's elements, and the values that their formulas have given."""

    def __init__(self, palette: Palette) -> None:
        self._palette = palette
        self._variants: dict[tuple[Element, tuple[str, ...]], Variant] = {}
        self._parsed: dict[tuple[object, str], Any] = {}

    def of(self, element: Element, styles: tuple[str, ...] = ()) -> Variant:
        """An element under those styles."""
        variant = self._variants.get((element, styles))
        if variant is None:
            variant = self._variants[element, styles] = Variant(element, styles)
        return variant

    def parsed(self, setting: Setting, value: Any) -> Any:
        """A formula's value, parsed. Few cards differ in a colour or box, and parsing is slow."""
        key = setting.key.kind.parse, repr(value)  # a list or a map has no hash
        if key not in self._parsed:
            self._parsed[key] = parse_key(setting.key, value, self._palette)
        return self._parsed[key]
