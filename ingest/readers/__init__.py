"""One reader for each file format.

A reader gives what the page shows. It leaves out running heads, watermarks, menus, comments, and text that is
struck out, hidden, white on white or covered. It takes tracked changes as accepted, Symbol's `m` as `μ`, an
underlined `>` as `≥`, and an Excel number in its format. A footnote follows the sentence that bears its mark.
Where it can't be sure, as with a picture inside a dose, the sentence is flagged.

A PDF page is read by OCR if it is a picture, or if over a tenth of its glyphs map to no character. A line
read with under 80% confidence is left out, and so is its page if that loses a fifth of the text.

XML with a DOCTYPE is refused, but for MedlinePlus's file, and no entity is resolved. An SPL label of up to
three medicines gives a document for each; a larger one, or a kit with one set of directions, stays one
document with no strength.

Known gaps: a table printed across several pages' width loses the link between its cells, a drawing that
crosses out a whole page and a shape over Excel's cells are not noticed, and a section with neither heading
nor number stays under the one before it.
"""
