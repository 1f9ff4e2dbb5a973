"""The page's ES modules, packed into an import map so that one file holds them all."""

from __future__ import annotations

import base64
import json
import posixpath
import re

from printpnp.files.finding import DATA
from printpnp.patterns import lazy_pattern

MAIN_MODULE = "proof/main.js"

_IMPORT = lazy_pattern(r'^(import\s[^";]*")(\.[^"]+)(";)', re.MULTILINE)


def import_map() -> str:
    """An import map that holds the main module and all that it imports, by their paths in data/."""
    addresses: dict[str, str] = {}
    waiting = [MAIN_MODULE]
    while waiting:
        name = waiting.pop()
        if name not in addresses:
            source, imported = _with_mapped_imports(name)
            encoded = base64.b64encode(source.encode()).decode()
            addresses[name] = f"data:text/javascript;charset=utf-8;base64,{encoded}"
            waiting += imported
    return json.dumps({"imports": addresses}, indent=0)


def _with_mapped_imports(name: str) -> tuple[str, list[str]]:
    """A module's source, and the modules that it imports.

    Its imports get their names in the map, as nothing is relative to a `data:` address.
    """
    imported = []

    def mapped(match: re.Match[str]) -> str:
        imported.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), match[2])))
        return f"{match[1]}{imported[-1]}{match[3]}"

    source = _IMPORT.sub(mapped, (DATA / name).read_text("utf-8"))
    return f"{source}//# sourceURL={name}\n", imported
