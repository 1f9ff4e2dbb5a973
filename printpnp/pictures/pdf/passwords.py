"""Opening a PDF that is locked. As in a viewer, one that needs no password opens."""

from __future__ import annotations

import io

from pypdf import PdfReader
from pypdf.errors import DependencyError

from printpnp.findings import Problem
from printpnp.pictures.pdf.objects import entry

_MAY_PRINT = 1 << 2  # a bit of the permissions
_FIRST_WITH_AES = 4  # a version of encryption


def opened(data: bytes, name: str) -> PdfReader:
    """A PDF's objects. Raises Problem if it needs a password, or forbids printing."""
    try:
        reader = PdfReader(io.BytesIO(data))
    except DependencyError:
        return PdfReader(io.BytesIO(_unlocked(data, name)))
    if not reader.is_encrypted:
        return reader

    unlocked = _unlocked(data, name)
    # pypdf reads AES only with another package. Without it, the file's own streams are kept,
    # by which the first release's manifests know a page.
    may_be_aes = entry(entry(reader.trailer, "/Encrypt"), "/V", 0) >= _FIRST_WITH_AES
    return PdfReader(io.BytesIO(unlocked)) if may_be_aes else reader


def _unlocked(data: bytes, name: str) -> bytes:
    """A locked file without its lock."""
    import pypdfium2
    from pypdfium2 import raw

    from printpnp.pictures.pdf.pdfium_lock import one_at_a_time

    with one_at_a_time:
        try:
            document = pypdfium2.PdfDocument(data)
        except pypdfium2.PdfiumError:
            hint = "ask its maker for a copy that opens with none, or export it again without one"
            raise Problem(f"{name} needs a password", hint, "bad-picture") from None
        unlocked = io.BytesIO()
        try:
            may_print = raw.FPDF_GetDocUserPermissions(document) & _MAY_PRINT
            if may_print:
                document.save(unlocked, flags=raw.FPDF_REMOVE_SECURITY)
        finally:
            document.close()

    if not may_print:
        hint = "ask its maker for a copy that allows printing"
        raise Problem(f"{name} is locked against printing", hint, "bad-picture")
    return unlocked.getvalue()
