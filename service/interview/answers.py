"""Takes a message as the answer to the pending question, or else as the end of the interview."""

from medcite.service.interview.asking import FROM_GRAPH, graph_question
from medcite.service.interview.picture import Picture
from medcite.service.interview.recording import echoes, read_answer
from medcite.service.interview.script import Question, load_script
from medcite.service.schema.progress import Progress
from medcite.service.schema.turn import Turn

_MEDICINES = ("ingredient", "product", "class")
_CHILDREN = ("child", "son", "daughter", "grandchild")


def take_answer(turn: Turn) -> None:
    """Afterwards the intent is `symptom_inquiry` if the message belongs to an interview."""
    progress, reading, record = turn.state.interview, turn.reading, turn.record
    question = question_by_id(progress.pending, turn)
    progress.unanswered = progress.unanswered if question else None
    progress.pending = progress.unclear_yes = progress.again = progress.interrupted = None
    progress.wants_pressure, progress.gave_reading = False, "gives_pressure" in reading.asks
    progress.echoes_option = bool(
        question and question.kind != "danger" and echoes(reading, question.options)
    )
    # Thanks, or a bare no, once there has been a conclusion.
    takes_leave = bool(progress.department) and reading.intent != "drug_query" and "goodbye" in reading.asks
    progress.closing = takes_leave and not question
    if progress.closing:
        reading.intent = "symptom_inquiry"
        return

    present = (seen.mention.concept.id for seen in reading.observed if seen.context == "present")
    told = list(filter(turn.lexicon.is_symptom, present))
    is_late_word_on_time = progress.asked and reading.days and "fact" not in reading.asks
    if (question and _continues(turn, question, told)) or (
        is_late_word_on_time and reading.intent == "general_chat"
    ):
        reading.intent = "symptom_inquiry"
    elif (
        told
        and reading.intent == "symptom_inquiry"
        and not progress.interrupted
        and _is_new_complaint(turn, told)
    ):
        progress = _start_afresh(turn)
    progress.symptoms = list(dict.fromkeys(progress.symptoms + told))
    progress.about_child = record.age_group in ("infant", "child") or (
        record.person in _CHILDREN and not record.age_group
    )
    progress.stopped |= "stop" in reading.asks
    is_ours = asks_department(turn) or (progress.gave_reading and not asks_for_a_fact(turn))
    if is_ours and reading.intent in ("general_chat", "disease_query"):
        reading.intent = "symptom_inquiry"


def asks_department(turn: Turn) -> bool:
    return "department" in turn.reading.asks


def asks_for_a_fact(turn: Turn) -> bool:
    return "fact" in turn.reading.asks


def names_medicine(turn: Turn) -> bool:
    """Other than one that they are allergic to."""
    concepts = (seen.mention.concept for seen in turn.reading.observed)
    return any(c.kind in _MEDICINES and c.id not in turn.record.allergies for c in concepts)


def question_by_id(name: str | None, turn: Turn) -> Question | None:
    if name == FROM_GRAPH:
        return graph_question(turn.state.interview.offered, turn.lexicon)
    return load_script(turn.settings.corpora).questions.get(name or "")


def _continues(turn: Turn, question: Question, told: list[str]) -> bool:
    reading, progress = turn.reading, turn.state.interview
    is_puzzled, asks = "puzzled" in reading.asks, asks_for_a_fact(turn)
    # A danger sign counts even when a new question comes with it.
    answered = not is_puzzled and read_answer(turn, question, told, asks)
    passes = reading.reply == "unsure" or bool(reading.asks & {"stop", "declines"})
    if question.if_unanswered:
        progress.unanswered = None if answered else question.id
    # Silence on a danger sign is not a no.
    is_evaded = question.if_unanswered or (question.kind == "danger" and not told)
    if is_puzzled or (is_evaded and not answered and not passes):
        progress.again = question.id
    # "No fever" and "I take warfarin" tell us something; "ibuprofen dose" is a search.
    tells = (
        told or "first_person" in reading.asks or any(seen.context == "denied" for seen in reading.observed)
    )
    tells = tells or any(one.stance != "asked" for one in reading.medicines)
    is_search = reading.intent in ("drug_query", "disease_query") and not (
        tells or answered or passes or is_puzzled
    )
    may_return = progress.asked.count(question.id) == 1 and not (progress.stopped or question.if_unanswered)
    if (asks or is_search) and not answered and may_return:
        progress.interrupted = question.id
    return not (asks or is_search)


def _is_new_complaint(turn: Turn, told: list[str]) -> bool:
    """After an interview has ended, "it also ..." adds to it, and any other symptom starts afresh."""
    earlier = Picture(turn).complaints - {"pain"}
    return "also" not in turn.reading.asks and not any(
        turn.lexicon.lineage(finding) & earlier for finding in told
    )


def _start_afresh(turn: Turn) -> Progress:
    """How long the last complaint had lasted, and who sees it, say nothing of this one."""
    earlier, turn.state.risk.department = turn.state.interview, None
    if earlier.symptoms and turn.reading.days is None:
        turn.record.duration_days = None
    turn.state.interview = Progress(stopped=earlier.stopped, unanswered=earlier.unanswered)
    return turn.state.interview
