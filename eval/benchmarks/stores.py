"""The stores that a benchmark searches, and a server on them."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from medcite.errors import MedciteError
from medcite.eval.serving import Server, running_server
from medcite.library.hashing import content_id
from medcite.library.index_files import ChromaChecksums
from medcite.library.library import Library
from medcite.service.storage.keys import Keys
from medcite.settings import Settings

MEDCITE = (sys.executable, "-m", "medcite")
_OPENING_SECONDS = 300


def check_local(settings: Settings) -> Settings:
    if settings.llm_url or settings.database_url or settings.chroma_url or settings.webhook_url:
        raise MedciteError(
            "A benchmark runs with no LLM, database, Chroma server or webhook. Unset their URLs."
        )
    return settings


def variables(data: Path) -> dict[str, str]:
    return {"MEDCITE_DATA": str(data), "MEDCITE_STARTER": "off"}


@contextmanager
def copy_of(data: Path, settings: Settings) -> Iterator[Library]:
    """A scratch copy of a data folder, so that nothing is stored in the original. Its indexes are whole."""
    if not data.is_dir():
        raise MedciteError(f"There is no data folder {data}. Ingest documents first.")
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(data, Path(scratch, "data"))
        with Library(check_local(settings).model_copy(update={"data": copy, "starter": False})) as library:
            library.vectors.check_embedder()
            passages = library.record.live_passage_count()
            if not passages or library.record.live_passage_count(embedded=True) < passages:
                raise MedciteError(f"{data} is empty or still lacks vectors. Finish its ingest first.")
            if Keys(library.database).all():
                raise MedciteError(f"{data} has API keys. A benchmark needs a data folder without any.")
            library.update_indexes()
            library.dense.close()  # so that another process may open Chroma
            yield library


@contextmanager
def server_on(library: Library) -> Iterator[Server]:
    """Once it has opened Chroma, which it does in the background. Until then its searches are slower."""
    data = library.settings.data
    checksums = ChromaChecksums.path(data / "indexes" / library.record.head().id / "chroma")
    written = checksums.stat().st_mtime_ns
    with running_server(variables(data), server_log(library)) as server:
        until = time.monotonic() + _OPENING_SECONDS
        while not checksums.exists() or checksums.stat().st_mtime_ns == written:
            if time.monotonic() > until or server.process.poll() is not None:
                raise MedciteError("The server didn't open its vector index.")
            time.sleep(0.2)
        yield server


def server_log(library: Library) -> Path:
    return library.settings.data.with_name("server.log")


def store_for(cache: Path, embedder: str, documents: Path) -> Path:
    """Named by what it is built from, so that other documents never meet an old store."""
    files = [path for path in sorted(documents.rglob("*")) if path.is_file()]
    contents = [(str(p.relative_to(documents)), hashlib.sha256(p.read_bytes()).hexdigest()) for p in files]
    return cache / "benchmarks" / f"llama-index-{content_id(embedder, contents)[:8]}"


def build(store: Path, command: Callable[[Path], Sequence[str]]) -> None:
    """Runs the command that fills a folder, unless it has run to its end before."""
    if not store.exists():
        print(f"Building {store}; this happens once, and takes minutes.", file=sys.stderr)
        store.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=store.parent) as scratch:
            timed(command(staged := Path(scratch, "store")))
            staged.rename(store)


def timed(command: Sequence[str]) -> float:
    started = time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise MedciteError(f"{' '.join(command)} failed: {done.stderr[-2000:]}")
    return time.perf_counter() - started
