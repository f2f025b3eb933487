"""Numbers as people write them: digits, fractions, and Chinese and English words."""

import re

_DIGITS = dict(zip("零一二三四五六七八九", range(10), strict=True)) | {"两": 2, "俩": 2, "仨": 3}
_PLACES = {"十": 10, "百": 100, "千": 1000}
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: n for n, word in enumerate(_SMALL.split())} | {
    word: 20 + 10 * n for n, word in enumerate(_TENS.split())
}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 1_000_000}
_PARTS = {"half": 0.5, "quarter": 0.25}

_WORD = "|".join(sorted([*_WORDS, *_SCALES], key=len, reverse=True))
_ENGLISH = (
    r"\b(?:(?:an? |one[ -])?(?:half|quarter)|(?:a )?couple"
    rf"|(?:a (?=dozen|hundred|thousand))?(?:{_WORD})"
    r"(?:(?:[ -]|(?<=hundred) and )"
    rf"(?:(?<=ty[ -])|(?<=red )|(?<=and )|(?={'|'.join(_SCALES)}))(?:{_WORD})){{0,5}}"
    r"(?: and a half)?)\b"
)
# Only kitchen fractions: 5/325 is a pair of strengths, and 120/80 a blood pressure.
_FRACTION = r"(?:\d{1,2}(?:[ 又]| ?& ?| and ))?(?:1[/⁄][23468]|2[/⁄]3|3[/⁄]4)(?!\d|\.\d)"
_DECIMAL = r"(?:[1-9]\d{0,2}(?:,\d{3}){1,3}(?!\d)|\d{1,12}(?!\d))(?:\.\d{1,9})?|(?<![\w.,)%])\.\d{1,9}"
# 0,2 g and 12,5 mg. The same comma also parts two numbers, so the digits must look like one amount.
_DECIMAL_COMMA = (
    r"(?<![a-z×*/第])(?<!\d,)(?:0,\d{1,3}(?![\d.])"
    r"|(?:\d,\d[1-9]?|\d\d,[27]?5)(?= ?(?:m?g|mcg|ml|tabs?|tablets?|million)(?![a-z])|毫|克))"
)
_CHINESE = (
    r"[二三四]分之[一二三]|半|[零一二两俩仨三四五六七八九十](?:[零一二两三四五六七八九十百万]|千(?!克)){0,10}"
    r"(?:点[零一二三四五六七八九]{1,4})?"
)
_IN_DIGITS = (
    rf"(?<!\d)(?<!\d\.)(?:{_FRACTION}|{_DECIMAL_COMMA}(?: million\b)?|"
    rf"(?:{_DECIMAL})(?: ?万| million\b| and a half\b)?)"
)
NUMBER = rf"(?:{_IN_DIGITS}|{_ENGLISH}|{_CHINESE})"


def parse_number(text: str) -> float:
    """The value of a text that `NUMBER` matches. Of two neighbouring digits (两三), the higher."""
    if text.endswith(" and a half"):
        return parse_number(text.removesuffix(" and a half")) + 0.5
    if fraction := re.fullmatch(r"(?:(\d+)\D+)?(\d)[/⁄](\d)", text):
        return int(fraction[1] or 0) + int(fraction[2]) / int(fraction[3])
    if re.fullmatch(r"0,\d+|\d+,\d\d?(?: million)?", text):
        return parse_number(text.replace(",", "."))
    if decimal := re.fullmatch(r"([\d,.]+) ?(万|million)?", text):
        return float(decimal[1].replace(",", "")) * {"万": 1e4, "million": 1e6, None: 1}[decimal[2]]
    return _english(text) if text.isascii() else _chinese(text)


def lower_guess(text: str) -> float | None:
    """The bottom of a range that Chinese writes as neighbouring digits: 2 for 两三, 30 for 三四十."""
    pair = re.search("(?<![点零])([一二两三四五六七八])[二两三四五六七八九]", text.partition("点")[0])
    return _chinese(text[: pair.end(1)] + text[pair.end() :]) if pair else None


def _english(text: str) -> float:
    total = group = 0.0
    for word in re.split("[ -]", text):
        if word in _PARTS:
            return _PARTS[word]
        if word in _SCALES:
            group = (group or 1) * _SCALES[word]
            if _SCALES[word] >= 1000:
                total, group = total + group, 0
        else:
            group += 2 if word == "couple" else _WORDS.get(word, 0)
    return total + group


def _chinese(text: str) -> float:
    if text == "半":
        return 0.5
    if "分之" in text:
        return _DIGITS[text[-1]] / _DIGITS[text[0]]
    whole, _, decimals = text.partition("点")
    total = digit = 0
    for character in whole:
        if character == "万":
            total, digit = (total + digit) * 10_000, 0
        elif character in _PLACES:
            total, digit = total + (digit or 1) * _PLACES[character], 0
        else:
            digit = _DIGITS[character]
    if len(whole) > 1:  # 一百二 is 120
        digit *= {"百": 10, "千": 100, "万": 1000}.get(whole[-2], 1)
    return total + digit + float("0." + "".join(str(_DIGITS[character]) for character in decimals))
