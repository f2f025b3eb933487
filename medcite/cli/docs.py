"""`medcite docs`."""

import json
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from medcite.cli.common import JsonOption, open_library, progress, show
from medcite.errors import MedciteError

if TYPE_CHECKING:
    from medcite.library.documents import Version
    from medcite.library.library import Library

app = typer.Typer(help="See, review, read again and remove the library's documents.", no_args_is_help=True)
Name = Annotated[str, typer.Argument(help="A document's id or its start, its title, or its file.")]


@app.command("list")
def list_documents(as_json: JsonOption = False) -> None:
    """List the documents."""
    from medcite.service.views.documents import list_documents

    with open_library() as library:
        documents, to_reread = list_documents(library), library.catalog.to_reread
    if as_json:
        show(json.dumps([document.model_dump() for document in documents], ensure_ascii=False, indent=2))
        return
    for item in documents:
        status = "" if item.status == "live" else f"  [{item.status}]"
        status += "  [to be read again]" if item.id in to_reread else ""
        show(f"{item.id[:10]}  {item.kind:9}  {item.language}  {item.title}  ({item.file}){status}")
    show(f"{len(documents):,} documents")
    show_rereading_notice(len(to_reread))


def show_rereading_notice(count: int) -> None:
    if count:
        show(
            f"Documents that may be misread, by an earlier release or with another lexicon: {count:,}. "
            "Run `medcite docs reread`."
        )


@app.command()
def reread() -> None:
    """Read again the documents that an earlier release read, or this one with another lexicon.

    Each is read from its file, if that is unchanged and in its place, or from its uploaded PDF. Details such
    as --title and the decisions on flags are kept, and nothing that was removed comes back. The doses and
    warnings that now read differently are printed. Any other document goes on answering as it was read, and
    is named with what to do; the exit status is then 1.
    """
    from medcite.cli.ingest import show_file
    from medcite.ingest import rereading
    from medcite.ingest.pipeline import complete

    with open_library(load_notes=False) as library:
        library.vectors.check_embedder()
        before, flags = len(library.catalog.to_reread), 0
        for report in rereading.reread(library):
            show_file(report, dry_run=False)
            flags += len(report.flags)
        with progress("Embedding passages") as advance:
            complete(library, advance)
        left = len(library.catalog.to_reread)
    show(f"Documents: {before - left:,} read again, {left:,} left as they were.")
    if flags:
        show(f"Quality flags: {flags:,}. See `medcite docs review`.")
    if left:
        show("Those that are left go on answering. `medcite docs remove` stops one.")
        raise typer.Exit(1)


@app.command("show")
def show_document(name: Name, as_json: JsonOption = False) -> None:
    """Print a document as it was read."""
    with open_library() as library:
        document, *others = _find(library, name)
        if others:
            raise MedciteError(_several(name, [document, *others]))
        passages, is_outdated = library.passages(document.id), document.id in library.catalog.to_reread
    if as_json:
        whole = asdict(document) | {"passages": [asdict(passage) for passage in passages]}
        show(json.dumps(whole, ensure_ascii=False, indent=2))
        return
    for field in (
        "title",
        "id",
        "kind",
        "language",
        "file",
        "publisher",
        "date",
        "url",
        "category",
        "status",
    ):
        if value := getattr(document, field):
            show(f"{field}: {value}")
    if is_outdated:
        show("It may be misread, by an earlier release or with another lexicon. Run `medcite docs reread`.")
    for (section, kind), group in groupby(passages, lambda passage: (passage.section, passage.section_kind)):
        show(f"\n## {section} ({kind})")
        for passage in group:
            show(f"[p. {passage.page}] {passage.text}" if passage.page else passage.text)


@app.command()
def remove(names: Annotated[list[str], typer.Argument(help="Ids, titles or files.")]) -> None:
    """Stop answering from documents. Their text is kept, so that past answers can be audited."""
    from medcite.library.writer import Writer

    with open_library(load_notes=False) as library:
        doomed: dict[str, Version] = {}
        for name in names:
            if not (found := [version for version in _find(library, name) if version.status == "live"]):
                raise MedciteError(f"{name} was already replaced or removed.")
            if len(found) > 1 and not all(_is_file(version, name) for version in found):
                raise MedciteError(_several(name, found))
            doomed |= {version.id: version for version in found}
        Writer(library.database).remove(doomed)
        library.refresh()
    for version in doomed.values():
        show(f"Removed {version.title} ({version.file})")


@app.command()
def review(
    accept: Annotated[list[str] | None, typer.Option(help="A flag's id: serve what it holds back.")] = None,
    reject: Annotated[
        list[str] | None, typer.Option(help="A flag's id: never serve what it is about.")
    ] = None,
    decided: Annotated[bool, typer.Option("--all", help="List the flags already decided too.")] = False,
    as_json: JsonOption = False,
) -> None:
    """List the doubts about sources, or decide them."""
    from medcite.library.writer import Writer
    from medcite.service.views.documents import list_flags

    with open_library(load_notes=False) as library:
        for flag_id in accept or ():
            Writer(library.database).decide(flag_id, "accepted")
            show(f"Accepted {flag_id}")
        for flag_id in reject or ():
            Writer(library.database).decide(flag_id, "rejected")
            show(f"Rejected {flag_id}")
        if accept or reject:
            return
        flags = [flag for flag in list_flags(library) if decided or flag.decision is None]
    if as_json:
        show(json.dumps([flag.model_dump() for flag in flags], ensure_ascii=False, indent=2))
        return
    for flag in flags:
        state = flag.decision or f"holds back: {flag.holds}"
        head = f"{flag.id}  {flag.kind}  {flag.title} ({flag.file})  [{state}]"
        show("\n    ".join(filter(None, [head, flag.reason, flag.quote])))
    show(f"{len(flags):,} flags. Decide one with --accept ID or --reject ID.")


def _find(library: "Library", name: str) -> list["Version"]:
    live = list(library.catalog.live.values())
    found = (
        [version for version in live if len(name) >= 6 and version.id.startswith(name)]
        or [version for version in live if _is_file(version, name)]
        or [version for version in live if version.title.casefold() == name.casefold()]
        or library.record.versions(id=name)
    )
    if not found:
        raise MedciteError(f"No document has the id, file or title {name}. See `medcite docs list`.")
    return found


def _is_file(version: "Version", name: str) -> bool:
    path = str(Path(name).resolve())
    in_path = version.key == path or version.key.startswith((f"{path}#", f"{path}!"))
    return in_path or version.file == name


def _several(name: str, found: list["Version"]) -> str:
    lines = [f"{version.id[:10]}  {version.title}  ({version.file})" for version in found[:20]]
    return "\n  ".join([f"{name} fits {len(found)} documents. Give an id:", *lines])
