"""What a benchmark found, as it is printed and kept for the results page."""

import os
import platform
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ValidationError

from medcite import __version__
from medcite.errors import MedciteError

# The fastest first. They decide the speed of int8 models more than the clock rate does.
_INSTRUCTIONS = {"amx_int8": "AMX", "avx512_vnni": "AVX-512 VNNI", "avx_vnni": "AVX-VNNI", "avx2": "AVX2"}


class Figure(BaseModel):
    name: str
    value: float
    unit: str = ""
    target: float | None = None
    higher_is_better: bool = False
    detail: str = ""

    @property
    def is_short(self) -> bool:
        if self.target is None:
            return False
        return self.value < self.target if self.higher_is_better else self.value > self.target

    @property
    def shown(self) -> str:
        return self._with_unit(self.value)

    @property
    def shown_target(self) -> str:
        return "" if self.target is None else self._with_unit(self.target)

    def _with_unit(self, value: float) -> str:
        number = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
        return number + (self.unit if self.unit in ("", "×", "%") else f" {self.unit}")


class Benchmark(BaseModel):
    benchmark: str
    started_at: datetime
    release: str
    processor: str
    method: str
    figures: list[Figure]

    @classmethod
    def of(cls, benchmark: str, method: str, figures: list[Figure]) -> Self:
        return cls(
            benchmark=benchmark,
            started_at=datetime.now(UTC),
            release=__version__,
            processor=processor(),
            method=method,
            figures=figures,
        )

    def save(self, folder: Path) -> Path:
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / f"{self.benchmark}.json"
        path.write_text(self.model_dump_json(indent=2), "utf-8")
        return path

    def __str__(self) -> str:
        width = max((len(figure.name) for figure in self.figures), default=0)
        lines = [f"{self.processor}. {self.method}"]
        for figure in self.figures:
            verdict = "SHORT of" if figure.is_short else "meets"
            notes = [f"{verdict} {figure.shown_target}" if figure.shown_target else "", figure.detail]
            lines.append(
                f"{figure.name:{width}} {figure.shown:>10}  {'; '.join(filter(None, notes))}".rstrip()
            )
        return "\n".join(lines)


def read_benchmarks(folder: Path) -> list[Benchmark]:
    found = []
    for path in sorted(folder.glob("*.json")):
        try:
            found.append(Benchmark.model_validate_json(path.read_bytes()))
        except ValidationError as error:
            raise MedciteError(f"{path} doesn't hold the figures of a benchmark.") from error
    return found


def processor() -> str:
    """Its name, the cores that this process may use, and its best instructions for int8."""
    facts: dict[str, str] = {}
    cores = os.cpu_count()
    if (listing := Path("/proc/cpuinfo")).exists():
        pairs = (line.partition(":") for line in listing.read_text().splitlines())
        facts = {key.strip(): value.strip() for key, _, value in pairs}
        cores = len(os.sched_getaffinity(0))
    best = [name for flag, name in _INSTRUCTIONS.items() if flag in facts.get("flags", "").split()][:1]
    name = facts.get("model name") or platform.processor() or platform.machine()
    return ", ".join([name, f"{cores} core{'s' * (cores != 1)}", *best])
