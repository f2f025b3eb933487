"""Search by meaning: in Chroma for the whole library, in the record's own vectors for a few documents."""

import logging
import math
import time
from collections.abc import Collection
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

import numpy as np
from filelock import FileLock, Timeout

from medcite.errors import StorageError
from medcite.library.record import Record
from medcite.library.vectors import Vectors
from medcite.models.embedder import Embedder
from medcite.models.runtime import Floats

if TYPE_CHECKING:
    from medcite.library.vector_index import VectorIndex

log = logging.getLogger(__name__)

DOCUMENTS_CACHED = 1024
_DOCUMENTS_A_SCAN = 200
_PAUSE_SECONDS = 60


class DenseSearch:
    def __init__(self, record: Record, embedder: Embedder, folder: Path, chroma_url: str | None) -> None:
        self._record, self._embedder, self.folder, self._url = record, embedder, folder, chroma_url
        self._vectors = Vectors(record, embedder)
        self._index: VectorIndex | None = None
        self._index_lock = FileLock(folder / "chroma.lock", timeout=0, thread_local=False)
        self._updating = Lock()
        self.of_document = lru_cache(DOCUMENTS_CACHED)(self._read_document)
        self._vector_revision, self._paused_until = -1, -math.inf
        self.is_serving = False  # requests share this process
        self.down = False  # search by meaning is off, as when the Chroma server doesn't answer

    def forget_before(self, vector_revision: int) -> None:
        if vector_revision != self._vector_revision:
            self._vector_revision = vector_revision
            self.of_document.cache_clear()

    def catch_up(self, rebuild: bool = False) -> None:
        """Opens Chroma and brings it up to the record, unless another process has its files open."""
        with self._updating:
            if self._record.head().embedder not in (None, self._embedder.id):
                self.down = True  # reindexed while this process ran; it needs a restart
                return
            if time.monotonic() < self._paused_until and not rebuild:
                return
            if self._index and self._index.was_disturbed:
                self._close()  # the lock's file may be gone too
            if self._index is None:
                try:
                    if not self._url:
                        self._index_lock.acquire()
                except Timeout:
                    return
                from medcite.library.vector_index import VectorIndex

                self._index = VectorIndex(self._record, self._embedder, self.folder, self._url)
            self._index.is_serving = self.is_serving
            try:
                self._index.catch_up(rebuild)
                self.down = False
            except StorageError:
                raise
            except Exception as error:
                self._failed(error)
                if not self._url:  # even a rebuild failed, as on a full disk
                    self._paused_until = time.monotonic() + _PAUSE_SECONDS

    def close(self) -> None:
        with self._updating:
            self._close()

    def nearest(self, documents: Collection[str], limit: int, text: str) -> dict[str, float]:
        """Cosines of the whole library's nearest passages. Without Chroma, `documents` are scanned."""
        if self.down:
            return {}
        nearest = self._from_chroma(text, limit)
        if nearest is None:
            nearest = self._scan(self._embedder.embed_query(text), list(documents), limit)
        return self.cosines(text, nearest)

    def nearest_in(self, documents: Collection[str], limit: int, text: str) -> dict[str, float]:
        """The same for a few documents, whose vectors are compared sooner than Chroma could filter them."""
        found: list[tuple[float, str]] = []
        for ids, matrix in map(self.of_document, () if self.down else documents):
            if ids:
                found += zip((matrix @ self._embedder.embed_query(text)).tolist(), ids, strict=True)
        return {passage_id: cosine for cosine, passage_id in sorted(found, reverse=True)[:limit]}

    def cosines(self, text: str, passage_ids: Collection[str]) -> dict[str, float]:
        vectors = {} if self.down else self._vectors.of_passages(passage_ids)
        return {key: float(vector @ self._embedder.embed_query(text)) for key, vector in vectors.items()}

    def _close(self) -> None:
        index, self._index = self._index, None
        if index:
            index.close()
        self._index_lock.release(force=True)

    def _from_chroma(self, text: str, limit: int) -> list[str] | None:
        if (index := self._index) is None or not index.ready:
            return None
        try:
            return index.nearest(text, limit)
        except Exception as error:
            index.ready = False
            self._failed(error)
            return [] if self.down else None

    def _failed(self, error: Exception) -> None:
        if not self.down:
            log.warning("Chroma failed (%s).", type(error).__name__)
        self.down = bool(self._url)

    def _scan(self, query: Floats, documents: list[str], limit: int) -> list[str]:
        best: list[tuple[float, str]] = []
        for start in range(0, len(documents), _DOCUMENTS_A_SCAN):
            rows, matrix = self._vectors.of_documents(documents[start : start + _DOCUMENTS_A_SCAN])
            if rows:
                scores = matrix @ query
                best += [(scores[index], rows[index].id) for index in np.argsort(-scores)[:limit]]
        return [passage_id for _, passage_id in sorted(best, reverse=True)[:limit]]

    def _read_document(self, document_id: str) -> tuple[list[str], Floats]:
        rows, matrix = self._vectors.of_documents([document_id])
        return [row.id for row in rows], matrix
