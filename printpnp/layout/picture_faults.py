"""What there is to say of a picture itself, wherever it is placed."""

from __future__ import annotations

from typing import cast

from printpnp.findings.codes import CODES
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Art
from printpnp.layout.face import Fault


def faults_of(art: Art, tint: Color | None, is_icon: bool) -> list[Fault]:
    """A picture's remarks, and a note if its tint would make a square of it."""
    faults = []
    for remark in art.remarks:
        # An icon follows icon_colors' default, which is not meant to suit every one of them.
        if not (is_icon and remark.code == "recolor-unused"):
            severity = CODES[remark.code].severity
            faults.append(Fault(severity, remark.code, remark.message, remark.hint))

    background = cast("Color | None", getattr(art, "background", None))
    if tint and background:
        message = f"{art.name} has a background, so it prints as a square when it is tinted"
        key = f'recolor: {{"{background}": none}}'
        hint = f"take the background out with {key}"
        if is_icon:
            hint = f"take the background out: in icon_colors, give it {{{key}, tint: text}}"
        faults.append(Fault("note", "icon-square", message, hint))
    return faults
