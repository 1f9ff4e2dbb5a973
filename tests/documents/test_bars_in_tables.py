"""A filter's bar in a table's cell, typed plainly or escaped as GitHub needs it."""

import pytest

from tests.support import page_texts


@pytest.mark.slow
@pytest.mark.parametrize("bar", ["|", "\\|"])
def test_a_filter_in_a_cell(project, bar):
    project.write("RULES.md", f"| Cards |\n|---|\n| {{{{ decks.d {bar} length }}}} in all |\n")
    cards = [{"name": "A", "count": 7}]
    project.game({"decks": {"d": {"cards": cards}}, "documents": {"rules": "RULES.md"}})
    assert project.run("build", ".", "--out", "o")[0] == 0
    assert "7 in all" in page_texts(project.folder / "o/rules.pdf")[0]
