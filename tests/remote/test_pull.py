"""`pull` and `init --from URL`, against a server on loopback."""

import io
import shutil
import socket
import ssl
import subprocess
import threading
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

import printpnp
from tests.remote.site import Site
from tests.support import page_texts

FIRST = b"name,cost\r\nMoth,1\r\nToad,2"


def linked(project, url, file="units.csv", **keys):
    return project.game({"decks": {"units": {"cards": {"url": url, "file": file, **keys}}}})


def pull(project, *flags):
    return project.run("pull", ".", *flags)


def names():
    return [card.name for deck in printpnp.load(".").decks for card in deck.cards]


def test_a_build_asks_for_a_pull_and_never_uses_the_network(project, site):
    outcome = linked(project, site.link).run("build", ".")
    assert (outcome.status, site.asked) == (2, [])
    assert "printpnp pull ." in outcome.err

    assert "2 cards added: Moth, Toad" in pull(project).out
    site.asked.clear()
    assert project.run("build", ".", "--out", "out").status == 0
    assert "Toad" in page_texts("out/fronts.pdf")[0]
    assert site.asked == []


@pytest.mark.parametrize(
    ("pasted", "asked"),
    [
        ("/d/ID/edit#gid=7", "/d/ID/export?format=csv&gid=7"),
        ("/d/ID/edit?gid=7", "/d/ID/export?format=csv&gid=7"),
        ("/u/1/d/ID/edit?gid=0#gid=7", "/d/ID/export?format=csv&gid=7"),
        ("/d/ID", "/d/ID/export?format=csv"),
        ("/d/ID/gviz/tq?tqx=out:csv&gid=7", "/d/ID/export?format=csv&gid=7"),
        ("/d/e/KEY/pubhtml?gid=7&single=true", "/d/e/KEY/pub?gid=7&single=true&output=csv"),
        ("/d/e/KEY/pub", "/d/e/KEY/pub?output=csv"),
    ],
)
def test_each_kind_of_link_gives_its_tab(project, site, pasted, asked):
    site.tabs["7"] = b"name\nNewt"
    assert pull(linked(project, f"{site.address}/spreadsheets{pasted}")).status == 0
    assert site.asked[0] == f"/spreadsheets{asked}"
    assert names() == (["Newt"] if "7" in pasted else ["Moth", "Toad"])


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, cards in sheets.items():
        sheet = book.create_sheet(title)
        for name in ["name", *cards]:
            sheet.append([name])
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def test_decks_may_share_a_workbook(project, site):
    site.workbook = workbook(a=["Moth"], b=["Toad"])
    decks = {tab: {"cards": {"url": site.link, "file": "all.xlsx", "sheet": tab}} for tab in "ab"}
    pull(project.game({"decks": decks}))
    assert (names(), len(site.asked)) == (["Moth", "Toad"], 2)
    site.workbook = workbook(a=["Moth"], b=["Toad", "Newt"])
    assert "added    Newt" in pull(project).out


def decorated(color, strike=False, first_picture=None):
    """A workbook in which Moth has a picture and a text. Toad, above it, may have a picture."""
    book = openpyxl.Workbook()
    sheet = book.active
    for row in (["name", "text", "art"], ["Toad"], ["Moth", "3"]):
        sheet.append(row)
    sheet["B3"].font = openpyxl.styles.Font(strike=strike)
    for cell, fill in (("C2", first_picture), ("C3", color)):
        if fill:
            picture = io.BytesIO()
            Image.new("RGB", (8, 8), fill).save(picture, "PNG")
            sheet.add_image(openpyxl.drawing.image.Image(picture), cell)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def test_a_cells_picture_and_formatting_count_as_changes(project, site):
    site.workbook = decorated("red")
    pull(linked(project, site.link, "units.xlsx"))
    site.workbook = decorated("blue", strike=True)
    assert "changed  Moth: text, art" in pull(project).out

    site.workbook = decorated("blue", strike=True, first_picture="green")  # it renumbers Moth's
    said = pull(project).out
    assert "changed  Toad: art" in said and "Moth" not in said


def test_any_files_address_and_a_table_of_data(project, site):
    site.files["/c.json"] = b'[{"name": "Newt"}]'
    cards = {"url": f"{site.address}/c.json", "file": "lists/c.json"}
    data = {"costs": {"url": site.link, "file": "costs.csv"}}
    project.game({"data": data, "decks": {"units": {"cards": cards}}})
    assert "printpnp pull" in project.run("list", ".").err
    assert pull(project).status == 0
    assert (names(), Path("costs.csv").read_bytes()) == (["Newt"], FIRST)


def test_it_tells_what_was_added_removed_and_changed(project, site):
    site.tabs["0"] = b"name,cost\nMoth,1\nToad,2\nToad,3\nWren,4"
    pull(linked(project, site.link))
    site.tabs["0"] = b"name,cost\nWren,4\nToad,3\nToad,9\nNewt,1"
    assert pull(project).out.splitlines() == [
        "units.csv: 1 added, 1 removed, 1 changed",
        "  added    Newt",
        "  removed  Moth",
        "  changed  Toad: cost",
    ]
    assert pull(project).out == "units.csv: up to date\n"
    assert not list(project.folder.glob("*.kept.*"))


def silent(handler):
    handler.server.released.wait(10)


def endless(handler):
    handler.reply(200, Content_Length=None)
    for _ in range(60):
        handler.wfile.write(b"Moth,1\r\n" * 125_000)


def to_sign_in(handler):
    handler.server.files["/signin"] = b"\n<!doctype html><html><form>Sign in</form></html>"
    handler.reply(302, Location="/signin")


FAILURES = {
    "sign-in page": (to_sign_in, "Anyone with the link"),
    "401": (lambda h: h.reply(401), "private"),
    "403": (lambda h: h.reply(403, b"no"), "private"),
    "404": (lambda h: h.reply(404), "not found"),
    "410": (lambda h: h.reply(410), "not found"),
    "503": (lambda h: h.reply(503), "503 Service Unavailable"),
    "partial": (lambda h: h.reply(206, b"name\nAnt"), "206"),
    "short": (lambda h: h.reply(200, b"name\nAnt\n", Content_Length=99), "cut short"),
    "short chunks": (
        lambda h: h.reply(
            200, b"9\r\nname\nAnt\n\r\n", Content_Length=None, Transfer_Encoding="chunked"
        ),
        "cut short",
    ),
    "short, with no length": (
        lambda h: h.reply(200, b"name,cost\nAnt,1\nBe", Content_Length=None),
        "cut short",
    ),
    "hung up": (lambda h: None, "cut short"),
    "silence": (silent, "timed out"),
    "empty": (lambda h: h.reply(200, b"\r\n"), "empty"),
    "only a header": (lambda h: h.reply(200, b"name,cost"), "no cards"),
    "unreadable": (lambda h: h.reply(200, b"PK\3\4 and no more"), "cannot be read"),
    "said to be huge": (lambda h: h.reply(200, Content_Length=10**9), "too large"),
    "endless": (endless, "too large"),
    "loop": (lambda h: h.reply(302, Location=h.path), "without end"),
    "to plain http": (lambda h: h.reply(302, Location="http://cards.invalid/a.csv"), "not https"),
    "to a file": (lambda h: h.reply(302, Location="file:///units.csv"), "not https"),
}


@pytest.mark.slow
@pytest.mark.parametrize("kind", FAILURES)
def test_the_last_good_copy_survives(project, site, kind):
    pull(linked(project, site.link))
    before = {path: path.read_bytes() for path in project.folder.iterdir()}
    site.answer, cause = FAILURES[kind]
    outcome = pull(project, "--timeout", "0.2" if kind == "silence" else "30")
    assert outcome.status == 1
    assert cause in outcome.err and "hint: " in outcome.err and "game.yaml:4" in outcome.err
    assert {path: path.read_bytes() for path in project.folder.iterdir()} == before


def test_one_failure_does_not_stop_the_others(project, site):
    bad = {"url": site.link.replace("gid=0", "gid=5"), "file": "a.csv"}
    project.game({"decks": {"a": {"cards": [bad, {"url": site.link, "file": "b.csv"}]}}})
    with pytest.raises(
        printpnp.PrintpnpError, match=r"a\.csv is not saved: this sheet, or its tab"
    ):
        printpnp.pull(".")
    assert (Path("a.csv").exists(), Path("b.csv").read_bytes()) == (False, FIRST)


def test_a_copy_that_was_edited_by_hand_is_kept(project, site):
    pull(linked(project, site.link))
    project.write("units.csv", FIRST + b"\r\nMine,7")
    outcome = pull(project)
    assert "units.kept.csv" in outcome.err
    assert Path("units.kept.csv").read_bytes() == FIRST + b"\r\nMine,7"
    assert names() == ["Moth", "Toad"]


def test_other_line_ends_are_no_edit(project, site):
    pull(linked(project, site.link))
    project.write("units.csv", FIRST.replace(b"\r", b""))
    site.tabs["0"] += b"\r\nNewt,3"
    assert pull(project).err == ""
    assert not Path("units.kept.csv").exists()


@pytest.mark.parametrize(
    "file", ["../x.csv", "..\\x.csv", "/x.csv", "C:/x.csv", "a/../../x.csv", "game.yaml", "x.exe"]
)
def test_it_writes_only_lists_inside_the_games_folder(project, site, file):
    assert (pull(linked(project, site.link, file)).status, site.asked) == (2, [])


@pytest.mark.posix
@pytest.mark.parametrize("file", ["way/x.csv", "x.csv"])
def test_it_follows_no_link_out_of_the_folder(project, site, file, tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    Path("way").symlink_to(elsewhere)
    Path("x.csv").symlink_to(elsewhere / "x.csv")
    assert pull(linked(project, site.link, file)).status == 2
    assert list(elsewhere.iterdir()) == []


@pytest.mark.parametrize("url", ["http://cards.invalid/a.csv", "file:///a.csv", "my sheet"])
def test_only_https_is_fetched_from_elsewhere(project, url):
    outcome = pull(linked(project, url))
    assert outcome.status == 2 and "https://" in outcome.err


def test_a_server_that_is_not_there(project):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        outcome = pull(linked(project, f"http://127.0.0.1:{reserved.getsockname()[1]}/a.csv"))
    assert outcome.status == 1 and "cannot be reached" in outcome.err


def test_a_proxy_is_used(project, site, monkeypatch):
    for name, value in {"https_proxy": site.address, "no_proxy": "", "all_proxy": ""}.items():
        monkeypatch.setenv(name, value)
        monkeypatch.setenv(name.upper(), value)
    assert "the proxy refused" in pull(linked(project, "https://cards.invalid/a.csv")).err
    assert site.asked == ["CONNECT cards.invalid:443"]


@pytest.mark.slow
@pytest.mark.linux
def test_https_goes_by_the_systems_certificates(project, monkeypatch):
    if not shutil.which("openssl"):
        pytest.skip("openssl is not installed")
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=t "
        "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
    )
    subprocess.run(command.split(), check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("certificate.pem", "key.pem")
    with Site() as site:
        site.socket = context.wrap_socket(site.socket, server_side=True)
        site.files["/a.csv"] = FIRST
        threading.Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
        linked(project, f"https://127.0.0.1:{site.server_port}/a.csv")
        untrusted = pull(project)
        monkeypatch.setenv("SSL_CERT_FILE", "certificate.pem")
        trusted = pull(project)
        site.shutdown()
    assert "is not trusted" in untrusted.err
    assert (trusted.status, names()) == (0, ["Moth", "Toad"])


def test_a_game_starts_from_a_link(project, site):
    assert project.run("init", "moths", "--from", site.link).status == 0
    site.tabs["0"] += b"\r\nNewt,3"
    outcome = project.run("pull", "moths")
    assert (outcome.err, "added    Newt" in outcome.out) == ("", True)
    assert project.run("build", "moths", "--out", "out").status == 0
    assert "Newt" in page_texts("out/fronts.pdf")[0]


def test_a_link_with_no_ending_goes_by_its_content(project, site):
    site.files["/share"] = workbook(a=["Newt"])
    assert project.run("init", "moths", "--from", f"{site.address}/share?id=1").status == 0
    assert Path("moths/cards.xlsx").is_file()


def test_a_private_link_starts_nothing(project, site):
    site.answer = to_sign_in
    outcome = project.run("init", "moths", "--from", site.link)
    assert outcome.status == 1 and "private" in outcome.err
    assert not Path("moths").exists()
