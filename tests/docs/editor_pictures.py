"""Takes the manual's screenshots of the editor: python -m tests.docs.editor_pictures"""

import io
import os
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from printpnp.editor.looks import LOOKS
from printpnp.files.finding import DATA
from tests.docs.pages import DOCS
from tests.editor.conftest import Served, Tab
from tests.proofs.chromium import launch
from tests.support import ROOT

_LIST = """\
Title,Qty,Mana,Kind,Effect,Power,Life,Set
Marsh Heron,2,2{water},Bird,"When it attacks, take a fish from the pond.",3,2,Base
Old Pike,1,4{water},Fish,Cannot be blocked by birds.,4,5,Base
Reed Warbler,3,{leaf},Bird,Draw a card at dawn.,1,1,Base
Glow-worm,3,1{sun},Insect,Your other creatures can attack at night.,0,1,Dusk
Otter Pup,2,2{water},Beast,**Quick.** It may attack in the turn that you play it.,2,2,Dusk
"""
_BROKEN_RULE = '  - {name: Nothing costs more than 2, deck: goods, each: "cost <= 2"}\n'
_ART_GAME = "name: Night Market\ndecks:\n  cards:\n    cards: {art: cards.pdf}\n"


def _save(page, name):
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    options = {"quality": 88, "subsampling": 0} if name.endswith(".jpg") else {"optimize": True}
    picture.save(DOCS / "images" / name, **options)


def _save_when_drawn(page, name):
    page.mouse.move(640, 0)
    page.wait_for_timeout(3000)  # for the small pictures
    page.wait_for_function("() => [...document.images].every(image => image.complete)")
    _save(page, name)


def _starter_views(page, running):
    """Layout, Print and Rules on the starter game, and Art on the sheets that it makes."""
    shutil.copytree(DATA / "starter", "night-market")
    tab = Tab(page, Served("night-market", running))
    page.goto(f"{tab.served.address}#view=layout")
    page.get_by_role("treeitem", name="title", exact=True).click()
    _save_when_drawn(page, "editor-layout.png")

    tab.go_to("Print")
    tab.press("Make the PDFs")
    expect(page.get_by_text("Your files are ready")).to_be_visible()
    page.wait_for_timeout(3000)  # for the sheets, after which the path is not drawn again
    path = page.locator("code:visible", has_text="night-market")
    path.evaluate("path => path.textContent = 'games/output/night-market'")
    _save_when_drawn(page, "editor-print.png")

    with Path("night-market/rules.yaml").open("a", encoding="utf-8") as rules:
        rules.write(_BROKEN_RULE)
    tab.go_to("Rules")
    expect(page.get_by_text("3 of 4 hold")).to_be_visible()
    _save_when_drawn(page, "editor-rules.png")

    Path("download").mkdir()
    shutil.copy(next(Path().glob("**/output/**/fronts.pdf")), "download/cards.pdf")
    Path("download/game.yaml").write_text(_ART_GAME, "utf-8")
    page.goto(f"{Served('download', running).address}#view=art")
    expect(page.get_by_text("16 cards of")).to_be_visible()
    _save_when_drawn(page, "editor-art.png")


def main():
    running = []
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        os.chdir(scratch)
        shutil.copytree(ROOT / "cards/biohazard", "cards/biohazard")
        shutil.copytree(ROOT / "templates", "templates")
        expect.set_options(timeout=60_000)
        page = launch(playwright).new_page(viewport={"width": 1280, "height": 720})
        try:
            page.goto(Served("first-game", running).address)
            expect(page.locator(".look img")).to_have_count(len(LOOKS))
            page.locator(".where code").evaluate("path => path.textContent = 'games/first-game'")
            _save(page, "editor-start.jpg")

            Path("first-game").mkdir(exist_ok=True)
            Path("first-game/pond.csv").write_text(_LIST, "utf-8")
            page.get_by_role("button", name="pond.csv").click()
            expect(page.locator("dialog .look img")).to_have_count(len(LOOKS) + 1)
            _save(page, "editor-look.jpg")
            page.get_by_role("button", name="Use this look").click()
            expect(page.get_by_alt_text("Marsh Heron, front")).to_be_visible()
            page.wait_for_timeout(3000)  # for the card in its new look
            _save(page, "editor-cards.jpg")

            page.goto(Served("cards/biohazard", running).address)
            expect(page.locator(".card-picture img").first).to_be_visible()
            page.wait_for_timeout(3000)  # for the table's small pictures
            _save(page, "editor.jpg")

            _starter_views(page, running)
        finally:
            for served in running:
                served.stop()
            os.chdir(ROOT)


if __name__ == "__main__":
    main()
