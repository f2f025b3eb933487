import json
from io import BytesIO

import pytest
from openpyxl import Workbook

from medcite.errors import MedciteError, UnreadableError
from medcite.ingest.readers.dispatch import read_documents
from tests.ingest.label_samples import blocks

HEADER = ["药品名称", "用法用量", "禁忌"]
ROWS = [["安舒片", "一次0.2g，一日2次。", "孕妇禁用。"], ["宁和胶囊", "睡前服1粒。", "哮喘者禁用。"]]


def written(rows, delimiter=",", newline="\n"):
    return newline.join(delimiter.join(row) for row in rows)


def read(data, name="drugs.csv", **columns):
    return list(read_documents(data.encode() if isinstance(data, str) else data, name, columns))


def workbook(**sheets):
    book, saved = Workbook(), BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


CLEAN = written([HEADER, *ROWS])
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def test_a_row_is_a_leaflet():
    first, second = read(CLEAN)
    assert (first.title, first.kind, first.language, second.title) == ("安舒片", "leaflet", "zh", "宁和胶囊")
    assert blocks(first, "dosage") == [("", "一次0.2g，一日2次。")]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("gbk.csv", CLEAN.encode("gbk")),
        ("utf16.csv", CLEAN.encode("utf-16")),
        ("bom.CSV", CLEAN.encode("utf-8-sig")),
        ("semicolons.csv", "sep=;\r\n" + written([HEADER, *ROWS], ";", "\r\n")),
        ("tabs.tsv", written([HEADER, *ROWS], "\t")),
        (
            "titled.csv",
            written([["本院药品目录"], [], HEADER, ROWS[0], ["", "", ""], HEADER, ROWS[1], ["合计"]]),
        ),
        ("book.xlsx", workbook(Notes=[["内部资料"]], Drugs=[["目录"], [], HEADER, *ROWS])),
        ("lines.jsonl", "\r\n\r\n".join(map(json.dumps, RECORDS))),
        ("export.json", json.dumps({"data": RECORDS})),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_table_as_people_save_it_reads_like_a_clean_one(name, data):
    assert read(data, name) == read(CLEAN)


def test_english_columns_in_any_case():
    [document] = read(
        "DRUG_NAME,Dosage and administration,sideEffects,Updated\nCalmora,One daily.,Hiccups.,2024/5/7"
    )
    assert [part.kind for part in document.sections] == ["dosage", "adverse_reactions"]
    assert document.date == "2024-05-07"


def test_unknown_columns_need_a_map():
    text = "Artikel,Gabe\nCalmora,One daily."
    with pytest.raises(UnreadableError, match="--map COLUMN=title"):
        read(text)
    assert blocks(read(text, artikel="title", Gabe="dosage")[0], "dosage") == [("Gabe:", "One daily.")]
    with pytest.raises(MedciteError, match="a column can hold"):
        read(text, Gabe="nonsense")


def test_a_row_of_warnings_is_not_taken_for_the_header():
    assert len(read("药品名称,甲,乙,用法用量\n安舒片,孕妇禁用,儿童慎用,剂量减半\n宁和片,,,一次1片")) == 2


def test_a_rows_identity_survives_reordering():
    parts = [[row.part for row in read(written([HEADER, *rows]))] for rows in (ROWS, ROWS[::-1])]
    assert parts[0] == parts[1][::-1]


def test_a_cell_that_runs_on_is_split_and_repeats_nothing():
    dosage = '"一次1片。\n儿童用药\n一次半片。 禁忌 孕妇禁用。 药物过量 立即洗胃。"'
    [document] = read(written([HEADER, ["安舒片", dosage, "症 孕妇禁用。"]]))
    assert [part.kind for part in document.sections] == ["dosage", "contraindications", "overdose"]
    assert blocks(document, "dosage")[-1][1] == "一次半片。"
    assert [text for _, text in blocks(document, "contraindications")] == ["孕妇禁用。"]


def test_a_stray_delimiter_is_named_rather_than_cutting_a_warning_short():
    with pytest.raises(UnreadableError, match="row 2 has more cells"):
        read("name,dosage\nCalmora,One daily,never in pregnancy")


def test_the_sound_lines_come_before_the_error_for_a_broken_one():
    text = "\n".join([json.dumps(RECORDS[0]), '{"药品名称": ', json.dumps(RECORDS[1])])
    documents = read_documents(text.encode(), "drugs.jsonl")
    assert [next(documents).title, next(documents).title] == ["安舒片", "宁和胶囊"]
    with pytest.raises(UnreadableError, match="line 2"):
        next(documents)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.csv", b" \n", "empty"),
        ("a.csv", "药品名称,用法用量\n,一次1片", "no name in row 2"),
        ("a.csv", 'name,dosage\nA,"One daily.\nB,Two daily.\n', "quote in row 2 is never closed"),
        ("a.xlsx", b"not a workbook", "not an Excel workbook"),
        ("a.xls", b"old", "save it as .xlsx"),
        ("a.json", "[" * 5000, "nested too deeply"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(name, data, cause):
    with pytest.raises(UnreadableError, match=cause):
        read(data, name)
