"""printpnp's own printed words, in the language of the cards.

    tr = catalogue_for(labeller)
    tr("Print {file} first.", file=name)
    tr.plural("{n} sheet", "{n} sheets", count)

Each language is one gettext file in `data/languages/`. What a catalogue lacks stays English.
Messages are found in the source by the names `tr`, `tr.plural` and `translatable`.
"""

from __future__ import annotations

import gettext
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from weakref import WeakKeyDictionary

from printpnp.files.cache import memoized
from printpnp.files.finding import DATA
from printpnp.geometry.units import show
from printpnp.layout.text.labels import Labeller
from printpnp.patterns import lazy_pattern

FOLDER = DATA / "languages"

_TRADITIONAL_CHINESE = {"hant", "tw", "hk", "mo"}
_PLURAL_RULE = lazy_pattern(r"plural=([^;]+)")


def translatable(message: str) -> str:
    """Marks a message for the catalogues, where it is written before the language is known."""
    return message


class Catalogue:
    """One language's messages. Calling it gives a message, with its {names} filled in."""

    def __init__(
        self, forms: Mapping[str, Sequence[str]], headers: Mapping[str, str] | None = None
    ) -> None:
        headers = headers or {}
        rule = _PLURAL_RULE.search(headers.get("Plural-Forms", ""))
        self._forms = forms  # by the English message: its translation, or each plural form
        self._form_for = gettext.c2py(rule[1] if rule else "n != 1")
        self._decimal_mark = headers.get("X-Decimal-Mark", ".")
        self._space = "" if headers.get("X-Spaces") == "no" else " "

    def __call__(self, message: str, /, **values: object) -> str:
        forms = self._forms.get(message)
        return (forms[0] if forms else message).format(**values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        """The message that suits the count, which fills {n}."""
        if forms := self._forms.get(one):
            return forms[self._form_for(n)].format(n=n, **values)
        return (one if n == 1 else many).format(n=f"{n:,}", **values)

    def number(self, value: float) -> str:
        """A measure, with the language's decimal mark."""
        return show(value).replace(".", self._decimal_mark)

    def sentences(self, *sentences: str) -> str:
        """Sentences as a paragraph. Empty ones are left out."""
        return self._space.join(filter(None, sentences))

    def list(self, items: Iterable[str], most: int | None = None) -> str:
        """Items in a row, with the language's comma. Those past the `most` are only counted."""
        tr = self
        words = [*items]
        row = tr(", ").join(words[:most])
        if most is None or len(words) <= most:
            return row
        return tr("{items} and {count} more", items=row, count=len(words) - most)

    def characters(self) -> str:
        """Each character that its messages use, once."""
        text = "".join(form for forms in self._forms.values() for form in forms)
        return "".join(sorted(set(text)))


ENGLISH = Catalogue({})
_by_labeller: WeakKeyDictionary[Labeller, Catalogue] = WeakKeyDictionary()


def catalogue_for(labeller: Labeller) -> Catalogue:
    """The catalogue of a labeller's language: English if there is none, or no font can set it."""
    if labeller not in _by_labeller:
        catalogue = catalogue_of(labeller.language)
        _by_labeller[labeller] = ENGLISH if labeller.lacking(catalogue.characters()) else catalogue
    return _by_labeller[labeller]


def lacks_a_font(labeller: Labeller) -> bool:
    """Whether a labeller's language has a catalogue that its fonts cannot set."""
    return catalogue_for(labeller) is ENGLISH and catalogue_of(labeller.language) is not ENGLISH


def catalogue_of(language: str) -> Catalogue:
    """The catalogue for a code such as de-AT: that of the code, or else of its language."""
    parts = language.lower().replace("_", "-").split("-")
    if parts[0] == "zh":
        is_traditional = "hans" not in parts and _TRADITIONAL_CHINESE.intersection(parts)
        parts = ["zh", "hant" if is_traditional else "hans"]

    files = {path.stem.lower(): path for path in FOLDER.glob("*.po")}
    for length in range(len(parts), 0, -1):
        if path := files.get("-".join(parts[:length])):
            return _read(path)
    return ENGLISH


@memoized(16)  # the files are the package's own, and do not change
def _read(path: Path) -> Catalogue:
    import polib

    file = polib.pofile(path.read_text("utf-8"), encoding="utf-8")
    forms = {}
    for entry in file.translated_entries():
        plurals = [entry.msgstr_plural[index] for index in sorted(entry.msgstr_plural)]
        forms[entry.msgid] = plurals or [entry.msgstr]
    return Catalogue(forms, file.metadata)
