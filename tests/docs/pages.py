"""The pages of the manual, and the parts of them that are generated.

    <!-- keys: DECK -->          a table of the keys of a declaration, or of a kind of element
    <!-- /keys -->               (IMAGE); a dotted path names any other module's

    <!-- sample: NAME size=63x30mm -->
    ```yaml                      a template, a deck (it has front:) or a game (it has decks:)
    ```
    ![what it shows](images/NAME.png)

A sample's marker may also say game=FOLDER (from docs/, and then no YAML follows), lang=, bleed=,
dpi=, columns=, cards=1,14,27 and faults=CODE,CODE (those that it is meant to have).
"""

import re
from importlib import import_module
from typing import NamedTuple

from printpnp.schema import game_keys, template_keys, template_kinds, text_keys
from printpnp.schema.element_kinds import KIND_OF_KEY, element_kind
from tests.support import ROOT

DOCS = ROOT / "docs"

_KEYS = re.compile(r"(<!-- keys: ([\w.]+) -->\n).*?(<!-- /keys -->)", re.DOTALL)
_SAMPLE = re.compile(r"<!-- sample: ([\w-]+)(.*?) -->\n+(?:```yaml\n((?s:.*?))```)?")


class Sample(NamedTuple):
    name: str
    options: dict
    source: str

    @property
    def picture(self):
        return DOCS / "images" / f"{self.name}.png"


def all_pages():
    return sorted(DOCS.glob("*.md"))


def samples_in(page):
    return [
        Sample(name, dict(option.split("=") for option in options.split()), source)
        for name, options, source in _SAMPLE.findall(page.read_text("utf-8"))
    ]


def sections_in(page):
    return [_section(name) for _, name, _ in _KEYS.findall(page.read_text("utf-8"))]


def with_fresh_tables(text):
    return _KEYS.sub(lambda found: f"{found[1]}\n{_table(_section(found[2]))}\n{found[3]}", text)


def _section(name):
    if name.lower() in KIND_OF_KEY.values():
        return element_kind(name.lower()).props_class.own_keys
    module, _, name = name.rpartition(".")
    homes = (
        [import_module(module)] if module else [game_keys, template_keys, template_kinds, text_keys]
    )
    for home in homes:
        if hasattr(home, name):
            return getattr(home, name)
    raise LookupError(f"no section of keys is called {name}")


def _table(section):
    rows = [("Key", "Value", "Default", "Meaning"), ("---",) * 4]
    for key in section.keys.values():
        rows.append(
            (
                f"`{key.name}`",
                _cell(key.kind.name),
                f"`{key.default}`" if key.default else "",
                _cell(key.doc),
            )
        )
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def _cell(text):
    return re.sub(r"([|*<])", r"\\\1", text)
