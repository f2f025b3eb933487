import pytest

from medcite.ingest.readers.pdf.geometry import Box, Sheet, Span
from medcite.ingest.readers.pdf.pieces import pdf_pieces
from tests.ingest.prose import blocks, texts
from tests.pdfs import lines, read, rule, table, text

HEADER = ["Age", "Dose", "Daily limit"]
ADULTS = ["Adults", "2 tablets", "8 tablets"]
CHILDREN = ["Children", "1 tablet", "3 tablets"]
WRITTEN = [
    "Age: Adults; Dose: 2 tablets; Daily limit: 8 tablets",
    "Age: Children; Dose: 1 tablet; Daily limit: 3 tablets",
]


@pytest.mark.parametrize("ruled", [True, False])
def test_each_row_has_its_headers_and_caption(ruled):
    document = read(text(60, 190, "Table 1. Doses by age") + table(200, [HEADER, ADULTS, CHILDREN], ruled))
    assert [(b.lead_in, b.text) for b in blocks(document)] == [
        ("Table 1. Doses by age", row) for row in WRITTEN
    ]


@pytest.mark.parametrize("overleaf", [[CHILDREN], [HEADER, CHILDREN]])
def test_a_table_keeps_its_header_across_pages(overleaf):
    document = read(table(700, [HEADER, ADULTS]), table(60, overleaf))
    assert [(b.page, b.text) for b in blocks(document)] == list(zip((1, 2), WRITTEN, strict=True))


def test_wrapped_cells_between_two_rules_stay_with_their_own_age():
    page = (
        rule(55, 195, 500, 195)
        + lines(60, 210, "12 years", "and over")
        + lines(200, 210, "take 2 caplets, and no more", "than 8 in a day")
        + lines(60, 242, "6 to 11 years")
        + lines(200, 236, "take 1 caplet, and no more", "than 4 in a day")
        + rule(55, 256, 500, 256)
    )
    assert texts(read(page)) == [
        "12 years and over; take 2 caplets, and no more than 8 in a day",
        "6 to 11 years; take 1 caplet, and no more than 4 in a day",
    ]


def test_a_row_cut_by_the_page_break_is_put_together():
    def sheet(page, top, levels, rows):
        spans = [
            Span(x, top + 20 * n + 5, x + 60, top + 20 * n + 15, cell, 10)
            for n, row in enumerate(rows)
            for x, cell in zip((65, 215), row, strict=True)
            if cell
        ]
        walls = [Box(x, top, x, top + 20 * len(rows)) for x in (60, 210, 360)]
        return Sheet(page, 842, spans, walls + [Box(60, y, 360, y) for y in levels])

    first = sheet(1, 600, [600, 620], [["Illness", "Dose"], ["Mild", "500 mg or"]])
    second = sheet(2, 200, [220, 240], [["", "250 mg"], ["Severe", "875 mg"]])
    assert [piece.text for piece in pdf_pieces([first, second], [])] == [
        "Illness: Mild; Dose: 500 mg or 250 mg",
        "Illness: Severe; Dose: 875 mg",
    ]


@pytest.mark.parametrize("ruled", [True, False])
def test_a_table_goes_on_past_a_note_and_a_page_head(ruled):
    first = lines(60, 100, *["Swallow the tablets whole with a glass of water."] * 3) + table(
        700, [HEADER, ADULTS], ruled
    )
    second = text(60, 40, "Calmo, continued", 8) + table(60, [CHILDREN], ruled)
    assert set(WRITTEN) <= set(texts(read(first + text(60, 760, "Doses are for tablets.", 8), second)))


def test_a_table_whose_cells_hold_several_columns_is_doubted():
    page = (
        table(100, [["Age", "Low"], ["Adults", "80 mg"]]) + text(300, 114, "High") + text(300, 134, "320 mg")
    )
    document = read(page)
    assert [text for text, _ in document.doubts] == texts(document) != []
    assert read(table(100, [HEADER, ADULTS])).doubts == []
