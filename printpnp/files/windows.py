"""Where Windows treats files otherwise: names that it refuses, and files that a program holds."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from printpnp.patterns import lazy_pattern

_T = TypeVar("_T")

IS_WINDOWS = os.name == "nt"
LONGEST_FOLDER = 247  # characters in its whole path, unless long paths are turned on
HELD = "another program has it open, or you lack permission"

_DEVICE = lazy_pattern(
    r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³]) *(\..*)?", re.IGNORECASE
)
_FORBIDDEN = lazy_pattern(r'[<>:"|?*\x00-\x1f]')
_PAUSES = (0.01, 0.03, 0.1, 0.2, 0.4)  # seconds


def is_device(name: str) -> bool:
    """Whether this system takes a file's name for a device, as Windows does with CON or aux.txt."""
    return IS_WINDOWS and bool(_DEVICE.fullmatch(name))


def refuse_name(name: str, code: str) -> None:
    """Raise Problem if no file or folder on this system can have this name."""
    from printpnp.findings import Problem, quoted  # `--help` loads this module, but not that one

    if not IS_WINDOWS or name == "..":
        return
    if is_device(name):
        message = f"Windows keeps the name {quoted(name)} for a device"
        raise Problem(message, f"choose another name, such as {quoted('my-' + name)}", code)
    sign = _FORBIDDEN.search(name)
    if sign:
        message = f"Windows allows no {sign[0]!r} in a name: {quoted(name)}"
        raise Problem(message, 'leave out each of < > : " | ? *', code)
    if name.endswith((" ", "..")):
        message = f"Windows allows no spaces or dots at the end of a name: {quoted(name)}"
        raise Problem(message, "leave them out", code)


def folder_name(stem: str) -> str:
    """A name that this system takes for a folder, from a file's stem or an edition's name."""
    stem = stem.replace("/", "-")
    if not IS_WINDOWS:
        return stem
    stem = _FORBIDDEN.sub("-", stem).replace("\\", "-").rstrip(" .") or "game"
    return f"game-{stem}" if is_device(stem) else stem


def may_be_held(path: Path, error: OSError) -> bool:
    """Whether an error may mean that another program has the file open.

    Python gets the same error for such a file as for a forbidden one.
    """
    return IS_WINDOWS and isinstance(error, PermissionError) and os.path.isfile(path)


def patiently(action: Callable[[], _T]) -> _T:
    """Do something to a file, and try again for a moment if it is denied.

    Virus scanners and cloud drives briefly hold each new file.
    """
    if not IS_WINDOWS:
        return action()
    for pause in _PAUSES:
        try:
            return action()
        except PermissionError:
            time.sleep(pause)
    return action()
