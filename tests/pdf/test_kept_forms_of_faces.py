"""A warm build copies cards' forms and whole files, and gives what a cold one does."""

import json
import shutil
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from printpnp.files.cache import forget
from printpnp.fonts.families import DEFAULT_FAMILY, family_named
from printpnp.fonts.shaping import Cluster, FontId, Shaped
from printpnp.pdf import face_forms
from printpnp.pdf.glyph_codes import GlyphCodes
from printpnp.printing.pages import SheetWriter

MICRO, MU = "\u00b5", "\u03bc"  # they have one glyph, and so would have one code
FRONT = {"elements": {"words": {"text": "{{ text }}"}}}


@pytest.fixture
def build(project, monkeypatch):
    def build(cards, cache="kept", front=FRONT):
        project.write("cards.json", json.dumps(cards))
        deck = {"cards": "cards.json", "front": front, "back": {"background": "red"}}
        project.game({"decks": {"a": deck}})
        monkeypatch.setenv("PRINTPNP_CACHE", cache)
        shutil.rmtree("out", ignore_errors=True)
        forget()
        outcome = project.run("build", ".", "--out", "out")
        assert outcome.status == 0, outcome
        return {path.name: path.read_bytes() for path in Path("out").glob("*.pdf")}

    return build


def saying(*texts):
    return [{"name": text, "text": text} for text in texts]


def text_of(files):
    return pypdfium2.PdfDocument(files["fronts.pdf"])[0].get_textpage().get_text_range()


def noting_calls(monkeypatch, owner, name):
    calls = []
    function = getattr(owner, name)

    def noted(*arguments):
        calls.append(arguments)
        return function(*arguments)

    monkeypatch.setattr(owner, name, noted)
    return calls


def test_new_letters_in_one_card_leave_the_later_cards_and_the_backs(build, monkeypatch):
    build(saying("ant", "bee", "cod"))
    painted = noting_calls(monkeypatch, face_forms, "_paint")
    written = noting_calls(monkeypatch, SheetWriter, "write")
    warm = build(saying("ant", "Zulu", "cod"))
    assert [file.name for _, file, _ in written] == ["fronts.pdf"]
    assert [face.cut.width for _, face, _, _ in painted].count(63) == 1
    assert warm == build(saying("ant", "Zulu", "cod"), cache="off")


@pytest.mark.slow
def test_two_letters_with_one_glyph_are_told_apart_in_any_order(build):
    for texts in ([MICRO], [MU], [MICRO, MU], [MU, MICRO], [MICRO, "two"], [MU, "two"]):
        warm = build(saying(*texts))
        assert warm == build(saying(*texts), cache="off")
        assert [letter for letter in text_of(warm) if letter in (MICRO, MU)] == [
            text for text in texts if text != "two"
        ]


@pytest.mark.slow
def test_a_form_does_not_rest_on_another_cards_copy_of_its_picture(project, build):
    front = {"elements": {"art": {"image": "{{ art }}"}}}
    cards = [{"name": name, "art": f"{name}.png"} for name in ("first", "copy")]
    for card in cards:
        project.write(card["art"], Image.new("RGB", (800, 1100), "teal"))
    build(cards, front=front)
    Path("first.png").unlink()
    assert build(cards[1:], front=front) == build(cards[1:], cache="off", front=front)


@pytest.mark.slow
def test_as_many_glyphs_as_are_allowed_get_codes_that_another_pdf_can_adopt():
    font = FontId.of(family_named(DEFAULT_FAMILY)[0], 400, False)
    clusters = [Cluster(chr(0x10000 + n), ((5, 0.0, 0.0),), 0.5, 0.0, 1, 0) for n in range(65_000)]
    word = Shaped(tuple(clusters), False, 0.0)
    codes, other = GlyphCodes(font), GlyphCodes(font)
    assert len(codes.operands[word]) == 4 * 65_000 + 2
    assert len(codes.glyphs) == 65_000 and 0 not in codes.glyphs

    letters = codes.letters_of([word]).encode().decode()  # none is half of a surrogate pair
    assert other.adopt(codes.legend, letters)
    assert other.glyphs == codes.glyphs
