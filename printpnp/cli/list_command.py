"""`printpnp list`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import click

from printpnp.cli import flags
from printpnp.cli.messages import say, tell
from printpnp.cli.progress import progress_bar

if TYPE_CHECKING:
    from printpnp.game.model import Deck

ValueCounts = list[tuple[str, int]]  # each value of a field, and the copies that have it
Spreads = dict[str, dict[str, ValueCounts]]  # by deck, then by field

_EXAMPLES = """\b
Example:
  printpnp list my-game --deck monsters --by level"""


@click.command("list", epilog=_EXAMPLES)
@flags.game
@click.option(
    "--by",
    multiple=True,
    metavar="FIELD",
    help="Count the copies by this field's values. May be repeated.",
)
@click.option(
    "--format", "form", type=flags.choice("text", "json"), default="text", help="text by default."
)
@flags.choosing
@flags.reading
def command(game: str, by: tuple[str, ...], form: str, **options: Any) -> None:
    """Show the cards as they were read."""
    from printpnp.api.loading import load_and_select

    with progress_bar():
        loaded, selection = load_and_select(game, options)
    spreads = _spreads(selection.decks, by)
    tell(loaded.findings)
    if form == "json":
        click.echo(_as_json(selection.decks, spreads).encode(errors="backslashreplace"))
    else:
        sections = ["\n".join(lines) for lines in _sections(selection.decks, spreads)]
        say("\n\n".join(sections))


def _spreads(decks: Sequence[Deck], fields: tuple[str, ...]) -> Spreads:
    """How each field's values are spread, in the decks that have that field."""
    from printpnp.checks.spread import has_field, spread
    from printpnp.findings import Report, quoted, suggest
    from printpnp.places import Where

    report = Report()
    spreads = Spreads()
    for field in fields:
        with report.catching(Where("--by")):
            holders = [deck for deck in decks if has_field(deck, field)]
            for deck in holders:
                spreads.setdefault(deck.name, {})[field] = spread(deck, field)
            if not holders:
                names = [name for deck in decks for name in deck.columns.names()]
                message = f"there is no field {quoted(field)}"
                report.error("unknown-name", message, Where("--by"), suggest(field, names))
    report.stop_on_errors()
    return spreads


def _as_json(decks: Sequence[Deck], spreads: Spreads) -> str:
    import json

    listed = [_deck_json(deck, spreads) for deck in decks]
    return json.dumps({"decks": listed}, ensure_ascii=False, indent=2)


def _deck_json(deck: Deck, spreads: Spreads) -> dict[str, Any]:
    from printpnp.expressions.values import plain

    data: dict[str, Any] = {"name": deck.name}
    data["cards"] = [{"count": card.count, "fields": plain(card.fields)} for card in deck.cards]
    if spreads:
        data["by"] = {}
        for field, counts in spreads.get(deck.name, {}).items():
            data["by"][field] = [{"value": value, "count": count} for value, count in counts]
    return data


def _sections(decks: Sequence[Deck], spreads: Spreads) -> Iterator[list[str]]:
    """The lines of each block of text: a bar chart for each spread, or else a table a deck."""
    import shutil
    import sys

    from printpnp.cli.card_tables import bar_lines, card_lines, heading
    from printpnp.findings import plural

    if spreads:
        block = "█" if "█".encode(sys.stdout.encoding or "ascii", "ignore") else "#"
        for deck in decks:
            for field, counts in spreads.get(deck.name, {}).items():
                title = f"{deck.name} by {field}: {plural(deck.pieces, 'piece')}"
                yield [title, *bar_lines(counts, deck.pieces, block)]
        return

    width = shutil.get_terminal_size((120, 24)).columns
    for deck in decks:
        yield [heading(deck), *card_lines(deck, width)]
    if len(decks) > 1:
        pieces = sum(deck.pieces for deck in decks)
        yield [f"{plural(pieces, 'piece')} in {len(decks)} decks"]
