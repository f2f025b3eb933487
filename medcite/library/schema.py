"""The record's tables. A change here needs a migration in `migrations/versions/`."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)


def _document_id(primary_key: bool = False) -> Column[str]:
    return Column(
        "document_id",
        Text,
        ForeignKey("versions.id"),
        nullable=False,
        primary_key=primary_key,
        index=not primary_key,
    )


# One row. Indexes and other processes compare their revisions with these to see what they lack.
library = Table(
    "library",
    metadata,
    Column("id", Text, primary_key=True),
    Column("revision", BigInteger, nullable=False),
    Column("vector_revision", BigInteger, nullable=False),
    Column("embedder", Text),
    Column("key_check", Text),  # tells a wrong secret key from the one that conversations were stored with
)

# Files that were read whole, so that reading them again can be skipped.
sources = Table(
    "sources",
    metadata,
    Column("key", Text, primary_key=True),
    Column("fingerprint", Text, nullable=False),
    Column("documents", Integer, nullable=False),
)

# Replaced and removed versions stay, with their passages, so that old answers can be audited.
versions = Table(
    "versions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("key", Text, nullable=False, index=True),
    Column("source", Text, nullable=False, index=True),
    Column("title", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("file", Text, nullable=False),
    Column("publisher", Text, nullable=False),
    Column("date", Text, nullable=False),
    Column("url", Text, nullable=False),
    Column("category", Text, nullable=False),
    Column("starter", Boolean, nullable=False),
    Column("subjects", JSON, nullable=False),
    Column("product", JSON),
    Column("concepts", JSON, nullable=False),
    Column("passage_count", Integer, nullable=False),
    Column("original", Text),
    Column("status", Text, nullable=False),
    Column("added_at", Float, nullable=False),
    Column("retired_at", Float),
    Column("revision", BigInteger, nullable=False, index=True),
    Column("vector_revision", BigInteger, index=True),  # null while a live version waits for its vectors
    Column("found_at", Text),  # its file's path with links unresolved, to keep a folder in step
    Column("readers", Text),  # a hash of the code and data that read it; null if release 0.1.0 did
)

# PDFs as they were ingested, by hash, for showing a citation on its page.
originals = Table(
    "originals",
    metadata,
    Column("id", Text, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

passages = Table(
    "passages",
    metadata,
    Column("id", Text, primary_key=True),
    _document_id(),
    Column("position", Integer, nullable=False),
    Column("section_kind", Text, nullable=False),
    Column("section", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("sentences", JSON, nullable=False),
    Column("ocr", Boolean, nullable=False),
    Column("text_hash", Text, nullable=False),
)

# By the hash of the embedded text, so that identical text is embedded once.
vectors = Table(
    "vectors",
    metadata,
    Column("embedder", Text, primary_key=True),
    Column("text_hash", Text, primary_key=True),
    Column("vector", LargeBinary, nullable=False),  # little-endian float16
)

drug_facts = Table(
    "drug_facts",
    metadata,
    _document_id(primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("fact", JSON, nullable=False),
)

edges = Table(
    "edges",
    metadata,
    _document_id(primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("source", Text, nullable=False, index=True),
    Column("relation", Text, nullable=False),
    Column("target", Text, nullable=False, index=True),
    Column("passage_id", Text, nullable=False),
    Column("sentence", Integer, nullable=False),
    Column("weight", Float, nullable=False),
)

flags = Table(
    "flags",
    metadata,
    Column("id", Text, primary_key=True),
    _document_id(),
    Column("kind", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("holds", Text, nullable=False),
    Column("passage_id", Text),
    Column("sentence", Integer),
    Column("lacks", JSON, nullable=False),
    Column("decision", Text),  # accepted or rejected; null until it is reviewed
)

# Corrections to the drug table that were made on the admin page. Withdrawn ones stay, for audits.
corrections = Table(
    "corrections",
    metadata,
    Column("id", Text, primary_key=True),
    Column("correction", JSON, nullable=False),
    Column("created_by", Text, nullable=False),
    Column("created_at", Float, nullable=False),
    Column("withdrawn_at", Float),
)

conversations = Table(
    "conversations",
    metadata,
    Column("id", Text, primary_key=True),  # a keyed hash of its owner and session id
    Column("state", LargeBinary, nullable=False),  # encrypted
    Column("turns", Integer, nullable=False),
    Column("updated_at", Float, nullable=False, index=True),
    Column("emergency_at", Float, index=True),
    Column("edits", Integer, nullable=False, server_default="0"),  # changes of the state outside a turn
    Column("contact", LargeBinary),  # encrypted; how the patient asked to be reached
)

answers = Table(
    "answers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("conversation_id", Text, ForeignKey("conversations.id"), nullable=False, index=True),
    Column("turn", Integer, nullable=False),
    Column("created_at", Float, nullable=False, index=True),
    Column("answer", LargeBinary, nullable=False),  # encrypted
    Column("helpful", Boolean),  # as its reader marked it
)

# What waits on the duty desk: an emergency, or a question that a patient handed over.
cases = Table(
    "cases",
    metadata,
    Column("id", Text, primary_key=True),
    Column("conversation_id", Text, ForeignKey("conversations.id"), nullable=False, index=True),
    Column("answer_id", Text, nullable=False),  # the reply that led to it
    Column("kind", Text, nullable=False),
    Column("created_at", Float, nullable=False),
    Column("claimed_by", Text),  # a key's id
    Column("claimed_at", Float),
    Column("closed_at", Float, index=True),
    Column("outcome", Text),
    Column("closing", LargeBinary),  # encrypted; the note, and the level that staff gave
)

staff_replies = Table(
    "staff_replies",
    metadata,
    Column("id", Text, primary_key=True),
    Column("conversation_id", Text, ForeignKey("conversations.id"), nullable=False, index=True),
    Column("key_id", Text, nullable=False),
    Column("created_at", Float, nullable=False),
    Column("text", LargeBinary, nullable=False),  # encrypted
)

# Each time that staff were shown a conversation.
staff_views = Table(
    "staff_views",
    metadata,
    Column("id", Text, primary_key=True),
    Column("conversation_id", Text, ForeignKey("conversations.id"), nullable=False, index=True),
    Column("key_id", Text, nullable=False),
    Column("place", Text, nullable=False),
    Column("created_at", Float, nullable=False, index=True),
)

# Webhooks to send. A row stays until its case was announced and is claimed.
outbox = Table(
    "outbox",
    metadata,
    Column("case_id", Text, ForeignKey("cases.id"), primary_key=True),
    Column("due_at", Float, nullable=False),
    Column("delivered", Integer, nullable=False),
    Column("failures", Integer, nullable=False),  # since the last delivery
)

# What was cited to a patient's key, which is all that it may see of a source.
cited = Table(
    "cited",
    metadata,
    Column("id", Text, primary_key=True),  # a keyed hash of the key's id and the passage's
    Column("quote_start", Integer, primary_key=True),
    Column("quote_end", Integer, primary_key=True),
    Column("conversation_id", Text, primary_key=True, index=True),  # empty outside a conversation
    Column("created_at", Float, nullable=False),
)

api_keys = Table(
    "api_keys",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("hash", Text, nullable=False, unique=True),
    Column("created_at", Float, nullable=False),
    Column("revoked_at", Float),
)

# Files sent to the admin page, so that any replica can tell how far they are.
uploads = Table(
    "uploads",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("stage", Text, nullable=False),
    Column("done", Integer, nullable=False),
    Column("total", Integer, nullable=False),
    Column("files", JSON, nullable=False),
    Column("error", Text),
    Column("created_at", Float, nullable=False),
    Column("seen_at", Float, nullable=False),  # when its replica last gave a sign of life
)
