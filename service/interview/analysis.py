"""The tool `symptom_analysis`: asks the next question, or says what the symptoms are consistent with."""

from collections.abc import Callable

from medcite.datafiles import say
from medcite.library.library import Library
from medcite.service.interview import asking
from medcite.service.interview.answers import asks_department, asks_for_a_fact, names_medicine, question_by_id
from medcite.service.interview.asides import brief_signs, goodbye
from medcite.service.interview.conclusion import conclude, explain_reading, only_named
from medcite.service.interview.explaining import self_care
from medcite.service.interview.fitting import Candidate, rank_conditions
from medcite.service.interview.picture import Picture
from medcite.service.interview.script import MAX_QUESTIONS, Question, Script, load_script, wording
from medcite.service.schema.observation import Advice, Observation
from medcite.service.schema.turn import Turn

# A first message with this many symptoms, or this many characters, is an account and not a vague complaint.
_FULL_ACCOUNT_SYMPTOMS = 4
_FULL_ACCOUNT_LENGTH = {"zh": 60, "en": 240}


def analyse_symptoms(
    turn: Turn, library: Library, suitable: Callable[[str], bool], advice: Advice
) -> Observation:
    progress, picture = turn.state.interview, Picture(turn)
    script = load_script(turn.settings.corpora)
    factual = asks_for_a_fact(turn) or (names_medicine(turn) and not progress.asked)
    result = Observation("symptom_analysis", conclusive=not factual)
    if progress.closing:
        result.opening.append(goodbye(turn))
        result.conclusive, result.out_of_scope, result.brief_signs = True, True, ""
        result.trace.append("the patient takes leave")
        return result
    progress.conditions = []
    progress.ruled_out += [
        profile.id
        for profile in script.profiles.values()
        if profile.id not in progress.ruled_out and turn.reading.affirms(profile.unless_words)
    ]

    if turn.state.risk.level in ("high", "emergency"):
        # A harmless name for it, or a home remedy, would be a reason to stay at home.
        result.trace.append("urgent: no questions, and no condition named")
        result.opening.append(say("interview.urgent", turn.language))
        if turn.may_ask and (unclear := script.questions.get(progress.unclear_yes or "")):
            _ask(turn, unclear, picture, result)
        return result
    if not picture.symptoms:
        result.conclusive = not factual and asks_department(turn)
        result.trace.append("no symptom recognised")
        if progress.gave_reading and not factual:
            explain_reading(turn, library, result)
        return result

    candidates = rank_conditions(picture, library, script)
    result.trace += [
        f"{c.condition}: score {c.score:.1f}, {'fits' if c.fits else 'possible'} ({', '.join(c.matched)})"
        for c in candidates[:4]
    ]
    if _wants_advice_now(turn, picture, candidates, library):
        result.trace.append("asks what to do about an illness that they name")
        conclude(turn, picture, candidates, library, suitable, result)
        return result
    if factual and not _is_met_by_advice(turn, candidates, library):
        result.trace.append("a factual question, left to the search")
        return result
    if turn.may_ask and not factual and (question := _question(turn, picture, candidates, script)):
        if not progress.asked:
            if progress.gave_reading:
                result.opening.append(say("interview.read_as_pressure", turn.language))
            result.opening.append(say("interview.start", turn.language))
        elif question.id == progress.again:
            result.opening.append(say("interview.again", turn.language))
        _ask(turn, question, picture, result)
        result.held_back, result.brief_signs = True, brief_signs(turn, question, advice)
        return result
    conclude(turn, picture, candidates, library, suitable, result)
    return result


def resume(turn: Turn) -> Observation:
    """Puts again, after the answer to the patient's own question, the one that it interrupted."""
    result, picture = Observation("symptom_analysis"), Picture(turn)
    question = question_by_id(turn.state.interview.interrupted, turn)
    if question and turn.may_ask and (not question.options or asking.open_options(question, picture)):
        _ask(turn, question, picture, result)
        result.notes.append(say("interview.back_to_it", turn.language))
    return result


def _wants_advice_now(turn: Turn, picture: Picture, candidates: list[Candidate], library: Library) -> bool:
    """ "I have a cold, what should I do?" A child's age, or any further symptom, is asked about first."""
    progress = turn.state.interview
    if progress.asked or progress.about_child or names_medicine(turn):
        return False
    named = only_named(turn, picture, candidates)
    if not named or "what_to_do" not in turn.reading.asks:
        return False
    wants_reading = load_script(turn.settings.corpora).profiles[named].measured and not asks_for_a_fact(turn)
    return not wants_reading and bool(self_care(named, library, turn.language))


def _is_met_by_advice(turn: Turn, candidates: list[Candidate], library: Library) -> bool:
    """The self-care and remedies of a condition that fits answer "what can I take?"."""
    best = next((candidate for candidate in candidates if candidate.fits), None)
    if best is None or not self_care(best.condition, library, turn.language):
        return False
    if asks_for_a_fact(turn):
        return "care_question" in turn.reading.asks
    # A medicine that they merely take is background, not the subject.
    return all(m.use == "taking" and not m.dosing.amounts for m in turn.record.regimen.in_question)


def _question(turn: Turn, picture: Picture, candidates: list[Candidate], script: Script) -> Question | None:
    progress = turn.state.interview
    if asks_department(turn):
        return None
    is_telling = len(set(picture.symptoms) - wording().nonspecific) > 1
    if not progress.asked and (
        len(turn.reading.text) >= _FULL_ACCOUNT_LENGTH[turn.language]
        or (picture.patient.duration_days is not None and is_telling and asking.is_settled(candidates))
        or (picture.patient.duration_days is not None and len(picture.symptoms) >= _FULL_ACCOUNT_SYMPTOMS)
    ):
        return None
    repeat = script.questions.get(progress.unclear_yes or progress.again or "")
    if repeat and progress.asked.count(repeat.id) == 1 and len(progress.asked) < MAX_QUESTIONS:
        is_open = not repeat.options or asking.open_options(repeat, picture)
        if is_open and not progress.stopped:
            return repeat
    return asking.next_question(picture, candidates, progress, script)


def _ask(turn: Turn, question: Question, picture: Picture, result: Observation) -> None:
    progress = turn.state.interview
    options = asking.open_options(question, picture)
    result.follow_up = asking.follow_up(question, options, turn.language)
    if question.id == progress.unclear_yes:
        result.follow_up.question = say("interview.which", turn.language)
    progress.pending, progress.wants_pressure = question.id, question.kind == "reading"
    progress.asked.append(question.id)
    progress.shown = [question.options.index(option) for option in options]
    progress.offered = [o.findings[0] for o in options] if question.id == asking.FROM_GRAPH else []
    result.trace.append(f"question {len(progress.asked)} of at most {MAX_QUESTIONS}: {question.id}")
