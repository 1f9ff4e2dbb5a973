"""Tab stops, indents, dividers, avoid, narrow and arc."""

import random

import pytest

from tests.layout.text.setter import BLUE, RED, alike, height_of, in_box, line_ends, rows, width_of

slow = pytest.mark.slow
PROSE = "When a rival discards a card each of your neighbouring villages may produce one good. "


def _faults(setter, *texts, **properties):
    return [(fault.severity, fault.code) for fault in setter.faults(*texts, **properties)]


def _beside(project, text, other, card=None, **properties):
    words = {"text": text, "box": [5, 5, 50, 30], "avoid": "other", "color": "red", **properties}
    deck = {
        "size": "60x40mm",
        "front": {"elements": {"words": words, "other": other}},
        "cards": card or [{"name": "A"}],
    }
    return project.game({"decks": {"deck": deck}})


def _has_red(paper, *area):
    pixels = paper.area(*area)
    return bool(((pixels[..., 0] > 200) & (pixels[..., 1] < 100)).any())


@pytest.mark.parametrize(("align", "share"), [("left", 0), ("center", 0.5), ("right", 1)])
def test_a_tab_leads_to_its_stop(setter, align, share):
    paper = setter.paper("a\t[HHH]{red}", tabs=[{"at": 30, "align": align}])
    left, _, right, _ = paper.extent(RED)
    assert left + (right - left) * share == pytest.approx(35, abs=0.45)


@slow
def test_stops_count_from_the_box_and_stay_when_the_text_shrinks(setter):
    options = {"tabs": [30], "padding": 2, "fit": "shrink", "size": 30, "align": "center"}
    left, *_ = setter.paper("a\t[HHHHHH]{red}", **options).extent(RED)
    assert left == pytest.approx(35, abs=0.6)


@slow
def test_decimal_stops_line_up_the_points(setter):
    paper = setter.paper("\t1[.]{red}5\n\t1,114[.]{red}25 kg", tabs={"at": 30, "align": "decimal"})
    left, _, right, _ = paper.extent(RED)
    assert 35 < left < right < 36


@slow
def test_a_leader_fills_its_tab(setter):
    [line] = setter.lines("a\tb", tabs=[{"at": "100%", "align": "right", "leader": "."}])
    assert line.replace(" ", "").strip("ab") == "." * line.count(".")
    assert line.count(".") > 40


@slow
def test_stops_count_from_the_right_in_hebrew(setter):
    _, _, right, _ = setter.paper("שלום\t[םםם]{red}", tabs=[30]).extent(RED)
    assert right == pytest.approx(25, abs=0.45)


@slow
def test_a_cell_keeps_its_column_after_words_that_pass_the_stop(setter):
    paper = setter.paper("A very long name\t[H]{red}", tabs=[10])
    left, top, _, _ = paper.extent(RED)
    assert left == pytest.approx(15.3, abs=0.2) and top > 9
    overflow = [("error", "text-overflow")]
    assert _faults(setter, "A very long name\tH", tabs=[10], wrap=False) == overflow
    assert _faults(setter, "a\tHHHHHH", tabs=[45]) == overflow


@slow
def test_a_tab_with_no_stop_is_a_space_and_a_note(setter):
    assert alike(setter.paper("a\tb", faulty=True), setter.paper("a b"))
    assert _faults(setter, "a\tb") == [("note", "no-tab-stop")]
    assert _faults(setter, "a\tb\tc", tabs=[10]) == [("note", "no-tab-stop")]


@slow
def test_indents(setter):
    starts = [left for left, _ in line_ends(setter.paper("HHH " * 9, hanging=6))]
    assert starts == pytest.approx([5.3, 11.3], abs=0.15)
    starts = [left for left, _ in line_ends(setter.paper("HHH " * 9, indent=6, align="justify"))]
    assert starts == pytest.approx([11.3, 5.3], abs=0.15)


@slow
def test_a_divider_is_a_rule_between_its_paragraphs(setter):
    paper = setter.paper("HH\n---\nHH", divider={"color": "blue", "width": 0.5})
    left, top, right, bottom = paper.extent(BLUE)
    assert (left, right, bottom - top) == pytest.approx((5, 55, 0.5), abs=0.15)
    assert len(rows(paper)) == 3
    assert setter.lines("HH\n---\nHH") == ["HH", "---", "HH"]


@slow
def test_a_title_narrows_before_it_shrinks(setter):
    title = {"wrap": False, "fit": "shrink", "narrow": "75%", "size": 20}
    natural = setter.paper("HHHHHHHHHH", **title)
    narrowed = setter.paper("HHHHHHHHHHHHH", **title)
    shrunk = setter.paper("H" * 20, **title)
    assert alike(natural, setter.paper("HHHHHHHHHH", size=20))
    assert height_of(narrowed) == pytest.approx(height_of(natural), abs=0.1)
    assert height_of(shrunk) < height_of(natural) * 0.8
    assert in_box(narrowed) and in_box(shrunk) and width_of(narrowed) > 48.5
    assert _faults(setter, "H" * 20, narrow="75%", size=20) == [("error", "text-overflow")]

    left, top, right, bottom = setter.paper("HHHHHHHHHHH:coin:", **title).extent(RED)
    assert right - left == pytest.approx(bottom - top, abs=0.15)


@slow
@pytest.mark.parametrize(
    "properties",
    [
        {},
        {"align": "justify", "hyphenate": True},
        {"valign": "middle", "balance": True},
        {"valign": "justify"},
        {"size": 16, "fit": "shrink"},
        {"rotate": 180},
        {"box": {"left": 5, "top": 5, "width": 50}},
    ],
)
@pytest.mark.parametrize("x", [5, 35])
def test_lines_shorten_beside_what_they_avoid(project, properties, x):
    other = {"shape": "rect", "box": [x, 5, 20, 12], "fill": None, "stroke": "blue"}
    paper = _beside(project, PROSE * 2, other, **{"size": 8, **properties}).face()
    assert not _has_red(paper, x - 0.8, 5, 21.6, 12.6)
    assert _has_red(paper, x, 18, 20, 17)
    assert in_box(paper, slack=0.7)


@slow
def test_text_is_avoided_only_on_the_cards_that_have_it(project):
    other = {"text": "{{ stats }}", "box": [5, 5, 20, 12]}
    game = _beside(project, PROSE, other, [{"name": "A", "stats": "3/4"}, {"name": "B"}])
    assert not _has_red(game.face(0), 5, 5, 20, 12)
    assert _has_red(game.face(1), 5, 5, 20, 12)


@slow
def test_text_that_cannot_get_round_overflows(project):
    [fault] = _beside(project, PROSE, {"shape": "rect", "box": [0, 8, 60, 30]}).faults()
    assert (fault.severity, fault.code) == ("error", "text-overflow")
    assert "avoids" in fault.message


@slow
def test_avoid_must_name_a_sibling(project):
    [fault] = _beside(project, PROSE, {"shape": "rect"}, avoid="othr").faults()
    assert (fault.code, fault.hint) == ("unknown-name", 'did you mean "other"?')


@slow
def test_an_arc_bends_a_line_through_its_angle(setter):
    text = "[o]{red}oooooooo[o]{blue}oooooooo[o]{red}"
    length = width_of(setter.paper(text))
    for arc in (180, -180):
        paper = setter.paper(text, arc=arc)
        left, ends_top, right, _ = paper.extent(RED)
        _, middle_top, _, _ = paper.extent(BLUE)
        assert right - left == pytest.approx(2 * length / 3.1416 + 2, abs=1)
        assert (ends_top - middle_top) * 180 / arc == pytest.approx(length / 3.1416 - 1, abs=1)
        assert in_box(paper)


@slow
def test_an_arc_must_fit_and_be_one_line(setter):
    low = {"arc": 180, "box": [5, 5, 50, 9]}
    assert _faults(setter, "o" * 19, **low) == [("error", "text-overflow")]
    assert in_box(setter.paper("o" * 19, fit="shrink", **low), low["box"])
    [fault] = setter.faults("a\nb", arc=40)
    assert "one line" in fault.message


@slow
def test_words_round_a_token_pass_preflight_until_they_reach_its_margin(project):
    def findings(inset):
        words = {"text": "ONE VICTORY POINT", "arc": "top", "box": {"inset": inset}}
        deck = {"size": 30, "shape": "circle", "safe": 2, "front": {"elements": {"words": words}}}
        project.game({"decks": {"deck": {**deck, "cards": [{"name": "A"}]}}})
        report = project.run("check", ".", "--format", "json").json
        return [finding["code"] for finding in report["findings"]]

    assert findings(2) == []
    assert findings(0.5) == ["safe-margin"]


_BITS = [
    *["[", "]{red}", "]{sup}", "]{underline}", "**", ":coin(4):", ":bar:", "\t", "\n", "\n---\n"],
    *["fly ", "fly 3", "🔥", "שלום ", "火焰", "\xad", "wonderful ", " ", "- ", "1.5", "\ufff9"],
]


@slow
@pytest.mark.parametrize(
    "properties",
    [
        {"align": "justify", "hyphenate": True, "hanging": 3, "fit": "shrink", "narrow": 0.8},
        {"tabs": [8, {"at": 15, "align": "decimal"}, {"at": 20, "align": "right", "leader": "."}]},
        {"tabs": [8, 400], "wrap": False, "outline": "red"},
        {"arc": -300, "shadow": "red", "narrow": 0.5},
        {"arc": "top", "balance": True},
    ],
)
def test_any_jumble_is_set_or_refused_in_words(setter, properties):
    rng = random.Random(5)
    texts = ["".join(rng.choices(_BITS, k=rng.randint(1, 14))) for _ in range(80)]
    game = {"keywords": {"fly": {"fill": "gold", "number": True, "size": "130%"}}}
    deck = setter.deck(*texts, game=game, box=[5, 5, 22, 30], divider=True, **properties)
    expected = {"unclosed-markup", "text-overflow", "no-tab-stop", "not-a-span", "faked-style"}
    for fault in deck.faults():
        assert fault.code in expected or "one line" in fault.message, fault
