"""Checks the data folder, the database, the secret key, and what waits for the desk."""

import os
import shutil
from collections.abc import Iterator

from sqlalchemy import func, select

from medcite.errors import StorageError
from medcite.library.database import SCHEMA_REVISION, Database
from medcite.library.schema import answers, library, outbox
from medcite.service.doctor.findings import Said
from medcite.service.storage.encryption import Cipher, open_cipher
from medcite.service.storage.unstored import UnstoredTurns
from medcite.settings import Settings

_LEAST_FREE_MB = 200
_ANSWERS_TRIED = 100


def folder(settings: Settings) -> Iterator[Said]:
    data = settings.data.absolute()
    nearest = next(path for path in (data, *data.parents) if path.exists())
    free = shutil.disk_usage(nearest).free // 2**20
    if not nearest.is_dir() or not os.access(nearest, os.W_OK | os.X_OK):
        yield (
            "problem",
            f"{nearest} is not a folder that this user may write in. Fix that, or set MEDCITE_DATA.",
        )
    elif free < _LEAST_FREE_MB:
        yield "problem", f"The disk of {data} has only {free:,} MB free. Make room on it."
    elif nearest != data:
        yield "note", f"{data} doesn't exist yet. If you expected a library there, check MEDCITE_DATA."
    else:
        yield "ok", f"{data}, with {free:,} MB free."


def database(database: Database, settings: Settings) -> Iterator[Said]:
    if database.is_sqlite:
        with database.read() as connection:
            if (verdict := connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()) != "ok":
                raise StorageError(f"The database is damaged: {verdict}")
        if not os.access(path := str(database.engine.url.database), os.W_OK):
            yield "problem", f"This user may not write to {path}. Change its owner or its permissions."
    kind, found = "SQLite" if database.is_sqlite else "PostgreSQL", database.revision()
    if found is None:
        yield "note", f"{kind} answers, and is empty. The first ingest, question or server sets it up."
    elif found > SCHEMA_REVISION:
        yield "problem", f"A newer medcite wrote it (schema {found}). Upgrade medcite."
    elif found < SCHEMA_REVISION:
        yield (
            "note",
            f"It has the earlier schema {found}. The next command moves it to {SCHEMA_REVISION}, which "
            "earlier releases can't read, so first back it up with the release that wrote it. "
            "The indexes can be checked only after that.",
        )
    else:
        yield "ok", f"{kind}, at schema {found}."
    if waiting := len(UnstoredTurns(settings.data).files()):
        yield "note", f"Urgent turns that are not stored yet: {waiting:,}. A server stores them as it starts."


def secret_key(database: Database, settings: Settings) -> Iterator[Said]:
    with database.read() as connection:
        is_in_use = connection.scalar(select(library.c.key_check))
        newest = select(*answers.c["id", "answer"]).order_by(answers.c.created_at.desc())
        rows = connection.execute(newest.limit(_ANSWERS_TRIED)).all()
    if not settings.store:
        yield "ok", "None is needed, since storing is off."
    elif not is_in_use:  # opening the cipher would make one
        if settings.secret_key:
            Cipher(settings.secret_key.get_secret_value())
        yield "ok", "No conversation has been stored yet."
    else:
        cipher = open_cipher(database, settings)
        for row in rows:
            try:
                cipher.open(row.answer, row.id)
            except StorageError as error:
                raise StorageError(f"{error} `medcite audit` lists all such answers.") from error
        yield "ok", f"It fits the database, and opens the latest answers ({len(rows):,} tried)."


def desk(database: Database, settings: Settings) -> Iterator[Said]:
    if not settings.webhook_url:
        return
    with database.read() as connection:
        failing = connection.scalar(select(func.count()).where(outbox.c.failures > 0))
    if failing:
        yield (
            "problem",
            f"Cases whose webhook fails: {failing:,}. `medcite desk test-webhook` gives the cause.",
        )
    else:
        yield "ok", "No webhook is failing. `medcite desk test-webhook` sends one."
