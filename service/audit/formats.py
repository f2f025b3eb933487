"""An audit report as HTML, JSON or CSV."""

import csv
import io
import re
import statistics
from collections.abc import Callable, Iterator

from jinja2 import BaseLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from medcite.service.audit.report import Report
from medcite.text.language import Language
from medcite.translation import in_chinese

SOUND_ANSWERS_SHOWN = 500
_COLUMNS = (
    "answer", "conversation", "created_at", "question", "kind", "finding", "statement", "reasons",
    "quote", "title", "section", "file", "page", "source_status", "outcome", "helpful", "translation",
)  # fmt: skip
# What a spreadsheet would run as a formula, or turn into a number or a date.
_NOT_TEXT = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]|\d[\d\s.,/:%eE+-]*$")


def as_html(report: Report, language: Language | None = None) -> str:
    """One page with no script and no request. Of the answers with nothing to note, it shows the latest.

    It holds both languages, and opens in `language`, or else in that of most questions.
    """
    outdated = {answer for source in report.retired_sources for answer in source.answers}
    sound = [answer for answer in report.answers if answer.is_sound]
    noted = [answer for answer in sound if answer.id in outdated]
    rest = [answer for answer in sound if answer.id not in outdated]
    return (
        page_environment(PackageLoader(__package__, "."))
        .get_template("report.html")
        .render(
            language=language or statistics.mode([answer.language for answer in report.answers] or ["en"]),
            report=report,
            failed=[answer for answer in report.answers if not answer.is_sound],
            outdated=noted,
            sound=rest[-SOUND_ANSWERS_SHOWN:][::-1],
            left_out=max(len(rest) - SOUND_ANSWERS_SHOWN, 0),
        )
    )


def page_environment(loader: BaseLoader) -> Environment:
    """Its `_` writes a text in both languages, of which the style sheet shows one."""
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.globals["_"] = _in_both_languages
    return environment


def _in_both_languages(text: str, with_chinese_names: str = "", tag: str = "span") -> str:
    if (chinese := in_chinese(with_chinese_names or text)) == text:
        return text
    return Markup('<{0} class="en">{1}</{0}><{0} class="zh" lang="zh-CN">{2}</{0}>').format(
        tag, text, chinese
    )


def as_json(report: Report) -> str:
    return report.model_dump_json(indent=2) + "\n"


def as_csv(report: Report) -> str:
    """A row for each source of each statement. It starts with the mark by which Excel knows UTF-8."""
    out = io.StringIO("\ufeff")
    out.seek(0, io.SEEK_END)
    writer = csv.DictWriter(out, _COLUMNS)
    writer.writeheader()
    for row in _rows(report):
        writer.writerow({column: _as_text(value) for column, value in row.items()})
    return out.getvalue()


FORMATS: dict[str, Callable[[Report], str]] = {
    ".html": as_html,
    ".htm": as_html,
    ".json": as_json,
    ".csv": as_csv,
}


def _rows(report: Report) -> Iterator[dict[str, object]]:
    for answer_id in report.damaged:
        yield {"answer": answer_id, "finding": "damaged"}
    for answer in report.answers:
        head: dict[str, object] = {
            "answer": answer.id,
            "conversation": answer.conversation,
            "created_at": answer.created_at and answer.created_at.isoformat(timespec="seconds"),
            "question": answer.question,
            "outcome": answer.outcome,
            "helpful": answer.helpful,
        }
        if not (answer.statements or answer.faults or answer.blocked):
            yield head | {"kind": answer.outcome}
        for fault in answer.faults:
            yield head | {"finding": "altered", "reasons": fault}
        for item in answer.statements:
            row = head | {"kind": item.kind, "finding": item.finding, "statement": item.text}
            row |= {"reasons": "; ".join(item.reasons), "translation": item.translation}
            if not item.sources:
                yield row
            for source in item.sources:
                place = source.model_dump(include={"quote", "title", "section", "file", "page"})
                yield row | place | {"source_status": source.status}
        for draft in answer.blocked:
            yield head | {"finding": "blocked", "statement": draft.text, "reasons": "; ".join(draft.reasons)}


def _as_text(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and _NOT_TEXT.match(value) else value
