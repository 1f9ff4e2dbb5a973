"""Finding an icon at Iconify, and taking it into the game with its credit, as `pull` would."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache

from printpnp.editor.draft import Draft
from printpnp.editor.layout_view.own_icons import declare, svg_address
from printpnp.editor.routes import Json
from printpnp.findings import Problem, listing, quoted
from printpnp.game.linked import LinkedIcon
from printpnp.layout.credits import CREDITS_FILE
from printpnp.remote import iconify
from printpnp.remote.credits import is_credited, with_credit

_TIMEOUT = 15  # seconds
_MOST_FOUND = 36
_AT_ONCE = 6


def search_json(words: str) -> list[Json]:
    """The icons that match. Each picture is an address for an img, in which no script runs."""
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        return list(pool.map(_found_json, iconify.search(words, _MOST_FOUND, _TIMEOUT)))


def fetch(name: str) -> None:
    """Download what `add` needs, so that it need not wait for the network."""
    icon = _linked(name)
    _icon_set(iconify.server(), icon.icon_set)
    _svg(iconify.server(), icon)


def add(draft: Draft, name: str) -> Json:
    """Take an icon into the game. Returns the name that it has there, and its licence's terms."""
    icon = _linked(name)
    icon_set = _icon_set(iconify.server(), icon.icon_set)
    if draft.content(icon.file) is None:
        draft.put(icon.file, _svg(iconify.server(), icon))
    written = draft.content(CREDITS_FILE) or b""
    if not is_credited(icon, written):
        draft.put(CREDITS_FILE, with_credit(written, icon_set, [icon.name]))

    own_name = declare(draft, icon.name, name, icon.file)
    return {"name": own_name, "terms": _terms(icon_set)}


def _found_json(found: iconify.Icon) -> Json:
    picture = None
    with suppress(Problem):  # it is listed by its name
        data = _svg(iconify.server(), _linked(found.name))
        picture = svg_address(data)
    return {"name": found.name, "picture": picture, "terms": _terms(found.icon_set)}


def _terms(icon_set: iconify.IconSet) -> str:
    duties = f": {listing(icon_set.duties)}" if icon_set.duties else ""
    return f"{icon_set.name}, by {icon_set.author}, under {icon_set.licence}{duties}"


def _linked(name: str) -> LinkedIcon:
    icon = LinkedIcon.of(name)
    if icon is None:
        raise Problem(f"{quoted(name)} is not an icon's name", "write it like game-icons:anvil")
    return icon


@lru_cache(maxsize=500)
def _svg(server: str, icon: LinkedIcon) -> bytes:
    return iconify.icon_svg(icon, _TIMEOUT)


@lru_cache(maxsize=100)
def _icon_set(server: str, prefix: str) -> iconify.IconSet:
    return iconify.icon_set(prefix, _TIMEOUT)
