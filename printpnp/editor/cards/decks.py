"""Adding, renaming, removing and setting up decks, in the game file."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator, Mapping
from typing import Any

from printpnp.editor.cards.reading import GameFile
from printpnp.editor.forms import as_line, from_line, key_json
from printpnp.editor.routes import Json
from printpnp.editor.sources.documents import Document, Path, as_typed
from printpnp.expressions.values import slug
from printpnp.findings import Problem, quoted
from printpnp.readers.nodes import Map
from printpnp.schema.game_keys import DECK
from printpnp.templates.library import BUILT_IN

_FIRST_CARD = {"name": "New card", "count": "1", "text": ""}
# For each sort of new deck: its keys, and its first card.
_SORTS: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {
    "cards": ({"size": "63x88mm"}, _FIRST_CARD),
    "tokens": (
        {"shape": "circle", "size": "25mm", "safe": "2mm", "front": "token", "back": "token"},
        {"name": "Coin", "count": "10", "value": "1", "color": "goldenrod", "art": ""},
    ),
    "board": ({"size": "400x280mm", "tile": "true"}, {"name": "Board", "text": ""}),
    "dice": ({"kind": "dice"}, {"name": "Die", "count": "1", "faces": list("123456")}),
    "standees": ({"kind": "standee", "front": "token"}, {"name": "Hero", "count": "1", "art": ""}),
    "box": ({"kind": "box"}, {"name": "Box"}),
}


def add_deck(
    game: GameFile, name: str, sort: str, like: str, file: str | Json | None = None
) -> str:
    """Add a deck of one of _SORTS, or a `copy` of the deck `like`, with that deck's first card.

    A box holds the deck `like`. With a `file`, that is the card list.
    """
    name = free_name(game, name)
    if sort == "copy":
        keys, card = as_typed(game.deck(like)), _first_card(game, like)
        keys = {key: value for key, value in keys.items() if not key.startswith("title")}
    else:
        keys, card = as_typed(_SORTS[sort])
    if sort == "box":
        keys["holds"] = [like]

    if file:
        keys["cards"] = file
    elif sort != "box" and all(isinstance(value, str) for value in card.values()):
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows([card, card.values()])
        stem = slug(name).replace("_", "-")
        taken = {each.casefold() for each in game.draft.session.folder.versions}
        while f"{stem}.csv" in taken:  # even one that reads the same is another deck's
            stem += "-new"
        keys["cards"] = game.draft.add(f"{stem}.csv", text.getvalue().encode("utf-8-sig"))
    else:
        keys["cards"] = [card]
    game.draft.put(game.name, game.document.with_value(["decks", name], keys))
    return name


def _first_card(game: GameFile, deck: str) -> dict[str, Any]:
    """A deck's first card with all its fields, so that the deck's templates can draw it."""
    model = game.draft.session.reading().deck(deck)
    repeated = model.options.for_each or ()
    card = dict.fromkeys(model.columns, "") | as_typed(model.cards[0].fields) | {"count": "1"}
    if model.kind == "dice":
        del card["face"], card["side"]
    fields = {key: value or "" for key, value in card.items() if key not in repeated}
    return {key: value for key, value in fields.items() if slug(key) not in _OTHER_COUNTS}


_OTHER_COUNTS = ("qty", "quantity", "copies")


def remove_deck(game: GameFile, name: str) -> None:
    """Take a deck out of the game. Its card lists stay in the folder."""
    game.deck(name)
    if len(game.decks) == 1:
        raise Problem("a game needs at least one deck", "add another first")
    document = game.document.without(["decks", name])
    document = document.without_keys(_edition_paths(document), [name])
    for box in list(document.value(["decks"])):
        path = ("decks", box, "holds")
        held = document.value(path) or []
        held = held if isinstance(held, list) else [held]
        gone = [index for index, deck in enumerate(held) if slug(deck) == slug(name)]
        if gone and len(gone) == len(held):
            raise Problem(f"the box {quoted(box)} holds only this deck", "remove the box first")
        document = document.without_keys([path], gone) if gone else document
    game.draft.put(game.name, document)


def deck_form(game: GameFile, name: str) -> Json:
    """A deck's keys with their values as typed, and the deck that each is taken from."""
    entry = game.deck(name)
    fields = []
    for key in DECK.keys.values():
        declared = key_json(key)
        if key.name in ("front", "back", "side", "end"):
            declared["choices"] = _template_names(game)
        elif key.name == "shape":
            declared["choices"] = ["rect", "circle", "hex"]
        elif key.name == "holds":
            declared["choices"] = [deck for deck in game.decks if deck != name]
        text = as_line(entry.get(key.name))
        is_long = len(text) > 200  # cards or a template in place
        lender = _lender(game, name, key.name)
        fields.append({"key": declared, "text": text, "isLong": is_long, "lender": lender})
    return {"fields": fields, "file": game.name, "line": game.decks.place(name).line}


def set_key(game: GameFile, name: str, key: str, text: str, scope: str | None) -> list[str]:
    """Set a deck's key, or remove it. `scope` is "here" or "all" for a value that decks share.

    With no scope, such a value is left as it is, and the other decks are returned.
    """
    value = from_line(DECK.key(key), text)
    lender = _lender(game, name, key)
    owner = lender if lender and scope != "here" else name
    path = ("decks", owner, key)
    is_inherited = bool(lender) and owner == name
    if value is None and not is_inherited:
        document = game.document.without(path)
    else:
        document = game.document.with_value(path, "" if value is None else value)

    others = []
    for deck in game.decks:
        old = game.deck(deck).get(key)
        if deck != name and document.value(("decks", deck, key)) != old:
            others.append(deck)
            if scope == "here":
                document = document.with_value(("decks", deck, key), "" if old is None else old)
    if others and not scope:
        return others
    game.draft.put(game.name, document)
    return []


def _lender(game: GameFile, name: str, key: str) -> str | None:
    """The other deck in which a deck's key is written."""
    entry = game.deck(name)
    path = game.document.path_of(entry.place(key).anchor_as_value()) if key in entry else None
    is_in_a_deck = path and len(path) == 3 and path[0] == "decks" and path[2] == key
    return str(path[1]) if path and is_in_a_deck and path[1] != name else None


def _template_names(game: GameFile) -> list[str]:
    named = game.document.value(["templates"]) or []
    names = [*(named if isinstance(named, list) else [named]), "templates"]
    folders = [*(game.draft.session.folder.path / str(name) for name in names), BUILT_IN]
    stems = [path.stem for folder in folders for path in sorted(folder.glob("*.yaml"))]
    return [stem for stem in dict.fromkeys(stems) if stem != "rulebook-page"]


def free_name(game: GameFile, name: str, old: str | None = None) -> str:
    """A name for a deck, tidied. Raises Problem if another than the `old` one has it."""
    name = " ".join(as_typed(name).split())
    if not slug(name):
        raise Problem("a deck's name needs a letter or a digit", "type another")
    for deck in game.decks:
        if slug(deck) == slug(name) and deck != old:
            raise Problem(f"there is a deck {quoted(deck)} already", "choose another name")
    return name


def _edition_paths(document: Document) -> Iterator[Path]:
    editions = document.value(["editions"])
    for edition in editions if isinstance(editions, Map) else ():
        yield "editions", edition, "decks"


def with_source_keys(document: Document, options: Map, keys: Mapping[str, Any]) -> Document:
    """The game file with other keys for the source of cards that has these `options`.

    None takes a key away.
    """
    own = next((key for key in ("file", "art") if options.get(key)), "list")
    path = document.path_of(options.place(own).anchor_as_value())
    if not path:
        return document
    given = {key: value for key, value in keys.items() if value is not None}
    if path[-1] != own:
        source = {own: document.value(path)} | given
        return document.with_value(path, source if len(source) > 1 else source[own])
    for key, value in keys.items():
        if value is not None:
            document = document.with_value((*path[:-1], key), value)
        elif key in document.value(path[:-1]):
            document = document.without((*path[:-1], key))
    return document
