"""Chooses the next question: danger signs, what separates the conditions, then duration and severity."""

from medcite.datafiles import say
from medcite.lexicon import Lexicon
from medcite.service.interview.fitting import Candidate
from medcite.service.interview.picture import Picture
from medcite.service.interview.script import MAX_QUESTIONS, Option, Question, Script
from medcite.service.schema.progress import Progress
from medcite.service.schema.reply import FollowUp
from medcite.text.language import Language

FROM_GRAPH = "other_symptoms"
_GRAPH_OPTIONS = 4


def next_question(
    picture: Picture, candidates: list[Candidate], progress: Progress, script: Script
) -> Question | None:
    if progress.stopped or len(progress.asked) >= MAX_QUESTIONS:
        return None
    relevant = [q for q in script.questions.values() if picture.complaints.intersection(q.about)]
    general = [q for q in script.questions.values() if not q.about]
    unasked = [q for q in relevant + general if q.id not in progress.asked]

    # The general danger signs stand in only for a complaint that has none of its own.
    dangers = [q for q in relevant if q.kind == "danger"] or [q for q in general if q.kind == "danger"]
    # The gravest complaint's, even if it was added late; and the one on suicide, whatever else was told.
    for question in dangers:
        if question.id in progress.asked:
            break
        if open_options(question, picture):
            return question
    for question in dangers:
        if question.if_unanswered and question in unasked and open_options(question, picture):
            return question

    patient = picture.patient
    # What is harmless at five years is an emergency at five weeks.
    if (
        progress.about_child
        and patient.age_years is None
        and (ages := [q for q in unasked if q.kind == "age"])
    ):
        return ages[0]
    known = {
        "reading": patient.vitals.get("systolic"),
        "duration": patient.duration_days,
        "severity": patient.severity,
    }
    measures = [q for kind, value in known.items() if value is None for q in unasked if q.kind == kind]
    # Duration and severity can raise the level, so the last questions are kept for them.
    if len(progress.asked) + len(measures) < MAX_QUESTIONS and not is_settled(candidates):
        written = [q for q in unasked if q.kind == "symptom" and _is_untold(q, picture)]
        best = max(
            written, key=lambda q: (_separation(q, picture, candidates, script), q.exclusive), default=None
        )
        if best and _separation(best, picture, candidates, script) > 0:
            return best
        if FROM_GRAPH not in progress.asked and (made := _from_graph(picture, candidates, script)):
            return made
    return next(iter(measures), None)


def is_settled(candidates: list[Candidate]) -> bool:
    """One condition fits, and leads every other by a typical symptom."""
    if not candidates or not candidates[0].fits:
        return False
    return all(candidates[0].score - other.score >= 1 for other in candidates[1:])


def open_options(question: Question, picture: Picture) -> list[Option]:
    return [option for option in question.options if picture.is_open(option.findings)]


def follow_up(question: Question, options: list[Option], language: Language) -> FollowUp:
    labels = [option[language] for option in options]
    if question.kind == "symptom" and not question.exclusive and len(options) > 1:
        labels.append(say("interview.all_of_these", language))
    if question.kind in ("danger", "symptom"):
        none = "neither" if question.exclusive else "none_of_these" if len(options) > 1 else "not_this"
        labels.append(say(f"interview.{none}", language))
    return FollowUp(question=question[language], options=labels)


def graph_question(findings: list[str], lexicon: Lexicon) -> Question:
    options = [
        Option(en=lexicon[f].name("en").capitalize(), zh=lexicon[f].name("zh"), findings=(f,))
        for f in findings
        if f in lexicon
    ]
    en, zh = say("interview.other_symptoms", "en"), say("interview.other_symptoms", "zh")
    return Question(id=FROM_GRAPH, kind="symptom", en=en, zh=zh, options=tuple(options))


def _is_untold(question: Question, picture: Picture) -> bool:
    return not question.exclusive or not any(all(map(picture.has, o.findings)) for o in question.options)


def _separation(question: Question, picture: Picture, candidates: list[Candidate], script: Script) -> float:
    findings = {f for option in open_options(question, picture) for f in option.findings}
    return max((_spread(finding, picture, candidates, script) for finding in findings), default=0)


def _spread(finding: str, picture: Picture, candidates: list[Candidate], script: Script) -> float:
    """How differently the candidates expect a finding. "None of them" is always a candidate too."""
    lineage = picture.lexicon.lineage(finding)
    expectations = [0.0]
    for candidate in candidates:
        profile = script.profiles.get(candidate.condition)
        unmet = [group for group in (profile.needs if profile else ()) if not any(map(picture.has, group))]
        if profile and lineage.intersection(profile.unless):
            expectations.append(-1)
        else:
            expectations.append(candidate.weights.get(finding, 0) + any(finding in group for group in unmet))
    return max(expectations) - min(expectations)


def _from_graph(picture: Picture, candidates: list[Candidate], script: Script) -> Question | None:
    """For conditions from the operator's guidelines, for which nobody wrote a question."""
    unwritten = [c for c in candidates if c.condition not in script.profiles and c.score >= 1]
    findings = {
        finding
        for candidate in unwritten
        for finding, weight in candidate.weights.items()
        if weight == 1 and picture.is_open((finding,)) and picture.lexicon.is_symptom(finding)
    }
    ranked = sorted(findings, key=lambda f: (-_spread(f, picture, candidates, script), f))
    return graph_question(ranked[:_GRAPH_OPTIONS], picture.lexicon) if ranked else None
