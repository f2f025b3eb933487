"""The two forms of a text: the source form, which is quoted, and the match form, which is searched."""

import html
import re
import unicodedata
from functools import cache

from opencc import OpenCC

from medcite.text.language import HAN
from medcite.text.latex import superscript, without_latex

CJK = "\u2e80-\u2fdf\u3001-\u303f\u3400-\u9fff\uf900-\ufaff\uff01-\uff65"

# Controls, soft hyphens, zero-width and direction marks, lone surrogates, non-characters.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufe00-\ufe0f\ufeff\ufffe\uffff]"
)
_ATTRIBUTES = r"""(?:\s+[a-z:-]+\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|[\w%#]+))*\s*/?>"""
# Only real tags: "<5 mg" and "a<b and c>d" are text.
_BREAK_TAG = re.compile(rf"</?(?:br|p|div|li|ul|ol|hr|table|tbody|tr|td|th|h[1-6]){_ATTRIBUTES}", re.I)
_INLINE_TAG = re.compile(rf"</?(?:a|b|i|u|em|strong|span|font|sub|sup|img|center){_ATTRIBUTES}", re.I)
_SUPERSCRIPT_TAG = re.compile(r"<sup>([^<]{1,20})</sup>", re.I)
_ENTITY = re.compile(r"&(?:[A-Za-z]{2,8}|#\d{1,6}|#x[0-9A-Fa-f]{1,5});")
# Word stores signs typed in the Symbol font as private characters. Lost, "5~9" would read "59".
_SYMBOL_FONT = {
    0xF000 + code: sign
    for code, sign in zip(
        b" %()+,-./<=>~abgm\xa3\xb0\xb1\xb3\xb4\xae\xd2\xe2", " %()+,-./<=>~αβγμ≤°±≥×→®®", strict=True
    )
}
_PRIVATE = re.compile("[\uf020-\uf0ff]")
_CJK_LINE_BREAK = re.compile(f"(?<=[{CJK}])[ \t\r]*\n\\s*(?=[{CJK}])")

# Radicals that PDF fonts give for the look-alike character, and that NFKC leaves alone.
_RADICALS = (
    "⺁厂⺇几⺌小⺍小⺎兀⺏尢⺐尢⺒巳⺓幺⺛旡⺜日⺝月⺞歹⺠民⺩王⺬示⺮竹⺯糸⺶羊⺼月⻁虎⻄西⻃西⻅见⻆角⻇角⻉贝⻊足⻋车"
    "⻑長⻒长⻓长⻔门⻗雨⻘青⻙韦⻚页⻛风⻜飞⻝食⻡首⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻪黾⻫齐⻬齐⻭齿⻮齿⻯龙⻰龙⻱龟⻲龟⻳龟"
)
_LIST_NUMBERS = [*range(0x2460, 0x249C), *range(0x24EA, 0x2500), *range(0x2776, 0x2794)]
_BEFORE_NFKC: dict[int, str] = {
    **dict(zip(map(ord, _RADICALS[::2]), _RADICALS[1::2], strict=True)),
    **dict.fromkeys(_LIST_NUMBERS, " "),  # ①5mg is not 15mg, nor ⒈5mg 1.5mg
    **dict.fromkeys(map(ord, "®™©"), " "),
    **dict.fromkeys(map(ord, "’‘ʼ´"), "'"),
    **dict.fromkeys(map(ord, "‐‑−"), "-"),
    ord("⁄"): "/",
    ord("〜"): "~",
    ord("∼"): "~",
    ord("º"): "°",
    ord("˚"): "°",
}
_EXPONENT = re.compile(r"(?<=\d)(?=[⁰¹²³⁴-⁹⁺⁻])(?<![⁰¹²³⁴-⁹])")
_FRACTION = re.compile(r"(?<!\d)(?:(\d{1,6}) ?)?([¼-¾⅐-⅞])")


@cache
def _simplifier() -> OpenCC:
    return OpenCC("t2s")


def without_markup(text: str) -> str:
    """Stray HTML, LaTeX and invisible characters go; line breaks stay, and `<br>` becomes one."""
    if "<" in text:
        text = _SUPERSCRIPT_TAG.sub(lambda found: superscript(found[1]), text)
        text = _INLINE_TAG.sub("", _BREAK_TAG.sub("\n", text))
    if "&" in text:
        text = _ENTITY.sub(lambda found: html.unescape(found[0]), text)
    if "\\(" in text or "$" in text:
        text = without_latex(text)
    return _INVISIBLE.sub("", text.translate(_SYMBOL_FONT) if _PRIVATE.search(text) else text)


def source_form(text: str) -> str:
    """The text as a reader should see it, on one line."""
    text = without_markup(text)
    if "\n" in text:
        text = _CJK_LINE_BREAK.sub("", text)
    return " ".join(text.split())


def match_form(text: str) -> str:
    """Lower case, half width, simplified, single spaces. Offsets differ from those of `text`.

    Numbers keep their value: `10⁹` gives `10^9`, `1½` gives `1.5`, and `①5mg` gives `5mg`.
    """
    text = _INVISIBLE.sub("", text)
    if not text.isascii():
        text = _FRACTION.sub(_fraction, _EXPONENT.sub("^", text.translate(_BEFORE_NFKC)))
        text = unicodedata.normalize("NFKC", text).replace("−", "-")
        if HAN.search(text):
            text = _simplifier().convert(text)
    return " ".join(text.casefold().split())


def _fraction(found: re.Match[str]) -> str:
    whole, fraction = found.groups()
    if fraction in "¼½¾":
        return f"{int(whole or 0) + unicodedata.numeric(fraction):.2f}".rstrip("0")
    written = unicodedata.normalize("NFKC", fraction).replace("⁄", "/")
    return f"{whole} {written}" if whole else written


def without_punctuation(matchable: str) -> str:
    return re.sub(r"[\s,.!?;:~。、…]+", " ", matchable).strip()
