"""The `qr` element."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from printpnp.geometry import paths
from printpnp.geometry.units import Box
from printpnp.graphics.color import WHITE, Color
from printpnp.graphics.display_list import Item, Shape
from printpnp.layout.drawing_state import DrawingState
from printpnp.layout.drawn import ElementCanvas
from printpnp.layout.face import Fault
from printpnp.layout.paint import filled
from printpnp.layout.panel import PanelNode
from printpnp.layout.purposes import QrModules
from printpnp.pictures.qr import CORRECTIONS, qr_modules
from printpnp.schema.kinds import COLOR, TEXT, choice, number_in
from printpnp.schema.properties import key
from printpnp.schema.template_keys import PanelProps


class QrProps(PanelProps, title="a QR code"):
    """The properties of a QR code."""

    qr: str | None = key(TEXT, "The address or the text that it holds. A blank draws nothing.")
    color: Color = key(COLOR, "The colour of its squares. They lie on white, or on fill.", "black")
    quiet_zone: int = key(
        number_in(0, 20, whole=True),
        "The width of the clear border that a scanner needs, in squares. It lies inside the box.",
        "4",
    )
    correction: str = key(
        choice(*CORRECTIONS),
        "How much damage it survives. A higher level takes more squares, and so smaller ones.",
        "medium",
    )


class QrNode(PanelNode):
    """A QR code, as large as its box allows."""

    props: QrProps
    props_class = QrProps
    content_key = "qr"
    placing_keys = ()
    reports_lack_of_room = True

    def draw_content(self, canvas: ElementCanvas, box: Box, state: DrawingState) -> list[Item]:
        props = self.props
        side = min(box.width, box.height)
        items: list[Item] = []
        if props.qr and side > 0:
            square = box.centred(side, side)
            if props.fill is None:
                items += filled(paths.rectangle(square), WHITE, square, state)
            rows = qr_modules(props.qr.strip(), props.correction)
            module = side / (len(rows) + 2 * props.quiet_zone)
            outline = _outline(rows, square.grown(-module * props.quiet_zone), module)
            items.append(Shape(outline, props.color, fine=True))
        elif props.qr and not self.is_sized_zero():
            hint = f"give it a size ({self.element.where}), or make what lies beside it smaller"
            canvas.add_faults(Fault("error", "group-overflow", "has no room left", hint))
        canvas.record(items, state)
        return items

    def proportions(self) -> float | None:
        return 1.0 if self.props.qr else None

    def is_blank(self) -> bool:
        return not self.props.qr


def _outline(rows: Sequence[Sequence[bool]], box: Box, module: float) -> QrModules:
    """The dark squares as one outline, so that no hairline shows between them."""
    steps: list[paths.Step] = []
    for row, squares in enumerate(rows):
        column = 0
        for is_dark, alike in groupby(squares):
            count = len(list(alike))
            if is_dark:
                bar = Box(box.x + column * module, box.y + row * module, count * module, module)
                steps += paths.rectangle(bar)
            column += count
    return QrModules(steps)


KIND = QrNode
