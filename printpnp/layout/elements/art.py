"""Finished art: a face that is one picture. No template holds this kind; a deck's `art` does."""

from __future__ import annotations

from printpnp.geometry.paths import Cut
from printpnp.geometry.units import CARD_SIZES, DPI, INCH, Box, Matrix, Size, show, show_size
from printpnp.graphics.display_list import Art, Group, Item, Picture
from printpnp.layout.drawing_state import DrawingState
from printpnp.layout.drawn import ElementCanvas
from printpnp.layout.elements.image import ImageNode, ImageProps
from printpnp.layout.face import Fault
from printpnp.pictures.cutouts import page_and_cutout, ready_for_bleed
from printpnp.schema.kinds import DISTANCE
from printpnp.schema.properties import key

_SAME_PROPORTIONS = 0.01
_USUAL_BLEEDS = (0, 3, INCH / 8, 2, 5)


class ArtProps(ImageProps, title="finished art"):
    """The properties of finished art."""

    bleed: float | None = key(DISTANCE, "The bleed that the picture already has.")


class ArtNode(ImageNode):
    """A picture that fills the piece. It is never stretched, nor is its border taken for bleed."""

    props: ArtProps
    props_class = ArtProps

    def new_canvas(self, box: Box, state: DrawingState) -> ElementCanvas:
        canvas = super().new_canvas(box, state)
        canvas.names_element = False  # its user knows of no element
        return canvas

    def place_art(
        self, art: Art, canvas: ElementCanvas, box: Box, state: DrawingState
    ) -> list[Item]:
        _, cutout = page_and_cutout(self.props.image or "")
        bleed = None if cutout.cut else self.props.bleed
        whole = art
        if not cutout.cut and bleed is None and state.cut.shape == "rect":
            art = ready_for_bleed(art)
        elif cutout.cut and state.cut.shape == "rect":
            art = self._with_square_corners(art)
        is_cut_out = bool(cutout.cut) or art.box != whole.box

        piece = state.cut.box
        if cutout.turn % 180:  # it is placed as it lies in its file, and then turned
            piece = piece.centred(piece.height, piece.width)
        trim = art.trim_box
        if trim and bleed is None:
            shown = trim
            target = piece
        else:
            shown = art.box
            target = piece.grown(bleed or 0)

        scales = target.width / shown.width, target.height / shown.height
        scale = max(scales)
        fits = max(scales) / min(scales) <= 1 + _SAME_PROPORTIONS
        if not fits:
            size = (shown.height, shown.width) if cutout.turn % 180 else (shown.width, shown.height)
            canvas.add_faults(_wrong_proportions(art, size, state.cut, bleed))
            scale = min(scales)
        elif art.is_pdf_page and abs(scale - 1) > _SAME_PROPORTIONS:
            canvas.add_faults(_scaled(art, shown, target, scale))

        scaled = target.centred(shown.width * scale, shown.height * scale)
        frame = Matrix.onto(shown, scaled).bounds(art.box)
        if not frame.holds(piece.grown(1)):
            canvas.add_faults(_made_bleed(is_cut_out))

        if is_cut_out and fits:  # it may stop just short of the cut, and is mirrored from there
            picture = Picture(art, frame, piece, None, (True,) * 4)
        else:
            window = frame.overlap(piece) or piece
            picture = Picture(art, frame, window, None, (frame.holds(piece),) * 4)
        if cutout.turn:
            return [Group((picture,), Matrix.turn(cutout.turn, piece.centre))]
        return [picture]

    def _with_square_corners(self, part: Art) -> Art:
        """A card that is cut from a sheet, without the paper at its round corners."""
        from printpnp.pictures.paper_corners import without_paper_corners

        page, _ = page_and_cutout(self.props.image or "")
        whole = self.context.resources.pictures.find(page, self._folders())
        return without_paper_corners(part, whole)


def _made_bleed(is_cut_out: bool) -> Fault:
    message = "has no bleed, so its edge is mirrored to make one"
    hint = "if it does have bleed, say how much with bleed: under cards: (--art-bleed)"
    if is_cut_out:
        message = "lacks bleed on its page, so its edge is mirrored to make one"
        hint = ""
    return Fault("note", "made-bleed", message, hint, blames_template=True)


def _scaled(art: Art, shown: Box, target: Box, scale: float) -> Fault:
    """The note that a PDF's page is not printed at its size."""
    page_size = show_size(shown.width, shown.height)
    message = f"{art.name} is {page_size} and is scaled to {show_size(target.width, target.height)}"
    hint = "leave size out to print it at its own size"
    return Fault("note", "art-scaled", message, hint, badness=abs(scale - 1))


def _wrong_proportions(art: Art, size: Size, cut: Cut, bleed: float | None) -> Fault:
    wanted = f"{cut} with {show(bleed)} mm of bleed" if bleed else str(cut)
    message = f"{art.name} is {show(size[0])} × {show(size[1])}, not in the proportions of {wanted}"
    return Fault("error", "art-proportions", message, _proportions_hint(art, size, cut, bleed))


def _proportions_hint(art: Art, size: Size, cut: Cut, bleed: float | None) -> str:
    """What would make the art fit: turning it, a bleed, or another size.

    Cards whose hints are the same share one message.
    """
    width, height = size

    def matches(piece: Size, with_bleed: float) -> bool:
        proportions = (piece[0] + 2 * with_bleed) / (piece[1] + 2 * with_bleed)
        return abs(width / height / proportions - 1) <= _SAME_PROPORTIONS

    if matches((cut.height, cut.width), bleed or 0):
        turned = f"{show(cut.height)}x{show(cut.width)}mm"
        return (
            "it lies the other way: give turn: auto under cards: (--turn auto), "
            f"or set size: {turned}"
        )

    exact = _usual_size_and_bleed(art, size)
    if exact and exact[1] != (cut.width, cut.height):
        name, _, its_bleed = exact
        if not its_bleed:
            return f"it has the size of a {name} card: set size: {name} (--size {name})"
        return (
            f"it is a {name} card with {show(its_bleed)} mm of bleed: set size: {name} and, under "
            f"cards:, bleed: {its_bleed:g}mm (--size {name} --art-bleed {its_bleed:g}mm)"
        )
    for usual in [exact[2]] if exact else _USUAL_BLEEDS:
        if matches((cut.width, cut.height), usual):
            return (
                f"it would fit with {show(usual)} mm of bleed: "
                f"give bleed: {show(usual)}mm under cards: (--art-bleed {show(usual)}mm)"
            )

    margin = 2 * (bleed or 0)
    if art.is_pdf_page:
        fitting = width - margin, height - margin
    else:
        fitting = cut.width, round(2 * ((cut.width + margin) * height / width - margin)) / 2
    typed = f"{show(fitting[0])}x{show(fitting[1])}mm"
    return (
        f"it would fit size: {typed} (--size {typed}); "
        "to crop it instead, use a template whose picture has fit: cover"
    )


def _usual_size_and_bleed(art: Art, size: Size) -> tuple[str, Size, float] | None:
    """The named size and the bleed that art has, as a PDF or at a usual resolution."""
    fits = []
    for unit in [1.0] if art.is_pdf_page else [INCH / DPI, INCH / (2 * DPI)]:
        for name, (width, height) in CARD_SIZES.items():
            for bleed in _USUAL_BLEEDS:
                across = abs(size[0] * unit - width - 2 * bleed)
                down = abs(size[1] * unit - height - 2 * bleed)
                fits.append((max(across, down), name, (width, height), bleed))
    error, name, usual, bleed = min(fits)
    return (name, usual, bleed) if error <= 0.15 else None


KIND = ArtNode
