"""The list of cards to throw away, in words by which a person can find them in the box."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from printpnp.documents.catalogue import ENGLISH, Catalogue, catalogue_for
from printpnp.layout.text.labels import Labeller
from printpnp.printing.manifest import Entry
from printpnp.printing.namesakes import ClueKey, clue_key, clue_words, lasting_name
from printpnp.tuples import NamedTuple

_MOST_NAMESAKES = 4  # past which a copy is not told by what it is not

_Name = tuple[str, str]  # a deck, and a card's lasting name


class Discard(NamedTuple):
    """Like copies to throw away. `which` tells them from others of that name, or is empty."""

    deck: str
    card: str
    copies: int
    which: str


def discard_list(discarded: Sequence[Entry], kept: Sequence[Entry]) -> list[Discard]:
    """The discarded copies, with like ones together. `kept` are those that stay in the box."""
    return _discards(discarded, kept, ENGLISH)


def printed_discards(
    discarded: Sequence[Entry], kept: Sequence[Entry], labeller: Labeller
) -> list[Discard]:
    """The same list for the instructions: in their language, with the cards' words as printed."""
    if not discarded:
        return []
    tr = catalogue_for(labeller)
    return _discards([*map(_as_printed, discarded)], [*map(_as_printed, kept)], tr)


def _as_printed(entry: Entry) -> Entry:
    """An entry with its name and its clues as they read on the card."""
    printed = entry.get("printed")
    if not isinstance(printed, dict):
        return entry

    def read(text: str) -> str:
        return str(printed.get(text, text))

    entry = entry | {"card": read(entry["card"])}
    if "which" in entry:
        clues = entry["which"]
        entry["which"] = [{name: read(value) for name, value in clue.items()} for clue in clues]
    return entry


def _discards(discarded: Sequence[Entry], kept: Sequence[Entry], tr: Catalogue) -> list[Discard]:
    alike: defaultdict[tuple[str, str, str], list[Entry]] = defaultdict(list)
    for entry in discarded:
        alike[entry["deck"], entry["card"], entry["hash"]].append(entry)

    # One copy of each look that stays: by its name and then its hash, and by its name and clues.
    staying: defaultdict[_Name, dict[str, Entry]] = defaultdict(dict)
    for entry in kept:
        staying[_name_of(entry)][entry["hash"]] = entry
    versions: defaultdict[tuple[_Name, ClueKey], list[Entry]] = defaultdict(list)
    for name, namesakes in staying.items():
        for entry in namesakes.values():
            versions[name, clue_key(entry.get("which"))].append(entry)

    discards = []
    for copies in alike.values():
        entry = copies[0]
        name = _name_of(entry)
        clues = entry.get("which")
        which = ""
        if clues != []:  # which says that it has namesakes, but no clue
            which = _by_clues(entry, versions[name, clue_key(clues)], tr)
        which = which or _by_elimination(entry, staying[name], tr)
        discards.append(Discard(entry["deck"], entry["card"], len(copies), which))
    return discards


def _name_of(entry: Entry) -> _Name:
    return entry["deck"], lasting_name(entry["card"])


def _by_clues(entry: Entry, versions: list[Entry], tr: Catalogue) -> str:
    """Its clues, and how it differs from the `versions` of the same card that stay."""
    words = [clue_words(entry["which"], tr)] if "which" in entry else []
    others = [other for other in versions if other["hash"] != entry["hash"]]
    if others:
        words.append(_version(entry, others, tr))
    return "; ".join(words)


def _version(entry: Entry, others: list[Entry], tr: Catalogue) -> str:
    """How a copy differs from the `others` of the same card."""
    if entry.get("low_ink") and not any(other.get("low_ink") for other in others):
        return tr("in low ink")
    if not entry.get("back") and all(other.get("back") for other in others):
        return tr("with no back")
    return _first_printed(entry, tr)


def _by_elimination(entry: Entry, staying: dict[str, Entry], tr: Catalogue) -> str:
    """Words for a copy with no recorded clues. `staying` are its namesakes, by their hash."""
    count = len(staying)
    if entry["hash"] in staying:
        count -= 1
    if not count:
        return ""
    words = _first_printed(entry, tr)
    if count <= _MOST_NAMESAKES:
        others = [other for look, other in staying.items() if look != entry["hash"]]
        if all(other.get("which") for other in others):
            clues = [clue_words(other["which"][:1], tr) for other in others]
            spared = [tr("not the one with {clue}", clue=clue) for clue in clues]
            return f"{tr.list(spared)}; {words}"
    return words


def _first_printed(entry: Entry, tr: Catalogue) -> str:
    """Where a copy was printed: its build, sheet and place."""
    if entry["run"] == 1:
        parts = [tr("from the first build")]
    else:
        parts = [tr("from reprint {number}", number=entry["run"] - 1)]
    parts.append(tr("sheet {number} of {file}", number=entry["sheet"], file=entry["file"]))
    if "place" in entry:
        parts.append(tr("place {number}", number=entry["place"]))
    return tr.list(parts)
