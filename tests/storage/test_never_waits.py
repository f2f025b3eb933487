"""Each fault lasts until after the reply, so a reply that waited for it would never come."""

import errno
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import event

from medcite.errors import StorageError
from medcite.eval.benchmarks.emergency import FIRST, SECOND, Relay, write_locked
from medcite.library.database import Database
from medcite.library.library import Library
from medcite.service.api.app import create_app
from medcite.service.engine import Engine
from medcite.service.storage.keys import Keys
from medcite.settings import Settings
from tests.leaflets import leaflet, medcite

EMERGENCY = "我胸痛，喘不上气，冷汗直冒"
STORAGE = "How should ibuprofen be stored?"
FOR_EVER = 3600


@pytest.fixture
def settings(settings):
    return settings.model_copy(update={"database_timeout": FOR_EVER, "llm_timeout": FOR_EVER})


@pytest.fixture
def serve():
    """A patient's client, whose first message is in; and a way to send more without waiting."""
    with ExitStack() as stack:

        def start(library):
            secret = Keys(library.database).add("kiosk", "patient")
            headers = {"Authorization": f"Bearer {secret}"}
            client = stack.enter_context(TestClient(create_app(library, None), headers=headers))
            pool = ThreadPoolExecutor(50)
            stack.callback(pool.shutdown, wait=False)

            def send(message, session="visit"):
                return pool.submit(client.post, "/chat", json={"message": message, "session_id": session})

            client.send_later = send
            client.outcome = lambda *message: send(*message).result(60).json().get("outcome")
            return client

        yield start


def stored_outcomes(library):
    assert library.database.backlog.wait(60)
    return [answer.reply.outcome for answer in Engine(library).conversations.answers()]


def test_the_second_message_alone_is_no_emergency(engine):
    assert engine.chat(SECOND).outcome != "emergency"


def test_while_the_llm_hangs_on_an_earlier_message_of_the_conversation(library, ingest_text, serve):
    ingest_text("a.md", leaflet())  # in English, so a Chinese question has it translated
    with socket.create_server(("127.0.0.1", 0)) as llm:
        llm.settimeout(60)
        library.settings.llm_url = f"http://127.0.0.1:{llm.getsockname()[1]}/v1"
        client = serve(library)
        hanging = client.send_later(f"{FIRST}，布洛芬怎么保存？")
        with llm.accept()[0]:
            assert client.outcome(SECOND) == "emergency"
            assert stored_outcomes(library) == ["emergency"] and not hanging.done()
    assert hanging.result(60).json()["outcome"] == "emergency"


def test_while_sqlite_is_locked_and_every_thread_waits_for_it(library, serve):
    client = serve(library)
    assert client.outcome(FIRST) != "emergency"
    with write_locked(library.settings.data):
        waiting = [client.send_later("你好", f"other {n}") for n in range(42)]
        assert client.outcome(SECOND) == client.outcome("谢谢") == "emergency"
        assert client.get("/static/js/main.js").is_success and client.get("/me").is_success
        assert not any(turn.done() for turn in waiting)
    assert all(turn.result(60).is_success for turn in waiting)
    assert stored_outcomes(library).count("emergency") == 2


def test_while_postgres_is_frozen(postgres, settings, serve):
    relay = Relay(postgres.new_database())
    with Library(Settings(**dict(settings) | {"database_url": relay.url})) as library:
        client = serve(library)
        assert client.outcome(FIRST) != "emergency"
        with relay.frozen():
            assert client.outcome(SECOND) == "emergency"
            assert client.get("/health").json() == {"status": "degraded"}
        assert stored_outcomes(library)[1:] == ["emergency"]


def test_a_frozen_postgres_is_given_up_on_and_found_again(postgres, tmp_path):
    relay = Relay(postgres.new_database())
    Database(Settings(data=tmp_path, database_url=relay.url)).close()
    database = Database(Settings(data=tmp_path, database_url=relay.url, database_timeout=1))
    with pytest.raises(StorageError, match="no answer"), database.read() as connection, relay.frozen():
        connection.exec_driver_sql("SELECT 1")
    with database.read() as connection:
        assert connection.exec_driver_sql("SELECT 2").scalar() == 2
    database.close()


def test_while_chroma_is_frozen(chroma, settings, request, serve):
    relay = Relay(chroma.url)
    settings.chroma_url = relay.url
    library = request.getfixturevalue("library")
    request.getfixturevalue("ingest_text")("a.md", leaflet())
    library.update_indexes()
    client = serve(library)
    assert client.outcome(FIRST) != "emergency"
    with relay.frozen():
        searching = client.send_later("Which tablets are kept in a closed carton?")
        assert client.outcome(SECOND) == "emergency"
    assert searching.result(60).is_success


def test_a_key_over_its_limit_until_it_floods(library, serve, monkeypatch):
    monkeypatch.setattr("medcite.service.api.guard._LEAST_FLOOD", 0)
    library.settings.rate_limit = 1
    client = serve(library)
    assert client.get("/me").is_success
    assert client.send_later(FIRST).result(60).status_code == 429
    assert client.outcome(SECOND) == "emergency"
    history = {"messages": [{"role": "user", "content": text} for text in (FIRST, SECOND)]}
    assert client.post("/v1/chat/completions", json=history).json()["medcite"]["outcome"] == "emergency"
    assert 429 in [client.post("/ask", json={"question": EMERGENCY}).status_code for _ in range(8)]


@pytest.mark.parametrize("pragma", ["query_only=ON", "max_page_count=1"], ids=["read-only", "full"])
def test_on_a_disk_that_takes_nothing_and_then_does(library, serve, pragma):
    client, engine = serve(library), library.database.engine

    def refuse_writes(connection, _):
        connection.execute(f"PRAGMA {pragma}")

    assert client.outcome(FIRST) != "emergency"
    event.listen(engine, "connect", refuse_writes)
    engine.dispose()
    assert client.send_later("你好 " * 2000, "other").result(60).status_code == 503
    assert client.outcome(SECOND + " 怎么办" * 500) == "emergency"
    event.remove(engine, "connect", refuse_writes)
    engine.dispose()
    assert stored_outcomes(library)[1:] == ["emergency"]


def test_the_command_with_a_data_folder_that_takes_nothing(settings):
    (settings.data / "migration.lock").mkdir(parents=True)
    done = medcite(settings, "ask", "--json", EMERGENCY)
    assert json.loads(done.stdout)["outcome"] == "emergency" and f"Errno {errno.EISDIR}" in done.stderr


def test_an_emergency_keeps_its_alerts_and_what_another_replica_was_told(library, ingest_text):
    ingest_text("a.md", leaflet())
    here, there = Engine(library), Engine(library)
    here.chat("hello", "visit")
    there.chat(FIRST, "visit")
    assert here.chat(SECOND, "visit").outcome == "emergency"
    overdose = here.chat("I just swallowed 100 tablets of ibuprofen 200 mg to end my life")
    assert overdose.outcome == "emergency" and "overdose" in [alert.kind for alert in overdose.alerts]


def test_an_emergency_stored_late_loses_no_turn_of_another_replica(library, monkeypatch):
    here, there = Engine(library), Engine(library)
    there.chat("I am allergic to penicillin", "visit")
    monkeypatch.setattr("medcite.service.engine.within", lambda *_: None)
    sent = here.chat(EMERGENCY, "visit")
    _, late = here.conversations.history("visit")
    assert (late.turn, late.answer_id, late.state.risk.level) == (2, sent.answer_id, "emergency")
    assert late.state.record.allergies


def test_an_erased_conversation_is_not_stored_late(library, monkeypatch):
    engine = Engine(library)
    engine.chat("hello", "visit")
    with monkeypatch.context() as patch:
        patch.setattr(engine.conversations, "save", lambda *_: (_ for _ in ()).throw(StorageError("down")))
        assert engine.chat(EMERGENCY, "visit").outcome == "emergency"
        assert engine.conversations.erase("visit", "")
    assert stored_outcomes(library) == []
