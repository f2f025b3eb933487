"""Lists of concepts that the medicine checks treat alike."""

from functools import cache

from medcite.datafiles import Entry, load_file


class ConceptLists(Entry):
    mixed_classes: frozenset[str]
    narrowed_by_examples: frozenset[str]
    ignored_interactants: frozenset[str]
    organ_diseases: frozenset[str]
    everyday_complaints: frozenset[str]
    prescription_classes: frozenset[str]
    broad_diseases: frozenset[str]
    related_diseases: dict[str, frozenset[str]]
    before_pregnancy: frozenset[str]
    nutrients: frozenset[str]
    weekly_drugs: frozenset[str]
    shown_by_vitals: dict[str, tuple[str, float, float]]
    kidney_stages: dict[str, tuple[float, float]]
    interchangeable: frozenset[str]
    dosed_in_units: frozenset[str]
    dosed_in_few_mg: frozenset[str]
    fillers: frozenset[str]
    allergy_families: frozenset[str]


@cache
def concept_lists() -> ConceptLists:
    return load_file("medication/concept_lists.yaml", ConceptLists)
