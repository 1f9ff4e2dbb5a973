"""A simple rule, as its form holds it and as rules.yaml does.

A form has `name`, `decks`, `per`, `where`, `isWarning`, its `test`, and what that test needs.
A condition has `field`, `sign` and `value`. With the sign "formula", its value is any expression.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from typing import Any

from printpnp.checks.rules.declarations import TESTS
from printpnp.editor.routes import Json
from printpnp.expressions.formulas import compile_expression
from printpnp.expressions.values import as_list
from printpnp.findings import Problem, quoted
from printpnp.patterns import lazy_pattern

_NAME = r"(?!(?:true|false|none|not)\b)[^\W\d]\w*"
_NUMBER = r"-?(?:0|[1-9]\d*)(?:\.\d+)?"
_COMPARISON = lazy_pattern(
    rf"""({_NAME})\s*(==|!=|<=|>=|<|>)\s*(?:({_NUMBER})|'([^'\\]+)'|"([^"\\]+)")"""
)
_BLANKNESS = lazy_pattern(rf"(not\s+)?({_NAME})")
_SIGNS = ("==", "!=", "<=", ">=", "<", ">")
_LEFT_ALONE = {"name", "deck", "per", "where", "severity", "hint"}


def condition_of(expression: str) -> Json:
    """An expression as a field, a sign and a value, if it is that simple."""
    expression = expression.strip()
    if match := _COMPARISON.fullmatch(expression):
        return {"field": match[1], "sign": match[2], "value": match[3] or match[4] or match[5]}
    if match := _BLANKNESS.fullmatch(expression):
        return {"field": match[2], "sign": "blank" if match[1] else "filled", "value": ""}
    return {"field": "", "sign": "formula", "value": expression}


def _expression(condition: Json) -> str:
    field, sign, value = condition["field"], condition["sign"], condition["value"].strip()
    if sign in ("blank", "filled"):
        expression = f"not {field}" if sign == "blank" else field
    elif not value:
        raise Problem("a value is still missing", "fill in each box")
    elif sign not in _SIGNS:
        expression = value
    elif re.fullmatch(_NUMBER, value):
        expression = f"{field} {sign} {value}"
    elif sign in ("==", "!="):
        is_plain = not set(value) & set("'\\")
        literal = f"'{value}'" if is_plain else json.dumps(value, ensure_ascii=False)
        expression = f"{field} {sign} {literal}"
    else:
        raise Problem(f"{quoted(value)} is not a number", "only numbers are more or less")
    compile_expression(expression)
    return str(expression)


def _whole(text: Any, what: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", str(text).strip()):
        raise Problem(f"{what} needs a whole number", "type one, such as 3")
    return int(text)


def _count(form: Json) -> Any:
    given = [key for key in ("min", "max") if form[key] != ""]
    bounds = {key: _whole(form[key], "the count") for key in given or ["min"]}
    if len(bounds) == 2 and bounds["min"] > bounds["max"]:
        raise Problem("the fewest is more than the most", "swap them")
    return bounds["min"] if bounds.get("min") == bounds.get("max") else bounds


def _odds(form: Json) -> Json:
    percent = str(form["percent"]).strip()
    if not re.fullmatch(_NUMBER, percent) or not 0 < float(percent) <= 100:
        raise Problem("the chance needs a number above 0, up to 100", "type one, such as 90")
    return {
        "draw": _whole(form["draw"], "the draw"),
        "match": _expression(form["condition"]),
        "at_least": _whole(form["atLeast"], "the number of such cards"),
        "min": f"{percent}%",
    }


def _refers(form: Json) -> Json:
    values = [value.strip() for value in form["values"].split(",") if value.strip()]
    if not values:
        raise Problem("no value is allowed yet", "type them, with commas between")
    return {form["field"]: values}


_WRITERS: dict[str, Callable[[Json], Any]] = {
    "count": _count,
    "each": lambda form: _expression(form["condition"]),
    "unique": lambda form: form["field"],
    "refers": _refers,
    "odds": _odds,
    "same_back": lambda form: True,
}


def rule_of(form: Json) -> Json:
    """A form's rule, but for its name. Raises Problem if the form is unfinished."""
    decks = form["decks"]
    if not decks:
        raise Problem("no deck is chosen", "tick at least one")
    rule: Json = {"deck": decks[0] if len(decks) == 1 else decks}
    if form.get("per"):
        rule["per"] = form["per"]
    if form.get("where"):
        rule["where"] = _expression(form["where"])
    rule[form["test"]] = _WRITERS[form["test"]](form)
    if form.get("isWarning"):
        rule["severity"] = "warning"
    return rule


def form_of(rule: Any) -> Json | None:
    """A rule's form, or None if the form could not hold all of it."""
    tests = list(rule.keys() & TESTS.keys.keys()) if isinstance(rule, dict) else []
    if len(tests) != 1 or rule.keys() - _LEFT_ALONE - set(tests):
        return None
    decks = as_list(rule.get("deck"))
    texts = [*decks, *(rule.get(key, "") for key in ("name", "per", "where"))]
    own = _test_form(tests[0], rule[tests[0]])
    if own is None or not all(isinstance(text, str) for text in texts):
        return None
    form = {
        "name": rule.get("name", ""),
        "decks": list(decks),
        "per": rule.get("per", ""),
        "where": condition_of(rule["where"]) if "where" in rule else None,
        "isWarning": rule.get("severity") == "warning",
        "test": tests[0],
        **own,
    }
    try:
        rule_of(form)
    except Problem:  # as when a number is worked out
        return None
    return form


def _test_form(test: str, value: Any) -> Json | None:
    is_text = isinstance(value, str)
    keys = set(value) if isinstance(value, dict) else None
    if test == "count" and is_text:
        return {"min": value, "max": value}
    if test == "count" and keys and keys <= {"min", "max"}:
        return {"min": "", "max": "", **value}
    if test == "each" and is_text:
        return {"condition": condition_of(value)}
    if test == "unique" and is_text:
        return {"field": value}
    if test == "refers" and keys and len(keys) == 1:
        ((field, values),) = value.items()
        if isinstance(values, list) and all(isinstance(it, str) and "," not in it for it in values):
            return {"field": field, "values": ", ".join(values)}
    is_a_draw = test == "odds" and keys and keys - {"at_least"} == {"draw", "match", "min"}
    if is_a_draw and str(value["min"]).endswith("%") and isinstance(value["match"], str):
        return {
            "draw": value["draw"],
            "atLeast": value.get("at_least", "1"),
            "percent": value["min"][:-1].strip(),
            "condition": condition_of(value["match"]),
        }
    return {} if test == "same_back" and value == "true" else None
