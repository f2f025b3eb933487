"""The stores that a benchmark searches: built once in its work folder, with what that cost."""

import hashlib
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from pydantic import BaseModel

from medcite.errors import MedciteError
from medcite.library.hashing import content_id
from medcite.library.library import Library
from medcite.settings import Settings, load_settings

MEDCITE = (sys.executable, "-m", "medcite")


class Cost(BaseModel):
    """Of a whole process."""

    seconds: float
    peak_mb: int


def local_settings() -> Settings:
    settings = load_settings(starter=False)
    if settings.llm_url or settings.database_url or settings.chroma_url:
        raise MedciteError("A benchmark runs with no LLM, database or Chroma server. Unset their URLs.")
    return settings


def variables(data: Path) -> dict[str, str]:
    return {"MEDCITE_DATA": str(data), "MEDCITE_STARTER": "off"}


def usual_stack(settings: Settings, store: Path) -> list[str]:
    module = "medcite.eval.benchmarks.usual_stack"
    return [sys.executable, "-m", module, settings.embedder, settings.reranker, str(store)]


def measured(command: Sequence[str], log: Path, more: Mapping[str, str]) -> Cost:
    started = time.perf_counter()
    with (
        log.open("a") as output,
        subprocess.Popen(command, env={**os.environ, **more}, stdout=output, stderr=output) as process,
    ):
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise MedciteError(f"{' '.join(command)} failed: {log.read_text(errors='replace')[-2000:]}")
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return Cost(seconds=time.perf_counter() - started, peak_mb=usage.ru_maxrss // unit)


def store_for(work: Path, name: str, embedder: str, *documents: Path) -> Path:
    """Named by what it is built from, so that other documents never meet an old store."""
    files = [(root, path) for root in documents for path in sorted(root.rglob("*")) if path.is_file()]
    contents = [(str(p.relative_to(root)), hashlib.sha256(p.read_bytes()).hexdigest()) for root, p in files]
    return work / f"{name}-{content_id(embedder, contents)[:8]}"


def build(store: Path, command: Sequence[str], start_from: Path | None = None) -> Cost:
    """Runs the command, unless it has run to its end before."""
    receipt = store.with_suffix(".json")
    if not (receipt.exists() and store.exists()):
        print(f"Building {store}", file=sys.stderr)
        receipt.unlink(missing_ok=True)
        shutil.rmtree(store, ignore_errors=True)
        if start_from:
            shutil.copytree(start_from, store)
        receipt.write_text(measured(command, store.with_suffix(".log"), variables(store)).model_dump_json())
    return Cost.model_validate_json(receipt.read_text())


def ready_copy(data: Path, copy: Path, settings: Settings) -> int:
    """Copies a data folder, so that no turn is stored in the original. Gives its number of passages."""
    shutil.copytree(data, copy)
    with Library(settings.model_copy(update={"data": copy})) as library:
        library.vectors.check_embedder()
        passages = library.record.live_passage_count()
        if not passages or library.record.live_passage_count(embedded=True) < passages:
            raise MedciteError(f"{data} is empty or still lacks vectors. Finish its ingest first.")
        library.update_indexes()
    return passages
