"""Input past a limit is refused by name.

Each case runs in a process that is killed if it takes much CPU or memory.
"""

import base64
import os
import socket
import struct
import subprocess
import sys
import zipfile
import zlib

import pytest

from tests.game.reading import load, parts_of, raw_ods, raw_xlsx, read, read_deck, xlsx, zipped
from tests.support import ROOT

resource = pytest.importorskip("resource", reason="only Unix can cap a process")

CPU_SECONDS = 20
MEMORY = 1_000_000_000


def _cap():
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))


def refusal(target="."):
    command = [sys.executable, "-m", "printpnp", "build", target]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        command,
        capture_output=True,
        encoding="utf-8",
        preexec_fn=_cap,
        env=environment,
        timeout=300,
    )
    assert "Traceback" not in done.stderr
    assert (done.returncode, os.path.exists("output")) == (2, False), done.stderr
    return done.stderr


def deck_of(element):
    return {"front": {"elements": {"it": element}}}


def test_a_data_file_of_over_50_mb(project):
    with open("a.csv", "wb") as file:
        file.truncate(5_000_000_000)
    assert "the limit is 50 MB" in refusal("a.csv")


def test_a_workbook_that_unpacks_to_over_500_mb(project):
    project.write("a.xlsx", xlsx({"S": [["name"], ["A"]]}))
    with (
        zipfile.ZipFile("a.xlsx", "a", zipfile.ZIP_DEFLATED, compresslevel=1) as book,
        book.open("big", "w") as part,
    ):
        for _ in range(501):
            part.write(bytes(1_000_000))
    assert "the limit is 500 MB" in refusal("a.xlsx")


def test_too_many_pieces_however_they_are_made(project):
    project.write("rows.csv", b"name\n" + b"A\n" * 20_000_000)
    project.write("rows.json", b"[" + b"1," * 5_000_000 + b"1]")
    project.write("rows.yaml", b"- A\n" * 5_000_000)
    project.write("rows.xlsx", raw_xlsx("<row><c><v>1</v></c></row>" * 1_000_000))
    cell = "<table:table-cell><text:p>A</text:p></table:table-cell>"
    project.write(
        "rows.ods",
        raw_ods(
            f'<table:table-row table:number-rows-repeated="999999999">{cell}</table:table-row>'
        ),
    )
    decks = {kind: {"cards": f"rows.{kind}"} for kind in ("csv", "json", "yaml", "xlsx", "ods")}
    decks["count"] = {"cards": [{"name": "A", "count": 10**12}]}
    decks["repeats"] = {"for_each": {name: list(range(100)) for name in "abcde"}}
    decks |= {f"sum {number}": {"cards": [{"name": "A", "count": 60_000}]} for number in range(2)}
    project.game({"decks": decks})
    assert refusal().count("the limit is 100,000 pieces") == 8


def test_a_table_too_wide_to_hold(project):
    project.write("wide.csv", b"a," * 20_000_000)
    project.write(
        "square.csv", ",".join(["name", *(f"c{n}" for n in range(2000))]) + "\n" + "A\n" * 50_000
    )
    project.game({"decks": {"wide": {"cards": "wide.csv"}, "square": {"cards": "square.csv"}}})
    said = refusal()
    assert "the limit is 16,384 columns" in said
    assert "the limit is 5,000,000 cells" in said


def test_nesting_over_50_deep(project):
    project.write("deep.yaml", b"[" * 100_000)
    project.write("deep.json", b"[" * 100_000)
    project.write(
        "aliased.yaml",
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(60)),
    )
    for number in range(60):
        project.write(f"templates/t{number}.yaml", {"extends": f"t{number + 1}"})
    project.write("templates/t60.yaml", {"background": "red"})
    decks = {name: {"cards": name} for name in ("deep.yaml", "deep.json", "aliased.yaml")}
    decks |= {
        "extends": {"front": "t0"},
        "brackets": deck_of({"text": "{{ " + "(" * 2000 + "1" + ")" * 2000 + " }}"}),
    }
    project.game({"decks": decks})
    assert refusal().count("the limit is 50 levels") == 5


def test_aliases_that_multiply(project):
    laughs = "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 10)}]\n" for n in range(12))
    project.write("nodes.yaml", "a0: &a0 [x]\n" + laughs)
    project.write("text.yaml", f"a0: &a0 [{'x' * 100_000}]\n" + laughs)
    project.game({"decks": {"nodes": {"cards": "nodes.yaml"}, "text": {"cards": "text.yaml"}}})
    said = refusal()
    assert "the limit is 1,000,000 nodes" in said
    assert "the limit is 500 MB" in said


@pytest.mark.parametrize(
    "element",
    [
        {"shape": "rect", "for": "i in range(10 ** 12)"},
        {"for": "i in range(9000)", "group": {"in": {"shape": "rect", "for": "j in range(9000)"}}},
    ],
)
def test_over_10_000_repeats_on_a_face(project, element):
    project.game({"decks": {"a": deck_of(element)}})
    assert "the limit is 10,000" in refusal()


def test_an_expressions_value_of_over_1_mb(project):
    sources = [
        "'x' * 10 ** 12",
        "[0] * 10 ** 10",
        "9 ** (9 ** 9)",
        "range(10 ** 12) | list",
        "range(10 ** 12) | sum",
        "range(100000) | join('x' * 100000)",
        "'%999999999s' | format('x')",
        "('x' * 100000) | replace('x', 'y' * 100000)",
        "('x' * 100000) | replace('', 'y' * 100000)",
        "[['x' * 900000] * 1000] * 1000",
        "([range(100000)] * 100000) | map('sum')",
        "([{'a': 'x' * 900000}] * 100000) | unique",
        "range(100000) | map('string') | map('replace', '1', 'x' * 100000)",
    ]
    elements = {
        f"e{number}": {"text": f"{{{{ {source} }}}}"} for number, source in enumerate(sources)
    }
    elements["slow"] = {"text": "{{ range(100000) | select('in', range(100000)) | length }}"}
    project.game({"decks": {name: deck_of(element) for name, element in elements.items()}})
    said = refusal()
    assert said.count("the limit is 1 MB") == len(sources)
    assert "the limit is 5,000,000 comparisons" in said


def png_header(width, height):
    def chunk(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    size = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", size)
        + chunk(b"IDAT", zlib.compress(bytes(99)))
        + chunk(b"IEND", b"")
    )


def svg(body, prologue=""):
    return f'{prologue}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{body}</svg>'


def test_a_picture_of_over_200_megapixels(project):
    project.write("over.png", png_header(15_000, 14_000))
    project.write("vast.png", png_header(100_000, 100_000))
    project.write("linked.svg", svg('<image href="vast.png" width="9" height="9"/>'))
    embedded = base64.b64encode(png_header(30_000, 30_000)).decode()
    project.write(
        "holds.svg", svg(f'<image href="data:image/png;base64,{embedded}" width="9" height="9"/>')
    )
    project.game(
        {
            "decks": {
                name: deck_of({"image": name})
                for name in ("over.png", "vast.png", "linked.svg", "holds.svg")
            }
        }
    )
    assert refusal().count("the limit is 200 megapixels") == 4


def test_an_svg_that_multiplies_itself(project):
    groups = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(12))
    project.write("uses.svg", svg(f'<rect id="g0" width="1" height="1"/>{groups}'))
    project.write("deep.svg", svg("<g>" * 100_000 + "</g>" * 100_000))
    project.game({"decks": {name: deck_of({"image": name}) for name in ("uses.svg", "deep.svg")}})
    assert refusal().count("the limit is") == 2


@pytest.mark.parametrize(
    "entity", ['"&f;&f;"', f'"{"a" * 2000}"', 'SYSTEM "private.txt"'], ids=range(3)
)
@pytest.mark.parametrize("codec", ["utf-8", "utf-16"])
def test_an_svg_loads_no_entity(project, entity, codec):
    project.write("private.txt", "private words")
    project.write(
        "a.svg", svg("<text>&e;</text>", f"<!DOCTYPE svg [<!ENTITY e {entity}>]>").encode(codec)
    )
    (fault,) = project.game({"decks": {"a": deck_of({"image": "a.svg"})}}).faults()
    assert "entities" in fault.message


def test_a_workbook_loads_no_entity(project):
    project.write("private.txt", "private words")
    parts = parts_of(raw_xlsx('<row><c t="str"><v>&e;</v></c></row>'))
    sheet = (
        b'<!DOCTYPE worksheet [<!ENTITY e SYSTEM "private.txt">]>'
        + parts["xl/worksheets/sheet1.xml"]
    )
    assert (
        "entities"
        in read(project, "a.xlsx", zipped(parts | {"xl/worksheets/sheet1.xml": sheet})).said
    )


def test_nothing_is_fetched_from_the_network(project):
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}"
        pictures = {
            "image.svg": svg(f'<image href="{address}/a.png" width="9" height="9"/>'),
            "use.svg": svg(f'<use href="{address}/a.svg#a"/>'),
            "style.svg": svg(
                f'<style>@import url({address}/a.css);</style><rect width="9" height="9"/>'
            ),
            "dtd.svg": svg(
                '<rect width="9" height="9"/>', f'<!DOCTYPE svg SYSTEM "{address}/a.dtd">'
            ),
        }
        for name, content in pictures.items():
            project.write(name, content)
        names = [*pictures, f"{address}/a.png"]
        project.game(
            {"decks": {f"d{number}": deck_of({"image": name}) for number, name in enumerate(names)}}
        )
        outcome = project.run("build", ".", "--draft")
        assert outcome.err.count("never loaded") >= 2
        assert "nothing is fetched from the network" in outcome.err
        assert read_deck(project, f"{address}/a.csv").status == 2
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_input_just_inside_the_limits_is_read(project):
    assert read(project, "a.yaml", "- {name: A, count: 100000}").counts == [100_000]
    assert read(project, "a.yaml", "- a: " + "[" * 48 + "x" + "]" * 48).status == 0
    assert read(project, "a.yaml", "- a: " + "[" * 49 + "x" + "]" * 49).codes == ["limit"]


def test_a_pipe_is_refused_and_not_waited_for(project):
    os.mkfifo("a.csv")
    assert "is not a file" in load("a.csv").said
