"""The narrative text of an SPL section, turned into HTML and from there into blocks."""

import re
from collections.abc import Iterator
from html import escape

from lxml import etree

from medcite.ingest.readers.shown import Run, Script, shown_text
from medcite.ingest.structure.sections import named_kind
from medcite.text.forms import source_form

NAMESPACE = "urn:hl7-org:v3"

_HTML_TAGS = {
    "paragraph": "p", "list": "ul", "item": "li", "table": "table", "caption": "caption", "thead": "thead",
    "tr": "tr", "td": "td", "th": "th", "sup": "sup", "sub": "sub",
}  # fmt: skip
_SCRIPTS: dict[str, Script] = {"sup": "raised", "sub": "lowered"}
_EMPHASIS = re.compile(r"bold|italics|underline", re.I)
_MAX_HEADING_WORDS = 12
_REPEATED_NOTE = 120  # characters; a longer footnote stands only at its first mark


def find(element: etree._Element, path: str) -> list[etree._Element]:
    return list(element.xpath(path, namespaces={"v": NAMESPACE}))


def strings(element: etree._Element, path: str) -> list[str]:
    found = element.xpath(path, namespaces={"v": NAMESPACE})
    return list(dict.fromkeys(text for value in found if (text := source_form(str(value)))))


def first(element: etree._Element, path: str) -> str:
    return next(iter(strings(element, path)), "")


def tag(element: etree._Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def plain_text(element: etree._Element | None) -> str:
    return "" if element is None else source_form(shown_text(_runs(element, ""), []))


def _runs(element: etree._Element, script: Script) -> Iterator[Run]:
    script = _SCRIPTS.get(tag(element), script)
    yield Run(" " if tag(element) == "br" else element.text or "", "", script, False, _is_underlined(element))
    for child in element:
        if tag(child) and not _is_deleted(child):
            yield from _runs(child, script)
        yield Run(child.tail or "", script=script)


def _is_underlined(element: etree._Element) -> bool:
    return "underline" in element.get("styleCode", "").lower()


def _is_deleted(element: etree._Element) -> bool:
    return element.get("revised") == "delete"


def headed_parts(text: etree._Element) -> list[tuple[str, str]]:
    """Sub-headings, each with the HTML under it. SPL sets them as short paragraphs in bold or capitals."""
    parts = [("", [escape(text.text or "")])]
    children = [child for child in text if tag(child)]
    for child, following in zip(children, [*children[1:], None], strict=False):
        first_line = source_form(child.text or "")
        if _looks_like_heading(child) and following is not None and _can_follow_heading(following):
            parts.append((plain_text(child).rstrip(": "), []))
        elif (
            tag(child) == "paragraph"
            and len(child)
            and tag(child[0]) == "br"
            and _is_typed_heading(first_line)
        ):
            parts.append((first_line.rstrip(": "), [to_html(child).replace(escape(child.text or ""), "", 1)]))
        else:
            parts[-1][1].append(to_html(child))
        parts[-1][1].append(escape(child.tail or ""))
    return [(heading, "".join(html)) for heading, html in parts]


def _looks_like_heading(element: etree._Element) -> bool:
    if tag(element) != "paragraph":
        return False
    text = plain_text(element)
    if _is_typed_heading(text):
        return True
    styled = not (element.text or "").strip() and all(
        (_EMPHASIS.search(child.get("styleCode", "")) or not plain_text(child))
        and not (child.tail or "").strip()
        for child in element
    )
    short = 0 < len(text.split()) <= _MAX_HEADING_WORDS and not text.endswith((".", "!"))
    # An order in bold ("Do not crush") must stay quotable.
    return styled and short and text[0].isupper() and not re.match(r"(?i)table|figure|do not|never", text)


def _is_typed_heading(text: str) -> bool:
    """A standard heading in capitals, unless it is an order or the start of a sentence."""
    is_order = re.match("DO NOT|KEEP|STOP|ASK|IF|WHEN", text)
    return text.isupper() and not is_order and named_kind(text, "leaflet") is not None


def _can_follow_heading(element: etree._Element) -> bool:
    """Before a list or the rest of a sentence, the line in bold is a lead-in."""
    return (
        tag(element) == "paragraph" and plain_text(element)[:1].isupper() and not _looks_like_heading(element)
    )


def to_html(element: etree._Element) -> str:
    name = tag(element)
    if name == "br":
        return (
            " " if any(tag(outer) in ("td", "th", "caption") for outer in element.iterancestors()) else "<br>"
        )
    if name in ("", "tfoot") or _is_bullet(element) or _is_deleted(element):
        return ""
    if name == "renderMultiMedia":
        return "<img>"
    if name == "footnoteRef":
        notes = element.xpath("//*[local-name()='footnote'][@ID=$id]", id=element.get("IDREF", ""))
        texts = [text for text in map(plain_text, notes[:1]) if len(text) <= _REPEATED_NOTE]
        return "".join(f" ({escape(text)})" for text in texts)
    if _is_underlined(element) and (element.text or "").strip() in ("<", ">", "+") and not len(element):
        return escape(shown_text(_runs(element, ""), []))
    inner = escape(element.text or "") + "".join(
        to_html(child) + escape(child.tail or "") for child in element
    )
    if name == "footnote":
        return f" ({escape(plain_text(element))})"
    if name not in _HTML_TAGS:
        return inner
    parent = element.getparent()
    html_tag = "p" if name == "caption" and (parent is None or tag(parent) != "table") else _HTML_TAGS[name]
    spans = "".join(
        f' {key}="{escape(element.get(key, ""))}"' for key in ("colspan", "rowspan") if element.get(key)
    )
    # A table's foot comes before its body in the XML.
    notes = [note for foot in element if tag(foot) == "tfoot" for row in foot for note in row]
    after = "".join(f"<p>{escape(plain_text(note))}</p>" for note in notes)
    return f"<{html_tag}{spans}>{inner}</{html_tag}>{after}"


def _is_bullet(element: etree._Element) -> bool:
    parent = element.getparent()
    in_item = tag(element) == "caption" and parent is not None and tag(parent) == "item"
    return in_item and len(plain_text(element)) <= 3
