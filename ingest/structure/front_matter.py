"""What a document is, and its title, publisher and date, as far as its own text says."""

import calendar
import datetime
import re
import unicodedata
from dataclasses import dataclass
from pathlib import PurePath

from medcite.ingest.structure.blocks import Piece
from medcite.ingest.structure.headings import BODY_LEVEL, numbering_depth, with_headings
from medcite.ingest.structure.sections import named_kind, section_kind
from medcite.library.documents import DocumentKind
from medcite.text.forms import source_form
from medcite.text.sentences import width

_LEAFLET_SECTIONS = {
    "name", "ingredients", "indications", "dosage", "contraindications", "warnings", "adverse_reactions",
    "interactions", "storage", "strength", "overdose",
}  # fmt: skip
_SAYS_LEAFLET = re.compile(
    r"说明书$|package leaflet|patient information leaflet|prescribing information|drug facts|medication guide"
    r"|summary of product characteristics",
    re.I,
)
_SAYS_GUIDELINE = re.compile(r"(?<!用药)指南|共识|诊疗|规范|手册|guideline|consensus", re.I)
# DailyMed opens with "BRAND- generic name and form", and then the labeler.
_DAILYMED_NAME = r"\A[A-Z][^\na-z]{1,80}?- ([a-z][^\nA-Z]{2,120}[^\sA-Z])"
_DRUG_NAMES = [
    re.compile(pattern, re.M)
    for pattern in (
        r"通\s*用\s*名\s*称?\s*[:：】]\s*([^\s:：【，。；]{2,30}?)(?=\s|商品名|英文名|汉语拼音|[，。；【]|$)",
        r"【药[品物]名称】\s*([^\s:：【，。；]{2,30})$",
        r"^([^\s:：，。【]{2,30}?)\s*(?:使用)?说明书(?:[(（].{0,12})?$",
        _DAILYMED_NAME,
        r"needed to use\s+([^\n]{2,120}?)\s+safely\s+and",
        r"(?i:name of the medicinal product)\n([^\n]{2,100}?)\.?$",
        r"(?i:package leaflet|patient information leaflet)[^\n]{0,40}\n"
        r"(?:(?i:information for|package leaflet)[^\n]*\n)*([^\n]{2,100})$",
    )
]
# What a cover prints above the title: codes, the series, the issuing office.
_NO_TITLE = re.compile(
    r"(?:ICS|C \d|WS|GB)[A-Z\d\s./—-]*|附件\s*\d*|中华人民共和国.{0,8}标准"
    r"|.{0,40}(?:文件|厅|委员会)|.*〔\d{4}〕.*"
    r"|©.*|package leaflet.*|annex [ivx]+",
    re.I,
)
_TITLE_TAIL = re.compile(
    r"(?:_| [|｜] ).*|\s*(?:药品|使用)?说明书(?:\s*[(（].{0,12})?$|用药指南$"
    r"|\s+(?:drug facts(?: label)?|leaflet)\b.*",
    re.I,
)
_PUBLISHERS: dict[DocumentKind, re.Pattern[str]] = {
    "leaflet": re.compile(
        r"(?:企业名称|生产企业|持有人)[】:：\s]+(?:名\s*称[:：\s]+)?([^\s:：【]{2,30}?(?:公司|药厂))"
        r"|(?:Labeler -|(?:Manufactured|Distributed) (?:by|for):?"
        r"|(?i:marketing authorisation holder):?\n)\s*"
        r"([A-Z][^\n(]{2,50}?\b(?:Inc|LLC|Ltd|Limited|GmbH|Company|Corporation|B\.V)\b)"
    ),
    "guideline": re.compile(
        r"^((?:中华|中国|国家)[^\s，。]{2,30}?(?:委员会|学会|协会|学组|分会|中心|办公厅))(?:\s|发\s*布|$)",
        re.M,
    ),
}
_MONTHS = {name.lower(): number for number, name in enumerate(calendar.month_abbr) if name}
_DATE = re.compile(
    r"(?P<year>(?:19|20)\d\d)(?:\s*[-/.年]\s*(?P<month>\d\d?)(?!\d)(?:\s*[-/.月]\s*(?P<day>\d\d?)(?!\d))?)?"
    r"|(?P<month_first>\d\d?/|[A-Za-z]{3,9}\.? (?:\d\d?, )?)(?P<year_last>(?:19|20)\d\d)"
)
_DATED = re.compile(
    r"(?:(?:修[订改]|核准|发布|更新)(?:日期|时间)|\b(?:revised|last (?:updated|reviewed|approved)|published)"
    r"(?: in| on)?)[】:\s]*([^\n]{4,60})|^([\d\s-]{8,16})发\s*布",
    re.I | re.M,
)


@dataclass(frozen=True, slots=True)
class Stated:
    """What a file's metadata says. Empty where it says nothing."""

    title: str = ""
    kind: DocumentKind | None = None
    publisher: str = ""
    date: str = ""
    url: str = ""
    title_hint: str = ""  # from properties that often hold a template's name: used if the text names none


def find_kind(pieces: list[Piece]) -> DocumentKind:
    opening = [piece.text for piece in pieces[:12] if width(piece.text) < 60]
    headings = [piece.text for piece in with_headings(pieces, "leaflet") if piece.role == "heading"]
    named = {named_kind(heading, "leaflet") for heading in headings} & _LEAFLET_SECTIONS
    cued = {section_kind(heading, "leaflet") for heading in headings} & _LEAFLET_SECTIONS
    if cued and any(_SAYS_LEAFLET.search(line) or re.match(_DAILYMED_NAME, line) for line in opening):
        return "leaflet"
    if any(map(_SAYS_GUIDELINE.search, opening[:4])) and len(named) < 6:
        return "guideline"
    is_about_use = named & {"dosage", "contraindications"}
    return "leaflet" if len(named) >= 4 or (len(named) >= 2 and is_about_use) else "guideline"


def find_title(pieces: list[Piece], kind: DocumentKind, stated: Stated, name: str) -> str:
    """A guideline's title, or the name of a leaflet's drug."""
    stem = source_form(PurePath(name).stem)
    if kind == "guideline":
        printed = re.sub(r"\W", "", "".join(piece.text[:200] for piece in pieces[:8])).lower()
        hint = re.sub(r"\W", "", stated.title_hint).lower()
        confirmed = stated.title_hint if len(hint) > 5 and hint in printed else ""
        return (
            source_form(stated.title)
            or confirmed
            or _first_heading(pieces, kind)
            or stated.title_hint
            or stem
        )
    opening = "\n".join(piece.text[:400] for piece in pieces[:80])
    in_text = next((found[1] for pattern in _DRUG_NAMES if (found := pattern.search(opening))), "")
    candidates = [stated.title, in_text, _first_heading(pieces, kind), stated.title_hint]
    names = (_TITLE_TAIL.sub("", source_form(candidate)) for candidate in candidates)
    return next(
        filter(None, names), re.sub(r"国药准字\w\d+_?|说明书", "", stem).replace("_", " ").strip() or stem
    )


def _first_heading(pieces: list[Piece], kind: DocumentKind) -> str:
    """The most prominent heading near the start, or else a first line that could be a title."""
    opening = [piece for piece in pieces[:15] if not _NO_TITLE.fullmatch(piece.text)]
    headings = [piece for piece in opening if piece.role == "heading" and piece.level < BODY_LEVEL]
    top = sorted(headings, key=lambda piece: piece.level)[:1]
    for piece in [*top, *opening[:1]]:
        text = piece.text
        is_section = named_kind(text, kind) or text.startswith("【") or numbering_depth(text) < 9
        if not is_section and 1 < width(text) < 60 and not re.search(r"[。；]|[.:：]$", text):
            return text
    return ""


def find_publisher(pieces: list[Piece], kind: DocumentKind) -> str:
    searched = pieces if kind == "leaflet" else pieces[:20]
    found = _PUBLISHERS[kind].search("\n".join(piece.text for piece in searched))
    return next(filter(None, found.groups())) if found else ""


def find_date(pieces: list[Piece], title: str) -> str:
    """The latest date of issue or revision that the text states, or the year in its title."""
    text = unicodedata.normalize("NFKC", "\n".join(piece.text for piece in pieces if width(piece.text) < 120))
    dates = [
        _iso(date)
        for found in _DATED.finditer(text)
        if _DATE.match(after := found[1] or found[2])
        for date in _DATE.finditer(after)
    ]
    year = re.search(r"(?<!\d)(?:19|20)\d\d(?!\d)", title)
    if year:
        return max((date for date in dates if date.startswith(year[0])), default=year[0])
    return max(dates, default="")


def iso_date(written: str) -> str:
    """`2023-05-17`, `2023-05` or `2023`; empty if `written` holds no date."""
    found = _DATE.search(unicodedata.normalize("NFKC", written))
    return _iso(found) if found else ""


def _iso(found: re.Match[str]) -> str:
    year = found["year"] or found["year_last"]
    first = found["month_first"] or ""
    if found.string[: found.start()].endswith("/"):
        return year  # 01/02/2024: the order of day and month is unknown
    month = (
        int(first[:-1]) if first.endswith("/") else _MONTHS.get(first[:3].lower(), int(found["month"] or 0))
    )
    try:
        full = datetime.date(int(year), month, int(found["day"] or 1)).isoformat()
    except ValueError:
        return year
    return full if found["day"] else full[:7]
