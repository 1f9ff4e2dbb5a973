"""Who gets in, where the editor writes, and what it tells its page."""

import os
import shutil
import signal
import subprocess
import sys

import httpx
import pytest

from tests.support import ROOT

GAME = "name: Beasts\ndecks:\n  beasts:\n    cards: beasts.csv\n"


@pytest.fixture
def served(serve, project):
    project.write("game/game.yaml", GAME)
    project.write("game/beasts.csv", "name,text,text.de\nFox,Sly,Schlau\nOwl,Wise,Weise\n")
    project.write("secret.txt", "not the game's")
    return serve("game")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_nothing_is_served_without_the_token_or_to_another_site(served, project):
    before = contents(project.folder)
    picture = served.ask("faces/face", deck="beasts", card=0)["picture"]
    paths = ["", "news", f"pictures/small/{picture}", "api/files/read?name=game.yaml"]
    root, token, _ = served.address.rsplit("/", 2)
    port = root.rpartition(":")[2]
    for path in [*paths, "static/editor/main.js"]:
        answer = served.http.get(path)
        assert answer.status_code == 200
        assert "default-src 'none'; script-src 'self';" in answer.headers["Content-Security-Policy"]
        for prefix in ("", f"/{token[:-1]}", "/żółw"):
            assert served.http.get(f"{root}{prefix}/{path}").status_code == 403
        for header in ({"Host": f"cards.example:{port}"}, {"Origin": "http://cards.example"}):
            assert served.http.get(path, headers=header).status_code == 403

    edit = {"asked": {"name": "beasts.csv", "text": ""}}
    for headers in ({}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"}):
        answer = httpx.post(
            f"{served.address}api/files/write", json=edit, headers=headers, trust_env=False
        )
        assert answer.status_code == 403
    assert served.http.get("api/files/write?name=beasts.csv&text=").status_code == 404
    assert contents(project.folder) == before


def test_only_the_games_folder_is_read_and_written(served, project):
    if os.name != "nt":
        (project.folder / "game/linked").symlink_to(project.folder)
    before = contents(project.folder)
    names = ["../secret.txt", str(project.folder / "secret.txt")]
    for name in names + ["linked/secret.txt"] * (os.name != "nt"):
        for route in ("read", "write", "remove", "picture"):
            answer = served.post(f"files/{route}", {"name": name, "text": "mine"})
            assert answer.status_code == 422
            assert "not the game's" not in answer.text
        assert served.post("files/rename", {"name": "beasts.csv", "to": name}).status_code == 422
    for asked in ({"name": "a.png", "into": ".."}, {"name": "run.bat"}):
        assert served.http.post("upload", params=asked, content=b"x").status_code == 422
    assert served.http.get("static/editor/..%2Fsamples/item/icons/key.svg").status_code == 404
    assert contents(project.folder) == before


def test_an_upload_replaces_nothing_and_has_a_limit(served, project, monkeypatch):
    def upload(name, content):
        return served.http.post("upload", params={"name": name, "into": "art"}, content=content)

    assert upload("C:\\photos\\fox?.png", b"one").json()["result"] == "art/fox_.png"
    assert upload("FOX_.png", b"one").json()["result"] == "art/fox_.png"
    assert upload("FOX_.png", b"two").json()["result"] == "art/FOX_-2.png"
    monkeypatch.setattr("printpnp.editor.server.MOST_UPLOADED", 1000)
    assert "too large" in upload("huge.png", bytes(1001)).json()["message"]
    art = {path.name: data for path, data in contents(project.folder / "game/art").items()}
    assert art == {"fox_.png": b"one", "FOX_-2.png": b"two"}


def test_a_face_follows_its_language_and_outlasts_a_broken_file(served, project):
    def picture(**asked):
        return served.ask("faces/face", deck="beasts", card=0, **asked)["picture"]

    assert served.news()["game"]["languages"] == ["de"]
    good = picture()
    assert picture(lang="de") != good
    served.edit("files/write", name="game.yaml", text=GAME + "    siez: poker\n")
    (fault,) = served.news()["refusal"]
    assert (fault["file"], fault["line"]) == ("game.yaml", 5)
    assert picture() == good
    served.step("undo")
    assert served.news()["refusal"] == []


def test_a_list_is_edited_in_the_encoding_that_the_game_names(serve, project):
    project.write("game.yaml", "decks:\n  a:\n    cards: {file: a.csv, encoding: cp852}\n")
    path = project.write("a.csv", "name\r\nŻuk\r\n".encode("cp852"))
    served = serve()
    assert served.ask("files/read", name="a.csv")["text"] == "name\nŻuk\n"
    served.edit("files/write", name="a.csv", text="name\nŻuk\nĆma\n")
    assert path.read_bytes() == "name\r\nŻuk\r\nĆma\r\n".encode("cp852")


@pytest.mark.slow
def test_findings_name_their_card_and_their_side(serve, project):
    text = {"text": "Much too long to fit", "box": [5, 5, 8, 3], "wrap": False}
    deck = {"cards": [{"name": "A"}], "back": {"elements": {"motto": text}}}
    project.game({"decks": {"a": deck}})
    findings = serve().news(lambda news: news["isChecked"])["findings"]
    (finding,) = [each for each in findings if each["code"] == "text-overflow"]
    assert (finding["cards"], finding["side"]) == ([["a", 0]], "back")
    assert finding["element"][1][-1] == "motto"


@pytest.mark.slow
def test_a_file_in_a_new_folder_is_noticed(served, project):
    served.news(lambda news: news["isChecked"])
    project.write("game/notes/ideas.md", "More owls")
    served.news(lambda news: "notes/ideas.md" in news["files"])


@pytest.mark.slow
@pytest.mark.parametrize("example", ["biohazard", "blackout"])
def test_opening_an_example_and_saving_its_texts_as_they_are_changes_nothing(
    serve, project, example
):
    shutil.copytree(ROOT / "cards" / example, "cards/game")
    shutil.copytree(ROOT / "templates", "templates")
    before = contents(project.folder)
    served = serve("cards/game")
    news = served.news()
    assert news["refusal"] == []
    for deck in news["game"]["decks"]:
        assert served.ask("faces/face", deck=deck["name"], card=0)["picture"]
    for name in [name for name in news["files"] if name.endswith((".yaml", ".csv", ".md"))]:
        served.edit("files/write", name=name, text=served.ask("files/read", name=name)["text"])
    assert served.news()["undo"] is None
    assert contents(project.folder) == before


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Ctrl+C would reach the tests too")
def test_the_command_prints_its_address_and_ends_quietly(project):
    project.write("game.yaml", "decks:\n  a:\n    cards: [{name: A}]\n")
    command = [sys.executable, "-m", "printpnp", "edit", "--port", "0", "--no-browser"]
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        command,
        text=True,
        env=environment,
        # A test run that was started in the background passes on an ignored Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as editor:
        try:
            address = editor.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:")
            news = {"version": ""}
            while not news.get("isChecked"):
                after = {"after": news["version"]}
                news = httpx.get(f"{address}news", params=after, timeout=30, trust_env=False).json()
            assert news["findings"] == []
        finally:
            editor.send_signal(signal.SIGINT)
        out, err = editor.communicate(timeout=30)
    assert (editor.returncode, out, err.count("\n")) == (0, "", 1)
