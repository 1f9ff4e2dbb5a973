"""What print services share: they sell cards in a few sizes, printed on both sides."""

from __future__ import annotations

from dataclasses import replace

from printpnp.exports.names import Names
from printpnp.exports.products import Product, Service
from printpnp.exports.request import ExportRequest, TargetColor, by_deck, in_rgb
from printpnp.exports.resizing import following_the_edges, scaled, stranded_part
from printpnp.findings import Problem, listing, quoted, suggest
from printpnp.game.model import Deck
from printpnp.geometry.units import TOLERANCE
from printpnp.layout.game_layout import Design
from printpnp.places import flag_place
from printpnp.tuples import NamedTuple

# The options that every service takes.
SERVICE_OPTIONS = ("skip_unsold", "one_order", "product")

_ANOTHER_THING = 0.3  # so far from every size, it is a token or a board, which nobody would resize
_MOST_DECKS_NAMED = 20
_AS_PICTURES = "make pictures of such pieces with --to png --bleed 3mm"


class SoldDeck(NamedTuple):
    """A deck, laid out at the size of a product and with a back to every card."""

    deck: Deck
    product: Product
    designs: list[Design]


class _Notice(NamedTuple):
    """The words of a finding about a deck."""

    message: str
    hint: str


def sold_decks(
    request: ExportRequest, service: Service, color: TargetColor = in_rgb
) -> list[SoldDeck]:
    """The chosen decks as the service sells them.

    A deck that it does not sell stops the export, unless such decks are to be skipped.
    `color` gives the colour settings that the service prints with.
    """
    products = _products_by_deck(request, service)
    _tell_of_unsold(request, service, [deck for deck in request.decks if deck not in products])

    designs: list[Design] = []
    resized: dict[_Notice, list[Deck]] = {}
    for deck, product in products.items():
        deck_designs, change = _at_size(request, deck, product)
        designs += deck_designs
        if change:
            resized.setdefault(change, []).append(deck)

    for change, (first, *others) in resized.items():
        message = f"{change.message}, which {service.name} sells"
        if others:
            message += f"; so are those of {_names(others)}"
        request.tell("note", "size-changed", first, message, change.hint)

    designs = request.with_backs(request.checked(designs, color), "warning")
    by_name = {deck.name: product for deck, product in products.items()}
    return [SoldDeck(deck, by_name[deck.name], cards) for deck, cards in by_deck(designs)]


def orders_of(request: ExportRequest, decks: list[SoldDeck]) -> dict[str, list[SoldDeck]]:
    """The decks of each order, by its folder's name.

    With --one-order, decks of one size share an order, as long as the service takes so many cards.
    """
    folders = Names("deck")
    if not request.options.get("one_order"):
        return {folders.take(sold.deck.name): [sold] for sold in decks}

    orders: list[list[SoldDeck]] = []
    for sold in decks:
        order = next((order for order in orders if _has_room(order, sold)), None)
        if order:
            order.append(sold)
        else:
            orders.append([sold])
    return {folders.take(order[0].product.name): order for order in orders}


def _has_room(order: list[SoldDeck], more: SoldDeck) -> bool:
    cards = sum(sold.deck.pieces for sold in (*order, more))
    return order[0].product == more.product and cards <= more.product.most_cards


def _names(decks: list[Deck]) -> str:
    return listing((deck.name for deck in decks), _MOST_DECKS_NAMED)


def _products_by_deck(request: ExportRequest, service: Service) -> dict[Deck, Product]:
    """The product of each deck that has one. Raises Problem for a --product that none can be."""
    wanted = request.options.get("product")
    wanted = None if wanted is None else str(wanted).lower()
    by_name = {product.name: product for product in service.products}
    if wanted is not None and wanted not in by_name:
        message = f"{service.name} has no size {quoted(wanted)}"
        raise Problem(message, suggest(wanted, by_name), "unknown-name", flag_place("product"))

    products = {}
    for deck in request.decks:
        product = service.product_for(deck.cut, wanted)
        if product and deck.kind == "card":
            products[deck] = product
    if wanted and by_name[wanted] not in products.values():
        message = f"no deck is within 2 % of {by_name[wanted]}"
        raise Problem(message, "change a deck's size: to that", where=flag_place("product"))
    return products


def _tell_of_unsold(request: ExportRequest, service: Service, unsold: list[Deck]) -> None:
    """Name the decks that the service cannot make. Stop, unless they are to be skipped."""
    notices: list[tuple[Deck, _Notice]] = []
    not_cards: list[Deck] = []
    for deck in unsold:
        if deck.kind != "card" or deck.cut.shape != "rect":
            not_cards.append(deck)
        else:
            notices.append((deck, _wrong_size(deck, service)))
    if not_cards:
        notices.append((not_cards[0], _wrong_kind(not_cards, service)))

    has_others = len(unsold) < len(request.decks)
    is_skipping = has_others and request.options.get("skip_unsold")
    for number, (deck, (message, hint)) in enumerate(notices, 1):
        if is_skipping:
            request.tell("note", "not-exported", deck, message, hint)
            continue
        if has_others and number == len(notices):
            hint += "; or add --skip-unsold" + request.leaving_out([deck.name for deck in unsold])
        request.tell("error", "unsold-size", deck, message, hint)
    request.report.stop_on_errors()


def _wrong_size(deck: Deck, service: Service) -> _Notice:
    product = service.nearest(deck.cut)
    message = (
        f"{deck.cut} is not a size that is exported for {service.name}; the nearest is {product}"
    )
    if product.distance(deck.cut) >= _ANOTHER_THING:
        return _Notice(message, _AS_PICTURES)
    cut = product.cut_for(deck.cut)
    return _Notice(message, f"set size: {cut.width:g}x{cut.height:g}mm")


def _wrong_kind(decks: list[Deck], service: Service) -> _Notice:
    first, *others = decks
    what = f"a {first.cut}" if first.kind == "card" else f"kind: {first.kind}"
    if first.cut.shape == "outline":
        what = "a piece with a free outline"
    sold = "rectangular cards"
    if shaped := [f"{one.trim}s" for one in service.products if one.shape != "rect"]:
        *others_sold, last = sold, *shaped
        sold = f"{', '.join(others_sold)} and {last}"
    message = f"only {sold} are exported for {service.name}, not {what}"
    if others:
        message += f", nor {_names(others)}"
    return _Notice(message, _AS_PICTURES)


def _at_size(
    request: ExportRequest, deck: Deck, product: Product
) -> tuple[list[Design], _Notice | None]:
    """A deck's cards at the product's size, and what was done to them if it is not their own."""
    cut = product.cut_for(deck.cut)
    as_designed = request.prepared.laid_out([deck])
    if max(abs(cut.width - deck.cut.width), abs(cut.height - deck.cut.height)) <= TOLERANCE:
        return as_designed, None

    resized = request.prepared.laid_out([replace(deck, cut=cut)], following_the_edges(deck.cut))
    part = stranded_part(as_designed, resized)
    if not part:
        return resized, _Notice(f"its cards of {deck.cut} are laid out at {product}", "")

    message = f"its cards of {deck.cut} are scaled to {product}"
    element = f"{quoted(part.name)} ({part.where})"
    hint = f"laid out at that size, {element} would stop short of the edge"
    return scaled(as_designed, cut), _Notice(message, hint)
