"""Finding a column's or a deck's name in an expression, and spelling the new one there."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from printpnp.expressions.values import slug
from printpnp.patterns import lazy_pattern
from printpnp.tuples import NamedTuple

_TOKEN = lazy_pattern(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\w+|[=!<>]=|\S""", re.DOTALL)
_OF_ONE_CARD = ("card", "original", "fields", "_fields")
# The filters whose first argument is a field. Any may have one after attribute=.
_BY_FIELD = ("selectattr", "rejectattr", "sum", "mean", "min", "max", "median", "get")

Decks = frozenset[str]  # their slugs


class Rewritten(NamedTuple):
    """An expression with the new name. `is_unsure` if it may have the old one still."""

    text: str
    is_unsure: bool = False


@dataclass(frozen=True)
class Surroundings:
    """What the names in an expression stand for."""

    card_of: Decks = frozenset()  # a bare name is a field of these decks' cards
    lists: Mapping[str, Decks] = field(default_factory=dict)  # names that hold decks' cards
    hidden: frozenset[str] = frozenset()  # names of a `let` or a `for`

    def holding(self, name: str, decks: Decks) -> Surroundings:
        """The same with one more name, which has cards of these decks or of none."""
        return replace(self, lists={**self.lists, name: decks}, hidden=self.hidden | {name})


class _Tokens:
    """An expression's words and signs. Past either end there are blanks."""

    def __init__(self, expression: str) -> None:
        self._expression = expression
        self._matches = list(_TOKEN.finditer(expression))
        self._changes: dict[int, str] = {}

    def __len__(self) -> int:
        return len(self._matches)

    def at(self, index: int) -> str:
        return self._matches[index][0] if 0 <= index < len(self) else ""

    def quoted(self, index: int) -> str | None:
        """What stands between the quotes, if the token is a text."""
        token = self.at(index)
        return token[1:-1] if len(token) > 1 and token[0] in "'\"" else None

    def is_name(self, index: int) -> bool:
        """Whether it is looked up: no attribute, filter, test, function or argument's name."""
        before = self.at(index - 1)
        is_test = before == "is" or (before == "not" and self.at(index - 2) == "is")
        if not self.at(index).isidentifier() or before in (".", "|") or is_test:
            return False
        return self.at(index + 1) not in ("(", "=")

    def key_after(self, index: int) -> tuple[int, str] | None:
        """The index and the text of the `b` in `a.b` or `a['b']`."""
        if self.at(index + 1) == ".":
            return index + 2, self.at(index + 2)
        key = self.quoted(index + 2) if self.at(index + 1) == "[" else None
        return (index + 2, key) if key is not None else None

    def put(self, index: int, token: str) -> None:
        self._changes[index] = token

    def put_quoted(self, index: int, text: str) -> None:
        quote = self.at(index)[0]
        self.put(index, quote + text.replace("\\", "\\\\").replace(quote, "\\" + quote) + quote)

    def put_key(self, index: int, key: str) -> None:
        """Change what `key_after` found."""
        if self.quoted(index) is not None:
            self.put_quoted(index, key)
        elif key.isidentifier():
            self.put(index, key)
        else:
            self.put(index - 1, "")
            self.put(index, f"['{key}']")

    @property
    def text(self) -> str:
        text = self._expression
        for index in sorted(self._changes, reverse=True):
            start, end = self._matches[index].span()
            text = text[:start] + self._changes[index] + text[end:]
        return text


def decks_in(expression: str, around: Surroundings) -> Decks:
    """The decks whose cards an expression's value may hold."""
    tokens = _Tokens(expression)
    return frozenset().union(*(_decks_at(tokens, index, around) for index in range(len(tokens))))


def _decks_at(tokens: _Tokens, index: int, around: Surroundings) -> Decks:
    name = tokens.at(index)
    if not tokens.is_name(index):
        return frozenset()
    key = tokens.key_after(index)
    if name == "decks" and key:
        return frozenset({slug(key[1])})
    if name == "facts" and key:
        return around.lists.get(key[1], frozenset())
    if name in _OF_ONE_CARD and name not in around.hidden:
        return around.card_of
    return around.lists.get(name, frozenset())


def _subjects(tokens: _Tokens, around: Surroundings) -> Iterator[tuple[Decks, Decks]]:
    """For each token, the decks of the value before it, and of the one that its call is about."""
    subject: Decks = frozenset()
    # For each open bracket: the subject before it, and whether it only groups.
    opened: list[tuple[Decks, bool]] = []
    inside: list[Decks] = [frozenset()]
    for index in range(len(tokens)):
        token = tokens.at(index)
        yield subject, opened[-1][0] if opened else frozenset()
        if token in ("(", "["):
            before = tokens.at(index - 1)
            follows_value = before.isidentifier() or before in (")", "]")
            is_word = before in ("and", "or", "not", "in", "if", "else")
            opened.append((subject, is_word or not follows_value))
            inside.append(frozenset())
        elif token in (")", "]") and opened:
            outer, only_groups = opened.pop()
            held = inside.pop()
            subject = held if only_groups else outer
            inside[-1] |= subject
        elif tokens.is_name(index):
            subject = _decks_at(tokens, index, around)
            inside[-1] |= subject


class ColumnRename(NamedTuple):
    """A column's new name in some decks. `field` spells it where it stands alone."""

    old: str  # a slug, as `new` is
    new: str
    field: str
    decks: Decks

    def rewritten(self, expression: str, around: Surroundings) -> Rewritten:
        tokens = _Tokens(expression)
        is_unsure = False
        for index, (subject, called_on) in enumerate(_subjects(tokens, around)):
            token, before = tokens.at(index), tokens.at(index - 1)
            text = tokens.quoted(index)
            head, dot, rest = (token if text is None else text).partition(".")
            if slug(head) != self.old or tokens.at(index - 2) == "decks":
                continue

            if text is None:
                is_bare = tokens.is_name(index) and token not in around.hidden
                decks = around.card_of if is_bare else subject if before == "." else frozenset()
            elif before == "[":
                decks = subject if tokens.at(index + 1) == "]" else frozenset()
            else:
                is_first = before == "(" and tokens.at(index - 2) in _BY_FIELD
                is_named = before == "=" and tokens.at(index - 2) == "attribute"
                decks = called_on if is_first or is_named else frozenset()

            if not decks & self.decks:
                continue
            if not decks <= self.decks:
                is_unsure = True
            elif text is None and before != ".":
                tokens.put(index, self.field)
            else:
                tokens.put_key(index, self.new + dot + rest)
        return Rewritten(tokens.text, is_unsure)


class DeckRename(NamedTuple):
    """A deck's new name."""

    old: str
    new: str

    def rewritten(self, expression: str, around: Surroundings) -> Rewritten:
        """It follows `decks.old` and `deck == 'old'`, but not a look-up such as `tints[deck]`."""
        tokens = _Tokens(expression)
        indexes = range(len(tokens))
        for index in indexes:
            key = tokens.key_after(index) if tokens.is_name(index) else None
            if key and tokens.at(index) == "decks" and slug(key[1]) == slug(self.old):
                tokens.put_key(key[0], slug(self.new))

        reads = [index for index in indexes if tokens.is_name(index) and tokens.at(index) == "deck"]
        if "deck" in around.hidden:
            reads = []
        named = [index for index in indexes if tokens.quoted(index) == self.old]
        named = [index for index in named if tokens.at(index - 2) != "decks"]
        if reads or any(tokens.quoted(index) == "deck" for index in indexes):
            for index in named:
                tokens.put_quoted(index, self.new)
        comparing = ("==", "!=", "in", "not")
        looks_up = any(tokens.at(index + 1) not in comparing for index in reads) and not named
        return Rewritten(tokens.text, looks_up and slug(self.old) in around.card_of)


Rename = ColumnRename | DeckRename
