import pytest

from tests.ingest.prose import blocks, texts
from tests.pdfs import lines, read, text

LEFT = [
    "Rest in a quiet and dark room as soon as the",
    "attack begins, and drink some water with a",
    "light meal.",
]
RIGHT = [
    "See a doctor on the same day if the pain is new",
    "and far worse than any that you have had in",
    "the past.",
]


@pytest.mark.parametrize("row_by_row", [False, True])
def test_two_columns_are_read_one_after_the_other(row_by_row):
    page = lines(60, 200, *LEFT) + lines(310, 200, *RIGHT)
    if row_by_row:
        pairs = enumerate(zip(LEFT, RIGHT, strict=True))
        page = "".join(text(60, 200 + 13 * n, a) + text(310, 200 + 13 * n, b) for n, (a, b) in pairs)
    document = read(text(200, 150, "Living with migraine", 20) + page)
    assert document.title == "Living with migraine"
    assert texts(document) == [" ".join(LEFT), " ".join(RIGHT)]


def test_running_heads_go_and_a_sentence_crosses_the_page():
    def page(number, y, *body):
        margins = text(60, 40, "Journal of Headaches, volume 3") + text(290, 810, str(number))
        return margins + lines(60, y, *body)

    first = "Take one tablet with water when the headache starts, and wait two hours before you take"
    document = read(page(7, 760, first), page(8, 110, "another one. Never take three."))
    (block,) = blocks(document)
    assert block.text == f"{first} another one. Never take three."
    assert (block.page, block.text[block.page_break :]) == (1, "another one. Never take three.")


def test_lines_that_differ_in_their_dose_are_no_running_head():
    pages = [text(60, 40, f"Take {n} tablets.") + text(60, 200, "Swallow them whole.") for n in (2, 6)]
    assert {"Take 2 tablets.", "Take 6 tablets."} <= set(texts(read(*pages)))


def test_a_raised_digit_stays_an_exponent():
    page = text(60, 200, "Stop below 50×10") + text(141, 196, "9", 6) + text(145, 200, "/L.")
    assert texts(read(page)) == ["Stop below 50×10⁹/L."]


def test_text_printed_twice_is_read_once_and_a_watermark_not_at_all():
    page = "".join(text(60 + shift, 200, "严重肝病患者禁用。") for shift in (0, 0.3, 0.6))
    watermark = text(60, 230, "DRAFT COPY", 30, turn="0.7 0.7 -0.7 0.7")
    assert texts(read(page + watermark)) == ["严重肝病患者禁用。"]


def test_a_page_printed_sideways():
    page = text(100, 700, "First line of a wide page.", turn="0 1 -1 0") + text(
        140, 700, "Second.", turn="0 1 -1 0"
    )
    assert texts(read(page)) == ["First line of a wide page.", "Second."]


def test_a_chinese_leaflet_with_spaced_out_headings():
    document = read(
        text(200, 100, "示例胶囊说明书", 18)
        + lines(60, 150, "【药品名称】", "通用名称：示例胶囊", "【用法用量】口服，一次0.25g，一日3次。")
        + text(60, 200, "【禁")
        + text(100, 200, "忌】孕妇禁用。")
        + text(60, 213, "【贮")
        + text(100, 213, "藏】密封。")
    )
    assert (document.title, document.kind, document.language) == ("示例胶囊", "leaflet", "zh")
    assert texts(document, "dosage") == ["口服，一次0.25g，一日3次。"]
    assert texts(document, "contraindications") == ["孕妇禁用。"]


def test_drug_facts_with_run_in_headings_and_nested_bullets():
    document = read(
        text(60, 150, "Drug Facts", font="B")
        + text(60, 175, "Uses", font="B")
        + text(60, 190, "•")
        + text(80, 190, "eases pain due to:")
        + text(80, 203, "•")
        + text(100, 203, "toothache")
        + text(60, 230, "Do not use", font="B")
        + text(115, 230, "to make a child sleepy.")
        + text(60, 260, "Directions", font="B")
        + text(60, 275, "Take one tablet a day.")
    )
    assert [(b.lead_in, b.text) for b in blocks(document, "indications")] == [
        ("eases pain due to:", "toothache")
    ]
    assert texts(document, "contraindications") == ["Do not use to make a child sleepy."]


def test_a_section_number_in_the_margin_opens_a_section():
    def entry(y, marker, words, font="R"):
        return text(60, y, marker, font=font) + text(95, y, words, font=font)

    document = read(
        text(60, 150, "Summary of product characteristics", font="B")
        + entry(200, "4.3", "Contraindications", "B")
        + entry(225, "–", "Pregnancy.")
        + entry(238, "–", "Liver failure.")
        + entry(265, "4.4", "Warnings and precautions", "B")
        + text(60, 290, "Check the blood count first.")
    )
    assert texts(document, "contraindications") == ["Pregnancy.", "Liver failure."]
    assert texts(document, "warnings") == ["Check the blood count first."]
