"""`printpnp build`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from printpnp.cli import flags
from printpnp.cli.messages import say, tell
from printpnp.cli.progress import progress_bar
from printpnp.cli.summary import say_files, say_paper

if TYPE_CHECKING:
    from printpnp.printing.build import Build

_EXAMPLES = """\b
Example:
  printpnp build my-game
  printpnp build cards.csv --method duplex --paper letter"""


@click.command("build", epilog=_EXAMPLES)
@flags.game
@flags.out
@flags.printing
@click.option(
    "--since", type=flags.PATH, metavar="MANIFEST", help="Only what has changed since that build."
)
@click.option("--draft", is_flag=True, help="Print cards that have faults too, with placeholders.")
@flags.choosing
@flags.reading
def command(game: str, out: str | None, **options: Any) -> None:
    """Write sheets to print, with instructions."""
    from printpnp.api.building import build

    with progress_bar() as progress:
        built = build(game, out, progress=progress, **options)
    tell(built.findings)
    _say_pieces(built)
    say_paper(built.paper)
    _say_savings(built)
    _say_discards(built)
    say_files(built.files, built.pages)
    _say_removed(built)


def _say_pieces(built: Build) -> None:
    from printpnp.findings import plural

    total = sum(built.pieces.values())
    if total:
        say(f"{plural(total, 'piece')} on {plural(built.sheets, 'sheet')}")
    else:
        say("Nothing new to print.")
    for deck, count in built.pieces.items():
        say(f"  {count:>5,}  {deck}")


def _say_discards(built: Build) -> None:
    if built.discard:
        say("Throw away the old:")
    for discard in built.discards:
        line = f"  {discard.copies:>5,}  {discard.deck}: {discard.card}"
        if discard.which:
            line += f"  ({discard.which})"
        say(line)


def _say_savings(built: Build) -> None:
    if built.savings:
        say("To save paper:")
    for flag, sheets, cost in built.savings:
        say(f"  {flag} takes {sheets:,} in place of {built.sheets:,} sheets: {cost}.")


def _say_removed(built: Build) -> None:
    if built.removed:
        names = [path.relative_to(built.folder).as_posix() for path in built.removed]
        say(f"Removed the earlier build's {', '.join(names)}.")
    if built.earlier_manifest:
        say(f"Kept the last manifest as {built.earlier_manifest}.")
