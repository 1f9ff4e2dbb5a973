"""The rules of a game with what each one finds, and the fields that a new one could name."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import Any

from printpnp.checks.rules import rules_file
from printpnp.editor.folder import GameFolder
from printpnp.editor.page_json import findings_json
from printpnp.editor.reading import Reading
from printpnp.editor.routes import Json
from printpnp.editor.sources.documents import as_typed
from printpnp.editor.views.rules.forms import form_of
from printpnp.editor.views.rules.sentences import sentence_of
from printpnp.expressions.values import slug
from printpnp.files.finding import Files
from printpnp.findings import Problem, Report
from printpnp.game.model import Game
from printpnp.game.selection import deck_named
from printpnp.readers.data_files import read_map
from printpnp.readers.nodes import each

_MOST_VALUES = 30  # of one field, to suggest
_LONGEST_VALUE = 30


def judged(game_file: Path) -> Json:
    """The rules file's name, its own findings, and its rules. It runs in a worker."""
    files = Files()
    reading = Reading(game_file, None, files)
    game = reading.game
    folder = GameFolder(game_file.parent)
    path = rules_file(game, files)
    if path is None:
        return {"file": None, "findings": [], "rules": []}

    of_file, *verdicts = reading.prepared.verdicts()
    rules = []
    if verdicts:
        document = read_map(path, files, Report(), "rules")
        written = each(document["rules"], document.place("rules"))
        for (node, where), verdict in zip(written, verdicts, strict=False):
            rule = as_typed(node)
            findings = findings_json(verdict.findings, folder, game)
            form = _with_true_decks(form_of(rule), game)
            rules.append(
                {
                    "name": verdict.rule,
                    "line": where.line,
                    "was": rule,
                    "sentence": sentence_of(rule),
                    "form": form,
                    "findings": [_with_field(row, form, game) for row in findings],
                }
            )
    findings = findings_json(of_file.findings, folder, game)
    return {"file": folder.name_of(path), "findings": findings, "rules": rules}


def _with_true_decks(form: Json | None, game: Game) -> Json | None:
    """The form with its decks spelt as the game spells them. An unknown one is left to be seen."""
    if form is None:
        return None
    for index, name in enumerate(form["decks"]):
        with suppress(Problem):
            form["decks"][index] = deck_named(game, name).name
    return form


def _with_field(finding: Json, form: Json | None, game: Game) -> Json:
    """A rule's finding with the column that the rule tests, so that it leads to a cell."""
    if not form or not finding["cards"]:
        return finding
    tested = slug(form.get("field") or form.get("condition", {}).get("field", ""))
    deck, index = finding["cards"][0]
    columns = deck_named(game, deck).cards[index].fields
    return finding | {"field": next((name for name in columns if slug(name) == tested), None)}


def fields_by_deck(game: Game) -> Json:
    """By deck, each field as an expression spells it, with its short values."""
    decks = {}
    for deck in game.decks:
        values: dict[str, dict[Any, None]] = {}
        for card in deck.cards:
            for name, value in card.fields.items():
                known = values.setdefault(slug(name), {})
                is_short = isinstance(value, str) and 0 < len(value) <= _LONGEST_VALUE
                if is_short and len(known) < _MOST_VALUES:
                    known[value] = None
        decks[deck.name] = {name: list(it) for name, it in values.items() if name.isidentifier()}
    return decks
