"""Compares the numbers that were read from a file with those that OCR sees on its pages."""

import re
import shutil
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import pypdfium2 as pdfium

from medcite.ingest.readers.dispatch import read_documents
from medcite.ingest.readers.pdf.ocr import recognise
from medcite.ingest.readers.pdf.pieces import pdf_pieces
from medcite.library.documents import Document
from medcite.text.forms import match_form

_UNITS = r"mcg|mmhg|mmol|meq|[mμnk]?g|ml|iu|%|tablets?|capsules?|[片粒袋支滴]|[毫微千]?克|毫升"
_NUMBER = re.compile(rf"(?<![\d.])(\d+(?:\.\d+)?)(?: ?({_UNITS})(?![a-z]))?")


@dataclass
class Comparison:
    """Each number has its unit, if it has one, and maps to the words around it."""

    seen: dict[str, str]
    unread: dict[str, str]  # on the page, but not in the document
    unseen: dict[str, str]  # in the document, but not on the page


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


def compare(file: Path, pdf: Path) -> Comparison:
    read = numbers(_texts(read_documents(file.read_bytes(), file.name)))
    seen = {}
    for page in range(1, len(pdfium.PdfDocument(pdf)) + 1):
        seen |= _seen(pdf, page)
    return Comparison(seen, _lacking(seen, read), _lacking(read, seen))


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


def _texts(documents: Iterable[Document]) -> Iterator[str]:
    for document in documents:
        yield document.title
        for section in (section for section in document.sections if section.blocks):
            yield from section.path
            yield from (text for block in section.blocks for text in (block.text, block.lead_in))
