"""What there is to choose from, in words for someone who has not read the manual."""

from __future__ import annotations

from printpnp.editor.routes import Json
from printpnp.editor.setting_words import LABELS, METHOD_WORDS, TARGET_WORDS
from printpnp.exports.registry import TARGETS, load_target
from printpnp.game.model import Game
from printpnp.game.print_settings import printer_folders
from printpnp.geometry.units import PAPERS
from printpnp.impose.methods import METHODS
from printpnp.method_names import METHOD_NAMES
from printpnp.schema.game_keys import PRINT

_PRINTER_WORDS = {
    "inkjet": "Any inkjet",
    "laser": "Any laser printer",
    "epson-l800": "Epson L800",
}


def offers_of(game: Game) -> Json:
    """The choices of the Print view."""
    methods = []
    for name in METHOD_NAMES:
        title, text = METHOD_WORDS.get(name, (METHODS[name].instructions.title, ""))
        methods.append({"name": name, "title": title, "text": text})

    targets = []
    for target in TARGETS:
        title, text = TARGET_WORDS.get(target, (target, ""))
        options = load_target(target).options
        targets.append({"name": target, "title": title, "text": text, "options": options})

    papers = [(name, name.capitalize()) for name in PAPERS]
    printers = [path.stem for home in printer_folders(game.folder) for path in home.glob("*.yaml")]
    return {
        "methods": methods,
        "targets": targets,
        "papers": papers,
        "printers": [(name, _PRINTER_WORDS.get(name, name)) for name in sorted(set(printers))],
        "editions": list(game.edition_titles.items()),
        "hasOwnEditions": bool(game.options.editions),
        "labels": LABELS,
        "help": {name: key.doc for name, key in PRINT.keys.items()},
    }
