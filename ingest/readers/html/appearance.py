"""Rewrites a page to what a browser shows of it, so that nothing after this has to know its styles."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from lxml.html import Element, HtmlElement

from medcite.ingest.readers.equations import equation_text
from medcite.ingest.readers.html import css
from medcite.ingest.readers.shown import AMOUNT, LOST, Run, in_font, shown_text
from medcite.ingest.structure.notes import note_at_mark

_WHITE = (1.0, 1.0, 1.0, 1.0)
_FAR = -500  # pixels off the page
_NO_TEXT = ("head", "script", "style", "noscript", "template")
_SCRIPT_TAGS = {"super": "sup", "text-top": "sup", "sub": "sub"}
_NOTE_MARK = re.compile(r"[\[(]?(?:注|fn)?(?:\d{1,3}|[a-z]|[*†‡§]{1,3}|[①-⑳])[\])]?")
_LONGEST_NOTE = 600


class _Inherited(NamedTuple):
    font: str = ""
    ink: tuple[float, ...] | None = None
    paper: tuple[float, ...] | None = _WHITE  # None behind a picture, or where a sheet is missing
    struck: bool = False
    invisible: bool = False
    sizeless: bool = False


def show(root: HtmlElement, linked_sheets: Iterable[str | None] = ()) -> list[str]:
    """Returns the texts that are hidden or struck out. A linked sheet that wasn't saved is None."""
    linked = list(linked_sheets)
    own = [style.text or "" for style in root.iter("style") if css.is_for_screen(style.get("media", ""))]
    page = _Page(css.cascade(root, [*filter(None, linked), *own]))
    page.visit(root, _Inherited(paper=None if None in linked else _WHITE))
    _place_notes(root)
    return page.left_out


class _Page:
    def __init__(self, styles: css.Styles) -> None:
        self._styles = styles
        self._counters: Counter[str] = Counter()
        self.left_out: list[str] = []

    def visit(self, element: HtmlElement, outer: _Inherited) -> None:
        style = self._styles.get((element, ""), {})
        if element.tag in _NO_TEXT:
            return
        if _is_hidden(element, style):
            self._empty(element)
            return
        look = _look(element, style, outer)
        self._count(style)
        if element.tag == "math":
            text = equation_text(element)
            element.clear(keep_tail=True)
            element.tag, element.text = "span", text
        if element.tag == "table":
            self._hide_columns(element)
        underlined = element.tag == "u" or "underline" in css.words(style, "text-decoration")
        before = self._generated(element, "before")
        element.text = self._text(before + (element.text or ""), look, underlined and not len(element))
        for child in element:
            self.visit(child, look)
            child.tail = self._text(child.tail or "", look, False)
        if after := self._text(self._generated(element, "after"), look, False):
            element.append(Element("span"))
            element[-1].text = after
        if element.tag in ("p", "li", "td", "span") and any(map(self._covers, element)):
            _mark_amounts_lost(element)
        element.tag = _tag(element, style)

    def _covers(self, element: HtmlElement) -> bool:
        """An opaque patch that is laid over its line. Only a browser knows what it hides."""
        style = self._styles.get((element, ""), {})
        paper = css.colour(style.get("background", []))
        is_laid_over = "absolute" in css.words(style, "position") and paper is not None and paper[3] == 1
        return (
            is_laid_over and not _is_hidden(element, style) and "hidden" not in css.words(style, "visibility")
        )

    def _text(self, text: str, look: _Inherited, underlined: bool) -> str:
        blends_in = look.ink is not None and (look.ink == look.paper or not look.ink[3])
        gone = look.struck or look.invisible or look.sizeless or blends_in
        if gone and not text.strip():
            return text
        return shown_text([Run(text, look.font, "", gone, underlined)], self.left_out)

    def _empty(self, element: HtmlElement) -> None:
        """A hidden row or column keeps its place, for the sake of the cells that are merged across it."""
        self.left_out.append(" ".join(element.xpath(".//text()[not(ancestor::script | ancestor::style)]")))
        if element.tag == "tr":
            for cell in element:
                if "rowspan" not in cell.attrib:
                    cell[:], cell.text = [], ""
            element.set("hidden", "")
        elif element.tag in ("td", "th") and element.xpath("ancestor::table[1]/@data-hidden-columns"):
            element.clear(keep_tail=True)
        else:
            element.clear(keep_tail=True)
            element.tag = "span"

    def _hide_columns(self, table: HtmlElement) -> None:
        hidden: list[bool] = []
        for column in table.xpath("col | colgroup/col"):
            style, span = self._styles.get((column, ""), {}), column.get("span", "")[:2]
            is_gone = _is_hidden(column, style) or "collapse" in css.words(style, "visibility")
            hidden += [is_gone] * (int(span) if span.isdecimal() else 1)
        if any(hidden):
            table.set("data-hidden-columns", " ".join(str(i) for i, gone in enumerate(hidden) if gone))

    def _count(self, style: css.Declarations) -> None:
        for name, is_reset in (("counter-reset", True), ("counter-increment", False)):
            tokens = style.get(name, [])
            for token, following in zip(tokens, [*tokens[1:], None], strict=False):
                if token.type == "ident":
                    step = getattr(following, "int_value", None)
                    count = 0 if is_reset else self._counters[token.value]
                    self._counters[token.value] = count + (int(not is_reset) if step is None else step)

    def _generated(self, element: HtmlElement, part: str) -> str:
        """The words that a style adds, as in `content: "Week " counter(step)`. Bullets and icons are not."""
        style = self._styles.get((element, part), {})
        if part == "before" and element.tag == "li":
            self._counters["list-item"] = len(element.xpath("preceding-sibling::li")) + _start(element)
            style = style or self._styles.get((element, "marker"), {})
        self._count(style)
        text = "".join(self._content(token) for token in style.get("content", ()))
        if "none" in css.words(style, "display") or not re.search(r"[^\W\d]|[%≤≥]", text):
            return ""
        text = in_font(text, css.first_font(style) or "")
        return f"{text.rstrip()}: " if part == "before" and re.search(r"[\d天日周]\s*$", text) else text

    def _content(self, token: Any) -> str:
        if token.type == "function" and token.lower_name == "counter" and token.arguments:
            names = (argument.value for argument in token.arguments if argument.type == "ident")
            return str(self._counters[next(names, "")])
        return (
            re.sub(r"[\x00-\x1f\ud800-\uf8ff\ufffe\uffff]", "", token.value) if token.type == "string" else ""
        )


def _mark_amounts_lost(element: HtmlElement) -> None:
    for inner in element.iter():
        inner.text = AMOUNT.sub(rf"\g<0>{LOST}", inner.text or "")
        if inner is not element:
            inner.tail = AMOUNT.sub(rf"\g<0>{LOST}", inner.tail or "")


def _start(item: HtmlElement) -> int:
    written = item.xpath("string(../@start)")[:6]
    return int(written) if written.isdecimal() else 1


def _is_hidden(element: HtmlElement, style: css.Declarations) -> bool:
    if not style:
        return "hidden" in element.attrib
    is_flat = "hidden" in css.words(style, "overflow") and any(
        css.number(style, name) in (0, 1) for name in ("height", "max-height", "width")
    )
    is_far = any((css.number(style, name) or 0) < _FAR for name in ("left", "top", "text-indent"))
    is_gone = "none" in css.words(style, "display") or "all" in css.words(style, "mso-hide")
    return "hidden" in element.attrib or is_gone or is_flat or is_far or css.number(style, "opacity") == 0


def _look(element: HtmlElement, style: css.Declarations, outer: _Inherited) -> _Inherited:
    look = outer._replace(struck=True) if element.tag in ("s", "strike", "del") else outer
    if element.tag == "font":
        face = element.get("face", look.font).partition(",")[0].strip("'\" ")
        look = look._replace(font=face, ink=css.colour([element.get("color", "")]) or look.ink)
    if "bgcolor" in element.attrib or "background" in element.attrib:
        look = look._replace(paper=css.colour([element.get("bgcolor", "")]))
    if not style:
        return look
    if "background" in style or "background-image" in style:
        paper = None if "background-image" in style else css.colour(style["background"])
        look = look._replace(paper=look.paper if paper and not paper[3] else paper)
    if "absolute" in css.words(style, "position") and "background" not in style:
        look = look._replace(paper=None)
    if visibility := css.words(style, "visibility"):
        look = look._replace(invisible=visibility[0] in ("hidden", "collapse"))
    if (size := css.number(style, "font-size")) is not None:
        look = look._replace(sizeless=size == 0)
    font = css.first_font(style)
    return look._replace(
        font=look.font if font is None else font,
        ink=css.colour(style.get("color", [])) or (None if "color" in style else look.ink),
        struck=look.struck or "line-through" in css.words(style, "text-decoration"),
    )


def _tag(element: HtmlElement, style: css.Declarations) -> str:
    tag = str(element.tag)
    if tag in ("s", "strike", "del"):
        return "span"
    if tag not in ("span", "font", "small", "a", "i", "b", "em") or not style:
        return tag
    if script := _SCRIPT_TAGS.get("".join(css.words(style, "vertical-align"))):
        return script
    rise = css.number(style, "vertical-align") or 0
    if "relative" in css.words(style, "position"):
        rise = css.number(style, "bottom") or -(css.number(style, "top") or 0) or rise
    is_short = len(element.text_content().strip()) <= 3
    return tag if not rise or not is_short else "sup" if rise > 0 else "sub"


def _place_notes(root: HtmlElement) -> None:
    """A mark that links to a short text further down is a footnote's."""
    links = [
        a
        for a in root.xpath("//a[starts-with(@href, '#')]")
        if _NOTE_MARK.fullmatch(a.text_content().strip())
    ]
    if not links:
        return
    order = {element: index for index, element in enumerate(root.iter())}
    targets = {name: one for one in order for name in (one.get("id"), one.get("name")) if name}
    moved = []
    for link in links:
        target = targets.get(link.get("href")[1:])
        if target is None or order[target] < order[link]:
            continue
        note = next(
            iter(target.xpath("ancestor-or-self::*[self::li | self::p | self::div | self::aside][1]")), None
        )
        if note is None or note in link.iterancestors() or note.xpath(".//h1 | .//h2 | .//h3 | .//table"):
            continue
        text, mark = note.text_content().strip(" \n\t↩↑^\ufe0e"), link.text_content().strip()
        if len(text) > _LONGEST_NOTE:
            continue
        text = re.sub(rf"^[\[(]?{re.escape(mark.strip('[]()'))}(?:[\])]|[.:]?\s|(?=[^\W\d]))", "", text)
        holder = next(link.iterancestors("sup"), link)
        holder = holder if holder.text_content().strip(" []()") == mark.strip("[]()") else link
        holder.clear(keep_tail=True)
        holder.tag, holder.text = "span", note_at_mark(text)
        if holder.text:
            moved.append(note)
    for note in moved:
        note.clear(keep_tail=True)
