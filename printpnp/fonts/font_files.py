"""What a font file holds, and whether it may be used."""

from __future__ import annotations

import struct
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from printpnp.files.cache import remembered
from printpnp.files.finding import shown
from printpnp.files.versions import FileVersion, digest_of
from printpnp.findings import Problem
from printpnp.tuples import NamedTuple

_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_DIRECTORY_HEADER = 12  # bytes before a collection's list of faces, or a face's list of tables
_TABLE_RECORD = struct.Struct(">8xII")  # where a table starts, and its length

# Bits of fsType, in the OS/2 table.
_PERMISSIONS = 0xE
_RESTRICTED = 0x2
_NO_SUBSETS = 0x100
_BITMAPS_ONLY = 0x200


class FontFile(NamedTuple):
    """One face of a file. A variable face spans a range of weights.

    `menu_name` is the family as font menus list it (Arial Narrow, where `family` is Arial).
    A face with a `language` always takes that language's letter forms.

    `path` is absolute, and `shown_path` is how messages give it. `digest` names the file's content.
    It is empty until the face is `pinned`, as most of the fonts on a machine are only ever listed.
    """

    path: Path
    face: int
    family: str
    menu_name: str
    weights: tuple[float, float]
    italic: bool
    width: float
    shown_path: str
    language: str = ""
    digest: str = ""

    def pinned(self) -> FontFile:
        """The face with the digest that its file has now."""
        try:
            return self._replace(digest=digest_of(self.path))
        except OSError as error:
            message = f"{self.shown_path} cannot be read: {error.strerror}"
            hint = "check that it is there and that you may open it"
            raise Problem(message, hint, "missing-font") from None


def describe(path: Path) -> list[FontFile]:
    """The faces of a file that have outlines; none if it is no font."""
    try:
        blob = hb.Blob.from_file_path(str(path))
        faces = (hb.Face(blob, index) for index in range(hb.Face(blob).count))
        return [_described(path, face) for face in faces if _OUTLINE_TABLES & set(face.table_tags)]
    except (hb.HarfBuzzError, OSError, ValueError):  # the last for a damaged tag or name
        return []


def _described(path: Path, face: Any) -> FontFile:
    """Our record of one of HarfBuzz's faces."""
    style = hb.Font(face).get_style_value
    weight = style(hb.StyleTag.WEIGHT)
    weights = weight, weight
    for axis in face.axis_infos:
        if axis.tag == "wght":
            weights = axis.min_value, axis.max_value

    menu_name = face.get_name(hb.OTNameIdPredefined.FONT_FAMILY) or path.stem
    return FontFile(
        path=path.absolute(),
        face=face.index,
        family=face.get_name(hb.OTNameIdPredefined.TYPOGRAPHIC_FAMILY) or menu_name,
        menu_name=menu_name,
        weights=weights,
        italic=bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE)),
        width=style(hb.StyleTag.WIDTH),
        shown_path=shown(path),
    )


def file_has(file: FontFile, char: str) -> bool:
    """Whether a face lists a character. One that has gone has none."""
    try:
        face = hb.Face(hb.Blob.from_file_path(str(file.path)), file.face)
    except hb.HarfBuzzError:
        return False
    return bool(hb.Font(face).get_nominal_glyph(ord(char)))


def open_face(file: FontFile) -> Any:
    """HarfBuzz's face for a pinned file.

    Raises Problem for a file that is damaged, may not be embedded, or has changed.
    """
    key = "font face", file.digest, file.face
    return remembered(key, lambda: _open_face(file), weigh=lambda face: len(face.blob))


def _open_face(file: FontFile) -> Any:
    # Read, not mapped: a mapped file rewritten during a live proof would crash the process.
    data = FileVersion(file.path, file.shown_path, file.digest).read("missing-font")
    face = hb.Face(hb.Blob(data), file.face)
    if not face.glyph_count or _is_cut_short(data, file.face):
        message = f"the font {file.shown_path} is damaged or cut short"
        raise Problem(message, "get the file again", "missing-font")
    if _forbids_embedding(face):
        message = f"the licence flags of {file.shown_path} forbid embedding its glyphs in a PDF"
        hint = "choose another font, or ask its maker for an embeddable one"
        raise Problem(message, hint, "missing-font")
    return face


def _is_cut_short(data: bytes, face_index: int) -> bool:
    """Whether one of a face's tables runs past the file's end.

    HarfBuzz takes what there is of each table without complaint, and the lost glyphs would print
    blank.
    """
    try:
        face_start = 0
        if data.startswith(b"ttcf"):  # a collection
            [face_start] = struct.unpack_from(">I", data, _DIRECTORY_HEADER + 4 * face_index)
        [table_count] = struct.unpack_from(">H", data, face_start + 4)

        for table in range(table_count):
            record = face_start + _DIRECTORY_HEADER + _TABLE_RECORD.size * table
            start, length = _TABLE_RECORD.unpack_from(data, record)
            if start + length > len(data):
                return True
    except struct.error:
        return True
    return False


def _forbids_embedding(face: Any) -> bool:
    rights = int.from_bytes(face.reference_table("OS/2").data[8:10])  # fsType
    is_restricted = rights & _PERMISSIONS == _RESTRICTED
    return is_restricted or bool(rights & (_NO_SUBSETS | _BITMAPS_ONLY))
