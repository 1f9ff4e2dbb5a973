"""A rulebook's diagram stays readable in low ink."""

import pytest
from PIL import Image, ImageDraw

from tests.support import Paper


@pytest.mark.slow
def test_a_diagram_keeps_most_of_its_strength(project):
    diagram = Image.new("RGB", (900, 600), "white")
    ImageDraw.Draw(diagram).rectangle((100, 100, 800, 500), "black")
    project.write("setup.png", diagram)
    project.write("RULES.md", "Set up so.\n\n![The table](setup.png)\n")
    project.game({"decks": {"d": {"cards": ["A"]}}, "documents": {"rules": "RULES.md"}})
    assert project.run("build", ".", "--low-ink", "--color", "rgb", "--out", "o")[0] == 0

    page = Paper((project.folder / "o/rules.pdf").read_bytes(), dpi=50)
    *_, bottom = page.extent((77, 77, 77), tolerance=2)
    assert 60 < page.at(105, bottom - 20)[0] < 90
