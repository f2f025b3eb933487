"""Searches the library for the sentences that might answer a question."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from medcite.library.documents import Passage, Version
from medcite.library.evidence import Evidence
from medcite.library.library import Hit, Library
from medcite.library.terms import Term
from medcite.service.answer.aspects import About, Aspect, find_aspects, phrase
from medcite.service.answer.questions import Question
from medcite.text.forms import match_form
from medcite.text.language import HAN, Language
from medcite.text.tokens import stemmed, tokens

_HITS = 20
_OF_A_SUBJECT, _BY_TITLE, _FAVOURED = 5, 6, 16  # documents
_SECTIONS, _CUED = 5, 4  # of one document
_ALWAYS = ("overview", "symptoms", "self_care", "indications", "warnings")


@dataclass(slots=True)
class Line:
    """A sentence, a title, or the headings and lead-in above a sentence."""

    text: str  # match form
    stems: str
    language: Language
    size: float  # in Chinese characters; any other character counts 0.4
    _marks: dict[object, bool] = field(default_factory=dict)

    def has(self, mark: Aspect | str) -> bool:
        """A cue of the aspect, or the phrase of that name."""
        if mark not in self._marks:
            if isinstance(mark, str):
                self._marks[mark] = bool(phrase(mark, self.language).search(self.text))
            else:
                self._marks[mark] = mark.cued_by(self.text, self.language)
        return self._marks[mark]


@dataclass(slots=True)
class Candidate:
    hit: Hit
    evidence: Evidence
    line: Line
    above: Line
    title: Line
    place: int  # how many sentences of its section come before it
    inputs: dict[str, float] = field(default_factory=dict)  # of the calibration
    chance: float = 0.0  # that it is the answer
    dropped: str = ""  # why it isn't shown

    def has(self, mark: Aspect | str) -> bool:
        return self.line.has(mark) or self.above.has(mark)

    def names(self, term: Term) -> bool:
        return term.found_in(self.line.stems) or term.found_in(self.above.stems)


@lru_cache(maxsize=65536)
def line_of(source: str, language: Language) -> Line:
    text = match_form(source)
    return Line(text, stemmed(text), language, len(text) - 0.6 * len(HAN.sub("", text)))


@lru_cache(maxsize=4096)
def heading_asks(section: str, document: Version) -> frozenset[Aspect]:
    """A heading is worded like the question that its section answers."""
    about: About = "drug" if document.kind == "leaflet" else "condition"
    return frozenset(one.aspect for one in find_aspects(match_form(section), document.language, about))


def is_furniture(passage: Passage, index: int, language: Language) -> bool:
    """A cross-reference, boilerplate, or a heading that was read as text."""
    line, sentence = line_of(passage.sentence_text(index), language), passage.sentences[index]
    is_all = len(passage.sentences) == 1 and line.text[-2:] not in passage.section
    stands_alone = is_all or sentence.lead_in or (sentence.kind, language) == ("item", "en")
    return line.has("pointer") or (line.has("heading") and not stands_alone)


def gather(question: Question, library: Library) -> list[Candidate]:
    weights = _keywords(question)
    favoured = _favoured(question, library, weights)
    pointed_to = [passage for one in favoured for passage in _pointed_to(question, one, library)]
    found = []
    for hit in library.search(question.text, weights, [one.id for one in favoured], pointed_to, _HITS):
        document, passage, language = hit.document, hit.passage, hit.document.language
        headings, title = " > ".join(passage.section.split(" > ")[-2:]), line_of(document.title, language)
        before = library.passages(document.id)[: passage.position] if document in favoured else None
        opens = (
            8
            if before is None
            else sum(len(one.sentences) for one in before if one.section == passage.section)
        )
        for index in range(len(passage.sentences)):
            if not library.is_held(passage.id, index) and not is_furniture(passage, index, language):
                line = line_of(passage.sentence_text(index), language)
                above = line_of(f"{headings} {passage.lead_in_text(index)}", language)
                evidence = Evidence(document, passage, index, index)
                found.append(Candidate(hit, evidence, line, above, title, opens + index))
    return found


def _keywords(question: Question) -> dict[str, float]:
    weights = dict.fromkeys(tokens(question.text), 0.2)
    # A subject's own documents are searched anyway, and there its name tells no passage from another.
    named = [one for one in question.subjects if one in question.drugs or not one.is_drug]
    languages = {question.language, *(one.language for subject in named for one in subject.documents)}
    share = 0.3 if len(named) == 1 and named[0].documents else 1
    for term in [*question.terms, *(replace(one.term, weight=one.term.weight * share) for one in named)]:
        wordings = [one for one in term.needles if ("zh" if HAN.search(one) else "en") in languages]
        for wording in wordings:
            parts = tokens(wording) if HAN.search(wording) else wording.split()
            # Many synonyms mustn't outweigh a word that has none.
            rivals = 1 if wording == wordings[0] or wording.strip() in question.text else len(wordings)
            for part in parts:
                weight = min(2 * term.weight, 1) / len(parts) ** 0.7 / rivals**0.3
                weights[part] = max(weight, weights.get(part, 0))
    return weights


def _favoured(question: Question, library: Library, weights: dict[str, float]) -> list[Version]:
    """The subjects' own documents, the form asked about first, and those with a title like the question."""

    def unlike(document: Version) -> tuple[bool, int, int]:
        title = line_of(document.title, document.language)
        forms, lacks = sum(map(title.has, question.forms)), library.lacks(document.id)
        return title.text not in question.text, -forms, len(lacks)

    subjects = [*question.drugs, *question.subjects]
    own = [one for subject in subjects for one in sorted(subject.documents, key=unlike)[:_OF_A_SUBJECT]]
    words = [*weights, *question.text]
    alike = [] if question.drugs else library.titles().nearest(words, _BY_TITLE)
    return list(dict.fromkeys([*own[: _FAVOURED - _BY_TITLE], *alike]))


def _pointed_to(question: Question, document: Version, library: Library) -> list[Passage]:
    """Where an aspect is usually answered, whatever words are used there."""
    kinds = {kind for aspect in question.aspects for kind in aspect.sections[:2]}
    kinds |= {*(question.group.sections if question.group else ())}
    sections: dict[object, list[Passage]] = {}
    narrow = [aspect for aspect in question.aspects if aspect.role == "narrow" or aspect.is_about_dosage]
    cued = []
    for passage in library.passages(document.id):
        if passage.section_kind in kinds or passage.section_kind in _ALWAYS:
            sections.setdefault(passage.section.partition(" > ")[0], []).append(passage)
        if any(aspect.cued_by(passage.text.lower(), document.language) for aspect in narrow):
            cued.append(passage)
    terms = [*question.terms, *(one.term for one in question.drugs if document not in one.documents)]
    held = {
        one.id: sum(t.weight for t in terms if t.found_in(line_of(one.text, document.language).stems))
        for one in cued
    }
    cued.sort(key=lambda one: -held[one.id] - (one.section_kind in kinds) / 2)
    leading = sorted(sections.values(), key=lambda section: section[0].section_kind not in kinds)[:_SECTIONS]
    return [*(one for part in leading for one in part[: 1 + (part[0].section_kind in kinds)]), *cued[:_CUED]]
