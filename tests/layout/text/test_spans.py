"""Spans, numbers on icons, keywords, badges, costs and emoji."""

import pytest

from printpnp.expressions.functions import FILTERS
from printpnp.layout.text.markup import parse_markup
from printpnp.layout.text.spans import SUP, Span
from tests.layout.text.setter import BLUE, POINT, RED, alike, height_of, ink, rows, width_of

slow = pytest.mark.slow
TAG = {"fill": "blue", "color": "white"}


def _read(text):
    faults = []
    [paragraph] = parse_markup(text, {"coin"}, faults)
    return paragraph.spans, [fault.code for fault in faults]


def _checked(project):
    """The codes of all that `check` finds."""
    report = project.run("check", ".", "--format", "json").json
    return [finding["code"] for finding in report["findings"]]


@pytest.mark.parametrize(
    "text",
    [
        "[a] {b}",
        "[+1]{T}: Add {G}.",
        ":e(1):",
        r"\:e(1):",
        r"\[a]{b}",
        "[a]{}",
        "---",
    ],
)
def test_what_is_no_span_stays_as_typed(text):
    assert _read(text) == ([Span(text)], [])


def test_spans_nest_with_each_other_and_with_emphasis():
    spans, _ = _read("[a **b [2]{sup}** [c] :coin(4):]{red}")
    assert [(span.text, span.bold, span.styles, span.label) for span in spans] == [
        ("a ", False, ("red",), None),
        ("b ", True, ("red",), None),
        ("2", True, ("red", SUP), None),
        (" [c] ", False, ("red",), None),
        ("coin", False, ("red",), "4"),
    ]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("[a]{rde}", "unknown-style"),
        ("[a]{bold underlin}", "unknown-style"),
        ("[a]{reminder}", "not-a-span"),
        ("[a]{none}", "not-a-span"),
        ("[a] {red}", "not-a-span"),
        ("a]{red}", "not-a-span"),
        (":coim(4):", "unknown-icon"),
    ],
)
def test_a_near_miss_prints_as_typed_with_a_hint(text, code):
    assert _read(text) == ([Span(text)], [code])


@pytest.mark.parametrize(
    ("cost", "symbols"),
    [
        ("10FF", ["10", "F", "F"]),
        (12, ["12"]),
        ("", []),
        ("2 W/U, X", ["2", "W/U", "X"]),
        ("{2}{W/P}[fire]:ice:", ["2", "W/P", "fire", "ice"]),
        ("3🛡️👍🏽🇵🇱🧙‍♀️", ["3", "🛡️", "👍🏽", "🇵🇱", "🧙‍♀️"]),
    ],
)
def test_a_cost_becomes_symbols(cost, symbols):
    assert FILTERS["symbols"](cost) == symbols


def test_a_span_colours_only_its_words(setter):
    paper = setter.paper("HH [HH]{red} HH")
    left, _, right, _ = paper.extent(RED)
    assert paper.text == "HH HH HH"
    assert right - left == pytest.approx(width_of(setter.paper("HH")), abs=0.3)
    assert left > 9


@slow
def test_escapes_and_literal_print_the_signs(setter):
    assert setter.lines(r"\[a]{red} \:coin(4):") == ["[a]{red} :coin(4):"]
    typed = "Note: *a* :coin: :coin(4): [b]{red}"
    assert setter.deck(typed, text="{{ text | literal }}", size=8).face().text == typed


@slow
def test_raised_lowered_underlined_and_struck(setter):
    _, top, _, baseline = setter.paper("H").extent()
    raised = setter.paper("H[H]{sup red}").extent(RED)
    lowered = setter.paper("H[H]{sub red}").extent(RED)
    assert raised[1] < top and raised[3] < baseline - 1
    assert lowered[1] > top + 1 and lowered[3] > baseline + 0.3

    _, (line_top, _) = rows(setter.paper("[HH HH]{underline}"))
    assert baseline < line_top < baseline + 0.7
    _, line_top, _, _ = setter.paper("[\xa0\xa0\xa0]{strike}.", color="red").extent()
    assert top < line_top < baseline - 0.7


@slow
def test_a_spans_style_may_differ_from_card_to_card(project):
    front = {
        "styles": {"own": {"color": "{{ hue }}", "size": 20}},
        "elements": {"words": {"text": "a [H]{own}", "box": [5, 5, 40, 20]}},
    }
    cards = [{"name": "A", "hue": "red"}, {"name": "B", "hue": "blue"}]
    project.game({"decks": {"deck": {"front": front, "cards": cards}}})
    _, top, _, bottom = project.face(0).extent(RED)
    assert bottom - top == pytest.approx(20 * POINT * 0.66, abs=0.2)
    assert project.face(1).extent(BLUE) and not project.face(1).extent(RED)


@slow
def test_a_large_span_pushes_the_lines_apart(setter):
    game = {"keywords": {"HEH": {"size": 30}}}
    assert len(rows(setter.paper("gg\nHEH\nHH", game=game))) == 3


@slow
@pytest.mark.parametrize("label", ["4", "12", "+100"])
def test_a_number_is_live_text_that_fits_its_icon(setter, label):
    paper = setter.paper(f":bar({label}):", size=30)
    left, top, right, bottom = paper.extent(BLUE)
    assert paper.text == label
    assert paper.extent() == pytest.approx((left, top, right, bottom), abs=0.1)
    inside = paper.area(left + 0.2, top + 0.2, right - left - 0.4, bottom - top - 0.4)
    is_white = inside.min(axis=2) > 200
    assert is_white.any()
    assert not (is_white[0].any() or is_white[-1].any() or is_white[:, [0, -1]].any())


@slow
def test_a_number_takes_the_colour_that_reads_on_its_icon(setter):
    assert setter.paper(":bar(4):", size=30, icon_color="yellow").extent((0, 0, 0))
    assert not setter.paper(":bar(4):", size=30, icon_color="blue").extent((0, 0, 0))
    assert setter.paper(":bar(4):", size=30, icon_label_color="red").extent(RED)
    assert alike(setter.paper(":coin():"), setter.paper(":coin:"))


@slow
def test_a_keyword_becomes_an_icon_unless_it_is_turned_off(setter):
    game = {"keywords": {"gold": {"icon": "coin", "forms": ["golds"]}}}
    assert alike(setter.paper("2 Golds, golden", game=game), setter.paper("2 :coin:, golden"))
    assert setter.lines("[gold]{plain}", game=game) == ["gold"]
    assert setter.lines("gold", game=game, keywords=False) == ["gold"]

    [fault] = setter.faults("gold", game={"keywords": {"gold": {"icon": "coim"}}})
    assert (fault.code, fault.hint) == ("unknown-name", 'did you mean "coin"?')


@slow
def test_a_keyword_takes_its_forms_and_its_number(setter):
    game = {"keywords": {"burn": {"color": "red", "forms": ["burns"], "number": True}}}
    spelt_out = "[Burn 2]{red}, [**burns** X]{red}, burner 3, [burn]{red} 2nd"
    typed = "Burn 2, **burns** X, burner 3, burn 2nd"
    assert alike(setter.paper(typed, game=game), setter.paper(spelt_out))
    assert setter.lines("aaaa burn 22", game=game, box=[5, 5, 17, 30]) == ["aaaa", "burn 22"]


@slow
def test_a_keywords_forms_are_translated(project):
    keywords = {"burn": {"color": "red", "forms.de": ["brennt"]}}
    front = {"elements": {"words": {"text": "{{ text }}", "box": [5, 5, 40, 20]}}}
    cards = [{"name": "A", "text": "brennt", "text.de": "brennt"}]
    project.game({"keywords": keywords, "decks": {"deck": {"front": front, "cards": cards}}})
    assert project.face(lang="de").extent(RED)
    assert not project.face().extent(RED)


@slow
def test_markup_alone_needs_no_translation(project):
    words = {"text": "[{{ cost }}]{red} :coin({{ cost }}):", "box": [5, 5, 40, 20]}
    cards = [{"name": "A", "name.de": "B", "cost": 3}]
    project.game({"decks": {"deck": {"front": {"elements": {"words": words}}, "cards": cards}}})
    assert project.faults(lang="de") == []


@slow
def test_a_named_styles_panel_reaches_a_keyword_only_when_asked_for(project):
    def game(keyword):
        front = {
            "styles": {"tag": {"fill": "blue", "size": 12, "color": "red"}},
            "keywords": {"fly": keyword},
            "elements": {"words": {"text": "They fly.", "box": [5, 5, 40, 20]}},
        }
        return project.game({"decks": {"deck": {"front": front, "cards": [{"name": "A"}]}}})

    assert alike(game("tag").face(), game({"color": "red"}).face())
    assert _checked(game("tag")).count("keyword-style") == 1
    assert game({"style": "tag"}).face().extent(BLUE)


@slow
def test_a_badge_holds_its_words_and_its_padding_on_one_line(setter):
    game = {"keywords": {"HH HH": {"fill": "blue", "color": "red", "padding": [1, 2], "radius": 0}}}
    paper = setter.paper("aaaaaaaa HH HH", game=game, box=[5, 5, 22, 30])
    badge, words = paper.extent(BLUE), paper.extent(RED)
    assert badge[0] == pytest.approx(5, abs=0.1)
    assert badge[3] - badge[1] == pytest.approx(10 * POINT + 2, abs=0.15)
    assert words[0] - badge[0] == pytest.approx(2.3, abs=0.2)
    assert badge[2] - words[2] == pytest.approx(2.3, abs=0.2)


@slow
@pytest.mark.parametrize(
    "text", ["שלום abc HH עולם", "火焰HH火焰", "a HH b c d e f g h i j k l m n o"]
)
def test_a_badge_lies_behind_its_words_in_any_script(setter, text):
    game = {"keywords": {"HH": {"fill": "blue", "color": "red"}}}
    paper = setter.paper(text, game=game, align="justify", box=[5, 5, 35, 30])
    badge, words = paper.extent(BLUE), paper.extent(RED)
    assert words[0] - badge[0] == pytest.approx(1.35, abs=0.25)
    assert badge[2] - words[2] == pytest.approx(1.35, abs=0.25)


@slow
def test_preflight_judges_words_against_their_badge_and_allows_small_figures(setter):
    text = "X[2]{sup} :bar(4): [a]{strike} fly"
    options = {"size": 7, "box": [8, 8, 40, 20]}
    game = {"print": {"color": "rgb"}, "keywords": {"fly": TAG}}
    assert _checked(setter.deck(text, game=game, **options)) == []
    narrowed = {**options, "box": [8, 8, 11, 20], "wrap": False, "narrow": 0.6}
    assert _checked(setter.deck("Then fly on", game=game, **narrowed)) == []
    assert _checked(setter.deck(":coin(10000):", game=game, **options)) == ["small-text"]
    game["keywords"] = {"fly": {"fill": "black"}}
    assert _checked(setter.deck(text, game=game, **options)) == ["low-contrast"]


@slow
@pytest.mark.parametrize("emoji", ["🔥", "👍🏼", "🇺🇦", "🧙🏽‍♀️", "1️⃣"])
def test_an_emoji_is_one_coloured_picture(setter, emoji):
    paper = setter.paper(emoji, size=30)
    assert 0.6 < max(width_of(paper), height_of(paper)) / (30 * POINT) <= 1.02
    assert (paper.pixels.max(axis=2) - paper.pixels.min(axis=2)).max() > 40
    assert b"/Image" not in paper.pdf.replace(b"/ImageB", b"").replace(b"/ImageC", b"")


@slow
def test_a_character_that_the_font_has_is_no_emoji(setter):
    paper = setter.paper("© ♥", color="blue")
    assert paper.text == "© ♥"
    assert ink(paper) and not paper.extent(RED, 120)
