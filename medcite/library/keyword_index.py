"""BM25 over the live passages, in Tantivy. Any process may read it; one at a time brings it up to date."""

import logging
import math
import shutil
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

import tantivy
from filelock import FileLock, Timeout
from tantivy import Occur, Query

from medcite.errors import StorageError
from medcite.library.documents import searchable_text
from medcite.library.index_files import TantivyFiles, is_panic
from medcite.library.record import Record
from medcite.text.tokens import tokens

log = logging.getLogger(__name__)

# Raise it when the schema or the tokeniser changes: the index is then built again.
_FORMAT = 1
_DOCUMENTS_A_READ = 50


def _schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    builder.add_text_field("passage", stored=True, tokenizer_name="raw", index_option="basic")
    builder.add_text_field("document", tokenizer_name="raw", index_option="basic")
    builder.add_text_field("terms", tokenizer_name="whitespace", index_option="freq")
    return builder.build()


class KeywordIndex:
    def __init__(self, record: Record, folder: Path) -> None:
        self._record = record
        self._folder = folder / f"keywords-v{_FORMAT}"
        self._schema = _schema()
        self._opened: tuple[tantivy.Searcher, TantivyFiles] | None = None
        self._revision = -1

    @property
    def folder(self) -> Path:
        return self._folder

    def catch_up(self, revision: int, wait: float = -1, rebuild: bool = False) -> None:
        """Reaches `revision`, unless another process is still at work on the index after `wait` seconds."""
        if self._revision >= revision and not rebuild:
            return
        self._folder.parent.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(f"{self._folder}.lock", timeout=wait):
                if rebuild or not self._update():
                    shutil.rmtree(self._folder, ignore_errors=True)
                    if not self._update():
                        raise StorageError(
                            f"Can't write the keyword index in {self._folder}. Is the disk full?"
                        )
        except Timeout:
            with suppress(ValueError, OSError):  # the other process may be rebuilding it
                if self._opened is None and tantivy.Index.exists(str(self._folder)):
                    files = TantivyFiles(self._folder)
                    self._opened = self._open().searcher(), files

    def search(
        self, terms: Mapping[str, float], documents: Collection[str] | None, limit: int
    ) -> dict[str, float]:
        """Scores by passage id."""
        try:
            return self._search(terms, documents, limit)
        except BaseException as error:
            if not _is_index_fault(error):
                raise
            log.warning("The keyword index is damaged and is being rebuilt.")
            self.catch_up(self._revision, rebuild=True)
            return self._search(terms, documents, limit)

    def idf(self, token: str) -> float:
        if (searcher := self._searcher()) is None:
            return 0.0
        holding = min(searcher.doc_freq("terms", token), searcher.num_docs)
        return math.log(1 + (searcher.num_docs - holding + 0.5) / (holding + 0.5))

    def _searcher(self) -> tantivy.Searcher | None:
        """Reading a mapped file that has been cut short would end the process."""
        while (opened := self._opened) and opened[1].were_overwritten:
            self._revision = -1
            self.catch_up(0)
        return opened[0] if opened else None

    def _search(
        self, terms: Mapping[str, float], documents: Collection[str] | None, limit: int
    ) -> dict[str, float]:
        if (searcher := self._searcher()) is None or not terms:
            return {}
        query = Query.boolean_query(
            [
                (
                    Occur.Should,
                    Query.boost_query(Query.term_query(self._schema, "terms", term, "freq"), weight),
                )
                for term, weight in terms.items()
            ]
        )
        if documents is not None:
            scope = Query.const_score_query(
                Query.term_set_query(self._schema, "document", list(documents)), 0
            )
            query = Query.boolean_query([(Occur.Must, query), (Occur.Must, scope)])
        hits = searcher.search(query, limit, count=False).hits
        return {searcher.doc(address)["passage"][0]: score for score, address in hits}

    def _open(self) -> tantivy.Index:
        self._folder.mkdir(exist_ok=True)
        index = tantivy.Index(self._schema, str(self._folder))
        index.config_reader("manual")
        return index

    def _update(self) -> bool:
        """False if the index is damaged, or doesn't belong to the record as it now is."""
        marker = self._folder / "revision"
        try:
            files, index = TantivyFiles(self._folder), self._open()
            reached = int(marker.read_text()) if marker.exists() else -1
            revision = self._record.head().revision
            if reached < revision:
                self._apply_changes(index, reached)
                marker.with_suffix(".new").write_text(str(revision))
                marker.with_suffix(".new").replace(marker)
                index.reload()
                files = TantivyFiles(self._folder)
            searcher = index.searcher()
        except BaseException as error:
            if not _is_index_fault(error):
                raise
            log.warning("The keyword index is damaged and is being rebuilt.")
            return False
        complete = searcher.num_docs == self._record.live_passage_count()
        if reached > revision or (not complete and self._record.head().revision == revision):
            return False
        self._opened, self._revision = (searcher, files), revision
        return True

    def _apply_changes(self, index: tantivy.Index, since: int) -> None:
        writer = index.writer(64_000_000, 1)
        changed = [version for version, _ in self._record.changed_since(since)]
        for start in range(0, len(changed), _DOCUMENTS_A_READ):
            group = changed[start : start + _DOCUMENTS_A_READ]
            writer.delete_documents_by_query(
                Query.term_set_query(self._schema, "document", [v.id for v in group])
            )
            titles = {version.id: version.title for version in group if version.status == "live"}
            for passage in self._record.passages_of(titles):
                terms = tokens(searchable_text(titles[passage.document_id], passage.section, passage.text))
                writer.add_document(
                    tantivy.Document(passage=passage.id, document=passage.document_id, terms=" ".join(terms))
                )
        writer.commit()
        writer.wait_merging_threads()


def _is_index_fault(error: BaseException) -> bool:
    return isinstance(error, ValueError | OSError) or is_panic(error)
