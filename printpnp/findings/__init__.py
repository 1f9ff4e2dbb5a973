"""What we tell the user: what is wrong, where it was written, and how to mend it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from printpnp.findings.codes import NOT_UNDERSTOOD, require_registered
from printpnp.findings.codes import Severity as Severity
from printpnp.findings.similar import SimilarNames
from printpnp.places import Where
from printpnp.tuples import NamedTuple


class CardKey(NamedTuple):
    """One card, as plain data that is the same in a game and in any selection from it."""

    deck: str
    name: str
    where: Where
    row: int


class Subject(NamedTuple):
    """What a finding is about, for code that must not read that out of its words."""

    cards: tuple[CardKey, ...] = ()
    rule: str | None = None  # its name
    element: tuple[str, tuple[str, ...]] | None = None  # its `ElementId`
    where: Where | None = None  # where the element, or the colour or file at fault, is written


@dataclass(frozen=True, slots=True)
class Finding:
    """One message about a game, a file or a flag.

    `related` names the cards that it concerns, as (deck, card, place).
    For a fault that cards share, `details` says what is wrong on each of them, in the same order.
    `subject` is not public. Findings that read alike are equal, whatever their subjects.
    """

    severity: Severity
    code: str
    message: str
    where: Where
    hint: str = ""
    deck: str | None = None
    card: str | None = None
    related: tuple[tuple[str, str, Where], ...] = ()
    details: tuple[str, ...] = ()
    subject: Subject = field(default=Subject(), compare=False, repr=False, kw_only=True)

    @property
    def file(self) -> str:
        """The file's path, or the flag."""
        return self.where.file

    @property
    def line(self) -> int | None:
        """The line in that file, if it has lines."""
        return self.where.line

    def __str__(self) -> str:
        text = f"{self.where}: {self.severity}: {self.message}"
        if self.hint:
            text += f"\n  hint: {self.hint}"
        return text


class Problem(Exception):
    """A fault found by code that does not know where the value was written; its caller does."""

    def __init__(
        self, message: str, hint: str = "", code: str = "bad-value", where: Where | None = None
    ) -> None:
        super().__init__(message)
        require_registered(code)
        self.message = message
        self.hint = hint
        self.code = code
        self.where = where

    def at(self, where: Where, prefix: str = "") -> Finding:
        """The problem as an error at this place, unless it knows its own."""
        return Finding("error", self.code, prefix + self.message, self.where or where, self.hint)


class PrintpnpError(Exception):
    """The work was refused. `findings` holds every message of the run, warnings included."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = tuple(findings)
        errors = [finding for finding in self.findings if finding.severity == "error"]
        super().__init__("\n".join(map(str, errors)))

    def __reduce__(self) -> tuple[object, ...]:
        """Pickled by its findings, not its text, so that a worker process can raise it."""
        return type(self), (self.findings,), vars(self)

    @property
    def exit_status(self) -> int:
        """The status with which the command line would end."""
        return exit_status(self.findings)


def is_not_understood(finding: Finding) -> bool:
    """Whether this is an error that says that a file or the call was not understood."""
    return finding.severity == "error" and finding.code in NOT_UNDERSTOOD


def exit_status(findings: Iterable[Finding], strict: bool = False) -> int:
    """2 if something was not understood, 1 for any other error (or `strict` warning), else 0."""
    findings = list(findings)
    if any(map(is_not_understood, findings)):
        return 2
    failing = ("error", "warning") if strict else ("error",)
    return 1 if any(finding.severity in failing for finding in findings) else 0


def as_warning(finding: Finding) -> Finding:
    """An error as a warning, for a command that it does not stop. Any other finding as it is."""
    return replace(finding, severity="warning") if finding.severity == "error" else finding


class Report:
    """The findings of a run, each once, in the order in which they were made."""

    def __init__(self, findings: Iterable[Finding] = ()) -> None:
        # Each value equals its key, and has the cards of all the equal findings in its subject.
        self._findings: dict[Finding, Finding] = {}
        self.add(*findings)

    def __iter__(self) -> Iterator[Finding]:
        return iter(self._findings.values())

    def add(self, *findings: Finding) -> None:
        """Add findings. One that reads like an earlier one only adds its cards to that one's."""
        for finding in findings:
            require_registered(finding.code)
            earlier = self._findings.setdefault(finding, finding)
            if earlier.subject.cards != finding.subject.cards:
                cards = dict.fromkeys([*earlier.subject.cards, *finding.subject.cards])
                subject = earlier.subject._replace(cards=tuple(cards))
                self._findings[finding] = replace(earlier, subject=subject)

    def withdraw(self, code: str) -> None:
        """Drop the findings with this code, for a better judge to give its own."""
        self._findings = {finding: finding for finding in self if finding.code != code}

    def error(self, code: str, message: str, where: Where, hint: str = "") -> None:
        """Add a finding that stops a build."""
        self.add(Finding("error", code, message, where, hint))

    def warn(self, code: str, message: str, where: Where, hint: str = "") -> None:
        """Add a finding that fails only `check --strict`."""
        self.add(Finding("warning", code, message, where, hint))

    def note(self, code: str, message: str, where: Where, hint: str = "") -> None:
        """Add a finding that fails nothing."""
        self.add(Finding("note", code, message, where, hint))

    @contextmanager
    def catching(self, where: Where, prefix: str = "") -> Iterator[None]:
        """Record a Problem and carry on, so that one fault does not hide the next."""
        try:
            yield
        except Problem as problem:
            self.add(problem.at(where, prefix))

    @property
    def has_errors(self) -> bool:
        """Whether any finding is an error."""
        return any(finding.severity == "error" for finding in self)

    def stop_on_errors(self) -> None:
        """Raise PrintpnpError with all the findings, if any is an error."""
        if self.has_errors:
            raise PrintpnpError(self)


def of_deck(findings: Iterable[Finding], deck: str) -> list[Finding]:
    """The findings, each marked as this deck's."""
    return [replace(finding, deck=deck) for finding in findings]


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The name that is most like `word`, in any letter case, if its likeness reaches `cutoff`."""
    return SimilarNames(known).nearest_of_all(word, cutoff)


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint for a name that is not among `known`."""
    names = list(dict.fromkeys(known))
    # These have the word as one of their own, as card_name has name.
    holding = [name for name in names if word.lower() in name.lower().replace("_", " ").split()]
    match = nearest(word, names, 0.8) or nearest(word, holding, 0) or nearest(word, names)
    if match:
        return f'did you mean "{match}"?'
    return f"choose from {listing(names, 24)}" if names else "none is defined"


def listing(names: Iterable[object], most: int = 6) -> str:
    """Names in a row, such as: a, b and 3 more."""
    words = [str(name) for name in names]
    more = f" and {len(words) - most} more" if len(words) > most else ""
    return ", ".join(words[:most]) + more


def quoted(value: object, most: int = 60) -> str:
    """A user's value in quotes, on one line, and cut short after `most` characters."""
    text = " ".join(str(value).split())
    return f'"{text}"' if len(text) <= most else f'"{text[:most]}…"'


def plural(count: int, noun: str, many: str = "") -> str:
    """A count with its noun, such as 1,200 cards. `many` is an irregular plural."""
    if count != 1:
        noun = many or f"{noun}s"
    return f"{count:,} {noun}"
