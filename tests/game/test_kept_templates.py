"""A second reading of a game reuses its templates, and misses no change to them."""

import pytest

import printpnp

GAME = {"colors": {"ink": "red"}, "decks": {"a": {"front": "card", "cards": [{"name": "A"}]}}}
CARD = {"extends": "base", "elements": {"part": {"use": "part"}}}


def part(**keys):
    return {"elements": {"word": {"text": "one", "text.de": "eins", "color": "ink", **keys}}}


@pytest.fixture(autouse=True)
def game(project):
    project.write("templates/card.yaml", CARD)
    project.write("templates/base.yaml", {"extends": "plain"})
    project.write("templates/part.yaml", part())
    return project.game(GAME)


def front(**options):
    return printpnp.load("game.yaml", **options).decks[0].cards[0].templates["front"]


def test_an_unchanged_template_is_reused_with_its_files_and_languages(project):
    first = front()
    again = printpnp.load("game.yaml")
    assert again.decks[0].cards[0].templates["front"] is first
    assert "part.yaml" in {path.name for path in again.sources}
    assert again.translations == {"de"}
    assert front(lang="de").digest != first.digest


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("templates/part.yaml", part(text="two")),
        ("templates/base.yaml", {"background": "blue"}),
        ("templates/plain.yaml", {"background": "blue"}),  # which hides the built-in one
        ("game.yaml", {**GAME, "colors": {"ink": "blue"}}),
        ("game.yaml", {**GAME, "keywords": {"one": {"bold": True}}}),
    ],
)
def test_any_change_is_read(project, name, content):
    before = front().digest
    project.write(name, content)
    assert front().digest != before


def test_a_fault_is_told_at_every_reading(project):
    front()
    project.write("templates/part.yaml", part(sise=9))
    for _ in range(2):
        with pytest.raises(printpnp.PrintpnpError, match="sise"):
            front()


def in_place(**keys):
    deck = {"front": {"extends": "card", **keys}, "cards": [{"name": "A"}]}
    return {**GAME, "decks": {"a": deck}}


def test_a_template_in_the_game_file_is_reused_until_it_or_its_parent_changes(project):
    project.write("game.yaml", in_place())
    first = front()
    assert front() is first
    project.write("templates/part.yaml", part(text="two"))
    second = front()
    project.write("game.yaml", in_place(background="blue"))
    assert len({first.digest, second.digest, front().digest}) == 3


def test_a_template_in_the_game_file_follows_its_lines(project):
    path = project.write("game.yaml", in_place())
    line = front().where.line
    path.write_text("# A remark\n" + path.read_text())
    assert front().where.line == line + 1


def test_a_warning_of_the_yaml_is_told_at_every_reading(project):
    project.write("game.yaml", "decks:\n  a:\n    cards:\n      - name: Agent #7\n")
    for _ in range(2):
        assert [finding.code for finding in printpnp.load("game.yaml").findings] == ["yaml-comment"]


def test_decks_that_share_elements_by_an_alias_share_their_ids_at_every_reading(project):
    deck = "&deck {cards: [{name: A}], front: {elements: {word: {text: one}}}}"
    project.write("game.yaml", f"decks:\n  a: {deck}\n  b: *deck\n")
    for _ in range(2):
        fronts = [deck.cards[0].templates["front"] for deck in printpnp.load("game.yaml").decks]
        assert fronts[0].elements[0].id == fronts[1].elements[0].id
