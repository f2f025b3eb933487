"""What the library serves at one revision, held in memory."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import combinations
from typing import Any

from medcite.lexicon import Concept, Lexicon, load_lexicon
from medcite.library.contents import Flag
from medcite.library.corrections import Correction, load_corrections
from medcite.library.documents import Version
from medcite.library.drug_facts import Product
from medcite.library.editions import Edition, may_be_versions, title_key
from medcite.library.readers_release import readers_release
from medcite.library.record import Record
from medcite.settings import Settings


class Catalog:
    """Never changes once made, so threads can share it. `previous` spares reading what hasn't changed."""

    def __init__(self, record: Record, settings: Settings, previous: "Catalog | None" = None) -> None:
        self.revision: int = record.head().revision
        self._settings = settings
        self._stored: dict[str, Version] = dict(previous._stored) if previous else {}
        self._taught: dict[str, list[dict[str, Any]]] = dict(previous._taught) if previous else {}
        self._doubts: dict[str, list[Flag]] = dict(previous._doubts) if previous else {}
        self._products: dict[str, Product | None] = dict(previous._products) if previous else {}
        self._record = record
        self._read_changes(record, previous.revision if previous else -1)

        # Unless the operator asks for them, model-written notes never stand beside real sources.
        real = {key: version for key, version in self._stored.items() if not version.starter}
        self.live = self._stored if settings.starter or not real else real
        self.held_sentences = {
            (flag.passage_id, flag.sentence)
            for flags in self._doubts.values()
            for flag in flags
            if flag.holds == "sentence"
        }
        self.documents = {key: version for key, version in self.live.items() if self._is_sound(version)}
        self._namesakes: dict[tuple[str, ...], list[Version]] = defaultdict(list)
        for version in self.documents.values():
            if version.kind == "leaflet" and not version.starter:
                self._namesakes[title_key(version)].append(version)
        self.superseded = self._find_superseded()  # each with the newer version that answers in its place
        for document_id in self.superseded:
            del self.documents[document_id]
        self.page_corrections = record.corrections()
        self.by_subject: dict[str, list[Version]] = defaultdict(list)
        for version in self.documents.values():
            for subject in version.subjects:
                self.by_subject[subject].append(version)
        for note in [version for version in self.documents.values() if version.starter]:
            if self._gives_way(note, record.product):
                del self.documents[note.id]
                for subject in note.subjects:
                    self.by_subject[subject].remove(note)
        self._teaching = {key: concepts for key, concepts in self._taught.items() if key in self.live}
        if previous and previous._teaching == self._teaching and "lexicon" in vars(previous):
            self.lexicon = previous.lexicon

    @cached_property
    def lexicon(self) -> Lexicon:
        base = load_lexicon(self._settings.corpora)
        learnt = [Concept.model_validate(concept) for taught in self._teaching.values() for concept in taught]
        return base.extended(learnt) if learnt else base

    @cached_property
    def to_reread(self) -> set[str]:
        """The ids of the documents that an earlier release read, or this one with another lexicon."""
        return self._record.read_otherwise(readers_release(self._settings.corpora)) & self.live.keys()

    def corrections(self) -> tuple[Correction, ...]:
        """Those of the operator's file, and then those made on the admin page."""
        on_page = (stored.correction for stored in self.page_corrections)
        return *load_corrections(self._settings.corrections), *on_page

    def other_versions(self, document_id: str) -> list[Version]:
        """Leaflets of the same product that are served too, since nothing tells which is the newer."""
        if (version := self.documents.get(document_id)) is None or version.starter:
            return []
        namesakes = self._namesakes.get(title_key(version), ())
        others = self._editions(
            one for one in namesakes if one.id in self.documents and may_be_versions(one, version)
        )
        own = self._editions([version]) if others else []
        return [other.version for other in others if own and other.is_version_of(own[0])]

    def _find_superseded(self) -> dict[str, Version]:
        superseded = {}
        for namesakes in self._namesakes.values():
            dated = sorted((one for one in namesakes if one.date), key=lambda one: one.date)
            by_maker = defaultdict(list)
            for edition in self._editions(dated) if dated and dated[0].date != dated[-1].date else ():
                by_maker[edition.maker].append(edition)
            for old, new in (pair for editions in by_maker.values() for pair in combinations(editions, 2)):
                if new.replaces(old) and set(self.lacks(new.version.id)) <= set(self.lacks(old.version.id)):
                    superseded[old.version.id] = new.version
        return superseded

    def _editions(self, versions: Iterable[Version]) -> list[Edition]:
        editions = []
        for version in versions:
            if version.id not in self._products:
                self._products[version.id] = self._record.product(version.id)
            if product := self._products[version.id]:
                editions.append(Edition(version, product))
        return editions

    def lacks(self, document_id: str) -> tuple[str, ...]:
        return tuple(kind for flag in self._doubts.get(document_id, ()) for kind in flag.lacks)

    def _read_changes(self, record: Record, since: int) -> None:
        changed = set()
        for version, concepts in record.changed_since(since):
            for known in (self._stored, self._taught, self._doubts, self._products):
                known.pop(version.id, None)
            if version.status == "live" and (self._settings.starter is not False or not version.starter):
                changed.add(version.id)
                self._stored[version.id] = version
                if concepts:
                    self._taught[version.id] = concepts
        for stored in record.flags(since):
            if stored.document_id not in changed:
                continue
            flag = stored.flag
            if stored.decision == "rejected" and flag.holds == "nothing":
                flag = Flag(flag.kind, flag.reason, "document")
            # Accepting an incomplete document doesn't complete it.
            if stored.decision != "accepted" or flag.lacks:
                self._doubts.setdefault(stored.document_id, []).append(flag)
        for document_id in changed:
            if not self._is_sound(self._stored[document_id]):
                self._taught.pop(document_id, None)

    def _is_sound(self, version: Version) -> bool:
        return all(flag.holds != "document" for flag in self._doubts.get(version.id, ()))

    def _gives_way(self, note: Version, product_of: Callable[[str], Product | None]) -> bool:
        """A drug's starter note retires for a real leaflet of that drug, language and route."""
        leaflets = {
            version.id
            for subject in note.subjects
            for version in self.by_subject[subject]
            if version.kind == note.kind == "leaflet"
            and version.language == note.language
            and not version.starter
        }
        if not leaflets or (noted := product_of(note.id)) is None:
            return False
        return any(
            _ingredients(real) == _ingredients(noted)
            and (real.route == noted.route or "" in (real.route, noted.route))
            for real in map(product_of, leaflets)
            if real
        )


def _ingredients(product: Product) -> set[str]:
    return {ingredient.concept for ingredient in product.ingredients}
