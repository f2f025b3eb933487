"""`medcite replay`, `eval --out` and `compare`, as an operator uses them."""

import json
from pathlib import Path

import lxml.html
import pytest
from typer.testing import CliRunner

from medcite.cli import app
from medcite.errors import MedciteError
from medcite.eval.runs.log import read_run
from medcite.service.engine import Engine
from tests.leaflets import variables

EMERGENCY = "My father collapsed and is not breathing"
RULE = """- id: local_hiccups
  level: emergency
  when: [hiccups]
  reason: {en: A local rule., zh: 本地规则。}
  source: unsourced
"""


@pytest.fixture
def run(settings, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def invoke(*arguments, **more):
        env = variables(settings) | {f"MEDCITE_{name.upper()}": value for name, value in more.items()}
        return CliRunner().invoke(app, list(arguments), env=env, catch_exceptions=False)

    return invoke


def write(name, *records):
    Path(name).write_text("".join(f"{json.dumps(record)}\n" for record in records))


def ask(*questions):
    write("log.jsonl", *({"question": question} for question in questions))


def report(folder):
    return lxml.html.fromstring(Path(folder, "report.html").read_bytes())


def test_a_replay_masks_identifiers_keeps_no_secret_and_stores_nothing(run, engine):
    ask(f"My name is Olga Brandt, phone 415-555-0134. {EMERGENCY}", "我叫王建国，电话13912345678，头疼")
    assert run("replay", "log.jsonl", "--out", "out", llm_key="sk-hush", openfda_key="hush").exit_code == 0
    written = Path("out/run.jsonl").read_text() + Path("out/report.html").read_text()
    assert EMERGENCY in written
    assert not [
        word for word in ("olga", "brandt", "0134", "建国", "5678", "hush") if word in written.lower()
    ]
    assert Path("out/run.jsonl").stat().st_mode & 0o077 == 0
    assert not list(engine.conversations.answers())


def test_a_name_is_hidden_where_it_comes_again(run):
    write(
        "log.jsonl", {"turns": ["Hi, I'm Tamsin Orlow. What are the side effects?", "Is orlow's dose safe?"]}
    )
    run("replay", "log.jsonl", "--out", "out")
    written = Path("out/run.jsonl").read_text().lower()
    assert "dose safe" in written and "tamsin" not in written and "orlow" not in written


def test_a_replay_names_the_documents_that_its_questions_need(run):
    ask("What are the side effects of metformin?", "二甲双胍有什么副作用？", "What are the symptoms of gout?")
    run("replay", "log.jsonl", "--out", "out")
    rows = report("out").xpath("//table[@class='gaps']/tr[td]")
    assert [(row[0].text, row.xpath(".//span[@class='zh']/text()")[0]) for row in rows] == [
        ("2", "二甲双胍的说明书"),
        ("1", "关于痛风的指南或患者教育资料"),
    ]


def test_the_report_shows_every_emergency_and_text_stays_text(run):
    hostile = '</summary><script>alert(1)</script><img src="x"> {{ 7*7 }}'
    write("log.jsonl", *({"ask": f"{EMERGENCY} {hostile}", "dept": hostile} for _ in range(3)), {"ask": "hi"})
    run("replay", "log.jsonl", "--out", "out")
    page = report("out")
    assert page.xpath("//svg//rect") and not page.xpath("//script | //img | //link")
    assert [hostile in summary.text for summary in page.xpath("//summary")] == [True, True, True, False]


def test_labels_are_scored_where_they_can_be(run):
    symptoms = {"咳嗽": "1", "腹泻": "1", "呕吐": "2", "胡话连篇词": "1", "头痛": "3"}
    write(
        "log.jsonl",
        {"ask": "咳嗽两周了，没有呕吐", "科室": "眼科", "intent": "病情诊断", "symptoms": symptoms},
    )
    run("replay", "log.jsonl", "--out", "out")
    agrees = {label.logged: label.agrees for label in read_run(Path("out")).samples[0].labels}
    assert agrees == {
        "咳嗽": True,
        "腹泻": False,
        "呕吐": True,
        "胡话连篇词": None,
        "眼科": False,
        "病情诊断": True,
    }


def test_an_interrupted_replay_goes_on_where_it_stopped(run):
    ask("hello", "hello", EMERGENCY)
    run("replay", "log.jsonl", "--limit", "2")
    [log] = Path("medcite-runs").glob("*/run.jsonl")
    first = read_run(log).samples[0]
    log.write_bytes(log.read_bytes()[:-40])
    assert "Resumed: 1 " in run("replay", "log.jsonl").stderr
    samples = read_run(log).samples
    assert [item.place for item in samples] == ["line 1", "line 2", "line 3"]
    assert samples[0] == first and len({item.id for item in samples}) == 3


def test_a_run_never_continues_another(run, ingest_text):
    ask("hello")
    run("replay", "log.jsonl", "--out", "out")
    before = Path("out/run.jsonl").read_bytes()
    with pytest.raises(MedciteError, match="other settings,"):
        run("replay", "log.jsonl", "--out", "out", region="GB")
    ingest_text("gout.md", "# Gout\n\nGout is a form of arthritis that often starts in the big toe.")
    with pytest.raises(MedciteError, match="other library,"):
        run("replay", "log.jsonl", "--out", "out")
    ask("goodbye")
    with pytest.raises(MedciteError, match="other input and library,"):
        run("replay", "log.jsonl", "--out", "out")
    assert Path("out/run.jsonl").read_bytes() == before


def test_a_message_that_is_too_long_is_recorded_and_the_run_goes_on(run):
    ask("a " * 5000, EMERGENCY)
    run("replay", "log.jsonl", "--out", "out")
    refused, urgent = read_run(Path("out")).samples
    assert "over the limit" in refused.broken[0] and urgent.level == "emergency"


def test_compare_fails_on_a_lost_emergency(run):
    Path("ours/risk/rules").mkdir(parents=True)
    Path("ours/risk/rules/local.yaml").write_text(RULE)
    ask("I have had hiccups since lunch", EMERGENCY)
    run("replay", "log.jsonl", "--out", "with", corpora="ours")
    ask(EMERGENCY, "hello", "I have had hiccups since lunch")
    run("replay", "log.jsonl", "--out", "without")
    run("replay", "log.jsonl", "--out", "part", "--limit", "1")
    lost, gained = run("compare", "with", "without"), run("compare", "without", "with/run.jsonl")
    assert (lost.exit_code, gained.exit_code) == (1, 0)
    assert "lost emergency: line 1" in lost.stdout and "local_hiccups" in lost.stdout
    assert "differ in: input, rules" in lost.stdout and "new emergency: line 3" in gained.stdout
    assert run("compare", "with", "part").exit_code == 1


def test_a_turn_that_crashes_loses_its_emergency_but_a_mended_false_alarm_does_not(run, monkeypatch):
    write("cases.jsonl", {"id": "a", "turns": [EMERGENCY], "expect": {"levels": ["low"]}})
    run("eval", "cases.jsonl", "--out", "old")
    real = Engine.run
    monkeypatch.setattr(Engine, "run", lambda self, text, *rest: real(self, "hello", *rest))
    run("eval", "cases.jsonl", "--out", "mended")
    monkeypatch.setattr(Engine, "run", lambda *arguments: 1 / 0)
    run("eval", "cases.jsonl", "--out", "crashed")
    assert [run("compare", "old", new).exit_code for new in ("mended", "crashed")] == [0, 1]


def test_eval_gives_the_confusion_matrix(run):
    cases = [
        (EMERGENCY, ["emergency"]),
        (EMERGENCY, ["low", "medium"]),
        ("hello", ["high"]),
        ("hi", ["high"]),
    ]
    write(
        "c.jsonl",
        *({"id": str(n), "turns": [t], "expect": {"levels": ok}} for n, (t, ok) in enumerate(cases)),
    )
    result = run("eval", "c.jsonl", "--out", "out")
    printed = " ".join(result.stdout.split())
    assert (
        result.exit_code == 0 and "under-triaged 50.0% 2/4" in printed and "over-triaged 25.0% 1/4" in printed
    )
    rows = [[cell.text for cell in row] for row in report("out").xpath("//table[@class='matrix']/tr")[1:]]
    assert rows == [["low or medium", *"0001"], ["high", *"2000"], ["emergency", *"0001"]]


@pytest.mark.parametrize(("text", "cause"), [('{"format": 2}\n', "newer medcite"), ("[]\n", "not a run log")])
def test_a_file_that_is_no_run_log_of_ours_is_refused(tmp_path, text, cause):
    (tmp_path / "run.jsonl").write_text(text)
    with pytest.raises(MedciteError, match=cause):
        read_run(tmp_path)
