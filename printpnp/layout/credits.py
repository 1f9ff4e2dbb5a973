"""What a game must credit: what its CREDITS.md says, and the emoji if a face prints one."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from printpnp.files.finding import Files, shown
from printpnp.findings import Finding, Problem, Report
from printpnp.game.model import Game
from printpnp.graphics.display_list import pictures_among
from printpnp.layout.face import Face
from printpnp.patterns import lazy_pattern
from printpnp.places import Where
from printpnp.readers.decoding import decode

CREDITS_FILE = "CREDITS.md"
EMOJI_CREDIT = (
    "Emoji are from Twemoji (https://github.com/jdecked/twemoji), "
    "copyright Twitter, Inc and other contributors, "
    "under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/)."
)

_ADDRESS = lazy_pattern(r"https?://[^\s<>()]+")


def credits_of(game: Game, files: Files, has_emoji: bool, report: Report) -> str:
    """The game's credits as Markdown, which is empty if it owes none.

    `has_emoji` says that something of the game prints one, as `prints_emoji` tells of its faces.
    """
    written = _written_credits(game, files, report)
    if has_emoji and not _credits_emoji(written):
        return f"{written}\n\n{EMOJI_CREDIT}".strip()
    return written


def prints_emoji(faces: Iterable[Face]) -> bool:
    """Whether any of these faces has a colour emoji."""
    return any(face.noted("emoji", partial(_has_emoji, face)) for face in faces)


def _has_emoji(face: Face) -> bool:
    pictures = pictures_among(face.items)
    if not pictures:
        return False
    from printpnp.pictures.emoji import is_emoji

    return any(is_emoji(picture.art) for picture in pictures)


def credit_notes(game: Game, files: Files, faces: Iterable[Face]) -> list[Finding]:
    """The note that gives the emoji's credit, if they print and CREDITS.md lacks it."""
    if not prints_emoji(faces):
        return []
    try:
        if _credits_emoji(_written_credits(game, files, Report())):
            return []
    except Problem:  # it credits nothing that we can read, which is no reason to stop
        pass
    message = f"the emoji need this credit if you share the game: {EMOJI_CREDIT}"
    hint = f"copy it into {CREDITS_FILE} in the game's folder, and share that with the game"
    return [Finding("note", "emoji-credit", message, Where(shown(game.path)), hint)]


def _written_credits(game: Game, files: Files, report: Report) -> str:
    """The game's credits in the language being printed. Raises Problem if they cannot be read."""
    original = _text_of(CREDITS_FILE, game, files, report)
    tag = game.translation or ""
    while tag:
        if translated := _text_of(f"CREDITS.{tag}.md", game, files, report):
            return "\n\n".join([translated, *_links_left_out(original, translated)])
        tag, _, _ = tag.rpartition("-")
    return original


def _links_left_out(original: str, translated: str) -> list[str]:
    """The lines whose addresses a translation lacks, as a licence may ask for them."""
    lines = []
    for line in original.splitlines():
        if any(address.rstrip(".,;:") not in translated for address in _ADDRESS.findall(line)):
            lines.append(line)
    return lines


def _text_of(name: str, game: Game, files: Files, report: Report) -> str:
    path = files.look_for(name, [game.folder])
    if not path:
        return ""
    return decode(files.read(path), Where(shown(path)), report, language=game.language).strip()


def _credits_emoji(text: str) -> bool:
    return "twemoji" in text.casefold()
