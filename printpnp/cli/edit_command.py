"""`printpnp edit`."""

from __future__ import annotations

import click

from printpnp.cli import flags
from printpnp.cli.messages import say

_EXAMPLES = """\b
Example:
  printpnp edit my-game"""


@click.command("edit", epilog=_EXAMPLES)
@click.argument("game", type=flags.PATH, default=".")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="Listen on this port; 0 for any.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address to open.")
def command(game: str, port: int | None, no_browser: bool) -> None:
    """Start or change a game in your browser."""
    import gc
    import threading
    import webbrowser
    from contextlib import suppress

    from printpnp.api.editing import editor

    running = editor(game, port)
    say(running.address)
    say("The editor is at that address. Leave this window open; Ctrl+C stops it.", err=True)
    if not no_browser:
        # Some browsers keep their caller waiting until they are closed.
        threading.Thread(target=webbrowser.open, args=(running.address,), daemon=True).start()
    gc.freeze()  # or the first edit would pay for a look at all that start-up made
    gc.set_threshold(50_000)  # each reading makes tens of thousands of objects, and few cycles
    gc.enable()  # other commands end too soon to need it
    with suppress(KeyboardInterrupt):  # the usual way to end it
        running.run()
