"""The part of CSS that decides which characters a page shows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

import cssselect
import tinycss2
from lxml import etree
from lxml.html import HtmlElement
from tinycss2.color3 import parse_color

Declarations = dict[str, list[Any]]  # each property's tokens
Styles = dict[tuple[HtmlElement, str], Declarations]  # by element, and "", "before" or "after"

_PROPERTIES = {
    "display", "visibility", "opacity", "text-decoration", "text-decoration-line", "font", "font-family",
    "font-size", "vertical-align", "position", "top", "bottom", "left", "text-indent", "height", "max-height",
    "width", "overflow", "clip", "color", "background", "background-color", "background-image", "content",
    "counter-reset", "counter-increment", "mso-hide",
}  # fmt: skip
_SAME = {"text-decoration-line": "text-decoration", "background-color": "background"}
_INLINE = (1000, 0, 0)  # a style attribute outranks every selector
_TRANSLATOR = cssselect.HTMLTranslator()


def cascade(root: HtmlElement, sheets: Iterable[str]) -> Styles:
    """Each element's own declarations, after importance, specificity and order have been weighed."""
    found: list[tuple[tuple[HtmlElement, str], tuple[int, int, int], list[Any]]] = []
    rules = (rule for sheet in sheets for rule in _screen_rules(tinycss2.parse_stylesheet(sheet, True, True)))
    classes = {name for names in root.xpath("//@class") for name in names.split()}
    for rule in rules:
        if declarations := _declarations(rule.content):
            for selector, elements in _matches(root, tinycss2.serialize(rule.prelude), classes):
                part = str(selector.pseudo_element or "")
                found += [((element, part), selector.specificity(), declarations) for element in elements]
    found += [((one, ""), _INLINE, _declarations(one.get("style"))) for one in root.xpath("//*[@style]")]
    weighed = [
        (one.important, rank, target, one) for target, rank, declarations in found for one in declarations
    ]
    styles: Styles = defaultdict(dict)
    for _, _, target, declaration in sorted(weighed, key=lambda entry: entry[:2]):
        name = _SAME.get(declaration.lower_name, declaration.lower_name)
        styles[target][name] = [token for token in declaration.value if token.type != "whitespace"]
    return styles


def _screen_rules(rules: list[Any]) -> Iterator[Any]:
    """Without those for print and for narrow screens."""
    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif getattr(rule, "lower_at_keyword", "") in ("media", "layer", "supports") and rule.content:
            is_shown = is_for_screen(tinycss2.serialize(rule.prelude))
            yield from _screen_rules(tinycss2.parse_rule_list(rule.content, True, True)) if is_shown else ()


def is_for_screen(media: str) -> bool:
    others = ("print", "speech", "max-", "prefers-", "portrait", "<", "not ")
    return any(not any(word in query for word in others) for query in media.lower().split(","))


def _declarations(source: Any) -> list[Any]:
    parsed = tinycss2.parse_declaration_list(source, True, True)
    return [one for one in parsed if one.type == "declaration" and one.lower_name in _PROPERTIES]


def _matches(
    root: HtmlElement, selectors: str, classes: set[str]
) -> Iterator[tuple[cssselect.Selector, list[HtmlElement]]]:
    try:
        for selector in cssselect.parse(selectors):
            # A site's sheet has thousands of rules, and few are for classes that this page uses.
            needed = getattr(selector.parsed_tree, "class_name", None)
            if needed is None or needed in classes:
                yield selector, root.xpath(_TRANSLATOR.css_to_xpath(_without_pseudo(selector)))
    except (cssselect.SelectorError, etree.XPathError, ValueError):
        return  # a browser skips a rule that it doesn't know, too


def _without_pseudo(selector: cssselect.Selector) -> str:
    return cssselect.Selector(selector.parsed_tree).canonical() or "*"


def words(style: Declarations, name: str) -> list[str]:
    return [token.value.lower() for token in style.get(name, ()) if token.type in ("ident", "string")]


def number(style: Declarations, name: str) -> float | None:
    """The first number of a value, whatever its unit."""
    tokens = (token for token in style.get(name, ()) if token.type in ("number", "dimension", "percentage"))
    return next((float(token.value) for token in tokens), None)


def colour(tokens: list[Any]) -> tuple[float, ...] | None:
    """Red, green, blue and opacity."""
    return next((tuple(found) for token in tokens if isinstance(found := parse_color(token), tuple)), None)


def first_font(style: Declarations) -> str | None:
    tokens = style.get("font-family")
    if tokens is None and "font" in style:  # the families follow the size
        sizes = [
            i for i, token in enumerate(style["font"]) if token.type in ("number", "dimension", "percentage")
        ]
        tokens = style["font"][sizes[-1] + 1 :] if sizes else None
    if tokens is None:
        return None
    names = (str(getattr(token, "value", "")) for token in tokens)
    font = " ".join(names).partition(",")[0].strip()
    return None if font in ("inherit", "unset") else font
