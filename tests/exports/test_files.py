"""What every target owes: safe names, all or nothing, and clear refusals."""

import json
import os
import random
import re
import unicodedata
from pathlib import Path, PureWindowsPath

import pytest
from PIL import Image

import printpnp
from printpnp.exports.names import Names
from printpnp.exports.registry import TARGETS, load_target
from tests.exports.readers import contents, export, listed, middle, one_deck, picture

AWKWARD = [
    "../../up",
    "/root",
    "C:\\x",
    "CON",
    "nul.txt",
    "com¹",
    "a:b?*<>|",
    "end. ",
    "...",
    "Ünï",
    "U\u0308nï",
    "ÜNÏ",
]
AWKWARD += [
    "Straße",
    "STRASSE",
    "back",
    "a",
    "a",
    "a-2",
    "卡" * 300,
    "卡" * 301,
    "🂡",
    "x[face,9]",
    "=1+1",
    "a\nb",
    "ı",
    "i",
]


def is_portable(name):
    stem = name.split(".")[0].upper()
    reserved = re.fullmatch(r"CON|PRN|AUX|NUL|(COM|LPT)[0-9¹²³]", stem)
    return (
        stem
        and not reserved
        and not re.search(r'[\0-\x1f<>:"/\\|?*]|[. ]$', name)
        and len(name.encode()) < 100
    )


@pytest.mark.parametrize("target", ["png", "gamecrafter", "makeplayingcards"])
def test_awkward_names_give_portable_files_that_never_collide(project, target):
    names = AWKWARD if target == "png" else AWKWARD[:4] + AWKWARD[15:18]
    cards = [{"name": name, "shade": f"#{n:02x}0000"} for n, name in enumerate(names)]
    deck = {
        "cards": cards,
        "size": "poker",
        "front": {"background": "{{ shade }}"},
        "back": {"background": "blue"},
    }
    project.game({"decks": {"../aux": deck}})
    export(project, target, *(("--dpi", 10) if target == "png" else ()))
    assert [middle(picture(row["front"]))[0] for row in listed()] == list(range(len(names)))
    assert {path.name for path in project.folder.iterdir()} == {"game.yaml", "out"}
    files = [name for name in contents() if not name.startswith(".printpnp")]
    assert all(is_portable(part) for name in files for part in name.split("/"))
    assert len(
        {PureWindowsPath(unicodedata.normalize("NFD", name.upper())) for name in files}
    ) == len(files)


def test_any_words_give_names_that_differ_on_every_system():
    chance, names = random.Random(9), Names("card")
    letters = "aAbßẞſsSİıiIéÉe\u0301σςΣǆǅ .-/\\2ﬁ\0\ud800"
    taken = [
        names.take("".join(chance.choices(letters, k=chance.randrange(4)))) for _ in range(3000)
    ]
    assert all(map(is_portable, taken))
    for fold in (str.upper, str.casefold):
        assert len({unicodedata.normalize("NFD", fold(name)) for name in taken}) == len(taken)


def test_a_name_in_the_list_is_never_a_formula(project):
    export(
        one_deck(project, cards=[{"name": "=1+1"}, {"name": 'Say "hi", żółw'}]), "png", "--dpi", 10
    )
    assert [row["card"] for row in listed()] == ["'=1+1", 'Say "hi", żółw']


@pytest.mark.parametrize("target", TARGETS)
def test_every_registered_target_exports_and_does_as_its_record_says(project, target):
    record = load_target(target)
    one_deck(project, cards=[{"name": "One", "count": 2}])
    project.run("build", "game.yaml", "--out", "out")
    built = contents()

    outcome = export(project, target)
    assert outcome.out.startswith("2 pieces")
    assert outcome.out.partition("Next: ")[2].strip() == record.next_step
    assert target in project.run("export", "--help").out
    files = contents()
    assert json.loads(files[f".printpnp-{target}"]).keys() & (files.keys() - built.keys())
    assert (files.get("instructions.pdf") != built["instructions.pdf"]) == record.has_own_sheets


def test_an_unknown_target_is_refused_with_the_nearest_one(project):
    one_deck(project)
    with pytest.raises(printpnp.PrintpnpError) as refusal:
        printpnp.export("game.yaml", "cuter", "out")
    [finding] = refusal.value.findings
    assert finding.code == "unknown-name" and "cutter" in finding.hint
    assert project.run("export", "game.yaml", "--to", "cuter").status == 2
    assert os.listdir() == ["game.yaml"]


@pytest.mark.parametrize("target", TARGETS)
def test_a_card_that_would_come_out_wrong_stops_the_export_and_keeps_the_last(project, target):
    front = {"elements": {"it": {"text": "{{ name }}", "box": [5, 5, 20, 6]}}}
    export(one_deck(project, front=front), target)
    before = contents()
    outcome = export(
        one_deck(project, front=front, cards=[{"name": "far too long " * 9}]), target, status=1
    )
    assert "game.yaml:" in outcome.err and contents() == before


@pytest.mark.parametrize("target", TARGETS)
def test_an_export_shows_progress_and_leaves_nothing_when_it_is_interrupted(project, target):
    one_deck(project, cards=[{"name": "A"}, {"name": "B"}])
    steps = []

    def interrupt_at_the_end(task, done, total):
        steps.append((task, done, total))
        if task != "Laying out cards" and done == total:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        printpnp.export("game.yaml", target, progress=interrupt_at_the_end)
    assert ("Laying out cards", 2, 2) in steps and not Path("output").exists()


@pytest.mark.parametrize("target", ["png", "tts", "drivethrucards", "cutter"])
def test_a_picture_that_proves_damaged_is_named_and_nothing_is_written(project, target):
    whole = project.write("art.jpg", Image.effect_noise((300, 300), 50)).read_bytes()
    project.write("art.jpg", whole[: len(whole) // 2])
    elements = {
        "art": {"image": "art.jpg", "box": [5, 5, 20, 20]},
        "veil": {"shape": "rect", "fill": "red 10%"},
    }
    outcome = export(one_deck(project, front={"elements": elements}), target, status=1)
    assert "art.jpg is damaged" in outcome.err and not Path("out").exists()


def test_the_next_export_removes_only_its_own_unchanged_files(project):
    project.game(
        {
            "decks": {
                "old": {"cards": [{"name": "A"}]},
                "units": {"cards": [{"name": "B"}, {"name": "C"}]},
            }
        }
    )
    export(project, "png", "--dpi", 10)
    export(project, "cutter")
    project.write("out/units/notes.txt", "mine")
    project.write("out/units/c-front.png", "retouched")
    assert "Removed 2 files" in export(one_deck(project), "png", "--dpi", 10).out
    assert sorted(os.listdir("out/units")) == ["c-front.png", "notes.txt", "one-front.png"]
    assert not Path("out/old").exists() and Path("out/fronts.pdf").exists()


def test_replacing_a_file_that_the_last_export_did_not_leave_so_is_told(project):
    export(one_deck(project), "png", "--dpi", 10)
    assert export(project, "png", "--dpi", 11).err == ""
    project.write("out/units/one-front.png", "retouched")
    assert "it is kept as units/one-front.kept.png" in export(project, "png", "--dpi", 10).err
    assert Path("out/units/one-front.kept.png").read_text() == "retouched"


def test_a_record_that_names_files_elsewhere_or_is_damaged_removes_nothing(project):
    export(one_deck(project), "png", "--dpi", 10)
    record = Path("out/.printpnp-png")
    mark = json.loads(record.read_text())["units/one-front.png"]
    outside = project.write("kept.png", Path("out/units/one-front.png").read_bytes())
    for text in (
        json.dumps(dict.fromkeys(["../kept.png", str(outside), "\0"], mark)),
        "[[1, 2]]",
        "7",
        "{",
    ):
        record.write_text(text)
        export(project, "png", "--dpi", 10)
        assert outside.exists()


def test_the_game_s_own_files_are_never_replaced(project):
    source = project.write("out/files.csv", "name\nOne\n")
    assert "the game's own files" in export(project, "png", "--dpi", 10, game=source, status=2).err
    assert contents() == {"files.csv": source.read_bytes()} and source.read_text() == "name\nOne\n"


@pytest.mark.parametrize(
    ("target", "flags", "words"),
    [
        ("gamecrafter", ("--dpi", 600), "--dpi: error: this has no meaning with --to gamecrafter"),
        ("drivethrucards", ("--bleed", 3), "--bleed: error: this has no meaning"),
        ("png", ("--paper", "a3"), "png takes --dpi, --bleed, --rounded, --profile"),
        ("png", ("--rounded", "--bleed", 3), "leave out --rounded or --bleed"),
        ("png", ("--bleed", "wide"), '"wide" is not a length'),
        ("png", ("--dpi", 0), "from 10 to 2400"),
        ("tts", ("--deck", "unit"), 'did you mean "units"?'),
    ],
)
def test_a_flag_that_cannot_be_followed_is_refused(project, target, flags, words):
    assert (
        words in export(one_deck(project), target, *flags, status=2).err
        and not Path("out").exists()
    )


def test_a_broken_rule_is_a_warning(project):
    project.write("rules.yaml", {"rules": [{"name": "Two units", "deck": "units", "count": 2}]})
    assert re.search(
        "rules.yaml:.*warning: .*Two units", export(one_deck(project), "png", "--dpi", 10).err
    )


def test_a_piece_that_is_a_deck_by_itself_is_named_after_it(project):
    export(
        project.game({"decks": {"map": {}, "mat": {"for_each": {"player": ["red"]}}}}),
        "png",
        "--dpi",
        10,
    )
    assert [(row["card"], row["front"]) for row in listed()] == [
        ("map", "map/map-front.png"),
        ("mat (red)", "mat/mat-red-front.png"),
    ]


def test_a_game_with_no_copies_is_refused(project):
    assert (
        "nothing to export" in export(one_deck(project, cards=[{"count": 0}]), "png", status=2).err
    )


def test_the_function_writes_under_output_and_says_what_it_made(project):
    project.write("cards.csv", "name,name.pl,count\nWolf,Wilk,3\n")
    made = printpnp.export("cards.csv", "png", dpi=10, lang="pl")
    assert isinstance(made, printpnp.Export) and made.folder == Path("output/cards/pl/png")
    assert dict(made.pieces) == {"cards": 3} and [path.suffix for path in made.files] == [
        ".png",
        ".csv",
    ]
    assert all(path.is_file() for path in made.files)
    with pytest.raises(printpnp.PrintpnpError, match='did you mean "tts"'):
        printpnp.export("cards.csv", "ttss")
