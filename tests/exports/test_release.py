"""A release, read and printed as a stranger would."""

import re
from itertools import pairwise
from pathlib import Path

import numpy as np
import pypdf
import pytest
from PIL import Image

import printpnp
from printpnp.geometry.paths import Cut
from printpnp.geometry.units import Matrix
from tests.documents.test_booklet import assert_reads_in_order
from tests.printing import workbench as bench
from tests.printing.test_acted_out import adhesive_cards
from tests.support import Paper, page_texts

slow = pytest.mark.slow
CARD = Cut("rect", 63, 88, 5)
ANTS = {"cards": [{"name": "Ant", "count": 2}, {"name": "Bee"}], "back": "back"}
MATS = {"size": "150x200", "cards": [{"name": "Mat", "count": 3}], "front": {"background": "tan"}}


def write(project, rules="# Swarm\n\n## Setup\n\nDeal ![[Ant]]", booklet=False, **keys):
    project.write("swarm/RULES.md", rules)
    documents = {"rules": {"from": "RULES.md", "booklet": booklet}}
    game = {"name": "Swarm", "version": "1.10", "decks": {"ants": ANTS}, "documents": documents}
    project.write("swarm/game.yaml", game | keys)


def release(edition="a4", **options):
    [file] = printpnp.export("swarm", "release", "out", edition=edition, **options).files
    return file


def said(pdf):
    return [" ".join(text.split()) for text in page_texts(pdf)]


def bookmarks(pdf):
    """The number of each main bookmark's page, by its title."""
    reader = pypdf.PdfReader(pdf)
    marks = [mark for mark in reader.outline if not isinstance(mark, list)]
    return {mark.title: reader.get_destination_page_number(mark) + 1 for mark in marks}


def rows(pdf):
    """The rows of "What to print": each one's pages, its sheets and its paper."""
    found = []
    pattern = r"^(?:the (odd|even) pages of )?(\d+)(?:–(\d+))? (\d+) ((?:A4|Letter).*)"
    for which, first, last, sheets, paper in re.findall(pattern, page_texts(pdf)[1], re.M):
        assert int(first) % 2 or not last
        pages = range(int(first), int(last or first) + 1)
        pages = {"": pages, "odd": pages[::2], "even": pages[1::2]}[which]
        found.append((list(pages), int(sheets), paper))
    return found


def ink(pdf, page):
    return bench.darkness(Paper(pdf, page, 20).image).mean()


def test_a_release_has_every_part_where_it_says(project):
    write(project, documents={"rules": "RULES.md", "pitch": {"from": "RULES.md", "release": False}})
    project.write("swarm/CREDITS.md", "# Credits\n\n- Art: [the hive](https://example.org/hive)")
    pdf = release()
    pages, marks = said(pdf), bookmarks(pdf)
    assert pdf.name == "swarm-a4.pdf"
    assert all(words in pages[0] for words in ("Swarm", "Version 1.10", "A4, colour", "Ant"))

    holds = {
        "Components": "3 × Ants",
        "Rules": "Setup",
        "How to assemble": "You need",
        "The sheets": "sheet 1 of 1 · fronts",
        "Credits": "Art: the hive (https://example.org/hive)",
    }
    assert list(marks) == ["Cover", "In this file", *holds]
    for title, words in holds.items():
        assert marks[title] % 2 and words in pages[marks[title] - 1]
        assert f"{title} {marks[title]}" in pages[1]
    for number, text in enumerate(pages, 1):
        for foot in re.findall(r"page \d+ of \d+", text):
            assert foot == f"page {number} of {len(pages)}"


@slow
def test_a_game_with_no_editions_gives_four_and_low_ink_spares_the_cover_and_the_rules(project):
    write(project, "# Swarm\n\n![[Ant]]", decks={"ants": ANTS | {"front": {"background": "navy"}}})
    outcome = project.run("export", "swarm", "--to", "release")
    assert outcome.status == 0 and len(re.findall(r"\.pdf +\(\d+ kB\)", outcome.out)) == 4
    for paper, width in (("a4", 210), ("letter", 216)):
        full, low = (Path(f"output/swarm/release/swarm-{paper}{e}.pdf") for e in ("", "-low-ink"))
        boxes = [page.mediabox for page in pypdf.PdfReader(full).pages]
        assert {round(min(box.width, box.height) * 25.4 / 72) for box in boxes} == {width}
        for part in ("Cover", "Rules", "The sheets"):
            page = bookmarks(full)[part] - 1
            assert ink(low, page) < 0.5 * ink(full, page)


@slow
def test_each_edition_of_a_loaded_game_has_its_own_data_and_the_language(project, monkeypatch):
    editions = {"day": {"title": "By day"}, "night": {"data": {"sky": "Moon"}}}
    front = {"elements": {"sky": {"text": "{{ sky }} {{ name }}"}}}
    deck = {"cards": [{"name": "Ant", "name.pl": "Mrówka"}], "front": front}
    write(project, editions=editions, data={"sky": "Sun"}, decks={"ants": deck}, documents={})
    game = printpnp.load("swarm", lang="pl")
    monkeypatch.chdir(project.write("elsewhere/x", "").parent)
    day, night = printpnp.export(game, "release").files
    assert (day.name, night.name) == ("swarm-pl-day.pdf", "swarm-pl-night.pdf")
    assert all(words in said(day)[0] for words in ("Sun Mrówka", "By day", "Wersja 1.10"))
    assert "Moon Mrówka" in said(night)[bookmarks(night)["Arkusze"] - 1]


@slow
@pytest.mark.parametrize("method", ["adhesive", "duplex", "fold", "fronts"])
def test_the_pages_to_print_are_those_that_it_names(project, method):
    decks = {"ants": ANTS | {"cards": [{"name": "Ant", "count": 19}]}, "mats": MATS}
    decks["thick"] = ANTS | {"print": {"stock": "thick"}}
    write(project, "# Swarm", decks=decks, documents={})
    pdf = release(method=method)
    pages = said(pdf)
    named = []
    for numbers, sheets, paper in rows(pdf):
        texts = [pages[number - 1] for number in numbers]
        assert len({re.search(r"sheet (\d+)", text)[1] for text in texts}) == sheets
        is_of_backs = [bool(re.search(r"· backs", text)) for text in texts]
        if "both sides" in paper or "takes ink" in paper:
            assert is_of_backs == [False, True] * sheets
        else:
            assert set(is_of_backs) == {"self-adhesive" in paper}
        named += numbers

    marks = bookmarks(pdf)
    of_sheets = range(marks["The sheets"], marks["Credits"])
    assert sorted(named) == [number for number in of_sheets if pages[number - 1]]
    for front in of_sheets[::2]:
        number = re.search(r"sheet \d+ of \d+", pages[front - 1])[0]
        assert f"{number} · backs" in pages[front] or ink(pdf, front) == 0


def behind(image, flip):
    """From a sheet's front to its back, when a printer has turned it on that edge."""
    width, height = (side / bench.PER_MM for side in image.size)
    return Matrix(-1, 0, 0, 1, width, 0) if flip == "long" else Matrix(1, 0, 0, -1, 0, height)


def cards_on(image):
    """The matrix from each card to the page, found by its ink. Its dot says which way is up."""
    solid = bench.darkness(image) > 0.4

    def middles(is_inked):
        edges = np.flatnonzero(np.diff(is_inked.astype(int))) / bench.PER_MM
        for start, end in zip(edges[::2], edges[1::2], strict=True):
            for step in (69, 94):  # a card with its bleed
                count = round((end - start) / step)
                if count and abs(end - start - count * step) < 1.5:
                    cuts = np.linspace(start, end, count + 1) + 0.5 / bench.PER_MM
                    yield from (((a + b) / 2, step) for a, b in pairwise(cuts))

    for x, step in middles(solid.mean(axis=0) > 0.5):
        for y, _ in middles(solid.mean(axis=1) > 0.5):
            yield Matrix.move(x - 31.5, y - 44).then(Matrix.turn(90 * (step == 94), (x, y)))


@slow
@pytest.mark.parametrize(
    ("method", "flip"),
    [("duplex", "long"), ("duplex", "short"), ("adhesive", "long"), ("adhesive", "short")],
)
def test_the_whole_file_on_both_sides_gives_each_card_its_back(project, method, flip):
    printing = {"method": method, "flip": flip, "offset": "2,-1.5"}
    write(project, "# One page", decks={"ants": bench.dotted_deck(16)}, print=printing)
    pdf = release()
    assert f"flip on the {flip} edge" in said(pdf)[1]
    found = []
    for front_page in range(0, len(said(pdf)) - 1, 2):
        if "· fronts" in said(pdf)[front_page]:
            front, back = bench.printed(pdf, front_page), bench.printed(pdf, front_page + 1)
            for card in cards_on(front):
                found.append(bench.cut_piece(front, back, CARD, card, behind(front, flip)))
    assert sorted(found) == [(number, number) for number in range(16)]


@slow
def test_the_adhesive_method_works_from_the_odd_and_the_even_pages(project):
    write(project, decks={"ants": bench.dotted_deck(11)}, documents={})
    pdf = release()
    for name, (numbers, _, _), to_top in zip(
        ("fronts", "backs"), rows(pdf), (-90, 90), strict=True
    ):
        stack = pypdf.PdfWriter()
        for number in numbers:
            stack.add_page(pypdf.PdfReader(pdf).pages[number - 1]).rotate(to_top)
        stack.write(f"out/{name}.pdf")
    assert adhesive_cards(project, 1) == [(number, number) for number in range(11)]


@slow
@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_booklet_folds_into_order_with_the_flip_of_the_file(project, flip):
    text = "\n\n\\newpage\n\n".join("> ## Part\n\n" * number for number in range(1, 7))
    write(project, text, booklet=True, print={"flip": flip})
    pdf = release()
    assert f"at actual size, flipping on the {flip} edge" in " ".join(said(pdf))
    pages, sheets, _ = rows(pdf)[-1]
    assert pages[0] == bookmarks(pdf)["Rules, to fold and staple"] and sheets == 2

    near, far = [], []
    for outside in pages[::2]:
        front, back = (Paper(pdf, page, 254 / 4).pixels for page in (outside - 1, outside))
        # Both as seen from the front, with the sheet turned so that the cover is upright.
        seen_through = np.fliplr(back) if flip == "long" else np.flipud(back)
        front, inside = np.rot90(front), np.fliplr(np.rot90(seen_through))
        half = front.shape[1] // 2
        near += [front[:, -half:], inside[:, :half]]
        far = [inside[:, -half:], front[:, :half], *far]
    printpnp.build("swarm", "built")
    assert_reads_in_order(near + far, Path("built/rules.pdf"), 6)


@slow
@pytest.mark.parametrize("method", ["adhesive", "duplex", "fold", "fronts"])
def test_nothing_of_the_authors_machine_is_in_it(project, method):
    printer = {"format": 1, "name": "Zebra 9", "margins": "0mm", "settings": "Use the zebra tray"}
    project.write("swarm/zebra.yaml", printer | {"offset": "1.25,-0.75", "flip": "short"})
    write(project, booklet=True, print={"method": method, "printer": "zebra.yaml"})
    pdf = release()
    own = pdf.read_bytes()
    text = " ".join(said(pdf)).lower()
    assert not re.search(r"zebra|epson|printpnp|--[a-z]|\.pdf|\.yaml|offset|1\.25|cmyk", text)
    assert str(project.folder).encode() not in own and b"OutputIntent" not in own

    marks = bookmarks(pdf)
    for page in range(marks["The sheets"] - 1, marks["Rules, to fold and staple"] - 1):
        paper = Paper(pdf, page, 100)
        width, height = (side / paper.per_mm for side in paper.image.size)
        left, top, right, bottom = paper.extent() or (5, 5, 5, 5)
        assert min(left, top, width - right, height - bottom) > 4.7

    write(project, booklet=True, print={"method": method})
    assert release().read_bytes() == own


@slow
def test_a_picture_is_stored_once_wherever_its_card_is_shown(project):
    project.write("swarm/art.jpg", Image.effect_noise((900, 1250), 60).convert("RGB"))
    deck = ANTS | {"front": {"background": {"image": "art.jpg"}}}
    write(project, booklet=True, decks={"ants": deck})
    printpnp.build("swarm", "built", color="rgb")
    pictures = Path("built/fronts.pdf").read_bytes().count(b"/DCTDecode")
    assert release().read_bytes().count(b"/DCTDecode") == pictures > 0


@slow
def test_a_broken_rule_or_an_unknown_card_stops_it(project):
    write(project, "Deal [[Antt]].")
    outcome = project.run("export", "swarm", "--to", "release")
    assert outcome.status == 1 and outcome.err.count("RULES.md:1: error") == 1

    write(project, data={"most": 3}, editions={"big": {}, "small": {"data": {"most": 2}}})
    project.write(
        "swarm/rules.yaml", {"rules": [{"name": "Few", "assert": "decks.ants | length <= most"}]}
    )
    outcome = project.run("export", "swarm", "--to", "release")
    assert outcome.status == 1 and '(in the edition "small")' in outcome.err
    assert not Path("output").exists()
    assert release("big").exists()


@slow
def test_the_stamp_serves_as_a_version_and_a_note_says_when_there_is_none(project):
    project.write("swarm/game.yaml", {"decks": {"ants": ANTS}})
    exported = printpnp.export("swarm", "release", "out", edition="a4")
    assert {finding.code for finding in exported.findings} == {"no-version", "no-credits"}
    assert "playtest 3 A4" in said(release(stamp="playtest 3"))[0]


@slow
def test_a_piece_that_only_just_fits_gives_up_bleed_and_not_the_margins(project):
    write(project, decks={"mats": MATS | {"size": "260x90"}}, documents={})
    exported = printpnp.export("swarm", "release", "out", edition="letter")
    assert any("mats: the bleed is 1" in finding.message for finding in exported.findings)
    [pdf] = exported.files
    paper = Paper(pdf, bookmarks(pdf)["The sheets"] - 1, 100)
    left, _, right, _ = paper.extent((210, 180, 140), 20)
    assert 261.5 < right - left < 263.5 and paper.extent()[0] > 4.7

    write(project, decks={"mats": MATS | {"size": "270x90"}}, documents={})
    outcome = project.run("export", "swarm", "--to", "release")
    assert outcome.status == 1 and 'editions "letter", "letter-low-ink"' in outcome.err
