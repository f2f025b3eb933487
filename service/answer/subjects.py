"""What a message is about: the medicines, conditions and titles that it names, or those named before."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from medcite.lexicon import Concept
from medcite.library.documents import Version
from medcite.library.leaflets import leaflets_with_exactly
from medcite.library.library import Library
from medcite.library.terms import KNOWN, Term, concept_term, rarity, word_terms
from medcite.service.answer.aspects import find_aspects, phrase
from medcite.service.schema.turn import Turn
from medcite.text.clauses import Span
from medcite.text.language import HAN
from medcite.text.tokens import cut, needle, stem

_STATES = ("pregnancy", "breastfeeding")  # they say whom a question is for
_DRUGS = ("ingredient", "product")
_SALT = re.compile(r"[ (]?(牌|\w酸)?")
_MOST = 12  # names of each sort, which bounds the work on a long message
_RARE = 0.5  # an alias that many documents use is an ordinary word
_NAME_LENGTH = {"en": 5, "zh": 3}


@dataclass(frozen=True)
class Subject:
    name: str
    is_drug: bool
    documents: tuple[Version, ...]  # those that are about it
    term: Term
    concept: Concept | None = None
    span: Span | None = None  # none if it is carried over


def find_subjects(turn: Turn, library: Library) -> list[Subject]:
    """A brand and its generic name are one subject, and a name inside a longer one is none."""
    reading = turn.reading
    found = [*_medicines(turn, library)[-_MOST:], *islice(_conditions(turn, library), _MOST)]
    for named in library.titles().named_in(reading.matchable)[:_MOST]:
        span, name = (named.start, named.end), reading.matchable[named.start : named.end]
        rivals = [one for one in found if one.span and overlaps(span, one.span)]
        is_plain = named.by_alias and max((rarity(word, library) for word in cut(name)), default=0) < _RARE
        if not (is_plain or reading.is_denied(span) or any(one.is_drug and one.concept for one in rivals)):
            titled = _by_name(name, named.documents, span)
            if same := next((one for one in rivals if one.span == span), None):
                found.remove(same)
                documents = tuple(dict.fromkeys(named.documents + same.documents))
                titled = replace(same, documents=documents) if same.concept and not titled.is_drug else titled
            found.append(titled)
    distinct: dict[object, Subject] = {}
    for one in sorted(found, key=lambda one: one.span or (0, 0)):
        if not any(_is_inside(one.span, other.span) for other in found if other.documents or other.is_drug):
            key = _recipe(one.concept) if one.concept else one.name
            # The last mention is the likeliest to be in the clause that asks.
            distinct[key] = replace(distinct.get(key, one), span=one.span)
    subjects = list(distinct.values())
    if any(one.is_drug and one.span for one in subjects):
        return subjects
    conditions = [one for one in subjects if one.span]
    return _carried(turn, library, conditions, [one for one in subjects if not one.span]) + conditions


def overlaps(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def blanked(text: str, spans: list[Span]) -> str:
    for start, end in spans:
        text = text[:start] + " " * (end - start) + text[end:]
    return text


def _is_inside(part: Span | None, whole: Span | None) -> bool:
    return bool(part and whole and part != whole and whole[0] <= part[0] and part[1] <= whole[1])


def _recipe(concept: Concept) -> frozenset[str]:
    return frozenset(concept.ingredients or (concept.id,))


def _concept(key: str, turn: Turn) -> Concept:
    """A compound that the lexicon lacks has its ingredients for an id."""
    if key in turn.lexicon:
        return turn.lexicon[key]
    name = "/".join(turn.lexicon[part].name(turn.language) for part in key.split("+") if part in turn.lexicon)
    return Concept(id=key, kind="product", en=(name or key,), ingredients=tuple(key.split("+")))


def _of_concept(concept: Concept, turn: Turn, library: Library) -> Subject:
    is_drug = concept.kind in _DRUGS
    guidelines = sorted(library.about(concept.id), key=lambda one: len(one.title))
    guidelines = [one for one in guidelines if one.kind == "guideline"]
    documents = leaflets_with_exactly(_recipe(concept), library) if is_drug else guidelines
    own = [one for one in documents if one.language == turn.language]
    term = concept_term(concept, turn.lexicon)
    return Subject(concept.name(turn.language), is_drug, tuple(own or documents), term, concept)


def _by_name(name: str, documents: tuple[Version, ...] = (), span: Span | None = None) -> Subject:
    """One that the lexicon lacks. With no document either, it is taken for a medicine."""
    is_drug = not documents or documents[0].kind == "leaflet"
    return Subject(name, is_drug, documents, Term((needle(name),), KNOWN, known=True), None, span)


def _medicines(turn: Turn, library: Library) -> list[Subject]:
    """A medicine that is only named as an allergy, or as not taken, isn't what the message asks about."""
    told, text = turn.reading.medicines, turn.reading.matchable
    found: list[Subject] = []
    wanted = [one for one in told if one.stance not in ("allergic", "not_allergic", "not_taken")]
    for one in wanted or (told if turn.reading.questions else []):
        key, span = one.medicine.concept, None if one.span == (0, 1) else one.span
        last = found[-1] if found and one.known else None
        if span and last and last.span and _SALT.fullmatch(text[last.span[1] : span[0]]):
            if not last.concept:  # an unknown name just before a known one is its brand
                found.pop()
            elif last.span[1] == span[0] and last.concept.kind == "ingredient":  # two names, one compound
                key, span = f"{last.concept.id}+{key}", (last.span[0], span[1])
                found.pop()
        if not (one.known or "+" in key):
            found.append(_by_name(key, (), span))
        elif (concept := _concept(key, turn)).kind in _DRUGS:
            found.append(replace(_of_concept(concept, turn, library), span=span))
    return found


def _conditions(turn: Turn, library: Library) -> Iterator[Subject]:
    """A symptom counts as one when a document has its name for a title."""
    for item in turn.reading.observed:
        concept = item.mention.concept
        if concept.kind in ("condition", "finding") and concept.id not in _STATES:
            subject, names = _of_concept(concept, turn, library), {*map(str.lower, concept.en + concept.zh)}
            has_title = item.context != "denied" and names & {one.title.lower() for one in subject.documents}
            if item.context != "figurative" and (concept.kind == "condition" or has_title):
                yield replace(subject, span=(item.mention.start, item.mention.end))


def _carried(turn: Turn, library: Library, conditions: list[Subject], drugs: list[Subject]) -> list[Subject]:
    """The earlier subject, if the message leans on it and brings no name that may be a new one."""
    text, language = turn.reading.matchable, turn.language
    points_back = bool(phrase("pointing", language).search(text))
    follows = points_back or bool(phrase("elliptical", language).search(text))
    of_drug, of_condition = find_aspects(text, language, "drug"), find_aspects(text, language, "condition")
    earlier = _earlier(turn, library, points_back) or drugs
    if not points_back and (name := _new_word(turn, library, [s for one in of_drug for s in one.words])):
        is_medicine = not conditions and phrase("about_a_medicine", language).search(text)
        return [_by_name(name)] if is_medicine else []
    if earlier and not earlier[0].is_drug:
        return earlier if not conditions and (follows or of_condition) else []
    if conditions and any(one.aspect.is_main and one.aspect.about for one in of_condition):
        return earlier if follows else []
    return earlier if follows or of_drug else []


def _earlier(turn: Turn, library: Library, points_back: bool) -> list[Subject]:
    topic, record = turn.state.topic, turn.record
    if topic.unknown:
        titled = (one for one in library.titles().named_in(topic.unknown) if one.end == len(topic.unknown))
        return [_by_name(topic.unknown, next((one.documents for one in titled if not one.start), ()))]
    here = {one.mention.concept.id for one in turn.reading.observed}
    told = [key for key, context in record.findings.items() if context == "present" and key not in here]
    told = [key for key in told if key in turn.lexicon and turn.lexicon[key].kind == "condition"]
    taken = record.drugs[-1:] if points_back else []
    ids = topic.subjects or taken or turn.state.interview.conditions[:1] or told[-1:]
    concepts = (_concept(key, turn) for key in ids if key in turn.lexicon or "+" in key)
    return [_of_concept(concept, turn, library) for concept in concepts]


def _new_word(turn: Turn, library: Library, explained: list[Span]) -> str:
    """A word that neither the lexicon nor any document has."""
    named = [(one.mention.start, one.mention.end) for one in turn.reading.observed]
    text = blanked(turn.reading.matchable, explained + named)
    plain = {term.needles[0].strip() for term in word_terms(text, library) if not term.known}
    if turn.language == "en":
        runs = [word for word in re.findall("[a-z]+", text) if cut(word)[0] in plain]
    else:
        clauses = (cut(clause) for clause in re.findall(r"[\u4e00-\u9fff]+", text))
        runs = " ".join("".join(word if word in plain else " " for word in one) for one in clauses).split()
    names = (run for run in runs if len(run) >= _NAME_LENGTH[turn.language])
    return next((one for one in names if rarity(one if HAN.match(one) else stem(one), library) >= 1), "")
