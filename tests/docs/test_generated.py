import pytest
from PIL import Image, ImageDraw

from printpnp.schema import game_keys, template_keys, template_kinds, text_keys
from printpnp.schema.keys import Section
from tests.docs.pages import all_pages, samples_in, sections_in, with_fresh_tables
from tests.docs.pictures import is_current, picture_of

REFRESH = "run: python -m tests.docs.refresh"
SAMPLES = [(page, sample) for page in all_pages() for sample in samples_in(page)]


@pytest.mark.parametrize("page", all_pages(), ids=lambda page: page.stem)
def test_key_tables_match_the_declarations(page):
    text = page.read_text("utf-8")
    assert with_fresh_tables(text) == text, REFRESH


def test_every_declared_map_has_a_table():
    declared = [
        value
        for home in (game_keys, template_keys, template_kinds, text_keys)
        for value in vars(home).values()
    ]
    shown = [section for page in all_pages() for section in sections_in(page)]
    assert [
        section.title
        for section in declared
        if isinstance(section, Section) and section not in shown
    ] == []


@pytest.mark.parametrize(("page", "sample"), SAMPLES, ids=[sample.name for _, sample in SAMPLES])
def test_a_sample_makes_the_picture_that_its_page_shows(page, sample, tmp_path):
    assert f"(images/{sample.name}.png)" in page.read_text("utf-8")
    assert is_current(sample.picture, picture_of(sample, tmp_path)), REFRESH


def test_a_stale_table_is_noticed():
    stale = "<!-- keys: DECK -->\n| `colour` | gone |\n<!-- /keys -->"
    assert "`corner_radius`" in with_fresh_tables(stale)
    assert "gone" not in with_fresh_tables(stale)


def test_a_picture_that_differs_by_a_full_stop_is_stale(tmp_path):
    picture = Image.new("RGB", (400, 200), "white")
    picture.save(tmp_path / "old.png")
    assert is_current(tmp_path / "old.png", picture)
    ImageDraw.Draw(picture).rectangle((9, 9, 11, 11), "black")
    assert not is_current(tmp_path / "old.png", picture)
