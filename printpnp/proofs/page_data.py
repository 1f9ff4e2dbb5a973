"""A proof's contents as the page's script reads them.

What repeats is stored once, in a table, and named by its index.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Generic, TypeVar

from printpnp.files.finding import fingerprint, shown
from printpnp.findings import listing
from printpnp.game.model import Card
from printpnp.geometry.units import IDENTITY, Box, Matrix
from printpnp.impose.sheet import Sheet
from printpnp.layout.face import Face
from printpnp.places import Where
from printpnp.printing.output_files import OutputFile
from printpnp.printing.pages import PageMaker
from printpnp.proofs.contents import ProofCard, ProofContents, ProofFace
from printpnp.proofs.fields import fields_json
from printpnp.proofs.guides import extent, guides_of
from printpnp.proofs.light_table import has_backs, layout_json
from printpnp.proofs.page_json import Json, finding_json, place_text, polygons_json, rounded
from printpnp.proofs.source_pages import SourceFile
from printpnp.proofs.thumbnails import Thumbnail, ThumbnailIndex
from printpnp.proofs.versions import ChangedCard, VersionComparison, tally
from printpnp.proofs.wording import marked
from printpnp.tuples import NamedTuple

if TYPE_CHECKING:
    from printpnp.documents.typesetting import SetDocument

_Source = TypeVar("_Source")


class _Table(Generic[_Source]):
    """Rows of JSON, each made once for all the sources that have its key."""

    def __init__(self, make_row: Callable[[_Source], Json]) -> None:
        self.rows: list[Json] = []
        self._make_row = make_row
        self._indexes: dict[Hashable, int] = {}

    def index(self, source: _Source, key: Hashable = None) -> int:
        """The index of the row for `source`, which is its own key unless one is given."""
        if key is None:
            key = source
        if key not in self._indexes:
            self.rows.append(self._make_row(source))
            self._indexes[key] = len(self.rows) - 1
        return self._indexes[key]


class _ElementBox(NamedTuple):
    """Where an element lies on a face: an upright box, turned by `turn` degrees."""

    name: str
    where: Where
    box: Box
    turn: float


class PageData:
    """The `json` for the page, and the `thumbnails` that can draw the pictures that it names."""

    def __init__(
        self,
        contents: ProofContents,
        comparison: VersionComparison | None = None,
        most_sheets: int | None = None,
    ) -> None:
        self.thumbnails = ThumbnailIndex()
        self._contents = contents
        self._page_maker = PageMaker(contents.job, contents.game.name, contents.labeller)
        self._card_keys = _card_keys(contents.cards)
        self._decks = _Table(_deck_json)
        self._faces = _Table(self._face_json)
        self._shapes = _Table(_shape_json)
        self._parts = _Table(_part_json)
        self._layouts = _Table(layout_json)

        findings = []
        for finding, cards in zip(contents.findings, contents.cards_by_finding, strict=True):
            findings.append(finding_json(finding) | {"cards": cards})
        sheets = []
        for output in contents.job.outputs:
            sheets += [(output, index) for index in range(len(output.sheets))]

        self.json: Json = {
            "title": contents.game.name,
            "cards": list(map(self._card_json, contents.cards, contents.findings_by_card())),
            "findings": findings,
            "sheets": [self._sheet_json(output, index) for output, index in sheets[:most_sheets]],
            "sheetCount": len(sheets),
            "documents": list(map(self._document_json, contents.documents)),
            "sources": list(map(self._source_json, contents.sources)),
            "decks": self._decks.rows,
            "faces": self._faces.rows,
            "shapes": self._shapes.rows,
            "parts": self._parts.rows,
            "layouts": self._layouts.rows,
        }
        if comparison:
            self.json["changes"] = [self._change_json(card) for card in comparison.cards]
            self.json["against"] = comparison.against
            self.json["tally"] = tally(comparison.changes)
            self.json["caveats"] = comparison.caveats

    def _card_json(self, proof_card: ProofCard, findings: list[int]) -> Json:
        card = proof_card.design.card
        return {
            "key": self._card_keys[card],
            "deck": self._decks.index(proof_card, key=proof_card.design.deck.name),
            "name": card.name,
            "count": card.count,
            "source": place_text(card.where),
            "fields": fields_json(card.written),
            "front": self._faces.index(proof_card.front),
            "back": self._faces.index(proof_card.back) if proof_card.back else None,
            "findings": findings,
        }

    def _face_json(self, side: ProofFace) -> Json:
        face = side.face
        shape = (face.cut, face.die, face.folds, side.bleed, side.safe)
        elements = dict.fromkeys(_element_boxes(face))
        faults = dict.fromkeys((fault.severity, fault.box) for fault in side.faults if fault.box)
        return {
            "picture": self.thumbnails.add_face(side),
            "inks": self.thumbnails.add_ink_table(side.profile),
            "shape": self._shapes.index(side, key=shape),
            "parts": [self._parts.index(element) for element in elements],
            "faults": [{"severity": severity, "box": rounded(box)} for severity, box in faults],
        }

    def _sheet_json(self, output: OutputFile, index: int) -> Json:
        sheet = output.sheets[index]
        # Sheets with one grid share the very same sides, which are slow to hash.
        layout = self._layouts.index(sheet, key=id(sheet.sides))
        look = self._sheet_look(output, index, self._layouts.rows[layout]["id"])
        pictures = []
        for side_index, side in enumerate(sheet.sides):
            make_page = partial(self._page_maker.page, output, index, side_index)
            thumbnail = Thumbnail(make_page, side.size, sheet.settings.profile, is_sheet=True)
            pictures.append(self.thumbnails.add((look, side_index), thumbnail))

        return {
            "title": f"Sheet {index + 1} of {len(output.sheets)}",
            "number": index + 1,
            "files": output.file(),
            "decks": self._decks_on(sheet),
            "layout": layout,
            "front": pictures[0],
            "back": pictures[-1] if has_backs(sheet) else None,
        }

    def _sheet_look(self, output: OutputFile, index: int, layout_id: str) -> str:
        """A hash of all that is printed on a sheet: its grid, its pieces and its margin's words."""
        faces = []
        stamps = []
        pieces = []
        for piece in output.sheets[index].pieces:
            printable = self._contents.job.printables[piece.design]
            faces.append([face.cache_key for face in printable.design.faces])
            stamps.append((printable.settings.stamp, printable.design.deck.name))
            # Its design's number is left out, as that moves when a card is added before it.
            _, *how_it_is_cut = piece
            pieces.append(tuple(how_it_is_cut))

        title = self._contents.game.name
        words = (title, output.stock, index, len(output.sheets), len(output.sheets[0].sides))
        return fingerprint(repr((layout_id, (faces, stamps, pieces), words)).encode())

    def _decks_on(self, sheet: Sheet) -> str:
        """The names of a sheet's decks, and of its tiles if it has any."""
        printables = self._contents.job.printables
        names = [printables[piece.design].design.deck.name for piece in sheet.pieces]
        decks = listing(dict.fromkeys(names), 3)
        tiles = [piece.tile.name for piece in sheet.pieces if piece.tile]
        return f"{decks}, tile {listing(tiles, 3)}" if tiles else decks

    def _document_json(self, typeset: SetDocument) -> Json:
        profile = typeset.settings.profile
        return {
            "file": typeset.document.file,
            "source": shown(typeset.document.source),
            "size": typeset.pages[0].size,
            "isBooklet": bool(typeset.booklet),
            "pages": [self.thumbnails.add_page(page, profile) for page in typeset.pages],
        }

    def _source_json(self, source: SourceFile) -> Json:
        pages = []
        for page, caption in source.pages:
            picture = self.thumbnails.add_page(page, None)
            pages.append({"picture": picture, "size": page.size, "caption": caption})
        return {"name": source.name, "pages": pages}

    def _change_json(self, changed: ChangedCard) -> Json:
        change = changed.change
        card = changed.latest.design.card
        faces = []
        for pair in changed.pairs():
            faces += [(caption, self._faces.index(side)) for caption, side in pair]
        return {
            "kind": change.kind,
            "deck": change.deck,
            "name": change.card,
            "count": card.count,
            "source": place_text(card.where),
            "fields": change.fields,
            "marked": [(name, *marked(old, new)) for name, old, new in change.fields],
            "summary": change.summary,
            "faces": faces,
            "card": self._card_keys.get(card) if changed.after else None,
        }


def _card_keys(cards: list[ProofCard]) -> dict[Card, str]:
    """What the page knows each card by, from one save to the next."""
    namesakes: Counter[str] = Counter()
    keys = {}
    for proof_card in cards:
        design = proof_card.design
        name = f"{design.deck.name}\n{design.card.name}"
        namesakes[name] += 1
        keys[design.card] = f"{name}\n{namesakes[name]}"
    return keys


def _deck_json(card: ProofCard) -> Json:
    """The deck of this card."""
    printing = card.settings.method
    if card.settings.stock:
        printing += f", on {card.settings.stock}"
    return {"name": card.design.deck.name, "size": str(card.design.front.cut), "printing": printing}


def _shape_json(side: ProofFace) -> Json:
    guides = guides_of(side.face, side.bleed, side.safe)
    return {
        "id": fingerprint(repr(guides).encode())[:8],
        "extent": rounded(extent(side.face, side.bleed)),
        "trim": polygons_json(guides.trim),
        "bleed": polygons_json(guides.bleed),
        "safe": polygons_json(guides.safe),
    }


def _part_json(element: _ElementBox) -> Json:
    return {
        "name": element.name,
        "where": place_text(element.where),
        "box": rounded(element.box),
        "turn": element.turn,
    }


def _element_boxes(face: Face, outer: Matrix = IDENTITY) -> Iterator[_ElementBox]:
    """The elements of a face and of its panels. `outer` takes a panel to the whole piece."""
    for part in face.parts:
        matrix = part.matrix if outer is IDENTITY else part.matrix.then(outer)
        if matrix == IDENTITY:
            yield _ElementBox(part.name, part.where, part.box, 0)
        else:
            centre = Box(*matrix.apply(part.box.centre), 0, 0)
            box = centre.centred(part.box.width * matrix.scale, part.box.height * matrix.scale)
            yield _ElementBox(part.name, part.where, box, _turn_of(matrix))
    for panel, matrix in face.panels:
        yield from _element_boxes(panel, matrix.then(outer))


def _turn_of(matrix: Matrix) -> float:
    """The degrees by which a matrix turns a box. A mirror image alone is no turn."""
    turn = math.degrees(math.atan2(matrix.b, matrix.a))
    is_mirrored = matrix.a * matrix.d < matrix.b * matrix.c
    return round(turn, 1) % (180 if is_mirrored else 360)
