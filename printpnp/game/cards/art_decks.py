"""Finished art as a deck: a folder of pictures, a PDF with a card on each page, or sheets."""

from __future__ import annotations

import re
from pathlib import Path

from printpnp.expressions.formulas import compile_text
from printpnp.files.finding import Files, shown
from printpnp.files.spellings import stored_name
from printpnp.findings import Problem, Report, plural, quoted, suggest
from printpnp.game.cards.art_files import ArtFile, ArtFiles, art_file, backs_in, files_in
from printpnp.game.cards.art_pages import Cards, Page, chosen_pages, pages_of, spelt
from printpnp.game.cards.whole_pages import warn_of_bleed, whole_cards
from printpnp.game.options import ArtOptions, DeckOptions
from printpnp.geometry.units import PAPERS, Size, show_size
from printpnp.pictures.loader import PDF_SUFFIXES, PictureLoader
from printpnp.places import Where
from printpnp.readers.nodes import Map
from printpnp.schema import kinds
from printpnp.schema.game_keys import PRINT
from printpnp.schema.keys import Key
from printpnp.schema.sheet_keys import COPIES
from printpnp.templates.model import Element, Setting, Template
from printpnp.tuples import NamedTuple

# Smaller art is not looked at for a note. These measure its shorter side.
_SMALLEST_SHEET = 110  # mm
_FEWEST_PIXELS = 1200
_CARD_AT_600_DPI = 130  # mm, if its file does not say so and it is taken to have 300
_LEAST_MARGIN = 3  # mm that a printer leaves blank


def art_template(
    picture: str, where: Where, bleed: float | None, in_card: bool = False
) -> Template:
    """A face that is one finished picture. `in_card` says that a card's field names it."""
    formula = compile_text(picture)
    names: list[str] = []
    for expression in formula.expressions if formula else ():
        names += expression.names

    image_key = Key("image", kinds.PATH, "")
    settings = {
        "image": Setting(image_key, where, picture, formula, tuple(names), lone=in_card),
        "bleed": Setting(Key("bleed", kinds.DISTANCE, ""), where, bleed),
    }
    return Template(picture, where, (Element("art", "art", where, settings),))


class ArtReader(NamedTuple):
    """Reads one `art:` of a deck.

    `given` holds the deck's keys that were typed. `paper` is the one that a flag or the game names.
    """

    keys: ArtOptions
    given: Map
    deck: DeckOptions
    game_folder: Path
    paper: Size | None
    files: Files
    pictures: PictureLoader
    report: Report

    def cards(self) -> list[Map]:
        """The cards. It gives the deck the templates and the size that it lacks.

        Each has the fields name, front and back, and may have count. Paths start at its file.
        """
        keys = self.keys
        if keys.art is None:
            return []
        fronts, backs = self.art_files()
        for side in ("front", "back"):
            if side not in self.given:
                field = "{{ " + side + " }}"
                self.deck[side] = art_template(field, keys.where, keys.bleed, in_card=True)
        self.deck.art_bleed = keys.bleed

        cards: list[Map] = []
        for index, front in enumerate(fronts):
            with self.report.catching(Where(shown(front.path))):
                its_backs = self._backs_of(front, backs, index, len(fronts))
                read = self._read(front, its_backs, is_first=not cards)
                if not cards and read.size and "size" not in self.given:
                    self.deck.size = read.size
                if read.settled:
                    self.deck["settled"] = read.settled
                cards += _as_cards(front, read)
        if not self.report.has_errors:
            self._count(cards)
        return cards

    def _find(self, key: str, name: str) -> Path:
        return self.files.find(name, [self.keys.place(key).folder, self.game_folder], key)

    def art_files(self) -> ArtFiles:
        """The files of the fronts and of the backs. Raises Problem if they cannot be paired."""
        path = self._find("art", self.keys.art or "")
        back = None
        if self.keys.back is not None:
            back = self._find("back", re.sub(r"#\d+$", "", self.keys.back))

        if path.is_dir():
            fronts, backs = files_in(path, back, self.files, self.report)
        else:
            fronts, backs = [art_file(path)], {}
        if back and back.is_dir():
            backs = backs_in(back, fronts, self.files, self.report) | backs
        elif back:
            backs[""] = art_file(back.with_name(stored_name(back)))
        return ArtFiles(fronts, backs)

    def _backs_of(
        self, front: ArtFile, backs: dict[str, ArtFile], index: int, count: int
    ) -> list[Page]:
        """The pages of the file that backs the front at `index`, of `count` files."""
        back = backs.get(front.key) or backs.get("")
        if back is None:
            return []
        pages = pages_of(back.path, front.path.parent, self.pictures)
        if back is not backs.get(""):
            return pages

        if named := re.search(r"#(\d+)$", self.keys.back or ""):
            number = int(named[1][:9])
            if not 1 <= number <= len(pages):
                message = f"{back.path.name} has {plural(len(pages), 'page')}"
                hint = f'name one of them, such as "{back.path.name}#1"'
                raise Problem(message, hint, "missing-picture", self.keys.place("back"))
            page = pages[number - 1]
            return [page._replace(name=page.name if len(pages) > 1 else page.name + named[0])]
        if count > 1 and len(pages) not in (1, count):
            message = f"{count} fronts have {len(pages)} backs"
            hint = f'give one for each, or name one for all, such as "{back.path.name}#1"'
            raise Problem(message, hint, where=Where(shown(back.path)))
        return [pages[index]] if 1 < count == len(pages) else pages

    def _read(self, front: ArtFile, backs: list[Page], is_first: bool) -> Cards:
        """The cards of one file: cut from its sheets, or else one for each page."""
        where = Where(shown(front.path))
        pages = pages_of(front.path, front.path.parent, self.pictures)
        is_paged = front.path.suffix.lower() in PDF_SUFFIXES or len(pages) > 1
        keys = ArtOptions.copy_of(self.keys)
        pages = chosen_pages(pages, keys)
        if not is_paged:
            keys.back_pages = None
        size = self.deck.size if "size" in self.given or not is_first else None

        is_by_hand = isinstance(keys.grid, tuple) or "origin" in keys or "gap" in keys
        may_cut = keys.grid != "off" and (is_by_hand or self._may_be_sheets(pages))
        if may_cut and front.path.suffix.lower() == ".svg":
            raise Problem("an SVG cannot be cut into cards", "save it as a PDF, which can")
        if may_cut and (cards := self._cut(pages, backs, keys, size, where)):
            return cards

        if is_first and keys.grid != "off" and not may_cut:
            self._note_a_sheet(pages, where)
        if is_first and size is None and pages[0].art.is_pdf_page:
            warn_of_bleed(pages[0], keys, where, self.report)
        return whole_cards(pages, backs, keys.back_pages, keys, size)

    def _cut(
        self,
        pages: list[Page],
        backs: list[Page],
        keys: ArtOptions,
        size: Size | None,
        where: Where,
    ) -> Cards | None:
        from printpnp.game.cards.sheet_cards import SheetCutter  # it loads Pillow and pdfium

        for page in pages:
            self.pictures.verify(page.art)
        cards = SheetCutter(pages, keys, size, where, self.report).cards(backs)
        if cards is None:
            message = "no cards were found on its pages, so each page is one piece"
            hint = f"if they hold cards, say how: {spelt(keys, grid='3x3', size='poker')}"
            self.report.note("no-cards", message, where, hint)
        return cards

    def _may_be_sheets(self, pages: list[Page]) -> bool:
        """Whether pages may be cut up unasked. Those that print whole, like a board, may not."""
        deck = self.deck
        if not pages[0].art.is_pdf_page or deck.tile or deck.kind != "card":
            return False
        art = pages[0].art
        shorter, longer = sorted((art.trim_box or art.box)[2:])
        if "size" not in self.given:
            paper = self._paper()
            room = [side - 2 * _LEAST_MARGIN for side in sorted(paper)]
            return shorter > room[0] or longer > room[1]

        # A page that is scaled to a size of its own proportions is one piece, unless it is a
        # sheet of paper and the size is a card's.
        least, most = (side + 2 * (self.keys.bleed or 0) for side in sorted(deck.size))
        if shorter * longer < 1.9 * least * most:
            return False
        is_in_proportion = abs(shorter / longer / (least / most) - 1) <= 0.01
        return not is_in_proportion or self._holds_cards_of(pages, deck.size)

    def _holds_cards_of(self, pages: list[Page], size: Size) -> bool:
        from printpnp.pictures.sheets.finding import find_grids
        from printpnp.pictures.sheets.grid import same_size
        from printpnp.pictures.sheets.view import sheet_of

        for page in pages[:4]:
            for grid in find_grids(sheet_of(page.art)).grids:
                if len(grid.cells) > 1 and grid.share > 0.5 and same_size(grid.size, size, 8):
                    return True
        return False

    def _paper(self) -> Size:
        """The paper that the deck is printed on. A fault in its `print:` is told elsewhere."""
        own = PRINT.read(self.deck.printing, self.deck.place("print"), Report()).get("paper")
        papers = [paper for paper in (own, self.paper) if paper] or [PAPERS["a4"]]
        return max(papers, key=max)

    def _note_a_sheet(self, pages: list[Page], where: Where) -> None:
        """Say so if art that prints whole looks like a sheet of cards."""
        art = pages[0].art
        is_large = min(art.width, art.height) >= (
            _SMALLEST_SHEET if art.is_pdf_page else _FEWEST_PIXELS
        )
        if not is_large or where.file.lower().endswith(".svg"):
            return
        from printpnp.pictures.sheets.finding import find_grids
        from printpnp.pictures.sheets.view import sheet_of

        sheet = sheet_of(art)
        if not art.is_pdf_page and min(sheet.box[2:]) <= _CARD_AT_600_DPI:
            return
        try:
            grids = find_grids(sheet).grids
        except Problem:  # printing it is what reports the fault
            return
        if grids and len(grids[0].cells) >= 4 and grids[0].share > 0.5:
            columns, rows = grids[0].shape
            size = show_size(*(round(side, 1) for side in grids[0].size))
            message = (
                f"this looks like a sheet of {columns} × {rows} cards of {size}, "
                "but is taken as one piece"
            )
            hint = (
                f"to cut it up, give {spelt(self.keys, grid=f'{columns}x{rows}')}; "
                f"{spelt(self.keys, grid='off')} hides this note"
            )
            self.report.note("looks-like-sheet", message, where, hint)

    def _count(self, cards: list[Map]) -> None:
        """Give the cards that `counts:` names their copies."""
        counts = self.keys.counts or Map(self.keys.where)
        for name, copies in counts.items():
            with self.report.catching(counts.place(name), "counts: "):
                named = [card for card in cards if card["name"] == name]
                if not named:
                    hint = suggest(name, (card["name"] for card in cards))
                    raise Problem(f"there is no card {quoted(name)}", hint, "unknown-name")
                for card in named:
                    card.put("count", str(COPIES.parse(copies, {})), counts.place(name))


def _as_cards(file: ArtFile, read: Cards) -> list[Map]:
    cards = []
    for label, front, back in read.pairs:
        card = Map(Where(shown(file.path)))
        card["name"] = f"{file.card_name} {label}" if label else file.card_name
        card["front"] = front
        card["back"] = back or ""
        if file.copies:
            card["count"] = file.copies
        cards.append(card)
    return cards
