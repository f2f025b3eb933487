"""Parts the two columns of a Chinese journal page that a converter read straight across."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import groupby, pairwise

from medcite.ingest.structure.blocks import Piece
from medcite.text.forms import CJK

_WIDE = re.compile(f"[{CJK}“”①-⑳]")
_SEAM = re.compile(r"[\u4e00-\u9fff] [\u4e00-\u9fff]")
_SPACED_OUT = re.compile(f"(?:[{CJK}] ){{3}}")
_ENDED = re.compile(r"[。：！？][”）]?$")
_PAGE_HEAD = re.compile(r"Vol ?\.|第 ?\S+ ?卷")
_SLACK = 2.5  # characters


def parted_columns(lines: list[Piece]) -> list[Piece]:
    """Each page's left column, then its right. Other text comes back as it is."""
    measure = _column_width([line.text for line in lines if line.role == "paragraph"])
    if not measure:
        return lines
    pairs = Counter(a + b for line in lines for a, b in pairwise(line.text.replace(" ", "")))
    parted: list[Piece] = []
    for is_break, group in groupby((line for line in lines if line.text), _breaks_page):
        page = list(group)
        parted += page if is_break else _part_page(page, measure, lambda a, b: pairs[a[-1] + b[0]])
    return [replace(line, parted=True) for line in parted]


def _breaks_page(line: Piece) -> bool:
    return line.role != "paragraph" or bool(_PAGE_HEAD.search(unicodedata.normalize("NFKC", line.text)))


def _printed_width(text: str) -> float:
    wide = sum(not char.isalnum() or char < "\uff00" for char in _WIDE.findall(text))
    return wide + 0.5 * (len(text) - wide - text.count(" ")) + 0.25 * len(re.findall(" (?=[!-~])", text))


def _column_width(lines: list[str]) -> float | None:
    """Many long lines have one space between Chinese characters, and have it in the same place."""
    long = [line for line in lines if len(line) > 36 and not _SPACED_OUT.search(line)]
    single = (found[0] for line in long if len(found := list(_SEAM.finditer(line))) == 1)
    places = (_printed_width(seam.string[: seam.start() + 1]) for seam in single)
    seams = Counter(round(place) for place in places if place > 14)
    usual = max(seams, key=seams.__getitem__, default=0)
    agreeing = sum(seams[usual + offset] for offset in (-2, -1, 0, 1))
    return usual if agreeing >= max(5, 0.06 * len(long), 0.35 * seams.total()) else None


def _halves(text: str, measure: float) -> tuple[str, str] | None:
    def misfit(half: str) -> float:
        spare = measure - _printed_width(half)
        if spare < -_SLACK:
            return 99
        return 0.5 if _ENDED.search(half) else min(abs(spare), abs(spare - 2) + 0.4, 4)

    if len(text) > 8 * measure or (_printed_width(text) < measure + _SLACK and "。 " not in text):
        return None
    cuts = [(text[: space.start()], text[space.end() :]) for space in re.finditer(" ", text)]
    # Beside a Latin word or a number there is always a space, so such a place says less.
    best = min(
        cuts,
        key=lambda cut: misfit(cut[0]) + misfit(cut[1]) + 2 * (cut[0][-1:].isascii() or cut[1][:1].isascii()),
        default=None,
    )
    return best if best and misfit(best[0]) + misfit(best[1]) < 7 else None


def _part_page(lines: list[Piece], measure: float, fit: Callable[[str, str], int]) -> list[Piece]:
    """`fit` says how often the document has the end of one text before the start of another."""
    cut = [_halves(line.text, measure) for line in lines]
    sides: tuple[list[Piece], list[Piece]] = ([], [])
    side = 0
    for index, line in enumerate(lines):
        if halves := cut[index]:
            for column, half in zip(sides, halves, strict=True):
                column.append(replace(line, text=half))
            continue
        # A line alone goes on from the column that stopped in mid-sentence, or leads into the next line.
        waiting = [n for n in (0, 1) if sides[n] and _is_cut_off(sides[n][-1].text, measure)]
        following = cut[index + 1] if index + 1 < len(cut) else None
        if _printed_width(line.text) > measure + _SLACK:
            side = 0
        elif waiting:
            side = max((fit(sides[n][-1].text, line.text), n != side, n) for n in waiting)[2]
        elif following and _is_cut_off(line.text, measure):
            side = int(fit(line.text, following[1]) > fit(line.text, following[0]))
        sides[side].append(line)
    return sides[0] + sides[1]


def _is_cut_off(text: str, measure: float) -> bool:
    return not _ENDED.search(text) and abs(_printed_width(text) - measure + 1) < _SLACK + 1
