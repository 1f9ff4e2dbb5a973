"""The colours, pictures and fonts that copied elements name, which another game may lack."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from printpnp.editor.layout_view.samples import fonts_json
from printpnp.editor.session import Session
from printpnp.expressions.values import as_list
from printpnp.findings import listing, quoted
from printpnp.game.model import Game
from printpnp.patterns import lazy_pattern

_COLOR_KEYS = ("fill", "stroke", "tint", "ink", "outline", "shadow", "box_shadow", "recolor")
_WORD = lazy_pattern(r"\{\{.*?\}\}|#?[\w-]+")  # a formula is one word, and so is left alone


def recolored(keys: Any, colors: Mapping[str, str]) -> Any:
    """An element's or a style's keys, with these colours spelt out in place of their names."""
    if not isinstance(keys, dict):
        return keys
    changed = dict(keys)
    for key, value in keys.items():
        if key == "group" and isinstance(value, dict):
            changed[key] = {name: recolored(inner, colors) for name, inner in value.items()}
        elif key in _COLOR_KEYS or key.endswith("color"):
            changed[key] = _spelt_out(value, colors)
    return changed


def _spelt_out(value: Any, colors: Mapping[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _spelt_out(inner, colors) for key, inner in value.items()}
    if isinstance(value, list):
        return [_spelt_out(item, colors) for item in value]
    return value and _WORD.sub(lambda word: colors.get(word[0], word[0]), value)


def note_of_lacks(session: Session, game: Game, all_keys: list[Any]) -> str:
    """What to tell of the pictures and fonts in these elements and styles that a game lacks."""
    lacks = []
    for name in _named(all_keys, "image"):
        if name not in game.icons and not (game.folder / name.partition("#")[0]).exists():
            lacks.append(f"picture {quoted(name)}")
    for name in _named(all_keys, "font"):
        known = [font.casefold() for fonts in fonts_json(session).values() for font in fonts]
        if name.casefold() not in known:
            lacks.append(f"font {quoted(name)}")
    if not lacks:
        return ""
    return f"This game has no {listing(list(dict.fromkeys(lacks)), 4)}. Add each with “Choose…”."


def _named(all_keys: list[Any], key: str) -> Iterator[str]:
    """The fixed values of a key, in groups too."""
    for keys in all_keys:
        if not isinstance(keys, dict):
            continue
        names = as_list(keys.get(key))
        yield from (name for name in names if isinstance(name, str) and "{{" not in name)
        if isinstance(keys.get("group"), dict):
            yield from _named(list(keys["group"].values()), key)
