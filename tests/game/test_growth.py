"""Work that must not grow with the square of a game's size. It is counted, and not timed."""

import difflib
import os

import pytest

import printpnp
from printpnp.checks.rules import value_lists
from printpnp.files.finding import Files
from printpnp.findings import nearest
from printpnp.findings.similar import SimilarNames
from tests.benchmarks import make_large


def calls_of(monkeypatch, owner, name):
    calls = []
    real = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: calls.append(given) or real(*given))
    return calls


def test_the_index_finds_what_a_search_of_all_names_finds():
    words = ["red", "blue", "iron", "wild", "dark", "holy", "frost", "storm", "ash", "sea"]
    names = [f"{first}_{last}_{n}.png" for first in words for last in words for n in (1, 11)]
    similar = SimilarNames(names)
    for name in names[::29]:
        for typed in (name.replace("png", "jpg"), name[1:].upper(), name[:2] + "x" + name[3:]):
            assert similar.nearest(typed, 0.8) == nearest(typed, names, 0.8) == name
    assert similar.nearest("quartz", 0.8) is None


def test_a_folder_is_listed_once_and_again_when_it_changes(project, monkeypatch):
    make_large.wrong_case(project.folder, 20)
    listed = calls_of(monkeypatch, os, "listdir")
    files = Files()
    art = project.folder / "art"
    assert all(files.look_for(f"CARD {number}.svg", [art]) for number in range(20))
    assert len(listed) <= 1  # a disk that ignores letter case needs no listing

    project.write("art/new.svg", "")
    os.utime(art, (1, 1))
    assert files.look_for("NEW.svg", [art]).samefile(art / "new.svg")


@pytest.mark.slow
@pytest.mark.parametrize("axis", ["wrong_extension", "icons"])
def test_a_mistyped_name_is_compared_with_few_others(project, monkeypatch, axis):
    make_large.AXES[axis](project.folder, 300)
    compared = calls_of(monkeypatch, difflib.SequenceMatcher, "real_quick_ratio")
    printpnp.check(".")
    assert 300 < len(compared) < 300 * 50


def test_the_groups_of_a_rule_share_a_list(project, monkeypatch):
    make_large.per_with_refers(project.folder, 20)
    read = calls_of(monkeypatch, value_lists, "listed_values")
    printpnp.check(".")
    assert len(read) == 1


@pytest.mark.parametrize("allowed", ["tools[kind]", ["{{ tools[kind][0] }}"]])
def test_a_list_that_differs_for_each_group_is_not_shared(project, allowed):
    project.write("c.csv", "name,kind,tool\nA,cook,pan\nB,smith,tongs\nC,smith,pan\n")
    project.game({"decks": {"d": {"cards": "c.csv", "front": make_large.TEXT}}})
    rule = {"deck": "d", "per": "kind", "refers": {"tool": allowed}}
    facts = {"tools": {"cook": ["pan"], "smith": ["tongs"]}}
    project.write("rules.yaml", {"facts": facts, "rules": [rule]})
    messages = "\n".join(finding.message for finding in printpnp.check("."))
    assert 'found "pan"' in messages and 'found "tongs"' not in messages
