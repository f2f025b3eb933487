"""Turns names and addresses into files to ingest.

The record is the only list of what was fetched: such a file's key is `fetched:<source>:<set id or address>`.
"""

from dataclasses import dataclass, replace
from urllib.parse import quote, unquote

from medcite.ingest.fetch.address import checked_address, file_name
from medcite.ingest.fetch.choice import SET_ID, Found, NoLabelError, Wanted, choose
from medcite.ingest.fetch.dailymed import DailyMed
from medcite.ingest.fetch.medlineplus import download_topics
from medcite.ingest.fetch.openfda import OpenFda
from medcite.ingest.fetch.web import Web
from medcite.ingest.files import SourceFile, unpacked
from medcite.lexicon import load_lexicon
from medcite.library.library import Library
from medcite.settings import Settings

_PREFIX = "fetched:"
_NAMES_TRIED = 3


@dataclass(frozen=True, slots=True)
class Fetched:
    key: str
    files: list[SourceFile]
    description: str


class Fetcher:
    def __init__(self, web: Web, settings: Settings) -> None:
        self._web, self._settings = web, settings

    def fetch(self, source: str, wanted: Wanted) -> Fetched:
        if source == "url":
            return self._address(wanted.name)
        if source == "medlineplus":
            key, (suffix, data) = f"{_PREFIX}{source}:topics", download_topics(self._web, self._settings)
            # Citations name one file, whatever day the archive's member is called after.
            files = [
                replace(file, shown="medlineplus/topics.xml")
                for file in self._files(key, f"topics{suffix}", data)
            ]
            return Fetched(key, files, "MedlinePlus's health topics")
        service = (OpenFda if source == "openfda" else DailyMed)(self._web, self._settings)
        by_id = SET_ID.fullmatch(wanted.name)
        found = service.label(wanted.name.lower()) if by_id else self._search(service, wanted)
        key = f"{_PREFIX}{source}:{found.set_id}"
        return Fetched(
            key, self._files(key, f"{source}/{found.set_id}{service.suffix}", found.data), str(found)
        )

    def _search(self, service: OpenFda | DailyMed, wanted: Wanted) -> Found:
        """By the name as given, then by the ingredient's others: 布洛芬 is ibuprofen."""
        concepts = load_lexicon(self._settings.corpora).named(wanted.name)
        synonyms = [name for concept in concepts if concept.kind == "ingredient" for name in concept.en]
        names = dict.fromkeys(name.lower() for name in (wanted.name, *synonyms) if name.isascii())
        for attempt in [replace(wanted, name=name) for name in names][:_NAMES_TRIED]:
            try:
                if attempt.parts:
                    return choose(attempt, service.search(attempt))
            except NoLabelError:
                continue
        raise NoLabelError("no label for people was found under this name; try the ingredient's English name")

    def _address(self, text: str) -> Fetched:
        url = checked_address(text)
        download = self._web.get(str(url))
        key = f"{_PREFIX}url:{quote(str(url), safe=':/?=&')}"
        name = file_name(url, download)
        return Fetched(key, self._files(key, name, download.data, str(url)), str(url))

    def _files(self, key: str, name: str, data: bytes, url: str = "") -> list[SourceFile]:
        # Nothing is written to this path. It lets a manifest in the data folder describe the file.
        return unpacked(SourceFile(key, name, lambda: data, self._settings.data / name, url))


def fetched_before(library: Library) -> list[tuple[str, str]]:
    """The source and the set id or address of each download that still has a document in the library."""
    keys = {v.key.partition("#")[0].partition("!")[0] for v in library.record.versions(status="live")}
    return sorted(parts_of(key) for key in keys if key.startswith(_PREFIX))


def parts_of(key: str) -> tuple[str, str]:
    source, _, target = key.removeprefix(_PREFIX).partition(":")
    return source, unquote(target)
