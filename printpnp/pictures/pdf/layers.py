"""Taking a PDF's hidden layers out. Its list of layers is not copied, so they would print."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from pypdf.generic import NameObject, StreamObject

from printpnp import limits
from printpnp.pictures.pdf.objects import PACKING, entry, listed, resolved
from printpnp.pictures.pdf.operations import INLINE_PICTURE, Edit, Operation, edited, operations
from printpnp.pictures.pdf.walk import PAINTS_PATH, SHOWS_TEXT

_NO_LAYER = b"/Layer BMC"


class Layers:
    """Which of a file's layers are hidden when it is opened, or are set not to print."""

    def __init__(self, catalog: Any) -> None:
        properties = entry(catalog, "/OCProperties")
        view = entry(properties, "/D")
        shown = _ids(entry(view, "/ON", ()))
        self._hidden = _ids(entry(view, "/OFF", ()))  # by id, as two layers may share a name
        for layer in map(resolved, entry(properties, "/OCGs", ())):
            starts_hidden = entry(view, "/BaseState") == "/OFF" and id(layer) not in shown
            print_state = entry(entry(entry(layer, "/Usage"), "/Print"), "/PrintState")
            if starts_hidden or print_state == "/OFF":
                self._hidden.add(id(layer))

        # The names of the layers that were taken out of each form or pattern, by its id.
        self._left_out_of: dict[int, set[str]] = {}

    def shown_of(self, content: bytes, resources: Any) -> tuple[bytes, set[str]]:
        """Some content without what is hidden, and the names of the layers that this leaves out.

        The forms and patterns that it uses are changed in place.
        """
        left_out: set[str] = set()
        if not self._hidden:
            return content, left_out
        return edited(content, self._edits(content, resources, left_out)), left_out

    def _edits(self, content: bytes, resources: Any, left_out: set[str]) -> Iterator[Edit]:
        # What is hidden still sets colours, clips and places for what follows it.
        hiding: list[bool] = []  # for each open mark
        text_is_hidden = False  # all of it, from BT to ET
        text_modes = [b"0"]
        for operation in operations(content):
            operator, operands, start, end = operation
            if operator in (b"BMC", b"BDC"):
                layer = _layer_of(operation, resources)
                hiding.append(self._leaves_out(layer, left_out))
                if layer is not None:
                    yield Edit(start, end, _NO_LAYER)
            elif operator == b"EMC":
                del hiding[-1:]
            elif operator == b"BT":
                text_is_hidden = any(hiding)
            elif operator == b"Tr":
                text_modes[-1] = operands
            elif operator == b"q":
                text_modes.append(text_modes[-1])
            elif operator == b"Q" and len(text_modes) > 1:
                text_modes.pop()
            elif not any(hiding):
                if not self._shows_resource(operation, resources, left_out):
                    yield Edit(start, end, b"")
            elif operator in PAINTS_PATH:
                yield Edit(start, end, b"n")
            elif operator in SHOWS_TEXT and not text_is_hidden:
                yield Edit(start, end, b"3 Tr %b\n%b Tr" % (content[start:end], text_modes[-1]))
            elif operator in (b"Do", b"sh", INLINE_PICTURE, *SHOWS_TEXT):
                yield Edit(start, end, b"")

    def _shows_resource(self, operation: Operation, resources: Any, left_out: set[str]) -> bool:
        """Whether an operation stays. A form or a pattern that it names is cleared."""
        kind = {b"Do": "/XObject", b"scn": "/Pattern", b"SCN": "/Pattern"}.get(operation.operator)
        if kind is None or not operation.names:
            return True
        drawn = entry(listed(resources, kind), operation.names[-1])
        if not isinstance(drawn, StreamObject):
            return True
        if self._leaves_out(entry(drawn, "/OC"), left_out):
            return False

        drawn.pop(NameObject("/OC"), None)
        if "/BBox" in drawn and id(drawn) not in self._left_out_of:
            self._left_out_of[id(drawn)] = set()  # first, as a form may name itself
            inner = entry(drawn, "/Resources", resources)
            content, self._left_out_of[id(drawn)] = self.shown_of(drawn.get_data(), inner)
            _replace_data(drawn, content)
        left_out.update(self._left_out_of.get(id(drawn), ()))
        return True

    def _leaves_out(self, layer: Any, left_out: set[str]) -> bool:
        """Whether a layer is hidden. If so, its name is added."""
        if layer is None or self._is_shown(layer):
            return False
        left_out.update(str(entry(each, "/Name", "")) for each in _members(layer) or [layer])
        return True

    def _is_shown(self, layer: Any, depth: int = 0) -> bool:
        """Whether a layer is shown, or a condition on several holds."""
        layer = resolved(layer)
        if depth > limits.DEPTH:
            raise ValueError("its layers are nested too deeply")
        if isinstance(layer, list):
            word, *terms = map(resolved, layer)
            states = [self._is_shown(term, depth + 1) for term in terms]
            return {"/And": all(states), "/Or": any(states)}.get(word, not any(states))
        if formula := entry(layer, "/VE"):
            return self._is_shown(formula, depth + 1)

        states = [id(member) not in self._hidden for member in _members(layer)]
        if not states:
            return id(layer) not in self._hidden
        by_policy = {"/AllOn": all(states), "/AnyOff": not all(states), "/AllOff": not any(states)}
        return by_policy.get(entry(layer, "/P"), any(states))


def _ids(layers: Any) -> set[int]:
    return {id(resolved(layer)) for layer in layers}


def _members(condition: Any) -> list[Any]:
    """The layers that a condition depends on. A layer itself has none."""
    members = entry(condition, "/OCGs", [])
    members = members if isinstance(members, list) else [members]
    return [member for member in map(resolved, members) if isinstance(member, dict)]


def _layer_of(mark: Operation, resources: Any) -> Any:
    """The layer that a mark starts, if it starts one."""
    names = mark.names
    if len(names) == 2 and names[0] == "/OC":
        return entry(listed(resources, "/Properties"), names[1])
    return None


def _replace_data(stream: StreamObject, data: bytes) -> None:
    for key in PACKING:
        stream.pop(NameObject(key), None)
    StreamObject.set_data(stream, data)
    stream.decoded_self = None  # type: ignore[attr-defined, unused-ignore]
