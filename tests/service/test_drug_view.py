import csv

import pytest
from openpyxl import load_workbook
from typer.testing import CliRunner

from medcite.cli import app
from medcite.errors import MedciteError
from medcite.library.drug_table import all_leaflets, leaflets_of, unused_corrections
from medcite.service.views.drug import describe_drug
from medcite.service.views.drug_export import as_text, export_table

TRAMADOL = """# 曲马多片

## 规格

35mg

## 用法用量

成人每次35mg，每天2次。
每日最多280mg。
术前可给予70mg。

## 禁忌

孕妇禁用。

## 药物相互作用

=1+1 本品不可与华法林合用。
"""
IBUPROFEN = """# 布洛芬片

## 用法用量

口服：每次0.2g，每天3次。

静脉滴注：每次0.7g，每天2次。

## 禁忌

孕妇禁用。
"""
LOWER = """version: 1
corrections:
  - product: 曲马多片
    reason: 本院限140mg
    add: [{kind: dose, quote: 每日最多, bound: maximum, amount: 0.14 g, period: day}]
"""


@pytest.fixture
def correct(library, tmp_path):
    def write(text):
        library.settings.corrections = tmp_path / "corrections.yaml"
        library.settings.corrections.write_text(text, encoding="utf-8")

    return write


def maxima(library):
    rows = describe_drug(library, "曲马多", True).products[0].rows
    return [row.amount for row in rows if row.kind == "maximum_dose"]


def test_a_professional_sees_each_row_with_its_sentence(library, ingest_text):
    ingest_text("a.md", TRAMADOL)
    view = describe_drug(library, "tramadol", True)
    quotes = {row.kind: view.citations[row.citations[-1] - 1].quote for row in view.products[0].rows}
    assert quotes["maximum_dose"] == "每日最多280mg。"
    assert quotes["directions"] == "术前可给予70mg。"
    assert {"usual_dose", "contraindication", "interaction"} <= set(quotes)


def test_a_patient_sees_warnings_and_no_prescription_dose(library, ingest_text, correct):
    ingest_text("a.md", TRAMADOL)
    correct(LOWER)
    view = describe_drug(library, "曲马多", False)
    assert {row.kind for row in view.products[0].rows} == {"contraindication", "interaction"}
    shown = as_text(view) + view.model_dump_json()
    assert not any(dose in shown for dose in ("280mg", "70mg", "140mg", "每次"))


def test_a_patient_sees_a_free_tablets_dose_but_not_its_injections(library, ingest_text):
    ingest_text("a.md", IBUPROFEN)
    shown = as_text(describe_drug(library, "美林", False))
    assert "0.2g" in shown
    assert "0.7g" not in shown


def test_names(library, ingest_text):
    ingest_text("a.md", IBUPROFEN)
    assert describe_drug(library, "布落芬", True).notes == ["已将“布落芬”理解为布洛芬。"]
    assert describe_drug(library, "布洛芬", True).notes == []
    for other in ("布洛芬乳膏", "酮洛芬", "止痛药", " "):
        assert describe_drug(library, other, True) is None


def test_a_correction_overrides_the_table_and_survives_a_new_version(library, ingest_text, correct):
    ingest_text("a.md", TRAMADOL)
    correct(LOWER)
    assert maxima(library) == [140]
    ingest_text("a.md", TRAMADOL.replace("成人每次", "饭后服。成人每次"))
    assert maxima(library) == [140]


def test_a_correction_sets_the_product_and_removes_rows(library, ingest_text, correct):
    ingest_text("a.md", TRAMADOL)
    correct(
        "version: 1\ncorrections:\n"
        "- {product: 曲马多片, reason: r, prescription: true,\n"
        "   strengths: {tramadol: [50 mg]}, remove: [280mg]}\n"
        "- {product: 别的药, reason: r}"
    )
    product = leaflets_of(library, "tramadol")[0].product
    assert (product.prescription, product.ingredients[0].strengths[0].value) == (True, 50)
    assert "280" not in as_text(describe_drug(library, "曲马多", True))
    assert [one.product for one in unused_corrections(library)] == ["别的药"]


def test_a_correction_whose_words_are_gone_is_reported(library, ingest_text, correct):
    ingest_text("a.md", TRAMADOL.replace("每日最多", "每天至多"))
    correct(LOWER)
    assert maxima(library) == [280]
    assert any("未能应用" in note for note in describe_drug(library, "曲马多", True).products[0].notes)


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("0.14 g", "140", "with its unit"),
        ("period", "perod", "perod"),
        ("version: 1", "version: 2", "version"),
    ],
)
def test_a_faulty_corrections_file_is_refused(library, ingest_text, correct, old, new, named):
    ingest_text("a.md", TRAMADOL)
    correct(LOWER.replace(old, new))
    with pytest.raises(MedciteError, match=named):
        maxima(library)


def test_exported_cells_stay_text(library, ingest_text, tmp_path):
    ingest_text("a.md", TRAMADOL)
    for name in ("t.csv", "t.xlsx"):
        export_table(library, all_leaflets(library), True, tmp_path / name)
    with (tmp_path / "t.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {row["kind"]: row for row in csv.DictReader(file)}
    assert rows["maximum_dose"]["amount"] == "280"
    assert rows["interaction"]["quote"].startswith("'=1+1")
    cells = [cell for row in load_workbook(tmp_path / "t.xlsx").active for cell in row if cell.value]
    assert {cell.data_type for cell in cells} == {"s"}
    assert any(cell.value.startswith("=1+1") for cell in cells)


def test_the_command_shows_a_drug_and_names_what_is_wrong(library, ingest_text, tmp_path):
    ingest_text("a.md", TRAMADOL)

    def run(*arguments):
        return CliRunner().invoke(
            app, ["--data", str(library.settings.data), "--no-starter", "drug", *arguments]
        )

    assert "每日最多280mg。" in run("曲马多").output
    assert "no leaflet" in str(run("aspirin").exception)
    assert ".csv or .xlsx" in str(run("--out", str(tmp_path / "table.pdf")).exception)
