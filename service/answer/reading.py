"""Reads a message as one question, or as several where it has parts."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from medcite.lexicon import Mention
from medcite.library.library import Library
from medcite.service.answer.aspects import Asked, Aspect, find_aspects, load_aspects
from medcite.service.answer.carrying import find_unnamed_subject
from medcite.service.answer.focus import in_plain_words, read_focus
from medcite.service.answer.parts import BETWEEN_DRUGS, Part, drug_groups, split_parts
from medcite.service.answer.phrases import phrase
from medcite.service.answer.question import Question
from medcite.service.answer.spans import blanked
from medcite.service.answer.subjects import distinct_conditions, distinct_drugs, is_drug, mentions_of
from medcite.service.answer.terms import word_terms
from medcite.service.schema.turn import Turn
from medcite.text.forms import match_form
from medcite.text.quantities import find_quantities

_MOST_PARTS = 3
_SHORT = {"en": 100, "zh": 32}
_BARE = {"en": 14, "zh": 3}  # letters beside a name
_DOSE_UNITS = ("mg", "mL", "IU", "unit")
_ABOUT_THE_MOTHER = ("pregnancy", "breastfeeding", "conception")


def read_questions(turn: Turn, library: Library, extra_terms: Sequence[str] = ()) -> list[Question]:
    text, language = turn.reading.matchable, turn.language
    mentions = mentions_of(turn)
    whole = Question(text, language, distinct_drugs(mentions), distinct_conditions(mentions, library))
    # A medicine that is only named as an allergy isn't what the message asks about.
    if len(whole.drugs) > 1 or not phrase("asking", language).search(text):
        whole.drugs = [drug for drug in whole.drugs if drug.id not in turn.record.allergies]
    if not whole.drugs:
        find_unnamed_subject(whole, turn, library, mentions)
    asked = find_aspects(text, language, "drug" if whole.drugs or whole.unknown else "condition")
    asked = [one for one in asked if one.aspect.role == "form" or not _is_in_a_name(one, mentions)]
    named = whole.subjects or whole.unknown or turn.reading.intent != "general_chat"
    whole.is_medical = bool(
        named or any(phrase(name, language).search(text) for name in ("medical", "one_word"))
    )
    _read_person_and_form(whole, turn, asked)
    denied = [one.mention for one in turn.reading.observed if one.context == "denied"]
    kept = blanked(text, [(one.start, one.end) for one in denied if one.concept.kind == "finding"])
    parts = split_parts(kept, language, asked, mentions)
    questions = []
    asks = [(part, drugs) for part in parts for drugs in drug_groups(whole.drugs, part)]
    for part, drugs in asks[:_MOST_PARTS]:
        question = replace(whole, drugs=drugs)
        read_focus(question, part, library)
        _read_aspects(question, part, turn)
        question.terms += word_terms(match_form(" | ".join(extra_terms)), "", library.idf)
        question.text = in_plain_words(question, part, turn.lexicon)
        questions.append(question)
    return questions


def _is_in_a_name(asked: Asked, mentions: list[Mention]) -> bool:
    """As "alcoholic" is in a disease's name, and "relief" in a product's."""
    named = (one for one in mentions if is_drug(one.concept) or one.concept.kind in ("condition", "class"))
    return any(
        one.start <= asked.start < asked.end <= one.end and one.end - one.start > asked.end - asked.start
        for one in named
        if one.concept.id not in _ABOUT_THE_MOTHER
    )


def _read_person_and_form(question: Question, turn: Turn, asked: list[Asked]) -> None:
    aspects, patient = load_aspects(), turn.record
    question.forms = _of_role("form", asked)
    if question.carried and not question.forms:
        question.forms = [aspects[key] for key in turn.state.topic.forms if key in aspects]
    if any(one.aspect.id in _ABOUT_THE_MOTHER for one in asked):
        return
    named = sorted((one for one in asked if one.aspect.role == "group"), key=lambda one: one.start)
    told = "child" if patient.age_group == "infant" else patient.age_group or ""
    question.group = named[-1].aspect if named else aspects.get(told)
    if question.group and question.group.id == told:
        question.age = patient.age_years


def _read_aspects(question: Question, part: Part, turn: Turn) -> None:
    text, language = turn.reading.matchable, question.language
    main = [one for one in part.asked if one.aspect.is_main]
    inside = _distinct(one.aspect for one in main if part.asks_at(one.start))
    question.aspects = _distinct([*inside, *(one.aspect for one in main)])
    question.hints = _of_role("hint", part.asked)
    asks = bool(phrase("asking", language).search(text))
    if turn.reading.intent == "symptom_inquiry":
        question.is_asked = asks and len(text) < _SHORT[language]
    else:
        question.is_asked = asks or bool(question.subjects or question.aspects or question.hints)
    question.is_asked &= bool(question.subjects) or len(text) < 2 * _SHORT[language]
    question.is_open = bool(phrase("open", language).search(text[part.span[0] : part.span[1]]))
    if len(question.drugs) > 1 and not (question.aspect and question.aspect.id in BETWEEN_DRUGS):
        question.aspects.insert(0, load_aspects()["interactions"])
    if (
        question.carried
        and question.drugs
        and question.conditions
        and phrase("elliptical", language).search(text)
    ):
        # "What about treating gout?" asks the last question again, for another use.
        question.aspects, inside = [one for one in question.aspects if one.id != "uses"], []
    question.aspects = question.aspects or [load_aspects()[key] for key in _implied(question, turn)]
    question.states_aspect = bool(inside)
    question.decisive = inside or question.aspects


def _implied(question: Question, turn: Turn) -> list[str]:
    """The aspect of a question that states none."""
    text, aspects = turn.reading.matchable, load_aspects()
    if phrase("elliptical", question.language).search(text):
        fitting = (None, "drug" if question.drugs else "condition")
        if earlier := [
            key for key in turn.state.topic.aspects if key in aspects and aspects[key].about in fitting
        ]:
            return earlier
    unexplained = any(term.is_telling for term in question.focus)
    if not question.drugs:
        is_bare = len(re.sub(r"\W", "", question.words)) <= _BARE[question.language]
        return (
            ["definition"]
            if question.conditions and is_bare and not (question.focus or question.carried)
            else []
        )
    if turn.reading.intent == "symptom_inquiry" and unexplained:
        question.is_open = False
        return ["side_effects"]
    hints = {hint.id for hint in question.hints}
    if any(one.unit in _DOSE_UNITS for one in find_quantities(text)) or (
        "how_much" in hints and not unexplained
    ):
        return ["dose"]
    asks_for_whom = question.group is not None and question.group.id != "adult" and "advisable" in hints
    # A yes-or-no question made of empty words was not understood: it doesn't ask what the medicine is for.
    is_closed = not (hints or question.is_open) and phrase("yes_or_no", question.language).search(text)
    if unexplained or asks_for_whom or question.shapes or is_closed:
        return []
    return (
        ["how_to_use"]
        if question.terms or question.forms or question.group or hints & {"advisable"}
        else ["uses"]
    )


def _of_role(role: str, asked: list[Asked]) -> list[Aspect]:
    return _distinct(one.aspect for one in asked if one.aspect.role == role)


def _distinct(aspects: Iterable[Aspect]) -> list[Aspect]:
    return list(dict.fromkeys(aspects))
