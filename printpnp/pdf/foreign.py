"""A page of another PDF, copied in. For a PDF in CMYK, its RGB is converted on the way."""

from __future__ import annotations

import io
from typing import Any

from pypdf.generic import IndirectObject, NameObject, StreamObject

from printpnp.findings import Problem
from printpnp.graphics.profiles import ColorSpace
from printpnp.pdf.foreign_colors import Changed
from printpnp.pdf.foreign_inks import InkConverter
from printpnp.pdf.images import Images
from printpnp.pdf.objects import PdfFile, Ref
from printpnp.pictures.pdf.art import ParsedPage
from printpnp.pictures.pdf.objects import artwork, raw_stream
from printpnp.pictures.pdf.survey import sightings
from printpnp.places import Where

_FLATE_LEVEL = 3


class ForeignPages:
    """Copies the pages of one other PDF. What they share, such as a font, is copied once.

    With `inks`, their RGB is converted to that space, and those images hold their pictures.
    """

    def __init__(self, file: PdfFile, inks: tuple[ColorSpace, Images] | None = None) -> None:
        self._file = file
        self._converter = InkConverter(*inks, self._copy) if inks else None
        self._changed: dict[Changed, Ref] = {}
        self._copied: dict[int, Ref] = {}  # by each object's number in the other PDF

    def form(self, page: ParsedPage) -> Ref:
        """Copy a page in as a form. Raises Problem if it is damaged."""
        try:
            return self._form(page)
        except (OSError, Problem, MemoryError):
            raise
        except Exception as error:  # pypdf raises errors of every kind on a damaged file
            message = f"{page.name} cannot be copied: {error}"
            raise Problem(message, "export it again", "bad-picture", Where(page.name)) from None

    def _form(self, page: ParsedPage) -> Ref:
        content, resources, group = page.content, page.resources, page.group
        if self._converter and _can_be_converted(page):
            content, resources, group = self._converter.page(page)

        area = page.area
        entries = {
            "Type": "/XObject",
            "Subtype": "/Form",
            "BBox": [area.x, area.y, area.right, area.bottom],
            "Matrix": list(page.matrix),
            "Resources": self._copy(resources) if resources else {},
        }
        if group and page.is_transparent:
            entries["Group"] = self._copy(group)
        return self._file.add_deflated(entries, content)

    def _copy(self, value: Any) -> bytes:
        """One of pypdf's values in PDF syntax. The objects that it refers to are copied too.

        pypdf does the spelling, which keeps every name as the page's content has it.
        """
        if type(value) is bytes:  # syntax already; pypdf's strings are a subclass
            return value
        if isinstance(value, Changed):
            return b"%d 0 R" % self._write_changed(value)
        if isinstance(value, IndirectObject):
            return b"%d 0 R" % self._copy_object(value)
        if isinstance(value, dict):
            return b"<<%b>>" % self._pairs(value)
        if isinstance(value, list):
            return b"[%b]" % b" ".join(map(self._copy, value))
        if value is None:
            return b"null"
        written = io.BytesIO()
        value.write_to_stream(written)
        return written.getvalue()

    def _pairs(self, entries: dict[str, Any]) -> bytes:
        """A dictionary's keys and values, without the brackets round them."""
        parts = []
        for key, value in artwork(entries).items():
            if value is not None:
                parts += [self._copy(NameObject(key)), self._copy(value)]
        return b" ".join(parts)

    def _copy_object(self, reference: IndirectObject) -> Ref:
        if reference.idnum in self._copied:
            return self._copied[reference.idnum]

        ref = self._file.reserve()
        self._copied[reference.idnum] = ref  # first, as objects may refer to each other
        self._write(reference.get_object(), {}, ref)
        return ref

    def _write_changed(self, changed: Changed) -> Ref:
        if changed not in self._changed:
            self._changed[changed] = self._file.reserve()
            original = changed.original
            if isinstance(original, StreamObject) and "/Filter" not in original:
                original = original.flate_encode(_FLATE_LEVEL)
            self._write(original, changed.changes, self._changed[changed])
        return self._changed[changed]

    def _write(self, target: Any, changes: dict[str, Any], ref: Ref) -> None:
        if not isinstance(target, dict):
            self._file.add_spelled(self._copy(target), ref)
            return
        pairs = self._pairs({**artwork(target), **changes})
        if isinstance(target, StreamObject):
            stream = raw_stream(target)
            self._file.add_spelled(b"<<%b /Length %d>>" % (pairs, len(stream)), ref, stream)
        else:
            self._file.add_spelled(b"<<%b>>" % pairs, ref)


def _can_be_converted(page: ParsedPage) -> bool:
    """Whether it may hold RGB, and nothing keeps it from being converted."""
    return page.holds_rgb and all(each.kind != "rgb page" for each in sightings(page))
