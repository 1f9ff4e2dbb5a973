"""The Files view: any file of the game as text, or as a picture."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from pathlib import PurePosixPath
from typing import Any

from printpnp.editor.differences import differences
from printpnp.editor.draft import Draft
from printpnp.editor.folder import TEXT_SUFFIXES, version_of
from printpnp.editor.routes import Json, Routes
from printpnp.editor.session import Session
from printpnp.editor.sources.stored_text import StoredText
from printpnp.files.finding import Files, folded
from printpnp.findings import Problem, listing, quoted
from printpnp.geometry.units import Box
from printpnp.graphics.display_list import Picture
from printpnp.pdf.document import Page
from printpnp.pictures.loader import PictureLoader

routes = Routes()

_MOST_EDITED = 2_000_000  # bytes, past which a browser's text field is too slow to type in
_PICTURE_SIDE = 150  # mm, at which a picture is drawn


@routes.get("read")
def read(session: Session, asked: Json) -> Json:
    """The text of the file `name`, its version, and why it is read-only. A missing one is empty."""
    draft = Draft(session)
    name = asked["name"]
    content = draft.content(name)
    if len(content or b"") > _MOST_EDITED:
        raise Problem("this file is too large to edit here: open it in a text editor")
    return {
        "text": _text(draft, name).text,
        "version": version_of(content),
        "readOnly": _why_read_only(session, name),
    }


@routes.get("differences")
def changed_lines(session: Session, asked: Json) -> Json | None:
    """How the file `name`, or a `text` for it, differs from its version `since`, if that is known.

    With no version, there was no such file.
    """
    name = asked["name"]
    earlier = session.folder.text_at(asked["since"]) if asked.get("since") else b""
    if earlier is None or PurePosixPath(name).suffix.lower() not in TEXT_SUFFIXES:
        return None
    now = _text(Draft(session), name)
    try:
        before = now.holding(earlier).text
    except Problem:  # the other program has saved it in another encoding
        before = StoredText(earlier, name).text
    return differences(before, asked.get("text", now.text))


@routes.edit("write")
def write(draft: Draft, asked: Json) -> str | None:
    """Give the file `name` a new `text`, and return its version."""
    name = asked["name"]
    draft.put(name, _text(draft, name).with_text(asked["text"]))
    draft.label = f"Edit {name}"
    return version_of(draft.content(name))


@routes.edit("create")
def create(draft: Draft, asked: Json) -> str:
    """Make an empty text file, and return its name."""
    name = _free_name(draft, asked["name"])
    _refuse_other_than_text(name)
    draft.put(name, b"")
    draft.label = f"Add {name}"
    return name


@routes.edit("rename")
def rename(draft: Draft, asked: Json) -> str:
    """Move the file `name` to `to`, and return its new name."""
    old = asked["name"]
    new = _free_name(draft, asked["to"])
    if PurePosixPath(new).suffix.lower() != PurePosixPath(old).suffix.lower():
        raise Problem("a file's ending says what it holds", f"keep {PurePosixPath(old).suffix}")
    _refuse_the_game_file(draft, old)
    draft.put(new, draft.content(old))
    draft.put(old, None)
    draft.label = f"Rename {old}"
    return new


@routes.edit("remove")
def remove(draft: Draft, asked: Json) -> None:
    """Delete the file `name`."""
    _refuse_the_game_file(draft, asked["name"])
    draft.put(asked["name"], None)
    draft.label = f"Delete {asked['name']}"


@routes.edit("name-game")
def name_game(draft: Draft, asked: Json) -> None:
    """Give the game another `name`, in its own language."""
    file = draft.name_of(draft.reading.game.path)
    draft.put(file, draft.document(file).with_value(["name"], asked["name"].strip()))
    draft.label = "Rename the game"


@routes.edit("read-markup")
def read_markup(draft: Draft, asked: Json) -> None:
    """Have the game read these `kinds` of other tools' markup."""
    file = draft.name_of(draft.reading.game.path)
    draft.put(file, draft.document(file).with_value(["markup"], asked["kinds"]))
    draft.label = "Read other tools' markup"


@routes.get("picture")
def picture(session: Session, asked: Json) -> Json:
    """The first page of the picture or the PDF `name`, as printpnp reads it, and its pages."""
    name = asked["name"]
    if name not in session.folder.versions:
        raise Problem(f"{name} is no longer there")
    pages = PictureLoader(Files()).pages(session.folder.path / name)
    art = pages[0]
    scale = _PICTURE_SIDE / max(art.width, art.height)
    box = Box(0, 0, art.width * scale, art.height * scale)
    page = Page((box.width, box.height), [Picture(art, box, box)])
    return {"picture": session.thumbnails.add_page(page, None), "pages": len(pages)}


@routes.get("cards")
def cards_of_file(session: Session, asked: Json) -> list[Json]:
    """The cards that the file `name` lists, with their lines, and the first that it lays out."""
    found: list[Json] = []
    decks = session.reading().game.decks if session.has_game else ()
    name_of = cache(session.folder.name_of)
    for deck in decks:
        sides_found = set()
        for index, card in enumerate(deck.cards):
            place = {"deck": deck.name, "card": index}
            if card.where.line and name_of(card.where.file) == asked["name"]:
                found.append({**place, "line": card.where.line})
            for side in ("front", "back"):
                template = card.templates.get(side)
                is_here = template and name_of(template.where.file) == asked["name"]
                if is_here and side not in sides_found:
                    sides_found.add(side)
                    found.append({**place, "side": side})
    return found


def _text(draft: Draft, name: str) -> StoredText:
    """A text file, read as the game reads it."""
    _refuse_other_than_text(name)
    encodings = [source.get("encoding") for source in _sources_of(draft.session, name)]
    language = draft.session.reading().game.language if draft.session.has_game else "en"
    return draft.text(name, next(filter(None, encodings), None), language)


def _why_read_only(session: Session, name: str) -> str | None:
    for source in _sources_of(session, name):
        if link := source.get("url"):
            return f"This is a copy, which the next pull replaces. Edit it at {link}"
    return None


def _sources_of(session: Session, name: str) -> Iterator[dict[str, Any]]:
    """The maps of the game file that say how to read this file."""
    if not session.has_game:
        return
    options = session.reading().game.options
    nodes = [options.decks, options.data, options.editions]
    for node in nodes:
        if isinstance(node, list):
            nodes += node
        elif isinstance(node, dict):
            nodes += node.values()
            files = node.get("file")
            patterns = files if isinstance(files, list) else [files]
            if any(_names(pattern, name) for pattern in patterns):
                yield node


def _names(pattern: object, name: str) -> bool:
    if not isinstance(pattern, str):
        return False
    wanted = PurePosixPath(folded(pattern.strip().replace("\\", "/")))
    path = PurePosixPath(folded(name))
    if wanted in (path, path.parent):
        return True
    return len(path.parts) == len(wanted.parts) and path.match(str(wanted))


def _free_name(draft: Draft, typed: str) -> str:
    name = str(PurePosixPath(typed.strip().replace("\\", "/")))
    parts = PurePosixPath(name).parts
    if not parts or parts[0] == "output" or any(part.startswith(".") for part in parts):
        hint = "give a name in the game's folder, such as notes.md or templates/map.yaml"
        raise Problem(f"{quoted(typed)} cannot be a file of the game", hint)
    if folded(name) in map(folded, draft.session.folder.versions) or draft.content(name):
        raise Problem(f"there is a file {quoted(name)} already", "choose another name")
    return name


def _refuse_other_than_text(name: str) -> None:
    if PurePosixPath(name).suffix.lower() not in TEXT_SUFFIXES:
        hint = f"end its name with one of {listing(sorted(TEXT_SUFFIXES), 20)}"
        raise Problem(f"{quoted(name)} is not a text file of a game", hint)


def _refuse_the_game_file(draft: Draft, name: str) -> None:
    target = draft.session.target
    if target and name == draft.name_of(target):
        raise Problem(f"{name} is the game itself", "only the other files can be moved from here")
