"""The Files view: any file of the game as text."""

from __future__ import annotations

from printpnp.editor.draft import Draft
from printpnp.editor.folder import version_of
from printpnp.editor.routes import Json, Routes
from printpnp.editor.session import Session

routes = Routes()


@routes.get("read")
def read(session: Session, asked: Json) -> Json:
    """The text of the file `name`, and its version. A missing file is empty."""
    draft = Draft(session)
    name = asked["name"]
    return {"text": draft.text(name).text, "version": version_of(draft.content(name))}


@routes.edit("write")
def write(draft: Draft, asked: Json) -> str | None:
    """Give the file `name` a new `text`, and return its version."""
    name = asked["name"]
    draft.put(name, draft.text(name).with_text(asked["text"]))
    draft.label = f"Edit {name}"
    return version_of(draft.content(name))
