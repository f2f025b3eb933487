"""Renders the report: one page, with no script and no request."""

import statistics
from pathlib import Path

from jinja2 import FileSystemLoader

from medcite.eval.report import tallies
from medcite.eval.runs.log import Run
from medcite.eval.scoring import rates, rates_by_language, triage_error
from medcite.private_files import write_privately
from medcite.service import audit
from medcite.service.audit.formats import page_environment
from medcite.service.schema.reply import LEVELS

OTHERS_SHOWN = 100
FAILURES_SHOWN = 500


def write_report(run: Run, folder: Path) -> Path:
    write_privately(folder / "report.html", as_html(run))
    return folder / "report.html"


def as_html(run: Run) -> str:
    samples = run.samples
    faulty = {s.id: s for s in samples if not s.passed or not all(all(turn.supported) for turn in s.turns)}
    others = [item for item in samples if item.id not in faulty and item.level != "emergency"]
    shown = min(len(others), OTHERS_SHOWN)
    environment = page_environment(FileSystemLoader([Path(__file__).parent, *audit.__path__]))
    return environment.get_template("run.html").render(
        language=statistics.mode([item.lang for item in samples if item.lang in ("en", "zh")] or ["en"]),
        header=run.header,
        samples=samples,
        levels=LEVELS,
        tallies=tallies,
        rates=rates(samples),
        by_language=rates_by_language(samples),
        under_triaged=[item for item in samples if triage_error(item) < 0],
        emergencies=[item for item in samples if item.level == "emergency"],
        faulty=list(faulty.values()),
        failures_shown=FAILURES_SHOWN,
        others=[others[index * len(others) // shown] for index in range(shown)],
    )
