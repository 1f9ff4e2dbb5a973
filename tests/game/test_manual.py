"""The manual's pages on reading: their samples do what the pages say.

A comment above a block says `write: FILE`, `cards: …` for a list,
or `gives: CARDS; CODES` for a command.
"""

import re
import shlex

import pytest

from printpnp import limits
from printpnp.expressions.functions import FILTERS, FUNCTIONS, TESTS
from printpnp.expressions.scope import Scope
from printpnp.readers.code_pages import CODE_PAGES
from tests.expressions.test_expressions import printed
from tests.game.reading import load, read
from tests.support import ROOT


def page(name):
    return (ROOT / f"docs/{name}.md").read_text("utf-8")


def summary(result):
    cards = ", ".join(f"{card.count} × {card.name}" for card in result.cards)
    return f"{cards}; {', '.join(result.codes)}".removesuffix("; ")


@pytest.mark.parametrize("name", ["game-file", "card-lists", "languages"])
def test_a_pages_samples_give_the_cards_that_it_says(project, name):
    blocks = re.findall(r"(?:<!-- (\w+): ([^\n]+) -->\n)?```\w+\n(.*?)```", page(name), re.DOTALL)
    assert blocks
    for action, argument, text in blocks:
        if action == "write":
            project.write(argument, text)
        elif action == "cards":
            assert summary(read(project, "cards.yaml", text)) == argument
        else:
            _, command, target, *flags = shlex.split(text)
            assert project.run(command, target, *flags).status == 0
            given = re.findall(r"--(\w+)(?: (?!--)(\S+))?", " ".join(flags))
            options = {flag: value or True for flag, value in given}
            assert summary(load(target, **options)) == argument


def test_each_expression_gives_what_its_row_says(project):
    text = page("expressions")
    sample = re.search(r"<!-- card -->\n```yaml\n(.*?)```", text, re.DOTALL)[1]
    (card,) = read(project, "card.yaml", sample).cards
    rows = re.findall(r"^\| `([^`]+)` \| `([^`]+)` \|", text, re.MULTILINE)
    assert len(rows) > 40
    for source, expected in rows:
        assert (
            printed(source.replace("\\|", "|"), Scope(card.values, card=card.values)) == expected
        ), source


@pytest.mark.parametrize(
    ("heading", "names"), [("Filters", FILTERS), ("Tests", TESTS), ("Functions", FUNCTIONS)]
)
def test_everything_that_can_be_called_is_listed(heading, names):
    section = page("expressions").partition(f"## {heading}")[2].partition("\n## ")[0]
    shown = re.findall(r"\w+", " ".join(re.findall("`([^`]+)`", section)))
    assert [name for name in names if name.isalpha() and name not in shown] == []


def test_every_code_page_is_listed():
    assert [entry.name for entry in CODE_PAGES if f"`{entry.name}`" not in page("card-lists")] == []


def test_the_limits_are_those_in_force():
    stated = re.findall(r"\| ([\d,]+) (\w+) \|\n", page("limits"))
    scale = {"MB": 10**6, "megapixels": 10**6, "m": 1000}
    in_force = [value for name, value in vars(limits).items() if name.isupper()]
    assert sorted(
        int(number.replace(",", "")) * scale.get(unit, 1) for number, unit in stated
    ) == sorted(in_force)
