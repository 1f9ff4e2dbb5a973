"""Forms that are written once, kept on the disk, and copied into any PDF.

A form is written into a PDF of its own, whose objects are then numbered anew as they are copied.
Its operators need no change, as the names in them mean something only to its own resources.
"""

from __future__ import annotations

import io
import re
import struct
from collections.abc import Callable

from printpnp.files.bundles import bundled
from printpnp.files.cache import remembered
from printpnp.patterns import lazy_pattern
from printpnp.pdf.objects import PdfFile, Ref
from printpnp.pdf.shared_objects import Form, SharedObjects

_HEADER = struct.Struct(">I?")  # the form's number, and whether it is transparent
_LENGTHS = struct.Struct(">II")  # of an object's head, and of its stream if it has one
_REFERENCE = lazy_pattern(rb"(\d+) 0 R")


class _Recording(PdfFile):
    """Objects in the order in which they are added. Each may refer only to earlier ones."""

    def __init__(self) -> None:
        super().__init__(io.BytesIO(), "1.7")
        self.parts: list[bytes] = []

    def add_spelled(self, head: bytes, ref: Ref | None, stream: bytes | None = None) -> Ref:
        self.parts += _LENGTHS.pack(len(head), len(stream or b"")), head, stream or b""
        return self.reserve()


def kept_form(shared: SharedObjects, key: object, write: Callable[[SharedObjects], Form]) -> Form:
    """The form that `write` makes of shapes alone. `key` names all that it reads but the inks."""

    def make() -> bytes:
        recording = _Recording()
        form = write(SharedObjects(recording, shared.space, shared.dpi, True))
        return b"".join([_HEADER.pack(form.ref, form.transparent), *recording.parts])

    whole_key = "form", key, shared.space.key
    return _copy(remembered(whole_key, lambda: bundled(whole_key, make), weigh=len), shared.file)


def _copy(packed: bytes, file: PdfFile) -> Form:
    number, transparent = _HEADER.unpack_from(packed)
    refs: list[Ref] = []

    def renumbered(reference: re.Match[bytes]) -> bytes:
        return b"%d 0 R" % refs[int(reference[1]) - 1]

    end = _HEADER.size
    while end < len(packed):
        head_length, stream_length = _LENGTHS.unpack_from(packed, end)
        start = end + _LENGTHS.size
        end = start + head_length + stream_length
        head = packed[start : start + head_length]
        if b" 0 R" in head:
            head = _REFERENCE.sub(renumbered, head)
        if stream_length:
            refs.append(file.add_spelled(head, None, packed[end - stream_length : end]))
        else:
            refs.append(file.add_once(head))
    return Form(refs[number - 1], transparent)
