"""`medcite bench`."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from medcite.cli.common import settings, show, warn
from medcite.errors import MedciteError

if TYPE_CHECKING:
    from medcite.eval.benchmarks.figures import Benchmark

app = typer.Typer(
    help="Measure speed and sturdiness, on an idle Linux machine. The data folder is copied, never changed.",
    no_args_is_help=True,
)

Work = Annotated[Path, typer.Option(file_okay=False, help="The figures are kept there, as JSON.")]
Cases = Annotated[list[Path], typer.Argument(exists=True, dir_okay=False, help="Case files.")]
_WORK = Path("medcite-bench")
_STOCK_MODULES = ("psutil", "docx2txt", "llama_index.embeddings", "llama_index.readers")


@app.command()
def stack(
    documents: Annotated[
        Path, typer.Argument(exists=True, file_okay=False, help="Those that the data folder holds.")
    ],
    cases: Cases,
    sample: Annotated[int, typer.Option(min=1, help="The most turns of each kind.")] = 40,
    larger: Annotated[
        Path | None, typer.Option(exists=True, file_okay=False, help="A data folder with more documents.")
    ] = None,
    work: Work = _WORK,
) -> None:
    """Time turns beside stock LlamaIndex and Chroma, and measure memory and a one-off `ask`.

    It needs the extra `bench`. The stock's store is built once, in the cache folder. Cases that expect
    evidence give the answering turns, those with levels the emergencies and follow-ups, and those with
    `check` the checks.
    """
    if not all(map(find_spec, _STOCK_MODULES)):
        raise MedciteError("This benchmark needs the extra `bench`: pip install 'medcite[bench]'")
    from medcite.eval.benchmarks.stack import run
    from medcite.eval.cases import read_cases

    with _running(work):
        _keep(run(settings(), documents, read_cases(cases), sample, larger, warn), work)


@app.command()
def embedding(
    sample: Annotated[int, typer.Option(min=1, help="Passages to embed.")] = 1024, work: Work = _WORK
) -> None:
    """Time the embedding of passages beside PyTorch in fp32."""
    from medcite.eval.benchmarks.embedding import run

    with _running(work):
        _keep(run(settings(), sample), work)


@app.command()
def load(
    cases: Cases,
    clients: Annotated[int, typer.Option(min=1, help="Each waits for its reply, and asks again.")] = 32,
    seconds: Annotated[float, typer.Option(min=1, help="How long they go on asking.")] = 60,
    ingest: Annotated[
        Path | None, typer.Option(exists=True, help="Documents to be ingested meanwhile.")
    ] = None,
    work: Work = _WORK,
) -> None:
    """Count turns a second with many clients, and check that none is lost or crossed."""
    from medcite.eval.benchmarks.load import run
    from medcite.eval.cases import read_cases

    with _running(work):
        _keep(run(settings(), read_cases(cases), clients, seconds, ingest), work)


@app.command()
def emergency(
    servers: Annotated[
        tuple[str, str] | None,
        typer.Option(metavar="POSTGRESQL_URL CHROMA_URL", help="Scratch servers to freeze instead."),
    ] = None,
    work: Work = _WORK,
) -> None:
    """Time emergencies while the LLM hangs, SQLite is locked, the disk is full or a key is over its limit."""
    from medcite.eval.benchmarks.emergency import run
    from medcite.eval.benchmarks.stores import check_local

    check_local(settings())
    with _running(work):
        _keep(run(servers, warn), work)


@app.command()
def prescriptions(
    count: Annotated[int, typer.Option(min=1, help="Prescriptions in the smaller file.")] = 100,
    work: Work = _WORK,
) -> None:
    """Time `check --file` on random prescriptions, and on ten times as many."""
    from medcite.eval.benchmarks.prescriptions import run

    with _running(work):
        _keep(run(settings(), count), work)


@app.command("worst-requests")
def worst_requests(
    only: Annotated[list[str] | None, typer.Option(help="Those whose name holds this.")] = None,
    work: Work = _WORK,
) -> None:
    """Measure the processor time of the costliest requests within the size limits."""
    from medcite.eval.benchmarks.worst_requests import run

    with _running(work):
        _keep(run(settings(), only or (), warn), work)


@app.command()
def kills(
    count: Annotated[int, typer.Option("--kills", min=4, help="How many.")] = 500,
    seed: Annotated[int, typer.Option(help="Of the random moments.")] = 0,
    work: Work = _WORK,
) -> None:
    """Kill ingests, servers, the webhook outbox and the migration, and look for anything lost.

    It uses a scratch folder of its own, and takes about a second a kill. It exits with 1 on a loss.
    """
    from medcite.eval.benchmarks.kills import run

    with _running(work):
        _keep(found := run(count, seed, progress=warn), work)
    if any(figure.is_short for figure in found.figures):
        raise typer.Exit(1)


@contextmanager
def _running(work: Path) -> Iterator[None]:
    from httpx import HTTPError

    work.mkdir(parents=True, exist_ok=True)  # before the minutes of work that it might waste
    try:
        yield
    except HTTPError as error:
        raise MedciteError(f"A request to the benchmark's server failed: {error}") from error


def _keep(benchmark: "Benchmark", work: Path) -> None:
    show(f"{benchmark}\nKept in {benchmark.save(work)}")
