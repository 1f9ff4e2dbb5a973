"""`odds`: the exact chance of a draw from a shuffled deck."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import comb

from printpnp.checks.rules.declarations import ODDS
from printpnp.checks.rules.failures import Failure
from printpnp.checks.rules.groups import Group, copies_of
from printpnp.expressions.formulas import Expression
from printpnp.findings import Problem, plural, quoted
from printpnp.readers.nodes import Map
from printpnp.tuples import NamedTuple

_EXAMPLE = "write odds: {draw: 3, match: \"kind == 'weapon'\", at_least: 1, min: 80%}"
_MOST_DECIMALS = 10


class Odds(NamedTuple):
    """What a rule promises of the chance that a draw holds so many cards that `match`."""

    draw: int
    match: Expression
    at_least: int
    at_most: int | None
    min_chance: float | None
    max_chance: float | None

    @property
    def most_matches(self) -> int:
        """The most matching cards that a wanted draw can hold."""
        return self.draw if self.at_most is None else min(self.draw, self.at_most)

    @property
    def takes_any_draw(self) -> bool:
        return not self.at_least and self.most_matches == self.draw

    @property
    def takes_any_chance(self) -> bool:
        return not self.min_chance and self.max_chance in (None, 1)

    @property
    def wanted(self) -> str:
        """How many matching cards the draw is to hold, in words."""
        if self.at_most is None:
            return f"at least {self.at_least}"
        if self.at_least == self.at_most:
            return f"exactly {self.at_most}"
        if self.at_least:
            return f"{self.at_least} to {self.at_most}"
        return f"at most {self.at_most}"


def read_odds(written: Map, group: Group) -> Odds:
    """The odds that a rule asks of this group."""
    filled = written.overlaid()
    for key, value in written.items():
        if key != "match":
            filled[key] = group.scope.filled(value)
    given = ODDS.parse(filled, {})
    for key in ("draw", "match", *written):
        if given[key] is None:
            raise Problem(f"{key} has no value", _EXAMPLE, "bad-rule")
    if given["min"] is None and given["max"] is None:
        raise Problem("it needs a min or a max for the chance", _EXAMPLE, "bad-rule")

    at_least = given["at_least"]
    at_most = given["at_most"]
    if given["exactly"] is not None:
        if at_least is not None or at_most is not None:
            message = "exactly cannot stand beside at_least or at_most"
            raise Problem(message, "keep one of them", "bad-rule")
        at_least = at_most = given["exactly"]
    if at_least is None:
        at_least = 1 if at_most is None else 0

    odds = Odds(given["draw"], given["match"], at_least, at_most, given["min"], given["max"])
    if odds.at_least > odds.most_matches:
        hint = "lower at_least, or raise draw or at_most"
        raise Problem("no draw could hold that many", hint, "bad-rule")
    return odds


def chance(cards: int, matches: int, draw: int, least: int, most: int) -> Fraction:
    """The chance that `draw` of `cards` hold from `least` to `most` of the `matches`.

    This is the hypergeometric distribution.
    """
    others = cards - matches
    least = max(least, draw - others)
    most = min(most, matches, draw)
    if least > most:
        return Fraction(0)

    total = 0
    hands = comb(matches, least) * comb(others, draw - least)
    for held in range(least, most + 1):
        total += hands
        # The hands that hold one match more follow from these, without counting anew.
        hands *= (matches - held) * (draw - held)
        hands //= (held + 1) * (others - draw + held + 1)
    return Fraction(total, comb(cards, draw))


def check_odds(written: Map, group: Group) -> Iterator[Failure]:
    """A failure if the chance is too low or too high, or the group is too small for the draw."""
    odds = read_odds(written, group)
    cards = group.copies
    matches = copies_of(group.matching(odds.match))
    if odds.draw > cards:
        summary = f"expected at least {plural(odds.draw, 'card')} to draw, found {cards:,}"
        yield Failure(summary, "add cards, or lower draw")
        return

    found = chance(cards, matches, odds.draw, odds.at_least, odds.most_matches)
    missed_bounds = []
    if odds.min_chance is not None and found < _as_typed(odds.min_chance):
        missed_bounds.append(("at least", _as_typed(odds.min_chance)))
    if odds.max_chance is not None and found > _as_typed(odds.max_chance):
        missed_bounds.append(("at most", _as_typed(odds.max_chance)))

    for words, bound in missed_bounds:
        decimals = _decimals_to_tell_apart(found, bound)
        summary = (
            f"expected a chance of {words} {_percentage(bound, decimals)} "
            f"that a draw of {odds.draw} holds {odds.wanted} with {odds.match.source}, "
            f"found {_percentage(found, decimals)} ({matches:,} of {plural(cards, 'card')} match)"
        )
        yield Failure(summary, "change the number of cards that match, or the rule")


def refuse_no_match(written: Map, groups: Sequence[Group]) -> None:
    """Raises a Problem if no card matches: odds that hold through a misspelling check nothing."""
    match = read_odds(written, groups[0]).match
    if not any(group.matching(match) for group in groups):
        message = f"{quoted(match.source)} is true of no card, so the rule checks nothing"
        hint = "check its spelling and letter case against printpnp list"
        raise Problem(message, hint, "empty-rule")


def _as_typed(number: float) -> Fraction:
    """A number such as 0.8 as it was typed, and not as a float holds it."""
    return Fraction(f"{number:.12g}")


def _decimals_to_tell_apart(found: Fraction, bound: Fraction) -> int:
    for decimals in range(1, _MOST_DECIMALS):
        if round(found * 100, decimals) != round(bound * 100, decimals):
            return decimals
    return _MOST_DECIMALS


def _percentage(share: Fraction, decimals: int) -> str:
    digits = f"{float(share * 100):.{decimals}f}"
    return digits.rstrip("0").rstrip(".") + " %"
