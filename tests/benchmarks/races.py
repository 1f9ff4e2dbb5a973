"""Timing whole processes in turn, and comparing them as rows of a Markdown table."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

HEADER = "| Job | CPU | Wall | Peak memory | Against | Target |\n|---|---|---|---|---|---|"


class Measure(NamedTuple):
    cpu: float
    wall: float
    peak_mb: float
    pdf_mb: float


class Contestant(NamedTuple):
    """A command, and the folder that it runs in. `before` prepares each run, and is not timed."""

    folder: Path
    command: list
    before: object = None
    is_installed: bool = False  # in an environment of its own, so it must not see the checkout


def measure(contestant):
    folder = contestant.folder
    out = folder / "out"
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir()
    if contestant.before:
        contestant.before(folder)
    environment = os.environ | {"PRINTPNP_CACHE": str(folder / "cache")}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # users run it from compiled files
    if contestant.is_installed:
        environment.pop("PYTHONPATH", None)

    start = time.perf_counter()
    process = subprocess.Popen(
        contestant.command, cwd=folder, env=environment, stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - start
    if status:
        sys.exit(f"this failed in {folder}: {' '.join(map(str, contestant.command))}")

    sheets = [path for path in out.glob("*.pdf") if path.name != "instructions.pdf"]
    size = sum(path.stat().st_size for path in sheets)
    peak = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return Measure(usage.ru_utime + usage.ru_stime, wall, peak, size / 1e6)


def race(runs, *contestants):
    """Each contestant's medians. They run in turn, so the machine's load falls on all alike."""
    rounds = [[measure(contestant) for contestant in contestants] for _ in range(runs)]
    medians = []
    for own in zip(*rounds, strict=True):
        medians.append(Measure(*map(statistics.median, zip(*own, strict=True))))
    return medians


def row(job, ours, against="", target="", is_met=True):
    """Print a row of the table. `ours` is a Measure, or seconds on the clock."""
    if isinstance(ours, Measure):
        figures = f"{ours.cpu:.2f} s | {ours.wall:.2f} s | {ours.peak_mb:.0f} MB"
    else:
        figures = f" | {ours:.2f} s | "
    verdict = target if is_met else f"{target}: missed"
    print(f"| {job} | {figures} | {against} | {verdict} |", flush=True)


def compare(job, ours, yardstick, name, most, on_the_clock=False):
    """Print the row of a job that may take `most` times as long as a yardstick."""
    mine, theirs = (ours.wall, yardstick.wall) if on_the_clock else (ours.cpu, yardstick.cpu)
    against = f"{mine / theirs:.2f} × {name} ({theirs:.2f} s)"
    if on_the_clock:
        against += ", on the clock"
    row(job, ours, against, f"{most:g} ×", mine / theirs <= most)
