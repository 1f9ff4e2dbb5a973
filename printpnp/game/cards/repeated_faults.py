"""A fault that repeats down a card list is told once."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from printpnp.findings import Finding, listing, plural
from printpnp.patterns import lazy_pattern

# So few are easier to mend from a message each.
_MOST_TOLD_APART = 10
_MOST_IN_THE_SAME_WORDS = 3
_PARTICULARS = lazy_pattern(r'"[^"]*"|#[^\s,]+|\d+')


def told_once(findings: Iterable[Finding]) -> list[Finding]:
    """The findings, with each long run of like ones made into its first and a list of places."""
    groups: dict[object, list[Finding]] = {}
    group_of: dict[Finding, list[Finding]] = {}
    for finding in findings:
        wording = _PARTICULARS.sub("", f"{finding.message}\n{finding.hint}")
        group = groups.setdefault((finding.severity, finding.code, wording), [])
        group.append(finding)
        group_of[finding] = group

    told = []
    for finding, group in group_of.items():
        if _are_few(group):
            told.append(finding)
        elif finding is group[0]:
            told.append(_with_the_others(finding, group[1:]))
    return told


def _are_few(group: list[Finding]) -> bool:
    if len(group) > _MOST_TOLD_APART:
        return False
    return len(group) <= _MOST_IN_THE_SAME_WORDS or len({each.message for each in group}) > 1


def _with_the_others(first: Finding, others: list[Finding]) -> Finding:
    places = []
    for other in others:
        where = other.where
        is_near = where.file == first.file and where.line
        places.append(where.cell or f"line {where.line}" if is_near else str(where))
    more = plural(len(others), "more time")
    message = f"{first.message}; the like is found {more}, at {listing(dict.fromkeys(places))}"
    return replace(first, message=message)
