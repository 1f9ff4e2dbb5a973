"""The sizes past which input is refused, so that a slip never hangs the machine."""

from printpnp.findings import Problem
from printpnp.places import Where

FILE_BYTES = 50_000_000
UNPACKED_BYTES = 500_000_000  # of a workbook, or of YAML with its aliases written out
PIECES = 100_000  # in a game; also the entries of one list or map
DEPTH = 50  # levels of anything that nests
ALIAS_NODES = 1_000_000  # values that YAML's aliases repeat
REPEATS = 10_000
VALUE_BYTES = 1_000_000  # of a cell, or of an expression's value
PIXELS = 200_000_000  # of one picture
COLUMNS = 16_384  # of one table
CELLS = 5_000_000  # of one table
COMPARISONS = 5_000_000
GLYPHS = 65_000  # of one font in one PDF, which numbers them in 16 bits
LENGTH_MM = 10_000
PAGE_MM = 5080  # of a PDF's page; viewers cut off a longer one
BLEED_MM = 25


def exceeded(what: str, limit: str, hint: str, where: Where | None = None) -> Problem:
    """The error for any limit. `what` says what is too large, and `limit` has its unit."""
    return Problem(f"{what}; the limit is {limit}", hint, "limit", where)


def too_deep(what: str, where: Where | None = None) -> Problem:
    """The error for DEPTH."""
    return exceeded(f"{what} is nested too deeply", f"{DEPTH} levels", "use fewer levels", where)


def too_many_pieces(what: str, where: Where | None = None) -> Problem:
    """The error for PIECES."""
    return exceeded(what, f"{PIECES:,} pieces", "check the counts, or split the game", where)


def too_many_cells() -> Problem:
    """The error for CELLS."""
    hint = "delete the rows and columns that are not needed"
    return exceeded("the table is too large", f"{CELLS:,} cells", hint)


def value_too_large() -> Problem:
    """The error for VALUE_BYTES in an expression."""
    hint = "check the numbers that it multiplies or repeats"
    return exceeded("the expression's value is too large", "1 MB", hint)
