"""Hints for someone who has no command line: each flag gives way to the control that does its job.

tests/editor/test_hints.py looks through all the source for a flag that is left in.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from printpnp.editor.setting_words import LABELS, METHOD_WORDS, SOURCE_LABELS, TARGET_WORDS
from printpnp.findings import Finding
from printpnp.patterns import lazy_pattern
from printpnp.proofs.page_json import Json

_SINCE = f"“{LABELS['since']}”"
_RECORDS = "“The cards that I hold are those of”"
_DECK_SETTINGS = "Deck, “Size, shape and back…”"
_BACKS = "“Which pages are backs?”"
_SETTING = "--(" + "|".join(key.replace("_", "-") for key in LABELS) + r")(?![\w-])"
_SOURCE_KEY = "(" + "|".join(SOURCE_LABELS) + ")"
_FOR_TYPISTS = lazy_pattern(r"--|printpnp | flags |\w:[ ,;]|^remove \w+$")
_MARKUP = lazy_pattern(r"write markup: \[([\w, ]+)\]")


def _label(flag: str) -> str:
    return f"“{LABELS[flag.replace('-', '_')]}”"


def _source(key: str) -> str:
    return f"“{SOURCE_LABELS[key]}”"


def _source_setting(key: str) -> str:
    return f"{_source(key)} in {_DECK_SETTINGS}"


def _setting(match: re.Match[str]) -> str:
    flag, value = match.groups()
    if flag == "method" and value in METHOD_WORDS:
        return f"choose “{METHOD_WORDS[value][0]}”"
    if flag == "color":
        return f"set {_label(flag)} to {value.upper()} in Print"
    return f"set {_label(flag)} to {value}"


_REWORDINGS: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    # What is only for a list or art that has no game file
    (r" \((?:or )?--[^()]*\)", ""),
    # Where files go is the game's to say
    (r",? or choose another folder with --out|choose another folder with --out, or ", ""),
    (r"choose a folder (.*), with --out", r"start the editor in a folder \1"),
    (r"give each a folder of its own with --out", "save the earlier files elsewhere first"),
    (r"give the --out, --lang or --edition .*", "make the PDFs in this language and edition"),
    # Choosing cards
    (r"choose only the other decks with --.*", "take only the other decks, with “Some of them”"),
    (r"by itself with --deck", "by itself, with “Some of them” in Print"),
    (r"a build with --since and no .* replaces", f"{_SINCE} with all copies replaces"),
    (r"give (.*) to --since", rf"choose that build under {_RECORDS}"),
    (r"give --since the manifest of (what you did print).*", rf"choose \1 under {_RECORDS}"),
    (r"build with --since", f"choose {_SINCE} under “Print at home”"),
    (r"print it all with --card", "add each of its cards"),
    (r"name the cards with --card", "add the cards themselves"),
    (r"if you gave that build flags for them, give", "if that build had other settings, choose"),
    # Settings
    (r"with --to png --bleed 3mm", f"with “{TARGET_WORDS['png'][0]}” and a bleed of 3mm"),
    (r"export with --method duplex or", "give --method duplex or give"),
    (r", such as --paper a3", ", such as A3"),
    (r"; an RGB profile (.*), with --color rgb", r"; an RGB profile \1: give --color rgb"),
    (r"leave out --rounded or --bleed", f"untick {_label('rounded')}, or clear {_label('bleed')}"),
    (r"give --no-low-ink", f"switch off {_label('low-ink')}"),
    (r"(?:give|add) --(low-ink|skip-unsold)", lambda match: f"choose {_label(match[1])}"),
    (r"give --stamp", f"fill in {_label('stamp')}"),
    (r"^--dpi (\d+) spreads", rf"\1 for {_label('dpi')} spreads"),
    (rf"(?:give|add|print with) {_SETTING} ([^\s,;]+)", _setting),
    (_SETTING, lambda match: _label(match[1])),
    (r", or allow more with --timeout", ""),
    # Other commands
    (r"^run: printpnp pull .*", "press Download, which uses the network"),
    (r"(?:and run|with) printpnp pull", "and press Pull in Cards"),
    (r"(which|that) printpnp pull", r"\1 Pull"),
    (r"printpnp proof shows the cuts", "Art shows the cuts"),
    (r"^try printpnp proof with .*", "place the grid in Art, or choose “Each page is one card”"),
    (
        r"^to cut it up, give .*grid: .*",
        "cut it up in Art, or choose “Each page is one card” there",
    ),
    (r"^if they hold cards, say how: .*", "if they hold cards, place the grid in Art"),
    (r"against printpnp list", "against the table in Cards"),
    (r"printpnp list shows", "Cards shows"),
    (r"(?:with: )?printpnp icons \S+", "with the icon search in Layout"),
    (r"give turn: auto under cards:", "use “Turn the cards” in Art"),
    # Keys that have a control
    (r"name the one you want with sheet: under cards:", "choose one with “Sheets…” in Cards"),
    (r"^mend header:$", f"mend {_source_setting('header')}"),
    (r"give header: ROW under cards:", f"fill in {_source_setting('header')}"),
    (r"give header: (\d+)$", rf"set {_source('header')} to \1 there"),
    (
        r"write transpose: true under cards:, or else false",
        f"choose Yes or No for {_source_setting('transpose')}",
    ),
    (rf"with {_SOURCE_KEY}: under cards:", lambda match: f"with {_source_setting(match[1])}"),
    (rf"^remove {_SOURCE_KEY}(?::|$)", lambda match: f"clear {_source_setting(match[1])}"),
    (r"give bleed: (\S+) under cards:", rf"give \1 as {_source_setting('bleed')}"),
    (r"so large, size: (\S+) on the deck", r"so large, set the size to \1 there"),
    (
        r"write bleed: (\S+) beside its image:, or bleed: 0",
        r"set the picture's “Its own bleed” in Layout to \1, or to 0",
    ),
    (
        r"set size: (\S+) and, under cards:, bleed: (\S+)",
        rf"set the size to \1, and give \2 as {_source_setting('bleed')}",
    ),
    (r"give backs: alternate under cards:.*", f"say so under {_BACKS} there"),
    (r"give backs: last under cards:, or first or alternate", f"say so under {_BACKS} in Art"),
    (r"as in pages: (\S+) under cards:", r"such as \1, under “Pages” in Art"),
    (r"pages: (\S+) under cards:", r"\1 as “Pages” in Art"),
    (r"with mirror: \S+ under cards:", "with another choice for “The sheet of backs is” in Art"),
    (r"give grid: \S+ under cards:, or", "give the columns and rows in Art, or"),
    (r"with pages:", "with “Pages” in Art"),
    (r"add icons: icons to game.yaml", "add it with “Insert an icon” in Layout"),
    (r"set fit: shrink", "choose “Shrink to fit” in Layout"),
    (r"set hyphenate: true(?=, (?!a smaller font_size))", "tick “Hyphenate” in Layout"),
    (r"set size: ([^\s,;]+)", rf"set the size to \1 in {_DECK_SETTINGS}"),
    (r"give the deck a back: template", f"choose a back in {_DECK_SETTINGS}"),
    (r"set tile: true", f"tick “Tile” in {_DECK_SETTINGS}"),
    # Keys that have none
    (r"under cards:(?! in)", "under cards: in the game file, in Files"),
]


def for_the_page(hint: str) -> str:
    """A hint that names the editor's controls in place of flags and commands."""
    if _FOR_TYPISTS.search(hint):
        for pattern, words in _REWORDINGS:
            hint = re.sub(pattern, words, hint)
    return hint


def setting_of(finding: Finding) -> str | None:
    """The keyword of the Print view's setting that is a finding's place, if one is."""
    key = finding.file.removeprefix("--").replace("-", "_")
    return key if finding.where.is_flag and key in LABELS else None


def offer_for(finding: Finding) -> Json | None:
    """The button that mends a finding, with its route, where no view has a control for that."""
    if finding.hint.startswith("run: printpnp pull"):
        return {"label": "Download", "route": "cards/pull", "asked": None}
    if markup := _MARKUP.search(finding.hint):
        asked = {"kinds": markup[1].split(", ")}
        return {"label": "Do that for me", "route": "files/read-markup", "asked": asked}
    return None
