"""A rule, as it was typed, said in a sentence."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from printpnp.editor.views.rules.forms import condition_of
from printpnp.expressions.values import as_list

_SIGNS = {
    "==": "is",
    "!=": "is not",
    "<=": "is at most",
    ">=": "is at least",
    "<": "is less than",
    ">": "is more than",
    "blank": "is blank or 0",
    "filled": "is filled in",
}


def sentence_of(rule: Any) -> str:
    """What a rule tests. It is empty for one with no test."""
    claims = list(_claims(rule)) if isinstance(rule, dict) else []
    if not claims:
        return ""
    parts = []
    if rule.get("deck"):
        parts.append(f"in {_joined(rule['deck'])}")
    if rule.get("per"):
        parts.append(f"for each {_joined(rule['per'])}")
    if rule.get("where"):
        parts.append(f"among the cards {_whose(rule['where'])}")
    text = ", ".join([*parts, ", and ".join(claims)])
    return f"{text[0].upper()}{text[1:]}."


def _claims(rule: dict[str, Any]) -> Iterator[str]:
    if "count" in rule:
        amount = _amount(rule["count"])
        yield f"there is {amount} card" if amount.endswith(" 1") else f"there are {amount} cards"
    for field, amounts in _entries(rule.get("composition")):
        if isinstance(amounts, dict):
            parts = [f"{_amount(count)} of “{value}”" for value, count in amounts.items()]
            yield f"by {field} there are {_joined(parts)}"
        else:
            yield f"by {field} the cards are exactly {_joined(amounts)}"
    if "each" in rule:
        words = _condition(rule["each"])
        yield f"every card's {words}" if words else f"every card meets “{_bare(rule['each'])}”"
    if "unique" in rule:
        yield f"no two cards have the same {_joined(rule['unique'])}"
    for field, values in _entries(rule.get("refers")):
        among = "" if isinstance(values, list) else "one of "
        yield f"every card's {field} is {among}{_joined(values, 'or')}"
    if "assert" in rule:
        yield f"“{_bare(rule['assert'])}” is true"
    if isinstance(rule.get("odds"), dict):
        yield _odds(rule["odds"])
    if "same_back" in rule:
        yield "all cards look the same from behind"


def _odds(odds: dict[str, Any]) -> str:
    hoped = {"min": odds.get("at_least"), "max": odds.get("at_most")}
    if "exactly" in odds or not any(hoped.values()):
        hoped = odds.get("exactly", {"min": "1"})
    chance = _amount({key: odds.get(key) for key in ("min", "max")})
    drawn = _bare(odds.get("draw"))
    draw = f"a draw of {drawn} {'card' if drawn == '1' else 'cards'} has {_amount(hoped)}"
    return f"{draw} {_whose(odds.get('match'))}, with a chance of {chance}"


def _entries(value: Any) -> list[tuple[str, Any]]:
    return list(value.items()) if isinstance(value, dict) else []


def _amount(amount: Any) -> str:
    if not isinstance(amount, dict):
        return f"exactly {_bare(amount)}"
    least, most = (_bare(amount.get(key)) for key in ("min", "max"))
    if least and most:
        return f"{least} to {most}"
    return f"at least {least}" if least else f"at most {most}"


def _condition(expression: Any) -> str:
    """A simple condition in words, or else nothing."""
    condition = condition_of(_bare(expression))
    if condition["sign"] not in _SIGNS:
        return ""
    field = condition["field"].replace("_", " ")
    return f"{field} {_SIGNS[condition['sign']]} {condition['value']}".strip()


def _whose(expression: Any) -> str:
    words = _condition(expression)
    return f"whose {words}" if words else f"with “{_bare(expression)}”"


def _bare(value: Any) -> str:
    """A value without the braces of an expression."""
    text = "" if value is None else " ".join(str(value).split())
    return text.removeprefix("{{").removesuffix("}}").strip()


def _joined(values: Any, word: str = "and") -> str:
    items = values if isinstance(values, dict) else as_list(values)
    *others, last = [_bare(item) for item in items] or [""]
    return f"{', '.join(others)} {word} {last}" if others else last
