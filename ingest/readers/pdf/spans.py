"""Joins glyphs into spans. Runs in the isolated process."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby

from medcite.ingest.readers.pdf.geometry import Box, Span, is_level, middle
from medcite.ingest.readers.pdf.glyphs import Glyph
from medcite.text.latex import superscript

_WIDE_GAP = 0.9  # in ems: wider than a space, narrower than a gutter
_SPACE = 0.15
_RAISED_LETTERS = str.maketrans("abcdefgh", "ᵃᵇᶜᵈᵉᶠᵍʰ")
_WIDE_CHARACTER = re.compile("[\u2e80-\u9fff\uff00-\uffef]")


def make_spans(glyphs: list[Glyph], rules: list[Box], dots: list[Box]) -> list[Span]:
    uprights = [rule for rule in rules if not is_level(rule)]
    runs: list[list[Glyph]] = []
    for glyph in _printed_once(glyphs):
        if runs and _follows(runs[-1][-1], glyph, uprights):
            runs[-1].append(glyph)
        else:
            runs.append([glyph])
    return [_with_bullet(_span(run), dots)._replace(order=order) for order, run in enumerate(runs)]


def _printed_once(glyphs: list[Glyph]) -> Iterator[Glyph]:
    """Some programs make text bold by printing it again, slightly shifted."""
    printed: dict[tuple[str, int], list[Glyph]] = defaultdict(list)
    for glyph in glyphs:
        place, near = round(glyph.left / 4), 0.4 * (glyph.right - glyph.left)
        if not any(
            other.style is not glyph.style
            and abs(other.left - glyph.left) < near
            and abs(other.style.baseline - glyph.style.baseline) < 1.5
            for nearby in (place - 1, place, place + 1)
            for other in printed.get((glyph.text, nearby), ())
        ):
            printed[glyph.text, place].append(glyph)
            yield glyph


def _follows(last: Glyph, glyph: Glyph, uprights: list[Box]) -> bool:
    size = max(last.style.size, glyph.style.size)
    gap, baseline = glyph.left - last.right, glyph.style.baseline
    if abs(baseline - last.style.baseline) > 0.62 * size or glyph.left < last.left - 0.6 * size:
        return False
    if gap > _WIDE_GAP * size:
        return False
    if gap < 1 and glyph.style is last.style:
        return True
    return not any(
        last.left + 0.2 * size < rule.left <= glyph.left + 1 and rule.top < baseline - 2 < rule.bottom
        for rule in uprights
    )


def _span(run: list[Glyph]) -> Span:
    styles = Counter(glyph.style for glyph in run)
    largest = max(style.size for style in styles)
    sizes: Counter[float] = Counter()
    for style, count in styles.items():
        sizes[style.size] += count if style.size > 0.8 * largest or count > 5 else 0
    size = sizes.most_common(1)[0][0]
    baseline = next(style.baseline for style in styles if style.size == size)
    text, bold_length, is_bold, last = "", 0, True, run[0]
    for is_raised, group in groupby(run, lambda glyph: glyph.style.baseline < baseline - 0.2 * size):
        part = ""
        for glyph in group:
            if glyph is not run[0] and _is_spaced(last, glyph, size):
                part += " "
            part += glyph.text
            is_bold = is_bold and (glyph.style.bold or not glyph.text.isalpha())
            if is_bold and (glyph.style.bold or bold_length):
                bold_length = len(text) + len(part)
            last = glyph
        text += _raised(part, text) if is_raised else part
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    italic = all(glyph.style.italic or not glyph.text.isalpha() for glyph in run)
    box = (run[0].left, baseline - 0.8 * size, max(glyph.right for glyph in run), baseline + 0.2 * size)
    return Span(*box, text, size, text[:bold_length], italic)


def _is_spaced(last: Glyph, glyph: Glyph, size: float) -> bool:
    gap = (glyph.left - last.right) / size
    if _WIDE_CHARACTER.match(last.text) and _WIDE_CHARACTER.match(glyph.text):
        return gap > 0.45 and glyph.after_space
    if _WIDE_CHARACTER.match(last.text) or _WIDE_CHARACTER.match(glyph.text):
        return gap > 0.4 or (glyph.after_space and gap > 0.1)
    if (last.text + glyph.text).replace(".", "").isdigit():
        return glyph.after_space or gap > 0.4  # justified Chinese text stretches numbers too
    return glyph.after_space or gap > _SPACE


def _raised(part: str, before: str) -> str:
    """An exponent, or a note's number, which must not run into the number before it."""
    raised = superscript(part)
    if raised == part and before[-1:].isdigit() and part[:1].isdigit():
        return f"[{part}]"
    return raised.translate(_RAISED_LETTERS) if len(part.strip()) == 1 else raised


def _with_bullet(span: Span, dots: list[Box]) -> Span:
    for dot in dots:
        if 0 < span.left - dot.right < 1.6 * span.size and span.top < middle(dot) < span.bottom:
            return span._replace(left=dot.left, text=f"• {span.text}", bold=span.bold and f"• {span.bold}")
    return span
