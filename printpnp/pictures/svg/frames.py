"""Clips and masks that resvg can be spared. Each takes it as long as three gradients.

Figma puts one or two round every frame.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, pairwise
from xml.etree.ElementTree import Element

from printpnp.geometry import paths
from printpnp.geometry.paths import Outline
from printpnp.geometry.units import Box
from printpnp.pictures.svg.document import NOT_DRAWN, SvgDocument
from printpnp.pictures.svg.filters import stays_in_place, to_view
from printpnp.pictures.svg.masks import mask_region
from printpnp.pictures.svg.outlines import clip_outline
from printpnp.pictures.svg.values import NeedsPixels, is_foreign, local_name
from printpnp.pictures.svg.vectors import mask_window

_SLACK = 1e-6  # of what is visible, by which a clip may fall short of it


def take_off_frames(document: SvgDocument, visible: Box) -> list[Outline]:
    """Take off each clip or mask that hides nothing of `visible`, or that frames all the drawing.

    Returns the outlines to which what is then rendered must be cut, in the view's coordinates.
    """
    elements = list(document.root.iter())
    framed = [
        (element, name)
        for element in elements[1:]
        for name in ("clip-path", "mask")
        if name in element.attrib
    ]
    if not framed:
        return []
    reused = {target for element in elements for target in document.linked_from(element)}
    blends = any(element.get("mix-blend-mode", "normal") != "normal" for element in elements)

    frames = []
    for element, name in framed:
        lineage = document.lineage(element)
        if not (reused.isdisjoint(lineage) and stays_in_place(document, element)):
            continue
        if blends and not _is_lowest(lineage):
            continue  # a frame also keeps what is in it from blending with what is below
        try:
            cuts = [cut for cut in _outlines(document, element, name) if not _holds(cut, visible)]
        except NeedsPixels:
            continue
        if not cuts or _is_alone(lineage):
            del element.attrib[name]
            frames += cuts
    return frames


def _outlines(document: SvgDocument, element: Element, name: str) -> list[Outline]:
    """The outlines to which an element's clip or mask cuts it, if that does nothing else."""
    matrix = to_view(document, element)
    if name == "clip-path":
        return [paths.transformed(clip_outline(document, element.attrib[name]), matrix)]

    outline, strength = mask_window(document, element)
    region = mask_region(document.target(element.attrib[name]), document.view)
    if strength < 1 or region is None:
        raise NeedsPixels
    return [paths.transformed(cut, matrix) for cut in (outline, paths.rectangle(region))]


def _is_lowest(lineage: list[Element]) -> bool:
    """Whether nothing is drawn before an element, which is given with its ancestors."""
    return all(next(_drawn_in(parent), None) is part for part, parent in pairwise(lineage))


def _is_alone(lineage: list[Element]) -> bool:
    """Whether nothing is drawn before or after it."""
    return all(list(islice(_drawn_in(parent), 2)) == [part] for part, parent in pairwise(lineage))


def _drawn_in(parent: Element) -> Iterator[Element]:
    return (child for child in parent if not (local_name(child) in NOT_DRAWN or is_foreign(child)))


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
