import json
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

from tests.exports.readers import (
    BLUE,
    GREEN,
    RED,
    WHITE,
    colours,
    export,
    extent,
    middle,
    one_deck,
    picture,
)

FRONT, BACK = {"background": "{{ front }}"}, {"background": "{{ back }}"}


def things():
    [saved] = Path("out").glob("*.json")
    return json.loads(saved.read_text())["ObjectStates"]


@cache
def loaded(url):
    assert url.startswith("file:///")
    image = picture(url.removeprefix("file:///"))
    assert max(image.size) <= 4096 and image.mode == "RGB"
    return image


def cell(url, columns, rows, index):
    sheet = loaded(url)
    assert sheet.width % columns == sheet.height % rows == 0 and index < columns * rows
    width, height, (row, column) = (
        sheet.width // columns,
        sheet.height // rows,
        divmod(index, columns),
    )
    return sheet.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def sides(card):
    """A card's pictures, found as the simulator finds them."""
    key, index = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(key)]
    columns, rows = sheet["NumWidth"], sheet["NumHeight"]
    assert columns <= 10 and rows <= 7 and (min(columns, rows) >= 2 or card["Name"] == "CardCustom")
    assert sheet["BackIsHidden"] or index < columns * rows - 1, "the last cell is the hidden face"
    back = (
        cell(sheet["BackURL"], columns, rows, index)
        if sheet["UniqueBack"]
        else loaded(sheet["BackURL"])
    )
    return cell(sheet["FaceURL"], columns, rows, index), back


def numbered(count, unique_backs=False):
    return [
        {
            "name": f"Card {n}",
            "front": f"#{n:02x}0000",
            "back": f"#0000{n if unique_backs else 255:02x}",
        }
        for n in range(count)
    ]


@pytest.mark.parametrize(
    ("count", "unique_backs", "sheets"),
    [
        (2, False, 1),
        (69, False, 1),
        (70, False, 1),
        (71, False, 2),
        (141, False, 3),
        (69, True, 1),
        (70, True, 2),
    ],
)
def test_every_card_id_points_at_its_own_picture(project, count, unique_backs, sheets):
    export(
        one_deck(project, cards=numbered(count, unique_backs), front=FRONT, back=BACK),
        "tts",
        "--dpi",
        20,
    )
    [deck] = things()
    assert len(deck["CustomDeck"]) == sheets and len(deck["DeckIDs"]) == count
    for n, (card_id, card) in enumerate(
        zip(deck["DeckIDs"], deck["ContainedObjects"], strict=True)
    ):
        assert (card["CardID"], card["Nickname"]) == (card_id, f"Card {n}")
        assert card["CustomDeck"].items() <= deck["CustomDeck"].items()
        assert list(map(colours, sides(card))) == [
            {(n, 0, 0)},
            {(0, 0, n if unique_backs else 255)},
        ]


def test_a_lone_card_is_a_card_and_not_a_deck(project):
    export(
        one_deck(project, size="poker", front={"background": "red"}, back={"background": "blue"}),
        "tts",
    )
    [card] = things()
    assert (card["Name"], card["Nickname"], card["Transform"]["scaleX"]) == (
        "CardCustom",
        "One",
        pytest.approx(1, 0.01),
    )
    assert [(side.size, middle(side)) for side in sides(card)] == [
        ((750, 1050), RED),
        ((750, 1050), BLUE),
    ]


def test_copies_share_a_cell_and_decks_do_not_share_keys(project):
    decks = {
        c: {"cards": [{"name": c, "count": 3}], "front": {"background": c}}
        for c in ("red", "green")
    }
    outcome = export(project.game({"decks": decks}), "tts", "--dpi", 20)
    red, green = things()
    assert [len(set(deck["DeckIDs"])) for deck in (red, green)] == [1, 1]
    assert not red["CustomDeck"].keys() & green["CustomDeck"].keys()
    cards = red["ContainedObjects"] + green["ContainedObjects"]
    assert [tuple(map(middle, sides(card))) for card in cards] == [(RED, WHITE)] * 3 + [
        (GREEN, WHITE)
    ] * 3
    assert len({thing["GUID"] for thing in (red, green, *cards)}) == 8
    assert "a white back is given to 3 pieces" in outcome.err


def test_a_full_sheet_stays_within_4096_pixels(project):
    export(one_deck(project, cards=numbered(70), front=FRONT, back=BACK), "tts")
    [deck] = things()
    assert len(deck["CustomDeck"]) == 1 and sides(deck["ContainedObjects"][69])[0].width == 409


def test_a_resolution_that_is_asked_for_takes_more_sheets(project):
    export(one_deck(project, cards=numbered(16), front=FRONT, back=BACK), "tts", "--dpi", 300)
    [deck] = things()
    assert len(deck["CustomDeck"]) == 2 and sides(deck["ContainedObjects"][15])[0].size == (
        744,
        1039,
    )


def test_hosted_pictures_are_named_under_the_base_url(project):
    project.game(
        {
            "name": "Gra: żółw",
            "decks": {"żółte 卡": {"cards": numbered(2), "front": FRONT, "back": BACK}},
        }
    )
    export(project, "tts", "--base-url", "https://example.com/my game", "--dpi", 20)
    [sheet] = things()[0]["CustomDeck"].values()
    urls = {f"https://example.com/my%20game/{path.name}" for path in Path("out").glob("*.png")}
    assert {sheet["FaceURL"], sheet["BackURL"]} == urls and all(url.isascii() for url in urls)


@pytest.mark.parametrize(
    "url", ["example.com/x", "ftp://example.com", "https://example.com/?id=1", "http://[", ""]
)
def test_a_base_url_that_is_no_web_folder_is_refused(project, url):
    assert "--base-url: error" in export(one_deck(project), "tts", "--base-url", url, status=2).err


def test_a_changed_picture_gets_a_new_address_and_the_old_file_goes(project):
    seen = []
    for colour in ("red", "green"):
        export(
            one_deck(project, front={"background": colour}, back={"background": "blue"}),
            "tts",
            "--dpi",
            20,
        )
        seen += things()[0]["CustomDeck"].values()
    assert seen[0]["FaceURL"] != seen[1]["FaceURL"] and seen[0]["BackURL"] == seen[1]["BackURL"]
    assert len(list(Path("out").glob("*.png"))) == 2


def test_other_pieces_become_their_own_objects(project):
    red = {"front": {"background": "red"}, "back": {"background": "blue"}}
    decks = {
        "cards": red,
        "coins": {"shape": "circle", "size": 20, "cards": [{"name": "Coin", "count": 4}], **red},
        "board": {"size": "600x400", "tile": True, "front": {"background": "green"}},
        "hero": {"kind": "standee", **red},
        "tuck": {"kind": "box", "holds": "cards"},
    }
    outcome = export(project.game({"decks": decks}), "tts", "--dpi", 20)
    by_name = {thing["Nickname"]: thing for thing in things()}
    assert {name: thing["Name"] for name, thing in by_name.items()} == {
        "cards": "CardCustom",
        "coins": "Bag",
        "board": "Custom_Tile",
        "hero": "Figurine_Custom",
    }
    assert "tuck: a tuck box" in outcome.err and outcome.out.count("tuck") == 1
    assert "Left out 1 deck: tuck" in outcome.out
    coins, board = by_name["coins"]["ContainedObjects"], by_name["board"]
    assert [(coin["Nickname"], coin["CustomImage"]["CustomTile"]["Type"]) for coin in coins] == [
        ("Coin", 2)
    ] * 4
    for thing, expected in (
        (coins[0], [RED, BLUE]),
        (by_name["hero"], [RED, BLUE]),
        (board, [GREEN, WHITE]),
    ):
        assert [
            middle(loaded(thing["CustomImage"][key])) for key in ("ImageURL", "ImageSecondaryURL")
        ] == expected
    assert board["Transform"]["scaleZ"] / coins[0]["Transform"]["scaleZ"] == pytest.approx(
        20, 0.001
    )
    half_board = board["Transform"]["scaleZ"] * 1.5, board["Transform"]["scaleZ"]
    for pair in combinations(by_name.values(), 2):
        apart = [
            abs(pair[0]["Transform"][axis] - pair[1]["Transform"][axis])
            for axis in ("posX", "posZ")
        ]
        needed = [half + 1 for half in half_board] if board in pair else [2.5, 2.5]
        assert apart[0] > needed[0] or apart[1] > needed[1], "nothing lands on anything else"


def test_a_pointy_hexagon_is_turned_in_its_picture_and_turned_back_on_the_table(project):
    front = {
        "background": "red",
        "elements": {"top": {"shape": "rect", "box": [20, 5, 10, 10], "fill": "blue"}},
    }
    export(one_deck(project, shape="hex", size=50, front=front), "tts", "--dpi", 100)
    [tile] = things()
    image = loaded(tile["CustomImage"]["ImageURL"])
    assert image.size == (227, 227) and extent(image, BLUE) == pytest.approx(
        (168, 94, 208, 133), abs=1.5
    )
    assert image.getpixel((113, 0)) == RED
    assert (tile["CustomImage"]["CustomTile"]["Type"], tile["Transform"]["rotY"]) == (1, 90)


def test_a_board_too_large_for_its_resolution_is_named(project):
    outcome = export(one_deck(project, size="1040x10", front={"background": "red"}), "tts")
    assert (
        loaded(things()[0]["CustomImage"]["ImageURL"]).width == 4096
        and "its pictures have 100 DPI" in outcome.err
    )


def test_six_stickers_make_a_die_and_other_numbers_make_tiles(project):
    faces = [f"#{n:02x}0000" for n in range(1, 7)]
    cards = [{"name": "Six", "faces": faces, "count": 2}, {"name": "Four", "faces": faces[:4]}]
    outcome = export(
        one_deck(project, kind="dice", cards=cards, front={"background": "{{ face }}"}), "tts"
    )
    inside = things()[0]["ContainedObjects"]
    assert [thing["Name"] for thing in inside] == ["Custom_Dice"] * 2 + ["Custom_Tile"] * 4
    url = inside[0]["CustomImage"]["ImageURL"]
    assert [middle(cell(url, 3, 3, index))[0] for index in range(3, 9)] == [2, 4, 5, 1, 3, 6]
    assert "become tiles" in outcome.err


def test_a_die_s_faces_lie_as_in_the_simulator_s_template(project):
    bar = {"shape": "rect", "box": [1, 1, 12, 3], "fill": "blue"}
    front = {"background": "red", "elements": {"bar": bar}}
    cards = [{"name": "Die", "faces": [0, 0, 1, 2, "skull", "x" * 30]}]
    export(one_deck(project, kind="dice", size=14, cards=cards, front=front), "tts")
    [die] = things()
    rolls = [roll["Value"] for roll in die["RotationValues"]]
    assert rolls == ["0", "0", "1", "2", "skull", "6"]
    for index, side in enumerate([2, 4, 5, 1, 3, 6], 3):
        left, top, right, bottom = extent(cell(die["CustomImage"]["ImageURL"], 3, 3, index), BLUE)
        assert (bottom > 200) == (side in (1, 6))
        # A face is 93 % of its cell, so that nothing is lost on the die's edges.
        assert right - left == pytest.approx(400 * 0.93 * 12 / 14, abs=2)
        assert min(top, 400 - bottom) == pytest.approx(400 * (0.035 + 0.93 / 14), abs=2)


def test_a_file_s_address_is_its_path_with_no_escapes(project):
    one_deck(project)
    folder = Path("żółw 100%")
    assert project.run("export", "game.yaml", "--to", "tts", "--out", folder).status == 0
    [card] = json.loads((folder / "test.json").read_text())["ObjectStates"]
    [fronts] = folder.resolve().glob("*fronts*.png")
    assert [deck["FaceURL"] for deck in card["CustomDeck"].values()] == [f"file:///{fronts}"]
