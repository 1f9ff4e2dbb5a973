"""`printpnp export`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from printpnp.cli import flags
from printpnp.cli.messages import say, tell
from printpnp.cli.progress import progress_bar
from printpnp.exports.registry import TARGETS, load_target

_MOST_FILES_NAMED = 12
_EPILOG = """\b
The printing flags are for sheets, cutter and release. pdf takes --color and --quality.
png and pdf take --bleed, and are trimmed without it.

\b
Example:
  printpnp export my-game --to tts
  printpnp export cards.csv --to png --rounded
  printpnp export my-game --to makeplayingcards --skip-unsold --one-order"""


@click.command("export", epilog=_EPILOG)
@flags.game
@click.option(
    "--to",
    type=flags.choice(*TARGETS),
    required=True,
    help="What the files are for. tts is Tabletop Simulator. release is a PDF to publish.",
)
@flags.out
@click.option(
    "--dpi", type=int, metavar="N", help="Pixels to the inch. 300 by default; tts: at most."
)
@click.option(
    "--rounded", is_flag=True, help="png: transparent outside the cut, such as at round corners."
)
@click.option(
    "--base-url",
    metavar="URL",
    help="tts: where you will host the pictures. Local files by default.",
)
@click.option(
    "--skip-unsold", is_flag=True, help="Services: leave out the decks that it does not sell."
)
@click.option("--one-order", is_flag=True, help="Services: put decks of one size together.")
@click.option(
    "--product",
    metavar="NAME",
    help="Services: the size to take where two are near, as euro-poker.",
)
@click.option("--marks", type=int, metavar="3|4", help="cutter: registration marks. 3 by default.")
@click.option(
    "--mark-inset", metavar="LEN", help="cutter: from the paper's edge to them. 10mm by default."
)
@flags.printing
@flags.choosing
@flags.reading
def command(game: str, to: str, out: str | None, **options: Any) -> None:
    """Write pictures, PDFs, or files for a virtual table, a print service or a cutter."""
    from printpnp.api.exporting import export
    from printpnp.findings import plural

    with progress_bar() as progress:
        exported = export(game, to, out, progress=progress, **options)
    tell(exported.findings)

    say(plural(sum(exported.pieces.values()), "piece"))
    for deck, count in exported.pieces.items():
        say(f"  {count:>5,}  {deck}")
    if exported.skipped:
        say(f"Left out {plural(len(exported.skipped), 'deck')}: {', '.join(exported.skipped)}")
    say(f"Wrote {plural(len(exported.files), 'file')} in {exported.folder}")
    target = load_target(to)
    if target.is_download:
        for path in exported.files:
            say(f"  {path}  ({_size_of(path)})")
    elif len(exported.files) <= _MOST_FILES_NAMED:
        for path in exported.files:
            say(f"  {path}")
    if exported.removed:
        say(f"Removed {plural(len(exported.removed), 'file')} of the last export.")

    if target.next_step:
        say(f"Next: {target.next_step}")


def _size_of(path: Path) -> str:
    kilobytes = max(1, round(path.stat().st_size / 1000))
    return f"{kilobytes} kB" if kilobytes < 1000 else f"{kilobytes / 1000:.1f} MB"
