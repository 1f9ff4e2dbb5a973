"""Settings that would save sheets. Each figure comes of imposing the same pieces with that flag."""

from __future__ import annotations

import json
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from printpnp.files.cache import cached
from printpnp.findings import Problem, Report
from printpnp.game.print_settings import PrintSettings, deck_settings
from printpnp.geometry.units import show
from printpnp.impose.imposition import method_of
from printpnp.impose.methods import METHODS
from printpnp.impose.packing import most_places
from printpnp.printing.deck_pieces import fitting_pieces, is_two_sided
from printpnp.printing.job import PrintedCard, PrintJob, settings_for, sheets_needed
from printpnp.printing.job_digest import job_digest
from printpnp.printing.prepare import Prepared
from printpnp.tuples import NamedTuple

# All in mm.
_GUTTERS = (5, 4, 3, 2, 1, 0)
_USUAL_BLEED = 3
_OFFSET_STEP = 0.5
_MOST_OFFSET_ERROR = 2  # backs that are further off are not worth the paper


class Saving(NamedTuple):
    """With this `flag`, a build would take so many `sheets`. `cost` says what is given up."""

    flag: str
    sheets: int
    cost: str


class _Trial(NamedTuple):
    """Another value for one setting."""

    key: str
    value: str
    cost: str


def savings_of(prepared: Prepared, job: PrintJob, copies: Sequence[int]) -> list[Saving]:
    """For each setting, the smallest change that saves a sheet, and the one that saves most."""
    if len(job.sheets) < 2:
        return []

    def work_out() -> bytes:
        return json.dumps(_savings(prepared, job, copies)).encode()

    digest = job_digest(prepared.game, job.printables, copies)
    # A printer's file may fix the gutter, which would otherwise follow the bleed.
    bleeds = _bleeds(prepared.settings.values())
    with_less_bleed = [_settings_with(prepared, key, value) for key, value, _ in bleeds]
    key = "savings", digest, prepared.flags, prepared.settings, with_less_bleed
    return [Saving(*saving) for saving in json.loads(cached(key, work_out))]


def _savings(prepared: Prepared, job: PrintJob, copies: Sequence[int]) -> list[Saving]:
    sheets = len(job.sheets)
    settings = {sheet.settings for sheet in job.sheets}
    gutter = max(each.gutter for each in prepared.settings.values())
    imposer = _Imposer(prepared, copies)

    savings = []
    for trials in (_offsets(settings), _bleeds(settings), _gutters(gutter, settings)):
        better: list[Saving] = []
        for key, value, cost in trials:
            fewest = better[-1].sheets if better else sheets
            if (count := imposer.sheets_with(key, value)) and count < fewest:
                better.append(Saving(f"--{key} {value}", count, cost))
        savings += better[:1] + better[1:][-1:]
    return savings


def _settings_with(prepared: Prepared, key: str, value: str) -> dict[str, PrintSettings]:
    """Each deck's settings, with one more flag."""
    flags = {**prepared.flags, key: value}
    decks = prepared.selection.decks
    return deck_settings(decks, prepared.game.folder, flags, prepared.world.files, Report())


def _gutters(gutter: float, settings: Iterable[PrintSettings]) -> Iterator[_Trial]:
    bleed = max(each.bleed for each in settings)
    for narrower in _GUTTERS:
        if narrower >= gutter:
            continue
        if narrower == 0:
            cost = "neighbours share each cut, so any slip of the knife shows the next piece"
        elif narrower < 2 * bleed:
            cost = f"the knife may slip only {show(narrower / 2)} mm before the next piece shows"
        else:
            cost = "the pieces lie closer, and keep all of their bleed"
        yield _Trial("gutter", f"{narrower}mm", cost)


def _bleeds(settings: Iterable[PrintSettings]) -> Iterator[_Trial]:
    bleed = max(each.bleed for each in settings)
    if bleed > _USUAL_BLEED:
        cost = f"colour runs {_USUAL_BLEED} mm past the cut, not {show(bleed)}"
        yield _Trial("bleed", f"{_USUAL_BLEED}mm", cost)


def _offsets(settings: Iterable[PrintSettings]) -> Iterator[_Trial]:
    """Smaller offsets, the nearest first. A page keeps room on both sides for its offset."""
    offsets = {each.offset for each in settings if "flip" in METHODS[each.method].must_agree}
    if len(offsets) != 1:
        return
    [(x, y)] = offsets
    tried = {(x, y)}
    for step in range(1, round(_MOST_OFFSET_ERROR / _OFFSET_STEP) + 1):
        less_x, less_y = (_nearer_zero(value, step * _OFFSET_STEP) for value in (x, y))
        for offset in ((less_x, y), (x, less_y), (less_x, less_y)):
            if offset not in tried:
                tried.add(offset)
                error = show(round(math.dist(offset, (x, y)), 1))
                cost = f"the backs lie {error} mm from where you measured that they should"
                yield _Trial("offset", ",".join(map(show, offset)), cost)


def _nearer_zero(value: float, by: float) -> float:
    return math.copysign(max(0.0, abs(value) - by), value)


class _Imposer:
    """Counts the sheets that a build's pieces would take with one more flag."""

    def __init__(self, prepared: Prepared, copies: Sequence[int]) -> None:
        self._prepared = prepared
        self._copies: Counter[str] = Counter()  # by deck
        for card, count in zip(prepared.printables, copies, strict=True):
            self._copies[card.design.deck.name] += count
        self._samples = {card.design.deck.name: card for card in prepared.printables}  # by deck
        self._two_sided = {
            name: is_two_sided(prepared.game, card.design.deck)
            for name, card in self._samples.items()
        }
        self._places_now = self._places(self._samples)
        self._tried: set[object] = set()

    def sheets_with(self, key: str, value: str) -> int | None:
        """None if some piece would not fit, or each sheet would hold what it does now or in
        an earlier trial of this key.
        """
        prepared = self._prepared
        game = prepared.game
        asked = _settings_with(prepared, key, value)

        samples = {}
        for name, sample in self._samples.items():
            settings = settings_for(game, sample.design.deck, asked[name])
            try:
                pieces = fitting_pieces(sample.design, settings, self._two_sided[name])
            except Problem:
                return None
            samples[name] = sample._replace(settings=settings, pieces=pieces)

        places = self._places(samples)
        if places == self._places_now or (key, places) in self._tried:
            return None
        self._tried.add((key, places))
        return sheets_needed(game, [(samples[name], self._copies[name]) for name in samples])

    def _places(self, samples: dict[str, PrintedCard]) -> tuple[tuple[int, int], ...]:
        """For each deck, the pieces in one copy, and how many of them a sheet holds."""
        places = []
        for name, (_, settings, pieces, _) in samples.items():
            rooms = METHODS[method_of(settings, self._two_sided[name])].rooms(settings)
            on_a_sheet = most_places(rooms, pieces[0].cut, settings.gutter, settings.bleed)
            places.append((len(pieces), on_a_sheet))
        return tuple(places)
