"""The drug table: each leaflet's product and facts, with the pharmacist's corrections applied."""

from collections.abc import Iterator
from dataclasses import dataclass

from medcite.lexicon.non_prescription import Listing, find_listing
from medcite.library.correcting import Corrected
from medcite.library.corrections import Correction
from medcite.library.documents import Version
from medcite.library.drug_facts import DrugFact, Product
from medcite.library.evidence import Evidence
from medcite.library.library import Library
from medcite.library.warning_facts import WarningFact
from medcite.settings import Settings
from medcite.text.language import Language


@dataclass(frozen=True, slots=True)
class Leaflet:
    document: Version
    product: Product
    facts: list[DrugFact | WarningFact]
    corrections: tuple[str, ...] = ()  # the reasons of those applied
    problems: tuple[str, ...] = ()  # what they ask for and could not be done
    removed: frozenset[tuple[str, int]] = frozenset()  # the sentences whose rows they took out


def leaflet_of(library: Library, document_id: str) -> Leaflet | None:
    document, product = library.version(document_id), library.product(document_id)
    if document is None or product is None:
        return None
    corrections = [one for one in library.catalog.corrections() if one.is_for(document)]
    if not corrections:
        return Leaflet(document, product, library.facts(document_id))
    state = Corrected(product, library.facts(document_id), library.passages(document_id), library.lexicon)
    for correction in corrections:
        state.apply(correction)
    reasons = tuple(correction.reason for correction in corrections)
    return Leaflet(
        document, state.product, state.facts, reasons, tuple(state.problems), frozenset(state.removed)
    )


def is_corrected(library: Library, evidence: Evidence) -> bool:
    """Whether a correction added, replaced or removed a row of one of the quoted sentences."""
    leaflet = leaflet_of(library, evidence.document.id)
    if leaflet is None or not leaflet.corrections:
        return False
    return any(
        fact.passage_id == evidence.passage.id and evidence.first <= fact.sentence <= evidence.last
        for fact in {*leaflet.facts} ^ {*library.facts(evidence.document.id)}
    )


def product_of(library: Library, document: Version) -> Product | None:
    """With its corrections. The facts are loaded only if it has any."""
    corrected = any(one.is_for(document) for one in library.catalog.corrections())
    leaflet = leaflet_of(library, document.id) if corrected else None
    return leaflet.product if leaflet else library.product(document.id)


def all_leaflets(library: Library) -> Iterator[Leaflet]:
    for document in sorted(library.documents.values(), key=lambda document: (document.title, document.key)):
        if document.category == "human" and (leaflet := leaflet_of(library, document.id)):
            yield leaflet


def unused_corrections(library: Library) -> list[Correction]:
    corrections = library.catalog.corrections()
    return [one for one in corrections if not any(map(one.is_for, library.documents.values()))]


def leaflets_of(library: Library, ingredient_id: str) -> list[Leaflet]:
    """The leaflets for people that hold this ingredient, alone or in a compound."""
    documents = [document for document in library.about(ingredient_id) if document.category == "human"]
    return [leaflet for document in documents if (leaflet := leaflet_of(library, document.id))]


def region_of(settings: Settings, language: Language) -> str:
    return (settings.region or ("CN" if language == "zh" else "US")).upper()


def is_prescription(product: Product, region: str) -> bool:
    """By the leaflet, else by the region's non-prescription list. Still unknown counts as prescription."""
    return listing_of(product, region) is None if product.prescription is None else product.prescription


def listing_of(product: Product, region: str) -> Listing | None:
    """The entry of the non-prescription list that covers the product at every strength that it states."""
    listing = find_listing(frozenset(part.concept for part in product.ingredients), region, product.route)
    tablets = [
        (part.concept, one.value)
        for part in product.ingredients
        if part.per == "unit"
        for one in part.strengths
    ]
    return listing if listing and all(listing.allows(*tablet) for tablet in tablets) else None
