"""The objects that operators name, as plain values that belong to no one PDF.

Painting only names them, and so what it gives can be kept from one run to the next.
Those of pictures are in `picture_sources.py`.
"""

from __future__ import annotations

import hashlib

from printpnp.fonts.shaping import FontId
from printpnp.geometry.units import Box
from printpnp.pdf.objects import Entries, deflated, spelled
from printpnp.pdf.shared_objects import Content, Form, FormHead, SharedObjects
from printpnp.tuples import NamedTuple


def name_for(*facts: object) -> str:
    """A source's name in every PDF. The repr of `facts` must tell it from all others."""
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


class GroupForm(NamedTuple):
    """A form that fades as a whole."""

    head: FormHead
    stream: bytes

    @staticmethod
    def of(content: Content, box: Box, entries: str = "") -> GroupForm:
        """The one that draws some content in a box. `entries` are the group's, in PDF syntax."""
        return GroupForm(FormHead.of(content, box, group=entries), deflated(content.operators))

    @property
    def name(self) -> str:
        """Its name in every PDF."""
        return name_for(self.head.pairs, self.stream)

    @property
    def kind(self) -> str:
        return "XObject"

    def add_to(self, shared: SharedObjects) -> Form:
        return shared.packed_form(self.head, self.stream)


class Dictionary(NamedTuple):
    """A graphics state or a shading that refers to no other object."""

    kind: str
    syntax: str

    @staticmethod
    def of(kind: str, entries: Entries) -> Dictionary:
        """The one with these entries."""
        return Dictionary(kind, spelled(entries).decode())

    def add_to(self, shared: SharedObjects) -> Form:
        return Form(shared.file.add_once(self.syntax))


class SoftMask(NamedTuple):
    """The graphics state that fades what follows by the lightness of a form."""

    form: GroupForm

    @property
    def kind(self) -> str:
        return "ExtGState"

    def add_to(self, shared: SharedObjects) -> Form:
        mask = {"S": "/Luminosity", "G": self.form.add_to(shared).ref}
        return Form(shared.file.add_once({"SMask": mask}))


class FontSource(NamedTuple):
    """A font, of which each PDF holds the glyphs that it uses."""

    font: FontId

    @property
    def kind(self) -> str:
        return "Font"

    def add_to(self, shared: SharedObjects) -> Form:
        return Form(shared.font(self.font).ref)
