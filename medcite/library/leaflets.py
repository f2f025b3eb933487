"""The leaflets of one medicine, and where they disagree: on a limit, or between two versions."""

from collections.abc import Collection, Iterator

from rapidfuzz import fuzz

from medcite.library.documents import Version
from medcite.library.drug_facts import DoseFact
from medcite.library.drug_table import leaflet_of, product_of
from medcite.library.evidence import Evidence
from medcite.library.library import Library


def leaflets_with_exactly(ingredients: Collection[str], library: Library) -> list[Version]:
    """A compound's leaflet doesn't speak for one of its ingredients."""
    found = (one for one in library.about(min(ingredients, default="")) if one.kind == "leaflet")
    return [one for one in found if one.category == "human" and {*one.subjects} == {*ingredients}]


def route_of(document: Version, library: Library) -> str:
    """A leaflet that states no route is taken to be for the mouth."""
    product = product_of(library, document)
    return (product.route if product else "") or "oral"


def rival_limits(shown: Evidence, library: Library) -> Iterator[Evidence]:
    """The lowest other maximum for the same medicine, route and people, in either language."""
    document, rivals = shown.document, []
    for limit in _limits(document.id, library):
        if limit.passage_id == shown.passage.id and shown.first <= limit.sentence <= shown.last:
            for other in leaflets_with_exactly(document.subjects, library):
                alike = [one for one in _limits(other.id, library) if _key(one) == _key(limit)]
                if route_of(other, library) == route_of(document, library):
                    rivals += alike if all(one.amount != limit.amount for one in alike) else []
    for rival in sorted(rivals, key=lambda one: one.amount.value)[:1]:
        yield library.evidence(rival.passage_id, rival.sentence)


def in_other_versions(shown: Evidence, library: Library) -> Iterator[Evidence]:
    """Where nothing tells which version is the newer: its nearest sentence, unless that is quoted already."""
    for version in library.catalog.other_versions(shown.document.id):
        passages = [
            one for one in library.passages(version.id) if one.section_kind == shown.passage.section_kind
        ]
        sentences = [
            Evidence(version, one, at, at)
            for one in passages
            for at in range(len(one.sentences))
            if not library.is_held(one.id, at)
        ]
        for own in map(shown.passage.sentence_text, range(shown.first, shown.last + 1) if sentences else ()):
            if (nearest := max(sentences, key=lambda one: fuzz.ratio(one.quote, own))).quote != own:
                yield nearest


def _limits(document_id: str, library: Library) -> list[DoseFact]:
    leaflet = leaflet_of(library, document_id)
    facts = [fact for fact in leaflet.facts if isinstance(fact, DoseFact)] if leaflet else []
    return [fact for fact in facts if fact.bound == "maximum" and fact.amount.unit == "mg"]


def _key(fact: DoseFact) -> tuple[object, ...]:
    people = fact.population
    ages = (people.min_age, people.max_age) if people.group == "child" else ()
    return fact.period, fact.per_kg, fact.route or "oral", people.group or "adult", people.conditions, ages
