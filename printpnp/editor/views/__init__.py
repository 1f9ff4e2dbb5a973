"""The server's half of each view. A path such as cards/table is answered by the module `cards`."""

from __future__ import annotations

from importlib import import_module

from printpnp.editor.routes import Answerer

_VIEWS = ("faces", "start", "cards", "layout", "art", "rules", "printing", "files")


def answerer(path: str) -> Answerer | None:
    """What answers at api/PATH. Its module is imported on demand."""
    view, _, rest = path.partition("/")
    if view not in _VIEWS:
        return None
    found: Answerer | None = import_module(f"{__name__}.{view}").routes.by_path.get(rest)
    return found
