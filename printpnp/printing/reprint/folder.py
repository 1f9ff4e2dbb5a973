"""The `reprint/` folder inside a build's, and what a later build does with it."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from printpnp.files.earlier_runs import record_name
from printpnp.files.finding import Files, shown
from printpnp.files.output import staged
from printpnp.findings import PrintpnpError, Report
from printpnp.places import Where

REPRINT = "reprint"  # the folder, and the command that writes it


def remove_stale_reprint(build_folder: Path, files: Files, report: Report) -> list[Path]:
    """Remove the sheets that replaced those of an earlier build. The user's own files stay."""
    folder = build_folder / REPRINT
    record = folder / record_name(REPRINT)
    if folder.is_symlink() or not os.path.isfile(record):
        return []
    try:
        with staged(folder, REPRINT, Report(), [files]) as stage:
            pass  # a run that writes nothing leaves nothing of the last one
    except PrintpnpError:
        message = "these sheets belong to an earlier build, and could not be removed"
        hint = "close them in your PDF viewer, and delete them"
        report.warn("replaced-file", message, Where(shown(folder)), hint)
        return []
    with suppress(OSError):
        record.unlink()
        folder.rmdir()
    return [folder / name for name in stage.removed]
