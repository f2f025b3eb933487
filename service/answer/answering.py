"""Answers a question with quoted sentences, or says what the library lacks."""

from collections.abc import Callable
from functools import partial
from itertools import product

from medcite.datafiles import say
from medcite.library.drug_table import is_corrected
from medcite.library.evidence import Evidence
from medcite.library.leaflets import in_other_versions, rival_limits
from medcite.library.library import Library
from medcite.service.answer.aspects import phrase
from medcite.service.answer.candidates import gather
from medcite.service.answer.questions import Question, read_questions
from medcite.service.answer.ranking import rank
from medcite.service.answer.refusal import what_is_missing, what_is_nearby, what_stays_open
from medcite.service.answer.selection import select, touch
from medcite.service.answer.vetoes import veto
from medcite.service.schema.observation import Claim, Observation
from medcite.service.schema.topic import Topic
from medcite.service.schema.turn import Turn

_DISAGREEMENTS = {"disagree": rival_limits, "versions": in_other_versions}
_OTHER_TALK = {"thanks": "thanks", "greeting": "scope", "machine": "scope", "animal": "animal"}


def answer_question(turn: Turn, library: Library, allows: Callable[[Evidence], bool]) -> Observation:
    """`allows` is asked only of what would be shown."""
    language, text, tell = turn.language, turn.reading.matchable, partial(_tell, turn)
    for name, reply in _OTHER_TALK.items():
        if phrase(name, language).search(text) and not (name == "greeting" and turn.reading.observed):
            return Observation("disease_knowledge", opening=[tell(reply)], out_of_scope=True)
    questions = read_questions(turn, library)
    result = Observation("drug_query" if questions[0].drugs else "disease_knowledge")
    claims: dict[Evidence, Claim] = {}
    refused = []
    for question in questions:
        quotes = _answer_part(question, len(questions), turn, library, allows, result)
        refused += [question] if quotes is None else []
        for evidence in quotes or ():
            claims.setdefault(evidence, Claim((evidence,), heading=_heading(evidence, question, questions)))
    result.claims, documents = list(claims.values()), list(dict.fromkeys(one.document for one in claims))
    corrected = dict.fromkeys(one.document.title for one in claims if is_corrected(library, one))
    result.notes += [tell("corrected", title=title) for title in corrected]
    if documents and all(document.language != language for document in documents):
        result.opening.append(tell("other_language"))
    is_chat = turn.reading.intent == "general_chat" and not phrase("medical", language).search(text)
    if is_chat and not (claims or questions[0].subjects):
        tells_a_fact = turn.reading.stated or turn.reading.mentions or "corrects" in turn.reading.asks
        result.opening, result.out_of_scope = [] if tells_a_fact else [tell("scope")], True
        return result
    if refused and (refused[0].asking or not refused[0].is_account):
        refusals = [what_is_missing(question, library, bool(claims)) for question in refused]
        result.missing = list(dict.fromkeys(name for _, names in refusals for name in names))
        nearby = "" if claims else what_is_nearby(refused[0], library)
        whom = tell("ask_pharmacist" if result.tool == "drug_query" else "ask_doctor")
        lines = dict.fromkeys([*(line for line, _ in refusals), nearby, whom])
        (result.notes if claims else result.opening).append(tell("space").join(filter(None, lines)))
    turn.state.topic = _topic(questions)
    return result


def _answer_part(
    question: Question,
    parts: int,
    turn: Turn,
    library: Library,
    allows: Callable[[Evidence], bool],
    result: Observation,
) -> list[Evidence] | None:
    """None if no source answers it; empty if one does, but may not be shown."""
    found, tell = gather(question, library), partial(_tell, turn)
    for candidate in found:
        candidate.dropped = veto(candidate, question, library)
    sound = [one for one in found if not one.dropped]
    ranked, is_answered = rank(sound, question, library)
    chosen = select(ranked, sound, question, allows, parts) if is_answered else []
    verdict = "kept" if is_answered else "refused"
    result.trace += [
        f"Read as: {question.describe()}",
        f"{len(found)} sentences found, {len(found) - len(sound)} vetoed; "
        f"the chance of an answer is {sum(one.chance for one in ranked):.0%}",
        *(
            f"{one.chance:4.0%} {f'dropped, {one.dropped}' if one.dropped else verdict}: "
            f"[{one.hit.document.title[:30]}, {one.hit.passage.section_kind}] {one.evidence.quote[:80]}"
            for one in ranked[:8]
        ),
    ]
    if not chosen:
        return [] if is_answered else None
    documents = list(dict.fromkeys(one.document for one in chosen))
    asked = {kind for aspect in question.aspects for kind in aspect.sections[:1]}
    result.notes += [
        tell("incomplete", title=one.title) for one in documents if asked & {*library.lacks(one.id)}
    ]
    result.notes += what_stays_open(question, chosen)
    if question.is_account and any(one.kind == "guideline" for one in documents):
        result.notes.append(tell("no_diagnosis"))
    for shown, (note, find) in product(list(chosen), _DISAGREEMENTS.items()):
        for rival in filter(allows, find(shown, library)):
            chosen += [] if any(touch(one, rival) for one in chosen) else [rival]
            first, second = sorted(
                f"{one.title} ({one.date or tell('undated')})" for one in (shown.document, rival.document)
            )
            result.notes.append(tell(note, first=first, second=second))
    return chosen


def _heading(evidence: Evidence, question: Question, questions: list[Question]) -> str:
    """Where a message asks several things, each answer says which it is for."""
    if not question.aspects or all(other.aspects[:1] == question.aspects[:1] for other in questions):
        return ""
    aspect = question.aspects[0].name[question.language]
    return say("answer.part", question.language, title=evidence.document.title, aspect=aspect)


def _topic(questions: list[Question]) -> Topic:
    subjects = [one for question in questions for one in question.drugs or question.subjects]
    ids = list(dict.fromkeys(one.concept.id for one in subjects if one.concept))
    return Topic(
        subjects=ids,
        unknown=subjects[-1].name if subjects and not ids else "",
        aspects=[aspect.id for aspect in questions[-1].aspects],
        forms=[form.id for form in questions[-1].forms],
    )


def _tell(turn: Turn, key: str, **values: object) -> str:
    return say(f"answer.{key}", turn.language, **values)
