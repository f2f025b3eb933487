"""Chooses the leaflets that speak for a medicine. One form's leaflet is never borrowed for another."""

import re
from collections import defaultdict

from medcite.lexicon.concept_lists import concept_lists
from medcite.lexicon.dose_forms import is_systemic
from medcite.library.documents import Version
from medcite.library.drug_table import Leaflet, is_prescription, leaflet_of, region_of
from medcite.library.library import Library
from medcite.service.medication.knowledge.dose_evidence import needs_prescription
from medcite.service.medication.knowledge.formulary import remembered
from medcite.service.schema.regimen import Medicine
from medcite.text.language import Language

_MOST_LEAFLETS = 12  # in each language: a large library holds hundreds for a common drug
_MOST_OF_ONE_TITLE = 4
_MOST_READ = 60


def ingredients_of(leaflet: Leaflet) -> frozenset[str]:
    return frozenset(ingredient.concept for ingredient in leaflet.product.ingredients)


def leaflets_for(medicine: Medicine, library: Library, language: Language) -> list[Leaflet]:
    """Those of the medicine and of its single ingredients: its own first, then the asker's language."""
    return _leaflets(library, medicine.concept, medicine.route, medicine.modified_release, language)


@remembered
def _leaflets(
    library: Library, concept: str, route: str, modified: bool, language: Language
) -> list[Leaflet]:
    medicine = Medicine(concept=concept, name="", route=route, modified_release=modified)
    if medicine.kind(library.lexicon) == "class":
        return _of_members(medicine, library, language)
    ingredients = frozenset(medicine.ingredients(library.lexicon))
    found = [leaflet_of(library, document.id) for document in _documents(medicine, library)]
    leaflets = [leaflet for leaflet in found if leaflet]
    systemic = [leaflet for leaflet in leaflets if is_systemic(leaflet.product.route)]
    local = [leaflet for leaflet in leaflets if not is_systemic(leaflet.product.route)]
    if not is_systemic(medicine.route):
        chosen = [leaflet for leaflet in local if leaflet.product.route == medicine.route]
    elif (own := [one for one in leaflets if is_own(one, medicine, library)]) and all(
        o in local for o in own
    ):
        chosen = own
    else:
        chosen = systemic or ([] if medicine.route else local)
    chosen.sort(
        key=lambda leaflet: (
            not is_own(leaflet, medicine, library),
            leaflet.document.language != language,
            ingredients_of(leaflet) != ingredients,
            "dosage" in library.lacks(leaflet.document.id),
            leaflet.product.route != (medicine.route or "oral"),
            leaflet.product.modified_release != medicine.modified_release,
            leaflet.document.starter,
            -min(len(leaflet.facts), 40),
        )
    )
    native = [leaflet for leaflet in chosen if leaflet.document.language == language]
    foreign = [leaflet for leaflet in chosen if leaflet.document.language != language]
    kept = {id(leaflet) for leaflet in native[:_MOST_LEAFLETS] + foreign[:_MOST_LEAFLETS]}
    return [leaflet for leaflet in chosen if id(leaflet) in kept]


def _documents(medicine: Medicine, library: Library) -> list[Version]:
    """Only the fullest and newest are read: a few of each title, and some dozens in each language."""
    ingredients, names = frozenset(medicine.ingredients(library.lexicon)), _product_names(medicine, library)
    by_title: dict[str, dict[str, Version]] = defaultdict(dict)
    for ingredient in sorted(ingredients):
        for document in library.about(ingredient):
            if document.kind == "leaflet" and document.category == "human":
                same = set(document.subjects) in ({ingredient}, ingredients)
                if same or _holds_a_name(document.title, names):
                    by_title[document.title][document.id] = document
    chosen: list[Version] = []
    for namesakes in by_title.values():
        newest = sorted(namesakes.values(), key=lambda document: document.date, reverse=True)
        chosen += sorted(newest, key=lambda document: len(library.lacks(document.id)))[:_MOST_OF_ONE_TITLE]
    chosen.sort(key=lambda document: (set(document.subjects) != ingredients, len(library.lacks(document.id))))
    in_each = (
        [document for document in chosen if document.language == language] for language in ("en", "zh")
    )
    return [document for documents in in_each for document in documents[:_MOST_READ]]


def _product_names(medicine: Medicine, library: Library) -> list[str]:
    concept = library.lexicon.concepts.get(medicine.concept)
    return (
        [name.casefold() for name in concept.en + concept.zh] if concept and concept.kind == "product" else []
    )


def _holds_a_name(title: str, names: list[str]) -> bool:
    """As a whole word: Cipro is not in "Ciprofloxacin ear drops"."""
    title = title.casefold()
    return any(name in title and re.search(rf"(?<![a-z]){re.escape(name)}(?![a-z])", title) for name in names)


def _of_members(medicine: Medicine, library: Library, language: Language) -> list[Leaflet]:
    """For "a cephalosporin", those of the family's members. A broader class says too little."""
    if medicine.concept not in concept_lists().allergy_families or not is_systemic(medicine.route):
        return []
    members = [c for c in list(library.catalog.by_subject) if medicine.concept in library.lexicon.lineage(c)]
    leaflets = [
        leaflet
        for member in sorted(members)
        for document in _documents(Medicine(concept=member, name=member), library)[:2]
        if (leaflet := leaflet_of(library, document.id)) and is_systemic(leaflet.product.route)
    ]
    return sorted(leaflets, key=lambda leaflet: leaflet.document.language != language)[:_MOST_LEAFLETS]


def is_own(leaflet: Leaflet, medicine: Medicine, library: Library) -> bool:
    """Whether the medicine is a brand or product that this very leaflet is for."""
    title = f"{leaflet.document.title} {leaflet.product.brand} {leaflet.product.name}"
    return _holds_a_name(title, _product_names(medicine, library))


def is_prescription_only(medicine: Medicine, library: Library, language: Language) -> bool:
    """By its leaflets in the asker's language, else by the region's list."""
    lexicon, region = library.lexicon, region_of(library.settings, language)
    if medicine.concept not in lexicon:
        return True
    if medicine.kind(lexicon) == "class":
        return needs_prescription(lexicon[medicine.concept], region, lexicon)
    ingredients = frozenset(medicine.ingredients(lexicon))
    leaflets = [
        leaflet
        for leaflet in leaflets_for(medicine, library, language)
        if leaflet.document.language == language and ingredients_of(leaflet) >= ingredients
    ]
    own = [leaflet for leaflet in leaflets if is_own(leaflet, medicine, library)]
    if own or leaflets:
        return all(is_prescription(leaflet.product, region) for leaflet in own or leaflets)
    return needs_prescription(lexicon[medicine.concept], region, lexicon, medicine.route, medicine.form)
