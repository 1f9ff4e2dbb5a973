"""A card's text, quoted in a document, reads as it does on the card."""

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from tests.support import Paper, page_texts

pytestmark = pytest.mark.slow


def rules_of(project, cards, markup):
    project.write("RULES.md", "It says {{ decks.d[0].text }}\n")
    decks = {"d": {"cards": cards}}
    project.game({"markup": markup, "decks": decks, "documents": {"rules": "RULES.md"}})
    assert project.run("build", ".", "--color", "rgb", "--out", "o").status == 0
    return project.folder / "o/rules.pdf"


def test_another_tools_markup_is_read(project):
    rules = rules_of(project, [{"text": "<b>Fly</b> &amp; rest.\\nDraw."}], ["html", "escapes"])
    assert "It says Fly & rest.\nDraw." in page_texts(rules)[0]


def test_a_cells_formatting_is_kept(project):
    workbook = openpyxl.Workbook()
    workbook.active.append(["name", "text"])
    red = TextBlock(InlineFont(color="FFFF0000"), "MMM")
    workbook.active.append(["Moth", CellRichText("Deal ", red)])
    workbook.save(project.folder / "c.xlsx")
    assert Paper(rules_of(project, "c.xlsx", ["cells"]), dpi=150).extent((255, 0, 0), 10)
    assert not Paper(rules_of(project, "c.xlsx", []), dpi=150).extent((255, 0, 0), 10)
