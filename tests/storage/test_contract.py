"""What holds on both set-ups: SQLite with embedded Chroma, and PostgreSQL with a Chroma server."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import select, update

from medcite.errors import MedciteError
from medcite.library import schema, writer
from medcite.library.backup import back_up, restore
from medcite.library.database import Database
from medcite.library.library import Library
from medcite.service.engine import Engine
from medcite.settings import Settings
from tests.leaflets import leaflet


@pytest.fixture(params=["embedded", "servers"])
def settings(request, settings):
    return settings if request.param == "embedded" else request.getfixturevalue("server_settings")


def found(library, query="most ibuprofen in a day"):
    library.update_indexes()
    return " ".join(hit.passage.text for hit in library.search(query))


def test_migrations_build_the_schema(library):
    with library.database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_newer_schema_is_refused(library, settings):
    with library.database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(MedciteError, match="newer medcite"):
        Database(settings)


def test_chroma_finds_by_meaning_alone(library, ingest_text, monkeypatch):
    ingest_text("a.md", leaflet())
    library.update_indexes()
    monkeypatch.delattr(type(library.dense), "_scan")
    best = library.search("如何保存，温度")[0]
    assert (best.passage.section_kind, best.keyword) == ("storage", 0)


def test_a_changed_dose_leaves_no_old_passage_searchable(library, ingest_text):
    ingest_text("a.md", leaflet(1200))
    assert "1200" in found(library)
    old = next(hit.passage for hit in library.search("1200 mg") if "1200" in hit.passage.text)
    assert ingest_text("a.md", leaflet(800)).replaced == 1
    assert "800" in found(library) and "1200" not in found(library)
    assert library.passage(old.id) == old
    assert library.version(old.document_id).status == "replaced"
    ingest_text("a.md", leaflet(1200))
    assert "1200" in found(library) and "800" not in found(library)


def test_a_removed_document_is_gone_until_it_is_ingested_again(library, ingest_text):
    ingest_text("a.md", leaflet())
    writer.Writer(library.database).remove(list(library.documents))
    assert found(library) == ""
    assert ingest_text("a.md", leaflet()).added == 1
    assert "1200" in found(library)


def test_a_failed_update_keeps_the_old_version(library, ingest_text, monkeypatch):
    ingest_text("a.md", leaflet(1200))

    def fail(connection, contents):
        connection.exec_driver_sql("INSERT INTO no_such_table VALUES (1)")

    monkeypatch.setattr(writer, "_store_derived", fail)
    with pytest.raises(MedciteError, match="database failed"):
        ingest_text("a.md", leaflet(800))
    assert "1200" in found(library) and "800" not in found(library)


def test_another_embedder_is_detected(ingest_text, settings):
    ingest_text("a.md", leaflet())
    other = settings.model_copy(update={"passage_prompt": "passage: "})
    with Library(other) as library:
        with pytest.raises(MedciteError, match="medcite reindex"):
            library.vectors.check_embedder()
        assert library.vectors.change_embedder(lambda done, total: None) > 0
        library.vectors.check_embedder()
        assert library.search("如何保存，温度")[0].passage.section_kind == "storage"


def test_two_engines_lose_no_turn_of_one_conversation(library, settings):
    with Library(settings) as other, ThreadPoolExecutor(4) as pool:
        engines = [Engine(library), Engine(other)]
        replies = list(pool.map(lambda n: engines[n % 2].chat(f"hello {n}", "shared"), range(12)))
    history = engines[0].conversations.history("shared")
    assert [answer.turn for answer in history] == list(range(1, 13))
    assert {answer.answer_id for answer in history} == {reply.answer_id for reply in replies}


def test_erasure_and_retention(library, settings):
    engine = Engine(library)
    for session in ("erased", "kept", "old"):
        engine.chat("hello", session)
    with library.database.write() as connection:
        old = update(schema.conversations).filter_by(id=engine.conversations.cipher.name("", "old"))
        connection.execute(old.values(updated_at=time.time() - 31 * 86400))
    assert engine.conversations.erase("erased") and not engine.conversations.erase("erased")
    assert engine.conversations.erase_expired() == 0
    settings.retention_days = 30
    assert engine.conversations.erase_expired() == 1
    assert len(list(engine.conversations.answers())) == len(engine.conversations.history("kept")) == 1


def test_a_backup_restores_every_row(library, ingest_text, tmp_path, server_settings, postgres):
    ingest_text("a.md", leaflet(1200))
    ingest_text("a.md", leaflet(800))
    Engine(library).chat("How should ibuprofen be stored?", "kept")
    back_up(library.database, tmp_path / "backup")
    for url in (None, postgres.new_database()):
        target = Settings(data=tmp_path / f"restored-{bool(url)}", database_url=url, starter=False)
        with closing(Database(target)) as database:
            restore(tmp_path / "backup", database)
            with pytest.raises(MedciteError, match="isn't empty"):
                restore(tmp_path / "backup", database)
        with Library(target) as restored:
            for table in set(schema.metadata.sorted_tables) - {schema.library}:
                rows = select(table).order_by(*table.primary_key)
                assert sorted(map(repr, restored.record.rows(rows))) == sorted(
                    map(repr, library.record.rows(rows))
                )
            assert "800" in found(restored)
