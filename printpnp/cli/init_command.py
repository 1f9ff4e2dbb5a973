"""`printpnp init`."""

from __future__ import annotations

import shlex
from pathlib import Path
from typing import Any

import click

from printpnp.cli import flags
from printpnp.cli.messages import say, tell
from printpnp.cli.progress import progress_bar


@click.command(
    "init", epilog="\b\nExample:\n  printpnp init my-game\n  printpnp init my-game --from cards.csv"
)
@click.argument("folder", metavar="DIR", type=flags.PATH)
@click.option(
    "--from",
    "source",
    type=flags.PATH,
    metavar="FILE|URL",
    help="A card list or a link to one, or finished art such as a downloaded PDF.",
)
@flags.bare_list
@flags.bare_art
def command(folder: str, source: str | None, **options: Any) -> None:
    """Start a new game. Nothing is overwritten."""
    from printpnp.api.checking import check
    from printpnp.starter.new_game import start_game

    given = {name: value for name, value in options.items() if value is not None}
    with progress_bar("Starting the game") as progress:
        new_game = start_game(Path(folder), source, given)
        findings = [*new_game.findings, *check(folder, progress=progress)] if source else []
    tell(findings)

    say("Wrote:")
    for path in new_game.files:
        say(f"  {path}")

    needs_quotes = shlex.quote(folder) != folder
    game = f'"{folder}"' if needs_quotes else folder
    if source and "://" in source:
        say(f"After you change the list where it lives, fetch it again:\n  printpnp pull {game}")
    say(f"Next, watch the cards as you edit them:\n  printpnp proof {game} --serve")
    say(f"Then make the sheets to print:\n  printpnp build {game}")
