"""Writes the page as Markdown. `page.yaml` says which rates it shows, and how each was measured."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from medcite.datafiles import Entry, load_file
from medcite.errors import MedciteError
from medcite.eval.benchmarks.figures import Benchmark, read_benchmarks
from medcite.eval.rates import Rate
from medcite.eval.results.verdicts import verdict_rates
from medcite.eval.runs.log import LOG_NAME, Run, read_run
from medcite.eval.scoring import rates

_MISSED = " **missed**"


class Figure(Entry):
    label: str
    run: str  # the name of its folder
    rate: str  # as `medcite eval` prints it
    lang: str = ""
    at_least: float | None = None  # per cent
    at_most: float | None = None

    def row(self, rate: Rate) -> tuple[str, ...]:
        low, high = rate.interval
        share = f"{rate.share:.1%}".replace(".0%", "%")
        result = f"{share} ({rate.hits}/{rate.total}; {100 * low:.0f}–{high:.0%})"
        return self.label, result, self._target(rate)

    def _target(self, rate: Rate) -> str:
        if self.at_least is not None:
            return f"≥{self.at_least:g}%" + _MISSED * (100 * rate.hits < self.at_least * rate.total)
        if self.at_most is not None:
            return f"≤{self.at_most:g}%" + _MISSED * (100 * rate.hits > self.at_most * rate.total)
        return ""


class Section(Entry):
    title: str
    method: str
    figures: list[Figure]


class Layout(Entry):
    opening: str
    sections: list[Section]
    details: list[str]  # a benchmark's figure whose name starts so is not shown


class Page(NamedTuple):
    text: str
    left_off: list[str]


def write_page(folder: Path) -> Page:
    layout = load_file(Path(__file__).with_name("page.yaml"), Layout)
    names = dict.fromkeys(figure.run for section in layout.sections for figure in section.figures)
    runs = {name: _finished(folder / name) for name in names if (folder / name / LOG_NAME).exists()}
    benchmarks = read_benchmarks(folder)
    releases = {run.header.release for run in runs.values()} | {one.release for one in benchmarks}
    if not releases:
        raise MedciteError(f"{folder} holds none of the page's runs, and no benchmark.")
    if len(releases) > 1:
        raise MedciteError(f"{folder} holds results of several releases: {', '.join(sorted(releases))}.")
    parts = ["# Results", layout.opening.format(release=releases.pop())]
    left_off = [f"the run {name}" for name in names if name not in runs]
    for section in layout.sections:
        rows = []
        for figure in (figure for figure in section.figures if figure.run in runs):
            samples = runs[figure.run].samples
            found = rates([item for item in samples if figure.lang in ("", item.lang)])
            if rate := (found | verdict_rates(folder / figure.run, samples)).get(figure.rate):
                rows.append(figure.row(rate))
            else:
                left_off.append(f"“{figure.rate}” of the run {figure.run}")
        if rows:
            table = _table(("Measure", "Result", "Target"), rows)
            parts += [f"## {section.title}", section.method, table]
    return Page("\n\n".join([*parts, *_speed(benchmarks, tuple(layout.details))]) + "\n", left_off)


def _finished(folder: Path) -> Run:
    run = read_run(folder)
    if len(run.samples) < run.header.total:
        raise MedciteError(f"{folder} is unfinished: it holds {len(run.samples)} of {run.header.total}.")
    return run


def _speed(benchmarks: Sequence[Benchmark], details: tuple[str, ...]) -> Iterator[str]:
    if benchmarks:
        yield "## Speed and faults"
        yield "Each is one run of `medcite bench`, without an interval."
    for processor in sorted({benchmark.processor for benchmark in benchmarks}):
        run_there = [benchmark for benchmark in benchmarks if benchmark.processor == processor]
        rows = (
            (one.name, one.shown, one.shown_target + _MISSED * one.is_short)
            for benchmark in run_there
            for one in benchmark.figures
            if not one.name.startswith(details)
        )
        yield _table((f"On {processor}", "Result", "Target"), rows)
        yield "\n".join(f"- `{benchmark.benchmark}`: {benchmark.method}" for benchmark in run_there)


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join(" | ".join(cell.replace("|", r"\|") for cell in line).rstrip() for line in lines)
