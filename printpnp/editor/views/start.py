"""The Start screen: a first game from a look, a card list, finished art or a link."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from printpnp.editor.draft import Draft
from printpnp.editor.folder import GameFolder
from printpnp.editor.looks import LOOKS, look_named
from printpnp.editor.page_json import findings_json
from printpnp.editor.routes import Json, Routes
from printpnp.editor.session import Session
from printpnp.editor.sources.documents import Document
from printpnp.editor.sources.stored_text import StoredText
from printpnp.files.finding import Files, natural_order, shown
from printpnp.findings import PrintpnpError, Problem, Report, listing
from printpnp.game.cards.art_files import fronts_folder
from printpnp.game.cards.card_lists import LIST_SUFFIXES, read_table
from printpnp.game.cards.list_files import is_folder_of_cards
from printpnp.game.loader import load_game
from printpnp.geometry.units import CARD_SIZES
from printpnp.pictures.loader import PDF_SUFFIXES, PICTURE_SUFFIXES
from printpnp.starter.art_game import art_game
from printpnp.starter.fitted import game_name, path_from
from printpnp.starter.new_game import game_contents

routes = Routes()

_MOST_OFFERED = 12
_ROWS_SHOWN = 4
_MOST_COLUMNS_SHOWN = 60
_MAY_BE_SHEETS = "looks-like-sheet"
_NO_CARD_LISTS = ("readme", "license", "licence", "rules", "credits", "changelog")


@routes.get("choices")
def choices(session: Session, asked: Json) -> Json:
    """The sizes and the looks, and a name for the game."""
    looks = []
    for look in LOOKS:
        words = {"label": look.label, "text": look.description}
        looks.append({"name": look.name, "takesArt": look.takes_art, **words})
    return {"name": game_name(session.folder.path), "sizes": CARD_SIZES, "looks": looks}


@routes.get("look")
def look_at_size(session: Session, asked: Json) -> Json:
    """The first card of a `look` at a `size`, and whether the look fits that size."""
    front, fits = look_named(asked["look"]).at(asked["size"])
    return {"face": session.face(front), "fits": fits}


@routes.get("present")
def present(session: Session, asked: Json) -> Json:
    """What the folder already has that a game could be made of, and the games inside it."""
    folder = session.folder
    games = [name for name in folder.versions if name.count("/") == 1]
    games = [name.partition("/")[0] for name in games if name.endswith("/game.yaml")]
    sources = [each for each in _sources(folder) if each["name"].partition("/")[0] not in games]
    if session.given in folder.versions:
        kind = _kind(PurePosixPath(session.given)) or "list"
        others = [source for source in sources if source["name"] != session.given]
        given_kind = "sheets" if kind == "pictures" else kind
        sources = [{"name": session.given, "kind": given_kind, "isGiven": True}, *others]
    return {
        "sources": sources[:_MOST_OFFERED],
        "games": [shown(folder.path / name) for name in games[:_MOST_OFFERED]],
    }


def _kind(path: PurePosixPath) -> str | None:
    suffix = path.suffix.lower()
    if suffix in PDF_SUFFIXES:
        return "sheets"
    if suffix in PICTURE_SUFFIXES:
        return "pictures"
    if suffix in LIST_SUFFIXES and path.stem.lower() not in _NO_CARD_LISTS:
        return "list"
    return None


def _sources(folder: GameFolder) -> list[Json]:
    """The lists, the PDFs and the folders of pictures, no deeper than one folder down."""
    if is_folder_of_cards(folder.path, Files()):
        return [{"name": ".", "kind": "list"}]
    sources: list[Json] = []
    pictures: Counter[str] = Counter()
    for path in map(PurePosixPath, folder.versions):
        kind = _kind(path) if len(path.parts) <= 2 else None
        if kind == "pictures":
            pictures[str(path.parent)] += 1
        elif kind:
            sources.append({"name": str(path), "kind": kind})
    if pictures and "." not in pictures and fronts_folder(folder.path):
        pictures = Counter({".": pictures.total()})
    for name, count in pictures.items():
        sources.append({"name": name, "kind": "pictures", "count": count})
    return sources


@routes.slow("first-rows")
def first_rows(session: Session, asked: Json) -> list[list[str]]:
    """The cells of the list `source` or `link`, in a few rows from that with the number `row`."""
    folder = session.folder.path
    if "link" in asked:
        from printpnp.starter.from_link import downloaded  # loads the network's libraries

        name, data = downloaded(_whole_link(asked["link"]), {})
        table = read_table(Path(name), data)
    else:
        path = folder / Draft(session).name_of(folder / asked["source"])
        table = read_table(path, Files().read(path))
    rows = [row for row in table.rows if row.number >= asked["row"]][:_ROWS_SHOWN]
    last = max((column for row in rows for column in row.cells), default=0)
    columns = range(last + 1)[:_MOST_COLUMNS_SHOWN]
    return [[str(row.cells.get(column, "")) for column in columns] for row in rows]


@routes.edit("from-look")
def from_look(draft: Draft, asked: Json) -> Json:
    """Start with a `look` at a `size`, and a card for each picture in any folder `pictures`."""
    pictures = []
    if asked.get("pictures") is not None:
        paths = Files().inside(draft.session.folder.path / asked["pictures"], PICTURE_SUFFIXES)
        pictures = [draft.name_of(path) for path in sorted(paths, key=natural_order)]
        if not pictures:
            raise Problem("that folder has no pictures of its own", "use them as finished cards")
    name = asked["name"].strip() or "My game"
    _write(draft, look_named(asked["look"]).files(name, asked["size"], pictures))
    return {"findings": []}


@routes.edit("from-source")
def from_source(draft: Draft, asked: Json) -> Json:
    """Start from a `link`, or from the card list or the finished art called `source`.

    The findings tell what was chosen for the user.
    """
    folder = draft.session.folder
    flags = {flag: asked[flag] for flag in ("size", "columns", "header") if asked.get(flag)}
    report = Report()
    if "link" in asked:
        contents = game_contents(folder.path, _whole_link(asked["link"]), flags, report)
    else:
        path = folder.path / draft.name_of(folder.path / asked["source"])
        contents = _contents_for(path, folder.path, flags, report)

    contents.pop("rules.yaml", None)  # its count of cards would be broken by the first new row
    if name := asked.get("name", "").strip():
        game = Document(StoredText(contents["game.yaml"], "game.yaml"))
        contents["game.yaml"] = game.with_value(["name"], name).stored.data
    _write(draft, contents)
    told = [finding for finding in report if finding.code != _MAY_BE_SHEETS]  # Art tells of that
    return {
        "findings": findings_json(told, folder),
        "isList": "templates/card.yaml" in contents,
        "mayBeSheets": len(told) < len(list(report)),
    }


def _contents_for(source: Path, folder: Path, flags: Json, report: Report) -> dict[str, bytes]:
    """A game for a list or for finished art. A grid that is not sure is left to the Art view."""
    try:
        if source.is_file() or is_folder_of_cards(source, Files()):
            return game_contents(folder, str(source), flags, report)
        bare = load_game(source, None, flags)
        report.add(*(each for each in bare.findings if each.code == _MAY_BE_SHEETS))
        texts = art_game(bare, folder, flags)
        return {name: text.encode() for name, text in texts.items()}
    except PrintpnpError as error:
        if {each.code for each in error.findings if each.severity == "error"} != {"unsure-grid"}:
            raise
    deck = {**flags, "cards": {"art": path_from(folder, source)}}
    game = Document(StoredText(b"format: 1\n", "game.yaml")).with_value(["name"], source.stem)
    return {"game.yaml": game.with_value(["decks", "cards"], deck).stored.data}


def _whole_link(typed: str) -> str:
    link = typed.strip()
    if "." not in link or " " in link:
        raise Problem("that is not a link", "copy it from the address bar of your sheet")
    return link if "://" in link else f"https://{link}"


def _write(draft: Draft, contents: Mapping[str, bytes]) -> None:
    """Put a new game's files into the draft. Nothing is overwritten."""
    if draft.session.target:
        raise Problem("this folder has a game already", "reload the page", "cannot-write")
    taken = [name for name in contents if draft.content(name) not in (None, contents[name])]
    if taken:
        hint = "start from that file, or move it out of the folder"
        raise Problem(f"this folder already has {listing(taken, 4)}", hint, "cannot-write")
    for name, content in contents.items():
        draft.put(name, content)
    draft.label = "Start the game"
