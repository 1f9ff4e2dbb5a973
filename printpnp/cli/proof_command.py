"""`printpnp proof`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from printpnp.cli import flags
from printpnp.cli.messages import say, tell
from printpnp.cli.paths import one_game
from printpnp.cli.progress import progress_bar

if TYPE_CHECKING:
    from printpnp.findings import Finding
    from printpnp.proofs.live import Refresh

_PORT = 8063

_EXAMPLES = """\b
Example:
  printpnp proof my-game
  printpnp proof my-game --serve"""


@click.command("proof", epilog=_EXAMPLES)
@flags.game
@flags.out
@click.option(
    "--against",
    type=flags.PATH,
    callback=one_game,
    metavar="GAME",
    help="Show what has changed since that version.",
)
@click.option("--serve", is_flag=True, help="Write nothing; keep the page up to date as you save.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"For --serve: {_PORT} by default, 0 for any.",
)
@flags.printing
@flags.choosing
@flags.reading
def command(
    game: str, out: str | None, against: str | None, serve: bool, port: int | None, **options: Any
) -> None:
    """See every card, and every mistake, before printing."""
    if serve and out is not None:
        raise click.UsageError("--serve writes no files, so leave out --out.")
    if port is not None and not serve:
        raise click.UsageError("--port is for --serve; add that, or leave it out.")
    if serve:
        _serve(game, against, _PORT if port is None else port, options)
    else:
        _write(game, out, against, options)


def _write(game: str, out: str | None, against: str | None, options: dict[str, Any]) -> None:
    """Write a proof's files, say what it found, and exit as `check` would."""
    from printpnp.api.proofing import proof
    from printpnp.findings import exit_status
    from printpnp.proofs.versions import tally

    with progress_bar() as progress:
        made = proof(game, out, against=against, progress=progress, **options)
    tell(made.findings)
    say(_counts(made.designs, len(made.findings)))
    if against is not None:
        say(f"{tally(made.changes)} since {against}")
    for change in made.changes:
        line = f"  {change.kind:<8} {change.deck}: {change.card}"
        if change.summary:
            line += f"  ({change.summary})"
        say(line)
    for caveat in made.caveats:
        say(caveat)
    say("Wrote:")
    for path in made.files:
        say(f"  {path}")
    say(f"Next: open {made.folder / 'index.html'} in a browser.")
    raise click.exceptions.Exit(exit_status(made.findings))


def _serve(game: str, against: str | None, port: int, options: dict[str, Any]) -> None:
    """Run the live proof until Ctrl+C, with a line and the new findings for each save."""
    import gc
    import time
    from contextlib import ExitStack, suppress

    from printpnp.api.proofing import live_proof
    from printpnp.files.finding import shown
    from printpnp.findings import listing

    live = live_proof(game, against, port, options)
    told: set[Finding] = set()
    first_reading = ExitStack()

    def report(refresh: Refresh) -> None:
        nonlocal told
        first_reading.close()
        tell(finding for finding in refresh.findings if finding not in told)
        told = set(refresh.findings)

        if refresh.designs is None:
            state = "cannot be read; waiting for the next save"
        else:
            state = _counts(refresh.designs, len(refresh.findings))
        files = listing(map(shown, refresh.saved), 3) or game
        say(f"{time.strftime('%H:%M:%S')}  {files}: {state}", err=True)

        if not refresh.saved:
            say(f"Open {live.address} (Ctrl+C stops)")
            gc.freeze()  # or the first save would pay for a look at all that start-up made
            gc.enable()  # other commands end too soon to need it

    with suppress(KeyboardInterrupt), first_reading:  # Ctrl+C is the usual way to end it
        first_reading.enter_context(progress_bar())
        live.run(report)


def _counts(designs: int, findings: int) -> str:
    from printpnp.findings import plural

    return f"{plural(designs, 'design')}, {plural(findings, 'finding')}"
