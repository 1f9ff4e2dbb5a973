"""Seals: checksums inside our own files, which show that a file is still as we wrote it.

A PDF's seal is its identifier. A manifest and a proof page carry one near their start.
"""

from __future__ import annotations

import hashlib
from pathlib import Path

from printpnp.files.finding import fingerprint
from printpnp.patterns import lazy_pattern

PDF_NAME_KEY = "PrintpnpFile"
BLANK_SEAL = "printpnp-seal:" + "0" * 32

_SEAL = lazy_pattern(rb"printpnp-seal:[0-9a-f]{32}")
_PDF_END = lazy_pattern(rb"/ID \[ <(?P<id>[0-9a-f]{32})>[^%]*startxref\n(?P<table>\d+)\n%%EOF\n\Z")
_NEAR = 1000  # bytes from a file's start or end within which its seal lies
_PDF_INFORMATION = 8000  # bytes before the cross-reference table that hold a PDF's name
_MOST_OFFSET_DIGITS = 18  # a file cannot seek to a longer number
_BLOCK = 1 << 20  # bytes

# The first release wrote no seals. Its manifests are known by their start, and are never deleted.
_RELEASE_MANIFEST = lazy_pattern(rb'\{\s+"format": 1,\s+"printpnp": "')
# Its proof pages are all the same, but for their two blocks of data.
_PAGE_DATA = lazy_pattern(rb'(?<=type="application/json" )id="\w+">[^<]*')
_RELEASE_PAGE = "a04ebcdfd42abd782702601ba5a2948b"


def sealed(text: bytes) -> bytes:
    """The text with its first BLANK_SEAL filled in."""
    checksum = fingerprint(text.replace(b"\r\n", b"\n"))  # git may change line ends
    return text.replace(BLANK_SEAL.encode(), f"printpnp-seal:{checksum}".encode(), 1)


def pdf_name_value(name: str) -> str:
    """What stands under PDF_NAME_KEY in a build's PDF of this name."""
    return f"<feff{name.encode('utf-16-be', 'replace').hex()}>"


def names_itself(path: Path) -> bool:
    """Whether a build wrote a PDF under this name, though it may have been changed since."""
    return _name_entry(path) in path.read_bytes()


def is_intact(path: Path) -> bool:
    """Whether the file's seal shows it to be ours, and unchanged."""
    if path.suffix == ".pdf":
        return _is_intact_pdf(path)
    if path.suffix not in (".json", ".html"):
        return False
    with path.open("rb") as file:
        start = file.read(_NEAR)
        if _SEAL.search(start):
            text = start + file.read()
            return sealed(_SEAL.sub(BLANK_SEAL.encode(), text, 1)) == text
        if path.suffix == ".json":
            return bool(_RELEASE_MANIFEST.match(start))
        page = start + file.read()
    return fingerprint(_PAGE_DATA.sub(b"", page).replace(b"\r\n", b"\n")) == _RELEASE_PAGE


def _name_entry(path: Path) -> bytes:
    return f"/{PDF_NAME_KEY} {pdf_name_value(path.name)}".encode()


def _is_intact_pdf(path: Path) -> bool:
    """Whether a PDF's identifier is the checksum of all before its cross-reference table."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _NEAR))
        end = _PDF_END.search(file.read())
        if not end:
            return False
        identifier = end["id"].decode()
        table_offset = int(end["table"][:_MOST_OFFSET_DIGITS])

        file.seek(max(0, table_offset - _PDF_INFORMATION))
        information = file.read(_PDF_INFORMATION)
        if PDF_NAME_KEY.encode() in information and _name_entry(path) not in information:
            return False  # the user saved it under another name, which makes it theirs

        file.seek(0)
        checksum = hashlib.sha256()
        while block := file.read(min(table_offset - file.tell(), _BLOCK)):
            checksum.update(block)
    return checksum.hexdigest().startswith(identifier)
