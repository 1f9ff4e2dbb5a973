"""The frame around the views, in a real browser."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

GAME = "name: Beasts\ndecks:\n  beasts:\n    cards: beasts.csv\n"


@pytest.fixture
def beasts(project):
    project.write("game.yaml", GAME)
    return project.write("beasts.csv", "name,text\nFox,Sly\nOwl,Wise\n")


def test_another_programs_change_shows_up(open_editor, beasts):
    tab = open_editor(place="card=1")
    expect(tab.drawn()).to_have_attribute("alt", "Owl, front")
    beasts.write_text("name,text\nFox,Sly\nBat,Blind\n")
    expect(tab.page.get_by_alt_text("Bat, front").first).to_be_visible()
    beasts.with_name("game.yaml").write_text(GAME + "  oops: [\n")
    expect(tab.page.get_by_role("alert")).to_contain_text("game.yaml, line")
    expect(tab.page.get_by_alt_text("Bat, front").first).to_be_visible()
