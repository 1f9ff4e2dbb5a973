"""A folder or a file becomes a Game."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from printpnp import limits
from printpnp.expressions.values import Record, record, slug
from printpnp.files.finding import Files, shown
from printpnp.files.spellings import composed
from printpnp.findings import Finding, PrintpnpError, Problem, Report, listing, quoted
from printpnp.game import assets
from printpnp.game.blank_cards import warn_of_blank_cards
from printpnp.game.cards.unread_markup import warn_of_unread_markup
from printpnp.game.data_tables import read_tables
from printpnp.game.deck_cards import CardReader
from printpnp.game.decks import DeckReader
from printpnp.game.documents import DocumentReader
from printpnp.game.editions import Edition, chosen_edition, read_editions, replaced_entries
from printpnp.game.entry_file import game_node
from printpnp.game.kept_steps import KeptSteps, Steps
from printpnp.game.model import Deck, Game
from printpnp.game.options import GameOptions
from printpnp.game.pieces import sized_box
from printpnp.geometry.units import Size
from printpnp.pictures.loader import PictureLoader
from printpnp.places import Where, flag_place
from printpnp.readers.nodes import Map
from printpnp.schema import kinds
from printpnp.schema.game_keys import GAME, PRINT
from printpnp.schema.languages import Missing, Translator, report_untranslated
from printpnp.templates.kept import KeptTemplates


def load_game(
    target: Path,
    lang: str | None,
    flags: Mapping[str, Any],
    files: Files | None = None,
    *,
    remember: bool = False,
) -> Game:
    """Read a game, or raise PrintpnpError with every fault found.

    `lang` is the language to print.
    `flags` are `edition`, `paper`, and those for a bare list or bare art.
    `remember` is for a caller that reads a game at each save: unchanged lists are then reused.
    """
    files = files or Files()
    report = Report()
    given_flags = {name: value for name, value in flags.items() if value is not None}
    edition_name = given_flags.pop("edition", None)
    paper_flag = given_flags.pop("paper", None)
    try:
        path, node = game_node(target, given_flags, files, report)
    except Problem as problem:
        raise PrintpnpError([*report, problem.at(Where(shown(target)))]) from None
    folder = path if path.is_dir() else path.parent
    stem = _stem(path, folder)

    to_original, to_printed = _translators(node, lang, report)
    steps = KeptSteps(node, to_printed, files) if remember else Steps()
    options = GameOptions.copy_of(GAME.read(to_printed.pick(node).node, node.where, report))
    name = options.name or composed(stem)
    palette = assets.read_palette(_colors(options, node), report)
    icons = assets.read_icons(options, folder, files, report)
    icon_colors = assets.read_icon_colors(options, icons, palette, report)
    assets.check_fonts(options, report)
    editions = read_editions(options, report)
    edition = chosen_edition(edition_name, editions, report)
    tables = _read_tables(options, edition, to_original.language, files, report)
    translate = partial(_translated_data, tables, options, to_original, to_printed)
    data, original_data = steps.of_objects("data", [*tables, *tables.values()], report, translate)
    printing = PRINT.read(options.printing, options.place("print"), report)
    if edition:
        printing = printing.overlaid(edition.printing)
    paper = _largest_paper(printing, paper_flag)

    template_folders = assets.template_folders(options, folder, files, report)
    keywords = Map(node.where) if options.keywords is None else options.keywords
    pictures = PictureLoader(files)
    reader = DeckReader(
        game_name=name,
        printing=printing,
        ignore=options.ignore,
        original_data=original_data,
        to_original=to_original,
        to_printed=to_printed,
        cards=CardReader(folder, original_data, to_original, files, pictures, paper, steps),
        templates=KeptTemplates(template_folders, palette, keywords, to_printed, files, report),
    )
    decks = _read_decks(options, reader, report)
    warn_of_unread_markup(decks, options.markup, icons, report)
    warn_of_blank_cards(decks, report)
    documents = DocumentReader(
        folder, palette, reader.printing, options.ignore, to_printed, reader.templates, files
    ).read_all(options.documents, report)
    if edition:
        decks = [edition.applied_to(deck) for deck in decks]
    if not to_printed.has_seen_its_language() and not report.has_errors:
        _refuse_language(lang, to_printed, report)
    report = _each_once(report)
    report.stop_on_errors()

    return Game(
        name=name,
        language=to_printed.language,
        decks=tuple(decks),
        findings=tuple(report),
        path=path,
        folder=folder,
        stem=stem or "game",
        translation=to_printed.language if lang else None,
        options=options,
        palette=palette,
        icons=icons,
        icon_colors=icon_colors,
        data=data,
        original_data=original_data,
        start=Path.cwd(),
        sources=frozenset(files.seen),
        documents=documents,
        edition=edition.name if edition else None,
        reading=given_flags,
        edition_titles={each.name: each.title for each in editions.values()},
        original_language=to_original.language,
        translations=frozenset(to_printed.seen),
    )


def _largest_paper(printing: Map, flag: str | None) -> Size | None:
    """The larger of the game's paper and the flag's. A page of art that fits it is not cut up."""
    given = Map(printing.where, [("paper", flag)])
    flagged = PRINT.read(given, printing.where, Report())  # printing tells of a fault in it
    papers = [each["paper"] for each in (flagged, printing) if "paper" in each]
    return max(papers, key=max, default=None)


def _stem(path: Path, folder: Path) -> str:
    """What the game is called by its file, or by its folder if the file is just game.yaml."""
    if path.is_dir() or path.stem.lower() == "game":
        return Path(os.path.abspath(folder)).name
    return path.stem


def _colors(options: GameOptions, node: Map) -> Map | None:
    """The game's named colours, as typed.

    `colours:` is refused as a key. Its names are still taken, or each use would be a fault too.
    """
    british = node.get("colours")
    if options.colors is None and isinstance(british, Map):
        return british
    return options.colors


def _read_tables(
    options: GameOptions, edition: Edition | None, language: str, files: Files, report: Report
) -> Map:
    """The game's `data`, in every language."""
    tables = read_tables(options.data, options.place("data"), language, files, report)
    if edition:
        changes = read_tables(edition.data, edition.data_place, language, files, report)
        tables = replaced_entries(tables, changes, report)
    return tables


def _translated_data(
    tables: Map,
    options: GameOptions,
    to_original: Translator,
    to_printed: Translator,
    report: Report,
) -> tuple[Record, Record]:
    """The game's `data` in the language to print, and in its own."""
    missing: Missing = []
    data = record(to_printed.deep(tables, missing))
    if "untranslated" not in options.ignore:
        report_untranslated(missing, to_printed, report)
    return data, record(to_original.deep(tables))


def _refuse_language(lang: str | None, translator: Translator, report: Report) -> None:
    message = f"the game has nothing in the language {quoted(lang)}"
    hint = f"add fields such as name.{lang}"
    if translator.seen:
        hint += f", or choose from {listing(sorted(translator.seen))}"
    report.error("bad-value", message, flag_place("lang"), hint)


def _each_once(report: Report) -> Report:
    """The report, with what several decks find in a shared file said once, and of no deck."""
    merged: dict[Finding, Finding] = {}
    for finding in report:
        shared = replace(finding, deck=None)
        merged[shared] = shared if shared in merged else finding
    return Report(merged.values())


def _translators(node: Map, lang: str | None, report: Report) -> tuple[Translator, Translator]:
    """Translators into the game's own language, and into the one to print."""
    original = "en"
    with report.catching(node.place("language"), "language: "):
        original = kinds.LANGUAGE.parse(node.get("language") or original, {})
    printed = None
    if lang:
        with report.catching(flag_place("lang")):
            printed = kinds.LANGUAGE.parse(lang, {})

    seen: set[str] = set()
    return Translator(original, None, seen), Translator(original, printed, seen)


def _read_decks(options: GameOptions, reader: DeckReader, report: Report) -> list[Deck]:
    entries = options.decks or Map(options.where)
    if not entries and not report.has_errors:
        hint = "add decks: with a name and its cards"
        report.error("bad-file", "the game has no decks", options.place("decks"), hint)

    decks: list[Deck] = []
    first_spellings: dict[str, str] = {}
    pieces = 0
    cards = 0
    for name, entry in entries.items():
        deck = reader.read(name, entry, entries.place(name), report)
        decks.append(deck)

        first_spelling = first_spellings.setdefault(slug(name) or name, name)
        if first_spelling != name:
            message = f"the decks {quoted(first_spelling)} and {quoted(name)} are named too alike"
            report.error("bad-value", message, deck.where, "rename one")

        pieces += deck.pieces
        cards += len(deck.cards)
        if max(pieces, cards) > limits.PIECES:
            message = f"with the deck {quoted(name)}, the game has {max(pieces, cards):,} pieces"
            report.add(limits.too_many_pieces(message).at(deck.where))
            return decks

    for index, deck in enumerate(decks):
        if deck.kind == "box":
            with report.catching(deck.where):
                decks[index] = sized_box(deck, decks)
    return decks
