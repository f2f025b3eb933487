import json
import stat
import sys
from datetime import UTC, datetime

import pytest

from medcite.cli import main

SOUND = {"id": 7, "claim": "口服，一次200毫克。", "evidence": "口服，一次0.2g。", "title": "布洛芬片"}
WRONG = {"id": 7, "claim": "Take 2 tablets.", "evidence": ["Take 1 tablet.", "Store it dry."]}


@pytest.fixture
def run(settings, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def audit(*arguments):
        monkeypatch.setattr(sys, "argv", ["medcite", "--data", str(settings.data), "audit", *arguments])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, "".join(capsys.readouterr())

    return audit


def write_claims(path, *lines, encoding="utf-8"):
    path.write_bytes("\r\n".join(json.dumps(line, ensure_ascii=False) for line in lines).encode(encoding))
    return str(path)


def test_the_default_report_is_private_html(run, engine, tmp_path):
    engine.ask("Hello")
    assert run()[0] == 0
    report = tmp_path / "medcite-audit.html"
    assert "Hello" in report.read_text("utf-8")
    assert sys.platform == "win32" or stat.S_IMODE(report.stat().st_mode) == 0o600


def test_until_includes_its_day(run, engine):
    engine.ask("Hello")
    today = datetime.now(UTC).date().isoformat()
    assert "Answers: 1." in run("--since", "2020-01-01", "--until", today)[1]
    assert "Answers: 0." in run("--until", "2020-01-01T10:00+08:00")[1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_another_systems_supported_claim_passes(run, tmp_path, encoding):
    assert run("--claims", write_claims(tmp_path / "in.jsonl", SOUND, encoding=encoding))[0] == 0


def test_another_systems_unsupported_claims_fail(run, tmp_path):
    claims = write_claims(tmp_path / "in.jsonl", SOUND, WRONG, {"claim": "It is safe.", "evidence": None})
    assert run("--claims", claims, "--out", "a.json", "--out", "a.csv", "--out", "new/a.html")[0] == 1
    answers = json.loads((tmp_path / "a.json").read_bytes())["answers"]
    findings = {answer["id"]: [item["finding"] for item in answer["statements"]] for answer in answers}
    assert findings == {"7": ["supported", "unsupported"], "line 3": ["unsupported"]}
    assert "口服，一次200毫克" in (tmp_path / "a.csv").read_text("utf-8-sig")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--out", "report.pdf"], "must end in"),
        (["--since", "03/04/2026"], "write it as"),
        (["--since", "2026-03-02", "--until", "2026-03-01"], "must come before"),
        (["--answer", "unknown"], "No stored answer"),
        (["--claims", "absent.jsonl"], "absent.jsonl"),
        (["--claims", "bad.jsonl"], "line 2: evidence"),
        (["--claims", "empty.jsonl"], "no claims"),
        (["--claims", "a.json", "--out", "a.json"], "overwrite"),
    ],
)
def test_bad_input_is_named(run, tmp_path, arguments, message):
    write_claims(tmp_path / "bad.jsonl", SOUND, {"claim": "No evidence field."})
    write_claims(tmp_path / "empty.jsonl")
    code, output = run(*arguments)
    assert code == 1
    assert message in output
    assert not (tmp_path / "medcite-audit.html").exists()
