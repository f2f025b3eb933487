import json

import pytest
from openpyxl import Workbook, load_workbook
from typer.testing import CliRunner

from medcite.cli import app
from medcite.service.audit.stored import check_answer
from medcite.service.storage.conversations import Conversations

HEADINGS = [
    "处方号",
    "姓名",
    "年龄",
    "性别",
    "eGFR",
    "诊断",
    "药品名称",
    "规格",
    "单次剂量",
    "剂量单位",
    "频次",
]
ROWS = [
    ["007", "张某", "71岁", "女", "24", "2型糖尿病", "格列喹酮片", "30mg*60片", "1", "片", "tid"],
    ["008", "李某", "大约五六十", "男", "", "高血压", "盐酸特拉唑嗪片", "2mg*14片", "8", "mg", "bid"],
    ["007", "张某", "71岁", "女", "24", "2型糖尿病", "=<b>某药</b>", "", "1", "片", "qd"],
]


@pytest.fixture
def run(ward, tmp_path, monkeypatch):
    def check(path, *options):
        monkeypatch.setattr("medcite.cli.common.flags", {})
        command = ["--data", str(ward.settings.data), "--no-starter", "check", "--file", str(path)]
        return CliRunner().invoke(app, [*command, "--out", str(tmp_path / "out"), *options])

    return check


def write(path, rows, separator=",", encoding="utf-8"):
    path.write_text("\r\n".join(separator.join(row) for row in rows), encoding=encoding)
    return path


def results(outcome):
    return [
        {key: value for key, value in one.items() if key != "answer_id"} for one in json.loads(outcome.stdout)
    ]


def test_an_export_gives_both_reports_in_its_language(run, tmp_path):
    assert "处方共 2 张" in run(write(tmp_path / "rx.csv", [HEADINGS, *ROWS])).stdout
    book = load_workbook(tmp_path / "out" / "review.xlsx")
    sheets = {sheet.title: list(sheet.values) for sheet in book}
    assert [row[:3] for row in sheets["问题明细"][1:]] == [
        ("007", "严重", "禁忌或慎用"),
        ("008", "严重", "超剂量"),
    ]
    assert "肌酐清除率＜30ml/min者禁用" in sheets["问题明细"][1][5]
    assert ("特拉唑嗪", 1, 0, 0) in sheets["汇总"]
    assert all(words in str(sheets["未核对"]) for words in ("某药", "大约五六十"))
    assert "f" not in {cell.data_type for sheet in book for row in sheet.rows for cell in row}
    page = (tmp_path / "out" / "review.html").read_text("utf-8")
    assert "&lt;b&gt;某药" in page
    assert "张某" not in page + str(sheets)


def test_a_file_as_people_save_it_gives_the_same_result(run, tmp_path):
    clean = results(run(write(tmp_path / "rx.csv", [HEADINGS, *ROWS]), "--json"))
    titled = [["门诊处方明细"], [], HEADINGS, *ROWS, [], ["合计", "3"]]
    assert results(run(write(tmp_path / "gbk.csv", titled, ";", "gb18030"), "--json")) == clean
    book = Workbook()
    for row in (HEADINGS, [*ROWS[0][:8], 1, *ROWS[0][9:]], [None] * 6 + ROWS[2][6:], ROWS[1]):
        book.active.append(row)
    book.active["G3"].data_type = "s"
    book.active.merge_cells("A2:A3")
    book.save(tmp_path / "rx.xlsx")
    assert results(run(tmp_path / "rx.xlsx", "--json")) == clean


def test_unknown_headings_are_named_and_can_be_mapped(run, tmp_path):
    path = write(
        tmp_path / "rx.csv", [["Ticket", "Drug", "Dose (mg)", "Freq"], ["1", "sitagliptin", "100", "2"]]
    )
    assert "Its headings are: Ticket, Drug" in str(run(path).exception)
    (result,) = results(run(path, "--map", "Ticket=number", "--json"))
    assert (result["lines"][0]["daily_total"], result["lines"][0]["status"]) == ("200 mg", "over")


def test_a_dose_that_may_be_one_or_a_thousand_is_refused(run, tmp_path):
    rows = [["Rx", "Drug", "Dose (mg)"], ["1", "metformin", "1.000"], ["2", "ramipril", "5"]]
    assert "row 2: the dose 1.000" in str(run(write(tmp_path / "rx.csv", rows)).exception)


def test_a_check_is_stored_and_passes_its_audit(review, ward):
    result = review("特拉唑嗪 8mg bid", "azathioprine", "febuxostat", audience="patient")
    (stored,) = Conversations(ward.database, ward.settings).answers(answer_id=result.answer_id)
    audited = check_answer(stored, ward)
    assert (stored.kind, audited.faults) == ("check", [])
    assert sorted(one.finding for one in audited.statements) == ["supported", "uncited"]
