"""Tells whether a file must be read again: its bytes have changed, or the way that we read it."""

import hashlib

from medcite.ingest.files import SourceFile
from medcite.ingest.manifest import manifest_entry
from medcite.library.hashing import content_id


def content_fingerprint(
    source: SourceFile, data: bytes, details: dict[str, str], columns: dict[str, str]
) -> str:
    """Of the bytes, and of what the operator says of them."""
    return content_id(hashlib.sha256(data).hexdigest(), (manifest_entry(source), details, columns))


def reading_fingerprint(readers: str, has_ocr: bool) -> str:
    return content_id(readers, has_ocr)[:12]
