"""Finished art in which each page or picture is one side of one card."""

from __future__ import annotations

from printpnp.findings import Problem, Report, plural
from printpnp.game.cards.art_pages import Cards, Page, Pair, size_text, spelt
from printpnp.game.options import ArtOptions
from printpnp.geometry.units import Size, show, show_size
from printpnp.pictures.cutouts import Cutout
from printpnp.pictures.sheets.grid import size_within_bleed
from printpnp.places import Where

_SQUARE = 0.01  # by which the sides of a square may differ, as a share


def whole_cards(
    pages: list[Page], backs: list[Page], order: str | None, keys: ArtOptions, size: Size | None
) -> Cards:
    """Each front with its back. With an `order`, the backs are among `pages`."""
    fronts = pages
    if order:
        fronts, backs = _fronts_and_backs(pages, order)
    if len(backs) > 1 and len(backs) != len(fronts):
        hint = "give one back for all, or one for each"
        raise Problem(f"{plural(len(fronts), 'front')} have {len(backs)} backs", hint)

    pairs = []
    for index, front in enumerate(fronts):
        back = turned(backs[index % len(backs)], keys, size) if backs else None
        label = str(index + 1) if len(fronts) > 1 else ""
        pairs.append(Pair(label, turned(front, keys, size), back))

    first = fronts[0]
    if not first.art.is_pdf_page:
        return Cards(pairs, None)
    width, height = _trimmed_size(first, keys)
    return Cards(pairs, (height, width) if _turn(first, keys, size) % 180 else (width, height))


def _trimmed_size(page: Page, keys: ArtOptions) -> Size:
    """The size of the card that a PDF's whole page is."""
    art = page.art
    trim = (art.trim_box or art.box) if keys.bleed is None else art.box.grown(-keys.bleed)
    return round(trim.width, 2), round(trim.height, 2)


def turned(page: Page, keys: ArtOptions, size: Size | None) -> str:
    """The name of a whole page, turned as `turn:` says."""
    return Cutout(turn=_turn(page, keys, size)).named(page.name)


def lies_across(size: Size, wanted: Size) -> bool:
    """Whether one size is upright and the other on its side."""
    leanings = [width / height - 1 for width, height in (size, wanted)]
    return min(leanings) < -_SQUARE and max(leanings) > _SQUARE


def warn_of_bleed(page: Page, keys: ArtOptions, where: Where, report: Report) -> None:
    """Warn if a PDF's page is about to be taken for a card, bleed and all."""
    art = page.art
    if keys.bleed is not None or (art.trim_box and not art.trim_box.holds(art.box)):
        return
    if within := size_within_bleed((art.width, art.height)):
        size, bleed = within
        message = (
            f"the cards are cut at {show_size(art.width, art.height)}, the page's size, "
            f"but that is {show_size(*size)} plus {show(bleed)} mm of bleed"
        )
        own_size = spelt(keys, size=size_text((art.width, art.height)))
        hint = f"give {spelt(keys, bleed=f'{bleed:g}mm')}; or, if they are so large, {own_size}"
        report.warn("unstated-bleed", message, where, hint)


def _turn(page: Page, keys: ArtOptions, size: Size | None) -> int:
    if keys.turn != "auto":
        return int(keys.turn or 0)
    box = page.art.trim_box or page.art.box
    if not lies_across((box.width, box.height), size or (1, 2)):
        return 0
    if not page.art.is_pdf_page:
        return 90
    from printpnp.pictures.sheets.finding import text_turn

    return text_turn(page.art) or 90


def _fronts_and_backs(pages: list[Page], order: str) -> tuple[list[Page], list[Page]]:
    if len(pages) < 2 or (order == "alternate" and len(pages) % 2):
        message = f"backs: {order} does not suit {plural(len(pages), 'page')}"
        raise Problem(message, "add the missing page, or choose the pages with pages: (--pages)")
    if order == "first":
        return pages[1:], pages[:1]
    if order == "last":
        return pages[:-1], pages[-1:]
    return pages[::2], pages[1::2]
