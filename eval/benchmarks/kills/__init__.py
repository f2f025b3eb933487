"""Kills medcite in the middle of its work, and checks that nothing is lost which it had acknowledged."""

import gc
import random
import tempfile
from collections import Counter
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

from pydantic import SecretStr

from medcite.datafiles import load_file
from medcite.eval.benchmarks.figures import Benchmark, Figure
from medcite.eval.benchmarks.kills.editions import write_edition
from medcite.eval.benchmarks.kills.ingesting import kill_ingests
from medcite.eval.benchmarks.kills.migrating import kill_migrations
from medcite.eval.benchmarks.kills.notifying import kill_senders, receiver
from medcite.eval.benchmarks.kills.serving import ALLERGY, EMERGENCY, QUESTION, Receipt, kill_servers
from medcite.eval.benchmarks.kills.victims import Tally
from medcite.ingest.files import find_files
from medcite.ingest.pipeline import Ingestion
from medcite.ingest.upload import ingest_upload
from medcite.library.database import SQLITE_FILE
from medcite.library.library import Library
from medcite.service.api.app import create_app
from medcite.settings import Settings

_SHARES = {"serving": 0.25, "outbox": 0.2, "migration": 0.2}  # the rest fall on ingests
_METHOD = (
    "Processes on SQLite and embedded Chroma get SIGKILL at random moments, and a new process then looks for "
    "all that they had acknowledged. A kill counts only if work was in flight. Each check is also given one "
    "planted loss. This tests the death of a process, and not a loss of power."
)


def run(kills: int = 500, seed: int = 0, progress: Callable[[str], object] = lambda _: None) -> Benchmark:
    """It forks, so call it in a process that has not opened Chroma."""
    counts = {kind: max(round(share * kills), 1) for kind, share in _SHARES.items()}
    counts["ingest"] = max(kills - sum(counts.values()), 1)
    chance, receipts, tallies = random.Random(seed), list[Receipt](), dict[str, Tally]()
    with tempfile.TemporaryDirectory() as scratch, receiver(heard := Path(scratch, "heard")) as url:
        served = _settings(Path(scratch, "served"), url)
        _load_everything(_settings(Path(scratch, "first"), url))
        steps: dict[str, Callable[[int], Tally]] = {
            "ingest": lambda n: kill_ingests(_settings(Path(scratch, "ingested"), url), n, chance),
            "serving": lambda n: kill_servers(served, n, chance, receipts),
            "outbox": lambda n: kill_senders(served, n, chance, receipts, heard),
            "migration": lambda n: kill_migrations(
                _settings(Path(scratch, "migrated"), url), n, chance, served.data / SQLITE_FILE
            ),
        }
        for kind, step in steps.items():
            progress(f"{counts[kind]} kills: {kind}")
            tallies[kind] = step(counts[kind])
    return Benchmark.of("kills", _METHOD, _figures(tallies, kills))


def _settings(data: Path, webhook_url: str) -> Settings:
    """None of the operator's own data, servers or receivers."""
    return Settings(
        data=data,
        database_url=None,
        chroma_url=None,
        llm_url=None,
        starter=False,
        store=True,
        threads=1,
        desk=True,
        webhook_url=SecretStr(webhook_url),
        webhook_format="generic",
        webhook_secret=SecretStr("a secret for this run"),
        webhook_repeat_minutes=24 * 60,
    )


def _load_everything(settings: Settings) -> None:
    """So that no forked process has to. Chroma is imported, but not opened."""
    for module in ("medcite.library.vector_index", "chromadb.api.rust", "uvicorn.protocols.http.auto"):
        import_module(module)
    write_edition(folder := settings.data.with_suffix(".manuals"), 0, 1)
    with Library(settings) as library:
        list(Ingestion(library).add_all(find_files([folder])))
        library.vectors.embed_waiting()
        engine = create_app(library, partial(ingest_upload, library)).state.service.engine
        for message in (*load_file("warm_up.yaml", list[str]), ALLERGY, EMERGENCY, QUESTION):
            engine.chat(message)
    gc.freeze()


def _figures(tallies: dict[str, Tally], wanted: int) -> list[Figure]:
    losses = sorted(loss for tally in tallies.values() for loss in tally.losses)
    missed = sum(tally.missed for tally in tallies.values())
    noticed = [kind for kind, tally in tallies.items() if tally.noticed_planted_loss]
    return [
        Figure(
            name="Kills while work was in flight",
            value=sum(tally.kills.total() for tally in tallies.values()),
            target=wanted,
            higher_is_better=True,
            detail=f"{missed} more came too late, and were checked too",
        ),
        Figure(
            name="Things lost or left half done", value=len(losses), target=0, detail="; ".join(losses[:5])
        ),
        *(
            Figure(
                name=f"Kills: {kind}",
                value=tally.kills.total(),
                detail=f"in flight: {_listed(tally.kills)}; looked for: {_listed(tally.acknowledged)}",
            )
            for kind, tally in tallies.items()
        ),
        Figure(name="Planted losses noticed", value=len(noticed), target=len(tallies), higher_is_better=True),
    ]


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counts.most_common())
