"""`pull`: bringing the local copies of a game's linked lists and icons up to date."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from printpnp.files.earlier_runs import lies_inside
from printpnp.files.finding import Files, shown
from printpnp.findings import Finding, Problem, Report, listing
from printpnp.game.entry_file import game_node
from printpnp.game.linked import LinkedIcon
from printpnp.layout.credits import CREDITS_FILE
from printpnp.places import Where
from printpnp.readers.nodes import Map
from printpnp.remote import copies, iconify
from printpnp.remote.credits import is_credited, with_credit
from printpnp.remote.differences import Differences, differences
from printpnp.remote.links import LinkedList, linked_icons, linked_lists
from printpnp.remote.lists import cards_in, download_list, table_rows
from printpnp.schema import kinds


@dataclass(frozen=True, slots=True)
class PulledList:
    """A list that was fetched. `is_saved` is false if the local copy was the same already."""

    file: Path
    is_saved: bool
    is_new: bool
    differences: Differences


@dataclass(frozen=True, slots=True)
class Pull:
    """What a pull did. `icons` are the new ones' files.

    A link that failed is an error among the `findings`, and its last copy is left as it was.
    """

    lists: tuple[PulledList, ...]
    icons: tuple[Path, ...]
    findings: tuple[Finding, ...]


def run_pull(target: Path, timeout: float) -> Pull:
    """Fetch what a game links to. Raises PrintpnpError, and fetches nothing, for a bad link."""
    report = Report()
    with report.catching(Where(shown(target))):
        game_file, game = game_node(target, {}, Files(), report)
        if game.where.is_whole_file:
            hint = "give a game's folder; printpnp init DIR --from LINK starts a game from a link"
            raise Problem("this is no game file, so it has no links", hint, "bad-file")
    report.stop_on_errors()

    folder = game_file.parent
    lists = linked_lists(game, game_file, report)
    icons = linked_icons(game)
    _check_icons(icons, folder, report)
    report.stop_on_errors()

    downloads, pulled = _pull_lists(lists, folder, _language(game), timeout, report)
    additions = _pull_icons(icons, folder, timeout, report)
    if downloads or additions:
        copies.save(folder, downloads, additions, report)
    new_icons = [folder / name for name in additions if name != CREDITS_FILE]
    if not lists and not icons:
        hint = "add url: beside a deck's file:, or an icon such as game-icons:anvil"
        report.note("nothing-linked", "this game links to nothing", Where(shown(game_file)), hint)
    return Pull(tuple(pulled), tuple(new_icons), tuple(report))


def _language(game: Map) -> str:
    with suppress(Problem):  # a build tells of that
        return str(kinds.LANGUAGE.parse(game.get("language") or "en", {}))
    return "en"


def _pull_lists(
    lists: Sequence[LinkedList], folder: Path, language: str, timeout: float, report: Report
) -> tuple[dict[str, bytes], list[PulledList]]:
    """The content of each file that came whole, and how it differs from the local copy."""
    users: defaultdict[str, list[LinkedList]] = defaultdict(list)  # decks may share a workbook
    for linked in lists:
        users[linked.file].append(linked)

    downloads = {}
    pulled = []
    for name, sources in users.items():
        path = folder / name
        old = copies.stored(path)
        try:
            data = download_list(sources[0].url, path.suffix, timeout)
            found = _differences(old, data, path, sources, language)
        except Problem as problem:
            outcome = "is not saved" if old is None else "is left as it was"
            report.add(problem.at(sources[0].where, f"{name} {outcome}: "))
            continue
        downloads[name] = data
        is_saved = old is None or not copies.is_same(old, data)
        pulled.append(PulledList(path, is_saved, old is None, found))
    return downloads, pulled


def _differences(
    old: bytes | None, new: bytes, path: Path, sources: Sequence[LinkedList], language: str
) -> Differences:
    """How the cards differ on each sheet that is used. Raises Problem if the new one has none."""
    whole = Differences()
    for source in {source.options.sheet: source for source in sources}.values():
        read = table_rows if source.is_data else cards_in
        new_cards = read(new, path, source.options, language)
        old_cards = []
        with suppress(Problem):
            old_cards = read(old or b"", path, source.options, language)
        part = differences(old_cards, new_cards, source.options.id_fields, (old or b"", new))
        whole = Differences(
            whole.added + part.added, whole.removed + part.removed, whole.changed + part.changed
        )
    return whole


def _check_icons(icons: Mapping[LinkedIcon, Where], folder: Path, report: Report) -> None:
    for icon, where in icons.items():
        with report.catching(where):
            iconify.server()
            if not lies_inside(folder, icon.file):
                message = f"pull cannot save {icon.file}: it lies outside the game's folder"
                raise Problem(message, "make iconify a plain folder, and not a link")


def _pull_icons(
    icons: Mapping[LinkedIcon, Where], folder: Path, timeout: float, report: Report
) -> dict[str, bytes]:
    """The files of the icons that the game lacks, and CREDITS.md if that lacks any icon.

    An icon that is there is not fetched again, so a set's update changes no card.
    """
    written = old_credits = copies.stored(folder / CREDITS_FILE) or b""
    wanted: defaultdict[str, list[LinkedIcon]] = defaultdict(list)
    for icon in icons:
        if not (folder / icon.file).is_file() or not is_credited(icon, written):
            wanted[icon.icon_set].append(icon)

    files = {}
    for prefix, of_set in wanted.items():
        with report.catching(icons[of_set[0]]):
            icon_set = iconify.icon_set(prefix, timeout)  # first, as no icon comes without it
            uncredited = []
            for icon in of_set:
                with report.catching(icons[icon]):
                    if not (folder / icon.file).is_file():
                        files[icon.file] = iconify.icon_svg(icon, timeout)
                    if not is_credited(icon, written):
                        uncredited.append(icon.name)
            if uncredited:
                written = with_credit(written, icon_set, uncredited)
                _note_licence(icon_set, icons[of_set[0]], report)
    return files if written == old_credits else {**files, CREDITS_FILE: written}


def _note_licence(icon_set: iconify.IconSet, where: Where, report: Report) -> None:
    if icon_set.duties:
        message = f"{icon_set.name} is under {icon_set.licence}: {listing(icon_set.duties)}"
        hint = "read that licence before you publish the game, or choose another set's icon"
        report.note("icon-licence", message, where, hint)
    if icon_set.prefix == iconify.GAME_ICONS:
        message = "game-icons.net asks you to credit each icon's artist, whom Iconify does not name"
        hint = f"look each icon up at game-icons.net, and add its artist to {CREDITS_FILE}"
        report.note("icon-artist", message, where, hint)
