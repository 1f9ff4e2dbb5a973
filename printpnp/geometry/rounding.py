"""Numbers as text that is the same on every Python and system."""

from __future__ import annotations

from collections.abc import Iterable
from math import floor

# Rounding turns at a place where no one writes a number. At exactly half way, where many do,
# the last bit of a float would decide, and that differs between Pythons and systems.
_NEARLY_HALF = 0.5137192653


def rounded(numbers: Iterable[float], steps: int = 1000) -> str:
    """Each number as a whole count of steps, so that 1 is 1.0 and -0.0 is 0."""
    counts = [floor(number * steps + _NEARLY_HALF) for number in numbers]
    return ("%d," * len(counts) % tuple(counts))[:-1]  # quicker than joining them
