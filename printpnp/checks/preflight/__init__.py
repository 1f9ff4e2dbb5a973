"""What would print badly, found from the same faces that a build draws. No picture is decoded."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from printpnp.checks.preflight import icons, inks, legibility, margins, qr_codes, resolution
from printpnp.checks.preflight.parts import PartIndex, PlacedPart
from printpnp.files.cache import memoized
from printpnp.findings import Finding
from printpnp.game.model import Game
from printpnp.game.print_settings import PrintSettings
from printpnp.geometry.paths import Outline, flattened, transformed
from printpnp.geometry.polygons import crosses
from printpnp.graphics.profiles import ColorSpace
from printpnp.layout.face import Face, Fault, Part
from printpnp.layout.faults import CardFault, findings_of
from printpnp.layout.game_layout import Design
from printpnp.places import Where

# Of a panel's shorter side: a box's spine could hold no text within a card's margin.
_MOST_PANEL_MARGIN = 1 / 6


def preflight_faults(
    game: Game, designs: Sequence[Design], settings: Mapping[str, PrintSettings]
) -> Iterator[CardFault]:
    """The faults that preflight finds on each card.

    A colour's fault has one place: where `colors:` names it, or else where it is first used.
    """
    spaces = {name: deck_settings.space for name, deck_settings in settings.items()}
    color_places: dict[str, Where] = {}
    for name, color in game.palette.items():
        color_places.setdefault(str(color), game.options["colors"].place(name))

    for design in designs:
        safe = design.deck.options.safe
        space = spaces[design.deck.name]
        for face in design.faces:
            for fault in face_faults(face, safe, space):
                if fault.color:
                    where = color_places.setdefault(str(fault.color), fault.where)
                    fault = fault._replace(where=where)
                yield CardFault(design.deck, design.card, fault)


def preflight_warnings(
    game: Game, designs: Sequence[Design], settings: Mapping[str, PrintSettings]
) -> list[Finding]:
    """The findings for a build or an export, which preflight never stops."""
    findings = findings_of(preflight_faults(game, designs, settings))
    return [
        replace(each, severity="warning") if each.severity == "error" else each for each in findings
    ]


def face_faults(face: Face, safe: float, space: ColorSpace) -> Sequence[Fault]:
    """The faults that preflight finds on a face. Those that layout found are in `face.faults`.

    `safe` is the margin that text must keep.
    """
    name = _note_name(safe, space.key)
    return face.noted(name, lambda: tuple(dict.fromkeys(_find_faults(face, safe, space))))


@memoized(64)
def _note_name(safe: float, space_key: str) -> str:
    return f"preflight {float(safe)} {space_key}"


def _find_faults(face: Face, safe: float, space: ColorSpace) -> Iterator[Fault]:
    """Run every check on a face and on its panels."""
    for panel, to_face in face.panels:
        die = transformed(face.die, to_face.inverse())
        for fault in _panel_faults(panel, die, safe, space):
            yield fault._replace(box=fault.box and to_face.bounds(fault.box))

    index = PartIndex(_parts_to_check(face))
    setting = face.cut, safe, space.key
    for placed in index.parts:
        if setting not in placed.sound_in:
            faults = _own_faults(placed, face, safe, space)
            yield from faults
            if not (faults or qr_codes.has_code(placed)):  # a code depends on what is around it
                placed.sound_in.add(setting)
        if placed.is_text:
            yield from legibility.faults_among_others(placed, index, space)


def _own_faults(placed: PlacedPart, face: Face, safe: float, space: ColorSpace) -> list[Fault]:
    """The faults that a part has whatever else is on its face, and those of a QR code."""
    faults: list[Fault] = []
    if placed.pictures:
        faults += resolution.picture_faults(placed)
        faults += _pdf_faults(placed, space)
    if placed.shapes:
        faults += inks.hairline_faults(placed)
        faults += qr_codes.qr_faults(placed, face)
    if space.cmyk:
        faults += inks.color_faults(placed, space)
    if placed.is_text:
        if placed.pictures:
            faults += icons.icon_faults(placed)
        faults += margins.margin_faults(placed, face.cut, safe)
        faults += legibility.size_faults(placed)
    return faults


def _pdf_faults(placed: PlacedPart, space: ColorSpace) -> Iterator[Fault]:
    for picture in placed.pictures:
        if picture.art.is_pdf_page:
            from printpnp.checks.preflight.pdf_art import faults_inside  # loads pypdf

            yield from faults_inside(placed, picture, space)


def _parts_to_check(face: Face) -> Sequence[Part]:
    """A face's parts, without the texts in which layout found an error.

    Text that overflows runs into the margin and its neighbours too, and one mending cures it all.
    """
    if not face.faults:
        return face.parts
    broken = {fault.element for fault in face.faults if fault.severity == "error"}
    broken.discard(None)
    return [part for part in face.parts if not (part.lines and part.element in broken)]


def _panel_faults(panel: Face, die: Outline, safe: float, space: ColorSpace) -> Iterator[Fault]:
    """The faults of one panel. `die` is the whole piece's outline, in the panel's coordinates."""
    shorter_side = min(panel.cut.width, panel.cut.height)
    margin = min(safe, _MOST_PANEL_MARGIN * shorter_side)
    faults = face_faults(panel, margin, space)
    yield from faults

    die_polygons = flattened(die)
    has_notch = crosses(die_polygons, panel.cut.box.grown(-0.1))
    if not has_notch:
        return
    already_in_margin = {fault.element for fault in faults if fault.code == "safe-margin"}
    for placed in PartIndex(_parts_to_check(panel)).parts:
        if placed.is_text:
            for fault in margins.notch_faults(placed, die_polygons, margin):
                if fault.severity == "error" or fault.element not in already_in_margin:
                    yield fault
