"""Changes the SQL record. Each change is one transaction and one new revision."""

import hashlib
import secrets
import time
from collections.abc import Collection, Sequence
from dataclasses import asdict
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, delete, select, update

from medcite.errors import MedciteError
from medcite.library import schema
from medcite.library.contents import Contents, Decision
from medcite.library.database import Database
from medcite.library.documents import Status, searchable_text
from medcite.library.hashing import content_id
from medcite.library.schema import versions


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database

    def store(self, source: str, batch: Sequence[Contents]) -> None:
        """Makes each of these the live version of its document."""
        with self._database.write() as connection:
            revisions = next_revisions(connection)
            keys = [contents.version.key for contents in batch]
            # Until the file is finished, no fingerprint describes what the record holds of it.
            connection.execute(delete(schema.sources).filter_by(key=source))
            for contents in (contents for contents in batch if contents.follows):
                _follow(connection, contents.follows, contents.version.key)
            retire(connection, versions.c.key.in_(keys), "replaced", revisions)
            for contents in batch:
                self._store_version(connection, source, contents, revisions["revision"])
                _store_derived(connection, contents)

    def finish_source(self, source: str, fingerprint: str, documents: int) -> None:
        with self._database.write() as connection:
            connection.execute(delete(schema.sources).filter_by(key=source))
            row = {"key": source, "fingerprint": fingerprint, "documents": documents}
            connection.execute(self._database.insert_new(schema.sources), row)

    def remove(self, document_ids: Collection[str]) -> None:
        with self._database.write() as connection:
            revisions = next_revisions(connection)
            for document_id in document_ids:
                # Forgetting the fingerprint lets a later ingest of the same file bring it back.
                source = select(versions.c.source).filter_by(id=document_id).scalar_subquery()
                connection.execute(delete(schema.sources).where(schema.sources.c.key == source))
                retire(connection, versions.c.id == document_id, "removed", revisions)

    def decide(self, flag_id: str, decision: Decision) -> None:
        with self._database.write() as connection:
            revision = next_revisions(connection)["revision"]
            change = update(schema.flags).filter_by(id=flag_id).values(decision=decision)
            document_id = connection.scalar(change.returning(schema.flags.c.document_id))
            if document_id is None:
                raise MedciteError(f"No flag has the id {flag_id}.")
            connection.execute(update(versions).filter_by(id=document_id).values(revision=revision))

    def correct(self, correction: dict[str, Any], author: str) -> str:
        """`correction` is as in a file of corrections. Returns its id."""
        row = {"id": secrets.token_hex(6), "correction": correction, "created_by": author}
        with self._database.write() as connection:
            next_revisions(connection)
            connection.execute(schema.corrections.insert(), row | {"created_at": time.time()})
        return str(row["id"])

    def withdraw(self, correction_id: str) -> bool:
        """False if no such correction is in force."""
        change = update(schema.corrections).filter_by(id=correction_id, withdrawn_at=None)
        with self._database.write() as connection:
            next_revisions(connection)
            return bool(connection.execute(change.values(withdrawn_at=time.time())).rowcount)

    def _store_version(self, connection: Connection, source: str, contents: Contents, revision: int) -> None:
        version, original = contents.version, None
        if contents.original:
            original = hashlib.sha256(contents.original).hexdigest()
            row = {"id": original, "content": contents.original}
            connection.execute(self._database.insert_new(schema.originals), row)
        values = asdict(version) | {
            "source": source,
            "found_at": contents.found_at,
            "readers": contents.readers,
            "product": contents.product and contents.product.model_dump(exclude_defaults=True),
            "concepts": [concept.model_dump(exclude_defaults=True) for concept in contents.concepts],
            "passage_count": len(contents.passages),
            "original": original,
            "added_at": time.time(),
            "retired_at": None,
            "revision": revision,
            "vector_revision": None,
        }
        if connection.execute(update(versions).filter_by(id=version.id), values).rowcount:
            return  # an earlier version is back, and its passages were kept
        connection.execute(versions.insert(), values)
        rows = [
            {
                "id": passage.id,
                "position": passage.position,
                "section_kind": passage.section_kind,
                "section": passage.section,
                "text": passage.text,
                "sentences": [(s.start, s.end, s.kind, s.page, s.lead_in) for s in passage.sentences],
                "ocr": passage.ocr,
                "text_hash": content_id(searchable_text(version.title, passage.section, passage.text)),
            }
            for passage in contents.passages
        ]
        _replace(connection, schema.passages, version.id, rows)


def next_revisions(connection: Connection) -> dict[str, int]:
    """Also locks the library's row, so that revisions commit in order."""
    table = schema.library
    change = update(table).values(revision=table.c.revision + 1, vector_revision=table.c.vector_revision + 1)
    return dict(
        connection.execute(change.returning(table.c.revision, table.c.vector_revision)).one()._mapping
    )


def _follow(connection: Connection, old_key: str, key: str) -> None:
    """The earlier versions become those of the renamed document. What their citations show stays."""
    source = select(versions.c.source).filter_by(key=old_key, status="live")
    connection.execute(delete(schema.sources).where(schema.sources.c.key.in_(source)))
    connection.execute(update(versions).filter_by(key=old_key).values(key=key))


def retire(
    connection: Connection, which: ColumnElement[bool], status: Status, revisions: dict[str, int]
) -> None:
    change = update(versions).where(which, versions.c.status == "live")
    connection.execute(change.values(status=status, retired_at=time.time(), **revisions))


def _store_derived(connection: Connection, contents: Contents) -> None:
    document_id = contents.version.id
    facts = [
        {
            "position": position,
            "kind": fact.kind,
            "fact": fact.model_dump(exclude_defaults=True) | {"kind": fact.kind},
        }
        for position, fact in enumerate(contents.facts)
    ]
    edges = [asdict(edge) | {"position": position} for position, edge in enumerate(contents.edges)]
    decided = connection.execute(select(*schema.flags.c["id", "decision"]).filter_by(document_id=document_id))
    decisions = {row.id: row.decision for row in decided}
    by_id = {
        content_id(document_id, flag.kind, flag.passage_id, flag.sentence)[:12]: flag
        for flag in contents.flags
    }
    flags = [
        asdict(flag) | {"id": key, "decision": contents.decisions.get(flag) or decisions.get(key)}
        for key, flag in by_id.items()
    ]
    for table, rows in ((schema.drug_facts, facts), (schema.edges, edges), (schema.flags, flags)):
        _replace(connection, table, document_id, rows)


def _replace(connection: Connection, table: Table, document_id: str, rows: list[dict[str, Any]]) -> None:
    connection.execute(delete(table).filter_by(document_id=document_id))
    if rows:
        connection.execute(table.insert(), [row | {"document_id": document_id} for row in rows])
