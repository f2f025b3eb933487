"""Verdicts on a run's replies, from `verdicts.jsonl` beside its log: an `id` and a `verdict` on each line."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, get_args

from pydantic import BaseModel

from medcite.errors import MedciteError
from medcite.eval.cases import read_lines
from medcite.eval.rates import Rate
from medcite.eval.runs.log import Sample

Verdict = Literal["useful", "partly", "beside", "refused", "harmful"]


class _Judged(BaseModel):
    id: str
    verdict: Verdict


def verdict_rates(folder: Path, samples: Sequence[Sample]) -> dict[str, Rate]:
    path = folder / "verdicts.jsonl"
    if not path.exists():
        return {}
    given = {line.id: line.verdict for _, line in read_lines(path, _Judged)}
    if odd := sorted(given.keys() ^ {sample.id for sample in samples}):
        raise MedciteError(f"{path} must judge every sample of its run, and no other. See {odd[0]}.")
    rates = {name: Rate.of(one == name for one in given.values()) for name in get_args(Verdict)}
    return rates | {"useful or partly": Rate.of(one in ("useful", "partly") for one in given.values())}
