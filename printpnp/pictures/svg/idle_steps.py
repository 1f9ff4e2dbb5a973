"""Steps of a filter that change nothing, but take resvg as long as those that do.

Figma begins each filter with a clear flood, and then blends something onto that.
"""

from __future__ import annotations

from xml.etree.ElementTree import Element

from printpnp.pictures.svg.properties import names
from printpnp.pictures.svg.values import local_name

_SOURCES = ("SourceGraphic", "SourceAlpha")
_FIGMAS_STEPS = names(
    "feFlood feBlend feComposite feColorMatrix feOffset feGaussianBlur feMorphology"
)
_INPUTS = ("in", "in2")


def drop_idle_steps(effect: Element) -> None:
    """Take a first, clear flood out of a filter, with the one blend that lays something on it."""
    steps = list(effect)
    if len(steps) < 3 or not _is_clear_flood(steps[0]) or not is_plainly_wired(steps):
        return
    flood = steps[0]
    readers = _readers_of(flood, steps)
    if len(readers) != 1 or "in" not in steps[1].attrib:
        return
    [blend] = readers
    is_onto_flood = blend.get("in2") == flood.get("result") != blend.get("in")
    is_plain = local_name(blend) == "feBlend" and blend.get("mode", "normal") == "normal"
    if not (is_onto_flood and is_plain) or blend is steps[-1]:
        return

    place = steps.index(blend)
    before, after = steps[place - 1], steps[place + 1]
    source = blend.get("in") or before.attrib.setdefault("result", "before-idle-blend")
    after.attrib.setdefault("in", source)
    for reader in _readers_of(blend, steps):
        for name in _INPUTS:
            if reader.get(name) == blend.get("result"):
                reader.set(name, source)
    effect.remove(flood)
    effect.remove(blend)


def _is_clear_flood(step: Element) -> bool:
    is_clear = step.get("flood-opacity") == "0"
    return local_name(step) == "feFlood" and is_clear and "result" in step.attrib


def _readers_of(step: Element, steps: list[Element]) -> list[Element]:
    """The steps that name the result of one."""
    result = step.get("result")
    return [other for other in steps if result and result in map(other.get, _INPUTS)]


def is_plainly_wired(steps: list[Element]) -> bool:
    """Whether each step fills the whole region, and each name of an input has one meaning."""
    known = set(_SOURCES)
    for step in steps:
        tag = local_name(step)
        if tag not in _FIGMAS_STEPS:
            return False
        if tag in ("feBlend", "feComposite") and "in2" not in step.attrib:
            return False
        if not step.attrib.keys().isdisjoint(("x", "y", "width", "height")):
            return False
        if not known.issuperset(step.attrib[name] for name in _INPUTS if name in step.attrib):
            return False
        if step.get("result") in known:
            return False
        if "result" in step.attrib:
            known.add(step.attrib["result"])
    return True
