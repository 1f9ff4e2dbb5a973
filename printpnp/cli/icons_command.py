"""`printpnp icons`."""

from __future__ import annotations

from itertools import groupby
from typing import TYPE_CHECKING, Any

import click

from printpnp.cli import flags
from printpnp.cli.messages import say
from printpnp.cli.progress import progress_bar

if TYPE_CHECKING:
    from printpnp.remote.iconify import Icon


@click.command("icons", epilog="\b\nExample:\n  printpnp icons sword")
@click.argument("words", metavar="WORD", nargs=-1, required=True)
@click.option(
    "--limit", type=click.IntRange(1, 999), default=48, help="The most to show. 48 by default."
)
@click.option(
    "--format", "form", type=flags.choice("text", "json"), default="text", help="text by default."
)
@flags.timeout
def command(words: tuple[str, ...], limit: int, form: str, timeout: float) -> None:
    """Search the public icon sets."""
    import json

    from printpnp.api.pulling import icons

    word = " ".join(words)
    with progress_bar("Searching"):
        found = icons(word, limit=limit, timeout=timeout)
    if form == "json":
        click.echo(json.dumps({"icons": list(map(_as_json, found))}, indent=2))
    elif found:
        _say_by_set(found)
    else:
        say(f'No icon matches "{word}". Try another English word for it.')


def _as_json(icon: Icon) -> dict[str, Any]:
    icon_set = icon.icon_set
    return {
        "name": icon.name,
        "set": icon_set.name,
        "author": icon_set.author,
        "license": icon_set.licence,
        "license_url": icon_set.licence_url,
        "duties": list(icon_set.duties),
    }


def _say_by_set(found: list[Icon]) -> None:
    for icon_set, of_set in groupby(found, lambda icon: icon.icon_set):
        say(f"{icon_set.name}, by {icon_set.author}, under {icon_set.licence}")
        for duty in icon_set.duties:
            say(f"  ({duty})")
        for icon in of_set:
            say(f"  {icon.name}")
        say()

    name = found[0].name
    say(f"To see one: https://icon-sets.iconify.design/{name.replace(':', '/')}/")
    say("To use one, add it to game.yaml, and run printpnp pull:")
    say(f'  icons:\n    - {{{name.partition(":")[2]}: "{name}"}}')
