"""What Markdown prints, and what it is told when something cannot."""

import io
from itertools import pairwise

import pypdf
import pytest
from PIL import Image

from tests.documents.reading import RED, Rulebook, is_near, rulebook, write_game
from tests.support import Paper

COIN = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path fill="#c82828" d="M0 0h9v9H0z"/></svg>'  # noqa: E501


@pytest.mark.parametrize(
    ("markdown", "printed"),
    [
        ("*a* __b__ `*c*` \\*d\\* &amp; ~~e~~", "a b *c* *d* & e"),
        ("3. a\n4. b\n   - c\n     - d", "3. a 4. b • c – d"),
        ("`{{ a | b }}` `[[X]]` \\{{ c }} \\[[X]]", "{{ a | b }} [[X]] {{ c }} [[X]]"),
        ("| a |\n|-|\n| {{ decks.infected | length }} [[Runner|x]] \\| |", "a 7 x |"),
        ("```\n[[X]] {{\n```\n\nmiddle\n\n```\nend\n```", "[[X]] {{ middle end"),
        ("[[1]](https://example.org) [a [[Runner]]](https://example.org)", "[1] a Runner"),
        ("{{ decks.infected\n| length }} {{ '**a** *' }} {{ 2 * 3 * 4 }}", "7 a * 24"),
        ("{{ '*a* [b]{red}' | literal }}", "*a* [b]{red}"),
        ("[a *b*]{red} [c]{{ 1 }}", "a b [c]1"),
    ],
)
def test_markdown_prints_its_words(project, markdown, printed):
    book = rulebook(project, markdown)
    assert (book.text, book.found) == (printed, [])


def test_several_spaces_are_one(project):
    book = rulebook(project, "one  \t two\n\none three")
    assert book.word("two").x == pytest.approx(book.word("three").x, abs=0.01)


def test_html_stays_text(project):
    book = rulebook(project, "a\n<b>c</b> <script>d</script>\n\n<!-- e -->")
    assert book.text == "a <b>c</b> <script>d</script> <!-- e -->"
    assert book.found == [("note", "raw-html", 2)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("markdown", "severity", "code"),
    [
        ("|a|\n|-|\n|b|c|", "error", "not-supported"),
        ("a\n\n## {{ contents }}", "error", "not-supported"),
        ("a\nb\n" + "W" * 80, "error", "text-overflow"),
        ("a\nb\nc \U00013000", "error", "missing-glyph"),
        ("a\nb\n![c](nowhere.png)", "error", "missing-picture"),
        ("a\n\n![c](https://example.org/c.png)", "error", "missing-picture"),
        ("a\n\n![[Runner]]{width=200mm}", "error", "does-not-fit"),
        ("a\n\n![[Runner]]{width=wide}", "error", "bad-value"),
        ("a\n\n![[Runner|" + "word " * 900 + "]]", "error", "does-not-fit"),
        ("a\n\n|" + "Unbreakable|" * 9 + "\n|" + "-|" * 9, "error", "does-not-fit"),
        ("a\n\n" + "> " * 25 + "b", "error", "does-not-fit"),
        ("a\n\n" + "> " * 200 + "b", "error", "limit"),
        ("a\nb\n{{ nothing }}", "error", "unknown-name"),
        ("a\nb\n{{ 1 +", "error", "bad-expression"),
        ("a\n\n[Setup]: shuffle", "warning", "unprinted-text"),
        ("# Set up\n\n[a](#setup)", "warning", "broken-link"),
        ("a\n\n##Setup", "note", "not-markdown"),
        ("a\n\n{{ credits }}", "note", "no-credits"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_what_cannot_be_set_is_reported_at_its_line(project, markdown, severity, code):
    book = rulebook(project, markdown)
    assert book.found == [(severity, code, 3)]
    assert book.findings[0].file == "RULES.md" and book.findings[0].hint


def test_an_empty_file_is_reported(project):
    book = rulebook(project, " \n")
    assert book.found == [("warning", "empty-document", None)]
    assert book.findings[0].file == "RULES.md"


@pytest.mark.slow
def test_a_long_address_breaks_and_loses_nothing(project):
    address = "https://example.org/" + "abcdefghij" * 20
    book = rulebook(project, f"<{address}>")
    assert book.found == []
    assert "".join(word.text for word in book.words) == address
    assert max(word.right for word in book.words) < 134


@pytest.mark.slow
def test_emphasis_without_end_is_no_trouble(project):
    assert rulebook(project, "*a **b " * 600 + "c** d* " * 600).text.count("d") == 600


def test_a_picture_has_its_caption_under_it_and_the_width_that_it_is_given(project):
    project.write("art/my map.png", Image.new("RGB", (600, 300), RED))
    book = rulebook(project, "![The *map*](art/my%20map.png){width=50mm}")
    left, top, right, bottom = Paper(book.pdf, dpi=100).extent(RED)
    assert (right - left, bottom - top) == pytest.approx((50, 25), abs=0.6)
    assert (book.text, book.found) == ("The map", [])
    assert bottom < book.word("map").bottom < bottom + 7


@pytest.mark.slow
def test_a_blurred_or_damaged_picture_is_reported(project):
    whole = project.write("a.png", Image.effect_noise((200, 200), 60))
    project.write("b.png", whole.read_bytes()[:2000])
    book = rulebook(project, "![](a.png){width=100%}\n\n![](b.png)")
    assert book.found == [("warning", "low-resolution", 1), ("error", "bad-picture", 3)]


@pytest.mark.slow
@pytest.mark.parametrize("markdown", [":coin:", "gold", "![a coin](icons/coin.svg)"])
def test_icons_keywords_and_small_pictures_stand_in_the_line(project, markdown):
    project.write("icons/coin.svg", COIN)
    game = {"icons": "icons", "keywords": {"gold": {"icon": "coin"}}}
    book = rulebook(project, f"pay {markdown} now", game)
    left, top, right, bottom = Paper(book.pdf, dpi=150).extent(RED)
    assert book.word("pay").right < left < right < book.word("now").x
    assert 3 < bottom - top < 4


@pytest.mark.slow
def test_the_games_colours_and_fonts_and_the_documents_styles_are_used(project):
    game = {"colors": {"pale": "#ffeecc", "blood": "#c82828"}, "fonts": {"display": "Oswald"}}
    styles = {"h3": {"color": "#0000ff"}, "loud": {"color": "#00ff00", "size": 30}}
    book = rulebook(project, "## Two\n\n### Three\n\n[Four]{loud}", game, styles=styles)
    page = Paper(book.pdf, dpi=150)
    for color, text in ((RED, "Two"), ((0, 0, 255), "Three"), ((0, 255, 0), "Four")):
        _, top, _, bottom = page.extent(color, 30)
        assert top < book.word(text).bottom < bottom + 5
    assert b"Oswald" in book.pdf


@pytest.mark.slow
def test_keywords_that_need_a_card_or_a_templates_style_stay_plain(project):
    front = {"styles": {"hot": {"color": "red"}}, "elements": {"a": {"text": "burn"}}}
    game = {
        "keywords": {"burn": "hot", "foe": {"color": "{{ color }}"}},
        "decks": {"a": {"cards": [{"name": "A", "color": "red"}], "front": front}},
    }
    write_game(project, "burn the foe", game)
    book = Rulebook()
    assert (book.text, book.found) == ("burn the foe", [])


def test_the_contents_the_bookmarks_and_the_links_lead_to_their_pages(project):
    write_game(
        project,
        "# Siege\n\n## Contents\n\n{{ contents }}\n\n[see](#żniwa) [web](https://example.org/ż)\n\n"
        "\\newpage\n\n## Setup\n\n### Deal\n\ntext\n\n\\newpage\n\n## Żniwa\n\ntext",
    )
    book = Rulebook()
    assert book.text.startswith("1 Siege Contents Setup 2 Deal 2 Żniwa 3 see web")
    reader = pypdf.PdfReader(io.BytesIO(book.pdf))

    def tree(entries):
        return [
            tree(entry)
            if isinstance(entry, list)
            else (entry.title, reader.get_destination_page_number(entry))
            for entry in entries
        ]

    under_title = [("Contents", 0), ("Setup", 1), [("Deal", 1)], ("Żniwa", 2)]
    assert tree(reader.outline) == [("Siege", 0), under_title]

    *inner, web = (link.get_object() for link in reader.pages[0]["/Annots"])
    assert [reader.get_page_number(link["/Dest"][0].get_object()) for link in inner] == [1, 1, 2, 2]
    assert web["/A"]["/URI"] == "https://example.org/%C5%BC"
    assert web["/Rect"][0] * 25.4 / 72 == pytest.approx(book.word("web").x, abs=0.5)

    heads = [word.text for word in book.words if word.bottom < 17]
    numbers = [word.text for word in book.words if word.bottom > 195]
    assert (heads, numbers) == (["Siege", "Setup", "Siege", "Żniwa"], ["1", "2", "3"])


@pytest.mark.slow
def test_a_template_gives_the_background_and_the_running_head(project):
    head = {"text": "{{ page.section }}:{{ page.number }}/{{ page.total }}", "box": {"top": 4}}
    project.write("templates/mine.yaml", {"background": "#c82828", "elements": {"head": head}})
    book = rulebook(project, "## Up\n\none\n\n\\newpage\n\ntwo", template="mine")
    assert book.text == "Up:1/2 Up one Up:2/2 two"
    assert is_near(Paper(book.pdf, 1, dpi=20).at(2, 205), RED)


@pytest.mark.slow
def test_low_ink_makes_a_dark_page_pale_and_its_light_text_dark(project):
    styles = {"example": {"fill": "#222222"}}
    rulebook(project, "Plain\n\n> Boxed", background="black", color="white", styles=styles)
    book = Rulebook(low_ink=True)
    page = Paper(book.pdf, dpi=150)
    for word in book.words:
        letters = page.area(word.x, word.bottom - 4, word.right - word.x, 4)
        assert letters.min() < 80 and letters.mean() > 170


@pytest.mark.slow
def test_pictures_whose_shares_add_up_stand_side_by_side(project):
    book = rulebook(project, "![[Runner|left]]{width=50%} ![[Crawler|right]]{width=50%}")
    assert book.word("left").bottom == book.word("right").bottom


@pytest.mark.slow
@pytest.mark.parametrize("size", ["63x88", "a6", "a5", "half-letter", "a4", "letter", "297x210"])
def test_a_long_title_and_section_share_the_running_head(project, size):
    write_game(project, "a\n\n\\newpage\n\n## " + "Wide Words " * 20, size=size, title="Long " * 60)
    book = Rulebook()
    head = [word for word in book.words if word.page == 1 and word.bottom < 0.1 * 210]
    assert book.found == []
    for one, other in pairwise(head):
        assert one.right < other.x or other.bottom > one.bottom + 2
