"""A template that shows each column of a card list, as commented YAML that invites editing."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from printpnp.geometry.paths import Cut
from printpnp.starter.columns import Column, Role, with_role
from printpnp.starter.picture_columns import Pictures
from printpnp.starter.yaml_text import indented, literal, quoted_yaml
from printpnp.tuples import NamedTuple

# Keys of the game's data.
KIND_COLORS = "kind_colors"
PICTURES_TO_COME = "pictures_to_come"

_MARGIN = 4.5  # millimetres
_SMALLEST_PICTURE = 9  # millimetres
_LONGEST_CENTRED = 199  # characters
_PANEL_ROLES: tuple[Role, ...] = ("rules", "body", "list", "flavour", "fact")
# The keys of our own elements, and words that YAML would not read as text.
_RESERVED_KEYS = ("band", "page", "panel", "facts", "stats", "null", "yes", "no")

_ACCENT = '"{{ accent_color }}"'
_PALE_ACCENT = '"mix({{ accent_color }}, white, 80%)"'
_CENTRED = "align: center, valign: middle"
HEAD = """\
# A card's front, made to show each column of the list. Move, restyle or delete any element.
# Lengths are millimetres and font sizes are points. \
Double braces fill in a column: Hit Points is {{ hit_points }}.
"""


class Density(NamedTuple):
    """Font sizes, and the share of the card's height that its picture takes."""

    body: float
    fact: float
    smallest: float
    picture: float


DENSITIES = (
    Density(body=9.5, fact=8, smallest=7, picture=0.36),
    Density(body=9, fact=7, smallest=6, picture=0.28),
    Density(body=8, fact=6, smallest=5, picture=0.2),
    Density(body=6, fact=5, smallest=5, picture=0.12),
)


def _braced(expression: str) -> str:
    return "{{ " + expression + " }}"


def _value(column: Column) -> str:
    """Template text that gives a card's value in this column."""
    return _braced(column.field)


def _labelled_value(column: Column) -> str:
    return f"**{literal(column.name)}:** {_value(column)}"


def _only_if(condition: str) -> str:
    return f"if: {quoted_yaml(condition)}"


def _if_filled(column: Column) -> str:
    """The key that hides an element where its column is blank.

    0 and "no" are worth printing, but an empty list is not.
    """
    test = "| list" if column.has_lists else "is not blank"
    return _only_if(f"{column.field} {test}")


def _group(name: str, properties: Sequence[str], children: list[str]) -> list[str]:
    """A group's lines, or none if it has no children."""
    if not children:
        return []
    return [f"{name}:", *indented([*properties, "group:", *indented(children)])]


@dataclass
class CardTemplate:
    """Writes the template of a card's front. Most of its methods give some of the lines."""

    columns: Sequence[Column]
    pictures: Mapping[str, Pictures]  # by column name
    cut: Cut
    has_kind_colors: bool  # whether the game's data has a colour for each kind
    density: Density
    _taken_keys: set[str] = field(default_factory=lambda: set(_RESERVED_KEYS))

    def text(self) -> str:
        """The whole file."""
        children = [*self._picture(), *self._kind(), *self._panel(), *self._stats()]
        top = self._band_height + 2
        properties = [
            f"box: {{left: {_MARGIN}, right: {_MARGIN}, top: {top:g}, bottom: {_MARGIN}}}",
            "flow: column  # one under the other",
            "gap: 1.5",
            "valign: middle",
        ]
        elements = [*self._heading(), *_group("page", properties, children)]
        lines = [*self._colors_and_styles(), "elements:", *indented(elements)]
        return HEAD + "".join(f"{line}\n" for line in lines)

    def _with_role(self, *roles: Role) -> list[Column]:
        return with_role(self.columns, *roles)

    def _scaled(self, length: float) -> float:
        """A length that suits a 63 × 88 mm card, scaled to this one and rounded to a half."""
        scale = max(0.75, min(self.cut.width / 63, self.cut.height / 88))
        return round(length * scale * 2) / 2

    @property
    def _band_height(self) -> float:
        """The room at the top, where the title lies on a coloured band."""
        if self._with_role("title"):
            return _MARGIN + self._scaled(9.5)
        return _MARGIN - 2

    @property
    def _stats_fill_the_card(self) -> bool:
        return not self._with_role("picture", *_PANEL_ROLES)

    def _element(self, column: Column, *properties: str) -> str:
        """An element's line, under a new key that is made from its column's name."""
        key = column.field if column.field.isidentifier() else "column"
        while key in self._taken_keys:
            key += "_"
        self._taken_keys.add(key)
        return f"{key}: {{{', '.join(properties)}}}"

    def _text(self, column: Column, text: str, *properties: str) -> str:
        return self._element(column, f"text: {quoted_yaml(text)}", *properties)

    def _text_if_filled(self, column: Column, text: str, *properties: str) -> str:
        return self._text(column, text, *properties, _if_filled(column))

    def _accent_color(self) -> str:
        """The colour of the card's kind, which is looked up before the card is translated."""
        if not self.has_kind_colors:
            return "ink"
        [kind] = self._with_role("kind")
        if kind.field.isidentifier():
            untranslated = f"original.{kind.field}"
        else:
            untranslated = kind.field.replace("card", "original", 1)
        return quoted_yaml(_braced(f"{KIND_COLORS} | get({untranslated}, 'ink')"))

    def _colors_and_styles(self) -> list[str]:
        shrinking = f"{{fit: shrink, min_size: {self.density.smallest:g}}}"
        lines = [
            "let:",
            f"  accent_color: {self._accent_color()}",
            "background: cream",
            "styles:",
            f"  default: {shrinking}  # long text gets smaller, down to this",
        ]
        if self._with_role("fact") or len(self._with_role("picture")) > 1:
            lines.append(f"  fact: {{size: {self.density.fact:g}, color: ink}}")
        if self._with_role("stat"):
            size = 24 if self._stats_fill_the_card else 9
            lines += [
                f"  stat: {{grow: 1, fill: {_ACCENT}, radius: 1.5, padding: 0.6, color: white,",
                f"         size: {size}, min_size: 5, leading: 1.1, wrap: false, {_CENTRED}}}",
            ]
        return lines

    def _heading(self) -> list[str]:
        """The title on its band, with the cost beside it. A title alone fills the card."""
        if not self._with_role("title"):
            return []
        [title] = self._with_role("title")
        if len(self.columns) == 1:
            large = "box: {inset: 6}, size: 22, bold: true, color: ink"
            return [self._text(title, _value(title), large, _CENTRED)]

        band = f"box: {{left: 0, right: 0, top: 0, height: {self._band_height:g}}}"
        lines = [f"band: {{shape: rect, {band}, fill: {_ACCENT}}}"]

        costs = self._with_role("cost")
        height = self._scaled(8)
        right = _MARGIN + (height + 1.5) * len(costs)
        box = f"box: {{left: {_MARGIN}, right: {right:g}, top: 4, height: {height:g}}}"
        font = f"size: {self._scaled(13):g}, bold: true"
        style = "leading: 1, color: white, valign: middle"
        lines.append(self._text(title, _value(title), box, font, style))

        for cost in costs:
            box = f"box: {{right: {_MARGIN}, top: 4, width: {height:g}, height: {height:g}}}"
            badge = f"fill: cream, radius: {height / 2:g}, padding: 0.5, color: ink"
            lines.append(self._text_if_filled(cost, _value(cost), box, font, badge, _CENTRED))
        return lines

    def _image(self, column: Column, frame: str, fit: str = "contain") -> list[str]:
        """The picture, and its name in its place where there is none yet."""
        pictures = self.pictures[column.name]
        image = f"image: {quoted_yaml(pictures.prefix + _value(column))}, fit: {fit}, {frame}"
        if not pictures.absent:
            return [self._element(column, image, _if_filled(column))]

        name = _braced(f"({column.field} | string | split('/') | last)[:30]")
        stand_in = f"markup: false, size: 7, {_CENTRED}, {frame}"
        if not pictures.found:
            return [
                "# No picture was found, so this prints its name."
                " Later, delete it, and the # on the line after.",
                self._text_if_filled(column, name, stand_in),
                "# " + self._element(column, image, _if_filled(column)),
            ]

        is_there = f"{column.field} is not blank and {column.field} not in {PICTURES_TO_COME}"
        is_to_come = f"{column.field} in {PICTURES_TO_COME}"
        return [
            self._element(column, image, _only_if(is_there)),
            self._text(column, name, stand_in, _only_if(is_to_come)),
        ]

    def _picture(self) -> list[str]:
        """The first column of pictures, no larger than they print sharply."""
        columns = self._with_role("picture")
        if not columns:
            return []
        pictures = self.pictures[columns[0].name]
        sharp_width, sharp_height = pictures.sharp_size

        wanted_height = self.cut.height * self.density.picture
        if not self._with_role(*_PANEL_ROLES):
            wanted_height *= 1.5
        height = math.floor(max(_SMALLEST_PICTURE, min(wanted_height, sharp_height)))
        frame = f"box: {{width: 100%, height: {height}}}, radius: 1.5, fill: {_PALE_ACCENT}"

        can_cover = pictures.are_landscapes and sharp_width >= self.cut.width - 2 * _MARGIN
        return self._image(columns[0], frame, "cover" if can_cover else "contain")

    def _kind(self) -> list[str]:
        style = f"size: 7.5, bold: true, case: upper, tracking: 8%, color: {_ACCENT}, align: center"
        return [self._text_if_filled(kind, _value(kind), style) for kind in self._with_role("kind")]

    def _panel(self) -> list[str]:
        """The white panel that holds the facts and all longer text."""
        properties = [
            "grow: 1  # it takes the room that is left",
            "fill: white",
            "radius: 1.5",
            "padding: 1.5",
            "flow: column",
            "gap: 1.2",
            "valign: middle",
        ]
        return _group("panel", properties, [*self._facts(), *self._paragraphs()])

    def _facts(self) -> list[str]:
        """A row of short values with their labels. Further pictures lie in it too, small."""
        facts = []
        for column in self._with_role("picture")[1:]:
            if self.pictures[column.name].found:
                facts += self._image(column, "box: {height: 6}")
            else:
                facts.append(self._fact(column))
        facts += map(self._fact, self._with_role("fact"))
        return _group("facts", ["flow: row", "wrap: true", "gap: [3, 0.6]"], facts)

    def _fact(self, column: Column) -> str:
        return self._text_if_filled(column, _labelled_value(column), "style: fact")

    def _paragraphs(self) -> list[str]:
        points = self.density.body
        rules_stand_alone = len(self.columns) == len(self._with_role("kind", "rules"))
        if rules_stand_alone:
            points *= 1.5
        size = f"size: {points:g}"

        lines = []
        for column in self._with_role("rules"):
            is_brief = max(map(len, column.values)) <= _LONGEST_CENTRED
            align = "align: start"
            if is_brief and not self._with_role("body", "list"):
                align = "align: center, balance: true"
            lines.append(self._text_if_filled(column, _value(column), size, align))
        for column in self._with_role("body"):
            lines.append(self._text_if_filled(column, _labelled_value(column), size))
        for column in self._with_role("list"):
            items = _braced(column.field + " | join('\\n• ')")
            text = f"**{literal(column.name)}**\n• {items}"
            lines.append(self._text_if_filled(column, text, size))
        for column in self._with_role("flavour"):
            style = f"size: {self.density.fact:g}, italic: true, color: ink, align: center"
            lines.append(self._text_if_filled(column, _value(column), style))
        return lines

    def _stats(self) -> list[str]:
        """A row of numbers, each under its label."""
        stats = []
        for column in self._with_role("stat"):
            text = f"{literal(column.name)}\n**{_value(column)}**"
            stats.append(self._text_if_filled(column, text, "style: stat"))

        height = f"box: {{height: {self._scaled(8.5):g}}}"
        if self._stats_fill_the_card:
            height = "grow: 1"
        return _group("stats", [height, "flow: row  # side by side", "gap: 1"], stats)
