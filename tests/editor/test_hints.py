"""No hint in the editor sends its user to the command line."""

import ast
import re

import pytest

from printpnp.editor.hints import for_the_page
from tests.support import ROOT

FORM = "Deck, “Size, shape and back…”"
OF_A_COMMAND = re.compile(r"(?<![\w-])--[a-z]|printpnp (pull|list|icons|proof|check|build) ?")

# What these say never reaches the editor: it is printed, or is about a command's own call.
ELSEWHERE = re.compile(
    r"api/|cli/|schema/|starter/|proofs/|editor/hints|findings/codes|fonts/installation"
    r"|checks/(reports|rules/declarations)|exports/(request|run)|game/(entry_file|selection)"
    r"|impose/methods/duplex|layout/built_in_hints|printing/(calibration|color_trial|instructions)"
    r"|remote/pulling"
)


def sentences(source):
    """A module's constants, with a word for each of their fields. Docstrings are left out."""
    tree = ast.parse(source)
    inner = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr):
            inner.update(map(id, node.values))
            texts = [part.value if isinstance(part, ast.Constant) else "x" for part in node.values]
            yield "".join(texts)
        elif isinstance(node, ast.Constant) and id(node) not in inner:
            yield str(node.value)


@pytest.mark.slow
def test_every_flag_in_a_hint_is_reworded():
    found = []
    for path in (ROOT / "printpnp").rglob("*.py"):
        if not ELSEWHERE.match(path.relative_to(ROOT / "printpnp").as_posix()):
            found += filter(OF_A_COMMAND.search, sentences(path.read_text("utf-8")))
    hints = [text for text in found if not text.startswith("--")]  # those are parts of one
    hints = [text for text in hints if not text.endswith("leave --out out")]
    assert len(hints) > 40
    assert [text for text in hints if OF_A_COMMAND.search(for_the_page(text))] == []


@pytest.mark.parametrize(
    ("hint", "words"),
    [
        ("export it, or print with --color rgb", "export it, or set “Colours” to RGB in Print"),
        ("add --method duplex, or keep them", "choose “Print on both sides”, or keep them"),
        ("lower --dpi", "lower “Pixels to the inch”"),
        ("close it, or choose another folder with --out", "close it"),
        ("set size: mini (--size mini)", "set the size to mini in Deck, “Size, shape and back…”"),
        ("shorten it, or set fit: shrink", "shorten it, or choose “Shrink to fit” in Layout"),
        (
            "name the one you want with sheet: under cards: (--sheet for a bare list)",
            "choose one with “Sheets…” in Cards",
        ),
        (
            "write transpose: true under cards: (--transpose for a bare list), or else false",
            f"choose Yes or No for “One card a column” in {FORM}",
        ),
        ("mend header: (or --header)", f"mend “Header row” in {FORM}"),
        ("remove separator", f"clear “Separator” in {FORM}"),
        (
            "or name its encoding with encoding: under cards: (--encoding for a bare list)",
            f"or name its encoding with “Encoding” in {FORM}",
        ),
        (
            "give bleed: 3mm under cards: (--art-bleed 3mm)",
            f"give 3mm as “Bleed that the art has” in {FORM}",
        ),
        (
            "set size: mini and, under cards:, bleed: 3mm (--size mini --art-bleed 3mm)",
            f"set the size to mini, and give 3mm as “Bleed that the art has” in {FORM}",
        ),
        (
            "give bleed: 3mm under cards:; or, if they are so large, size: 69x94mm on the deck",
            f"give 3mm as “Bleed that the art has” in {FORM}; "
            "or, if they are so large, set the size to 69x94mm there",
        ),
        (
            "write bleed: 3mm beside its image:, or bleed: 0 if it has none",
            "set the picture's “Its own bleed” in Layout to 3mm, or to 0 if it has none",
        ),
        (
            "if they are backs, give backs: last under cards:, or first or alternate; "
            "pages: 2-7 under cards: takes one run of pages at a time",
            "if they are backs, say so under “Which pages are backs?” in Art; "
            "2-7 as “Pages” in Art takes one run of pages at a time",
        ),
        (
            "if it is, make another deck of it, with pages: 3,5 under cards:",
            "if it is, make another deck of it, with 3,5 as “Pages” in Art",
        ),
        (
            "they do with mirror: none under cards:",
            "they do with another choice for “The sheet of backs is” in Art",
        ),
        ('did you mean "a--b"?', 'did you mean "a--b"?'),
    ],
)
def test_a_flag_gives_way_to_its_control(hint, words):
    assert for_the_page(hint) == words
