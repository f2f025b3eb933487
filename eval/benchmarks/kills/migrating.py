"""Kills the migration of a database from the first release's schema to today's."""

import hashlib
import random
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import Engine, create_engine, event

from medcite.errors import StorageError
from medcite.eval.benchmarks.kills.victims import Tally, Timing, Victim, afresh
from medcite.library import schema
from medcite.library.database import SQLITE_FILE, Database, migrate
from medcite.settings import Settings

_FIRST_SCHEMA = "0001"

Columns = dict[str, str]  # by table, as a list in SQL


def kill_migrations(settings: Settings, kills: int, chance: random.Random, filled: Path) -> Tally:
    """The old database gets its rows from the one at `filled`."""
    tally, timing, old = Tally(), Timing(chance), settings.data.with_suffix(".db")
    columns = _make_old(old, filled)
    rows, digest = _contents(old, columns)
    while tally.kills.total() < kills:
        shutil.rmtree(settings.data, ignore_errors=True)
        settings.data.mkdir()
        shutil.copy(old, settings.data / SQLITE_FILE)
        with Victim(partial(_open, settings), settings.data.with_suffix(".log")) as victim:
            victim.wait_for("statement")
            if timing.kill_in_flight(victim):
                tally.kills[
                    "the commit or the closing" if victim.told("ending") else "changes of the schema"
                ] += 1
            else:
                tally.missed += 1
        if not afresh(partial(_opens_whole, settings, columns, digest)):
            tally.losses.add(f"the database after kill {tally.kills.total()}")
    tally.acknowledged["rows in each"] = rows
    with closing(sqlite3.connect(settings.data / SQLITE_FILE)) as connection:
        connection.execute("DROP TABLE outbox")
    tally.noticed_planted_loss = not afresh(partial(_opens_whole, settings, columns, digest))
    return tally


def _make_old(path: Path, filled: Path) -> Columns:
    engine = create_engine(f"sqlite:///{path}")
    with engine.begin() as new:
        migrate(new, _FIRST_SCHEMA)
    engine.dispose()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("ATTACH ? AS filled", [str(filled)])
        listing = """SELECT t.name, group_concat('"' || c.name || '"')
            FROM sqlite_schema t, pragma_table_info(t.name, 'main') c
            WHERE t.type = 'table' AND t.name != 'alembic_version' GROUP BY 1"""
        columns = dict(connection.execute(listing))
        for table, names in columns.items():
            connection.execute(f"DELETE FROM main.{table}")
            connection.execute(f"INSERT INTO main.{table} ({names}) SELECT {names} FROM filled.{table}")
        connection.commit()
    return columns


def _contents(path: Path, columns: Columns) -> tuple[int, str]:
    with closing(sqlite3.connect(path)) as connection:
        rows = [
            row
            for table, names in columns.items()
            for row in connection.execute(f"SELECT {names} FROM {table}")
        ]
    return len(rows), hashlib.sha256(repr(rows).encode()).hexdigest()


def _open(settings: Settings) -> None:
    def tell(_connection: object, _cursor: object, statement: str, *_: object) -> None:
        if statement.split()[0] in ("ALTER", "CREATE"):
            print("statement", statement.split()[0])

    event.listen(Engine, "after_cursor_execute", tell)
    event.listen(Engine, "commit", lambda _: print("ending commit"))
    Database(settings).close()


def _opens_whole(settings: Settings, columns: Columns, digest: str) -> bool:
    try:
        with closing(Database(settings)) as database, database.read() as connection:
            differences = compare_metadata(MigrationContext.configure(connection), schema.metadata)
            is_sound = connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
    except StorageError:
        return False
    return is_sound and not differences and _contents(settings.data / SQLITE_FILE, columns)[1] == digest
