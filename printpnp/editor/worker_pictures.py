"""Pictures of whole pages, which a view's worker both names and draws."""

from __future__ import annotations

from starlette.responses import Response

from printpnp.editor.routes import Json
from printpnp.editor.worker import Worker
from printpnp.findings import Problem
from printpnp.proofs.live_pictures import Drawn, draw
from printpnp.proofs.serving import LASTING, not_found
from printpnp.proofs.thumbnails import ThumbnailIndex

_MOST_INDEXES = 4  # a page may still show an earlier answer, and another tab its own

_offered: list[ThumbnailIndex] = []  # in a worker, the latest first


def offer(index: ThumbnailIndex) -> None:
    """In a worker: keep an index, so that its pictures can be asked for."""
    _offered.insert(0, index)
    del _offered[_MOST_INDEXES:]


def picture_from(worker: Worker, asked: Json) -> Response:
    """The picture of that `name` and `size`, which the worker has offered."""
    drawn = worker.call(_drawn, asked.get("size", ""), asked.get("name", ""))
    if drawn is None:
        return not_found()
    content, media_type = drawn
    return Response(content, media_type=media_type, headers=LASTING)


def _drawn(size: str, name: str) -> Drawn | None:
    try:
        return next(filter(None, (draw(size, name, index) for index in _offered)), None)
    except (Problem, OSError):
        return None  # its file has changed again, and the next answer will say how
