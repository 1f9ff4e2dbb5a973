"""How a deck is printed.

A flag beats the deck, then the edition, the game, the printer's file, and last the defaults.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from pathlib import Path
from typing import Any

from printpnp import limits
from printpnp.files.finding import DATA, Files
from printpnp.findings import Problem, Report, quoted, suggest
from printpnp.game.model import Deck
from printpnp.geometry.units import PAPERS, Point, Size, show, show_size
from printpnp.graphics.profiles import ColorSpace, color_space
from printpnp.places import Where, flag_place
from printpnp.readers.data_files import YAML_SUFFIXES, read_map
from printpnp.readers.nodes import Map
from printpnp.schema.game_keys import PRINT, PRINTER
from printpnp.schema.keys import Section
from printpnp.tuples import NamedTuple

_BUILT_IN_PRINTERS = DATA / "printers"


class Printer(NamedTuple):
    """What a printer file says of the machine itself."""

    name: str
    margins: tuple[float, float, float, float]  # top, right, bottom and left
    duplex: bool  # it turns a sheet over by itself
    settings: tuple[str, ...]  # lines for the instructions, about its driver
    kind: str | None = None  # inkjet or laser, if the file says
    glossy_setting: str | None = None  # the driver's own names for two types of paper
    matte_setting: str | None = None


class PrintSettings(NamedTuple):
    """The keys of `print:` for one deck, each with its final value. Lengths are in mm."""

    method: str
    printer: Printer
    paper: Size  # upright
    stock: str | None
    bleed: float
    gutter: float
    corner_marks: bool
    cut_lines: str
    color: str
    profile: Path | None
    flip: str
    offset: Point
    low_ink: bool
    blanks: bool
    stamp: str | None
    quality: int

    @property
    def space(self) -> ColorSpace:
        """The colour space of the PDFs."""
        return color_space(self.profile, self.color == "cmyk")

    @property
    def paper_name(self) -> str:
        """The paper in words: its name if it has one, or else its size."""
        for name, size in PAPERS.items():
            if size == self.paper:
                return name.capitalize()
        return show_size(*self.paper)


def read_flags(flags: Mapping[str, Any], report: Report, section: Section = PRINT) -> Map:
    """Reads flags as keys of `section`. Each value's place is its flag."""
    given = Map(Where("printpnp"))
    for name, value in flags.items():
        if value is not None:
            given.put(name, str(value) if isinstance(value, Path) else value, flag_place(name))
    return section.read(given, given.where, report)


def settings_from_flags(flags: Mapping[str, Any], files: Files, report: Report) -> PrintSettings:
    """The settings of a command that takes no game."""
    return _as_settings(_final_values(read_flags(flags, report), Path(), files, report))


def deck_settings(
    decks: Sequence[Deck], folder: Path, flags: Mapping[str, Any], files: Files, report: Report
) -> dict[str, PrintSettings]:
    """Each deck's settings, by its name. `flags` are keys of `print:`, from the command line."""
    given = read_flags(flags, report)
    values_by_source: dict[Hashable, Map] = {}  # most decks have the game's, which are read once
    settings = {}
    for deck in decks:
        wanted = deck.printing.overlaid(given)
        source = (*wanted.items(), *wanted.places.values())
        if source not in values_by_source:
            values_by_source[source] = _final_values(wanted, folder, files, report)

        values = values_by_source[source]
        settings[deck.name] = _as_settings(values)
        if "bleed-range" not in deck.ignore:
            _check_bleed(values["bleed"], values.place("bleed"), report)
    return settings


def _as_settings(values: Map) -> PrintSettings:
    return PrintSettings(*(values[name] for name in PrintSettings._fields))


def _final_values(given: Map, folder: Path, files: Files, report: Report) -> Map:
    """Every setting's value, and where it was written. Files are also looked for in `folder`."""
    defaults = Map(given.where, PRINT.defaults().items())
    printer_name = given.get("printer", defaults["printer"])
    printer_place = given.place("printer")
    printer_keys = Map(given.where)
    with report.catching(printer_place):
        path = _find_printer_file(printer_name, printer_place, folder, files)
        printer_keys = PRINTER.read(read_map(path, files, report, "printer"), printer_place, report)

    values = defaults.overlaid(printer_keys, given)
    values["printer"] = _printer(printer_name, printer_keys)
    values["paper"] = min(values["paper"]), max(values["paper"])
    _check_paper(values["paper"], values.place("paper"), report)
    if values["gutter"] is None:
        values["gutter"] = 2 * values["bleed"]
    values["profile"] = _find_profile(values, folder, files, report)
    return values


def _printer(name: str, printer_keys: Map) -> Printer:
    keys = PRINTER.defaults() | printer_keys
    return Printer(
        name=keys["name"] or Path(name).stem,
        margins=keys["margins"],
        duplex=keys["duplex"],
        settings=keys["settings"] or (),
        kind=keys["kind"],
        glossy_setting=keys["glossy_setting"],
        matte_setting=keys["matte_setting"],
    )


def _check_paper(paper: Size, where: Where, report: Report) -> None:
    if max(paper) > limits.PAGE_MM:
        hint = "choose a smaller paper; tile: true spreads a board over sheets"
        longest = f"{limits.PAGE_MM:,} mm"
        problem = limits.exceeded("this paper is too long for a PDF", longest, hint)
        report.add(problem.at(where))


def _check_bleed(bleed: float, where: Where, report: Report) -> None:
    if bleed < 3:
        cost = "a slip of the knife will show white"
    elif bleed > 5:
        cost = "it takes paper and ink for nothing"
    else:
        return
    message = f"a bleed of {show(bleed)} mm is outside 3–5 mm: {cost}"
    report.warn("bleed-range", message, where, "set bleed to 3mm, or up to 5mm")


def _find_profile(values: Map, folder: Path, files: Files, report: Report) -> Path | None:
    """The file of the profile that is asked for. One that cannot be used is reported."""
    if name := values["profile"]:
        where = values.place("profile")
        with report.catching(where):
            path = files.find(name, [_folder_of(where, files), folder], "profile")
            color_space(path)  # raises if it is no CMYK profile
            return path
    return None


def printer_folders(game_folder: Path) -> list[Path]:
    """Where a printer is looked for by its name: the game's, the user's and the built-in ones."""
    from platformdirs import user_config_path

    users = user_config_path("printpnp") / "printers"
    return [game_folder / "printers", users, _BUILT_IN_PRINTERS]


def _find_printer_file(name: str, where: Where, folder: Path, files: Files) -> Path:
    """The file that `printer:` means: a path, or a name in one of the folders of printers."""
    if name.lower().endswith(YAML_SUFFIXES):
        return files.find(name, [_folder_of(where, files), folder], "printer file")

    homes = printer_folders(folder)
    if path := files.look_for(f"{name}.yaml", homes):
        return path
    names = [path.stem for home in homes for path in files.inside(home, (".yaml",))]
    hint = f"use inkjet or laser for most printers, or give a printer file; {suggest(name, names)}"
    raise Problem(f"there is no printer {quoted(name)}", hint, "unknown-name")


def _folder_of(where: Where, files: Files) -> Path:
    """The folder that a path starts from. For a flag it is the current one, not the game's."""
    return files.current_folder if where.is_flag else where.folder
