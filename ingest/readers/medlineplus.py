"""Reads MedlinePlus's health topics: one XML file with a summary of each."""

from collections.abc import Iterator

from lxml import etree

from medcite.ingest.readers.html.markup import html_pieces, parse_html
from medcite.ingest.structure.blocks import Piece
from medcite.ingest.structure.front_matter import Stated
from medcite.ingest.structure.outline import build_document
from medcite.library.documents import Block, Document, Section
from medcite.text.forms import source_form

TOPICS = "health-topics"

_PUBLISHER = "MedlinePlus, National Library of Medicine"


def read_topics(root: etree._Element) -> Iterator[Document]:
    """The English ones. The file doesn't say when a topic was revised, so none is dated."""
    for topic in root.iterfind("health-topic[@language='English']"):
        title, url = source_form(topic.get("title", "")), topic.get("url", "")
        pieces = list(html_pieces(parse_html(topic.findtext("full-summary", ""))))
        if not title or not pieces:
            continue
        level = min((piece.level for piece in pieces if piece.role == "heading"), default=1)
        opening = [] if pieces[0].role == "heading" else [Piece("Overview", "heading", level)]
        stated = Stated(title, "guideline", _PUBLISHER, url=url if url.startswith("https://") else "")
        document = build_document([*opening, *pieces], title, stated)
        if names := [source_form(name.text or "") for name in topic.iterfind("also-called")]:
            document.sections.append(Section(("Also called",), "other", [Block(", ".join(names))]))
        document.part, document.date = topic.get("id") or title, ""
        yield document
