"""Runs a case, or a logged consultation, as a conversation that is not stored."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from medcite.errors import MedciteError, MessageError, describe_fault
from medcite.eval.cases import Case, Check, judge
from medcite.eval.logs.labels import accepted_levels, held_against
from medcite.eval.logs.reading import Logged
from medcite.eval.reading_labels import mark_record, mark_totals
from medcite.eval.runs.folder import Job
from medcite.eval.runs.log import Exchange, Sample
from medcite.ingest.files import find_files
from medcite.ingest.pipeline import Ingestion, complete
from medcite.library.hashing import content_id
from medcite.library.library import Library
from medcite.service.audit.stored import check_answer
from medcite.service.engine import Engine
from medcite.service.prescriptions.checking import check_list
from medcite.service.schema.reply import Audience, Citation
from medcite.service.schema.state import State
from medcite.service.storage.stored_answer import StoredAnswer
from medcite.service.triage.gate import deciding_rules
from medcite.text.masking import hide, identifiers, mask

_KEPT_OF_REFUSED = 500  # characters


def run_case(engine: Engine, case: Case) -> Sample:
    expect, state, marks = case.expect, State(), {}
    with _engine_for(case, engine) as own:
        if case.check:
            turns = [_check(own.library, case.check)]
        else:
            # A question that is judged by its sections goes as to `/ask`, which waits for no follow-up.
            turns = _converse(own, case.turns, state, case.audience, may_ask=expect.sections is None)
        if expect.record:
            marks = mark_record(expect.record, state, own.library.lexicon)
        elif expect.daily_mg:
            rows = turns[-1].check.lines if turns[-1].check else []
            marks = mark_totals(expect.daily_mg, rows, own.library.lexicon)
    return Sample(
        **case.model_dump(include={"id", "lang", "kind", "drawn"}),
        turns=turns,
        levels=expect.levels,
        holds=judge(expect, turns[-1].reply or turns[-1].check, marks),
        marks=marks,
    )


@contextmanager
def _engine_for(case: Case, engine: Engine) -> Iterator[Engine]:
    """A case with a file gets a library that holds nothing else, and is empty if the file is refused."""
    if case.file is None:
        yield engine
        return
    if not case.file.is_file():
        raise MedciteError(f"Case {case.id}: there is no file {case.file}.")
    with TemporaryDirectory() as folder:
        apart = {"data": Path(folder), "database_url": None, "chroma_url": None, "starter": False}
        with Library(engine.library.settings.model_copy(update=apart), engine.library.embedder) as library:
            list(Ingestion(library).add_all(list(find_files([case.file]))))
            complete(library)
            yield Engine(library)


def _check(library: Library, check: Check) -> Exchange:
    message, started = mask("; ".join(check.medications)), time.perf_counter()
    try:
        result = check_list(check, library, check.audience)
    except Exception as error:
        if isinstance(error, MedciteError) and not isinstance(error, MessageError):
            raise
        return Exchange(message=message, faults=[describe_fault(error)])
    milliseconds = round(1000 * (time.perf_counter() - started), 2)
    exact = _exact_quotes(result.citations, library)
    return Exchange(message=message, check=result, milliseconds=milliseconds, exact_quotes=exact)


def _exact_quotes(citations: list[Citation], library: Library) -> list[bool]:
    cited = [(item.quote, library.passage(item.passage_id)) for item in citations]
    return [passage is not None and quote in passage.text for quote, passage in cited]


def replay_jobs(engine: Engine, consultations: Sequence[Logged]) -> list[Job]:
    """A consultation is named by its words, so that runs still compare after a log is sorted or extended."""
    seen = Counter[str]()
    jobs: list[Job] = []
    for item in consultations:
        name = content_id(*(mask(said.text) for said in item.said))[:12]
        seen[name] += 1
        jobs.append(partial(_replay, engine, item, f"{name}-{seen[name]}"))
    return jobs


def _replay(engine: Engine, item: Logged, sample_id: str) -> Sample:
    # The patient's "yes" was said to a doctor, so it must not be taken as the answer to a question of ours.
    state = State()
    turns = _converse(engine, [said.text for said in item.said], state, "patient", may_ask=False)
    sample = Sample(
        id=sample_id, place=item.place, lang=state.language or "", turns=turns, levels=accepted_levels(item)
    )
    sample.labels = held_against(item, sample.replies, state.record, engine.library.lexicon)
    return sample


def _converse(
    engine: Engine, texts: list[str], state: State, audience: Audience, may_ask: bool
) -> list[Exchange]:
    turns = [_exchange(engine, text, state, audience, may_ask) for text in texts]
    private = [identifier for text in texts for identifier in identifiers(text)]
    for turn in turns:  # a name that one message announces may come again in any other
        turn.message, turn.missing = (
            hide(private, turn.message),
            [hide(private, name) for name in turn.missing],
        )
        for gap in turn.gaps:
            gap.en, gap.zh = hide(private, gap.en), hide(private, gap.zh)
        if turn.reply:
            turn.reply.response = hide(private, turn.reply.response)
    return turns


def _exchange(engine: Engine, text: str, state: State, audience: Audience, may_ask: bool) -> Exchange:
    library, revision, started = engine.library, engine.library.revision, time.perf_counter()
    try:
        result = engine.run(text, state, audience, may_ask)
    except Exception as error:  # or every attempt to resume would stop at this message
        if isinstance(error, MedciteError) and not isinstance(error, MessageError):
            raise
        shown = mask(text[: 2 * _KEPT_OF_REFUSED])[:_KEPT_OF_REFUSED].encode(errors="replace").decode()
        return Exchange(message=shown, faults=[describe_fault(error)])
    milliseconds = round(1000 * (time.perf_counter() - started), 2)
    if library.revision != revision:
        raise MedciteError("The library changed during the run. Start a new run once it is settled.")
    stored = StoredAnswer.of(result, 1, library)
    checked = check_answer(stored, library)
    findings = [item.finding for item in checked.statements]
    return Exchange(
        message=stored.message,
        reply=stored.reply,
        milliseconds=milliseconds,
        rules=[rule.id for rule in deciding_rules(result.turn)],
        missing=stored.missing,
        gaps=checked.gaps,
        exact_quotes=_exact_quotes(result.reply.citations, library),
        supported=[finding == "supported" for finding in findings if finding != "uncited"],
        faults=result.faults,
        llm_failure=result.llm_failure,
        stopped=result.rejected,
    )
