"""The pictures of a live page, each drawn when it is first asked for."""

from __future__ import annotations

from starlette.responses import Response

from printpnp.findings import Problem
from printpnp.proofs.serving import LASTING, not_found
from printpnp.proofs.thumbnails import (
    Resolutions,
    ThumbnailBatch,
    ThumbnailIndex,
    encoded,
    ink_table,
)

_RESOLUTIONS = {
    "small": Resolutions(face_dpi=165, sheet_dpi=130, most_pixels=1600),
    "large": Resolutions(face_dpi=300, sheet_dpi=130, most_pixels=3200),
    "sharp": Resolutions(face_dpi=600, sheet_dpi=200, most_pixels=8000),
}
_MOST_KEPT = 150_000_000  # bytes of finished pictures

Drawn = tuple[bytes, str]  # a file's content and its media type


class LivePictures:
    """Draws pictures and keeps the latest. One thread at a time may call."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, str], Drawn] = {}  # by size and name, the oldest first

    def answer(self, size: str, name: str, *indexes: ThumbnailIndex) -> Response:
        """The picture that one of these indexes names."""
        if (size, name) not in self._kept:
            try:
                drawn = next(filter(None, (draw(size, name, index) for index in indexes)), None)
            except (Problem, OSError):
                drawn = None  # its file has changed again, and the next reading will say how
            if drawn is None:
                return not_found()
            self._forget_old()
            self._kept[size, name] = drawn
        body, media_type = self._kept[size, name]
        return Response(body, media_type=media_type, headers=LASTING)

    def _forget_old(self) -> None:
        while sum(len(body) for body, _ in self._kept.values()) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]


def draw(size: str, name: str, index: ThumbnailIndex) -> Drawn | None:
    """One of an index's pictures, or None if it has no such one."""
    if size not in _RESOLUTIONS:
        return None
    if name in index.ink_tables:
        return ink_table(index.ink_tables[name]), "image/png"
    if name in index.by_name:
        thumbnail = index.by_name[name]
        picture = ThumbnailBatch([thumbnail], _RESOLUTIONS[size].dpi(thumbnail)).picture(0)
        return encoded(picture, "JPEG", quality=93, subsampling=0), "image/jpeg"
    return None
