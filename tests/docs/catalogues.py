"""Lists what each message catalogue lacks: python -m tests.docs.catalogues

With --update, each catalogue gains an empty entry for each such message, and loses those that
the source no longer has. Then fill in the empty `msgstr`s.
"""

import ast
import re
import sys
from pathlib import Path
from string import Formatter

import polib

import printpnp
from printpnp.documents.catalogue import FOLDER

SOURCE = Path(printpnp.__file__).parent
_CALL = re.compile(r"\btr\(|\btr\.plural\(|\btranslatable\(")
_FLAG = re.compile(r"--[a-z-]+|printpnp [a-z]+(?= --| [A-Z]{2})")


def messages():
    """Each English message in the source, with its plural or ""."""
    found = {}
    for path in sorted(SOURCE.rglob("*.py")):
        text = path.read_text("utf-8")
        if not _CALL.search(text):
            continue
        calls = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            name = ast.unparse(call.func)
            is_plural = re.search(r"\btr\.plural$", name)
            if not (is_plural or re.search(r"\b(tr|translatable)$", name)):
                continue
            first = call.args[0]
            assert not isinstance(first, ast.JoinedStr), f"{path}:{call.lineno}: use {{names}}"
            if isinstance(first, ast.Constant):
                found[first.value] = call.args[1].value if is_plural else ""
    return found


def files():
    return sorted(FOLDER.glob("*.po"))


def _plural_count(catalogue):
    return int(re.search(r"nplurals=(\d+)", catalogue.metadata["Plural-Forms"])[1])


def _fixed_parts(text):
    """What a translation must keep: the {names}, the flags and the commands."""
    names = {name for _, name, _, _ in Formatter().parse(text) if name}
    return names | set(_FLAG.findall(text))


def faults(path, wanted):
    """What is missing, wrong or left over in one catalogue, a line for each."""
    catalogue = polib.pofile(str(path))
    entries = {entry.msgid: entry for entry in catalogue if not entry.obsolete}
    lines = [f"unused: {message}" for message in entries if message not in wanted]
    for message, plural in wanted.items():
        entry = entries.get(message)
        if entry is None or not entry.translated():
            lines.append(f"lacks: {message}")
            continue
        forms = list(entry.msgstr_plural.values()) or [entry.msgstr]
        if len(forms) != (_plural_count(catalogue) if plural else 1):
            lines.append(f"wrong number of plural forms: {message}")
        if any(_fixed_parts(form) != _fixed_parts(plural or message) for form in forms):
            lines.append(f"other names or flags than the English: {message}")
    return lines


def update(path, wanted):
    """Gives a catalogue just the wanted messages, in their order. It keeps their translations."""
    catalogue = polib.pofile(str(path), wrapwidth=0)
    entries = {entry.msgid: entry for entry in catalogue}
    catalogue.clear()
    for message, plural in wanted.items():
        empty = polib.POEntry(msgid=message, msgid_plural=plural)
        if plural:
            empty.msgstr_plural = dict.fromkeys(range(_plural_count(catalogue)), "")
        entry = entries.get(message, empty)
        catalogue.append(entry if entry.msgid_plural == plural else empty)
    catalogue.save(newline="\n")


def main():
    wanted = messages()
    status = 0
    for path in files():
        if "--update" in sys.argv:
            update(path, wanted)
        for line in faults(path, wanted):
            print(f"{path.name}: {line}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
