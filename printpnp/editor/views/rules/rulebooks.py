"""A game's documents: their files, their pages, and the start of a new one."""

from __future__ import annotations

from pathlib import Path

from printpnp.editor.draft import Draft
from printpnp.editor.folder import GameFolder
from printpnp.editor.page_json import findings_json
from printpnp.editor.reading import Reading
from printpnp.editor.routes import Json
from printpnp.editor.worker_pictures import offer
from printpnp.files.finding import Files
from printpnp.findings import Problem, quoted
from printpnp.game.model import Game
from printpnp.proofs.thumbnails import ThumbnailIndex

_FIRST_TEXT = """\
# {{ game }}

Say in a sentence or two what the players are trying to do.

## Components

{{ components }}

## Setup

1. Shuffle the cards.
2. Deal some to each player.

## Your turn

Say what a player may do.

> **Example.** A line that starts like this one prints in a box.

## The end

Say when the game ends, and who wins.
"""


def listed(game: Game, folder: GameFolder) -> list[Json]:
    """Each document's name and its Markdown file, which is None outside the game's folder."""
    rows = []
    for document in game.documents:
        is_foreign = game.language != game.original_language
        rows.append(
            {
                "name": document.name,
                "file": folder.name_of(document.source),
                "lacksTranslation": is_foreign and document.source == document.original,
            }
        )
    return rows


def pages(game_file: Path, lang: str | None) -> Json:
    """The pages of each document that can be set, and the findings. It runs in a worker."""
    reading = Reading(game_file, lang, Files())
    documents = reading.prepared.documents
    pictures = ThumbnailIndex()
    by_name = {}
    for typeset in documents.pdfs:
        profile = typeset.settings.profile
        by_name[typeset.document.name] = [
            {"picture": f"rules:{pictures.add_page(page, profile)}", "size": page.size}
            for page in typeset.pages
        ]
    offer(pictures)
    folder = GameFolder(game_file.parent)
    return {"pages": by_name, "findings": findings_json(documents.findings, folder, reading.game)}


def start(draft: Draft) -> None:
    """Add a document called rules. A RULES.md that is there already is its text."""
    game = draft.reading.game
    if game.documents:
        raise Problem("the game has a rulebook already", "edit that one")
    present = [name for name in draft.session.folder.versions if name.lower() == "rules.md"]
    text = present[0] if present else draft.add("RULES.md", _FIRST_TEXT.encode())
    name = draft.name_of(game.path)
    draft.put(name, draft.document(name).with_value(["documents", "rules"], {"from": text}))
    draft.label = "Start a rulebook"


def start_translation(draft: Draft, name: str, lang: str) -> None:
    """Copy a document's text to the file that is printed in another language."""
    game = draft.reading.game
    originals = {document.name: document.original for document in game.documents}
    if name not in originals or lang not in game.translations:
        raise Problem(f"there is no {quoted(name)} to translate into {quoted(lang)}")
    original = originals[name]
    content = draft.content(draft.name_of(original)) or b""
    draft.add(draft.name_of(original.with_stem(f"{original.stem}.{lang}")), content)
    draft.label = "Start a translation"
