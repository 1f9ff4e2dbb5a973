"""`where:` at work on a card list, which many decks may share."""

from __future__ import annotations

from collections.abc import Sequence

from printpnp.expressions.formulas import Expression
from printpnp.expressions.scope import Scope
from printpnp.expressions.values import Record, as_text, records, truth
from printpnp.findings import Finding, Problem, Report, plural, quoted
from printpnp.patterns import lazy_pattern
from printpnp.places import Where
from printpnp.readers.nodes import Map
from printpnp.schema.languages import Translator

_FIELD_IS_WORD = lazy_pattern(
    r"""(?P<field>\w+) *== *(?P<quote>['"])(?P<word>[^'"\\]*)(?P=quote)"""
)


class CardFilter:
    """Finds the cards of one list for which a condition is true."""

    def __init__(self, cards: list[Map], keys: Sequence[str], translator: Translator) -> None:
        self._cards = cards
        self._values = records([translator.deep(card) for card in cards], keys)
        self._indexes_by_text: dict[str, dict[str, list[int]]] = {}  # by field

    def kept_indexes(
        self, condition: Expression, where: Where, data: Record, report: Report
    ) -> list[int]:
        """The indexes of the cards that are kept. `where` is the condition's place."""
        kept = []
        faults: list[Finding] = []
        for index in self._candidates(condition):
            values = self._values[index]
            try:
                if truth(condition(Scope(values, data, card=values))):
                    kept.append(index)
            except Problem as problem:
                if problem.code != "bad-number":  # the expression's fault: every card repeats it
                    faults.append(problem.at(where, "where: "))
                    break
                faults.append(problem.at(self._cards[index].where, "where: "))

        report.add(*faults)
        if not kept and not faults:
            all_cards = plural(len(self._cards), "card")
            message = f"where: {quoted(condition.source)} keeps none of the {all_cards}"
            hint = "check its spelling and letter case against the list"
            report.error("bad-value", message, where, hint)
        return kept

    def _candidates(self, condition: Expression) -> Sequence[int]:
        """The cards worth testing. For `kind == 'spell'`, the usual way to part a list, few are."""
        everything = range(len(self._cards))
        match = _FIELD_IS_WORD.fullmatch(condition.source)
        if not match or match["field"] not in condition.names:
            return everything

        field = match["field"]
        if field not in self._indexes_by_text:
            by_text: dict[str, list[int]] = {}
            try:
                for index, values in enumerate(self._values):
                    text = as_text(Scope(values).find(field)).strip()
                    by_text.setdefault(text, []).append(index)
            except Problem:  # it is no field, or not plainly one
                return everything
            self._indexes_by_text[field] = by_text
        return self._indexes_by_text[field].get(match["word"].strip(), ())
