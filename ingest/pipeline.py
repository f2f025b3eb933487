"""Takes files into the record. Each document goes in whole or not at all."""

import hashlib
import logging
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from medcite.errors import MedciteError, UnreadableError
from medcite.ingest.derivation import cut, derive
from medcite.ingest.files import SourceFile
from medcite.ingest.manifest import describe, manifest_entry
from medcite.ingest.quality.sentences import quoted
from medcite.ingest.readers.dispatch import read_documents
from medcite.ingest.readers.pdf.reader import OCR_ADVICE, has_ocr, name_pages
from medcite.lexicon import Lexicon, load_lexicon
from medcite.library.changes import describe_changes
from medcite.library.contents import Contents
from medcite.library.documents import Document, Version
from medcite.library.drug_facts import DoseFact, DrugFact
from medcite.library.hashing import content_id
from medcite.library.library import Library
from medcite.library.vectors import Progress
from medcite.library.writer import Writer
from medcite.text.forms import source_form

log = logging.getLogger(__name__)

_DOCUMENTS_A_COMMIT = 50
_LEAFLETS_COMPARED = 8


@dataclass(frozen=True)
class Options:
    details: dict[str, str] = field(default_factory=dict)  # title, publisher, date, url
    columns: dict[str, str] = field(default_factory=dict)
    force: bool = False
    dry_run: bool = False


@dataclass
class FileReport:
    file: str
    added: int = 0
    replaced: int = 0
    unchanged: int = 0
    removed: int = 0
    passages: int = 0
    flags: list[str] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)  # doses and warnings that differ from the old version
    warnings: list[str] = field(default_factory=list)
    error: str | None = None


class Ingestion:
    """One run. It writes text and facts; the vectors and indexes follow."""

    def __init__(self, library: Library, options: Options | None = None) -> None:
        self._library, self._options = library, options or Options()
        self._record, self._writer = library.record, Writer(library.database)
        self._sources = library.record.sources()
        self._doses: dict[str, dict[str, list[DrugFact]]] = defaultdict(dict)  # by ingredient, then key

    def add_all(self, files: Iterable[SourceFile]) -> Iterator[FileReport]:
        """A report for each file. Once all of an archive is in, what it no longer holds is removed."""
        for archive, group in groupby(files, lambda file: file.archive):
            members, sound = list(group), True
            for member in members:
                report = self.add(member)
                sound &= report.error is None
                if archive and sound and member is members[-1]:
                    present = {file.key for file in members}
                    held = self._record.versions_in(archive)
                    self._remove(report, [version for source, version in held if source not in present])
                yield report

    def add(self, source: SourceFile) -> FileReport:
        """A fault of the file goes into the report; a fault of the database is raised."""
        report = FileReport(source.shown)
        try:
            self._add(source, report)
        except UnreadableError as error:
            report.error = str(error)
        except MedciteError:
            raise
        except Exception as error:  # a parser's surprise must not cost the other files
            log.debug("Reading %s failed", source.shown, exc_info=True)
            report.error = f"it couldn't be read ({type(error).__name__}: {' '.join(str(error).split())})"
        return report

    @cached_property
    def _lexicon(self) -> Lexicon:
        # Without what leaflets taught, so that the result doesn't depend on the order of files.
        return load_lexicon(self._library.settings.corpora)

    def _add(self, source: SourceFile, report: FileReport) -> None:
        data, options = source.read(), self._options
        given = manifest_entry(source), options.details, options.columns
        fingerprint = content_id(hashlib.sha256(data).hexdigest(), given)
        known, count = self._sources.get(source.key, (None, 0))
        if known == fingerprint and not options.force:
            report.unchanged = count
            return
        old = {live.key: live for live in self._record.versions(source=source.key, status="live")}
        batch: list[Contents] = []
        try:
            for document, contents in self._read(source, data):
                previous = old.pop(contents.version.key, None)
                if self._count(report, document, contents, previous) or options.force:
                    self._derive(document, contents, previous)
                    report.flags += [f"{document.title}: {flag.reason}" for flag in contents.flags]
                    batch.append(contents)
                if len(batch) >= _DOCUMENTS_A_COMMIT:
                    self._store(source, batch)
        except UnreadableError:
            self._store(source, batch)  # a table's sound rows go in; the others keep their old versions
            raise
        self._store(source, batch)
        self._remove(report, old.values())
        if not options.dry_run:
            documents = report.added + report.replaced + report.unchanged
            self._writer.finish_source(source.key, fingerprint, documents)

    def _read(self, source: SourceFile, data: bytes) -> Iterator[tuple[Document, Contents]]:
        seen: dict[str, int] = defaultdict(int)
        for read in read_documents(data, source.shown, self._options.columns, source.beside):
            document = describe(read, source, self._options.details)
            key = f"{source.key}#{document.part}" if document.part else source.key
            seen[key] += 1
            key += f"#{seen[key]}" if seen[key] > 1 else ""
            contents = cut(document, key, source.shown, source.starter)
            contents.original = data if source.shown.lower().endswith(".pdf") else None
            yield document, contents

    def _count(self, report: FileReport, document: Document, contents: Contents, old: Version | None) -> bool:
        """Whether the document is new or changed."""
        if document.unread_pages:
            advice = "" if has_ocr() else f"; {OCR_ADVICE}"
            report.warnings.append(
                f"no sound text on {name_pages(document.unread_pages)}, so left out{advice}"
            )
        if left_out := [text for text in map(source_form, document.left_out) if re.search(r"\w", text)]:
            left_out.sort(key=lambda text: not re.search(r"\d", text))
            more = f" and {len(left_out) - 3:,} more" if left_out[3:] else ""
            report.warnings.append(
                f"left out as hidden or struck out: {', '.join(map(quoted, left_out[:3]))}{more}"
            )
        if old and old.id == contents.version.id:
            report.unchanged += 1
            return False
        report.passages += len(contents.passages)
        if old is None:
            report.added += 1
        else:
            report.replaced += 1
            changes = describe_changes(self._record.passages_of([old.id]), contents.passages)
            report.changes += [f"{document.title}: {change}" for change in changes]
        return True

    def _derive(self, document: Document, contents: Contents, previous: Version | None) -> None:
        key = contents.version.key
        if previous and previous.id == contents.version.id:
            contents.version = previous  # keeps the path that its citations have shown

        def others(ingredient: str) -> list[DrugFact]:
            doses = self._doses_of(ingredient)
            return [fact for other, facts in doses.items() if other != key for fact in facts]

        derive(document, contents, self._lexicon, others)
        if len(subjects := contents.version.subjects) == 1 and not contents.flags:
            doses: list[DrugFact] = [fact for fact in contents.facts if isinstance(fact, DoseFact)]
            if doses and len(known := self._doses_of(subjects[0])) < _LEAFLETS_COMPARED:
                known[key] = doses

    def _doses_of(self, ingredient: str) -> dict[str, list[DrugFact]]:
        if ingredient not in self._doses:
            alone = [leaflet for leaflet in self._library.about(ingredient) if len(leaflet.subjects) == 1]
            self._doses[ingredient] = {
                leaflet.key: [fact for fact in self._library.facts(leaflet.id) if isinstance(fact, DoseFact)]
                for leaflet in alone[:_LEAFLETS_COMPARED]
            }
        return self._doses[ingredient]

    def _remove(self, report: FileReport, gone: Collection[Version]) -> None:
        report.removed += len(gone)
        report.changes += [f"{version.title}: no longer in the file or its archive" for version in gone]
        if gone and not self._options.dry_run:
            self._writer.remove([version.id for version in gone])

    def _store(self, source: SourceFile, batch: list[Contents]) -> None:
        if batch and not self._options.dry_run:
            self._writer.store(source.key, batch)
        batch.clear()


def complete(library: Library, progress: Progress = lambda done, total: None) -> int:
    """Keywords first, so that documents answer while they are embedded. Returns how many texts that took."""
    library.refresh(-1)
    embedded = library.vectors.embed_waiting(progress)
    library.update_indexes()
    return embedded
