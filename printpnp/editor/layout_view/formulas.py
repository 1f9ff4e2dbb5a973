"""Asking before anything but the user's own typing takes a formula away."""

from __future__ import annotations

import re
from typing import Any

from printpnp.editor.forms import as_line
from printpnp.editor.layout_view.bench import Bench
from printpnp.editor.layout_view.labels import label_of
from printpnp.editor.layout_view.layers import Layer
from printpnp.editor.layout_view.origins import origin_of
from printpnp.editor.sources.documents import as_typed
from printpnp.findings import quoted
from printpnp.patterns import lazy_pattern

_FORMULA = lazy_pattern(r"\{\{(.*?)\}\}", re.DOTALL)
_BARE_KEYS = ("if", "for")  # their formulas have no braces


def formulas_in(value: Any) -> set[str]:
    """What stands between each pair of double braces in a value, however deep."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return {formula for item in value for formula in formulas_in(item)}
    return {formula.strip() for formula in _FORMULA.findall(as_typed(value) or "")}


def confirm_losing(bench: Bench, what: str, old: Any, new: Any = None) -> None:
    """Ask, if `old` has a formula that `new` lacks. Raises Question."""
    if formulas_in(old) - formulas_in(new):
        _ask(bench, what, old, new)


def confirm_replacing(bench: Bench, layer: Layer, key: str, new: Any = None) -> None:
    """The same for a layer's key."""
    origin = origin_of(layer, key)
    if origin is None:
        return
    what = f"{label_of(layer.element.kind, key)} of {quoted(layer.name)}"
    if key not in _BARE_KEYS:
        confirm_losing(bench, what, origin.value, new)
    elif origin.value not in (new, "true", "false"):
        _ask(bench, what, origin.value, new)


def _ask(bench: Bench, what: str, old: Any, new: Any) -> None:
    text = f"{what} is worked out for each card: {as_line(old)}"
    outcome = f"It becomes {as_line(new)}" if formulas_in(new) else "All cards get the same value."
    options = {"replace": ("Replace the formula", outcome)}
    bench.ask(f"formula {text}", "This value is a formula", text, options)
