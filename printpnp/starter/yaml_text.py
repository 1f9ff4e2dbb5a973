"""A user's words, written into YAML so that they stay words."""

from __future__ import annotations

import json
import re

from printpnp.patterns import lazy_pattern

# What JSON leaves as it is, and YAML refuses or takes for a line break.
_UNSAFE = lazy_pattern("[\x7f-\x9f\u2028\u2029\ufffe\uffff]")


def quoted_yaml(value: object) -> str:
    """A value as YAML on one line. JSON is YAML, once a few more characters are escaped."""
    text = json.dumps(value, ensure_ascii=False)
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def literal(words: str) -> str:
    """Words for a template's text, on one line and with markup and braces made harmless."""
    line = " ".join(words.split())
    without_markup = line.replace("*", "\\*")
    return re.sub(r"\{(?=[{%])", "{{ '{' }}", without_markup)


def indented(lines: list[str], spaces: int = 2) -> list[str]:
    """The lines, moved to the right."""
    return [" " * spaces + line for line in lines]
