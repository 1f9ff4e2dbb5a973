"""--edition chooses print settings and data."""

import pypdf
import pytest

import printpnp
from tests.support import page_texts

GAME = """
print: {method: fronts}
data: {motto: Shine, motto.pl: Blask, other: kept}
editions:
  plain:
  Letter-BW:
    print: {paper: letter}
    data: {motto: Dim}
    decks: {mat: {print: {paper: tabloid}}}
decks:
  moths:
    cards: [{name: Tiger, name.pl: Tygrys}]
    front: {elements: {t: {text: "{{ motto }} {{ other }}", box: [5, 5, 50, 20]}}}
  board: {cards: [Board], print: {paper: a5}}
  mat: {cards: [Mat], print: {paper: a3}}
"""


def papers(pdf):
    boxes = [page.mediabox for page in pypdf.PdfReader(pdf).pages]
    return [round(min(box.width, box.height) * 25.4 / 72) for box in boxes]


def test_an_edition_changes_the_paper_and_the_words(project):
    project.game(GAME)
    assert project.run("build", "game.yaml", "--edition", "letter-bw").status == 0
    pdf = next(project.folder.glob("output/*/edition-Letter-BW/fronts.pdf"))
    assert papers(pdf) == [216, 148, 279]
    assert "Dim kept" in page_texts(pdf)[0]


@pytest.mark.parametrize("edition", [None, "plain"])
def test_otherwise_the_game_is_as_written(project, edition):
    project.game(GAME)
    printpnp.build("game.yaml", "out", edition=edition)
    assert papers("out/fronts.pdf") == [210, 148, 297]
    assert "Shine kept" in page_texts("out/fronts.pdf")[0]


def test_a_flag_beats_the_edition(project):
    project.game(GAME)
    printpnp.build("game.yaml", "out", edition="Letter-BW", paper="a4")
    assert set(papers("out/fronts.pdf")) == {210}


def test_a_replaced_entry_loses_its_translation(project):
    assert "Dim kept" in project.game(GAME).face(edition="Letter-BW", lang="pl").text


def test_a_game_with_no_editions_has_four(project):
    project.write("cards.csv", "name\nAnt\n")
    printpnp.build("cards.csv", "out", edition="letter-low-ink")
    assert papers("out/fronts.pdf") == [216]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("plain:", "plain: {prints: {}}", "game.yaml:4"),
        ("paper: letter", "paper: leter", "game.yaml:6"),
        ("decks: {mat:", "decks: {matt:", "did you mean"),
        ("plain:", "letter bw:", "too alike"),
    ],
)
def test_an_edition_is_checked_even_if_it_is_not_chosen(project, old, new, said):
    project.game(GAME.replace(old, new))
    outcome = project.run("build", "game.yaml")
    assert outcome.status == 2
    assert said in outcome.err


def test_an_unknown_edition_lists_the_others(project):
    outcome = project.game(GAME).run("check", "game.yaml", "--edition", "grey")
    assert outcome.status == 2
    assert "Letter-BW" in outcome.out + outcome.err


def test_a_misspelt_entry_is_warned_of(project):
    project.game(GAME.replace("{motto: Dim}", "{moto: Dim}"))
    (finding,) = printpnp.load("game.yaml", edition="Letter-BW").findings
    assert (finding.code, finding.where.line) == ("similar-field", 7)


def test_the_version_to_compare_with_may_lack_the_edition(project):
    project.game(GAME)
    project.write("old/game.yaml", GAME.replace("Letter-BW", "other"))
    assert (
        project.run("proof", "game.yaml", "--edition", "Letter-BW", "--against", "old").status == 0
    )


@pytest.mark.slow
def test_every_command_that_prints_takes_the_edition(project):
    project.game(GAME)

    def run(command, *flags):
        outcome = project.run(command, "game.yaml", "--edition", "letter-bw", *flags)
        assert outcome.status == 0, outcome.err

    def written(name):
        [file] = project.folder.glob(f"output/*/edition-Letter-BW/{name}")
        return file

    run("build")
    run("reprint", "--card", "Tiger")
    run("proof")
    run("export", "--to", "pdf")
    run("export", "--to", "cutter", "--deck", "moths")
    run("export", "--to", "release")
    for name in ("reprint/fronts.pdf", "**/proof.pdf", "pdf/moths.pdf", "cutter/fronts.pdf"):
        assert "Dim kept" in "".join(page_texts(written(name)))
    assert "Dim kept" in page_texts(written("release/*.pdf"))[0]
    assert papers(written("reprint/fronts.pdf")) == papers(written("cutter/fronts.pdf")) == [216]


@pytest.mark.slow
def test_a_reprint_takes_the_edition_of_its_build(project):
    project.game(GAME)
    printpnp.build("game.yaml", "out", edition="letter-bw")
    for game in ("game.yaml", printpnp.load("game.yaml")):
        printpnp.reprint(game, "out", cards="Tiger")
        assert "Dim kept" in page_texts(project.folder / "out/reprint/fronts.pdf")[0]
    outcome = project.run("reprint", ".", "--out", "out", "--card", "Tiger", "--edition", "plain")
    assert outcome.status == 2 and '--edition "Letter-BW"' in outcome.err
