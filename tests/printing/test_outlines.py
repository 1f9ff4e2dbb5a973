"""Pieces whose shape is an SVG file."""

import json
import pickle
import random
import re
from pathlib import Path

import pytest
from PIL import Image

import printpnp
from printpnp.geometry import paths
from printpnp.geometry.path_data import parse_path
from printpnp.geometry.units import Box
from tests.printing import workbench as bench
from tests.printing.test_build import build
from tests.support import Paper

# A boot of 40 by 50, with a slot 10 wide cut into its leg from above. It has no symmetry.
BOOT = "M0 0 H8 V20 H18 V0 H24 V34 H40 V50 H0 Z"
RING = "M0 0 H40 V40 H0 Z M10 10 H30 V30 H10 Z"
GREEN, WHITE = (0, 255, 0), (255, 255, 255)


def svg(body, root='viewBox="-5 -5 60 60"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{body}</svg>'


def boot(project, **keys):
    project.write("boot.svg", svg(f'<path d="{BOOT}"/>'))
    return {"d": {"shape": "boot.svg", "size": 50, "front": {"background": "lime"}, **keys}}


def loaded(project, text, **keys):
    project.write("s.svg", text)
    project.game({"decks": {"d": {"shape": "s.svg", **keys}}})
    return printpnp.load(".")


@pytest.mark.parametrize(
    "body",
    [
        f'<path d="{BOOT}" fill="none" stroke="red"/><line x2="55" y2="1" stroke="red"/>',
        f'<rect x="-5" y="-5" width="60" height="60"/><path d="{BOOT}" fill="#fff"/>',
        f'<g transform="scale(.5)"><path d="{BOOT}"/><circle cx="9" cy="40" r="3"/></g>',
        f'<style>.x {{display: none}}</style><path d="{BOOT}"/><circle class="x" r="30"/>',
        f'<defs><path id="p" d="{BOOT}"/></defs><use href="#p" x="2"/><text>boot</text>',
        f'<clipPath id="c"><path d="{BOOT}"/></clipPath><circle r="90" clip-path="url(#c)"/>',
        '<path d="M0 0 V50 H40 V34 H24 V0 H18 V20 H8 V0 Z"/>',
        '<path d="M0 0 H8 V50 H0Z"/><path d="M18 0 H24 V50 H18Z"/>'
        '<path d="M0 20 H24 V34 H40 V50 H0Z"/>',
    ],
)
def test_one_outline_may_be_drawn_in_many_ways(project, body):
    cut = loaded(project, svg(body), size=50).decks[0].cut
    assert (cut.width, cut.height) == (40, 50)
    clearances = [cut.clearance(point) for point in ((4, 10), (13, 10), (30, 30), (36, 42))]
    assert clearances == pytest.approx([4, -5, -4, 4], abs=0.01)
    assert pickle.loads(pickle.dumps(cut)) == cut


@pytest.mark.parametrize(
    ("root", "keys", "size", "is_noted"),
    [
        ('viewBox="0 0 100 100" width="5cm" height="5cm"', {}, (20, 25), False),
        ('width="96" height="96"', {}, (10.583, 13.229), True),
        ('viewBox="0 0 100 100"', {"size": "20x25mm"}, (20, 25), False),
        ('viewBox="0 0 100 100"', {"size": "30x25mm"}, (30, 25), True),
    ],
)
def test_the_size_is_the_decks_or_else_the_files(project, root, keys, size, is_noted):
    game = loaded(project, svg(f'<path d="{BOOT}"/>', root), **keys)
    assert game.decks[0].cut[1:3] == size
    assert [finding.code for finding in game.findings] == ["outline-size"] * is_noted


@pytest.mark.parametrize(
    ("body", "keys", "words"),
    [
        ('<circle id="a" r="4"/><circle id="b" cx="20" r="4"/>', {}, "s.svg#a"),
        ('<path d="M0 0 L9 9 L20 0" fill="none" stroke="red"/>', {}, "no closed shape"),
        ('<circle r="4"/>', {"shape": "s.svg#b"}, "no part called"),
        ('<circle r="4"/>', {"shape": "t.svg"}, "t.svg"),
        ('<circle r="4"/>', {"shape": "s.png"}, "nor an SVG file"),
        ('<circle r="4"/>', {"kind": "standee"}, "cannot take an outline"),
        ('<rect width="50" height="1"/>', {}, "30 × 0.6 mm"),
        ("<circle", {}, "not valid SVG"),
    ],
)
def test_a_file_that_gives_no_piece_is_refused_at_its_line(project, body, keys, words):
    with pytest.raises(printpnp.PrintpnpError) as refusal:
        loaded(project, svg(body), size=30, **keys)
    [finding] = refusal.value.findings
    assert words in str(finding) and "game.yaml:3" in str(finding)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_a_margin_keeps_its_distance_from_any_outline(project, seed):
    rng = random.Random(seed)
    blobs = "".join(
        f'<ellipse cx="{n * 7}" cy="{rng.uniform(-3, 3)}" rx="6" ry="{rng.uniform(5, 22)}"/>'
        for n in range(6)
    )
    cut = loaded(project, svg(blobs), size=40).decks[0].cut
    points = [(rng.uniform(-6, 46), rng.uniform(-6, 46)) for _ in range(150)]
    for margin in (5, 3, 0.5, -1.5, -3):
        line = paths.flattened(cut.outline(margin))
        for point in points:
            room = cut.clearance(point) + margin
            assert abs(room) < 0.03 or paths.encloses(line, point) == (room > 0)


@pytest.mark.slow
@pytest.mark.parametrize(
    "side",
    [
        {"background": "lime"},
        {"elements": {"p": {"shape": "piece", "fill": "lime"}}},
        {"elements": {"p": {"clip": "piece", "group": {"q": {"shape": "rect", "fill": "lime"}}}}},
        {"elements": {"p": {"shape": "piece", "stroke": "lime", "stroke_width": 2}}},
    ],
)
def test_bleed_follows_the_outline_and_the_back_is_its_mirror_image(project, side):
    assert build(project, boot(project, front=side, back=side), "--color", "rgb").status == 0
    [entry] = bench.manifest()["pieces"]
    front = Paper(Path("out/fronts.pdf"), dpi=150, origin=entry["box"][:2])
    back = Paper(Path("out/backs.pdf"), dpi=150, origin=entry["back"]["box"][:2])
    in_bleed = (10.5, 10), (15.5, 10), (13, 17.5), (26.5, 15), (34, 31.5), (42.5, 42), (7.5, 10)
    for x, y in in_bleed:
        assert front.at(x, y) == back.at(40 - x, y) == GREEN
    for x, y in ((13, 10), (27.6, 15), (34, 30.4)):
        assert front.at(x, y) == back.at(40 - x, y) == WHITE
    assert front.area(8.3, 10, 0.5, 1).min(axis=(0, 1))[1] < 128  # the guide, in the slot


@pytest.mark.slow
def test_a_fill_bleeds_only_along_the_stretch_that_it_follows(project):
    toe = {"shape": "rect", "box": [26, 34, 14, 16], "fill": "lime"}
    project.game({"decks": boot(project, front={"elements": {"toe": toe}})})
    face = project.face(bleed=3, dpi=100)
    assert [face.at(33, 31.5), face.at(33, 36), face.at(42, 42)] == [GREEN] * 3
    assert [face.at(22, 31), face.at(26, 15)] == [WHITE] * 2


@pytest.mark.parametrize(
    ("box", "codes"),
    [([4, 38, 30, 8], []), ([4, 21, 17, 5], ["safe-margin"]), ([3.5, 8, 20, 6], ["off-piece"])],
)
def test_text_keeps_the_safe_margin_from_a_notch(project, box, codes):
    text = {"text": "MMMMMMM" if codes == ["off-piece"] else "MMMM", "box": box, "size": 9}
    project.game({"decks": boot(project, front={"elements": {"t": text}})})
    assert [finding.code for finding in printpnp.check(".")] == codes


@pytest.mark.slow
def test_a_new_outline_is_a_new_look(project):
    decks = boot(project)
    build(project, decks)
    assert "Nothing new" in build(project, decks, "--since", "out").out
    project.write("boot.svg", svg(f'<path d="{BOOT.replace("V20", "V15")}"/>'))
    assert "1 piece" in build(project, decks, "--since", "out").out


@pytest.mark.slow
def test_the_stamp_lies_on_the_piece(project):
    project.write("arch.svg", svg('<path d="M0 0 H40 V50 H32 V20 H8 V50 H0 Z"/>'))
    decks = {"d": {"shape": "arch.svg", "size": 50, "front": {"background": "lime"}}}
    assert build(project, decks, "--stamp", "v3", "--color", "rgb").status == 0
    sheet = Paper(Path("out/fronts.pdf"), origin=bench.manifest()["pieces"][0]["box"][:2])
    assert sheet.area(10, 15, 20, 4.8)[..., 0].max() == 255


@pytest.mark.slow
def test_pictures_cut_files_and_proofs_follow_the_outline(project):
    decks = boot(project, back={"background": "red"})
    project.write("ring.svg", svg(f'<path d="{RING}" fill-rule="evenodd"/>'))
    decks["ring"] = {"shape": "ring.svg", "size": 40, "front": {"background": "lime"}}
    project.game({"decks": decks})

    printpnp.export(".", "png", "png", dpi=254, rounded=True)
    front, back = Image.open("png/d/d-front.png"), Image.open("png/d/back.png")
    assert front.size == (400, 500)
    for x, y, alpha in ((40, 100, 255), (130, 100, 0), (350, 100, 0), (350, 420, 255)):
        assert front.getpixel((x, y))[3] == back.getpixel((399 - x, y))[3] == alpha
    assert Image.open("png/ring/ring-front.png").getpixel((200, 200))[3] == 0

    printpnp.export(".", "cutter", "cut", method="fronts")
    cuts = []
    for file in Path("cut").glob("*.svg"):
        layer = file.read_text().rpartition("<g ")[2]
        cuts += [paths.flattened(parse_path(d))[0] for d in re.findall(r' d="(.*?)"', layer)]
    sizes = [[round(side) for side in Box.around(cut)[2:]] for cut in cuts]
    assert sorted(sizes) == [[20, 20], [40, 40], [40, 50]]
    assert sizes.index([20, 20]) < sizes.index([40, 40])  # the hole is cut first
    assert len(set(cuts[sizes.index([40, 50])])) == 10

    exported = printpnp.export(".", "tts", "tts")
    [saved] = [file for file in exported.files if file.suffix == ".json"]
    objects = json.loads(saved.read_text())["ObjectStates"]
    assert [each["Name"] for each in objects] == ["Custom_Token"] * 2
    assert all(Image.open(file).mode == "RGBA" for file in Path("tts").glob("d-*.png"))

    printpnp.proof(".", "proof", decks=["d"])
    page = Path("proof/index.html").read_text("utf-8")
    shapes, _ = json.JSONDecoder().raw_decode(page.partition('"shapes":')[2])
    for shape, slot in zip(shapes, (13, 40 - 13), strict=True):  # the front, and the back
        lines = [shape[line] for line in ("bleed", "trim", "safe")]
        for y, inside in ((16.5, 0), (17.5, 1), (22.5, 2), (23.5, 3)):
            assert sum(paths.encloses(line, (slot, y)) for line in lines) == inside
