from pathlib import Path

import pytest
from openpyxl import Workbook
from PIL import Image

import printpnp
from tests.support import page_texts


def built(project, folder):
    assert project.run("check", "--strict", folder).status == 0
    outcome = project.run("build", folder, "--out", "out")
    assert (outcome.status, outcome.err) == (0, "")
    assert Path("out/backs.pdf").exists()
    return " ".join(" ".join(page_texts(Path("out/fronts.pdf"))).split())


def test_a_new_game_builds_passes_its_checks_and_shows_the_next_command(project):
    outcome = project.run("init", "my game")
    assert outcome.status == 0 and 'printpnp build "my game"' in outcome.out
    assert built(project, "my game").count("Wild Mint") == 4


def rulebook(project):
    assert project.run("build", "game", "--out", "out").status == 0
    [page] = page_texts(Path("out/rules.pdf"))
    return " ".join(page.split())


@pytest.mark.slow
def test_a_new_game_has_a_one_page_rulebook_that_follows_its_cards(project):
    project.run("init", "game")
    page = rulebook(project)
    assert all(words in page for words in ("Night Market", "the 16 cards", "Deal 2", "Wild Mint"))

    # A designer's first step is to replace the cards, and that must not stop the build.
    fig = {"name": "Fig", "suit": "tea", "cost": 1, "count": 5, "text": "Eat.", "flavour": "Ripe."}
    project.write("game/cards.yaml", [fig])
    page = rulebook(project)
    assert "the 5 cards" in page and "Fig" in page and "Wild Mint" not in page


def test_a_game_made_from_a_list_has_no_rulebook(project):
    project.write("cards.csv", "name\nAnt\n")
    assert project.run("init", "game", "--from", "cards.csv").status == 0
    assert not Path("game/RULES.md").exists()
    assert "documents" not in Path("game/game.yaml").read_text("utf-8")


def test_a_game_made_from_a_list_shows_every_column_and_follows_the_list(project):
    project.write("lists/art/ant.png", Image.new("RGB", (1200, 1200), "red"))
    rows = "Card Name;Qty;Attack Cost;HP;Type;Rules Text;Art\n"
    rows += "Ant;2;3;+1;Insect;Carry ten times your weight up the hill.;art/ant.png\n"
    project.write("lists/cards.csv", rows)
    assert project.run("init", "game", "--from", "lists/cards.csv").status == 0
    text = built(project, "game")
    assert all(
        text.count(words) == 2 for words in ("Ant", "Attack Cost 3", "HP +1", "INSECT", "ten times")
    )
    project.write("lists/cards.csv", rows.replace("Ant", "Bee"))
    assert "Bee" in built(project, "game")


@pytest.mark.parametrize(
    "column",
    [
        "if",
        'it\'s "odd"',
        "{{ x }}",
        "a: *b*",
        "2nd",
        "Żółć",
        "card",
        "page",
        "accent color",
        "#",
        "back\\slash",
    ],
)
def test_any_column_name_stays_text(project, column):
    project.write("cards.yaml", [{"name": "Ant", column: "Value"}])
    assert project.run("init", "game", "--from", "cards.yaml").status == 0
    assert f"{column}: Value" in built(project, "game")


def test_the_flags_that_read_the_list_are_kept_in_the_game(project):
    project.write("cards.csv", "3,Ant\n1,Bee\n")
    assert (
        project.run(
            "init",
            ".",
            "--from",
            "cards.csv",
            "--columns",
            "n,name",
            "--count",
            "n",
            "--size",
            "tarot",
        ).status
        == 0
    )
    assert built(project, ".").count("Ant") == 3


def test_nothing_is_overwritten(project):
    project.write("game/templates/card.yaml", "mine")
    outcome = project.run("init", "game")
    assert outcome.status == 2 and "card.yaml" in outcome.err
    assert [path.read_text() for path in Path("game").rglob("*.*")] == ["mine"]


@pytest.mark.parametrize("source", ["missing.csv", "bad.csv", "other/game.yaml", "other/icons"])
def test_what_is_no_card_list_makes_no_game(project, source):
    project.write("bad.csv", "name,count\nAnt,two\n")
    project.run("init", "other")
    assert project.run("init", "game", "--from", source).status == 2
    assert not Path("game").exists()


def test_a_list_given_as_the_folder_is_pointed_to_from(project):
    project.write("cards.csv", "name\nAnt\n")
    outcome = project.run("init", "cards.csv")
    assert outcome.status == 2 and '--from "cards.csv"' in outcome.err


def faults(game, **options):
    return [
        str(finding) for finding in printpnp.check(game, **options) if finding.severity != "note"
    ]


SENTENCE = (
    "Whenever a player draws from the market, "
    "each other player may discard a card to gain two coins. "
)
KINDS_OF_LIST = {
    "many columns": [
        {"name": "Ant", **{f"Trait {n}": f"v{n}x" if n % 2 else f"9{n}" for n in range(30)}}
    ],
    "long text": [{"name": "Ant", "cost": "12", "text": SENTENCE * 8 + "Last."}],
    "no names": [{"prompt": "What is the worst thing to find in your soup?"}],
    "only names": [{"name": "Hippopotamus"}],
    "only numbers": [
        {"rank": "17", "original": "23", "suit": "HEARTS"},
        {"rank": "31", "suit": "SPADES"},
    ],
    "two absent pictures": [
        {"name": "Ant", "art": "ant.png", "icon": "leaf.png", "more": ["a.png"]}
    ],
    "lists": [
        {
            "name": "Ant",
            "tags": ["small", "red"],
            "steps": ["Fill the barn with grain", "Sell it at dawn"],
        }
    ],
}


@pytest.mark.parametrize("cards", KINDS_OF_LIST.values(), ids=KINDS_OF_LIST)
def test_every_value_of_any_kind_of_list_prints_with_no_fault(project, cards):
    project.write("cards.yaml", cards)
    assert project.run("init", "game", "--from", "cards.yaml").status == 0
    text = built(project, "game")
    values = [
        item
        for card in cards
        for v in card.values()
        for item in (v if isinstance(v, list) else [v])
    ]
    assert [value for value in values if value not in text] == []


@pytest.mark.parametrize("size", ["mini-us", "88x63mm", "30mm"])
def test_the_template_fits_the_size(project, size):
    project.write("cards.csv", "name,Gold reward,Attack,Health,Speed\nAnt,1,2,3,4\n")
    project.run("init", "game", "--from", "cards.csv", "--size", size)
    assert faults("game") == []


def test_a_kind_keeps_its_colour_in_every_language(project):
    project.write(
        "cards.csv", "name,name.pl,type,type.pl\nMoth,Ćma,air,niebo\nToad,Żaba,land,ląd\n"
    )
    project.run("init", "game", "--from", "cards.csv")
    assert faults("game", lang="pl") == []
    for lang in ("en", "pl"):
        files = printpnp.export(printpnp.load("game", lang=lang), "png", lang, dpi=20).files
        bands = [
            Image.open(path).convert("RGB").getpixel((1, 1))
            for path in files
            if "front" in path.name
        ]
        assert bands == [(0x34, 0x69, 0x8C), (0xAD, 0x46, 0x2F)]


def test_a_guessed_encoding_and_sheet_are_told_once_and_kept(project):
    Path("cards.csv").write_bytes("Card name,text\nCrème brûlée,Déjà vu à côté.\n".encode("cp1252"))
    book = Workbook()
    book.active.title = "Beasts!"
    book.active.append(["name", "cost"])
    book.active.append(["Ant", 1])
    book.create_sheet("Notes").append(["Ask about ants"])
    book.save("cards.xlsx")
    for source, told, card in (
        ("cards.csv", "windows-1252", "Crème brûlée"),
        ("cards.xlsx", '"Notes"', "Ant"),
    ):
        assert project.run("init", card, "--from", source).err.count(told) == 1
        assert faults(card) == []
        assert printpnp.load(card).decks[0].cards[0].name == card


def test_a_missing_picture_is_told_and_prints_as_its_name_until_it_is_there(project):
    project.write("images/ant.png", Image.new("RGB", (250, 250), "red"))
    project.write("cards.csv", "name,art\nAnt,ant.png\nBee,bee.png\n")
    assert '"bee.png"' in project.run("init", "game", "--from", "cards.csv").err
    text = built(project, "game")
    assert "bee.png" in text and "ant.png" not in text
    project.write("game/game.yaml", Path("game/game.yaml").read_text().replace('- "bee.png"', ""))
    assert "images/bee.png" in faults("game")[0]
    project.write("images/bee.png", Image.new("RGB", (250, 250), "gold"))
    assert "bee.png" not in built(project, "game")


def test_web_addresses_stand_in_for_pictures_until_the_comment_is_followed(project):
    project.write("cards.csv", "name,Image\nAnt,https://example.com/art/ant.png?dl=1\n")
    assert "nothing is fetched" in project.run("init", "game", "--from", "cards.csv").err
    assert "ant.png" in built(project, "game")
    lines = Path("game/templates/card.yaml").read_text().splitlines()
    at = next(number for number, line in enumerate(lines) if "No picture was found" in line)
    project.write(
        "game/templates/card.yaml", "\n".join([*lines[:at], lines[at + 2].replace("# ", "", 1)])
    )
    project.write("cards.csv", "name,Image\nAnt,ant.png\n")
    project.write("ant.png", Image.new("RGB", (700, 700), "red"))
    assert "ant.png" not in built(project, "game")
