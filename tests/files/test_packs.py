"""A pack gives back just what it was given, and whatever it holds cannot run code."""

import json
import math
from pathlib import Path

import pytest

from printpnp.files import cache
from printpnp.files.cache import Pack
from printpnp.geometry.units import Box
from printpnp.layout.purposes import QrModules


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PRINTPNP_CACHE", str(tmp_path))
    return tmp_path


def save(**values):
    pack = Pack("test")
    for name, value in values.items():
        pack.put(name, value)
    pack.save()


def test_values_come_back_with_their_types():
    numbers = 1, 1.0, True, 0.0, -0.0, 0, math.inf, 0.1 + 0.2, 10**30
    others = "\ud800é\n", None, Path("a/b"), frozenset({"x"}), [()], {"a": (1,)}
    value = numbers, others, Box(1, 2.0, 3, 4), QrModules([("h", ())])
    save(value=value)
    again = Pack("test").get("value")
    assert repr(again) == repr(value)
    assert type(again[-1]) is QrModules


def test_bytes_come_back_from_every_save():
    first = b"", bytes(range(256)), b"\n[1]\n"
    save(first=first)
    save(second=b"\r\n")
    pack = Pack("test")
    assert (pack.get("first"), pack.get("second")) == (first, b"\r\n")


def test_what_two_values_share_is_still_shared_after_a_later_save():
    save(one=(Box(1, 2, 3, 4),))
    pack = Pack("test")
    pack.put("other", [*pack.get("one")])
    pack.save()
    pack = Pack("test")
    assert pack.get("one")[0] is pack.get("other")[0]


def test_a_value_that_is_not_plain_is_left_out():
    save(odd=(1, object()), plain=(2,))
    pack = Pack("test")
    assert (pack.get("odd"), pack.get("plain")) == (None, (2,))


def test_outdated_values_do_not_pile_up(folder):
    for edit in range(12):
        save(**{f"{edit} {card}": (card,) for card in range(60)})
    pack = Pack("test")
    assert pack.get("11 0") == (0,)
    assert pack.get("0 0") is None
    assert len(list(folder.iterdir())) == 1


def test_a_run_that_has_written_much_trims_the_cache(folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 2500)
    monkeypatch.setattr(cache, "_WRITTEN_BETWEEN_TRIMS", 5000)
    for key in range(5):
        cache.store(key, bytes(1000))
    cache.trim()
    assert len(list(folder.iterdir())) == 2


@pytest.mark.parametrize(
    "row",
    [
        ["os.mkdir", 0],
        ["files.value_table.Path", 0],
        ["files.cache.trim", 0],
        ["files.cache.Pack", 0],
        ["t", 1],
        ["t", 99],
        [],
    ],
)
def test_a_row_that_is_no_value_of_ours_is_a_miss(row):
    cache.store(("pack", "test"), json.dumps([["text", row], [], {"value": 1}, 1]).encode())
    assert Pack("test").get("value") is None


@pytest.mark.parametrize("content", [b"\xff", b"[1]", b"[1, 2, 3]", b"{"])
def test_a_pack_that_makes_no_sense_starts_afresh(content):
    cache.store(("pack", "test"), content)
    save(value=(1,))
    assert Pack("test").get("value") == (1,)
