"""`medcite ingest`."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from medcite.cli.common import open_library, pairs, progress, show, warn

if TYPE_CHECKING:
    from medcite.ingest.files import SourceFile
    from medcite.ingest.pipeline import FileReport, Ingestion, Options
    from medcite.library.library import Library


def command(
    paths: Annotated[list[Path], typer.Argument(help="Files, folders and zip archives.", readable=False)],
    title: Annotated[str, typer.Option(help="Instead of the file's own.")] = "",
    publisher: Annotated[str, typer.Option(help="Instead of the file's own.")] = "",
    date: Annotated[str, typer.Option(help="As 2024, 2024-05 or 2024-05-17.")] = "",
    url: Annotated[str, typer.Option(help="Where the document is published.")] = "",
    columns: Annotated[
        list[str] | None, typer.Option("--map", help="COLUMN=MEANING for a table's unknown column.")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show what would change; store nothing.")
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Read unchanged files again too.")] = False,
    vectors: Annotated[bool, typer.Option(help="Embed now. Otherwise the next ingest does it.")] = True,
    prune: Annotated[
        bool | None,
        typer.Option(help="Remove what has left a folder, however much; or nothing. Unset: unless most has."),
    ] = None,
) -> None:
    """Add documents to the library, and keep folders in step. Exits with 1 if any file was refused.

    It reads PDF, Word (.docx), HTML, Markdown and text files, US labels as SPL XML or openFDA JSON, tables as
    CSV, TSV, XLSX, JSON or JSON Lines, and zip archives of these. A document is known by its file's full
    path. Unchanged files are skipped. Documents answer by keywords while their vectors are being computed. It
    can run beside a server or another ingest.

    Each row of a table is one document. It needs a name, and either a column of whole text or columns that
    are named like a leaflet's sections. A row is known by its `id`, or else by its name, brand, form,
    approval number and URL, so rows may be reordered. An unknown column is kept as a section, since it may
    hold a warning. With --map, a column can be title, brand, text, population, id, approval, form, route,
    publisher, date, url, ignore, or a kind of section such as dosage or contraindications.

    A table's header may have three rows. A row with no name is reported, and the other rows go in. A CSV row
    with more cells than the header stops the file there, because its columns can't be trusted. Of an
    ambiguous date such as 01/02/2024, only the year is kept.

    A missing or empty folder removes nothing. Nor does one that has lost five or more files and over half its
    size or a whole subfolder, which looks like an unmounted disk, unless you pass --prune. What a changed
    archive no longer holds is removed.
    """
    from medcite.ingest.files import find_files
    from medcite.ingest.pipeline import Options

    details = {"title": title, "publisher": publisher, "date": date, "url": url}
    given = {name: value for name, value in details.items() if value}
    options = Options(
        given,
        pairs(columns, "--map"),
        force,
        dry_run,
        "guarded" if prune is None else "remove" if prune else "keep",
    )
    with open_library(load_notes=False) as library:
        if not ingest_files(library, list(find_files(paths)), options, vectors):
            raise typer.Exit(1)


def ingest_files(
    library: "Library", files: Sequence["SourceFile"], options: "Options", vectors: bool = True
) -> bool:
    """Shows progress and a summary. False if a file was refused."""
    from medcite.ingest.pipeline import Ingestion

    started = time.monotonic()
    library.vectors.check_embedder()
    ingestion, reports = Ingestion(library, options), []
    with progress("Reading files") as advance:
        for report in ingestion.add_all(files):
            reports.append(report)
            show_file(report, options.dry_run)
            advance(min(len(reports), len(files)), len(files))
    return finish(library, ingestion, reports, options.dry_run, vectors, started)


def finish(
    library: "Library",
    ingestion: "Ingestion",
    reports: list["FileReport"],
    dry_run: bool,
    vectors: bool,
    started: float,
) -> bool:
    """Embeds, and shows the summary. False if a file was refused."""
    from medcite.ingest.pipeline import complete

    embedded = 0
    if vectors and not dry_run:
        with progress("Embedding passages") as advance:
            embedded = complete(library, advance)
    elif not dry_run:
        library.refresh(-1)
    total = {
        name: sum(getattr(report, name) for report in reports)
        for name in ("added", "replaced", "unchanged", "removed", "passages")
    }
    files = [report for report in reports if not report.is_folder]
    refused = sum(report.error is not None for report in files)
    counts = ", ".join(f"{total[name]:,} {name}" for name in ("added", "replaced", "unchanged", "removed"))
    show(
        f"{'Dry run, nothing stored. ' * dry_run}Documents: {counts}. "
        f"Passages: {total['passages']:,} new, {embedded:,} embedded. "
        f"Files: {len(files) - refused:,} read, {refused:,} refused. {time.monotonic() - started:.1f} s."
    )
    if (flags := sum(len(report.flags) for report in reports)) and not dry_run:
        show(f"Quality flags: {flags:,}. See `medcite docs review`.")
    if not dry_run and (total["added"] or total["replaced"]):
        _show_versions(library, {report.file for report in reports if report.added or report.replaced})
        show_starter_notice(library)
    if not dry_run and (outdated := ingestion.outdated()):
        show(
            f"{len(outdated):,} documents were read by an earlier release or with another lexicon, such as "
            f"{outdated[0].file}. Run `medcite docs reread`."
        )
    return not any(report.error for report in reports)


def show_starter_notice(library: "Library") -> None:
    if library.settings.starter is None:
        show(
            "The model-written starter notes are off, since documents are loaded. "
            "MEDCITE_STARTER=on keeps them."
        )


def _show_versions(library: "Library", files: set[str]) -> None:
    catalog = library.catalog
    for old_id, new in catalog.superseded.items():
        if (old := catalog.live[old_id]).file in files or new.file in files:
            show(f"{new.title}: {new.file} ({new.date}) answers in place of {old.file} ({old.date}).")
    told: set[str] = set()
    for version in (version for version in library.documents.values() if version.file in files):
        others = [] if version.id in told else catalog.other_versions(version.id)
        told.update(other.id for other in others)
        if others := [other for other in others if other.file != version.file]:
            names = " and ".join(f"{one.file} ({one.date or 'no date'})" for one in (version, *others))
            warn(f"Warning {version.title}: {names} all answer. If one is outdated, remove it or give dates.")


def show_file(report: "FileReport", dry_run: bool) -> None:
    if report.error:
        warn(f"Refused {report.file}: {report.error}")
    for warning in report.warnings:
        warn(f"Warning {report.file}: {warning}")
    if report.moved_from:
        show(f"{report.file}: moved from {report.moved_from}")
    if report.replaced or report.removed or (dry_run and report.added):
        counts = f"{report.added} added, {report.replaced} replaced, {report.removed} removed"
        flags = [f"would be flagged: {flag}" for flag in report.flags if dry_run]
        show("\n  ".join([f"{report.file}: {counts}", *report.changes, *flags]))
