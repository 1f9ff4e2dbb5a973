"""The flags that several commands share. Their names are those of `api/options.py`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import click

from printpnp.cli.paths import TypedPath, one_game
from printpnp.method_names import DEFAULT_METHOD, METHOD_NAMES

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def _together(*options: Decorator) -> Decorator:
    """Several flags as one decorator. The help lists them in this order."""

    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate


def choice(*words: str) -> click.Choice[str]:
    """The type of a flag that takes one of these words, in any letter case."""
    return click.Choice(words, case_sensitive=False)


def _offering(*words: str) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    """Shell completion for a flag that takes other values too."""
    return lambda context, parameter, typed: [word for word in words if word.startswith(typed)]


PATH = TypedPath()

game = click.argument("game", type=PATH, callback=one_game)
out = click.option(
    "--out", type=PATH, metavar="DIR", help="Where to write. By default, under output/."
)
printer = click.option(
    "--printer",
    type=PATH,
    metavar="NAME|FILE",
    help="epson-l800 (the default), inkjet, laser, or a file.",
)
paper = click.option(
    "--paper",
    metavar="NAME|WxH",
    shell_complete=_offering("a3", "a4", "a5", "letter", "legal", "tabloid"),
    help="a4 (the default), a3, a5, letter, legal, tabloid, or a size.",
)
bleed = click.option(
    "--bleed", metavar="LEN", help="How far colour runs past the cut. 3mm by default."
)
method = click.option("--method", type=choice(*METHOD_NAMES), help=f"{DEFAULT_METHOD} by default.")
gutter = click.option(
    "--gutter", metavar="LEN", help="From one cut to the next. Twice the bleed by default."
)
flip = click.option(
    "--flip", type=choice("long", "short"), help="Duplex: the edge that the sheet turns over on."
)
offset = click.option(
    "--offset", metavar="X,Y", help="Duplex: move the backs right and down, in mm."
)
profile = click.option(
    "--profile", type=PATH, metavar="ICC", help="A CMYK profile instead of the built-in one."
)
timeout = click.option(
    "--timeout",
    type=click.FloatRange(0.01, 3600),
    default=30,
    metavar="SECONDS",
    help="How long to wait for a server. 30 by default.",
)

# Groups of flags, as in the classes of `api/options.py`.
bare_list = _together(
    click.option("--size", metavar="SIZE", help="Bare list or art: 63x88mm, 2.5x3.5in, poker, ..."),
    click.option("--sheet", metavar="NAME", help="Bare list: the workbook's sheet."),
    click.option("--count", metavar="COLUMN", help="Bare list: the column that gives the copies."),
    click.option("--encoding", metavar="NAME", help="Bare list: the file's encoding."),
    click.option("--separator", metavar="SIGN", help="Bare list: , or ; or | or tab."),
    click.option("--columns", metavar="A,B,C", help="Bare list: names for a table with no header."),
    click.option("--header", type=int, metavar="ROW", help="Bare list: the header's row."),
    click.option(
        "--transpose/--no-transpose", default=None, help="Bare list: it has one card a column."
    ),
    click.option(
        "--markup", metavar="A,B", help="Bare list: read html, escapes, braces, brackets, cells."
    ),
)
bare_art = _together(
    click.option("--back", type=PATH, metavar="FILE", help="Bare art: the back, or all the backs."),
    click.option(
        "--backs",
        type=choice("first", "last", "alternate"),
        help="Bare art: which PDF pages are backs.",
    ),
    click.option("--art-bleed", metavar="LEN", help="Bare art: the bleed that it already has."),
    click.option("--pages", metavar="2-7,10", help="Bare art: the pages to use."),
    click.option(
        "--turn",
        metavar="90|180|270|auto",
        shell_complete=_offering("90", "180", "270", "auto"),
        help="Bare art: turn it clockwise.",
    ),
    click.option("--grid", metavar="3x3|off", help="Bare sheets: a page's columns and rows."),
    click.option("--origin", metavar="X,Y", help="Bare sheets: the first card's top left corner."),
    click.option("--gap", metavar="X[,Y]", help="Bare sheets: from one card's cut to the next."),
    click.option(
        "--mirror",
        type=choice("left-right", "top-bottom", "none"),
        help="Bare sheets: how the backs mirror the fronts.",
    ),
)
reading = _together(
    click.option("--lang", metavar="CODE", help="Use the fields of this language, such as pl."),
    click.option("--edition", metavar="NAME", help="Use this edition's print settings and data."),
    bare_list,
    bare_art,
)
choosing = _together(
    click.option(
        "--deck", "decks", multiple=True, metavar="NAME", help="Only this deck. May be repeated."
    ),
    click.option(
        "--where", metavar="EXPR", help='Only the cards for which this is true: "level > 1".'
    ),
    click.option("--one-each", is_flag=True, help="One copy of each card."),
)
printing = _together(
    method,
    printer,
    paper,
    bleed,
    gutter,
    click.option(
        "--corner-marks",
        type=click.BOOL,
        metavar="on|off",
        shell_complete=_offering("on", "off"),
        help="off if you have no corner punch.",
    ),
    click.option(
        "--cut-lines", type=choice("marks", "full"), help="full draws each cut from end to end."
    ),
    click.option("--color", type=choice("cmyk", "rgb"), help="The PDF's colours. cmyk by default."),
    profile,
    flip,
    offset,
    click.option(
        "--low-ink/--no-low-ink", default=None, help="For playtests: pale fills, dark text."
    ),
    click.option(
        "--blanks/--no-blanks",
        default=None,
        help="Fill spare places with blanks that have the real back.",
    ),
    click.option(
        "--stamp", metavar="TEXT", help="A version, printed small at the foot of each front."
    ),
    click.option(
        "--quality", type=int, metavar="1-100", help="The pictures' JPEG quality. 95 by default."
    ),
)
