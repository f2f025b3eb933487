"""`medcite doctor`."""

import json
from dataclasses import asdict

import typer

from medcite.cli.common import JsonOption, settings, show


def command(as_json: JsonOption = False) -> None:
    """Try each part of this installation, and say what is wrong and what to do.

    It tries the data folder, the rules, the database with its schema and secret key, the documents and
    corrections, both indexes against the record, the models, and the LLM if one is set. It changes no data,
    and can run beside a server. A model that has never been used is downloaded. Exits with 1 if there is a
    problem; a note needs no action.
    """
    from medcite.service.doctor.examination import examine

    findings = []
    for finding in examine(settings()):
        findings.append(finding)
        if not as_json:
            verdict = "PROBLEM" if finding.verdict == "problem" else finding.verdict
            show(f"{verdict:8}{finding.part}: {finding.text}")
    problems = sum(finding.verdict == "problem" for finding in findings)
    if as_json:
        show(json.dumps(list(map(asdict, findings)), ensure_ascii=False, indent=2))
    else:
        show(f"Problems: {problems}." if problems else "Nothing is wrong.")
    if problems:
        raise typer.Exit(1)
