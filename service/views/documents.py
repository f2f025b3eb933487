"""The library's documents, passages and flags, as the command line and the API show them."""

from typing import Literal

from pydantic import BaseModel, Field

from medcite.library.contents import Decision
from medcite.library.documents import Category, DocumentKind, Passage, Version
from medcite.library.library import Library
from medcite.text.language import Language

Standing = Literal["live", "held", "superseded", "retired", "replaced", "removed"]


class DocumentView(BaseModel):
    id: str
    title: str
    kind: DocumentKind
    language: Language
    file: str
    publisher: str | None
    date: str | None
    url: str | None
    category: Category
    starter: bool = Field(description="A model-written starter note, with no clinical review.")
    status: Standing = Field(
        description="`held` waits for review; `superseded` has a newer version in another file; "
        "a `retired` starter note has a real leaflet."
    )
    lacks: list[str] = Field(description="The core sections that it is missing.")
    to_reread: bool = Field(description="An earlier release read it, and may have misread it.")


class PassageView(BaseModel):
    id: str
    text: str
    title: str
    section: str
    section_kind: str
    page: int | None
    file: str
    url: str | None
    date: str | None
    ocr: bool
    document_id: str
    status: Standing


class FlagView(BaseModel):
    id: str
    document_id: str
    title: str
    file: str
    kind: str
    reason: str
    holds: Literal["document", "sentence", "nothing"]
    quote: str | None
    decision: Decision | None


def list_documents(library: Library) -> list[DocumentView]:
    versions = sorted(library.catalog.live.values(), key=lambda version: (version.starter, version.key))
    return [view_document(library, version) for version in versions]


def view_document(library: Library, version: Version) -> DocumentView:
    return DocumentView(
        id=version.id,
        title=version.title,
        kind=version.kind,
        language=version.language,
        file=version.file,
        publisher=version.publisher or None,
        date=version.date or None,
        url=version.url or None,
        category=version.category,
        starter=version.starter,
        status=_standing(library, version),
        lacks=list(library.lacks(version.id)),
        to_reread=version.id in library.catalog.to_reread,
    )


def view_passage(library: Library, passage: Passage) -> PassageView:
    version = library.evidence(passage.id, 0).document
    return PassageView(
        id=passage.id,
        text=passage.text,
        title=version.title,
        section=passage.section,
        section_kind=passage.section_kind,
        page=passage.page,
        file=version.file,
        url=version.url or None,
        date=version.date or None,
        ocr=passage.ocr,
        document_id=version.id,
        status=_standing(library, version),
    )


def list_flags(library: Library) -> list[FlagView]:
    views = []
    for stored in library.record.flags():
        if (version := library.catalog.live.get(stored.document_id)) is None:
            continue
        flag = stored.flag
        views.append(
            FlagView(
                id=stored.id,
                document_id=version.id,
                title=version.title,
                file=version.file,
                kind=flag.kind,
                reason=flag.reason,
                holds=flag.holds,
                quote=library.evidence(flag.passage_id, flag.sentence or 0).text if flag.passage_id else None,
                decision=stored.decision,
            )
        )
    return views


def _standing(library: Library, version: Version) -> Standing:
    if version.status != "live" or version.id in library.documents:
        return version.status
    if version.id in library.catalog.superseded:
        return "superseded"
    return "retired" if version.starter else "held"
