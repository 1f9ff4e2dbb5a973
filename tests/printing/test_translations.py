"""The printed words follow the cards' language."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pypdfium2
import pytest

from printpnp.documents.catalogue import ENGLISH, catalogue_of
from printpnp.geometry.units import Box
from printpnp.layout.text.block import TextBlock
from printpnp.layout.text.labels import Labeller
from printpnp.layout.text.shapers import Shapers
from tests.docs import catalogues
from tests.printing.test_instructions import CARDS, KIT, said, write_kit

LANGUAGES = [path.stem for path in catalogues.files()]


def test_every_catalogue_is_complete():
    assert set(LANGUAGES) >= {"de", "es", "fr", "pl", "zh-Hans", "zh-Hant"}
    wanted = catalogues.messages()
    assert len(wanted) > 150
    assert [catalogues.faults(path, wanted) for path in catalogues.files()] == [[]] * len(LANGUAGES)


def test_a_missing_message_and_a_lost_name_are_found(tmp_path):
    file = tmp_path / "de.po"
    text = (catalogues.FOLDER / "de.po").read_text("utf-8")
    file.write_text(text.replace('msgstr "Seite {number}"', 'msgstr "Seite"'), "utf-8")
    found = catalogues.faults(file, catalogues.messages() | {"New.": ""})
    assert found == ["other names or flags than the English: page {number}", "lacks: New."]


def test_a_code_finds_its_catalogue_and_its_plurals():
    assert catalogue_of("zh-TW") is catalogue_of("zh_hant") is not catalogue_of("zh")
    assert catalogue_of("zh-Hans-HK") is catalogue_of("zh-CN")
    assert catalogue_of("de-AT") is catalogue_of("DE") is not ENGLISH
    assert catalogue_of("it") is ENGLISH
    polish = catalogue_of("pl")
    sheets = [polish.plural("{n} sheet: {paper}", "", n, paper="A4") for n in (1, 2, 5, 12, 22)]
    assert [words.split()[1] for words in sheets] == [
        *("arkusz:", "arkusze:", "arkuszy:", "arkuszy:", "arkusze:")
    ]


@pytest.mark.slow
def test_labels_and_the_cards_to_throw_away_are_in_the_printed_language(project):
    def build(cost, *flags):
        cards = [{"name": "Moth", "name.pl": "Ćma", "cost": cost}]
        project.game({"decks": {"a": CARDS | {"cards": cards}}})
        return project.run("build", ".", "--lang", "pl", "--out", "out", *flags)

    build(1)
    (folder,) = {path.parent for path in Path("out").rglob("manifest.json")}
    assert "góra · arkusz 1 z 1" in said(folder / "fronts.pdf")
    assert "a: Moth" in build(2, "--since", folder).out
    assert re.search("Do wyrzucenia .* a Ćma 1", said(folder / "instructions.pdf"))


@pytest.mark.slow
def test_chinese_with_no_font_for_it_builds_in_english(project):
    project.game({"language": "zh-Hant", "decks": {"a": CARDS}})
    hide_fonts = "import sys; sys.modules.update(dict.fromkeys(sys.argv.pop(1).split(',')))"
    fonts = "noto_cjk_sans_otc,noto_cjk_sans_jp_bold"
    script = f"{hide_fonts}; from printpnp.__main__ import run; run()"
    command = [sys.executable, "-c", script, fonts, "build", ".", "--out", "out"]
    root = str(catalogues.SOURCE.parent)
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": root}, capture_output=True)
    assert done.returncode == 0, done.stderr
    assert "cjk extra" in said() and "U+" not in said()
    assert "top · sheet 1" in said("out/fronts.pdf")


@pytest.fixture
def overflows(monkeypatch):
    """The texts that are cut short, or that are wider than their place, while a test runs."""
    found = []
    line, draw = Labeller.line, TextBlock.draw

    def watched_line(self, text, box, points, **keys):
        if self.width(text, points, bold=keys.get("bold", False)) > box.width + 0.01:
            found.append(text)
        return line(self, text, box, points, **keys)

    def watched_draw(self, fitted, box, *rest, **keys):
        if fitted.width > box.width + 0.05 or fitted.height > box.height + 1:
            found.append((fitted.width, fitted.height, box))
        return draw(self, fitted, box, *rest, **keys)

    monkeypatch.setattr(Labeller, "line", watched_line)
    monkeypatch.setattr(TextBlock, "draw", watched_draw)
    return found


def assert_within_margins(file, margin):
    for page in pypdfium2.PdfDocument(Path(file)):
        text = page.get_textpage()
        assert "U+" not in text.get_text_range()
        for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
            gaps = left, bottom, page.get_width() - right, page.get_height() - top
            assert min(gaps[0], gaps[2]) > margin / 25.4 * 72 and min(gaps) > 7 / 25.4 * 72


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", *LANGUAGES])
def test_no_page_overflows(project, overflows, language):
    builds = (
        ("duplex", "letter", KIT),
        ("adhesive", "a4", {"a": CARDS}),
        ("fold", "a4", {"a": CARDS}),
    )
    for method, paper, decks in builds:
        tr = write_kit(project, method, language, paper, decks)
        assert (tr is ENGLISH) == (language == "en")
        assert ("Before you print" in said("kit.pdf")) == (language == "en")
        assert_within_margins("kit.pdf", 15)
    project.run("calibrate", "--lang", language, "--paper", "letter", "--out", "cal")
    assert len(pypdfium2.PdfDocument(Path("cal/calibration.pdf"))) == 4
    assert_within_margins("cal/calibration.pdf", 15)
    assert overflows == []


def test_an_overflow_would_be_seen(overflows):
    labeller = Labeller(Shapers(), "de")
    labeller.line("Rückseitenbogen", Box(0, 0, 10, 5), 10)
    labeller.draw("viele Wörter " * 9, Box(0, 0, 30, 5), 10)
    assert overflows[0] == "Rückseitenbogen" and len(overflows) == 2
