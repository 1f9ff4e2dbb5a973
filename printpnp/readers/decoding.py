"""Bytes become text. An encoding that the file does not state is always reported."""

from __future__ import annotations

import codecs
import re
import unicodedata

from printpnp.findings import Problem, Report, quoted
from printpnp.patterns import lazy_pattern
from printpnp.places import LINE_END, Where
from printpnp.readers.code_pages import CODE_PAGES, likeliest, telling_word
from printpnp.tuples import NamedTuple

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOS_END_OF_FILE = "\x1a"
_CONTROL = lazy_pattern("[\0-\b\x0e-\x19\x1c-\x1f]")
_OPENING_FENCE = lazy_pattern(r"(\s*)```\w*[ \t]*(?=\n)")
_ENCODING_HINT = (
    "save the file as UTF-8, or name its encoding with encoding: under cards: "
    "(--encoding for a bare list)"
)


class Encoding(NamedTuple):
    """An encoding's name in messages, and Python's name for it."""

    name: str
    codec: str


def decode(
    data: bytes,
    where: Where,
    report: Report,
    encoding: str | None = None,
    language: str = "en",
    keep_fences: bool = False,
) -> str:
    """A file's text, with composed accents and \\n for every line end.

    The editor's `StoredText` leads back to the stored text, and must allow for each change here.
    """
    name, codec = encoding_of(data, where, report, encoding, language)
    try:
        text = _with_plain_line_ends(data.decode(codec))
    except UnicodeDecodeError as error:
        before = _with_plain_line_ends(data[: error.start].decode(codec, "replace"))
        place = Where(where.file, before.count("\n") + 1)
        message = f"this line is not valid {name} text"
        raise Problem(message, _ENCODING_HINT, "bad-file", place) from None

    if "\0" in text:
        place = Where(where.file, text.count("\n", 0, text.index("\0")) + 1)
        message = "this line holds a NUL character, which text does not"
        hint = "delete it; if this is no text file, save it as CSV, YAML, JSON, xlsx or ods"
        raise Problem(message, hint, "bad-file", place)

    text = text.lstrip("\ufeff").removesuffix(_DOS_END_OF_FILE)
    return unicodedata.normalize("NFC", text if keep_fences else _unfenced(text))


def _with_plain_line_ends(text: str) -> str:
    plain = text.replace("\r\n", "\n")  # the usual case, and ten times as quick
    return LINE_END.sub("\n", text) if "\r" in plain else plain


def encoding_of(
    data: bytes, where: Where, report: Report, named: str | None, language: str
) -> Encoding:
    """The encoding that the file states, or else the one that the user named, or else a guess."""
    asked_for = Encoding(named, _codec_named(named)) if named else None
    for mark, codec in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return Encoding(codec, codec)
    if asked_for is None:
        return _guessed_encoding(data, where, report, language)

    if asked_for.codec == "utf-16":
        return Encoding(asked_for.name, _unmarked_utf16(data) or asked_for.codec)
    if not asked_for.codec.startswith("utf") and not data.isascii() and _is_utf8(data):
        message = f"the file is read as {named}, as you asked, but it looks like UTF-8"
        hint = "if its accents come out wrong, remove the encoding"
        report.warn("encoding", message, where, hint)
    return asked_for


def _guessed_encoding(data: bytes, where: Where, report: Report, language: str) -> Encoding:
    if codec := _unmarked_utf16(data):
        message = f"the file's encoding was assumed to be {codec}"
        report.note("encoding", message, where, _ENCODING_HINT)
        return Encoding(codec, codec)
    if _is_utf8(data) or _is_partly_utf8(data):
        return Encoding("utf-8", "utf-8")

    page = likeliest(data, language)
    message = f"the file is not UTF-8; its encoding was assumed to be {page.name}"
    if example := telling_word(data, page):
        message += f", which reads {quoted(example, 30)}"
    report.warn("encoding", message, where, _ENCODING_HINT)
    return Encoding(page.name, page.codec)


def _codec_named(encoding: str) -> str:
    """Python's name for an encoding that the user named."""
    codec_of = {page.name.replace("_", "-"): page.codec for page in CODE_PAGES}
    codec = codec_of.get(encoding.lower().replace("_", "-"), encoding)
    try:
        b"name".decode(codec, "replace")  # refuses codecs that give no text, such as zip
        name = codecs.lookup(codec).name
    except (LookupError, ValueError):
        name = ""
    if not name or re.search("escape|punycode|utf-7", name):
        hint = "choose from utf-8, utf-16, " + ", ".join(page.name for page in CODE_PAGES)
        raise Problem(f"{quoted(encoding)} is not an encoding", hint)
    return name


def _unmarked_utf16(data: bytes) -> str | None:
    """The codec, if this is UTF-16 with no byte order mark.

    That has a zero byte beside each line end and separator, so more of it is ASCII when it is
    read the right way round.
    """
    sample = data[:8000]
    if b"\0" not in sample:
        return None

    readings = {codec: sample.decode(codec, "replace") for codec in ("utf-16-le", "utf-16-be")}
    codec = max(readings, key=lambda codec: _ascii_characters(readings[codec]))
    if _CONTROL.search(readings[codec]):
        return None

    has_few_zeros = sample.count(0) * 5 < len(sample)
    without_zeros = sample.decode("latin-1").replace("\0", "")
    reads_as_utf8 = _count_utf8(sample).bad < 2 and not _CONTROL.search(without_zeros)
    return None if has_few_zeros and reads_as_utf8 else codec


def _ascii_characters(text: str) -> int:
    return len(text.encode("ascii", "ignore"))


class _Utf8Count(NamedTuple):
    """How many sequences of bytes are not UTF-8, and how many characters beyond ASCII are."""

    bad: int
    good: int


def _count_utf8(data: bytes) -> _Utf8Count:
    if data.isascii():
        return _Utf8Count(bad=0, good=0)
    text = data.decode("utf-8", "replace")
    bad = text.count("\ufffd") - data.count("\ufffd".encode())
    return _Utf8Count(bad, good=len(text) - _ascii_characters(text) - bad)


def _is_utf8(data: bytes) -> bool:
    return _count_utf8(data).bad == 0


def _is_partly_utf8(data: bytes) -> bool:
    """Whether this is UTF-8 with other bytes pasted in.

    No code page would read that right, so the line of those bytes is to be named.
    """
    whole = _count_utf8(data)
    if whole.good > 2 * whole.bad:
        return True
    lines = [_count_utf8(line) for line in data[:200_000].splitlines() if not line.isascii()]
    sound_lines = [line for line in lines if not line.bad]
    return sum(line.good for line in sound_lines) >= 4 and len(sound_lines) * 4 >= len(lines)


def _unfenced(text: str) -> str:
    """The text without the ``` lines that come along when it is copied from a web page.

    The other lines keep their numbers.
    """
    opening = _OPENING_FENCE.match(text)
    if opening and text.rstrip().endswith("\n```"):
        return opening[1] + text.rstrip()[opening.end() :].removesuffix("```")
    return text
