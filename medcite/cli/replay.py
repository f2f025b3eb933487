"""`medcite replay`."""

from pathlib import Path
from typing import Annotated

import typer

from medcite.cli.common import open_library, pairs, warn
from medcite.cli.runs import record_run, show_rates


def command(
    log: Annotated[Path, typer.Argument(help="Questions or dialogues: CSV, XLSX, JSON or JSON Lines.")],
    out: Annotated[
        Path | None,
        typer.Option(help="A folder for the run log and the HTML report. By default, one in ./medcite-runs."),
    ] = None,
    columns: Annotated[
        list[str] | None,
        typer.Option("--map", help="COLUMN=MEANING for an unknown column, such as body=message."),
    ] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Only the first so many consultations.")] = None,
) -> None:
    """Answer the consultations in a log, storing no conversation. Run it again to resume.

    Columns are known by the names in corpora/logs/names.yaml. With --map, a column or a key inside a dialogue
    can be: message (the patient's words), dialogue (both sides, as turns with a speaker, as "Patient: ..."
    lines, or as alternating texts), title (put before the first message), conversation and speaker (for a row
    for each turn), department, intent or level (labels to score), symptoms and symptom_status (present or
    absent), or ignore. Name an unknown speaker with --map SPEAKER=patient.

    Only the patient's side is sent, and no follow-up question is asked, since a logged "yes" answered a
    doctor. A folder that holds a run with other input, code, rules, settings or library is refused.

    In the report, `answered` counts consultations with a cited statement or alert, whether or not it is to
    the point, and `statements supported` those that pass the audit. Departments are compared where medcite
    named one, intents by the first message, and symptoms after the last. Latency leaves out HTTP and storing.
    """
    from medcite.eval.logs.reading import read_log
    from medcite.eval.runner import replay_jobs
    from medcite.eval.runs.folder import default_folder
    from medcite.eval.runs.provenance import describe_run
    from medcite.service.engine import Engine

    mapping = pairs(columns, "--map")
    found = read_log(log, mapping)
    for warning in found.warnings:
        warn(f"{log}: {warning}")
    with open_library() as library:
        library.update_indexes()  # so that Chroma searches, as it does for a server
        header = describe_run("replay", [log], len(found.consultations), library, mapping)
        header.warnings = found.warnings
        jobs = replay_jobs(Engine(library), found.consultations[:limit])
        show_rates(record_run(out or default_folder(header), header, jobs))
