"""Regular expressions that are compiled when they are first used.

A command imports a hundred of them and uses a few, so a module's constants are made here.
"""

from __future__ import annotations

import re
from typing import Any, AnyStr, cast


class _Pending:
    """Stands for a compiled pattern. Each method that is asked for is kept, at no later cost."""

    def __init__(self, source: str | bytes, flags: int) -> None:
        self.pattern = source
        self._flags = flags

    def __repr__(self) -> str:
        return f"lazy_pattern({self.pattern!r}, {self._flags!r})"

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        value = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, value)
        return value


def lazy_pattern(source: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """What `re.compile` gives, for use through its methods. `re`'s functions do not take it."""
    return cast("re.Pattern[AnyStr]", _Pending(source, flags))
