"""The registry of finding codes. A new code is a line here, and a row in docs/checks.md.

Users' scripts and `ignore:` lists name these codes, so none is ever renamed or removed.
"""

from __future__ import annotations

import warnings
from typing import Literal

from printpnp.tuples import NamedTuple

Severity = Literal["error", "warning", "note"]


class FindingCode(NamedTuple):
    """One kind of finding."""

    code: str
    severity: Severity  # the usual one: a draft, a rule or an export may give another
    meaning: str
    is_ignorable: bool = False  # `ignore:` can turn it off
    # A file or the call was not understood, so such an error has exit status 2.
    # Every other error is a fault of the game, with exit status 1.
    is_not_understood: bool = False


def _ignorable(code: str, severity: Severity, meaning: str) -> FindingCode:
    return FindingCode(code, severity, meaning, is_ignorable=True)


def _not_understood(code: str, meaning: str) -> FindingCode:
    return FindingCode(code, "error", meaning, is_not_understood=True)


_REGISTRY = (
    # Design
    _ignorable("text-overflow", "error", "Text needs more room than its box has."),
    _ignorable("group-overflow", "error", "A flow's children need more room than it has."),
    _ignorable("off-piece", "error", "Text is cut by an edge, or an element is off the piece."),
    _ignorable("art-proportions", "error", "Finished art has other proportions than its piece."),
    _ignorable("low-resolution", "warning", "A picture has under 300 DPI as placed."),
    _ignorable("safe-margin", "warning", "Text lies in the safe margin."),
    _ignorable("rounded-corner", "warning", "Text lies in or near a corner that is punched off."),
    _ignorable("small-text", "warning", "Text is under 5 pt."),
    _ignorable("text-overlap", "warning", "Text overlaps other text."),
    _ignorable("text-hidden", "warning", "Text is covered by something drawn after it."),
    _ignorable("low-contrast", "warning", "Text is too faint against the colour behind it."),
    _ignorable("hairline", "warning", "A line is thinner than 0.25 pt."),
    _ignorable("ink-limit", "warning", "A cmyk() colour has over 240 % ink."),
    _ignorable("out-of-gamut", "warning", "A screen colour will print visibly duller."),
    _ignorable("unknown-icon", "warning", "A :name: is close to an icon's name, but is none."),
    _ignorable("unclosed-markup", "warning", "A * or ** opens emphasis that never closes."),
    _ignorable("unknown-style", "warning", "The name in [words]{name} is close to a style's."),
    _ignorable(
        "foreign-markup", "warning", "Another tool's markup, such as <br>, prints as typed."
    ),
    _ignorable("cell-formatting", "warning", "A cell's struck-out or raised text prints plain."),
    _ignorable("number-format", "warning", "A workbook's number format is not known."),
    _ignorable("transposed", "warning", "A table seems to hold one card a column."),
    _ignorable("untranslated", "warning", "Words have no translation into the --lang language."),
    _ignorable("similar-field", "warning", "A field looks like a misspelling of another."),
    _ignorable("unprinted-columns", "warning", "A front reads other columns than the list has."),
    _ignorable("no-hyphenation", "warning", "The text's language has no hyphenation patterns."),
    _ignorable("first-frame", "warning", "A picture has several frames; the first prints."),
    _ignorable("svg-text", "warning", "An SVG holds text, which depends on the machine's fonts."),
    _ignorable("svg-unsupported", "warning", "An SVG uses something that cannot be drawn."),
    _ignorable("svg-slow", "note", "An SVG has a filter so large that it is slow to draw."),
    _ignorable("icon-square", "note", "A tinted SVG has a background, and so prints as a square."),
    _ignorable("recolor-unused", "note", "A picture has none of the colours that recolor swaps."),
    _ignorable("rgb-art", "warning", "PDF art holds RGB colours that cannot be converted."),
    _ignorable("font-not-embedded", "warning", "PDF art uses a font that it does not hold."),
    _ignorable("die-line", "warning", "PDF art holds a cutting line, which will be printed."),
    _ignorable("spot-color", "note", "PDF art uses spot colours."),
    _ignorable("hidden-layer", "note", "PDF art has hidden layers, which are not printed."),
    _ignorable("pdf-annotations", "warning", "PDF art has comments or fields that do not print."),
    _ignorable("bleed-range", "warning", "The bleed is outside 3–5 mm."),
    _ignorable("butted-backs", "warning", "Unlike backs meet with no gutter."),
    _ignorable("picture-bleed", "warning", "A picture seems to have bleed, which is not declared."),
    _ignorable("qr-code", "warning", "A QR code is too fine, too faint or too hemmed in to scan."),
    _ignorable("made-bleed", "note", "Finished art lacks bleed, so its edge is mirrored."),
    _ignorable("unstated-bleed", "warning", "A PDF's page is a known card size plus bleed."),
    _ignorable(
        "left-out", "warning", "What may be cards, or their backs, is not taken from a sheet."
    ),
    _ignorable("sheet-cards", "note", "Tells which cards were found on laid-out sheets."),
    _ignorable("no-cards", "note", "A page among laid-out sheets has no cards."),
    _ignorable("looks-like-sheet", "note", "Art that may hold several cards is printed whole."),
    _ignorable("paired-backs", "note", "Fronts and backs are paired by their order alone."),
    _ignorable("art-scaled", "note", "PDF art is scaled to the size of its piece."),
    _ignorable("faked-style", "note", "A font with no bold or italic is thickened or slanted."),
    _ignorable("not-a-span", "note", "The name in [words]{name} is no style and no colour."),
    _ignorable("no-tab-stop", "note", "A tab prints as a space, as it has no tab stop."),
    _ignorable("broken-link", "warning", "A document links to a heading that it does not have."),
    _ignorable("translation-differs", "warning", "A translation has other cards or numbers."),
    _ignorable("unprinted-text", "warning", "Markdown takes a line for an unused link's address."),
    _ignorable("empty-document", "warning", "A document's Markdown file is empty."),
    _ignorable("raw-html", "note", "A document holds HTML, which prints as typed."),
    _ignorable("not-markdown", "note", "What looks like a heading or a footnote prints as typed."),
    _ignorable("no-credits", "note", "A document asks for the credits, and the game has none."),
    _ignorable("booklet-paper", "note", "A booklet is made smaller, or needs larger paper."),
    # Other faults of a game
    FindingCode("unknown-card", "error", "A document names a card that the game does not have."),
    FindingCode("not-supported", "error", "A document holds something that cannot be set."),
    FindingCode("broken-rule", "error", "The cards break a rule."),
    FindingCode("empty-rule", "error", "A rule has no card to look at, or cannot fail."),
    FindingCode(
        "bad-number", "error", "A word is used as a number, or an expression divides by zero."
    ),
    FindingCode("missing-glyph", "error", "No font in use has a character of a text or stamp."),
    FindingCode("missing-font", "error", "A font is not there, or may not be embedded."),
    FindingCode("missing-picture", "error", "A picture or an icon is not there."),
    FindingCode("bad-picture", "error", "A picture cannot be drawn, or is damaged."),
    FindingCode("does-not-fit", "error", "A piece fits no sheet."),
    # Not understood
    _not_understood("bad-file", "A file is missing, unreadable, cut short or of the wrong form."),
    _not_understood("unsure-grid", "It is not clear where a sheet's cards or their backs lie."),
    _not_understood("bad-value", "A key or a flag has a value that it cannot take."),
    _not_understood("bad-expression", "An expression is not valid."),
    _not_understood("bad-rule", "A rule is incomplete, or contradicts itself."),
    _not_understood("unknown-key", "A key is not one of those that its place has."),
    _not_understood("unknown-name", "There is no such deck, field, template, printer or the like."),
    _not_understood("limit", "Something is past one of the limits on input."),
    _not_understood("cannot-write", "The output cannot be written."),
    # Reading
    FindingCode("encoding", "warning", "A file is not UTF-8, and its encoding was guessed."),
    FindingCode("sheet", "warning", "A workbook has several sheets, and none was named."),
    FindingCode("no-header", "warning", "A table's first row looks like a card."),
    FindingCode("unnamed-column", "warning", "A column has values but no name."),
    FindingCode("unread-key", "warning", "A card list has a key that is not read."),
    FindingCode("yaml-anchor", "warning", "A word that starts with & was read as a YAML anchor."),
    FindingCode("bare-list", "note", "A card list is read without the game.yaml beside it."),
    FindingCode("yaml-comment", "warning", "Text from a # on was read as a comment."),
    FindingCode("yaml-key", "warning", "Part of a card's text was read as a field's name."),
    FindingCode("error-cell", "warning", "A cell holds a spreadsheet's error, such as #REF!."),
    FindingCode("long-cell", "warning", "A quote joins what look like several rows into one."),
    FindingCode("long-row", "warning", "A row has more separators than the header."),
    FindingCode("stray-row", "warning", "A row that looks like totals or a comment is printed."),
    FindingCode("totals-row", "note", "A row of totals was passed over."),
    FindingCode("nameless-row", "note", "A row with no name is read as a card."),
    FindingCode("one-card", "note", "A file is read as one card, but seems to hold a list."),
    FindingCode("title-rows", "note", "Rows above the header, or repeating it, were passed over."),
    FindingCode("blank-count", "note", "A blank count was read as 1."),
    FindingCode("count-column", "note", "A column looks like a count, but is not used as one."),
    FindingCode("keyword-style", "note", "A keyword takes only a part of the style it names."),
    FindingCode("unread-file", "note", "A file in a folder of art is not a picture."),
    FindingCode("unread-picture", "note", "A workbook's picture is no card's value."),
    # Pulling
    FindingCode("download-failed", "error", "A link gave nothing to keep."),
    FindingCode("nothing-linked", "note", "A game has no link to pull."),
    FindingCode("icon-licence", "note", "An icon's licence asks more of a game than credit."),
    FindingCode("icon-artist", "note", "An icon's artist is still to be credited."),
    # Printing and exporting
    FindingCode("long-stamp", "warning", "The stamp is too long for a piece, and is cut short."),
    FindingCode("stamp-over-text", "warning", "The stamp covers some of a card's text."),
    FindingCode("other-manifest", "warning", "--since was given another game's manifest."),
    FindingCode("other-method", "warning", "A reprint has another method than its deck had."),
    FindingCode("other-stock", "warning", "A reprint has another stock than its deck had."),
    FindingCode("other-color", "warning", "A reprint has another colour mode than its deck had."),
    FindingCode("other-profile", "warning", "A reprint has another profile than its deck had."),
    FindingCode("outdated-cards", "note", "Old copies stay, as this build may not replace them."),
    FindingCode("smaller-record", "note", "The new manifest leaves out pieces of the last one."),
    FindingCode("dropped-sheets", "note", "A reprint replaces the sheets of the last build."),
    FindingCode("no-backs", "note", "The fronts method leaves a deck's backs out."),
    FindingCode("emoji-credit", "note", "Emoji are printed, and CREDITS.md lacks their credit."),
    FindingCode("punch-room", "note", "Shaped pieces are kept further apart than the gutter."),
    FindingCode("box-in-parts", "note", "A box that fits no sheet is printed in two parts."),
    FindingCode("outline-size", "note", "An SVG outline is stretched, or its size is in pixels."),
    FindingCode("changed-card", "error", "A card to reprint is no longer as the build printed it."),
    FindingCode("which-card", "error", "A name to reprint fits no printed card, or several."),
    FindingCode("old-manifest", "note", "A reprint's build did not record all of its settings."),
    FindingCode("moved-pieces", "note", "A reprinted sheet's pieces may lie in other places."),
    FindingCode("no-version", "note", "The cover of a release names no version."),
    FindingCode("unsold-size", "error", "A print service sells nothing of a deck's size."),
    FindingCode("replaced-file", "warning", "A file was in the way, and is kept or replaced."),
    FindingCode("size-changed", "note", "A deck takes the nearest size that a service sells."),
    FindingCode("blank-back", "warning", "Pieces with no back are given a white one."),
    FindingCode("flattened-art", "warning", "PDF art becomes a picture for a service's sake."),
    FindingCode("profile-replaced", "note", "A service's colour profile replaces the deck's."),
    FindingCode("fewer-pixels", "note", "Pictures are made smaller to suit a target's limit."),
    FindingCode("dice-as-tiles", "note", "A die that has not six faces is exported as tiles."),
    FindingCode("not-exported", "note", "A piece has no use in the target, and is left out."),
)

CODES = {entry.code: entry for entry in _REGISTRY}
IGNORABLE = tuple(entry.code for entry in _REGISTRY if entry.is_ignorable)
NOT_UNDERSTOOD = frozenset(entry.code for entry in _REGISTRY if entry.is_not_understood)


class UnregisteredCodeWarning(RuntimeWarning):
    """printpnp gave a finding a code that the registry lacks."""


def require_registered(code: str) -> None:
    """Warn of a code that the registry lacks.

    The tests turn the warning into a failure. It is no exception, so that a user would still get
    the message about their game.
    """
    if code not in CODES:
        message = f"add the finding code {code!r} to printpnp/findings/codes.py"
        warnings.warn(message, UnregisteredCodeWarning, stacklevel=2)
