"""Turns an expression into a function.

Jinja parses it. We compile the tree ourselves, so that only data can be reached.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from printpnp import limits
from printpnp.expressions.functions import FILTERS, FUNCTIONS, SELECTING, TESTS, Function, named
from printpnp.expressions.operators import (
    ARITHMETIC,
    COMPARISONS,
    Comparison,
    Quoted,
    Undefined,
    bounded,
    item_of,
)
from printpnp.expressions.scope import Scope
from printpnp.expressions.values import as_list, as_text, joined, number, truth
from printpnp.findings import Problem, quoted

Evaluate = Callable[[Scope], Any]
Node = Any  # Jinja is imported only when an expression is more than a name

_ALLOW_UNDEFINED = ("default", "d", "defined", "undefined")


@lru_cache(1)
def _environment() -> Any:
    from jinja2 import Environment

    return Environment()


@lru_cache(5000)
def parse(source: str) -> Node:
    """Jinja's tree of an expression. Callers share it, and must not change it."""
    from jinja2 import TemplateSyntaxError
    from jinja2.parser import Parser

    try:
        parser = Parser(_environment(), source, state="variable")
        if re.search(r"\\(u|U0000)[dD][89a-fA-F]", source):
            raise ValueError("half of a surrogate pair is no character")
        tree = parser.parse_expression()
        if not parser.stream.eos:
            raise TemplateSyntaxError(f"unexpected {quoted(parser.stream.current.value)}", 1)
    except RecursionError:
        raise limits.too_deep("the expression") from None
    except (TemplateSyntaxError, ValueError, SyntaxError) as error:
        cause = getattr(error, "message", error)
        message = f"{quoted(source)} is not a valid expression: {cause}"
        raise Problem(message, _syntax_hint(source), "bad-expression") from None
    return tree


def _syntax_hint(source: str) -> str:
    if re.search(r"&&|\|\||!(?!=)", source):
        return "write and, or and not for &&, || and !"
    if "{{" in source:
        return "leave out the {{ }}: all of this is an expression already"
    return 'compare with ==, put words in quotes, and write the field "Hit Points" as hit_points'


def node_kind(node: Node) -> str:
    """The name of a node's class in `jinja2.nodes`, such as Name or Filter."""
    return type(node).__name__


class Compiler:
    """Compiles the tree of one expression.

    On the way it gathers the `names` that must exist, and as `keys` the `a.b` pairs that are spelt
    out. `expand` is the filter of that name, which compiles text in its turn.
    """

    def __init__(self, source: str, expand: Callable[[str, Scope], str]) -> None:
        self.names: dict[str, None] = {}
        self.keys: list[tuple[str, str]] = []
        self._source = source
        self._expand = expand
        self._depth = 0

    def compile(self, node: Node) -> Evaluate:
        """The function that works out a node. One that was left out gives None."""
        if node is None:
            return lambda scope: None
        if self._depth > limits.DEPTH:
            raise limits.too_deep("the expression")
        self._depth += 1
        evaluate = self._by_kind(node)
        self._depth -= 1
        return evaluate

    def _by_kind(self, node: Node) -> Evaluate:
        match node_kind(node):
            case "Const":
                value = bounded(Quoted(node.value) if isinstance(node.value, str) else node.value)
                return lambda scope: value
            case "Name":
                name = node.name
                self.names[name] = None
                return lambda scope: scope.find(name)
            case "List" | "Tuple":
                items = [self.compile(item) for item in node.items]
                return lambda scope: bounded([item(scope) for item in items])
            case "Dict":
                return self._map(node)
            case "Concat":
                items = [self.compile(item) for item in node.nodes]
                return lambda scope: Quoted(joined(item(scope) for item in items))
            case "CondExpr":
                test, yes, no = map(self.compile, (node.test, node.expr1, node.expr2))
                return lambda scope: yes(scope) if truth(test(scope)) else no(scope)
            case "And" | "Or":
                return self._and_or(node)
            case "Not":
                inner = self.compile(node.node)
                return lambda scope: not truth(inner(scope))
            case "Neg" | "Pos":
                inner = self.compile(node.node)
                sign = -1 if node.operator == "-" else 1
                return lambda scope: sign * number(inner(scope))
            case "Add" | "Sub" | "Mul" | "Div" | "FloorDiv" | "Mod" | "Pow":
                left = self.compile(node.left)
                right = self.compile(node.right)
                compute = ARITHMETIC[node.operator]
                return lambda scope: bounded(compute(left(scope), right(scope)))
            case "Compare":
                first = self.compile(node.expr)
                steps = [(COMPARISONS[step.op], self.compile(step.expr)) for step in node.ops]
                return _comparison_chain(first, steps)
            case "Getitem" if node_kind(node.arg) == "Slice":
                whole = self.compile(node.node)
                ends = [self.compile(end) for end in (node.arg.start, node.arg.stop, node.arg.step)]
                return lambda scope: _sliced(whole(scope), [end(scope) for end in ends])
            case "Getitem":
                written_key = node.arg.value if node_kind(node.arg) == "Const" else None
                return self._lookup(node.node, self.compile(node.arg), written_key)
            case "Getattr":
                return self._lookup(node.node, lambda scope: node.attr, node.attr)
            case "Filter":
                return self._filter(node.name, [node.node, *node.args], node)
            case "Test":
                function = named(TESTS, node.name, "test")
                return self._call(function, node.name, [node.node, *node.args], node)
            case "Call" if node_kind(node.node) == "Getattr":
                return self._method(node)
            case "Call" if node_kind(node.node) == "Name":
                function = named(FUNCTIONS, node.node.name, "function")
                return self._call(function, node.node.name, node.args, node)
        message = f"{quoted(self._source)} uses syntax that is not supported"
        raise Problem(message, "simplify it", "bad-expression")

    def _map(self, node: Node) -> Evaluate:
        pairs = [(self.compile(pair.key), self.compile(pair.value)) for pair in node.items]
        return lambda scope: bounded({as_text(key(scope)): value(scope) for key, value in pairs})

    def _and_or(self, node: Node) -> Evaluate:
        """`and` or `or`, whose value is that of the side which decides it."""
        left = self.compile(node.left)
        right = self.compile(node.right)
        deciding_truth = node.operator == "or"

        def evaluate(scope: Scope) -> Any:
            first = left(scope)
            return first if truth(first) == deciding_truth else right(scope)

        return evaluate

    def _lookup(self, node: Node, key: Evaluate, written_key: object) -> Evaluate:
        """`a.b` or `a[b]`. `written_key` is the key, if it is written out."""
        holder = self.compile(node)
        if node_kind(node) == "Name":
            if node.name == "card":
                holder = _the_card
            elif node.name == "print":
                holder = _the_print
            if isinstance(written_key, str):
                self.keys.append((node.name, written_key))
        return lambda scope: item_of(holder(scope), key(scope))

    def _method(self, call: Node) -> Evaluate:
        """A filter that is called as a method: `name.upper()` is `name | upper`."""
        method = call.node
        arguments = [method.node, *call.args]
        if method.attr == "join":  # ', '.join(tags) is tags | join(', ')
            arguments.reverse()
        return self._filter(method.attr, arguments, call)

    def _filter(self, name: str, arguments: list[Node], call: Node) -> Evaluate:
        if name == "expand":
            text = self.compile(arguments[0])
            expand = self._expand
            return lambda scope: expand(as_text(text(scope)), scope)
        return self._call(named(FILTERS, name, "filter"), name, arguments, call)

    def _call(self, function: Function, name: str, nodes: list[Node], call: Node) -> Evaluate:
        """A filter, test or function, given the `nodes` and the keyword arguments of `call`."""
        if call.dyn_args or call.dyn_kwargs:
            message = "* and ** cannot be used in a call"
            raise Problem(message, "write the arguments out", "bad-expression")

        if name in _ALLOW_UNDEFINED:
            arguments = [self._optional(nodes[0]), *map(self.compile, nodes[1:])]
        else:
            arguments = [self.compile(node) for node in nodes]
        options = {keyword.key: self.compile(keyword.value) for keyword in call.kwargs}
        if name in SELECTING:
            options["strict"] = lambda scope: scope.strict

        def evaluate(scope: Scope) -> Any:
            values = [argument(scope) for argument in arguments]
            keywords = {key: option(scope) for key, option in options.items()}
            return bounded(function(*values, **keywords))

        return evaluate

    def _optional(self, node: Node) -> Evaluate:
        """Compiles a node whose names need not exist."""
        required_names = dict(self.names)
        required_keys = list(self.keys)
        evaluate = self.compile(node)
        self.names = required_names
        self.keys = required_keys
        return _or_blank(evaluate)


def _the_print(scope: Scope) -> Any:
    """The `print` of `print.stamp`: whatever has that name, or else a template's print settings.

    `print` alone is never the settings, so that `print | default(…)` still finds a missing field.
    """
    try:
        return scope.find("print")
    except Undefined:
        if not any("_print" in layer for layer in scope.layers):
            raise
        return scope.find("_print")


def _the_card(scope: Scope) -> Any:
    """What `card` means in card["Name"].

    A column called Card does not hide it, though a loop variable that holds a map does.
    """
    found = scope.find("card")
    return found if isinstance(found, dict) or scope.card is None else scope.card


def _or_blank(evaluate: Evaluate) -> Evaluate:
    """Makes an unknown name blank, for `default` and `is defined`.

    Rules forgive no unknown name, or a misspelt one would pass.
    """

    def forgiving(scope: Scope) -> Any:
        try:
            return evaluate(scope)
        except Undefined:
            if scope.strict:
                raise
            return ""

    return forgiving


def _comparison_chain(first: Evaluate, steps: list[tuple[Comparison, Evaluate]]) -> Evaluate:
    """One comparison, or several as in `1 < cost <= 5`."""

    def compare(scope: Scope) -> bool:
        left = first(scope)
        for holds, evaluate in steps:
            right = evaluate(scope)
            if not holds(left, right, scope.strict):
                return False
            left = right
        return True

    return compare


def _sliced(value: Any, ends: list[Any]) -> Any:
    items = value if isinstance(value, str) else as_list(value)
    start, stop, step = [None if end is None else int(number(end)) for end in ends]
    return items[start:stop:step]
