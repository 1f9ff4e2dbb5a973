"""Icons that need no network: the simple ones that come with printpnp, and the user's files."""

from __future__ import annotations

from base64 import b64encode
from functools import cache
from pathlib import Path, PurePosixPath

from printpnp.editor.draft import Draft
from printpnp.editor.layout_view.bench import unused
from printpnp.editor.routes import Json
from printpnp.expressions.values import slug
from printpnp.files.finding import DATA
from printpnp.findings import Problem, quoted


@cache
def _simple_icons() -> dict[str, Path]:
    paths = [*DATA.glob("icons/*.svg"), *DATA.glob("samples/*/icons/*.svg")]
    paths += DATA.glob("starter/icons/*.svg")
    return dict(sorted((path.stem, path) for path in paths))


def simple_json() -> list[Json]:
    """Each simple icon's name, and its picture as an address for an img."""
    return [
        {"name": name, "picture": svg_address(path.read_bytes())}
        for name, path in _simple_icons().items()
    ]


def svg_address(svg: bytes) -> str:
    return f"data:image/svg+xml;base64,{b64encode(svg).decode()}"


def add_simple(draft: Draft, name: str) -> str:
    """Copy a simple icon into the game. Returns the name that it has there."""
    if name not in _simple_icons():
        raise Problem(f"there is no simple icon {quoted(name)}", "choose another")
    return add_file(draft, draft.add(f"icons/{name}.svg", _simple_icons()[name].read_bytes()))


def add_file(draft: Draft, file: str) -> str:
    """Make an icon of a picture in the game's folder. Returns its name."""
    path = PurePosixPath(file)
    listed = draft.reading.game.options.icons
    is_in_folder = str(path.parent) in (listed if isinstance(listed, list) else [listed])
    if is_in_folder and path.stem not in draft.reading.game.icons:
        draft.label = f"Add the icon {path.stem}"
        return path.stem
    return declare(draft, slug(path.stem).replace("_", "-") or "icon", file, file)


def declare(draft: Draft, wanted: str, source: str, file: str) -> str:
    """Name an icon under `icons:`, unless its `file` has a name already. Returns its name.

    `source` is what is written for it: that file, or its name at Iconify.
    """
    game = draft.reading.game
    known = [own for own, path in game.icons.items() if str(path) == str(game.folder / file)]
    name = known[0] if known else unused(wanted, set(game.icons), "-")
    draft.label = f"Add the icon {name}"
    if known:
        return name
    game_file = draft.name_of(game.options.where.file)
    document = draft.document(game_file)
    entry = source if source != file and name == wanted else {name: source}
    present = document.value(["icons"])
    if isinstance(present, dict) or (present is None and source == file):
        document = document.with_value(["icons", name], source)
    elif isinstance(present, str):
        document = document.with_value(["icons"], [present, entry])
    else:
        document = document.with_item(["icons"], len(present or ()), entry)
    draft.put(game_file, document)
    return name
