import socket

import pytest

from medcite.errors import MessageError, StorageError
from medcite.library.library import Library
from medcite.service import consultation
from medcite.service.engine import Engine, Message
from medcite.service.schema.state import State
from tests.leaflets import leaflet

EMERGENCY = "我胸痛，喘不上气，冷汗直冒"
STORAGE = "How should ibuprofen be stored?"


def broken(*_):
    raise RuntimeError("words of the patient")


def test_every_quote_is_cut_from_its_passage(engine, ingest_text):
    ingest_text("a.md", leaflet())
    reply = engine.ask("Who should not use ibuprofen?")
    assert reply.outcome == "answered" and reply.response.endswith(reply.disclaimer)
    assert all(statement.text.startswith("Do not use") for statement in reply.statements)
    for citation in reply.citations:
        assert citation.quote in engine.library.passage(citation.passage_id).text
        assert f"[{citation.n}]" in reply.response


def test_a_starter_citation_says_what_it_is(starter_engine):
    reply = starter_engine.ask("What are the side effects of ibuprofen?")
    assert reply.citations and all("no clinical review" in citation.note for citation in reply.citations)
    assert "model-written" in reply.response


@pytest.mark.parametrize("step", ["check_medicines", "take_answer", "Gate", "answer_question"])
def test_a_failed_step_gives_no_answer(engine, ingest_text, monkeypatch, caplog, step):
    ingest_text("a.md", leaflet())
    monkeypatch.setattr(consultation, step, broken)
    reply = engine.ask(STORAGE)
    assert (reply.outcome, reply.statements) == ("no_evidence", [])
    assert "nothing was checked" in reply.response
    assert "RuntimeError" in caplog.text and "words of the patient" not in caplog.text
    assert engine.ask(EMERGENCY).outcome == "emergency"


def test_only_a_call_for_help_is_sent_unstored(engine, monkeypatch):
    def down(*_):
        raise StorageError("down")

    monkeypatch.setattr(engine.conversations, "save", down)
    assert engine.ask(EMERGENCY).outcome == "emergency"
    with pytest.raises(StorageError):
        engine.ask(STORAGE)


@pytest.mark.parametrize("text", ["", " \n\u3000", "x" * 8001])
def test_blank_and_overlong_messages_are_refused(engine, text):
    with pytest.raises(MessageError):
        engine.run(text, State())


def test_no_connection_is_opened(starter_settings, monkeypatch):
    attempts = []
    for owner, name in ((socket.socket, "connect"), (socket.socket, "connect_ex"), (socket, "getaddrinfo")):
        monkeypatch.setattr(owner, name, lambda *arguments, **_: attempts.append(arguments))
    with Library(starter_settings) as library:
        library.update_indexes()
        assert library.search("a pain on one side of the head")
        assert Engine(library).ask("What are the side effects of ibuprofen?").statements
    assert attempts == []


def test_an_incomplete_source_is_served_with_a_note(engine, ingest_text):
    ingest_text("t.csv", "药品名称,适应症,用法用量,禁忌\n布洛芬片,用于缓解牙痛。,一次0.2g。,\n")
    reply = engine.ask("布洛芬片是治什么的")
    assert reply.statements and "缺少：禁忌" in reply.response


def test_a_sources_own_reference_numbers_are_not_shown_as_markers(engine, ingest_text):
    ingest_text("a.md", leaflet().replace("closed carton", "closed carton [87, 88]"))
    reply = engine.ask(STORAGE)
    assert "[87, 88]" in reply.citations[0].quote and "carton. [1]" in reply.response


@pytest.mark.parametrize("text", ["What are the side effects of ibuprofen?", EMERGENCY])
def test_a_message_is_read_once(starter_engine, monkeypatch, text):
    starter_engine.ask(STORAGE)
    read, understand = [], consultation.understand
    monkeypatch.setattr(consultation, "understand", lambda *given: read.append(1) or understand(*given))
    assert starter_engine.ask(text).outcome in ("answered", "emergency")
    assert len(read) == 1


def test_a_message_is_read_again_if_its_conversation_moved_on(starter_engine):
    question = Message("Can I take amoxicillin?", "moved-on")
    assert starter_engine.screen(question) is None
    starter_engine.chat("I am allergic to penicillin", "moved-on")
    assert "contraindication" in [alert.kind for alert in starter_engine.consult(question).reply.alerts]
