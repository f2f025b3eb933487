"""Finds the sentences that say why a condition fits, and what the patient can do about it."""

from collections.abc import Callable, Iterator
from itertools import groupby, islice

from medcite.library.documents import Version
from medcite.library.evidence import Evidence
from medcite.library.library import Library
from medcite.service.interview.fitting import Candidate
from medcite.service.interview.script import wording
from medcite.text.forms import match_form
from medcite.text.language import Language

_SHORT_TITLE = 10
_MAX_REASONS, _MAX_ADVICE = 2, 3


def reasons(candidate: Candidate, library: Library, language: Language) -> list[Evidence]:
    """The fewest sentences that name the matched symptoms. A guideline outranks a starter note."""
    named: dict[tuple[str, int], set[str]] = {}
    for edge in candidate.edges:
        if found := library.lexicon.lineage(edge.target).intersection(candidate.matched):
            named.setdefault((edge.passage_id, edge.sentence), set()).update(found)
    sentences = {library.evidence(*place): findings for place, findings in named.items()}
    readable = {e: found for e, found in sentences.items() if e.document.language == language} or sentences
    chosen: list[Evidence] = []
    uncovered = set(candidate.matched)

    def worth(evidence: Evidence) -> tuple[bool, int, bool]:
        is_on_symptoms = evidence.passage.section_kind == "symptoms"
        return not evidence.document.starter, len(readable[evidence] & uncovered), is_on_symptoms

    while len(chosen) < _MAX_REASONS:
        useful = [
            e
            for e in readable
            if readable[e] & uncovered and (not chosen or e.document == chosen[0].document)
        ]
        if not useful:
            break
        chosen.append(max(useful, key=worth))
        uncovered -= readable[chosen[-1]]
    if not chosen:  # it fits by a measurement, which its definition speaks of
        return first_sentence(candidate.condition, library, language, "overview")
    return sorted(chosen, key=lambda e: (e.passage.position, e.first))


def first_sentence(condition: str, library: Library, language: Language, kind: str) -> list[Evidence]:
    return list(islice(_sentences(condition, library, language, kind), 1))


def contrast(condition: str, look_alike: str, library: Library, language: Language) -> Evidence | None:
    """A sentence on how the look-alike differs, or else on what it is like."""
    for evidence in _sentences(condition, library, language, "differential"):
        if any(m.concept.id == look_alike for m in library.lexicon.find(match_form(evidence.quote))):
            return evidence
    described = (library.evidence(e.passage_id, e.sentence) for e in library.edges(look_alike, "has_symptom"))
    return next((evidence for evidence in described if evidence.document.language == language), None)


def self_care(condition: str, library: Library, language: Language) -> list[Evidence]:
    """Advice that names no medicine, from one document."""
    advice = [
        evidence
        for evidence in _sentences(condition, library, language, "self_care")
        if wording().advice.search(match_form(f"{evidence.passage.section} {evidence.quote}"))
    ] or [
        evidence
        for evidence in _sentences(condition, library, language, "overview", "treatment")
        if wording().self_care.search(match_form(evidence.quote))
    ]
    drugless = [e for e in advice if not _names_medicine(e, library) and _is_statement(e)]
    return [e for e in drugless if e.document == drugless[0].document][:_MAX_ADVICE]


def remedies(
    condition: str, library: Library, language: Language, suitable: Callable[[str], bool]
) -> list[Evidence] | None:
    """A short section on non-prescription medicines, whole, so that its cautions stay with it.

    None if a medicine that it suggests doesn't suit the patient.
    """
    found = (
        evidence
        for evidence in _sentences(condition, library, language, "treatment")
        if wording().non_prescription.search(match_form(evidence.passage.section))
    )
    sections = (list(sentences) for _, sentences in groupby(found, lambda evidence: evidence.document.id))
    section = next((s for s in sections if len(s) <= _MAX_ADVICE and suggested(condition, s, library)), [])
    return section if all(map(suitable, suggested(condition, section, library))) else None


def suggested(condition: str, section: list[Evidence], library: Library) -> list[str]:
    """The medicines that these sentences give as treatment, not those that they warn of."""
    places = {(evidence.passage.id, evidence.first) for evidence in section}
    edges = library.edges(relation="treats", target=condition)
    return list(dict.fromkeys(e.source for e in edges if (e.passage_id, e.sentence) in places))


def _is_statement(evidence: Evidence) -> bool:
    """Not a list's lead-in, nor a heading that was read as text."""
    return bool(evidence.lead_in) or evidence.quote.endswith((".", "。", "!", ";", "；"))


def _names_medicine(evidence: Evidence, library: Library) -> bool:
    text = match_form(evidence.quote)
    return bool(
        library.lexicon.find(text, ["ingredient", "product", "class"]) or wording().medicine.search(text)
    )


def _sentences(condition: str, library: Library, language: Language, *kinds: str) -> Iterator[Evidence]:
    for document in sorted(library.about(condition), key=_rank):
        # A short title that only holds the name is another illness: breast pain is not pain.
        named = {concept.id for concept in library.lexicon.named(document.title)}
        if len(document.title) <= _SHORT_TITLE and condition not in named:
            continue
        if document.kind == "guideline" and document.language == language and len(document.subjects) == 1:
            for passage in library.passages(document.id):
                if passage.section_kind in kinds:
                    for index in range(len(passage.sentences)):
                        if not library.is_held(passage.id, index):
                            yield Evidence(document, passage, index, index)


def _rank(document: Version) -> tuple[bool, str]:
    return document.starter, document.key
