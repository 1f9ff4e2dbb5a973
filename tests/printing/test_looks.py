"""A card's hash changes when what prints does, and only then."""

import shutil
from pathlib import Path

import pytest
from fontTools import subset
from fontTools.ttLib import TTFont
from PIL import Image, ImageCms, PngImagePlugin
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, NameObject

import printpnp
from printpnp.layout.game_layout import GameLayout, card_faults
from printpnp.printing.looks import look_of
from tests import support
from tests.printing.workbench import manifest

STORED = support.STORED / "format-1-art"

# Users' manifests hold these. If one changes, their cards are reprinted: mend the code, not this.
PINNED = {
    "text/Ant": "463ae7434c9b16dfe9ca1cd0ac98267c",
    "text/Bee": "1851718c6346853bb157736ccef1cd19",
    "pictures/jpeg": "edb6bf9bab7cdb5d5f02582232d2ba7e",
    "pictures/png": "2bb2f3f485ef0de26da0ea3da4e863cc",
    "pictures/svg": "2fd047f0e650eb1ef1c63473907ddda2",
    "pictures/blurred svg": "528dafd4c9699f263d2918b89671fb31",
    "pictures/pdf": "686c874432dd672eec744e2cd9b88da4",
    "tinted/png": "5f0e54e8537e6b3ad076d9ee9984cb33",
    "tinted/svg": "387eae7bea12c311f491fdf51df2f061",
    "tinted/pdf": "38644e1a90b6c52290dace897ed7f0cc",
    "groups/Cog": "d6082433688c83dcfc240e19c50785f9",
    "tuck/tuck": "76c69c91e4207aabeb0c071911b829ad",
}


def looks(folder="."):
    designs = GameLayout(printpnp.load(folder)).designs()
    assert not [fault for _, _, fault in card_faults(designs) if fault.severity == "error"]
    return {f"{one.deck.name}/{one.card.name}": look_of(one) for one in designs}


def changed():
    return {name for name, look in looks().items() if look != PINNED[name]}


def edit(name, old, new):
    text = Path(name).read_text("utf-8")
    assert old in text
    Path(name).write_text(text.replace(old, new), "utf-8")


@pytest.fixture
def stored(project):
    shutil.copytree(STORED, project.folder, dirs_exist_ok=True)
    return project


@pytest.mark.parametrize("cache", ["off", "kept"])
def test_the_hashes_are_pinned(cache, tmp_path, monkeypatch):
    monkeypatch.setenv("PRINTPNP_CACHE", "off" if cache == "off" else str(tmp_path))
    assert looks(STORED) == looks(STORED) == PINNED
    assert len(set(PINNED.values())) == len(PINNED)


TEXT = {"text/Ant", "text/Bee"}
SEAL = {"pictures/png", "tinted/png", "pictures/blurred svg"}
LEAF = {"pictures/svg", "tinted/svg", "text/Bee"}


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("game.yaml", "[10, 20, 40, 40]", "{left: 1cm, right: 13, top: 20.0, bottom: 28mm}"),
        ("game.yaml", "[5, 5, 53, 10]", "{center_x: 50%, top: 0.5cm, width: 53, height: 10}"),
        ("game.yaml", "[5, 5, 10, 10]", '["{{ 0.1 * 3 * 50 / 3 }}", 5, "{{ 0.7 / 0.07 }}", 10]'),
        ("game.yaml", "rotate: 90", "rotate: -270"),
        ("game.yaml", "color: navy", 'color: "#000080"'),
        ("game.yaml", "badge:", "emblem:"),
        ("game.yaml", "{shape: rect, fill: gold}", "{group: {a: {shape: rect, fill: gold}}}"),
        ("leaf.svg", "</svg>", "<!-- saved again --><title>Leaf</title></svg>"),
        ("leaf.svg", "sap", "linearGradient817"),
        ("leaf.svg", 'fill="#fff"', 'style="fill:white"'),
        ("leaf.svg", "C 3.1 8.3 9.4 3.3 20.9 3.3 C 20.9 15.2 15.6 20.7 3.1 20.7 Z",
         "c0-12.4 6.3-17.4 17.8-17.4 0 11.9-5.3 17.4-17.8 17.4z"),
        ("leaf.svg", '<rect x="10" y="10" width="4" height="4"', '<path d="M10 10h4v4h-4z"'),
        ("leaf.svg", 'x="10" y="10"', 'transform="translate(10 10)"'),
        ("mist.svg", "soft", "filter12"),
        ("mist.svg", "  <circle", '<metadata>saved again</metadata><defs id="d"/><circle id="c"'),
    ],
)  # fmt: skip
def test_another_spelling_changes_nothing(stored, file, old, new):
    edit(file, old, new)
    assert changed() == set()


@pytest.mark.parametrize(
    ("file", "old", "new", "cards"),
    [
        ("game.yaml", "deal 2", "deal 3", {"text/Ant"}),
        ("game.yaml", "draw a card", "a card draw", {"text/Ant"}),
        ("game.yaml", "**3**", "3", {"text/Bee"}),
        ("game.yaml", "size: 14", "size: 14.1", TEXT),
        ("game.yaml", "color: navy", 'color: "#000081"', TEXT),
        ("game.yaml", "[white, teal]", "[teal, white]", TEXT),
        ("game.yaml", "[5, 5, 53, 10]", "[5.01, 5, 53, 10]", TEXT),
        ("game.yaml", "cmyk(0, 5, 20, 0)", "cmyk(0, 5, 21, 0)", {"groups/Cog"}),
        ("game.yaml", "rotate: 90", "rotate: 91", {"groups/Cog"}),
        ("game.yaml", "opacity: 80%", "opacity: 81%", {"groups/Cog"}),
        ("game.yaml", "clip: circle", "clip: hex", {"groups/Cog"}),
        ("game.yaml", "dash: [2, 1]", "dash: [2, 2]", {"groups/Cog"}),
        ("game.yaml", "crest.pdf#1", "crest.pdf#2", {"pictures/pdf"}),
        ("game.yaml", "darkred", "navy", {"tinted/png", "tinted/svg", "tinted/pdf"}),
        ("leaf.svg", "9.4", "9.5", LEAF),
        ("leaf.svg", 'stroke-width="0.5"', 'stroke-width="0.6"', LEAF),
        ("leaf.svg", "#260", "#270", LEAF - {"tinted/svg"}),
        ("mist.svg", 'stdDeviation="1"', 'stdDeviation="2"', {"pictures/blurred svg"}),
    ],
)
def test_a_small_edit_changes_the_cards_that_show_it(stored, file, old, new, cards):
    edit(file, old, new)
    assert changed() == cards


def test_a_picture_saved_again_changes_nothing(stored):
    seal = Image.open("seal.png").copy()
    seal.putpixel((0, 0), (9, 9, 9, 0))  # a clear pixel has no colour on paper
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Software", "another")
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    seal.save("seal.png", compress_level=0, pnginfo=notes, icc_profile=srgb, dpi=(72, 72))
    Image.open("field.jpg").convert("RGBA").save("field.tiff")
    edit("game.yaml", "field.jpg", "field.tiff")
    assert changed() == set()


@pytest.mark.parametrize("pixel", [(179, 34, 34, 255), (178, 34, 34, 254)])
def test_one_pixel_changes_the_look(stored, pixel):
    seal = Image.open("seal.png").copy()
    assert seal.getpixel((20, 60)) == (178, 34, 34, 255)
    seal.putpixel((20, 60), pixel)
    seal.save("seal.png")
    assert changed() == SEAL


def test_a_picture_turned_by_its_tag_changes_the_look(stored):
    tags = Image.Exif()
    tags[0x0112] = 3
    Image.open("field.jpg").save("field.png", exif=tags)
    edit("game.yaml", "field.jpg", "field.png")
    assert changed() == {"pictures/jpeg"}


def save_pdf_again(old=b"", new=b""):
    writer = PdfWriter(clone_from="crest.pdf")
    writer.add_metadata({"/Producer": "another"})
    for page in writer.pages:
        content = page.get_contents().get_data().replace(old, new).replace(b"\n", b" \r\n")
        states = page["/Resources"].get("/ExtGState", {})
        for name in list(states):
            states[NameObject("/Renamed")] = states.pop(name)
            content = content.replace(name.encode(), b"/Renamed")
        stream = DecodedStreamObject()
        stream.set_data(content)
        page.replace_contents(stream)
    writer.write("crest.pdf")


def test_a_pdf_saved_again_changes_nothing(stored):
    save_pdf_again(b" .5 ", b" 0.500 ")
    assert changed() == set()


def test_one_number_in_a_pdf_changes_that_page_alone(stored):
    save_pdf_again(b"1 .5 0 0 k", b"1 .6 0 0 k")
    assert changed() == {"pictures/pdf"}


def test_text_in_a_pdf_goes_by_its_letters_however_they_are_written(stored):
    def look(string):
        shutil.copy(STORED / "crest.pdf", "crest.pdf")
        save_pdf_again(b"1 .5 0 0 k", b"BT /F1 9 Tf " + string + b" Tj ET")
        return looks()["pictures/pdf"]

    assert look(b"(Gain 12345)") == look(b"(Gain\\04012345)") == look(b"<4761696E 20 3132333435>")
    assert look(b"<313233343536373831>") != look(b"<313233343536373832>")


def test_a_font_saved_again_under_another_name_with_fewer_glyphs_changes_nothing(stored):
    font = TTFont("blocks.ttf")
    before = font.getGlyphID("u0032")
    subsetter = subset.Subsetter()
    subsetter.populate(unicodes=set(font.getBestCmap()) - {ord("C"), ord("z")})
    subsetter.subset(font)
    assert font.getGlyphID("u0032") != before
    font["name"].setName("Other", 1, 3, 1, 0x409)
    font.save("other.ttf")
    edit("game.yaml", "blocks.ttf", "other.ttf")
    assert changed() == set()


def test_a_redrawn_glyph_changes_the_cards_that_use_it(stored):
    font = TTFont("blocks.ttf")
    font["glyf"]["u0032"].coordinates[3] = 300, 300
    font.save("other.ttf")
    edit("game.yaml", "blocks.ttf", "other.ttf")
    assert changed() == {"text/Ant"}


@pytest.mark.parametrize(
    ("method", "cards"),
    [("adhesive", {"Ant", "Bee", "Cog"}), ("fronts", {"Cog"})],
)
def test_proof_against_and_since_agree_on_what_changed(stored, method, cards):
    edit("game.yaml", "decks:", f"print: {{method: {method}}}\ndecks:")
    shutil.copytree(".", "old")
    assert stored.run("build", "old", "--out", "printed").status == 0
    Image.open("seal.png").copy().save("seal.png", compress_level=0)
    edit("game.yaml", "[5, 5, 53, 10]", "[0.5cm, 5.0, 53, 10]")
    edit("game.yaml", "opacity: 80%", "opacity: 70%")
    edit("game.yaml", "[white, teal]", "[white, navy]")
    proof = printpnp.proof(printpnp.load("game.yaml"), against="old", out="proof")
    assert stored.run("build", "game.yaml", "--since", "printed", "--out", "out").status == 0
    reprinted = {piece["card"] for piece in manifest()["pieces"] if piece["run"] == 2}
    assert {change.card for change in proof.changes} == reprinted == cards
