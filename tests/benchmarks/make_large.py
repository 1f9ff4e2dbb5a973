"""Games that are large along one axis: python -m tests.benchmarks.make_large AXIS SIZE FOLDER

Each is of a shape on which time could grow with the square of the size, or memory run out.
"""

import json
import sys
from pathlib import Path

from PIL import Image

TEXT = {"elements": {"t": {"text": "{{ name }}: draw, then gain a coin.", "box": [5, 5, 53, 60]}}}
HUGE_SIDE = 14_000  # pixels: a square of them is just within the limit


def write(path, content):
    """Write text as it is, and anything else as JSON, which is YAML too."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content, indent=1), "utf-8")


def write_game(folder, cards, front=TEXT, **keys):
    """A game of one deck, whose cards are called Card 0, Card 1 and so on."""
    write(folder / "c.csv", "name\n" + "".join(f"Card {index}\n" for index in range(cards)))
    write(folder / "game.yaml", {"decks": {"d": {"cards": "c.csv", "front": front}}, **keys})


def drawing(radius=1, under=""):
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88">'
        f'{under}<circle cx="9" cy="9" r="{radius}"/></svg>'
    )


def picture(path):
    return {"elements": {"p": {"image": path}}}


def wrong_extension(folder, size):
    """Every picture is missing, and has a namesake for the hint to find."""
    for index in range(size):
        write(folder / f"art/picture of Card {index}.png", "")
    write_game(folder, size, picture("art/picture of {{ name }}.jpg"))


def wrong_case(folder, size):
    """Every picture is named in another letter case than its file."""
    for index in range(size):
        write(folder / f"art/card {index}.svg", drawing())
    write_game(folder, size, picture("art/{{ name }}.svg"))


def icons(folder, size):
    """Every card has an icon of its own, and words between colons that are no icon."""
    for index in range(size):
        write(folder / f"icons/icon{index}.svg", drawing(1 + index / size))
    cards = [f"Gain :icon{index}: at 10:time{index}:x" for index in range(size)]
    write(folder / "game.yaml", {"icons": "icons", "decks": {"d": {"cards": cards, "front": TEXT}}})


def decks_of_one_file(folder, size):
    """Every deck picks its cards from the same list."""
    decks = {}
    for index in range(size):
        cards = {"file": "c.csv", "where": f"name == 'Card {index}'"}
        decks[f"d{index}"] = {"cards": cards, "front": TEXT}
    write_game(folder, 5 * size, decks=decks)


def per_with_refers(folder, size):
    """A rule makes a group of every card, and looks each up among them all."""
    write_game(folder, size)
    rule = {"deck": "d", "per": "name", "refers": {"name": "d.name"}}
    write(folder / "rules.yaml", {"rules": [rule]})


def keywords(folder, size):
    """Many keywords, on 200 cards."""
    write_game(folder, 200, keywords={f"word{index}": {"bold": True} for index in range(size)})


def linked_photo(folder, size):
    """Every card's SVG links to the same photograph."""
    link = '<image href="../photo.jpg" width="63" height="88"/>'
    for index in range(size):
        write(folder / f"art/Card {index}.svg", drawing(1 + index / size, link))
    grain = [Image.effect_noise((1050, 1450), 60) for _ in "rgb"]
    Image.merge("RGB", grain).resize((2100, 2900)).save(folder / "photo.jpg", quality=60)
    write_game(folder, size, picture("art/{{ name }}.svg"))


def huge_pictures(folder, size):
    """Every card has a translucent picture of the largest size allowed."""
    write_game(folder, size, picture("art/{{ name }}.png"))
    (folder / "art").mkdir(exist_ok=True)
    for index in range(size):
        huge = Image.new("RGBA", (HUGE_SIDE, HUGE_SIDE), (index, 90, 40, 200))
        huge.save(folder / f"art/Card {index}.png", compress_level=1)
        del huge


def copies(folder, size):
    """Many copies of 100 cards, each copy with a line in the manifest."""
    cards = [{"name": f"Card {index}", "count": size // 100} for index in range(100)]
    write(folder / "game.yaml", {"decks": {"d": {"cards": cards, "front": TEXT, "back": TEXT}}})


AXES = {
    "wrong_extension": wrong_extension,
    "wrong_case": wrong_case,
    "icons": icons,
    "decks_of_one_file": decks_of_one_file,
    "per_with_refers": per_with_refers,
    "keywords": keywords,
    "linked_photo": linked_photo,
    "huge_pictures": huge_pictures,
    "copies": copies,
}

if __name__ == "__main__":
    if len(sys.argv) != 4 or sys.argv[1] not in AXES:
        sys.exit(f"{__doc__}\nAXIS is one of: {', '.join(AXES)}")
    AXES[sys.argv[1]](Path(sys.argv[3]), int(sys.argv[2]))
