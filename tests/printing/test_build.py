"""What a build writes, and what it says."""

from pathlib import Path

import pytest
from pypdf import PdfReader

import printpnp
from tests.printing.workbench import dotted_deck, manifest
from tests.support import Paper, page_texts

NAMED = {"elements": {"name": {"text": "{{ name }}", "box": [5, 5, 50, 10]}}}
BACK = {"background": "darkgreen"}


def deck(*names, count=1, **keys):
    return {"cards": [{"name": name, "count": count} for name in names], "front": NAMED, **keys}


def build(project, decks, *flags, **game):
    return project.game({"decks": decks, **game}).run("build", ".", "--out", "out", *flags)


def texts(name):
    return page_texts(Path("out", name))


def files():
    return sorted(path.name for path in Path("out").iterdir())


def test_a_build_writes_fronts_backs_instructions_and_a_manifest(project):
    project.write("my game/game.yaml", {"decks": {"units": deck("Ant", "Bee", count=8, back=BACK)}})
    outcome = project.run("build", "my game")
    assert (outcome.status, outcome.err) == (0, "")
    assert "16 pieces on 2 sheets" in outcome.out
    written = sorted(path.name for path in Path("output/my game").iterdir())
    assert written == ["backs.pdf", "fronts.pdf", "instructions.pdf", "manifest.json"]
    assert all(name in outcome.out for name in written)
    fronts, backs = (
        page_texts(Path("output/my game", name)) for name in ("fronts.pdf", "backs.pdf")
    )
    assert [(page.count("Ant"), page.count("Bee")) for page in fronts] == [(8, 0), (0, 8)]
    assert [
        f"sheet {number} of 2" in page
        for pages in (fronts, backs)
        for number, page in enumerate(pages, 1)
    ] == [True] * 4


def test_a_translation_goes_to_a_folder_of_its_own(project):
    project.write(
        "g/game.yaml",
        {"decks": {"a": {"cards": [{"name": "Ant", "name.pl": "Mrówka"}], "front": NAMED}}},
    )
    assert project.run("build", "g", "--lang", "pl").status == 0
    assert project.run("build", "g").status == 0
    assert "Mrówka" in page_texts(Path("output/g/pl/fronts.pdf"))[0]
    assert "Ant" in page_texts(Path("output/g/fronts.pdf"))[0]


def test_decks_of_one_size_share_sheets_and_those_with_no_backs_come_last(project):
    decks = {
        "bare": deck("Ant", count=2),
        "a": deck("Bee", count=3, back=BACK),
        "b": deck("Cat", count=4, back=BACK),
    }
    assert build(project, decks).status == 0
    first, last = texts("fronts.pdf")
    assert (first.count("Bee"), first.count("Cat"), first.count("Ant"), last.count("Ant")) == (
        3,
        4,
        0,
        2,
    )
    assert "no backs" in last
    assert len(texts("backs.pdf")) == 1


def test_a_stock_has_files_of_its_own_and_each_deck_may_have_its_method(project):
    decks = {
        "a": deck("Ant", back=BACK),
        "b": deck("Bee", back=BACK, print={"stock": "Thick/Board"}),
        "c": deck("Cat", back=BACK, print={"method": "fold"}),
        "d": deck("Dog", back=BACK, print={"method": "duplex", "printer": "laser"}),
    }
    assert build(project, decks).status == 0
    assert files() == [
        *(
            "backs-thick-board.pdf",
            "backs.pdf",
            "duplex.pdf",
            "fold.pdf",
            "fronts-thick-board.pdf",
            "fronts.pdf",
        ),
        *("instructions.pdf", "manifest.json"),
    ]
    assert "Bee" in texts("fronts-thick-board.pdf")[0] and "Bee" not in texts("fronts.pdf")[0]
    booklet = "\n".join(texts("instructions.pdf"))
    assert all(
        title in booklet
        for title in ("The adhesive method", "Fold and glue", "Printing on both sides")
    )


def test_a_flag_beats_the_deck_which_beats_the_game(project):
    def paper_width(decks, *flags):
        assert build(project, decks, *flags, print={"paper": "a3"}).status == 0
        return round(min(PdfReader("out/fronts.pdf").pages[0].mediabox[2:]) / 72 * 25.4)

    own = {"a": deck("Ant", print={"paper": "letter"})}
    assert [
        paper_width({"a": deck("Ant")}),
        paper_width(own),
        paper_width(own, "--paper", "150x200"),
    ] == [
        297,
        216,
        150,
    ]


def test_a_printer_file_gives_margins_paper_offset_and_colour(project):
    project.write(
        "mine.yaml",
        "format: 1\nname: Old Faithful\nmargins: 20\npaper: letter\noffset: [2, 1]\ncolor: rgb\n",
    )
    assert (
        build(
            project,
            {"a": deck("Ant", count=9, back=BACK)},
            "--printer",
            "mine.yaml",
            "--method",
            "duplex",
        ).status
        == 0
    )
    left, top, right, bottom = Paper(Path("out/duplex.pdf"), 1, 100).extent()
    assert min(left, top, 215.9 - right, 279.4 - bottom) >= 20
    entry = manifest()["pieces"][0]
    assert entry["back"]["box"][1] - entry["box"][1] == pytest.approx(1)
    assert "/OutputIntents" not in PdfReader("out/duplex.pdf").root_object
    assert "Old Faithful" in texts("instructions.pdf")[0]


def test_decks_that_cannot_share_a_file_are_refused(project):
    outcome = build(project, {"a": deck("Ant"), "b": deck("Bee", print={"color": "rgb"})})
    assert outcome.status == 2
    assert "differ in color" in outcome.err and "stock" in outcome.err


@pytest.mark.parametrize(
    ("bleed", "warned"), [("2", True), ("3", False), ("5mm", False), ("0.25in", True)]
)
def test_a_bleed_outside_three_to_five_millimetres_is_a_warning(project, bleed, warned):
    outcome = build(project, {"a": deck("Ant")}, "--bleed", bleed)
    assert (outcome.status, "outside 3–5 mm" in outcome.err) == (0, warned)


@pytest.mark.parametrize("bleed", [3, 5])
def test_colour_runs_past_the_cut_by_just_the_bleed(project, bleed):
    build(project, {"a": {"front": {"background": "#00ff00"}}}, "--bleed", bleed, "--color", "rgb")
    x, y, width, height = manifest()["pieces"][0]["box"]
    wanted = x - bleed, y - bleed, x + width + bleed, y + height + bleed
    assert Paper(Path("out/fronts.pdf"), dpi=300).extent((0, 255, 0)) == pytest.approx(
        wanted, abs=0.15
    )


def test_the_ruler_is_as_long_as_it_says(project):
    build(project, {"a": deck("Ant", count=8)})
    assert "50 mm" in texts("fronts.pdf")[0]
    x, y, _, height = manifest()["pieces"][4]["box"]
    strip = Paper(Path("out/fronts.pdf")).area(x + 0.5, y + height + 3.2, 62, 4).min(axis=2) < 160
    longest = max(
        len(run) for row in strip for run in "".join(".#"[int(dark)] for dark in row).split(".")
    )
    assert longest / 300 * 25.4 == pytest.approx(50, abs=0.3)


def test_the_instructions_give_papers_settings_seven_steps_and_numbered_cuts(project):
    build(project, {"units": deck("Ant", count=17, back=BACK)})
    first, steps, cuts = (" ".join(page.split()) for page in texts("instructions.pdf"))
    assert "fronts.pdf 1–3 3 A4, glossy photo paper, 260 g/m²" in first
    assert "backs.pdf 1–3 3 A4, self-adhesive glossy photo paper, 115 g/m²" in first
    assert all(
        words in first
        for words in ("units 17 63 × 88 mm", "borderless", "Actual size", "--color rgb")
    )
    assert "1 Print and slit" in steps and "7 Round the corners" in steps
    assert first.index("--corner-marks off") < first.index("What to print")
    assert set(map(str, range(1, 13))) <= set(cuts.split()) and "13" not in cuts.split()
    diagrams = Paper(Path("out/instructions.pdf"), 1, 40).area(16, 25, 54, 225)
    coloured = (diagrams.max(axis=2) - diagrams.min(axis=2) > 60).any(axis=1)
    assert all(
        part.any()
        for part in (coloured[i * len(coloured) // 7 :][: len(coloured) // 7] for i in range(7))
    )


def test_all_of_a_runs_faults_are_told_and_nothing_is_written(project):
    project.game("""
        decks:
          a:
            front: {elements: {t: {text: "{{ text }}", box: [5,5,30,5]}, p: {image: "{{ art }}"}}}
            cards:
              - {name: Long, text: far too many words for so small a box as this one}
              - {name: Odd, text: "\\U00013000"}
              - {name: Bare, art: nowhere.png}
          huge: {size: 300x400}
        """)
    outcome = project.run("build", ".", "--out", "out")
    assert outcome.status == 1
    for start in (
        "game.yaml:5: error: Long:",
        "game.yaml:6: error: Odd:",
        "game.yaml:7: error: Bare:",
    ):
        assert start in outcome.err
    assert (
        "game.yaml:8: error: huge: a piece of 300 × 400 mm does not fit on A4 paper, which holds"
        in outcome.err
    )
    assert outcome.err.count("hint:") == 4
    assert not Path("out").exists()


def test_a_draft_prints_faulty_cards_but_never_shrinks_a_piece(project):
    faulty = {
        "cards": [{"name": "Ant"}],
        "front": {"elements": {"p": {"image": "nowhere.png"}, **NAMED["elements"]}},
    }
    outcome = build(project, {"a": faulty}, "--draft")
    assert outcome.status == 0 and "warning" in outcome.err and "nowhere.png" in outcome.err
    assert "Ant" in texts("fronts.pdf")[0]
    assert build(project, {"a": {"size": "300x400"}}, "--draft").status == 1


def test_a_broken_rule_warns_and_still_prints(project):
    project.write("rules.yaml", "format: 1\nrules:\n  - {name: Two ants, deck: a, count: 2}\n")
    outcome = build(project, {"a": deck("Ant")})
    assert (
        outcome.status == 0
        and "rules.yaml:3: warning:" in outcome.err
        and "Two ants" in outcome.err
    )


@pytest.mark.parametrize(
    "flags",
    [
        ["--paper", "a44"],
        ["--bleed", "wide"],
        ["--bleed", "-1"],
        ["--offset", "1"],
        ["--printer", "epsom"],
        ["--profile", "game.yaml"],
        ["--deck", "nothing"],
        ["--where", "colour == 1"],
        ["--since", "game.yaml"],
        ["--out", "game.yaml"],
    ],
)
def test_a_flag_that_makes_no_sense_is_refused_with_a_hint(project, flags):
    outcome = build(project, {"a": deck("Ant")}, *flags)
    assert outcome.status == 2 and "error:" in outcome.err and "hint:" in outcome.err
    assert not Path("out").exists()


def test_only_what_is_chosen_is_printed(project):
    decks = {"a": deck("Ant", "Bee", count=3), "b": deck("Cat")}

    def printed(*flags):
        assert build(project, decks, *flags).status == 0
        return [texts("fronts.pdf")[0].count(name) for name in ("Ant", "Bee", "Cat")]

    assert printed("--deck", "a") == [3, 3, 0]
    assert printed("--where", "name != 'Ant'") == [0, 3, 1]
    assert printed("--one-each") == [1, 1, 1]
    assert len(manifest()["pieces"]) == 3


def test_blanks_fill_spare_places_and_carry_the_real_back(project):
    back = {"elements": {"word": {"text": "Secret", "box": [5, 5, 50, 10]}}}
    outcome = build(project, {"a": deck("Ant", count=3, back=back)}, "--blanks")
    assert (texts("fronts.pdf")[0].count("Ant"), texts("backs.pdf")[0].count("Secret")) == (3, 8)
    assert len(manifest()["pieces"]) == 3 and "3 pieces" in outcome.out


def test_blanks_carry_the_back_that_most_cards_show_however_it_is_made(project):
    # Each card has a number of its own, so the three blue backs are laid out one by one.
    patch = {"shape": "rect", "fill": "{{ 'red' if number == 0 else 'blue' }}"}
    back = {"elements": {"frame": {"group": {"patch": patch}}}}
    cards = [{"name": "Odd", "number": 0, "count": 2}]
    cards += [{"name": f"Usual {number}", "number": number} for number in (1, 2, 3)]
    build(project, {"a": {"cards": cards, "back": back}}, "--blanks", "--color", "rgb")

    backs = Paper(Path("out/backs.pdf"), dpi=50)
    boxes = [entry["back"]["box"] for entry in manifest()["pieces"]]
    columns = sorted({x for x, *_ in boxes})
    rows = sorted({y for _, y, *_ in boxes})
    colors = [backs.at(x + 30, y + 40) for x in columns for y in rows]
    assert (colors.count((255, 0, 0)), colors.count((0, 0, 255))) == (2, 6)


def test_a_stamp_is_on_every_front_as_typed_and_on_no_back(project):
    build(project, {"a": deck("Ant", count=3, back=BACK)}, "--stamp", "v2 *b*")
    assert (texts("fronts.pdf")[0].count("v2 *b*"), texts("backs.pdf")[0].count("v2")) == (3, 0)


def test_low_ink_is_pale_and_keeps_white_text_readable(project):
    front = {
        "background": "navy",
        "elements": {"t": {"text": "Ant", "size": 40, "color": "white", "box": [5, 5, 50, 20]}},
    }
    build(project, {"a": {"front": front}}, "--low-ink")
    x, y, *_ = manifest()["pieces"][0]["box"]
    sheet = Paper(Path("out/fronts.pdf"), dpi=100)
    assert min(sheet.at(x + 30, y + 60)) > 200
    assert sheet.area(x + 5, y + 5, 50, 20).max(axis=2).min() < 70


def test_full_cut_lines_run_along_the_whole_edge(project):
    for flags, lined in (([], False), (["--cut-lines", "full"], True)):
        build(project, {"a": deck("Ant")}, *flags)
        x, y, *_ = manifest()["pieces"][0]["box"]
        assert (
            Paper(Path("out/fronts.pdf"), dpi=200).area(x - 0.3, y + 40, 0.6, 1).min() < 150
        ) == lined


def test_with_no_gutter_only_unlike_backs_are_warned_of(project):
    assert "unlike backs" in build(project, {"a": dotted_deck(2)}, "--gutter", "0").err
    assert build(project, {"a": deck("Ant", "Bee", back=BACK)}, "--gutter", "0").err == ""


def test_the_fronts_method_says_that_it_leaves_the_backs_out(project):
    assert (
        "prints no backs" in build(project, {"a": deck("Ant", back=BACK)}, "--method", "fronts").err
    )


def test_names_stay_text_on_sheets_and_in_the_instructions(project):
    assert build(project, {"**a** <b> \U0001f996": deck("Ant")}, name="{{ x }} (1)").status == 0
    assert "{{ x }} (1): **a** <b> U+1F996" in texts("fronts.pdf")[0]
    assert "{{ x }} (1): how to make it" in texts("instructions.pdf")[0]


def test_the_python_api_does_the_same_work(project):
    project.game({"decks": {"a": deck("Ant", count=9, back=BACK)}})
    game = printpnp.load(".")
    assert [(card.name, card.count) for card in game.decks[0].cards] == [("Ant", 9)]
    built = printpnp.build(
        game, "api", method="duplex", bleed=4, offset=(1, -0.5), corner_marks=False
    )
    project.run(
        "build",
        ".",
        "--out",
        "out",
        "--method",
        "duplex",
        "--bleed",
        "4",
        "--offset",
        "1,-0.5",
        "--corner-marks",
        "off",
    )
    assert (built.pieces, built.sheets, built.pages["duplex.pdf"]) == ({"a": 9}, 2, 4)
    assert all(path.read_bytes() == Path("out", path.name).read_bytes() for path in built.files)
    with pytest.raises(printpnp.PrintpnpError) as refusal:
        printpnp.build(".", paper="a9")
    assert (refusal.value.exit_status, refusal.value.findings[0].file) == (2, "--paper")
    with pytest.raises(TypeError, match="method"):
        printpnp.build(".", metod="fold")


def test_low_ink_keeps_hues_and_light_lines_and_drops_the_shadows_of_text(project):
    elements = {
        "sun": {"text": "I", "size": 60, "color": "gold", "box": [5, 5, 50, 25]},
        "frame": {"shape": "rect", "box": [10, 35, 40, 10], "stroke": "white", "stroke_width": 0.4},
        "word": {
            "text": "I",
            "size": 60,
            "color": "white",
            "box": [5, 55, 50, 25],
            "shadow": "red",
        },
    }
    outcome = build(
        project,
        {"a": {"front": {"background": "black", "elements": elements}}},
        "--low-ink",
        "--color=rgb",
    )
    assert outcome.status == 0, outcome.err
    sheet = Paper(Path("out/fronts.pdf"), dpi=150, origin=manifest()["pieces"][0]["box"][:2])
    red, green, blue = min(sheet.area(5, 5, 50, 25).reshape(-1, 3).tolist(), key=sum)
    assert red > green > 120 > blue
    assert sheet.area(20, 34, 10, 2).min() < 60
    word = sheet.area(5, 55, 50, 25)
    assert (word[..., 0] - word[..., 1]).max() < 10


def test_decks_that_share_a_grid_share_its_blanks(project):
    build(
        project,
        {"a": deck("Ant", back=BACK), "b": deck("Bee", back={"background": "red"})},
        "--blanks",
    )
    assert "6 blanks: 3 of b, 3 of a" in texts("instructions.pdf")[0]


def test_a_stamp_that_would_cover_text_is_reported(project):
    def footed(bottom):
        text = {
            "text": "{{ name }}",
            "box": {"bottom": bottom, "height": 4},
            "size": 8,
            "align": "center",
        }
        return {"a": deck("Ant") | {"front": {"elements": {"t": text}}}}

    assert "the stamp covers text on 1 card: Ant" in build(project, footed(0), "--stamp", "v3").err
    assert build(project, footed(3), "--stamp", "v3").err == ""


def test_each_way_of_turning_over_has_its_page_with_its_own_files(project):
    decks = {
        "a": deck("Ant", back=BACK),
        "b": deck("Bee", back=BACK, print={"stock": "linen", "flip": "short"}),
    }
    build(project, decks, "--method", "duplex", "--printer", "laser")
    booklet = " ".join(" ".join(texts("instructions.pdf")).split())
    assert "Print duplex.pdf on both sides, upright, flipping on the long edge" in booklet
    assert "Print duplex-linen.pdf on both sides, upright, flipping on the short edge" in booklet


def test_paper_that_a_pdf_cannot_hold_is_refused(project):
    assert "the limit is 5,080 mm" in build(project, {"a": deck("Ant")}, "--paper", "600x6000").err
