"""The Art view: the grids of laid-out sheets. It works on a game that does not load."""

from __future__ import annotations

from pathlib import Path

from starlette.responses import Response

from printpnp.editor.draft import Draft
from printpnp.editor.routes import Json, Routes
from printpnp.editor.session import Session
from printpnp.editor.views.art import corrections, gallery, surveys
from printpnp.editor.views.art.sources import sheet_sources, source_at
from printpnp.editor.worker_pictures import picture_from
from printpnp.findings import Problem

routes = Routes()


def _game_file(draft: Draft) -> tuple[Path, str]:
    target = draft.session.target
    if target is None:
        raise Problem("there is no game yet", "start one first")
    return target, draft.name_of(target)


@routes.get("sources")
def list_sources(session: Session, asked: Json) -> Json:
    """The files that decks take their finished cards from, and the game's pictures."""
    draft = Draft(session)
    _, name = _game_file(draft)
    found = sheet_sources(draft.document(name).root)
    rows = []
    for source in found:
        row = {"deck": source.deck, "index": source.index, "file": source.file}
        rows.append(row | {"isPlainFolder": source.is_folder and not source.has_grid})
    return {"sources": rows, "pictures": gallery.picture_names(session.folder)}


@routes.slow("survey")
def survey(session: Session, asked: Json) -> Json:
    """The pages of the source at `index` in a `deck`, with their cuts."""
    target, _ = _game_file(Draft(session))
    return session.worker("art").call(surveys.survey, target, asked["deck"], asked["index"])


@routes.file("picture")
def picture(session: Session, asked: Json) -> Response:
    """A page of a survey."""
    return picture_from(session.worker("art"), asked)


@routes.file("thumbnail")
def thumbnail(session: Session, asked: Json) -> Response:
    """The picture `file` of the game's folder, as pixels."""
    return gallery.thumbnail(session, asked.get("file", ""))


@routes.edit("correct")
def correct(draft: Draft, asked: Json) -> list[str]:
    """Change how the source at `index` in a `deck` is cut. Gives the cards that lose a count."""
    target, name = _game_file(draft)
    document = draft.document(name)
    source = source_at(document.root, asked["deck"], asked["index"])
    document = corrections.corrected(document, source, asked)
    lost: list[str] = []
    if "counts" in source.keys:
        source = source_at(document.root, source.deck, source.index)
        names = surveys.card_names(document.root, source, target.parent)
        document, lost = corrections.without_lost_counts(document, source, names)
    draft.put(name, document)
    draft.label = f"Change how {source.file} is cut"
    return lost
