"""Takes a message as the answer to the pending question, or else as the end of the interview."""

import re

from medcite.service.interview import short_answers
from medcite.service.interview.asking import FROM_GRAPH, graph_question
from medcite.service.interview.picture import Picture
from medcite.service.interview.readings import note_pressure
from medcite.service.interview.recording import read_answer
from medcite.service.interview.script import Question, load_script, wording
from medcite.service.schema.progress import Progress
from medcite.service.schema.turn import Turn

_SENTENCE = re.compile(r"[^,.!?;。]+[?]?")
_MEDICINES = ("ingredient", "product", "class")


def take_answer(turn: Turn) -> None:
    """Afterwards the intent is `symptom_inquiry` if the message belongs to an interview."""
    progress, message = turn.state.interview, turn.reading
    question = _pending(turn)
    progress.unanswered = progress.unanswered if question else None
    progress.pending = progress.unclear_yes = progress.again = None
    progress.echoes_option = bool(
        question and question.kind != "danger" and short_answers.echoes(message.matchable, question.options)
    )
    progress.closing = not question and _takes_leave(turn)
    progress.gave_reading = note_pressure(turn, was_asked=bool(question and question.kind == "reading"))
    if progress.closing:
        message.intent = "symptom_inquiry"
        return
    told = [
        seen.mention.concept.id
        for seen in message.observed
        if seen.context == "present" and turn.lexicon.is_symptom(seen.mention.concept.id)
    ]
    if question and _continues(turn, question, told):
        if message.intent != "emergency":
            message.intent = "symptom_inquiry"
    elif progress.asked and message.intent == "general_chat" and _is_afterthought(turn):
        message.intent = "symptom_inquiry"
    elif told and message.intent in ("symptom_inquiry", "emergency") and _is_new_complaint(turn, told):
        progress = _start_afresh(turn)
    over = [seen.mention.concept.id for seen in message.observed if seen.context in ("denied", "past")]
    progress.gone = [f for f in dict.fromkeys(progress.gone + over) if f not in told and Picture(turn).has(f)]
    progress.symptoms = list(dict.fromkeys(progress.symptoms + told))
    progress.about_child |= bool(wording().child.search(message.matchable))
    if wording().stop.search(message.matchable):
        progress.stopped = True
    is_ours = asks_department(turn) or (progress.gave_reading and not asks_for_a_fact(turn))
    if is_ours and message.intent in ("general_chat", "disease_query"):
        message.intent = "symptom_inquiry"


def asks_department(turn: Turn) -> bool:
    return bool(wording().department.search(turn.reading.matchable))


def asks_for_a_fact(turn: Turn) -> bool:
    """Whether the message asks anything more definite than "what is this, and what should I do?"."""
    words = wording()
    if _is_puzzled(turn):
        return False
    return bool(words.impersonal.match(turn.reading.matchable)) or any(
        words.question.search(words.open_question.sub("", part).strip())
        for part in _SENTENCE.findall(turn.reading.matchable)
        if not words.department.search(part)
    )


def names_medicine(turn: Turn) -> bool:
    """Other than one that they are allergic to."""
    concepts = (seen.mention.concept for seen in turn.reading.observed)
    return any(c.kind in _MEDICINES and c.id not in turn.record.allergies for c in concepts)


def _pending(turn: Turn) -> Question | None:
    progress = turn.state.interview
    if progress.pending == FROM_GRAPH:
        return graph_question(progress.offered, turn.lexicon)
    return load_script(turn.settings.corpora).questions.get(progress.pending or "")


def _continues(turn: Turn, question: Question, told: list[str]) -> bool:
    message, words = turn.reading, wording()
    progress, text = turn.state.interview, message.matchable
    is_puzzled = _is_puzzled(turn)
    # A danger sign counts even when a new question comes with it.
    asks = asks_for_a_fact(turn)
    answered = not is_puzzled and read_answer(turn, question, told, asks)
    passes = any(pattern.search(text) for pattern in (words.stop, words.unsure, words.declines))
    if question.if_unanswered:
        progress.unanswered = None if answered else question.id
    if is_puzzled or (question.if_unanswered and not answered and not passes):
        progress.again = question.id
    if asks:
        return False
    if answered or passes or is_puzzled:
        return True
    if message.intent in ("drug_query", "disease_query"):
        # "No fever" and "I take warfarin" tell us something; "ibuprofen dose" is a search.
        denies = any(seen.context == "denied" for seen in message.observed)
        return bool(told or denies or words.first_person.match(message.matchable))
    return True


def _is_puzzled(turn: Turn) -> bool:
    return bool(wording().puzzled.fullmatch(short_answers.plain(turn.reading.matchable)))


def _takes_leave(turn: Turn) -> bool:
    """Thanks, or a bare no, once there has been a conclusion."""
    if not turn.state.interview.department or turn.reading.intent == "drug_query":
        return False
    plain = short_answers.plain(turn.reading.matchable)
    return bool(wording().goodbye.fullmatch(plain) or wording().no.fullmatch(plain))


def _is_afterthought(turn: Turn) -> bool:
    """A late word on how long it has lasted."""
    return bool(short_answers.days(turn.reading.matchable)) and not asks_for_a_fact(turn)


def _is_new_complaint(turn: Turn, told: list[str]) -> bool:
    """After an interview has ended, "it also ..." adds to it, and any other symptom starts afresh."""
    if wording().also.search(turn.reading.matchable):
        return False
    earlier = Picture(turn).complaints - {"pain"}
    return not any(turn.lexicon.lineage(finding) & earlier for finding in told)


def _start_afresh(turn: Turn) -> Progress:
    """How long the last complaint had lasted says nothing of this one."""
    earlier, patient = turn.state.interview, turn.record
    if earlier.symptoms and short_answers.days(turn.reading.matchable) is None:
        patient.duration_days = None
    turn.state.interview = Progress(stopped=earlier.stopped, gone=earlier.gone, unanswered=earlier.unanswered)
    return turn.state.interview
