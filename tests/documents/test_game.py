"""What a document takes from its game, and how it is held to it."""

from pathlib import Path

import pytest

from tests.documents.reading import (
    BARE_PAGE,
    BLUE,
    DECKS,
    GREEN,
    RED,
    Rulebook,
    rulebook,
    words_of,
    write_game,
)
from tests.support import Paper


def test_expressions_see_decks_facts_and_data(project):
    project.write("rules.yaml", "facts: {days: 5, nights: '{{ days - 1 }}'}\nrules: []")
    text = "{{ decks.infected | length }} {{ days }} {{ facts.nights }} {{ price.tea }} {{ game }}"
    text += " {{ print.stamp }} {{ translated.decks.infected[0].name }}"
    game = {"data": {"price": {"tea": "1.10"}}, "print": {"stamp": "v2"}}
    assert rulebook(project, text, game).text == "7 5 4 1.10 Siege v2 Runner"


def test_renaming_a_card_fails_check_at_the_line_with_a_suggestion(project):
    write_game(project, "# Rules\n\nFirst a [[Crawler]],\nthen a [[Runer]].\n")
    outcome = project.run("check", ".", "--format", "json")
    [finding] = [found for found in outcome.json["findings"] if found["severity"] == "error"]
    assert outcome.status == 1
    assert (finding["code"], finding["file"], finding["line"]) == ("unknown-card", "RULES.md", 4)
    assert finding["hint"] == "did you mean [[Runner]]?"


@pytest.mark.slow
def test_an_unknown_card_stops_a_build_but_not_a_draft_or_a_part_of_the_game(project):
    write_game(project, "A [[Runer]].", template=BARE_PAGE)
    assert project.run("build", ".", "--out", "out").status == 1
    assert not Path("out/rules.pdf").exists()

    assert project.run("build", ".", "--out", "out", "--draft").status == 0
    assert [word.text for word in words_of("out/rules.pdf")] == ["A", "Runer."]
    for choice in (["--deck", "infected"], ["--where", "name == 'Runner'"]):
        assert project.run("build", ".", "--out", "out", *choice).status == 0
        assert not Path("out/rules.pdf").exists()


def test_a_card_is_pictured_as_cut(project):
    book = rulebook(project, "![[Runner]] ![[infected/runner#back]]", card_scale=0.5)
    page = Paper(book.pdf, dpi=100)
    for color in (RED, BLUE):
        left, top, right, bottom = page.extent(color, 20)
        assert (right - left, bottom - top) == pytest.approx((31.5, 44), abs=0.7)
        assert min(page.at(left + 0.1, top + 0.1)) > 200, "its corners are round"


@pytest.mark.slow
def test_cards_of_one_name_are_told_apart(project):
    other = {
        "cards": [{"name": "Runner"}, {"name": "Old", "count": 0}],
        "for_each": {"color": ["#28a03c", "#283cc8"]},
        "front": {"background": "{{ color }}"},
    }
    game = {"decks": {**DECKS, "other": other}}
    text = "[[Runner]]\n\n![[Runner]]\n\n![[other/Runner#back]]\n\n[[infected/Old]]\n\n![[Old]]"
    book = rulebook(project, text, game)
    assert [(severity, line) for severity, _, line in book.found] == [
        ("error", 3),
        ("error", 5),
        ("error", 7),
        ("warning", 9),
    ]
    assert "[[infected/Runner]]" in book.findings[0].hint
    assert "[[other/Old]]" in book.findings[2].hint

    for name, color in (("other/Runner", GREEN), ("other/Runner#2", BLUE)):
        assert Paper(rulebook(project, f"![[{name}]]", game).pdf, dpi=30).extent(color, 20)


@pytest.mark.slow
def test_the_components_have_pictures_and_counts(project):
    dice = {"kind": "dice", "cards": [{"name": "D", "faces": [1, 2, 3, 4, 5, 6], "count": 2}]}
    decks = {**DECKS, "battle-dice": dice, "gone": {"cards": [{"name": "A", "count": 0}]}}
    book = rulebook(project, "{{ components }}", {"decks": decks})
    assert "7 × infected cards" in book.text and "2 × Battle dice" in book.text
    assert "Gone" not in book.text
    page = Paper(book.pdf, dpi=60)
    assert page.extent(RED, 20) and page.extent(BLUE, 20)


@pytest.mark.slow
def test_data_hides_a_built_in_name(project):
    book = rulebook(
        project, "{{ components }}\n\n{{ _components }}", {"data": {"components": "ours"}}
    )
    assert book.text == "ours 7 × infected cards"


@pytest.mark.slow
def test_the_credits_come_from_their_file_and_name_the_emoji(project):
    project.write("CREDITS.md", "# Credits\n\nArt by {{ us }} and [[them]].\n")
    book = rulebook(project, "## Thanks 🎲\n\n{{ credits }}")
    assert book.text.startswith("Thanks Art by {{ us }} and [[them]]. Emoji are from Twemoji")


ORIGINAL = "# A\n\nDraw 3 and keep 2 of 1,500.\n\n# B\n\nLose 2 to a [[Runner]].\n"
POLISH = "# A\n\nWeź 3, zostaw 2 z 1 500.\n\n# B\n\n[[Runner]] zabiera 2.\n"


def translated(project, polish):
    write_game(project, ORIGINAL, template=BARE_PAGE)
    if polish:
        project.write("RULES.pl.md", polish)
    return Rulebook("pl")


def test_a_translation_prints_the_cards_translated_names(project):
    book = translated(project, POLISH)
    assert book.found == [] and book.text.endswith("Biegacz zabiera 2.")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("[[Runner]]", "[[Pełzacz]]", 7, "has [[Crawler]], and lacks [[Runner]]"),
        ("[[Runner]]", "Biegacz", 5, "lacks [[Runner]]"),
        ("zabiera 2", "zabiera 3", 7, "has 3, and lacks 2"),
        ("zostaw 2", "zostaw {{ 1 + 2 }}", 3, "has 3, and lacks 2"),
    ],
)
def test_a_translation_with_other_cards_or_numbers_is_warned_of(project, old, new, line, words):
    [finding] = translated(project, POLISH.replace(old, new)).findings
    assert (finding.severity, finding.code) == ("warning", "translation-differs")
    assert (finding.file, finding.line) == ("RULES.pl.md", line)
    assert finding.message.endswith(words) and "RULES.md:" in finding.hint


@pytest.mark.slow
def test_a_card_may_be_inflected_and_a_deck_has_a_translated_title(project):
    book = translated(project, POLISH.replace("[[Runner]]", "[[Runner|Biegacza]]"))
    assert book.found == [] and "Biegacza" in book.text
    assert translated(project, "{{ components }}").text == "7 × karty zarażonych"


@pytest.mark.slow
def test_without_a_translation_the_original_prints_with_a_warning(project):
    book = translated(project, None)
    assert [finding.code for finding in book.findings] == ["untranslated"]
    assert "Draw 3" in book.text and "RULES.pl.md" in book.findings[0].hint


@pytest.mark.slow
@pytest.mark.parametrize(
    ("documents", "words"),
    [
        ({"rules": {"from": "RULE.md"}}, 'did you mean "RULES.md"?'),
        ({"rules": {"size": "a5"}}, "names no Markdown file"),
        ({"rules": ["RULES.md"]}, "must be a map"),
        ({"rules": {"from": "RULES.md", "colums": 2}}, 'did you mean "columns"?'),
        ({"rules": {"from": "RULES.md", "template": "nothing"}}, "there is no template"),
        ({"rules": {"from": "RULES.md", "margins": 100}}, "too small for its text"),
        ({"rules": {"from": "RULES.md", "font": "No Such Font"}}, "No Such Font"),
        ({"rules": {"from": "RULES.md", "styles": {"body": {"size": "{{ x }}"}}}}, '"x"'),
        ({"../rules": "RULES.md"}, "cannot be the name"),
        ({"Fronts": "RULES.md"}, "keeps the name"),
        ({"a": {"from": "RULES.md", "booklet": True}, "A-booklet": "RULES.md"}, "both be written"),
    ],
)
def test_a_wrong_entry_is_refused_with_a_way_to_mend_it(project, documents, words):
    write_game(project, "text", {"documents": documents})
    outcome = project.run("build", ".", "--out", "out")
    assert outcome.status in (1, 2) and words in outcome.err and "game.yaml:" in outcome.err
    assert not Path("out/fronts.pdf").exists()
