"""One turn: understand, gate, consult the tools, verify, compose."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from medcite.datafiles import say
from medcite.errors import describe_fault
from medcite.lexicon import Lexicon, load_lexicon
from medcite.library.evidence import Evidence
from medcite.library.library import Library
from medcite.service.answer.answering import answer_question
from medcite.service.compose.citations import Citations
from medcite.service.compose.reply import compose
from medcite.service.interview.analysis import analyse_symptoms
from medcite.service.interview.answers import take_answer
from medcite.service.interview.asides import unanswered_note
from medcite.service.interview.referral import refer
from medcite.service.llm.assistant import Assistant
from medcite.service.medication.checks import check_medicines, is_suitable
from medcite.service.medication.gate import Gate
from medcite.service.schema.observation import Claim, Observation
from medcite.service.schema.rejection import Rejection
from medcite.service.schema.reply import Audience, Reply
from medcite.service.schema.state import State
from medcite.service.schema.turn import Turn
from medcite.service.triage.advice import advice_for, withheld_answer
from medcite.service.triage.gate import Net, assess_risk
from medcite.service.triage.similarity import similarity_net
from medcite.service.understand.message import understand
from medcite.service.understand.regimen import medicines_dosed_in, note_medicines
from medcite.settings import Settings

log = logging.getLogger(__name__)


@dataclass
class Work:
    """What a turn has found so far."""

    turn: Turn
    observations: list[Observation] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    rejected: list[Rejection] = field(default_factory=list)
    llm_failure: str | None = None
    understood: bool = True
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


class Consultation:
    def __init__(self, library: Library, settings: Settings) -> None:
        self._library, self._settings = library, settings
        self._assistant = Assistant(self._settings)
        self._nets: list[Net] = [similarity_net(library.embedder, self._settings)]
        if self._settings.llm_url:
            self._nets.append(self._assistant.findings)

    def run(self, text: str, state: State, audience: Audience, may_ask: bool) -> Result:
        """Updates `state`."""
        work = _triage(text, state, audience, may_ask, self._library.lexicon, self._settings, self._nets)
        if state.risk.level == "emergency":
            work.attempt("checks", partial(self._check, work))
        elif withheld := withheld_answer(work.turn):
            work.observations.append(withheld)
        elif not work.understood or not work.attempt("tools", partial(self._consult, work)):
            _fail(work)
        return _result(work)

    def _check(self, work: Work) -> None:
        work.observations.append(check_medicines(work.turn, self._library))

    def _consult(self, work: Work) -> None:
        turn, library, observations = work.turn, self._library, work.observations
        self._check(work)
        gate = Gate(turn, library)
        analysis, advice = None, advice_for(turn)
        if turn.reading.intent == "symptom_inquiry":
            analysis = analyse_symptoms(turn, library, partial(is_suitable, turn, library), advice)
            observations.append(analysis)
        if analysis is None or not (analysis.held_back or analysis.claims or analysis.conclusive):
            terms = self._assistant.search_terms(turn) if self._settings.llm_url else []
            observations.append(answer_question(turn, library, gate.allows, terms))
        if (analysis and not analysis.held_back) or turn.state.risk.level == "high":
            observations.append(refer(turn, library))
        for item in observations:
            item.claims = [c for c in item.claims if not item.held_back and all(map(gate.allows, c.evidence))]
        if referral := gate.referral():
            observations.insert(2, referral)
        work.claims = list(dict.fromkeys(claim for item in observations for claim in item.claims))
        if self._settings.llm_url:
            work.attempt("llm", partial(self._let_llm_write, work, gate))
        observations[-1].notes += [*_shortcomings(work, library), *unanswered_note(turn, advice)]

    def _let_llm_write(self, work: Work, gate: Gate) -> None:
        for item in work.observations:
            item.candidates = list(filter(gate.allows, item.candidates))
        written = self._assistant.write(work.turn, work.observations)
        work.rejected, work.llm_failure = list(written.rejected), written.failure
        if written.claims is None:
            return
        claims: list[Claim] = []
        for claim in written.claims:
            if claim.reworded and not gate.allows_text(
                claim.reworded, medicines_dosed_in(claim.reworded, work.turn)
            ):
                reason = "gate: it failed the drug-table check or the prescription gate"
                work.rejected.append(Rejection(text=claim.reworded, reasons=[reason]))
                claims += [replace(claim, evidence=(item,), reworded=None) for item in claim.evidence]
            else:
                claims.append(claim)
        work.claims = list(dict.fromkeys(claims))


def screen(text: str, settings: Settings) -> Reply | None:
    """The emergency reply, if the rules alone call for one. It needs no library and no model."""
    work = _triage(text, State(), "patient", False, load_lexicon(settings.corpora), settings, [])
    return _result(work).reply if work.turn.state.risk.level == "emergency" else None


def _triage(
    text: str,
    state: State,
    audience: Audience,
    may_ask: bool,
    lexicon: Lexicon,
    settings: Settings,
    nets: Sequence[Net],
) -> Work:
    turn = Turn(understand(text, state, lexicon), state, audience, may_ask, lexicon, settings)
    work = Work(turn)
    work.attempt("medicines", partial(note_medicines, turn))
    work.attempt("interview", partial(take_answer, turn))
    work.understood = not work.faults
    work.observations.append(assess_risk(turn, nets))
    return work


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
    citations = Citations(work.turn.language)
    reply = compose(work.turn, work.observations, work.claims, citations)
    return Result(**vars(work), reply=reply, evidence=citations.evidence)
