"""The papers that the instructions advise, for an inkjet and for a laser printer."""

from __future__ import annotations

from typing import Literal

from printpnp.documents.catalogue import translatable
from printpnp.game.print_settings import Printer
from printpnp.tuples import NamedTuple

Finish = Literal["glossy", "matte", "plain", "heavy", "labels"]


class PaperType(NamedTuple):
    """A paper in words, with its weight. Its `finish` says what to choose in the driver."""

    words: str
    finish: Finish


class PaperAdvice(NamedTuple):
    """The paper for one purpose. A printer of unknown kind is taken for an inkjet."""

    inkjet: PaperType
    laser: PaperType

    def on(self, printer: Printer) -> PaperType:
        """The one that suits this printer."""
        return self.laser if printer.kind == "laser" else self.inkjet


_LASER_CARD = PaperType(translatable("laser card, 200–250 g/m²"), "heavy")
_LASER_LABELS = PaperType(translatable("full-sheet laser labels, about 130 g/m²"), "labels")
_FOLDING = PaperType(translatable("plain paper, 120–160 g/m²"), "plain")
_OFFICE = PaperType(translatable("plain paper, 80–100 g/m²"), "plain")

PHOTO = PaperAdvice(PaperType(translatable("glossy photo paper, 260 g/m²"), "glossy"), _LASER_CARD)
SELF_ADHESIVE = PaperAdvice(
    PaperType(translatable("self-adhesive glossy photo paper, 115 g/m²"), "glossy"), _LASER_LABELS
)
CARD = PaperAdvice(PaperType(translatable("matte card, 250–300 g/m²"), "matte"), _LASER_CARD)
TWO_SIDED_CARD = PaperAdvice(
    PaperType(translatable("matte card that takes ink on both sides, 250–300 g/m²"), "matte"),
    _LASER_CARD,
)
FOLDING = PaperAdvice(_FOLDING, _FOLDING)
OFFICE = PaperAdvice(_OFFICE, _OFFICE)
