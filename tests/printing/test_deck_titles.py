"""The instructions call each deck by its title, in the printed language."""

import pytest

from tests.support import page_texts


@pytest.mark.slow
def test_the_parts_and_the_maps_give_translated_titles(project):
    decks = {
        "beasts": {"title": "beast cards", "title.pl": "karty bestii", "cards": ["Moth"]},
        "plants": {"cards": ["Mint"]},
    }
    project.game({"decks": decks})
    assert project.run("build", ".", "--lang", "pl", "--out", "o")[0] == 0
    text = " ".join(page_texts(project.folder / "o/instructions.pdf"))
    assert text.count("karty bestii") == 2
    assert text.count("plants") == 2
    assert "beasts" not in text
