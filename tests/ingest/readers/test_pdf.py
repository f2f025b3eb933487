import io

import pypdfium2
import pytest

from medcite.errors import UnreadableError
from medcite.ingest.readers.pdf import reader
from medcite.ingest.readers.pdf.reader import name_pages, read_pdf
from tests.ingest.prose import blocks, texts
from tests.pdfs import lines, pdf, read, table, text

SOUND = text(60, 200, "Take one tablet a day.")
UNMAPPED = text(60, 200, "\x24\x45\x46\x47\x48\x49\x4a\x4b" * 3, font="U")


def scanned(page):
    output = io.BytesIO()
    pypdfium2.PdfDocument(pdf(page))[0].render(scale=2).to_pil().convert("RGB").save(output, "PDF")
    return output.getvalue()


@pytest.fixture
def no_ocr(monkeypatch):
    monkeypatch.setattr(reader, "has_ocr", lambda: False)


def test_a_password_is_named_but_a_copy_restriction_is_no_obstacle():
    with pytest.raises(UnreadableError, match="needs a password"):
        read(SOUND, password="secret")
    assert texts(read(SOUND, password="")) == ["Take one tablet a day."]


@pytest.mark.parametrize(
    ("data", "cause"), [(b"<html>Log in</html>", "not a PDF"), (pdf(SOUND)[:200], "damaged")]
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(UnreadableError, match=cause):
        read_pdf(data, "a.pdf")


def test_the_page_limit(monkeypatch):
    monkeypatch.setattr(reader, "MAX_PAGES", 2)
    with pytest.raises(UnreadableError, match="3 pages; the limit is 2"):
        read(SOUND, SOUND, SOUND)


def test_pages_without_a_unicode_map_are_named_and_blank_ones_are_not(no_ocr):
    document = read(SOUND, UNMAPPED, "")
    assert (texts(document), document.unread_pages) == (["Take one tablet a day."], (2,))


def test_a_scan_without_the_extra_says_what_to_install(no_ocr):
    with pytest.raises(UnreadableError, match=r"page 1; .*\[ocr\]"):
        read_pdf(scanned(SOUND), "scan.pdf")


def test_a_scan_is_read_and_marked():
    pytest.importorskip("rapidocr")
    (document,) = read_pdf(scanned(text(60, 200, "Take 2.5 mg once a week.", 14)), "scan.pdf")
    assert [(block.text, block.ocr) for block in blocks(document)] == [("Take 2.5 mg once a week.", True)]


def test_a_scanners_hidden_text_is_marked_too():
    assert [block.ocr for block in blocks(read("3 Tr\n" + SOUND))] == [True]


def test_dailymed_product_tables_fill_the_label_and_are_no_evidence():
    form = [
        ["Product Type", "HUMAN OTC DRUG", "Item Code (Source)", "NDC:0-1"],
        ["Route of Administration", "ORAL", "", ""],
    ]
    page = lines(60, 150, "CALMO- calmoxin tablet", "", "Directions", "Take one tablet a day.")
    document = read(page + table(300, form, cell_width=120))
    assert (document.title, document.label.route, document.label.prescription) == (
        "calmoxin tablet",
        "oral",
        False,
    )
    assert texts(document, "dosage") == ["Take one tablet a day."]


def test_pages_are_named_in_ranges():
    assert (name_pages((2,)), name_pages((1, 2, 3, 7))) == ("page 2", "pages 1-3, 7")
