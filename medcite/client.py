"""The public Python surface. Every other module is internal, and may change in any release."""

from pathlib import Path
from typing import Any, Self

from medcite.errors import MedciteError
from medcite.ingest.files import find_files
from medcite.ingest.pipeline import Ingestion, complete
from medcite.ingest.starter import load_starter
from medcite.library.library import Library
from medcite.service.engine import Engine
from medcite.service.schema.reply import Audience, Reply
from medcite.settings import load_settings

__all__ = ["Medcite", "MedciteError", "Reply"]


class Medcite:
    """An open library, which threads may share. Keyword arguments are settings."""

    def __init__(self, **settings: Any) -> None:
        self._library = Library(load_settings(**settings))
        self._library.vectors.check_embedder()
        load_starter(self._library)
        self._engine = Engine(self._library)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._library.close()

    def ingest(self, *paths: str | Path) -> dict[str, str]:
        """Adds or updates files, folders and archives. Returns the cause for each file that was refused."""
        reports = list(Ingestion(self._library).add_all(find_files(paths)))
        complete(self._library)
        return {report.file: report.error for report in reports if report.error}

    def ask(self, question: str, *, audience: Audience = "patient") -> Reply:
        return self._engine.ask(question, audience)

    def chat(self, message: str, *, session_id: str | None = None, audience: Audience = "patient") -> Reply:
        return self._engine.chat(message, session_id, audience)
