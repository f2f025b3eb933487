"""What holds with nothing configured."""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import select

from medcite.library import schema
from medcite.service.api.app import create_app
from medcite.service.storage.conversations import Conversations
from medcite.service.storage.stored_answer import StoredAnswer
from tests.leaflets import leaflet

EMERGENCY = {"message": "我胸痛，喘不上气，冷汗直冒"}
STORAGE = "How should ibuprofen be stored?"


@pytest.mark.parametrize("header", ["Forwarded", "X-Forwarded-For", "X-Forwarded-Proto", "X-Real-IP", "Via"])
def test_a_keyless_server_refuses_a_proxy(client, as_role, header):
    refused = client.get("/admin/emergencies", headers={header: "127.0.0.1"})
    assert refused.status_code == 403 and "proxy" in refused.text
    assert as_role("admin").get("/admin/emergencies", headers={header: "127.0.0.1"}).is_success


def test_a_guessed_id_opens_nothing_to_a_shared_patient_key(as_role):
    kiosk, body = as_role("patient"), {"message": "I have a stomach ulcer.", "session_id": "bed-4"}
    token = kiosk.post("/chat", json=body).json()["answer_id"]
    guessers = kiosk.post("/chat", json=body | {"message": "hello"}).json()["answer_id"]
    for part in ("", "/summary", "/desk", "/record"):
        for sent, status in (("", 404), (guessers, 404), (token, 200)):
            read = kiosk.get(f"/conversations/bed-4{part}", headers={"X-Conversation-Token": sent})
            assert read.status_code == status
    made = kiosk.post("/chat", json={"message": "hello"}).json()["session_id"]
    assert kiosk.get(f"/conversations/{made}").is_success
    nurse = as_role("professional")
    nurse.post("/chat", json=body)
    assert nurse.get("/conversations/bed-4").is_success


@pytest.mark.parametrize(("stored_format", "status"), [(1, 200), (2, 404)])
def test_an_id_that_the_first_release_made_still_opens(as_role, monkeypatch, stored_format, status):
    of, kiosk, session = StoredAnswer.of, as_role("patient"), "Zq3vN8-xTb_4LmWc0RfYh7Ke"
    monkeypatch.setattr(
        StoredAnswer, "of", lambda *turn: of(*turn).model_copy(update={"format": stored_format})
    )
    kiosk.post("/chat", json={"message": "hello", "session_id": session})
    assert kiosk.get(f"/conversations/{session}").status_code == status


def test_a_lost_secret_key_is_told_once_and_never_replaced(client, library, settings, caplog):
    client.post("/chat", json={"message": "I have a stomach ulcer.", "session_id": "old"})
    secret = (settings.data / "secret.key").read_text()
    (settings.data / "secret.key").unlink()
    after = TestClient(create_app(library, None), base_url="http://127.0.0.1")
    assert after.post("/chat", json=EMERGENCY | {"session_id": "old too"}).json()["outcome"] == "emergency"
    first = after.post("/chat", json={"message": "I have a stomach ulcer."}).json()
    question = {"message": "Can I take ibuprofen?", "session_id": first["session_id"]}
    assert after.post("/chat", json=question).json()["alerts"]
    unreadable = after.post("/chat", json=question | {"session_id": "old"})
    assert unreadable.status_code == 503 and "secret key" in unreadable.text
    assert after.get("/documents").json()["total"] == 2 and after.get("/me").json()["key_lost"]
    assert after.get("/health").json() == {"status": "degraded"}
    assert caplog.text.count("The secret key is missing") == 1
    assert not (settings.data / "secret.key").exists()
    (settings.data / "secret.key").write_text(secret)
    assert len(list(Conversations(library.database, settings).answers())) == 1


@pytest.mark.parametrize("is_read", [False, True], ids=["idle", "during a long read"])
def test_erasure_leaves_nothing_in_the_write_ahead_log(client, library, settings, monkeypatch, is_read):
    monkeypatch.setattr("medcite.service.storage.erasure._PURGE_SECONDS", 1)
    settings.desk = True
    client.post("/chat", json=EMERGENCY | {"session_id": "s"})
    client.put("/conversations/s/contact", json={"contact": "13900001111", "consent": True})
    [row] = library.record.rows(select(schema.conversations, schema.answers.c.answer).join(schema.answers))
    traces = [row.id.encode(), row.state[-30:], row.contact, row.answer[:30], row.answer[-30:]]

    def left():
        # In a process of its own: closing a database's file would drop this process's locks on it.
        files = subprocess.run(["cat", *settings.data.glob("medcite.db*")], capture_output=True).stdout
        return [trace for trace in traces if trace in files]

    assert len(left()) >= 4
    with closing(sqlite3.connect(settings.data / "medcite.db", isolation_level=None)) as reader:
        if is_read:
            reader.execute("BEGIN")
            reader.execute("SELECT count(*) FROM answers").fetchall()
        assert client.delete("/conversations/s").status_code == (202 if is_read else 204)
        reader.rollback()
        assert library.database.backlog.wait(60) and left() == []


def test_a_warm_ingest_and_turn_reach_and_write_nothing_outside(settings, engine, tmp_path):
    """strace also sees what native libraries do."""
    if not shutil.which("strace"):
        (pytest.fail if os.environ.get("REQUIRE_SERVERS") else pytest.skip)("needs strace")
    engine.library.embedder.embed_query("warm")
    engine.ask("What is a migraine?")
    home, trace, cache = tmp_path / "home", tmp_path / "trace", str(settings.cache)
    home.mkdir()
    (tmp_path / "a.md").write_text(leaflet())
    options = {"data": str(tmp_path / "traced"), "cache": cache, "starter": False}
    program = (
        "import json, os, sys, medcite\n"
        "assert os.environ['ORT_DISABLE_TELEMETRY'] == '1' and 'onnxruntime' not in sys.modules\n"
        "from medcite.client import Medcite\n"
        "with Medcite(**json.loads(sys.argv[1])) as medcite:\n"
        f"    assert not medcite.ingest(sys.argv[2]) and medcite.ask({STORAGE!r}).statements"
    )
    calls = "trace=connect,sendto,sendmsg,sendmmsg,openat,mkdir,mkdirat"
    command = ["strace", "-f", "--seccomp-bpf", "-e", calls, "-o", trace, sys.executable, "-B", "-c", program]
    kept = {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
    subprocess.run(
        [*command, json.dumps(options), tmp_path / "a.md"],
        env=kept | {"HOME": str(home)},
        cwd=home,
        check=True,
    )
    lines = trace.read_text().splitlines()
    assert [line for line in lines if "AF_INET" in line] == []
    written = {
        line.split('"')[1]
        for line in lines
        if re.search(r"O_WRONLY|O_RDWR|O_CREAT|mkdir", line) and "EEXIST" not in line
    }
    assert any(path.endswith("medcite.db") for path in written)
    assert [path for path in written if not path.startswith((options["data"], cache, "/dev/"))] == []


@pytest.mark.parametrize("earlier", [["hello"] * 40, ["hello " * 1000] * 3], ids=["many", "long"])
def test_too_long_a_history_is_refused_unless_it_ends_in_an_emergency(client, earlier):
    assert complete(client, *earlier, STORAGE).status_code == 413
    assert complete(client, *earlier, EMERGENCY["message"]).json()["medcite"]["outcome"] == "emergency"


def test_a_history_past_its_time_is_still_read_and_is_not_read_twice(client, monkeypatch):
    monkeypatch.setattr("medcite.service.engine._HISTORY_SECONDS", 0)
    said = ["I have a stomach ulcer.", "hello", "Can I take ibuprofen?"]
    assert complete(client, *said).json()["medcite"]["alerts"]
    rules, read = client.app.state.service.engine._by_rules, []
    screen = rules.screen
    monkeypatch.setattr(rules, "screen", lambda text, *more: read.append(text) or screen(text, *more))
    assert complete(client, *said, "Is ibuprofen safe for me?").json()["medcite"]["alerts"]
    assert read == ["Is ibuprofen safe for me?"]
    assert not complete(client, *said[1:]).json()["medcite"]["alerts"]


def complete(client, *said):
    messages = [{"role": "user", "content": text} for text in said]
    return client.post("/v1/chat/completions", json={"messages": messages})
