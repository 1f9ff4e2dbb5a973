"""How a view's Python module answers its part of the page."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Literal, TypeVar

from printpnp.tuples import NamedTuple

Json = dict[str, Any]
Kind = Literal["get", "slow", "file", "edit"]
_Handler = TypeVar("_Handler", bound=Callable[..., Any])


class Answerer(NamedTuple):
    """A function that answers at one path, and how it is called."""

    kind: Kind
    function: Callable[..., Any]


class Routes:
    """A view's answers, each at api/PATH.

    A function is given what the page asked, as a dict. It returns plain data, or a Starlette
    Response. A Problem or a PrintpnpError that it raises is shown to the user.
    """

    def __init__(self) -> None:
        self.by_path: dict[str, Answerer] = {}

    def get(self, path: str) -> Callable[[_Handler], _Handler]:
        """`function(session, asked)` changes nothing and is quick. It holds `session.working`."""
        return self._adder(path, "get")

    def slow(self, path: str) -> Callable[[_Handler], _Handler]:
        """`function(session, asked)` holds no lock, and may wait for a worker or the network."""
        return self._adder(path, "slow")

    def file(self, path: str) -> Callable[[_Handler], _Handler]:
        """The same for a link or an image: it changes nothing, and returns a Response."""
        return self._adder(path, "file")

    def edit(self, path: str) -> Callable[[_Handler], _Handler]:
        """`function(draft, asked)` changes the draft, which is then saved as one step."""
        return self._adder(path, "edit")

    def _adder(self, path: str, kind: Kind) -> Callable[[_Handler], _Handler]:
        def add(function: _Handler) -> _Handler:
            self.by_path[path] = Answerer(kind, function)
            return function

        return add
