"""Finding the one line whose indent, colon or dash spoils a YAML file.

The parser often stops at a later one.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

import yaml

from printpnp.findings import plural
from printpnp.patterns import lazy_pattern
from printpnp.readers.yaml_parser import loader_class
from printpnp.tuples import NamedTuple

_LARGEST = 200_000  # characters; each try parses the whole text again
_LOOK_BACK = 40  # lines
_LOOK_AHEAD = 9  # lines
_MOST_TRIES = 30
_OPENS_BLOCK = lazy_pattern(r":\s*(?:&\S+\s*)?(?:#.*)?$")
# A key; then nothing, a space, or a sign that was typed for the colon; then the value.
_NO_COLON = lazy_pattern(
    r"(?P<start> *(?:- +)*)(?P<key>\w[\w.-]*|<<)(?:(?: *[=;：] *| +)(?P<value>\S.*)?)?"
)


class Repair(NamedTuple):
    """A new text for one line, and what to tell the user. `line` counts from 0."""

    line: int
    text: str
    fault: str
    hint: str
    adds_colon: bool = False

    def applied_to(self, lines: list[str]) -> list[str]:
        return [*lines[: self.line], self.text, *lines[self.line + 1 :]]


def likely_repair(text: str, stopped: int) -> Repair | None:
    """Of the changes to one line that make the text parse, the one that indents it most evenly.

    `stopped` is the line that the parser stopped at.
    """
    lines = text.split("\n")
    if len(text) > _LARGEST or stopped >= len(lines):
        return None
    usual_step = _usual_step(lines)
    nearby = slice(max(0, stopped - _LOOK_BACK - 1), stopped + _LOOK_AHEAD)
    shapes = Counter(map(_shape, lines[nearby]))

    def doubt(repair: Repair) -> tuple[bool, int, int]:
        # A missing colon or space is surer than a wrong indent.
        only_moved = repair.text.strip() == lines[repair.line].strip()
        odd_steps = sum(step != usual_step for step in _steps(repair.applied_to(lines)[nearby]))
        lines_alike = shapes[_shape(repair.text)]
        return only_moved, odd_steps, -lines_alike

    for repair in sorted(_candidates(lines, stopped), key=doubt)[:_MOST_TRIES]:
        if _parses("\n".join(repair.applied_to(lines))):
            return repair
    return None


def _parses(text: str) -> bool:
    try:
        for _ in yaml.parse(text, loader_class()):
            pass
    except yaml.YAMLError:
        return False
    return True


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _is_content(line: str) -> bool:
    return bool(line.strip()) and not line.lstrip().startswith("#")


def _shape(line: str) -> tuple[int, bool]:
    """A line's indent, and whether it opens a block. Lines in one column tend to agree in that."""
    return _indent(line), bool(_OPENS_BLOCK.search(line))


def _steps(lines: list[str]) -> Iterator[int | None]:
    """How much deeper each block is than its key; None where a line is deeper for no reason."""
    for line, following in pairwise(filter(_is_content, lines)):
        key_column = len(line) - len(re.sub(r"^ *(?:- +)*", "", line))
        if _OPENS_BLOCK.search(line):
            if not following.lstrip().startswith("- "):
                yield _indent(following) - key_column
        elif _indent(following) > key_column:
            yield None


def _usual_step(lines: list[str]) -> int:
    """How many spaces this file indents by."""
    for step, _ in Counter(_steps(lines)).most_common():
        if step is not None and step > 0:
            return step
    return 2


def _candidates(lines: list[str], stopped: int) -> Iterator[Repair]:
    """The repairs that are worth trying, from the line that the parser stopped at upwards."""
    nearby = lines[max(0, stopped - _LOOK_BACK) : stopped + _LOOK_AHEAD]
    in_use = sorted({_indent(line) for line in nearby if _is_content(line)})
    indents = {*in_use, *(indent + 2 for indent in in_use)}
    for index in range(stopped, max(-1, stopped - _LOOK_BACK), -1):
        if _is_content(lines[index]):
            yield from _line_repairs(index, lines[index], indents)


def _line_repairs(index: int, line: str, indents: set[int]) -> Iterator[Repair]:
    yield from _colon_repairs(index, line)
    if re.match(r" *-[^\s-].*:", line):
        spaced = line.replace("-", "- ", 1)
        yield Repair(index, spaced, "this dash has no space after it", 'start it with "- "')

    present = _indent(line)
    fault = f"this line is indented by {plural(present, 'space')}, which puts it out of line"
    for wanted in sorted(indents - {present}, key=lambda indent: abs(indent - present)):
        hint = f"indent it by {wanted}: the lines of one list or map must start in the same column"
        yield Repair(index, " " * wanted + line.lstrip(" "), fault, hint)


def _colon_repairs(index: int, line: str) -> Iterator[Repair]:
    """The repair for a line that starts with a word and no colon."""
    match = _NO_COLON.fullmatch(line)
    if not match:
        return
    value = match["value"] or ""
    is_enclosed = value.startswith(("{", "[", '"', "'", "#", "&"))
    if re.search(r":(\s|$)", value) and not is_enclosed:
        return
    hint = f'write "{match["key"]}:"'
    if value and not is_enclosed:
        hint += "; if the line goes on from the one above, indent it further"
    mended = f"{match['start']}{match['key']}: {value}"
    yield Repair(index, mended, "this key has no colon", hint, adds_colon=True)
