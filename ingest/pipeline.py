"""Takes files into the record. Each document goes in whole or not at all."""

import logging
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Literal

from medcite.errors import MedciteError, UnreadableError
from medcite.ingest.derivation import cut, derive
from medcite.ingest.files import SourceFile, printable
from medcite.ingest.fingerprints import content_fingerprint, reading_fingerprint
from medcite.ingest.folders import Departures
from medcite.ingest.manifest import describe
from medcite.ingest.quality.decisions import carry_over
from medcite.ingest.quality.sentences import quoted
from medcite.ingest.readers.dispatch import read_documents
from medcite.ingest.readers.pdf.reader import OCR_ADVICE, has_ocr, name_pages
from medcite.lexicon import Lexicon, load_lexicon
from medcite.library.changes import describe_changes
from medcite.library.contents import Contents, StoredFlag
from medcite.library.documents import Document, Version
from medcite.library.drug_facts import DoseFact, DrugFact
from medcite.library.library import Library
from medcite.library.readers_release import readers_release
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
    # What becomes of documents whose files left their folder. `guarded` keeps them if very many did.
    departed: Literal["guarded", "remove", "keep"] = "guarded"
    observe: Callable[[str, Contents], None] | None = None  # gets each document read, after its file's name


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
    moved_from: str = ""
    documents: list[dict[str, object]] = field(default_factory=list)  # as read, in an upload's preview
    is_folder: bool = False  # it tells what has left a folder


class Ingestion:
    """One run. It writes text and facts; the vectors and indexes follow."""

    def __init__(self, library: Library, options: Options | None = None) -> None:
        self._library, self._options = library, options or Options()
        self._record, self._writer = library.record, Writer(library.database)
        self._sources = library.record.sources()
        self._readers = readers_release(library.settings.corpora)
        self._reading = reading_fingerprint(self._readers, has_ocr())
        self._departures = Departures(library.record, [])
        self._doses: dict[str, dict[str, list[DrugFact]]] = defaultdict(dict)  # by ingredient, then key

    def add_all(self, files: Iterable[SourceFile]) -> Iterator[FileReport]:
        """A report for each file. At the end, what has left an archive or a folder is removed."""
        files = list(files)
        self._departures = Departures(self._record, files)
        for archive, group in groupby(files, lambda file: file.archive):
            members, sound = list(group), True
            for member in members:
                report = self.add(member)
                sound &= report.error is None
                if archive and sound and member is members[-1]:
                    present = {file.key for file in members}
                    gone = [one for source, one in self._record.versions_in(archive) if source not in present]
                    self.remove(report, gone, "no longer in its archive")
                yield report
        for folder in self._departures.folders if self._options.departed != "keep" else ():
            yield from self._keep_in_step(folder)

    def _keep_in_step(self, folder: Path) -> Iterator[FileReport]:
        if not (gone := self._departures.left(folder)):
            return
        report = FileReport(printable(folder.name), is_folder=True)
        if self._options.departed == "guarded" and (doubt := self._departures.doubt(folder, gone)):
            report.error = f"{doubt}, so none was removed. If no disk is unmounted, run again with --prune"
        else:
            self.remove(report, [origin.version for origin in gone], "no longer in the folder")
        yield report

    def outdated(self) -> list[Version]:
        """The live documents that were read in another way than they would be now."""
        outdated = self._record.read_otherwise(self._readers)
        return [version for version in self._record.versions(status="live") if version.id in outdated]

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

    @cached_property
    def _by_content(self) -> dict[str, list[str]]:
        keys = defaultdict(list)
        for key, (fingerprint, _) in self._sources.items():
            keys[fingerprint.partition(":")[0]].append(key)
        return keys

    @cached_property
    def _decided(self) -> dict[str, list[StoredFlag]]:
        flags = defaultdict(list)
        for stored in (stored for stored in self._record.flags() if stored.decision):
            flags[stored.document_id].append(stored)
        return flags

    def _add(self, source: SourceFile, report: FileReport) -> None:
        data, options = source.read(), self._options
        content = content_fingerprint(source, data, options.details, options.columns)
        known, count = self._sources.get(source.key, ("", 0))
        if known == f"{content}:{self._reading}" and not options.force:
            report.unchanged = count
            return
        old = {live.key: live for live in self._record.versions(source=source.key, status="live")}
        if not old and Path(source.key).is_absolute() and options.departed != "keep":
            moved = self._departures.moved(self._by_content.get(content, ()))
            old = {source.key + one.version.key.removeprefix(one.source): one.version for one in moved}
            report.moved_from = moved[0].version.file if moved else ""
        is_same_file = known.partition(":")[0] == content or bool(report.moved_from)
        is_read_anew = options.force or not known.endswith(f":{self._reading}")
        batch: list[Contents] = []
        try:
            for document, contents in self._read(source, data):
                previous = old.pop(contents.version.key, None) or self._succeeded(source, document, contents)
                report.warnings += _warnings(document)
                if self._count(report, contents, previous) or is_read_anew:
                    self._derive(document, contents, previous)
                    self._inherit(contents, previous, is_same_file)
                    report.flags += [
                        f"{document.title}: {flag.reason}"
                        for flag in contents.flags
                        if flag not in contents.decisions
                    ]
                    batch.append(contents)
                    if options.observe:
                        options.observe(source.shown, contents)
                if len(batch) >= _DOCUMENTS_A_COMMIT:
                    self._store(source, batch)
        except UnreadableError:
            self._store(source, batch)  # a table's sound rows go in; the others keep their old versions
            raise
        self._store(source, batch)
        self.remove(report, old.values(), "no longer in the file")
        if not options.dry_run:
            documents = report.added + report.replaced + report.unchanged
            self._writer.finish_source(source.key, f"{content}:{self._reading}", documents)

    def _succeeded(self, source: SourceFile, document: Document, contents: Contents) -> Version | None:
        if self._options.departed == "keep" or not source.folder:
            return None
        return self._departures.succeeded(source, contents.version, document.part)

    def _inherit(self, contents: Contents, previous: Version | None, is_same_file: bool) -> None:
        if previous and previous.key != contents.version.key:
            contents.follows = previous.key
        if previous and (is_same_file or previous.id == contents.version.id) and previous.id in self._decided:
            carry_over(self._decided[previous.id], self._record.passages_of([previous.id]), contents)

    def _read(self, source: SourceFile, data: bytes) -> Iterator[tuple[Document, Contents]]:
        seen: dict[str, int] = defaultdict(int)
        for read in read_documents(data, source.shown, self._options.columns, source.beside):
            document = describe(read, source, self._options.details)
            key = f"{source.key}#{document.part}" if document.part else source.key
            seen[key] += 1
            key += f"#{seen[key]}" if seen[key] > 1 else ""
            contents = cut(document, key, source.shown, source.starter)
            contents.original = data if source.shown.lower().endswith(".pdf") else None
            contents.found_at = printable(str(source.path)) if Path(source.key).is_absolute() else None
            contents.readers = self._readers
            yield document, contents

    def _count(self, report: FileReport, contents: Contents, old: Version | None) -> bool:
        """Whether the document needs a new version."""
        new = contents.version
        if old and old.id == new.id:
            report.unchanged += 1
            return False
        if old is None:
            report.added += 1
        else:
            was = self._record.passages_of([old.id])
            if report.moved_from and [one.text for one in was] == [one.text for one in contents.passages]:
                report.unchanged += 1
                return True
            report.replaced += 1
            if old.key != new.key and not report.moved_from:
                report.changes.append(f"{new.title}: takes the place of {old.file}")
            report.changes += [
                f"{new.title}: {change}" for change in describe_changes(was, contents.passages)
            ]
        report.passages += len(contents.passages)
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

    def remove(self, report: FileReport, gone: Collection[Version], cause: str) -> None:
        report.removed += len(gone)
        report.changes += [f"{version.title}: {cause}" for version in gone]
        if gone and not self._options.dry_run:
            self._writer.remove([version.id for version in gone])

    def _store(self, source: SourceFile, batch: list[Contents]) -> None:
        if batch and not self._options.dry_run:
            self._writer.store(source.key, batch)
        batch.clear()


def _warnings(document: Document) -> Iterator[str]:
    if document.unread_pages:
        advice = "" if has_ocr() else f"; {OCR_ADVICE}"
        yield f"no sound text on {name_pages(document.unread_pages)}, so left out{advice}"
    if left_out := [text for text in map(source_form, document.left_out) if re.search(r"\w", text)]:
        left_out.sort(key=lambda text: not re.search(r"\d", text))
        more = f" and {len(left_out) - 3:,} more" if left_out[3:] else ""
        yield f"left out as hidden or struck out: {', '.join(map(quoted, left_out[:3]))}{more}"


def complete(library: Library, progress: Progress = lambda done, total: None) -> int:
    """Keywords first, so that documents answer while they are embedded. Returns how many texts that took."""
    library.refresh(-1)
    embedded = library.vectors.embed_waiting(progress)
    library.update_indexes()
    return embedded
