"""Findings in the forms that machines read: JSON, JUnit XML and GitHub's annotations."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printpnp.checks.rules import Verdict
from printpnp.findings import Finding, exit_status
from printpnp.patterns import lazy_pattern
from printpnp.places import Where
from printpnp.tuples import NamedTuple

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_UNPRINTABLE = lazy_pattern("[\0-\b\v-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_GITHUB_LEVELS = {"error": "error", "warning": "warning", "note": "notice"}


class Checked(NamedTuple):
    """What a check found in one game."""

    game: str  # its path, as the user gave it
    faults: Sequence[Finding]  # the findings that are not about its rules
    verdicts: Sequence[Verdict] = ()
    decks: Sequence[tuple[str, int]] = ()  # each one's name and number of pieces

    @property
    def findings(self) -> list[Finding]:
        """All of them, with those about the rules last."""
        findings = list(self.faults)
        for verdict in self.verdicts:
            findings += verdict.findings
        return findings


def _visible(text: str) -> str:
    """The text with an escape for each character that XML or a log cannot hold."""
    return _UNPRINTABLE.sub(lambda char: ascii(char[0])[1:-1], text)


# JSON


def as_json(results: Sequence[Checked]) -> str:
    """One list of the findings of all the games."""
    findings = []
    for result in results:
        findings += [_finding_json(finding, result.game) for finding in result.findings]
    return json.dumps({"findings": findings}, ensure_ascii=False, indent=2)


def _finding_json(finding: Finding, game: str) -> dict[str, Any]:
    cards = []
    for (deck, card, where), detail in zip_longest(finding.related, finding.details):
        cards.append({"deck": deck, "card": card, **_place_json(where), "message": detail})
    return {
        "severity": finding.severity,
        "code": finding.code,
        "message": finding.message,
        **_place_json(finding.where),
        "deck": finding.deck,
        "card": finding.card,
        "hint": finding.hint,
        "game": game,
        "rule": finding.subject.rule,
        "cards": cards,
    }


def _place_json(where: Where) -> dict[str, Any]:
    return {"file": where.file, "line": where.line, "cell": where.cell}


# JUnit


class _TestCase(NamedTuple):
    kind: str  # files, decks or rules
    name: str
    findings: list[Finding]


def as_junit(results: Sequence[Checked], strict: bool) -> str:
    """A test suite for each game."""
    from xml.etree.ElementTree import Element, SubElement, indent, tostring

    root = Element("testsuites", name="printpnp check")
    for result in results:
        suite = SubElement(root, "testsuite", name=_visible(result.game))
        suite.extend([_case_element(case, result.game, strict) for case in _cases(result)])

    for element in (root, *root):
        for total, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            element.set(total, str(len(list(element.iter(tag)))))
    indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, "unicode")


def _cases(result: Checked) -> Iterator[_TestCase]:
    """One case for the game's files, one for each deck and one for each rule."""
    of_files: list[Finding] = []
    rules = []
    for verdict in result.verdicts:
        if verdict.rule is None:
            of_files += verdict.findings
        else:
            rules.append(_TestCase("rules", verdict.rule, verdict.findings))

    of_decks: dict[str, list[Finding]] = {name: [] for name, _ in result.decks}
    for finding in result.faults:
        if finding.deck in of_decks:
            of_decks[finding.deck].append(finding)
        else:
            of_files.append(finding)

    yield _TestCase("files", "files", of_files)
    for name, findings in of_decks.items():
        yield _TestCase("decks", name, findings)
    yield from rules


def _case_element(case: _TestCase, game: str, strict: bool) -> Element:
    """A case, which fails exactly when its findings would fail the command.

    The findings that would not are its output.
    """
    from xml.etree.ElementTree import Element, SubElement

    classname = _visible(f"{game}.{case.kind}")
    element = Element("testcase", classname=classname, name=_visible(case.name))
    failing = [finding for finding in case.findings if exit_status([finding], strict)]
    harmless = [finding for finding in case.findings if not exit_status([finding], strict)]
    if failing:
        tag = "error" if exit_status(failing) == 2 else "failure"
        headline, _, _ = failing[0].message.partition("\n")
        failure = SubElement(element, tag, type=failing[0].code, message=_visible(headline))
        failure.text = _written_out(failing)
    if harmless:
        SubElement(element, "system-out").text = _written_out(harmless)
    return element


def _written_out(findings: list[Finding]) -> str:
    return _visible("\n".join(map(str, findings)))


# GitHub


def as_github(results: Sequence[Checked]) -> str:
    """One workflow command a finding, which GitHub shows on the line that it names."""
    return "\n".join(_annotation(finding) for result in results for finding in result.findings)


def _annotation(finding: Finding) -> str:
    where = finding.where
    properties = {}
    if not where.is_flag:
        properties["file"] = _from_repository(where.file)
    if where.line and not where.cell:
        properties["line"] = str(where.line)
    properties["title"] = f"printpnp {finding.code}"

    text = finding.message
    if where.is_flag or where.cell:  # GitHub can point at neither
        text = f"{where}: {text}"
    if finding.hint:
        text += f"\nhint: {finding.hint}"

    listed = ",".join(f"{key}={_escaped_property(value)}" for key, value in properties.items())
    return f"::{_GITHUB_LEVELS[finding.severity]} {listed}::{_escaped(text)}"


def _escaped(text: str) -> str:
    return _visible(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def _escaped_property(text: str) -> str:
    return _escaped(text).replace(":", "%3A").replace(",", "%2C")


def _from_repository(file: str) -> str:
    """The path from the top of the checkout, which GitHub wants wherever the step runs."""
    top = Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve()
    path = Path(file).resolve()
    if path.is_relative_to(top):
        return path.relative_to(top).as_posix()
    return Path(file).as_posix()
