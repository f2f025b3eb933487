"""HTML inside Markdown, plain text or a table's cell."""

import re
from collections.abc import Iterator
from html import escape

from lxml.html import HtmlElement

from medcite.ingest.readers.html.appearance import show
from medcite.ingest.readers.html.markup import inline_text, parse_html

_CHANGES_TEXT = re.compile(
    r"<(?:s|del|strike|sub|sup|style|math)[ >]|<!--|<u>\W|<font |<\w+ [^<>]*\bhidden"
    r"|<\w+ [^<>]*style=[^<>]*(?:decoration|display|visibility|font|vertical|opacity|color)",
    re.I,
)
_TAGS = (
    "a|b|br|center|code|del|div|em|font|h[1-6]|hr|i|img|ins|li|m[a-z]+|ol|p|s|small|span|strike|strong|style|sub|sup"
    "|table|tbody|td|th|thead|tr|u|ul"
)
_STRAY = re.compile(rf"<(?!!--|/?(?:{_TAGS})(?:\s+[\w:-]+=[^<>]*|\s+hidden)?\s*/?>)", re.I)
_STRUCK_LETTERS = re.compile("(?:.[\u0335\u0336])+")
_LAYS_OUT = re.compile("br|div|h[1-6]|hr|li|ol|p|table|tbody|td|th|thead|tr|ul")


def as_shown(text: str, left_out: list[str]) -> str:
    """The text without what its tags hide or strike out. Only the tags that lay it out remain."""
    if "\u0336" in text or "\u0335" in text:
        left_out += [struck[::2] for struck in _STRUCK_LETTERS.findall(text)]
        text = _STRUCK_LETTERS.sub("", text)
    if "<" not in text or not _CHANGES_TEXT.search(text):
        return text
    root = parse_html(f"<body><div>{_STRAY.sub('&lt;', text.replace('&', '&amp;'))}")
    left_out += show(root)
    return "".join(part for element in root.iterfind("body") for part in _written(element, outer=2))


def _written(element: HtmlElement, outer: int = 0) -> Iterator[str]:
    """The `outer` elements are our own, and get no tags."""
    tag = str(element.tag)
    has_tags = not outer and _LAYS_OUT.fullmatch(tag)
    spans = (f' {key}="{escape(element.get(key, ""))}"' for key in ("colspan", "rowspan") if element.get(key))
    yield f"<{tag}{''.join(spans)}>" if has_tags else ""
    line: list[HtmlElement | str] = [element.text or ""]
    for index, child in enumerate(element):
        if any(_LAYS_OUT.fullmatch(str(inner.tag)) for inner in child.iter()):
            yield inline_text(line)
            yield from _written(child, int(outer > 1 and not index))
            line = []
        elif child.tag != "style":
            line.append(child)
        line.append(child.tail or "")
    yield inline_text(line)
    yield f"</{tag}>" if has_tags and tag not in ("br", "hr") else ""
