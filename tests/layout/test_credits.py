"""What a game must credit."""

import pytest

import printpnp
from printpnp.findings import Report
from printpnp.layout.credits import EMOJI_CREDIT, credits_of

pytestmark = pytest.mark.slow


def game(project, text):
    front = {"elements": {"rules": {"text": text, "box": [8, 8, 40, 20]}}}
    return project.game({"decks": {"a": {"front": front}}})


@pytest.mark.parametrize("command", [["build"], ["check"], ["export", "--to", "png"]])
def test_a_command_gives_the_credit_until_the_game_has_it(project, command):
    outcome = game(project, "Gain 2 🔥").run(*command, "game.yaml")
    assert outcome.status == 0 and "CC BY 4.0" in outcome.out + outcome.err
    project.write("CREDITS.md", EMOJI_CREDIT)
    outcome = project.run(*command, "game.yaml")
    assert "Twemoji" not in outcome.out + outcome.err


def test_a_character_that_the_font_prints_needs_no_credit(project):
    game(project, "© 2 ♥")
    assert printpnp.check("game.yaml") == []


@pytest.mark.parametrize(
    ("written", "has_emoji", "wanted"),
    [
        (None, False, ""),
        (None, True, EMOJI_CREDIT),
        ("Icons: ours\n", False, "Icons: ours"),
        ("Icons: ours\n", True, f"Icons: ours\n\n{EMOJI_CREDIT}"),
        ("Emoji: Twemoji, CC BY 4.0", True, "Emoji: Twemoji, CC BY 4.0"),
    ],
)
def test_the_credits_are_the_games_own_and_the_emojis(project, written, has_emoji, wanted):
    game(project, "Plain")
    if written:
        project.write("CREDITS.md", written)
    loaded = printpnp.load("game.yaml")
    assert credits_of(loaded, loaded.new_world().files, has_emoji, Report()) == wanted
