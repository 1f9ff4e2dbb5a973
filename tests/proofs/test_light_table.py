"""On the light table each back lies behind its own front, as the paper would put it."""

import numpy as np
import pytest
from playwright.sync_api import expect

import printpnp
from printpnp.impose.imposition import METHODS
from printpnp.impose.methods import duplex
from tests.proofs.games import BLUE, GOLD, GREEN, RED, page_data
from tests.support import page_texts

pytestmark = pytest.mark.slow

COLORS = (RED, GREEN, BLUE)


def patch_at(side):
    """A card's own colour, in an upper corner.

    Turned like a page, the back's right is behind the front's left.
    """
    return {
        "elements": {
            "patch": {
                "shape": "rect",
                "box": {side: 6, "top": 6, "width": 20, "height": 30},
                "fill": "{{ color }}",
            }
        }
    }


def seen(project, visit, size="63x88mm", **options):
    """Where each colour shows with only the front in view, and with only the back."""
    cards = [{"name": "A", "color": "#{:02x}{:02x}{:02x}".format(*color)} for color in COLORS]
    project.game(
        {
            "decks": {
                "a": {
                    "size": size,
                    "cards": cards,
                    "front": patch_at("left"),
                    "back": patch_at("right"),
                }
            }
        }
    )
    tab = visit(printpnp.proof(".", **options).files[1], 800, 640)
    tab.go_to("Light table")
    views = []
    for light in ("0", "1"):
        tab.page.get_by_label("How much of the back").fill(light)
        pixels = np.asarray(tab.shot(tab.page.locator("#sheet"))).astype(int)
        views.append([np.abs(pixels - color).max(axis=2) < 25 for color in COLORS])
    return [
        (front & back).sum() / max(1, (front | back).sum())
        for front, back in zip(*views, strict=True)
    ]


@pytest.mark.parametrize(
    "options",
    [
        *({"method": name} for name, method in METHODS.items() if method.prints_backs),
        {"method": "duplex", "flip": "long", "offset": "3,-2"},
        {"method": "duplex", "flip": "short"},
        {"method": "fold", "size": "60x125mm"},
    ],
    ids=str,
)
def test_each_back_lies_behind_its_front(project, visit, options):
    assert min(seen(project, visit, **options)) > 0.92


@pytest.mark.parametrize("method", METHODS)
def test_every_method_has_a_proof_that_says_where_its_backs_go(project, rough_page, method):
    deck = {"cards": [{"name": "Ant"}], "back": {"background": "teal"}}
    project.game({"decks": {"a": deck}})
    booklet, page = printpnp.proof(".", method=method).files
    assert method in page_texts(booklet)[0]

    data = page_data(page)
    [sheet], [layout] = data["sheets"], data["layouts"]
    prints_backs = METHODS[method].prints_backs
    assert (sheet["back"] is not None) == ("matrix" in layout) == prints_backs
    assert (len(layout["fronts"]), len(layout["backs"])) == (1, 1 if prints_backs else 0)
    assert (layout["story"] != "This sheet has no backs.") == prints_backs


def test_backs_that_are_imposed_wrongly_are_seen_to_be(project, visit, monkeypatch):
    def for_the_other_edge(plan, settings):
        return duplex.sides(plan, settings._replace(flip="short"))

    monkeypatch.setitem(METHODS, "duplex", METHODS["duplex"]._replace(sides=for_the_other_edge))
    assert max(seen(project, visit, method="duplex", flip="long")) < 0.1


def test_a_board_is_shown_tile_by_tile_and_whole_at_a_bounded_size(project, visit):
    project.game(
        {
            "decks": {
                "board": {"size": "700x250mm", "tile": True, "front": {"background": "#dcb43c"}}
            }
        }
    )
    tab = visit(printpnp.proof(".").files[1])
    pixels = tab.page.locator(".tile img").evaluate("image => image.naturalWidth")
    assert pixels == pytest.approx(706 / 25.4 * 150, abs=2)
    tab.go_to("Light table")
    expect(tab.page.locator("#sheet-title")).to_have_text("Sheet 1 of 4 · board, tile 1-1")
    tab.page.keyboard.press("ArrowRight")
    expect(tab.page.locator("#sheet-title")).to_have_text("Sheet 2 of 4 · board, tile 1-2")
    expect(tab.page.locator("#sheet-story")).to_have_text("This sheet has no backs.")
    assert np.abs(np.array(tab.color(tab.page.locator("#sheet"))) - GOLD).max() < 12
