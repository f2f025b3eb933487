"""Tells whether a source's words give the dose of a prescription drug, or recommend one."""

import re

from medcite.lexicon import Concept, Lexicon
from medcite.lexicon.concept_lists import concept_lists
from medcite.lexicon.dose_forms import read_form
from medcite.lexicon.drug_names import find_drugs
from medcite.lexicon.non_prescription import is_non_prescription
from medcite.library.drug_table import is_prescription, leaflet_of, region_of
from medcite.library.evidence import Evidence
from medcite.library.library import Library
from medcite.text.amounts import has_amount
from medcite.text.cues import cue, says
from medcite.text.forms import match_form

UNKNOWN_DRUG = "unknown"
_ABOUT_THE_PRODUCT = ("name", "ingredients", "strength", "description", "packaging", "storage", "approval")


def shows_prescription_dose(library: Library, evidence: Evidence) -> bool:
    return bool(dosed_prescription_drugs(library, evidence))


def dosed_prescription_drugs(
    library: Library, evidence: Evidence, restricted: frozenset[str] = frozenset()
) -> set[str]:
    """The prescription drugs whose dose the words may give. A drug that can't be told counts as one.

    The `restricted` ones need a prescription where the asker is, whatever the source's country says.
    """
    text = match_form(evidence.text)
    if evidence.document.kind == "leaflet" and not says("source.dosing", text):
        if evidence.passage.section_kind != "dosage":
            text = cue("source.product_strength").sub("", text)
        if says("source.splitting", text):
            text = cue("source.half_tablet").sub("", text)
    if not has_amount(text) and not _is_row_of_doses(evidence, text):
        return set()
    named = prescription_drugs_in(text, library, evidence)
    if restricted:
        named |= restricted & {
            one for drug in library.lexicon.find(text) for one in library.lexicon.lineage(drug.concept.id)
        }
    if evidence.document.kind != "leaflet":
        return named or _dosed_by_context(text, library, evidence)
    if evidence.passage.section_kind in _ABOUT_THE_PRODUCT and not says("source.dosing", text):
        return set()
    if is_prescription_leaflet(library, evidence):
        return {*(evidence.document.subjects or [UNKNOWN_DRUG])}
    subjects = set(evidence.document.subjects)
    return (named - subjects) | (subjects & restricted)


def shows_any_amount(evidence: Evidence) -> bool:
    """In the quote, or in the heading or title that is shown with it."""
    return has_amount(match_form(f"{evidence.text} | {evidence.passage.section} | {evidence.document.title}"))


def _is_row_of_doses(evidence: Evidence, text: str) -> bool:
    """A dosing table's rows hold bare numbers, their unit being in a header or a footnote."""
    tabular = evidence.passage.sentences[evidence.first].kind == "row" or says("source.table", text)
    if not tabular or not says("source.bare_number", match_form(evidence.quote)):
        return False
    if evidence.document.kind == "leaflet":
        return evidence.passage.section_kind == "dosage"
    return says("source.dosing", match_form(evidence.passage.text)) and not says("source.food", text)


def is_prescription_leaflet(library: Library, evidence: Evidence) -> bool:
    document = evidence.document
    if document.kind != "leaflet":
        return False
    leaflet = leaflet_of(library, document.id)
    region = region_of(library.settings, document.language)
    return leaflet is None or is_prescription(leaflet.product, region)


def prescription_drugs_in(matchable: str, library: Library, evidence: Evidence) -> set[str]:
    region, lexicon = region_of(library.settings, evidence.document.language), library.lexicon
    found = set()
    for mention in find_drugs(matchable, lexicon, typos=False):
        form, route = read_form(matchable[mention.start : mention.end + 8])
        if needs_prescription(mention.concept, region, lexicon, route, form):
            found.add(mention.concept.id)
    return found


def needs_prescription(
    concept: Concept, region: str, lexicon: Lexicon, route: str = "", form: str = ""
) -> bool:
    """By the lexicon alone, for a drug that is named without its leaflet."""
    lineage, lists = lexicon.lineage(concept.id), concept_lists()
    if concept.kind == "substance" or (concept.id in lists.nutrients and route != "injection"):
        return False
    if concept.kind == "class":
        return bool(lineage & lists.prescription_classes)
    return not is_non_prescription(concept.id, region, lexicon, route, form)


def _dosed_by_context(text: str, library: Library, evidence: Evidence) -> set[str]:
    """A guideline names a drug once, and gives its amounts in the sentences or rows that follow."""
    drugs = [
        m
        for m in find_drugs(text, library.lexicon, typos=False)
        if m.concept.kind in ("ingredient", "product")
    ]
    clinical = says("source.dosing", text)
    if says("source.food", text) and not clinical:
        return set()
    if drugs and len(set(re.findall(r"\d+ ?(?:mg|毫克)", text))) <= 2 * len(drugs):
        return set()  # the amounts are those of the non-prescription drugs that it names
    passage = evidence.passage
    context = match_form(f"{passage.section} {passage.text[: passage.sentences[evidence.first].start]}")
    if earlier := prescription_drugs_in(context, library, evidence):
        return earlier
    return {UNKNOWN_DRUG} if clinical or says("source.small_mass", text) else set()
