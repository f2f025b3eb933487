"""Finds documents by their titles and aliases, which need not be in the lexicon."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from ahocorasick_rs import AhoCorasick, MatchKind
from sqlalchemy import select

from medcite.library.documents import Version
from medcite.library.record import Record
from medcite.library.schema import passages
from medcite.text.forms import match_form
from medcite.text.language import HAN
from medcite.text.tokens import tokens

_ALIAS_HEADINGS = ("别名", "又名", "Other names", "Other Names", "Also called", "Also known as")
_BRACKETED = re.compile(r"\([^()]*\)")
_BETWEEN_ALIASES = re.compile("[;,、。]")
_BRAND = re.compile(r"[a-z-]{6,}(?= .*\()")  # opens a label's title, before its ingredients in brackets
_SHORTEST_ALIAS = 3


@dataclass(frozen=True, slots=True)
class Named:
    start: int
    end: int
    documents: tuple[Version, ...]
    by_alias: bool


class Titles:
    def __init__(self, documents: Mapping[str, Version], record: Record) -> None:
        served = {key: one for key, one in documents.items() if one.category == "human"}
        self._titled: dict[str, list[Version]] = defaultdict(list)
        for document in served.values():
            self._titled[_BRACKETED.sub("", match_form(document.title)).strip()].append(document)
        aliased: dict[str, list[Version]] = defaultdict(list)
        query = select(*passages.c["document_id", "text"]).where(passages.c.section.in_(_ALIAS_HEADINGS))
        for row in record.rows(query):
            for alias in _BETWEEN_ALIASES.split(match_form(row.text)) if row.document_id in served else ():
                aliased[alias.strip()].append(served[row.document_id])
        for document in served.values():
            if document.kind == "leaflet" and (brand := _BRAND.match(document.title.lower())):
                aliased[brand[0]].append(document)
        self._aliased = {
            alias: found
            for alias, found in aliased.items()
            if len(alias) >= _SHORTEST_ALIAS and len({(one.subjects or one.title) for one in found}) == 1
        }
        names = [name for name in {**self._aliased, **self._titled} if len(name) > 1]
        self._matcher = AhoCorasick(names, matchkind=MatchKind.LeftmostLongest)
        self._tokens = {title: frozenset([*tokens(title), *HAN.findall(title)]) for title in self._titled}
        self._holding: dict[str, list[str]] = defaultdict(list)
        for title, held in self._tokens.items():
            for token in held if self._titled[title][0].kind == "guideline" else ():
                self._holding[token].append(title)

    def named_in(self, matchable: str) -> list[Named]:
        found = []
        for _, start, end in self._matcher.find_matches_as_indexes(matchable):
            name, edges = (
                matchable[start:end],
                matchable[max(start - 1, 0) : start] + matchable[end : end + 1],
            )
            if not (name.isascii() and re.search("[a-z]", edges)):
                documents = self._titled.get(name) or self._aliased[name]
                found.append(Named(start, end, tuple(documents), name not in self._titled))
        return found

    def nearest(self, terms: Collection[str], limit: int) -> list[Version]:
        """The guidelines whose titles are most nearly made of these search terms and Chinese characters."""
        shared = Counter(title for term in set(terms) for title in self._holding.get(term, ()))
        best = sorted(shared, key=lambda title: (-(shared[title] ** 1.5) / len(self._tokens[title]), title))
        return [document for title in best[:limit] for document in self._titled[title]][:limit]
