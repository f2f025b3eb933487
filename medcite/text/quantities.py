"""Finds amounts in a text's match form, and brings them to one unit each: 0.2 g is 200 mg."""

import re
from dataclasses import dataclass, replace
from functools import cache

from medcite.text.numbers import NUMBER, lower_guess, parse_number

# The unit that an amount is given in, how many of it one written unit is, and the ways to write that.
_UNITS: tuple[tuple[str, float, str], ...] = (
    ("mg", 1, "mg|mgs|milligram|milligrams|毫克"),
    ("mg", 1000, "g|gm|gram|grams|克"),
    ("mg", 0.001, "mcg|mcgs|μg|ug|microgram|micrograms|微克"),
    ("mL", 1, "ml|mls|cc|milliliter|milliliters|millilitre|millilitres|毫升"),
    ("mL", 5, "tsp|teaspoon|teaspoons|teaspoonful|teaspoonfuls"),
    ("mL", 15, "tbsp|tablespoon|tablespoons|tablespoonful|tablespoonfuls"),
    ("IU", 1, "iu|ie|axaiu|u|unit|units|international units|usp units|单位|国际单位|个单位"),
    ("mmol", 1, "mmol|毫摩尔"),
    ("mEq", 1, "meq"),
    (
        "unit",
        1,
        "tablet|tablets|tab|tabs|pill|pills|capsule|capsules|cap|caps|caplet|caplets|softgel|softgels|gelcap"
        "|gelcaps|geltab|geltabs|liquicap|liquicaps|sachet|sachets|packet|packets|lozenge|lozenges|gummy|gummies"
        "|suppository|suppositories|patch|patches|puff|puffs|spray|sprays|inhalation|inhalations|drop|drops"
        "|gtt|gtts|supp|supps|actuation|actuations|nebule|nebules|neb|nebs|amp|amps|ampoule|ampoules|pessary"
        "|片|粒|颗|袋|包|丸|枚|支|贴|喷|揿|吸|滴|泡",
    ),
    ("pack", 1, "bottle|bottles|box|boxes|pack|packs|strip|strips|vial|vials|瓶|盒|板"),
    ("times", 1, "times|time|x|dose|doses|divided doses|次|回|顿|遍"),
    ("minute", 1, "minute|minutes|min|mins|分钟"),
    ("hour", 1, "hour|hours|hourly|hrly|hr|hrs|h|小时|个小时|钟头|个钟头"),
    ("day", 1, "day|days|天|日"),
    ("week", 1, "week|weeks|wk|wks|周|星期|个星期|礼拜|个礼拜"),
    ("month", 1, "month|months|个月|月龄"),
    ("year", 1, "year|years|yr|yrs|岁|周岁|年"),
    ("kg", 1, "kg|kgs|kilo|kilos|kilogram|kilograms|公斤|千克"),
    ("kg", 0.5, "斤"),
    ("kg", 0.45359237, "lb|lbs|pound|pounds|磅"),
    ("%", 1, "%|percent"),
)
_WRITTEN = {word: (unit, factor) for unit, factor, words in _UNITS for word in words.split("|")}
_UNIT = "|".join(
    word + ("(?![a-z])" if word[-1].isascii() and word[-1].isalpha() else "")
    for word in sorted(_WRITTEN, key=len, reverse=True)
)
# "Half a tablet" is an amount; "ten a day" is not ten days.
_BEFORE_UNIT = r"(?:(?:(?<=half)|(?<=quarter)|(?<=/\d)|(?<=\.\d)|(?<=\.\d5))(?: of)? an? |(?: of)? |-)?"
_OFTEN = {"once": 1.0, "twice": 2.0, "thrice": 3.0}
_RANGE = re.compile(r" ?(?:[-~–—−〜―]{1,2}|至|到|或|to|or) ?")
_PER = re.compile(
    r" ?(?:/|per |每)[ (]{0,2}(?:(?P<kg>kg|kilogram|公斤|千克)|(?P<m2>m\^?[2²]|square met|平方米))"
)


@dataclass(frozen=True, slots=True)
class Quantity:
    """An amount at `start:end`.

    `unit` is mg, mL, IU, mmol, mEq, unit (tablets, puffs, ...), pack, times, minute, hour, day, week, month,
    year, kg or %; or empty for a bare number.
    """

    value: float  # the top of a range
    unit: str
    start: int
    end: int
    low: float | None = None  # its bottom
    per: str = ""  # "kg" or "m2"
    word: str = ""  # the unit as written


@cache
def _pattern() -> re.Pattern[str]:
    return re.compile(
        r"\b(?P<often>once|twice|thrice)(?:\b|(?=daily))"
        rf"|(?:(?P<number>{NUMBER})|\ban?(?= ))"
        rf"(?:(?P<half>个半)?{_BEFORE_UNIT}(?P<word>{_UNIT})"
        r"(?P<and_half>半(?![个小片粒克])| and a half\b(?! (?:an? |of |hour|day|tab|pill)))?)?"
    )


def find_quantities(matchable: str) -> list[Quantity]:
    """Every amount, in order. 一次 and 一日 count too, as one time and one day."""
    found: list[Quantity] = []
    for match in _pattern().finditer(matchable):
        if (quantity := _read(match)) is None:
            continue
        if found and (joined := _as_range(found[-1], quantity, matchable)):
            found[-1] = joined
        else:
            found.append(quantity)
    # A Chinese numeral with no unit is usually part of a word: 一起, 二甲双胍.
    return [amount for amount in found if amount.unit or matchable[amount.start].isascii()]


def _read(match: re.Match[str]) -> Quantity | None:
    start, end = match.span()
    if match["often"]:
        return Quantity(_OFTEN[match["often"]], "times", start, end, word=match["often"])
    number, word = match["number"], match["word"] or ""
    unit, factor = _WRITTEN.get(word, ("", 1))
    if not number:  # "a tablet" is one; "a day" and "a dose" are no amounts
        counted = unit in ("unit", "pack") or word.startswith(("gram", "teaspoon", "tablespoon"))
        return (
            Quantity(factor * (1.5 if match["and_half"] else 1), unit, start, end, word=word)
            if counted
            else None
        )
    before = match.string[max(start - 2, 0) : start]
    if re.search(r"[a-z]$", before) and unit not in ("hour", "times", "mg", "mL", "unit"):
        return None  # b12, cyp3a4; but q6h
    value = parse_number(number) + (0.5 if match["half"] or match["and_half"] else 0)
    low = lower_guess(number)
    per = _PER.match(match.string, end) if unit else None
    return Quantity(
        round(value * factor, 9),
        unit,
        start,
        per.end() if per else end,
        None if low is None else round(low * factor, 9),
        (per.lastgroup or "") if per else "",
        word,
    )


def _as_range(first: Quantity, second: Quantity, text: str) -> Quantity | None:
    if first.low is not None or not _RANGE.fullmatch(text, first.end, second.start):
        return None
    if first.unit not in ("", second.unit) or first.per not in ("", second.per):
        return None
    factor = 1 if first.unit else _WRITTEN.get(second.word, ("", 1))[1]
    if (
        not first.unit
        and "万" in text[second.start : second.end]
        and "万" not in text[first.start : first.end]
    ):
        factor *= 10_000 if first.value * factor * 10_000 < second.value else 1  # 80~160万单位
    low = round(first.value * factor, 9)
    return replace(second, start=first.start, low=low) if low < second.value else None
