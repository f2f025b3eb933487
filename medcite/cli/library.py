"""`medcite library`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from medcite.cli.common import open_library, progress, show

if TYPE_CHECKING:
    from medcite.library.library import Library

app = typer.Typer(help="Move a built library to another machine.", no_args_is_help=True)


@app.command()
def export(
    file: Annotated[Path, typer.Argument(help="The new file to write.")],
    models: Annotated[bool, typer.Option(help="Add the models, for a machine with no network.")] = True,
) -> None:
    """Write the current documents to one file. It holds no conversations, answers or keys."""
    from medcite.library.transfer import export_library

    with open_library(load_notes=False) as library:
        if models and not file.exists():
            _prepare_models(library)
        count = export_library(library.database, file, library.settings.cache if models else None)
    show(f"Wrote {count:,} documents to {file} ({file.stat().st_size / 2**20:,.0f} MB).")


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="From `library export`.", exists=True, dir_okay=False)],
) -> None:
    """Add an export's documents, or update those of an earlier one. Conversations and keys stay."""
    from medcite.cli.ingest import show_starter_notice
    from medcite.ingest.pipeline import complete
    from medcite.library.transfer import import_library

    with open_library(load_notes=False) as library:
        library.vectors.check_embedder()
        count, retired = import_library(file, library.database, library.settings.cache, library.embedder.id)
        with progress("Indexing passages") as advance:
            complete(library, advance)
        show(f"Imported {count:,} documents, and removed {retired:,} that an earlier import had brought.")
        show_starter_notice(library)


def _prepare_models(library: "Library") -> None:
    """Those that no question has needed yet. Nothing is stored, and no LLM is asked."""
    from medcite.datafiles import load_file
    from medcite.models.entailment import load_entailment
    from medcite.service.consultation import Consultation
    from medcite.service.schema.state import State

    consultation = Consultation(library, library.settings.model_copy(update={"llm_url": None}))
    for message in load_file("warm_up.yaml", list[str]):
        consultation.run(message, State(), "patient", may_ask=True)
    if library.settings.llm_url:
        load_entailment(library.settings)
