"""The pictures that cells name: where they are, and their thumbnails."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from printpnp.expressions.values import slug
from printpnp.files.finding import Files
from printpnp.findings import Problem
from printpnp.game.field_uses import elements_in, templates_of
from printpnp.game.model import Deck, Game
from printpnp.geometry.units import Box
from printpnp.graphics.display_list import Picture
from printpnp.patterns import lazy_pattern
from printpnp.pdf.document import Page
from printpnp.pictures.cutouts import page_and_cutout
from printpnp.pictures.loader import PictureLoader
from printpnp.proofs.thumbnails import Thumbnail, ThumbnailBatch, encoded
from printpnp.starter.picture_columns import USUAL_FOLDERS

_TRIED = 20  # of a column's values
_SIDE = 25.4  # millimetres, so that a thumbnail has as many pixels as its resolution says
_PIXELS = 160
# art/{{ image }}, and the same as a look's `let` has it.
_IN_FOLDER = lazy_pattern(
    r"(?P<a>[^{}]+/)\{\{ *(?P<of_a>\w+) *\}\}|\{\{ \('(?P<b>[^']+/)' ~ (?P<of_b>\w+)\) if \w+ \}\}"
)


def picture_folders(game: Game, deck: Deck) -> list[Path]:
    """The folders that the paths in a deck's cells start from."""
    return list(dict.fromkeys([*(card.where.folder for card in deck.cards[:1]), game.folder]))


def found_folder(values: Sequence[str], game: Game, deck: Deck) -> str | None:
    """The folder that cells leave out of their pictures' paths, or None if none is found."""
    files = Files()
    folders = picture_folders(game, deck)
    for prefix in ("", *(f"{name}/" for name in USUAL_FOLDERS)):
        for value in values[:_TRIED]:
            with suppress(Problem):
                if files.look_for(prefix + value.partition("#")[0], folders):
                    return prefix
    return None


def written_folders(deck: Deck) -> dict[str, str]:
    """The folder that a deck's templates put before a field's picture, by the field's slug."""
    folders = {}
    for template in templates_of(deck):
        sources = [variable.source for variable in template.let]
        for element in elements_in(template.elements):
            if setting := element.settings.get("image"):
                sources.append(setting.value)
        for source in sources:
            if match := _IN_FOLDER.fullmatch(str(source)):
                folders[slug(match["of_a"] or match["of_b"])] = match["a"] or match["b"]
    return folders


def thumbnail(name: str, folders: list[Path]) -> bytes:
    """A small JPEG of a picture, or of a card that is cut from a page. It runs in a worker."""
    page_name, cutout = page_and_cutout(name)
    art = cutout.of(PictureLoader(Files()).find(page_name, folders))
    scale = _SIDE / max(art.width, art.height)
    box = Box(0, 0, art.width * scale, art.height * scale)
    page = Page((box.width, box.height), [Picture(art, box, box)])
    picture = ThumbnailBatch([Thumbnail(lambda: page, page.size, None)], _PIXELS).picture(0)
    return encoded(picture.rotate(-cutout.turn, expand=True), "JPEG", quality=85)
