"""An SVG file as a picture. What layout needs of it is kept on the disk, so it is parsed once."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printpnp.files.bundles import bundled
from printpnp.files.cache import remembered
from printpnp.files.finding import Files
from printpnp.files.versions import FileVersion, read_version
from printpnp.findings import Problem
from printpnp.graphics.color import Color
from printpnp.graphics.display_list import Art, ArtRemark, Swaps

if TYPE_CHECKING:
    from printpnp.pictures.pixels import PixelBox, Pixels
    from printpnp.pictures.svg.drawing import Drawing
    from printpnp.pictures.svg.source import SvgSource

Facts = dict[str, Any]  # what `_facts` gives, as JSON holds it


@dataclass(frozen=True, repr=False, kw_only=True)
class Svg(Art):
    """The id of an SVG, or of one `part` of it, with any `swaps` of its colours.

    `digest` covers those, its file and the `linked` ones. One that is not `is_vector` has effects
    and prints as pixels, unless it `has_stand_in` shapes and no tint. `greys` are the lightnesses
    of its vectors' greys, and `background` is the colour of a first shape that fills all of it.
    """

    file: FileVersion
    linked: tuple[FileVersion, ...]
    digest: str
    is_vector: bool
    has_stand_in: bool = False
    part: str = ""
    swaps: Swaps = ()
    label: str = ""
    page_count: int = 0
    greys: frozenset[float] = frozenset()
    grey_lines: tuple[float, ...] = ()  # their widths, in its own units
    background: Color | None = None

    def __hash__(self) -> int:
        return self.rough_hash

    @property
    def fingerprint(self) -> str:
        return self.digest

    def verify_unchanged(self) -> None:
        for file in (self.file, *self.linked):
            file.verify("bad-picture")

    def drawing(self) -> Drawing:
        """The parsed file. Raises Problem if it has to be read again, and has changed."""
        return remembered(_drawing_key(self.name, self.digest), self._parse_again, weigh=_weight)

    def pixels(self, size: tuple[int, int], part: PixelBox) -> Pixels:
        """`part` of the picture as it would be at `size`."""
        return self.drawing().pixels(size, part)

    def _parse_again(self) -> Drawing:
        from printpnp.pictures.svg.drawing import Drawing

        self.verify_unchanged()
        source = _source(self.file, self.file.read("bad-picture"), Files())
        drawing = Drawing(source, self.part, self.swaps)
        if drawing.fingerprint != self.digest:
            raise self.file.changed("bad-picture")
        return drawing


class SvgFile:
    """An SVG file as it is now, from which pictures are taken."""

    def __init__(self, path: Path, files: Files) -> None:
        self._files = files
        self._path = path
        files.seen.add(path)
        self._file, self._data = read_version(path)
        self._pictures: dict[tuple[str, Swaps], Svg | Problem] = {}
        # The cache keeps finding what is held here, however heavy a game's drawings are.
        self._in_use: list[object] = []

    def pages(self) -> list[Svg]:
        """A picture for each of Inkscape's pages, or else the one picture."""
        whole = self.picture()
        if whole.page_count < 2:
            return [whole]
        return [self.picture(str(number)) for number in range(1, whole.page_count + 1)]

    def picture(self, part: str = "", swaps: Swaps = ()) -> Svg:
        """The whole drawing, or the part with this id, label or page number."""
        if (part, swaps) not in self._pictures:
            try:
                self._pictures[part, swaps] = self._read(part, swaps)
            except Problem as problem:
                self._pictures[part, swaps] = problem

        picture = self._pictures[part, swaps]
        if isinstance(picture, Problem):
            raise picture.with_traceback(None)
        return picture

    def _read(self, part: str, swaps: Swaps) -> Svg:
        """A picture, from the cache if it is there.

        Only an entry tells which files the SVG links to. If those have changed since, what they
        now hold leads to another entry.
        """

        def parse() -> bytes:
            return json.dumps(self._facts(part, swaps)).encode()

        key: tuple[object, ...] = "svg", self._file.digest, part, swaps
        for _ in range(3):  # its own links, then those of the SVGs that it links to
            facts = json.loads(bundled(key, parse))
            try:
                linked = _follow(facts["links"], self._path.parent, self._files)
            except Problem:
                break
            digests = [file.digest for file in linked]
            if digests == [digest for _, _, digest in facts["links"]]:
                return self._svg(facts, linked, part, swaps)
            key = *key, digests

        facts = json.loads(parse())  # which says what is wrong with a link
        linked = _follow(facts["links"], self._path.parent, self._files)
        return self._svg(facts, linked, part, swaps)

    def _facts(self, part: str, swaps: Swaps) -> Facts:
        """Parse the file. The result names no path, as copies of the file share it."""
        from printpnp.pictures.svg.bounds import background_of
        from printpnp.pictures.svg.drawing import Drawing
        from printpnp.pictures.svg.paints import grey_line_widths
        from printpnp.pictures.svg.parts import pages_of

        source = _source(self._file, self._data, self._files, self._path)
        drawing = Drawing(source, part, swaps)
        key = _drawing_key(drawing.name, drawing.fingerprint)
        self._in_use += source, remembered(key, lambda: drawing, weigh=_weight)

        width, height = drawing.box.width, drawing.box.height
        greys = {color.channels[0] for color in drawing.colors if color.is_screen_grey}
        whole = drawing.box._replace(x=0, y=0)
        return {
            "size": (width, height),
            "digest": drawing.fingerprint,
            "links": [(via, target, file.digest) for via, target, file in source.links],
            "pages": len(pages_of(source.document)),
            "label": drawing.label,
            "remarks": drawing.remarks,
            "is_vector": drawing.items is not None,
            "has_stand_in": drawing.stand_in is not None,
            "one_colour": drawing.one_colour,
            "greys": sorted(greys),
            "grey_lines": sorted(grey_line_widths(drawing.items or ())) if greys else [],
            "background": background_of(drawing.items or (), whole),
        }

    def _svg(self, facts: Facts, linked: list[FileVersion], part: str, swaps: Swaps) -> Svg:
        name = f"{self._file.name}#{part}" if part else self._file.name
        remarks = []
        for code, message, *rest in facts["remarks"]:
            remarks.append(ArtRemark(code, f"{name} {message}", *rest))
        background = None
        if facts["background"]:
            channels, alpha = facts["background"]
            background = Color(tuple(channels), alpha)
        width, height = facts["size"]
        return Svg(
            name=name,
            width=width,
            height=height,
            remarks=tuple(remarks),
            one_colour=facts["one_colour"],
            file=self._file,
            linked=tuple(linked),
            digest=facts["digest"],
            is_vector=facts["is_vector"],
            has_stand_in=facts["has_stand_in"],
            part=part,
            swaps=swaps,
            label=facts["label"],
            page_count=facts["pages"],
            greys=frozenset(facts["greys"]),
            grey_lines=tuple(facts["grey_lines"]),
            background=background,
        )


def read_svg(path: Path, files: Files) -> Svg:
    """The whole SVG at `path`. Of a file with several pages, that is the first."""
    return SvgFile(path, files).picture()


def _follow(links: list[Any], folder: Path, files: Files) -> list[FileVersion]:
    """The files that links lead to now. Raises Problem if one leads nowhere."""
    found = []
    for via, target, _ in links:
        start = files.find(via, [folder]).parent if via else folder
        found.append(FileVersion.of(files.find(target, [start])))
    return found


def _source(file: FileVersion, data: bytes, files: Files, path: Path | None = None) -> SvgSource:
    """The parsed file, which all its parts share. `path` is its path as the user gave it."""
    from printpnp.pictures.svg.source import SvgSource  # a warm run never loads the parser

    path = path or file.path

    def has_the_same_links(source: SvgSource) -> bool:
        try:
            return _follow(source.links, path.parent, files) == [link.file for link in source.links]
        except Problem:
            return False

    return remembered(
        ("svg source", file),
        lambda: SvgSource(path, file.name, data, files),
        weigh=lambda source: source.weight,
        is_current=has_the_same_links,
    )


def _drawing_key(name: str, digest: str) -> tuple[str, ...]:
    return "drawing", name, digest


def _weight(drawing: Drawing) -> int:
    return 0 if drawing.name != drawing.source.name else drawing.source.weight
