"""Messages about a card list name the true cause, once."""

import pytest

from tests.game.reading import read

COUNTS = (
    "Duplication|# of cards|NumCards|Quantitiy|Nombre de cartes|Anzahl im Deck|Кол-во|枚数|@count"
)
OTHERS = "Cout|💰|Quality|Dice count|Gold amount|Liczba graczy|Country|x|Card number|Cost"


@pytest.mark.parametrize("heading", [*COUNTS.split("|"), *OTHERS.split("|")])
def test_a_likely_count_is_judged_by_whole_words(project, heading):
    result = read(project, "a.csv", f"name,{heading}\nMoth,3\nToad,0\n")
    assert result.codes == (["count-column"] if heading in COUNTS.split("|") else [])


@pytest.mark.parametrize(
    ("heading", "values", "noted"),
    [
        ("Amount", "1.5 2.5 0.5", False),
        ("Amount", "1000 5000 2000", False),
        ("Amount", "2x 3x 1x", True),
        ("Number", "1 2 3", False),
        ("Number", "2 2 1", True),
    ],
)
def test_a_likely_count_is_judged_by_its_values(project, heading, values, noted):
    rows = "".join(f"Moth,{value}\n" for value in values.split())
    assert ("count-column" in read(project, "a.csv", f"name,{heading}\n{rows}").codes) == noted


def test_a_fault_that_repeats_is_told_once(project):
    junk = read(project, "a.csv", "name,text" + "," * 300 + "\nMoth,Flies\nToad,Hops" + ",x" * 300)
    assert junk.codes == ["unnamed-column"]
    assert "299 others" in junk.said

    counts = read(project, "b.csv", "name,qty\n" + "".join(f"A,{n}x\n" for n in range(50)))
    assert counts.error_places == ["b.csv:2"]
    assert "49 more times, at line 3, line 4" in counts.said


@pytest.mark.parametrize(
    ("page", "text", "word"),
    [
        ("cp850", "Vole à la lampe d'un garçon", "garçon"),
        ("cp852", "Ćma leci do światła i łąki", "światła"),
        ("cp866", "Летит на свет лампы", "Летит"),
        ("cp1252", "Wait… a garçon† flies", "garçon†"),
    ],
)
def test_a_guessed_encoding_is_shown_by_a_word(project, page, text, word):
    result = read(project, "a.csv", f"name,text\nMoth,{text}\n".encode(page))
    assert result.fields[0]["text"] == text
    assert f'reads "{word}"' in result.said


@pytest.mark.parametrize("quote", "\"'")
@pytest.mark.parametrize(
    "text",
    [
        "- name: Moth\n  text: QFlies.\n- name: Toad\n  cost: 2\n- text: QSwims *fast*.Q\n",
        "- name: Moth\n  text: QFlies.\n- name: Toad\n",
        "- {name: Moth}\n- {name: QToad}\n- {name: QNewtQ}\n",
        "- {name: Moth}\n- {name: QToad, text: QHopsQ}\n",
        "- name: Moth\n  text: QFlies.\n  art: Qa.pngQ\n  more: QbQ\n",
        "- name: Moth\n  text: QFlies.\n- name: Toad\n  size: 6Q\n",
    ],
)
def test_an_unclosed_quote_is_blamed_where_it_opens(project, quote, text):
    [finding] = read(project, "a.yaml", text.replace("Q", quote)).findings
    assert finding.line == 2
    assert finding.message.startswith("this quote")
    assert f"end the text with {quote}" in finding.hint


def test_quoted_text_may_still_run_over_lines(project):
    result = read(project, "a.yaml", '- name: Moth\n  text: "Flies.\n    Action: rest."\n')
    assert (result.fields[0]["text"], result.codes) == ("Flies. Action: rest.", [])


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("- name: Moth\n  cost 2\n  text: Flies.\n", 2),
        ("- name Moth\n  cost: 2\n", 1),
        ("- name: Moth\n  cost = 2\n", 2),
        ("- name: Moth\n  stats {a: 1}\n  cost: 2\n", 2),
        ('- name: Moth\n  text "Gain :coin: now"\n', 2),
    ],
)
def test_a_missing_colon_is_called_that(project, text, line):
    [finding] = read(project, "a.yaml", text).findings
    assert (finding.line, "no colon" in finding.message) == (line, True)


def test_an_item_that_only_lends_its_fields_is_warned_of(project):
    text = "- base: &base {cost: 1}\n- {<<: *base, name: Moth}\n"
    assert read(project, "a.yaml", text).codes == ["yaml-key"]


def test_a_workbook_with_a_password_is_called_locked(project):
    data = b"\xd0\xcf\x11\xe0" + bytes(600) + "EncryptedPackage".encode("utf-16-le")
    assert "locked with a password" in read(project, "a.xlsx", data).said
