"""Takes the manual's screenshots of the editor: python -m tests.docs.editor_pictures"""

import io
import os
import shutil
import tempfile

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from printpnp.editor.looks import LOOKS
from tests.docs.pages import DOCS
from tests.editor.conftest import Served
from tests.proofs.chromium import launch
from tests.support import ROOT


def _save(page, name):
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.save(DOCS / "images" / name, quality=88, subsampling=0)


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

            page.goto(Served("cards/biohazard", running).address)
            expect(page.locator(".card-picture img").first).to_be_visible()
            page.wait_for_timeout(3000)  # for the table's small pictures
            _save(page, "editor.jpg")
        finally:
            for served in running:
                served.stop()
            os.chdir(ROOT)


if __name__ == "__main__":
    main()
