"""The editor, which `printpnp edit` runs."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from printpnp.api.options import StrPath
from printpnp.editor.opening import open_session
from printpnp.editor.server import Editor
from printpnp.findings import PrintpnpError

_PORT = 8064


def editor(game: StrPath = ".", port: int | None = None) -> Editor:
    """The editor of a game, or of a folder that is to hold one. It serves once it is `run`.

    Raises PrintpnpError if the port cannot be had.
    """
    session = open_session(Path(game))
    if port is None:
        # At its usual port, the browser still has what was typed when the last editor stopped.
        with suppress(PrintpnpError):
            return Editor(session, _PORT)
    return Editor(session, port or 0)
