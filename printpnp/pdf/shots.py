"""A PDF's pages as PNG files, in this process or in a worker that it starts.

A worker is a new Python that runs `serve`, and is sent plain bytes through a pipe. Unlike one of
`multiprocessing`, it never imports the user's script, which therefore needs no `__main__` guard.
"""

from __future__ import annotations

import contextlib
import json
import os
import struct
import subprocess
import sys
from typing import IO

from PIL import Image, ImageOps

from printpnp.pdf.png import SIGNATURE, png_bytes, png_of_strips
from printpnp.pdf.render import STRIP_PIXELS, Renderer
from printpnp.tuples import NamedTuple

_LENGTH = struct.Struct(">Q")
_GREETING = b"printpnp"  # or else something other than `serve` is writing to the pipe
_START = """\
import sys
sys.path[:] = sys.argv[1:]
from printpnp.pdf.shots import serve
serve()
"""


class Shot(NamedTuple):
    """A picture to take of a PDF. It is clear wherever `mask_page`, if it has one, is white."""

    page: int
    mask_page: int | None
    width: int
    height: int
    dpi: int

    def picture(self, renderer: Renderer) -> Image.Image:
        """Its pixels."""
        size = self.width, self.height
        picture = renderer.whole(self.page, size)
        if self.mask_page is not None:
            picture.putalpha(ImageOps.invert(renderer.whole(self.mask_page, size).getchannel(0)))
        return picture

    def png(self, renderer: Renderer) -> bytes:
        """Its file."""
        if self.mask_page is not None:
            return png_bytes(self.picture(renderer), self.dpi)
        size = self.width, self.height
        with contextlib.closing(renderer.strips(self.page, size)) as strips:
            return png_of_strips(strips, size, "RGB", self.dpi)

    @property
    def pixels_held(self) -> int:
        """How many pixels are in memory at once while its file is made."""
        pixels = self.width * self.height
        return min(pixels, STRIP_PIXELS) if self.mask_page is None else pixels


def can_start_workers() -> bool:
    """Whether `sys.executable` is a Python, and not a program that has one packed inside it."""
    name = os.path.basename(sys.executable or "").lower()
    return name.startswith("python") and not getattr(sys, "frozen", False)


class Worker:
    """Another process that takes shots, for one thread at a time. It starts with the first."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._pdf: bytes | None = None  # the one that it has open
        self._has_failed = False

    def png(self, pdf: bytes, shot: Shot) -> bytes | None:
        """The shot's file, or None once the worker has failed in any way."""
        if self._has_failed:
            return None
        try:
            return self._ask(pdf, shot)
        except (OSError, EOFError, ValueError):
            self._has_failed = True
            self.close()
            return None

    def _ask(self, pdf: bytes, shot: Shot) -> bytes:
        is_new = self._process is None
        process = self._process = self._process or _started()
        assert process.stdin and process.stdout
        if is_new and process.stdout.read(len(_GREETING)) != _GREETING:
            raise EOFError

        _send(process.stdin, b"" if pdf is self._pdf else pdf)
        self._pdf = pdf
        _send(process.stdin, json.dumps(shot).encode())
        png = _receive(process.stdout)
        if not png.startswith(SIGNATURE):
            raise EOFError
        return png

    def close(self) -> None:
        """End the process. It writes no file, so there is nothing for it to finish."""
        process, self._process, self._pdf = self._process, None, None
        if process:
            with contextlib.suppress(OSError), process:
                process.kill()


def _started() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-c", _START, *map(str, sys.path)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def serve() -> None:
    """Be a worker, until the process that asks goes away."""
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    answers.write(_GREETING)
    answers.flush()
    with contextlib.suppress(EOFError), contextlib.ExitStack() as opened:
        while True:
            if pdf := _receive(requests):
                opened.close()
                renderer = opened.enter_context(Renderer(pdf))
            shot = Shot(*json.loads(_receive(requests)))
            _send(answers, shot.png(renderer))


def _send(pipe: IO[bytes], data: bytes) -> None:
    pipe.write(_LENGTH.pack(len(data)))
    pipe.write(data)
    pipe.flush()


def _receive(pipe: IO[bytes]) -> bytes:
    [length] = _LENGTH.unpack(_exactly(pipe, _LENGTH.size))
    return _exactly(pipe, length)


def _exactly(pipe: IO[bytes], length: int) -> bytes:
    data = pipe.read(length)
    if len(data) != length:
        raise EOFError
    return data
