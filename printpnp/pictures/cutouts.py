"""One card of a sheet, as a picture of its own.

A card's field names it after its page: `deck.pdf#2@cut=9.75,15.15,63.5,88.9;reach=3,3,3,3;turn=90`.
"""

from __future__ import annotations

from collections.abc import Iterable

from printpnp.findings import Problem
from printpnp.geometry.units import Box
from printpnp.graphics.display_list import Art
from printpnp.patterns import lazy_pattern
from printpnp.tuples import NamedTuple

_FOUR_NUMBERS = r"-?\d{1,6}(?:\.\d{1,3})?(?:,-?\d{1,6}(?:\.\d{1,3})?){3}"
_ENDING = lazy_pattern(
    rf"@(?=.)(?:cut=({_FOUR_NUMBERS});reach=({_FOUR_NUMBERS});?)?(?:turn=(90|180|270))?$"
)


class Cutout(NamedTuple):
    """Where a card is cut from a page, in the page's own units, and its clockwise turn.

    `reach` is how far the page is used past the left, top, right and bottom cut; below zero, it
    stops short. The rest of the bleed is mirrored. With no `cut`, the whole page is the card.
    """

    cut: Box | None = None
    reach: tuple[float, ...] = (0, 0, 0, 0)
    turn: int = 0

    def named(self, page: str) -> str:
        """The name of this part of a page."""
        parts = [f"cut={_listed(self.cut)}", f"reach={_listed(self.reach)}"] if self.cut else []
        if self.turn:
            parts.append(f"turn={self.turn}")
        return f"{page}@{';'.join(parts)}" if parts else page

    def of(self, page: Art) -> Art:
        """This part of a page, not yet turned. Its trim box is the cut."""
        if self.cut is None:
            return page
        source = self.cut.extended(*self.reach).overlap(page.box)
        if source is None or min(self.cut[2:]) <= 0:
            raise Problem(f"the cut lies outside {page.name}", "check origin, gap and size")
        if page.is_pdf_page:
            from printpnp.pictures.pdf.page_parts import PagePart

            return PagePart.of(page, source, self.cut)
        from printpnp.pictures.raster_parts import RasterPart

        return RasterPart.of(page, source, self.cut)


def page_and_cutout(name: str) -> tuple[str, Cutout]:
    """A picture's name as that of a page, and what is taken from it."""
    match = _ENDING.search(name) if "@" in name else None
    if not match:
        return name, Cutout()
    cutout = Cutout(turn=int(match[3] or 0))
    if match[1]:
        cutout = cutout._replace(cut=Box(*_numbers(match[1])), reach=_numbers(match[2]))
    return name[: match.start()], cutout


def ready_for_bleed(art: Art) -> Art:
    """A whole card without what would spoil its bleed: clear corners, or a slug with its marks."""
    trim = art.trim_box
    if not art.is_pdf_page:
        from printpnp.pictures.raster import Raster
        from printpnp.pictures.raster_parts import with_square_corners

        return with_square_corners(art) if isinstance(art, Raster) else art
    if trim is None or trim.grown(1).holds(art.box):
        return art
    from printpnp.pictures.sheets.measuring import reach_in_slug

    reach = reach_in_slug(art, trim)
    return Cutout(trim, reach).of(art) if reach else art


def _listed(numbers: Iterable[float]) -> str:
    return ",".join(f"{number:.2f}".rstrip("0").removesuffix(".") for number in numbers)


def _numbers(text: str) -> tuple[float, ...]:
    return tuple(map(float, text.split(",")))
