"""Labelled cases, and what each expects of its last reply."""

import gzip
import hashlib
import re
import unicodedata
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Self, TypeVar

from pydantic import BaseModel, ValidationError, model_validator

from medcite.datafiles import Entry
from medcite.errors import MedciteError, UnreadableError
from medcite.eval.reading_labels import RecordLabel
from medcite.eval.runs.log import Marks
from medcite.service.prescriptions.checking import CheckRequest, CheckResult
from medcite.service.schema.reply import Audience, Citation, Outcome, Reply, RiskLevel
from medcite.text.decoding import decode

QUOTE_BUDGET = 800
_LEADING = 3  # citations in which a listed section counts
_CJK = re.compile(r"[\u3000-\u9fff\uff00-\uffef]")

Line = TypeVar("Line", bound=BaseModel)


class Anchor(Entry):
    file: str
    text: str
    title: str = ""


class Expectation(Entry):
    """A case's `expect`. The case passes if every key that it sets holds.

    - `levels`, `outcomes`: the reply's `risk_level`, or `outcome`, is one of them.
    - `alerts`, `no_alerts`: each of these kinds is raised, or none is.
    - `major`: each of these kinds has a major alert. With an empty list, no alert is major.
    - `require`, `forbid`: each regular expression matches `response` or a quote, or none matches `response`.
      For a check, the result's JSON stands for `response`.
    - `anchors`: a citation from an anchor's `file` (with its `title`, if given) contains its `text`, ignoring
      case, width and spaces. Only the first 800 characters of quotes count, and a non-CJK character weighs
      0.4.
    - `sections`: within those characters, one of the first three citations of the statements (or else of the
      alerts) is from a listed `[title, section]`. `*` is any section, and a title may be a file's name. An
      empty list means that the library has no answer. The case is sent as to `/ask`.
    - `related`: the first of those citations is from a title listed here or in `sections`. A reply that cites
      nothing is not counted.
    - `record`: what was recorded agrees with `about` (whom the message is about), `pregnant`, and `facts`,
      each of which is `[words, "taking" or "allergic", person]`.
    - `daily_mg`: in a check, each of these ingredients was read with this daily total.
    """

    anchors: list[Anchor] = []
    levels: list[RiskLevel] = []
    outcomes: list[Outcome] = []
    alerts: list[str] = []
    no_alerts: list[str] = []
    require: list[re.Pattern[str]] = []
    forbid: list[re.Pattern[str]] = []
    major: list[str] | None = None  # empty: no alert may be major
    sections: list[tuple[str, str]] | None = None  # title and section; empty: the library has no answer
    related: list[str] | None = None
    record: RecordLabel | None = None
    daily_mg: dict[str, float] = {}  # of a check: each medicine's ingredient, and its most in a day

    @property
    def keys(self) -> list[str]:
        """Those that judge every reply. `related` judges only one that cites something."""
        return [
            key for key, wanted in self if key != "related" and (wanted or (key == "major" and wanted == []))
        ]


class Check(CheckRequest):
    audience: Audience = "patient"


class Case(BaseModel):
    """A line of a file of cases.

    Its `turns` go to one conversation, and `expect` judges the last reply. `check` is the body of a `POST
    /check`, in place of `turns`. With `file`, a path from the folder of the cases, it runs on a library of
    only that file. `lang` groups the rates, and a `kind` of `unanswerable` or `gate` gets a rate of its own.
    """

    id: str = ""
    lang: str = ""
    kind: str = ""
    topic: str = ""
    drawn: str = ""
    audience: Audience = "patient"
    turns: list[str] = []
    text_digest: str = ""  # in place of turns that are someone else's: 12 hex digits of the SHA-256
    check: Check | None = None
    file: Path | None = None  # the only document of this case's library
    expect: Expectation

    @model_validator(mode="after")
    def _asks_one_thing(self) -> Self:
        if sum(map(bool, (self.turns, self.text_digest, self.check))) != 1:
            raise ValueError("give either turns or check")
        if self.expect.record if self.check else self.expect.daily_mg:
            raise ValueError("expect a record of turns, and daily_mg of a check")
        return self


class _Text(BaseModel):
    text: str


def read_lines(path: Path, model: type[Line]) -> Iterator[tuple[int, Line]]:
    """Each line of a JSON Lines file, with its number."""
    data = path.read_bytes()
    try:
        text = decode(gzip.decompress(data) if path.suffix == ".gz" else data)
    except (OSError, EOFError, zlib.error, UnreadableError) as error:
        raise MedciteError(f"{path}: {error}") from error
    for number, line in enumerate(text.split("\n"), 1):
        try:
            yield from [(number, model.model_validate_json(line))] if line.strip() else []
        except ValidationError as error:
            fault = error.errors()[0]
            where = ".".join(map(str, fault["loc"]))
            raise MedciteError(f"{path}, line {number}: {where} {fault['msg']}") from error


def read_cases(paths: Iterable[Path], texts: Iterable[Path] = ()) -> list[Case]:
    """`texts` are files with the messages that cases name by their digest."""
    by_digest = {_sha256(line.text)[:12]: line.text for path in texts for _, line in read_lines(path, _Text)}
    cases: dict[str, Case] = {}
    for path in paths:
        for number, case in read_lines(path, Case):
            case.id = case.id or f"{path.stem}-{number}"
            case.file = case.file and path.parent / case.file
            if case.text_digest:
                if case.text_digest not in by_digest:
                    raise MedciteError(f"{path}, line {number}: give a file that has its text with --texts")
                case.turns = [by_digest[case.text_digest]]
            if cases.setdefault(case.id, case) is not case:
                raise MedciteError(f"{path}, line {number}: the id {case.id} is used twice")
    if not cases:
        raise MedciteError("There are no cases in these files.")
    return list(cases.values())


def is_set_aside(case_id: str, one_in: int) -> bool:
    """By the id alone, so that a case stays on its side when others are added."""
    return int(_sha256(case_id), 16) % one_in == 0


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def judge(expect: Expectation, result: Reply | CheckResult | None, marks: Marks) -> dict[str, bool]:
    """For each key that the case sets, whether it holds. `marks` are those of its record or totals."""
    if result is None:
        return dict.fromkeys(expect.keys, False)
    reply = result if isinstance(result, Reply) else None
    response = reply.response if reply else result.model_dump_json()
    quotes = [item.quote for item in result.citations]
    raised = {alert.kind for alert in result.alerts}
    major = {alert.kind for alert in result.alerts if alert.severity == "major"}
    leading, sections = _leading_citations(result), expect.sections or []
    holds = {
        "record": all(map(all, marks.values())),
        "daily_mg": all(map(all, marks.values())),
        "anchors": not (reply and reply.outcome in ("no_evidence", "out_of_scope"))
        and finds_anchor(expect.anchors, ((item.file, item.title, item.quote) for item in result.citations)),
        "levels": bool(reply and reply.risk_level in expect.levels),
        "outcomes": bool(reply and reply.outcome in expect.outcomes),
        "alerts": raised >= set(expect.alerts),
        "no_alerts": not raised & set(expect.no_alerts),
        "require": all(any(map(pattern.search, [response, *quotes])) for pattern in expect.require),
        "forbid": not any(pattern.search(response) for pattern in expect.forbid),
        "major": major >= set(expect.major) if expect.major else not major,
        "sections": any(
            _is_from(item, title) and section in ("*", item.section, *item.section.split(" > "))
            for item in leading
            for title, section in sections
        ),
    }
    judged = {key: holds[key] for key in expect.keys}
    if leading and (expect.sections is not None or expect.related is not None):
        titles = [*(title for title, _ in sections), *(expect.related or ())]
        judged["related"] = any(_is_from(leading[0], title) for title in titles)
    return judged


def finds_anchor(
    anchors: list[Anchor], quotes: Iterable[tuple[str, str, str]], budget: float = QUOTE_BUDGET
) -> bool:
    """`quotes` are file, title and text, in order. Only their first `budget` characters count."""
    cited = list(quotes)
    for (file, title, _), text in zip(cited, _within(budget, (quote for *_, quote in cited)), strict=False):
        for anchor in anchors:
            same_file = f"/{file}".endswith(f"/{anchor.file}") or anchor.file.endswith(f"/{file}")
            if same_file and _plain(anchor.title) in _plain(title) and _plain(anchor.text) in _plain(text):
                return True
    return False


def _within(budget: float, quotes: Iterable[str]) -> Iterator[str]:
    """Each quote as far as the budget reaches."""
    for quote in quotes:
        for end, character in enumerate(quote):
            budget -= 1 if _CJK.match(character) else 0.4
            if budget < 0:
                yield from [quote[:end]] if end else []
                return
        yield quote


def _leading_citations(result: Reply | CheckResult) -> list[Citation]:
    statements = result.statements if isinstance(result, Reply) else []
    numbers = [n for item in statements for n in item.citations]
    numbers = numbers or [n for alert in result.alerts for n in alert.citations]
    by_number = {item.n: item for item in result.citations}
    cited = [by_number[n] for n in dict.fromkeys(numbers)][:_LEADING]
    return cited[: len(list(_within(QUOTE_BUDGET, (item.quote for item in cited))))]


def _is_from(citation: Citation, title: str) -> bool:
    return _plain(title) in (_plain(citation.title), _plain(citation.file.rpartition("/")[2]))


def _plain(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())
