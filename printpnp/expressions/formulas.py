"""`{{ expressions }}`, and text and values that hold them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from printpnp import limits
from printpnp.expressions.compiler import Compiler, Evaluate, Node, parse
from printpnp.expressions.scope import Scope
from printpnp.expressions.values import as_text, joined
from printpnp.findings import Problem, quoted
from printpnp.patterns import lazy_pattern

_KEYWORDS = frozenset(
    {"true", "false", "none", "True", "False", "None", "not", "and", "or", "if", "else", "in", "is"}
)
_HOLE = lazy_pattern(
    r"\{\{((?:"
    r"""[^'"{}]"""
    r"|'(?:[^'\\]|\\.)*+'"  # braces in quotes do not close it
    r'|"(?:[^"\\]|\\.)*+"'
    r"|\{[^{}]*\}"  # nor do those of a map
    r")*+)\}\}",
    re.DOTALL,
)


class Expression:
    """One compiled expression. Calling it with a scope gives its value.

    `names` are those that must exist. `keys` are the `a.b` pairs that it spells out.
    With a `tree`, that is what is worked out, and `source` only names it in messages.
    """

    def __init__(self, source: str, tree: Node = None) -> None:
        source = source.strip()
        self.source = source
        self.names: dict[str, None] = {}
        self.keys: list[tuple[str, str]] = []
        self.lone_name: str | None = None

        # Most are only a name, and then Jinja need not even be imported.
        if tree is None and source.isidentifier() and source not in _KEYWORDS:
            self.lone_name = source
            self.names[source] = None
            self._evaluate: Evaluate = lambda scope: scope.find(source)
        else:
            compiler = Compiler(source, _expanded)
            self._evaluate = compiler.compile(tree or parse(source))
            self.names = compiler.names
            self.keys = compiler.keys

    def __call__(self, scope: Scope) -> Any:
        try:
            return self._evaluate(scope)
        except ZeroDivisionError:
            message = f"{quoted(self.source)} divides by zero"
            raise Problem(message, "test the divisor first", "bad-number") from None
        except OverflowError:
            raise limits.value_too_large() from None
        except (TypeError, ValueError, KeyError, IndexError):
            source = quoted(self.source)
            message = f"{source} gives a filter or function something that it does not take"
            hint = "check its arguments in the manual's page on expressions"
            raise Problem(message, hint, "bad-expression") from None


def _expanded(text: str, scope: Scope) -> str:
    """The `expand` filter, which works out one level of `{{ }}` in a card's own text."""
    if scope.depth:
        message = "expand is used inside text that is being expanded"
        raise Problem(message, "use it once", "bad-expression")
    formula = compile_text(text)
    if formula is None:
        return text
    return as_text(formula(scope.above({}, deeper=1)))


@lru_cache(maxsize=4096)
def compile_expression(source: str) -> Expression:
    """The expression of an `if`, a `where` or the like, whose braces may be left out."""
    braced = _HOLE.fullmatch(source.strip())
    return Expression(braced[1] if braced else source)


class Formula:
    """Text with `{{ }}` holes. One hole and nothing else, `lone`, keeps its value's type."""

    def __init__(self, parts: list[str | Expression]) -> None:
        self.parts = parts
        self.lone = parts[0] if len(parts) == 1 and isinstance(parts[0], Expression) else None

    def __call__(self, scope: Scope) -> Any:
        if self.lone:
            return self.lone(scope)
        return joined(part if isinstance(part, str) else part(scope) for part in self.parts)

    @property
    def expressions(self) -> Iterator[Expression]:
        return (part for part in self.parts if isinstance(part, Expression))


def compile_text(text: str) -> Formula | None:
    """The formula that a text is, or None if it has no holes."""
    if "{%" in text and re.search(r"\{%-? *(if|for|set)\b", text):
        hint = "use the element's if: or for:, or {{ 'a' if test else 'b' }}"
        raise Problem("{% … %} is not supported", hint, "bad-expression")
    if "{{" not in text:
        return None

    pieces = _HOLE.split(text)  # plain text and expressions, by turns
    if any("{{" in piece for piece in pieces[::2]):
        hint = "close it with }}, and close its quotes; {{ '{{' }} prints the braces"
        raise Problem(f"{quoted(text)} has a {{{{ that is never closed", hint, "bad-expression")

    parts: list[str | Expression] = []
    for index, piece in enumerate(pieces):
        if index % 2:
            parts.append(compile_expression(piece))
        elif piece:
            parts.append(piece)
    return Formula(parts)


def compile_value(value: Any) -> Evaluate | None:
    """A function that fills the holes anywhere in a value, or None if it has none."""
    if isinstance(value, str):
        return compile_text(value)
    if isinstance(value, dict):
        return _compile_map(value)
    if isinstance(value, list):
        return _compile_list(value)
    return None


def _compile_map(entries: dict[Any, Any]) -> Evaluate | None:
    keys = list(entries)
    fill = _compile_list(list(entries.values()))
    if fill is None:
        return None
    return lambda scope: dict(zip(keys, fill(scope), strict=True))


def _compile_list(items: list[Any]) -> Evaluate | None:
    fills = [compile_value(item) for item in items]
    if not any(fills):
        return None
    pairs = list(zip(fills, items, strict=True))
    return lambda scope: [fill(scope) if fill else item for fill, item in pairs]


def formulas_in(value: Any) -> Iterator[Formula]:
    """Every formula anywhere in a value."""
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from formulas_in(inner)
    elif isinstance(value, str) and (formula := compile_text(value)):
        yield formula
