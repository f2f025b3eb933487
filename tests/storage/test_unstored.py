"""A turn that was answered while the database was away outlives its process."""

import pytest
from sqlalchemy import select

from medcite.errors import StorageError
from medcite.library.schema import cases
from medcite.service.engine import Engine
from medcite.service.storage.conversations import Conversations

EMERGENCY = "我胸痛，喘不上气，冷汗直冒"


@pytest.fixture
def answered_and_killed(library, settings, monkeypatch):
    """The reply to an emergency, from a process that could read no earlier turn and died before it stored."""

    def refuse(*_):
        raise StorageError("down")

    Engine(library).chat("I am allergic to penicillin", "visit")
    engine = Engine(library)
    with monkeypatch.context() as patch:
        patch.setattr(engine.conversations, "load", refuse)
        patch.setattr(library.database.backlog, "add", lambda *_: True)
        reply = engine.chat(EMERGENCY, "visit")
    [kept] = (settings.data / "unstored").iterdir()
    assert b"visit" not in kept.read_bytes() and EMERGENCY.encode() not in kept.read_bytes()
    return reply


def test_the_next_start_stores_it_once_and_tells_the_desk(library, settings, answered_and_killed):
    Engine(library)
    _, late = Engine(library).conversations.history("visit")
    assert (late.answer_id, late.state.risk.level) == (answered_and_killed.answer_id, "emergency")
    assert late.state.record.allergies
    assert [case.answer_id for case in library.record.rows(select(cases))] == [late.answer_id]
    assert not list((settings.data / "unstored").iterdir())


def test_it_is_erased_with_its_conversation(library, settings, answered_and_killed):
    assert Conversations(library.database, settings).erase("visit")
    assert Engine(library).conversations.history("visit") == []
