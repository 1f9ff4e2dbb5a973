"""What to tell the user about YAML that does not parse."""

from __future__ import annotations

import re

import yaml

from printpnp import limits
from printpnp.findings import Problem
from printpnp.patterns import lazy_pattern
from printpnp.places import Where
from printpnp.readers.yaml_quotes import NEVER_CLOSED, closing_hint, unclosed_quote

NO_BREAK_HINT = (
    "there is a no-break space here, as in text copied from a web page: type an ordinary one"
)
QUOTE_HINT = 'put the whole value in quotes: "…"'
_GENERAL_HINT = (
    "check that quotes and brackets are closed, "
    "and that the lines of one list or map are indented alike"
)
_LINE = lazy_pattern("([^\n\x85\u2028\u2029]*)[\n\x85\u2028\u2029]?")
_HASH_IN_BRACKETS = lazy_pattern(r"[\[{](?:.*[ ,])?(#\w+)")
_NEEDS_QUOTES = r"\{\{|:\s+(?:[-?*&@`%!|>:,]|[{\[\"'].*[]}\"'] *\w)|^[^{]*: .*: "


class Lines:
    """A text's lines as YAML counts them, split only as far as they are asked for."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._unread = _LINE.finditer(text)
        self._read: list[str] = []

    def part(self, line: int, column: int = 0, length: int = 300) -> str:
        """Some characters of a line. Lines and columns count from 0."""
        while len(self._read) <= line and (found := next(self._unread, None)):
            self._read.append(found[1])
        if not 0 <= line < len(self._read):
            return ""
        return self._read[line][column : column + length]


def syntax_fault(error: yaml.MarkedYAMLError, lines: Lines, file: str) -> Problem:
    """The parser's error, at the line that is likely to be wrong and with a way to mend it."""
    message = f"this is not valid YAML: {error.problem} {error.context or ''}".strip()
    index = _faulty_line(error, lines, message)
    where = Where(file, index + 1)
    if "maximum nesting" in message:
        return limits.too_deep("the file", where)

    from printpnp.readers.yaml_repairs import likely_repair

    if opening := unclosed_quote(lines.text, error):
        hint = closing_hint(lines.text[opening.index])
        return Problem(NEVER_CLOSED, hint, "bad-file", Where(file, opening.line + 1))

    hint = _syntax_hint(lines.part(index - 1), lines.part(index), message)
    is_about_lines = not re.search("quoted|flow", message)
    if is_about_lines and (hint == _GENERAL_HINT or hint.endswith(QUOTE_HINT)):
        repair = likely_repair(lines.text, index)
        # A line that lacks its colon makes the next one's seem to be inside a value.
        if repair and (hint == _GENERAL_HINT or repair.adds_colon):
            message = f"this is not valid YAML: {repair.fault}"
            return Problem(message, repair.hint, "bad-file", Where(file, repair.line + 1))
    if "could not find expected ':'" in message and hint == _GENERAL_HINT:
        hint = "write it as key: value; if it goes on from the line above, indent it further"
        return Problem("this is not valid YAML: this line has no colon", hint, "bad-file", where)
    return Problem(message, hint, "bad-file", where)


def _faulty_line(error: yaml.MarkedYAMLError, lines: Lines, message: str) -> int:
    """The line to name, counted from 0. For what is never closed, it is where that opens."""
    unclosed = error.context_mark and re.search("quoted|flow|simple key", error.context or "")
    mark = error.context_mark if unclosed else error.problem_mark
    if not mark or mark.line == 0:
        return 0
    ran_past_the_end = not lines.part(mark.line)
    line_before = lines.part(mark.line - 1)
    comment_took_the_bracket = "flow node" in message and _HASH_IN_BRACKETS.search(line_before)
    return mark.line - 1 if ran_past_the_end or comment_took_the_bracket else mark.line


def _syntax_hint(line_before: str, line: str, message: str) -> str:
    """How to mend the line that the parser stopped at. The slip is often on the line before."""
    nearby = (line_before, line)
    indent = line.removesuffix(line.lstrip())
    if "\t" in indent:
        return "indent with spaces, not tabs"
    if any(re.search(r"^ *\xa0|[:-]\xa0", near) for near in nearby):
        return NO_BREAK_HINT
    if "escape" in message or "hexdecimal" in message:
        return "inside double quotes \\ starts an escape: use single quotes, or / in a path"
    if color := _HASH_IN_BRACKETS.search(line):
        return f'YAML reads # as the start of a comment: put it in quotes, like "{color[1]}"'
    if any(re.match(r"[\s-]*\w+:[^\s/]", near) for near in nearby):
        return "a key's colon needs a space after it"

    has_open_bracket = line.count("[") > line.count("]") or line.count("{") > line.count("}")
    if "flow" in message and has_open_bracket:
        return _GENERAL_HINT

    # What is in a comment or in quotes is no slip.
    uncommented = re.sub(r"\s# .*", "", line)
    unquoted = re.sub(r'"[^"]*"', '""', uncommented)
    if re.search(_NEEDS_QUOTES, unquoted):
        return f"a value that holds ': ' or starts with a sign needs quotes: {QUOTE_HINT}"
    return _GENERAL_HINT
