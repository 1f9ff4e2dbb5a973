"""About how many different glyphs some faces print, told from their notes alone."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from zlib import crc32

from printpnp.files.cache import memoized
from printpnp.fonts.shaping import Cluster, FontId, Shaped
from printpnp.graphics.display_list import Run, leaves
from printpnp.layout.face import Face

_SIGNS = 0xD000  # the characters that stand for glyphs: those before the surrogates


def rough_glyph_count(faces: Iterable[Face]) -> int:
    """Never too high. Up to 65,000 glyphs, it is more than half of their number."""
    signs: set[str] = set()
    for face in faces:
        signs.update(face.noted("glyphs", partial(_signs_of_face, face)))
    return len(signs)


def _signs_of_face(face: Face) -> str:
    words = []
    for item in leaves(face.items):
        if isinstance(item, Run):
            shaped = [piece for piece in item.pieces if isinstance(piece, Shaped)]
            words += [_signs_of_word(item.font, word) for word in shaped]
    return "".join(dict.fromkeys("".join(words)))


@memoized(20_000)
def _signs_of_word(font: FontId, word: Shaped) -> str:
    return "".join([_signs_of_cluster(font, cluster, word.rtl) for cluster in word.clusters])


@memoized(4096)
def _signs_of_cluster(font: FontId, cluster: Cluster, rtl: bool) -> str:
    """A character by chance for each glyph. From right to left, a PDF has one for each letter."""
    first = crc32(ascii((font, cluster.text, cluster.glyphs, cluster.width, rtl)).encode())
    count = len(cluster.text) if rtl else 1
    return "".join([chr((first + index) % _SIGNS) for index in range(count)])
