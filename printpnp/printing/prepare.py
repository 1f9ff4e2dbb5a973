"""The one way from a game to its sheets, which build, check, proof and export all take.

    prepared = prepare(game, selection, {"method": "duplex"})
    report.add(*prepared.settings_findings, *prepared.layout_findings)
    report.stop_on_errors()
    draw(prepared.designs)

The stages are `settings`, `designs`, `printables` and `job`. Each runs when it is first asked
for, and only once, so a command pays for no stage that it has no use for. No stage raises a fault
of the game: each hands out its findings, and the command decides which of them stop it.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from printpnp.checks.preflight import preflight_faults, preflight_warnings
from printpnp.checks.rules import Verdict, rule_warnings, verdicts
from printpnp.findings import Finding, Report
from printpnp.game.model import Deck, Game
from printpnp.game.print_settings import PrintSettings, deck_settings
from printpnp.game.selection import Selection
from printpnp.geometry.paths import bleed_reach
from printpnp.layout.credits import credit_notes
from printpnp.layout.face import Face
from printpnp.layout.faults import CardFault, findings_of
from printpnp.layout.game_layout import Design, GameLayout, Progress, card_faults, no_progress
from printpnp.layout.inputs import Refit
from printpnp.printing.documents import Documents, documents_of
from printpnp.printing.job import PrintedCard, PrintJob, make_job, printables_of
from printpnp.world import World


def prepare(
    game: Game,
    selection: Selection,
    settings: Mapping[str, Any],
    *,
    world: World | None = None,
    remember: bool = False,
    progress: Progress = no_progress,
) -> Prepared:
    """Make the selected cards ready to print.

    `settings` are keys of `print:`, as flags give them. They beat the game's own.
    `remember` is for a caller that prepares a game at each save: unchanged faces are then reused.
    """
    layout = GameLayout(game, world, remember, flags=settings)
    return _prepare(layout, selection, settings, progress)


def _prepare(
    layout: GameLayout, selection: Selection, flags: Mapping[str, Any], progress: Progress
) -> Prepared:
    report = Report()
    settings = deck_settings(selection.decks, layout.game.folder, flags, layout.world.files, report)
    return Prepared(layout, selection, flags, progress, settings, tuple(report))


@dataclass(frozen=True, eq=False)
class Prepared:
    """A selection's cards at each stage on their way to paper, and what each stage found."""

    layout: GameLayout
    selection: Selection
    flags: Mapping[str, Any]  # the settings as they were given
    progress: Progress
    settings: Mapping[str, PrintSettings]  # by deck name
    settings_findings: tuple[Finding, ...]
    # The selection's own designs, once they are laid out. All variations share this list.
    _own_designs: list[Design] = field(default_factory=list)
    _replaced_designs: list[Design] | None = None
    has_placeholders: bool = False  # for pictures that cannot be drawn

    @property
    def game(self) -> Game:
        """The whole game, of which `selection` is a part."""
        return self.layout.game

    @property
    def world(self) -> World:
        """The files, fonts and pictures that the cards are made from."""
        return self.layout.world

    # Laying out

    @property
    def designs(self) -> list[Design]:
        """The faces of each selected card whose count is not 0."""
        if self._replaced_designs is not None:
            return self._replaced_designs
        if not self._own_designs:
            self._own_designs.extend(self.layout.designs(self.selection, self.progress))
        return self._own_designs

    @property
    def layout_findings(self) -> list[Finding]:
        """What is wrong on the faces, such as text that overflows or a missing picture.

        A damaged picture on a back that is not printed is left out.
        """
        return findings_of(self._layout_faults()) + self._credit_notes

    @property
    def layout_findings_with_all_backs(self) -> list[Finding]:
        """The same for an export, which may write a back whatever the method of printing."""
        return findings_of(card_faults(self.designs)) + self._credit_notes

    @cached_property
    def _credit_notes(self) -> list[Finding]:
        faces = [face for design in self.designs for face in design.faces]
        return credit_notes(self.game, self.world.files, faces)

    def _layout_faults(self) -> Iterator[CardFault]:
        for design, printed in zip(self.designs, self._without_unprinted_backs(), strict=True):
            for face in design.faces:
                for fault in face.faults:
                    if fault.code != "bad-picture" or face in printed.faces:
                        yield CardFault(design.deck, design.card, fault)

    @property
    def preflight_warnings(self) -> list[Finding]:
        """What would print badly, as warnings: for the commands that preflight never stops."""
        return preflight_warnings(self.game, self.designs, self.settings)

    @property
    def face_findings(self) -> list[Finding]:
        """Layout's findings, the damaged pictures and preflight's, each at its true severity."""
        preflight = preflight_faults(self.game, self.designs, self.settings)
        faults = chain(self._layout_faults(), self._damage, preflight)
        return findings_of(faults) + self._credit_notes

    # Fitting the cards to the paper

    @property
    def printables(self) -> list[PrintedCard]:
        """Each of `designs` as it will print: in low ink, without its back, or in tiles."""
        printables, _ = self._fitted
        return printables

    @property
    def printable_findings(self) -> list[Finding]:
        """Where a deck fits no sheet, or a setting cannot be followed to the letter."""
        _, report = self._fitted
        return list(report)

    @cached_property
    def _fitted(self) -> tuple[list[PrintedCard], Report]:
        report = Report()
        printables = printables_of(self.layout, self.designs, self.settings, report)
        return printables, report

    # Damaged pictures

    @property
    def picture_findings(self) -> list[Finding]:
        """An error for each printed picture that cannot be drawn. Asking decodes them all."""
        return findings_of(self._damage)

    @cached_property
    def _damage(self) -> list[CardFault]:
        from printpnp.printing.failures import picture_failures

        return list(picture_failures(self._without_unprinted_backs(), self.settings))

    def _without_unprinted_backs(self) -> list[Design]:
        """Each of `designs` as it was laid out, but with no back if that is not printed."""
        designs = []
        for design, printable in zip(self.designs, self.printables, strict=True):
            designs.append(design if printable.design.back else design._replace(back=None))
        return designs

    # Imposing

    def impose(self, copies: Sequence[int], report: Report) -> PrintJob:
        """The sheets that hold so many copies of each of `printables`."""
        return make_job(self.game, self.printables, copies, report)

    @property
    def job(self) -> PrintJob:
        """The sheets that hold every copy of every selected card."""
        job, _ = self._imposed
        return job

    @property
    def job_findings(self) -> list[Finding]:
        """What is wrong with `job`, such as two decks that cannot share a file."""
        _, report = self._imposed
        return list(report)

    @property
    def font_findings(self) -> list[Finding]:
        """An error for each font of which one of `job`'s files needs too many glyphs."""
        from printpnp.printing.failures import font_failures

        return list(font_failures(self.game, self.job))

    @cached_property
    def _imposed(self) -> tuple[PrintJob, Report]:
        report = Report()
        job = self.impose([design.card.count for design in self.designs], report)
        return job, report

    # Documents

    @cached_property
    def documents(self) -> Documents:
        """The game's documents, with their findings. A part of a game has none."""
        choice = self.selection.choice
        if not self.game.documents or choice.decks or choice.where is not None:
            return Documents()
        return documents_of(self.layout, self.designs, self.flags, self.progress)

    # The rules, which always judge the whole game as it is written

    def verdicts(self, rules_file: Path | None = None) -> list[Verdict]:
        """What each rule finds. By default the rules are those beside the game file."""
        return verdicts(self.game, self.layout, rules_file, self._own_designs, self.flags)

    @property
    def rule_warnings(self) -> list[Finding]:
        """The broken rules as warnings: for the commands that a rule never stops."""
        return rule_warnings(self.game, self.layout, self._own_designs, self.flags)

    # Variations

    def laid_out(self, decks: Sequence[Deck], refit: Refit | None = None) -> list[Design]:
        """The designs of some selected decks, which may have been given another cut.

        `refit` may change each element's box before it is drawn.
        """
        cuts = {deck.name: deck.cut for deck in decks}
        recut = [replace(deck, cut=cuts.get(deck.name, deck.cut)) for deck in self.game.decks]
        game = replace(self.game, decks=tuple(recut))
        layout = GameLayout(game, self.world, refit=refit, flags=self.flags)
        return layout.designs(Selection(tuple(decks)), self.progress)

    def with_designs(self, designs: Sequence[Design]) -> Prepared:
        """The same, with later stages that start from these designs of the selected cards."""
        return replace(self, _replaced_designs=list(designs))

    def with_settings(self, settings: Mapping[str, PrintSettings]) -> Prepared:
        """The same, with settings that an export's target has decided for these decks."""
        return replace(self, settings={**self.settings, **settings})

    def with_placeholders(self) -> Prepared:
        """The same, with a placeholder for each picture that cannot be drawn."""
        if not self._damage:
            return self
        designs = _with_placeholders(self.designs, self.settings)
        return replace(self.with_designs(designs), has_placeholders=True)

    def with_selection(self, selection: Selection) -> Prepared:
        """Another part of the same game, with the same flags."""
        return _prepare(self.layout, selection, self.flags, no_progress)


def _with_placeholders(
    designs: Sequence[Design], settings: Mapping[str, PrintSettings]
) -> list[Design]:
    from printpnp.printing.failures import without_failing_pictures

    # A face that cards share stays one face, which the PDF stores once.
    drawable_faces: dict[tuple[Face, float], Face] = {}

    def drawable(face: Face, bleed: float) -> Face:
        if (face, bleed) not in drawable_faces:
            items = without_failing_pictures(face.items, bleed_reach(face.cut, bleed))
            is_unchanged = items == face.items
            drawable_faces[face, bleed] = face if is_unchanged else replace(face, items=items)
        return drawable_faces[face, bleed]

    drawable_designs = []
    for design in designs:
        bleed = settings[design.deck.name].bleed
        front = drawable(design.front, bleed)
        back = drawable(design.back, bleed) if design.back else None
        drawable_designs.append(design._replace(front=front, back=back))
    return drawable_designs
