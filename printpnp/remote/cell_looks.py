"""What a workbook's cell holds besides its text, so that `pull` can tell when that changes."""

from __future__ import annotations

import io
import zipfile
from contextlib import suppress
from typing import Any

from printpnp.expressions.formatted import marked
from printpnp.expressions.values import CellPicture, plain


class CellLooks:
    """The cells of one copy of a list. `data` is its file's content."""

    def __init__(self, data: bytes) -> None:
        self._parts: dict[str, str] = {}
        with suppress(zipfile.BadZipFile), zipfile.ZipFile(io.BytesIO(data)) as workbook:
            for part in workbook.infolist():
                self._parts[part.filename] = f"picture {part.file_size} {part.CRC}"

    def of(self, value: Any) -> Any:
        """A value to compare. A picture goes by its content, as each export numbers them anew."""
        if isinstance(value, CellPicture):
            return self._parts.get(value.rpartition("#")[2], str(value))
        return str(marked(value)) if isinstance(value, str) else plain(value)
