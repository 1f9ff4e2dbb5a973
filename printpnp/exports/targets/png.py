"""A picture of each distinct face, a folder for each deck, and a list of the files."""

from __future__ import annotations

from printpnp import limits
from printpnp.exports.names import Names
from printpnp.exports.rasterising import Pixels, RasterJob, pixels_of, write_pictures
from printpnp.exports.request import ExportRequest, by_deck, in_rgb
from printpnp.exports.target import Target
from printpnp.exports.writer import ExportWriter, ListedCard
from printpnp.findings import Problem
from printpnp.game.model import Deck
from printpnp.layout.game_layout import Design
from printpnp.places import flag_place

_DEFAULT_DPI = 300


def export(request: ExportRequest, writer: ExportWriter) -> list[Design]:
    """Write the pictures. They end at the cut, unless a bleed is asked for."""
    dpi = request.dpi or _DEFAULT_DPI
    if request.rounded and request.has_bleed:
        message = "a picture cannot both end at the cut and have bleed"
        raise Problem(message, "leave out --rounded or --bleed", where=flag_place("rounded"))
    spaces = request.rgb_spaces()
    designs = request.checked(request.prepared.designs, in_rgb)

    folders = Names("deck")
    files: list[tuple[str, RasterJob]] = []
    rows: list[ListedCard] = []
    for deck, cards in by_deck(designs):
        bleed = request.bleed_of(deck)
        box = cards[0].front.cut.box.grown(bleed)
        size = box.width, box.height
        pixels = pixels_of(size, dpi)
        _refuse_too_many_pixels(request, deck, pixels)
        cut_out = request.rounded or (bool(deck.cut.silhouette) and not request.has_bleed)
        for design, names in zip(cards, _file_names(folders.take(deck.name), cards), strict=True):
            for name, face in zip(names, design.faces, strict=True):
                job = RasterJob(face, spaces[deck.name], size, pixels, cut_out=cut_out)
                files.append((name, job))
            rows.append(ListedCard(design, design.card.count, *names))
    request.report.stop_on_errors()

    write_pictures(files, writer, request.progress)
    writer.write_list(rows)
    return designs


def _refuse_too_many_pixels(request: ExportRequest, deck: Deck, pixels: Pixels) -> None:
    width, height = pixels
    if width * height > limits.PIXELS:
        message = f"its picture would be {width:,} × {height:,}"
        problem = limits.exceeded(message, "200 megapixels", "lower --dpi")
        request.tell("error", problem.code, deck, problem.message, problem.hint)


def _file_names(folder: str, designs: list[Design]) -> list[list[str]]:
    """For each card, the files of its faces. A face is named after the first card that has it."""
    files: dict[tuple[str, str], str] = {}  # by side and fingerprint
    backs = {design.back.fingerprint for design in designs if design.back}
    if len(backs) == 1:
        files["back", backs.pop()] = f"{folder}/back.png"

    stems = Names("card")
    names = []
    for design in designs:
        faces = [("front", design.front.fingerprint)]
        if design.back:
            faces.append(("back", design.back.fingerprint))
        unnamed = [face for face in faces if face not in files]
        if unnamed:
            stem = stems.take(design.card.name)
            for side, fingerprint in unnamed:
                files[side, fingerprint] = f"{folder}/{stem}-{side}.png"
        names.append([files[face] for face in faces])
    return names


TARGET = Target(export, options=("dpi", "bleed", "rounded", "profile"))
