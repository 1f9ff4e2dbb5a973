"""Ctrl+C and SIGTERM end a server at the first try, whatever it is doing."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

import httpx
import pytest

from tests.support import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.posix]

# The signal comes while a finaliser runs, as one of a weak dictionary does in each reading.
IN_A_FINALISER = """
import signal, sys, weakref
from printpnp.__main__ import run
from printpnp.proofs.watching import Watcher

def watch(*arguments, real=Watcher.watch):
    weakref.finalize(set(), signal.raise_signal, signal.SIGTERM)
    real(*arguments)

Watcher.watch = watch
run()
"""


def started(*arguments):
    return subprocess.Popen(
        [sys.executable, *arguments, "--port", "0"],
        text=True,
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def last_words(server):
    """What it prints until it has ended, and every process that it started has too."""
    try:
        return server.communicate(timeout=60)[1]
    finally:
        server.kill()


@pytest.mark.parametrize("command", [["proof", ".", "--serve"], ["edit", "--no-browser"]])
def test_a_signal_that_python_drops_still_ends_it(project, command):
    project.write("game.yaml", "decks:\n  a:\n    cards: [{name: A}]\n")
    with started("-c", IN_A_FINALISER, *command) as server:
        assert "Traceback" not in last_words(server)
    assert server.returncode == 0


@pytest.mark.parametrize(("sign", "is_writing"), [("Ctrl+C", False), ("SIGTERM", True)])
def test_the_editor_ends_while_it_makes_files_and_leaves_none(project, sign, is_writing):
    project.write("game.yaml", "name: Many\ndecks:\n  a:\n    cards: a.csv\n")
    project.write("a.csv", "name\n" + "".join(f"Card {number}\n" for number in range(600)))
    with started("-m", "printpnp", "edit", "--no-browser") as server:
        address = server.stdout.readline().strip()
        origin = {"Origin": address.rsplit("/", 2)[0]}
        http = httpx.Client(base_url=address, headers=origin, timeout=60, trust_env=False)

        def ask(path, **asked):
            with suppress(httpx.TransportError):
                return http.post(f"api/printing/{path}", json={"asked": asked}).json()

        def is_due():
            running = ask("progress")["running"]
            return running and (not is_writing or any(project.folder.glob("output/**/*.png")))

        version = http.get("news").json()["version"]
        pages = [
            threading.Thread(target=http.get, args=(f"news?after={version}",)),
            threading.Thread(target=ask, args=("make",), kwargs={"job": "export", "to": "png"}),
            *(threading.Thread(target=ask, args=("preview",)) for _ in range(3)),
        ]
        try:
            for page in pages:
                page.start()
            while not is_due():
                pages[1].join(0.05)
                assert pages[1].is_alive()
        finally:
            if sign == "Ctrl+C":
                os.killpg(server.pid, signal.SIGINT)  # as a terminal sends it
            else:
                server.terminate()
            messages = last_words(server)
        for page in pages:
            page.join()
        http.close()
    assert (server.returncode, messages.splitlines()[1:]) == (0, [])
    assert [path for path in project.folder.glob("output/**/*") if path.is_file()] == []
