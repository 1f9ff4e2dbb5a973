"""The Print view: whole jobs in Chromium, and what its routes refuse."""

import json
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import printpnp
from printpnp.editor.setting_words import METHOD_WORDS, TARGET_WORDS
from printpnp.editor.views.printing.jobs import JOBS, carry_out
from printpnp.editor.views.printing.orders import Order
from printpnp.editor.views.printing.previews import preview
from printpnp.editor.worker import Worker
from printpnp.exports.registry import TARGETS
from printpnp.findings import Problem
from printpnp.method_names import METHOD_NAMES
from tests.editor.using import downloaded, heading, make, save_elsewhere

GAME = """\
name: Pond  # for now
decks:
  beasts:
    back: back
    cards: beasts.csv
"""
BEASTS = "name,count,text,text.pl\nMoth,7,Flies,Lata\nToad,1,Hops,Skacze\nToad,1,Naps,Drzemie\n"
OUT = Path("output/pond")


@pytest.fixture
def pond(project):
    Path("pond").mkdir()
    Path("pond/game.yaml").write_text(GAME)
    Path("pond/beasts.csv").write_text(BEASTS)
    return "pond"


def words(pdf):
    return " ".join(page.extract_text() for page in PdfReader(pdf).pages)


def test_every_method_and_export_is_put_in_plain_words():
    assert list(METHOD_WORDS) == list(METHOD_NAMES)
    assert list(TARGET_WORDS) == list(TARGETS)


def test_a_broken_rule_is_told_before_anything_is_made(pond):
    Path("pond/rules.yaml").write_text("rules: [{name: Ten, deck: beasts, count: 10}]")
    answer = preview(Order.asked_for(Path("pond/game.yaml"), Path("pond"), {}))
    assert ("broken-rule", "warning") in [(it["code"], it["severity"]) for it in answer["findings"]]
    assert answer["sheetCount"] == 2
    assert not OUT.exists()


@pytest.mark.slow
def test_sheets_then_only_changes_then_a_reprint(pond, open_editor):
    tab = open_editor(pond, "view=print")
    page = tab.page
    heading(tab, "9 pieces on 2 sheets")
    page.get_by_label("Print on both sides").check()
    page.get_by_label("Paper", exact=True).select_option("letter")
    expect(page.locator(".counted")).to_contain_text("Letter")
    expect(page.get_by_role("img", name="Backs").first).to_be_visible()
    tab.press("Light table")
    expect(page.locator("#sheet .back-cuts")).to_be_attached()
    assert not OUT.exists()

    make(tab, "Make the PDFs")
    pdf = downloaded(tab, "duplex.pdf")
    printpnp.build(pond, "by-command", method="duplex", paper="letter")
    assert pdf.getvalue() == Path("by-command/duplex.pdf").read_bytes()
    assert "Actual size" in words(downloaded(tab, "instructions.pdf"))
    assert Path("pond/game.yaml").read_text() == GAME

    tab.press("Keep for this game")
    tab.served.news(lambda news: news["undo"] == "Keep the print settings")
    expect(page.get_by_role("button", name="Keep for this game")).to_have_count(0)
    assert Path("pond/game.yaml").read_text().startswith(GAME)

    page.get_by_label("Only what changed").check()
    heading(tab, "Nothing new to print")
    expect(page.get_by_role("button", name="Make the PDFs")).to_be_disabled()
    save_elsewhere("pond/beasts.csv", BEASTS.replace("Hops", "Leaps"))
    heading(tab, "1 piece on 1 sheet")
    heading(tab, "Old cards to throw away")
    make(tab, "Make the PDFs")
    text = words(downloaded(tab, "duplex.pdf"))
    assert "Leaps" in text
    assert "Moth" not in text

    record = (OUT / "manifest.json").read_bytes()
    tab.press("Replace spoiled cards")
    page.get_by_label("Copies of Moth").fill("2")
    page.get_by_role("spinbutton", name="Naps").fill("1")
    make(tab, "Make the replacements")
    pdf = downloaded(tab, "duplex.pdf")
    assert [words(pdf).count(word) for word in ("Flies", "Naps", "Leaps")] == [2, 1, 0]
    assert round(PdfReader(pdf).pages[0].mediabox.width) == 612
    assert (OUT / "manifest.json").read_bytes() == record


@pytest.mark.slow
def test_a_saving_some_cards_and_a_trial(pond, open_editor):
    printpnp.build(pond)
    record = (OUT / "manifest.json").read_bytes()
    tab = open_editor(pond, "view=print")
    page = tab.page
    page.get_by_role("button", name="Use Gutter").first.click()
    heading(tab, "9 pieces on 1 sheet")

    page.get_by_label("Some of them").click()
    page.get_by_role("searchbox", name="Find a card").fill("toad")
    page.get_by_role("dialog").get_by_label("beasts: 2 of 3 cards").check()
    tab.press("Take these")
    expect(page.get_by_text("The record says that you own 9 pieces")).to_be_visible()
    page.get_by_label("This is only a trial").check()
    make(tab, "Make the PDFs")
    text = words(OUT / "trial/fronts.pdf")
    assert [text.count(word) for word in ("Flies", "Hops", "Naps")] == [0, 1, 1]
    assert (OUT / "manifest.json").read_bytes() == record

    page.reload()
    assert downloaded(tab, "fronts.pdf").getvalue() == (OUT / "trial/fronts.pdf").read_bytes()


@pytest.mark.slow
def test_one_set_of_a_list_is_printed_without_its_namesakes_in_another(pond, open_editor):
    rows = "Moth,Old,Flies\nToad,Old,Hops\nToad,New,Naps\nNewt,New,Swims\n"
    Path("pond/beasts.csv").write_text(f"name,set,text\n{rows}")
    tab = open_editor(pond, "view=print")
    tab.page.get_by_label("Some of them").click()
    tab.page.get_by_label("Kind of card").select_option("set: New")
    expect(tab.page.locator(".card-ticks label:visible")).to_have_text(["Toad · New", "Newt"])
    tab.page.get_by_label("beasts: 2 of 4 cards").check()
    tab.press("Take these")
    heading(tab, "2 pieces on 1 sheet")
    make(tab, "Make the PDFs")
    text = words(OUT / "fronts.pdf")
    assert [text.count(word) for word in ("Flies", "Hops", "Naps", "Swims")] == [0, 0, 1, 1]


@pytest.mark.slow
def test_errors_lead_to_their_places(pond, open_editor):
    tab = open_editor(pond, "view=print")
    page = tab.page
    page.get_by_text("Ink, bleed and more").click()
    page.get_by_label("Bleed").fill("wide")
    page.keyboard.press("Tab")
    page.locator(".print-view .finding-row.error").click()
    expect(page.get_by_label("Bleed")).to_be_focused()
    tab.press("Reset")
    heading(tab, "9 pieces on")

    save_elsewhere("pond/beasts.csv", BEASTS.replace("Naps", "Naps a lot. " * 400))
    page.get_by_label("Print cards that have faults too").check()
    make(tab, "Make the PDFs")
    assert "Moth" in words(OUT / "fronts.pdf")
    page.get_by_label("Print cards that have faults too").click()
    expect(page.get_by_role("button", name="Make the PDFs")).to_be_disabled()
    page.locator(".print-view .finding-row.error").click()
    page.wait_for_url(lambda url: "card=2" in url and "view=print" not in url)


@pytest.mark.slow
def test_an_export_and_a_translated_release(pond, open_editor):
    tab = open_editor(pond, "view=print&task=export")
    page = tab.page
    page.get_by_label("Pixels to the inch").fill("50")
    page.keyboard.press("Tab")
    make(tab, "Make the files")
    archive = zipfile.ZipFile(downloaded(tab, "files as a zip"))
    pictures = [name for name in archive.namelist() if name.endswith(".png")]
    assert len(pictures) >= 4
    for name in pictures:
        assert archive.read(name) == (OUT / "png" / name).read_bytes()
    assert int.from_bytes(archive.read(pictures[0])[16:20]) == round(63 / 25.4 * 50)

    tab.press("Publish")
    page.get_by_role("combobox", name="Edition").select_option("letter")
    page.get_by_role("combobox", name="Language to print").select_option("pl")
    make(tab, "Make the release")
    assert "Skacze" in words(downloaded(tab, "pond-pl-letter.pdf"))


@pytest.mark.slow
def test_only_files_as_it_wrote_them_are_served(pond, serve):
    served = serve(pond)
    made = served.ask("printing/make", job="build")["made"]
    (OUT / "notes.txt").write_text("mine")

    def status(**asked):
        return served.http.get("api/printing/download", params={"made": made["id"], **asked})

    assert status(file="fronts.pdf").headers["content-disposition"].startswith("attachment")
    for name in ("notes.txt", "../../pond/game.yaml", ""):
        assert status(file=name).status_code == 404
    (OUT / "fronts.pdf").write_text("replaced")
    assert status(file="fronts.pdf").status_code == status().status_code == 404

    assert served.post("printing/make", {"job": "export", "to": "../up"}).status_code == 422
    assert served.post("printing/make", {"job": "build", "since": "notes.txt"}).status_code == 422
    assert sorted(path.name for path in Path().iterdir()) == ["output", "pond"]
    assert [path.name for path in Path("output").iterdir()] == ["pond"]


@pytest.mark.slow
def test_a_job_that_is_stopped_writes_nothing(pond):
    order = Order.asked_for(Path("pond/game.yaml"), Path("pond"), {})
    worker = Worker()
    try:
        with pytest.raises(Problem, match="you stopped it"):
            worker.call(carry_out, JOBS["build"], order, progress=lambda *_: False)
        assert not OUT.exists()
        worker.call(carry_out, JOBS["build"], order, progress=lambda *_: True)
    finally:
        worker.stop()
    assert len(json.loads((OUT / "manifest.json").read_text())["pieces"]) == 9
