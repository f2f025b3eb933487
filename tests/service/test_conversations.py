import stat

import pytest
from sqlalchemy import select, update

from medcite.errors import MedciteError
from medcite.library import schema
from medcite.service.storage.conversations import Conversations
from medcite.settings import Settings


def on_disk(settings):
    return b"".join(path.read_bytes() for path in settings.data.rglob("*") if path.is_file())


def test_identifiers_are_masked_before_they_are_stored(engine):
    engine.chat("My name is Quillon Varga, phone 13900001111, qv@example.org. What is zorbitrex for?", "s")
    stored = engine.conversations.history("s")[0].model_dump_json().lower()
    assert "zorbitrex" in stored
    assert [word for word in ("quillon", "varga", "13900001111", "qv@") if word in stored] == []


def test_erasure_leaves_no_ciphertext_behind(engine, settings):
    engine.chat("hello", "s")
    sealed = engine.library.record.rows(select(schema.answers.c.answer))[0][0]
    assert sealed[:40] in on_disk(settings)
    engine.conversations.erase("s")
    assert not any(sealed[at : at + 20] in on_disk(settings) for at in range(0, len(sealed) - 20, 200))


def test_with_storing_off_a_conversation_lives_in_memory_alone(engine, settings):
    settings.store = False
    engine.chat("我胸痛，喘不上气，冷汗直冒", "s")
    assert engine.chat("谢谢", "s").risk_level == "emergency"
    assert engine.library.record.rows(select(schema.conversations)) == []


def test_the_key_file_is_owner_only_and_another_key_is_named(engine, settings):
    engine.ask("hello")
    assert stat.S_IMODE((settings.data / "secret.key").stat().st_mode) == 0o600
    other = Conversations(engine.library.database, Settings(data=settings.data, secret_key="x" * 20))
    with pytest.raises(MedciteError, match="another secret key"):
        other.load("s")
    assert other.erase_all() == 1
    assert other.load("s").turns == 0


def test_an_altered_row_is_reported(engine):
    reply = engine.ask("hello")
    with engine.library.database.write() as connection:
        connection.execute(update(schema.answers).values(answer=b"\x01" + b"0" * 60))
    damaged = []
    assert list(engine.conversations.answers(on_damaged=damaged.append)) == []
    assert damaged == [reply.answer_id]
