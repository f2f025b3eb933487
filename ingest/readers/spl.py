"""Reads a US label in SPL, the XML format of DailyMed."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from lxml import etree

from medcite.errors import UnreadableError
from medcite.ingest import limits
from medcite.ingest.readers import us_labels
from medcite.ingest.readers.html.markup import html_blocks
from medcite.ingest.readers.medlineplus import TOPICS, read_topics
from medcite.ingest.readers.spl_parts import label_parts, share_sections
from medcite.ingest.readers.spl_text import NAMESPACE, find, first, headed_parts, plain_text, strings, tag
from medcite.ingest.structure.dates import iso_date
from medcite.ingest.structure.sections import kind_under, named_kind
from medcite.library.documents import Block, Document, Section, SectionKind
from medcite.text.decoding import decode


def read_spl(data: bytes, name: str) -> list[Document]:
    root = parse_xml(data)
    if root.tag == TOPICS:
        return list(read_topics(root))
    if root.tag != f"{{{NAMESPACE}}}document":
        raise UnreadableError(f"it is XML but not an SPL label: its root is <{tag(root)}>")
    label_type = first(root, "v:code/@displayName")
    parts = label_parts(root, label_type)
    elements = find(root, "v:component/*/v:component/v:section")
    marketing = " ".join(strings(root, "//v:approval/v:code/@displayName"))
    documents = []
    for part, sections in share_sections(parts, [list(_sections(element)) for element in elements]):
        title = part.title or plain_text(root.find(f"{{{NAMESPACE}}}title"))
        if not title:
            raise UnreadableError("the label names no product")
        sections = sections or [us_labels.product_section(title, part.label.form, label_type.lower())]
        document = Document(
            title, "leaflet", "en", sections, part.key, label=part.label,
            publisher=first(root, "v:author//v:representedOrganization/v:name/text()"),
            date=iso_date(first(root, "v:effectiveTime/@value")[:8]),
            url=us_labels.label_url(first(root, "v:setId/@root")),
            category=us_labels.label_category(f"{label_type} {marketing}"),
        )  # fmt: skip
        documents.append(document)
    return documents


def parse_xml(data: bytes) -> etree._Element:
    # Decoded first: an editor that changes a file's encoding leaves its declaration as it was.
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, no_network=True, remove_comments=True)
    limits.check_size(len(data), limits.MAX_PARSED_WHOLE)
    try:
        root = etree.fromstring(decode(data).lstrip().encode(errors="replace"), parser)
    except etree.XMLSyntaxError as error:
        raise UnreadableError(f"it is not well-formed XML: {error.msg}") from error
    info = root.getroottree().docinfo
    # MedlinePlus's file names its DTD, which is never fetched.
    declares_entities = info.internalDTD is not None and any(True for _ in info.internalDTD.iterentities())
    if info.doctype and (root.tag != TOPICS or declares_entities):
        raise UnreadableError("it has a DOCTYPE; XML entities are never resolved, and labels need none")
    return root


@cache
def _by_code() -> dict[str, us_labels.LabelSection]:
    return {section.code: section for section in us_labels.label_sections()}


def _sections(
    element: etree._Element, outer: tuple[str, ...] = (), outer_kind: SectionKind | None = None
) -> Iterator[Section]:
    known = _by_code().get(first(element, "v:code/@code"))
    title = " ".join(map(plain_text, find(element, "v:title")))
    heading = title.rstrip(": ") or (known.heading if known and known.kind != outer_kind else "")
    path = (*outer, heading) if heading else outer
    kind = known.kind if known else kind_under(outer_kind, heading, "leaflet")
    runs_on = title.endswith(":") or bool(known and known.runs_on) or us_labels.is_drug_facts_heading(title)
    own = [
        Section(
            (*path, subheading) if subheading else path,
            kind_under(kind, subheading, "leaflet") if named_kind(subheading, "leaflet") else kind,
            _blocks(html, "" if subheading else title, runs_on),
        )
        for text in find(element, "v:text")
        for subheading, html in headed_parts(text)
    ]
    inner = [
        part for child in find(element, "v:component/v:section") for part in _sections(child, path, kind)
    ]
    highlights = [
        Section((*path, "Highlights"), kind, _blocks(html, subheading, runs_on=bool(subheading)))
        for text in find(element, "v:excerpt/v:highlight/v:text")
        for subheading, html in headed_parts(text)
    ]
    found = [section for section in own + inner + highlights if section.blocks]
    if not found and len(title.split()) > 3:  # a whole warning, set as a title
        found = [Section(outer or path, kind, [Block(title)])]
    yield from found


def _blocks(html: str, title: str, runs_on: bool) -> list[Block]:
    """Under "Do not use", the text "if you are allergic" can't be read without its title."""
    blocks = html_blocks(html, title if runs_on else "")
    if not runs_on or not title:
        return blocks
    whole = [block.kind == "paragraph" and not re.match(r"[a-z\d]", block.text) for block in blocks]
    return [
        block if stands or block.lead_in.startswith(title) else _under(title, block)
        for block, stands in zip(blocks, whole, strict=True)
    ]


def _under(title: str, block: Block) -> Block:
    if block.lead_in[:1].isupper():
        return block
    return replace(
        block, kind="row" if block.kind == "row" else "item", lead_in=f"{title} {block.lead_in}".strip()
    )
