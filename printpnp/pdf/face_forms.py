"""A face's form. It is noted with the face, so a later PDF only copies its bytes."""

from __future__ import annotations

from printpnp.files.cache import memoized
from printpnp.fonts.shaping import FontId
from printpnp.geometry.paths import bleed_reach
from printpnp.geometry.units import DPI
from printpnp.graphics.profiles import ColorSpace
from printpnp.layout.face import Face
from printpnp.pdf.glyph_codes import Legend
from printpnp.pdf.objects import deflated
from printpnp.pdf.painter import Painter
from printpnp.pdf.shared_objects import Form, FormHead, SharedObjects
from printpnp.tuples import NamedTuple

_NEXT_FONT = " "  # no legend has this letter


class _Common(NamedTuple):
    """What the forms of a deck's faces often have in common."""

    head: FormHead
    fonts: tuple[tuple[FontId, Legend], ...]


class _Painted(NamedTuple):
    """A face's form. `letters` lists the glyphs that it uses of each font, by their legends."""

    common: _Common
    stream: bytes
    letters: str


def face_form(shared: SharedObjects, face: Face, bleed: float, scale: float) -> Form:
    """The form of a face, which a PDF stores once however many copies there are."""
    key = face, bleed, scale
    form = shared.face_forms.get(key)
    if form is None:
        name = _note_name(shared.space.key, shared.dpi, bleed, scale)
        painted: _Painted | None = face.notes.get(name)
        if painted is None or not _adopt_glyphs(shared, painted):
            painted = face.notes[name] = _paint(shared, face, bleed, scale)
        form = shared.face_forms[key] = shared.packed_form(painted.common.head, painted.stream)
    return form


def painted_form(face: Face, space: ColorSpace, bleed: float) -> object:
    """A plain value that is equal only for faces whose forms for print are the same.

    It is None for a face that has not been painted at its true size.
    """
    return face.notes.get(_note_name(space.key, DPI, bleed, 1.0))


@memoized(64)
def _note_name(space: str, dpi: float, bleed: float, scale: float) -> str:
    """All that painting reads besides the face."""
    return f"form {space} {float(dpi)} {float(bleed)} {float(scale)}"


def _adopt_glyphs(shared: SharedObjects, painted: _Painted) -> bool:
    """Add a form's glyphs to the PDF's fonts. Returns whether its codes hold there."""
    by_font = painted.letters.split(_NEXT_FONT)
    for (font, legend), letters in zip(painted.common.fonts, by_font, strict=False):
        if not shared.font(font).adopt(legend, letters):
            return False
    return True


def _paint(shared: SharedObjects, face: Face, bleed: float, scale: float) -> _Painted:
    reach = bleed_reach(face.cut, bleed)
    painter = Painter(shared, scale, reach * scale).paint(face.items)
    content = painter.content()
    head = FormHead.of(content, face.cut.box.grown(reach))

    # Not by the sources' names, which two copies of one picture's file have in common.
    key = head.pairs, head.transparent, *map(id, head.resources.sources), *painter.words
    if key not in shared.alike:
        fonts = tuple([(embedded.font, embedded.legend) for embedded in painter.words])
        shared.alike[key] = _Common(head, fonts)
    letters = [embedded.letters_of(words) for embedded, words in painter.words.items()]
    return _Painted(shared.alike[key], deflated(content.operators), _NEXT_FONT.join(letters))
