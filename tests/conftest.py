import ctypes
import os
import sys
import threading

import pytest

from tests.remote.site import Site
from tests.support import Project

# A test with one of these marks is left out where the mark does not hold. That is no skip.
SYSTEMS = {
    "windows": os.name == "nt",
    "posix": os.name == "posix",
    "linux": sys.platform == "linux",
}
IS_WINE = os.name == "nt" and hasattr(ctypes.windll.ntdll, "wine_get_version")


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests that are marked slow")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: runs only with --slow, as in .ci/run")
    for system in SYSTEMS:
        config.addinivalue_line("markers", f"{system}: runs only on this kind of system")
    config.addinivalue_line("markers", "not_under_wine(reason): needs what Wine lacks")


def pytest_collection_modifyitems(config, items):
    others = {system for system, holds in SYSTEMS.items() if not holds}
    if not config.getoption("--slow"):
        others.add("slow")
    left_out = [item for item in items if others & {mark.name for mark in item.iter_markers()}]
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if item not in left_out]
    for item in items if IS_WINE else ():
        if mark := item.get_closest_marker("not_under_wine"):
            item.add_marker(pytest.mark.skip(*mark.args))
        elif "browser" in item.fixturenames:
            item.add_marker(pytest.mark.skip("there is no browser under Wine"))


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PRINTPNP_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An empty current folder, with ways to write a game into it and run commands on it."""
    monkeypatch.chdir(tmp_path)
    return Project(tmp_path)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Where everything is meant to be installed, a skipped test is a failed one."""
    report = yield
    if report.skipped and os.environ.get("PRINTPNP_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"skipped, which CI does not allow: {report.longrepr}"
    return report


@pytest.fixture
def as_on_windows(monkeypatch):
    """Turns on printpnp's own rules for Windows, on any system."""
    monkeypatch.setattr("printpnp.files.windows.IS_WINDOWS", True)


@pytest.fixture
def site():
    """A server on loopback, which answers as Google Sheets does."""
    with Site() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.released.set()
        server.shutdown()
