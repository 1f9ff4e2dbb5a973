"""Which `dpi:` a length in pixels goes by."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from printpnp.expressions.values import is_blank
from printpnp.findings import Report
from printpnp.geometry.units import pixels_at
from printpnp.places import Where
from printpnp.readers.nodes import Map
from printpnp.schema.keys import Key, Kind, Palette, parse_key
from printpnp.schema.kinds import TEXT
from printpnp.schema.template_keys import TEMPLATE

_Parse = Callable[[Any, Palette], Any]


class Resolutions:
    """The resolution of each file of a template: its own, and those of the ones that it extends.

    Pixels go by the file in which they are written, so extending a template never moves what it
    draws. A file with no `dpi` has that of the template that it extends, or else that of the
    template which extends or uses it.
    """

    def __init__(self, by_file: dict[str, float | None], usual: float | None) -> None:
        self._by_file = by_file
        self._usual = usual  # for other files, as the game's keywords are in

    @staticmethod
    def of(layers: Sequence[Map], outer: float | None, report: Report) -> Resolutions:
        """Those of a template's maps, each of which extends the next. `outer` is its user's."""
        given = [_dpi_of(layer, report) for layer in layers]
        by_file = {}
        for index, layer in enumerate(layers):
            nearest_first = [*given[index:], *reversed(given[:index]), outer]
            by_file[layer.where.file] = next(filter(None, nearest_first), None)
        return Resolutions(by_file, by_file[layers[0].where.file])

    def at(self, where: Where) -> float | None:
        """The resolution of the pixels that are written at a place."""
        return self._by_file.get(where.file, self._usual)

    def key_at(self, key: Key, where: Where) -> Key:
        """A key as it is written at a place: it reads pixels, if there is a resolution there."""
        dpi = self.at(where)
        if dpi is None or key.kind is TEXT:
            return key
        name = f"{key.kind.name} at {dpi} DPI"  # a template's digest goes by it
        return key._replace(kind=Kind(name, _reading_pixels(key.kind.parse, dpi), key.kind.schema))


NO_RESOLUTIONS = Resolutions({}, None)


def _dpi_of(template: Map, report: Report) -> float | None:
    dpi = None
    if not is_blank(template.get("dpi")):
        with report.catching(template.place("dpi")):
            dpi = parse_key(TEMPLATE.keys["dpi"], template["dpi"], {})
    return dpi


@cache  # parsed values are remembered by their parser
def _reading_pixels(parse: _Parse, dpi: float) -> _Parse:
    def parse_with_pixels(value: Any, palette: Palette) -> Any:
        with pixels_at(dpi):
            return parse(value, palette)

    return parse_with_pixels
