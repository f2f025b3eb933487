"""Admin routes that change the library: uploads, removal, and the review of flags."""

import re
import unicodedata
from typing import Annotated

from fastapi import APIRouter, Depends, File, HTTPException, Query, UploadFile
from pydantic import BaseModel, Field

from medcite.errors import MedciteError
from medcite.library.contents import Decision
from medcite.library.writer import Writer
from medcite.service.api.context import Running, admin_only
from medcite.service.api.sources import Id
from medcite.service.storage.uploads import MOST_WAITING, Upload
from medcite.service.views.documents import FlagView, list_flags

router = APIRouter(prefix="/admin", tags=["Admin"], dependencies=[Depends(admin_only)])

_LONGEST_NAME = 255


class UploadList(BaseModel):
    uploads: list[Upload]


class Flags(BaseModel):
    flags: list[FlagView]


class Review(BaseModel):
    decision: Decision = Field(
        description="`accepted` serves what the flag holds back; `rejected` never serves what it is about."
    )


@router.post("/uploads", status_code=202)
def upload_file(
    file: Annotated[UploadFile, File(description="Any format of `medcite ingest`.")], service: Running
) -> Upload:
    """Starts to ingest a file. It replaces an earlier upload of the same name."""
    if (upload := service.uploads.start(_name_of(file), file.file.read())) is None:
        raise HTTPException(429, f"{MOST_WAITING} uploads are in progress already.", {"Retry-After": "10"})
    return upload


@router.get("/uploads")
def read_uploads(service: Running, limit: Annotated[int, Query(ge=1, le=200)] = 20) -> UploadList:
    """The latest uploads, newest first."""
    return UploadList(uploads=service.uploads.latest(limit))


@router.get("/uploads/{upload_id}")
def read_upload(upload_id: Id, service: Running) -> Upload:
    """An upload's progress, and at the end what it changed."""
    if not upload_id.isalnum() or (upload := service.uploads.get(upload_id)) is None:
        raise HTTPException(404, "No upload has this id.")
    return upload


@router.delete("/documents/{document_id}", status_code=204)
def remove_document(document_id: Id, service: Running) -> None:
    """Stops answering from a document. Its text is kept, so that past answers can be audited."""
    library = service.library
    library.refresh()
    if (version := library.catalog.live.get(document_id)) is None:
        raise HTTPException(404, "No current document has this id.")
    if version.starter:
        raise MedciteError("Starter notes are turned off together, with MEDCITE_STARTER=off.")
    Writer(library.database).remove([document_id])
    library.refresh()


@router.get("/flags")
def read_flags(service: Running) -> Flags:
    """The doubts about current documents, decided or not."""
    return Flags(flags=list_flags(service.library))


@router.put("/flags/{flag_id}")
def review_flag(flag_id: Id, body: Review, service: Running) -> FlagView:
    """Decides a flag. A decision can be changed."""
    library = service.library
    library.refresh()
    if (flag := next((flag for flag in list_flags(library) if flag.id == flag_id), None)) is None:
        raise HTTPException(404, "No flag of a current document has this id.")
    Writer(library.database).decide(flag_id, body.decision)
    library.refresh()
    return flag.model_copy(update={"decision": body.decision})


def _name_of(file: UploadFile) -> str:
    """Without folders, and composed, since macOS and Windows spell an accent differently."""
    name = unicodedata.normalize("NFC", re.split(r"[/\\]", file.filename or "")[-1]).strip()
    unfit = any(unicodedata.category(character) in ("Cc", "Cs") for character in name)
    if unfit or not 0 < len(name) <= _LONGEST_NAME:
        raise MedciteError(f"A file needs a name of 1 to {_LONGEST_NAME} printable characters.")
    return name
