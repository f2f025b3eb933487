"""`medcite fetch`."""

import time
from enum import StrEnum
from typing import Annotated

import typer

from medcite.cli.common import open_library, progress, show, warn
from medcite.cli.ingest import finish, ingest_files, show_file
from medcite.errors import MedciteError


class Source(StrEnum):
    core = "core"
    medlineplus = "medlineplus"
    openfda = "openfda"
    dailymed = "dailymed"
    url = "url"


def command(
    source: Annotated[
        Source | None,
        typer.Argument(help="Where to fetch from. `core` is a whole library, and takes no names."),
    ] = None,
    names: Annotated[
        list[str] | None, typer.Argument(help="Ingredients, brands or set ids; for `url`, addresses.")
    ] = None,
    route: Annotated[str, typer.Option(help="As labels write it: topical, intravenous, ...")] = "oral",
    form: Annotated[str, typer.Option(help="Such as suspension or 'extended release'.")] = "",
    update: Annotated[bool, typer.Option("--update", help="Fetch again all that was fetched.")] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show what would change; store nothing.")
    ] = False,
    vectors: Annotated[bool, typer.Option(help="Embed now. Otherwise the next ingest does it.")] = True,
) -> None:
    """Download a library, US labels or documents by address, and ingest them. Exits with 1 if any failed.

    `core` loads MedlinePlus's health topics and a US label for each product in
    corpora/sources/core_medicines.yaml. If it is stopped, run it again within a week and it goes on. After it
    has finished, running it again updates everything.

    For a name, it prints the label that it chose, and prefers an ordinary tablet or capsule. A combination is
    taken only by all its ingredients ("amoxicillin and clavulanate") or its whole brand name, and an animal
    or homeopathic label only by its set id. It looks through the newest 1,000 matches on openFDA, or opens
    the 12 likeliest on DailyMed. Prefer DailyMed, whose labels keep their structure and state strengths.

    With --update, a label that fails or was withdrawn keeps its old version, and one that you removed stays
    out. Requests are 0.25 seconds apart, and a passing failure is tried four times. Without
    MEDCITE_OPENFDA_KEY, openFDA allows 1,000 requests a day. A manifest in the data folder describes
    documents from `url` by host and path, such as example.org/asthma.pdf.
    """
    from medcite.ingest.fetch.choice import Wanted
    from medcite.ingest.fetch.fetcher import Fetcher, fetched_before
    from medcite.ingest.fetch.web import FetchError, Web, new_client
    from medcite.ingest.pipeline import Options

    if source in (Source.core, Source.medlineplus):
        if names:
            raise MedciteError(f"`medcite fetch {source}` takes no names.")
        if source is Source.core:
            raise typer.Exit(0 if _fetch_core(dry_run, vectors) else 1)
        names, update = ["topics"], False
    if update == bool(names):
        raise MedciteError(
            "Give a source and names, as in `medcite fetch openfda ibuprofen`, or only --update."
        )
    with open_library(load_notes=False) as library, new_client() as client:
        if update:
            targets = [target for target in fetched_before(library) if source in (None, target[0])]
        else:
            targets = [(str(source), name.strip()) for name in dict.fromkeys(names or ())]
        if not targets:
            show("Nothing has been fetched yet.")
            return
        fetcher, downloads = Fetcher(Web(client), library.settings), []
        for service, name in targets:
            try:
                downloads.append(fetcher.fetch(service, Wanted(name, route, form)))
                show(f"Fetched {downloads[-1].description}")
            except FetchError as error:
                warn(f"Not fetched {name}: {error}{'. The library keeps what it has.' * update}")
        files = [file for download in downloads for file in download.files]
        accepted = bool(files) and ingest_files(library, files, Options(dry_run=dry_run), vectors)
    if not accepted or len(downloads) < len(targets):
        raise typer.Exit(1)


def _fetch_core(dry_run: bool, vectors: bool) -> bool:
    from medcite.ingest.fetch.core import CoreRun, core_items
    from medcite.ingest.fetch.fetcher import Fetcher
    from medcite.ingest.fetch.web import Web, new_client
    from medcite.ingest.pipeline import Ingestion, Options

    started, items, steps = time.monotonic(), core_items(), []
    with open_library(load_notes=False) as library, new_client() as client:
        library.vectors.check_embedder()
        ingestion = Ingestion(library, Options(dry_run=dry_run))
        run = CoreRun(library, Fetcher(Web(client), library.settings), ingestion, dry_run)
        if run.is_resumed:
            show("Going on where the last run stopped.")
        with progress("Fetching") as advance:
            for step in run.steps(items):
                steps.append(step)
                if step.error:
                    warn(f"Not fetched {step.name}: {step.error}")
                for report in step.reports:
                    show_file(report, dry_run)
                advance(len(steps), len(items))
        reports = [report for step in steps for report in step.reports]
        accepted = finish(library, ingestion, reports, dry_run, vectors, started)
    return accepted and not any(step.error for step in steps)
