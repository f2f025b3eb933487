"""The one reader of ages: a person's own, and the bands of age that a source speaks of."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from medcite.text.durations import DAYS
from medcite.text.numbers import NUMBER, parse_number
from medcite.text.quantities import Quantity, find_quantities

Bounds = tuple[float | None, float | None]

_OLDEST = 120
_N = rf"(?P<count>{NUMBER})"
_BABY = "宝宝|宝贝|婴儿|孩子|小孩|儿子|女儿|娃|男宝|女宝|新生儿|患儿|男婴|女婴|小儿|闺女|早产儿|男孩|女孩"
_RELATIVE = "mum|mom|dad|mother|father|son|daughter|wife|husband|grandma|grandpa|nan|kid|child"
_UNIT = r"(?P<unit>day|week|wk|month|mo|year|yr)s?"
_YOUNG = rf"{_N}多?个?(?P<half>半)?多?(?P<unit>天|周(?!岁)|月)"
_YOUNG += r"(?:零?(?P<days>\d{1,2}|[一二两三四五六七八九十]{1,3})多?天)?"
_BACK_THEN = r"(?:多|半|左右)?(?:的?时|那年|以[上下前后]|之?[前后]|就?开始|起|查出|发现|做[了过]|得[了过])"
_MONTHS = "1[01]|十一?|[1-9一二两三四五六七八九]"
_AND_MONTHS = rf"[零又多 ]?(?P<months>{_MONTHS})个?半?多?月"
_AGES = [
    re.compile(pattern)
    for pattern in (
        rf"(?<!从){_N} ?(?:(?:多|来)?(?P<unit>周岁|岁)(?!{_BACK_THEN})(?P<half>半)?"
        rf"(?:{_AND_MONTHS})?|y/?o[fm]?\b)",
        # In the north, 一周四 is a year and four months.
        rf"(?:{_BABY})(?:现在|[才刚满快有是, ]){{0,3}}(?P<count>[一两二三四1-4])周"
        rf"(?:(?P<half>半)|零?(?P<months>{_MONTHS})(?![天次岁]))",
        rf"(?<!was ){_N} ?{_UNIT}(?: and (?P<months>\d{{1,2}}) months?)? (?:old|of age)",
        rf"(?<![^,。( ])[男女][, ]+{_YOUNG}(?=[,。.) ]|$)",
        rf"(?:(?:出生|生下来)(?:才|刚|后|第|有|仅)* ?"
        rf"|(?:{_BABY})(?:现在|今天|已经|[才刚满快有是第, ]|马上|目前|现){{0,4}})"
        rf"{_YOUNG}(?!多?(?:前|的?时|开始|起)|没|不|[^,。 ]?[\d一两三四五][次片])",
        rf"(?:现在?|目前)(?:[才刚满快]|已经){{0,2}}{_YOUNG}多?了?(?=[,。 ])."
        rf"(?=.{{0,60}}(?:{_BABY}|母乳|奶粉))",
        rf"(?:出生|生下来)(?:才|刚|第)? ?{_YOUNG}(?=不[吃喝哭怎爱肯]|没精神)",
        rf"(?<![前这近那]){_YOUNG}多?(?:大(?!便)|龄|的?(?:小|男|女)?(?:{_BABY}))",
        rf"\b(?:baby|son|daughter|newborn|infant|he|she)(?: is|'s|,) (?:only |just )?{_N} {_UNIT}\b"
        r"(?! pregnant| along| post| into| late)",
        r"(?:年龄:? ?|\baged?(?::| is| -)? |\b[男女][, ]+)(?P<count>\d{1,3})"
        r"(?!\d|\.\d|个|天| (?:month|week|day))",
        rf"(?:\b(?:i'?m|i am|s?he'?s|s?he is|who is|who's|(?:{_RELATIVE})(?: is|'s|,| \()) ?"
        r"(?:only |just |a )?|今年)(?P<count>\d{1,2})"
        r"(?=$|[,;)!?。]|\.(?!\d)| (?:and|with|but|now|male|female|man|woman)\b|了|多了)",
        r"^(?P<count>[2-8]\d)(?=, [a-z])",
        r"今年(?P<count>[1-9]\d)(?![\d个天日月年周号次岁])",
        r"(?:^|\(|[?.] |\b(?:i'?m|am) (?:a )?)(?P<count>[1-8]\d) ?[mf]\b",
    )
]
# Right after the word for a person: 我45, "gran is 90", "my husband raj is 61".
_BARE_AGE = re.compile(
    r"(?:今年|才|都|已经|也|,? (?:[a-z]{3,12} )?(?:is |turned )|'s |s | \(|, ?| )?"
    r"(?P<count>[1-9]\d?)(?![\d.:/%~-]\d|[\d/%:])"
    r"(?:(?=[\u3400-\u9fff])(?![多几来余]?[个天日月年周号点时分秒次片粒颗袋支度斤公千毫克米厘床岁级期针盒瓶两])"
    r"|(?=$|[,;.!?)。]| (?:and|with|but|now|on|no|takes|has|just|who)\b| [\u3400-\u9fff]))"
)
# Parents open with the age alone: 七个月，尿不湿…
_OPENING_AGE = re.compile(rf"(?:才|刚)?{_YOUNG}")
_FROM_BEFORE = re.compile(
    r"(?:over|above|(?:older|more|greater) than(?: or equal to)?|at least|[>≥]=?|大于|超过|满)"
    r"(?: the)?(?: ages?)?(?: of)? ?$"
)
_FROM_AFTER = re.compile(
    r"(?: of age| old)?,? ?"
    r"(?:(?:and|or|&) (?:over|older|above|up|more|greater)|[及或]?\(?含?\)?以上|\+)"
)
_UNDER_BEFORE = re.compile(
    r"(?:under|below|(?:younger|less) than(?: or equal to)?|up to|[<≤]=?|小于|不满|未满|低于|不足)"
    r"(?: the)?(?: ages?)?(?: of)? ?$"
)
_UNDER_AFTER = re.compile(r"(?: of age| old)?,? ?(?:(?:and|or) (?:under|younger|below|less)|[及或]?以[下内])")
_UP_TO = re.compile(
    r"(?: of age)? ?(?:to|through|[-~–至到]) ?(?P<under>under |less than |< ?|不满|小于|未满)?"
)
_AGE_WORDS = re.compile(
    r"\bage[ds]?\b|\bold(?:er)?\b|younger|child|pediatric|adolescent|infant|adult|"
    r"(?:patients|people) (?:over|under|above|[<>≥≤]|\d+ years?\b)|[岁龄儿]"
    r"|^(?:under|over|\d+ to(?: under)?) \d+ (?:years|months)\b"
)
_DURATION = re.compile(r"(?:for|after|every|within|first|up to|at least|疗程|连[用服续]|每|持续)[^,;:]{0,3}$")


@dataclass(frozen=True)
class StatedAge:
    start: int
    end: int
    number_at: int
    years: float


def stated_ages(text: str, of_a_baby: bool = False, people_end_at: Iterable[int] = ()) -> list[StatedAge]:
    """Ages that someone is said to be. In talk `of_a_baby`, a length of time that opens it is one too."""
    found = [match for pattern in _AGES for match in pattern.finditer(text)]
    found += filter(None, (_BARE_AGE.match(text, end) for end in people_end_at))
    if not found and of_a_baby and (opening := _OPENING_AGE.match(text)):
        found = [opening]
    ages = (StatedAge(*match.span(), match.start("count"), _years(match)) for match in found)
    widest = {age.number_at: age for age in sorted(ages, key=lambda age: age.end) if age.years <= _OLDEST}
    # The months of 两岁三个月的孩子 are no age of their own.
    return [
        age
        for at, age in sorted(widest.items())
        if not any(first < at < widest[first].end for first in range(at - 12, at) if first in widest)
    ]


def age_bands(matchable: str) -> list[Bounds]:
    """Each band that a source names, in years. One whose bounds can't be read is (None, None)."""
    if not _AGE_WORDS.search(matchable):
        return []
    ages = _age_quantities(matchable, find_quantities(matchable))
    return [bounds_of(matchable, group) for group in ranges_of(matchable, ages)]


@lru_cache(maxsize=4096)
def holds_age(matchable: str, age: float) -> bool | None:
    """Whether one of a text's bands holds the age. None if it names none."""
    bands = [band for band in age_bands(matchable) if band != (None, None)]
    return any((low or 0) <= age < (high or _OLDEST + 1) for low, high in bands) if bands else None


def age_bounds(matchable: str) -> Bounds:
    """The one band of a text that speaks of one group."""
    ages = _age_quantities(matchable, find_quantities(matchable)) if _AGE_WORDS.search(matchable) else []
    return bounds_of(matchable, ages)


def ranges_of(text: str, quantities: list[Quantity]) -> list[list[Quantity]]:
    """The quantities, with the two ends of a range together."""
    groups = [quantities[:1]] if quantities else []
    for one, other in pairwise(quantities):
        if _UP_TO.fullmatch(text, one.end, other.start):
            groups[-1].append(other)
        else:
            groups.append([other])
    return groups


def _years(found: re.Match[str]) -> float:
    fields = found.groupdict()
    count = parse_number(fields["count"]) + (0.5 if fields.get("half") else 0)
    unit = fields.get("unit") or "年"
    days = count * DAYS["月" if unit == "mo" else unit]
    days += parse_number(fields.get("months") or "0") * DAYS["月"] + parse_number(fields.get("days") or "0")
    return round(days / DAYS["年"], 3)


def _age_quantities(text: str, quantities: list[Quantity]) -> list[Quantity]:
    """Years and months of age, and a bare number that opens a range of them."""
    ages = [
        quantity
        for quantity in quantities
        if quantity.unit in ("year", "month")
        and quantity.word != "年"
        and not _DURATION.search(text, 0, quantity.start)
    ]
    starts = {age.start for age in ages}
    bare = [
        quantity
        for quantity in quantities
        if not quantity.unit
        and (
            ((link := _UP_TO.match(text, quantity.end)) and link.end() in starts)
            or re.search(r"\bage[ds]? (?:of )?$|(?:children|adults) (?:under|over) $", text[: quantity.start])
        )
    ]
    return sorted(ages + bare, key=lambda quantity: quantity.start)


def bounds_of(text: str, quantities: list[Quantity]) -> Bounds:
    """The lower bound, inclusive, and the upper, exclusive: "6 to 11 years" ends at 12."""
    lower = upper = None
    for position, quantity in enumerate(quantities):
        scale = 1 / 12 if quantity.unit == "month" else 1
        value, whole = quantity.value * scale, 0 if quantity.unit == "kg" else scale
        before = text[: quantity.start]
        link = _UP_TO.fullmatch(text, quantities[position - 1].end, quantity.start) if position else None
        if quantity.low is not None:
            lower, upper = quantity.low * scale, value + whole
        elif link:
            opening = quantities[position - 1]
            lower = opening.value / (12 if (opening.unit or quantity.unit) == "month" else 1)
            upper = value + (0 if link["under"] else whole)
        elif _FROM_BEFORE.search(before) or _FROM_AFTER.match(text, quantity.end):
            lower, upper = value, upper if upper and upper > value else None
        elif _UNDER_BEFORE.search(before) or _UNDER_AFTER.match(text, quantity.end):
            lower, upper = lower if lower and lower < value else None, value
    return lower and round(lower, 3), upper and round(upper, 3)
