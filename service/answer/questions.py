"""Reads a message as one short question, or as several where it has parts."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import islice, product

from medcite.library.library import Library
from medcite.library.terms import Term, concept_term, word_terms
from medcite.service.answer.aspects import Asked, Aspect, find_aspects, load_aspects, phrase
from medcite.service.answer.subjects import Subject, blanked, find_subjects, overlaps
from medcite.service.schema.record import Record
from medcite.service.schema.turn import Turn
from medcite.text.clauses import Cover, Span
from medcite.text.language import Language

_MOST_PARTS, _MOST_TERMS = 3, 24
_READ = 1500  # characters whose words become terms
_SHORT = {"en": 170, "zh": 64}  # characters of a query
_BETWEEN_DRUGS = ("interactions", "contraindications", "comparison")
_TIMING = ("frequency", "time_of_day")  # asked of two medicines, these are about the gap between them
_COMPARED = ("uses", "side_effects", "contraindications")
_ABOUT_THE_MOTHER = ("pregnancy", "breastfeeding", "conception")
_CONJUNCTION = re.compile(r"\W*(and( its| the)?|or|和|与|以?及|跟|、)\W*")


@dataclass
class Question:
    text: str  # the query, in match form
    language: Language
    record: Record
    subjects: list[Subject]
    drugs: list[Subject]  # those asked about, which every quote must be about. Two are asked about together
    asking: list[Span]  # of the message; empty for an account that asks nothing
    is_account: bool  # of someone's symptoms
    aspects: list[Aspect] = field(default_factory=list)  # the main one first
    hints: list[Aspect] = field(default_factory=list)
    forms: list[Aspect] = field(default_factory=list)
    group: Aspect | None = None
    terms: list[Term] = field(default_factory=list)  # what it names besides its subjects and aspects
    side_by_side: bool = False

    def describe(self) -> str:
        read = {
            "subject": [one.name for one in self.subjects],
            "aspect": [aspect.id for aspect in self.aspects],
            "form": [form.id for form in self.forms],
            "for": [self.group.id] if self.group else [],
            "about": [term.needles[0].strip() for term in self.terms],
        }
        return "; ".join([self.text, *(f"{key}: {', '.join(names)}" for key, names in read.items() if names)])


def read_questions(turn: Turn, library: Library, in_parts: bool = True) -> list[Question]:
    reading, subjects = turn.reading, find_subjects(turn, library)
    asked = _find_asked(turn, subjects)[:_MOST_TERMS]
    asking = reading.questions or [_clause(turn, one) for one in asked if one.aspect.is_main]
    asking = asking[-_MOST_TERMS:] or ([] if reading.intent == "symptom_inquiry" else reading.clauses[-2:])
    main = [one for one in asked if one.aspect.is_main and _is_in(asking, (one.start, one.end))]
    drugs = _drugs_asked_about(subjects, main, asking, turn)
    main = [one for one in main if not drugs or one.aspect.about != "condition"]
    is_account = reading.intent == "symptom_inquiry"
    whole = Question("", turn.language, turn.record, subjects, drugs, asking, is_account)
    _read_person_and_form(whole, turn, asked)
    if len(drugs) > 1 and any(one.aspect.id == "comparison" for one in main):
        return _side_by_side(whole, [one.aspect for one in main if one.aspect.id != "comparison"])
    parts = _parts(main, turn) if in_parts else [main]
    together = not main or any(one.aspect.id in (*_BETWEEN_DRUGS, *_TIMING) for one in main)
    groups = [drugs] if together or not drugs else [[drug] for drug in drugs]
    each = islice(product(parts, groups), _MOST_PARTS + 1)
    return [_read_part(replace(whole, drugs=group), turn, library, asked, main, part) for part, group in each]


def _find_asked(turn: Turn, subjects: list[Subject]) -> list[Asked]:
    """Words inside a name ask nothing, as "chewable" in a product's or "alcoholic" in a disease's."""
    text, language = turn.reading.matchable, turn.language
    names_class = any(one.mention.concept.kind == "class" for one in turn.reading.observed)
    found = find_aspects(text, language, "drug") if names_class or any(s.is_drug for s in subjects) else []
    if not subjects or not all(one.is_drug for one in subjects):
        found += [one for one in find_aspects(text, language, "condition") if one not in found]
    names = Cover(_spans(subjects))
    return [one for one in found if not (one.aspect.is_main and names.holder(one.start, one.end))]


def _drugs_asked_about(
    subjects: list[Subject], main: list[Asked], asking: list[Span], turn: Turn
) -> list[Subject]:
    """A medicine outside the clauses that ask is background, if they ask about a condition."""
    drugs = [one for one in subjects if one.is_drug]
    if inside := [one for one in drugs if one.span is None or _is_in(asking, one.span)]:
        return drugs if not main or any(one.aspect.id in _BETWEEN_DRUGS for one in main) else inside
    of_drug = [(one.start, one.end) for one in main if one.aspect.about != "condition"]
    of_condition = [one for one in main if not _is_in(of_drug, (one.start, one.end))]
    points_back = any(phrase("pointing", turn.language).search(turn.reading.matchable, *s) for s in asking)
    is_drug_question = turn.reading.intent == "drug_query" and (points_back or not of_condition)
    return drugs if is_drug_question or (of_drug and not of_condition) else []


def _parts(main: list[Asked], turn: Turn) -> list[list[Asked]]:
    """Aspects go together, unless they ask for different things in different clauses or across an "and"."""
    parts: list[list[Asked]] = []
    for one in sorted(main, key=lambda one: one.start):
        last = parts[-1][-1] if parts else None
        is_apart = last and (
            _clause(turn, last) != _clause(turn, one)
            or _CONJUNCTION.fullmatch(turn.reading.matchable, last.end, one.start)
        )
        if alike := [part for part in parts if any(_key(other.aspect) == _key(one.aspect) for other in part)]:
            alike[0].append(one)
        elif is_apart or not parts:
            parts.append([one])
        else:
            parts[-1].append(one)
    return [[one for one in main if one in part] for part in parts[:_MOST_PARTS]] or [[]]


def _read_part(
    question: Question, turn: Turn, library: Library, asked: list[Asked], main: list[Asked], part: list[Asked]
) -> Question:
    """The other parts, and the other medicines, are struck out. The background stays."""
    reading, own = turn.reading, [_clause(turn, one) for one in part]
    others = [one for one in main if one not in part]
    asked, names = [one for one in asked if one not in others], _spans(question.subjects)
    foreign = [(one.start, one.end) if _clause(turn, one) in own else _clause(turn, one) for one in others]
    aside = [one for one in question.subjects if question.drugs and one.is_drug and one not in question.drugs]
    question.subjects = [one for one in question.subjects if one not in aside]
    text = blanked(reading.matchable, foreign + _spans(aside))
    question.text = _query(text, question, turn, names)
    question.aspects = _distinct(part, "narrow", "broad") or _implied(question, turn, asked)
    if len(question.drugs) > 1:
        question.aspects = list(dict.fromkeys([load_aspects()["interactions"], *question.aspects]))
    question.hints = _distinct(asked, "hint")
    mentions = [o for o in reading.observed if not _is_in(names + foreign, (o.mention.start, o.mention.end))]
    denied = [(one.mention.start, one.mention.end) for one in mentions if one.context == "denied"]
    rest = blanked(text, [*names, *denied, *(span for one in asked for span in one.words)])
    concepts = [one.mention.concept for one in mentions if one.context not in ("denied", "figurative")]
    terms = [concept_term(one, turn.lexicon) for one in concepts[:_MOST_TERMS] if one.en + one.zh]
    terms += [one.term for one in question.subjects if question.drugs and one not in question.drugs]
    terms += word_terms(question.group.name[turn.language], library) if question.group else []
    in_question = blanked(rest, [span for span in reading.clauses if not _is_in(question.asking, span)])
    pressing = {term.needles for term in word_terms(in_question.strip()[:_READ], library)}
    for term in word_terms(rest[-_READ:], library):
        if not any(term.needles[0] in other.needles for other in terms):
            terms.append(term if term.needles in pressing else replace(term, weight=term.weight / 2))
    question.terms = sorted(dict.fromkeys(terms), key=lambda term: -term.weight)[:_MOST_TERMS]
    return question


def _query(text: str, question: Question, turn: Turn, names: list[Span]) -> str:
    """The clauses that ask come first for the room, then those that name a subject, then the rest."""
    room, clauses = _SHORT[turn.language], [s for s in turn.reading.clauses if text[slice(*s)].strip()]
    kept: list[Span] = []
    for start, end in sorted(clauses, key=lambda s: (not _is_in(question.asking, s), not _is_in(names, s))):
        if not kept or sum(b - a for a, b in kept) + end - start <= room:
            kept.append((start, end))
    query = ", ".join(" ".join(text[start:end].split()) for start, end in sorted(kept))[: 2 * room]
    meant = question.drugs or [one for one in question.subjects if not one.span]
    unnamed = [name for one in meant if (name := _generic(one, turn)) not in query]
    return f"{' '.join(unnamed)}: {query}" if unnamed else query


def _implied(question: Question, turn: Turn, asked: list[Asked]) -> list[Aspect]:
    """A message like "what about naproxen?" asks the last question again."""
    aspects, about = load_aspects(), (None, "drug" if question.drugs else "condition")
    repeats = phrase("elliptical", turn.language).search(turn.reading.matchable)
    earlier = [aspects[key] for key in turn.state.topic.aspects if repeats and key in aspects]
    return [one for one in earlier or _distinct(asked, "narrow", "broad") if one.about in about]


def _read_person_and_form(question: Question, turn: Turn, asked: list[Asked]) -> None:
    aspects = load_aspects()
    question.forms = _distinct(asked, "form")
    if not question.forms and any(one.span is None for one in question.drugs):
        question.forms = [aspects[key] for key in turn.state.topic.forms if key in aspects]
    if not any(one.aspect.id in _ABOUT_THE_MOTHER for one in asked):
        named = _distinct(sorted(asked, key=lambda one: -one.start), "group")
        told = "child" if turn.record.age_group == "infant" else turn.record.age_group or ""
        question.group = named[0] if named else aspects.get(told)


def _side_by_side(whole: Question, asked: list[Aspect]) -> list[Question]:
    """Each of two medicines on each aspect in turn."""
    aspects = list(dict.fromkeys(asked))[:2] or [load_aspects()[key] for key in _COMPARED]
    questions = []
    for aspect, drug in product(aspects, whole.drugs[:2]):
        one = replace(whole, subjects=[drug], drugs=[drug], aspects=[aspect], side_by_side=True)
        questions.append(replace(one, text=f"{drug.name} {aspect.name[whole.language]}"))
    return questions


def _generic(subject: Subject, turn: Turn) -> str:
    parts = [key for key in subject.concept.ingredients if key in turn.lexicon] if subject.concept else []
    return (turn.lexicon[parts[0]].name(turn.language) if len(parts) == 1 else subject.name).lower()


def _spans(subjects: list[Subject]) -> list[Span]:
    return [one.span for one in subjects if one.span]


def _key(aspect: Aspect) -> object:
    return aspect.id if aspect.role == "narrow" else aspect.sections[:1]


def _clause(turn: Turn, asked: Asked) -> Span:
    return next((span for span in turn.reading.clauses if asked.start < span[1]), (asked.start, asked.end))


def _is_in(spans: list[Span], span: Span) -> bool:
    return any(overlaps(span, other) for other in spans)


def _distinct(asked: Iterable[Asked], *roles: str) -> list[Aspect]:
    return list(dict.fromkeys(one.aspect for one in asked if one.aspect.role in roles))
