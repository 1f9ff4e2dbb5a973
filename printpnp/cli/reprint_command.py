"""`printpnp reprint`."""

from __future__ import annotations

from typing import Any

import click

from printpnp.cli import flags
from printpnp.cli.messages import say, tell
from printpnp.cli.progress import progress_bar
from printpnp.cli.summary import say_files, say_paper

_EXAMPLES = """\b
Example:
  printpnp reprint my-game --card Scout --card Scout --card "Wild Mint"
  printpnp reprint my-game --spoiled 3"""


@click.command("reprint", epilog=_EXAMPLES)
@flags.game
@click.option(
    "--card",
    "cards",
    multiple=True,
    metavar="NAME",
    help="One copy of this card. May be repeated. Also DECK/NAME, or NAME#2 for a namesake.",
)
@click.option(
    "--spoiled",
    multiple=True,
    metavar="N",
    help="The sheet with this number. May be repeated. Also FILE:N, such as duplex.pdf:3.",
)
@click.option(
    "--out", type=flags.PATH, metavar="DIR", help="The build's folder, if it was given one."
)
@flags.printing
@flags.reading
def command(game: str, out: str | None, **options: Any) -> None:
    """Replace spoiled cards or sheets of a build.

    The new sheets go into reprint/ inside the build's folder. They have that build's settings,
    but for any that you give here.
    """
    from printpnp.api.reprinting import reprint
    from printpnp.findings import plural

    with progress_bar() as progress:
        made = reprint(game, out, progress=progress, **options)
    tell(made.findings)

    for file, number in made.spoiled:
        say(f"In place of sheet {number} of {file}")
    total = sum(pieces for _, _, pieces in made.cards)
    say(f"{plural(total, 'piece')} on {plural(made.sheets, 'sheet')}")
    for deck, card, pieces in made.cards:
        say(f"  {pieces:>5,}  {deck}: {card}")
    say_paper(made.paper)
    say_files(made.files, made.pages)
