"""`printpnp calibrate`: a test sheet for two-sided printing."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from printpnp.cli import flags
from printpnp.cli.messages import say, tell


@click.command(
    "calibrate", epilog="\b\nExample:\n  printpnp calibrate --printer inkjet --paper letter"
)
@flags.printer
@flags.paper
@flags.flip
@flags.offset
@click.option("--lang", metavar="CODE", default="en", help="The sheet's language, such as pl.")
@flags.out
def command(out: str | None, lang: str, **options: Any) -> None:
    """Write a test sheet that measures duplex offset and skew, and compares colours."""
    from printpnp.files.output import named_folder
    from printpnp.findings import Report
    from printpnp.printing.calibration import write_calibration

    report = Report()
    folder = named_folder(out, Path("output/calibration"))
    sheet, printer = write_calibration(options, folder, report, lang)

    tell(report)
    say(f"Read page 3 of {sheet}: its pages 1 and 2 go on both sides of one sheet.")
    say(
        f"Write the readings X and Y into {printer}, "
        f"then build with: --method duplex --printer {printer}"
    )
    say("To keep it, move it to printers/NAME.yaml beside your game; --printer NAME then finds it.")
    say("Page 4 compares --color cmyk with --color rgb, on your own paper.")
