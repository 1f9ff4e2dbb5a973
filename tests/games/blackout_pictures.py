"""Draw the pictures of Blackout's pieces on a table: the rulebook's setup, and the README's.

After the pieces' look changes, run: python -m tests.games.blackout_pictures
"""

import tempfile
from pathlib import Path

import yaml
from PIL import Image, ImageDraw, ImageFilter, ImageFont

import printpnp
from tests.support import ROOT

GAME = ROOT / "cards" / "blackout"
PIXELS = 2  # to each unit of a table


class Table:
    """A picture that exported pieces are laid on. Each is placed by its centre."""

    def __init__(self, pieces, size, colour):
        self.pieces = pieces
        self.picture = Image.new("RGB", [side * PIXELS for side in size], colour)

    def lay(self, name, x, y, width, turn=0):
        with Image.open(self.pieces / f"{name}.png") as file:
            piece = file.convert("RGBA")
        piece.thumbnail((round(width * PIXELS), 9999), Image.LANCZOS)
        room = Image.new("RGBA", (piece.width + 40, piece.height + 40))
        room.paste(piece, (20, 20))
        room = room.rotate(turn, Image.BICUBIC, expand=True)
        left, top = round(x * PIXELS - room.width / 2), round(y * PIXELS - room.height / 2)
        shadow = room.getchannel("A").filter(ImageFilter.GaussianBlur(4))
        self.picture.paste("#3a2c18", (left + 1, top + 3), shadow.point(lambda alpha: alpha // 2))
        self.picture.paste(room, (left, top), room)

    def point_out(self, step, x, y):
        pen = ImageDraw.Draw(self.picture)
        x, y, radius = x * PIXELS, y * PIXELS, 13 * PIXELS
        disc = (x - radius, y - radius, x + radius, y + radius)
        pen.ellipse(disc, "white", "#7e2b36", width=2 * PIXELS)
        font = ImageFont.load_default(16 * PIXELS)
        pen.text((x, y), str(step), "#7e2b36", font, "mm", stroke_width=1)

    def save(self, path):
        path.parent.mkdir(exist_ok=True)
        self.picture.save(path, quality=84, optimize=True)
        print("wrote", path)


def lay_the_city(table):
    scale, left, top = 0.62, 14, 14
    table.lay("main-board/main-board-front", left + 280 * scale, top + 200 * scale, 560 * scale)
    for district in yaml.safe_load((GAME / "map.yaml").read_text("utf-8"))["districts"]:
        x, y = district["at"]
        table.lay("scout-tiles/back", left + x * scale, top + (y - 4) * scale, 36 * scale)
    table.lay("cubes/cube-tiger-front", left + 92 * scale, top + 98 * scale, 9)
    table.lay("cubes/cube-tiger-front", left + 490 * scale, top + 108 * scale, 9)
    table.lay("score-discs/score-disc-tiger-front", left + 6, top + 6, 13)

    market = "baker night-ferry vet teacher docker soup-kitchen field-clinic plumber tailor"
    for index, card in enumerate(market.split()):
        table.lay(f"objectives/{card}-front", 236 + index % 3 * 44, 304 + index // 3 * 59, 39)
    for x, y in ((166, 304), (166, 422)):
        for lift in range(3):
            table.lay("objectives/back", x + lift, y - lift, 39)
    supply = [
        ["dice/red-die-front", "dice/blue-die-front", "dice/yellow-die-front"],
        ["coins/one-coin-front", "coins/five-coins-front", "coins/one-coin-front"],
        ["tokens/transport-front", "tokens/gps-front", "tokens/transport-front"],
    ]
    for row, names in enumerate(supply):
        for column, name in enumerate(names):
            table.lay(name, 38 + column * 28, 308 + row * 28, 21)
    table.lay("first-player/first-player-front", 66, 418, 46)


def lay_a_team(table):
    left, top = 384, 106
    table.lay("player-boards/player-board-tiger-front", left + 136, top + 90, 272)
    tabs = [left + 35.5 + 67 * index for index in range(4)]
    table.lay("starting-objectives/postwoman-front", tabs[0], top - 46, 63)
    table.lay("starting-objectives/barber-front", tabs[1], top - 46, 63)
    table.lay("emergency-plans/typhoon-signal-front", tabs[3], top - 46, 63)
    for x, card in zip(tabs, ("handy-uncle", "auntie-next-door", "water-carrier"), strict=False):
        table.lay(f"starting/{card}-tiger-front", x, top + 226, 63)
    for y, card in ((top + 66, "leader"), (top + 156, "relief-crew")):
        table.lay(f"starting/{card}-tiger-front", left + 306, y, 63)
    for index in range(5):
        table.lay("player-tiles/shelter-tiger-front", left + 13, top + 74 + 18.5 * index, 17)
    table.lay("player-tiles/blocking-marker-tiger-front", left + 250, top + 170, 18)
    table.lay("hand-upgrades/hand-upgrade-tiger-front", left + 177, top + 148, 18)
    for index in range(7):
        rise = (index - 3) ** 2 * 0.8
        table.lay("starting/leader-tiger-back", 640 + index * 9, 402 + rise, 52, 18 - 6 * index)
    for index in range(4):
        table.lay("coins/one-coin-front", 420 + index * 20, 400, 18)
    for index in range(5):
        table.lay("tokens/transport-front", 420 + index * 20, 424, 18)
    for index in range(6):
        table.lay("cubes/cube-tiger-front", 522 + index % 2 * 12, 400 + index // 2 * 12, 10)
    table.lay("dice-faces/dice-faces-tiger-front", 570, 416, 44)


def setup(pieces):
    table = Table(pieces, (740, 464), "#efe2bd")
    lay_the_city(table)
    lay_a_team(table)
    steps = [
        (1, 20, 284), (2, 150, 40), (3, 142, 282), (3, 142, 400), (4, 211, 280), (5, 384, 150),
        (6, 540, 58), (7, 700, 112), (8, 598, 318), (8, 704, 360), (9, 394, 412), (10, 32, 402),
    ]  # fmt: skip
    for step in steps:
        table.point_out(*step)
    return table


def showcase(pieces, chinese):
    table = Table(pieces, (800, 500), "#dcc38c")
    table.lay("main-board/main-board-front", 236, 168, 426, 1.5)
    table.lay("player-boards/player-board-ox-front", 622, 108, 284, -3)
    tiles = ["back", "mong-kok-2-front", "wong-tai-sin-1-front"]
    for index, tile in enumerate(tiles):
        table.lay(f"scout-tiles/{tile}", 510 + index * 68, 244, 62, 4 - 3 * index)
    table.lay("first-player/first-player-front", 732, 246, 66)
    small = """coins/five-coins coins/one-coin tokens/transport tokens/gps
        player-tiles/shelter-tiger score-discs/score-disc-rabbit dice/red-die dice/blue-die"""
    for index, name in enumerate(small.split()):
        table.lay(f"{name}-front", 494 + index * 38, 306, 29, 5 - index % 3 * 5)
    cards = """starting/leader-tiger-back starting/leader-tiger-front objectives/lion-dancer-front
        objectives/ferry-sailor-front objectives/restart-the-trams-front
        emergency-plans/typhoon-signal-front objectives/back"""
    for index, name in enumerate(cards.split()):
        table.pieces = chinese if index in (2, 5) else pieces
        table.lay(name, 67 + index * 111, 412, 104, 3 - index)
    return table


def main():
    with tempfile.TemporaryDirectory() as folder:
        english, chinese = Path(folder, "en"), Path(folder, "zh")
        printpnp.export(GAME, "png", english, dpi=140, rounded=True)
        printpnp.export(GAME, "png", chinese, dpi=140, rounded=True, lang="zh-Hant")
        setup(english).save(GAME / "art" / "rules" / "setup.jpg")
        setup(chinese).save(GAME / "art" / "rules" / "setup.zh-Hant.jpg")
        showcase(english, chinese).save(ROOT / "docs" / "images" / "blackout.jpg")


if __name__ == "__main__":
    main()
