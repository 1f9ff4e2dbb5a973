"""An xlsx file's cell styles: their number formats and their fonts."""

from __future__ import annotations

import colorsys
from functools import cached_property
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from printpnp.expressions.formatted import PLAIN, Format
from printpnp.readers.tables.cell_formats import own_color
from printpnp.readers.tables.number_format import BUILT_IN_FORMATS
from printpnp.readers.tables.worksheet import elements, local_name
from printpnp.tuples import NamedTuple

_OFF = ("0", "false", "none")
_THEME_ORDER = (
    "lt1",
    "dk1",
    "lt2",
    "dk2",
    *(f"accent{n}" for n in range(1, 7)),
    "hlink",
    "folHlink",
)
_THEME_TEXT = "1"  # the colour that text has unless one is chosen
_FIXED_COLORS = 8  # the palette's first entries repeat its next eight


class CellStyle(NamedTuple):
    """A number format's code, and a font's format."""

    code: str = "General"
    look: Format = PLAIN


class Styles:
    """The styles of one workbook. `parts` are those that its main part links to."""

    def __init__(self, archive: ZipFile, parts: dict[str, str]) -> None:
        self._archive = archive
        self._parts = parts
        self._cell_styles = self._read(parts["styles"]) if "styles" in parts else []

    def of(self, cell: Element) -> CellStyle:
        index = int(cell.get("s", 0))
        return self._cell_styles[index] if index < len(self._cell_styles) else CellStyle()

    def _read(self, part: str) -> list[CellStyle]:
        codes = dict(BUILT_IN_FORMATS)
        looks: dict[str, Format] = {}
        styles = []
        for tag, group in elements(self._archive, part, "numFmts", "fonts", "cellXfs"):
            if tag == "numFmts":
                for entry in group:
                    codes[int(entry.attrib["numFmtId"])] = entry.get("formatCode", "")
            elif tag == "fonts":
                looks = {str(index): self.look_of(font) for index, font in enumerate(group)}
            else:
                styles = [(style.get("numFmtId", 0), style.get("fontId", "0")) for style in group]
        return [
            CellStyle(codes.get(int(code)) or "General", looks.get(font, PLAIN))
            for code, font in styles
        ]

    def look_of(self, font: Element) -> Format:
        """The format that a cell's font, or a run's properties, give."""
        settings = {local_name(child.tag): child for child in font}
        values = {tag: child.get("val", "") for tag, child in settings.items()}
        switched_on = {tag for tag, value in values.items() if value not in _OFF}
        return Format(
            bold="b" in switched_on,
            italic="i" in switched_on,
            underline="u" in switched_on,
            strike="strike" in switched_on,
            sup=values.get("vertAlign") == "superscript",
            sub=values.get("vertAlign") == "subscript",
            color=self._color(settings["color"]) if "color" in settings else None,
        )

    def _color(self, color: Element) -> str | None:
        digits = color.get("rgb")
        tint = float(color.get("tint", 0))
        theme = color.get("theme")
        if theme and (theme != _THEME_TEXT or tint):
            digits = self._theme.get(theme)
        elif index := color.get("indexed"):
            digits = self._palette.get(int(index))
        return own_color(_tinted(digits, tint) if digits and tint else digits)

    @cached_property
    def _theme(self) -> dict[str, str]:
        """The theme's colours, by their numbers."""
        colors: dict[str, str] = {}
        if "theme" in self._parts:
            for tag, entry in elements(self._archive, self._parts["theme"], *_THEME_ORDER):
                for color in entry:
                    digits = color.get("lastClr") or color.get("val", "")
                    colors.setdefault(str(_THEME_ORDER.index(tag)), digits)
        return colors

    @cached_property
    def _palette(self) -> dict[int, str]:
        """The numbered colours: the workbook's own, or else Excel's."""
        if "styles" in self._parts:
            for _, group in elements(self._archive, self._parts["styles"], "indexedColors"):
                return {index: entry.get("rgb", "") for index, entry in enumerate(group)}
        from xlrd.formatting import excel_default_palette_b8 as palette

        colors = [*palette[:_FIXED_COLORS], *palette]
        return {index: bytes(color).hex() for index, color in enumerate(colors)}


def _tinted(digits: str, tint: float) -> str:
    """A colour made lighter, or darker for a `tint` under 0."""
    try:
        red, green, blue = (channel / 255 for channel in bytes.fromhex(digits[-6:]))
    except ValueError:
        return ""
    hue, lightness, saturation = colorsys.rgb_to_hls(red, green, blue)
    tint = max(-1, min(1, tint))
    lightness += tint * (lightness if tint < 0 else 1 - lightness)
    channels = colorsys.hls_to_rgb(hue, lightness, saturation)
    return bytes(round(channel * 255) for channel in channels).hex()
