"""Opens the SQL record, migrates it, and hands out transactions."""

import json
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Any

from filelock import FileLock
from sqlalchemy import URL, Connection, Insert, Table, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DatabaseError, InterfaceError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from medcite.errors import MedciteError, StorageError
from medcite.library.backlog import Backlog
from medcite.settings import Settings

log = logging.getLogger(__name__)

SCHEMA_REVISION = "0003"
SQLITE_FILE = "medcite.db"
_MIGRATION_LOCK = 0x6D656463
_CLOSING_SECONDS = 5
_VACUUM_SECONDS = 3600
_CHECKPOINT_MILLISECONDS = 100  # writers wait meanwhile


class Database:
    def __init__(self, settings: Settings, read_only: bool = False) -> None:
        """With `read_only`, nothing is made or migrated, and a write is refused."""
        self.backlog = Backlog()
        self._seconds = settings.database_timeout
        try:
            if not read_only:
                settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise MedciteError(f"Can't use the data folder {settings.data}: {error.strerror}") from error
        # Embedded Chroma's own SQLite would otherwise spill into the system's temporary folder.
        os.environ.setdefault("SQLITE_TMPDIR", str(settings.data.resolve()))
        try:
            url = _url(settings)
            self.is_sqlite = url.get_backend_name() == "sqlite"
            self.engine = create_engine(
                url,
                connect_args={"timeout": self._seconds, "isolation_level": None}
                if self.is_sqlite
                else {"connect_timeout": 3},
                pool_pre_ping=not self.is_sqlite,
                max_overflow=45,
                pool_timeout=self._seconds,
                hide_parameters=True,
                json_serializer=partial(json.dumps, ensure_ascii=False, separators=(",", ":")),
            )
        except (ArgumentError, ImportError) as error:
            raise MedciteError(f"Bad database URL, or the `postgres` extra is missing: {error}") from error
        if self.is_sqlite:
            event.listen(self.engine, "connect", _tune_sqlite)
        else:
            event.listen(self.engine, "do_connect", self._connect_to_postgres)
        # SQLite's own wait for the write lock sleeps and polls, which is slow and unfair among threads.
        self._one_writer = Lock()
        if read_only:
            event.listen(self.engine, "connect", self._refuse_writes)
        elif self.revision() != SCHEMA_REVISION:
            with FileLock(settings.data / "migration.lock"):
                self._migrate()
        elif self.is_sqlite:
            self._use_wal()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with _storage_errors(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Reads that all see the same moment."""
        with self.read() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction: all of it is stored, or none."""
        with _storage_errors(), self._turn_to_write(), self.engine.begin() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def revision(self) -> str | None:
        """Of the schema. None in an empty database."""
        with self.read() as connection:
            if not inspect(connection).has_table("alembic_version"):
                return None
            found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
            return found

    def insert_new(self, table: Table) -> Insert:
        """An insert that skips the rows already there."""
        if self.is_sqlite:
            return table.insert().prefix_with("OR IGNORE")
        from sqlalchemy.dialects.postgresql import insert

        return insert(table).on_conflict_do_nothing()

    def purge(self) -> None:
        """Gets deleted conversations out of the files, and not only out of the tables."""
        with self.read() as connection:
            if self.is_sqlite:
                self._empty_wal(connection)
                return
            connection.execution_options(isolation_level="AUTOCOMMIT")
            driver: Any = connection.connection.driver_connection
            driver.seconds = _VACUUM_SECONDS
            try:
                connection.exec_driver_sql("VACUUM answers, conversations, cases, staff_replies")
            finally:
                driver.seconds = self._seconds

    def finish_backlog(self) -> None:
        if not self.backlog.wait(_CLOSING_SECONDS):
            log.error("Not stored yet, since the database is unavailable: %d writes.", len(self.backlog))
            self.backlog.drop()

    def close(self) -> None:
        self.finish_backlog()
        self.engine.dispose()

    @contextmanager
    def _turn_to_write(self) -> Iterator[None]:
        if self.is_sqlite and not self._one_writer.acquire(timeout=self._seconds):
            raise StorageError("The database failed: database is locked")
        try:
            yield
        finally:
            if self.is_sqlite:
                self._one_writer.release()

    def _empty_wal(self, connection: Connection) -> None:
        connection.exec_driver_sql(f"PRAGMA busy_timeout={_CHECKPOINT_MILLISECONDS}")
        try:
            with self._turn_to_write():
                is_busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]
        finally:
            connection.exec_driver_sql(f"PRAGMA busy_timeout={round(1000 * self._seconds)}")
        if is_busy:
            raise StorageError("The write-ahead log is in use, and can't be emptied yet.")

    def _connect_to_postgres(self, dialect: Any, _: object, arguments: Any, options: Any) -> Any:
        if dialect.driver != "psycopg":
            return None
        from medcite.library.postgres import TimedConnection

        connection = TimedConnection.connect(*arguments, **options)
        connection.seconds = self._seconds
        return connection

    def _refuse_writes(self, connection: Any, _: object) -> None:
        connection.cursor().execute(
            "PRAGMA query_only=ON" if self.is_sqlite else "SET default_transaction_read_only = on"
        )
        connection.commit()

    def _use_wal(self) -> None:
        with self.read() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")

    def _migrate(self) -> None:
        if self.is_sqlite:
            self._use_wal()
        found = self.revision()
        if found == SCHEMA_REVISION:
            return
        if found and found > SCHEMA_REVISION:
            raise MedciteError(
                f"This library was written by a newer medcite (schema {found}). Upgrade medcite."
            )
        with self.write() as connection:
            if not self.is_sqlite:
                connection.execute(text("SELECT pg_advisory_xact_lock(:id)"), {"id": _MIGRATION_LOCK})
            migrate(connection)


def migrate(connection: Connection, revision: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    config.attributes["connection"] = connection
    command.upgrade(config, revision)


def _url(settings: Settings) -> URL:
    if settings.database_url is None:
        return URL.create("sqlite", database=str(settings.data.resolve() / SQLITE_FILE))
    url = make_url(settings.database_url.get_secret_value())
    return url.set(drivername="postgresql+psycopg") if url.drivername in ("postgres", "postgresql") else url


def _tune_sqlite(connection: Any, _: object) -> None:
    for pragma in ("synchronous=NORMAL", "foreign_keys=ON", "secure_delete=ON", "temp_store=MEMORY"):
        connection.execute(f"PRAGMA {pragma}")


@contextmanager
def _storage_errors() -> Iterator[None]:
    try:
        yield
    except (DatabaseError, InterfaceError, PoolTimeout) as error:
        cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
        raise StorageError(f"The database failed: {cause}") from error
