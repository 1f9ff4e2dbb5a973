"""Making a template's elements concrete for one card: repeated, left out, and with values."""

from __future__ import annotations

from typing import Any

from printpnp import limits
from printpnp.expressions.formatted import marked
from printpnp.expressions.scope import Scope, UnknownField
from printpnp.expressions.values import (
    MISSING,
    Record,
    as_list,
    as_text,
    is_blank,
    records,
    slug,
    truth,
)
from printpnp.files.cache import memoized
from printpnp.findings import Problem, quoted
from printpnp.layout.context import FaceContext
from printpnp.layout.face import Fault
from printpnp.layout.nodes import Node
from printpnp.layout.text.span_styles import may_have_spans
from printpnp.layout.variants import Variant
from printpnp.patterns import lazy_pattern
from printpnp.places import Where
from printpnp.schema.kinds import TEXT
from printpnp.schema.text_keys import PLAIN_KEYWORD_KEYS
from printpnp.templates.model import Element, Let, Setting, Settings, Template
from printpnp.templates.parser import span_settings

_TEMPLATE_FAULTS = ("bad-expression", "unknown-key", "limit")
_SPAN_NAMES = lazy_pattern(r"\]\{([^{}]{1,80})\}")


class Resolver:
    """Makes the nodes of one face."""

    def __init__(self, context: FaceContext) -> None:
        self._context = context
        self._variants = context.resources.variants
        self._card = context.inputs.card.values
        self._reads_cells = "cells" in context.inputs.game.markup
        self.faults: list[Fault] = []
        self._repeat_count = 0
        self._use_count = 0

    def template(self, template: Template, scope: Scope, depth: int = 0) -> list[Node]:
        """The nodes of a template's elements."""
        if template.defaults is not None:
            defaults = {}
            for name, value in template.defaults.items():
                if _is_unset(slug(name), scope):
                    defaults[slug(name)] = value
            scope = scope.above(defaults)
        inner = self._let(template.let, scope)
        return self._elements(template.elements, inner, depth) if inner else []

    def _blame(
        self, problem: Problem, culprit: Element | str, where: Where, names: tuple[str, ...]
    ) -> None:
        """Record the fault of a formula that reads `names`: the template's, or a field's.

        `culprit` is the element that has the formula, or the name of its variable or keyword.
        """
        if isinstance(culprit, Element):
            name = culprit.name
            element_id = culprit.id
        else:
            name = culprit
            element_id = None

        field = None
        hint = problem.hint
        if not (isinstance(problem, UnknownField) or problem.code in _TEMPLATE_FAULTS):
            field = next((read for read in names if read in self._card.spellings), "")
            hint = f"{hint} (it is used at {where})"
        message = f"{quoted(name)}: {problem.message}"
        fault = Fault("error", problem.code, message, hint, where, field, element=element_id)
        self.faults.append(fault)

    def _let(self, let: Let, scope: Scope) -> Scope | None:
        """The scope with these variables added; None if one has a fault."""
        if not let:
            return scope
        names: dict[str, Any] = {}
        scope = scope.above(names)
        for variable in let:
            try:
                names[variable.name] = variable.evaluate(scope)
            except Problem as problem:
                self._blame(problem, variable.name, variable.where, variable.reads)
                return None
        return scope

    def _elements(self, elements: tuple[Element, ...], scope: Scope, depth: int) -> list[Node]:
        """The nodes of these elements. One that is left out gives a hidden node."""
        nodes: list[Node] = []
        for element in elements:
            if not element.loop and depth <= limits.DEPTH:
                nodes.append(self._node(element, scope, depth) or self._hidden(element))
                continue
            try:
                if depth > limits.DEPTH:
                    raise limits.too_deep("a group")
                scopes = self._repetitions(element, scope)
            except Problem as problem:
                names = tuple(element.loop.over.names) if element.loop else ()
                self._blame(problem, element, element.where, names)
                continue

            repeats = []
            for inner in scopes:
                node = self._node(element, inner, depth)
                if node:
                    repeats.append(node)
            nodes += repeats or [self._hidden(element)]
        return nodes

    def _repetitions(self, element: Element, scope: Scope) -> list[Scope]:
        """The scope of each repeat that the element's `for` asks for."""
        assert element.loop
        names = element.loop.names
        value = element.loop.over(scope)
        if isinstance(value, dict) and len(names) == 2:
            value = [list(pair) for pair in value.items()]
        items = value[: limits.REPEATS + 1] if isinstance(value, range) else as_list(value)

        if self._repeat_count > limits.REPEATS:  # that has been reported
            return []
        self._repeat_count += len(items)
        if self._repeat_count > limits.REPEATS:
            raise _too_many("for")

        scopes = []
        for item, loop in zip(items, _loops(len(items)), strict=True):
            parts = as_list(item) if len(names) > 1 else [item]
            if len(parts) != len(names):
                message = f"for takes {len(names)} values from each item, but one has {len(parts)}"
                raise Problem(message, "mend the list")
            variables = dict(zip(names, parts, strict=True))
            scopes.append(scope.above({"loop": loop, **variables}))
        return scopes

    def _new_node(self, element: Element, variant: Variant, values: dict[str, Any]) -> Node:
        """A node of the element's kind. `values` are those of its formulas."""
        props = variant.fixed.changed(values) if values else variant.fixed
        kind: Any = variant.kind  # a Node's class; `cast` would cost a call for each node
        node: Node = kind(element, variant, props, self._context)
        return node

    def _hidden(self, element: Element) -> Node:
        """A node that only holds the element's place for its siblings."""
        node = self._new_node(element, self._variants.of(element), {})
        node.hidden = True
        return node

    def _value(self, setting: Setting, scope: Scope, default: Any) -> Any:
        """A setting's parsed value on this card, or `default` if its formula gives a blank."""
        if not setting.formula:
            return setting.value
        value = setting.formula(scope)
        if is_blank(value):
            return default
        if setting.key.kind is TEXT:
            is_formatted = self._reads_cells and setting.key.name == "text"
            return marked(value) if is_formatted else as_text(value)
        return self._variants.parsed(setting, value)

    def _scope(self, element: Element, outer: Scope) -> Scope | None:
        """The scope with the element's `let`; None if its `if` leaves it out."""
        test = element.condition
        if not test:
            return self._let(element.let, outer)
        if element.let and any(variable.name in test.names for variable in element.let):
            scope = self._let(element.let, outer)
            return scope if scope and truth(test(scope)) else None
        # Here `if` comes first, as it may guard what `let` computes.
        return self._let(element.let, outer) if truth(test(outer)) else None

    def _variant(self, element: Element, scope: Scope) -> Variant | None:
        """The element under the styles that it names; None if those have a fault."""
        style = element.settings.get("style")
        if not style:
            return self._variants.of(element)
        try:
            names = self._value(style, scope, ())
            return self._variants.of(element, tuple(filter(None, names)))
        except Problem as problem:
            self._blame(problem, element, style.where, style.names)
            return None

    def _node(self, element: Element, outer: Scope, depth: int) -> Node | None:
        """One repeat of an element; None if it is left out, or has a fault."""
        try:
            scope = self._scope(element, outer) if element.condition or element.let else outer
        except Problem as problem:
            names = tuple(element.condition.names) if element.condition else ()
            self._blame(problem, element, element.where, names)
            return None
        if scope is None:
            return None
        variant = self._variant(element, scope)
        if variant is None:
            return None

        faults_before = len(self.faults)
        values = {}
        for name, setting in variant.varying.items():
            try:
                values[name] = self._value(setting, scope, getattr(variant.fixed, name))
            except Problem as problem:
                self._blame(problem, element, setting.where, setting.names)

        if variant.field:  # its content is blamed on that, and looked for beside it
            scope.asked.add(variant.field)
        node = self._new_node(element, variant, values)
        node.content = values.pop(variant.kind.content_key or "", None)
        node.look = (variant, *values.values())
        if variant.keywords is not None:
            node.keywords = variant.keywords
        else:
            self._add_keywords(node, scope)
        if element.styles and "{" in (getattr(node.props, "text", None) or ""):
            self._add_span_styles(node, scope)

        if element.children is None:
            return node if len(self.faults) == faults_before else None
        # It is kept despite a fault, as its children may be sound.
        children = self._elements(element.children, scope, depth + 1)
        if element.used:
            children += self._used(element, element.used, scope, depth + 1)
        node.children = children
        return node

    def _used(self, element: Element, template: Template, scope: Scope, depth: int) -> list[Node]:
        """The nodes of the template that an element uses.

        Uses are counted, as templates that use one another multiply as loops do.
        """
        self._use_count += 1
        if self._use_count == limits.REPEATS + 1:
            self._blame(_too_many("use"), element, element.where, ())
        if self._use_count > limits.REPEATS:
            return []
        return self.template(template, scope, depth)

    def _add_keywords(self, node: Node, scope: Scope) -> None:
        """Give a node its keywords, each with the properties that it changes on this card."""
        keywords = []
        look = list(node.look)
        for word, settings in node.element.keywords:
            changes = self._changes(word, settings, node, scope)
            if changes is not None:
                keywords.append((word, changes))
                look += changes.items()
        node.keywords = tuple(keywords)
        node.look = tuple(look)

    def _add_span_styles(self, node: Node, scope: Scope) -> None:
        """Give a node the properties, on this card, of each style that a span in its text names."""
        text = getattr(node.props, "text", "")
        if not may_have_spans(text):
            return
        styles = node.element.styles
        node.span_styles = {name: {} for name in styles}  # the others serve only the hints
        for braces in sorted(set(_SPAN_NAMES.findall(text))):
            for name in (braces.strip(), *braces.replace(",", " ").split()):
                if name in styles:
                    changes = self._changes(name, span_settings(styles[name]), node, scope) or {}
                    node.span_styles[name] = changes
                    node.look += (name, *changes.items())
        node.look += ("spans",)

    def _changes(
        self, name: str, settings: Settings, node: Node, scope: Scope
    ) -> dict[str, Any] | None:
        """The properties that a keyword or a style sets on this card; None if one has a fault."""
        changes = {}
        for key, setting in settings.items():
            default = getattr(node.props, key) if key in PLAIN_KEYWORD_KEYS else MISSING
            try:
                value = self._value(setting, scope, default)
            except Problem as problem:
                self._blame(problem, name, next(iter(settings.values())).where, ())
                return None
            if value is not MISSING:
                changes[key] = value
        return changes


def _too_many(key: str) -> Problem:
    """The problem of a `for` or a `use` that goes past the limit."""
    limit = f"{limits.REPEATS:,} repeats on one face"
    return limits.exceeded(f"{key} repeats too often", limit, "check the number")


@memoized(64)
def _loops(count: int) -> list[Record]:
    """What `loop` is in each repeat."""
    return records(
        {
            "index": str(i + 1),
            "index0": str(i),
            "first": i == 0,
            "last": i == count - 1,
            "length": str(count),
        }
        for i in range(count)
    )


def _is_unset(name: str, scope: Scope) -> bool:
    """Whether a name is unknown, or blank in the first layer of the scope that has it."""
    scope.asked.add(name)
    for layer in scope.layers:
        if isinstance(layer, Record) and name in layer.spellings:
            value = layer.find(name)
        else:
            value = layer.get(name, MISSING)
        if value is not MISSING:
            return is_blank(value)
    return True
