"""`reprint`: replacing spoiled cards and sheets."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

import printpnp
from tests.printing import workbench as bench
from tests.printing.test_build import build
from tests.support import STORED, Paper, page_texts

FRONT = {"elements": {"t": {"text": "{{ name }}:{{ text }}", "box": {"inset": 5}}}}
BACK = {"background": "navy"}


def cards(*listed, **keys):
    rows = [{"name": row, "text": ""} if isinstance(row, str) else row for row in listed]
    return {"cards": rows, "front": FRONT, "back": BACK, **keys}


def many(count, **keys):
    return cards(*(f"c{n}" for n in range(count)), **keys)


def reprint(project, *flags):
    return project.run("reprint", ".", "--out", "out", *flags)


def printed(name="fronts.pdf"):
    """What the cards in a file of the reprint say."""
    words = " ".join(page_texts(Path("out/reprint", name))).split()
    return [word for word in words if ":" in word and not word.startswith(Path.cwd().name)]


def contents(folder="out"):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir() if path.is_file()}


def test_named_copies_are_printed_and_the_build_is_left_alone(project):
    build(project, {"d": cards("Ant", "Bee", "Cat")})
    before = contents()
    outcome = reprint(project, "--card", "Ant", "--card", "cat", "--card", "Ant")
    assert outcome.status == 0 and "3 pieces on 1 sheet" in outcome.out
    assert printed() == ["Ant:", "Ant:", "Cat:"]
    assert {"backs.pdf", "instructions.pdf"} < contents("out/reprint").keys()
    assert contents() == before


@pytest.mark.slow
def test_the_builds_settings_hold_whatever_the_game_says_now(project):
    project.write("mine.yaml", {"name": "Old Faithful", "margins": 9, "duplex": True})
    flags = "--method duplex --paper letter --printer mine.yaml --offset 1,2 --stamp v7 --low-ink"
    build(project, {"d": cards("Ant")}, *flags.split(), "--bleed", "4", "--color", "rgb")
    Path("mine.yaml").unlink()
    project.game({"print": {"method": "fold", "paper": "a3"}, "decks": {"d": cards("Ant")}})

    assert reprint(project, "--card", "Ant").status == 0
    for page in (0, 1):
        old, new = (Paper(Path(at, "duplex.pdf"), page, 60) for at in ("out", "out/reprint"))
        assert np.array_equal(old.pixels, new.pixels)
    assert "Old Faithful" in " ".join(page_texts(Path("out/reprint/instructions.pdf")))

    assert reprint(project, "--card", "Ant", "--offset", "0,0").status == 0
    assert not np.array_equal(old.pixels, Paper(Path("out/reprint/duplex.pdf"), 1, 60).pixels)


@pytest.mark.slow
def test_the_language_and_the_edition_are_the_builds(project):
    front = {"elements": {"t": {"text": "{{ name }}:{{ tone }}", "box": {"inset": 5}}}}
    deck = {"cards": [{"name": "Owl", "name.pl": "Sowa"}], "front": front}
    editions = {"dark": {"data": {"tone": "dim"}}}
    project.game({"data": {"tone": "pale"}, "editions": editions, "decks": {"d": deck}})
    printpnp.build(".", "out", lang="pl", edition="dark")
    for game, name in ((".", "Owl"), (printpnp.load("."), "Sowa")):
        made = printpnp.reprint(game, "out", cards=[name])
        assert printed() == ["Sowa:dim"] and made.sheets == 1
    assert "--lang" in reprint(project, "--card", "Owl", "--lang", "en").err

    built = printpnp.build(".", lang="pl")
    assert printpnp.reprint(".", cards="Owl", lang="pl").folder == built.folder / "reprint"
    assert "--lang" in project.run("reprint", ".", "--card", "Owl").err


@pytest.mark.slow
def test_a_bare_list_and_bare_art_are_read_as_they_were(project):
    project.write("list.csv", "Ant,2\nBee,3\n")
    printpnp.build("list.csv", columns="name,count", size="40x50")
    assert printpnp.reprint("list.csv", cards="Ant").cards == (("list", "Ant", 1),)

    project.write("art/moth.png", Image.new("RGB", (400, 500), "red"))
    project.write("rear.png", Image.new("RGB", (400, 500), "blue"))
    printpnp.build("art", "out", size="40x50", back="rear.png")
    assert "backs.pdf" in printpnp.reprint("art", "out", cards="moth").pages


@pytest.mark.slow
@pytest.mark.parametrize("method", ["adhesive", "duplex", "fold"])
def test_a_spoiled_sheet_is_made_again_with_each_piece_in_its_place(project, method):
    coins = cards({"name": "o", "text": "", "count": 5}, shape="circle", size=25)
    build(project, {"d": many(11), "coins": coins}, "--method", method)
    entries = bench.manifest()["pieces"]
    file = entries[0]["file"]
    for number in sorted({entry["sheet"] for entry in entries})[-2:]:
        outcome = reprint(project, "--spoiled", number)
        assert outcome.status == 0 and not outcome.err
        page = (number - 1) * (2 if method == "duplex" else 1)
        old, new = Paper(Path("out", file), page, 80), Paper(Path("out/reprint", file), 0, 80)
        on_it = [entry for entry in entries if entry["sheet"] == number]
        assert sorted(printed(file)) == sorted(f"{entry['card']}:" for entry in on_it)
        for entry in on_it:
            assert np.array_equal(old.area(*entry["box"]), new.area(*entry["box"]))


@pytest.mark.slow
def test_a_number_that_several_files_have_needs_its_file(project):
    build(project, {"d": many(10), "e": cards("Elk", print={"stock": "linen"})})
    refused = reprint(project, "--spoiled", "1")
    assert refused.status and "fronts-linen.pdf:1 or --spoiled fronts.pdf:1" in refused.err
    assert not Path("out/reprint").exists()
    assert reprint(project, "--spoiled", "backs-linen.pdf:1", "--spoiled", "2").status == 0
    assert printed("fronts-linen.pdf") == ["Elk:"] and "c9:" in printed()

    assert reprint(project, "--spoiled", "2").status == 0
    assert not Path("out/reprint/fronts-linen.pdf").exists()
    for wrong in ("3", "0", "two", "nothing.pdf:1"):
        outcome = reprint(project, "--spoiled", wrong)
        assert outcome.status and "--spoiled" in outcome.err


@pytest.mark.slow
def test_namesakes_are_never_guessed(project):
    scouts = [{"name": "Scout", "text": text} for text in ("look", "draw")]
    build(project, {"d": cards(*scouts, "Ant"), "e": cards({"name": "Ant", "text": "big"})})
    refused = reprint(project, "--card", "Scout")
    assert refused.status and '--card "Scout#2" (text "draw")' in refused.err
    assert '--card "e/Ant"' in reprint(project, "--card", "Ant").err
    assert "Scout" in reprint(project, "--card", "Scuot").err
    assert reprint(project, "--card", "Scout#3").status
    assert reprint(project, "--card", "Scout#2", "--card", "e/Ant").status == 0
    assert printed() == ["Scout:draw", "Ant:big"]


@pytest.mark.slow
def test_a_changed_card_is_refused_and_does_not_stop_the_others(project):
    decks = {"d": many(10)}
    build(project, decks)
    decks["d"]["cards"][0]["text"] = "new"
    project.game({"decks": decks})
    for flags in (("--card", "c0"), ("--spoiled", "1")):
        outcome = reprint(project, *flags)
        assert outcome.status == 1 and "c0 has changed" in outcome.err and "--since" in outcome.err
    assert not reprint(project, "--spoiled", "2", "--card", "c1").err

    del decks["d"]["cards"][0]
    project.game({"decks": decks})
    assert "laid out anew" in reprint(project, "--spoiled", "2").err
    assert "c9:" in printed()


@pytest.mark.slow
def test_after_since_sheets_are_the_last_builds_and_cards_are_all_that_you_own(project):
    decks = {"d": many(10), "e": cards("Elk")}
    build(project, decks, "--paper", "letter")
    decks["d"]["cards"][0]["text"] = "new"
    build(project, decks, "--since", "out")
    assert reprint(project, "--spoiled", "1").status == 0 and printed() == ["c0:new"]
    assert reprint(project, "--spoiled", "2").status
    assert reprint(project, "--card", "Elk").status == 0
    assert round(max(PdfReader("out/reprint/fronts.pdf").pages[0].mediabox[2:])) == 792


@pytest.mark.slow
def test_a_card_that_an_earlier_build_made_otherwise_is_warned_of(project):
    build(project, {"d": cards("Ant")})
    build(project, {"d": cards("Ant", "Bee")}, "--since", "out", "--low-ink")
    assert not reprint(project, "--card", "Bee").err
    assert "--no-low-ink" in reprint(project, "--card", "Ant").err
    assert not reprint(project, "--card", "Ant", "--no-low-ink").err


@pytest.mark.slow
def test_tiles_parts_and_stickers(project):
    board = {"size": "400x300", "tile": True, "front": {"background": "tan"}}
    dice = {"kind": "dice", "cards": [{"name": "red", "faces": [1, 2, 3, 4]}]}
    box = {"kind": "box", "holds": "d", "thickness": 5}
    build(project, {"board": board, "dice": dice, "d": many(15, back=None), "box": box})
    entries = {entry["card"]: entry for entry in bench.manifest()["pieces"]}

    def pieces(**wanted):
        return sum(count for _, _, count in printpnp.reprint(".", "out", **wanted).cards)

    assert [pieces(cards=name) for name in ("board", "box", "red", "red#3")] == [4, 2, 4, 1]
    assert pieces(spoiled=entries["box"]["parts"][1]["sheet"]) == 1
    assert pieces(spoiled=entries["board"]["tiles"][2]["sheet"]) == 1
    assert "tile 2-1" in page_texts(Path("out/reprint/fronts.pdf"))[0]


@pytest.mark.slow
def test_a_draft_is_reprinted_with_its_faults(project):
    project.write("torn.png", b"\x89PNG\r\n\x1a\n")
    build(project, {"d": cards("Ant", back={"background": {"image": "torn.png"}})}, "--draft")
    assert reprint(project, "--card", "Ant").status == 0


@pytest.mark.slow
def test_a_later_build_removes_the_reprint_but_no_file_of_the_users(project):
    build(project, {"d": cards("Ant")})
    reprint(project, "--card", "Ant")
    build(project, {"d": cards("Ant")})
    assert printed() == ["Ant:"]
    assert "reprint/fronts.pdf" in build(project, {"d": cards("Ant", "Bee")}).out
    assert not Path("out/reprint").exists()

    reprint(project, "--card", "Ant")
    project.write("out/reprint/notes.txt", "mine")
    project.write("out/reprint/backs.pdf", "changed")
    build(project, {"d": cards("Ant")})
    assert contents("out/reprint") == {"notes.txt": b"mine", "backs.pdf": b"changed"}


@pytest.mark.slow
def test_a_manifest_of_the_first_release_serves_with_a_note(project):
    shutil.copytree(STORED / "format-1", "old")
    entry = bench.manifest("old")["pieces"][0]
    made = printpnp.reprint("old", "old", cards=entry["card"], spoiled=f"{entry['file']}:1")
    assert "old-manifest" in [finding.code for finding in made.findings]
    assert entry["file"] in made.pages


@pytest.mark.slow
def test_without_a_recipe_the_paper_is_measured(project):
    build(project, {"d": cards("Ant")}, "--paper", "letter", "--method", "duplex")
    manifest = bench.manifest()
    for damage in (None, {"print": 3}):
        Path("out/manifest.json").write_text(json.dumps(manifest | {"build": damage}))
        assert "did not record" in reprint(project, "--card", "Ant").err
        assert round(PdfReader("out/reprint/duplex.pdf").pages[0].mediabox[3]) == 792

    manifest["build"]["print"][0]["bleed"] = "wide"
    Path("out/manifest.json").write_text(json.dumps(manifest))
    outcome = reprint(project, "--card", "Ant")
    assert outcome.status and "manifest.json" in outcome.err


def test_it_needs_a_build_and_something_to_print(project):
    project.game({"decks": {"d": cards("Ant")}})
    assert "no build in this folder" in reprint(project, "--card", "Ant").err
    assert "--spoiled" in reprint(project).err
    assert not Path("out").exists()
