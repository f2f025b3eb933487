"""Builds a document from the pieces that a reader found."""

import re
from dataclasses import dataclass, field, replace

from medcite.errors import UnreadableError
from medcite.ingest.structure.blocks import Piece, piece_blocks
from medcite.ingest.structure.contents_pages import with_contents_marked, with_us_main_headings
from medcite.ingest.structure.front_matter import Stated, find_date, find_kind, find_publisher, find_title
from medcite.ingest.structure.headings import (
    BODY_LEVEL,
    UNNUMBERED,
    is_bracketed,
    numbering_depth,
    with_headings,
)
from medcite.ingest.structure.references import after_contents, split_off_references
from medcite.ingest.structure.sections import kind_under, named_kind, section_kind
from medcite.library.documents import Document, DocumentKind, Section, SectionKind
from medcite.text.forms import match_form, source_form
from medcite.text.language import HAN, detect_language

_CARTON = re.compile(r"(?:minimum )?particulars to appear", re.I)
_OPENS_SENTENCE = re.compile(
    r"(?:do not|don't|never|ask a|stop (?:use|taking)|when using|if |call |tell |talk to|get |seek )"
    r"|take special|(?!\d).*(?:[:：]|\b(?:if|you (?:have|are)))$",
    re.I,
)


@dataclass(slots=True)
class _Heading:
    piece: Piece
    rank: tuple[int, int]  # smaller is higher in the outline
    kind: SectionKind | None  # none for the document's title
    path: tuple[str, ...]
    is_main: bool = False
    has_children: bool = False
    pieces: list[Piece] = field(default_factory=list)


def build_document(pieces: list[Piece], name: str, stated: Stated) -> Document:
    """`name` is the file's; `stated` is what its metadata says, which outranks what the text suggests."""
    pieces = [replace(piece, text=text) for piece in pieces if (text := source_form(piece.text))]
    kind = stated.kind or find_kind(pieces)
    title = find_title(pieces, kind, stated, name)
    headed = with_contents_marked(with_headings(pieces, kind))
    sections = _sections(
        _outline(with_us_main_headings(headed) if kind == "leaflet" else headed, kind, title)
    )
    if not sections:
        raise UnreadableError("it holds no text")
    sample = " ".join(
        block.text for section in sections if section.kind != "references" for block in section.blocks
    )
    return Document(
        title=title,
        kind=kind,
        language=detect_language(sample[:50_000]),
        sections=sections,
        publisher=stated.publisher or find_publisher(pieces, kind),
        date=stated.date or find_date(pieces, title),
        url=stated.url,
        parted_columns=any(piece.parted for piece in pieces),
        doubts=[(piece.text, piece.doubt) for piece in pieces if piece.doubt],
    )


def _outline(pieces: list[Piece], kind: DocumentKind, title: str) -> list[_Heading]:
    root = _Heading(Piece(""), (-1, 0), None, ())
    headings, stack = [root], [root]
    for piece in pieces:
        if piece.role != "heading":
            stack[-1].pieces.append(piece)
            continue
        if stack[-1].kind == "references" and HAN.search(stack[-1].piece.text) and not HAN.search(piece.text):
            stack[-1].pieces.append(replace(piece, role="paragraph"))  # a numbered English citation
            continue
        is_main = kind == "leaflet" and _is_main(piece, stack)
        depth = numbering_depth(piece.text)
        stands_out = piece.level < BODY_LEVEL or named_kind(piece.text, kind) == "references"
        rank = (piece.level, 0 if is_main or (depth == UNNUMBERED and stands_out) else depth)
        while len(stack) > 1 and (is_main or _closes(piece, rank, stack[-1])):
            stack.pop()
        parent = stack[-1]
        parent.has_children = True
        text = piece.text.strip("【】:： ") if is_bracketed(piece.text) else piece.text.rstrip(":： ")
        if parent.kind in (None, "other") and _is_title(text, title, is_early=len(headings) < 4):
            del stack[1:]
            heading = _Heading(piece, rank, None, (), has_children=True)
        else:
            if named_kind(text, kind) and not text.isascii():
                text = text.replace(" ", "")
            own = (
                "packaging" if _CARTON.match(parent.piece.text) else kind_under(parent.kind, piece.text, kind)
            )
            heading = _Heading(piece, rank, own, (*parent.path, text), is_main)
        headings.append(heading)
        stack.append(heading)
    return headings


def _is_title(heading: str, title: str, is_early: bool) -> bool:
    """The title stands in no path, also where it is printed again after a cover."""
    heading, title = (match_form(text).replace(" ", "") for text in (heading, title))
    return heading == title or (is_early and heading.startswith(title))


def _closes(piece: Piece, rank: tuple[int, int], open_heading: _Heading) -> bool:
    if open_heading.kind == "references":
        return True
    depth, open_depth = numbering_depth(piece.text), numbering_depth(open_heading.piece.text)
    if depth == 5 and _CARTON.match(open_heading.piece.text):
        return False
    if depth == 1:
        return open_heading.kind is not None
    if depth != UNNUMBERED and open_depth != UNNUMBERED and depth != 5:
        return depth <= open_depth  # numbers say more than type sizes do
    return rank <= open_heading.rank


def _is_main(piece: Piece, stack: list[_Heading]) -> bool:
    """Whether a heading opens one of a leaflet's main sections, however it is formatted."""
    text = piece.text
    named = named_kind(text, "leaflet")
    if is_bracketed(text):
        return True
    open_main = next((heading for heading in stack if heading.is_main), None)
    main_text = open_main.piece.text if open_main else ""
    if is_bracketed(main_text):
        return False
    depth = numbering_depth(text)
    if open_main and open_main.kind == "packaging" and _CARTON.match(main_text) and depth == 5:
        return False  # the numbered fields of a European carton
    if depth <= 5 or (depth == UNNUMBERED and text.isupper()):
        return bool(named or (text.isascii() and section_kind(text, "leaflet")))
    if depth != UNNUMBERED or (open_main and piece.level > open_main.piece.level):
        return False
    main_is_marked = main_text.isupper() or numbering_depth(main_text) != UNNUMBERED
    if named == "patient_information" and piece.level <= BODY_LEVEL and "information for" not in text.lower():
        return True
    return (
        bool(named)
        and not main_is_marked
        and piece.level
        <= min((h.piece.level for h in stack if h.kind not in (None, "other")), default=BODY_LEVEL)
    )


def _sections(headings: list[_Heading]) -> list[Section]:
    sections: list[Section] = []
    for heading in headings:
        text, path, pieces = heading.piece.text, heading.path, heading.pieces
        is_empty_section = heading.is_main and not text.endswith(".")
        if not pieces and not heading.has_children and path and not is_empty_section:
            # A heading over nothing is a statement set in bold.
            path, pieces = path[:-1] or path, [replace(heading.piece, role="paragraph")]
        is_lead_in = (
            path
            and pieces is heading.pieces
            and (heading.kind == "contraindications" or _OPENS_SENTENCE.match(text))
        )
        lead_in = (path[-1] if is_bracketed(text) else text) if is_lead_in else ""
        if heading.kind == "references" and (end := after_contents(pieces)) < len(pieces):
            sections.append(Section(path, "references", piece_blocks(pieces[:end])))
            heading, path, pieces = replace(heading, kind="other"), (), pieces[end:]
        for is_reference, run in split_off_references(pieces):
            if blocks := piece_blocks(run, lead_in):
                sections.append(
                    Section(path, "references" if is_reference else heading.kind or "other", blocks)
                )
    return sections
