"""An SVG's bytes as a tree of elements."""

from __future__ import annotations

import contextlib
from xml.etree.ElementTree import Element, ParseError, fromstring
from xml.parsers import expat

from printpnp.findings import Problem
from printpnp.pictures.svg.values import NAMESPACE, local_name

SAVE_AGAIN = "save it again as plain SVG"
_LONGEST_ENTITY = 1000  # characters
_MOST_EXPANDED = 20_000_000  # characters that all uses of entities could add


class _Unsafe(Exception):
    """Raised at an entity that names a file, or that could grow without bound."""


class _EndOfDeclarations(Exception):
    """Raised at the first element, after which nothing can be declared."""


def refusal(name: str, fault: str, hint: str) -> Problem:
    """The error for an SVG that cannot be used."""
    return Problem(f"{name} {fault}", hint, "bad-picture")


def parse_xml(data: bytes, name: str) -> Element:
    """The root of an SVG. Raises Problem if it is none, or is unsafe to read."""
    try:
        if b"<!DOCTYPE" in data or b"\0" in data:  # only these can declare an entity
            _check_entities(data)
        root = fromstring(data)
    except (ParseError, expat.ExpatError, LookupError, ValueError) as error:
        raise refusal(name, f"is not valid SVG: {error}", SAVE_AGAIN) from None
    except _Unsafe:
        fault = "declares XML entities that are long, nested or in other files"
        raise refusal(name, f"{fault}, which are never loaded", SAVE_AGAIN) from None

    if local_name(root) != "svg":
        raise refusal(name, "is not an SVG picture", SAVE_AGAIN)
    if root.tag == "svg":
        root.set("xmlns", NAMESPACE)
    return root


def _check_entities(data: bytes) -> None:
    """Raise _Unsafe unless each entity is a short, plain text, such as Illustrator writes."""
    uses = data.count(b"&")

    def check(_name: str, is_parameter: bool, text: str | None, *_source: str | None) -> None:
        if is_parameter or text is None or "&" in text:
            raise _Unsafe
        if len(text) > _LONGEST_ENTITY or len(text) * uses > _MOST_EXPANDED:
            raise _Unsafe

    def stop(*_element: object) -> None:
        raise _EndOfDeclarations

    parser = expat.ParserCreate()
    parser.EntityDeclHandler = check
    parser.StartElementHandler = stop
    with contextlib.suppress(_EndOfDeclarations):
        parser.Parse(data, True)
