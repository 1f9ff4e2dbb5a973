"""A mistake in a copy of Biohazard is caught by the rule that is there for it, and by no other."""

import re
import shutil
from pathlib import Path

import pytest

import printpnp
from printpnp.checks.rules import verdicts
from printpnp.layout.game_layout import GameLayout
from tests.support import ROOT

pytestmark = pytest.mark.slow

MUTATIONS = {
    "a card dropped": (
        "crises.yaml",
        r"(?s)- name: .*?(?=- name: )",
        "",
        {"eight crises": "expected 8 cards, found 7"},
    ),
    "a copy added": (
        "infected.yaml",
        "count: 5",
        "count: 6",
        {"Three levels": "extra 1 × 1 (expected 18, found 19)"},
    ),
    "a stat changed": (
        "infected.yaml",
        "terror: 5",
        "terror: 1",
        {"has more terror": "found 1 > ", "rulebook's example": "shambler.terror"},
    ),
    "an ability misspelt": (
        "infected.yaml",
        "ability: stun",
        "ability: stnu",
        {"Known abilities": 'did you mean "stun"?'},
    ),
    "a back swapped": (
        "game.yaml",
        "back: damage-back",
        "back: \"{{ 'token' if name == 'infection' else 'damage-back' }}\"",
        {"told from behind": "infection: its back differs from that of damage"},
    ),
}


@pytest.mark.parametrize(("file", "old", "new", "expected"), MUTATIONS.values(), ids=MUTATIONS)
def test_a_slip_breaks_its_own_rule(project, file, old, new, expected):
    for folder in ("cards/biohazard", "templates/biohazard"):
        shutil.copytree(ROOT / folder, folder)
    path = Path("cards/biohazard", file)
    text, changes = re.subn(old, new, path.read_text("utf-8"), count=1)
    assert changes == 1
    path.write_text(text, "utf-8")
    game = printpnp.load("cards/biohazard")
    broken = {rule: findings for rule, findings in verdicts(game, GameLayout(game)) if findings}
    assert len(broken) == len(expected), list(broken)
    for words, said in expected.items():
        [[finding]] = [findings for rule, findings in broken.items() if words in rule]
        assert finding.code == "broken-rule" and said in str(finding)
