"""The first release, taken from the repository's history: its program and its example games."""

import io
import subprocess
import sys
import tarfile
from pathlib import Path

COMMIT = "02fe02e"
ROOT = Path(__file__).parents[2]


def unpacked(folder, *paths):
    """Put the release's files, or those under some paths, into a folder."""
    command = "git", "archive", COMMIT, *paths
    archive = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


def installed(folder):
    """Install the release into an environment of its own. Returns its command."""
    source = unpacked(folder / "source")
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    scripts = folder / "venv" / "bin"
    install = scripts / "pip", "install", "--quiet", "--disable-pip-version-check", source
    subprocess.run(install, check=True, stdout=sys.stderr)
    return scripts / "printpnp"
