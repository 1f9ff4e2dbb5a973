"""The Cards view. Each route is given a `deck`; editor/cards/ does the work."""

from __future__ import annotations

from starlette.responses import Response

from printpnp.editor.cards import decks, pictures
from printpnp.editor.cards.cell_edits import TableEdit
from printpnp.editor.cards.column_edits import ColumnEdit
from printpnp.editor.cards.deck_table import DeckTable
from printpnp.editor.cards.matching import Matching
from printpnp.editor.cards.reading import GameFile
from printpnp.editor.cards.renaming import rename_column, rename_deck
from printpnp.editor.cards.restyling import Choice, Restyling
from printpnp.editor.cards.row_edits import RowEdit
from printpnp.editor.cards.source_forms import source_forms
from printpnp.editor.cards.table_json import ShownTable
from printpnp.editor.cards.workbooks import Workbook
from printpnp.editor.draft import Draft
from printpnp.editor.routes import Json, Routes
from printpnp.editor.session import Session
from printpnp.findings import Problem, plural
from printpnp.schema.languages import split_key

routes = Routes()

_PULL_SECONDS = 30


@routes.get("table")
def table(session: Session, asked: Json) -> Json:
    """A deck's table, and the names of all decks. A deck that has gone gives way to the first."""
    draft = Draft(session)
    names = list(GameFile(draft).decks)
    deck = asked["deck"] if asked["deck"] in names or not names else names[0]
    shown = DeckTable(draft, deck)
    for part in shown.parts:
        session.foresight.after_answer(part.get_ready)
    return ShownTable(session, shown).json() | {"decks": names}


@routes.get("locate")
def locate(session: Session, asked: Json) -> Json | None:
    """The deck, the row and the column of a `finding`, if it is about a card."""
    draft = Draft(session)
    finding = asked["finding"]
    named = [deck for deck, _ in finding["cards"][:1]] or [finding["deck"]]
    for deck in named if named[0] else GameFile(draft).decks:
        if marks := ShownTable(session, DeckTable(draft, deck)).marker.marks([finding]):
            return marks[0] | {"deck": deck}
    return None


@routes.edit("set")
def set_cells(draft: Draft, asked: Json) -> None:
    """Set `cells`, each a row, a column and a text. Then add `rows` before the row `at`."""
    edit = RowEdit(draft, asked["deck"])
    moved = edit.table.moved_rows(asked.get("known", ()))
    by_row: dict[int, dict[str, str]] = {}
    for row, column, text in asked.get("cells", ()):
        by_row.setdefault(moved.get(row, row), {})[column] = text
    edit.set_cells(by_row)
    if rows := asked.get("rows"):
        edit.add_rows(asked["at"], rows, asked.get("like"))
    draft.label = asked.get("label", "Edit cards")


@routes.edit("set-shared")
def set_shared(draft: Draft, asked: Json) -> None:
    edit = TableEdit(draft, asked["deck"])
    (row,) = _rows(edit, asked | {"rows": [asked["row"]]})
    edit.set_shared(row, asked["column"], asked["text"])
    draft.label = f"Edit the shared {asked['column']}"


def _rows(edit: TableEdit, asked: Json) -> list[int]:
    """The `rows` that were asked for. `known` has the cells that the page knew them by."""
    moved = edit.table.moved_rows(asked.get("known", ()))
    return [moved.get(row, row) for row in asked["rows"]]


@routes.edit("duplicate")
def duplicate(draft: Draft, asked: Json) -> None:
    edit = RowEdit(draft, asked["deck"])
    edit.duplicate_rows(_rows(edit, asked))
    draft.label = f"Duplicate {plural(len(asked['rows']), 'card')}"


@routes.edit("delete")
def delete(draft: Draft, asked: Json) -> None:
    edit = RowEdit(draft, asked["deck"])
    edit.delete_rows(_rows(edit, asked))
    draft.label = f"Delete {plural(len(asked['rows']), 'card')}"


@routes.edit("order")
def order(draft: Draft, asked: Json) -> None:
    edit = RowEdit(draft, asked["deck"])
    edit.order_rows(_rows(edit, asked))
    draft.label = "Move cards"


@routes.edit("add-column")
def add_column(draft: Draft, asked: Json) -> None:
    ColumnEdit(draft, asked["deck"]).add_column(asked["name"], asked.get("after"))
    draft.label = f"Add the column {asked['name']}"


@routes.edit("add-language")
def add_language(draft: Draft, asked: Json) -> None:
    """Give each of the `columns` a translation into the `language`."""
    language = asked["language"].strip()
    if not split_key(f"name.{language}"):
        raise Problem("that is no language's code", "write it like pl, de or zh-Hant")
    edit = ColumnEdit(draft, asked["deck"])
    missing = [each for each in asked["columns"] if f"{each}.{language}" not in edit.table.columns]
    if not missing:
        raise Problem("there is nothing to add", "tick a column that lacks this language")
    for column in missing:
        edit.add_column(f"{column}.{language}", column)
    draft.label = f"Add the language {language}"


@routes.edit("rename-column")
def rename(draft: Draft, asked: Json) -> Json:
    draft.label = f"Rename the column {asked['column']}"
    return rename_column(draft, asked["deck"], asked["column"], asked["name"])


@routes.edit("delete-column")
def delete_column(draft: Draft, asked: Json) -> None:
    """Delete a column, and its translations."""
    edit = ColumnEdit(draft, asked["deck"])
    column = asked["column"]
    translated = [key for key, parts in edit.table.translations.items() if parts.field == column]
    for each in [*translated, column]:
        edit.delete_column(each)
    draft.label = f"Delete the column {column}"


@routes.slow("pull")
def pull(session: Session, asked: Json) -> Json:
    """Fetch the game's linked lists. Gives how many of them changed, and what went wrong."""
    from printpnp.editor.page_json import findings_json
    from printpnp.remote.pulling import run_pull

    pulled = run_pull(session.target or session.folder.path, _PULL_SECONDS)
    with session.working:
        session.refresh()
    faults = [finding for finding in pulled.findings if finding.severity != "note"]
    changed = sum(each.is_saved for each in pulled.lists)
    return {"changed": changed, "findings": findings_json(faults, session.folder)}


@routes.get("sheets")
def sheets(session: Session, asked: Json) -> Json:
    return Workbook(Draft(session), asked["deck"], asked["file"]).sheets_json()


@routes.edit("choose-sheet")
def choose_sheet(draft: Draft, asked: Json) -> None:
    draft.label = f"Read the sheet {asked['sheet']}"
    Workbook(draft, asked["deck"], asked["file"]).choose_sheet(asked["sheet"])


@routes.edit("add-sheet")
def add_sheet(draft: Draft, asked: Json) -> str:
    draft.label = f"Add the deck {asked['sheet']}"
    return Workbook(draft, asked["deck"], asked["file"]).add_sheet(asked["sheet"])


@routes.edit("copy-workbook")
def copy_workbook(draft: Draft, asked: Json) -> str:
    draft.label = f"Copy the cards out of {asked['file']}"
    return Workbook(draft, asked["deck"], asked["file"]).copy_out()


@routes.get("looks")
def looks(session: Session, asked: Json) -> Json:
    """The looks that a deck may take, and its columns."""
    return Restyling(Draft(session), asked["deck"]).choices_json()


def _wished(draft: Draft, asked: Json) -> tuple[Restyling, Choice, Matching]:
    """A `look` with its `matching`. If that is left out it is guessed, from any that is `known`."""
    restyling = Restyling(draft, asked["deck"])
    choice = restyling.choice(asked["look"])
    if asked.get("takesShape"):
        restyling.take_shape(choice)
    if "matching" in asked:
        return restyling, choice, Matching(**asked["matching"])
    known = Matching(**asked["known"]) if asked.get("known") else None
    return restyling, choice, restyling.first_matching(choice, known)


@routes.get("try-look")
def try_look(session: Session, asked: Json) -> Json:
    restyling, choice, matching = _wished(Draft(session), asked)
    return restyling.trial_json(choice, matching, asked.get("card", 0))


@routes.get("look-fault")
def look_fault(session: Session, asked: Json) -> Json | None:
    restyling, choice, matching = _wished(Draft(session), asked)
    return restyling.first_fault(choice, matching)


@routes.edit("set-look")
def set_look(draft: Draft, asked: Json) -> None:
    restyling, choice, matching = _wished(draft, asked)
    restyling.save(choice, matching)
    draft.label = f"Change the look of {asked['deck']}"


@routes.edit("make-printable")
def make_printable(draft: Draft, asked: Json) -> list[str]:
    """End the adding of a deck for whose list no look was chosen."""
    draft.label = draft.completes = f"Add the deck {asked['deck']}"
    return Restyling(draft, asked["deck"]).make_printable()


@routes.file("thumbnail")
def thumbnail(session: Session, asked: Json) -> Response:
    """The picture that a cell calls `name`."""
    with session.working:
        reading = session.reading()
        folders = pictures.picture_folders(reading.game, reading.deck(asked["deck"]))
    content = session.worker("thumbnails").call(pictures.thumbnail, asked["name"], folders)
    return Response(content, media_type="image/jpeg")


@routes.get("deck")
def deck_form(session: Session, asked: Json) -> Json:
    game = GameFile(Draft(session))
    sources = [form.json() for form in source_forms(game, asked["deck"])]
    return decks.deck_form(game, asked["deck"]) | {"sources": sources}


@routes.get("sources-at")
def sources_at(session: Session, asked: Json) -> list[Json]:
    """The forms that may mend a fault at a `file` and a `line`."""
    game = GameFile(Draft(session))
    forms = [form for deck in game.decks for form in source_forms(game, deck)]
    return [form.json() for form in forms if form.may_cause(asked["file"], asked["line"])]


@routes.edit("set-source")
def set_source(draft: Draft, asked: Json) -> None:
    draft.label = f"Set the {asked['key']} of {asked['deck']}"
    forms = source_forms(GameFile(draft), asked["deck"])
    if asked["index"] >= len(forms):
        raise Problem("the deck no longer has those cards", "open its settings again")
    forms[asked["index"]].set(asked["key"], asked["text"])


@routes.edit("set-deck")
def set_deck(draft: Draft, asked: Json) -> list[str]:
    draft.label = f"Set the {asked['key']} of {asked['deck']}"
    game = GameFile(draft)
    return decks.set_key(game, asked["deck"], asked["key"], asked["text"], asked.get("scope"))


@routes.edit("add-deck")
def add_deck(draft: Draft, asked: Json) -> str:
    draft.label = f"Add the deck {asked['name']}"
    game = GameFile(draft)
    return decks.add_deck(game, asked["name"], asked["sort"], asked["deck"], asked.get("file"))


@routes.edit("rename-deck")
def rename_a_deck(draft: Draft, asked: Json) -> Json:
    draft.label = f"Rename the deck {asked['deck']}"
    return rename_deck(draft, asked["deck"], asked["name"])


@routes.edit("remove-deck")
def remove_deck(draft: Draft, asked: Json) -> None:
    draft.label = f"Remove the deck {asked['deck']}"
    decks.remove_deck(GameFile(draft), asked["deck"])
