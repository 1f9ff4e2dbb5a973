"""Steps of reading a game that outlast one reading, for a page that reads it again at each edit.

An unchanged file gives the very objects that it gave before. So a step whose inputs are the very
same objects has the same result, and hands on the same objects in its turn.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Hashable, Sequence
from operator import is_
from pathlib import Path
from typing import Any, TypeVar, cast

from printpnp.files.cache import remembered
from printpnp.files.finding import Files
from printpnp.findings import Report
from printpnp.readers.nodes import Map
from printpnp.schema.languages import Translator
from printpnp.tuples import NamedTuple

_Value = TypeVar("_Value")
_BYTES_AN_INPUT = 2000  # most are cards
_BYTES_WHEN_READ = 15  # for each byte of a file


class _Done(NamedTuple):
    """What a step was given, and all that came of it."""

    inputs: Any
    value: Any
    report: Report
    languages: set[str]


class Steps:
    """Does each step when it is asked for. A step's `work` is given the report to add to."""

    def of_file(
        self, key: Hashable, path: Path, report: Report, work: Callable[[Report], _Value]
    ) -> _Value:
        """The result of work that reads one file. `key` holds all else that it depends on."""
        return work(report)

    def of_objects(
        self, key: Hashable, inputs: Sequence[Any], report: Report, work: Callable[[Report], _Value]
    ) -> _Value:
        """The result of work that depends only on the game file, the language and `inputs`."""
        return work(report)


class KeptSteps(Steps):
    """Reuses the results of an earlier reading. Nobody may change what it gives.

    `game` is the game file's map, and `translator` gives the language that prints.
    """

    def __init__(self, game: Map, translator: Translator, files: Files) -> None:
        self._game = game
        self._files = files
        self._languages = translator.seen
        self._surroundings = os.getcwd(), game.where.file, translator.language

    def of_file(
        self, key: Hashable, path: Path, report: Report, work: Callable[[Report], _Value]
    ) -> _Value:
        content = self._files.read(path)

        def do() -> _Done:
            done = self._do(content, report, work)
            was_saved_meanwhile = self._files.read(path) != content
            return done._replace(inputs=None) if was_saved_meanwhile else done

        done = remembered(
            ("step of a file", key, path, self._surroundings),
            do,
            weigh=lambda _: _BYTES_WHEN_READ * len(content),
            is_current=lambda done: done.inputs == content,
        )
        return cast(_Value, self._replayed(done, report))

    def of_objects(
        self, key: Hashable, inputs: Sequence[Any], report: Report, work: Callable[[Report], _Value]
    ) -> _Value:
        inputs = [self._game, *inputs]

        def is_current(done: _Done) -> bool:
            return len(done.inputs) == len(inputs) and all(map(is_, done.inputs, inputs))

        done = remembered(
            ("step", key, self._surroundings),
            lambda: self._do(inputs, report, work),
            weigh=lambda _: _BYTES_AN_INPUT * len(inputs),
            is_current=is_current,
        )
        return cast(_Value, self._replayed(done, report))

    def _do(self, inputs: Any, report: Report, work: Callable[[Report], Any]) -> _Done:
        """Work with an empty report and no language seen, to learn what it adds."""
        found = Report()
        earlier = set(self._languages)
        self._languages.clear()
        try:
            return _Done(inputs, work(found), found, set(self._languages))
        except BaseException:
            report.add(*found)
            raise
        finally:
            self._languages |= earlier

    def _replayed(self, done: _Done, report: Report) -> Any:
        report.add(*done.report)
        self._languages |= done.languages
        return done.value
