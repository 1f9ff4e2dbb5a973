"""index.html: one file that holds its style, its script and, unless it is live, its pictures."""

from __future__ import annotations

import base64
import hashlib
import json
import math
import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from string import Template

from printpnp.files.cache import cached
from printpnp.files.finding import DATA
from printpnp.files.seals import BLANK_SEAL, sealed
from printpnp.geometry.units import DPI, INCH
from printpnp.layout.game_layout import Progress
from printpnp.proofs.page_data import PageData
from printpnp.proofs.page_script import MAIN_MODULE, import_map
from printpnp.proofs.thumbnails import (
    Resolutions,
    Thumbnail,
    ThumbnailBatch,
    ThumbnailIndex,
    encoded,
    ink_table,
)

MOST_SHEETS = 300

_STYLES = (
    "shared/tokens",
    "shared/parts",
    "shared/light-table",
    "shared/pan-zoom",
    "proof/frame",
    "proof/cards",
    "proof/reports",
)
# A larger game gets smaller pictures, so that its page can still be sent by mail.
FACE_PIXELS = 90e6
SHEET_PIXELS = 35e6
_LARGEST_AREA = 125_000  # mm²: a board takes no more pixels than a sheet of A3 would
_MOST_PIXELS_A_SIDE = 2600
# A board may have more, so that its words can be read when it is enlarged.
_BOARD_LENGTH = 300  # mm, on its longer side
_READABLE_BOARDS = Resolutions(face_dpi=150, sheet_dpi=0, most_pixels=7200)
_WEBP = {"quality": 74, "method": 3}
_PAGES_AT_ONCE = 200  # bounds the PDF that is held in memory
_MOST_THREADS = 4


def live_page() -> bytes:
    """The page with no cards in it, which asks its server for them."""
    return _page(None, None)


def whole_page(page_data: PageData, progress: Progress) -> bytes:
    """The page with all its cards and pictures, which needs no server."""
    index = page_data.thumbnails
    total = len(index.ink_tables) + len(index.by_name)
    pictures = {}
    for name, profile in index.ink_tables.items():
        pictures[name] = _data_address("png", ink_table(profile))

    with ThreadPoolExecutor(min(_MOST_THREADS, os.cpu_count() or 1)) as pool:
        for names, dpi in _batches(index):
            batch = ThumbnailBatch([index.by_name[name] for name in names], dpi)
            drawn = pool.map(partial(_webp, batch, dpi), range(len(names)), names)
            for name, webp in zip(names, drawn, strict=True):
                pictures[name] = _data_address("webp", webp)
                progress("Drawing the page's pictures", len(pictures), total)
    return _page(page_data.json, pictures)


def _page(proof: object, pictures: dict[str, str] | None) -> bytes:
    style = "\n".join((DATA / f"{name}.css").read_text("utf-8") for name in _STYLES)
    modules = import_map()
    proof_json = _script_safe(proof)
    # A hash allows one script, but a nonce also allows the modules that it imports. This one is
    # made from the cards' text, which therefore cannot hold it.
    nonce = hashlib.sha256((modules + proof_json).encode()).hexdigest()
    text = Template((DATA / "proof" / "page.html").read_text("utf-8")).substitute(
        seal=BLANK_SEAL,
        policy=_security_policy(style, nonce, is_live=pictures is None),
        style=style,
        nonce=nonce,
        modules=modules,
        main=MAIN_MODULE,
        proof=proof_json,
        pictures=_script_safe(pictures),
    )
    return sealed(text.encode())


def _security_policy(style: str, nonce: str, is_live: bool) -> str:
    """A policy that allows only our own style and script, and no request but to a live server."""
    sources = ["img-src data: 'self'", "connect-src 'self'"] if is_live else ["img-src data:"]
    directives = [
        "default-src 'none'",
        *sources,
        f"style-src {_digest(style)}",
        f"script-src 'nonce-{nonce}'",
        "base-uri 'none'",
    ]
    return "; ".join(directives)


def _digest(text: str) -> str:
    digest = hashlib.sha256(text.encode()).digest()
    return f"'sha256-{base64.b64encode(digest).decode()}'"


def _script_safe(value: object) -> str:
    """JSON that no card's text can end early."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def _batches(index: ThumbnailIndex) -> Iterator[tuple[list[str], int]]:
    """The names of thumbnails that can be drawn from one PDF, and their resolution."""
    resolutions = _resolutions(index)
    alike: dict[tuple[Path | None, int], list[str]] = {}
    for name, thumbnail in index.by_name.items():
        dpi = resolutions.dpi(thumbnail)
        if max(thumbnail.size) > _BOARD_LENGTH:
            dpi = max(dpi, _READABLE_BOARDS.dpi(thumbnail))
        alike.setdefault((thumbnail.profile, dpi), []).append(name)
    for (_, dpi), names in alike.items():
        for start in range(0, len(names), _PAGES_AT_ONCE):
            yield names[start : start + _PAGES_AT_ONCE], dpi


def _webp(batch: ThumbnailBatch, dpi: int, index: int, name: str) -> bytes:
    def draw() -> bytes:
        return encoded(batch.picture(index), "WEBP", **_WEBP)

    return cached(("proof", name, dpi, _WEBP), draw)


def _data_address(form: str, data: bytes) -> str:
    return f"data:image/{form};base64,{base64.b64encode(data).decode()}"


def _resolutions(index: ThumbnailIndex) -> Resolutions:
    """The resolutions at which the faces and the sheets each keep to their share of pixels."""
    printed = [thumbnail for thumbnail in index.by_name.values() if not thumbnail.is_document]
    faces = [thumbnail for thumbnail in printed if not thumbnail.is_sheet]
    sheets = [thumbnail for thumbnail in printed if thumbnail.is_sheet]
    return Resolutions(
        face_dpi=_dpi_within(faces, FACE_PIXELS, least=110, most=DPI),
        sheet_dpi=_dpi_within(sheets, SHEET_PIXELS, least=40, most=130),
        most_pixels=_MOST_PIXELS_A_SIDE,
    )


def _dpi_within(thumbnails: list[Thumbnail], pixels: float, least: int, most: int) -> float:
    area = sum(min(math.prod(thumbnail.size), _LARGEST_AREA) for thumbnail in thumbnails)
    exact = INCH * math.sqrt(pixels / (area or 1))
    # In steps, so that one more card does not put every cached picture out of date.
    stepped = exact // 10 * 10
    return max(least, min(most, stepped))
