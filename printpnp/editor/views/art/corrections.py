"""Writing a correction of a grid into the game file. What stays the same stays as it is typed."""

from __future__ import annotations

import math
from contextlib import suppress
from typing import Any

from printpnp.editor.routes import Json
from printpnp.editor.sources.documents import Document
from printpnp.editor.views.art.sources import SheetSource
from printpnp.findings import Problem
from printpnp.game.cards.art_pages import page_list, size_text
from printpnp.geometry.units import show
from printpnp.schema.game_keys import ART, DECK
from printpnp.schema.keys import Key

_PLACING = ("grid", "origin", "gap")
_SAME = 0.006  # mm; the page is given hundredths


def corrected(document: Document, source: SheetSource, asked: Json) -> Document:
    """The game file with a correction, which has any of these:

    `mode`: "auto" or "whole", and with the first a `count` of columns and rows to look for.
    `grid`: one that is placed by hand. `used`: the pages to take.
    `size` with `turn`: a card's size on the page, and its turn. `keys`: others, as text.
    """
    keys: dict[str, str] = {}
    size: str | None = None
    if mode := asked.get("mode"):
        keys = dict.fromkeys(_PLACING, "") | {"grid": "off" if mode == "whole" else ""}
        if count := asked.get("count"):
            keys["grid"] = "{}x{}".format(*count)
        is_measured = source.is_pdf or mode == "auto"  # a whole picture has no size of its own
        size = "" if is_measured and source.is_the_whole_deck else None
    if grid := asked.get("grid"):
        keys["grid"] = "{}x{}".format(*grid["count"])
        keys["origin"] = ",".join(map(show, grid["origin"]))
        keys["gap"] = ",".join(dict.fromkeys(map(show, grid["gap"])))
    if "turn" in asked:
        turn = int(asked["turn"])
        keys["turn"] = str(turn or "")
        if asked.get("size") and (grid or "size" in source.deck_keys):
            width, height = asked["size"]
            size = size_text((height, width) if turn % 180 else (width, height))
    if "used" in asked:
        if not asked["used"]:
            raise Problem("that would leave no page", "keep at least one")
        keys["pages"] = page_list(asked["used"])
    keys |= asked.get("keys", {})

    for name, text in keys.items():
        document = _with(document, [*source.path, name], ART.keys[name], text)
    if size is not None:
        document = _with(document, ["decks", source.deck, "size"], DECK.keys["size"], size)
    return document


def without_lost_counts(
    document: Document, source: SheetSource, names: set[str]
) -> tuple[Document, list[str]]:
    """The game file with counts only for these cards, and the others that had a count of note.

    A count for a card that a correction has taken away would keep the game from loading.
    """
    counts = source.keys.get("counts")
    if not names or not isinstance(counts, dict):
        return document, []
    lost = [name for name in counts if name not in names]
    path = [*source.path, "counts"]
    if len(lost) == len(counts):
        document = document.without(path)
    else:
        for name in lost:
            document = document.without([*path, name])
    return document, [name for name in lost if counts[name] not in ("0", "1")]


def _with(document: Document, path: list[str | int], key: Key, text: str) -> Document:
    """The file with one key set, or without it if `text` is empty. Raises Problem if it is bad."""
    if not text:
        return document.without(path)
    wanted = key.kind.parse(text, {})
    written = document.value(path)
    with suppress(Problem):  # what is there may be the very fault
        if written is not None and _are_same(key.kind.parse(written, {}), wanted):
            return document
    return document.with_value(path, text)


def _are_same(one: Any, other: Any) -> bool:
    if isinstance(one, tuple) and isinstance(other, tuple):
        return len(one) == len(other) and all(map(_are_same, one, other))
    if isinstance(one, int | float) and isinstance(other, int | float):
        return math.isclose(one, other, abs_tol=_SAME)
    return bool(one == other)
