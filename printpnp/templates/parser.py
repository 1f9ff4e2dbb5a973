"""Parsing a template's map into elements."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

from printpnp.expressions.compiler import Evaluate
from printpnp.expressions.formulas import Formula, compile_value
from printpnp.expressions.values import as_text, is_blank, record
from printpnp.findings import Problem, Report, listing, quoted, suggest
from printpnp.places import Where
from printpnp.readers.nodes import Map
from printpnp.schema.element_kinds import (
    KIND_OF_KEY,
    element_kind,
    keys_by_kind,
    kind_keys_in_words,
)
from printpnp.schema.keys import Key, Palette, Section, not_a_map, parse_key, unknown_key
from printpnp.schema.languages import Picked, Translator, has_words
from printpnp.schema.template_keys import ANCHORS, STRUCTURAL, TEMPLATE
from printpnp.schema.text_keys import KEYWORD_STYLE, PLAIN_KEYWORD_KEYS, SPAN_KEYS
from printpnp.templates.model import (
    Declaration,
    Element,
    Let,
    Setting,
    Settings,
    Template,
    Variable,
)
from printpnp.templates.resolutions import NO_RESOLUTIONS, Resolutions
from printpnp.templates.sources import SourceTracer, without_icons

_STRUCTURE = ("group", "use", "if", "for", "let")  # read once, not for each card


class TemplateParser:
    """Parses one template. `load` finds those that it uses."""

    def __init__(
        self,
        palette: Palette,
        translator: Translator,
        report: Report,
        load: Callable[[str, Where], Template],
        resolutions: Resolutions = NO_RESOLUTIONS,
    ) -> None:
        self._resolutions = resolutions
        self._palette = palette
        self._translator = translator
        self._report = report
        self._load = load
        self._keys_by_kind = keys_by_kind()
        self._all_keys: dict[str, Key] = {}
        for section in self._keys_by_kind.values():
            self._all_keys |= section.keys
        self._styles: dict[str, dict[str, Settings]] = {kind: {} for kind in self._keys_by_kind}
        self._keywords: tuple[tuple[str, Settings], ...] = ()
        self._tracer = SourceTracer()

    def parse(self, name: str, node: Map, game_keywords: Map) -> Template:
        """The template that a merged map holds. Its faults go to the report."""
        picked, _ = self._translator.pick(node)
        keys = TEMPLATE.read(picked, node.where, self._report)

        let = self._let(keys.get("let"))
        for style_name, style, _where in self._entries(keys.get("styles"), "a style"):
            self._add_style(style_name, style)
        template_keywords = keys.get("keywords", Map(node.where))
        self._keywords = self._parse_keywords(game_keywords.overlaid(template_keywords))

        elements = []
        if "background" in keys:
            background = self._background(keys["background"], keys.place("background"))
            if background:
                elements.append(background)
        elements += self._elements(keys.get("elements"))

        defaults = None
        if "defaults" in keys:
            defaults = record(self._translator.deep(keys["defaults"]))
        return Template(name, node.where, tuple(elements), let, defaults)

    def _translated(self, node: Map) -> Picked:
        """An element's or a style's keys in our language.

        `size.ja` needs no `size` beside it: other languages take the style's, or the default.
        """
        if not any("." in key for key in node):
            return Picked(node, set())
        translations = self._translator.translations([*self._all_keys, *node])
        return self._translator.pick(node, translations)

    def _entries(self, node: Map | None, what: str) -> list[tuple[str, Map, Where]]:
        """The name, map and place of each entry. One that is no map is reported as `what`."""
        if node is None:
            return []
        entries = []
        for name, entry in node.items():
            where = node.place(name)
            if isinstance(entry, Map):
                entries.append((name, entry, where))
            elif entry is not None:
                problem = not_a_map(entry, f"{what}, {quoted(name)},")
                self._report.add(problem.at(where))
        return entries

    def _setting(self, key: Key, value: Any, where: Where) -> Setting:
        """One property: parsed now, or compiled if it holds `{{ }}`."""
        key = self._resolutions.key_at(key, where)
        formula = compile_value(value)
        if formula is None:
            return Setting(key, where, parse_key(key, value, self._palette))
        sources = self._tracer.sources_of(value)
        is_lone = isinstance(formula, Formula) and bool(formula.lone)
        return Setting(key, where, value, formula, sources.names, sources.printed, is_lone)

    def _settings(self, section: Section, node: Map) -> Settings:
        """The properties that a map gives, without those that are blank."""
        settings = {}
        for name, value in node.items():
            where = node.place(name)
            with self._report.catching(where):
                key = section.key(name)
                if not is_blank(value):
                    settings[name] = self._setting(key, value, where)
        return settings

    def _add_style(self, name: str, written: Map) -> None:
        """Parse a style for every kind of element. Each takes the properties that it has."""
        node, _ = self._translated(written)
        for kind in self._keys_by_kind:
            self._styles[kind][name] = {}

        for key, value in node.items():
            where = node.place(key)
            with self._report.catching(where):
                if key not in self._all_keys or key in STRUCTURAL:
                    allowed = [other for other in self._all_keys if other not in STRUCTURAL]
                    raise unknown_key(key, allowed, "a style")
                if not is_blank(value):
                    self._add_to_style(name, key, value, where)

    def _add_to_style(self, style: str, key: str, value: Any, where: Where) -> None:
        """Give one property of a style to each kind that takes it. Raises Problem if none does."""
        declarations = _declarations(key)
        refusals = []
        for declared, kinds in declarations:
            try:
                setting = self._setting(declared, value, where)
            except Problem as problem:
                refusals.append(problem)
                continue
            for kind in kinds:
                self._styles[kind][style][key] = setting
        if len(refusals) == len(declarations):
            raise refusals[0]

    def _parse_keywords(self, node: Map) -> tuple[tuple[str, Settings], ...]:
        """Each keyword, with the properties that it is drawn in."""
        keywords = []
        for word, style in node.items():
            if style is None:
                continue
            with self._report.catching(node.place(word)):
                settings = self._keyword_settings(word, style, node.place(word))
                if word.strip():
                    keywords.append((word, settings))
        return tuple(keywords)

    def _keyword_settings(self, word: str, style: Any, where: Where) -> Settings:
        """A keyword's properties, from a map of them or from a style's name."""
        if not isinstance(style, Map):
            return self._plain_keyword_settings(word, as_text(style), where)

        translations = self._translator.translations([*KEYWORD_STYLE.keys, *style])
        node, _ = self._translator.pick(style, translations)
        own = self._settings(KEYWORD_STYLE, node)
        named = own.pop("style", None)
        if named and named.formula:
            raise Problem("a keyword's style cannot use {{ }}", "write a style's name")
        settings: Settings = {}
        for name in named.value if named else ():
            settings |= span_settings(style_named(name, self._styles["text"]))
        return settings | own

    def _plain_keyword_settings(self, word: str, style: str, where: Where) -> Settings:
        """What a keyword takes from a style that is just named. A note tells of the rest."""
        settings = span_settings(style_named(style, self._styles["text"]))
        taken = (*PLAIN_KEYWORD_KEYS, "underline", "strike", "icon_label_color")
        if left := [key for key in settings if key not in taken]:
            message = f"the keyword {quoted(word)} takes no {listing(left)} from {quoted(style)}"
            hint = f"to take all of the style, write {word}: {{style: {style}}}"
            self._report.note("keyword-style", message, where, hint)
        return {key: setting for key, setting in settings.items() if key in taken}

    def _let(self, node: Map | None) -> Let:
        if node is None:
            return ()
        variables = []
        for name, value in self._translator.deep(node).items():
            where = node.place(name)
            with self._report.catching(where):
                evaluate = compile_value(value) or _constant(name, value)
                sources = self._tracer.sources_of(value)
                self._tracer.declare(name, sources)
                variables.append(Variable(name, evaluate, where, sources.names, value))
        return tuple(variables)

    def _background(self, value: Any, where: Where) -> Element | None:
        """The element that `background` stands for: a picture, or a filled rectangle."""
        if isinstance(value, Map) and "image" in value:
            node = Map(where, [("fit", "cover")]).overlaid(value)
        else:
            node = Map(where, [("shape", "rect"), ("fill", value)])
        return self._element("background", node, where)

    def _elements(self, node: Map | None) -> tuple[Element, ...]:
        """The elements of a template or a group, in the order in which they are drawn."""
        if node is None:
            return ()
        elements = []
        for name, keys, where in self._entries(node, "an element"):
            if element := self._element(name, keys, where):
                elements.append(element)

        in_order = elements.copy()
        for element in elements:
            siblings = [name for name in node if name != element.name]
            for key in (*ANCHORS, "behind"):
                setting = element.settings.get(key)
                if setting and self._check_sibling(setting, siblings) and key == "behind":
                    _move_behind(in_order, element, setting.value)
            avoid = element.settings.get("avoid")
            if avoid and not avoid.formula:
                for name in avoid.value:
                    self._check_sibling(avoid._replace(value=name), siblings)
        return tuple(in_order)

    def _check_sibling(self, setting: Setting, siblings: list[str]) -> bool:
        """Whether a key such as `below` is sure to name a sibling. A fault is reported."""
        key = setting.key.name
        if setting.formula:
            if key == "behind":
                message = "behind cannot use {{ }}"
                self._report.error("bad-value", message, setting.where, "write an element's name")
            return False
        if setting.value not in siblings:
            message = f"{key}: there is no other element {quoted(setting.value)} in this group"
            hint = suggest(setting.value, siblings)
            self._report.error("unknown-name", message, setting.where, hint)
            return False
        return True

    def _element(self, name: str, written: Map, where: Where) -> Element | None:
        """One element, or None if its keys do not say which kind it is."""
        node, translated_keys = self._translated(written)
        kind_keys = [key for key in KIND_OF_KEY if node.get(key) is not None]
        if len(kind_keys) != 1:
            self._report_unclear_kind(name, node, kind_keys, where)
            return None
        kind = KIND_OF_KEY[kind_keys[0]]
        section = self._keys_by_kind[kind]

        element = Element(name, kind, where, {})
        if isinstance(written, Declaration):
            element.id = written.id
        structure, properties = _split_structure(node, where)
        with self._tracer.inside_element():
            self._set_structure(element, section.read(structure, where, self._report))
            element.settings = self._settings(section, properties)

        element.styles = self._styles[kind]
        if element_kind(kind).has_words:
            element.keywords = self._keywords
        if self._translator.translating and "text" not in translated_keys:
            element.untranslated = has_words(without_icons(node.get("text")))

        if "style" in element.settings:
            self._check_style_names(element)
        else:  # a style could give the key that is missing
            self._check_idle_keys(element)
        return element

    def _set_structure(self, element: Element, structure: Map) -> None:
        """Give an element its condition, loop, variables and children."""
        element.condition = structure.get("if")
        element.loop = structure.get("for")
        if element.loop:
            self._tracer.declare_loop(element.loop)
        element.let = self._let(structure.get("let"))

        if "group" in self._keys_by_kind[element.kind].keys:
            element.children = self._elements(structure.get("group"))
        if "use" in structure:
            where = structure.place("use")
            with self._report.catching(where):
                element.used = self._load(structure["use"], where)

    def _check_style_names(self, element: Element) -> None:
        """Report a style that the template lacks. A formula's is checked for each card."""
        setting = element.settings["style"]
        if not setting.formula:
            with self._report.catching(setting.where):
                for name in setting.value:
                    style_named(name, element.styles)

    def _check_idle_keys(self, element: Element) -> None:
        """Report a key that the element's other keys leave with no meaning."""
        written = {name: setting.value for name, setting in element.settings.items()}
        if idle := element_kind(element.kind).idle_key(written):
            name, problem = idle
            self._report.add(problem.at(element.settings[name].where))

    def _report_unclear_kind(
        self, name: str, node: Map, kind_keys: list[str], where: Where
    ) -> None:
        """Report an element that has none of the keys that give a kind, or several."""
        unknown = [key for key in node if key not in self._all_keys]
        for key in unknown:
            problem = unknown_key(key, self._all_keys, "an element")
            self._report.add(problem.at(node.place(key)))

        if kind_keys:
            first, second, *_ = kind_keys
            message = f"{quoted(name)} has both {first} and {second}"
            hint = "make them two elements; text and pictures can have a fill of their own"
            self._report.error("bad-value", message, where, hint)
        elif not unknown:
            message = f"{quoted(name)} does not say what to draw"
            hint = (
                f"give it one of {kind_keys_in_words()}; "
                "to change an inherited one, spell its name alike"
            )
            self._report.error("bad-value", message, where, hint)


@cache
def _declarations(name: str) -> list[tuple[Key, list[str]]]:
    """The keys of this name, each with the kinds of element that share it."""
    found: dict[int, tuple[Key, list[str]]] = {}
    for kind, section in keys_by_kind().items():
        if declared := section.keys.get(name):
            _, kinds = found.setdefault(id(declared), (declared, []))
            kinds.append(kind)
    return list(found.values())


def style_named(name: str, styles: dict[str, Settings]) -> Settings:
    """The style of that name. An unknown one is a Problem."""
    if name not in styles:
        raise Problem(f"there is no style {quoted(name)}", suggest(name, styles), "unknown-name")
    return styles[name]


def span_settings(style: Settings) -> Settings:
    """The properties of a style that mean something for a few words within a text."""
    return {key: setting for key, setting in style.items() if key in SPAN_KEYS}


def _split_structure(node: Map, where: Where) -> tuple[Map, Map]:
    """An element's keys as two maps: its structure, and its properties."""
    structure = Map(where)
    properties = Map(where)
    for key, value in node.items():
        if value is None and (key in KIND_OF_KEY or key in _STRUCTURE):
            continue  # it only cancels an inherited key
        part = structure if key in _STRUCTURE else properties
        part.take(key, node, key)
    return structure, properties


def _move_behind(elements: list[Element], element: Element, sibling: str) -> None:
    """Move an element to just before a sibling, or to the start if that could not be parsed."""
    elements.remove(element)
    names = [other.name for other in elements]
    index = names.index(sibling) if sibling in names else 0
    elements.insert(index, element)


def _constant(name: str, value: Any) -> Evaluate:
    """A formula for an entry of `let` that holds no `{{ }}`. It is read as a card's field is."""
    field_value = record({name: value})[name]
    return lambda scope: field_value
