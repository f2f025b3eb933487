"""What a run depends on, so that two runs can be told apart."""

import hashlib
import subprocess
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

import medcite
from medcite import ingest, service
from medcite.datafiles import CORPORA
from medcite.eval.runs.log import Header
from medcite.library.hashing import content_id
from medcite.library.library import Library
from medcite.settings import Settings

# Only those that can change a reply. A new setting stays out until it is listed, as it may be a secret.
_SETTINGS = {
    "starter", "region", "embedder", "query_prompt", "passage_prompt", "reranker", "max_message_chars",
    "llm_model", "llm_timeout", "llm_max_tokens", "reword", "translate", "entailment_model",
}  # fmt: skip


def describe_run(
    kind: Literal["eval", "replay"],
    files: Sequence[Path],
    total: int,
    library: Library,
    mapping: Mapping[str, str] | None = None,
) -> Header:
    settings = library.settings
    rule_files = [*_files(CORPORA, "*.y*ml"), *_files(settings.corpora, "*.y*ml"), settings.corrections]
    packages = [*medcite.__path__, *ingest.__path__, *service.__path__, str(Path(__file__).parents[1])]
    return Header(
        kind=kind,
        started_at=datetime.now(UTC),
        release=medcite.__version__,
        commit=_commit(),
        files=[path.name.encode(errors="replace").decode() for path in files],
        total=total,
        settings=_shown(settings),
        library_revision=library.revision,
        documents=len(library.documents),
        digests={
            "input": content_id(kind, _digest(files), sorted((mapping or {}).items())),
            "code": content_id(
                sorted({_digest([f]) for root in packages for f in _files(Path(root), "*.py")})
            ),
            "rules": _digest(filter(None, rule_files)),
            "settings": content_id(sorted(_shown(settings).items())),
            "library": library_digest(library),
        },
    )


def library_digest(library: Library) -> str:
    """Of what is served: versions are named by their content, and reviews and vectors change replies too."""
    held = sorted(map(str, library.catalog.held_sentences))
    return content_id(sorted(library.documents), held, library.record.live_passage_count(embedded=True))


def _shown(settings: Settings) -> dict[str, Any]:
    # The rest of a URL may hold a password or a token.
    host = urlsplit(settings.llm_url or "").netloc.rpartition("@")[2]
    return settings.model_dump(include=_SETTINGS) | {"llm_host": host or None}


def _files(folder: Path | None, pattern: str) -> list[Path]:
    return sorted(folder.rglob(pattern)) if folder else []


def _digest(paths: Iterable[Path]) -> str:
    return content_id([hashlib.sha256(path.read_bytes()).hexdigest() for path in paths])


def _commit() -> str | None:
    root = Path(medcite.__file__).parents[1]
    if not (root / ".git").exists():
        return None
    command = ["git", "-C", str(root), "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*"]
    try:
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        return None
