"""QR codes, read from rendered pages by a real decoder."""

import pytest
import zxingcpp

import printpnp
from tests.support import Paper

LINK = "https://example.com/rules?card=12"


def game(project, code, background="white", link=LINK, **others):
    elements = {"code": {"qr": "{{ link }}", "box": [10, 10, 20, 20], **code}, **others}
    front = {"background": background, "elements": elements}
    return project.game({"decks": {"a": {"cards": [{"name": "A", "link": link}], "front": front}}})


def read(paper):
    return [found.text for found in zxingcpp.read_barcodes(paper.image)]


def test_a_code_is_read_on_a_dark_card(project):
    assert read(game(project, {}, "navy").face(dpi=150)) == [LINK]


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, {"low_ink": True}, {"color": "rgb"}])
@pytest.mark.parametrize("code", [{"rotate": 30}, {"color": "white", "fill": "black"}])
def test_a_code_is_read_from_the_sheet(project, code, options):
    game(project, code, "navy")
    build = printpnp.build("game.yaml", out="out", method="fronts", **options)
    assert "qr-code" not in [finding.code for finding in build.findings]
    assert read(Paper("out/fronts.pdf", dpi=200)) == [LINK]


@pytest.mark.slow
@pytest.mark.parametrize("correction", ["low", "medium", "quartile", "high"])
def test_any_text_comes_back_as_typed(project, correction):
    for text in ["007", "Żółw 龍 🔥", "a\nb *c* :d:", *("é" * count for count in range(3, 17))]:
        game(project, {"correction": correction}, link=text)
        assert read(project.face(dpi=150)) == [text]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "background", "others", "words"),
    [
        ({}, "navy", {}, None),
        ({"quiet_zone": 0}, "white", {}, None),
        ({"box": [10, 10, 8, 8]}, "white", {}, "make it 12 mm"),
        ({"color": "yellow"}, "white", {}, "too faint"),
        ({"fill": "none"}, "navy", {}, "too faint"),
        ({"quiet_zone": 0}, "navy", {}, "clear border"),
        ({"quiet_zone": 0, "box": [0, 0, 20, 20]}, "white", {}, "clear border"),
        ({}, "white", {"bar": {"shape": "rect", "box": [0, 19, 12, 3]}}, "clear border"),
        ({}, "white", {"lid": {"shape": "rect", "box": [0, 0, 17, 17]}}, "covered"),
        ({"color": "yellow", "ignore": "qr-code"}, "white", {}, None),
    ],
)
def test_a_code_that_would_not_scan_is_a_warning(project, code, background, others, words):
    game(project, code, background, **others)
    found = [str(f) for f in printpnp.check("game.yaml") if f.code == "qr-code"]
    assert len(found) == bool(words)
    assert not words or words in found[0]


@pytest.mark.slow
def test_a_blank_draws_nothing_and_too_much_is_an_error(project):
    assert game(project, {}, link="").face(dpi=50).extent() is None
    [finding] = game(project, {}, link="x" * 3000).faults()
    assert "cannot hold 3,000 characters" in finding.message
