"""What there is to choose from, in words for someone who has not read the manual."""

from __future__ import annotations

from printpnp.editor.routes import Json
from printpnp.exports.registry import TARGETS, load_target
from printpnp.game.model import Game
from printpnp.game.print_settings import printer_folders
from printpnp.geometry.units import PAPERS, show_size
from printpnp.impose.methods import METHODS
from printpnp.method_names import METHOD_NAMES
from printpnp.schema.game_keys import PRINT

METHOD_WORDS = {
    "adhesive": (
        "Stick two sheets together",
        "Fronts on photo paper, backs on sticker paper. The most like real cards.",
    ),
    "duplex": ("Print on both sides", "One sheet of thick card, with the backs on its rear."),
    "fold": ("Fold and glue", "Any paper and a glue stick. Nothing needs lining up."),
    "fronts": ("Fronts only", "The quickest. For sleeves, with an old card behind each."),
}
TARGET_WORDS = {
    "png": ("Pictures of the cards", "A PNG of each front and back, for a website or a post."),
    "pdf": ("One card on each page", "A PDF for each deck, as a print shop may want it."),
    "sheets": ("Sheets as pictures", "The sheets as PNGs, for a photo kiosk or a phone."),
    "tts": ("Tabletop Simulator", "A saved object, to play your game online."),
    "gamecrafter": ("The Game Crafter", "Pictures in the sizes that this service prints."),
    "makeplayingcards": ("MakePlayingCards", "Pictures in the sizes that this service prints."),
    "drivethrucards": ("DriveThruCards", "A PDF for each size that this service prints."),
    "cutter": ("A cutting machine", "Sheets with registration marks, and outlines to cut."),
    "release": (
        "A release to publish",
        "One PDF for each edition, with a cover, the rules, instructions and the sheets.",
    ),
}
_PRINTER_WORDS = {
    "inkjet": "Any inkjet",
    "laser": "Any laser printer",
    "epson-l800": "Default (Epson L800)",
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

    papers = [(name, f"{name.capitalize()}, {show_size(*size)}") for name, size in PAPERS.items()]
    printers = [path.stem for home in printer_folders(game.folder) for path in home.glob("*.yaml")]
    return {
        "methods": methods,
        "targets": targets,
        "papers": papers,
        "printers": [(name, _PRINTER_WORDS.get(name, name)) for name in sorted(set(printers))],
        "editions": list(game.edition_titles.items()),
        "hasOwnEditions": bool(game.options.editions),
        "help": {name: key.doc for name, key in PRINT.keys.items()},
    }
