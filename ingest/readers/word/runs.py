"""The runs of a Word paragraph, with its symbols, fields, equations and footnotes."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from lxml import etree

from medcite.ingest.readers.equations import equation_text, field_text
from medcite.ingest.readers.shown import LOST, PICTURE, Run, in_font
from medcite.ingest.readers.word.formatting import Styles, W, formatted, is_on_white, value

_MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_SYMBOL_FIELD = re.compile(r'\s*SYMBOL\s+(0x[\da-f]{1,4}|\d{1,4})(?:.*?\\f\s*(?:"([^"]*)"|(\S+)))?', re.I)

Note = Callable[[str, str], str]  # from `footnote` or `endnote` and an id, what stands in place of the mark


@dataclass(slots=True)
class _Field:
    instruction: str = ""
    is_drawn: bool = False  # Word draws it from the instruction, and a stored result is ignored


def paragraph_runs(paragraph: etree._Element, styles: Styles, note: Note) -> Iterator[Run]:
    style, on_white = value(paragraph, "pPr/pStyle"), is_on_white(paragraph, styles)
    fields: list[_Field] = []
    for element in _runs_and_equations(paragraph):
        if element.tag == f"{W}fldSimple":
            yield Run(_drawn(element.get(f"{W}instr", "")))
            continue
        if element.tag != f"{W}r":
            runs = list(element.iter(f"{_MATH}r"))
            gone = bool(runs) and all(formatted("", styles.of_run(r, style), on_white).gone for r in runs)
            yield Run(equation_text(element), gone=gone)
            continue
        properties, has_own_mark = styles.of_run(element, style), False
        for child in element.iterchildren("{*}*"):
            name = etree.QName(child).localname
            if name in ("fldChar", "instrText"):
                yield Run(_follow_field(child, fields), gone=formatted("", properties, on_white).gone)
            elif name in ("footnoteReference", "endnoteReference"):
                has_own_mark = child.get(f"{W}customMarkFollows") in ("1", "true")
                text = note(name.removesuffix("Reference"), child.get(f"{W}id", ""))
                yield Run(text, gone=formatted("", properties, on_white).gone)
            elif not has_own_mark and not any(field.is_drawn for field in fields):
                run = formatted(_text(child, name), properties, on_white)
                yield run if name == "t" else run._replace(font="")


def _runs_and_equations(element: etree._Element) -> Iterator[etree._Element]:
    for child in element.iterchildren("{*}*"):
        is_drawn = child.tag == f"{W}fldSimple" and _drawn(child.get(f"{W}instr", ""))
        if is_drawn or child.tag in (f"{W}r", f"{_MATH}oMath"):
            yield child
        else:
            yield from _runs_and_equations(child)


def _text(element: etree._Element, name: str) -> str:
    if name == "t":
        return element.text or ""
    if name == "sym":
        return in_font(chr(int(element.get(f"{W}char", "20"), 16)), element.get(f"{W}font", ""))
    if name == "ruby":
        return "".join(text.text or "" for text in element.iterfind(f"{W}rubyBase//{W}t"))
    if name == "object" and any("Equation" in one.get("ProgID", "") for one in element.iter("{*}OLEObject")):
        return LOST  # the old equation editor stores only a picture
    if name in ("object", "pict", "drawing", "AlternateContent"):
        floats = element.find(".//{*}anchor") is not None or any(
            "position:absolute" in shape.get("style", "") for shape in element.iterchildren("{*}*")
        )
        return "" if floats or element.find(f".//{W}txbxContent") is not None else PICTURE
    return _CHARACTERS.get(name, "")


def _follow_field(element: etree._Element, fields: list[_Field]) -> str:
    step = element.get(f"{W}fldCharType")
    if step == "begin":
        fields.append(_Field())
    elif fields and step is None:
        fields[-1].instruction += element.text or ""
    elif fields and step == "separate":
        fields[-1].is_drawn = bool(_drawn(fields[-1].instruction))
    elif fields:
        return _drawn(fields.pop().instruction)
    return ""


def _drawn(instruction: str) -> str:
    if symbol := _SYMBOL_FIELD.match(instruction):
        code = int(symbol[1], 16 if symbol[1].lower().startswith("0x") else 10)
        return in_font(chr(code), symbol[2] or symbol[3] or "")
    return field_text(instruction) if re.match(r"\s*EQ\b", instruction, re.I) else ""
