"""What an examination reports."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from medcite.errors import MedciteError

# A note needs no action, or is put right by medcite itself in the ordinary course.
Verdict = Literal["ok", "note", "problem"]
Said = tuple[Verdict, str]


@dataclass(frozen=True)
class Finding:
    part: str
    verdict: Verdict
    text: str


def examined(part: str, check: Callable[[], Iterable[Said]], remedy: str = "") -> Iterator[Finding]:
    """An error is a finding too, and is followed by the `remedy`."""
    try:
        for verdict, text in check():
            yield Finding(part, verdict, text)
    except Exception as error:
        cause = (
            str(error) if isinstance(error, MedciteError) else f"It failed ({type(error).__name__}: {error})"
        )
        yield Finding(part, "problem", f"{' '.join(cause.split()).rstrip('.')}. {remedy}".strip())
