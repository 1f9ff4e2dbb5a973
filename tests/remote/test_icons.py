"""Icons, against Iconify's own server on loopback. `.ci/iconify` installs it."""

import json
import os
import socket
import subprocess
import time
from pathlib import Path

import pytest

import printpnp
from printpnp.remote.credits import with_credit
from printpnp.remote.iconify import IconSet

GAME = """
icons:
  - {forge: "game-icons:anvil"}
  - mdi:sword
icon_colors: {forge: "#c00000"}
decks:
  tools: {cards: [{name: Smith}], front: {elements: {a: {image: forge}, b: {text: ":sword:"}}}}
"""


@pytest.fixture(scope="module")
def iconify_address(tmp_path_factory):
    if not os.environ.get("PRINTPNP_ICONIFY"):
        pytest.skip("PRINTPNP_ICONIFY does not name the folder that .ci/iconify made")
    modules = Path(os.environ["PRINTPNP_ICONIFY"], "node_modules")
    folder = tmp_path_factory.mktemp("iconify")
    (folder / "icons").mkdir()
    for package in (modules / "@iconify-json").iterdir():
        icons = json.loads((package / "icons.json").read_bytes())
        icons["info"] = json.loads((package / "info.json").read_bytes())
        (folder / "icons" / f"{package.name}.json").write_text(json.dumps(icons))

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = {"HOST": "127.0.0.1", "PORT": str(port), "ICONIFY_SOURCE": "none"}
    environment = {**os.environ, **settings, "ALLOW_UPDATE": "false"}
    command = ["node", modules / "@iconify/api/lib/index.js"]
    with subprocess.Popen(command, cwd=folder, env=environment) as server:
        try:
            for _ in range(600):
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


@pytest.fixture
def iconify(iconify_address, monkeypatch):
    monkeypatch.setenv("PRINTPNP_ICONS_URL", iconify_address)


@pytest.mark.slow
@pytest.mark.usefixtures("iconify")
class TestWithIconify:
    def test_a_search_shows_game_icons_first_and_each_sets_licence(self, project):
        lines = project.run("icons", "sword").out.splitlines()
        assert lines[0] == "Game Icons, by GameIcons, under CC BY 3.0"
        assert lines[1].startswith("  game-icons:")
        assert "Material Design Icons, by Pictogrammers, under Apache 2.0" in lines

    def test_a_search_as_json(self, project):
        found = project.run("icons", "shield", "--format", "json", "--limit", "6").json["icons"]
        assert len(found) == 6 and all("shield" in icon["name"] for icon in found)
        assert (found[0]["license"], found[0]["duties"]) == ("CC BY 3.0", [])

    def test_a_search_that_finds_nothing(self, project):
        assert "No icon matches" in project.run("icons", "qqqzzz & <b>").out
        assert printpnp.icons("qqqzzz") == []

    def test_a_pulled_icon_prints_and_is_credited(self, project):
        project.write("CREDITS.md", "Thanks to our testers.")
        outcome = project.game(GAME).run("build", ".")
        assert outcome.status != 0 and "printpnp pull ." in outcome.err

        outcome = project.run("pull", ".")
        assert outcome.status == 0 and "artist" in outcome.err
        credits = Path("CREDITS.md").read_text("utf-8")
        assert credits.startswith("Thanks to our testers.\n\n- Icons from Game Icons (game-icons)")
        assert "[CC BY 3.0](" in credits and "): anvil." in credits and "): sword." in credits
        left, _, right, _ = project.face().extent((192, 0, 0))
        assert right - left > 55

        assert "already" in project.run("pull", ".").out
        assert Path("CREDITS.md").read_text("utf-8") == credits
        assert not list(project.folder.glob("*.kept.*"))

    def test_an_unknown_icon_gets_others_and_the_rest_are_saved(self, project):
        outcome = project.game(GAME.replace("game-icons:anvil", "game-icons:sword")).run(
            "pull", "."
        )
        assert outcome.status == 1
        assert 'no icon "game-icons:sword"' in outcome.err and "that set has game-" in outcome.err
        assert Path("iconify/mdi/sword.svg").is_file()
        assert "game-icons" not in Path("CREDITS.md").read_text("utf-8")

    def test_an_unknown_set(self, project):
        outcome = project.game(GAME.replace("mdi:", "mdx:")).run("pull", ".")
        assert outcome.status == 1 and 'no icon set "mdx"' in outcome.err

    def test_a_licence_that_binds_the_game_is_noted(self, project):
        outcome = project.game(GAME.replace("mdi:sword", "typcn:heart")).run("pull", ".")
        assert outcome.status == 0 and "CC BY-SA 4.0: you must share" in outcome.err


def test_a_server_that_is_not_iconify(project, site, monkeypatch):
    monkeypatch.setenv("PRINTPNP_ICONS_URL", site.address)
    for command in (("icons", "sword"), ("pull", ".")):
        outcome = project.game(GAME).run(*command)
        assert outcome.status == 1 and "not an Iconify server's" in outcome.err
    assert [path.name for path in project.folder.iterdir()] == ["game.yaml"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1250"])
def test_credits_keep_their_encoding_and_a_servers_words_stay_words(encoding):
    icon_set = IconSet("a", "Set", "Zoë {{ x }} <b>", "javascript:x", "MIT", "")
    text = with_credit("Dziękuję\r\n".encode(encoding), icon_set, ["b"]).decode(encoding)
    author = r"Zoë \{\{ x \}\} \<b\>".replace("ë", "&#235;" if encoding == "cp1250" else "ë")
    assert text == f"Dziękuję\r\n\r\n- Icons from Set (a), by {author}, under MIT: b.\r\n"
