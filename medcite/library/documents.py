"""Documents as readers produce them, and as the record gives them back."""

from dataclasses import dataclass, field
from typing import Literal

from medcite.text.language import Language

DocumentKind = Literal["leaflet", "guideline"]
Category = Literal["human", "animal", "homeopathic"]
BlockKind = Literal["paragraph", "item", "row"]
Status = Literal["live", "replaced", "removed"]
SectionKind = Literal[
    # Leaflets
    "name", "ingredients", "description", "strength", "indications", "dosage", "boxed_warning",
    "contraindications", "warnings", "adverse_reactions", "interactions", "pregnancy", "children", "elderly",
    "special_populations", "overdose", "pharmacology", "studies", "storage", "patient_information",
    "approval", "packaging",
    # Guidelines
    "overview", "symptoms", "causes", "diagnosis", "differential", "treatment", "self_care", "prevention",
    "prognosis", "danger_signs", "seek_care",
    # Either. References, contents pages and author lists are never evidence.
    "references", "other",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph, a list item without its bullet, or a table row with its headers, in source form."""

    text: str
    kind: BlockKind = "paragraph"
    page: int | None = None
    lead_in: str = ""  # what a list item or row can't be read without: "Do not use", a table's caption
    ocr: bool = False
    page_break: int | None = None  # where in `text` the next page begins


@dataclass(slots=True)
class Section:
    path: tuple[str, ...]  # headings, outermost first, without the document's title
    kind: SectionKind
    blocks: list[Block]


@dataclass(slots=True)
class Label:
    """What a leaflet's structured data states about its product. Empty where it states nothing."""

    generic_name: str = ""
    brand: str = ""
    ingredients: list[tuple[str, str]] = field(default_factory=list)  # name, and strength as written
    form: str = ""
    route: str = ""
    prescription: bool | None = None
    approval: str = ""


@dataclass(slots=True)
class Document:
    title: str  # the drug's or the guideline's name
    kind: DocumentKind
    language: Language
    sections: list[Section]
    part: str = ""  # tells it from the other documents of its file, and stays the same when they move
    publisher: str = ""
    date: str = ""  # ISO, as precise as the source: 2023, 2023-05 or 2023-05-17
    url: str = ""
    category: Category = "human"
    label: Label = field(default_factory=Label)
    unread_pages: tuple[int, ...] = ()  # pages with content that gave no sound text
    parted_columns: bool = False  # its lines held two columns, so a sentence may be spliced from both
    left_out: list[str] = field(default_factory=list)  # what the file holds, but hides or strikes out
    doubts: list[tuple[str, str]] = field(default_factory=list)  # text that may be misread, and why


@dataclass(frozen=True, slots=True)
class Sentence:
    """A sentence, list item or row at `start:end` of its passage's text."""

    start: int
    end: int
    kind: BlockKind = "paragraph"
    page: int | None = None
    lead_in: tuple[int, int] | None = None  # in the same passage, which repeats it if need be


@dataclass(frozen=True, slots=True)
class Passage:
    id: str
    document_id: str
    position: int  # counts from 0 through the document
    section_kind: SectionKind
    section: str  # the heading path, joined with " > "
    text: str
    sentences: tuple[Sentence, ...]
    ocr: bool = False

    @property
    def page(self) -> int | None:
        return self.sentences[0].page

    def sentence_text(self, index: int) -> str:
        sentence = self.sentences[index]
        return self.text[sentence.start : sentence.end]

    def lead_in_text(self, index: int) -> str:
        span = self.sentences[index].lead_in
        return self.text[span[0] : span[1]] if span else ""


@dataclass(frozen=True, slots=True)
class Version:
    """One version of a document in the record. Its id is a hash of its content."""

    id: str
    key: str  # the same for every version of the document
    title: str
    kind: DocumentKind
    language: Language
    file: str  # the path shown in citations
    publisher: str = ""
    date: str = ""
    url: str = ""
    category: Category = "human"
    starter: bool = False
    subjects: tuple[str, ...] = ()  # concept ids: a leaflet's ingredients, or what a guideline's title names
    status: Status = "live"


def searchable_text(title: str, section: str, text: str) -> str:
    """A passage as it is embedded and indexed: under its title and nearest headings."""
    headings = " > ".join(section.split(" > ")[-2:])
    return f"{title[:60]} | {headings[-80:]}\n{text}"
