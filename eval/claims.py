"""Labelled claims, on which the verifier is scored."""

import csv
import io
import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pydantic import BaseModel, ValidationError

from medcite.errors import MedciteError
from medcite.eval.runs.folder import Job
from medcite.eval.runs.log import Exchange, Sample
from medcite.library.library import Library
from medcite.service.schema.rejection import Rejection
from medcite.service.verify.verifier import Verifier
from medcite.text.decoding import decode


class LabelledClaim(BaseModel):
    id: str
    claim: str
    evidence: str
    supported: bool
    title: str = ""
    lang: str = ""
    change: str = ""  # how it differs from its evidence


def claim_jobs(files: list[Path], library: Library) -> dict[str, Job]:
    """By id. A line with no `claim` is a passage, which claims name by its id under `passage`."""
    rows = [(path, row) for path in files for row in _rows(path)]
    passages = {row.get("id"): row for _, row in rows if "claim" not in row}
    verifier, jobs = Verifier(library.lexicon, library.settings), dict[str, Job]()
    for number, (path, row) in enumerate((path, row) for path, row in rows if "claim" in row):
        try:
            claim = LabelledClaim.model_validate(
                passages.get(row.get("passage"), {}) | {"id": f"{path.stem}-{number + 1}"} | row
            )
        except ValidationError as error:
            fault = error.errors()[0]
            raise MedciteError(f"{path}, claim {number + 1}: {fault['loc'][0]}: {fault['msg']}") from error
        jobs[claim.id] = partial(_judge, claim, verifier)
    if not jobs:
        raise MedciteError("There are no claims in these files.")
    return jobs


def _rows(path: Path) -> Iterator[dict[str, object]]:
    text = decode(path.read_bytes())
    try:
        if path.suffix.lower() == ".csv":  # as K-QA publishes its labels
            for row in csv.DictReader(io.StringIO(text, newline="")):
                label = row["majority_label"]
                yield {"claim": row["claim"], "evidence": row["answer"], "supported": label == "Entailment"}
        else:
            yield from (dict(json.loads(line)) for line in text.split("\n") if line.strip())
    except (KeyError, ValueError, TypeError) as error:
        raise MedciteError(f"{path} is neither JSON Lines of claims nor K-QA's table: {error}") from error


def _judge(claim: LabelledClaim, verifier: Verifier) -> Sample:
    verdict = verifier.verify(claim.claim, claim.evidence, claim.title)
    is_right = verdict.supported == claim.supported
    stopped = [Rejection(text=claim.claim, reasons=verdict.reasons)] if verdict.reasons else []
    return Sample(
        id=claim.id,
        lang=claim.lang,
        kind=claim.change,
        turns=[Exchange(message=claim.claim, stopped=stopped)],
        holds={"verdict": is_right},
        marks={"supported claims passed" if claim.supported else "unsupported claims blocked": [is_right]},
    )
