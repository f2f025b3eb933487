"""Writes small PDF files. Places are in points from the top left corner of an A4 page."""

import io

from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, NameObject, read_object

from medcite.ingest.readers.pdf.reader import read_pdf

HEIGHT = 842
_FONTS = b"""<< /Font <<
/R << /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>
/B << /Type /Font /Subtype /Type1 /BaseFont /Helvetica-Bold /Encoding /WinAnsiEncoding >>
/S << /Type /Font /Subtype /Type1 /BaseFont /Symbol >>
/W << /Type /Font /Subtype /TrueType /BaseFont /ABCDEF+SymbolMT /Encoding /WinAnsiEncoding
  /FirstChar 109 /LastChar 109 /Widths [ 576 ] >>
/Z << /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H /DescendantFonts [ <<
  /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light /W [ 1 95 500 ]
  /CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 4 >> >> ] >>
/U << /Type /Font /Subtype /Type0 /BaseFont /Unknown /Encoding /Identity-H /DescendantFonts [ <<
  /Type /Font /Subtype /CIDFontType2 /BaseFont /Unknown
  /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> >> ] >>
>> /ExtGState << /Faint << /ca 0.3 >> /Marker << /BM /Multiply >> >>
/Properties << /Draft << /Type /OCG /Name (Draft) >> >> >>"""


def text(x, y, words, size=10, font="R", turn="1 0 0 1"):
    """Font R is regular, B bold, S and W Symbol, and U has no map to Unicode. Chinese finds its own."""
    if font != "U" and any(character > "\u2e80" for character in words):
        font = "Z"
    codes = words.encode("utf-16-be" if font in "ZU" else "cp1252").hex()
    return f"BT /{font} {size} Tf {turn} {x} {HEIGHT - y} Tm <{codes}> Tj ET\n"


def lines(x, y, *texts, size=10):
    return "".join(text(x, y + 1.3 * size * number, words, size) for number, words in enumerate(texts))


def rule(x0, y0, x1, y1):
    return f"{x0} {HEIGHT - y0} m {x1} {HEIGHT - y1} l S\n"


def box(x0, y0, x1, y1, paint="1 g"):
    return f"q {paint} {x0} {HEIGHT - y1} {x1 - x0} {y1 - y0} re f Q\n"


def table(y, rows, ruled=True, x=60, cell_width=150):
    right, bottom = x + cell_width * len(rows[0]), y + 20 * len(rows)
    drawn = "".join(
        text(x + cell_width * column + 4, y + 20 * number + 14, cell)
        for number, row in enumerate(rows)
        for column, cell in enumerate(row)
        if cell
    )
    if ruled:
        drawn += "".join(rule(x, level, right, level) for level in range(y, bottom + 1, 20))
        drawn += "".join(rule(upright, y, upright, bottom) for upright in range(x, right + 1, cell_width))
    return drawn


def pdf(*pages, password=None, title=None, annotations=(), layers=None):
    writer = PdfWriter()
    for drawn in pages:
        page = writer.add_blank_page(595, HEIGHT)
        page[NameObject("/Resources")] = read_object(io.BytesIO(_FONTS), None)
        stream = DecodedStreamObject()
        stream.set_data(drawn.encode())
        page.replace_contents(stream)
    for annotation in annotations:
        writer.add_annotation(0, _parsed(f"<< /Type /Annot /F 4 {annotation} >>"))
    if layers:
        writer.root_object[NameObject("/OCProperties")] = _parsed(layers)
    if title:
        writer.add_metadata({"/Title": title})
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-256")
    output = io.BytesIO()
    writer.write(output)
    return output.getvalue()


def _parsed(source):
    return read_object(io.BytesIO(source.encode()), None)


def read(*pages, **options):
    return read_pdf(pdf(*pages, **options), "sample.pdf")[0]
