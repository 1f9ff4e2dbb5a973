"""What a user must know before they print what --since built, or throw cards away on its word."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence

from printpnp.findings import Report, listing, plural, quoted
from printpnp.game.model import Game
from printpnp.game.print_settings import PrintSettings
from printpnp.impose.methods import METHODS
from printpnp.places import flag_place
from printpnp.printing.changes import Changes
from printpnp.printing.job import PrintedCard
from printpnp.printing.manifest import Entry, Manifest, recorded_settings
from printpnp.printing.output_files import OutputFile
from printpnp.tuples import NamedTuple

_LEAST_RECOGNISED = 0.5  # of the cards, under which a manifest seems to be another game's
_MAKE_SURE = "make sure that it is the right manifest before you throw anything away"


class _Difference(NamedTuple):
    """A setting that differs: a finding's code, its message's end, and its hint."""

    code: str
    words: str
    hint: str


def tell_of_changes(
    earlier: Manifest, game: Game, printables: list[PrintedCard], changes: Changes, report: Report
) -> None:
    """Report where the new cards may not match those in the box, or leave old ones in it."""
    _tell_of_other_game(earlier, game, changes, report)
    _tell_of_other_method(printables, changes, report)
    _tell_of_other_settings(printables, changes, report)
    _tell_of_playtest_prints(printables, changes, report)
    if changes.waiting:
        names = listing(dict.fromkeys(entry["card"] for entry in changes.waiting), 3)
        pieces = plural(len(changes.waiting), "outdated piece")
        message = f"keep {pieces} for now, which this build may not replace: {names}"
        hint = "a build with --since and no --deck, --where or --one-each replaces them all"
        report.note("outdated-cards", message, flag_place("since"), hint)


def _tell_of_other_game(earlier: Manifest, game: Game, changes: Changes, report: Report) -> None:
    if not (changes.discarded or changes.waiting or changes.recognised == 0):
        return
    if (earlier.game, earlier.language) != (game.name, game.language):
        then = f"{quoted(str(earlier.game))} ({earlier.language})"
        message = f"the manifest is of {then}, and this is {quoted(game.name)} ({game.language})"
    elif changes.recognised < _LEAST_RECOGNISED:
        share = "few" if changes.recognised else "none"
        names = listing(dict.fromkeys(entry["card"] for entry in earlier.pieces), 3)
        message = (
            f"the manifest may be of another game called {quoted(game.name)}: "
            f"this one has {share} of its cards ({names})"
        )
    else:
        return
    report.warn("other-manifest", message, flag_place("since"), _MAKE_SURE)


def _tell_of_other_method(printables: list[PrintedCard], changes: Changes, report: Report) -> None:
    methods = {entry["deck"]: entry.get("method") for entry in changes.kept}
    for printable, copies in zip(printables, changes.copies, strict=True):
        design = printable.design
        settings = printable.settings
        method = methods.get(design.deck.name)
        if copies and design.back and method not in (None, settings.method):
            held = f"the cards that you hold were made by the {method} method"
            message = f"{held}, and these by {settings.method}"
            hint = f"add --method {method}, or the new cards will differ in thickness"
            report.warn("other-method", message, flag_place("since"), hint)
            return


def _tell_of_other_settings(
    printables: list[PrintedCard], changes: Changes, report: Report
) -> None:
    """Warn where new cards get other settings than most of those that stay in their deck."""
    held: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in changes.kept:
        held[entry["deck"]].append(entry)
    printed = {}
    for printable, copies in zip(printables, changes.copies, strict=True):
        if copies:
            printed[printable.design.deck.name] = printable.settings

    decks: defaultdict[_Difference, list[str]] = defaultdict(list)
    for deck, settings in printed.items():
        for difference in _differences(held[deck], settings):
            decks[difference].append(deck)
    for (code, words, hint), names in decks.items():
        message = f"{listing(names)}: the cards that you hold were printed {words}"
        report.warn(code, message, flag_place("since"), hint)


def _tell_of_playtest_prints(
    printables: list[PrintedCard], changes: Changes, report: Report
) -> None:
    """Warn where pale or backless cards join real ones, or take their place."""
    earlier = [*changes.kept, *changes.discarded]
    in_full_ink = {entry["deck"] for entry in earlier if entry.get("low_ink") is False}
    backed_by = {entry["deck"]: entry.get("method") for entry in earlier if entry.get("back")}
    held = "the cards that you hold were printed"

    for printable, copies in zip(printables, changes.copies, strict=True):
        deck = printable.design.deck.name
        if copies and printable.settings.low_ink and deck in in_full_ink:
            message = f"{deck}: {held} in full ink, and these are in low ink"
            hint = "leave low ink off, or keep the old cards: the new ones are only for a playtest"
            report.warn("other-color", message, flag_place("since"), hint)
        if copies and not METHODS[printable.settings.method].prints_backs and deck in backed_by:
            message = f"{deck}: {held} with backs, and these have none"
            hint = f"add --method {backed_by[deck]}, or keep the old cards"
            report.warn("other-method", message, flag_place("since"), hint)


def _differences(held: Sequence[Entry], settings: PrintSettings) -> list[_Difference]:
    """How the `held` copies were made otherwise than these settings would make them."""
    if not held:
        return []
    differences = []

    stock = _usual([entry.get("stock", _stock_of_file(entry["file"])) for entry in held])
    if _stock_file(stock) != _stock_file(settings.stock):
        words = f"on {_stock_words(stock)}, and these are for {_stock_words(settings.stock)}"
        mend = f"set the deck's stock to {quoted(stock)}" if stock else "remove the deck's stock"
        hint = f"{mend}, or the new cards will feel different"
        differences.append(_Difference("other-stock", words, hint))

    # The first release recorded neither colour nor profile.
    color = _usual([entry["color"] for entry in held if "color" in entry]) or settings.color
    profiles = [entry.get("profile") for entry in held if entry.get("color") == color]
    profile = _usual(profiles)
    new_profile = recorded_settings(settings)["profile"]
    if color != settings.color:
        words = f"in {color.upper()}, and these are in {settings.color.upper()}"
        hint = f"add --color {color}, or the new cards will differ in colour"
        differences.append(_Difference("other-color", words, hint))
    elif profiles and profile != new_profile:
        words = f"with {_profile_words(profile)}, and these use {_profile_words(new_profile)}"
        mend = "give that profile with --profile" if profile else "leave the profile out"
        hint = f"{mend}, or the new cards will differ in colour"
        differences.append(_Difference("other-profile", words, hint))
    return differences


def _usual(values: list[str | None]) -> str | None:
    """The commonest of the values, or None if there are none."""
    counts = Counter(values)
    return max(counts, key=counts.__getitem__, default=None)


def _stock_of_file(file: str) -> str | None:
    """The stock in a name such as fronts-board.pdf, which is all the first release recorded."""
    return file.removesuffix(".pdf").partition("-")[2] or None


def _stock_file(stock: str | None) -> str:
    """The file for a stock's sheets. Two spellings are one stock if they share it."""
    return OutputFile("fronts", stock, []).file()


def _stock_words(stock: str | None) -> str:
    return f"the stock {quoted(stock)}" if stock else "the usual paper"


def _profile_words(profile: str | None) -> str:
    return f"the profile {quoted(profile, 200)}" if profile else "the built-in profile"
