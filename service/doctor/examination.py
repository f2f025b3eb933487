"""The order of the checks. One that fails leaves out only those that depend on it."""

from collections.abc import Iterator
from contextlib import ExitStack, closing
from functools import cache, partial

from medcite.library.database import SCHEMA_REVISION, SQLITE_FILE, Database
from medcite.library.library import Library
from medcite.service.doctor import contents, models, storage
from medcite.service.doctor.findings import Finding, Said, examined
from medcite.settings import Settings

_DATABASE_REMEDY = {
    "file": "If the file is damaged, restore a backup into a new data folder with `medcite restore`.",
    "server": "Check that the server runs, and that MEDCITE_DATABASE_URL is right.",
}
_MODEL_REMEDY = "Its first use needs the model hub or a mirror. If it is damaged, delete it from {}."
_CHROMA_REMEDY = "Answers come from keywords alone meanwhile. Check the Chroma server and MEDCITE_CHROMA_URL."


def examine(settings: Settings) -> Iterator[Finding]:
    yield from examined("Data folder", partial(storage.folder, settings))
    yield from examined("Rules", partial(contents.rules, settings), "Correct that file.")
    if settings.database_url or (settings.data / SQLITE_FILE).exists():
        yield from _record(settings)
    else:
        yield Finding("Database", "note", "There is none yet. The first ingest, question or server makes it.")
    remedy = _MODEL_REMEDY.format(settings.cache / "models")
    yield from examined("Embedder", partial(models.embedder, settings), remedy)
    yield from examined("Ranker", partial(models.ranker, settings), remedy)
    yield from examined("Triage model", partial(models.triage, settings), remedy)
    yield from examined("LLM", partial(models.llm, settings), "Answers are quoted until it works.")
    if settings.llm_url:
        yield from examined("Entailment model", partial(models.entailment, settings), remedy)


def _record(settings: Settings) -> Iterator[Finding]:
    with ExitStack() as open_ones:
        sound: list[Database] = []

        def open_and_check() -> Iterator[Said]:
            database = open_ones.enter_context(closing(Database(settings, read_only=True)))
            yield from storage.database(database, settings)
            if database.revision():
                sound.append(database)

        remedy = _DATABASE_REMEDY["server" if settings.database_url else "file"]
        yield from examined("Database", open_and_check, remedy)
        for database in sound:
            if (database.revision() or "") > SCHEMA_REVISION:
                return
            yield from examined("Secret key", partial(storage.secret_key, database, settings))
            if database.revision() != SCHEMA_REVISION:
                yield from examined("Documents", partial(contents.unmigrated_documents, database))
                return
            yield from examined("Desk", partial(storage.desk, database, settings))
            yield from _library(settings, database)


def _library(settings: Settings, database: Database) -> Iterator[Finding]:
    def on_library(check: contents.Check) -> Iterator[Said]:
        yield from check(library())

    library = cache(partial(Library, settings, database=database))
    yield from examined("Documents", partial(on_library, contents.documents))
    yield from examined("Corrections", partial(on_library, contents.corrections))
    yield from examined("Keyword index", partial(on_library, contents.keyword_index))
    if settings.chroma_url:
        yield from examined("Vector index", partial(on_library, contents.chroma_server), _CHROMA_REMEDY)
    else:
        yield from examined("Vector index", partial(on_library, contents.chroma_files))
