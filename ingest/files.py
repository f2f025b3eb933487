"""Finds the files to ingest among files, folders and zip archives."""

import lzma
import os
import posixpath
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from io import BytesIO
from pathlib import Path, PurePath, PurePosixPath
from shutil import copyfileobj
from typing import NoReturn
from zipfile import BadZipFile, ZipFile, ZipInfo

from medcite.errors import UnreadableError
from medcite.ingest import limits
from medcite.text.decoding import decode

MANIFEST_NAME = "medcite-manifest.yaml"

_CLUTTER = {"thumbs.db", "desktop.ini", "__macosx", MANIFEST_NAME}
_ILLUSTRATED = {".xml", ".html", ".htm", ".md"}
_ILLUSTRATIONS = {".jpg", ".jpeg", ".png", ".gif", ".svg", ".webp", ".css", ".js", ".xsl"}
_UTF8_NAME, _ENCRYPTED = 0x800, 0x1
_ZIP_FAULTS = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError, NotImplementedError)

Beside = Callable[[str], bytes | None]  # reads a file by its path from a document, such as its style sheet


def nothing_beside(path: str) -> None:
    return None


@dataclass(frozen=True, eq=False)
class SourceFile:
    key: str  # the resolved path, with `!member` added inside archives
    shown: str  # the path in citations, which starts at the file or folder that was given
    read: Callable[[], bytes]  # raises UnreadableError
    path: Path  # on disk: the file, or the archive that holds it
    url: str = ""  # where it was downloaded from
    archive: str = ""  # the key of the outermost archive that holds it
    starter: bool = False  # one of the model-written notes
    beside: Beside = nothing_beside
    folder: Path | None = None  # the folder that was given, if it was found in one


def find_files(paths: Iterable[Path | str]) -> Iterator[SourceFile]:
    """Each file once, in a stable order. What can't be opened is yielded too, and its `read` says why."""
    seen: set[str] = set()
    for given in paths:
        path = Path(os.path.abspath(given))  # noqa: PTH100 (a link keeps its own name)
        found = list(_walk(path, PurePosixPath(path.name), set()))
        for file in found or [_refused(_on_disk(path, path.name), "the folder holds no documents")]:
            if file.key not in seen:
                seen.add(file.key)
                folder = path if file.path != path else None
                yield from (replace(one, folder=folder) for one in unpacked(file))


def _walk(path: Path, shown: PurePosixPath, visited: set[str]) -> Iterator[SourceFile]:
    file = _on_disk(path, str(shown))
    if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises without permission)
        yield file
    elif file.key not in visited:
        visited.add(file.key)
        try:
            children = sorted(path.iterdir())
        except OSError as error:
            yield _refused(file, _cause(error))
            return
        illustrated = any(child.suffix.lower() in _ILLUSTRATED for child in children)
        for child in children:
            if not _skipped(PurePath(child.name), illustrated):
                yield from _walk(child, shown / child.name, visited)


def _skipped(name: PurePath, illustrated: bool) -> bool:
    """Hidden and lock files, and the pictures and styles that come with a label or a web page."""
    if any(
        part.lower() in _CLUTTER or (part.startswith((".", "~$")) and part != "..") for part in name.parts
    ):
        return True
    return illustrated and (name.suffix.lower() in _ILLUSTRATIONS or name.name.endswith("_files"))


def _on_disk(path: Path, shown: str) -> SourceFile:
    key, read = printable(os.path.realpath(path)), partial(_read_path, path)
    return SourceFile(key, printable(shown), read, path, beside=partial(_read_beside, path))


def _read_beside(path: Path, relative: str) -> bytes | None:
    try:
        return None if relative.startswith("/") else _read_path(path.parent / relative)
    except (UnreadableError, ValueError):
        return None


def printable(name: str) -> str:
    """A name that isn't UTF-8 reaches Python with surrogates, which no database takes."""
    return os.fsencode(name).decode(errors="backslashreplace")


def _read_path(path: Path) -> bytes:
    try:
        limits.check_size(path.stat().st_size)
        if not path.is_file():
            raise UnreadableError("it is not a regular file")
        return path.read_bytes()
    except OSError as error:
        raise UnreadableError(_cause(error)) from error


def _cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def _refused(file: SourceFile, cause: str) -> SourceFile:
    def read() -> NoReturn:
        raise UnreadableError(cause)

    return SourceFile(file.key, file.shown, read, file.path)


def _is_zip(file: SourceFile) -> bool:
    return file.shown.lower().endswith(".zip")


def unpacked(file: SourceFile) -> list[SourceFile]:
    """The file itself, or all of an archive's files. An archive past a limit is refused whole."""
    if not _is_zip(file):
        return [file]
    try:
        allowed = limits.expansion_allowed(len(file.read()))
        members: list[SourceFile] = []
        pending = [(file, 1)]
        while pending:
            outer, depth = pending.pop()
            if depth > limits.MAX_NESTING:
                raise UnreadableError(f"archives are nested more than {limits.MAX_NESTING} deep")
            allowed -= limits.check_archive(_open(outer), allowed)
            for member in _members(outer):
                if _is_zip(member):
                    pending.append((member, depth + 1))
                else:
                    members.append(replace(member, archive=file.key))
    except UnreadableError as error:
        return [_refused(file, str(error))]
    if len(members) == 1:
        # DailyMed names the XML anew in each version of a label's archive, which must still replace the last.
        return [replace(members[0], key=file.key)]
    return sorted(members, key=lambda member: member.key) or [_refused(file, "it holds no documents")]


def _members(file: SourceFile) -> Iterator[SourceFile]:
    infos = {PurePosixPath(_member_name(info)): info for info in _open(file).infolist() if not info.is_dir()}
    illustrated = any(name.suffix.lower() in _ILLUSTRATED for name in infos)

    def beside(name: PurePosixPath, relative: str) -> bytes | None:
        info = infos.get(PurePosixPath(posixpath.normpath(name.parent / relative)))
        return _read_member(file, info) if info else None

    for name, info in infos.items():
        if not _skipped(name, illustrated):
            read, key, shown = partial(_read_member, file, info), f"{file.key}!{name}", f"{file.shown}!{name}"
            yield SourceFile(key, shown, read, file.path, file.url, beside=partial(beside, name))


def _member_name(info: ZipInfo) -> str:
    """Windows writes names in the local encoding, which `zipfile` takes for code page 437."""
    plain = info.flag_bits & _UTF8_NAME or info.filename.isascii()
    return (info.filename if plain else decode(info.filename.encode("cp437"))).replace("\\", "/")


@lru_cache(maxsize=limits.MAX_NESTING)
def _open(file: SourceFile) -> ZipFile:
    try:
        return ZipFile(BytesIO(file.read()))
    except _ZIP_FAULTS as error:
        raise UnreadableError(f"{PurePath(file.shown).name} is damaged or not a zip archive") from error


def _read_member(archive: SourceFile, info: ZipInfo) -> bytes:
    limits.check_size(info.file_size)
    if info.flag_bits & _ENCRYPTED:
        raise UnreadableError("the archive has a password; unpack it first")
    try:
        with _open(archive).open(info) as member:
            data = BytesIO()
            copyfileobj(member, data)  # one `read` would take three times the memory
            return data.getvalue()
    except _ZIP_FAULTS as error:
        raise UnreadableError(f"it can't be unpacked: {error}") from error
