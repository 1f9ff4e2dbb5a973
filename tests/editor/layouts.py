"""The Layout view's routes, called with no server, and the games that its tests change."""

import json
import shutil
from contextlib import suppress
from pathlib import Path

from printpnp.editor.draft import Draft
from printpnp.editor.session import Session
from printpnp.editor.views.layout import routes

ROOT = Path(__file__).parents[2]


def copy_examples():
    """Both example games in the current folder, with their templates outside their folders."""
    for folder in ("cards", "templates"):
        shutil.copytree(ROOT / folder, folder)


def contents(folder="."):
    """Each file's bytes, by its name."""
    while True:
        with suppress(FileNotFoundError):  # the editor was in the middle of a save
            paths = [path for path in Path(folder).rglob("*") if path.is_file()]
            return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def every(layers):
    for layer in layers:
        yield layer
        yield from every(layer["children"])


class Layout:
    """One side of one card. A layer goes by its name, or by names with / between them."""

    def __init__(self, folder=".", deck=None, card=0, side="front", lang=""):
        self.session = Session(Path(folder))
        self.session.refresh()
        assert not self.session.refusal
        deck = deck or self.session.reading().game.decks[0].name
        self.which = {"deck": deck, "card": card, "side": side, "lang": lang}

    def ask(self, route, **asked):
        return routes.by_path[route].function(self.session, self.which | asked)

    def layer(self, name):
        for layer in every(self.ask("scene")["layers"]):
            names = [key for key in json.loads(layer["id"]) if key not in ("elements", "use")]
            if "/".join(key for key in names if key != "group") == name:
                return layer
        raise LookupError(name)

    def box(self, name):
        return list(self.layer(name)["frames"][0]["box"])

    def names(self):
        return [layer["name"] for layer in self.ask("scene")["layers"]]

    def edit(self, route, layer=None, *answers, **asked):
        """Make an edit. Returns the first question that `answers` leave open, if any."""
        if layer:
            asked["id"] = layer if layer.startswith("[") else self.layer(layer)["id"]
            asked["ids"] = [asked["id"]]
            asked["moves"] = [{"id": asked["id"], "shifts": asked.get("shifts")}]
        given, left = {}, list(answers)
        while True:
            draft = Draft(self.session)
            result = routes.by_path[route].function(draft, self.which | asked | {"answers": given})
            if "question" not in result:
                break
            assert not draft.edit.changes
            if not left:
                return result["question"]
            given[result["question"]["name"]] = left.pop(0)
        self.session.change(lambda history: history.save(draft.edit) or draft.edit)
        assert not self.session.refusal
        return None

    def move(self, layer, across, down, *answers):
        return self.edit("move", layer, *answers, shifts=[across, down, across, down])

    def set(self, layer, key, text, *answers, **asked):
        return self.edit("set", layer, *answers, key=key, text=text, isTyped=True, **asked)

    def pick(self, layer, key, text, *answers, **asked):
        return self.edit("set", layer, *answers, key=key, text=text, **asked)

    def ids(self, *names):
        return [self.layer(name)["id"] for name in names]

    def picture(self, **which):
        """The name of the side's picture, which is a hash of all that is drawn."""
        return self.ask("scene", **which)["face"]["picture"]

    def undo_all(self):
        while self.session.history.to_undo:
            self.session.change(lambda history: history.undo())
