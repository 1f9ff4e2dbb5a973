"""The user's choice between changing a shared value only here, and where it comes from.

A built-in template, or one outside the game's folder, is never changed. For those, "there" is the
game's own version of it: a namesake that extends it, and so takes its place in every deck.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path as FilePath

from printpnp.editor.layout_view.bench import Bench, Home
from printpnp.editor.layout_view.layers import Layer, every
from printpnp.editor.layout_view.origins import Origin
from printpnp.editor.layout_view.trial import template_folders_of
from printpnp.editor.sources.documents import as_typed
from printpnp.expressions.values import as_list
from printpnp.findings import listing, quoted
from printpnp.readers.nodes import Map
from printpnp.templates.library import BUILT_IN, WrittenTemplate
from printpnp.tuples import NamedTuple


class Place(NamedTuple):
    """A template that is written to, and the maps that it extends."""

    home: Home
    under: Sequence[Map]


class _Offer(NamedTuple):
    """What "there" would be. Nothing is written before `place` is called."""

    place: Callable[[], Place]
    others: list[str]  # the other decks that it changes
    words: str  # for all that it changes
    is_wider: bool  # whether it changes more than this layout


def here(bench: Bench, user: Layer | None) -> Place:
    """The side's own template, or that of the part which `user` uses."""
    sources = _template_of(bench, user).layers
    return Place(bench.here(user), sources[1:] if bench.sharing.is_own(user) else sources)


def chosen_there(bench: Bench, layer: Layer | None, origin: Origin, what: str) -> Place | None:
    """Where to write, if the user would change a value for all that share it.

    With no `layer`, the value is the side's own, as its background is. Raises Question.
    """
    sharing = bench.sharing
    user = layer.user if layer else None
    template = _template_of(bench, user)
    if origin.source is template.layers[0] and sharing.is_own(user) and not origin.style:
        return None
    offer = _offer(bench, template, user, origin.source)
    if not (offer.is_wider or origin.style):
        return None

    source = sharing.title(origin.source)
    is_local = sharing.local_name(origin.source)
    label = f"Change it in {source}" if is_local else "Change it everywhere"
    reach = offer.words
    if origin.style:
        style = f"the style {quoted(origin.style)}"
        source = style if is_local else f"{style} of {source}"
        label = f"Change it in {style}"
        is_default = origin.style == "default"
        reach = (
            "every text that sets none of its own"
            if is_default
            else "everything that has this style"
        )
    detail = f"That changes {reach}"
    detail += f", also in {listing(offer.others, 4)}." if offer.others else "."
    if not is_local:
        detail += " It is kept in the game's folder, and the original stays as it is."
    alone = f"Only {quoted(layer.name)} changes, in this layout." if layer else None
    options = {
        "here": ("Change it only here", alone or "Only this layout changes."),
        "there": (label, detail),
    }
    name = f"where {origin.file} {origin.style}"
    title = "Change it here, or everywhere?"
    answer = bench.ask(name, title, f"{what} comes from {source}.", options)
    return offer.place() if answer == "there" else None


def _template_of(bench: Bench, user: Layer | None) -> WrittenTemplate:
    template = user.element.used if user else bench.side.written
    assert isinstance(template, WrittenTemplate)
    return template


def _offer(bench: Bench, template: WrittenTemplate, user: Layer | None, source: Map) -> _Offer:
    sharing = bench.sharing
    sources = template.layers
    depth = next(n for n, each in enumerate(sources) if each is source)

    def existing(index: int, words: str, is_wider: bool = True) -> _Offer:
        place = Place(bench.home_of(sources[index]), sources[index + 1 :])
        return _Offer(lambda: place, sharing.other_users(sources[index]), words, is_wider)

    if sharing.local_name(source):
        return existing(depth, "every layout that is built on it")

    for index in range(depth, -1, -1):
        original = sources[index]
        if sharing.local_name(original):
            break
        stem = _stem(original)
        words = f"every layout of this game that is built on {quoted(stem)}"
        is_own = sharing.is_own(user)
        if index and sharing.local_name(sources[index - 1]) and _stem(sources[index - 1]) == stem:
            return existing(index - 1, words, is_wider=not (is_own and index == 1))
        name = sources[index - 1]["extends"] if index else template.name
        if name == stem and not (bench.folder / bench.template_file(stem)).exists():
            is_wider = sharing.use_count(original) > 1 or not (is_own or user)
            place = partial(_namesake, bench, sources[index:])
            return _Offer(place, sharing.other_users(original), words, is_wider)

    # It is named by its path, so no namesake can take its place.
    if user is None:
        return _Offer(partial(here, bench, None), [], "this layout", is_wider=False)
    words = "every use of this part in this layout"
    if sharing.local_name(sources[0]):
        return existing(0, words, is_wider=not sharing.is_own(user))
    users = [layer for layer in every(bench.side.layers) if layer.element.used is template]
    return _Offer(partial(_common_part, bench, user, users), [], words, len(users) > 1)


def _namesake(bench: Bench, sources: Sequence[Map]) -> Place:
    """Begin the game's own version of the first of these maps."""
    original = FilePath(sources[0].where.file).resolve()
    home = Home(bench.template_file(original.stem))
    if home.file in bench.made:
        return Place(home, sources)
    bench.made.append(home.file)
    bench.tried.append(original.stem)
    if original.parent == BUILT_IN.resolve():
        bench.write(home, ("extends",), original.stem)
        return Place(home, sources)

    own_folder = (bench.folder / home.file).parent
    way = FilePath(os.path.relpath(original, own_folder.resolve())).as_posix()
    bench.write(home, ("extends",), way)
    first = template_folders_of(bench.side.game)[0]
    if first.resolve() != own_folder.resolve():  # a name is looked for in each folder in turn
        game = Home(bench.game_file)
        own = FilePath(home.file).parent.as_posix()
        listed = as_list(as_typed(bench.value(game, ("templates",))))
        bench.write(game, ("templates",), [own, *(each for each in listed if each != own)])
    return Place(home, sources)


def _common_part(bench: Bench, user: Layer, users: Sequence[Layer]) -> Place:
    """Give all the uses of a part one template of the game's own, which extends it."""
    place = here(bench, user)
    for other in users:
        bench.write(bench.here(other.user), (*other.path, "use"), FilePath(place.home.file).stem)
    return place


def _stem(source: Map) -> str:
    return FilePath(source.where.file).stem
