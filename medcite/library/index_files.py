"""Checks an index's files before native code reads them.

Given a damaged file, Chroma or Tantivy may raise an error. But either may also end the process with a
segmentation or bus fault, or go on and find only some of what it holds.
"""

import json
import os
import struct
import weakref
import zlib
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel, ValidationError

_Stamp = tuple[int, int, int]
Stamps = dict[Path, _Stamp]

_BLOCK_BYTES = 2**20
_TANTIVY_PARTS = ("fast", "fieldnorm", "idx", "pos", "store", "term")
_TANTIVY_END = struct.Struct("<II")  # the footer's length, and a magic number


class ChromaChecksums(BaseModel):
    """Chroma keeps none of its own. They are absent while it writes, so a kill then shows as damage."""

    collection: str
    revision: int
    files: dict[str, int]

    @staticmethod
    def path(folder: Path) -> Path:
        return folder.with_suffix(".checksums")

    @classmethod
    def write(cls, folder: Path, collection: str, revision: int) -> None:
        made = cls(collection=collection, revision=revision, files=_checksums(folder))
        cls.path(folder).write_text(made.model_dump_json())

    @classmethod
    def verified(cls, folder: Path) -> "ChromaChecksums | None":
        """None unless the files are as they were when the last write ended."""
        try:
            stored = cls.model_validate_json(cls.path(folder).read_bytes())
            return stored if stored.files == _checksums(folder) else None
        except (OSError, ValidationError):
            return None


class TantivyFiles:
    """The files in use, checked against their own checksums. Damage raises ValueError or OSError."""

    def __init__(self, folder: Path) -> None:
        # Kept open, since a file that is mapped into memory matters even after it has been deleted.
        self._open: list[tuple[int, _Stamp]] = []
        try:
            for path in _tantivy_paths(folder):
                descriptor = os.open(path, os.O_RDONLY)
                weakref.finalize(self, os.close, descriptor)
                self._open.append((descriptor, _stamp(os.fstat(descriptor))))
                _check_footer(memoryview(path.read_bytes()))
        except (LookupError, TypeError, AttributeError, struct.error) as error:
            raise ValueError(f"A file in {folder} is damaged.") from error

    @property
    def were_overwritten(self) -> bool:
        return any(_stamp(os.fstat(descriptor)) != stamp for descriptor, stamp in self._open)


def stamps_in(folder: Path) -> Stamps:
    """They differ once a file has been changed, added or deleted."""
    try:
        return {path: _stamp(path.stat()) for path in _files_in(folder)}
    except OSError:
        return {}


def is_panic(error: BaseException) -> bool:
    """A Rust panic is a BaseException whose class can't be imported."""
    return type(error).__name__ == "PanicException"


def _tantivy_paths(folder: Path) -> Iterator[Path]:
    listing = folder / "meta.json"
    for segment in json.loads(listing.read_bytes())["segments"] if listing.exists() else ():
        deletions = [f"{segment['deletes']['opstamp']}.del"] if segment["deletes"] else []
        name = segment["segment_id"].replace("-", "")
        yield from (folder / f"{name}.{part}" for part in (*_TANTIVY_PARTS, *deletions))


def _check_footer(content: memoryview) -> None:
    end = len(content) - _TANTIVY_END.size
    start = end - _TANTIVY_END.unpack(content[end:])[0]
    if json.loads(bytes(content[start:end]))["crc"] != zlib.crc32(content[:start]):
        raise ValueError("A file doesn't match its checksum.")


def _stamp(status: os.stat_result) -> _Stamp:
    return status.st_ino, status.st_size, status.st_mtime_ns


def _files_in(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.is_file()]


def _checksums(folder: Path) -> dict[str, int]:
    found = {}
    for path in _files_in(folder):
        checksum = 0
        with path.open("rb") as file:
            while block := file.read(_BLOCK_BYTES):
                checksum = zlib.crc32(block, checksum)
        found[path.relative_to(folder).as_posix()] = checksum
    return found
