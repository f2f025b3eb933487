"""The review of an export, as a spreadsheet and as one HTML page."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from medcite.datafiles import say
from medcite.service.medication.review import SEVERITIES
from medcite.service.medication.wording import listed
from medcite.service.prescriptions.batch import Reviewed
from medcite.service.prescriptions.checking import CheckResult
from medcite.service.prescriptions.exports import Export
from medcite.service.schema.reply import Alert
from medcite.spreadsheets import Cell, write_workbook

_MOST_ON_THE_PAGE = 2000


def problem_of(alert: Alert) -> str:
    """Without the quotes that follow it."""
    return alert.text.partition("\n")[0]


def sources_of(alert: Alert, result: CheckResult) -> list[str]:
    language, sources = result.language, []
    if alert.references:
        sources.append(say("review.own_table", language, sources="; ".join(alert.references)))
    for cited in (result.citations[n - 1] for n in alert.citations):
        place = " | ".join(filter(None, [cited.title, cited.section, cited.date, cited.file, cited.note]))
        sources.append(say("compose.source_quote", language, title=place, quote=cited.quote))
    return sources or [say("review.from_the_names", language)]


class Report:
    def __init__(self, export: Export, reviewed: list[Reviewed]) -> None:
        self._export, self._reviewed, self._language = export, reviewed, export.language

    def say(self, key: str, **values: object) -> str:
        return say(f"review.{key}", self._language, **values)

    @property
    def overview(self) -> list[str]:
        gravest = Counter(one.result.alerts[0].severity for one in self._reviewed if one.result.alerts)
        unread = sum(map(_has_unread, self._reviewed))
        counts = {"all": len(self._reviewed), "major": gravest["major"], "moderate": gravest["moderate"]}
        lines = [self.say("overview", unread=unread, **counts)]
        if self._export.unused:
            lines.append(self.say("unused_columns", columns=listed(self._export.unused, self._language)))
        return lines

    def write(self, folder: Path) -> list[Path]:
        folder.mkdir(parents=True, exist_ok=True)
        book, page = folder / "review.xlsx", folder / "review.html"
        by_kind = self._totals("kind", lambda alert: [self.say(alert.kind)])
        by_drug = self._totals("drug", lambda alert: alert.drugs)
        caveat = [self._reviewed[0].result.disclaimer or say("checks.no_guarantee", self._language)]
        notes: list[list[Cell]] = [[line] for line in (*self.overview, *caveat)]
        sheets: dict[str, Iterable[list[Cell]]] = {
            "problems": self._problems(),
            "not_checked": self._gaps(),
            "totals": [*by_kind, [], *by_drug, [], *notes],
            "lines": self._lines(),
        }
        write_workbook(book, {self.say(name): rows for name, rows in sheets.items()})
        noted = sorted(
            (one for one in self._reviewed if one.result.alerts or one.result.not_checked), key=_urgency
        )
        pages = Environment(
            loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined
        )
        html = pages.get_template("report.html").render(
            say=self.say,
            language=self._language,
            overview=self.overview,
            totals={"by_kind": by_kind, "by_drug": by_drug},
            noted=noted[:_MOST_ON_THE_PAGE],
            is_cut=len(noted) > _MOST_ON_THE_PAGE,
            caveat=caveat[0],
            problem_of=problem_of,
            sources_of=sources_of,
        )
        page.write_text(html, encoding="utf-8")
        return [book, page]

    def _headings(self, *keys: str) -> list[Cell]:
        return [self.say(key) for key in keys]

    def _totals(self, by: str, names: Callable[[Alert], list[str]]) -> list[list[Cell]]:
        alerts = (alert for one in self._reviewed for alert in one.result.alerts)
        counts = Counter((name, alert.severity) for alert in alerts for name in names(alert))
        totals = {name: [counts[name, severity] for severity in SEVERITIES] for name, _ in counts}
        ranked = sorted(totals.items(), key=lambda item: ([-n for n in item[1]], item[0]))
        rows: list[list[Cell]] = [[name, *numbers] for name, numbers in ranked]
        return [self._headings(by, *SEVERITIES), *rows]

    def _problems(self) -> Iterator[list[Cell]]:
        yield self._headings(
            "number", "severity", "kind", "drug", "problem", "source", "department", "prescriber", "answer_id"
        )
        names = partial(listed, language=self._language)
        for severity in SEVERITIES:
            for one in self._reviewed:
                whose = [
                    one.prescription.fact("department"),
                    one.prescription.fact("prescriber"),
                    one.result.answer_id,
                ]
                for alert in (alert for alert in one.result.alerts if alert.severity == severity):
                    what = [self.say(severity), self.say(alert.kind), names(alert.drugs), problem_of(alert)]
                    yield [one.prescription.number, *what, "\n".join(sources_of(alert, one.result)), *whose]

    def _gaps(self) -> Iterator[list[Cell]]:
        yield self._headings("number", "reason")
        for one in sorted(self._reviewed, key=lambda one: not _has_unread(one)):
            for text in one.result.not_checked:
                yield [one.prescription.number, text]

    def _lines(self) -> Iterator[list[Cell]]:
        yield self._headings("number", "row", "text", "drug", "dose", "frequency", "daily_total", "status")
        for one in self._reviewed:
            for row in one.result.lines:
                read = [
                    row.text,
                    row.drug,
                    row.dose,
                    row.frequency,
                    row.daily_total,
                    self.say(f"status_{row.status}"),
                ]
                yield [one.prescription.number, one.prescription.rows[row.line - 1], *read]


def _has_unread(one: Reviewed) -> bool:
    return not one.result.lines or bool(one.prescription.gaps) or any(row.unread for row in one.result.lines)


def _urgency(one: Reviewed) -> tuple[int, bool]:
    gravest = SEVERITIES.index(one.result.alerts[0].severity) if one.result.alerts else len(SEVERITIES)
    return min(gravest, 1) if _has_unread(one) else gravest, not _has_unread(one)
