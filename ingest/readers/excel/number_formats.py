"""Writes a number as its Excel format shows it: 0.0003 as `0.03%`, 5 as `5 mg`, 0.5 as `1/2`."""

import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

_TOKEN = re.compile(r'"[^"]*"?|\\.|[_*].|\[[^\]]*\]|(?i:general|G/通用格式|e[+-]0+)|.', re.S)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)\s*(-?\d*\.?\d+)\]")
_COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq}
_DIGITS = ("0", "#", "?")
_PRECISE = Context(prec=400, rounding=ROUND_HALF_UP)  # a double has up to 309 whole digits


def number_text(value: float, code: str) -> tuple[str, bool]:
    """The text, and whether it is the stored number, not one rounded from it."""
    number = Decimal(f"{value:.15g}")
    tokens, is_signed = _section(number, _sections(code))
    sign = "-" if number < 0 and is_signed else ""
    number = abs(number) * 100 ** tokens.count("%")
    places = [index for index, token in enumerate(tokens) if token in _DIGITS]
    if not places:
        parts = [_general(number) if _is_general(token) else _literal(token) for token in tokens]
        return (sign + "".join(parts)).strip(), True
    start, end = places[0] - (tokens[places[0] - 1 : places[0]] == ["."]), places[-1] + 1
    while tokens[end:] and re.fullmatch(r"[,./\d]|[eE][+-]0+", tokens[end]):
        end += 1
    digits, is_exact = _digits(number, tokens[start:end])
    before, after = ("".join(map(_literal, part)) for part in (tokens[:start], tokens[end:]))
    return f"{sign}{before}{digits}{after}".strip(), is_exact


def text_in_format(text: str, code: str) -> str:
    """A text cell's format can add words too, or hide it: `@" mg"`, `;;;`."""
    sections = _sections(code)
    if len(sections) < 4 and "@" not in sections[-1]:
        return text
    return "".join(text if token == "@" else _literal(token) for token in sections[-1])


@lru_cache(maxsize=512)
def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code or "General"):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _section(number: Decimal, sections: list[list[str]]) -> tuple[list[str], bool]:
    """The part of the format that is for this number, and whether a minus sign must be added."""
    conditions = [_CONDITION.search("".join(section)) for section in sections]
    if any(conditions):
        for section, found in zip(sections, conditions, strict=True):
            if not found or _COMPARE.get(found[1], operator.ne)(number, Decimal(found[2])):
                return section, True
        return ["General"], True
    index = 1 if number < 0 and sections[1:] else 2 if number == 0 and sections[2:] else 0
    return sections[index], index == 0


def _is_general(token: str) -> bool:
    return token.lower() in ("general", "g/通用格式", "@")


def _general(number: Decimal) -> str:
    return f"{number.normalize(_PRECISE):f}"


def _literal(token: str) -> str:
    if token.startswith("["):
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    if len(token) == 2 and token[0] in "\\_*":
        return {"\\": token[1], "_": " ", "*": ""}[token[0]]
    return token.strip('"')


def _digits(number: Decimal, tokens: list[str]) -> tuple[str, bool]:
    pattern = "".join(tokens)
    if stacked := re.fullmatch(r"(?:(.*[0#?])[^0#?]+)?[0#?]+/([\d#?]+)", pattern):
        return _fraction(Fraction(number), bool(stacked[1]), stacked[2])
    if scientific := re.fullmatch(r"(.*)[eE][+-](0+)", pattern):
        power = number.adjusted() if number else 0
        mantissa, is_exact = _digits(number.scaleb(-power), list(scientific[1]))
        return f"{mantissa}E{power:+0{len(scientific[2]) + 1}}", is_exact
    while tokens[-1] == ",":  # each one after the digits means thousands
        number, tokens = number / 1000, tokens[:-1]
    point = tokens.index(".") if "." in tokens else len(tokens)
    wholes, decimals = tokens[:point], [token for token in tokens[point:] if token in _DIGITS]
    rounded = number.quantize(Decimal(1).scaleb(-len(decimals)), context=_PRECISE)
    whole, _, rest = f"{rounded:f}".partition(".")
    whole = whole.zfill(wholes.count("0"))  # ".5" gets its zero: without it, it is misread as 5
    rest = rest.rstrip("0").ljust(decimals.count("0"), "0")
    whole = f"{int(whole):,}" if "," in wholes else _laid_into(whole, wholes)
    return whole + (f".{rest}" if rest else ""), rounded == number


def _laid_into(digits: str, tokens: list[str]) -> str:
    """A code's format has signs between its digits: `000-000`."""
    written = ""
    for token in reversed(tokens[1:]):
        part, digits = (digits[-1:], digits[:-1]) if token in _DIGITS else (_literal(token), digits)
        written = part + written
    return digits + written


def _fraction(number: Fraction, is_mixed: bool, denominator: str) -> tuple[str, bool]:
    if denominator.strip("0#?"):
        below = int(re.sub(r"\D", "", denominator))
    else:
        below = number.limit_denominator(10 ** len(denominator) - 1).denominator
    above = round(number * below)
    whole, rest = divmod(above, below) if is_mixed else (0, above)
    text = " ".join(
        filter(None, [str(whole) if whole or not rest else "", f"{rest}/{below}" if rest else ""])
    )
    return text, abs(Fraction(above, below) - number) <= number / 50
