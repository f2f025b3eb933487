"""Files whose stored text differs from what they show, made as Word, Excel and browsers store them."""

import io

import docx
import openpyxl
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Alignment, Font

_OFFICE = "http://schemas.openxmlformats.org"
_SPACES = (
    f'xmlns:w="{_OFFICE}/wordprocessingml/2006/main" xmlns:m="{_OFFICE}/officeDocument/2006/math" '
    'xmlns:v="urn:schemas-microsoft-com:vml" xmlns:o="urn:schemas-microsoft-com:office:office"'
)
SYMBOL = '<w:rFonts w:ascii="Symbol" w:hAnsi="Symbol"/>'
RAISED, LOWERED = '<w:vertAlign w:val="superscript"/>', '<w:vertAlign w:val="subscript"/>'
_ONE, _TWO = (f"<m:r><m:t>{digit}</m:t></m:r>" for digit in "12")
HALF = f"<m:oMath><m:f><m:num>{_ONE}</m:num><m:den>{_TWO}</m:den></m:f></m:oMath>"


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*parts, properties=""):
    runs = (part if part.startswith("<") else run(part) for part in parts)
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(runs)}</w:p>"


def heading(text):
    return paragraph(text, properties='<w:pStyle w:val="Heading1"/>')


def field(instruction):
    begin, end = (f'<w:r><w:fldChar w:fldCharType="{step}"/></w:r>' for step in ("begin", "end"))
    return f'{begin}<w:r><w:instrText xml:space="preserve">{instruction}</w:instrText></w:r>{end}'


def note_mark(number, kind="footnote"):
    return f'<w:r><w:rPr>{RAISED}</w:rPr><w:{kind}Reference w:id="{number}"/></w:r>'


def numbered(text, number=90):
    return paragraph(text, properties=f'<w:numPr><w:ilvl w:val="0"/><w:numId w:val="{number}"/></w:numPr>')


def table(*rows, hidden=()):
    body = "".join(
        f"<w:tr><w:trPr>{'<w:hidden/>' * (row in hidden)}</w:trPr>"
        + "".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row)
        + "</w:tr>"
        for row in rows
    )
    grid = '<w:gridCol w:w="2800"/>' * len(rows[0])
    return f"<w:tbl><w:tblGrid>{grid}</w:tblGrid>{body}</w:tbl>"


def word(*blocks, notes=(), note_kind="footnote", label="Week %1", number_format="decimal", start=1):
    """A leaflet with `blocks` as its dosage. It has the character styles Old, Greek and Secret."""
    document = docx.Document()
    document.add_heading("Calmo tablets", 0)
    for block in (
        heading("Dosage"),
        *blocks,
        heading("Contraindications"),
        paragraph("Do not use in shock."),
    ):
        document.element.body[-1].addprevious(parse_xml(f"<w:body {_SPACES}>{block}</w:body>")[0])
    for name, look in {"Old": "<w:strike/>", "Greek": SYMBOL, "Secret": "<w:vanish/>"}.items():
        style = f'<w:style {_SPACES} w:type="character" w:styleId="{name}"><w:name w:val="{name}"/>'
        document.styles.element.append(parse_xml(f"{style}<w:rPr>{look}</w:rPr></w:style>"))
    lists = document.part.numbering_part.element
    level = f'<w:start w:val="{start}"/><w:numFmt w:val="{number_format}"/><w:lvlText w:val="{label}"/>'
    kind = f'<w:abstractNum {_SPACES} w:abstractNumId="90"><w:lvl w:ilvl="0">{level}</w:lvl></w:abstractNum>'
    lists.insert(0, parse_xml(kind))
    again = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>'
    for number, override in ((90, ""), (91, again)):
        lists.append(
            parse_xml(f'<w:num {_SPACES} w:numId="{number}"><w:abstractNumId w:val="90"/>{override}</w:num>')
        )
    if notes:
        own_mark = f"<w:r><w:rPr>{RAISED}</w:rPr><w:{note_kind}Ref/></w:r>"
        small = '<w:sz w:val="18"/>'
        texts = (
            f'<w:{note_kind} w:id="{number}">{paragraph(own_mark, run(f" {text}", small))}</w:{note_kind}>'
            for number, text in enumerate(notes, 2)
        )
        xml = f"<w:{note_kind}s {_SPACES}>{''.join(texts)}</w:{note_kind}s>"
        content = f"application/vnd.openxmlformats-officedocument.wordprocessingml.{note_kind}s+xml"
        part = Part(PackURI(f"/word/{note_kind}s.xml"), content, xml.encode(), document.part.package)
        document.part.relate_to(part, f"{_OFFICE}/officeDocument/2006/relationships/{note_kind}s")
    return _saved(document)


def rich(*parts):
    """Each part is text, or text and its font's settings."""
    return CellRichText(*(p if isinstance(p, str) else TextBlock(InlineFont(**p[1]), p[0]) for p in parts))


def workbook(*rows, change=lambda sheet: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    return _saved(book)


def page(dosage, css="", head=""):
    return (
        f'<!doctype html><meta charset="utf-8"><style>{css}</style>{head}<h1>Calmo tablets</h1>'
        f"<h2>Dosage</h2>{dosage}<h2>Contraindications</h2><p>Do not use in shock.</p>"
    )


def _saved(document):
    output = io.BytesIO()
    document.save(output)
    return output.getvalue()


def mixed_word():
    return word(
        paragraph("Adults take 125 ", run("m", SYMBOL), "g once a day.", note_mark(2)),
        paragraph("Older people take ", run("80 mg", "<w:strike/>"), " 30 mg at night."),
        paragraph("Never exceed ", run("2", '<w:rStyle w:val="Old"/>'), "4 g in a week."),
        paragraph("Infants take ", run("9", "<w:vanish/>"), "15 mL with food."),
        paragraph("Stop below 3×10", run("9", RAISED), "/L or above 75 mg/m", run("2", RAISED), "."),
        paragraph("A white line follows.", run(" Take 999 mg.", '<w:color w:val="FFFFFF"/>')),
        paragraph("Children take ", HALF, " tablet at noon."),
        numbered("12.5 mg daily."),
        numbered("37.5 mg daily."),
        table(("Weight", "Dose"), ("Under 20 kg", "45 mg"), ("Over 20 kg", "60 mg")),
        notes=["In kidney disease, do not exceed 62 mcg a day."],
    )


def mixed_workbook():
    def change(sheet):
        sheet.merge_cells("A1:A2")
        sheet.merge_cells("B1:B2")
        sheet.merge_cells("C1:D1")
        sheet["B3"].number_format, sheet["B5"].number_format = "0.00%", '0.0" mg"'
        sheet["C5"].number_format = '0" mg twice a day"'
        sheet["D6"].font = Font(strike=True)
        sheet.row_dimensions[4].hidden = True
        sheet.page_setup.orientation, sheet.sheet_properties.pageSetUpPr.fitToPage = "landscape", True
        for column in "ABCD":
            sheet.column_dimensions[column].width = 26
        for cell in (cell for row in sheet for cell in row):
            cell.alignment = Alignment(horizontal="left")

    return workbook(
        ["Drug name", "Strength", "Dosage", None],
        [None, None, "Adults", "Children"],
        ["Calmo cream", 0.0003, rich("Apply ", ("2", {"strike": True}), "1 g daily."), "Apply 0.5 g daily."],
        ["Calmo tablets", "80 mg", "Take 800 mg.", "Take 400 mg."],
        ["Dormo tablets", 2.5, 5, rich("Take 50 ", ("m", {"rFont": "Symbol"}), "g daily.")],
        ["Vigo tablets", "7 mg", "Take 14 mg daily.", "Take 3 mg."],
        change=change,
    )


def mixed_page():
    return page(
        '<p>Adults take 125 <font face="Symbol">m</font>g once a day.</p>'
        '<p>Older people take <span style="text-decoration: line-through">80 mg</span> 30 mg at night.</p>'
        "<p>Stop below 3×10<sup>9</sup>/L, or after 18 mL.</p>"
        "<table border=1><tr><th>Weight<th>Dose"
        "<tr><td>Under 20 kg<td>45 mg<tr><td>Over 20 kg<td>60 mg</table>",
    )
