"""The `image` element: which file it shows, and where that lies in its box."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cached_property
from pathlib import Path

from printpnp.expressions.values import slug
from printpnp.findings import Problem
from printpnp.geometry.units import Box, Size
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Art, Item, Picture, Swaps
from printpnp.layout.bleed.edges import touching_sides
from printpnp.layout.bleed.own_bleed import SAME_PROPORTIONS, difference, undeclared_bleed
from printpnp.layout.drawing_state import DrawingState
from printpnp.layout.drawn import ElementCanvas
from printpnp.layout.face import Fault
from printpnp.layout.lookups import PictureLookup
from printpnp.layout.nodes import Loose
from printpnp.layout.panel import PanelNode
from printpnp.layout.picture_faults import faults_of
from printpnp.places import Where
from printpnp.schema import kinds
from printpnp.schema import template_kinds as special
from printpnp.schema.kinds import COLOR, DISTANCE, choice, number_in
from printpnp.schema.properties import key
from printpnp.schema.recolor import RECOLOR, RECOLOR_DOC
from printpnp.schema.template_keys import PanelProps

_SAME_PLACE = 0.05  # mm


class ImageProps(PanelProps, title="a picture"):
    """The properties of a picture."""

    image: str | None = key(
        kinds.PATH,
        "A file, a PDF's page (art.pdf#2), a part of an SVG (all.svg#wood) or an icon's name. "
        "A blank draws nothing.",
    )
    fit: str = key(
        choice("cover", "contain", "stretch"),
        "cover crops, contain leaves room, stretch distorts.",
        "contain",
    )
    focus: tuple[float, float] = key(
        special.FOCUS,
        "The part of the picture to keep in view when it is cropped. "
        "With fit: contain, where the picture sits in its box.",
        "center",
    )
    zoom: float = key(number_in(1, 50), "Enlarge it about the focus.", "1")
    bleed: float | None = key(
        DISTANCE,
        "The bleed that the picture already has on each side. "
        "What lies within it is fitted to the box.",
    )
    recolor: Swaps | None = key(RECOLOR, RECOLOR_DOC)
    tint: Color | str | None = key(
        special.ICON_COLOR, "Paint it in one colour; own keeps an icon's colours."
    )
    ink: Color | None = key(
        COLOR,
        "Paint single-colour icons in this colour, and leave the others as they are. "
        "Icons set to text in icon_colors take it too.",
    )


class ImageNode(PanelNode):
    """A picture or an icon."""

    props: ImageProps
    props_class = ImageProps
    content_key = "image"
    placing_keys = ("fit",)
    reports_lack_of_room = True

    def draw_content(self, canvas: ElementCanvas, box: Box, state: DrawingState) -> list[Item]:
        art = self._art()
        items = []
        if art:
            items = self.place_art(art, canvas, box, state)
            canvas.add_faults(*self._faults(art), separator=": ")
        canvas.record(items, state)
        return items

    def _faults(self, art: Art) -> list[Fault]:
        """What there is to say of the picture itself."""
        props = self.props
        is_icon = self.context.resources.pictures.is_icon(props.image or "")
        _, tint = self._tinted(art)
        faults = faults_of(self.as_printed(art), tint, is_icon and not props.recolor)
        if props.recolor and not hasattr(art, "swaps"):
            message = f"{art.name} is not an SVG, so recolor does not change it"
            faults.append(Fault("note", "recolor-unused", message, "use tint, or an SVG"))
        return faults

    def as_printed(self, art: Art) -> Art:
        """The picture once it is tinted, which may leave less to say of its colours."""
        return self._tinted(art)[0]

    def _tinted(self, art: Art) -> tuple[Art, Color | None]:
        props = self.props
        pictures = self.context.resources.pictures
        return pictures.tinted(art, props.image or "", props.tint, props.ink)

    def place_art(
        self, art: Art, canvas: ElementCanvas, box: Box, state: DrawingState
    ) -> list[Item]:
        """The picture, tinted and fitted to `box`."""
        props = self.props
        art, tint = self._tinted(art)
        if min(box.width, box.height) > 0:
            frame = _frame(art, box, props)
            window = (frame.grown(-props.bleed) if props.bleed else frame).overlap(box)
            if props.bleed is None and props.zoom == 1 and _is_the_piece(box, state):
                canvas.add_faults(*undeclared_bleed(art, box))
            if window:
                return [Picture(art, frame, window, tint, touching_sides(window, state.edges))]

        if not self.is_sized_zero():
            message = "has no room left for its picture"
            hint = f"give it a size ({self.element.where}), or make what lies beside it smaller"
            canvas.add_faults(Fault("error", "group-overflow", message, hint))
        return []

    def _art(self) -> Art | None:
        """The picture that it names; None if the name is blank."""
        name = self.props.image
        if not name:
            return None
        folders = self._folders()
        self.note(PictureLookup(name, folders))
        try:
            pictures = self.context.resources.pictures
            art = pictures.find(name, folders)
            return pictures.recolored(art, self.props.recolor) if self.props.recolor else art
        except Problem as problem:
            fields = self.context.inputs.card.values.spellings
            names_a_field = self.variant.field is None and slug(name) in fields
            if problem.code == "missing-picture" and names_a_field:
                hint = f'for the picture that this field names, write "{{{{ {slug(name)} }}}}"'
                raise Problem(problem.message, hint, problem.code) from None
            raise

    @cached_property
    def _card_place(self) -> Where | None:
        """Where the card names its picture, if a formula gives that."""
        if not (self.props.image and "image" in self.variant.varying):
            return None
        return self.context.inputs.card.place_of(self.variant.field or "")

    def _folders(self) -> tuple[Path, ...]:
        """The folders in which to look for its picture, in order.

        A path starts at the file that names it. That is the card's if a field gives the whole path.
        """
        inputs = self.context.inputs
        pictures = self.context.resources.pictures
        setting = self.variant.settings["image"]
        template_folder = pictures.folder_of(setting.where)
        if not self._card_place:
            return template_folder, inputs.game.folder

        card_folder = pictures.folder_of(self._card_place)
        if setting.lone:
            return card_folder, inputs.game.folder, template_folder
        return template_folder, inputs.game.folder, card_folder

    def drawing_key(self) -> Hashable:
        return self.look, self.content, self._card_place and self._card_place.file

    def is_clipped(self) -> bool:
        return bool(self.props.clip) or any(self.props.radius)

    def content_size(self, room: Box, loose: Loose) -> Size:
        bleed = self.props.bleed
        if not bleed:
            return super().content_size(room, loose)
        width, height = super().content_size(room.grown(bleed), loose)
        return max(0.0, width - 2 * bleed), max(0.0, height - 2 * bleed)

    def proportions(self) -> float | None:
        art = self._art()
        return art.width / art.height if art else None

    def uses_room(self, axis: int) -> bool:
        return self.props.fit != "contain"

    def is_blank(self) -> bool:
        return not self.props.image


def _is_the_piece(box: Box, state: DrawingState) -> bool:
    """Whether a box has the piece's own place and size."""
    on_face = state.matrix.bounds(box)
    piece = state.cut.box
    return on_face.holds(piece, _SAME_PLACE) and piece.holds(on_face, _SAME_PLACE)


def _frame(art: Art, box: Box, props: ImageProps) -> Box:
    """Where the whole picture lies. What is outside `box` is cropped."""
    fit = props.fit
    if props.bleed:
        box = box.grown(props.bleed)
        if fit == "contain" and difference(art, box) <= SAME_PROPORTIONS:
            fit = "cover"  # or a poker card's frame would leave a white line on a standard card

    scale_x = box.width / art.width
    scale_y = box.height / art.height
    if fit == "cover":
        scale_x = scale_y = max(scale_x, scale_y)
    elif fit == "contain":
        scale_x = scale_y = min(scale_x, scale_y)

    width = art.width * scale_x * props.zoom
    height = art.height * scale_y * props.zoom
    focus_x, focus_y = props.focus
    x = box.x + _offset(box.width, width, focus_x)
    y = box.y + _offset(box.height, height, focus_y)
    return Box(x, y, width, height)


def _offset(room: float, side: float, focus: float) -> float:
    """Where a picture starts along one axis.

    If it is cropped, its focus comes as near the middle as it can. If it has room to spare, the
    focus is the share of that room which lies before it.
    """
    if side > room:
        return min(0.0, max(room - side, room / 2 - focus * side))
    return (room - side) * focus


KIND = ImageNode
