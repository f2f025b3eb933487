"""Reads a saved web page."""

from lxml.html import HtmlElement

from medcite.ingest.readers.markup import html_pieces, parse_html
from medcite.ingest.structure.front_matter import Stated, iso_date
from medcite.ingest.structure.outline import build_document
from medcite.library.documents import Document
from medcite.text.decoding import decode
from medcite.text.forms import source_form


def read_html(data: bytes, name: str) -> list[Document]:
    root = parse_html(decode(data))
    main = root.find(".//main")
    return [build_document(list(html_pieces(root if main is None else main)), name, _stated(root))]


def _stated(root: HtmlElement) -> Stated:
    fields = {
        (meta.get("name") or meta.get("property") or "").lower(): source_form(meta.get("content", ""))
        for meta in root.iter("meta")
    }
    fields |= {link.get("rel", ""): link.get("href", "") for link in root.iter("link")}

    def first(*keys: str) -> str:
        return next(filter(None, map(fields.get, keys)), "")

    # Sites put their own name after the page's: "Migraine | Health A to Z".
    title = first("citation_title", "dc.title", "articletitle", "og:title") or root.findtext(".//title") or ""
    title = source_form(title).split("_")[0].split(" | ")[0]
    has_heading = root.find(".//h1") is not None
    url = first("canonical", "og:url")
    return Stated(
        title="" if has_heading else title,
        title_hint=title,
        publisher=first("citation_publisher", "dc.publisher", "og:site_name", "sitename"),
        date=iso_date(first("article:modified_time", "article:published_time", "dc.date", "pubdate", "date")),
        url=url if url.startswith(("http://", "https://")) else "",
    )
