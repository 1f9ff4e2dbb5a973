"""The print settings of a release, which are for a printer that we do not know."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from printpnp.exports.request import by_deck
from printpnp.findings import Report
from printpnp.game.model import Game
from printpnp.game.print_settings import Printer, PrintSettings
from printpnp.geometry.units import show
from printpnp.layout.game_layout import Design
from printpnp.printing.deck_pieces import pieces_of
from printpnp.printing.job import settings_for
from printpnp.printing.prepare import Prepared

MARGIN = 5.0  # mm; a little more than the usual inkjets and lasers leave white
_ANY_PRINTER = Printer("", (MARGIN, MARGIN, MARGIN, MARGIN), duplex=False, settings=())
_QUALITY = 85  # of JPEG pictures. The higher default serves a press's ink limit
_SMALLER_BLEEDS = (3.0, 2.5, 2.0, 1.5, 1.0)  # mm


def for_strangers(prepared: Prepared, report: Report) -> Prepared:
    """The same cards, with no setting that comes from the author's printer."""
    written = {deck.name: {**deck.printing, **prepared.flags} for deck in prepared.selection.decks}
    shared = _of_the_whole_file(prepared.settings, written)
    settings = {}
    for name, own in prepared.settings.items():
        # Crosses on the corners would stay on the cards of all who have no corner punch.
        corner_marks = own.corner_marks and "corner_marks" in written[name]
        settings[name] = own._replace(corner_marks=corner_marks, **shared)

    if not any(finding.severity == "error" for finding in prepared.settings_findings):
        for deck, designs in by_deck(prepared.designs):
            settings[deck.name] = _fitting(prepared.game, designs[0], settings[deck.name], report)
    return prepared.with_settings(settings)


def _fitting(game: Game, design: Design, settings: PrintSettings, report: Report) -> PrintSettings:
    """A deck's settings, with less bleed if only that lets its pieces fit within the margins."""
    deck = design.deck

    def fits(bleed: float) -> bool:
        tried = settings_for(game, deck, settings._replace(bleed=bleed))
        return bool(pieces_of(game, design, tried, Report()))

    if fits(settings.bleed):
        return settings
    for bleed in _SMALLER_BLEEDS:
        if bleed < settings.bleed and fits(bleed):
            message = (
                f"{deck.name}: the bleed is {show(bleed)} mm, so that a piece fits on "
                f"{settings.paper_name} paper within margins of {show(MARGIN)} mm"
            )
            hint = "a smaller size would keep the whole bleed"
            report.note("bleed-range", message, deck.options.place("size"), hint)
            return settings._replace(bleed=bleed)
    return settings


def _of_the_whole_file(
    settings: Mapping[str, PrintSettings], written: Mapping[str, Mapping[str, Any]]
) -> dict[str, Any]:
    """The settings that all decks share. `written` has those that the game or a flag gives each."""

    def chosen(key: str) -> list[Any]:
        return [getattr(own, key) for name, own in settings.items() if key in written[name]]

    is_cmyk = chosen("color").count("cmyk") == len(settings)
    return {
        "printer": _ANY_PRINTER,
        "offset": (0.0, 0.0),
        "color": "cmyk" if is_cmyk else "rgb",
        # A CMYK file would hold the profile and its name. In RGB it only says how cmyk() looks.
        "profile": None if is_cmyk else next(iter(chosen("profile")), None),
        "flip": next(iter(chosen("flip")), "long"),
        "quality": max(chosen("quality"), default=_QUALITY),
    }
