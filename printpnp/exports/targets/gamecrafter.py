"""The Game Crafter.

Its bulk upload pairs pictures and counts copies by their names: x[face,3].png, x[back].png.
"""

from __future__ import annotations

from printpnp.exports.names import Names
from printpnp.exports.products import Product, Service
from printpnp.exports.rasterising import RasterJob, write_pictures
from printpnp.exports.request import ExportRequest
from printpnp.exports.services import SERVICE_OPTIONS, orders_of, sold_decks
from printpnp.exports.target import Target
from printpnp.exports.writer import ExportWriter, ListedCard
from printpnp.layout.game_layout import Design

# The pixels take in about 1/8 in of bleed all round. The manual says where the figures are from.
SERVICE = Service(
    "The Game Crafter",
    (
        Product("poker", "2.5x3.5in", (825, 1125)),
        Product("euro-poker", "63x88mm", (825, 1125), is_second_choice=True),
        Product("bridge", "2.25x3.5in", (750, 1125)),
        Product("us-game", "56x87mm", (750, 1125), is_second_choice=True),
        Product("mint-tin", "52x87mm", (750, 1125)),
        Product("business", "2x3.5in", (675, 1125)),
        Product("domino", "1.75x3.5in", (600, 1125)),
        Product("mini", "1.75x2.5in", (600, 825)),
        Product("micro", "1.25x1.75in", (450, 600)),
        Product("tarot", "2.75x4.75in", (900, 1500)),
        Product("jumbo", "3.5x5.5in", (1125, 1725)),
        Product("small-square", "2.5in", (825, 825)),
        Product("euro-square", "70mm", (900, 900)),
        Product("square", "3.5in", (1125, 1125)),
        Product("circle", "3.5in", (1125, 1125), "circle"),
        Product("hex", "3.25in", (1200, 1050), "hex"),
    ),
)


def export(request: ExportRequest, writer: ExportWriter) -> list[Design]:
    """Write a folder for each order, with a pair of pictures for each card."""
    spaces = request.rgb_spaces()
    files: list[tuple[str, RasterJob]] = []
    rows: list[ListedCard] = []
    for folder, decks in orders_of(request, sold_decks(request, SERVICE)).items():
        stems = Names("card")
        for deck, product, designs in decks:
            prefix = f"{deck.name} " if len(decks) > 1 else ""
            for design in designs:
                stem = f"{folder}/{stems.take(prefix + design.card.name)}"
                front_file = f"{stem}[face,{design.card.count}].png"
                back_file = f"{stem}[back].png"
                front, back = product.raster_jobs(design, spaces[deck.name])
                files += [(front_file, front), (back_file, back)]
                rows.append(ListedCard(design, design.card.count, front_file, back_file))

    write_pictures(files, writer, request.progress)
    writer.write_list(rows)
    return [row.design for row in rows]


TARGET = Target(
    export,
    options=("profile", *SERVICE_OPTIONS),
    next_step=("give each folder to the bulk upload, which reads pairs and copies from the names."),
)
