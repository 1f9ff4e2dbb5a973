"""Our Markdown: CommonMark with tables, and `{{ }}`, `[[Card]]` and a picture's `{width=…}`."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from printpnp import limits
from printpnp.patterns import lazy_pattern

# Within {{ }} and [[ ]], a bar must not end a table's cell, nor a space a link's address.
# These stand for them while the text is parsed. Unicode keeps them for such inner uses.
_MASKS = {"|": "\ufdd0", " ": "\ufdd1"}
_MASKING = str.maketrans(_MASKS)
_UNMASKING = str.maketrans({mask: char for char, mask in _MASKS.items()})
_OURS = lazy_pattern(r"(?<!\\)(?:\{\{[^`\n]{1,2000}?\}\}|\[\[[^`\[\]\n]{1,500}\]\])")

_EXPRESSION = lazy_pattern(
    r"""\{\{(?:[^'"{}]|'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|\{[^{}]*\})*+\}\}|\{\{""", re.DOTALL
)
# A link's text may be in brackets, as in [[1]](#note), and so may a span's.
_CARD = lazy_pattern(r"!?\[\[(?:\{\{.*?\}\}|[^\[\]])++\]\](?!\((?!\s)[^\s()]*[#/.][^\s()]*\))")
_WIDTH = lazy_pattern(r"\{ *width *[=:][^{}\n]*\}")
_PAGE_BREAK = lazy_pattern(r"\\(?:newpage|pagebreak)\b")


def masked(source: str) -> str:
    """A document's text as it is parsed."""
    return _OURS.sub(lambda match: match[0].translate(_MASKING), source)


def unmasked(text: str) -> str:
    """A part of the parsed text, as it was typed."""
    return text.translate(_UNMASKING)


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        """An address stays as typed, as it may be a file's path or hold an expression."""
        return url


@cache
def parser() -> MarkdownIt:
    """The parser. Raw HTML is text to it."""
    # It drops what lies deeper than maxNesting, so we refuse a document well before that.
    options = {"html": False, "maxNesting": limits.DEPTH + 10, "store_labels": True}
    markdown = _Parser("commonmark", options).enable(["table", "strikethrough"])
    markdown.disable("text_join")  # an escaped colon must be told from one that starts an icon
    rules = markdown.inline.ruler
    rules.before("escape", "page_break", _rule("page_break", "\\", _PAGE_BREAK))
    rules.before("link", "card", _rule("card", "![", _CARD))
    rules.before("link", "expression", _rule("expression", "{", _EXPRESSION))
    rules.before("link", "width", _rule("width", "{", _WIDTH))
    return markdown


def _rule(kind: str, first: str, pattern: re.Pattern[str]) -> Callable[[StateInline, bool], bool]:
    """The rule that makes a token of what matches a pattern, which starts with one of `first`."""

    def rule(state: StateInline, silent: bool) -> bool:
        if state.src[state.pos] not in first:
            return False
        match = pattern.match(state.src, state.pos, state.posMax)
        if not match or (kind == "width" and not _follows_a_picture(state)):
            return False
        if silent and kind == "card":
            return False  # the search for a link's end would take it for a link within the link
        if not silent:
            token = state.push(kind, "", 0)
            token.content = unmasked(match[0])
            if kind == "expression":  # GitHub's tables need a bar escaped, so authors do that
                token.content = token.content.replace("\\|", "|")
            token.meta["lines_before"] = state.src.count("\n", 0, state.pos)
        state.pos = match.end()
        return True

    return rule


def _follows_a_picture(state: StateInline) -> bool:
    if state.pending or not state.tokens:
        return False
    return is_picture(state.tokens[-1])


def is_picture(token: Token) -> bool:
    """Whether a token is `![…](…)` or `![[…]]`."""
    return token.type == "image" or (token.type == "card" and token.content.startswith("!"))
