"""What a file shows is what is read, whatever it stores."""

import datetime
from zipfile import ZipFile

import pytest
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font, PatternFill

from medcite.ingest.files import find_files
from medcite.ingest.pipeline import Ingestion
from medcite.ingest.readers.dispatch import read_documents
from medcite.ingest.readers.excel.number_formats import number_text
from tests.ingest.prose import blocks, read, texts
from tests.ingest.readers import samples
from tests.ingest.readers.samples import (
    HALF,
    LOWERED,
    RAISED,
    SYMBOL,
    field,
    note_mark,
    numbered,
    page,
    paragraph,
    rich,
    run,
    word,
    workbook,
)  # fmt: skip

HEADER = ["Drug name", "Dosage", "Contraindications"]
MATRIX = "<m:oMath><m:m><m:mr><m:e><m:r><m:t>2</m:t></m:r></m:e></m:mr></m:m></m:oMath>"
POWER = (
    "<m:oMath><m:sSup><m:e><m:r><m:t>10</m:t></m:r></m:e>"
    "<m:sup><m:r><m:t>6</m:t></m:r></m:sup></m:sSup></m:oMath>"
)


def dosage(name, content):
    return [f"{block.lead_in} {block.text}".strip() for block in blocks(read(name, content), "dosage")]


@pytest.mark.parametrize(
    ("parts", "shown"),
    [
        (["Take 50 ", run("m", SYMBOL), "g."], "Take 50 μg."),
        (["Take 50 ", run("m", '<w:rStyle w:val="Greek"/>'), "g."], "Take 50 μg."),
        (["Take 50 ", '<w:r><w:sym w:font="Symbol" w:char="006D"/></w:r>', "g."], "Take 50 μg."),
        (["Take 50 ", field(r'SYMBOL 109 \f "Symbol" \s 12'), "g."], "Take 50 μg."),
        (["Only if ", run("\uf0b3\uf036", SYMBOL), " kg."], "Only if ≥6 kg."),
        (["Only if ", run("&gt;", '<w:u w:val="single"/>'), "6 kg."], "Only if ≥6 kg."),
        (["Take ", run("4", "<w:dstrike/>"), "2 mg."], "Take 2 mg."),
        (["Take ", run("4", '<w:rStyle w:val="Old"/>'), "2 mg."], "Take 2 mg."),
        (["Take ", run("4", '<w:rStyle w:val="Old"/><w:strike w:val="0"/>'), "2 mg."], "Take 42 mg."),
        (["Take ", run("4", '<w:rStyle w:val="Secret"/>'), "2 mg."], "Take 2 mg."),
        (["Take ", run("4", '<w:vanish w:val="false"/>'), "2 mg."], "Take 42 mg."),
        (["Take ", run("4", '<w:color w:val="FFFFFF"/>'), "2 mg."], "Take 2 mg."),
        (["Take ", run("4", '<w:color w:val="FFFFFF"/><w:shd w:fill="000080"/>'), "2 mg."], "Take 42 mg."),
        (["Take ", f"<w:del>{run('4')}</w:del><w:ins>{run('2')}</w:ins>", " mg."], "Take 2 mg."),
        (["Take 1", HALF, " tablets."], "Take 1½ tablets."),
        (["Take ", field(r"EQ \F(3,4)"), " tablet."], "Take ¾ tablet."),
        (["Take 1", run("1", RAISED), "/", run("4", LOWERED), " tablets."], "Take 1¼ tablets."),
        (["Give 2×", POWER, " units."], "Give 2×10⁶ units."),
        (["Give 10", run("6", '<w:position w:val="8"/>'), " units."], "Give 10⁶ units."),
        (["Take B", run("6", LOWERED), "10 mg."], "Take B6 10 mg."),
        (["Take ", MATRIX, " tablets."], "Take \ufffd tablets."),
        (
            ["Take ", "<w:r><w:pict><v:shape><v:imagedata/></v:shape></w:pict></w:r>", " tablet."],
            "Take \ufffd tablet.",
        ),
    ],
)
def test_word_runs(parts, shown):
    assert dosage("a.docx", word(paragraph(*parts))) == [shown]


@pytest.mark.parametrize("kind", ["footnote", "endnote"])
def test_a_word_note_follows_its_sentence_and_a_citation_does_not(kind):
    text = paragraph("Take 20 mg", note_mark(2, kind), " daily. Swallow it whole.", note_mark(3, kind))
    notes = ["Over 75 years, take half.", "Lee A, et al. Lancet 2001;357:1."]
    assert dosage("a.docx", word(text, notes=notes, note_kind=kind)) == [
        "Take 20 mg daily. Over 75 years, take half. Swallow it whole."
    ]


@pytest.mark.parametrize(
    ("label", "number_format", "start", "labels"),
    [
        ("Day %1", "decimal", 3, ["Day 3: ", "Day 4: ", "Day 1: "]),
        ("第%1周", "chineseCounting", 1, ["第一周：", "第二周：", "第一周："]),
        ("Step %1.", "upperRoman", 1, ["Step I: ", "Step II: ", "Step I: "]),
        ("%1.", "decimal", 1, ["", "", ""]),
    ],
)
def test_automatic_numbers_that_say_more_than_a_number(label, number_format, start, labels):
    items = numbered("5 mg."), numbered("5 mg."), numbered("5 mg.", 91)
    content = word(*items, label=label, number_format=number_format, start=start)
    assert dosage("a.docx", content) == [f"{label}5 mg." for label in labels]


def test_a_hidden_word_row_is_left_out_and_named():
    old = ("Adults", "80 mg")
    document = read("a.docx", word(samples.table(("Age", "Dose"), old, ("Adults", "20 mg"), hidden=[old])))
    assert (texts(document, "dosage"), document.left_out) == (["Age: Adults; Dose: 20 mg"], ["Adults 80 mg"])


@pytest.mark.parametrize(
    ("markup", "css", "shown"),
    [
        ('Take 50 <font face="Symbol">m</font>g.', "", "Take 50 μg."),
        ("Take 50 <i><b>m</b></i>g.", "i { font: 12pt/1.2 'Symbol', serif }", "Take 50 μg."),
        ("Take 50 <i>m</i>g.", "i { font-family: 'Segoe UI Symbol' }", "Take 50 mg."),
        ('Take <b id="a">4</b>2 mg.', "p > #a { text-decoration-line: line-through }", "Take 2 mg."),
        ('Take <b class="a b">4</b>2 mg.', "@media screen { .a.b { display: none } }", "Take 2 mg."),
        ('Take <b class="a">4</b>2 mg.', "@media print { .a { display: none } }", "Take 42 mg."),
        ('Take <b class="a">4</b>2 mg.', "b.a { display: inline } .a { display: none }", "Take 42 mg."),
        ('Take <b style="display:inline">4</b>2 mg.', "b { DISPLAY: NONE !important }", "Take 2 mg."),
        ('Take <b style="visibility: hidden">4</b>2 mg.', "", "Take 2 mg."),
        ('Take <b style="font-size:0">4</b>2 mg.', "", "Take 2 mg."),
        ('Take <b style="color:#fff">4</b>2 mg.', "", "Take 2 mg."),
        ('Take <b style="color:#fff">4</b>2 mg.', "p { background: navy }", "Take 42 mg."),
        ('Take <b style="position:absolute;left:-9999px">4</b>2 mg.', "", "Take 2 mg."),
        (
            'Give 10<span class="c">6</span> units.',
            "<!-- .c { vertical-align: super } -->",
            "Give 10⁶ units.",
        ),
        ("Take 1<sup>1</sup>&frasl;<sub>2</sub> tablets.", "", "Take 1½ tablets."),
        ("Take <math><mfrac><mn>1</mn><mn>4</mn></mfrac></math> tablet.", "", "Take ¼ tablet."),
        (
            "Take 4 mg.<b>Take 2 mg.</b>",
            "b { position: absolute; background: #fff }",
            "Take 4 mg\ufffd.Take 2 mg\ufffd.",
        ),
        ('Take <img src="half.gif"> tablet.', "", "Take \ufffd tablet."),
    ],
)
def test_html_as_a_browser_shows_it(markup, css, shown):
    assert dosage("a.html", page(f"<p>{markup}</p>", css)) == [shown]


def test_html_counters_footnotes_and_hidden_parts_of_tables():
    css = 'ol { counter-reset: w } li { counter-increment: w } li::before { content: "Week " counter(w) }'
    assert dosage("a.html", page("<ol><li>5 mg.<li>10 mg.</ol>", css)) == ["Week 1: 5 mg.", "Week 2: 10 mg."]
    noted = page('<p>Take 20 mg.<sup><a href="#n1">1</a></sup></p>') + '<p id="n1">1. Over 75, take half.</p>'
    assert dosage("a.html", noted) == ["Take 20 mg. Over 75, take half."]
    table = (
        '<table><col><col style="visibility:collapse"><col><tr><th>Age<th>Old<th>Dose'
        '<tr class="x"><td>Adults<td>9 mg<td>80 mg<tr><td>Adults<td>9 mg<td>20 mg</table>'
    )
    assert dosage("a.html", page(table, ".x { display: none }")) == ["Age: Adults; Dose: 20 mg"]


@pytest.mark.parametrize("packed", [False, True])
def test_a_style_sheet_that_was_saved_with_the_page(library, tmp_path, packed):
    link = '<link rel="stylesheet" href="a_files/site%20css.css?v=2">'
    files = {
        "a.html": page('<p>Take <b class="old">80 mg</b> 20 mg.</p>', head=link),
        "a_files/site css.css": ".old { text-decoration: line-through }",
    }
    with ZipFile(tmp_path / "a.zip", "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    ZipFile(tmp_path / "a.zip").extractall(tmp_path / "saved")
    (report,) = Ingestion(library).add_all(find_files([tmp_path / ("a.zip" if packed else "saved")]))
    library.refresh()
    assert library.passages(*library.documents)[0].text == "Take 20 mg."
    assert '"80 mg"' in report.warnings[0]


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("一次~~80mg。~~20mg。", "一次20mg。"),
        ("一次5~~10mg，一日2~~3次。", "一次5~~10mg，一日2~~3次。"),
        ("Take <s>80</s> 20 mg if <5 kg & well.", "Take 20 mg if <5 kg & well."),
        ('Take <span style="display:none">8</span>20 mg.<!-- was 40 mg -->', "Take 20 mg."),
        ('Take 50 <font face="Symbol">m</font>g.', "Take 50 μg."),
        ("Take 8\u03360\u033620 mg.", "Take 20 mg."),
        (
            "Take 20 mg.[^old]\n\n## Storage\n\nKeep cool.\n\n[^old]: Over 75, take half.",
            "Take 20 mg. Over 75, take half.",
        ),
    ],
)
def test_markdown(written, shown):
    assert dosage("a.md", f"# Calmo\n\n## Uses\n\nPain.\n\n## Dosage\n\n{written}\n") == [shown]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "Drug name,Dosage\nCalmo,Take <del>8</del>20 mg.\n"),
        ("a.txt", "Calmo\nUses\nPain.\nDosage\nTake <del>8</del>20 mg.\n"),
    ],
)
def test_markup_that_was_pasted_into_plain_formats(name, content):
    assert dosage(name, content) == ["Take 20 mg."]


@pytest.mark.parametrize(
    ("value", "code", "shown", "is_exact"),
    [
        (0.001, "0.0%", "0.1%", True),
        (0.05, "0%", "5%", True),
        (0.1 + 0.2, "General", "0.3", True),
        (0.00001, "General", "0.00001", True),
        (2.5, 'General" mg"', "2.5 mg", True),
        (2.5, r"0.00\ \m\g", "2.50 mg", True),
        (1500, '#,##0_ "IU"', "1,500 IU", True),
        (2, '"一次"0"片"', "一次2片", True),
        (0.5, '#.##"g"', "0.5g", True),
        (1.5, '# ?/?" tablets"', "1 1/2 tablets", True),
        (0.25, "# ?/4", "1/4", True),
        (1500, '[>=1000]0.0," g";0" mg"', "1.5 g", True),
        (500, '[>=1000]0.0," g";0" mg"', "500 mg", True),
        (-2, "0;[Red](0)", "(2)", True),
        (3e9, "0.0E+00", "3.0E+09", True),
        (123, "00000", "00123", True),
        (80, ";;;", "", True),
        (0.125, '0.00" g"', "0.13 g", False),
    ],
)
def test_number_formats(value, code, shown, is_exact):
    assert number_text(value, code) == (shown, is_exact)


def test_a_workbook_of_many_kinds():
    documents = list(read_documents(samples.mixed_workbook(), "a.xlsx"))
    assert {d.title: [f"{b.lead_in} {b.text}".strip() for b in blocks(d)] for d in documents} == {
        "Calmo cream": ["0.03%", "Adults: Apply 1 g daily.", "Children: Apply 0.5 g daily."],
        "Dormo tablets": ["2.5 mg", "Adults: 5 mg twice a day", "Children: Take 50 μg daily."],
        "Vigo tablets": ["7 mg", "Adults: Take 14 mg daily."],
    }


def test_hidden_columns_and_sheets_and_white_ink():
    def change(sheet):
        sheet.column_dimensions.group("B", "C", hidden=True)
        sheet["E2"].font = Font(color="FFFFFF")
        sheet["D1"].font, sheet["D1"].fill = Font(color="FFFFFF"), PatternFill("solid", fgColor="000080")
        old = sheet.parent.create_sheet("Old")
        old.append(["Drug name", "Dosage"])
        old.append(["Calmo", "Take 60 mg."])
        old.sheet_state = "veryHidden"

    rows = (
        ["Drug name", "Dose", "Dosing", "Dosage", "Note"],
        ["Calmo", "80 mg", "70 mg", "Take 20 mg.", "Or 50 mg."],
    )
    assert texts(read("a.xlsx", workbook(*rows, change=change))) == ["Take 20 mg."]


def test_a_far_cell_and_a_merged_column_make_no_empty_cells():
    def change(sheet):
        sheet["XFD1048576"] = "x"
        sheet.merged_cells.add("C2:C1048000")

    content = workbook(HEADER, ["Calmo", "5 mg", "Not in shock."], ["Dormo", "9 mg"], change=change)
    documents = read_documents(content, "a.xlsx")
    assert [texts(document, "contraindications") for document in documents] == [["Not in shock."]] * 2


@pytest.mark.parametrize(
    ("rows", "merges"),
    [
        ([["药品名称", "用法用量", ""], ["", "成人", "儿童"]], ["A1:A2", "B1:C1"]),
        ([["药品名称", "用法用量", ""], ["", "成人", "儿童"]], []),
        ([["", "成人", "儿童"], ["药品名称", "用法用量", "用法用量"]], []),
        (
            [["药房手册", "", ""], ["药品名称", "用法用量", ""], ["", "成人", "儿童"]],
            ["A1:C1", "A2:A3", "B2:C2"],
        ),
        ([["药品名称", "成人用量", "儿童用量"]], []),
    ],
)
@pytest.mark.parametrize("name", ["a.xlsx", "a.csv"])
def test_a_dose_keeps_the_group_that_its_header_names(rows, merges, name):
    rows = [*rows, ["安舒片", "一次2片。", "一次1片。"]]
    content = workbook(*rows, change=lambda sheet: [sheet.merge_cells(area) for area in merges])
    adults, children = dosage(name, content if name == "a.xlsx" else "\n".join(map(",".join, rows)))
    assert adults.startswith("成人") and adults.endswith("一次2片。")
    assert children.startswith("儿童") and children.endswith("一次1片。")


def test_rows_under_a_merged_name_keep_their_group_and_footnote():
    def change(sheet):
        for area in ("A2:C2", "A3:A4", "A5:C5"):
            sheet.merge_cells(area)

    rows = (
        ["药品名称", "人群", "用法用量"],
        ["镇痛药"],
        ["安舒片", "成人", "一次2片*。"],
        [None, "儿童", "一次1片。"],
    )
    documents = read_documents(workbook(*rows, ["注：*肾功能不全者减半。"], change=change), "a.xlsx")
    assert [[(b.lead_in, b.text) for b in blocks(document, "dosage")] for document in documents] == [
        [("成人：", "一次2片*。"), ("成人：", "肾功能不全者减半。")],
        [("儿童：", "一次1片。")],
    ]


def rounded(sheet):
    sheet["B2"], sheet["B2"].number_format = 12.5, '0" mg"'


def dated(sheet):
    sheet["B2"], sheet["B2"].number_format = datetime.datetime(2024, 1, 2), 'm"月"d"日"'


def dated_in_chinese(sheet):
    sheet["B2"], sheet["B2"].number_format = 45293, "0"
    sheet["B2"]._style.numFmtId = 58


def struck_by_rule(sheet):
    sheet.conditional_formatting.add("B2:B9", FormulaRule(['$D2="old"'], font=Font(strike=True)))


SHAPE = (
    '<w:r><w:pict><v:rect style="position:absolute;width:40pt;z-index:2" fillcolor="white"/></w:pict></w:r>'
)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        *(
            ("a.xlsx", workbook(HEADER, ["Calmo", "Take 5 mg.", "Shock."], change=c))
            for c in (rounded, dated, dated_in_chinese, struck_by_rule)
        ),
        ("a.docx", word(paragraph("Take 80 mg.", SHAPE))),
        ("a.docx", word(paragraph("Take 2", MATRIX, " mg."))),
    ],
    ids=["rounded", "dated", "dated in Chinese", "conditional", "shape", "equation"],
)
def test_a_dose_that_is_not_sure_is_held_back(library, tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    Ingestion(library).add(next(find_files([tmp_path / name])))
    library.refresh()
    (document_id,) = library.documents
    held = {p.section_kind: library.is_held(p.id, 0) for p in library.passages(document_id)}
    assert held == {"dosage": True, "contraindications": False}
    assert not [fact for fact in library.facts(document_id) if fact.kind == "dose"]


def test_rich_text_in_a_cell():
    cell = rich(
        "Below 3×10", ("9", {"vertAlign": "superscript"}), "/L take ", ("4", {"strike": True}), "2 mg."
    )
    content = workbook(HEADER, ["Calmo", cell, "Shock."])
    assert dosage("a.xlsx", content) == ["Below 3×10⁹/L take 2 mg."]


@pytest.mark.parametrize("gap", ["\n", "", " "])
def test_an_unknown_bracketed_heading_starts_a_section(ingest_text, library, gap):
    parts = (
        "布洛芬片说明书\n【用法用量】一次1片。",
        "【禁忌】孕妇禁用。",
        "【医保属性】甲类。",
        "【类别】非处方药",
    )
    ingest_text("a.txt", gap.join(parts))
    (document_id,) = library.documents
    assert [(p.section, p.text) for p in library.passages(document_id)][-3:] == [
        ("禁忌", "孕妇禁用。"), ("医保属性", "甲类。"), ("类别", "非处方药"),
    ]  # fmt: skip
    assert library.product(document_id).prescription is False
