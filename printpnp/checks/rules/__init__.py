"""rules.yaml: what the rulebook promises, checked against the cards.

A game with no rules loads no more of this package than this file.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from printpnp.files.finding import Files
from printpnp.findings import Finding, as_warning
from printpnp.game.model import Game
from printpnp.layout.game_layout import Design, GameLayout
from printpnp.readers.data_files import YAML_SUFFIXES
from printpnp.tuples import NamedTuple


class Verdict(NamedTuple):
    """What was found about one rule or, when `rule` is None, about the rules file itself."""

    rule: str | None
    findings: list[Finding]


def rules_file(game: Game, files: Files) -> Path | None:
    """The rules file beside the game file, if there is one.

    A bare list or bare art has none: the rules beside it would be about a whole game.
    """
    if game.is_bare:
        return None
    for suffix in YAML_SUFFIXES:
        if path := files.look_for(f"rules{suffix}", [game.folder]):
            return path
    return None


def verdicts(
    game: Game,
    layout: GameLayout,
    path: Path | None = None,
    designs: Sequence[Design] = (),
    flags: Mapping[str, Any] | None = None,
) -> list[Verdict]:
    """What was found about the rules file, and then about each of its rules.

    `designs` are cards that are laid out already, which spares `same_back` the work.
    `flags` are the keys of `print:` that were given as flags: they change how a back looks.
    """
    files = layout.world.files
    path = path or rules_file(game, files)
    if path is None:
        return []
    from printpnp.checks.rules.backs import Backs
    from printpnp.checks.rules.checking import check_file

    backs = Backs(game, layout, designs, flags or {})
    return [
        Verdict(rule, [_about_rule(finding, rule) for finding in findings])
        for rule, findings in check_file(path, game, files, backs)
    ]


def _about_rule(finding: Finding, rule: str | None) -> Finding:
    return replace(finding, subject=finding.subject._replace(rule=rule))


def rule_warnings(
    game: Game,
    layout: GameLayout,
    designs: Sequence[Design] = (),
    flags: Mapping[str, Any] | None = None,
) -> list[Finding]:
    """The rules' findings for a build or an export, which a rule never blocks.

    `game` is the whole game, never a selection.
    """
    warnings: list[Finding] = []
    for verdict in verdicts(game, layout, None, designs, flags):
        warnings += map(as_warning, verdict.findings)
    return warnings
