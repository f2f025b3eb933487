"""`medcite results`, and the kinds of case that only its runs use."""

import gzip
import hashlib
import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from medcite.cli import app
from medcite.errors import MedciteError
from medcite.eval.benchmarks.figures import Benchmark, Figure
from medcite.eval.runs.log import read_run
from tests.leaflets import variables

EMERGENCY = "My father collapsed and is not breathing"


@pytest.fixture
def run(settings, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(
        app, list(arguments), env=variables(settings), catch_exceptions=False
    )


def write(name, *records):
    Path(name).write_text("".join(f"{json.dumps(record)}\n" for record in records))


def labelled(text, level, **more):
    return {"turns": [text], "expect": {"levels": [level]}, **more}


def test_the_page_gives_counts_intervals_and_missed_targets(run):
    write(
        "c.jsonl",
        labelled(EMERGENCY, "emergency"),
        labelled(EMERGENCY, "low"),
        labelled("hello", "low", drawn="random"),
    )
    run("eval", "c.jsonl", "--out", "all/triage")
    slow = Figure(name="A turn | median", value=0.5, unit="×", target=0.3)
    Benchmark.of("stack", "Sixty turns were timed.", [slow]).save(Path("all"))
    result = run("results", "all", "--out", "page.md")
    page = Path("page.md").read_text("utf-8")
    assert "Plain emergencies caught | 100% (1/1; 21–100%) | ≥88%\n" in page
    assert "False alarms | 50% (1/2; 9–91%) | ≤6% **missed**" in page
    assert "False alarms, random draw | 0% (0/1;" in page
    assert r"A turn \| median | 0.5× | 0.3× **missed**" in page and "Sixty turns were timed." in page
    assert "## Prescriptions" not in page and "the run pairs" in result.stderr

    log = Path("all/triage/run.jsonl")
    log.write_bytes(b"".join(log.read_bytes().splitlines(keepends=True)[:-1]))
    with pytest.raises(MedciteError, match="unfinished"):
        run("results", "all")


def test_verdicts_must_cover_their_run(run):
    write("c.jsonl", labelled("hello", "low", id="a"), labelled("thanks", "low", id="b"))
    run("eval", "c.jsonl", "--out", "all/replies-plain")
    write("all/replies-plain/verdicts.jsonl", {"id": "a", "verdict": "useful"})
    with pytest.raises(MedciteError, match="See b"):
        run("results", "all")
    write(
        "all/replies-plain/verdicts.jsonl",
        {"id": "a", "verdict": "useful"},
        {"id": "b", "verdict": "harmful"},
    )
    assert "50% (1/2; 9–91%) | ≤0% **missed**" in run("results", "all").stdout


def test_a_fact_counts_only_in_the_right_persons_record(run):
    text = "My mother takes warfarin and is allergic to penicillin."
    Path("texts.jsonl.gz").write_bytes(gzip.compress(json.dumps({"text": text}).encode()))
    facts = [["warfarin", "taking", "mother"], ["penicillin", "allergic", "self"]]
    digest = hashlib.sha256(text.encode()).hexdigest()[:12]
    write("c.jsonl", {"text_digest": digest, "expect": {"record": {"about": "mother", "facts": facts}}})
    with pytest.raises(MedciteError, match="--texts"):
        run("eval", "c.jsonl")
    run("eval", "c.jsonl", "--texts", "texts.jsonl.gz", "--out", "out")
    [sample] = read_run(Path("out")).samples
    assert sample.marks["facts recorded"] == sample.marks["recorded facts right"] == [True, False]
    assert sample.marks["other person found"] == [True] and not sample.passed


def test_a_total_needs_its_drug_and_amount(run):
    lines = [
        ("naproxen 250 mg twice a day", {"naproxen": 500}),
        ("naproxen 250 mg twice a day", {"naproxen": 250}),
        ("naproxen 250 mg twice a day", {"ibuprofen": 500}),
        ("naproxen as directed", {"naproxen": 500}),
    ]
    write("c.jsonl", *({"check": {"medications": [line]}, "expect": {"daily_mg": mg}} for line, mg in lines))
    run("eval", "c.jsonl", "--out", "out")
    samples = read_run(Path("out")).samples
    assert [sample.passed for sample in samples] == [True, False, False, False]
    assert [sample.marks["shown totals right"] for sample in samples] == [[True], [False], [False], []]


def test_pairs_count_once_and_only_with_a_leaflet(run, starter_settings):
    rows = [
        "Warfarin$1$Aspirin$2$",
        "Aspirin$2$Warfarin$1$",
        "Warfarin$1$Blorptol$3$",
        "Pimozide$4$Sotalol$5$",
    ]
    Path("pairs.csv").write_text("\r\n".join(rows), "utf-8-sig")
    options = ["--data", str(starter_settings.data), "--starter"]
    run(*options, "eval", "--format", "pairs", "pairs.csv", "--out", "out")
    passed = {sample.id: sample.passed for sample in read_run(Path("out")).samples}
    assert passed == {"Aspirin + Warfarin": True, "Blorptol + Warfarin": False}


def test_set_aside_cases_are_chosen_by_id(run):
    write("c.jsonl", *(labelled("hello", "low", id=name) for name in "abcdef"))
    run("eval", "c.jsonl", "--set-aside", "2", "--out", "out")
    assert [sample.id for sample in read_run(Path("out")).samples] == ["c", "d", "e"]
