"""Moves the notes at a page's foot to the sentences that bear their marks."""

import re
from dataclasses import replace

from medcite.ingest.structure.blocks import Piece
from medcite.ingest.structure.notes import note_at_mark, with_notes_placed

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_OPENING = re.compile(rf"([{_RAISED}]{{1,2}}|\d\d?(?![\d.,%])|[*†‡]{{1,3}}|[ᵃᵇᶜᵈᵉᶠᵍʰ])\s*(?=[^\W\d])")
_ABBREVIATIONS = re.compile("(?i)abbreviations|缩写|缩略")
_RAISE = str.maketrans("0123456789", _RAISED)


def opens_note(text: str) -> bool:
    return bool(_OPENING.match(text))


def with_footnotes_placed(pieces: list[Piece], notes: list[int]) -> list[Piece]:
    """`notes` are the places of the pieces in small type at a page's foot. One that nothing marks stays."""
    placed: list[Piece | None] = list(pieces)
    after_tables: dict[int, int] = {}
    for index in notes:
        if _ABBREVIATIONS.search(pieces[index].text[:30]):
            continue
        note = pieces[index]
        if not (opening := _OPENING.match(note.text)) or not (
            text := note_at_mark(note.text[opening.end() :])
        ):
            continue
        sign = re.escape(opening[1].translate(_RAISE))
        # Not the exponent of m² or 10⁹, nor the sign in 2*3.
        mark = re.compile(rf"(?<=\S)(?<![{_RAISED}*†‡])(?<![/\d ]m)(?<![×x]10){sign}(?![{_RAISED}*†‡\d])")
        for place, piece in enumerate(placed[:index]):
            if piece is None or place in notes or piece.role == "heading" or not _is_on(piece, note.page):
                continue
            if (found := mark.search(piece.text)) and piece.role == "row":
                # Many rows may bear one mark. The note follows their table, and keeps its own.
                end = next(i for i in range(place, index + 1) if pieces[i].role != "row")
                after_tables[index] = end
            elif found:
                marked = with_notes_placed(piece.text[: found.start()] + text + piece.text[found.end() :])
                placed[place], placed[index] = replace(piece, text=marked), None
    order = sorted(range(len(pieces)), key=lambda index: (after_tables.get(index, index + 0.5), index))
    return [piece for index in order if (piece := placed[index])]


def _is_on(piece: Piece, page: int | None) -> bool:
    return piece.page is not None and page in (piece.page, piece.page + bool(piece.overleaf))
