"""Setting a small game's rulebook, and reading its PDF as a person would."""

import re
from typing import NamedTuple

import pypdfium2

import printpnp
from printpnp.game.selection import EVERYTHING, select
from printpnp.pdf.document import pdf_bytes
from printpnp.printing.prepare import prepare

MM = 25.4 / 72
BARE_PAGE = {"background": "white"}  # a template with no running head and no number
RED, BLUE, GREEN = (200, 40, 40), (40, 60, 200), (40, 160, 60)
DECKS = {
    "infected": {
        "title": "infected cards",
        "title.pl": "karty zarażonych",
        "cards": [
            {"name": "Runner", "name.pl": "Biegacz", "color": "#c82828", "count": 3},
            {"name": "Crawler", "name.pl": "Pełzacz", "color": "#28a03c", "count": 4},
        ],
        "front": {"background": "{{ color }}"},
        "back": {"background": "#283cc8"},
    }
}


def write_game(project, markdown, game=None, **keys):
    project.write("RULES.md", markdown.encode())
    document = {"from": "RULES.md", "size": "a5", **keys}
    project.game(
        {"name": "Siege", "decks": DECKS, "documents": {"rules": document}, **(game or {})}
    )


class Word(NamedTuple):
    """A word on a page. `x` and `bottom` are its first letter's, in mm from the top left."""

    text: str
    page: int
    x: float
    bottom: float
    right: float


class Rulebook:
    """The document of game.yaml, without the rest of a build."""

    def __init__(self, lang=None, **settings):
        game = printpnp.load("game.yaml", lang=lang)
        documents = prepare(game, select(game, EVERYTHING), {"color": "rgb", **settings}).documents
        self.findings = list(documents.findings)
        self.pdf = None
        if documents.pdfs:
            self.set = documents.pdfs[0]
            self.pdf = pdf_bytes(self.set.pages, self.set.settings.space)

    @property
    def found(self):
        return [(finding.severity, finding.code, finding.line) for finding in self.findings]

    @property
    def words(self):
        return words_of(self.pdf)

    @property
    def text(self):
        return " ".join(word.text for word in self.words)

    def word(self, text):
        [word] = [word for word in self.words if word.text == text]
        return word


def rulebook(project, markdown, game=None, **keys):
    write_game(project, markdown, game, **{"template": BARE_PAGE, **keys})
    return Rulebook()


def words_of(pdf):
    """Every word, in the order in which the PDF holds them."""
    words = []
    document = pypdfium2.PdfDocument(pdf)
    for number, page in enumerate(document):
        text = page.get_textpage()
        for match in re.finditer(r"\S+", text.get_text_range()):
            left, bottom, _, _ = text.get_charbox(match.start(), loose=True)
            _, _, right, _ = text.get_charbox(match.end() - 1, loose=True)
            place = left * MM, (page.get_height() - bottom) * MM, right * MM
            words.append(Word(match[0], number, *place))
    document.close()
    return words


def is_near(color, wanted):
    return max(abs(one - other) for one, other in zip(color, wanted, strict=True)) < 12
