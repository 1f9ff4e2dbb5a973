"""The parts of a summary that `build` and `reprint` share."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path

from printpnp.cli.messages import say


def say_paper(paper: Mapping[str, int]) -> None:
    """The sheets of paper to have ready, by kind."""
    from printpnp.findings import plural

    if paper:
        say(f"Paper: {plural(sum(paper.values()), 'sheet')}")
    for kind, sheets in paper.items():
        say(f"  {sheets:>5,}  {kind}")


def say_files(files: Iterable[Path], pages: Mapping[str, int]) -> None:
    """The files that were written. `pages` counts those of each PDF."""
    from printpnp.findings import plural

    say("Wrote:")
    for path in files:
        line = f"  {path}"
        if path.name in pages:
            line += f"  ({plural(pages[path.name], 'page')})"
        say(line)
