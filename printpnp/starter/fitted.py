"""The files of a game that fits a card list."""

from __future__ import annotations

import heapq
import os
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from printpnp.expressions.values import slug
from printpnp.files.finding import shown
from printpnp.findings import Report, listing, plural, quoted
from printpnp.game.cards.unread_markup import needed_markup
from printpnp.game.loader import load_game
from printpnp.game.model import Game
from printpnp.layout.game_layout import GameLayout, card_faults
from printpnp.pictures.loader import PICTURE_SUFFIXES
from printpnp.places import Where
from printpnp.readers.code_pages import likeliest
from printpnp.starter.card_template import DENSITIES, KIND_COLORS, PICTURES_TO_COME, CardTemplate
from printpnp.starter.columns import Column, columns_of, with_role
from printpnp.starter.picture_columns import Pictures, find_pictures
from printpnp.starter.yaml_text import indented, quoted_yaml

_SMALLEST_CARD = 40  # millimetres; the built-in templates suit anything smaller better
_TRIED = 200  # the wordiest cards, which decide how large the type can be
_KIND_COLORS = (
    "#34698c",
    "#ad462f",
    "#47774a",
    "#6f4d8b",
    "#8a6414",
    "#2b7472",
    "#9a3f68",
    "#565d68",
)
_IN_PLACE = "the list stays where it is, so go on editing it there"
_LINKED = "edit the list where the link leads, and fetch it with printpnp pull"
_GAME = """\
# The game: its colours and its decks. A line that starts with # is a note to yourself.
format: 1
name: {name}

{icons}
{markup}
colors:                 # "#rrggbb" needs its quotes
  ink: "#26324a"
  cream: "#f7efdc"
  gold: "#b9821f"
{data}
decks:
  cards:
    size: {size:<13} # or poker, bridge, tarot, mini-euro, ...
    cards:              # {advice}
{source}
    front: card         # a file in templates/, or a built-in look
    back: back          # templates/back.yaml
"""
_NO_ICONS = """\
# icons: icons          # make this folder and remove the first #; \
then coin.svg in it is :coin: in a card's text"""
_MARKUP = "markup: [{}]   # how the list writes its line breaks, styles and icons\n"
_RULES = """\
# What the rulebook promises. printpnp check tells you when the cards no longer agree.
format: 1
rules:
  - {{name: The deck has {cards}, deck: cards, count: {count}}}
"""
_EXTENDED = """\
# The built-in template. Add your own elements to it, or write another in its place.
extends: {}
"""


def path_from(folder: Path, file: Path) -> str:
    """A file's path as a game in `folder` gives it."""
    try:
        return Path(os.path.relpath(file.resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another drive
        return file.resolve().as_posix()


def _reading_keys(bare: Game, columns: Sequence[Column], report: Report) -> dict[str, str]:
    """Keys for `cards:` that fix what reading had to choose.

    Each choice's warning is given now, and need not come again.
    """
    keys = {}
    for title in with_role(columns, "title"):
        if slug(title.name) != "name":
            keys["id"] = title.name

    for finding in bare.findings:
        if finding.code == "sheet":
            cell = bare.decks[0].cards[0].where.cell
            if not cell:
                continue
            keys["sheet"], _, _ = cell.rpartition("!")
            hint = "game.yaml names this one under sheet:; for another, add a deck like it"
            report.warn(finding.code, finding.message, finding.where, hint)
        elif finding.code == "encoding" and bare.path.is_file():
            encoding = likeliest(bare.path.read_bytes(), "en").name
            if encoding not in finding.message:
                continue
            keys["encoding"] = encoding
            hint = (
                "game.yaml names it under encoding:;"
                " if that reads wrong, save the file as UTF-8 and remove the key"
            )
            report.warn(finding.code, finding.message, finding.where, hint)
    return keys


def _upright(bare: Game, flags: Mapping[str, Any], report: Report) -> tuple[Game, dict[str, Any]]:
    """The list and its flags, read again with `transpose` if it has one card a column."""
    for finding in bare.findings:
        if finding.code == "transposed":
            message = "this table seems to have one card a column, and is read so"
            hint = "if that is wrong, start again with --no-transpose"
            report.warn(finding.code, message, finding.where, hint)
            turned = {**flags, "transpose": True}
            return load_game(bare.path, None, turned), turned
    return bare, dict(flags)


def _markup_and_icons(bare: Game, folder: Path, report: Report) -> tuple[list[str], Path | None]:
    """The markup that the list is written in, and the folder of any icons that it names so."""
    files = bare.new_world().files
    icons_folder = files.look_for("icons", [folder, bare.folder])
    icons = files.inside(icons_folder, PICTURE_SUFFIXES) if icons_folder else []
    markup = needed_markup(bare.decks, bare.options.markup, [icon.stem for icon in icons])
    if added := [kind for kind in markup if kind not in bare.options.markup]:
        message = f"the list has markup of its own ({listing(added)}), which the cards follow"
        hint = "to print it as typed, remove that from markup: in game.yaml"
        report.note("foreign-markup", message, Where(shown(bare.path)), hint)
    names_icons = "braces" in markup or "brackets" in markup
    return markup, icons_folder if icons and names_icons else None


def _kinds_to_colour(columns: Sequence[Column]) -> tuple[str, ...]:
    """The kinds of card, if there are several and each can have a colour of its own."""
    if any(slug(column.name) in ("original", KIND_COLORS) for column in columns):
        return ()  # that field would hide a name that the template needs
    kinds = next((column.values for column in with_role(columns, "kind")), ())
    return kinds if 1 < len(kinds) <= len(_KIND_COLORS) else ()


def _data_section(kinds: Sequence[str], pictures: Mapping[str, Pictures]) -> str:
    """The game file's `data:`, or nothing if the template looks nothing up."""
    lines = []
    if kinds:
        lines.append(f"{KIND_COLORS}:")
        for kind, colour in zip(kinds, _KIND_COLORS, strict=False):
            lines.append(f'  {quoted_yaml(kind)}: "{colour}"')

    to_come: list[str] = []
    for of_column in pictures.values():
        if of_column.found:
            to_come += of_column.absent
    if to_come:
        comment = "# their names print instead; remove each from here once you have it"
        lines.append(f"{PICTURES_TO_COME}:     {comment}")
        lines += [f"  - {quoted_yaml(name)}" for name in dict.fromkeys(to_come)]

    if not lines:
        return ""
    heading = "data:                   # what templates can look up"
    return "\n".join(["", heading, *indented(lines), ""])


def _warn_of_absent(column: Column, pictures: Pictures, bare: Game, report: Report) -> None:
    absent = pictures.absent
    if not absent:
        return
    message = (
        f"{quoted(column.name)} names {plural(len(absent), 'picture')} that cannot be found or read"
        f": {listing(map(quoted, absent), 3)}. Each prints as its name for now"
    )
    first_step = "put the files beside the list"
    if any("://" in name for name in absent):
        first_step = "nothing is fetched from the network: list the files' paths instead"
    second_step = "see templates/card.yaml"
    if pictures.found:
        second_step = f"remove them from {PICTURES_TO_COME} in game.yaml"
    hint = f"{first_step}, then {second_step}"
    report.warn("missing-picture", message, Where(shown(bare.path)), hint)


def _overflows(texts: Mapping[str, str]) -> bool:
    """Whether anything overflows on the wordiest cards of the game that has these files."""
    with tempfile.TemporaryDirectory() as trial:
        Path(trial, "templates").mkdir()
        for name, text in texts.items():
            Path(trial, name).write_text(text, "utf-8", errors="replace")
        game = load_game(Path(trial), None, {})

        [deck] = game.decks
        wordiest = heapq.nlargest(_TRIED, deck.cards, key=lambda card: len(str(card.fields)))
        sample = replace(game, decks=(replace(deck, cards=tuple(wordiest)),))
        designs = GameLayout(sample).designs()
        return any(fault.code.endswith("-overflow") for _, _, fault in card_faults(designs))


def game_name(folder: Path) -> str:
    """A name for a game, made of its folder's."""
    words = folder.resolve().name.replace("_", " ").replace("-", " ").split()
    name = " ".join(words) or "My game"
    return name[0].upper() + name[1:]


def fitted_game(
    bare: Game, folder: Path, flags: Mapping[str, Any], back: str, report: Report
) -> dict[str, str]:
    """The text of each file of a game in `folder` that shows a card list.

    `bare` is the list as `flags` read it, and `back` is a template for the cards' backs.
    """
    bare, flags = _upright(bare, flags, report)
    markup, icons = _markup_and_icons(bare, folder, report)
    deck = bare.decks[0]
    columns = columns_of(deck)
    is_card = min(deck.cut.width, deck.cut.height) >= _SMALLEST_CARD
    drawn = columns if is_card else []
    kinds = _kinds_to_colour(drawn)
    pictures = {}
    for column in with_role(drawn, "picture"):
        pictures[column.name] = find_pictures(column, bare, folder)
        _warn_of_absent(column, pictures[column.name], bare, report)

    keys = _reading_keys(bare, columns, report) | dict(flags)
    size = keys.pop("size", "63x88mm")
    keys.pop("markup", None)

    def game_text(path_of: Callable[[Path], str]) -> str:
        source = {"file": path_of(bare.path), **keys}
        lines = [f"{key}: {quoted_yaml(value)}" for key, value in source.items()]
        return _GAME.format(
            advice=_LINKED if "url" in keys else _IN_PLACE,
            name=quoted_yaml(game_name(folder)),
            icons=f"icons: {quoted_yaml(path_of(icons))}" if icons else _NO_ICONS,
            markup=_MARKUP.format(", ".join(markup)) if markup else "",
            data=_data_section(kinds, pictures),
            size=size if size.isalnum() else quoted_yaml(size),
            source="\n".join(indented(lines, 6)),
        )

    templates = {
        "templates/card.yaml": _EXTENDED.format("plain"),
        "templates/back.yaml": _EXTENDED.format("back"),
    }
    if is_card:
        trial_game = game_text(lambda path: path.resolve().as_posix())
        for density in DENSITIES:  # the roomiest that holds every card
            front = CardTemplate(columns, pictures, deck.cut, bool(kinds), density)
            templates = {"templates/card.yaml": front.text(), "templates/back.yaml": back}
            if not _overflows({"game.yaml": trial_game, **templates}):
                break

    cards = plural(deck.pieces, "card").replace(",", "")
    return {
        "game.yaml": game_text(lambda path: path_from(folder, path)),
        "rules.yaml": _RULES.format(cards=cards, count=deck.pieces),
        **templates,
    }
