"""`--against`: which cards were added, removed and changed."""

from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

import printpnp
from printpnp.layout.game_layout import GameLayout
from printpnp.proofs.comparison import compare
from printpnp.schema.languages import Translator
from tests.proofs.games import BLUE, CARDS, GAME, GREEN, RED, TEMPLATE, is_near, meadow
from tests.support import page_texts

pytestmark = pytest.mark.usefixtures("rough_page")

EDITED = """
    name,color,text,count
    Owl,#3c6ebe,Sees at night.,1
    Fox,#3c9650,Steals a goose.,3
    Żuraw,#3c6ebe,Wades in the pond.,2
"""


def changes(old="old", new="new"):
    designs = [GameLayout(printpnp.load(game)).designs() for game in (old, new)]
    return [found.change for found in compare(*designs, Translator("en"), Translator("en"))]


def between(project, old, new):
    project.write("old/cards.csv", old), project.write("new/cards.csv", new)
    return [
        (change.kind, change.card, change.fields)
        for change in changes("old/cards.csv", "new/cards.csv")
    ]


def test_a_copy_in_another_folder_with_its_lines_in_another_order_has_no_changes(project):
    header, *lines = CARDS.split("\n")[1:-1]
    (
        meadow(project, "old"),
        meadow(project, "new", "\n".join([header, *reversed(lines)]), "\n    # moved" + TEMPLATE),
    )
    assert changes() == []


@pytest.mark.parametrize(
    ("old", "new", "wanted"),
    [
        ("name,count\nA,1\n", "name,count\nA,2\n", [("changed", "A", (("copies", "1", "2"),))]),
        ("name,count\nA,1\nB,1\n", "name,count\nA,1\nB,0\n", [("removed", "B", ())]),
        ("name,cost\nA,1\n", "name,cost\nA,1.0\n", [("changed", "A", (("cost", "1", "1.0"),))]),
        ("name,cost\nA,1\nA,2\n", "name,cost\nA,2\n", [("removed", "A", ())]),
        (
            "name,text\nA,Draw two\n",
            "name,text\nB,Draw two\n",
            [("changed", "B", (("name", "A", "B"),))],
        ),
        (
            "name,cost\nAnt,1\n",
            "name,cost\nBee,1\n",
            [("added", "Bee", ()), ("removed", "Ant", ())],
        ),
        (
            "text,cost\nDraw,1\nPass,2\n",
            "text,cost\nFlee,3\nDraw,1\nPass,2\n",
            [("added", "row 2", ())],
        ),
        (
            "text,cost\nDraw,1\n",
            "text,cost\nFlee,3\nDraw,2\n",
            [("added", "row 2", ()), ("changed", "row 3", (("cost", "1", "2"),))],
        ),
    ],
)
def test_a_card_is_known_by_its_name_or_else_by_its_fields(project, old, new, wanted):
    assert between(project, old, new) == wanted


def test_a_new_look_is_a_change_though_no_field_differs(project):
    for folder, color in (("old", RED), ("new", BLUE)):
        meadow(project, folder, game=GAME.replace('"#28325a"', "{image: back.png}"))
        project.write(f"{folder}/back.png", Image.new("RGB", (63, 88), color))
    assert [(change.card, change.fields, change.sides) for change in changes()] == [
        (name, (), ("back",)) for name in ("Fox", "Frog", "Żuraw")
    ]


def test_the_command_and_the_pdf_tell_the_changes(project):
    meadow(project, "old"), meadow(project, "new", EDITED)
    outcome = project.run("proof", "new", "--against", "old", "--out", "out")
    assert outcome.status == 0
    assert outcome.out.splitlines()[1:5] == [
        "1 added, 1 removed, 1 changed since old",
        "  added    beasts: Owl",
        "  changed  beasts: Fox  (color, text)",
        "  removed  beasts: Frog",
    ]
    text = "\n".join(page_texts(Path("out/proof.pdf")))
    assert "text: Steals a hen. → Steals a goose." in text
    assert "removed: Frog" in text and "Jumps over a pond." in text


def test_a_selection_narrows_the_changes_and_invents_none(project):
    meadow(project, "old", game=GAME.replace("coins", "tokens")), meadow(project, "new", EDITED)

    def chosen(**options):
        return [
            (change.kind, change.card)
            for change in printpnp.proof("new", against="old", **options).changes
        ]

    assert chosen(where="color == '#3c9650'", one_each=True) == [
        ("changed", "Fox"),
        ("removed", "Frog"),
    ]
    assert chosen(decks=["coins"]) == [("added", "Coin")]


def test_the_page_shows_before_beside_after(project, visit):
    meadow(project, "old"), meadow(project, "new", EDITED)
    tab = visit(printpnp.proof("new", against="old").files[1])
    expect(tab.page.locator(".change .kind")).to_have_text(["added", "changed", "removed"])
    fox = tab.page.locator(".change").nth(1)
    before, after = fox.locator(".face").all()
    assert is_near(tab.color(before), RED) and is_near(tab.color(after), GREEN)
    assert before.bounding_box()["y"] == after.bounding_box()["y"]
    expect(fox.locator("del")).to_have_text(["#c82828", "hen."])
    expect(fox.locator("ins")).to_have_text(["#3c9650", "goose."])
