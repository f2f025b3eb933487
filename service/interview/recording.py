"""Adds an answer to what is known of the patient."""

from medcite.service.interview import short_answers
from medcite.service.interview.asking import open_options
from medcite.service.interview.picture import Picture
from medcite.service.interview.script import Option, Question, wording
from medcite.service.schema.turn import Turn

_SIGN_OF_LEVEL = {"emergency": "danger_sign_emergency", "high": "danger_sign_urgent"}
_YOUNGEST, _ADOLESCENT = 0.25, 12


def read_answer(turn: Turn, question: Question, told: list[str], asks: bool) -> bool:
    """Whether the message answers the question. `asks` is true if it puts a question of its own."""
    if question.kind == "reading":
        return turn.state.interview.gave_reading
    if question.kind == "age":
        return not asks and _read_age(turn, question)
    if question.kind in ("duration", "severity"):
        return not (asks and turn.reading.observed) and _read_measure(turn, question)
    text, words, progress = turn.reading.matchable, wording(), turn.state.interview
    plain = short_answers.plain(text)
    shown = [question.options[index] for index in progress.shown if index < len(question.options)]
    chosen = short_answers.labelled(text, shown) or short_answers.numbered(text, shown)
    is_yes = bool(words.yes.fullmatch(plain))
    may_be_yes = is_yes or bool(
        question.kind == "danger" and words.maybe.match(plain) and not told and not words.no.search(plain)
    )
    if not chosen and (words.all.fullmatch(plain) or (len(shown) == 1 and may_be_yes)):
        chosen = shown
    if not chosen and not asks:
        chosen = short_answers.described(text, shown)
    chosen = chosen or [o for o in shown if o.findings and set(o.findings) & set(told) and _holds(o, turn)]
    for option in chosen:
        _confirm(turn, option)
    if chosen:
        if question.exclusive:
            _deny(turn, shown)
        return True
    if words.no.match(plain) and not words.unsure.search(plain):
        _deny(turn, open_options(question, Picture(turn)))
        return True
    if may_be_yes:
        if question.kind == "danger":
            surely_emergency = is_yes and all(option.level == "emergency" for option in shown)
            turn.record.findings[_SIGN_OF_LEVEL["emergency" if surely_emergency else "high"]] = "present"
        progress.unclear_yes = question.id
        return True
    return False


def _read_age(turn: Turn, question: Question) -> bool:
    text, patient, options = turn.reading.matchable, turn.record, list(question.options)
    days = short_answers.days(text)
    if days and patient.duration_days == days:
        patient.duration_days = None  # "two months" was an age, but had been read as how long it has lasted
    if picked := short_answers.labelled(text, options) or short_answers.described(text, options):
        years = picked[0].value or 0
        # A range gives a group and no exact age, but the rules for the youngest need a number.
        patient.age_years = years if years < _YOUNGEST else None
    elif (years := patient.age_years or (days or 0) / 365.25 or short_answers.score(text) or 0) > 0:
        patient.age_years = years
    else:
        return False
    patient.age_group = "infant" if years < 1 else "child" if years < _ADOLESCENT else patient.age_group
    return True


def _read_measure(turn: Turn, question: Question) -> bool:
    text, patient, options = turn.reading.matchable, turn.record, list(question.options)
    pressed = short_answers.labelled(text, options)
    value = pressed[0].value if pressed else None
    if value is None:
        value = short_answers.days(text) if question.kind == "duration" else short_answers.score(text)
    if value is None and (said := short_answers.described(text, options)):
        value = said[-1].value
    if value is None:
        return False
    if question.kind == "duration":
        patient.duration_days = value
    else:
        patient.severity = value
    return True


def _holds(option: Option, turn: Turn) -> bool:
    return all(map(Picture(turn).has, option.findings))


def _confirm(turn: Turn, option: Option) -> None:
    findings = turn.record.findings
    findings.update(dict.fromkeys(option.findings, "present"))
    turn.state.interview.symptoms += [f for f in option.findings if turn.lexicon.is_symptom(f)]
    if option.level:
        findings[_SIGN_OF_LEVEL[option.level]] = "present"


def _deny(turn: Turn, options: list[Option]) -> None:
    """No to "fever with a stiff neck" denies neither alone, and no answer undoes what was told."""
    picture = Picture(turn)
    for option in options:
        if len(option.findings) == 1 and not picture.has(option.findings[0]):
            turn.record.findings[option.findings[0]] = "denied"
