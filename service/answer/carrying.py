"""Finds the subject of a message that names no known medicine: an unknown name, or the one carried over."""

import re
from collections import defaultdict
from functools import cache, lru_cache

from medcite.datafiles import load_file
from medcite.lexicon import Concept, Mention
from medcite.library.catalog import Catalog
from medcite.library.library import Library
from medcite.service.answer.aspects import find_aspects
from medcite.service.answer.phrases import phrase, stop_words
from medcite.service.answer.question import Question
from medcite.service.answer.spans import blanked
from medcite.service.answer.subjects import compound_of, concepts_of, is_drug
from medcite.service.answer.terms import is_unseen, word_terms
from medcite.service.schema.turn import Turn
from medcite.text.language import HAN, Language
from medcite.text.tokens import cut, stem

_NAME_LENGTH = {"en": 5, "zh": 3}
_SELDOM = 4.5  # below the rarity of an unseen word: in some 40 passages at most
_IN_NO_NAME = re.compile("[了的是我你他她吗呢这那]")
_MAY_BEGIN_A_NAME = "地可比"


def find_unnamed_subject(question: Question, turn: Turn, library: Library, mentions: list[Mention]) -> None:
    text, language, topic = question.text, question.language, turn.state.topic
    spans = [(mention.start, mention.end) for mention in mentions]
    if product := _named_in_a_title(blanked(text, spans), library):
        question.drugs = [product]
        return
    question.unknown = _shaped_like_a_medicine(blanked(text, spans), language, library)
    if question.unknown:
        return
    spans += [span for one in find_aspects(text, language, "drug") for span in one.words]
    foreign = _foreign_word(blanked(text, spans), language, library)
    points_back = bool(phrase("pointing", language).search(text))
    earlier = _earlier_subjects(turn, points_back) if points_back or not foreign else []
    if earlier and _leans_on(earlier[0], question, points_back):
        question.carried, question.last_quoted = True, topic.documents
        if is_drug(earlier[0]):
            question.drugs = earlier
        else:
            question.conditions = earlier
    elif not question.conditions and not any(mention.concept.kind == "class" for mention in mentions):
        if foreign and phrase("about_a_medicine", language).search(text):
            question.unknown = foreign
        elif points_back or phrase("elliptical", language).search(text):
            question.unknown = topic.unknown
        if not question.unknown:
            implied = (key for key, pattern in _implied_subjects().items() if pattern.search(text))
            question.conditions = concepts_of(implied, turn.lexicon)[:1]


@cache
def _implied_subjects() -> dict[str, re.Pattern[str]]:
    return load_file("questions/subjects.yaml", dict[str, re.Pattern[str]])


def _earlier_subjects(turn: Turn, points_back: bool) -> list[Concept]:
    topic, patient = turn.state.topic, turn.record
    if topic.subjects or topic.unknown:
        return concepts_of(topic.subjects, turn.lexicon)
    taken = [drug for drug in concepts_of(patient.drugs[-1:], turn.lexicon) if points_back and is_drug(drug)]
    told = concepts_of(
        [key for key, context in patient.findings.items() if context == "present"], turn.lexicon
    )
    concluded = concepts_of(turn.state.interview.conditions[:1], turn.lexicon)
    return taken or concluded or [concept for concept in told if concept.kind == "condition"][-1:]


def _leans_on(earlier: Concept, question: Question, points_back: bool) -> bool:
    text, language = question.text, question.language
    follows = points_back or bool(phrase("elliptical", language).search(text))
    of_condition = find_aspects(text, language, "condition")
    if not is_drug(earlier):
        return not question.conditions and (follows or bool(of_condition))
    if question.conditions and any(one.aspect.is_main and one.aspect.about for one in of_condition):
        return follows
    return follows or bool(find_aspects(text, language, "drug"))


def _named_in_a_title(unexplained: str, library: Library) -> Concept | None:
    """A trade name that opens a leaflet's title, and that the library hardly uses otherwise."""
    for word in re.findall(r"[a-z][a-z-]{5,}", unexplained):
        recipes = _title_words(library.catalog).get(word, set())
        if len(recipes) == 1 and max(map(library.idf, cut(word))) >= library.idf("\0") - _SELDOM:
            return compound_of(min(recipes), library.lexicon, name=word)
    return None


@lru_cache(maxsize=2)
def _title_words(catalog: Catalog) -> dict[str, set[tuple[str, ...]]]:
    words: dict[str, set[tuple[str, ...]]] = defaultdict(set)
    for document in catalog.documents.values():
        if (
            document.kind == "leaflet"
            and document.category == "human"
            and "(" in document.title
            and document.subjects
        ):
            words[document.title.split()[0].lower()].add(tuple(sorted(document.subjects)))
    return words


def _shaped_like_a_medicine(unexplained: str, language: Language, library: Library) -> str:
    for found in phrase("medicine_name", language).finditer(unexplained):
        name = found[0]
        if HAN.match(name):
            words = cut(name)
            while words and words[0] in stop_words() and words[0] not in _MAY_BEGIN_A_NAME:
                del words[0]
            name = "".join(words)
        if not _IN_NO_NAME.search(name) and _is_foreign(name, language, library):
            return name
    return ""


def _foreign_word(unexplained: str, language: Language, library: Library) -> str:
    """A word that no document uses, and that may be a new subject."""
    known = {term.label for term in word_terms(unexplained, unexplained, library.idf) if term.known}
    passed = stop_words() | known
    if language == "en":
        runs = [word for word in re.findall("[a-z]+", unexplained) if stem(word) not in passed]
    else:
        clauses = (cut(clause) for clause in re.findall(r"[^\W\d]+", unexplained))
        marked = ("".join(" " if word in passed else word for word in clause) for clause in clauses)
        runs = " ".join(marked).split()
    return next((run for run in runs if _is_foreign(run, language, library)), "")


def _is_foreign(name: str, language: Language, library: Library) -> bool:
    return len(name) >= _NAME_LENGTH[language] and is_unseen(
        name if HAN.match(name) else stem(name), library.idf
    )
