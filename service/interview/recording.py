"""Adds an answer to what is known of the patient."""

from rapidfuzz import fuzz

from medcite.service.interview.asking import open_options
from medcite.service.interview.picture import Picture
from medcite.service.interview.script import Option, Question
from medcite.service.schema.reading import Reading
from medcite.service.schema.record import Source
from medcite.service.schema.turn import Turn
from medcite.text.forms import match_form, without_punctuation
from medcite.text.masking import hide, identifiers, mask

_SIGN_OF_LEVEL = {"emergency": "danger_sign_emergency", "high": "danger_sign_urgent"}
_YOUNGEST, _ADOLESCENT = 0.25, 12
_SAME_BUT_A_SLIP = 88  # of 100


def read_answer(turn: Turn, question: Question, told: list[str], asks: bool) -> bool:
    """Whether the message answers the question. `asks` is true if it puts a question of its own."""
    if question.kind == "reading":
        return turn.state.interview.gave_reading
    if question.kind == "age":
        return not asks and _read_age(turn, question)
    if question.kind in ("duration", "severity"):
        return not (asks and turn.reading.observed) and _read_measure(turn, question)
    reading, progress = turn.reading, turn.state.interview
    shown = [question.options[index] for index in progress.shown if index < len(question.options)]
    chosen = _pressed(reading, shown)
    if reading.choice is not None and reading.choice < len(shown):
        chosen = chosen or [shown[reading.choice]]
    is_yes = reading.reply == "yes"
    may_be_yes = is_yes or (question.kind == "danger" and "maybe" in reading.asks and not told)
    if not chosen and ("all" in reading.asks or (len(shown) == 1 and may_be_yes)):
        chosen = shown
    if not chosen and not asks:
        chosen = _described(reading, shown)
    chosen = chosen or [o for o in shown if o.findings and set(o.findings) & set(told) and _holds(o, turn)]
    for option in chosen:
        _confirm(turn, option)
    if chosen:
        if question.exclusive:
            _deny(turn, shown)
        return True
    if reading.reply == "no":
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
    reading, patient, options = turn.reading, turn.record, list(question.options)
    days = reading.days
    if days and patient.duration_days == days:
        patient.duration_days = None  # "two months" was an age, but had been read as how long it has lasted
    if picked := _pressed(reading, options) or _described(reading, options):
        years = picked[0].value or 0
        # A range gives a group and no exact age, but the rules for the youngest need a number.
        patient.age_years = years if years < _YOUNGEST else None
    elif (years := patient.age_years or (days or 0) / 365.25 or reading.score or 0) > 0:
        patient.age_years = years
    else:
        return False
    _note_source("age", turn)
    patient.age_group = "infant" if years < 1 else "child" if years < _ADOLESCENT else patient.age_group
    return True


def _read_measure(turn: Turn, question: Question) -> bool:
    reading, patient, options = turn.reading, turn.record, list(question.options)
    pressed = _pressed(reading, options)
    value = pressed[0].value if pressed else None
    if value is None:
        value = reading.days if question.kind == "duration" else reading.score
    if value is None and (said := _described(reading, options)):
        value = said[-1].value
    if value is None:
        return False
    _note_source(question.kind, turn)
    if question.kind == "duration":
        patient.duration_days = value
    else:
        patient.severity = value
    return True


def echoes(reading: Reading, options: tuple[Option, ...]) -> bool:
    """Whether the message is an option's text, or part of it."""
    return any(
        without_punctuation(reading.matchable) in label for option in options for label in _labels(option)
    )


def _pressed(reading: Reading, options: list[Option]) -> list[Option]:
    """The option whose button was pressed, or whose text was typed, perhaps with a slip."""
    plain = without_punctuation(reading.matchable)
    likeness = {option: max(fuzz.ratio(plain, label) for label in _labels(option)) for option in options}
    best = max(options, key=likeness.__getitem__, default=None)
    is_slip = (
        best
        and likeness[best] >= _SAME_BUT_A_SLIP
        and reading.reply is None
        and reading.score is None
        and reading.days is None
    )
    return [best] if best and (likeness[best] == 100 or is_slip) else []


def _labels(option: Option) -> list[str]:
    return [without_punctuation(match_form(label)) for label in (option.en, option.zh)]


def _described(reading: Reading, options: list[Option]) -> list[Option]:
    return [option for option in options if reading.affirms(option.words)]


def _note_source(key: str, turn: Turn) -> None:
    words = hide(identifiers(turn.reading.text), mask(turn.reading.text))
    turn.record.sources[key] = Source(words=words[:160], turn=turn.state.turns)


def _holds(option: Option, turn: Turn) -> bool:
    return all(map(Picture(turn).has, option.findings))


def _confirm(turn: Turn, option: Option) -> None:
    findings = turn.record.findings
    findings.update(dict.fromkeys(option.findings, "present"))
    turn.state.interview.symptoms += [f for f in option.findings if turn.lexicon.is_symptom(f)]
    for finding in option.findings:
        _note_source(f"{'symptom' if turn.lexicon.is_symptom(finding) else 'condition'}:{finding}", turn)
    if option.level:
        findings[_SIGN_OF_LEVEL[option.level]] = "present"


def _deny(turn: Turn, options: list[Option]) -> None:
    """No to "fever with a stiff neck" denies neither alone, and no answer undoes what was told."""
    picture = Picture(turn)
    for option in options:
        if len(option.findings) == 1 and not picture.has(option.findings[0]):
            turn.record.findings[option.findings[0]] = "denied"
