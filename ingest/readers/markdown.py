"""Reads Markdown, with its front matter and any HTML inside."""

import re
from collections.abc import Iterator
from dataclasses import replace

import yaml
from markdown_it import MarkdownIt

from medcite.errors import UnreadableError
from medcite.ingest.readers.html.embedded import as_shown
from medcite.ingest.readers.html.markup import html_pieces, parse_html
from medcite.ingest.readers.shown import PICTURE, without_pictures
from medcite.ingest.structure.blocks import Piece
from medcite.ingest.structure.front_matter import Stated, iso_date
from medcite.ingest.structure.headings import BODY_LEVEL
from medcite.ingest.structure.lists import split_marker
from medcite.ingest.structure.notes import note_at_mark, split_off_notes, with_notes_placed
from medcite.ingest.structure.outline import build_document
from medcite.ingest.structure.wrapping import BLANK, unwrap
from medcite.library.documents import Document, DocumentKind
from medcite.text.decoding import decode
from medcite.text.forms import source_form, without_markup
from medcite.text.latex import without_latex
from medcite.text.sentences import width

# Lists are left to `blocks`, which also knows ① and （1）; indented text is text, not code.
_PARSER = MarkdownIt("commonmark").enable("table").disable(["list", "code", "reference"])
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(\w[^\n]*:.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)", re.S)
_KINDS: dict[str, DocumentKind] = {"leaflet": "leaflet", "drug_label": "leaflet", "guideline": "guideline"}
_ONLY_LINKS = re.compile(r"[\s*+>#|-]*(?:!?\[[^\[\]]{0,30}\]\([^()]*\)[\s*>|]*)+")
_BOLD_LINE = re.compile(r"\*\*[^*。]+[^*。.:：]\*\*")
_TIMES = re.compile(r"(?<=[\w)])\*(?=\d)")  # "0.25g*24片*2板" has no emphasis
_TIGHT_HEADING = re.compile(r"^(#{1,6})(?=[^\x00-\x7f])", re.M)  # "#禁忌", or a no-break space
_INLINE_MARKUP = re.compile(r"[*_`\[\\]")
# Also beside Chinese punctuation, where CommonMark sees none. "5~~10mg" is a range with a slip.
_STRUCK = re.compile(r"(?<!~)(?!(?<=\d)~~\d)~~(?=[^\s~])((?:[^~\n]|~(?!~)|\n(?!\s*\n))+)~~")
_NOTE_TEXT = re.compile(r"^ {0,3}\[\^([^\]\s]+)\]:(.*(?:\n {2,}\S.*)*)", re.M)
_NOTE_MARK = re.compile(r"\[\^([^\]\s]+)\](?!:)")


def read_markdown(data: bytes, name: str) -> list[Document]:
    text = re.sub(r"\r\n?", "\n", decode(data))
    found = _FRONT_MATTER.match(text)
    stated = _stated(found[1]) if found else Stated()
    return [_document(text[found.end() :] if found else text, name, stated)]


def markdown_document(text: str, title: str) -> Document:
    return _document(text, title, Stated(title=title))


def _document(text: str, name: str, stated: Stated) -> Document:
    left_out = _STRUCK.findall(text)
    text = _with_notes(as_shown(_STRUCK.sub("", text), left_out))
    return replace(build_document(_pieces(text), name, stated), left_out=left_out)


def _with_notes(text: str) -> str:
    notes = {key: note_at_mark(note) for key, note in _NOTE_TEXT.findall(text)}
    placed = {key for key in _NOTE_MARK.findall(text) if notes.get(key)}
    text = _NOTE_TEXT.sub(lambda found: "" if found[1] in placed else found[0], text)
    return _NOTE_MARK.sub(lambda found: notes.get(found[1], found[0]), text)


def _stated(front_matter: str) -> Stated:
    try:
        loaded = yaml.load(front_matter, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise UnreadableError(
            "its front matter is not valid YAML; put quotes around values that hold a colon"
        ) from error
    entries = loaded.items() if isinstance(loaded, dict) else ()
    fields = {key.lower(): source_form(value) for key, value in entries if isinstance(value, str)}

    def first(*keys: str) -> str:
        return next(filter(None, map(fields.get, keys)), "")

    url = first("url", "source_url", "link")
    return Stated(
        title=first("title"),
        kind=_KINDS.get(first("kind", "doc_type", "type").lower()),
        publisher=first("publisher", "source", "author"),
        date=iso_date(first("date", "updated", "published")),
        url=url if url.startswith(("http://", "https://")) else "",
    )


def _pieces(text: str) -> list[Piece]:
    text = "\n".join(map(without_latex, _TIGHT_HEADING.sub(r"\1 ", text.replace("\0", "")).splitlines()))
    tokens = _PARSER.parse(_TIMES.sub(r"\\*", text))
    lines: list[Piece] = []
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            heading = tokens[index + 1].content
            if not _ONLY_LINKS.fullmatch(heading):
                title, notes = split_off_notes(source_form(_plain(heading)))
                lines += [Piece(title, "heading", int(token.tag[1])), *map(Piece, notes)]
        elif token.type == "paragraph_open" and token.map:
            lines += _lines(tokens[index + 1].content)
        elif token.type == "fence":
            lines += [Piece(source_form(line)) for line in token.content.splitlines()]
        elif token.type == "html_block":
            lines += html_pieces(parse_html(token.content))
        elif token.type == "table_open":
            end = next(i for i in range(index, len(tokens)) if tokens[i].type == "table_close")
            table = _PARSER.renderer.render(tokens[index : end + 1], _PARSER.options, {})
            lines += html_pieces(parse_html(table))
        else:
            continue
        lines.append(BLANK)
    return [replace(piece, text=with_notes_placed(piece.text)) for piece in unwrap(lines)]


def _lines(paragraph: str) -> Iterator[Piece]:
    for line in paragraph.split("\n"):
        if _ONLY_LINKS.fullmatch(line[:2000]):
            continue
        indent = len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())
        for part in _plain(line.strip()).splitlines():
            piece = Piece(source_form(part))
            if _BOLD_LINE.fullmatch(line.strip()) and width(part) < 30 and not split_marker(part)[0]:
                yield replace(piece, role="heading", level=BODY_LEVEL)
            elif indent > 1 and split_marker(piece.text)[0]:
                yield replace(piece, role="item", level=indent // 2)
            elif piece.text:
                yield piece


def _plain(inline: str) -> str:
    if _INLINE_MARKUP.search(inline):
        tokens = _PARSER.parseInline(inline)[0].children or []
        kept = ("text", "code_inline", "html_inline")
        parts = [
            PICTURE if one.type == "image" else one.content if one.type in kept else "" for one in tokens
        ]
        # CommonMark leaves the stars of **禁忌：**孕妇 in place.
        inline = without_pictures("".join(parts).replace("**", ""))
    return without_markup(inline)
