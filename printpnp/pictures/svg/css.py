"""CSS in an SVG: the declarations that apply to each element, the weakest first."""

from __future__ import annotations

import re
from collections.abc import Iterable
from operator import attrgetter
from typing import Any
from xml.etree.ElementTree import Element

from printpnp.files.cache import memoized
from printpnp.patterns import lazy_pattern
from printpnp.pictures.svg.values import local_name
from printpnp.tuples import NamedTuple

_CLASS_RULE = r"\s*(\.[\w-]+(?:\s*,\s*\.[\w-]+)*)\s*\{([^{}!]*)\}"
_NEEDS_A_PARSER = lazy_pattern(r"""/\*|[!\\{]|url\(\s*["']?data:""")
_SHOWN_MEDIA = ("", "all", "screen", "onlyscreen", "(prefers-color-scheme:light)")
_RULES_OF_RULES = ("media", "supports", "layer", "container", "scope", "import")
_NOT_FOR_US = lazy_pattern(r"print|.*(prefers-|forced-colors|font).*")  # other screens, web fonts


class Declaration(NamedTuple):
    """One `name: value`."""

    name: str
    value: str
    is_important: bool = False


class StyleSheets:
    """An SVG's style sheets.

    `is_plain` says that they have only rules for classes. `unread` names what could not be read.
    """

    def __init__(self, root: Element) -> None:
        self.unread: list[str] = []
        self._by_class: dict[str, list[tuple[int, tuple[Declaration, ...]]]] = {}
        self._by_element: dict[Element, list[Declaration]] = {}

        sheets = [element for element in root.iter() if _is_sheet(element)]
        text = "\n".join(sheet.text or "" for sheet in sheets)
        self.is_plain = "/*" not in text and _has_only_class_rules(text)
        if self.is_plain:  # as drawing programs write them, which needs no library
            for place, (selectors, body) in enumerate(re.findall(_CLASS_RULE, text.rstrip())):
                for selector in selectors.split(","):
                    rule = place, declarations(body)
                    self._by_class.setdefault(selector.strip()[1:], []).append(rule)
        else:
            self._match(root, text)

    def declared(self, element: Element) -> tuple[Declaration, ...]:
        """What the sheets and its own `style` say of an element. Later ones beat earlier ones."""
        found = list(self._by_element.get(element, ()))
        rules: list[tuple[int, tuple[Declaration, ...]]] = []
        for name in element.get("class", "").split():
            rules += self._by_class.get(name, ())
        for _, body in sorted(rules):
            found += body
        found += declarations(element.get("style", ""))
        return tuple(sorted(found, key=attrgetter("is_important")))

    def _match(self, root: Element, text: str) -> None:
        import cssselect2
        import tinycss2

        matcher = cssselect2.Matcher()
        self._add_rules(matcher, tinycss2.parse_stylesheet(text, True, True))
        for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
            found = self._by_element[wrapper.etree_element] = []
            for _, _, pseudo_element, body in matcher.match(wrapper):
                if not pseudo_element:
                    found += body

    def _add_rules(self, matcher: Any, rules: Iterable[Any]) -> None:
        import cssselect2
        import tinycss2

        for rule in rules:
            if rule.type == "qualified-rule":
                try:
                    selectors = cssselect2.compile_selector_list(rule.prelude)
                except cssselect2.SelectorError:
                    self.unread.append(f"the selector {tinycss2.serialize(rule.prelude).strip()}")
                    continue
                if any(token.type == "{} block" for token in rule.content):
                    self.unread.append("a CSS rule inside another")
                body = declarations(tinycss2.serialize(rule.content))
                for selector in selectors:
                    matcher.add_selector(selector, body)
            elif rule.type == "at-rule":
                keyword = rule.lower_at_keyword
                query = "".join(tinycss2.serialize(rule.prelude).lower().split())
                if keyword == "media" and query in _SHOWN_MEDIA:
                    self._add_rules(matcher, tinycss2.parse_rule_list(rule.content or []))
                elif keyword in _RULES_OF_RULES and not _NOT_FOR_US.fullmatch(query):
                    self.unread.append(f"the CSS rule @{keyword}")


def _is_sheet(element: Element) -> bool:
    return local_name(element) == "style" and element.get("type", "") in ("", "text/css")


def _has_only_class_rules(text: str) -> bool:
    *rules, rest = text.split("}")
    return not rest.strip() and all(re.fullmatch(_CLASS_RULE, rule + "}") for rule in rules)


@memoized(4096)
def declarations(text: str) -> tuple[Declaration, ...]:
    """The declarations in `name: value; name: value`."""
    found = []
    if _NEEDS_A_PARSER.search(text):
        import tinycss2

        for parsed in tinycss2.parse_blocks_contents(text, skip_comments=True):
            if parsed.type == "declaration":
                value = tinycss2.serialize(parsed.value).replace("/**/", "").strip()
                found.append(Declaration(_name(parsed.name), value, parsed.important))
    else:
        for declaration in text.split(";"):
            name, _, value = declaration.partition(":")
            found.append(Declaration(_name(name.strip()), value.strip()))
    return tuple(declaration for declaration in found if declaration.value)


def _name(name: str) -> str:
    """A property's name. Only in that of a variable does letter case count."""
    return name if name.startswith("--") else name.lower()
