"""What may never stand as the answer, however well it ranks: another drug, route, form or population."""

import re

from medcite.lexicon.drug_names import MEDICINE_KINDS
from medcite.library.leaflets import route_of
from medcite.library.library import Library
from medcite.library.terms import concept_term
from medcite.service.answer.aspects import load_aspects, phrase
from medcite.service.answer.candidates import Candidate, line_of
from medcite.service.answer.questions import Question
from medcite.text.ages import bounds_of, holds_age, ranges_of
from medcite.text.quantities import find_quantities

_A_MINUTE = re.compile(r" ?(/|per |·|\.)?\(?(min|分)")


def veto(candidate: Candidate, question: Question, library: Library) -> str:
    """Why it can't be shown, or nothing."""
    document = candidate.hit.document
    is_own = any(document in one.documents for one in question.subjects)
    may_be_foreign = is_own and (document.kind == "leaflet" or not question.is_account)
    if document.category != "human" or (document.language != question.language and not may_be_foreign):
        return "is not for this reader"
    if _is_other_drug(candidate, question, library):
        return "is about another medicine"
    if (
        document.kind == "leaflet"
        and len(question.drugs) == 1
        and _is_other_form(candidate, question, library)
    ):
        return "is about another form"
    if candidate.title.has("grave") and not phrase("grave", question.language).search(question.text):
        return "is about a grave illness that wasn't asked about"
    # The usual directions, given to someone who missed a dose, read as advice to take it now.
    missed = load_aspects()["missed_dose"]
    if question.aspects[:1] == [missed] and not line_of(candidate.hit.passage.text, document.language).has(
        missed
    ):
        return "says nothing of a missed dose"
    return "is for other people" if _is_for_other_people(candidate, question) else ""


def fits_patient(candidate: Candidate, question: Question) -> bool | None:
    """Whether its bands of age, weight and kidney function hold the patient's. None if that can't be told."""
    record, verdicts = question.record, []
    for line in (candidate.line, candidate.above):
        if record.age_years is not None:
            verdicts.append(holds_age(line.text, record.age_years))
        clearance = record.vitals.get("egfr") if candidate.has("clearance") else None
        quantities = find_quantities(line.text) if record.weight_kg or clearance else []
        weights = [one for one in quantities if one.unit == "kg"]
        flows = [one for one in quantities if one.unit == "mL" and _A_MINUTE.match(line.text, one.end)]
        for value, stated in ((record.weight_kg, weights), (clearance, flows)):
            bands = [band for one in ranges_of(line.text, stated) if any(band := bounds_of(line.text, one))]
            if value and bands:
                verdicts.append(any((low or 0) <= value <= (high or value) for low, high in bands))
        if known := [one for one in verdicts if one is not None]:
            return all(known)
    return None


def _is_other_drug(candidate: Candidate, question: Question, library: Library) -> bool:
    document, drugs = candidate.hit.document, question.drugs
    own = [one for one in drugs if document in one.documents]
    if document.kind == "leaflet" and not any(
        document in one.documents for one in drugs or question.subjects
    ):
        # Asked what to take, a leaflet may say what its medicine is for. The gate decides who may see it.
        wanted = not drugs and any(aspect.id == "medicines" for aspect in question.aspects)
        is_remedy = wanted and candidate.hit.passage.section_kind == "indications"
        is_special = question.record.pregnant or question.record.breastfeeding or _is_child(question)
        return not is_remedy or bool(is_special)
    others = [one for one in drugs if one not in own]
    terms = (
        concept_term(one.concept, library.lexicon, bool(own)) if one.concept else one.term for one in others
    )
    if own or not others:
        return bool(others) and not any(map(candidate.names, terms))
    # A guideline's sentence that names no medicine is about those of its passage.
    passage = line_of(candidate.hit.passage.text, document.language)
    is_plain = not library.lexicon.find(candidate.line.text, MEDICINE_KINDS)
    return not all(candidate.names(one) or (is_plain and one.found_in(passage.stems)) for one in terms)


def _is_other_form(candidate: Candidate, question: Question, library: Library) -> bool:
    """A monograph covers several forms under the title of one, so the sentence's own form counts too."""
    if candidate.title.has("concentrate") and not phrase("concentrate", question.language).search(
        question.text
    ):
        return True
    route, asked = (
        route_of(candidate.hit.document, library),
        {one for form in question.forms for one in form.routes},
    )
    passage, language = candidate.hit.passage, candidate.line.language
    directs = passage.section_kind == "dosage" or any(one.is_about_dosage for one in question.aspects)
    forms = [aspect for aspect in load_aspects().values() if aspect.role == "form"]
    if asked and route not in asked:
        # A title that names no form is that of a monograph, of which only the directions differ by form.
        is_monograph = language == "zh" and not any(map(candidate.title.has, forms))
        return (directs or not is_monograph) and not any(map(candidate.has, question.forms))
    before = (
        line_of(passage.sentence_text(at), language) for at in reversed(range(candidate.evidence.first))
    )
    for line in (candidate.line, candidate.above, *before) if directs else ():
        if named := {one for form in forms if line.has(form) for one in form.routes}:
            return not named & (asked or {route, "oral"})
    return False


def _is_for_other_people(candidate: Candidate, question: Question) -> bool:
    aspects, record, title = load_aspects(), question.record, candidate.title
    is_leaflet, fits = candidate.hit.document.kind == "leaflet", fits_patient(candidate, question)
    is_dose = candidate.line.has(aspects["dose"]) or (is_leaflet and candidate.line.has(aspects["frequency"]))
    if fits is False and (is_dose or candidate.hit.passage.section_kind == "dosage"):
        return True
    if not is_leaflet and title.text not in question.text:
        groups = [aspects[key] for key in ("child", "elderly") if title.has(aspects[key])]
        if groups and question.is_account and question.group not in groups:
            return True
        if (groups and question.group and question.group not in groups) or (
            record.sex and title.has("male" if record.sex == "female" else "female")
        ):
            return True
    is_minor = _is_child(question) or (record.age_years is not None and record.age_years < 18)
    # Only the title can vouch for it: "under 80 years" holds a child's age too.
    if is_minor and candidate.has("adult_threshold") and not title.has(aspects["child"]):
        return True
    if not _is_child(question) or fits or candidate.has(aspects["child"]) or title.has(aspects["child"]):
        return False
    # An amount is an adult's, unless its source says otherwise.
    return is_dose or (aspects["how_much"] in question.hints and candidate.line.has(aspects["how_much"]))


def _is_child(question: Question) -> bool:
    return question.group is not None and question.group.id == "child"
