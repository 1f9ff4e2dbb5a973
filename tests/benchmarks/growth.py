"""How time grows with a game's size: python -m tests.benchmarks.growth [AXIS ...]

Each game of make_large.py runs once at its usual size and once at ten times that, with an empty
cache. Where time is linear, the second takes at most ten times as long.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks.make_large import AXES

ROOT = Path(__file__).parents[2]
MEMORY = 2_000_000_000  # bytes of address space for each run, where the system enforces that


class Job(NamedTuple):
    sizes: tuple[int, int]
    command: str = "check"
    status: int = 0


JOBS = {
    "wrong_extension": Job((100, 1000), status=1),
    "wrong_case": Job((750, 7500)),
    "icons": Job((500, 5000)),
    "decks_of_one_file": Job((50, 500)),
    "per_with_refers": Job((500, 5000)),
    "keywords": Job((50, 500)),
    "linked_photo": Job((3, 30)),
    "copies": Job((10_000, 100_000), "build"),
    "huge_pictures": Job((1, 4), "build"),  # ten would take longer than all the others together
}


class Measure(NamedTuple):
    cpu: float
    peak_mb: float


def limit_memory():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))


def measure(axis, size, scratch):
    job = JOBS[axis]
    folder = scratch / f"{axis}-{size}"
    # Another process makes it, as a child's peak of memory starts at its parent's.
    maker = [sys.executable, "-m", "tests.benchmarks.make_large", axis, str(size), folder]
    subprocess.run(maker, cwd=ROOT, check=True)

    environment = os.environ | {"PRINTPNP_CACHE": str(folder / "cache")}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # as an installed program has compiled files
    process = subprocess.Popen(
        [sys.executable, "-m", "printpnp", job.command, "."],
        cwd=folder,
        env=environment,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        preexec_fn=limit_memory if sys.platform == "linux" else None,
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != job.status:
        sys.exit(f"{axis} at {size:,} ended with status {process.returncode}")
    shutil.rmtree(folder)
    peak = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return Measure(usage.ru_utime + usage.ru_stime, peak)


def main(scratch, axes=AXES):
    """Print a table of the axes. `scratch` is a folder to work in."""
    print(f"\n{'Growth, with an empty cache':28}   size  CPU s     size  CPU s  ratio  peak MB")
    for axis in axes:
        job = JOBS[axis]
        small_size, large_size = job.sizes
        small = measure(axis, small_size, scratch)
        large = measure(axis, large_size, scratch)
        print(
            f"  {f'{job.command} {axis}':26}{small_size:7,}{small.cpu:7.2f}"
            f"{large_size:9,}{large.cpu:7.2f}{large.cpu / small.cpu:7.1f}{large.peak_mb:9.0f}",
            flush=True,
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary), sys.argv[1:] or AXES)
