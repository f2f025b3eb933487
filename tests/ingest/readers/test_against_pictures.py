"""Sample files are rendered and read by OCR. Every number and unit must agree with what the readers gave.

Add a new kind of formatting to a sample, and this tells whether it is read as it is shown.
"""

import os
from importlib.util import find_spec

import pytest

from medcite.ingest.readers import shown
from tests.ingest.prose import read, texts
from tests.ingest.readers import samples, shown_numbers

# Where OCR itself falls short: it reads through a strike, and can't place the digits of ½ and 10⁹.
ONLY_SEEN = {"word": {"80 mg", "24 g", "2 tablet", "10"}, "sheet": {"21 g", "3 mg"}, "page": {"80 mg", "10"}}
ONLY_READ = {"word": {"4 g", "0.5 tablet", "109"}, "sheet": {"1 g"}, "page": {"109"}}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    """Each sample, and LibreOffice's PDF of it."""
    if not shown_numbers.office_program() or not find_spec("rapidocr"):
        (pytest.fail if os.environ.get("REQUIRE_SERVERS") else pytest.skip)(
            "needs LibreOffice and the OCR extra"
        )
    folder = tmp_path_factory.mktemp("pictures")
    made = {
        "word.docx": samples.mixed_word(),
        "sheet.xlsx": samples.mixed_workbook(),
        "page.html": samples.mixed_page().encode(),
    }
    for name, content in made.items():
        (folder / name).write_bytes(content)
    paths = [folder / name for name in made]
    return {
        path.stem: (path, pdf) for path, pdf in zip(paths, shown_numbers.rendered(paths, folder), strict=True)
    }


@pytest.mark.parametrize("name", ONLY_SEEN)
def test_every_number_and_unit_is_as_shown(files, name):
    result = shown_numbers.compare(*files[name])
    assert len(result.seen) >= 8
    assert set(result.unread) <= ONLY_SEEN[name], result.unread
    assert set(result.unseen) <= ONLY_READ[name], result.unseen


def test_the_comparison_finds_a_misread_unit(files, monkeypatch):
    monkeypatch.setattr(shown, "in_font", lambda text, font: text)
    result = shown_numbers.compare(*files["word"])
    assert "125 μg" in result.unread and "125 mg" in result.unseen


def test_libreoffices_pdf_reads_like_the_word_file(files):
    from_word, from_pdf = (
        shown_numbers.numbers(texts(read(path.name, path.read_bytes()))) for path in files["word"]
    )
    assert set(from_pdf) == set(from_word)
