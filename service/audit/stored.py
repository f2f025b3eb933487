"""Checks a stored answer against the record, trusting nothing that it says of itself."""

import re
from collections.abc import Iterator

from medcite.datafiles import say
from medcite.library.clause_quotes import possible_cuts
from medcite.library.documents import Passage
from medcite.library.library import Library
from medcite.service.audit.gaps import gaps_of
from medcite.service.audit.report import CheckedAnswer, CheckedStatement, Finding, Source
from medcite.service.compose.citations import SOURCE_REFERENCE
from medcite.service.schema.reply import Alert, Citation, Reply, Statement
from medcite.service.storage.stored_answer import StoredAnswer
from medcite.service.verify.quoting import ONLY_QUOTED, must_be_quoted
from medcite.service.verify.verifier import Verifier

_LAYOUT = re.compile(rf"{SOURCE_REFERENCE.pattern}|[\s;]")
_CITED_LINE = re.compile(r"^ *- (.*) ((?:\[\d+\])+)$", re.MULTILINE)
_HIDDEN = "***"  # stands for an identifier in a stored response


def check_answer(answer: StoredAnswer, library: Library) -> CheckedAnswer:
    reply = answer.reply
    versions = dict(enumerate(answer.versions))
    sources = {
        citation.n: _source(citation, versions.get(index, ""), reply, library)
        for index, citation in enumerate(reply.citations)
    }
    statements = [_statement(statement, sources, library) for statement in reply.statements]
    statements += [_alert(alert, sources) for alert in reply.alerts]
    used = {source.n for statement in statements for source in statement.sources}
    faults = [f"[{n}] {source.fault}" for n, source in sources.items() if source.fault and n not in used]
    return CheckedAnswer(
        id=answer.answer_id,
        question=answer.message,
        statements=statements,
        faults=[*faults, *_response_faults(reply)],
        conversation=answer.conversation_id,
        created_at=answer.created_at,
        outcome=reply.outcome,
        model=answer.model,
        llm_failure=answer.llm_failure,
        rules=answer.rules,
        settings=answer.settings,
        blocked=answer.rejected,
        missing=answer.missing,
        kind=answer.kind,
        language=reply.language,
        urgency=reply.urgency,
        gaps=gaps_of(answer, library),
        helpful=answer.helpful,
        response=reply.response if answer.helpful is False else "",
    )


def _source(citation: Citation, version_id: str, reply: Reply, library: Library) -> Source:
    source = Source(**citation.model_dump(exclude={"url", "date", "note"}), version=version_id)
    passage = library.passage(citation.passage_id)
    version = library.version(passage.document_id) if passage else None
    if passage is None or version is None:
        source.fault = "its passage is not in the record"
        return source
    source.status = version.status
    if not citation.quote.strip() or citation.quote not in passage.text:
        source.after, source.fault = passage.text, "the quote is not in its passage"
        return source
    source.before, _, source.after = passage.text.partition(citation.quote)
    cited = (version_id, citation.title, citation.file, citation.section, citation.date or "")
    if cited != (version.id, version.title, version.file, passage.section, version.date):
        source.fault = f"the passage is from another source: {version.title}, {passage.section}"
    elif not _is_whole(citation.quote, passage, [item.quote for item in reply.citations]):
        source.fault = "the quote is cut from its sentence, or from the lead-in to its list"
    return source


def _is_whole(quote: str, passage: Passage, all_quotes: list[str]) -> bool:
    """ "Give to children" is a substring of "Do not give to children", and no quote of it."""
    lead_ins = [sentence.lead_in for sentence in passage.sentences if sentence.lead_in]
    ends = {sentence.end for sentence in passage.sentences} | {end for _, end in lead_ins}
    starts = [start for start, _ in lead_ins] + [
        sentence.start
        for index, sentence in enumerate(passage.sentences)
        if any(passage.lead_in_text(index) in other for other in all_quotes)
    ]
    # The prescription gate may cut a dose out of a sentence, at its commas.
    cuts = possible_cuts(passage)
    starts, ends = starts + [start for start, _ in cuts], ends | {end for _, end in cuts}
    return any(passage.text.startswith(quote, start) and start + len(quote) in ends for start in starts)


def _statement(statement: Statement, sources: dict[int, Source], library: Library) -> CheckedStatement:
    cited = [sources[n] for n in statement.citations if n in sources]
    finding, reasons = _citation_faults(statement.citations, sources)
    quotes, verifier = [source.quote for source in cited], Verifier(library.lexicon, library.settings)
    if not reasons and statement.wording == "quoted" and statement.text != " ".join(quotes):
        finding, reasons = "altered", ["it is marked as quoted, and differs from its quote"]
    elif not reasons and statement.wording == "reworded":
        reasons = verifier.verify(statement.text, quotes, cited[0].title).reasons
        if must_be_quoted(statement.text):
            reasons.append(ONLY_QUOTED)
        finding = "unsupported" if reasons else "supported"
    if not reasons and statement.translation:
        reasons = verifier.verify_translation(statement.translation, " ".join(quotes), cited[0].title).reasons
        finding = "unsupported" if reasons else "supported"
    return CheckedStatement(
        kind=statement.wording,
        text=statement.text,
        translation=statement.translation,
        finding=finding,
        reasons=reasons,
        sources=cited,
    )


def _alert(alert: Alert, sources: dict[int, Source]) -> CheckedStatement:
    cited = [sources[n] for n in alert.citations if n in sources]
    finding, reasons = _citation_faults(alert.citations, sources)
    if not alert.citations:
        finding = "unsupported" if _CITED_LINE.search(alert.text) else "uncited"
        reasons = ["it shows a quote, and cites nothing"] if finding == "unsupported" else []
    elif not reasons and not all(_holds(alert.text, source.quote) for source in cited):
        finding, reasons = "altered", ["its text no longer holds the quote that it cites"]
    return CheckedStatement(kind="alert", text=alert.text, finding=finding, reasons=reasons, sources=cited)


def _citation_faults(numbers: list[int], sources: dict[int, Source]) -> tuple[Finding, list[str]]:
    if unknown := [f"it cites [{n}], which the answer doesn't have" for n in numbers if n not in sources]:
        return "unsupported", unknown
    faults = [f"[{n}] {sources[n].fault}" for n in numbers if sources[n].fault]
    return "altered" if faults else "supported", faults


def _response_faults(reply: Reply) -> Iterator[str]:
    """The text that the user read must say what the statements say, under the same numbers."""
    if reply.outcome == "emergency" or _HIDDEN in reply.response:
        return
    parts: list[Statement | Alert] = [*reply.statements, *reply.alerts]
    for text, markers in _CITED_LINE.findall(reply.response):
        numbers = {int(n) for n in re.findall(r"\d+", markers)}
        text = text.removeprefix(say("compose.reworded", reply.language, text=""))
        if not any(numbers <= set(part.citations) and _holds(part.text, text) for part in parts):
            yield f"the response has a cited line that no statement gives: {text} {markers}"
    for part in parts:
        if not _holds(reply.response, part.text) and not _is_list_item(part, reply):
            yield f"the response lacks the statement: {part.text}"


def _is_list_item(part: Statement | Alert, reply: Reply) -> bool:
    """Whether the response shows it as an indented item, below the rest of it as a lead-in."""
    whole = _LAYOUT.sub("", part.text)
    items = (_LAYOUT.sub("", item) for item in re.findall(r"^  - (.*) (?:\[\d+\])+$", reply.response, re.M))
    return any(whole.endswith(item) and _holds(reply.response, whole.removesuffix(item)) for item in items)


def _holds(text: str, part: str) -> bool:
    return _LAYOUT.sub("", part) in _LAYOUT.sub("", text)
