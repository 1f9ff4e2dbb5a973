"""`same_back`: whether printed cards can be told apart from behind."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from printpnp.checks.rules.failures import DeckCard, Failure, ListedCard
from printpnp.checks.rules.groups import Group, copies_of
from printpnp.files.finding import file_fingerprint
from printpnp.findings import Report, listing
from printpnp.game.model import Game
from printpnp.game.print_settings import PrintSettings, deck_settings
from printpnp.game.selection import Selection
from printpnp.geometry.paths import Cut
from printpnp.impose.methods import METHODS
from printpnp.layout.face import Face
from printpnp.layout.game_layout import Design, GameLayout
from printpnp.pictures.cutouts import page_and_cutout
from printpnp.tuples import NamedTuple

_TEMPLATE_HINT = "give them one back template, which shows no field that differs between them"
_SETTINGS_HINT = "give their decks the same print: settings"
_SHEET_HINT = (
    "they may look alike, but a sheet's backs often lie a little differently in their cuts; "
    "to be sure, give one picture as back: under cards:"
)


class RearView(NamedTuple):
    """All that shows of a printed card from behind."""

    cut: Cut
    stock: str | None
    back: Face | str | None  # its back or the look of that, or None if none is printed
    colors: tuple[str, str | None] | None  # the colour mode, and the profile's fingerprint


class Backs:
    """The backs of a game's cards, as they print with these `flags`."""

    def __init__(
        self, game: Game, layout: GameLayout, designs: Sequence[Design], flags: Mapping[str, Any]
    ) -> None:
        self._game = game
        self._layout = layout
        self._flags = flags
        self._designs = {design.card: design for design in designs}
        self._low_ink_backs: dict[Face, Face] = {}

    def check(self, group: Group) -> Iterator[Failure]:
        """A failure that lists the cards which do not look like most of the group."""
        if len(set(map(self._rear, group.members))) < 2:  # looks would need pictures decoded
            return
        by_view: dict[RearView, list[DeckCard]] = {}
        for member in group.members:
            by_view.setdefault(self._rear_view(member), []).append(member)
        if len(by_view) < 2:
            return

        usual, *odd = sorted(by_view.values(), key=copies_of, reverse=True)
        listed = []
        hints = []
        for members in odd:
            for member in members:
                difference, hint = self._difference(member, usual[0])
                listed.append(ListedCard(member, member.card.where, difference))
                hints.append(hint)
        summary = f"expected one back, found {len(by_view):,} that can be told apart"
        yield Failure(summary, "; ".join(dict.fromkeys(hints)), listed)

    @cached_property
    def _settings(self) -> dict[str, PrintSettings]:
        # A faulty setting is reported by whoever prints its deck.
        files = self._layout.world.files
        return deck_settings(self._game.decks, self._game.folder, self._flags, files, Report())

    @cached_property
    def _colors(self) -> dict[str, tuple[str, str | None]]:
        """Each deck's colour mode, and what its profile holds."""
        colors = {}
        for name, settings in self._settings.items():
            profile = file_fingerprint(settings.profile) if settings.profile else None
            colors[name] = (settings.color, profile)
        return colors

    def _design(self, member: DeckCard) -> Design:
        """The card laid out. Its whole deck is laid out when it is first asked for."""
        if member.card not in self._designs:
            designs = self._layout.designs(Selection((member.deck,)))
            self._designs.update((design.card, design) for design in designs)
        return self._designs[member.card]

    def _printed_back(self, member: DeckCard) -> Face | None:
        """The card's back as it is printed, or None if none is."""
        settings = self._settings[member.deck.name]
        back = self._design(member).back
        if back is None or not METHODS[settings.method].prints_backs:
            return None
        if not settings.low_ink:
            return back
        if back not in self._low_ink_backs:
            from printpnp.layout.low_ink import with_low_ink

            self._low_ink_backs[back] = with_low_ink(back)
        return self._low_ink_backs[back]

    def _rear(self, member: DeckCard) -> RearView:
        """The view with the back itself. Cards for which these differ may still look alike."""
        cut = self._design(member).front.cut
        stock = self._settings[member.deck.name].stock
        back = self._printed_back(member)
        if back is None:
            return RearView(cut, stock, None, None)
        return RearView(cut, stock, back, self._colors[member.deck.name])

    def _rear_view(self, member: DeckCard) -> RearView:
        """The view with the look of the back."""
        view = self._rear(member)
        return view._replace(back=view.back.fingerprint) if isinstance(view.back, Face) else view

    def _difference(self, member: DeckCard, model: DeckCard) -> tuple[str, str]:
        """How a card differs from the `model` card, and how to mend that."""
        view = self._rear_view(member)
        usual = self._rear_view(model)
        name = model.card.name
        if view.cut != usual.cut:
            hint = "give their decks the same size, shape and corner_radius"
            return f"is cut to another size or shape than {name}", hint
        if view.stock != usual.stock:
            return f"is printed on another stock than {name}", _SETTINGS_HINT

        settings = self._settings[member.deck.name]
        usual_settings = self._settings[model.deck.name]
        # A card may have a back that its deck's method does not print.
        back = self._design(member).back
        usual_back = self._design(model).back
        if back and usual.back and not view.back:
            method = settings.method
            difference = f"its back is not printed (method: {method}), unlike that of {name}"
            return difference, _SETTINGS_HINT
        if usual_back and view.back and not usual.back:
            method = usual_settings.method
            return f"its back is printed, unlike that of {name} (method: {method})", _SETTINGS_HINT
        if back is None or usual_back is None:
            return f"has {'a' if view.back else 'no'} back, unlike {name}", _TEMPLATE_HINT

        if settings.low_ink != usual_settings.low_ink:
            how = "with" if settings.low_ink else "without"
            return f"its back is printed {how} low_ink, unlike that of {name}", _SETTINGS_HINT
        if view.colors != usual.colors:
            return f"is printed with another color or profile than {name}", _SETTINGS_HINT

        if _is_cut_from_a_sheet(member) and _is_cut_from_a_sheet(model):
            difference = f"its back is cut from another place of a sheet than that of {name}"
            return f"{difference}, and such backs are not compared", _SHEET_HINT

        difference = f"its back differs from that of {name}"
        if elements := _unlike_elements(back, usual_back):
            difference += f" in {listing(elements, 3)}"
        return difference, _TEMPLATE_HINT


def _is_cut_from_a_sheet(member: DeckCard) -> bool:
    _, cutout = page_and_cutout(str(member.card.fields.get("back", "")))
    return cutout.cut is not None


def _unlike_elements(back: Face, usual: Face) -> list[str]:
    """The names of the back's elements that draw what no element of the usual back does."""
    # Text's repr rounds its places, so that the last bit of a float tells no elements apart.
    drawn = {repr(part.items) for part in usual.parts}
    names = [part.name for part in back.parts if repr(part.items) not in drawn]
    return list(dict.fromkeys(names))
