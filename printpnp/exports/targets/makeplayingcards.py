"""MakePlayingCards.

Its editor fills a deck's places with pictures in order, so each copy is a numbered file.
"""

from __future__ import annotations

from printpnp.exports.names import file_word
from printpnp.exports.products import Product, Service
from printpnp.exports.rasterising import RasterJob, write_pictures
from printpnp.exports.request import ExportRequest
from printpnp.exports.services import SERVICE_OPTIONS, orders_of, sold_decks
from printpnp.exports.target import Target
from printpnp.exports.writer import ExportWriter, ListedCard
from printpnp.layout.game_layout import Design

# The pixels take in about 3 mm of bleed all round. The manual says where the figures are from.
SERVICE = Service(
    "MakePlayingCards",
    (
        Product("poker", "2.5x3.5in", (822, 1122), most_cards=612),
        Product("standard", "63x88mm", (816, 1110), most_cards=612),
        Product("bridge", "2.25x3.5in", (747, 1122), most_cards=612),
        Product("us-game", "2.2x3.43in", (732, 1101), most_cards=300),
        Product("skat", "2.32x3.58in", (768, 1146), most_cards=612),
        Product("trump", "2.44x3.93in", (804, 1251), most_cards=440),
        Product("business", "2x3.5in", (672, 1122), most_cards=273),
        Product("domino", "1.75x3.5in", (597, 1122), most_cards=288),
        Product("mini", "1.75x2.5in", (597, 822), most_cards=252),
        Product("mini-us", "41x63mm", (555, 816), most_cards=270),
        Product("mini-euro", "44x67mm", (591, 864), most_cards=252),
        Product("micro", "1.25x1.75in", (447, 597), most_cards=360),
        Product("tarot", "2.75x4.75in", (897, 1497), most_cards=160),
        Product("jumbo", "3.5x5in", (1122, 1572), most_cards=105),
        Product("big", "3.5x5.75in", (1122, 1797), most_cards=92),
        Product("photo", "4x6in", (1272, 1872), most_cards=180),
        Product("giant", "5x7in", (1572, 2172), most_cards=100),
        Product("small-square", "2in", (672, 672), most_cards=480),
        Product("medium-square", "2.5in", (822, 822), most_cards=240),
        Product("euro-square", "70mm", (897, 897), most_cards=612),
        Product("square", "3.5in", (1122, 1122), most_cards=156),
        Product("circle", "3.5in", (1122, 1122), "circle", most_cards=156),
    ),
)


def export(request: ExportRequest, writer: ExportWriter) -> list[Design]:
    """Write a folder for each order, with a picture of each copy's front, and the backs."""
    orders = orders_of(request, sold_decks(request, SERVICE))
    spaces = request.rgb_spaces()
    designs: list[Design] = []
    files: list[tuple[str, RasterJob]] = []
    rows: list[ListedCard] = []
    for folder, decks in orders.items():
        cards = [design for sold in decks for design in sold.designs]
        designs += cards
        for row in _numbered_copies(cards, folder):
            front, back = decks[0].product.raster_jobs(row.design, spaces[row.design.deck.name])
            files += [(row.front_file, front), (row.back_file, back)]
            rows.append(row)

    write_pictures(files, writer, request.progress)
    writer.write_list(rows)
    return designs


def _numbered_copies(designs: list[Design], folder: str) -> list[ListedCard]:
    """Each copy in an order, with its files' names. A back that all of them share is one file."""
    digits = max(3, len(str(sum(design.card.count for design in designs))))
    backs = {design.back.fingerprint for design in designs if design.back}
    rows: list[ListedCard] = []
    for design in designs:
        word = file_word(design.card.name, "card")
        for _ in range(design.card.count):
            name = f"{len(rows) + 1:0{digits}}-{word}.png"
            back_file = f"{folder}/back.png" if len(backs) == 1 else f"{folder}/backs/{name}"
            rows.append(ListedCard(design, 1, f"{folder}/fronts/{name}", back_file))
    return rows


TARGET = Target(
    export,
    options=("profile", *SERVICE_OPTIONS),
    next_step="upload each folder's fronts in order, and then its backs.",
)
