"""Finding font families by name, and a font for a character that the chosen ones lack."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path

from printpnp.files.cache import memoized, remembered
from printpnp.files.finding import fingerprint, shown
from printpnp.files.versions import Stamp, stamp_of
from printpnp.findings import Problem, nearest, quoted
from printpnp.fonts.font_files import FontFile, describe, file_has
from printpnp.fonts.shaping import FontId

Family = tuple[FontFile, ...]
Listing = tuple[tuple[Path, Stamp], ...]

DEFAULT_FAMILY = "Source Sans 3"
FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")

_SYSTEM_FOLDERS = (
    "/usr/local/share/fonts",
    "/usr/share/fonts",
    "/Library/Fonts",
    "/System/Library/Fonts",
)
_FACE_BYTES = 1500  # about what one listed face takes in memory

# Keyed by a word in a character's Unicode name.
_SCRIPT_FAMILIES = {
    "ARABIC": "Noto Sans Arabic",
    "HEBREW": "Heebo",
    "DEVANAGARI": "Noto Sans Devanagari",
    "BENGALI": "Hind Siliguri",
    "KHMER": "Noto Sans Khmer",
    "TAMIL": "Noto Sans Tamil",
    "TELUGU": "Noto Sans Telugu",
    "THAI": "Noto Sans Thai",
}
SCRIPTS_EXTRA = ("Noto Sans Arabic", "Heebo", "Noto Sans Devanagari")
CJK_PACKAGES = ("noto-cjk-sans-otc", "noto-cjk-sans-jp-bold")
_CJK_REGULAR = "noto_cjk_sans_otc"
_CJK_BOLD = "noto_cjk_sans_jp_bold"
_CJK_LANGUAGES = {"JP": "ja", "KR": "ko", "SC": "zh-Hans", "TC": "zh-Hant", "HK": "zh-HK"}
_CJK_NAMES = (
    "CJK",
    "HIRAGANA",
    "KATAKANA",
    "HANGUL",
    "BOPOMOFO",
    "IDEOGRAPHIC",
    "FULLWIDTH",
    "HALFWIDTH",
)
_CJK_SIGNS = "★☆●○◆◇■□▲△▼▽♠♣♥♦♤♧♡♢♪〈〉《》「」『』【】"


def _slug(name: str) -> str:
    """A name in small letters, with hyphens between its words."""
    return re.sub(r"[\W_]+", "-", name.lower()).strip("-")


def _fontpkg_module(family: str) -> str:
    """The module of the package that holds a Google font."""
    return "fontpkg_" + _slug(family).replace("-", "_")


def _package_paths(package: str) -> list[Path]:
    """The font files of a Python package; none if it is not installed."""
    # The package is located, never imported, so a font's name cannot run code.
    spec = find_spec(package)
    if spec is None:
        return []

    folders = spec.submodule_search_locations or ()
    paths = []
    for folder in folders:
        paths += _font_paths(Path(folder))
    return paths


def _system_folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))
    folders = [home / ".fonts", home / ".local/share/fonts", home / "Library/Fonts"]
    folders += map(Path, _SYSTEM_FOLDERS)
    for variable, below in (("WINDIR", "Fonts"), ("LOCALAPPDATA", "Microsoft/Windows/Fonts")):
        if variable in os.environ:
            folders.append(Path(os.environ[variable], below))
    return folders


def _font_paths(folder: Path) -> list[Path]:
    paths = []
    for below, _, names in os.walk(folder):
        paths += [Path(below, name) for name in names if name.lower().endswith(FONT_SUFFIXES)]
    return sorted(paths)


def _stamped(paths: list[Path]) -> Listing:
    """Each file with the stamp that changes when it does."""
    listing = []
    for path in paths:
        with suppress(OSError):  # such as a link to a font that has gone
            listing.append((path, stamp_of(path)))
    return tuple(listing)


def _faces_in(listing: Listing) -> Family:
    """The faces of the listed files, which are read again only if the listing changes."""

    def read() -> Family:
        faces = []
        for path, _ in listing:
            faces += describe(path)
        return tuple(faces)

    return remembered(("font faces", listing), read, weigh=lambda faces: _FACE_BYTES * len(faces))


def _pinned(family: Family) -> Family:
    """The faces with the digests that their files have now."""
    return tuple(file.pinned() for file in family)


def _called(name: str, files: Family) -> Family:
    """The faces of the family with that name, or else those that menus list under it."""
    wanted = _slug(name)
    whole_family = tuple(file for file in files if _slug(file.family) == wanted)
    return whole_family or tuple(file for file in files if _slug(file.menu_name) == wanted)


def _script_family(char: str) -> str | None:
    """The family that we suggest for a character's script, if there is one."""
    words = re.split("[ -]", unicodedata.name(char, ""))
    for word in words:
        if word in _SCRIPT_FAMILIES:
            return _SCRIPT_FAMILIES[word]
    return None


def _cjk_region(language: str) -> str:
    """The region whose forms of Chinese characters a language takes, as Noto names it."""
    main, *tags = re.split("[-_]", language.lower())
    if main != "zh":
        return {"ja": "JP", "ko": "KR", "yue": "HK"}.get(main, "SC")
    if "hans" in tags:
        return "SC"
    if "hk" in tags or "mo" in tags:
        return "HK"
    return "TC" if "hant" in tags or "tw" in tags else "SC"


@memoized(64)
def _install_command(*packages: str, extra: str = "") -> str:
    from printpnp.fonts.installation import Installation  # slow, and only a missing font needs it

    return Installation.current().command(packages, extra)


def _how_to_get_extra(extra: str, *packages: str) -> str:
    command = _install_command(*packages, extra=extra)
    return f"install the fonts of printpnp's {extra} extra: {command}"


class InstalledFonts:
    """The fonts on this machine, as one run sees them. The next run looks anew."""

    def __init__(self) -> None:
        self._listings: dict[str, Listing] = {}  # by package
        self._named: dict[str, Family] = {}
        self._spares: dict[tuple[str | None, str], Family] = {}
        self._hints: dict[str, str] = {}

    def family_named(self, name: str) -> Family:
        """A family from a Python package or, failing that, from the system's folders."""
        if name not in self._named:
            family = self._fontpkg(name) or _called(name, self._cjk) or _called(name, self._system)
            if not family:
                raise self._missing(name)
            self._named[name] = _pinned(family)
        return self._named[name]

    def spare_families(self, char: str, language: str) -> Iterator[Family]:
        """The families to try for a character that the chosen ones lack.

        They come from packages only: the system's would print differently on each machine.
        """
        script_family = _script_family(char)
        # A sign that belongs to no script, such as ₪, may be in any script's font.
        names = [script_family] if script_family else [None, *_SCRIPT_FAMILIES.values()]
        region = _cjk_region(language)
        for name in names:
            if (name, region) not in self._spares:
                family = self._fontpkg(name) if name else self._cjk_family(region)
                self._spares[name, region] = _pinned(family)
            if self._spares[name, region]:
                yield self._spares[name, region]

    @cached_property
    def spares_digest(self) -> str:
        """A digest that changes when a spare family is installed, replaced or removed."""
        packages = [*map(_fontpkg_module, _SCRIPT_FAMILIES.values()), _CJK_REGULAR, _CJK_BOLD]
        return fingerprint(repr([self._listing(package) for package in packages]).encode())

    def how_to_get(self, char: str) -> str:
        """A hint for a character that no font in use has."""
        if char not in self._hints:
            self._hints[char] = self._hint(char)
        return self._hints[char]

    def _hint(self, char: str) -> str:
        if unicodedata.category(char) in ("Cc", "Cs", "Cn") or char in "\ufffc\ufffd":
            return "it is no printable character: delete it, or check the file's encoding"

        name = _script_family(char)
        if name and not self._fontpkg(name):
            package = f"fontpkg-{_slug(name)}"
            if name in SCRIPTS_EXTRA:
                return _how_to_get_extra("scripts", package)
            return f"install a font for its script: {_install_command(package)}"

        is_cjk = char in _CJK_SIGNS or unicodedata.name(char, "").startswith(_CJK_NAMES)
        if is_cjk and not self._cjk:
            return _how_to_get_extra("cjk", *CJK_PACKAGES)

        for file in self._system:
            if file_has(file, char):
                setting = f"fonts: {{fallback: {file.family}}}"
                return f'"{file.family}" on this machine has it: add {setting} to the game file'
        return (
            "install a font that has it and name it under fonts: {fallback: …} in the game file, "
            "or use an icon"
        )

    def _missing(self, name: str) -> Problem:
        """The error for a family that is not installed."""
        command = _install_command(f"fontpkg-{_slug(name)}")
        hint = f"give the path of its file, or for a Google font try: {command}"
        match = nearest(name, self.names, 0.8)
        if match:
            hint = f'did you mean "{match}"? If not, {hint}'
        return Problem(f"the font {quoted(name)} is not installed", hint, "missing-font")

    def _listing(self, package: str) -> Listing:
        if package not in self._listings:
            self._listings[package] = _stamped(_package_paths(package))
        return self._listings[package]

    def _packaged(self, package: str) -> Family:
        """Every face in a Python package."""
        return _faces_in(self._listing(package))

    def _fontpkg(self, name: str) -> Family:
        """A Google font's family, from its package."""
        return self._packaged(_fontpkg_module(name))

    def _cjk_family(self, region: str) -> Family:
        """Noto Sans CJK for one region.

        The one bold file holds every region's forms, and gives them when it is told the language.
        """
        name = f"Noto Sans CJK {region}"
        regular = [file for file in self._packaged(_CJK_REGULAR) if file.family == name]
        if not regular:
            return ()
        files = [*regular, *self._packaged(_CJK_BOLD)]
        return tuple(file._replace(family=name, language=_CJK_LANGUAGES[region]) for file in files)

    @cached_property
    def _cjk(self) -> Family:
        """Noto Sans CJK for every region."""
        files: list[FontFile] = []
        for region in _CJK_LANGUAGES:
            files += self._cjk_family(region)
        return tuple(files)

    @cached_property
    def _system(self) -> Family:
        """Every face in the system's folders."""
        files: list[FontFile] = []
        for folder in _system_folders():
            files += _faces_in(_stamped(_font_paths(folder)))
        return tuple(files)

    @cached_property
    def names(self) -> list[str]:
        """The name of every family."""
        from pkgutil import iter_modules

        files = [*self._cjk, *self._system]
        for module in iter_modules():
            if module.name.startswith("fontpkg_"):
                files += self._packaged(module.name)
        return sorted({file.family for file in files})


def family_named(name: str) -> Family:
    """An installed family, for a caller that needs just the one."""
    return InstalledFonts().family_named(name)


def family_in(path: Path, face: str = "") -> Family:
    """The family in a font file.

    `face` picks from a collection, by number or by family name. Without it, the first is taken.
    """
    files = _pinned(tuple(describe(path)))
    if not files:
        hint = "use a TTF, OTF or TTC file; a web font (WOFF) must be converted first"
        raise Problem(f"{shown(path)} is not a font with outlines", hint, "missing-font")

    numbered = tuple(file for file in files if str(file.face) == face)
    family = numbered or _called(face or files[0].family, files)
    if not family:
        hint = "choose from " + ", ".join(f"#{file.face} ({file.family})" for file in files)
        raise Problem(f"{shown(path)} has no face {quoted(face)}", hint, "missing-font")
    return family


def closest(family: Family, weight: float, italic: bool) -> FontFile:
    """The face that is nearest to a normal width, then to a slant, and then to a weight."""

    def distance(file: FontFile) -> tuple[float, bool, float, float]:
        lightest, heaviest = file.weights
        width_gap = abs(file.width - 100)
        has_other_slant = file.italic != italic
        weight_gap = max(lightest - weight, weight - heaviest, 0)
        leaning = -heaviest if weight > 500 else lightest  # between two as near, bold leans bolder
        return width_gap, has_other_slant, weight_gap, leaning

    return min(family, key=distance)


def best_font(family: Family, weight: float, italic: bool) -> FontId:
    """The font of a family that comes nearest to a weight and a slant."""
    return FontId.of(closest(family, weight, italic), weight, italic)
