"""Documents in proof.pdf, in index.html and on the live page."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.documents.reading import BLUE, RED, is_near, write_game
from tests.support import page_texts

pytestmark = pytest.mark.slow

TWO_PAGES = "# Rules\n\nA [[Runer]] comes.\n\n\\newpage\n\nThe end."


def test_the_proof_ends_with_the_documents_and_tells_of_their_faults(project, visit):
    write_game(project, TWO_PAGES, background="#c82828")
    project.run("proof", ".", "--out", "out")
    first, *_, cover, last = page_texts("out/proof.pdf")
    assert "rules.pdf" in first and "RULES.md:3" in first
    assert "A Runer comes." in cover and "The end." in last

    tab = visit(Path("out/index.html"))
    tab.go_to("Documents")
    expect(tab.page.locator(".leaf")).to_have_count(2)
    assert is_near(tab.color(tab.page.locator(".leaf").first), RED)


def test_saving_the_markdown_redraws_its_changed_page_alone(project, serve, visit):
    write_game(project, TWO_PAGES)
    served = serve()
    assert "unknown-card" in [finding.code for finding in served.first.findings]
    tab = visit(served.address)
    tab.go_to("Documents")
    pictures = tab.page.locator(".leaf img")
    expect(pictures).to_have_count(2)
    before = [picture.get_attribute("src") for picture in pictures.all()]

    mended = TWO_PAGES.replace("A [[Runer]] comes.", "![[Runner#back]]{width=80mm}")
    assert "unknown-card" not in [f.code for f in served.save("RULES.md", mended).findings]
    expect(pictures.first).not_to_have_attribute("src", before[0])
    assert is_near(tab.color(tab.page.locator(".leaf").first), BLUE)
    assert pictures.last.get_attribute("src") == before[1]
