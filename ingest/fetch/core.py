"""The core library: MedlinePlus's health topics, and a US label for each common medicine.

The record keeps which label stands for each medicine, and how far an unfinished run has come.
"""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from medcite.datafiles import load_file
from medcite.ingest.fetch.choice import Wanted
from medcite.ingest.fetch.fetcher import Fetched, Fetcher, fetched_before, parts_of
from medcite.ingest.fetch.web import FetchError, NotFoundError, UnavailableError
from medcite.ingest.pipeline import FileReport, Ingestion
from medcite.library.library import Library
from medcite.library.writer import Writer

TOPICS = Wanted("topics", route="")

_RUN = "core:"  # the start of an unfinished run; after it, each medicine's label and when it was checked
_RESUMED_WITHIN = 7 * 86400
_SERVICES = ("dailymed", "openfda")  # DailyMed's labels keep their lists, tables and strengths
_GIVEN_UP_AFTER = 3  # failures in a row


@dataclass
class Step:
    name: str
    reports: list[FileReport] = field(default_factory=list)
    error: str = ""


def core_items() -> list[Wanted]:
    """The topics, then the medicines. An entry is a name, or `name: form`."""
    listed = load_file("sources/core_medicines.yaml", dict[str, list[str]])
    entries = ((route, *entry.partition(":")) for route, names in listed.items() for entry in names)
    return [TOPICS, *(Wanted(name, route, form.strip()) for route, name, _, form in entries)]


class CoreRun:
    def __init__(self, library: Library, fetcher: Fetcher, ingestion: Ingestion, dry_run: bool) -> None:
        self._library, self._fetcher, self._ingestion, self._dry_run = library, fetcher, ingestion, dry_run
        self._noted = {
            key: note for key, (note, _) in library.record.sources().items() if key.startswith(_RUN)
        }
        self._failures: Counter[str] = Counter()
        started = float(self._noted.get(_RUN) or 0)
        self.is_resumed = time.time() - started < _RESUMED_WITHIN
        self._started = started if self.is_resumed else time.time()

    def steps(self, items: list[Wanted]) -> Iterator[Step]:
        """Each download is stored before the next begins. If a service fails, the run stays unfinished."""
        self._note(_RUN, repr(self._started))
        held, is_whole = set(fetched_before(self._library)), True
        for wanted in items:
            entry = f"{_RUN}{wanted.name}|{wanted.route}|{wanted.form}"
            checked, _, key = self._noted.get(entry, "0").partition(" ")
            was_removed = bool(key) and parts_of(key) not in held  # by the operator, whose choice stands
            step = Step("MedlinePlus's health topics" if wanted == TOPICS else wanted.name)
            if float(checked) < self._started and not was_removed:
                try:
                    self._take_in(wanted, entry, key, step)
                except FetchError as error:
                    step.error, is_whole = str(error), is_whole and not isinstance(error, UnavailableError)
            yield step
            if all(self._failures[service] >= _GIVEN_UP_AFTER for service in _SERVICES):
                yield Step("the rest", error="neither DailyMed nor openFDA answers. Run this again to go on")
                return
        if is_whole:
            self._note(_RUN, "")

    def _take_in(self, wanted: Wanted, entry: str, old_key: str, step: Step) -> None:
        fetched = self._download(wanted, old_key)
        step.reports = list(self._ingestion.add_all(fetched.files))
        if any(report.error for report in step.reports):
            return
        if old_key and old_key != fetched.key:
            withdrawn = [version for _, version in self._library.record.versions_in(old_key)]
            self._ingestion.remove(step.reports[-1], withdrawn, "its label was withdrawn")
        self._note(entry, f"{time.time()!r} {fetched.key}")

    def _download(self, wanted: Wanted, old_key: str) -> Fetched:
        if wanted == TOPICS:
            return self._fetcher.fetch("medlineplus", wanted)
        if old_key:
            service, set_id = parts_of(old_key)
            try:
                return self._ask(service, Wanted(set_id))
            except NotFoundError:
                pass  # withdrawn: another maker's takes its place
        errors = []
        for service in _SERVICES:
            try:
                return self._ask(service, wanted)
            except FetchError as error:
                errors.append(error)
        raise next((error for error in errors if isinstance(error, UnavailableError)), errors[0])

    def _ask(self, service: str, wanted: Wanted) -> Fetched:
        failures, self._failures[service] = self._failures[service], 0
        try:
            if failures >= _GIVEN_UP_AFTER:
                raise UnavailableError(f"{service} has stopped answering")
            return self._fetcher.fetch(service, wanted)
        except UnavailableError:
            self._failures[service] = failures + 1
            raise

    def _note(self, key: str, note: str) -> None:
        if not self._dry_run:
            Writer(self._library.database).finish_source(key, note, 0)
