"""The formats that an ods file's named styles give to text."""

from __future__ import annotations

from collections.abc import Mapping
from zipfile import ZipFile

from printpnp import limits
from printpnp.expressions.formatted import PLAIN, Format
from printpnp.readers.tables.cell_formats import own_color
from printpnp.readers.tables.worksheet import elements, local_name

_BOLD_FROM = 600


class OdsStyles:
    """A workbook's styles of cells and of spans. Each says only what it changes."""

    def __init__(self) -> None:
        self._parents: dict[str, str] = {}
        self._changes: dict[str, dict[str, str]] = {}
        self._latest = ""
        self._formats: dict[tuple[str, Format], Format] = {}

    def read_shared(self, archive: ZipFile) -> None:
        """Take in the styles that the user named, which have a part of their own."""
        if "styles.xml" not in archive.namelist():
            return
        for _, style in elements(archive, "styles.xml", "style"):
            for element in style.iter():
                self.add(element.tag, element.attrib)

    def add(self, tag: str, attributes: Mapping[str, str]) -> None:
        """Take in an element. A style's properties come right after it."""
        values = {local_name(name): value for name, value in attributes.items()}
        tag = local_name(tag)
        if tag == "style":
            self._latest = values.get("name", "")
            self._parents[self._latest] = values.get("parent-style-name", "")
            self._changes[self._latest] = {}
        elif tag == "text-properties":
            self._changes[self._latest] = values
            self._latest = ""  # a number format has text properties too

    def end_style(self) -> None:
        self._latest = ""

    def applied(self, name: str | None, outer: Format = PLAIN) -> Format:
        """The format of text in this style, inside text of another format."""
        if not name:
            return outer
        if (name, outer) not in self._formats:
            values: dict[str, str] = {}
            ancestor = name
            for _ in range(limits.DEPTH):
                values = self._changes.get(ancestor, {}) | values
                ancestor = self._parents.get(ancestor, "")
                if not ancestor:
                    break
            self._formats[name, outer] = _changed(outer, values)
        return self._formats[name, outer]


def _changed(look: Format, values: Mapping[str, str]) -> Format:
    if weight := values.get("font-weight"):
        is_heavy = weight.isdecimal() and int(weight) >= _BOLD_FROM
        look = look._replace(bold=weight == "bold" or is_heavy)
    if slant := values.get("font-style"):
        look = look._replace(italic=slant != "normal")
    if line := values.get("text-underline-style"):
        look = look._replace(underline=line != "none")
    if line := values.get("text-line-through-style") or values.get("text-line-through-type"):
        look = look._replace(strike=line != "none")
    if position := values.get("text-position"):  # such as "super 58%", "-33% 58%" or "0% 100%"
        is_lowered = position.startswith(("sub", "-"))
        look = look._replace(sub=is_lowered, sup=not is_lowered and not position.startswith("0"))
    if values.get("use-window-font-color") == "true":
        look = look._replace(color=None)
    elif color := values.get("color"):
        look = look._replace(color=own_color(color))
    return look
