"""Answers a question with quoted sentences, or says what the library lacks."""

from collections.abc import Callable, Sequence

from medcite.datafiles import say
from medcite.library.drug_table import is_corrected
from medcite.library.evidence import Evidence
from medcite.library.library import Library
from medcite.service.answer import ranking
from medcite.service.answer.candidates import Candidate, gather
from medcite.service.answer.coverage import mark_coverage
from medcite.service.answer.disagreement import rival_limit
from medcite.service.answer.paraphrase import by_meaning
from medcite.service.answer.phrases import phrase
from medcite.service.answer.question import Question
from medcite.service.answer.reading import read_questions
from medcite.service.answer.refusal import what_is_missing
from medcite.service.answer.selection import select
from medcite.service.answer.shelves import Shelf, shelves_for
from medcite.service.answer.signals import add_finer_signals, add_signals
from medcite.service.schema.observation import Claim, Observation
from medcite.service.schema.topic import Topic
from medcite.service.schema.turn import Turn

_SHORTLIST = 20
_FOR_AN_LLM = 12
_EXPLAINED = 8


def answer_question(
    turn: Turn, library: Library, allows: Callable[[Evidence], bool], extra_terms: Sequence[str] = ()
) -> Observation:
    """`allows` is asked only of what would be shown. `extra_terms` help to rank, never to accept."""
    language, text = turn.language, turn.reading.matchable
    if phrase("thanks", language).search(text):
        return _scope_note("answer.thanks", turn)
    if phrase("greeting", language).search(text) and not turn.reading.observed:
        return _scope_note("answer.scope", turn)
    if phrase("machine", language).search(text):
        return _scope_note("answer.scope", turn)
    if phrase("animal", language).search(text):
        return _scope_note("answer.animal", turn)
    questions = read_questions(turn, library, extra_terms)
    observation = Observation(
        "drug_query" if questions[0].drugs or questions[0].unknown else "disease_knowledge"
    )
    claims: dict[Evidence, Claim] = {}
    refusals = []
    for question in questions:
        observation.trace.append(f"Read as: {question.describe()}")
        quotes = _answer_part(question, len(questions), library, allows, observation)
        if quotes is None:
            refusal, missing = what_is_missing(question, library)
            refusals.append(refusal)
            observation.missing += [name for name in missing if name not in observation.missing]
            continue
        _add_rival(quotes, question, library, allows, observation)
        for evidence in quotes:
            claims.setdefault(evidence, Claim((evidence,), heading=_heading(evidence, question, questions)))
    shown, observation.claims = list(claims), list(claims.values())
    corrected = dict.fromkeys(one.document.title for one in shown if is_corrected(library, one))
    observation.notes += [say("answer.corrected", language, title=title) for title in corrected]
    if not shown and not questions[0].is_medical:
        return _scope_note("answer.scope", turn, observation.trace)
    if shown and all(evidence.document.language != language for evidence in shown):
        observation.opening.append(say("answer.other_language", language))
    if refusals:
        whom = "answer.ask_pharmacist" if observation.tool == "drug_query" else "answer.ask_doctor"
        told = say("answer.space", language).join([*dict.fromkeys(refusals), say(whom, language)])
        (observation.notes if shown else observation.opening).append(told)
    turn.state.topic = _topic(questions[-1], shown)
    return observation


def scored_candidates(question: Question, shelf: Shelf, library: Library) -> list[Candidate]:
    """The leading ones, with their signals, and with a reason on those that may not be shown."""
    candidates = gather(question, shelf, library) if shelf.documents else []
    if not candidates:
        return []
    add_signals(candidates, question, shelf, library)
    # The sentence for one age, form or second medicine may rank low until the finer signals are in.
    is_particular = question.group or question.forms or len(question.subjects) > 1
    shortlist = ranking.rank(candidates, ranking.load_weights()["signals"])[
        : None if is_particular else _SHORTLIST
    ]
    add_finer_signals(shortlist, question)
    mark_coverage(shortlist, candidates, question, shelf, library)
    return shortlist


def _answer_part(
    question: Question,
    parts: int,
    library: Library,
    allows: Callable[[Evidence], bool],
    observation: Observation,
) -> list[Evidence] | None:
    """None if no source covers it; empty if one does, but may not be shown."""
    weights = ranking.load_weights()
    for shelf in shelves_for(question, library):
        if not (candidates := scored_candidates(question, shelf, library)):
            continue
        everything = ranking.rank(candidates, weights["signals"])
        ranked = ranking.ordered([one for one in everything if not one.dropped])
        if not any(one.covers for one in ranked):
            ranked = []
        if ranked and ranking.needs_reranking(ranked, question):
            ranked = ranking.rerank(ranked, question, weights["reranking"], library.settings)
        reworded = [] if ranked else by_meaning(everything, question, shelf, library)
        ranked = ranked or reworded
        chosen = select(ranked, question, library, allows, parts)
        observation.trace += _explained(shelf, [*ranked[:_EXPLAINED], *everything[:_EXPLAINED]], chosen)
        if ranked:
            offered = [one.evidence for one in ranked if chosen and not one.dropped]
            observation.candidates += offered[: _FOR_AN_LLM // parts]
            observation.notes += _caveats(chosen, shelf, question, library)
            if chosen and reworded:
                observation.opening.append(say("answer.nearest", question.language))
            return chosen
    return None


def _heading(evidence: Evidence, question: Question, questions: list[Question]) -> str:
    """Where a message asks several things, each answer says which it is for."""
    if question.aspect is None or all(other.aspect == question.aspect for other in questions):
        return ""
    aspect = question.aspect.name[question.language]
    return say("answer.part", question.language, title=evidence.document.title, aspect=aspect)


def _caveats(chosen: list[Evidence], shelf: Shelf, question: Question, library: Library) -> list[str]:
    """What the quotes leave open, so that silence isn't read as reassurance."""
    language, notes = question.language, []
    if chosen and shelf.unmentioned:
        names = (library.lexicon[term.concept].name(language) for term in shelf.unmentioned)
        notes.append(say("answer.unmentioned", language, name=say("answer.joiner", language).join(names)))
    asked = {kind for aspect in question.aspects for kind in aspect.sections[:1]}
    for document in dict.fromkeys(evidence.document for evidence in chosen):
        if asked & set(library.lacks(document.id)):
            notes.append(say("answer.incomplete", language, title=document.title))
    return notes


def _add_rival(
    shown: list[Evidence],
    question: Question,
    library: Library,
    allows: Callable[[Evidence], bool],
    observation: Observation,
) -> None:
    if (pair := rival_limit(shown, question, library)) is None or not allows(pair[1]):
        return
    rival = pair[1]
    if not any(one.passage.id == rival.passage.id and one.first <= rival.first <= one.last for one in shown):
        shown.append(rival)
    undated = say("answer.undated", question.language)
    first, second = (f"{one.document.title} ({one.document.date or undated})" for one in pair)
    observation.notes.append(say("answer.disagree", question.language, first=first, second=second))


def _explained(shelf: Shelf, candidates: list[Candidate], chosen: list[Evidence]) -> list[str]:
    titles = list(dict.fromkeys(document.title for document in shelf.documents))
    lines = [f"Searched {len(shelf.documents)} documents ({shelf.language}): {'; '.join(titles[:4])}"]
    for one in {id(candidate): candidate for candidate in candidates}.values():
        kept = any(e.passage.id == one.passage.id and e.first <= one.index <= e.last for e in chosen)
        verdict = (
            "kept"
            if kept
            else f"dropped, {one.dropped or ('ranked too low' if chosen else 'covers too little')}"
        )
        lines.append(f"{one.score:5.1f} {verdict}: [{one.passage.section_kind}] {one.evidence.quote[:80]}")
    return lines


def _topic(question: Question, shown: list[Evidence]) -> Topic:
    return Topic(
        subjects=[concept.id for concept in question.subjects],
        unknown=question.unknown,
        aspects=[aspect.id for aspect in question.aspects],
        forms=[form.id for form in question.forms],
        documents=list(dict.fromkeys(evidence.document.id for evidence in shown[:1])),
    )


def _scope_note(key: str, turn: Turn, trace: Sequence[str] = ()) -> Observation:
    opening = [say(key, turn.language)]
    return Observation(
        "disease_knowledge", opening=opening, out_of_scope=True, trace=[*trace, "Out of scope"]
    )
