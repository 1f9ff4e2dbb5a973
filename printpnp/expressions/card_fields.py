"""What a card's fields are for, as far as their names and values tell."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from printpnp.expressions.values import CellPicture, is_number, slug

_TITLE_TEXT = """
    name title card_name cardname card_title card nazwa tytuł karta nom titre carte nombre nome
    título titulo titolo carta titel kartenname karte naam namn navn nimi název jméno név isim
    название имя назва 名稱 名称 名前 カード名 이름
"""
TITLE_FIELDS = tuple(_TITLE_TEXT.split())  # as slugs, the likeliest first


def title_field(fields: Mapping[str, Any]) -> str | None:
    """The field whose name says, in some language, that it is the card's name."""
    spelling = {slug(key): key for key in fields}
    return next((spelling[title] for title in TITLE_FIELDS if title in spelling), None)


def heading(fields: Any) -> str:
    """The field that heads a card, in lower case: name, title, or else the first.

    A first field that is a number, as a row's number is, gives way to a name in another language.
    """
    if not isinstance(fields, dict):
        return ""
    keys = [key for key, value in fields.items() if not isinstance(value, CellPicture)]
    names = [key.lower() for key in keys]
    for name in ("name", "title"):
        if name in names:
            return name
    if not keys:
        return ""
    title = title_field(fields) if is_number(fields[keys[0]]) else None
    return str(title or keys[0]).lower()


def cell_pictures(fields: Any) -> list[str]:
    """The values that are pictures in a workbook's cells."""
    values = fields.values() if isinstance(fields, dict) else ()
    return [value for value in values if isinstance(value, CellPicture)]
