"""`assert`, and saying why one is false."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from printpnp.checks.rules.failures import Failure, shown_value
from printpnp.checks.rules.groups import Group
from printpnp.checks.rules.mistakes import asks_if_any
from printpnp.checks.rules.scope import RuleScope
from printpnp.expressions.formulas import Expression, compile_expression
from printpnp.expressions.values import as_text, truth
from printpnp.findings import Problem, plural, quoted
from printpnp.patterns import lazy_pattern

_TOKEN = lazy_pattern(
    r"'(?:[^'\\]|\\.)*'"  # text in either kind of quotes
    r'|"(?:[^"\\]|\\.)*"'
    r"|[=!<>]=|\bnot\s+in\b"  # the comparisons that take two signs or two words
    r"|\w+|\S",
    re.DOTALL,
)
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=", "in", "not in")
_KEYWORDS = ("and", "or", "not", "if", "else", "is")


def check_assert(test: Expression, group: Group) -> Iterator[Failure]:
    """A failure that says which claim is false, and with what values."""
    value = group.scope.value(test)
    if isinstance(value, list | dict) and not asks_if_any(test):
        hint = "compare it with something, such as decks.NAME | length > 0"
        raise Problem(f"{quoted(test.source)} is neither true nor false", hint, "bad-rule")
    if not truth(value):
        claim = _false_claim(test.source, group.scope)
        summary = f"expected {claim}, found {_with_values(claim, group.scope)}"
        yield Failure(summary, "mend the cards, or change the rule")


def _split_at(source: str, operators: tuple[str, ...]) -> list[str]:
    """The stretches between those operators that no bracket or quote encloses."""
    pieces = []
    start = 0
    depth = 0
    for token in _TOKEN.finditer(source):
        text = " ".join(token[0].split())
        if text in "([{":
            depth += 1
        elif text in ")]}":
            depth -= 1
        elif not depth and text in operators:
            pieces.append(source[start : token.start()].strip())
            start = token.end()
    return [*pieces, source[start:].strip()]


def _has_operator(source: str, operators: tuple[str, ...]) -> bool:
    """Whether one of those operators stands outside all brackets and quotes."""
    return len(_split_at(source, operators)) > 1


def _false_claim(source: str, scope: RuleScope) -> str:
    """Of claims joined by `and`, the first that is false, on one line."""
    claims = [source] if _has_operator(source, ("or", "if")) else _split_at(source, ("and",))
    first = next(claim for claim in claims if not truth(compile_expression(claim)(scope)))
    return " ".join(first.split())


def _with_values(claim: str, scope: RuleScope) -> str:
    """The claim with a value in place of each operand: `39 >= 45`."""
    if not _has_operator(claim, _COMPARISONS) or _has_operator(claim, ("is",)):
        return "it false"
    done = ""
    rest = claim
    for operand in filter(None, _split_at(claim, _COMPARISONS + _KEYWORDS)):
        before, _, rest = rest.partition(operand)
        with suppress(Problem):  # an operand that the claim never reached may have no value
            operand = _brief(compile_expression(operand)(scope))
        done += before + operand
    return done + rest


def _brief(value: object) -> str:
    """A value, short enough to stand in a claim."""
    if isinstance(value, list | tuple):
        if any(isinstance(item, dict) for item in value):
            return plural(len(value), "card")
        items = quoted(as_text(value), 100).removeprefix('"').removesuffix('"')
        return f"[{items}]"
    return f"{value:.6g}" if isinstance(value, float) else shown_value(value)
