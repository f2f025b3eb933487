"""What a PDF's page shows, where its text layer says something else."""

import subprocess
import sys

import pytest

from medcite.ingest.readers.pdf.worker import extract
from tests.pdfs import box, lines, pdf, rule, table, text

DOSE = text(60, 100, "Take 30 mg a day.")  # the 30 stands from x = 85 to 96
LETTERS = text(60, 100, "Take") + text(85, 100, "3") + text(90.6, 100, "0") + text(99, 100, "mg a day.")
AREA = "/Rect [84.5 739 96.5 751]"
DRAFT = "<< /Type /OCG /Name (Draft) >>"


@pytest.fixture(autouse=True)
def _no_step_limit(monkeypatch):
    """It is meant for a child process, and would end this one two minutes later."""
    monkeypatch.setattr("medcite.ingest.readers.pdf.worker.start_step", lambda: None)


def shown(*pages, **options):
    return [piece["text"] for piece in extract(pdf(*pages, **options), 10, 0, False)["pieces"]]


def inked(paint, drawn):
    return f"q {paint}\n{drawn}Q\n"


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        (DOSE + box(84.5, 90, 96.5, 103) + text(85, 100.8, "15"), "Take 15 mg a day."),
        (LETTERS + box(84.5, 90, 96.5, 103) + text(85, 100, "1") + text(90.6, 100, "0"), "Take 10 mg a day."),
        (DOSE + box(84.5, 90, 96.5, 103, "1 1 0.8 rg") + text(85, 100, "15"), "Take 15 mg a day."),
        (DOSE + box(84.5, 90, 90.5, 103, "0 g"), "Take \ufffd0 mg a day."),
        (DOSE + text(85, 100, "15"), "Take \ufffd\ufffd mg a day.15"),
        (DOSE + box(84.5, 90, 96.5, 103, "/Faint gs 1 1 0 rg"), "Take 30 mg a day."),
        (DOSE + box(84.5, 90, 96.5, 103, "/Marker gs 1 1 0 rg"), "Take 30 mg a day."),
        (box(50, 90, 200, 103, "0.9 g") + DOSE, "Take 30 mg a day."),
        (box(50, 90, 200, 103, "0 0 0.5 rg") + inked("1 g", DOSE), "Take 30 mg a day."),
        (DOSE + inked("1 g", text(60, 120, "Take 90 mg.")), "Take 30 mg a day."),
        (DOSE + inked("3 Tr", text(60, 120, "Or 90 mg.")), "Take 30 mg a day."),
        (DOSE + inked("0 0 9 9 re W n", text(60, 120, "Take 90 mg.")), "Take 30 mg a day."),
        (DOSE + rule(85, 97, 90.4, 97), "Take 0 mg a day."),
        (DOSE + box(85, 96.6, 90.4, 97.2, "1 0 0 rg"), "Take 0 mg a day."),
        (DOSE + rule(60, 101.5, 140, 101.5), "Take 30 mg a day."),
        (DOSE + rule(60, 102, 140, 92), "Take \ufffd\ufffd mg a day."),
        (rule(10, 97, 500, 97) + DOSE, "Take \ufffd\ufffd mg a day."),
        (text(60, 100, "Take") + text(97, 100, "mg a day.") + text(60, 120, "Go.") + text(87, 100, "5"),
         "Take 5 mg a day. Go."),
        (text(60, 100, "Take 30") + text(99, 100, "m", font="S") + text(104.8, 100, "g."), "Take 30 μg."),
        (text(60, 100, "Take 30") + text(99, 100, "m", font="W") + text(104.8, 100, "g."), "Take 30 μg."),
        (
            text(60, 100, "Take 1") + text(92, 95, "1", 7) + rule(91.5, 97, 96.5, 97) + text(92, 104, "2", 7)
            + text(100, 100, "tablets."),
            "Take 1½ tablets.",
        ),
    ],
)  # fmt: skip
def test_one_line(page, expected):
    assert " ".join(shown(page)).replace("µ", "μ") == expected


@pytest.mark.parametrize(
    ("annotation", "expected"),
    [
        (f"/Subtype /StrikeOut {AREA} /QuadPoints [84.5 751 96.5 751 84.5 739 96.5 739]", "Take mg a day."),
        (f"/Subtype /Square {AREA} /IC [1 1 1] /C [1 1 1]", "Take mg a day."),
        (
            f"/Subtype /Highlight {AREA} /C [1 1 0] /QuadPoints [84 751 97 751 84 739 97 739]",
            "Take 30 mg a day.",
        ),
        (f"/Subtype /FreeText {AREA} /Contents (15)", "Take \ufffd\ufffd mg a day."),
    ],
)
def test_annotations(annotation, expected):
    assert shown(DOSE, annotations=[annotation]) == [expected]


def test_a_layer_that_is_switched_off():
    page = DOSE + f"/OC /Draft BDC {text(60, 130, 'Take 90 mg.')} EMC"
    assert shown(page, layers=f"<< /OCGs [{DRAFT}] /D << /OFF [{DRAFT}] >> >>") == ["Take 30 mg a day."]


TILES = "".join(text(x, y, "Store 9 copy", 14) for x in (70, 300) for y in range(98, 800, 100))


@pytest.mark.parametrize(
    "mark",
    [
        inked("0.8 g", TILES),
        inked("1 0 0 rg", TILES),
        inked("/Faint gs", text(62, 105, "DRAFT 2", 24)),
        inked("0.8 g", text(200, 150, "Store 3 only", 20)),
        inked("0.85 g", text(100, 400, "SAMPLE 7", 60)),
    ],
)
@pytest.mark.parametrize("is_under", [True, False])
def test_a_level_watermark(mark, is_under):
    assert shown(mark + DOSE if is_under else DOSE + mark) == ["Take 30 mg a day."]


def test_pale_text_that_is_no_watermark_stays():
    assert shown(DOSE + inked("0.7 g", text(60, 130, "Halve it in old age.")))[1:] == ["Halve it in old age."]


def test_a_sideways_table_stands_between_its_headings():
    rows = [["Age", "Dose"], ["Adults", "2 tablets"], ["Children", "1 tablet"]]
    upright = (
        text(60, 60, "Dosage", font="B") + text(60, 600, "Storage", font="B") + lines(60, 620, *["Cool."] * 3)
    )
    sideways = inked("0 1 -1 0 900 300 cm", table(40, rows, cell_width=100))
    assert shown(upright + sideways)[:4] == [
        "Dosage", "Age: Adults; Dose: 2 tablets", "Age: Children; Dose: 1 tablet", "Storage",
    ]  # fmt: skip


def test_headers_turned_sideways_in_an_upright_table():
    walls = "".join(rule(x, 140, x, 240) for x in (60, 210, 360)) + rule(60, 140, 360, 140)
    headers = text(100, 195, "Age", turn="0 1 -1 0") + text(250, 195, "Daily limit", turn="0 1 -1 0")
    body = table(200, [["Adults", "8 tablets"], ["Children", "3 tablets"]])
    assert shown(walls + headers + body) == [
        "Age: Adults; Daily limit: 8 tablets", "Age: Children; Daily limit: 3 tablets",
    ]  # fmt: skip


@pytest.mark.parametrize("is_drawn_across", [False, True])
def test_a_block_of_two_columns_ends_where_the_page_goes_on(is_drawn_across):
    opening = "{} should swallow {} mg with a whole glass"
    rest = "of water, and should stay upright for half an", "hour after each of the doses."
    sides = [[opening.format(*dose), *rest] for dose in (("Adults", 400), ("Children", 100))]
    places = [(side, row) for side in (0, 1) for row in range(3)]
    order = sorted(places, key=lambda place: place[::-1]) if is_drawn_across else places
    block = "".join(text(60 + 250 * side, 100 + 13 * row, sides[side][row]) for side, row in order)
    after = text(60, 165, "Storage", font="B") + text(60, 182, "Keep it cool.")
    assert shown(block + after) == [*map(" ".join, sides), "Storage", "Keep it cool."]


@pytest.mark.parametrize("shaded", [(0, 2), (1, 3)])
def test_rows_that_only_colour_parts(shaded):
    rows = (
        ["Age", "Dose"],
        ["Adults", "2 tablets, and|4 in a day"],
        ["Children|over 6", "1 tablet"],
        ["Infants", "none"],
    )
    page = "".join(box(55, 100 + 34 * n, 400, 134 + 34 * n, "0.9 g") for n in shaded)
    cells = [
        (120.5 + 34 * n - 6.5 * cell.count("|") + 13 * k, x, line)
        for n, row in enumerate(rows)
        for x, cell in zip((60, 220), row, strict=True)
        for k, line in enumerate(cell.split("|"))
    ]
    assert shown(page + "".join(text(x, y, line) for y, x, line in sorted(cells))) == [
        "Age: Adults; Dose: 2 tablets, and 4 in a day",
        "Age: Children over 6; Dose: 1 tablet",
        "Age: Infants; Dose: none",
    ]


def test_a_footnote_leaves_the_last_section_for_its_sentence():
    page = text(60, 100, "Take 30 mg a day.") + text(141, 96, "1", 6) + text(60, 140, "Storage", font="B")
    page += text(60, 160, "Keep it cool and dry, in its carton.") + text(
        60, 760, "1 Over 75 years, take half.", 8
    )
    assert shown(page)[:2] == ["Take 30 mg a day. Over 75 years, take half.", "Storage"]
    assert len(shown(page)) == 3


def test_a_spreadsheets_formatted_cell_that_is_drawn_last():
    rows = [["Drug", "Strength", "Dose"], ["Calmo", "5 mg", ""], ["Dormo", "9 mg", "2 daily"]]
    assert shown(table(100, rows, ruled=False) + text(364, 134, "1 daily")) == [
        "Drug: Calmo; Strength: 5 mg; Dose: 1 daily", "Drug: Dormo; Strength: 9 mg; Dose: 2 daily",
    ]  # fmt: skip


WITHOUT_FONTS = """
import ctypes, sys
import pypdfium2.raw as raw
from medcite.ingest.readers.pdf.worker import extract
folders = (ctypes.c_char_p * 2)(sys.argv[1].encode(), None)
config = raw.FPDF_LIBRARY_CONFIG(version=2)
config.m_pUserFontPaths = ctypes.cast(folders, type(config.m_pUserFontPaths))
raw.FPDF_DestroyLibrary()
raw.FPDF_InitLibraryWithConfig(config)
print(ascii(extract(sys.stdin.buffer.read(), 1, 0, False)["pieces"][0]["text"]))
"""


def test_a_lone_glyph_in_a_chinese_font_that_the_machine_lacks(tmp_path):
    page = text(60, 100, "一次") + text(80, 100, "半") + text(90, 100, "片。")
    done = subprocess.run(
        [sys.executable, "-c", WITHOUT_FONTS, tmp_path], input=pdf(page), capture_output=True
    )
    assert done.stdout.decode().strip() == ascii("一次半片。")


def test_numbers_stay_apart_in_a_file_that_draws_no_spaces():
    words = zip((60, 85, 93.4, 112.9), ("Take", "2", "500", "mg."), strict=True)
    assert shown("".join(text(x, 100, word) for x, word in words)) == ["Take 2 500 mg."]
