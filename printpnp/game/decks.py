"""A deck's entry in the game file becomes a Deck."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from printpnp.expressions.formulas import Formula, compile_text
from printpnp.expressions.scope import Scope
from printpnp.expressions.values import Record, as_text, slug
from printpnp.findings import Problem, Report, of_deck
from printpnp.game.cards.making import make_cards
from printpnp.game.cards.rows import ListedCard
from printpnp.game.deck_cards import CardReader
from printpnp.game.model import Card, Deck
from printpnp.game.options import DeckOptions
from printpnp.game.pieces import cut_of, stickers
from printpnp.geometry.paths import Cut
from printpnp.method_names import FRONTS_ONLY
from printpnp.pictures.loader import PICTURE_SUFFIXES
from printpnp.places import Where
from printpnp.readers.nodes import Map
from printpnp.schema.game_keys import DECK, PRINT
from printpnp.schema.kinds import single
from printpnp.schema.languages import Missing, Translator, report_untranslated
from printpnp.schema.piece_shapes import svg_file_and_part
from printpnp.templates.library import TemplateLibrary
from printpnp.templates.model import Template
from printpnp.tuples import NamedTuple

_SIDES = ("front", "back", "side", "end")
# The keys that only one kind of deck has.
_KIND_KEYS = {"base": "standee", "holds": "box", "thickness": "box", "side": "box", "end": "box"}
_KIND_DEFAULTS: dict[str, dict[str, Any]] = {
    "dice": {"size": (14, 14), "safe": 1.0, "front": "die"},
    "standee": {"size": (25, 40)},
}
_KIND_PRINTING: dict[str, dict[str, str]] = {
    "dice": {"method": FRONTS_ONLY, "stock": "stickers"},
    "standee": {"method": FRONTS_ONLY},
    "box": {"method": FRONTS_ONLY},
}


class DeckReader(NamedTuple):
    """Reads the decks of one game. `printing` and `ignore` are the game's, which decks add to."""

    game_name: str
    printing: Map
    ignore: Sequence[str]
    original_data: Record
    to_original: Translator
    to_printed: Translator
    cards: CardReader
    templates: TemplateLibrary

    def read(self, name: str, node: Any, where: Where, game_report: Report) -> Deck:
        """The deck whose entry is `node`. What it does not ignore goes to the game's report."""
        report = Report()
        if isinstance(node, str | list):
            hint = f"write {name}: {{cards: …}}"
            report.error("bad-value", "a deck's cards go under cards:", where, hint)
            node = None
        read_keys = partial(self._typed_keys, node, where)
        given = self.cards.steps.of_objects(("keys", name), [], report, read_keys)
        options = _with_defaults(given, where)
        _refuse_idle_keys(given, options, report)

        if isinstance(node, Map) and "cards" in node:
            listed, keys = self.cards.read(name, node.place("cards"), given, options, report)
        else:  # the deck is one piece
            listed = [ListedCard(Map(where), fallback_name=name)]
            keys = []
        cards, columns = self._make_cards(name, listed, keys, options, report)
        for side in _SIDES:
            with report.catching(options.place(side)):
                self._choose_templates(name, side, options, cards, report)

        printing = self.printing.overlaid(
            Map(where, _KIND_PRINTING.get(options.kind, {}).items()),
            PRINT.read(options.printing, options.place("print"), report),
        )
        cut = Cut("rect", *options.size)
        if svg_file_and_part(options.shape):
            with report.catching(options.place("shape")):
                cut = self._outline_cut(options, given, report)
        else:
            with report.catching(options.place("size")):
                cut = cut_of(options, given)

        ignore = frozenset(self.ignore).union(options.ignore or ())
        findings = [finding for finding in report if finding.code not in ignore]
        game_report.add(*of_deck(findings, name))
        return Deck(
            name=name,
            cards=tuple(cards),
            where=where,
            cut=cut,
            kind=options.kind,
            options=options,
            printing=printing,
            ignore=ignore,
            columns=columns,
        )

    def _typed_keys(self, node: Any, where: Where, report: Report) -> Map:
        """A deck's keys, parsed, with its title in the language that prints."""
        if isinstance(node, Map):
            titles = [key for key in node if key.startswith("title.")]
            node = self.to_printed.pick(node, self.to_printed.translations(["title", *titles])).node
        return DECK.read(node, where, report)

    def _outline_cut(self, options: DeckOptions, given: Map, report: Report) -> Cut:
        """The cut of a deck whose shape is an SVG file."""
        from printpnp.game.outlines import outline_cut  # it loads Skia

        name, part = svg_file_and_part(options.shape) or ("", None)
        folders = [options.place("shape").folder, self.cards.folder]
        path = self.cards.files.find(name, folders, "outline")
        # Finished art and the kind of deck may have given it a size, too.
        has_size = "size" in given or options.size != DECK.defaults()["size"]
        return outline_cut(path, part, options, has_size, self.cards.pictures, report)

    def _make_cards(
        self,
        deck: str,
        listed: list[ListedCard],
        keys: list[str],
        options: DeckOptions,
        report: Report,
    ) -> tuple[list[Card], Record]:
        """The deck's cards, and a record with every field blank."""
        cards: list[Card] = []
        columns = Record()
        with report.catching(options.place("for_each")):
            if options.kind == "dice":
                listed = stickers(listed)
                keys = [*keys, "face", "side"]
            inputs = [*keys, *listed]
            translators = self.to_original, self.to_printed
            make = partial(make_cards, listed, keys, options.for_each, *translators)
            cards, columns = self.cards.steps.of_objects(("made", deck), inputs, report, make)
            cards = list(map(_without_templates, cards))  # those are each reading's own
        if options.front == "plain":  # it prints every field without naming one
            report_untranslated(_untranslated_fields(cards), self.to_printed, report)
        return cards, columns

    def _choose_templates(
        self, deck: str, side: str, options: DeckOptions, cards: list[Card], report: Report
    ) -> None:
        """Give each card its template for one side."""
        choice = options[side]
        if choice is None:
            return
        if isinstance(choice, Template):  # finished art, where a card's back may be blank
            for card in cards:
                if card.values.get(side):
                    card.templates[side] = choice
            return

        formula = None if isinstance(choice, Map) else compile_text(single(choice))
        if formula:
            for card in cards:
                self._choose_by_field(formula, deck, side, options, card, report)
            return

        template = self._template(choice, f"{deck} {side}", options.place(side), options)
        for card in cards:
            card.templates[side] = template

    def _choose_by_field(
        self,
        formula: Formula,
        deck: str,
        side: str,
        options: DeckOptions,
        card: Card,
        report: Report,
    ) -> None:
        """Give a card the template that a formula names.

        It reads the card in the game's own language, so that every translation names the same one.
        """
        about = {"deck": deck, "game": self.game_name, "lang": self.to_printed.language}
        scope = Scope(card.original, self.original_data, about, card=card.original)
        try:
            name = as_text(formula(scope)).strip()
        except Problem as problem:
            if problem.code != "bad-number":  # the formula's fault, not this card's
                raise Problem(f"{side}: {problem.message}", problem.hint, problem.code) from None
            finding = problem.at(card.where, f"{card.name}: {side}: ")
            report.add(replace(finding, card=card.name))
            return

        where = options.place(side)
        try:
            if name:
                card.templates[side] = self._template(name, name, where, options)
            elif side == "front":
                raise Problem("its front's name is blank", f"fill in the field that {where} uses")
        except Problem as problem:
            is_inside_template = problem.where not in (None, where)
            if is_inside_template:
                report.add(problem.at(where))
            else:
                finding = problem.at(where, f"{card.name}: ")
                report.add(replace(finding, where=card.where, card=card.name))

    def _template(
        self, choice: Map | str, name: str, where: Where, options: DeckOptions
    ) -> Template:
        """A template in place, which is called `name`; a picture; or a template's name."""
        if isinstance(choice, Map):
            return self.templates.written(name, choice)
        file, _, _page = choice.partition("#")
        if file.lower().endswith(PICTURE_SUFFIXES):
            from printpnp.game.cards.art_decks import art_template

            return art_template(choice, where, options.art_bleed)
        return self.templates.named(choice, where)


def _with_defaults(given: Map, where: Where) -> DeckOptions:
    """The keys that were typed, over the defaults for that kind of deck."""
    defaults = DECK.defaults() | _KIND_DEFAULTS.get(given.get("kind", "card"), {})
    return DeckOptions.copy_of(Map(where, defaults.items()).overlaid(given))


def _without_templates(card: Card) -> Card:
    """A copy of a card. `replace` would take five times as long."""
    return Card(
        card.name,
        card.count,
        card.fields,
        card.where,
        card.values,
        card.original,
        card.row,
        card.untranslated,
        written=card.written,
    )


def _untranslated_fields(cards: list[Card]) -> Missing:
    missing: Missing = []
    for card in cards:
        if card.count and card.untranslated:
            missing += [(card.fields, key) for key in card.fields if slug(key) in card.untranslated]
    return missing


def _refuse_idle_keys(given: Map, options: DeckOptions, report: Report) -> None:
    """Report keys that would do nothing in a deck of this kind or shape."""
    needs = {key: f"kind: {kind}" for key, kind in _KIND_KEYS.items() if kind != options.kind}
    if options.shape != "hex":
        needs["orientation"] = "shape: hex"
    if options.shape != "rect" and options.corner_radius:
        needs["corner_radius"] = "shape: rect"

    for key in given:
        if key in needs:
            tell = report.error if key in _KIND_KEYS else report.warn
            hint = f"remove it, or write {needs[key]}"
            tell("bad-value", f"{key} has no meaning here", given.place(key), hint)
