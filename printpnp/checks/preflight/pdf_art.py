"""What would print badly inside PDF art. Only the part of a page that a piece shows counts."""

from __future__ import annotations

from collections.abc import Iterator

from printpnp.checks.preflight.inks import ink_limit
from printpnp.checks.preflight.parts import PlacedPart
from printpnp.findings import listing, quoted
from printpnp.geometry.units import DPI, Matrix
from printpnp.graphics.display_list import Picture
from printpnp.graphics.profiles import ColorSpace
from printpnp.layout.face import Fault
from printpnp.pictures.pdf.art import PdfPage
from printpnp.pictures.pdf.page_parts import PagePart
from printpnp.pictures.pdf.survey import Sighting, sightings

# Every viewer has these, or fonts with the same widths.
_STANDARD_FONTS = ("Helvetica", "Times-", "Courier", "Symbol", "ZapfDingbats")
_ENOUGH_DPI = 0.97 * DPI  # a program may round a small picture's last pixel away
_USUAL_INK = 3.1  # drawing programs export for presses that take 300 %, and JPEG adds a little
_PICTURE_INK_SLACK = 0.1  # JPEG's noise adds a little ink to what a profile allowed


def faults_inside(placed: PlacedPart, picture: Picture, space: ColorSpace) -> Iterator[Fault]:
    """The faults in a picture that is a PDF's page."""
    page = picture.art
    if not isinstance(page, PdfPage):
        return
    onto_frame = Matrix.onto(page.box, picture.frame)
    # Places are in whole millimetres, so a neighbour on the sheet may seem to reach in.
    shown = onto_frame.inverse().bounds(picture.window).grown(-1.01)
    if isinstance(page, PagePart):
        shown = shown.moved(page.source.x, page.source.y)
        page = page.whole
    seen: dict[str, list[Sighting]] = {}
    for sighting in sightings(page):
        if sighting.kind == "rgb page" or sighting.box.overlap(shown):
            seen.setdefault(sighting.kind, []).append(sighting)

    def names(kind: str) -> list[str]:
        return sorted({sighting.what for sighting in seen.get(kind, ())})

    file = page.file.name
    scale = placed.scale * max(onto_frame[0], onto_frame[3])
    yield from _resolution_faults(placed, page, seen.get("pixels", []), scale)
    yield from _layer_notes(placed, file, sorted(page.parsed().hidden_layers))
    yield from _font_faults(placed, file, names("font"))
    yield from _spot_faults(placed, file, names("spot"), names("die"))
    if space.cmyk:
        yield from _ink_faults(placed, file, seen.get("ink", []), ink_limit(space))
        yield from _rgb_faults(placed, file, names("rgb"), names("rgb page"))


def _as_notes(faults: list[Fault]) -> list[Fault]:
    return [fault._replace(severity="note") for fault in faults]


def _resolution_faults(
    placed: PlacedPart, page: PdfPage, pictures: list[Sighting], scale: float
) -> list[Fault]:
    worst = min(pictures, key=lambda picture: picture.amount, default=None)
    if worst is None or worst.amount / scale >= _ENOUGH_DPI:
        return []
    dpi = round(worst.amount / scale)
    message = f"shows {page.name}, which holds a picture at {dpi} DPI, under {DPI}"
    hint = f"it has {worst.what} pixels; export the PDF with sharper pictures and no downsampling"
    return placed.warnings("low-resolution", message, hint, badness=-dpi)


def _layer_notes(placed: PlacedPart, file: str, layers: list[str]) -> list[Fault]:
    if not layers:
        return []
    message = f"shows {file} without its hidden layers: {listing(map(quoted, layers), 6)}"
    hint = "to print one, show it in the program that made the file, and export it again"
    return _as_notes(placed.warnings("hidden-layer", message, hint))


def _font_faults(placed: PlacedPart, file: str, fonts: list[str]) -> list[Fault]:
    if not fonts:
        return []
    unusual = [font for font in fonts if not font.startswith(_STANDARD_FONTS)]
    message = f"shows {file}, which does not embed {listing(map(quoted, unusual or fonts), 4)}"
    hint = "a viewer or a printer will use another font; export it with fonts embedded or outlined"
    faults = placed.warnings("font-not-embedded", message, hint)
    return faults if unusual else _as_notes(faults)


def _spot_faults(
    placed: PlacedPart, file: str, spots: list[str], dies: list[str]
) -> Iterator[Fault]:
    if dies:
        message = f"shows {file}, whose die line {listing(map(quoted, dies), 4)} will be printed"
        yield from placed.warnings("die-line", message, "hide or delete it, and export again")
    if spots:
        message = f"shows {file}, which has spot colours: {listing(map(quoted, spots), 4)}"
        hint = "your printer mixes the nearest that it can; to choose the mix, export it as CMYK"
        yield from _as_notes(placed.warnings("spot-color", message, hint))


def _ink_faults(placed: PlacedPart, file: str, inks: list[Sighting], limit: float) -> list[Fault]:
    def is_over(sighting: Sighting) -> bool:
        slack = _PICTURE_INK_SLACK if sighting.what == "a picture" else 0.01
        return sighting.amount > limit + slack

    worst = max(filter(is_over, inks), key=lambda sighting: sighting.amount, default=None)
    if worst is None:
        return []
    message = (
        f"shows {file}, which has {worst.what} with {worst.amount * 100:.0f} % of ink, "
        f"over the limit of {limit * 100:.0f} %"
    )
    hint = "it may smear or ripple the paper; export it in RGB, or with a profile that has less ink"
    faults = placed.warnings("ink-limit", message, hint, badness=worst.amount)
    return faults if worst.amount > _USUAL_INK else _as_notes(faults)


def _rgb_faults(
    placed: PlacedPart, file: str, obstacles: list[str], page_obstacles: list[str]
) -> list[Fault]:
    if page_obstacles:
        message = f"shows a page of {file} that stays RGB, as it has {listing(page_obstacles)}"
    elif obstacles:
        message = f"shows {file}, in which this stays RGB: {listing(obstacles)}"
    else:
        return []
    return placed.warnings("rgb-art", message, "export it as CMYK, or print with --color rgb")
