"""Groups the questions that went unanswered by subject, with the document that each subject needs."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel, Field
from sqlalchemy import select

from medcite.lexicon import Concept
from medcite.library.library import Library
from medcite.library.schema import versions
from medcite.service.storage.stored_answer import StoredAnswer
from medcite.text.forms import match_form

_SUBJECTS_A_QUESTION = 3
_TITLES = 3
_EXAMPLES = 5


class Gap(BaseModel):
    en: str = Field(description="The subject's name. Empty if none was recognised.")
    zh: str
    need: Literal["leaflet", "guideline", "fuller_source", "none_now", "unknown"] = Field(
        description="`fuller_source`: `documents` are silent on it. `none_now`: they have been loaded since."
    )
    documents: list[str] = []


class Unanswered(Gap):
    asked: int
    questions: list[str] = Field(description="Some of them.")


def gaps_of(answer: StoredAnswer, library: Library) -> list[Gap]:
    """Judged by today's library. Empty for a question that was answered."""
    reply, state, lexicon = answer.reply, answer.state, library.lexicon
    if answer.kind != "answer" or reply.outcome not in ("no_evidence", "answered", "referred"):
        return []
    if answer.missing:
        return [_missing(name, answer, library) for name in answer.missing[:_SUBJECTS_A_QUESTION]]
    if reply.outcome != "no_evidence":
        return []
    told = [name for name, context in state.record.findings.items() if context == "present"]
    subjects = told[:1] if reply.intent == "symptom_inquiry" and told else state.topic.subjects
    known = [lexicon[subject] for subject in subjects[:_SUBJECTS_A_QUESTION] if subject in lexicon]
    return [_gap(_as_ingredient(concept, library), library) for concept in known] or [
        Gap(en="", zh="", need="unknown")
    ]


def group_gaps(asked: Iterable[tuple[str, list[Gap]]]) -> list[Unanswered]:
    """The most asked first, and those with no subject last."""
    gaps: dict[tuple[str, str], Gap] = {}
    questions: dict[tuple[str, str], list[str]] = defaultdict(list)
    for question, its_gaps in asked:
        for name, gap in {(gap.en.casefold(), gap.need): gap for gap in its_gaps}.items():
            gaps.setdefault(name, gap)
            questions[name].append(question)
    groups = [
        Unanswered(**dict(gap), asked=len(questions[name]), questions=_commonest(questions[name]))
        for name, gap in gaps.items()
    ]
    return sorted(groups, key=lambda group: (group.need == "unknown", -group.asked))


def count_outcomes(replies: Iterable[tuple[str, str]]) -> dict[str, int]:
    """From each reply's outcome and urgency. `urgent` overlaps the others, and includes the emergencies."""
    counts = Counter[str]()
    for outcome, urgency in replies:
        counts[{"no_evidence": "refused", "out_of_scope": "refused"}.get(outcome, outcome)] += 1
        counts["urgent"] += urgency in ("urgent", "emergency")
    return {
        name: counts[name] for name in ("answered", "refused", "referred", "follow_up", "urgent", "emergency")
    }


def _missing(name: str, answer: StoredAnswer, library: Library) -> Gap:
    wording = match_form(name)
    concept = next(
        (found.concept for found in library.lexicon.find(wording) if found.wording == wording), None
    )
    if concept is None:
        return Gap(en=name, zh=name, need="leaflet")
    concept = _as_ingredient(concept, library)
    gap, asked_at = _gap(concept, library), answer.created_at.timestamp()
    about = [document.id for document in library.about(concept.id)]
    newer = select(versions.c.title).where(versions.c.id.in_(about), versions.c.added_at > asked_at)
    if about and (since := [row.title for row in library.record.rows(newer)]):
        return gap.model_copy(update={"need": "none_now", "documents": since[:_TITLES]})
    return gap.model_copy(update={"need": _kind_needed(concept), "documents": []})


def _gap(concept: Concept, library: Library) -> Gap:
    titles = list(dict.fromkeys(document.title for document in library.about(concept.id)))[:_TITLES]
    need: Literal["leaflet", "guideline", "fuller_source"] = (
        "fuller_source" if titles else _kind_needed(concept)
    )
    return Gap(en=concept.name("en"), zh=concept.name("zh"), need=need, documents=titles)


def _as_ingredient(concept: Concept, library: Library) -> Concept:
    """Brands of one ingredient are one subject."""
    is_brand = len(concept.ingredients) == 1 and concept.ingredients[0] in library.lexicon
    return library.lexicon[concept.ingredients[0]] if is_brand else concept


def _kind_needed(concept: Concept) -> Literal["leaflet", "guideline"]:
    return "guideline" if concept.kind in ("condition", "finding") else "leaflet"


def _commonest(questions: list[str]) -> list[str]:
    return [question for question, _ in Counter(questions).most_common(_EXAMPLES)]
