"""Taking a file that was dropped on the page into the game's folder."""

from __future__ import annotations

import unicodedata
from pathlib import PurePosixPath

from printpnp.editor.draft import Draft
from printpnp.editor.folder import TEXT_SUFFIXES
from printpnp.editor.routes import Json
from printpnp.findings import Problem, quoted
from printpnp.game.cards.card_lists import LIST_SUFFIXES
from printpnp.patterns import lazy_pattern
from printpnp.pictures.loader import PICTURE_SUFFIXES

_SUFFIXES = {*TEXT_SUFFIXES, *LIST_SUFFIXES, *PICTURE_SUFFIXES, ".ttf", ".otf", ".icc", ".icm"}
# Windows refuses the first ones, and a template would take braces for an expression.
_AWKWARD = lazy_pattern(r'[\x00-\x1f<>:"|?*{}]')


def add_upload(draft: Draft, asked: Json, content: bytes) -> str:
    """Add a file under its own `name` in the folder `into`. No file is ever replaced."""
    own_name = unicodedata.normalize("NFC", asked.get("name", "")).replace("\\", "/")
    name = _AWKWARD.sub("_", PurePosixPath(own_name).name).strip(". ")
    if PurePosixPath(name).suffix.lower() not in _SUFFIXES:
        hint = "give a picture, a PDF, a font, a card list or a text"
        raise Problem(f"a game has no use for a file like {quoted(name)}", hint, "bad-file")
    name = draft.add(str(PurePosixPath(asked.get("into", ""), name)), content)
    draft.label = f"Add {name}"
    return name
