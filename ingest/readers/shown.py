"""From runs of formatted text to the characters that a reader sees. Every format ends here."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby
from typing import Literal, NamedTuple

from medcite.text.latex import superscript

LOST = "\ufffd"  # stands for what is shown but can't be read; its sentence is held back
PICTURE = "\ufffc"

Script = Literal["", "raised", "lowered"]

# Adobe's Symbol encoding. A typed µ stays: in this font it would be ∝, which nobody means.
_SYMBOL = {
    **dict(zip(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ", strict=True)),
    **dict(zip(b"abcdefghijklmnopqrstuvwxyz", "αβχδεφγηιϕκλμνοπθρστυϖωξψζ", strict=True)),
    **dict(zip(b"@\xa2\xa3\xa4\xa5\xab\xac\xad\xae\xaf\xb2\xb3\xb4", "≅′≤/∞↔←↑→↓″≥×", strict=True)),
    **dict(
        zip(b"\xb7\xb8\xb9\xba\xbb\xbc\xd2\xd3\xd4\xd6\xd7\xde\xe2\xe3\xe4", "•÷≠≡≈…®©™√·⇒®©™", strict=True)
    ),
}
_WINGDINGS = {
    **dict(zip(b" \xfb\xfc\xfd\xfe\xdf\xe0\xe1\xe2\xe7\xe8\xe9\xea", " ✗✓✗✓←→↑↓←→↑↓", strict=True)),
    **dict(zip(range(0x81, 0x8B), "①②③④⑤⑥⑦⑧⑨⑩", strict=True)),
}
_SYMBOL_FONT = re.compile(
    r"(?:[A-Z]{6}\+)?(?:symbol(?: ?mt|ps| ?tiger)?|standard ?symbols.*)(?:[-,].*)?", re.I
)
_PICTURE_FONT = re.compile(r"(?:[A-Z]{6}\+)?(?:wingdings|webdings)", re.I)
_PRIVATE = 0xF000  # Word and Excel also store such a font's characters this far up
_UNDERLINED = {">": "≥", "<": "≤", "+": "±"}  # as on a typewriter
_FRACTIONS = {unicodedata.normalize("NFKC", sign): sign for sign in "¼½¾⅓⅔⅕⅛⅜⅝⅞"}
_RAISED_LETTERS = str.maketrans("abcdefgh", "ᵃᵇᶜᵈᵉᶠᵍʰ")
_UNIT = r"(?:[mμµn]?g|mcg|m[lL]|IU|tablets?|capsules?|teaspoon\w*)(?![a-z])|[片粒袋支丸滴克]|[毫微][克升]"
AMOUNT = re.compile(rf"\d ?(?:{_UNIT})")
_PICTURE_IN_AMOUNT = re.compile(rf"(?<=\S)(\s*){PICTURE}(?=\s*(?:\d|{_UNIT}))|(?<=\d)(\s*){PICTURE}(?=\s*\w)")


class Run(NamedTuple):
    text: str
    font: str = ""
    script: Script = ""
    gone: bool = False  # struck out or hidden
    underlined: bool = False


def is_symbol_font(font: str) -> bool:
    return bool(_SYMBOL_FONT.fullmatch(font))


def in_font(text: str, font: str) -> str:
    """The characters that a font shows for these codes: `m` in Symbol is `μ`."""
    if is_symbol_font(font):
        return "".join(_SYMBOL.get(code, chr(code)) for code in _codes(text))
    if _PICTURE_FONT.match(font):
        signs = _WINGDINGS if font.lower().endswith("wingdings") else {32: " "}
        return "".join(signs.get(code, "•" if 32 < code < 256 else chr(code)) for code in _codes(text))
    return text


def _codes(text: str) -> list[int]:
    return [code - _PRIVATE if 32 <= code - _PRIVATE < 256 else code for code in map(ord, text)]


def shown_text(runs: Iterable[Run], left_out: list[str]) -> str:
    """What is struck out or hidden is added to `left_out`."""
    kept: list[Run] = []
    for gone, group in groupby((run for run in runs if run.text), lambda run: run.gone):
        if gone:
            left_out.append("".join(run.text for run in group))
        else:
            kept += group
    return with_scripts(
        [
            (script, "".join(map(_characters, group)))
            for script, group in groupby(kept, lambda run: run.script)
        ]
    )


def _characters(run: Run) -> str:
    text = in_font(run.text, run.font) if run.font else run.text
    sign = text.strip()
    return text.replace(sign, _UNDERLINED[sign]) if run.underlined and sign in _UNDERLINED else text


def with_scripts(parts: list[tuple[Script, str]]) -> str:
    """Raised and lowered digits never run into the number beside them, and ¹/₂ is a half."""
    text, index = "", 0
    while index < len(parts):
        script, part = parts[index]
        if script == "raised" and (stacked := _slashed(parts[index : index + 3])):
            part, index = stacked, index + 2
        elif script == "raised":
            part = _raised(part, text)
        apart = script or (index > 0 and parts[index - 1][0])
        if apart and text[-1:].isdigit() and part[:1].isdecimal():
            text += " "
        text, index = text + part, index + 1
    return text


def _slashed(parts: list[tuple[Script, str]]) -> str:
    """A fraction that was typed as a raised number, a slash and a lowered one."""
    if len(parts) < 3 or parts[1][1].strip() not in ("/", "⁄") or parts[2][0] != "lowered":
        return ""
    above, below = parts[0][1].strip(), parts[2][1].strip()
    return fraction(above, below) if (above + below).isdecimal() else ""


def _raised(part: str, before: str) -> str:
    """An exponent, or a note's mark."""
    core = part.strip()
    raised = superscript(core.replace("–", "-")) if core.strip("–") else core
    if raised.isascii() or raised == core.replace("–", "-"):
        raised = core
        if before[-1:].isdigit() and part[:1].isdigit():
            raised = f"^{core}" if re.fullmatch(r"\d+\.\d+", core) else f"[{core}]"
        elif len(core) == 1:
            raised = core.translate(_RAISED_LETTERS)
    return part.replace(core, raised)


def fraction(above: str, below: str) -> str:
    """Safe to put after a whole number: `1½`, `1 3/16`."""
    if (above + below).isdecimal():
        return _FRACTIONS.get(f"{above}⁄{below}") or f" {above}/{below}"
    above, below = (part if re.fullmatch(r"[\w.]+", part) else f"({part})" for part in (above, below))
    return f" {above}/{below}"


def without_pictures(text: str) -> str:
    """A picture beside a number or before a unit is a sign, a fraction or a formula that we can't read."""
    return _PICTURE_IN_AMOUNT.sub(rf"\1\2{LOST}", text).replace(PICTURE, "") if PICTURE in text else text
