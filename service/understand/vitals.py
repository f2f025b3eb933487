"""Vital signs and laboratory values, in the spellings that people use."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache

from medcite.lexicon.measures import load_measures
from medcite.text.numbers import NUMBER, parse_number


@dataclass(frozen=True)
class Measurement:
    name: str
    value: float
    start: int
    end: int


# The small words between a measure's name and its value.
_LINK = (
    r"(?:[ :=(]|\b(?:is|was|of|at|are|were|has|been|now|only|just|about|around|reads?|reading|says|said|"
    r"shows?|showing|showed|levels?|count|came|back|as|to|down|up|dropped|dropping|fell|went|gone|hit|still|"
    r"today|over|under|in the|this morning|tonight|keeps|sitting|measured|going|monitor|meter|have)\b|"
    r"[是为在有了到达至才只就都也还却测量得的值数高低升降掉最约查出经已直剩仪]|"
    r"现在|今天|刚|一下|突然|大概|计数|每分钟|空腹|餐后|早上|晚上|显示|这两天|一直|老是){0,12}"
)
_NOT_A_VALUE = r"(?! ?(?:[年天岁个片粒周]|小时|mg\b(?!/)|(?:year|day|week|hour|month|time|tablet|unit)s?\b))"
_TEMPERATURE = re.compile(
    r"(?<![\d.])(?P<whole>[34]\d|9\d|10\d|三十[四五六七八九]|四十[一二]?)(?!\d)"
    r"(?:(?:[.点。]|(?P<degree>度|°|,(?=\d ?[度°])))"
    r"(?P<tenth>\d(?!\d?[天次个小分])\d?|[一二三四五六七八九](?![天次个小分直般点夜晚周]))"
    r"|(?P<and_half>度半))?"
    r"(?P<unit> ?多?(?:度|°|摄氏|degrees?|deg\b|celsius|fahrenheit|[cf]\b"
    r"|(?:fever|temp|rectal|oral|underarm)))?"
)
_FEVERISH = ("38", "39", "40", "100", "101", "102", "103", "104")
_TEMPERATURE_WORD = re.compile(
    r"(?:烧|烫|体温|发热|[高低]热|温度|fever|temp|febrile|thermometer"
    r"|\bhot\b|burning up|\bt\b)[^。;!?]{0,24}$"
)
_PERSON_HAS = re.compile(r"(?:\b(?:is|has|at|and|it's|its|running|plus)|old|量了?|测了?)[ ,]{0,2}$")
_AN_AGE = re.compile(r"(?:\bi'?m|\bi am|\baged?|年龄|今年)[ :]{0,2}$")
_OTHER_DEGREES = re.compile(
    r"(?:气温|室温|水温|天气|外面|近视|散光|远视|侧弯|酒精"
    r"|weather|outside|angle)[^,。.]{0,8}$"
)
_OTHER_UNIT = re.compile(
    r" ?(?:[岁天周斤个次分号年片粒%/]|多岁|公斤|k?g\b|mg|ml|lb|pound"
    r"|year|week|day|hour|min|bpm|beats|tablet|pill"
    r"|.{0,3}(?:白酒|的酒|高温|天气|outside|heat))"
)
_PRESSURE = re.compile(
    r"(?<![\d./])(\d{2,3})(?: ?(?:mmhg)? ?(?:[/\\~\-—,、 ]{1,3}|over|到|至|比) ?)?(\d{2,3})(?![\d/%]|\.\d)"
    r"( ?(?:mmhg|毫米汞柱))?"
)
_PRESSURE_WORD = re.compile(
    r"(?:血压|高低压|\bbp|pressure|vitals?)"
    r"(?:(?!心率|血糖|心跳|脉搏|高压|低压|体重|pulse|heart|sugar|\bhr|\brr|spo2|\bsat)[^。!?]){0,32}$"
)
_DOSE_UNIT = re.compile(r" ?(?:(?:mg|mcg|[uμµ]g)(?![a-z])|毫克|微克)")
_USUAL_STRENGTH = re.compile(r"250/125|(?:100|200|250)/50|\d+/25|50/(?:100|250)")
_FORM_CHARACTERS = 3  # 钾片 between a name and its strength
_PAIR = re.compile(r" ?(?:[/\\~\-—,、 ]+|over|到|至) ?\d\d")
# A laboratory report's flag, after the reference range.
_FLAG = re.compile(
    r"\) ?(?:(?:slightly|mildly|very) )?(?:high|low|borderline|elevated|abnormal|positive|critical)|[↑↓]"
)


@cache
def _measure_pattern() -> re.Pattern[str]:
    names = "|".join(
        f"(?P<{name}>{measure.names})" for name, measure in load_measures().items() if measure.names
    )
    return re.compile(rf"(?<![a-z])(?:{names})(?![a-z]){_LINK}(?P<value>{NUMBER}){_NOT_A_VALUE}")


def read_vitals(text: str, drug_ends: Collection[int] = ()) -> list[Measurement]:
    """`drug_ends` are the positions at which names of medicines end."""
    return [*_temperatures(text), *_pressures(text, drug_ends), *_named(text)]


def has_flagged_result(text: str) -> bool:
    return bool(_FLAG.search(text))


def _temperatures(text: str) -> Iterator[Measurement]:
    for found in _TEMPERATURE.finditer(text):
        before = text[max(found.start() - 36, 0) : found.start()]
        # Few other things are 38.4 or 101.3.
        is_telling = found["tenth"] and found["whole"] in _FEVERISH
        has_unit = found["unit"] or found["degree"] or found["and_half"]
        if _OTHER_DEGREES.search(before) or _OTHER_UNIT.match(text, found.end()):
            continue
        if not (has_unit or found["tenth"]) and len(found["whole"]) == 2 and _AN_AGE.search(before):
            continue
        named = _TEMPERATURE_WORD.search(before)
        named = named or (_PERSON_HAS.search(before) if is_telling else None)
        if not has_unit and (not named or _is_other_measure(before, found[0]) or "/" in before[-1:]):
            continue
        if (found["unit"] or "").strip() == "f" and found["whole"] < "9" and len(found["whole"]) == 2:
            continue  # "35f" is a woman of 35
        tenth = found["tenth"] or ("5" if found["and_half"] else "0")
        value = parse_number(found["whole"]) + float(
            "0." + (tenth if tenth.isdigit() else f"{parse_number(tenth):.0f}")
        )
        celsius = (value - 32) / 1.8 if value > 50 else value
        if (30 if named else 35) <= celsius <= 43:
            yield Measurement("temperature", round(celsius, 1), *found.span())


def _is_other_measure(before: str, number: str) -> bool:
    return any(found.end() > len(before) for found in _measure_pattern().finditer(before + number))


def _is_strength(found: re.Match[str], drug_ends: Collection[int]) -> bool:
    """A name alone doesn't make it one: "on amlodipine 180/110" is a pressure."""
    follows_drug = any(found.start() - gap in drug_ends for gap in range(_FORM_CHARACTERS + 1))
    is_usual = follows_drug and _USUAL_STRENGTH.fullmatch(found[0])
    return bool(is_usual or _DOSE_UNIT.match(found.string, found.end()))


def _pressures(text: str, drug_ends: Collection[int]) -> Iterator[Measurement]:
    for found in _PRESSURE.finditer(text):
        if _is_strength(found, drug_ends):
            continue
        first, second = float(found[1]), float(found[2])
        if found.end(1) == found.start(2) and first > 300:  # 9060
            first, second = float(found[0][:2]), float(found[0][2:4])
        is_named = (
            found[3]
            or (found[0] == text and text.isdigit())
            or _PRESSURE_WORD.search(text[max(found.start() - 40, 0) : found.start()])
        )
        upper, lower = max(first, second), min(first, second)
        is_range = upper - lower < 15 or lower > 150 or (first < second and lower > 125)
        if is_named and 50 <= upper <= 300 and 25 <= lower <= 200:
            yield Measurement("systolic", upper if not is_range or lower > 110 else 120, *found.span())
            if not is_range:
                yield Measurement("diastolic", lower, *found.span())


def _named(text: str) -> Iterator[Measurement]:
    for found in _measure_pattern().finditer(text):
        name = next(name for name, group in found.groupdict().items() if group)
        value = parse_number(found["value"])
        if name == "systolic" and _PAIR.match(text, found.end()):
            continue  # a pair, which `_pressures` reads
        if not found["value"][0].isdigit() and (value < 2 or len(found["value"]) == 1):
            continue  # 血糖一直, 低血糖 二甲双胍
        unit = text[found.end() : found.end() + 9].lstrip()
        for scale in load_measures()[name].scales:
            if scale.fits(value, unit, "en" if found[name].isascii() else "zh"):
                yield Measurement(scale.unclear or name, round(value * scale.factor, 2), *found.span())
                break
