"""Whether a page of another PDF meets PDF/X-1a as it is.

Whatever is not known to be allowed is taken to be barred.
"""

from __future__ import annotations

from typing import Any

from PIL import Image
from pypdf.errors import PyPdfError
from pypdf.generic import ContentStream, DecodedStreamObject

from printpnp.exports.targets.drivethrucards.inks import is_over, most_ink
from printpnp.pictures.pdf.art import ParsedPage, PdfPage

_INK_SPACES = ("/DeviceCMYK", "/DeviceGray")
_EXACT_FILTERS = {"/FlateDecode", "/ASCII85Decode"}
_PLAIN_DECODE = [0, 1, 0, 1, 0, 1, 0, 1]  # no ink is inverted
_BARRED_XOBJECT_KEYS = {"/Group", "/OC", "/OPI", "/Ref", "/Alternates", "/Metadata"}

# The keys of a graphics state that may have any value, and those that may have only one.
_PLAIN_STATE = {
    "/Type",
    "/LW",
    "/LC",
    "/LJ",
    "/ML",
    "/D",
    "/FL",
    "/SM",
    "/SA",
    "/AIS",
    "/OPM",
    "/RI",
}
_ONLY_AS = {"/ca": 1, "/CA": 1, "/SMask": "/None", "/BM": "/Normal", "/OP": False, "/op": False}

# What pypdf raises on a page that is damaged, or is beyond it.
_READING_ERRORS = (
    PyPdfError,
    LookupError,
    ValueError,
    TypeError,
    AttributeError,
    NotImplementedError,
    RecursionError,
)

_NOT_CMYK = "colours other than plain CMYK"
_UNREADABLE = "content that cannot be examined"


class _Barred(Exception):
    """The page has something that is not allowed. The message names it."""


def obstacle(page: PdfPage | ParsedPage, ink_limit: float) -> str | None:
    """What keeps the page from going in as it is, if anything does."""
    if isinstance(page, PdfPage):
        page = page.parsed()
    try:
        if page.is_transparent:
            raise _Barred("transparency")
        _examine(page.content, page.resources, ink_limit)
    except _Barred as barred:
        return str(barred)
    except _READING_ERRORS:
        return _UNREADABLE
    return None


def _value(entry: Any, key: str) -> Any:
    """A dictionary's value, or an empty tuple. pypdf's own `get` does not follow a reference."""
    return entry[key].get_object() if key in entry else ()


def _examine(content: bytes, resources: Any, limit: float) -> None:
    """Examine a page or a form. This, and each function below, raises _Barred at an obstacle."""
    resources = resources.get_object() if resources else {}
    stream = DecodedStreamObject()
    stream.set_data(content)
    for operands, operator in ContentStream(stream, None).operations:
        _examine_operation(operator, operands, limit)

    # What is listed is copied, whether the page uses it or not.
    for kind in resources:
        entries = resources[kind]
        if kind not in ("/ProcSet", "/Properties"):
            for name in entries:
                _examine_resource(kind, entries[name], limit)


def _examine_operation(operator: bytes, operands: Any, limit: float) -> None:
    sets_rgb = operator in (b"rg", b"RG")
    sets_space = operator in (b"cs", b"CS")
    if sets_rgb or (sets_space and operands[0] not in _INK_SPACES):
        raise _Barred(_NOT_CMYK)

    sets_inks = operator in (b"k", b"K", b"sc", b"SC", b"scn", b"SCN")
    if sets_inks:
        _examine_ink(100 * sum(map(float, operands)), limit)

    starts_layer = operator == b"BDC" and operands[0] == "/OC"
    if starts_layer or operator in (b"INLINE IMAGE", b"sh", b"BX"):
        raise _Barred("gradients, layers or inline pictures")


def _examine_ink(ink: float, limit: float) -> None:
    if is_over(ink, limit):
        raise _Barred(f"over {limit:g} % ink")


def _examine_resource(kind: str, entry: Any, limit: float) -> None:
    if kind == "/Font":
        _examine_font(entry)
    elif kind == "/ExtGState":
        _examine_state(entry)
    elif kind == "/XObject" and _BARRED_XOBJECT_KEYS.isdisjoint(entry.keys()):
        if entry["/Subtype"] == "/Form":
            _examine(entry.get_data(), entry.get("/Resources"), limit)
        elif not entry.get("/ImageMask"):
            _examine_picture(entry, limit)
    else:
        raise _Barred("spot colours, profiles, patterns or groups")


def _examine_font(font: Any) -> None:
    if "/DescendantFonts" in font:
        font = font["/DescendantFonts"][0].get_object()
    descriptor = _value(font, "/FontDescriptor")
    if not any(key.startswith("/FontFile") for key in descriptor):
        raise _Barred("a font that is not embedded")


def _examine_state(state: Any) -> None:
    for key in state.keys() - _PLAIN_STATE:
        if key not in _ONLY_AS or state[key] != _ONLY_AS[key]:
            raise _Barred("overprinting or transfer curves")


def _examine_picture(picture: Any, limit: float) -> None:
    if picture["/ColorSpace"] not in _INK_SPACES:
        raise _Barred(_NOT_CMYK)

    filters = _value(picture, "/Filter")
    if isinstance(filters, str):
        filters = [filters]
    if not set(filters) <= _EXACT_FILTERS:
        raise _Barred("compressed pictures, whose ink is not exact")

    if picture["/ColorSpace"] == "/DeviceCMYK":
        decode = picture.get("/Decode", _PLAIN_DECODE)
        if picture["/BitsPerComponent"] != 8 or list(decode) != _PLAIN_DECODE:
            raise _Barred(_UNREADABLE)
        size = picture["/Width"], picture["/Height"]
        inks = Image.frombytes("CMYK", size, picture.get_data())
        _examine_ink(most_ink(inks), limit)
