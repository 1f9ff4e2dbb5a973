"""Clipping paths that cut nothing of what is rendered. Each takes resvg as long as a gradient.

Figma puts one round every frame.
"""

from __future__ import annotations

from itertools import pairwise
from xml.etree.ElementTree import Element

from printpnp.geometry import paths
from printpnp.geometry.paths import Outline
from printpnp.geometry.units import Box
from printpnp.pictures.svg.document import NOT_DRAWN, SvgDocument
from printpnp.pictures.svg.filters import stays_in_place, to_view
from printpnp.pictures.svg.outlines import clip_outline
from printpnp.pictures.svg.values import NeedsPixels, is_foreign, local_name

_SLACK = 1e-6  # of what is visible, by which a clip may fall short of it


def drop_idle_clips(document: SvgDocument, visible: Box) -> None:
    """Take off each clipping path that holds all of `visible`, if that changes nothing else."""
    elements = list(document.root.iter())
    clipped = [element for element in elements[1:] if "clip-path" in element.attrib]
    if not clipped:
        return
    reused = {target for element in elements for target in document.linked_from(element)}
    blends = any(element.get("mix-blend-mode", "normal") != "normal" for element in elements)

    for element in clipped:
        lineage = document.lineage(element)
        if not (reused.isdisjoint(lineage) and stays_in_place(document, element)):
            continue
        if blends and not _is_lowest(lineage):
            continue  # a clip also keeps what is in it from blending with what is below
        try:
            outline = clip_outline(document, element.attrib["clip-path"])
            outline = paths.transformed(outline, to_view(document, element))
        except NeedsPixels:
            continue
        if _holds(outline, visible):
            del element.attrib["clip-path"]


def _is_lowest(lineage: list[Element]) -> bool:
    """Whether nothing is drawn before an element, which is given with its ancestors."""
    for element, parent in pairwise(lineage):
        drawn = (part for part in parent if not (local_name(part) in NOT_DRAWN or is_foreign(part)))
        if next(drawn, None) is not element:
            return False
    return True


def _holds(outline: Outline, box: Box) -> bool:
    """Whether an outline goes round a box, and none of its steps comes near that."""
    box = box.grown(-_SLACK * min(box.width, box.height))
    for contour in paths.contours(outline):
        _, [start] = contour[0]
        here = start
        for _, points in [*contour[1:], ("l", (start,))]:
            near = Box.around([here, *points])  # a curve lies among its handles
            is_beside = near.right < box.x or near.x > box.right
            if not (is_beside or near.bottom < box.y or near.y > box.bottom):
                return False
            here = points[-1] if points else here
    return paths.encloses(paths.flattened(outline), box.centre)
