"""A two-sided test sheet, whose vernier scales give the offset that brings backs behind fronts.

The front's ticks are evenly spaced. Each of the back's is moved by a quarter of a millimetre more
than the one before. Held to the light, the pair that lines up is the one whose shift cancels the
printer's own. Two more scales, far to the left and the right, differ if the back is skewed.
"""

from __future__ import annotations

import json
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from printpnp.documents import catalogue
from printpnp.documents.catalogue import catalogue_for
from printpnp.documents.flow import Document
from printpnp.files.finding import Files, shown
from printpnp.files.output import staged
from printpnp.findings import Report, quoted
from printpnp.game.print_settings import PrintSettings, settings_from_flags
from printpnp.geometry import paths
from printpnp.geometry.units import Box, Matrix, Point, show
from printpnp.graphics.color import BLACK
from printpnp.graphics.display_list import Group, Item, Shape, Stroke
from printpnp.layout.text.labels import Labeller
from printpnp.layout.text.shapers import Shapers
from printpnp.pdf.document import About, Page, write_pdf
from printpnp.places import Where, flag_place
from printpnp.printing.calibration_steps import add_calibration_steps
from printpnp.printing.color_trial import MixedColors, add_color_trial
from printpnp.printing.instructions.papers import printer_name
from printpnp.schema.kinds import LANGUAGE_TAG

# All lengths are in mm.
_TICKS = range(-12, 13)
_STEP = 0.25  # how much further each of the back's ticks is moved
_PITCH = 7.0  # over twice the range, which keeps a tick from meeting its neighbour's mate
_X_SCALE_LINE = 72.0  # from the top of the back
_Y_SCALE_MIDDLE = 172.0  # from the top of the back
_UPRIGHT_SCALES = {"L": -62.0, "Y": 0.0, "R": 62.0}  # from the middle of the back
_RULER = 150
_LEAST_PAPER = (200.0, 270.0)

_SHEET_FILE = "calibration.pdf"
_PRINTER_FILE = "my-printer.yaml"


def write_calibration(
    flags: Mapping[str, Any], out: Path, report: Report, language: str = "en"
) -> tuple[Path, Path]:
    """Writes the sheet, and a printer file for its reading, and returns their paths.

    A printer file that is already there is left as it is.
    """
    files = Files()
    settings = settings_from_flags(flags, files, report)
    if any(side < least for side, least in zip(settings.paper, _LEAST_PAPER, strict=True)):
        message = f"the calibration sheet does not fit on {settings.paper_name} paper"
        report.error("bad-value", message, flag_place("paper"), "use A4, Letter or a larger paper")
    _check_language(language, report)
    report.stop_on_errors()

    labeller = Labeller(Shapers(), language)
    guide = Document(settings.paper, _SHEET_FILE, labeller)
    for _ in range(2):  # these stand for the test sheet, so that the footers count from page 3
        guide.title(_SHEET_FILE)
    add_calibration_steps(guide, settings)
    add_color_trial(guide, settings.space)
    pages = _front(settings, labeller), _back(settings, labeller), *guide.pages()[2:]
    space = MixedColors(settings.space.profile)
    printer_file = out / _PRINTER_FILE
    printer_text = _printer_file_text(settings)

    with staged(out, "calibrate", report, [files]) as stage:
        with stage.path(_SHEET_FILE).open("wb") as file:
            write_pdf(file, pages, space, About("Calibration", flip=settings.flip))
        if not os.path.lexists(printer_file):
            stage.path(_PRINTER_FILE).write_text(printer_text, "utf-8")
        elif not _holds(printer_file, printer_text):
            message = "this file was here already, so it is left as it is"
            hint = "for a new one with this run's settings, move it away and run calibrate again"
            report.note("replaced-file", message, Where(shown(printer_file)), hint)
    return out / _SHEET_FILE, printer_file


def _check_language(language: str, report: Report) -> None:
    is_code = re.fullmatch(LANGUAGE_TAG, language, re.IGNORECASE)
    is_english = language[:3].lower() in ("en", "en-")
    if not is_code or not (is_english or catalogue.catalogue_of(language) is not catalogue.ENGLISH):
        codes = ", ".join(["en", *sorted(path.stem for path in catalogue.FOLDER.glob("*.po"))])
        message = f"the calibration sheet has no translation {quoted(language)}"
        report.error("bad-value", message, flag_place("lang"), f"use one of {codes}")
    elif catalogue.lacks_a_font(Labeller(Shapers(), language)):
        message = f"there is no font for {quoted(language)}"
        hint = "install printpnp's cjk extra, or leave --lang out"
        report.error("bad-value", message, flag_place("lang"), hint)


def _holds(path: Path, text: str) -> bool:
    return path.is_file() and path.read_text("utf-8", "replace") == text


def _front(settings: PrintSettings, labeller: Labeller) -> Page:
    width, height = settings.paper
    # The words go behind those of the back.
    if settings.flip == "long":
        from_behind = Matrix.left_to_right(width / 2)
        top = 12.0
    else:
        from_behind = Matrix.top_to_bottom(height / 2)
        top = height - 50

    scales = Group(tuple(_ticks(width, step=0, start=-2, end=9)), from_behind)
    tr = catalogue_for(labeller)
    title = tr("Calibration: front ({printer})", printer=printer_name(tr, settings.printer))
    words = tr(
        "The steps are on page 3. Both rulers are {length} mm long. If yours are not, the driver "
        "has scaled the page, and that must be mended first.",
        length=_RULER,
    )
    explanation = _explanation(title, words, top, width, labeller)
    return Page(settings.paper, [scales, *_rulers(height), *explanation])


def _back(settings: PrintSettings, labeller: Labeller) -> Page:
    width, _ = settings.paper
    tr = catalogue_for(labeller)
    words = tr(
        "Hold this side towards you, against a light. On each scale, find the tick that runs "
        "straight on into the front's tick, and read its number. X and Y are the offset. L and R "
        "differ if the back is skewed."
    )
    items = (
        *_ticks(width, step=_STEP, start=-9, end=0),
        *_readings(width, settings.offset, labeller),
        *_explanation(tr("Calibration: back"), words, 12, width, labeller),
    )
    return Page(settings.paper, [Group(items, Matrix.move(*settings.offset))])


def _line(start: Point, end: Point) -> Item:
    return Shape(paths.polyline(start, end), None, Stroke(BLACK, 0.2))


def _ticks(page_width: float, step: float, start: float, end: float) -> list[Item]:
    """The ticks of both scales, as they lie when one looks at the back.

    Each runs from `start` to `end`, measured across its scale's line.
    """
    middle = page_width / 2
    x_scale = []
    y_scale = []
    for tick in _TICKS:
        shift = tick * (_PITCH + step)
        x = middle + shift
        y = _Y_SCALE_MIDDLE + shift
        x_scale.append(_line((x, _X_SCALE_LINE + start), (x, _X_SCALE_LINE + end)))
        for aside in _UPRIGHT_SCALES.values():
            y_scale.append(_line((middle + aside + start, y), (middle + aside + end, y)))
    return x_scale + y_scale


def _readings(page_width: float, offset: Point, labeller: Labeller) -> list[Item]:
    """The offset that each of the back's ticks stands for, and the scales' names."""
    middle = page_width / 2
    offset_x, offset_y = offset
    items = []
    for tick in _TICKS:
        shift = tick * (_PITCH + _STEP)
        bold = tick % 4 == 0  # whole millimetres from the middle
        above = Box(middle + shift - 4, _X_SCALE_LINE - 14, 8, 4)
        beside = Box(middle - 21, _Y_SCALE_MIDDLE + shift - 2, 10.5, 4)
        items += labeller.line(show(offset_x + tick * _STEP), above, 6.5, align="center", bold=bold)
        reading = show(offset_y + tick * _STEP)
        for aside in _UPRIGHT_SCALES.values():
            items += labeller.line(reading, beside.moved(aside, 0), 6.5, align="right", bold=bold)

    x_name = Box(0, _X_SCALE_LINE - 21, page_width, 6)
    y_name = Box(middle - 25, _Y_SCALE_MIDDLE - 3, 8, 6)
    items += labeller.line("X", x_name, 14, align="center", bold=True)
    for name, aside in _UPRIGHT_SCALES.items():
        items += labeller.line(name, y_name.moved(aside, 0), 14, bold=True)
    return items


def _rulers(page_height: float) -> list[Item]:
    """One ruler down the left side and one along the foot, with a tick for each centimetre."""
    side_x = 12.0
    side_y = (page_height - _RULER) / 2
    foot_x = 25
    foot_y = page_height - 12
    lines = [
        _line((side_x, side_y), (side_x, side_y + _RULER)),
        _line((foot_x, foot_y), (foot_x + _RULER, foot_y)),
    ]
    for along in range(0, _RULER + 1, 10):
        lines.append(_line((side_x, side_y + along), (side_x + 2, side_y + along)))
        lines.append(_line((foot_x + along, foot_y), (foot_x + along, foot_y - 2)))
    return lines


def _explanation(
    title: str, words: str, top: float, page_width: float, labeller: Labeller
) -> list[Item]:
    width = page_width - 40
    return [
        *labeller.line(title, Box(20, top, width, 8), 15, bold=True),
        *labeller.draw(words, Box(20, top + 9, width, 30), 10),
    ]


def _printer_file_text(settings: PrintSettings) -> str:
    printer = settings.printer
    lines = [
        "format: 1",
        f"name: {json.dumps(printer.name, ensure_ascii=False)}",
        f"offset: [{', '.join(map(show, settings.offset))}]  # write the sheet's X and Y here",
        f"flip: {settings.flip}",
        f"margins: [{', '.join(map(show, printer.margins))}]",
        f"paper: {'x'.join(map(show, settings.paper))}mm",
        f"color: {settings.color}",
    ]
    if settings.profile:
        lines.append(f"profile: {json.dumps(str(settings.profile.absolute()))}")
    for key in ("kind", "glossy_setting", "matte_setting"):
        if value := getattr(printer, key):
            lines.append(f"{key}: {json.dumps(value, ensure_ascii=False)}")
    lines.append(f"duplex: {str(printer.duplex).lower()}")
    lines.append(f"settings: {json.dumps(printer.settings, ensure_ascii=False)}")
    return "\n".join(lines) + "\n"
