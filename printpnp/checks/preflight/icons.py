"""The icons within a text. Layout tells of the pictures that are elements of their own."""

from __future__ import annotations

from collections.abc import Iterator

from printpnp.checks.preflight.parts import PlacedPart
from printpnp.layout.face import Fault
from printpnp.layout.picture_faults import faults_of

_CODES = ("svg-unsupported", "svg-slow", "icon-square")


def icon_faults(placed: PlacedPart) -> Iterator[Fault]:
    """The faults of the drawings in a text."""
    for picture in placed.pictures:
        for fault in faults_of(picture.art, picture.tint, is_icon=True):
            if fault.code in _CODES:
                message = f"has an icon in it, and {fault.message}"
                for placed_fault in placed.warnings(fault.code, message, fault.hint):
                    yield placed_fault._replace(severity=fault.severity)
