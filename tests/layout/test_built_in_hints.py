"""A fault in a built-in template says how to extend it."""

import pytest
import yaml

LONG = [{"name": "Moth", "text": "word " * 330}]


def overflow_hint(project, front):
    project.game({"decks": {"d": {"cards": LONG, "front": front}}})
    [fault] = project.faults()
    assert fault.code == "text-overflow"
    assert "templates" not in fault.hint
    return fault.hint


@pytest.mark.parametrize("name", ["item", "plain"])
def test_the_hint_gives_a_template_that_mends_the_fault(project, name):
    project.game({"decks": {"d": {"cards": [{**LONG[0], "text": "word " * 900}], "front": name}}})
    [fault] = project.faults()
    _, written = fault.hint.split("give the deck ")
    deck = yaml.safe_load(written.replace("…", "min_size: 1"))
    assert deck["front"]["extends"] == name

    project.game({"decks": {"d": {"cards": [{**LONG[0], "text": "word " * 900}], **deck}}})
    assert project.faults() == []


def test_a_template_that_already_extends_it_is_told_the_elements_path(project):
    hint = overflow_hint(project, {"extends": "item"})
    assert "elements: {body: {group: {sheet: {group: {rules: {…}}}}}} (game.yaml:" in hint
