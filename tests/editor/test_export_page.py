"""Each export through the page gives the files that its command gives."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import printpnp
from printpnp.editor.setting_words import LABELS, TARGET_WORDS
from tests.editor.using import heading, make, unzipped

pytestmark = pytest.mark.slow

GAME = """\
name: Pond
decks:
  beasts: {back: back, cards: [{name: Moth, count: 2}, {name: Toad}]}
  tiles: {size: 50x50mm, back: back, cards: [{name: Reed}]}
"""
SETTINGS = {
    "pdf": {"bleed": "2mm", "color": "cmyk"},
    "sheets": {"paper": "letter", "printer": "laser", "method": "duplex", "dpi": 40},
    "tts": {"dpi": 50, "base_url": "http://localhost/pond/"},
    "gamecrafter": {"skip_unsold": True},
    "makeplayingcards": {"skip_unsold": True},
    "drivethrucards": {"skip_unsold": True},
    "cutter": {"marks": 4, "mark_inset": "12mm"},
}


def fill_in(form, key, value):
    control = form.locator(f'[data-setting="{key}"]')
    expect(control).to_have_accessible_name(LABELS[key])
    if value is True:
        control.check()
    elif control.evaluate("control => control.matches('select')"):
        control.select_option(str(value))
    else:
        control.fill(str(value))  # and the click on the button must take it


def test_every_export_is_as_its_command_makes_it(project, open_editor):
    project.write("game.yaml", GAME)
    assert {*SETTINGS, "png", "release"} == set(TARGET_WORDS)
    tab = open_editor(".", "view=print&task=export")
    form = tab.page.locator(".target-form")
    for to, settings in SETTINGS.items():
        tab.page.get_by_role("radio", name=TARGET_WORDS[to][0]).check()
        heading(tab, TARGET_WORDS[to][0])
        for folded in form.locator("summary").all():
            folded.click()
        for key, value in settings.items():
            fill_in(form, key, value)
        make(tab, "Make the files")
        heading(tab, "Your files are ready")
        made = printpnp.export(".", to=to, out=f".{to}", **settings)
        wanted = {path.relative_to(made.folder).as_posix(): path for path in made.files}
        if len(wanted) > 1:
            assert unzipped(tab).keys() == wanted.keys()
        for name, path in wanted.items():
            assert (
                Path("output", project.folder.name, to, name).read_bytes() == path.read_bytes()
            ), name


def test_a_refusal_names_the_controls_that_mend_it(project, open_editor):
    project.write("game.yaml", GAME)
    tab = open_editor(".", "view=print&task=export")
    page = tab.page
    page.get_by_role("radio", name="The Game Crafter").check()
    make(tab, "Make the files")
    expect(page.locator(".outcome")).to_contain_text(f"choose “{LABELS['skip_unsold']}”")
    expect(page.locator(".outcome")).not_to_contain_text("--")

    page.get_by_role("radio", name="A cutting machine").check()
    assumed = page.get_by_text("an Epson L800's 3 mm margins are assumed")
    expect(assumed).to_be_visible()
    expect(page.get_by_label("Paper", exact=True)).to_have_value("a4")
    page.get_by_label("Printer").select_option("epson-l800")
    expect(assumed).to_be_hidden()
    assert not Path("output").exists()
