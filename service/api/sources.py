"""Routes that show the library. A patient's key sees of a source only what was cited to it."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Path, Query, Response
from pydantic import BaseModel, Field

from medcite.library.documents import Passage
from medcite.library.page_image import render_page
from medcite.service.api.context import Caller, Running, Service
from medcite.service.schema.reply import Audience
from medcite.service.storage.keys import Key
from medcite.service.views.documents import (
    DocumentView,
    PassageView,
    list_documents,
    view_document,
    view_passage,
)
from medcite.service.views.drug import DrugView, describe_drug

router = APIRouter(tags=["Library"])

Id = Annotated[str, Path(max_length=200, examples=["5d41402abc4b2a76"])]


class Documents(BaseModel):
    total: int = Field(description="How many fit, before `offset` and `limit`.")
    to_reread: int = Field(description="How many of those an earlier release read.")
    documents: list[DocumentView]


class WholeDocument(DocumentView):
    passages: list[PassageView] = Field(description="Empty for a patient's key.")


@router.get("/documents")
def read_documents(
    service: Running,
    search: Annotated[str, Query(max_length=200, description="Part of a title or file name.")] = "",
    offset: Annotated[int, Query(ge=0)] = 0,
    limit: Annotated[int, Query(ge=0, description="0 gives all.")] = 0,
) -> Documents:
    """The library's contents."""
    wanted = search.casefold()
    found = [
        item for item in list_documents(service.library) if wanted in f"{item.title}\n{item.file}".casefold()
    ]
    to_reread = sum(item.to_reread for item in found)
    return Documents(total=len(found), to_reread=to_reread, documents=found[offset:][: limit or None])


@router.get("/documents/{document_id}")
def read_document(document_id: Id, service: Running, key: Caller) -> WholeDocument:
    """A version of a document, also a replaced or removed one."""
    library = service.library
    if not document_id.isalnum() or (version := library.version(document_id)) is None:
        raise HTTPException(404, "No document has this id.")
    passages = [] if key.role == "patient" else library.passages(version.id)
    return WholeDocument(
        **dict(view_document(library, version)), passages=[view_passage(library, item) for item in passages]
    )


@router.get("/passages/{passage_id}")
def read_passage(passage_id: Id, service: Running, key: Caller) -> PassageView:
    """A passage and its source, also of a replaced or removed version."""
    passage, visible = _visible(service, key, passage_id)
    return view_passage(service.library, passage).model_copy(update={"text": "\n…\n".join(visible)})


@router.get(
    "/passages/{passage_id}/page",
    response_class=Response,
    responses={200: {"content": {"image/png": {}}, "description": "The page."}},
)
def read_page(
    passage_id: Id,
    service: Running,
    key: Caller,
    start: Annotated[int, Query(ge=0, description="Where the quote starts in the passage's `text`.")] = 0,
    end: Annotated[int, Query(ge=0, description="Where it ends; 0 is the end of the text.")] = 0,
) -> Response:
    """The PDF page with a quote highlighted. For a patient's key, all else on the page is blank."""
    passage, visible = _visible(service, key, passage_id)
    text = "\n…\n".join(visible)
    quote = text[start : end or None]
    if key.role == "patient":
        # A fragment could match other words on the page, and so uncover them.
        quote = next((whole for whole in visible if quote in whole), visible[0])
    at = passage.text.find(quote) + len(quote)
    page = next((item.page for item in passage.sentences if item.end >= at), passage.page)
    if page is None or (pdf := service.library.record.original(passage.document_id)) is None:
        raise HTTPException(404, "This passage is not from a PDF.")
    return Response(render_page(pdf, page, quote, only_quote=key.role == "patient"), media_type="image/png")


@router.get("/drugs/{name}")
def read_drug(
    name: Annotated[str, Path(max_length=200, examples=["ibuprofen"])],
    service: Running,
    key: Caller,
    audience: Annotated[Audience, Query(description="Capped by the key's role.")] = "professional",
) -> DrugView:
    """The drug table's rows for a drug, with their citations."""
    if (view := describe_drug(service.library, name, key.audience(audience) == "professional")) is None:
        raise HTTPException(404, "The library has no leaflet for this drug.")
    service.cited.remember(key, view.citations)
    return view


def _visible(service: Service, key: Key, passage_id: str) -> tuple[Passage, list[str]]:
    if passage_id.isalnum() and (passage := service.library.passage(passage_id)):
        visible = service.cited.quotes(key, passage) if key.role == "patient" else [passage.text]
        if visible:
            return passage, visible
    raise HTTPException(404, "No passage has this id, or it was not cited to this key.")
