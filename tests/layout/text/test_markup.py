import random
import re

import pytest

from printpnp.layout.text.markup import parse_markup
from tests.layout.text.setter import BLACK, BLUE, RED, alike, ink, line_ends

ICONS = ("coin", "bar", "30")


def read(text):
    """What the parser makes of it, with <b>, <i> and [icons], and the codes of its remarks."""
    remarks, lines = [], []
    for paragraph in parse_markup(text, ICONS, remarks):
        line = f"({paragraph.bullet})" if paragraph.bullet else ""
        for span in paragraph.spans:
            shown = f"[{span.text}]" if span.icon else span.text
            tag = "b" * span.bold + "i" * span.italic
            line += f"<{tag}>{shown}</>" if tag else shown
        lines.append(line)
    return "\n".join(lines), [remark.code for remark in remarks]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**Fly.** Draw *two*.", "<b>Fly.</> Draw <i>two</>."),
        ("***both***", "<bi>both</>"),
        ("**a *b* c**", "<b>a </><bi>b</><b> c</>"),
        ("*a **b***", "<i>a </><bi>b</>"),
        ("***a** b*", "<bi>a</><i> b</>"),
        ("*a *b** c", "<i>a </>b c"),
        ("un**believ**able", "un<b>believ</>able"),
        ("**+1**, *(once)*, *…and then*", "<b>+1</>, <i>(once)</>, <i>…and then</>"),
        ("**Cost:**3 *2 wood*", "<b>Cost:</>3 <i>2 wood</>"),
        ("*one\ntwo*", "<i>one</>\n<i>two</>"),
        ("獲得**三點**並*翻開*它", "獲得<b>三點</>並<i>翻開</>它"),
        ("**:coin:** 2:coin::bar:, Pay::coin:", "<b>[coin]</> 2[coin][bar], Pay:[coin]"),
        ("roll :30:", "roll [30]"),
        (r"\*a\* \:coin:", "*a* :coin:"),
        ("a\r\nb\rc\n\nd", "a\nb\nc\n\nd"),
        ("Choose:\n- a\n- **b**\n- :coin:", "Choose:\n(• )a\n(• )<b>b</>\n(• )[coin]"),
        ("1. a\n2) b", "(1. )a\n(2) )b"),
        ("• one", "(• )one"),
        ("\\- 1 a\n\\- 2 b", "- 1 a\n- 2 b"),
    ],
)
def test_markup_is_read(text, expected):
    assert read(text) == (expected, [])


@pytest.mark.parametrize(
    "text",
    [
        *("2*3*4", "2 * 3 * 4", "2**3**4", "a*b*c", "X*2 or Y*3", "2*(3+4)*5", "攻擊*2，防禦*3"),
        *("*/*", "1+*/1+*", "(*) and (*)", "5* and 4*", "*", "**", "a **** b ****", "* a\n* b"),
        *(
            "10:30:00",
            "Note: this: that",
            "ratio 1:2:3",
            ":unheard-of:",
            "http://a.b:80/c",
            r"C:\cards\:)",
        ),
        *(
            "<b>x</b>",
            "&amp;",
            "{{ x }}",
            "_a_ `b` # c [d](e)",
            "- 1",
            "-1\n-2",
            "Know thyself.\n- Thales",
            "1. Go",
        ),
    ],
)
def test_everything_else_prints_as_typed(text):
    assert read(text) == (text, [])


def test_a_cards_data_reaches_the_paper_as_typed(setter):
    text = "2*3*4 10:30:00 <b> &amp; {{ x }} */*"
    assert setter.lines(text, size=8) == [text]


def test_a_template_can_choose_to_expand_a_cards_braces(setter):
    deck = setter.deck("**{{ name }}** attacks", text="{{ text | expand }}")
    assert deck.face().text == "Card 1 attacks"


def test_an_icon_times_a_number_keeps_its_asterisk():
    assert read(":coin:*2 or :bar:*3") == ("[coin]*2 or [bar]*3", [])


def test_bold_and_italic_markup_look_like_the_properties(setter):
    plain, bold, italic = (setter.paper(text) for text in ("Hamburg", "**Hamburg**", "*Hamburg*"))
    assert ink(bold) > 1.3 * ink(plain) and not alike(italic, plain)
    assert alike(bold, setter.paper("Hamburg", bold=True))
    assert alike(italic, setter.paper("Hamburg", italic=True))
    assert alike(plain, setter.paper("*Hamburg*", italic=True))


def test_markup_can_be_turned_off(setter):
    assert setter.lines("- **a** :coin:\n- b", markup=False) == ["- **a** :coin:", "- b"]


def test_an_unclosed_asterisk_prints_warns_and_leaves_the_next_card_alone(setter):
    alone = setter.paper("Second card")
    game = setter.deck("An *unclosed one", "Second card")
    (warning,) = game.faults()
    assert (warning.severity, warning.code, warning.card) == (
        "warning",
        "unclosed-markup",
        "Card 1",
    )
    assert "unclosed one" in warning.message
    assert game.face(0, faulty=True).text == "An *unclosed one"
    assert alike(game.face(1), alone)


def test_a_misspelt_icon_is_a_warning_that_suggests_the_right_one(setter):
    (warning,) = setter.faults("Pay :coim: now")
    assert (warning.severity, warning.code) == ("warning", "unknown-icon")
    assert ":coim:" in warning.message and ":coin:" in warning.hint
    assert setter.project.face(faulty=True).text == "Pay :coim: now"


def test_a_list_item_wraps_under_its_first_word(setter):
    paper = setter.paper("- HHHH HHHH HHHH HHHH HHHH HHHH HHHH\n- HH\nHH")
    first, wrapped, second, after = (left for left, _ in line_ends(paper))
    assert first == second == pytest.approx(after, abs=0.3)
    assert 1.5 < wrapped - after < 3
    assert paper.text.startswith("• HHHH")


def test_the_items_of_a_numbered_list_start_at_one_place(setter):
    nine, ten = line_ends(setter.paper("9. HH\n10. HH"))
    assert nine[1] == pytest.approx(ten[1], abs=0.1) and nine[0] > ten[0] + 1


KEYWORDS = {
    "keywords": {"Fly": {"color": "red"}, "fly high": {"color": "blue"}, "飛行": {"color": "red"}}
}


@pytest.mark.parametrize(
    ("text", "colors"),
    [
        ("Fly", {RED}),
        ("to FLY.", {RED, BLACK}),
        ("*fly*", {RED}),
        ("Flying butterfly", {BLACK}),
        ("Fly high", {BLUE}),
        ("獲得飛行能力", {RED, BLACK}),
    ],
)
def test_keywords_are_styled_as_whole_words_wherever_they_occur(setter, text, colors):
    paper = setter.paper(text, size=16, game=KEYWORDS)
    assert {color for color in (RED, BLUE, BLACK) if paper.extent(color, 30)} == colors


def test_a_keyword_can_set_weight_and_case(setter):
    styled = setter.paper(
        "fly", weight=300, game={"keywords": {"fly": {"bold": True, "case": "upper"}}}
    )
    assert styled.text == "FLY" and ink(styled) == pytest.approx(
        ink(setter.paper("FLY", bold=True)), rel=0.02
    )


_BITS = [
    "*",
    "**",
    "***",
    ":",
    ":coin:",
    ":bar",
    "\\",
    " ",
    "\n",
    "- ",
    "1. ",
    "a",
    "bc",
    "2",
    "/",
    "(",
    ")",
    "字",
    "ש",
]


def _noise(rng, bits=_BITS):
    return "".join(rng.choices(bits, k=rng.randint(1, 14)))


def _as_typed(span):
    label = "" if span.label is None else f"({span.label})"
    return f":{span.text}{label}:" if span.icon else span.text


def test_no_markup_loses_a_letter_or_an_odd_asterisk():
    rng = random.Random(3)
    for text in (_noise(rng) for _ in range(6000)):
        paragraphs = parse_markup(text, ICONS, [])
        assert len(paragraphs) == text.count("\n") + 1, text
        printed = "".join(
            paragraph.bullet.replace("•", "-") + "".join(map(_as_typed, paragraph.spans))
            for paragraph in paragraphs
        )
        assert re.sub(r"[*\\\s]", "", printed) == re.sub(r"[*\\\s]", "", text), text
        assert (text.count("*") - printed.count("*")) % 2 == 0, text
        assert all(span.text for paragraph in paragraphs for span in paragraph.spans), text


def test_emphasis_never_runs_past_the_last_asterisk():
    rng = random.Random(4)
    for text in (_noise(rng) + " end" for _ in range(3000)):
        last = parse_markup(text, ICONS, [])[-1].spans[-1]
        assert not last.bold and not last.italic, text


def test_escaped_text_is_never_markup():
    rng = random.Random(5)
    for text in ("a" + _noise(rng, ["*", "**", " ", "a", "2", ":coin: "]) for _ in range(1000)):
        assert read(text.replace("*", "\\*").replace(":coin:", "\\:coin:")) == (text, [])


@pytest.mark.parametrize(
    "properties",
    [{}, {"align": "justify", "hyphenate": True}, {"balance": True, "direction": "rtl"}],
)
def test_any_jumble_of_markup_and_scripts_builds(setter, properties):
    rng = random.Random(6)
    odd = [
        "\xad",
        "\u200b",
        "\u200d",
        " \u0301",
        "\xa0",
        "\t",
        "\u202e",
        "لا",
        "क्षि",
        "😀",
        "\ufffc",
        "𠮷",
        "wonderful ",
    ]
    texts = [_noise(rng, _BITS + odd) for _ in range(120)]
    game = setter.deck(*texts, box=[5, 5, 8, 30], **properties)
    assert {fault.code for fault in game.faults()} <= {
        "unclosed-markup",
        "unknown-icon",
        "missing-glyph",
        "no-tab-stop",
        "text-overflow",
    }
    assert game.run("build", ".", "--draft", "--out", "out").status == 0
