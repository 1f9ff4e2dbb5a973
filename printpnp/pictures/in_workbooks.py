"""Pictures that are stored inside a workbook, named like cards.xlsx#xl/media/image1.png."""

from __future__ import annotations

import zipfile
import zlib

from printpnp import limits
from printpnp.files.versions import FileVersion
from printpnp.findings import Problem


def part_bytes(file: FileVersion) -> bytes:
    """The bytes of the part of a workbook that `file` names."""
    try:
        with zipfile.ZipFile(file.path) as archive:
            if archive.getinfo(file.part).file_size > limits.UNPACKED_BYTES:
                raise limits.exceeded(f"{file.name} is too large", "500 MB", "scale it down")
            return archive.read(file.part)
    except (KeyError, RuntimeError, zipfile.BadZipFile, zlib.error):
        message = f"the picture {file.name} is missing from its workbook, or is damaged"
        raise Problem(message, "insert it again, and save", "missing-picture") from None
