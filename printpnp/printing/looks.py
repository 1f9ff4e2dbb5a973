"""The hash by which a manifest knows a card."""

from __future__ import annotations

from printpnp.files.finding import fingerprint
from printpnp.layout.game_layout import Design


def look_of(design: Design) -> str:
    """A hash of what prints on its trimmed faces."""
    return fingerprint(" ".join(face.lasting_look for face in design.faces).encode())
