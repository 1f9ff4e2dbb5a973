"""The Art view: grids corrected in Chromium, judged by the game file and its cards."""

import io
from pathlib import Path

import pytest
from PIL import Image, ImageFilter
from playwright.sync_api import expect
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

import printpnp
from printpnp.editor.sources.documents import Document
from printpnp.editor.sources.stored_text import StoredText
from printpnp.editor.views.art.corrections import corrected
from printpnp.editor.views.art.sources import source_at
from printpnp.findings import Problem
from printpnp.pictures.cutouts import page_and_cutout
from tests.editor.using import heading

GAME = "decks:\n  cards:  # from the download\n    cards: {art: sheet.pdf}\n"
BY_HAND = """\
decks:
  cards:
    size: 6.3x8.8cm
    cards:
      art: sheet.pdf
      grid: 3 x 2
      origin: [1cm, 15]  # measured
      gap: 0.1cm
"""
GRID = {"count": [3, 2], "origin": [10, 15], "size": [63, 88], "gap": [1, 1]}


def write_game(pages, outlines=True):
    """A4 pages, each of "cards" (3 by 3, of 63 by 88 mm, from 10.5,16) or of "rules"."""
    canvas = Canvas("sheet.pdf", (210 * mm, 297 * mm))
    for kind in pages:
        for place in range(9 if kind == "cards" else 0):
            x, y = (10.5 + place % 3 * 63) * mm, (297 - 16 - (place // 3 + 1) * 88) * mm
            if outlines:
                canvas.rect(x, y, 63 * mm, 88 * mm)
            for line in range(8):
                canvas.drawString(
                    x + 9 * mm, y + (15 + 8 * line) * mm, f"Words of the card {place}"
                )
        for line in range(30 if kind == "rules" else 0):
            canvas.drawString(20 * mm, (270 - 6 * line) * mm, "How to play this game. " * 4)
        canvas.showPage()
    canvas.save()
    Path("game.yaml").write_text(GAME)


def cuts(side="front"):
    (deck,) = printpnp.load(".").decks
    return [page_and_cutout(card.fields[side]) for card in deck.cards]


def correction(**asked):
    document = Document(StoredText(BY_HAND.encode(), "game.yaml", None, "en"))
    return corrected(document, source_at(document.root, "cards", None), asked).stored.text


def test_a_correction_changes_only_what_differs():
    assert correction(grid=GRID, size=[63, 88], turn=0) == BY_HAND
    wider = correction(grid=GRID | {"gap": [2, 2]}, size=[63, 88], turn=0)
    assert wider == BY_HAND.replace("0.1cm", "2")


def test_a_turn_keeps_the_places_on_the_page():
    assert (
        correction(size=[63, 88], turn=90)
        == BY_HAND.replace("6.3x8.8cm", "88x63mm") + "      turn: 90\n"
    )


def test_finding_again_removes_what_placed_the_grid():
    assert correction(mode="auto") == "decks:\n  cards:\n    cards:\n      art: sheet.pdf\n"


def test_a_bad_value_is_refused():
    with pytest.raises(Problem, match="not a page"):
        correction(keys={"pages": "some"})


@pytest.mark.slow
def test_a_found_grid_is_dragged_typed_and_given_backs(project, open_editor):
    write_game(["rules", "cards", "cards"])
    tab = open_editor(".", "view=art")
    page = tab.page
    expect(page.get_by_role("heading", name="18 cards of 63 × 88 mm")).to_be_visible()
    expect(page.locator(".art-page .cut-lines .front")).to_have_count(9)
    expect(page.get_by_label("From the left")).to_have_value("10.5")
    assert Path("game.yaml").read_text() == GAME

    def settled(action):
        with page.expect_response("**/art/correct"):
            action()
        expect(page.get_by_role("button", name="Looks right")).to_be_enabled()

    def drag():
        paper = page.locator(".art-page").bounding_box()
        x, y = paper["x"] + paper["width"] / 2, paper["y"] + paper["height"] / 2
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x - 5 * paper["width"] / 210, y, steps=3)
        page.mouse.up()

    settled(drag)
    assert len(cuts()) == 18  # the page of rules stays out
    assert cuts()[0][1].cut == pytest.approx((5.5, 16, 63, 88), abs=0.3)
    settled(lambda: page.get_by_role("button", name="The grid", exact=True).press("ArrowDown"))
    assert cuts()[0][1].cut.y == pytest.approx(16.2)

    page.get_by_label("From the left").fill("10.5")
    settled(lambda: page.keyboard.press("Enter"))
    settled(lambda: page.get_by_label("Which pages are backs?").select_option("last"))
    expect(page.get_by_role("heading", name="9 cards of 63 × 88 mm, with backs")).to_be_visible()
    name, back = cuts("back")[0]
    assert (name, round(back.cut.x, 1)) == ("sheet.pdf#3", 136.5)
    settled(lambda: page.get_by_label("The sheet of backs is").select_option("none"))
    assert round(cuts("back")[0][1].cut.x, 1) == 10.5
    settled(lambda: page.get_by_label("Turn the cards").select_option("90"))
    assert cuts()[0][1].turn == 90
    assert cuts()[0][1].cut == pytest.approx((10.5, 16.2, 63, 88))
    assert "# from the download" in Path("game.yaml").read_text()


@pytest.mark.slow
def test_an_unsure_grid_is_settled_though_the_game_does_not_load(project, open_editor):
    write_game(["cards"], outlines=False)
    with pytest.raises(printpnp.PrintpnpError, match="not clear where"):
        printpnp.load(".")
    tab = open_editor(".")
    expect(tab.page.get_by_role("heading", name="Is this where the cards are?")).to_be_visible()
    tab.press("Use this grid")
    expect(tab.page.get_by_role("button", name="Looks right")).to_be_enabled()
    # With no outlines to go by, the guess has too many rows.
    for label, value in {"Rows": "3", "From the top": "16", "Card height": "88"}.items():
        tab.page.get_by_label(label).fill(value)
        tab.page.keyboard.press("Enter")
    expect(tab.page.get_by_role("heading", name="9 cards of 63 × 88 mm")).to_be_visible()
    tab.press("Looks right: go to Print")
    expect(tab.page.get_by_role("heading", name="9 pieces on")).to_be_visible()
    assert cuts()[8][1].cut == pytest.approx((136.5, 192, 63, 88))


@pytest.mark.slow
def test_the_counts_of_cards_that_are_gone_go_with_them(project, serve):
    write_game(["cards", "cards"])
    kept = (
        "decks:\n  cards:\n    cards:\n      art: sheet.pdf\n      counts:\n        sheet 1-1: 3\n"
    )
    Path("game.yaml").write_text(kept + "        sheet 2-1: 1\n        sheet 2-2: 4\n")
    lost = serve().edit("art/correct", deck="cards", index=None, keys={"backs": "alternate"})
    assert lost == ["sheet 2-2"]
    assert Path("game.yaml").read_text() == kept + "      backs: alternate\n"
    assert printpnp.load(".").decks[0].pieces == 11


@pytest.mark.slow
def test_pictures_are_shown_and_added(project, open_editor):
    Path("game.yaml").write_text("decks: {cards: {cards: [Ant]}}\n")
    tab = open_editor(".", "view=art")
    expect(tab.page.get_by_role("heading", name="No pictures yet")).to_be_visible()
    png = io.BytesIO()
    Image.new("RGB", (40, 20), "red").save(png, "PNG")
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="5"/></svg>'
    tab.drop(tab.page.locator(".art-view"), {"ant.png": png.getvalue(), "dot.svg": svg})
    expect(tab.page.locator(".picture-tile img")).to_have_count(2)
    assert Path("art/ant.png").read_bytes() == png.getvalue()

    def thumbnail(name):
        return tab.served.http.get("api/art/thumbnail", params={"file": name})

    assert Image.open(io.BytesIO(thumbnail("art/ant.png").content)).getpixel((99, 99))[1] < 20
    assert thumbnail("art/dot.svg").headers["content-type"] == "image/jpeg"
    assert thumbnail("game.yaml").status_code == 404


PIXELS = 150 / 25.4  # to a millimetre of a scan


def scanned(card, side="front"):
    """Where a card is cut from its scan, in millimetres."""
    return [length / PIXELS for length in cuts(side)[card][1].cut]


def write_scan(name, shade, shift):
    """An A4 scan that does not say its resolution: 3 by 3 poker cards, each of its own red."""
    scan = Image.new("RGB", (1240, 1754), (247, 246, 242))
    for place in range(9):
        x, y = 9 + shift + place % 3 * 63.5, 13 + shift + place // 3 * 88.9
        box = [round(length * PIXELS) for length in (x, y, x + 63.5, y + 88.9)]
        scan.paste((25 * place, 200 * (place % 2), shade), box)
    Path(name).parent.mkdir(exist_ok=True)
    scan.filter(ImageFilter.GaussianBlur(0.6)).save(name, quality=85)


@pytest.mark.slow
@pytest.mark.parametrize("art", ["art", "art/one.jpg"])
def test_scans_are_cut_up_and_given_backs(project, open_editor, art):
    write_scan("art/one.jpg", 40, 0)
    write_scan("art/two.jpg", 220, 2)
    Path("game.yaml").write_text(f"decks:\n  a:\n    size: 63x88mm\n    cards: {{art: {art}}}\n")
    tab = open_editor(".", "view=rules")
    page = tab.page
    page.get_by_role("button", name="cut it up in Art").click()
    expect(page.locator(".art-page .cut-lines .front")).to_have_count(9)
    expect(page.get_by_label("Each page is one card")).not_to_be_checked()

    tab.press("Cut it into cards")
    heading(tab, f"{18 if art == 'art' else 9} cards of 63.5 × 88.9 mm")
    assert scanned(0) == pytest.approx((9, 13, 63.5, 88.9), abs=0.4)
    if art == "art":  # each scan lies a little differently
        assert scanned(9) == pytest.approx((11, 15, 63.5, 88.9), abs=0.4)

    page.get_by_label("A file of backs").select_option("art/two.jpg")
    heading(tab, "9 cards of 63.5 × 88.9 mm, with backs")
    assert cuts("back")[0][0] == "two.jpg"
    assert scanned(0, "back")[0] == pytest.approx(11 + 2 * 63.5, abs=0.4)
    page.get_by_label("From the top").fill("14")
    page.keyboard.press("Enter")
    tab.served.news(lambda _: "origin" in Path("game.yaml").read_text())
    assert scanned(0)[1] == pytest.approx(14, abs=0.1)


@pytest.mark.slow
def test_pages_that_are_single_cards_show_no_grid_until_one_is_asked_for(project, open_editor):
    pages = [Image.new("RGB", (744, 1039), color) for color in ("red", "blue")]
    pages[0].save("cards.pdf", save_all=True, append_images=pages[1:], resolution=300)
    project.game({"decks": {"d": {"cards": {"art": "cards.pdf"}}}})
    page = open_editor(place="view=art").page
    expect(page.get_by_text("If it holds several, place the grid by hand.")).to_be_visible()
    expect(page.get_by_label("Columns")).to_be_hidden()
    page.get_by_label("Place the grid by hand").click()
    expect(page.get_by_label("Columns")).to_be_visible()
