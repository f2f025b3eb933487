"""The nearest passages of the whole library, from Chroma through LlamaIndex."""

import logging
import math
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import chromadb
import httpx
from chromadb.api import ClientAPI
from chromadb.api.shared_system_client import SharedSystemClient
from chromadb.config import Settings as ChromaSettings
from chromadb.errors import InternalError
from llama_index.core import QueryBundle, VectorStoreIndex
from llama_index.core.embeddings import BaseEmbedding
from llama_index.core.schema import NodeRelationship, RelatedNodeInfo, TextNode
from llama_index.vector_stores.chroma import ChromaVectorStore
from pydantic import PrivateAttr
from sqlalchemy import select

from medcite.errors import StorageError
from medcite.library.hashing import content_id
from medcite.library.index_files import ChromaChecksums, Stamps, is_panic, stamps_in
from medcite.library.record import Record
from medcite.library.schema import versions
from medcite.library.vectors import Vectors
from medcite.models.embedder import Embedder

log = logging.getLogger(__name__)

_FORMAT = 1
_SERVER_SECONDS = 10
_REPLACING_SECONDS = 600
_DOCUMENTS_A_READ = 50
_NODES_A_WRITE, _NODES_A_WRITE_IN_A_SERVER = 500, 100


class LlamaEmbedding(BaseEmbedding):
    """Our embedder behind LlamaIndex's interface, without which LlamaIndex would call OpenAI."""

    _embedder: Embedder = PrivateAttr()

    def __init__(self, embedder: Embedder) -> None:
        super().__init__(model_name=embedder.id)
        self._embedder = embedder

    def _get_query_embedding(self, query: str) -> list[float]:
        return list(self._embedder.embed_query(query).tolist())

    async def _aget_query_embedding(self, query: str) -> list[float]:
        return self._get_query_embedding(query)

    def _get_text_embedding(self, text: str) -> list[float]:
        return list(self._embedder.embed_passages([text])[0].tolist())


class VectorIndex:
    """Embedded Chroma is safe in one process only: without a `url`, the caller must hold the index lock."""

    def __init__(self, record: Record, embedder: Embedder, folder: Path, url: str | None) -> None:
        self._record, self._embedder, self._url = record, embedder, url
        self._vectors = Vectors(record, embedder)
        self._folder = folder / "chroma"
        self._name = collection_name(record, embedder)
        self._index: VectorStoreIndex | None = None
        self._stamps: Stamps | None = None  # of our own files, as the last write left them
        self._reached, self._replaced_at = -1, -math.inf
        self.ready = self.is_serving = False

    @property
    def was_disturbed(self) -> bool:
        """Whether something else has changed the files that this process has open."""
        return self._stamps is not None and self._stamps != stamps_in(self._folder)

    def catch_up(self, rebuild: bool = False) -> None:
        """Brings Chroma up to the record, and builds it again if it is damaged."""
        if not rebuild:
            try:
                with _panics_as_errors():
                    if self._write() if self._url else self._update_files():
                        return
            except StorageError:
                raise
            except Exception as error:
                self.ready, self._index = False, None
                if self._url and not self._may_replace_collection(error):
                    raise
            if self._url or self._folder.exists():
                log.warning("The vector index is damaged or from an earlier release, and is being rebuilt.")
        self._clear()
        with _panics_as_errors():
            self._write()

    def nearest(self, text: str, limit: int) -> list[str]:
        """Passage ids. Their scores come from the record, since LlamaIndex's are exp(-distance)."""
        if (index := self._index) is None:
            return []
        with _panics_as_errors():
            found = index.as_retriever(similarity_top_k=limit).retrieve(QueryBundle(text))
        return [scored.node.node_id for scored in found]

    def close(self) -> None:
        self.ready, self._index, self._stamps = False, None, None
        if not self._url and (client := vars(self).pop("_client", None)):
            client.close()

    def _update_files(self) -> bool:
        if self.ready and self._reached == self._record.head().vector_revision:
            return True
        # Also before a write, or new checksums would vouch for old damage.
        checksums = ChromaChecksums.verified(self._folder)
        return checksums is not None and checksums.collection == self._name and self._write()

    def _may_replace_collection(self, error: Exception) -> bool:
        """For a server that answers, but can't read it. Seldom, since that fault may have another cause."""
        if not isinstance(error, InternalError) or time.monotonic() < self._replaced_at + _REPLACING_SECONDS:
            return False
        self._replaced_at = time.monotonic()
        return True

    def _connect(self) -> ClientAPI:
        return connect(self._url) if self._url else chromadb.PersistentClient(self._folder, _private())

    def _clear(self) -> None:
        self.close()
        if self._url:
            self._connect().get_or_create_collection(self._name, embedding_function=None)
            self._connect().delete_collection(self._name)
        else:
            # Chroma keeps a client that failed to open, and would hand it out again.
            SharedSystemClient._identifier_to_system.pop(str(self._folder), None)
            shutil.rmtree(self._folder, ignore_errors=True)

    def _write(self) -> bool:
        """False if Chroma doesn't hold what the record does."""
        if not self._url:  # opening writes too
            self._stamps = None
            ChromaChecksums.path(self._folder).unlink(missing_ok=True)
        if self._index is None:
            self._client = self._connect()
        collection = self._client.get_or_create_collection(
            self._name, configuration={"hnsw": {"space": "cosine"}}, embedding_function=None
        )
        reached = int((collection.metadata or {}).get("revision", -1))
        revision = self._record.head().vector_revision
        if self._url and self.ready and reached == revision:
            return True
        index = VectorStoreIndex.from_vector_store(
            ChromaVectorStore(collection), LlamaEmbedding(self._embedder)
        )
        if reached < revision:
            self._apply_changes(collection, index, reached)
            collection.modify(metadata={"revision": revision})
        # Another replica may be halfway through the same changes, so only our own files are counted.
        if not self._url:
            complete = collection.count() >= self._record.live_passage_count(embedded=True)
            if reached > revision or (not complete and self._record.head().vector_revision == revision):
                return False
        self._index = index
        self.nearest("check", 1)  # Chroma opens its vector files on the first query
        if not self._url:
            self._stamps = stamps_in(self._folder)
            ChromaChecksums.write(self._folder, self._name, revision)
        self.ready, self._reached = True, revision
        return True

    def _apply_changes(self, collection: chromadb.Collection, index: VectorStoreIndex, since: int) -> None:
        changed = self._record.rows(
            select(*versions.c["id", "status"]).where(versions.c.vector_revision > since)
        )
        for start in range(0, len(changed), _DOCUMENTS_A_READ):
            group = changed[start : start + _DOCUMENTS_A_READ]
            if since >= 0 and (retired := [row.id for row in group if row.status != "live"]):
                collection.delete(where={"document_id": {"$in": retired}})  # type: ignore[dict-item]
            # Chroma ignores an id that it has, which is right here: an id always names the same text.
            rows, matrix = self._vectors.of_documents([row.id for row in group if row.status == "live"])
            nodes = [
                TextNode(
                    id_=row.id,
                    embedding=vector.tolist(),
                    relationships={NodeRelationship.SOURCE: RelatedNodeInfo(node_id=row.document_id)},
                )
                for row, vector in zip(rows, matrix, strict=True)
            ]
            self._add(index, nodes)

    def _add(self, index: VectorStoreIndex, nodes: list[TextNode]) -> None:
        """Embedded Chroma holds Python's lock while it writes, so requests are given half of the time."""
        gives_way = self.is_serving and not self._url
        size = _NODES_A_WRITE_IN_A_SERVER if gives_way else _NODES_A_WRITE
        for first in range(0, len(nodes), size):
            started = time.monotonic()
            index.vector_store.add(list(nodes[first : first + size]))
            if gives_way:
                time.sleep(time.monotonic() - started)


def connect(url: str) -> ClientAPI:
    address = urlsplit(url)
    secure = address.scheme == "https"
    host, port = address.hostname or url, address.port or (443 if secure else 8000)
    # Chroma's client has no timeout, and asks the server before it can be given one.
    httpx.get(f"{'https' if secure else 'http'}://{host}:{port}/api/v2/heartbeat", timeout=_SERVER_SECONDS)
    client = chromadb.HttpClient(host, port, secure, settings=_private())
    client._server._session.timeout = _SERVER_SECONDS  # type: ignore[attr-defined]
    return client


def collection_name(record: Record, embedder: Embedder) -> str:
    return f"medcite-{content_id(_FORMAT, record.head().id, embedder.id)}"


def _private() -> ChromaSettings:
    return ChromaSettings(anonymized_telemetry=False)


@contextmanager
def _panics_as_errors() -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        if is_panic(error):
            raise InternalError(str(error)) from error
        raise
