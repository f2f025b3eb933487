"""What Word shows of a run: its own formatting, over that of its styles."""

from lxml import etree

from medcite.ingest.readers.shown import Run, Script

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"

Properties = dict[str, dict[str, str]]  # each setting's attributes, without namespaces

_OFF = ("0", "false", "off", "none")
_SHIFTED = 4  # half points; less only evens out a line
_SCRIPTS: dict[str, Script] = {"superscript": "raised", "subscript": "lowered"}
_NO_FILL = ("", "AUTO", "FFFFFF")


def value(element: etree._Element | None, path: str) -> str | None:
    """The `w:val` at a path such as `pPr/pStyle`."""
    found = None if element is None else element.find(W + path.replace("/", f"/{W}"))
    return None if found is None else found.get(f"{W}val", "")


def is_on(properties: Properties, name: str) -> bool:
    return name in properties and properties[name].get("val") not in _OFF


def properties_of(element: etree._Element | None) -> Properties:
    settings = () if element is None else element.iterchildren(f"{W}*")
    return {
        str(setting.tag).removeprefix(W): {str(k).removeprefix(W): str(v) for k, v in setting.attrib.items()}
        for setting in settings
    }


class Styles:
    def __init__(self, root: etree._Element) -> None:
        self._by_id = {style.get(f"{W}styleId"): style for style in root.iter(f"{W}style")}
        self._inherited: dict[tuple[str | None, ...], Properties] = {}

    def lineage(self, style_id: str | None) -> list[etree._Element]:
        """The style, and then those that it is based on."""
        found: list[etree._Element] = []
        while style_id and (style := self._by_id.get(style_id)) is not None and style not in found:
            found.append(style)
            style_id = value(style, "basedOn")
        return found

    def name(self, style_id: str | None) -> str:
        return value(self._by_id.get(style_id), "name") or ""

    def of_run(self, run: etree._Element, paragraph_style: str | None) -> Properties:
        styles = paragraph_style, value(run, "rPr/rStyle")
        if styles not in self._inherited:
            merged: Properties = {}
            for style in (style for style_id in styles for style in reversed(self.lineage(style_id))):
                merged = _over(merged, properties_of(style.find(f"{W}rPr")))
            self._inherited[styles] = merged
        return _over(self._inherited[styles], properties_of(run.find(f"{W}rPr")))


def _over(under: Properties, own: Properties) -> Properties:
    return under | own | {"rFonts": under.get("rFonts", {}) | own.get("rFonts", {})}


def formatted(text: str, properties: Properties, on_white: bool) -> Run:
    fonts = properties.get("rFonts", {})
    font = fonts.get("ascii" if text.isascii() else "hAnsi") or fonts.get("ascii", "")
    ink, fill = (
        properties.get(name, {}).get(key, "").upper() for name, key in (("color", "val"), ("shd", "fill"))
    )
    blends_in = ink == ("FFFFFF" if fill in _NO_FILL and on_white else fill or None) != "AUTO"
    gone = any(is_on(properties, name) for name in ("vanish", "strike", "dstrike"))
    gone = gone or (blends_in and not is_on(properties, "highlight"))
    return Run(text, font, _script(text, properties), gone, is_on(properties, "u"))


def _script(text: str, properties: Properties) -> Script:
    if script := _SCRIPTS.get(properties.get("vertAlign", {}).get("val", "")):
        return script
    shift = properties.get("position", {}).get("val", "")
    if not shift.lstrip("-").isdecimal() or abs(int(shift)) < _SHIFTED or len(text.strip()) > 3:
        return ""
    return "raised" if int(shift) > 0 else "lowered"


def is_on_white(paragraph: etree._Element, styles: Styles) -> bool:
    """False wherever a shading, a table's style, a shape or the page's colour may lie behind it."""
    shaded = [*styles.lineage(value(paragraph, "pPr/pStyle")), paragraph]
    shadings = [element.find(f"{W}pPr/{W}shd") for element in shaded]
    for outer in paragraph.iterancestors():
        if outer.tag == f"{W}txbxContent" or outer.find(f"{W}background") is not None:
            return False
        if outer.tag == f"{W}tc":
            shadings.append(outer.find(f"{W}tcPr/{W}shd"))
        elif outer.tag == f"{W}tbl":
            table_styles = styles.lineage(value(outer, "tblPr/tblStyle"))
            shadings += [
                outer.find(f"{W}tblPr/{W}shd"),
                *(s for t in table_styles for s in t.iter(f"{W}shd")),
            ]
    return all(one is None or one.get(f"{W}fill", "").upper() in _NO_FILL for one in shadings)
