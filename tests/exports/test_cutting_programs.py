"""A cutter's files as its program takes them, and as its instructions say to use them."""

import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest

from tests.docs import catalogues
from tests.exports.readers import export, one_deck
from tests.exports.test_cutter import RGB, astride, bounds, dxf_lines, sheets, svg_lines
from tests.printing.test_instructions import said
from tests.support import Paper, page_texts

LABEL = "{http://www.inkscape.org/namespaces/inkscape}label"
INSTRUCTIONS = Path("out/instructions.pdf")
WITH_A_BOX = {"cards": {"cards": [{"count": 30}]}, "tuck": {"kind": "box", "holds": "cards"}}


def test_inkscape_silhouette_would_cut_only_the_outlines(project):
    """It skips a group whose label has one of three words, and finds the marks by their ids."""
    export(project.game({"decks": WITH_A_BOX}), "cutter", "--deck", "tuck", "--mark-inset", 12)
    [path] = sheets()
    root = ElementTree.parse(path).getroot()
    assert [group.get("id") for group in root] == ["marks", "fold", "cut"]
    skipped = re.compile("cuttingmat|regmark|print", re.IGNORECASE)
    assert [group.get("id") for group in root if not skipped.search(group.get(LABEL))] == ["cut"]

    ids = [mark.get("id") for mark in root[0]]
    marks = dict(zip(ids, map(bounds, svg_lines(path, "marks")), strict=True))
    _, _, width, height = map(float, root.get("viewBox").split())
    assert marks["regmark-tl"][:2] == [12, 12]
    assert (marks["regmark-tr"][2], marks["regmark-bl"][3]) == (width - 12, height - 12)


@pytest.mark.slow
@pytest.mark.parametrize("method", ["adhesive", "duplex"])
def test_four_marks_stand_on_bare_paper_at_another_inset(project, method):
    deck = {"size": "30x30", "front": {"background": "red"}, "back": {"background": "blue"}}
    one_deck(project, cards=[{"name": "Many", "count": 60}], **deck)
    flags = "--marks", 4, "--mark-inset", "0.625in", "--paper", "letter", "--method", method
    export(project, "cutter", *RGB, *flags)
    stem = "duplex" if method == "duplex" else "fronts"
    path, page = sheets(stem)[0], Paper(Path(f"out/{stem}.pdf"), dpi=200)
    height, width = (side / page.per_mm for side in page.pixels.shape[:2])

    corners = [(x, y) for y in (15.875, height - 35.875) for x in (15.875, width - 35.875)]
    for read in (svg_lines, dxf_lines):
        for mark, (x, y) in zip(read(path, "marks"), corners, strict=True):
            assert bounds(mark) == pytest.approx((x, y, x + 20, y + 20), abs=0.15)
            for inside, outside in astride(mark, 0.2):
                assert page.at(*inside)[1] < 128 < page.at(*outside)[1]
            ink = 1 - page.area(x - 2.8, y - 2.8, 25.6, 25.6)[:, :, 1] / 255
            assert ink.sum() / page.per_mm**2 == pytest.approx(19.75, rel=0.2)
    for cut in svg_lines(path, "cut"):
        assert (cut >= 15.875).all() and (cut <= (width - 15.875, height - 15.875)).all()
    assert "four corners. They lie 15.88 mm (0.625 in)" in said(INSTRUCTIONS)


@pytest.mark.parametrize(
    "flags",
    [("--marks", 2), ("--mark-inset", "wide"), ("--mark-inset", 4), ("--mark-inset", "3in")],
)
def test_unusable_marks_are_refused_at_their_flag(project, flags):
    assert export(one_deck(project), "cutter", *flags, status=2).err.startswith(flags[0])


@pytest.mark.slow
@pytest.mark.parametrize(("points", "gutter"), [("pointy", 6), ("flat", 1), ("pointy", 0)])
def test_hexagons_lie_in_a_honeycomb_with_their_own_colour_and_back(project, points, gutter):
    cards = [{"name": str(n), "shade": f"#{n * 4:02x}0000"} for n in range(60)]
    shade = {"background": "{{ shade }}"}
    one_deck(
        project, shape="hex", size=30, orientation=points, cards=cards, front=shade, back=shade
    )
    export(project, "cutter", *RGB, "--method", "duplex", "--gutter", gutter)
    front, back = (Paper(Path("out/duplex.pdf"), number, dpi=200) for number in (0, 1))

    cuts = svg_lines(sheets("duplex")[0], "cut")
    centres = np.array([cut[:6].mean(axis=0) for cut in cuts])
    apart = np.linalg.norm(centres[:, None] - centres, axis=2) + 999 * np.eye(len(cuts))
    assert apart.min() == pytest.approx(30 + gutter, abs=0.01)
    assert (apart < 30.01 + gutter).sum(axis=1).max() == 6

    for cut, centre in zip(cuts, centres, strict=True):
        own = front.at(*centre)
        spots = [centre + (corner - centre) * 0.98 for corner in cut[:6]]
        spots += [inside for inside, _ in astride(cut, 0.25)]
        if gutter:
            spots += [outside for _, outside in astride(cut, gutter / 2 - 0.25)]
        assert {front.at(x, y) for x, y in spots} == {own}
        assert {back.at(210 - x, y) for x, y in spots} == {own}  # turned over like a page


@pytest.mark.slow
def test_a_free_outline_is_the_same_in_both_files_with_its_hole_first(project):
    path = "M0 5C15 15 25 -5 40 5C40 30 35 42 20 50C5 42 0 30 0 5Z M15 20h10v10h-10z"
    start = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 50">'
    project.write("shield.svg", f'{start}<path fill-rule="evenodd" d="{path}"/></svg>')
    export(one_deck(project, shape="shield.svg", size=50, front={"background": "red"}), "cutter")
    [file] = sheets()
    in_svg, in_dxf = svg_lines(file, "cut"), dxf_lines(file, "cut")
    assert np.ptp(in_dxf[0][:, 0]) < 12 < np.ptp(in_dxf[1][:, 0])
    for curve, line in zip(in_svg, in_dxf, strict=True):
        starts, steps = line[:-1], np.diff(line, axis=0)
        for point in curve:
            shares = ((point - starts) * steps).sum(axis=1) / (steps**2).sum(axis=1)
            nearest = starts + steps * shares.clip(0, 1)[:, None]
            assert np.linalg.norm(nearest - point, axis=1).min() < 0.03


@pytest.mark.slow
@pytest.mark.parametrize("method", ["adhesive", "duplex"])
def test_a_sheet_that_is_laid_as_the_instructions_say_matches_its_cut_file(project, method):
    decks = {"units": {"back": {"background": "blue"}}, "mats": {"size": "180x200"}}
    export(project.game({"decks": decks}), "cutter", "--method", method)
    rows = re.findall(
        r"(\w+)-(\d\d) (\d+) × (\d+) mm \(.*?\) (up|to the right)", said(INSTRUCTIONS)
    )
    assert sorted(f"{stem}-{number}.svg" for stem, number, *_ in rows) == sorted(
        path.name for path in Path("out").glob("*.svg")
    )
    for stem, number, width, height, arrow in rows:
        root = ElementTree.parse(f"out/{stem}-{number}.svg").getroot()
        assert root.get("viewBox") == f"0 0 {width} {height}"
        text = pypdfium2.PdfDocument(f"out/{stem}.pdf")[int(number) - 1].get_textpage()
        start, _ = text.search("top · sheet").get_next()
        (x, y, _, _), (later_x, later_y, _, _) = map(text.get_charbox, (start, start + 9))
        reads_downwards = y - later_y > abs(later_x - x)
        assert reads_downwards == (arrow == "to the right")
    assert ("to the right" in [row[-1] for row in rows]) == (method == "duplex")


@pytest.mark.slow
def test_the_instructions_are_for_a_machine(project):
    decks = {"coins": {"shape": "circle", "size": 20}, "areas": {"shape": "hex", "size": 30}}
    export(project.game({"decks": decks | WITH_A_BOX}), "cutter", "--method", "fronts")
    words = said(INSTRUCTIONS)
    assert all(
        part in words for part in ("As-Is", "Regmarks", "Score the folds", "tuck in the lid")
    )
    assert not re.search("knife|punch|dashed|marker|reprint", words)

    export(project, "cutter", "--deck", "coins")
    assert "Score the folds" not in said(INSTRUCTIONS)


@pytest.mark.slow
@pytest.mark.parametrize("language", [path.stem for path in catalogues.files()])
def test_the_instructions_are_in_the_cards_language(project, language):
    project.game({"language": language, "decks": WITH_A_BOX})
    export(project, "cutter", "--deck", "tuck", "--marks", 4)
    words = " ".join(page_texts(INSTRUCTIONS))
    assert "Regmarks" in words and not re.search(r"\b(the|sheet|and)\b", words)
