"""What every target starts from: the game, and what was asked for."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from printpnp.findings import Finding, Problem, Report, Severity, plural, quoted
from printpnp.game.model import Deck, Game
from printpnp.game.print_settings import PrintSettings
from printpnp.geometry.paths import Cut
from printpnp.geometry.units import Size
from printpnp.graphics.profiles import ColorSpace, color_space
from printpnp.layout.face import Face
from printpnp.layout.game_layout import Design, Progress
from printpnp.places import flag_place
from printpnp.printing.prepare import Prepared

_LOWEST_DPI = 10
_HIGHEST_DPI = 2400

# Gives a deck's print settings with the colours that a target decides.
TargetColor = Callable[[PrintSettings], PrintSettings]


def in_rgb(settings: PrintSettings) -> PrintSettings:
    """The settings for a target that takes sRGB pictures."""
    return settings._replace(color="rgb")


@dataclass(frozen=True, slots=True)
class ExportRequest:
    """One export's cards and options, and the report that its findings go into.

    `options` hold only what the caller gave.
    """

    prepared: Prepared
    options: Mapping[str, Any]
    report: Report

    @property
    def game(self) -> Game:
        """The whole game, of which only `decks` are exported."""
        return self.prepared.game

    @property
    def progress(self) -> Progress:
        """The function that is told how far the work has come."""
        return self.prepared.progress

    @property
    def decks(self) -> list[Deck]:
        """The chosen decks that have any pieces."""
        return [deck for deck in self.prepared.selection.decks if deck.pieces]

    @property
    def dpi(self) -> int | None:
        """The resolution that was asked for, if any. Raises Problem for one that is unusable."""
        if "dpi" not in self.options:
            return None
        dpi = self.options["dpi"]
        if dpi not in range(_LOWEST_DPI, _HIGHEST_DPI + 1):
            message = f"{quoted(dpi)} is not a usable resolution"
            hint = f"give a whole number from {_LOWEST_DPI} to {_HIGHEST_DPI}"
            raise Problem(message, hint, where=flag_place("dpi"))
        return int(dpi)

    @property
    def rounded(self) -> bool:
        """Whether pictures are to be transparent outside the cut."""
        return bool(self.options.get("rounded"))

    @property
    def has_bleed(self) -> bool:
        """Whether a bleed was asked for. Its width is in each deck's settings."""
        return "bleed" in self.options

    def bleed_of(self, deck: Deck) -> float:
        """The bleed that was asked for, or else none, whatever the game sets for its sheets."""
        return self.prepared.settings[deck.name].bleed if self.has_bleed else 0.0

    @property
    def base_url(self) -> str | None:
        """Where the user will host the pictures, as it was typed."""
        return self.options.get("base_url")

    def tell(
        self,
        severity: Severity,
        code: str,
        deck: Deck,
        message: str,
        hint: str = "",
        key: str = "size",
    ) -> None:
        """Report a finding about a whole deck, at the line of one of its keys."""
        where = deck.options.place(key)
        self.report.add(Finding(severity, code, f"{deck.name}: {message}", where, hint, deck.name))

    def settings(self) -> Mapping[str, PrintSettings]:
        """The print settings, by deck name.

        Advice on printing at home is left out, but errors stop the export.
        """
        findings = self.prepared.settings_findings
        self.report.add(*(finding for finding in findings if finding.severity == "error"))
        self.report.stop_on_errors()
        return self.prepared.settings

    def rgb_spaces(self) -> dict[str, ColorSpace]:
        """The sRGB space of each deck, by name. Its profile says how its cmyk() colours look."""
        return {
            name: color_space(settings.profile, cmyk=False)
            for name, settings in self.settings().items()
        }

    def checked(self, designs: list[Design], color: TargetColor | None = None) -> list[Design]:
        """The designs, once checked: a card that would come out wrong stops the export.

        Preflight only warns. It judges by the decks' own colour settings, or else by `color`.
        """
        prepared = self.prepared.with_designs(designs)
        if color:
            settings = {name: color(settings) for name, settings in prepared.settings.items()}
            prepared = prepared.with_settings(settings)
        self.report.add(*prepared.layout_findings_with_all_backs, *prepared.preflight_warnings)
        self.report.stop_on_errors()
        return designs

    def with_backs(self, designs: Sequence[Design], severity: Severity | None) -> list[Design]:
        """The designs, with a white back for each that has none.

        `severity` is that of the finding that tells of it, or None to say nothing.
        """
        two_sided: list[Design] = []
        for deck, cards in by_deck(designs):
            backless = sum(design.card.count for design in cards if not design.back)
            if severity and backless:
                message = f"a white back is given to {plural(backless, 'piece')} with none"
                hint = "give the deck a back: template"
                self.tell(severity, "blank-back", deck, message, hint, key="back")
            white = Face(cards[0].front.cut, ())
            two_sided += [design._replace(back=design.back or white) for design in cards]
        return two_sided

    def leaving_out(self, names: Collection[str]) -> str:
        """A hint's end, with the shortest flags that choose all decks but these."""
        others = [deck.name for deck in self.decks if deck.name not in names]
        if not others:
            return ""
        ways = [" ".join(f"--deck {_shell_word(name)}" for name in others)]
        if self._where_can_leave_out(names):
            ways.append(f'--where "deck not in {list(names)}"')
        return f"; or choose only the other decks with {min(ways, key=len)}"

    def _where_can_leave_out(self, names: Collection[str]) -> bool:
        if _cards_in(self.prepared.selection.decks) != _cards_in(self.game.decks):
            return False  # a second --where would replace the user's own
        if any("deck" in deck.columns.names() for deck in self.decks):
            return False  # that field hides the deck's name
        return all(re.fullmatch(r"[\w -]+", name) for name in names)


def _shell_word(name: str) -> str:
    return name if name.replace("-", "_").isidentifier() else quoted(name, 200)


def _cards_in(decks: Iterable[Deck]) -> int:
    return sum(len(deck.cards) for deck in decks)


def by_deck(designs: Iterable[Design]) -> Iterator[tuple[Deck, list[Design]]]:
    """Each deck with its designs, which must follow one another."""
    for deck, group in groupby(designs, lambda design: design.deck):
        yield deck, list(group)


def size_of(cut: Cut) -> Size:
    """A cut's width and height."""
    return cut.width, cut.height
