"""index.html, opened from a file in a real browser."""

import shutil

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

import printpnp
from printpnp.graphics.profiles import color_space
from tests.proofs.games import BLUE, CARDS, GAME, GOLD, GREEN, NAVY, RED, TOO_LONG, is_near, meadow
from tests.support import Project

MARKUP = "<script>alert(1)</script><img src=x onerror=alert(2)><!--$script"
MORE = (
    f"    Jay,#0000ff,{TOO_LONG},1\n"
    "    Jay,#3c6ebe,Is quiet.,1\n"
    f"    {MARKUP},#3c6ebe,</script>&amp;,1\n"
)
NAMES = ["Fox", "Frog", "Żuraw", "Jay", "Jay", MARKUP, "Coin"]
GROUND = (236, 236, 236)


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    """Alone in its folder, with its game deleted, as a co-designer gets it."""
    folder = tmp_path_factory.mktemp("game")
    project = meadow(
        Project(folder), cards=CARDS + MORE, game=GAME.replace("Meadow", "<b>Meadow</title>")
    )
    project.write(
        "rules.yaml", "rules: [{name: No ponds, deck: beasts, each: \"'pond' not in text\"}]"
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        page = shutil.copy(printpnp.proof(".").files[1], tmp_path_factory.mktemp("sent"))
    shutil.rmtree(folder)
    return type(folder)(page)


@pytest.fixture
def tab(visit, index):
    return visit(index)


def test_the_gallery_shows_each_deck_and_loads_nothing(tab, index):
    expect(tab.page.locator(".deck h2")).to_have_text(["beasts", "coins"])
    expect(tab.names).to_have_text(NAMES)
    for name, color in (("Fox", RED), ("Frog", GREEN), ("Coin", GOLD)):
        assert is_near(tab.color(tab.face(name)), color)
    tab.go_to("Light table")
    tab.shot(tab.page.locator("#sheet"))
    assert [url for url in tab.requests if not url.startswith("data:")] == [index.as_uri()]


def test_card_text_stays_text(tab):
    expect(tab.page).to_have_title("<b>Meadow</title> · proof")
    tab.face(MARKUP).click()
    expect(tab.page.locator("#detail-name")).to_have_text(MARKUP)
    expect(tab.page.locator("#detail-notes dd").last).to_have_text("</script>&amp;")
    assert tab.page.locator("script").count() == 4
    assert tab.page.locator("img[onerror], h1 b").count() == 0


def test_search_and_the_filter_narrow_the_gallery(tab):
    search = tab.page.get_by_role("searchbox")
    for words, names in (
        ("POND", ["Frog", "Żuraw"]),
        ("zuraw pond", ["Żuraw"]),
        ("coins", ["Coin"]),
        ("yeti", []),
    ):
        search.fill(words)
        expect(tab.names).to_have_text(names)
    expect(tab.page.get_by_text("No card matches.")).to_be_visible()
    search.fill("")
    tab.press("With findings")
    expect(tab.names).to_have_text(["Frog", "Żuraw", "Jay"])


def test_a_card_flips_to_its_back_and_zooms(tab):
    tab.press("Flip Fox")
    assert is_near(tab.color(tab.face("Fox")), NAVY) and is_near(tab.color(tab.face("Frog")), GREEN)
    tab.press("Backs")
    assert is_near(tab.color(tab.face("Fox")), NAVY) and is_near(tab.color(tab.face("Frog")), NAVY)
    expect(tab.face("Coin")).to_have_text("No back")
    width = tab.face("Fox").bounding_box()["width"]
    tab.page.get_by_label("Zoom").fill("7")
    assert tab.face("Fox").bounding_box()["width"] > 1.8 * width


def test_the_cut_look_drops_bleed_and_corners_and_the_guides_show_where(tab):
    fox, bleed, corner = tab.face("Fox"), (0.5, 0.012), (3.6 / 69, 3.6 / 94)
    assert is_near(tab.color(fox, *bleed), GROUND, 25) and is_near(
        tab.color(fox, *corner), GROUND, 40
    )
    tab.press("Cut")
    assert is_near(tab.color(fox, *bleed), RED) and is_near(tab.color(fox, *corner), RED)
    tab.press("Guides")
    picture = np.asarray(tab.shot(fox)).astype(int)
    row = picture[len(picture) // 2]
    lines = np.nonzero(np.abs(row - RED).max(axis=1) > 40)[0] * 69 / len(row)
    assert {round(mm / 3) * 3 for mm in lines} == {0, 3, 6, 63, 66, 69}


def test_the_soft_proof_shows_the_profiles_colours_beside_the_screens(tab):
    tab.press("Soft proof")
    space = color_space()
    for face, color in ((tab.face("Jay").first, (0, 0, 255)), (tab.face("Żuraw"), BLUE)):
        printed = space.preview(space.separate(Image.new("RGB", (1, 1), color))).getpixel((0, 0))
        assert is_near(tab.color(face, 0.25), color, 4)
        assert is_near(tab.color(face, 0.75), printed, 6)
        assert is_near(printed, color, 30) == (color == BLUE)


def test_without_green_cones_red_and_green_are_both_a_dull_yellow(tab):
    tab.page.get_by_role("combobox").select_option("deuteranopia")
    for name in ("Fox", "Frog"):
        red, green, blue = tab.color(tab.face(name))
        assert abs(red - green) < 20 and blue < green - 25
    tab.page.get_by_role("combobox").select_option("achromatopsia")
    assert len(set(tab.color(tab.face("Żuraw")))) == 1


def point(tab, face, x, y, width=69, height=94):
    """At millimetres from the trimmed corner."""
    tab.shot(face)
    box = face.bounding_box()
    tab.page.mouse.move(
        box["x"] + box["width"] * (x + 3) / width, box["y"] + box["height"] * (y + 3) / height
    )
    return tab.page.locator("#tip > *")


def test_pointing_names_the_element_its_box_and_its_line(tab):
    tip = point(tab, tab.face("Fox"), 30, 70)
    expect(tip).to_have_text(["rules", "x 6, y 60 · 51 × 20 mm", "templates/beast.yaml:4"])
    tab.face("Fox").click()
    tip = point(tab, tab.page.locator("#detail .face").first, 10, 10)
    expect(tip).to_have_text(["title", "x 6, y 6 · 51 × 8 mm", "templates/beast.yaml:3"])
    expect(tip.first).to_be_visible()


def test_pointing_follows_a_panel_that_the_net_turns_over(project, visit):
    dot = {"elements": {"dot": {"shape": "rect", "box": [2, 4, 6, 8], "fill": "#c82828"}}}
    project.game(
        {"decks": {"figures": {"kind": "standee", "size": "25x40mm", "base": 10, "front": dot}}}
    )
    tab = visit(printpnp.proof(".").files[1])
    face = tab.page.locator(".tile .face")
    assert is_near(tab.color(face, 23 / 31, 45 / 106), RED)
    expect(point(tab, face, 20, 42, 31, 106)).to_have_text(
        ["dot", "x 17, y 38 · 6 × 8 mm · turned 180°", "game.yaml:8"]
    )


def test_a_finding_leads_to_its_own_card(tab):
    tab.go_to("Findings")
    findings = tab.page.locator("#view-findings .finding")
    expect(findings.filter(has_text="No ponds").get_by_role("button")).to_have_text(
        ["Frog", "Żuraw"]
    )
    findings.filter(has_text="text-overflow").get_by_role("button").click()
    expect(tab.page.locator("#detail-about")).to_contain_text("beasts.csv:5")
    assert is_near(
        tab.color(tab.page.locator("#detail .face").first, 9 / 69, 73 / 94), (240, 24, 24), 50
    )


def test_the_keyboard_alone_finds_flips_and_opens_a_card(tab):
    keys = tab.page.keyboard
    keys.press("/"), keys.type("pond")
    expect(tab.names).to_have_text(["Frog", "Żuraw"])
    for _ in range(20):
        keys.press("Tab")
        if tab.page.locator(".open:focus").count():
            break
    keys.press("ArrowRight"), keys.press("f")
    assert is_near(tab.color(tab.face("Żuraw")), NAVY)
    keys.press("Enter")
    expect(tab.page.locator("#detail-name")).to_have_text("Żuraw")
    keys.press("ArrowLeft"), keys.press("g")
    expect(tab.page.locator("#detail-name")).to_have_text("Frog")
    expect(tab.page.locator("#detail").get_by_role("button", name="Guides")).to_have_attribute(
        "aria-pressed", "true"
    )
    keys.press("Escape")
    expect(tab.tile("Frog").locator(".open")).to_be_focused()


def controls_out_of_view(tab):
    controls = tab.page.locator("#toolbar :is(button, select, input)")
    return controls.evaluate_all("""controls => controls
        .filter((control) => { const box = control.getBoundingClientRect();
                               const bar = control.closest("#toolbar");
                               return !box.width || box.left < 0 || box.right > bar.clientWidth
                                      || box.bottom > bar.getBoundingClientRect().bottom; })
        .map((control) => control.outerHTML)""")


def test_every_control_is_in_view_in_a_window_beside_an_editor(tab):
    for width in (730, 1220, 1230):
        tab.page.set_viewport_size({"width": width, "height": 800})
        assert controls_out_of_view(tab) == [], width


def test_on_a_phone_nothing_is_wider_than_the_screen_and_a_tap_points(visit, index):
    tab = visit(index, 360, 740, is_mobile=True, has_touch=True)
    assert controls_out_of_view(tab) == []
    assert tab.page.locator("#title").evaluate("title => title.scrollWidth <= title.clientWidth")
    for view in ("Findings", "Light table", "Cards"):
        tab.go_to(view)
        assert tab.page.evaluate("document.documentElement.scrollWidth") == 360
    tab.face("Fox").tap()
    face = tab.page.locator("#detail .face").first
    face.tap(position={"x": tab.shot(face).width / 2, "y": face.bounding_box()["height"] * 13 / 94})
    expect(tab.page.locator("#tip b")).to_have_text("title")
