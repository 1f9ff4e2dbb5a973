"""A game's small entries share one file, and a file that was read is verified by its stamp."""

import pytest

from printpnp.files import versions
from printpnp.files.bundles import bundled, bundling
from printpnp.files.cache import cached
from printpnp.findings import Problem


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PRINTPNP_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def never():
    pytest.fail("it was made again")


def test_small_entries_share_a_file_and_a_large_one_has_its_own(folder):
    values = [b"", b"a", b"b\n", bytes(100_000)]
    with bundling(folder / "game.yaml"):
        for index, value in enumerate(values):
            assert bundled(("test", index), lambda value=value: value) == value
    assert len(list(folder.iterdir())) == 2
    with bundling(folder / "game.yaml"):
        assert [bundled(("test", index), never) for index in range(4)] == values


def test_a_bundle_takes_in_what_was_kept_without_one(folder):
    bundled("test", lambda: b"kept")
    assert cached("test", never) == b"kept"
    with bundling(folder / "game.yaml"):
        assert bundled("test", never) == b"kept"


def test_a_damaged_bundle_is_made_again(folder):
    with bundling(folder / "game.yaml"):
        bundled("test", lambda: b"first")
    [file] = folder.iterdir()
    file.write_bytes(file.read_bytes().replace(b"first", b"wrong"))
    with bundling(folder / "game.yaml"):
        assert bundled("test", lambda: b"again") == b"again"


def test_a_file_that_was_read_is_read_again_only_once_it_has_changed(tmp_path, monkeypatch):
    monkeypatch.setattr(versions, "_SETTLING_NS", -(10**10))
    path = tmp_path / "a.svg"
    path.write_bytes(b"old")
    file, data = versions.read_version(path)
    assert data == b"old"
    with monkeypatch.context() as patch:
        patch.delattr(versions, "file_fingerprint")
        file.verify("bad-picture")
    path.write_bytes(b"newer")
    with pytest.raises(Problem, match="changed while"):
        file.verify("bad-picture")
