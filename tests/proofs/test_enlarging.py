"""An opened piece is enlarged and panned, in a real browser."""

import numpy as np
import pytest
from playwright.sync_api import expect

import printpnp

pytestmark = pytest.mark.slow

WORDS = {"text": "Ferry to the mill", "box": [280, 145, 40, 10], "size": "8pt"}
BOARD = {"size": "600x300mm", "tile": True, "front": {"elements": {"words": WORDS}}}


@pytest.fixture
def game(project):
    return project.game({"decks": {"board": BOARD, "cards": {"front": {"background": "red"}}}})


def opened(tab):
    tab.page.locator(".open").first.click()
    face = tab.page.locator("#detail .face").first
    expect(face.locator("img")).to_be_visible()
    return face


def share_at(face, x, y):
    """The part of the face that is at a point of the screen."""
    box = face.bounding_box()
    return [(x - box["x"]) / box["width"], (y - box["y"]) / box["height"]]


def height_of_the_words(tab):
    """In pixels on the screen, where they lie in the middle of the viewport."""
    picture = tab.shot(tab.page.locator("#detail-viewport")).convert("L")
    x, y = picture.width // 2, picture.height // 2
    is_dark = np.asarray(picture)[y - 130 : y + 130, x - 150 : x + 150] < 110
    return is_dark.any(axis=1).sum()


def test_keys_enlarge_pan_and_fit_and_the_mouse_keeps_its_point(game, visit):
    tab = visit(printpnp.proof(".").files[1])
    face = opened(tab)
    whole = face.bounding_box()
    for _ in range(5):
        tab.page.keyboard.press("+")
    assert face.bounding_box()["width"] == pytest.approx(whole["width"] * 1.5**5, abs=2)
    assert height_of_the_words(tab) > 20
    before = face.bounding_box()
    tab.page.keyboard.press("ArrowRight")
    tab.page.keyboard.press("ArrowDown")
    assert face.bounding_box()["x"] < before["x"] and face.bounding_box()["y"] < before["y"]
    tab.page.keyboard.press("0")
    assert face.bounding_box() == whole

    point = share_at(face, 400, 450)
    tab.page.mouse.dblclick(400, 450)
    tab.page.mouse.down()
    tab.page.mouse.move(300, 400, steps=3)
    tab.page.mouse.up()
    assert face.bounding_box()["width"] == pytest.approx(3 * whole["width"], abs=2)
    assert share_at(face, 300, 400) == pytest.approx(point, abs=0.01)
    tab.press("Next card")
    expect(tab.page.get_by_role("button", name="Fit")).to_have_text("Fit")


def test_fingers_pinch_and_drag_on_a_phone(game, visit):
    tab = visit(printpnp.proof(".").files[1], 360, 740, is_mobile=True, has_touch=True)
    face = opened(tab)
    whole = face.bounding_box()
    y = whole["y"] + whole["height"] / 2
    devtools = tab.page.context.new_cdp_session(tab.page)

    def gesture(*steps):
        for number, xs in enumerate([*steps, ()]):
            kind = "touchStart" if number == 0 else "touchMove" if xs else "touchEnd"
            points = [{"x": x, "y": y, "id": finger} for finger, x in enumerate(xs)]
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    gesture(*[(180 - gap, 180 + gap) for gap in range(20, 161, 20)])
    enlarged = face.bounding_box()
    assert enlarged["width"] == pytest.approx(8 * whole["width"], rel=0.05)
    assert height_of_the_words(tab) >= 7
    gesture((200,), (150,), (100,))
    assert face.bounding_box()["x"] == pytest.approx(enlarged["x"] - 100, abs=2)


def test_a_live_page_asks_for_a_sharper_picture(game, serve, visit):
    tab = visit(serve().address)
    picture = opened(tab).locator("img")
    at_first = picture.evaluate("image => image.naturalWidth")
    for _ in range(5):
        tab.page.keyboard.press("+")
    expect(picture).not_to_have_js_property("naturalWidth", at_first)
    assert picture.evaluate("image => image.naturalWidth") > 2 * at_first


def test_the_keys_enlarge_a_front_and_not_the_gap_beside_it(project, visit):
    project.game({"decks": {"a": {"front": {"background": "red"}, "back": {"background": "blue"}}}})
    tab = visit(printpnp.proof(".").files[1])
    face = opened(tab)
    for _ in range(3):
        tab.page.keyboard.press("+")
    box = tab.page.locator("#detail-viewport").bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    assert share_at(face, *middle) == pytest.approx([0.5, 0.5], abs=0.2)
