"""Finding the name that a mistyped one was meant to be."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property

_LONGEST = 100  # letters of a word that are compared
_FEW = 100  # names, each of which can be compared with every word
_SHORTLISTED = 20
_MOST_COUNTED = 600  # mentions of names that are read from the index, for one word


class SimilarNames:
    """Names among which to look for many words. A search takes as long however many they are."""

    def __init__(self, names: Iterable[str]) -> None:
        self._by_lower = {name.lower(): name for name in names}

    def nearest(self, word: str, cutoff: float = 0.6) -> str | None:
        """The name most like `word`, in any letter case, if its likeness reaches `cutoff`."""
        if len(self._by_lower) <= _FEW:
            return self.nearest_of_all(word, cutoff)
        return self._best(word, self._shortlist(word), cutoff)

    def nearest_of_all(self, word: str, cutoff: float) -> str | None:
        """As `nearest`, but with no index, which would not pay for one word."""
        return self._best(word, self._by_lower, cutoff)

    def _best(self, word: str, candidates: Iterable[str], cutoff: float) -> str | None:
        from difflib import get_close_matches

        matches = get_close_matches(word.lower()[:_LONGEST], candidates, n=1, cutoff=cutoff)
        return self._by_lower[matches[0]] if matches else None

    def _shortlist(self, word: str) -> list[str]:
        """The names that share most of the word's rarer runs of letters."""
        holders = [self._names_by_run.get(run, []) for run in _runs(word.lower())]
        shared: Counter[str] = Counter()
        room = _MOST_COUNTED
        for names in sorted(holders, key=len):
            if shared and len(names) > room:
                break
            shared.update(names[:room])
            room -= min(room, len(names))

        likely = [name for name, _ in shared.most_common(3 * _SHORTLISTED)]
        likely.sort(key=lambda name: (-shared[name], abs(len(name) - len(word))))
        return likely[:_SHORTLISTED]

    @cached_property
    def _names_by_run(self) -> dict[str, list[str]]:
        index = defaultdict(list)
        for name in self._by_lower:
            for run in _runs(name):
                index[run].append(name)
        return index


def _runs(word: str) -> list[str]:
    """A word's different runs of two to four letters. Its start and its end count as letters."""
    marked = f"\n{word[:_LONGEST]}\n"
    runs = []
    for length in (4, 3, 2):
        runs += [marked[start : start + length] for start in range(len(marked) - length + 1)]
    return list(dict.fromkeys(runs))
