"""One turn: read, triage, consult the tools, verify, compose."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from medcite.datafiles import say
from medcite.errors import describe_fault
from medcite.lexicon import Lexicon, load_lexicon
from medcite.library.evidence import Evidence
from medcite.library.library import Library
from medcite.models.triage import load_classifier, prepare_classifier
from medcite.service.answer.answering import answer_question
from medcite.service.compose.citations import Citations
from medcite.service.compose.reply import compose
from medcite.service.interview.analysis import analyse_symptoms, resume
from medcite.service.interview.answers import take_answer
from medcite.service.interview.asides import unanswered_note
from medcite.service.interview.referral import refer
from medcite.service.llm.assistant import Assistant, connect
from medcite.service.medication.checks import check_medicines, is_suitable
from medcite.service.medication.gate import Gate
from medcite.service.medication.suggestions import Suggestions
from medcite.service.schema.observation import Claim, Observation
from medcite.service.schema.patient import GivenPatient
from medcite.service.schema.reading import Reading
from medcite.service.schema.rejection import Rejection
from medcite.service.schema.reply import LEVELS, Audience, Reply
from medcite.service.schema.state import State
from medcite.service.schema.turn import Turn
from medcite.service.triage.advice import advice_for, withheld_answer
from medcite.service.triage.gate import assess_risk
from medcite.service.understand.message import understand
from medcite.service.understand.read_back import name_of, noted_lines, what_was_noted, whose_question
from medcite.service.understand.supplied import supply
from medcite.settings import Settings
from medcite.text.forms import match_form
from medcite.text.language import detect_language

log = logging.getLogger(__name__)


@dataclass
class Work:
    """What a turn has found so far."""

    turn: Turn
    before: State
    unread: list[str]  # lines of a supplied record that couldn't be understood
    observations: list[Observation] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    rejected: list[Rejection] = field(default_factory=list)
    llm_failure: str | None = None
    faults: list[str] = field(default_factory=list)  # steps that raised, after which the reply got plainer

    def attempt(self, name: str, step: Callable[[], object]) -> bool:
        try:
            step()
        except Exception as error:
            self.faults.append(f"{name}: {describe_fault(error)}")
            log.error("%s", self.faults[-1])
            return False
        return True


@dataclass
class Result(Work):
    reply: Reply = field(kw_only=True)
    evidence: list[Evidence] = field(kw_only=True)  # of each citation

    @property
    def trace(self) -> list[str]:
        steps = [f"{item.tool}: {line}" for item in self.observations for line in item.trace]
        rejected = [f"rejected: {item.text} ({'; '.join(item.reasons)})" for item in self.rejected]
        return [*steps, *rejected, *([f"llm: {self.llm_failure}"] if self.llm_failure else []), *self.faults]


@dataclass(frozen=True)
class Screened:
    work: Work
    had_classifier: bool
    emergency: Result | None  # the reply, if one is due


class Consultation:
    def __init__(self, library: Library, settings: Settings) -> None:
        self._library, self._settings = library, settings
        self._endpoint = connect(settings) if settings.llm_url else None

    def screen(
        self, text: str, state: State, audience: Audience, may_ask: bool, patient: GivenPatient | None = None
    ) -> Screened:
        """Reads and triages, without the database, an index or the LLM. Updates `state`."""
        had_classifier = load_classifier(self._settings) is not None
        work = _read(text, state, audience, may_ask, self._library.lexicon, self._settings, patient)
        _triage(work)
        return Screened(work, had_classifier, _emergency(work))

    def run(
        self, text: str, state: State, audience: Audience, may_ask: bool, patient: GivenPatient | None = None
    ) -> Result:
        """Updates `state`."""
        work = _read(text, state, audience, may_ask, self._library.lexicon, self._settings, patient)
        prepare_classifier(self._settings)
        _triage(work)
        return self._answer(work)

    def go_on(self, screened: Screened, start: State) -> Result | None:
        """Finishes a screened turn, once. None if reading it now, from `start`, could find something else."""
        work = screened.work
        is_same = work.before == start and work.turn.lexicon is self._library.lexicon
        if is_same and screened.had_classifier and not work.faults:
            return self._answer(work)
        return None

    def _answer(self, work: Work) -> Result:
        if work.turn.state.risk.level == "emergency":
            work.attempt("checks", partial(self._check, work))
        elif withheld := withheld_answer(work.turn):
            work.observations.append(withheld)
        elif work.faults or not work.attempt("tools", partial(self._consult, work)):
            _fail(work)
        return _result(work)

    def _check(self, work: Work) -> None:
        turn = work.turn
        checked = check_medicines(turn, self._library)
        work.observations.append(checked)
        if turn.reading.may_concern is not None and turn.record.regimen.named:
            other = turn.asked_for(turn.reading.may_concern)
            person, told = name_of(other.record, turn.language), {one.text for one in checked.concerns}
            checked.concerns += [
                replace(concern, text=say("record.if_for", turn.language, person=person, text=concern.text))
                for concern in check_medicines(other, self._library).concerns
                if concern.text not in told
            ]

    def _consult(self, work: Work) -> None:
        turn, library, observations = work.turn, self._library, work.observations
        self._check(work)
        if _waits_for_a_question(work):
            observations[1].notes.append(say("record.what_next", turn.language))
            observations[1].held_back = not observations[1].concerns
            _ask_whose(work)
            return
        gate, suggestions = Gate(turn, library), Suggestions(turn, library)

        def allows(evidence: Evidence) -> bool:
            return gate.allows(evidence) and suggestions.allows(evidence)

        analysis, advice = None, advice_for(turn)
        is_deciding = observations[0].follow_up is not None  # triage's question comes before any other
        if turn.reading.intent == "symptom_inquiry":
            patient_turn = replace(turn, may_ask=turn.may_ask and not is_deciding)
            analysis = analyse_symptoms(patient_turn, library, partial(is_suitable, turn, library), advice)
            observations.append(analysis)
        if analysis is None or _leaves_room_for_a_search(analysis, turn):
            observations.append(answer_question(turn, library, allows))
            if analysis and observations[-1].claims:
                analysis.claims, analysis.opening, analysis.missing = [], [], []
        if (analysis and not analysis.held_back) or turn.state.risk.level == "high":
            observations.append(refer(turn, library))
        for item in observations:
            item.claims = [c for c in item.claims if not item.held_back and all(map(allows, c.evidence))]
        if referral := gate.referral():
            observations.insert(2, referral)
        work.claims = list(dict.fromkeys(claim for item in observations for claim in item.claims))
        if self._endpoint:
            work.attempt(
                "llm", partial(_let_llm_write, work, Assistant(self._endpoint, turn, self._settings))
            )
        observations[1].concerns += suggestions.concerns(work.claims)
        observations[-1].notes += [*_shortcomings(work, library), *unanswered_note(turn, advice)]
        _ask_whose(work)
        if turn.state.interview.interrupted and not any(item.follow_up for item in observations):
            observations.append(resume(turn))


def screen(text: str, settings: Settings) -> Reply | None:
    """The emergency reply to a first message, if one is due. It needs no library."""
    work = _read(text, State(), "patient", False, load_lexicon(settings.corpora), settings, None)
    _triage(work)
    return result.reply if (result := _emergency(work)) else None


def _emergency(work: Work) -> Result | None:
    """Made from a copy, since it is sent and stored while checks that hang may still change the work."""
    if work.turn.state.risk.level != "emergency":
        return None
    turn = replace(work.turn, state=work.turn.state.model_copy(deep=True))
    return _result(replace(work, turn=turn, observations=[*work.observations], faults=[*work.faults]))


def _read(
    text: str,
    state: State,
    audience: Audience,
    may_ask: bool,
    lexicon: Lexicon,
    settings: Settings,
    patient: GivenPatient | None,
) -> Work:
    # If the reader fails, triage still gets the bare text.
    bare = Reading(text, match_form(text), detect_language(text, state.language or "en"), person=state.about)
    turn = Turn(bare, state, audience, may_ask, lexicon, settings)
    work = Work(turn, state.model_copy(deep=True), supply(patient, state, lexicon) if patient else [])
    work.attempt("reading", lambda: setattr(turn, "reading", understand(text, state, lexicon)))
    work.attempt("interview", partial(take_answer, turn))
    return work


def _triage(work: Work) -> None:
    """Everyone whose trouble the message tells is triaged, and the most urgent sets the level."""
    turn, state = work.turn, work.turn.state
    others = [turn.asked_for(place) for place in turn.reading.others_unwell]
    verdict = assess_risk(turn)
    for other in others:
        theirs = assess_risk(other)
        if LEVELS.index(other.state.risk.level) > max(LEVELS.index(state.risk.level), LEVELS.index("medium")):
            verdict, state.risk = theirs, other.state.risk
            if state.risk.level == "emergency":
                state.about, turn.reading.intent = other.state.about, "emergency"
            else:
                verdict.opening.insert(
                    0, say("record.also_about", turn.language, person=name_of(other.record, turn.language))
                )
    work.observations.append(verdict)


def _let_llm_write(work: Work, assistant: Assistant) -> None:
    written = assistant.write(work.claims)
    work.claims, work.rejected, work.llm_failure = written.claims, written.rejected, written.failure


def _waits_for_a_question(work: Work) -> bool:
    """To "I take warfarin", quotes from its leaflet would answer something that nobody asked."""
    turn = work.turn
    is_idle = turn.reading.intent != "symptom_inquiry" and turn.state.risk.level != "high"
    return (
        turn.may_ask and is_idle and "only_tells" in turn.reading.asks and not turn.state.interview.unanswered
    )


def _ask_whose(work: Work) -> None:
    """A medicine or an allergy that may be someone else's stays in the checks until they say."""
    turn = work.turn
    if doubt := whose_question(turn.state, turn.lexicon, turn.language):
        key, question = doubt
        if turn.may_ask and not any(item.follow_up for item in work.observations):
            work.observations[-1].follow_up, turn.state.asked_whose = question, key
        elif key not in work.before.record.unsure:
            work.observations[-1].notes.append(question.question)


def _leaves_room_for_a_search(analysis: Observation, turn: Turn) -> bool:
    """Where no condition fits, the library may still speak to the account or to its question."""
    if analysis.held_back or analysis.out_of_scope or analysis.remedies or turn.state.interview.conditions:
        return False
    if turn.state.risk.level == "high" or turn.state.interview.asked:
        return not (analysis.claims or analysis.conclusive)  # the last message may be a bare "no"
    return not analysis.claims or bool(turn.reading.questions)


def _shortcomings(work: Work, library: Library) -> list[str]:
    language, notes = work.turn.language, []
    for document in dict.fromkeys(item.document for claim in work.claims for item in claim.evidence):
        if lacking := [say(f"sections.{kind}", language) for kind in library.lacks(document.id)]:
            sections = say("compose.separator", language).join(lacking)
            notes.append(say("compose.incomplete", language, title=document.title, sections=sections))
    return [*notes, say("compose.keywords_only", language)] if library.dense.down else notes


def _fail(work: Work) -> None:
    """Keeps the level and any alert, and withholds all else."""
    concerns = [concern for item in work.observations for concern in item.concerns]
    apology = say("compose.failed", work.turn.language)
    work.observations[1:] = [Observation("disease_knowledge", concerns=concerns, opening=[apology])]
    work.claims = []


def _result(work: Work) -> Result:
    turn, citations = work.turn, Citations(work.turn.language)
    # A reply that refers shows no amount, not even the patient's own, which could be taken for approval.
    amounts = not any(item.referred for item in work.observations)
    noted = what_was_noted(work.before, turn.state, turn.lexicon, turn.language, amounts)
    understood = noted_lines(noted, work.unread, work.before, turn.state, turn.language)
    reply = compose(turn, understood, work.observations, work.claims, citations)
    return Result(**vars(work), reply=reply.model_copy(update={"noted": noted}), evidence=citations.evidence)
