"""Reads a US label in SPL, the XML format of DailyMed."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from lxml import etree

from medcite.errors import UnreadableError
from medcite.ingest import limits
from medcite.ingest.readers import us_labels
from medcite.ingest.readers.markup import html_blocks
from medcite.ingest.readers.spl_text import headed_parts, plain_text, tag
from medcite.ingest.structure.dates import iso_date
from medcite.ingest.structure.sections import kind_under, named_kind
from medcite.library.documents import Block, Document, Label, Section, SectionKind
from medcite.text.decoding import decode
from medcite.text.forms import source_form

_NAMESPACE = "urn:hl7-org:v3"
_ACTIVE = "v:ingredient[starts-with(@classCode, 'ACTI')] | v:activeIngredient"
_PRODUCTS = "//v:manufacturedProduct/*[v:name][v:formCode]"
_UNITS = {"ug": "mcg", "[iU]": "IU", "[USP'U]": "USP units", "meq": "mEq", "[CFU]": "CFU", "[BAU]": "BAU"}


def read_spl(data: bytes, name: str) -> list[Document]:
    root = parse_xml(data)
    if root.tag != f"{{{_NAMESPACE}}}document":
        raise UnreadableError(f"it is XML but not an SPL label: its root is <{tag(root)}>")
    label_type = _first(root, "v:code/@displayName")
    label = _label(root, label_type)
    sections = [
        part for element in _find(root, "v:component/*/v:component/v:section") for part in _sections(element)
    ]
    title = us_labels.label_title(label.brand, label.generic_name) or plain_text(
        root.find(f"{{{_NAMESPACE}}}title")
    )
    if not title:
        raise UnreadableError("the label names no product")
    sections = sections or [us_labels.product_section(title, label.form, label_type.lower())]
    marketing = " ".join(_strings(root, "//v:approval/v:code/@displayName"))
    document = Document(
        title, "leaflet", "en", sections, label=label,
        publisher=_first(root, "v:author//v:representedOrganization/v:name/text()"),
        date=iso_date(_first(root, "v:effectiveTime/@value")[:8]),
        url=us_labels.label_url(_first(root, "v:setId/@root")),
        category=us_labels.label_category(f"{label_type} {marketing}"),
    )  # fmt: skip
    return [document]


def parse_xml(data: bytes) -> etree._Element:
    # Decoded first: an editor that changes a file's encoding leaves its declaration as it was.
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, no_network=True, remove_comments=True)
    limits.check_size(len(data), limits.MAX_PARSED_WHOLE)
    try:
        root = etree.fromstring(decode(data).lstrip().encode(errors="replace"), parser)
    except etree.XMLSyntaxError as error:
        raise UnreadableError(f"it is not well-formed XML: {error.msg}") from error
    if root.getroottree().docinfo.doctype:
        raise UnreadableError("it has a DOCTYPE; XML entities are never resolved, and labels need none")
    return root


def _find(element: etree._Element, path: str) -> list[etree._Element]:
    return list(element.xpath(path, namespaces={"v": _NAMESPACE}))


def _strings(element: etree._Element, path: str) -> list[str]:
    found = element.xpath(path, namespaces={"v": _NAMESPACE})
    return list(dict.fromkeys(text for value in found if (text := source_form(str(value)))))


def _first(element: etree._Element, path: str) -> str:
    return next(iter(_strings(element, path)), "")


def _label(root: etree._Element, label_type: str) -> Label:
    products = _find(root, _PRODUCTS)
    # A kit's medicine is its first part; the others are swabs and diluents.
    medicines = [(_find(product, ".//v:partProduct") or [product])[0] for product in products]
    forms = [_first(medicine, "v:formCode/@displayName").lower() for medicine in medicines]
    routes = _strings(root, "//v:routeCode/@displayName") if products == medicines else []
    routes = routes or _strings(root, "(//v:routeCode)[1]/@displayName")
    actives = [_ingredient(active) for medicine in medicines for active in _find(medicine, _ACTIVE)]
    return Label(
        generic_name=_first(root, "//v:genericMedicine/v:name/text()"),
        brand=" ".join(_strings(products[0], "v:name//text()")) if products else "",
        ingredients=list(dict.fromkeys(active for active in actives if active[0])),
        form="; ".join(dict.fromkeys(forms)),
        route="; ".join(dict.fromkeys(route.lower() for route in routes)),
        prescription=us_labels.needs_prescription(label_type),
        approval=_first(root, "//v:approval/v:id/@extension"),
    )


def _ingredient(active: etree._Element) -> tuple[str, str]:
    amount, per = (_quantity(active, part) for part in ("numerator", "denominator"))
    return _first(active, "*/v:name/text()").lower(), f"{amount}/{per}" if amount and per else amount


def _quantity(active: etree._Element, part: str) -> str:
    """Empty for "in 1", which means in each tablet or other unit."""
    value, unit = (_first(active, f"v:quantity/v:{part}/@{key}") for key in ("value", "unit"))
    value = f"0{value}" if value.startswith(".") else value
    return "" if unit in ("", "1") or not value else f"{value} {_UNITS.get(unit, unit)}"


@cache
def _by_code() -> dict[str, us_labels.LabelSection]:
    return {section.code: section for section in us_labels.label_sections()}


def _sections(
    element: etree._Element, outer: tuple[str, ...] = (), outer_kind: SectionKind | None = None
) -> Iterator[Section]:
    known = _by_code().get(_first(element, "v:code/@code"))
    title = " ".join(map(plain_text, _find(element, "v:title")))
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
        for text in _find(element, "v:text")
        for subheading, html in headed_parts(text)
    ]
    inner = [
        part for child in _find(element, "v:component/v:section") for part in _sections(child, path, kind)
    ]
    highlights = [
        Section((*path, "Highlights"), kind, _blocks(html, subheading, runs_on=bool(subheading)))
        for text in _find(element, "v:excerpt/v:highlight/v:text")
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
