"""Corrections to single rows of the drug table, as the admin page makes and lists them."""

from datetime import UTC, datetime
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from medcite.errors import MedciteError
from medcite.library.correcting import Corrected, row_fields
from medcite.library.corrections import Correction
from medcite.library.drug_table import leaflet_of
from medcite.library.library import Library
from medcite.service.views.drug_rows import row_of

_NAMING = {"kind", "summary", "population", "route"}


class WrongRow(BaseModel):
    """As `GET /drugs/{name}` gives it."""

    kind: str
    summary: str
    population: str = ""
    route: str = ""


class NewCorrection(BaseModel):
    document_id: str = Field(max_length=64)
    row: WrongRow
    to: dict[str, Any] | None = Field(
        description="A dose's `amount` (such as `0.5 mg`), `bound`, `period` and `per_kg`; "
        "an interval's `hours`; or a warning's `strength`. Null takes the row out."
    )
    reason: str = Field(min_length=1, max_length=500)


class CorrectionView(BaseModel):
    id: str
    product: str
    reason: str
    quotes: list[str]
    created_by: str
    created_at: datetime


def list_corrections(library: Library) -> list[CorrectionView]:
    return [
        CorrectionView(
            id=stored.id,
            product=stored.correction.product,
            reason=stored.correction.reason,
            quotes=[change.quote for change in stored.correction.change],
            created_by=stored.created_by,
            created_at=datetime.fromtimestamp(stored.created_at, UTC),
        )
        for stored in library.catalog.page_corrections
    ]


def written_out(library: Library, new: NewCorrection) -> dict[str, Any] | None:
    """As an entry of a file of corrections, which outlives a re-ingest. None if there is no such row."""
    leaflet = leaflet_of(library, new.document_id) if new.document_id in library.catalog.live else None
    if leaflet is None:
        return None
    changes = [
        {"quote": library.evidence(fact.passage_id, fact.sentence).passage.sentence_text(fact.sentence)}
        | {"row": row_fields(fact), "to": new.to}
        for fact in leaflet.facts
        if new.row.model_dump()
        in (row_of(fact, library.lexicon, one).model_dump(include=_NAMING) for one in ("en", "zh"))
    ]
    changes = [change for index, change in enumerate(changes) if change not in changes[:index]]
    document = leaflet.document
    has_namesake = sum(one.title == document.title for one in library.documents.values()) > 1
    entry = {
        "product": document.title,
        "file": document.file * has_namesake,
        "reason": new.reason,
        "change": changes,
    }
    trial = Corrected(leaflet.product, leaflet.facts, library.passages(document.id), library.lexicon)
    try:
        trial.apply(Correction.model_validate(entry))
    except ValidationError as error:
        fault = error.errors()[0]
        raise MedciteError(f"{fault['loc'][-1]}: {fault['msg'].removeprefix('Value error, ')}") from error
    if trial.problems:
        raise MedciteError(f"It can't be applied: {trial.problems[0]}.")
    return entry if changes else None
