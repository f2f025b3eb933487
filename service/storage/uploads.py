"""Ingests uploads in the background, one at a time. Their progress is in the record, for any replica."""

import logging
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from threading import BoundedSemaphore, Event, Lock, Thread
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import Row, delete, select, update

from medcite.errors import MedciteError, StorageError, describe_fault
from medcite.library.database import Database
from medcite.library.schema import uploads

log = logging.getLogger(__name__)

# Takes a name, the bytes, a function for progress, and `title`, `date` and `preview` where they are given.
# Gives an object like UploadedFile for each file.
Ingest = Callable[..., Sequence[object]]
Stage = Literal["waiting", "reading", "embedding", "previewed", "done", "failed", "interrupted"]

MOST_WAITING = 8
_HEARTBEAT_SECONDS = 10
_SILENT_SECONDS = 90
_KEPT_SECONDS = 30 * 86400


class ReadSection(BaseModel):
    heading: str
    kind: str
    text: str


class ReadDocument(BaseModel):
    title: str
    kind: str
    language: str
    date: str
    publisher: str
    is_row: bool = Field(description="One of a file's several, which takes no title.")
    sections: list[ReadSection]
    held: list[str] = Field(description="Sentences that would be held back for review.")


class UploadedFile(BaseModel):
    """The upload itself, or a file in its archive. The counts are of documents, but for `passages`."""

    model_config = ConfigDict(from_attributes=True)

    file: str
    added: int
    replaced: int
    unchanged: int
    removed: int
    passages: int
    flags: list[str]
    changes: list[str] = Field(description="Doses and warnings that differ from the old version.")
    warnings: list[str]
    error: str | None = Field(description="Why it was refused.")
    documents: list[ReadDocument] = Field(default=[], description="In a preview: the first 20, as read.")


class Upload(BaseModel):
    id: str
    name: str
    created_at: datetime
    stage: Stage = Field(description="`failed`: something was refused. `interrupted`: its replica stopped.")
    done: int = Field(description="Files while reading, passages while embedding.")
    total: int
    files: list[UploadedFile]
    error: str | None = Field(description="A fault that is no file's.")


class Uploads:
    def __init__(self, database: Database, ingest: Ingest) -> None:
        self._database, self._ingest = database, ingest
        self._places = BoundedSemaphore(MOST_WAITING)  # each holds its bytes in memory
        self._queueing = Lock()
        self._last = Event()
        self._last.set()

    def start(self, name: str, data: bytes, **options: object) -> Upload | None:
        """None if too many are waiting."""
        if not self._places.acquire(blocking=False):
            return None
        now, upload_id = time.time(), secrets.token_hex(12)
        row = {"id": upload_id, "name": name, "stage": "waiting", "created_at": now, "seen_at": now}
        try:
            with self._database.write() as connection:
                connection.execute(delete(uploads).where(uploads.c.seen_at < now - _KEPT_SECONDS))
                insert = uploads.insert().values(**row, done=0, total=0, files=[]).returning(uploads)
                upload = _view(connection.execute(insert).one())
        except StorageError:
            self._places.release()
            raise
        # In order of arrival, so that of two files with one name the later stays.
        with self._queueing:
            before, finished = self._last, Event()
            self._last = finished
        Thread(target=self._run, args=[upload, data, options, before, finished], daemon=True).start()
        Thread(target=self._keep_alive, args=[upload_id, finished], daemon=True).start()
        return upload

    def get(self, upload_id: str) -> Upload | None:
        return next(iter(self._read(select(uploads).filter_by(id=upload_id))), None)

    def latest(self, limit: int) -> list[Upload]:
        """Without previews, which changed nothing."""
        stored = select(uploads).where(uploads.c.stage != "previewed")
        return self._read(stored.order_by(uploads.c.created_at.desc()).limit(limit))

    def _run(
        self, upload: Upload, data: bytes, options: dict[str, object], before: Event, finished: Event
    ) -> None:
        def progress(stage: str, done: int, total: int) -> None:
            self._note(upload.id, stage=stage, done=done, total=total)

        before.wait()
        try:
            files = list(
                map(UploadedFile.model_validate, self._ingest(upload.name, data, progress, **options))
            )
            stage = "failed" if any(file.error for file in files) else "done"
            stage = "previewed" if any(file.documents for file in files) else stage
            self._note(upload.id, stage=stage, files=[file.model_dump() for file in files])
        except MedciteError as error:
            self._note(upload.id, stage="failed", error=str(error))
        except Exception as error:
            log.error("An upload failed. %s", describe_fault(error))
            self._note(upload.id, stage="failed", error="The server failed. Its log has the cause.")
        finally:
            finished.set()
            self._places.release()

    def _keep_alive(self, upload_id: str, finished: Event) -> None:
        while not finished.wait(_HEARTBEAT_SECONDS):
            self._note(upload_id)

    def _note(self, upload_id: str, **values: object) -> None:
        # Unnoted, the upload comes to show as interrupted.
        with suppress(StorageError), self._database.write() as connection:
            connection.execute(update(uploads).filter_by(id=upload_id).values(**values, seen_at=time.time()))

    def _read(self, query: Any) -> list[Upload]:
        with self._database.read() as connection:
            return [_view(row) for row in connection.execute(query)]


def _view(row: Row[Any]) -> Upload:
    upload = Upload(**row._asdict() | {"created_at": datetime.fromtimestamp(row.created_at, UTC)})
    if upload.stage not in ("previewed", "done", "failed") and time.time() - row.seen_at > _SILENT_SECONDS:
        upload.stage = "interrupted"
    return upload
