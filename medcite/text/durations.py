"""Lengths of time: 三天了, 半个多月, "for two weeks", "a year ago"."""

import re
from dataclasses import dataclass

from medcite.text.clauses import Cover, Span
from medcite.text.numbers import NUMBER, parse_number

DAYS = {
    **dict.fromkeys(("分钟", "minute", "min"), 1 / 1440),
    **dict.fromkeys(("小时", "钟头", "hour", "hr"), 1 / 24),
    **dict.fromkeys(("天", "日", "day", "night"), 1.0),
    **dict.fromkeys(("周", "星期", "礼拜", "week", "wk"), 7.0),
    **dict.fromkeys(("月", "month"), 30.4),
    **dict.fromkeys(("年", "岁", "周岁", "year", "yr"), 365.25),
}
_VAGUE = {"十几": 14, "好几": 4, "几十": 30, "好多": 5, "很多": 5, "几": 3, "数": 3, "多": 5}
_VAGUE |= {"a few": 3, "few": 3, "several": 4, "many": 5, "an": 1, "a": 1, "for": 3, "past": 1}
_DURATION = re.compile(
    rf"(?P<count>十几|好几|几十|[好很]多|{NUMBER}|几|数|多(?=年)|\b(?:a few|few|several|many|an?|for|past)\b)"
    r"(?: of)? ?(?P<measure>[多余来]?个?半?多?)"
    r"(?P<unit>分钟|小时|钟头|天|日|周|星期|礼拜|月|年|(?:minute|min|hour|hr|day|night|week|wk|month|year|yr)(?=s?\b))s?"
    r"(?P<ago>[多半]?(?:以|之)?前| ago| earlier| back| previously)?"
)
# What makes a length of time a rate (一天三次), a date, an age or a question instead.
_NOT_AFTER = re.compile(
    r"(?:[每隔第那某]|预产期还[有差剩]"
    r"|\b(?:times|once|twice|per|every|each|mg|tablets?|pills?|packs?|in|how) )$"
)
_NOT_BEFORE = re.compile(
    r"[^,。 ]{0,4}?[\d一两二三四五六七八九十几][次片粒回遍顿包支]|[级龄纪轻底初份后]|\d+[日号]"
    r"| old| pregnant| late\b| overdue| after| post|才|都?才?能?(?:睡|入睡)"
)
_ONE_DAY = re.compile(r"有一天(?![了多半])")


@dataclass(frozen=True)
class Duration:
    start: int
    end: int
    days: float
    ago: bool


def read_durations(text: str, taken: list[Span]) -> list[Duration]:
    """`taken` are the places already read as an age or as weeks of pregnancy."""
    used = Cover(taken)
    durations = []
    for found in _DURATION.finditer(text):
        count = _VAGUE.get(found["count"]) or parse_number(found["count"])
        if used.holder(*found.span("unit")) or _is_something_else(found, count):
            continue
        unit = found["unit"]
        is_year = unit == "年" and (count > 1900 or found["count"].startswith("0"))
        days = DAYS["年"] if is_year else (count + 0.5 * ("半" in found["measure"])) * DAYS[unit]
        durations.append(Duration(*found.span(), days, is_year or bool(found["ago"])))
    return durations


def _is_something_else(found: re.Match[str], count: float) -> bool:
    text, unit = found.string, found["unit"]
    before, after = text[max(found.start() - 9, 0) : found.start()], text[found.end() : found.end() + 1]
    if _NOT_AFTER.search(before) or _ONE_DAY.match(text, max(found.start() - 1, 0)):
        return True
    if before.endswith("for ") and text.startswith(" after", found.end()):
        return False  # "for two months after a cold"
    if _NOT_BEFORE.match(text, found.end()) and (count == 1 or unit == "月" or after in " 后才"):
        return True
    if found["ago"]:
        return False
    is_date = found["count"].isdigit() and (unit == "日" or (unit == "月" and not found["measure"]))
    is_asked = found["count"] == "几" and not before.endswith(tuple("这前近了")) and after != "了"
    return is_date or is_asked
