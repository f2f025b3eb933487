"""Finds the documents whose files have left a folder that is ingested again."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from medcite.ingest.files import SourceFile, printable
from medcite.library.documents import Version
from medcite.library.record import Origin, Record

# Fewer files may simply have been deleted. More, all at once, suggest a disk that isn't mounted.
MANY_FILES = 5


class Departures:
    """What has left the folders of one run. A document that a new file takes over is no longer among it."""

    def __init__(self, record: Record, files: Sequence[SourceFile]) -> None:
        self._record, self._files = record, files
        self._present = {file.key for file in files}
        self._taken: set[str] = set()
        self.folders = list(dict.fromkeys(file.folder for file in files if file.folder))
        self._gone = {
            folder: [origin for origin in self._known_in(folder) if self._has_left(origin)]
            for folder in self.folders
        }

    @cached_property
    def _origins(self) -> list[Origin]:
        return [origin for origin in self._record.origins() if Path(origin.found_at).is_absolute()]

    def moved(self, sources: Sequence[str]) -> list[Origin]:
        """The documents of one of these files, which held the same bytes, if that file is no more."""
        for source in sources:
            found = [
                one for one in self._origins if one.source == source and one.version.id not in self._taken
            ]
            if found and self._has_left(found[0]):
                self._taken.update(origin.version.id for origin in found)
                return found
        return []

    def succeeded(self, source: SourceFile, new: Version, part: str) -> Version | None:
        """The document of the same name that left the folder, if there is just one."""
        alike = [
            origin.version
            for origin in self._by_title.get((source.folder, new.title), ())
            if (origin.version.kind, origin.version.language) == (new.kind, new.language)
            and origin.version.id not in self._taken
            and (not part or origin.version.key.endswith(f"#{part}"))
        ]
        if len(alike) != 1:
            return None
        self._taken.add(alike[0].id)
        return alike[0]

    @cached_property
    def _by_title(self) -> dict[tuple[Path | None, str], list[Origin]]:
        found: dict[tuple[Path | None, str], list[Origin]] = {}
        for folder, origins in self._gone.items():
            for origin in origins:
                found.setdefault((folder, origin.version.title), []).append(origin)
        return found

    def left(self, folder: Path) -> list[Origin]:
        gone = [origin for origin in self._gone[folder] if origin.version.id not in self._taken]
        self._taken.update(origin.version.id for origin in gone)
        return gone

    def doubt(self, folder: Path, gone: list[Origin]) -> str:
        """Why it is unsafe to retire these, if it is."""
        paths = {origin.found_at for origin in gone}
        known = {origin.found_at for origin in self._known_in(folder)}
        found = {file.path for file in self._files if file.folder == folder}
        if len(paths) >= MANY_FILES and len(found) < len(known) / 2:
            return f"{len(paths):,} of its {len(known):,} files are missing"
        for inner, count in Counter(str(up) for path in paths for up in Path(path).parents).items():
            with suppress(OSError):
                if count >= MANY_FILES and not any(Path(inner).iterdir()):
                    return f"{inner} is empty, but held {count:,} files"
        return ""

    def _known_in(self, folder: Path) -> Iterator[Origin]:
        given, real = (
            printable(path.rstrip(os.sep)) + os.sep for path in (str(folder), os.path.realpath(folder))
        )
        return (one for one in self._origins if one.found_at.startswith(given) or one.source.startswith(real))

    def _has_left(self, origin: Origin) -> bool:
        if origin.source in self._present or any(
            str(up) in self._present for up in Path(origin.source).parents
        ):
            return False  # also where a folder above it could not be opened
        # The key of a file in an archive goes on after the archive's path.
        ends = [at for at, character in enumerate(origin.found_at) if character == "!"]
        for path in (origin.found_at, *(origin.found_at[:end] for end in ends)):
            try:
                Path(path).stat()
            except (FileNotFoundError, NotADirectoryError):
                continue
            except OSError:
                return False
            real = printable(os.path.realpath(path))  # a link may lead to another file now
            return origin.source != real and not origin.source.startswith(f"{real}!")
        return True
