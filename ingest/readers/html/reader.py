"""Reads a saved web page."""

import re
from dataclasses import replace
from urllib.parse import unquote

from lxml.html import HtmlElement

from medcite.ingest.files import Beside, nothing_beside
from medcite.ingest.readers.html.appearance import show
from medcite.ingest.readers.html.css import is_for_screen
from medcite.ingest.readers.html.markup import html_pieces, parse_html
from medcite.ingest.structure.front_matter import Stated, iso_date
from medcite.ingest.structure.outline import build_document
from medcite.library.documents import Document
from medcite.text.decoding import decode
from medcite.text.forms import source_form


def read_html(data: bytes, name: str, beside: Beside = nothing_beside) -> list[Document]:
    root = parse_html(decode(data))
    links = root.xpath("//link[contains(translate(@rel, 'S', 's'), 'stylesheet')][@href]")
    sheets = [_sheet(link.get("href"), beside) for link in links if is_for_screen(link.get("media", ""))]
    left_out = show(root, sheets)
    main = root.find(".//main")
    document = build_document(list(html_pieces(root if main is None else main)), name, _stated(root))
    return [replace(document, left_out=left_out)]


def _sheet(address: str, beside: Beside) -> str | None:
    """A style sheet that was saved with the page. Nothing is fetched."""
    path = unquote(re.split("[?#]", address)[0])
    data = beside(path) if path.lower().endswith(".css") and ":" not in path else None
    return None if data is None else decode(data)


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
