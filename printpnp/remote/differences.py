"""Which cards a new copy of a list adds, removes and changes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from printpnp.expressions.card_fields import title_field
from printpnp.expressions.values import as_text, slug
from printpnp.readers.nodes import Map
from printpnp.remote.cell_looks import CellLooks

Fields = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Differences:
    """Cards by name. Each changed one comes with the fields that differ."""

    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    changed: tuple[tuple[str, tuple[str, ...]], ...] = ()


def differences(
    old: Sequence[Map], new: Sequence[Map], id_fields: Sequence[str], files: tuple[bytes, bytes]
) -> Differences:
    """How two lists, read from these `files`, differ. A card that has only moved is the same."""
    old_cards = _by_name(old, id_fields, CellLooks(files[0]))
    new_cards = _by_name(new, id_fields, CellLooks(files[1]))
    added: list[str] = []
    removed: list[str] = []
    changed: list[tuple[str, tuple[str, ...]]] = []
    for name in dict.fromkeys([*new_cards, *old_cards]):
        gone, come = _without_shared(old_cards[name], new_cards[name])
        for before, after in zip(gone, come, strict=False):
            keys = dict.fromkeys([*after, *before])
            changed.append((name, tuple(key for key in keys if before.get(key) != after.get(key))))
        added += [name] * (len(come) - len(gone))
        removed += [name] * (len(gone) - len(come))
    return Differences(tuple(added), tuple(removed), tuple(changed))


def _by_name(
    cards: Sequence[Map], id_fields: Sequence[str], looks: CellLooks
) -> defaultdict[str, list[Fields]]:
    """Each card's fields that are not blank, under its name. Several cards may share one."""
    named = defaultdict(list)
    for card in cards:
        fields = {key: value for key, value in card.items() if value not in (None, "")}
        by_slug = {slug(key): value for key, value in fields.items()}
        naming = id_fields or [title_field(card) or next(iter(fields), "")]
        name = " ".join(as_text(by_slug.get(slug(key), "")) for key in naming).strip()
        named[name or "(no name)"].append({key: looks.of(value) for key, value in fields.items()})
    return named


def _without_shared(old: list[Fields], new: list[Fields]) -> tuple[list[Fields], list[Fields]]:
    """The cards of one name, without those that both lists have."""
    unmatched: defaultdict[str, list[Fields]] = defaultdict(list)
    for fields in old:
        unmatched[repr(sorted(fields.items()))].append(fields)
    come = []
    for fields in new:
        if alike := unmatched[repr(sorted(fields.items()))]:
            alike.pop()
        else:
            come.append(fields)
    return [fields for alike in unmatched.values() for fields in alike], come
