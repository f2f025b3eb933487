"""The library as the service sees it: what is served now, and search over it."""

import logging
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import islice
from threading import Event, Lock, Thread
from typing import Self

from medcite.lexicon import Lexicon
from medcite.library.catalog import Catalog
from medcite.library.contents import Edge, Relation
from medcite.library.database import Database
from medcite.library.dense import DOCUMENTS_CACHED, DenseSearch
from medcite.library.documents import Passage, Version
from medcite.library.drug_facts import DrugFact
from medcite.library.evidence import Evidence
from medcite.library.keyword_index import KeywordIndex
from medcite.library.record import Record
from medcite.library.titles import Titles
from medcite.library.vectors import Vectors
from medcite.library.warning_facts import WarningFact
from medcite.models.embedder import Embedder
from medcite.settings import Settings
from medcite.text.tokens import tokens

log = logging.getLogger(__name__)

_FOLLOW_SECONDS = 0.5


@dataclass(frozen=True, slots=True)
class Hit:
    passage: Passage
    document: Version
    keyword: float  # BM25, as a share of the best hit's
    dense: float  # cosine; 0 where the passage has no vector yet
    score: float  # of the fused ranks


class Library:
    def __init__(
        self, settings: Settings, embedder: Embedder | None = None, database: Database | None = None
    ) -> None:
        self.settings = settings
        self.database = database or Database(settings)
        self.record = Record(self.database)
        self.embedder = embedder or Embedder(settings)
        self.vectors = Vectors(self.record, self.embedder)
        folder = settings.data / "indexes" / self.record.head().id
        self._keywords = KeywordIndex(self.record, folder)
        self.keyword_folder = self._keywords.folder
        self.dense = DenseSearch(self.record, self.embedder, folder, settings.chroma_url)
        self.catalog = Catalog(self.record, settings)
        self._refreshing = Lock()
        self._closed = Event()
        self._followers: list[Thread] = []
        self._start_caches()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._closed.set()
        for follower in self._followers:
            follower.join()
        self.dense.close()
        self.database.close()

    def refresh(self, wait: float = 3) -> None:
        """Takes in new documents. Waits `wait` seconds for another process's indexing; -1 is no limit."""
        with self._refreshing:
            head = self.record.head()
            self.dense.forget_before(head.vector_revision)
            self._keywords.catch_up(head.revision, wait)
            if head.revision != self.catalog.revision:
                catalog = Catalog(self.record, self.settings, self.catalog)
                if self._followers:
                    catalog.lexicon  # noqa: B018 - built here, so that no request waits for it
                self.catalog = catalog
                self._start_caches()

    def update_indexes(self, rebuild: bool = False) -> None:
        self._keywords.catch_up(self.record.head().revision, rebuild=rebuild)
        self.refresh()
        self.dense.catch_up(rebuild)

    def follow(self) -> None:
        """From now on, keeps up with the record in the background."""
        self.refresh()
        self.dense.is_serving = True
        for step in (partial(self.refresh, 1), self.dense.catch_up):
            self._followers.append(Thread(target=self._repeat, args=[step], daemon=True))
            self._followers[-1].start()

    def preload(self) -> None:
        """Reads the documents now, as far as the caches go, so that no first question waits for its own."""
        self.titles()
        for document_id in islice(self.documents, DOCUMENTS_CACHED):
            self.passages(document_id)
            self.product(document_id)
            self.facts(document_id)
            self.dense.of_document(document_id)

    @property
    def following(self) -> bool:
        return bool(self._followers)

    @property
    def revision(self) -> int:
        return self.catalog.revision

    @property
    def lexicon(self) -> Lexicon:
        return self.catalog.lexicon

    @property
    def documents(self) -> Mapping[str, Version]:
        """The documents served: live, not held back, and no retired starter note."""
        return self.catalog.documents

    def about(self, concept_id: str) -> list[Version]:
        return list(self.catalog.by_subject.get(concept_id, ()))

    def version(self, document_id: str) -> Version | None:
        """Also a replaced or removed one."""
        return self.catalog.live.get(document_id) or next(iter(self.record.versions(id=document_id)), None)

    def passage(self, passage_id: str) -> Passage | None:
        """Also of a replaced or removed version."""
        try:
            return self._passage(passage_id)
        except KeyError:
            return None

    def evidence(self, passage_id: str, sentence: int) -> Evidence:
        passage = self._passage(passage_id)
        if (document := self.version(passage.document_id)) is None:
            raise KeyError(passage.document_id)
        return Evidence(document, passage, sentence, sentence)

    def is_held(self, passage_id: str, sentence: int) -> bool:
        return (passage_id, sentence) in self.catalog.held_sentences

    def lacks(self, document_id: str) -> tuple[str, ...]:
        """The core sections that a document is missing."""
        return self.catalog.lacks(document_id)

    def idf(self, token: str) -> float:
        return self._idf(token)

    def search(
        self,
        text: str,
        terms: Mapping[str, float] | None = None,
        favoured: Collection[str] = (),
        also: Collection[Passage] = (),
        limit: int = 20,
    ) -> list[Hit]:
        """The best passages by keywords and by meaning, and after them the passages in `also`.

        The `favoured` documents are searched by themselves too, so that a large library can't bury them.
        """
        from medcite.library.retrieval import Search, fuse  # importing LlamaIndex takes seconds

        served = self.documents
        if not served:
            return []
        self._keywords.catch_up(0)
        weights = dict.fromkeys(tokens(text), 1.0) if terms is None else terms
        keyword: dict[str, float] = {}

        def by_keywords(scope: list[str] | None, _query: str) -> dict[str, float]:
            keyword.update(found := self._keywords.search(weights, scope, limit))
            return found

        searches: list[Search] = [partial(by_keywords, None), partial(self.dense.nearest, served, limit)]
        if scope := [key for key in favoured if key in served]:
            searches += [partial(by_keywords, scope), partial(self.dense.nearest_in, scope, limit)]
        fused = fuse(searches, text, 3 * limit if scope else limit)
        found = {passage.id: passage for passage in (*self.record.passages(list(fused)), *also)}
        dense, best_keyword = self.dense.cosines(text, list(found)), max(keyword.values(), default=0) or 1
        # Hits are checked against the record, so a stale index can't serve removed text.
        return [
            Hit(
                p,
                served[p.document_id],
                keyword.get(key, 0) / best_keyword,
                dense.get(key, 0),
                fused.get(key, 0),
            )
            for key in {**fused, **found}
            if (p := found.get(key)) and p.document_id in served and p.section_kind != "references"
        ]

    def _start_caches(self) -> None:
        self.passages = lru_cache(DOCUMENTS_CACHED)(
            lambda document_id: self.record.passages_of([document_id])
        )
        self.product = lru_cache(maxsize=8192)(self.record.product)
        self.facts = lru_cache(DOCUMENTS_CACHED)(self._facts)
        self.edges = lru_cache(maxsize=1024)(self._edges)
        self.titles = cache(lambda: Titles(self.documents, self.record))
        self._passage = lru_cache(maxsize=8192)(self._read_passage)
        self._idf = lru_cache(maxsize=50_000)(self._read_idf)

    def _read_idf(self, token: str) -> float:
        self._keywords.catch_up(0)
        return self._keywords.idf(token)

    def _read_passage(self, passage_id: str) -> Passage:
        return {passage.id: passage for passage in self.record.passages([passage_id])}[passage_id]

    def _facts(self, document_id: str) -> list[DrugFact | WarningFact]:
        return [
            fact
            for fact in self.record.facts(document_id)
            if not self.is_held(fact.passage_id, fact.sentence)
        ]

    def _edges(self, source: str = "", relation: Relation | None = None, target: str = "") -> list[Edge]:
        wanted = {"source": source, "relation": relation, "target": target}
        return [
            edge
            for document_id, edge in self.record.edges(
                **{key: value for key, value in wanted.items() if value}
            )
            if document_id in self.documents and not self.is_held(edge.passage_id, edge.sentence)
        ]

    def _repeat(self, step: Callable[[], None]) -> None:
        failing = False
        while not self._closed.is_set():
            try:
                step()
                failing = False
            except Exception as error:
                if not failing:
                    log.warning("Can't keep up with the record: %s", error)
                failing = True
            self._closed.wait(_FOLLOW_SECONDS)
