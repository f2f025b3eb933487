"""Checks the rules, the documents and corrections, and the indexes against the record."""

from collections.abc import Callable, Iterator
from pathlib import Path

import tantivy
from filelock import FileLock, Timeout
from sqlalchemy import func, select

from medcite.lexicon import load_lexicon
from medcite.library.database import Database
from medcite.library.drug_table import leaflet_of, unused_corrections
from medcite.library.index_files import ChromaChecksums, TantivyFiles
from medcite.library.library import Library
from medcite.library.schema import versions
from medcite.service.doctor.findings import Said
from medcite.service.triage.rules import load_rules
from medcite.settings import Settings

Check = Callable[[Library], Iterator[Said]]

_REREAD = "Documents that may be misread, by an earlier release or with another lexicon: {:,}. "
_REREAD += "Run `medcite docs reread`."
_REBUILD = "The next server or ingest rebuilds it, or `medcite reindex` does so now."
_BEHIND: Said = "note", "It is behind the record. The next server or ingest brings it up to date."
_BUSY: Said = "note", "Another medcite process is writing it. Run this again when that has ended."
_SAME_VECTOR = 0.01  # as a cosine distance


def rules(settings: Settings) -> Iterator[Said]:
    count = len(load_rules(load_lexicon(settings.corpora), settings.corpora))
    yours = f", with yours in {settings.corpora}" if settings.corpora else ""
    yield "ok", f"The lexicon and {count:,} triage rules load{yours}."


def unmigrated_documents(database: Database) -> Iterator[Said]:
    with database.read() as connection:
        count = connection.scalar(select(func.count(versions.c.id)).filter_by(status="live", starter=False))
    if count:
        yield "problem", _REREAD.format(count)


def documents(library: Library) -> Iterator[Said]:
    library.vectors.check_embedder()
    if count := sum(not document.starter for document in library.documents.values()):
        yield "ok", f"Documents that answer: {count:,}."
    else:
        instead = (
            "nothing is" if library.settings.starter is False else "only model-written starter notes are"
        )
        yield "note", f"None of yours answers, so {instead} cited. Load some with `medcite ingest`."
    if library.catalog.to_reread:
        yield "problem", _REREAD.format(len(library.catalog.to_reread))
    if waiting := library.record.live_passage_count() - library.record.live_passage_count(embedded=True):
        yield (
            "problem",
            f"Passages that have no vector, and are found by keywords alone: {waiting:,}. "
            "Unless an ingest is still running, run `medcite reindex`.",
        )
    flags = (one for one in library.record.flags() if one.document_id in library.catalog.live)
    if held := sum(one.decision is None and one.flag.holds != "nothing" for one in flags):
        yield (
            "note",
            f"Doubts that hold text back until they are decided: {held:,}. See `medcite docs review`.",
        )


def corrections(library: Library) -> Iterator[Said]:
    if not (given := library.catalog.corrections()):
        return
    faults = [f"no leaflet has the title {one.product}" for one in unused_corrections(library)]
    for document in library.documents.values():
        if any(one.is_for(document) for one in given) and (leaflet := leaflet_of(library, document.id)):
            faults += [f"{document.title}: {problem}" for problem in leaflet.problems]
    for fault in faults:
        yield (
            "problem",
            f"One is not applied ({fault}). Compare it with `medcite docs show`, and mend or delete it.",
        )
    if not faults:
        yield "ok", f"Corrections that apply: {len(given):,}."


def keyword_index(library: Library) -> Iterator[Said]:
    folder = library.keyword_folder
    if not (folder / "revision").exists():
        yield _BEHIND
        return
    try:
        TantivyFiles(folder)
        reached = int((folder / "revision").read_text())
        held = tantivy.Index.open(str(folder)).searcher().num_docs
    except (ValueError, OSError):
        yield _BUSY if _is_held(Path(f"{folder}.lock")) else ("problem", f"Its files are damaged. {_REBUILD}")
        return
    revision, wanted = library.record.head().revision, library.record.live_passage_count()
    yield _compared(reached, revision, held == wanted, wanted, _REBUILD)


def chroma_files(library: Library) -> Iterator[Said]:
    """They aren't opened: Chroma writes as it opens, and is safe in one process only."""
    folder = library.dense.folder / "chroma"
    if checksums := ChromaChecksums.verified(folder):
        wanted = library.record.live_passage_count(embedded=True)
        yield _compared(checksums.revision, library.record.head().vector_revision, True, wanted, _REBUILD)
    elif not folder.exists():
        yield _BEHIND
    elif _is_held(folder.with_suffix(".lock")):
        yield _BUSY
    elif ChromaChecksums.path(folder).exists():
        yield "problem", f"Its files are damaged. Search goes on without them, more slowly. {_REBUILD}"
    else:
        yield "note", f"An earlier release or a process that was stopped left it unchecked. {_REBUILD}"


def chroma_server(library: Library) -> Iterator[Said]:
    from chromadb.errors import NotFoundError

    from medcite.library.vector_index import collection_name, connect

    client = connect(library.settings.chroma_url or "")
    try:
        collection = client.get_collection(collection_name(library.record, library.embedder), None)
    except NotFoundError:
        yield _BEHIND
        return
    wanted = library.record.live_passage_count(embedded=True)
    is_whole = collection.count() >= wanted
    rows, vectors = library.vectors.of_documents(list(library.documents)[:1])
    if rows:
        distances = collection.query(vectors[:1], n_results=1, include=["distances"])["distances"] or [[]]
        is_whole &= min(distances[0], default=1) < _SAME_VECTOR
    reached = int((collection.metadata or {}).get("revision", -1))
    yield _compared(
        reached, library.record.head().vector_revision, is_whole, wanted, "Run `medcite reindex`."
    )


def _compared(reached: int, revision: int, is_whole: bool, passages: int, remedy: str) -> Said:
    if reached < revision:
        return _BEHIND
    if reached > revision or not is_whole:
        return "problem", f"It doesn't hold what the record does. {remedy}"
    return "ok", f"It is sound, and level with the record's {passages:,} passages."


def _is_held(lock: Path) -> bool:
    try:
        if lock.exists():
            with FileLock(lock, timeout=0):
                pass
    except Timeout:
        return True
    return False
