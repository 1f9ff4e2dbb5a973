"""Searching Iconify's icon sets, and fetching an icon."""

from __future__ import annotations

import json
import os
import re
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from printpnp.findings import Problem, listing
from printpnp.game.linked import LinkedIcon
from printpnp.patterns import lazy_pattern
from printpnp.remote.download import checked_address, download, failure, status_failure

GAME_ICONS = "game-icons"
_SERVER = "https://api.iconify.design"
_SERVER_SETTING = "PRINTPNP_ICONS_URL"
_LEAST_LIMIT = 32  # the server gives no fewer
_SVG = lazy_pattern(rb"\s*<svg[\s>].*</svg>\s*", re.DOTALL)
# What a word in a licence's name asks of a game that uses the icons.
_DUTIES = {
    "NC": "you may not sell your game",
    "SA": "you must share your changes to them, and perhaps your cards, under the same licence",
    "ND": "you may not change or recolour them",
    "GPL": "you may have to share your game's files under the same licence",
    "AGPL": "you may have to share your game's files under the same licence",
}


@dataclass(frozen=True, slots=True)
class IconSet:
    """A set of icons, with its author and its licence. An address may be empty."""

    prefix: str
    name: str
    author: str
    author_url: str
    licence: str
    licence_url: str

    @property
    def duties(self) -> tuple[str, ...]:
        """What its licence asks of a game, beyond credit."""
        words = re.findall(r"[A-Z]+", self.licence.upper())
        return tuple(duty for word, duty in _DUTIES.items() if word in words)


@dataclass(frozen=True, slots=True)
class Icon:
    """An icon that a search found. `name` is as a game file takes it: set:name."""

    name: str
    icon_set: IconSet


def server() -> str:
    """The address of the Iconify server to use."""
    address = os.environ.get(_SERVER_SETTING) or _SERVER
    try:
        checked_address(address)
    except Problem as problem:
        raise Problem(f"{_SERVER_SETTING}: {problem.message}", problem.hint) from None
    return address.strip().rstrip("/")


def search(words: str, most: int, timeout: float) -> list[Icon]:
    """The icons that match, game-icons' first and then set by set."""
    own = _search(words, most, timeout, prefix=GAME_ICONS)
    # Leave room for other sets, as game-icons has dozens of swords.
    others = [icon for icon in _search(words, 999, timeout) if icon.icon_set.prefix != GAME_ICONS]
    others = others[: max(most - len(own), most // 3)]
    order = list(dict.fromkeys(icon.icon_set for icon in others))
    others.sort(key=lambda icon: order.index(icon.icon_set))
    return [*own[: most - len(others)], *others]


def _search(words: str, most: int, timeout: float, **only: str) -> list[Icon]:
    query = urlencode({"query": words, "limit": max(most, _LEAST_LIMIT), **only})
    answer = _json(f"/search?{query}", timeout)
    sets = _map_at(answer, "collections")
    names = answer.get("icons")
    found = []
    for icon in map(LinkedIcon.of, names if isinstance(names, list) else ()):
        if icon:
            found.append(Icon(str(icon), _icon_set(icon.icon_set, sets)))
    return found


def icon_set(prefix: str, timeout: float) -> IconSet:
    """A set's author and licence. Raises Problem if there is no such set."""
    sets = _json(f"/collections?{urlencode({'prefixes': prefix, 'hidden': 'true'})}", timeout)
    if prefix not in sets:
        hint = "find an icon's whole name with: printpnp icons WORD"
        raise failure(f'Iconify has no icon set "{prefix}"', hint)
    return _icon_set(prefix, sets)


def icon_svg(icon: LinkedIcon, timeout: float) -> bytes:
    """An icon's SVG file. Raises Problem if there is none."""
    reply = download(f"{server()}/{icon.icon_set}/{icon.name}.svg", timeout)
    if reply.status == 404:
        raise failure(f'Iconify has no icon "{icon}"', _hint_for_unknown(icon, timeout))
    if reply.status != 200:
        raise status_failure(reply.status)
    if not _SVG.fullmatch(reply.data):
        raise _not_iconify()
    return reply.data


def _hint_for_unknown(icon: LinkedIcon, timeout: float) -> str:
    look = f"printpnp icons {icon.name}"
    try:
        alike = _search(icon.name, _LEAST_LIMIT, timeout, prefix=icon.icon_set)
    except Problem:
        alike = []
    if alike:
        return f"that set has {listing([each.name for each in alike], 3)}; see all with: {look}"
    return f"look for another with: {look}"


def _json(route: str, timeout: float) -> dict[str, Any]:
    reply = download(server() + route, timeout)
    if reply.status != 200:
        raise status_failure(reply.status)
    try:
        answer = json.loads(reply.data)
    except (ValueError, RecursionError):
        raise _not_iconify() from None
    if not isinstance(answer, dict):
        raise _not_iconify()
    return answer


def _not_iconify() -> Problem:
    hint = f"try again in a while; check {_SERVER_SETTING}, and any sign-in page of your network"
    return failure(f"the reply from {server()} is not an Iconify server's", hint)


def _map_at(entries: dict[str, Any], key: str) -> dict[str, Any]:
    value = entries.get(key)
    return value if isinstance(value, dict) else {}


def _icon_set(prefix: str, sets: dict[str, Any]) -> IconSet:
    about = _map_at(sets, prefix)
    author = _map_at(about, "author")
    licence = _map_at(about, "license")
    return IconSet(
        prefix=prefix,
        name=_one_line(about.get("name") or prefix),
        author=_one_line(author.get("name") or "an unnamed author"),
        author_url=_one_line(author.get("url") or ""),
        licence=_one_line(licence.get("title") or licence.get("spdx") or "an unknown licence"),
        licence_url=_one_line(licence.get("url") or ""),
    )


def _one_line(value: object) -> str:
    return " ".join(str(value).split())
