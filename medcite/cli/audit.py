"""`medcite audit`."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated

import typer

from medcite.cli.common import open_library, show
from medcite.errors import MedciteError
from medcite.private_files import write_privately

_DEFAULT_REPORT = Path("medcite-audit.html")


def command(
    out: Annotated[
        list[Path] | None,
        typer.Option(help=f"A .html, .json or .csv file; may be repeated. By default, {_DEFAULT_REPORT}."),
    ] = None,
    since: Annotated[
        str | None, typer.Option(help="From this day or time: 2026-03-01. UTC by default.")
    ] = None,
    until: Annotated[str | None, typer.Option(help="To the end of this day, or to this time.")] = None,
    session: Annotated[str | None, typer.Option(help="One conversation, by its session id.")] = None,
    answer: Annotated[str | None, typer.Option(help="One answer, by its id.")] = None,
    claims: Annotated[
        Path | None, typer.Option(help="Audit another system instead: JSON Lines of `claim` and `evidence`.")
    ] = None,
) -> None:
    """Check stored answers against their sources again. Exits 1 if a citation is unsupported or altered.

    A statement is `supported` if it equals its quotes, or was reworded and passes today's verifier. It is
    `unsupported` if the verifier can't confirm it or its citation is missing, and `altered` if its quote is
    not in the passage, is cut from its sentence, or is credited to another source. An answer that doesn't
    decrypt is `damaged`, which also exits 1. `uncited` marks an alert that comes from a rule, and `blocked`
    an LLM's draft that no user saw. A source that was since replaced doesn't fail the audit, because the
    answer was right when it was given.

    The HTML shows every answer with a finding or an old source, and the latest 500 others. JSON holds
    everything, under "format": 1. CSV has a row for each source of each statement, in UTF-8 with a byte-order
    mark, and a cell that a spreadsheet would convert starts with an apostrophe.

    A line of --claims has `claim` and `evidence` (a text or a list), and may have `title`, `question` and
    `id`. Lines that share an id are one answer. The verifier is strict, so read `unsupported` there as "a
    person must look".
    """
    from medcite.service.audit.auditing import audit
    from medcite.service.audit.external import audit_claims
    from medcite.service.audit.formats import FORMATS
    from medcite.service.verify.verifier import Verifier

    paths = out or [_DEFAULT_REPORT]
    for path in paths:
        if path.suffix.lower() not in FORMATS:
            raise MedciteError(f"--out {path}: the name must end in .html, .json or .csv.")
        if claims and path.resolve() == claims.resolve():
            raise MedciteError(f"--out {path} would overwrite the claims.")
    if claims and (since or until or session or answer):
        raise MedciteError("--since, --until, --session and --answer choose stored answers, not --claims.")
    start, end = _moment(since, "--since"), _moment(until, "--until", whole_day=True)
    if start and end and start >= end:
        raise MedciteError("--since must come before --until.")
    with open_library(load_notes=False) as library:
        report = (
            audit_claims(claims, Verifier(library.lexicon, library.settings))
            if claims
            else audit(library, start, end, session, answer)
        )
    if (session or answer) and not report.answers and not report.damaged:
        raise MedciteError(f"No stored answer fits {answer or session}.")
    for path in paths:
        write_privately(path, FORMATS[path.suffix.lower()](report))
    if not claims:
        show(
            "Answered: {answered:,}. Refused: {refused:,}. Referred: {referred:,}. Urgent: {urgent:,}. "
            "Marked unhelpful: {unhelpful:,}.".format(**report.outcomes, **report.totals)
        )
    show(
        "Answers: {answers:,}. Statements: {supported:,} supported, {unsupported:,} unsupported, "
        "{altered:,} altered.\n"
        "Damaged answers: {damaged:,}. On a replaced or removed source: {outdated:,}. "
        "Drafts blocked: {blocked:,}.".format(**report.totals)
    )
    show(f"Wrote {', '.join(map(str, paths))}")
    if not report.passed:
        raise typer.Exit(1)


def _moment(text: str | None, flag: str, whole_day: bool = False) -> datetime | None:
    if not text:
        return None
    try:
        moment = datetime.fromisoformat(text)
        if whole_day and len(text) <= len("2026-03-01"):
            moment += timedelta(days=1)
    except (ValueError, OverflowError) as error:
        raise MedciteError(f"{flag} {text}: write it as 2026-03-01 or 2026-03-01T09:30+08:00.") from error
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
