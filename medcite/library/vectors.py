"""The passages' vectors in the record. They follow the text, so a document answers by keyword first."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

import numpy as np
from sqlalchemy import Row, bindparam, delete, func, select, update

from medcite.errors import MedciteError
from medcite.library.documents import searchable_text
from medcite.library.record import Record
from medcite.library.schema import library, passages, vectors, versions
from medcite.models.embedder import Embedder
from medcite.models.runtime import Floats

_STORED = np.dtype("<f2")
_TEXTS_A_COMMIT = 256
_JOINED = (vectors.c.text_hash == passages.c.text_hash) & (vectors.c.embedder == bindparam("embedder"))
_WITH_VECTORS = select(passages.c.id, passages.c.document_id, vectors.c.vector).join(vectors, _JOINED)
_OF_DOCUMENTS = _WITH_VECTORS.where(passages.c.document_id.in_(bindparam("ids", expanding=True)))
_OF_PASSAGES = _WITH_VECTORS.where(passages.c.id.in_(bindparam("ids", expanding=True)))
_WAITING = (versions.c.status == "live") & versions.c.vector_revision.is_(None)

Progress = Callable[[int, int], None]


class Vectors:
    def __init__(self, record: Record, embedder: Embedder) -> None:
        self._record, self._embedder = record, embedder

    def of_documents(self, document_ids: Collection[str]) -> tuple[Sequence[Row[Any]], Floats]:
        """Rows of passage `id` and `document_id`, and their vectors. Passages without one are left out."""
        rows = self._record.rows(_OF_DOCUMENTS, ids=list(document_ids), embedder=self._embedder.id)
        return rows, _matrix(rows)

    def of_passages(self, passage_ids: Collection[str]) -> dict[str, Floats]:
        rows = self._record.rows(_OF_PASSAGES, ids=list(passage_ids), embedder=self._embedder.id)
        return dict(zip((row.id for row in rows), _matrix(rows), strict=True))

    def check_embedder(self) -> None:
        stored = self._record.head().embedder
        if stored not in (None, self._embedder.id):
            raise MedciteError(
                f"This library was embedded with {stored}, but the setting is {self._embedder.id}. "
                "Change the setting back, or run `medcite reindex`."
            )

    def embed_waiting(self, progress: Progress = lambda done, total: None, starter_only: bool = False) -> int:
        """Embeds the documents that wait for vectors, and returns how many texts that took."""
        self.check_embedder()
        waiting = _WAITING & versions.c.starter if starter_only else _WAITING
        embedded = 0
        for document_ids, count in self._embed(waiting, progress):
            embedded += count
            self._mark_embedded(versions.c.id.in_(document_ids))
        return embedded

    def change_embedder(self, progress: Progress) -> int:
        """Embeds every live document. The old vectors serve until the new ones are complete."""
        live = versions.c.status == "live"
        embedded = sum(count for _, count in self._embed(live, progress))
        self._mark_embedded(live)
        with self._record.database.write() as connection:
            connection.execute(delete(vectors).where(vectors.c.embedder != self._embedder.id))
        return embedded

    def _embed(self, which: Any, progress: Progress) -> Iterator[tuple[list[str], int]]:
        """Yields groups of documents as their vectors are complete, with the number of texts embedded."""
        total = self._record.rows(select(func.sum(versions.c.passage_count)).where(which))[0][0] or 0
        documents = self._record.rows(
            select(*versions.c["id", "passage_count"]).where(which).order_by(versions.c.key)
        )
        done = 0
        for group, size in _groups(documents):
            missing = list(self._missing(group).items())
            for start in range(0, len(missing), _TEXTS_A_COMMIT):
                self._store(dict(missing[start : start + _TEXTS_A_COMMIT]))
                progress(done + start, total)
            done += size
            progress(done, total)
            yield group, len(missing)

    def _missing(self, document_ids: list[str]) -> dict[str, str]:
        query = (
            select(*passages.c["text_hash", "section", "text"], versions.c.title)
            .select_from(passages.join(versions).outerjoin(vectors, _JOINED))
            .where(passages.c.document_id.in_(document_ids), vectors.c.text_hash.is_(None))
        )
        rows = self._record.rows(query, embedder=self._embedder.id)
        return {row.text_hash: searchable_text(row.title, row.section, row.text) for row in rows}

    def _store(self, texts: dict[str, str]) -> None:
        matrix = self._embedder.embed_passages(list(texts.values())).astype(_STORED)
        rows = [
            {"embedder": self._embedder.id, "text_hash": text_hash, "vector": vector.tobytes()}
            for text_hash, vector in sorted(zip(texts, matrix, strict=True))
        ]
        with self._record.database.write() as connection:
            connection.execute(self._record.database.insert_new(vectors), rows)

    def _mark_embedded(self, which: Any) -> None:
        change = update(library).values(
            vector_revision=library.c.vector_revision + 1, embedder=self._embedder.id
        )
        with self._record.database.write() as connection:
            revision = connection.scalar(change.returning(library.c.vector_revision))
            connection.execute(update(versions).where(which).values(vector_revision=revision))


def _groups(documents: Sequence[Row[Any]]) -> Iterator[tuple[list[str], int]]:
    group: list[str] = []
    size = 0
    for number, document in enumerate(documents, 1):
        group.append(document.id)
        size += document.passage_count
        if size >= _TEXTS_A_COMMIT or number == len(documents):
            yield group, size
            group, size = [], 0


def _matrix(rows: Sequence[Row[Any]]) -> Floats:
    if not rows:
        return np.empty((0, 0), np.float32)
    return (
        np.frombuffer(b"".join(row.vector for row in rows), _STORED).reshape(len(rows), -1).astype(np.float32)
    )
