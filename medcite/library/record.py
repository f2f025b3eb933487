"""Reads the SQL record."""

from collections.abc import Collection, Sequence
from dataclasses import fields
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Executable, bindparam, func, select

from medcite.library import schema
from medcite.library.contents import Edge, Flag, StoredFlag
from medcite.library.corrections import Correction, StoredCorrection
from medcite.library.database import Database
from medcite.library.documents import Passage, Sentence, Version
from medcite.library.drug_facts import DrugFact, Product
from medcite.library.warning_facts import WarningFact

_FACTS: TypeAdapter[list[DrugFact | WarningFact]] = TypeAdapter(list[DrugFact | WarningFact])
_VERSION_COLUMNS = [schema.versions.c[field.name] for field in fields(Version)]
_PASSAGES_OF = (
    select(schema.passages)
    .where(schema.passages.c.document_id.in_(bindparam("ids", expanding=True)))
    .order_by(schema.passages.c.document_id, schema.passages.c.position)
)
_PASSAGES = select(schema.passages).where(schema.passages.c.id.in_(bindparam("ids", expanding=True)))
_HEAD = select(*schema.library.c["id", "revision", "vector_revision", "embedder"])


class Head(NamedTuple):
    id: str
    revision: int
    vector_revision: int
    embedder: str | None


class Origin(NamedTuple):
    version: Version
    source: str  # its file's key
    found_at: str  # its file's path as it was given, or else that key


class Record:
    def __init__(self, database: Database) -> None:
        self.database = database

    def rows(self, query: Executable, **values: object) -> Sequence[Any]:
        with self.database.read() as connection:
            return connection.execute(query, values).all()

    def head(self) -> Head:
        return Head(*self.rows(_HEAD)[0])

    def versions(self, **equal: object) -> list[Version]:
        """The versions whose columns have these values, oldest first."""
        query = select(*_VERSION_COLUMNS).filter_by(**equal).order_by(schema.versions.c.added_at)
        return [_version(row) for row in self.rows(query)]

    def versions_in(self, archive: str) -> list[tuple[str, Version]]:
        """The live versions that came from an archive, each with the key of its file."""
        source = schema.versions.c.source
        within = (source == archive) | (func.substr(source, 1, len(archive) + 1) == f"{archive}!")
        query = select(*_VERSION_COLUMNS, source).where(within).filter_by(status="live")
        return [(row.source, _version(row)) for row in self.rows(query)]

    def origins(self) -> list[Origin]:
        """Of the live versions."""
        query = select(*_VERSION_COLUMNS, *schema.versions.c["source", "found_at"]).filter_by(status="live")
        return [Origin(_version(row), row.source, row.found_at or row.source) for row in self.rows(query)]

    def read_otherwise(self, readers: str) -> set[str]:
        """The ids of the live documents that other readers made. Starter notes renew themselves."""
        table = schema.versions
        query = select(table.c.id).filter_by(status="live", starter=False)
        return {row.id for row in self.rows(query.where(table.c.readers.is_distinct_from(readers)))}

    def corrections(self) -> list[StoredCorrection]:
        """Those in force, oldest first."""
        table = schema.corrections
        rows = self.rows(select(table).filter_by(withdrawn_at=None).order_by(table.c.created_at))
        return [
            StoredCorrection(
                row.id, Correction.model_validate(row.correction), row.created_by, row.created_at
            )
            for row in rows
        ]

    def changed_since(self, revision: int) -> list[tuple[Version, list[dict[str, Any]]]]:
        """The versions added, retired or reviewed after `revision`, with the concepts that each teaches."""
        table = schema.versions
        query = select(*_VERSION_COLUMNS, table.c.concepts).where(table.c.revision > revision)
        return [(_version(row), row.concepts) for row in self.rows(query.order_by(table.c.key))]

    def passages_of(self, document_ids: Collection[str]) -> list[Passage]:
        return [_passage(row) for row in self.rows(_PASSAGES_OF, ids=list(document_ids))]

    def passages(self, passage_ids: Collection[str]) -> list[Passage]:
        return [_passage(row) for row in self.rows(_PASSAGES, ids=list(passage_ids))]

    def live_passage_count(self, embedded: bool = False) -> int:
        table = schema.versions
        query = select(func.sum(table.c.passage_count)).where(table.c.status == "live")
        return self.rows(query.where(table.c.vector_revision.is_not(None)) if embedded else query)[0][0] or 0

    def product(self, document_id: str) -> Product | None:
        rows = self.rows(select(schema.versions.c.product).filter_by(id=document_id))
        return Product.model_validate(rows[0].product) if rows and rows[0].product else None

    def facts(self, document_id: str) -> list[DrugFact | WarningFact]:
        table = schema.drug_facts
        rows = self.rows(select(table.c.fact).filter_by(document_id=document_id).order_by(table.c.position))
        return _FACTS.validate_python([row.fact for row in rows])

    def edges(self, **equal: str) -> list[tuple[str, Edge]]:
        """The edges whose columns have these values, each with its document's id."""
        table = schema.edges
        query = select(table.c.document_id, *(table.c[field.name] for field in fields(Edge))).filter_by(
            **equal
        )
        return [(row[0], Edge(*row[1:])) for row in self.rows(query.order_by(*table.primary_key))]

    def flags(self, changed_since: int = -1) -> list[StoredFlag]:
        """The flags on live versions."""
        versions = schema.versions
        query = select(schema.flags).join(versions).order_by(versions.c.key, schema.flags.c.id)
        return [
            StoredFlag(
                row.id,
                row.document_id,
                Flag(row.kind, row.reason, row.holds, row.passage_id, row.sentence, tuple(row.lacks)),
                row.decision,
            )
            for row in self.rows(
                query.where(versions.c.status == "live", versions.c.revision > changed_since)
            )
        ]

    def sources(self) -> dict[str, tuple[str, int]]:
        """For each file read whole: its fingerprint, and how many documents it gave."""
        return {row.key: (row.fingerprint, row.documents) for row in self.rows(select(schema.sources))}

    def fingerprint(self, source: str) -> str | None:
        rows = self.rows(select(schema.sources.c.fingerprint).filter_by(key=source))
        return rows[0].fingerprint if rows else None

    def original(self, document_id: str) -> bytes | None:
        """The PDF that a version was read from."""
        versions, originals = schema.versions, schema.originals
        query = select(originals.c.content).join(versions, versions.c.original == originals.c.id)
        rows = self.rows(query.where(versions.c.id == document_id))
        return rows[0].content if rows else None


def _version(row: Any) -> Version:
    values = {column.name: value for column, value in zip(_VERSION_COLUMNS, row, strict=False)}
    values["subjects"] = tuple(row.subjects)
    return Version(**values)


def _passage(row: Any) -> Passage:
    sentences = tuple(
        Sentence(start, end, kind, page, tuple(lead_in) if lead_in else None)
        for start, end, kind, page, lead_in in row.sentences
    )
    return Passage(
        row.id, row.document_id, row.position, row.section_kind, row.section, row.text, sentences, row.ocr
    )
