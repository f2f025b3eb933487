"""Moves a built library to another machine: documents, vectors, decisions, models; no patient's data."""

import re
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from sqlalchemy import Connection, Select, Table, delete, select, update

from medcite.errors import MedciteError
from medcite.library import schema
from medcite.library.backup import check_backup, sqlite_in
from medcite.library.database import SQLITE_FILE, Database
from medcite.library.schema import versions
from medcite.library.writer import next_revisions, retire

_RECORD = "library.db"
_MODEL_FILE = re.compile(r"models/\w[\w.-]*/\w[\w.-]*")
_DERIVED = (schema.drug_facts, schema.edges, schema.flags)
_ROWS_A_WRITE = 1000
_SERVED = (versions.c.status == "live") & ~versions.c.starter


def export_library(database: Database, path: Path, cache: Path | None) -> int:
    """Returns the number of documents. With `cache`, the models that were prepared in it go along."""
    if path.exists():
        raise MedciteError(f"{path} exists. An export overwrites nothing.")
    if not path.parent.is_dir():
        raise MedciteError(f"There is no folder {path.parent}.")
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        with closing(sqlite_in(scratch)) as copy, copy.write() as target, database.snapshot() as source:
            if not (count := len(source.scalars(select(versions.c.id).where(_SERVED)).all())):
                raise MedciteError("The library holds no documents to export.")
            head = source.execute(select(*schema.library.c["id", "embedder"])).one()
            target.execute(update(schema.library).values(**head._mapping))
            for table, query in _library_rows().items():
                for rows in _batches(source, table, query):
                    target.execute(table.insert(), rows)
        with ZipFile(Path(scratch, "export"), "w", ZIP_DEFLATED, compresslevel=1) as archive:
            archive.write(Path(scratch, SQLITE_FILE), _RECORD)
            for file in sorted(cache.glob("models/*/*")) if cache else ():
                if file.is_file() and _MODEL_FILE.fullmatch(name := "/".join(file.parts[-3:])):
                    archive.write(file, name)
        Path(scratch, "export").rename(path)
    return count


def _library_rows() -> dict[Table, Select[tuple[object, ...]]]:
    """Named one by one, so that a table which is added later stays behind."""
    ids = select(versions.c.id).where(_SERVED)
    texts = select(schema.passages.c.text_hash).where(schema.passages.c.document_id.in_(ids))
    wanted = {
        versions: _SERVED,
        **{table: table.c.document_id.in_(ids) for table in (schema.passages, *_DERIVED)},
        schema.originals: schema.originals.c.id.in_(select(versions.c.original).where(_SERVED)),
        schema.vectors: schema.vectors.c.text_hash.in_(texts),
        schema.corrections: schema.corrections.c.id.is_not(None),
    }
    return {table: select(table).where(which) for table, which in wanted.items()}


def _batches(
    source: Connection, table: Table, query: Select[tuple[object, ...]]
) -> Iterator[list[dict[str, object]]]:
    size = 1 if table is schema.originals else _ROWS_A_WRITE
    for rows in source.execute(query.execution_options(yield_per=size)).mappings().partitions():
        yield [dict(row) for row in rows]


def import_library(path: Path, database: Database, cache: Path, embedder: str) -> tuple[int, int]:
    """Returns how many documents it holds, and how many of an earlier import from that library it retired."""
    with _opened(path) as archive, tempfile.TemporaryDirectory() as scratch:
        check_backup(Path(archive.extract(_RECORD, scratch)).rename(Path(scratch, SQLITE_FILE)), path)
        with closing(sqlite_in(scratch)) as copy, copy.snapshot() as source:
            head = source.execute(select(*schema.library.c["id", "embedder"])).one()
            if head.embedder not in (None, embedder):
                raise MedciteError(
                    f"{path} was embedded with {head.embedder}, but the setting is {embedder}."
                )
            _unpack_models(archive, cache)
            with database.write() as target:
                return _merge(source, target, database, f"import:{head.id}")


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(path) as archive:
            if _RECORD not in archive.namelist() or archive.testzip():
                raise BadZipFile
            yield archive
    except BadZipFile as error:
        raise MedciteError(f"{path} is damaged, or was not made by `medcite library export`.") from error


def _unpack_models(archive: ZipFile, cache: Path) -> None:
    names = list(filter(_MODEL_FILE.fullmatch, archive.namelist()))
    for folder in sorted({name.rpartition("/")[0] for name in names}):
        if not (cache / folder).exists():
            (cache / "models").mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=cache) as scratch:  # a model appears whole or not at all
                archive.extractall(scratch, [name for name in names if name.startswith(f"{folder}/")])
                shutil.move(Path(scratch, folder), cache / folder)


def _merge(source: Connection, target: Connection, database: Database, origin: str) -> tuple[int, int]:
    revisions = next_revisions(target)
    earlier = select(*versions.c["id", "key"]).filter_by(found_at=origin, status="live")
    left = {row.key: row.id for row in target.execute(earlier)}
    count = 0
    for row in source.execute(select(versions).where(_SERVED)).mappings().all():
        left.pop(row["key"], None)
        retire(target, (versions.c.key == row["key"]) & (versions.c.id != row["id"]), "replaced", revisions)
        values = {**row, "found_at": origin, "revision": revisions["revision"], "vector_revision": None}
        if target.execute(update(versions).filter_by(id=row["id"]), values).rowcount:
            for table in _DERIVED:
                target.execute(delete(table).filter_by(document_id=row["id"]))
        else:
            target.execute(versions.insert(), values | {"added_at": time.time()})
        target.execute(delete(schema.sources).filter_by(key=row["source"]))
        count += 1
    for document_id in left.values():
        retire(target, versions.c.id == document_id, "removed", revisions)
    for table, query in _library_rows().items():
        for rows in _batches(source, table, query) if table is not versions else ():
            target.execute(database.insert_new(table), rows)
    for withdrawn in source.execute(select(schema.corrections).where(schema.corrections.c.withdrawn_at > 0)):
        target.execute(
            update(schema.corrections).filter_by(id=withdrawn.id).values(withdrawn_at=withdrawn.withdrawn_at)
        )
    return count, len(left)
