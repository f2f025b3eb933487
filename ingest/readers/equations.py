"""Writes an equation on one line: Word's OMML and EQ fields, and MathML."""

import re

from lxml import etree

from medcite.ingest.readers.shown import LOST, Script, fraction, with_scripts

_SCRIPTS: dict[str, tuple[Script, ...]] = {
    "sSup": ("", "raised"), "sSub": ("", "lowered"), "sSubSup": ("", "lowered", "raised"),
    "msup": ("", "raised"), "msub": ("", "lowered"), "msubsup": ("", "lowered", "raised"),
}  # fmt: skip
_TOKENS = {"t", "mn", "mi", "mo", "mtext"}
_GROUPS = {
    "oMathPara", "oMath", "r", "e", "num", "den", "sup", "sub", "deg", "box", "borderBox", "func", "fName",
    "ins", "math", "mrow", "mstyle", "mpadded", "semantics",
}  # fmt: skip
_SILENT = {"del", "annotation", "annotation-xml", "mphantom", "bookmarkStart", "bookmarkEnd", "proofErr", ""}
_EQ_FRACTION = re.compile(r"\\f\s*\(([^(),;]*)[,;]([^(),;]*)\)", re.I)
_EQ_RAISED = re.compile(r"\\s\s*\\up\s*\d*\s*\(([^()]*)\)", re.I)
_EQ_CIRCLED = re.compile(r"\\o\s*\\ac\s*\(○[,;]\s*([1-9]|1\d)\)", re.I)


def equation_text(element: etree._Element) -> str:
    """A part that has no one-line form, such as a matrix, is marked as lost."""
    name = _name(element)
    if name in _TOKENS:
        return element.text or ""
    if name == "mspace":
        return " "
    parts = [equation_text(child) for child in element if not _is_silent(child)]
    if name in _GROUPS:
        return "".join(parts)
    parts = [part.strip() for part in parts]
    if name in ("f", "mfrac") and len(parts) == 2:
        return fraction(*parts)
    if len(_SCRIPTS.get(name, ())) == len(parts) > 0:
        return with_scripts(list(zip(_SCRIPTS[name], parts, strict=True)))
    if name == "msqrt" or (name == "rad" and not any(parts[:-1])):
        return f"√({''.join(parts)})"
    return f"({', '.join(parts)})" if name in ("d", "mfenced") else LOST


def field_text(instruction: str) -> str:
    r"""What a field such as `EQ \f(1,2)` shows."""
    text = _EQ_FRACTION.sub(
        lambda found: fraction(found[1].strip(), found[2].strip()), instruction.strip()[2:]
    )
    text = _EQ_RAISED.sub(lambda found: with_scripts([("raised", found[1])]), text)
    text = _EQ_CIRCLED.sub(lambda found: chr(ord("①") + int(found[1]) - 1), text)
    return LOST if "\\" in text else text.removeprefix(" ").rstrip()


def _name(element: etree._Element) -> str:
    return re.split("[}:]", element.tag)[-1] if isinstance(element.tag, str) else ""


def _is_silent(element: etree._Element) -> bool:
    return _name(element) in _SILENT or _name(element).endswith("Pr")
