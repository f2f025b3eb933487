"""Copies the record to and from one SQLite file, whichever database holds it."""

import secrets
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, delete, select, update

from medcite.errors import MedciteError
from medcite.library import schema
from medcite.library.database import SQLITE_FILE, Database
from medcite.settings import Settings

_ROWS_A_WRITE = 1000


def back_up(database: Database, path: Path) -> None:
    """One consistent moment of the record, while others go on writing."""
    if path.exists():
        raise MedciteError(f"{path} exists. A backup overwrites nothing.")
    if not path.parent.is_dir():
        raise MedciteError(f"There is no folder {path.parent}.")
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        with closing(sqlite_in(scratch)) as copy, copy.write() as target, database.snapshot() as source:
            _copy(source, target)
        made = Path(scratch, SQLITE_FILE)
        made.chmod(0o600)
        made.rename(path)


def restore(path: Path, database: Database) -> None:
    """Into an empty library only. A backup from an earlier release is migrated."""
    with tempfile.TemporaryDirectory() as scratch:
        check_backup(shutil.copyfile(path, Path(scratch, SQLITE_FILE)), path)
        with closing(sqlite_in(scratch)) as copy, copy.snapshot() as source, database.write() as target:
            for table in (schema.versions, schema.conversations, schema.api_keys):
                if target.execute(select(table.c.id).limit(1)).first():
                    raise MedciteError(
                        "This library isn't empty. Restore into a new data folder or database."
                    )
            _copy(source, target)
            # Indexes are named by this id, and those of the old library may be ahead of the backup.
            target.execute(update(schema.library).values(id=secrets.token_hex(8)))


def check_backup(copy: Path, path: Path) -> None:
    try:
        with closing(sqlite3.connect(copy)) as connection:
            connection.execute("SELECT version_num, revision FROM alembic_version, library")
            if (verdict := connection.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(verdict)
    except sqlite3.DatabaseError as error:
        raise MedciteError(f"{path} is damaged or not a medcite backup: {error}") from error


def sqlite_in(folder: str) -> Database:
    return Database(Settings(data=Path(folder), database_url=None))


def _copy(source: Connection, target: Connection) -> None:
    for table in reversed(schema.metadata.sorted_tables):
        target.execute(delete(table))
    for table in schema.metadata.sorted_tables:
        size = 1 if table is schema.originals else _ROWS_A_WRITE
        for rows in source.execute(select(table).execution_options(yield_per=size)).mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in rows])
