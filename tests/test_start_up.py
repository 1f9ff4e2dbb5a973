"""The two helpers that make importing quick behave as the standard ones do."""

from __future__ import annotations

import importlib
import pickle
import re

import pytest

from printpnp.patterns import lazy_pattern
from printpnp.tuples import NamedTuple
from tests.support import ROOT


class Pair(NamedTuple):
    """Two numbers."""

    left: int
    right: int = 2

    @property
    def total(self):
        return self.left + self.right

    def __str__(self):
        return f"{self.left}:{self.right}"


def sources_with(text):
    paths = [path for path in (ROOT / "printpnp").rglob("*.py") if text in path.read_text("utf-8")]
    assert len(paths) > 50
    return paths


def test_a_named_tuple_has_its_fields_defaults_and_methods():
    pair = Pair(left=1)
    assert (pair, pair.total, str(pair)) == ((1, 2), 3, "1:2")
    assert repr(pair._replace(right=5)) == "Pair(left=1, right=5)"
    assert type(pickle.loads(pickle.dumps(pair))) is Pair
    assert Pair.__doc__ == "Two numbers."
    with pytest.raises(TypeError):
        Pair()


def test_modules_with_named_tuples_keep_their_annotations_as_text():
    for path in sources_with("from printpnp.tuples import"):
        assert "from __future__ import annotations\n" in path.read_text("utf-8"), path


def test_a_pattern_is_compiled_with_its_flags_only_when_it_is_used():
    assert lazy_pattern("a+", re.IGNORECASE).sub("-", "bAab") == "b-b"
    broken = lazy_pattern("(")
    with pytest.raises(re.error):
        broken.match("")


@pytest.mark.slow
def test_every_pattern_compiles():
    for path in sources_with("from printpnp.patterns import"):
        name = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        values = vars(importlib.import_module(name)).values()
        patterns = [value for value in values if isinstance(value, type(lazy_pattern("")))]
        assert patterns, name
        assert all(pattern.groups >= 0 for pattern in patterns)
