"""`printpnp pull`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from printpnp.cli import flags
from printpnp.cli.messages import say, tell
from printpnp.cli.progress import progress_bar

if TYPE_CHECKING:
    from printpnp.remote.pulling import PulledList


@click.command("pull", epilog="\b\nExample:\n  printpnp pull my-game")
@flags.game
@flags.timeout
def command(game: str, timeout: float) -> None:
    """Save local copies of a game's linked card lists and icons."""
    from printpnp.findings import exit_status, plural
    from printpnp.remote.pulling import run_pull

    with progress_bar("Fetching"):
        result = run_pull(Path(game), timeout)
    for pulled in result.lists:
        _say_what_changed(pulled)
    if result.icons:
        say(f"Saved {plural(len(result.icons), 'icon')}, with credits in CREDITS.md:")
        for path in result.icons:
            say(f"  {path}")
    if not (result.lists or result.icons or result.findings):
        say("Every icon is there already.")
    tell(result.findings)
    raise click.exceptions.Exit(exit_status(result.findings))


def _say_what_changed(pulled: PulledList) -> None:
    from printpnp.findings import listing, plural

    found = pulled.differences
    added, removed, changed = found.added, found.removed, found.changed
    if pulled.is_new:
        cards = f", {plural(len(added), 'card')} added: {listing(added, 12)}" if added else ""
        say(f"{pulled.file}: saved{cards}")
    elif not (added or removed or changed):
        say(f"{pulled.file}: {'saved; no card differs' if pulled.is_saved else 'up to date'}")
    else:
        say(f"{pulled.file}: {len(added)} added, {len(removed)} removed, {len(changed)} changed")
        for name in added:
            say(f"  added    {name}")
        for name in removed:
            say(f"  removed  {name}")
        for name, fields in changed:
            say(f"  changed  {name}: {', '.join(fields)}")
