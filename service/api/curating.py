"""Admin routes that change the library: uploads, removal, the review of flags, and corrections."""

import re
import unicodedata
from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Depends, File, Form, HTTPException, Query, UploadFile
from pydantic import BaseModel, Field

from medcite.errors import MedciteError
from medcite.library.contents import Decision
from medcite.library.writer import Writer
from medcite.service.api.context import Caller, Running, Translate, admin_only
from medcite.service.api.sources import Id
from medcite.service.storage.uploads import MOST_WAITING, Upload
from medcite.service.views.corrections import CorrectionView, NewCorrection, list_corrections, written_out
from medcite.service.views.documents import FlagView, list_flags

router = APIRouter(prefix="/admin", tags=["Admin"], dependencies=[Depends(admin_only)])

_LONGEST_NAME = 255


class UploadList(BaseModel):
    uploads: list[Upload]


class Flags(BaseModel):
    flags: list[FlagView]


class Corrections(BaseModel):
    corrections: list[CorrectionView]


class Review(BaseModel):
    decision: Decision = Field(
        description="`accepted` serves what the flag holds back; `rejected` never serves what it is about."
    )


@router.post("/uploads", status_code=202)
def upload_file(
    file: Annotated[UploadFile, File(description="Any format of `medcite ingest`.")],
    service: Running,
    title: Annotated[str, Form(max_length=300, description="Instead of the file's own.")] = "",
    date: Annotated[str, Form(max_length=30, description="As 2024, 2024-05 or 2024-05-17.")] = "",
    preview: Annotated[bool, Form(description="Show how it is read, and store nothing.")] = False,
) -> Upload:
    """Starts to ingest a file. It replaces an earlier upload of the same name.

    It never replaces a file that was ingested from disk. A zip also removes what it no longer holds, unless
    one of its files is refused. Follow `stage` from `waiting` through `reading` and `embedding` to `done`,
    `failed` or `previewed`; any replica can tell it for 30 days. `interrupted` means that the replica has
    been silent for 90 seconds, so upload the file again.
    """
    given = {"title": title.strip(), "date": date.strip(), "preview": preview}
    options = {name: value for name, value in given.items() if value}
    if (upload := service.uploads.start(_name_of(file), file.file.read(), **options)) is None:
        raise HTTPException(429, f"{MOST_WAITING} uploads are in progress already.", {"Retry-After": "10"})
    return upload


@router.get("/uploads")
def read_uploads(
    service: Running, translate: Translate, limit: Annotated[int, Query(ge=1, le=200)] = 20
) -> UploadList:
    """The latest uploads, newest first."""
    return UploadList(uploads=[_translated(upload, translate) for upload in service.uploads.latest(limit)])


@router.get("/uploads/{upload_id}")
def read_upload(upload_id: Id, service: Running, translate: Translate) -> Upload:
    """An upload's progress, and at the end what it changed."""
    if not upload_id.isalnum() or (upload := service.uploads.get(upload_id)) is None:
        raise HTTPException(404, "No upload has this id.")
    return _translated(upload, translate)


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
def read_flags(service: Running, translate: Translate) -> Flags:
    """The doubts about current documents, decided or not."""
    flags = list_flags(service.library)
    return Flags(flags=[flag.model_copy(update={"reason": translate(flag.reason)}) for flag in flags])


@router.put("/flags/{flag_id}")
def review_flag(flag_id: Id, body: Review, service: Running, translate: Translate) -> FlagView:
    """Decides a flag. A decision can be changed."""
    library = service.library
    library.refresh()
    if (flag := next((flag for flag in list_flags(library) if flag.id == flag_id), None)) is None:
        raise HTTPException(404, "No flag of a current document has this id.")
    Writer(library.database).decide(flag_id, body.decision)
    library.refresh()
    return flag.model_copy(update={"decision": body.decision, "reason": translate(flag.reason)})


@router.get("/corrections")
def read_corrections(service: Running) -> Corrections:
    """Those made through this API that are in force."""
    service.library.refresh()
    return Corrections(corrections=list_corrections(service.library))


@router.post("/corrections", status_code=201)
def correct_row(body: NewCorrection, service: Running, key: Caller) -> CorrectionView:
    """Changes a row of the drug table, or takes it out. The leaflet's words stay as they are."""
    library = service.library
    library.refresh()
    if (entry := written_out(library, body)) is None:
        raise HTTPException(404, "No current leaflet with this id has such a row.")
    correction_id = Writer(library.database).correct(entry, key.name)
    library.refresh()
    return next(one for one in list_corrections(library) if one.id == correction_id)


@router.delete("/corrections/{correction_id}", status_code=204)
def withdraw_correction(correction_id: Id, service: Running) -> None:
    """The row is again what was read from the leaflet."""
    if not correction_id.isalnum() or not Writer(service.library.database).withdraw(correction_id):
        raise HTTPException(404, "No correction in force has this id.")
    service.library.refresh()


def _translated(upload: Upload, translate: Callable[[str], str]) -> Upload:
    upload.error = upload.error and translate(upload.error)
    for file in upload.files:
        file.error = file.error and translate(file.error)
        for lines in (file.flags, file.warnings, file.changes):
            lines[:] = map(translate, lines)
    return upload


def _name_of(file: UploadFile) -> str:
    """Without folders, and composed, since macOS and Windows spell an accent differently."""
    name = unicodedata.normalize("NFC", re.split(r"[/\\]", file.filename or "")[-1]).strip()
    unfit = any(unicodedata.category(character) in ("Cc", "Cs") for character in name)
    if unfit or not 0 < len(name) <= _LONGEST_NAME:
        raise MedciteError(f"A file needs a name of 1 to {_LONGEST_NAME} printable characters.")
    return name
