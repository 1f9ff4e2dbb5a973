"""Reading a rules file, and trying each rule on its groups of cards."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from printpnp.checks.rules import amounts, assertions, every_card, mistakes, odds
from printpnp.checks.rules.backs import Backs
from printpnp.checks.rules.declarations import RULE, RULES_FILE, TESTS
from printpnp.checks.rules.empty_rules import PassedRule
from printpnp.checks.rules.failures import BadValues, Failure, finding_of
from printpnp.checks.rules.groups import Group, split, whole_decks, with_cards
from printpnp.checks.rules.scope import RuleScope, game_scope
from printpnp.checks.rules.value_lists import ValueLists
from printpnp.expressions.formulas import Expression, compile_expression
from printpnp.expressions.values import as_text, is_blank
from printpnp.files.finding import Files, shown
from printpnp.findings import Finding, Problem, Report, quoted
from printpnp.game.model import Game
from printpnp.game.selection import deck_named
from printpnp.places import Where
from printpnp.readers.data_files import read_map
from printpnp.readers.nodes import Map, each

_ABOUT_EACH_CARD = ("each", "unique", "refers", "same_back")
_NEED_A_DECK = {"per", "where", *TESTS.keys} - {"assert"}


def check_file(
    path: Path, game: Game, files: Files, backs: Backs
) -> list[tuple[str | None, list[Finding]]]:
    """Each rule's name and findings. Those of the file itself come first, with no name."""
    report = Report()
    document = Map(Where(shown(path)))
    with report.catching(document.where):
        path = files.find(str(path), [files.current_folder], "rules file")
        document = RULES_FILE.read(read_map(path, files, report, "rules"), document.where, report)
    scope = game_scope(game, document, files, report)

    rules = document.get("rules")
    if not report.has_errors and not (isinstance(rules, list) and rules):
        example = "- {name: Sixty cards, deck: main, count: 60}"
        hint = f"write rules: and under it one a line, such as {example}"
        report.error("bad-rule", "the file has no list of rules", document.place("rules"), hint)

    results: list[tuple[str | None, list[Finding]]] = [(None, list(report))]
    if not report.has_errors:
        checker = RuleChecker(game, scope, backs)
        for node, where in each(rules, document.place("rules")):
            results.append(checker.check(node, where))
    return results


class RuleChecker:
    """Checks rules against the cards of one game."""

    def __init__(self, game: Game, scope: RuleScope, backs: Backs) -> None:
        self._game = game
        self._scope = scope
        lists = ValueLists()
        self._tests: dict[str, Callable[[Any, Group], Iterator[Failure]]] = {
            "count": amounts.check_count,
            "composition": amounts.check_composition,
            "each": every_card.check_each,
            "unique": every_card.check_unique,
            "refers": lambda targets, group: every_card.check_refers(targets, group, lists),
            "assert": assertions.check_assert,
            "odds": odds.check_odds,
            "same_back": lambda _, group: backs.check(group),
        }

    def check(self, node: Any, where: Where) -> tuple[str, list[Finding]]:
        """The name of a rule as it was written, and its findings, which begin with that name."""
        report = Report()
        rule = RULE.read(node, where, report)
        written_name = as_text(rule.get("name", f"the rule on line {where.line}"))
        name = " ".join(written_name.split())
        if not report.has_errors:
            with report.catching(where):
                _refuse_unfinished(node, rule)
                report.add(*self._findings(rule))

        findings = []
        for finding in report:
            finding = mistakes.with_spelling_hint(finding, self._game.decks, as_text(node))
            findings.append(replace(finding, message=f"{name}: {finding.message}"))
        return name, findings

    def _findings(self, rule: Map) -> list[Finding]:
        """How the cards break the rule or, if they keep it, which of its keys test nothing."""
        with _under_key(rule, "deck"):
            named = [deck_named(self._game, name) for name in rule.get("deck", ())]
        decks = list(dict.fromkeys(named))
        only_deck = decks[0].name if len(decks) == 1 else None
        for key, claim in _claims(rule):
            with _under_key(rule, key):
                mistakes.refuse_mistakes(claim, self._game.decks)

        try:
            whole = whole_decks(decks, self._scope)
            groups = _groups(whole, rule)
            if failures := self._failures(rule, whole, groups):
                return _broken_rule_findings(failures, rule, only_deck)
            empty_keys = PassedRule(rule, self._game, whole, groups).empty_keys()
        except BadValues as bad:
            return [finding_of(bad.failure, "error", "bad-number", rule.where, only_deck)]

        warnings = []
        for key, reason in empty_keys.items():
            message = f"{key}: {reason.message}"
            where = rule.place(key)
            warning = Finding("warning", "empty-rule", message, where, reason.hint, only_deck)
            warnings.append(warning)
        return warnings

    def _failures(
        self, rule: Map, whole: Group, groups: list[Group]
    ) -> list[tuple[Group, Failure]]:
        """Tries each of the rule's tests on each group."""
        has_cards = any(group.members for group in groups)
        failures = []
        for key, written in rule.items():
            if key not in self._tests:
                continue
            with _under_key(rule, key):
                for group in groups:
                    tested = with_cards(group) if key == "assert" and "deck" in rule else group
                    for failure in self._tests[key](written, tested):
                        failures.append((group, failure))
                if not groups or (key in _ABOUT_EACH_CARD and not has_cards):
                    raise _checks_nothing(rule, whole)
                if key == "odds" and not failures:
                    odds.refuse_no_match(written, groups)
        return failures


@contextmanager
def _under_key(rule: Map, key: str) -> Iterator[None]:
    """Gives a Problem the name and the place of the rule's key that caused it."""
    try:
        yield
    except Problem as problem:
        where = problem.where or rule.place(key)
        raise Problem(f"{key}: {problem.message}", problem.hint, problem.code, where) from None


def _refuse_unfinished(node: Any, rule: Map) -> None:
    """Raises a Problem for a rule that is only half written, which must not pass."""
    for key, value in (node or {}).items():
        if is_blank(value) or value in ([], {}):
            hint = "give it one, or remove it"
            raise Problem(f"{key} has no value", hint, "bad-rule", node.place(key))
    if not any(key in TESTS.keys for key in rule):
        raise Problem("it has nothing to check", f"add one of {', '.join(TESTS.keys)}", "bad-rule")
    for key in rule:
        if key in _NEED_A_DECK and "deck" not in rule:
            hint = "add deck: with a deck's name"
            raise Problem(f"{key} needs a deck", hint, "bad-rule", rule.place(key))


def _claims(rule: Map) -> Iterator[tuple[str, Expression]]:
    """The rule's expressions that should be true or false, each with its key."""
    for key in ("where", "each", "assert"):
        if key in rule:
            yield key, rule[key]
    match = rule.get("odds", {}).get("match")
    if isinstance(match, str) and match.strip():
        yield "odds", compile_expression(match)


def _groups(whole: Group, rule: Map) -> list[Group]:
    """The groups that the rule's tests are tried on, after its `per`, `where` and `let`."""
    with _under_key(rule, "per"):
        groups = split(whole, rule.get("per"))
    groups = [_without_uncounted(group) for group in groups]
    if "where" in rule:
        with _under_key(rule, "where"):
            groups = [group._replace(members=group.matching(rule["where"])) for group in groups]

    # Cards that leave the field blank make a group only while some of them are left.
    groups = [group for group in groups if group.members or not group.per_is_blank]
    if "let" in rule:
        with _under_key(rule, "let"):
            groups = [_with_let(group, rule) for group in groups]
    return groups


def _without_uncounted(group: Group) -> Group:
    """The group without the cards of which there are no copies."""
    return group._replace(members=[member for member in group.members if member.card.count])


def _with_let(group: Group, rule: Map) -> Group:
    """The group, with the names that the rule's `let` defines."""
    values: dict[str, Any] = {}
    visible = with_cards(group) if "deck" in rule else group
    scope = visible.scope.extended(values)  # so each value can use those before it
    for name, written in rule["let"].items():
        values[name] = scope.filled(written)
    return group._replace(scope=group.scope.extended(values))


def _checks_nothing(rule: Map, whole: Group) -> Problem:
    """The error for a rule that is left with no card to test."""
    if "where" not in rule:
        hint = "raise a card's count, or remove the rule"
        return Problem("no card is left to check", hint, "empty-rule")

    message = f"no card matches {quoted(rule['where'].source)}, so the rule checks nothing"
    if meant := mistakes.word_likely_meant(rule["where"], whole):
        hint = f"did you mean {quoted(meant)}?"
    else:
        hint = "check its spelling and letter case against printpnp list"
    return Problem(message, hint, "empty-rule")


def _broken_rule_findings(
    failures: list[tuple[Group, Failure]], rule: Map, deck: str | None
) -> list[Finding]:
    """One finding for each failure. Groups that fail alike, on the same lines, share one."""
    distinct: dict[object, Failure] = {}
    labels: dict[object, list[str]] = {}
    for group, failure in failures:
        lines = tuple((listed.where, listed.member.card.row) for listed in failure.listed)
        key = (failure.summary, lines)
        distinct.setdefault(key, failure)
        labels.setdefault(key, [])
        if group.label:
            labels[key].append(group.label)

    severity = rule.get("severity", "error")
    findings = []
    for alike, failure in distinct.items():
        failure = failure._replace(hint=rule.get("hint", failure.hint))
        finding = finding_of(failure, severity, "broken-rule", rule.where, deck, labels[alike])
        findings.append(finding)
    return findings
