"""Compares the numbers that were read from a file with those that OCR sees on its pages.

    python -m medcite.eval.studies.shown_numbers FOLDER [PAGES_A_FILE]

It needs the OCR extra, and LibreOffice for Word, Excel and HTML files.
"""

import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

import pypdfium2 as pdfium

from medcite.ingest.readers.dispatch import read_documents
from medcite.ingest.readers.pdf.ocr import recognise
from medcite.ingest.readers.pdf.pieces import pdf_pieces
from medcite.library.documents import Document
from medcite.text.forms import match_form

SUFFIXES = (".pdf", ".docx", ".xlsx", ".html")

_UNITS = r"mcg|mmhg|mmol|meq|[mμnk]?g|ml|iu|%|tablets?|capsules?|[片粒袋支滴]|[毫微千]?克|毫升"
_NUMBER = re.compile(rf"(?<![\d.])(\d+(?:\.\d+)?)(?: ?({_UNITS})(?![a-z]))?")


@dataclass
class Comparison:
    """Each number has its unit, if it has one, and maps to the words around it."""

    file: str
    pages: list[int]
    seen: dict[str, str] = field(default_factory=dict)
    unread: dict[str, str] = field(default_factory=dict)  # on the page, but not in the document
    unseen: dict[str, str] = field(default_factory=dict)  # in the document, but not on the page


def office_program() -> str | None:
    return shutil.which("soffice") or shutil.which("libreoffice")


def rendered(files: Sequence[Path], folder: Path) -> list[Path]:
    """Each file as a PDF. LibreOffice starts once for all, which must differ in their stems."""
    if others := [file for file in files if file.suffix != ".pdf"]:
        profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
        command = [
            str(office_program()),
            profile,
            "--headless",
            "--convert-to",
            "pdf",
            "--outdir",
            str(folder),
        ]
        subprocess.run([*command, *map(str, others)], check=True, capture_output=True, timeout=600)
    return [file if file.suffix == ".pdf" else folder / f"{file.stem}.pdf" for file in files]


def numbers(texts: Iterable[str]) -> dict[str, str]:
    found = {}
    for text in texts:
        # OCR gives raised digits no place of their own, and may drop a thousands comma.
        plain = re.sub(r"(?<=\d),(?=\d{3})|\^", "", match_form(text))
        for number in _NUMBER.finditer(plain):
            found[" ".join(filter(None, number.groups()))] = plain[
                max(0, number.start() - 25) : number.end() + 15
            ]
    return found


def compare(file: Path, pdf: Path, most_pages: int = 0) -> Comparison:
    """With `most_pages`, a random sample of the pages is compared, the same one each time."""
    documents = list(read_documents(file.read_bytes(), file.name))
    every = range(1, len(pdfium.PdfDocument(pdf)) + 1)
    chosen = sorted(random.Random(file.name).sample(every, min(most_pages or len(every), len(every))))
    result = Comparison(file.name, chosen)
    for page in chosen:
        seen = _seen(pdf, page)
        result.seen |= seen
        if file == pdf:
            result.unread |= _lacking(seen, numbers(_texts(documents, range(page - 1, page + 2))))
            result.unseen |= _lacking(numbers(_texts(documents, [page], whole=True)), seen)
    if file != pdf:
        read = numbers(_texts(documents))
        result.unread = _lacking(result.seen, read)
        result.unseen = _lacking(read, result.seen) if len(chosen) == len(every) else {}
    return result


@lru_cache(maxsize=8)
def _seen(pdf: Path, page: int) -> dict[str, str]:
    document = pdfium.PdfDocument(pdf)
    if (sheet := recognise(document[page - 1], page)) is None:
        return {}
    # Lines, and also paragraphs, since a line may end between a number and its unit.
    return numbers([*(span.text for span in sheet.spans), *(piece.text for piece in pdf_pieces([sheet], []))])


def _lacking(ours: dict[str, str], theirs: dict[str, str]) -> dict[str, str]:
    """A bare number may have lost its unit at a line's end."""
    known = {*theirs, *(number.partition(" ")[0] for number in theirs)}
    return {number: words for number, words in ours.items() if number not in known}


def _texts(documents: list[Document], pages: Sequence[int] = (), whole: bool = False) -> Iterator[str]:
    """With `whole`, only the text on those pages; otherwise also its title, headings and lead-ins."""
    for document in documents:
        yield from () if whole else [document.title]
        for section in document.sections:
            blocks = [block for block in section.blocks if not pages or block.page in pages]
            yield from (block.text[: block.page_break if whole else None] for block in blocks)
            yield from [*section.path, *(block.lead_in for block in blocks)] if blocks and not whole else ()


def main(folder: Path, most_pages: int) -> None:
    files = [file for file in sorted(folder.rglob("*")) if file.suffix in SUFFIXES]
    pages = seen = 0
    with tempfile.TemporaryDirectory() as scratch:
        for file, pdf in zip(files, rendered(files, Path(scratch)), strict=True):
            result = compare(file, pdf, most_pages)
            pages, seen = pages + len(result.pages), seen + len(result.seen)
            print(f"{result.file}, pages {result.pages}: {len(result.seen)} numbers", flush=True)
            for name, found in (("not read", result.unread), ("not seen", result.unseen)):
                print(
                    "".join(f"  {name}: {number} in “{words}”\n" for number, words in found.items()), end=""
                )
    print(f"{len(files)} files, {pages} pages, {seen} numbers")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0)
