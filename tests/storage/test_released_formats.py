"""What a release stored must open in every later one. Never change the files in `released/`."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from medcite.library import schema
from medcite.library.library import Library
from medcite.service.audit.auditing import audit
from medcite.service.engine import Engine
from medcite.service.storage.keys import Keys
from medcite.settings import Settings

DUMPS = sorted(Path(__file__).with_name("released").glob("*.sql"))
SECRET, KEY = "the secret of the released library", "mc_the-key-of-the-released-library"


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_a_released_library_opens_whole(dump, tmp_path):
    with closing(sqlite3.connect(tmp_path / "medcite.db")) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    with Library(Settings(data=tmp_path, starter=False, secret_key=SECRET)) as library:
        engine, key = Engine(library), Keys(library.database).identify(KEY)
        with library.database.read() as connection:
            assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        [document] = library.documents.values()
        assert library.product(document.id).ingredients[0].concept == "ibuprofen"
        assert {fact.kind for fact in library.facts(document.id)} >= {"dose", "contraindication"}
        assert library.search("如何保存，温度")[0].passage.section_kind == "storage"
        [answer] = engine.conversations.history("visit", key.id)
        assert library.version(answer.versions[0]).status == "replaced"
        assert audit(library).passed
        assert (
            engine.chat("Can I take ibuprofen?", "visit", owner=key.id).alerts[0].kind == "contraindication"
        )
