"""Words for the terminal. Data goes to stdout, messages to stderr."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from printpnp.patterns import lazy_pattern

if TYPE_CHECKING:
    from printpnp.findings import Finding

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_LONGEST_EXCERPT = 100
_LARGEST_QUOTED = 5_000_000  # bytes
_UNPRINTABLE = lazy_pattern("[\0-\b\v-\x1f\x7f-\x9f\ud800-\udfff]")

# Exit statuses
_CANNOT_READ = 2
_INTERRUPTED = 130


def printable(text: str) -> str:
    """The text with its control characters escaped, so that it cannot steer the terminal."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0]).strip("'"), text)


def say(text: str = "", err: bool = False) -> None:
    """Print a line that may hold a user's words."""
    click.echo(printable(text), err=err)


class _Excerpts:
    """Quotes the lines that findings point to. Each file is read once."""

    def __init__(self) -> None:
        self._lines: dict[str, list[str]] = {}

    def of(self, finding: Finding) -> str:
        """The finding's line with its number, or nothing if there is none to show."""
        if not finding.line or finding.where.cell:
            return ""
        if finding.file not in self._lines:
            self._lines[finding.file] = _lines_of(Path(finding.file))
        lines = self._lines[finding.file]
        if finding.line > len(lines):
            return ""

        line = lines[finding.line - 1].rstrip()
        if len(line) > _LONGEST_EXCERPT:
            line = line[:_LONGEST_EXCERPT] + " …"
        return f"  {finding.line} | {line}" if line else ""


def _lines_of(path: Path) -> list[str]:
    """A file's lines, or none if it is large or is not UTF-8 text."""
    try:
        if path.stat().st_size >= _LARGEST_QUOTED:
            return []
        return path.read_text("utf-8-sig").split("\n")
    except (OSError, ValueError):
        return []


def tell(findings: Iterable[Finding]) -> None:
    """Print findings, each with its line and its hint. Errors come last, where the eye lands."""
    from printpnp.findings.codes import IGNORABLE

    excerpts = _Excerpts()
    for finding in sorted(findings, key=lambda finding: finding.severity == "error"):
        severity = click.style(f"{finding.severity}:", fg=_COLOURS[finding.severity], bold=True)
        summary, *details = finding.message.split("\n")
        if finding.code in IGNORABLE:
            summary += f" [{finding.code}]"
        click.echo(f"{printable(str(finding.where))}: {severity} {printable(summary)}", err=True)

        for line in (excerpts.of(finding), *details):
            if line:
                say(line, err=True)
        if finding.hint:
            say(f"  hint: {finding.hint}", err=True)


@contextmanager
def refusals() -> Iterator[None]:
    """Run a command; a refusal becomes its messages and its exit status."""
    from printpnp.files.finding import shown, unreadable
    from printpnp.findings import PrintpnpError
    from printpnp.places import Where

    for stream in (sys.stdout, sys.stderr):  # a console that lacks a character must not end the run
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        yield
    except PrintpnpError as error:
        tell(error.findings)
        raise click.exceptions.Exit(error.exit_status) from None
    except PermissionError as error:
        path = Path(os.fsdecode(error.filename or "."))
        tell([unreadable(path, error).at(Where(shown(path)))])
        raise click.exceptions.Exit(_CANNOT_READ) from None
    except MemoryError as error:
        error.__traceback__ = None  # which holds on to all that filled the memory
        say("printpnp: error: there is not enough memory for this", err=True)
        hint = "close other programs, use smaller pictures, or take one --deck at a time"
        say(f"  hint: {hint}", err=True)
        raise click.exceptions.Exit(_CANNOT_READ) from None
    except KeyboardInterrupt:
        say("Stopped.", err=True)
        raise click.exceptions.Exit(_INTERRUPTED) from None
