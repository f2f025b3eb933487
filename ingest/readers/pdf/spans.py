"""Joins glyphs into spans. Runs in the isolated process."""

import math
import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise

from medcite.ingest.readers.pdf.geometry import Box, Span, is_level, middle
from medcite.ingest.readers.pdf.glyphs import Glyph
from medcite.ingest.readers.shown import AMOUNT, LOST, Script, with_scripts

_WIDE_GAP = 0.9  # in ems: wider than a space, narrower than a gutter
_SPACE = 0.15
_WIDE_CHARACTER = re.compile("[\u2e80-\u9fff\uff00-\uffef]")


def make_spans(glyphs: list[Glyph], rules: list[Box], dots: list[Box]) -> list[Span]:
    uprights = sorted(rule for rule in rules if not is_level(rule))
    runs: list[list[Glyph]] = []
    for glyph in _printed_once(glyphs):
        if runs and _follows(runs[-1][-1], glyph, uprights):
            runs[-1].append(glyph)
        else:
            runs.append([glyph])
    shown = [run for run in map(_trimmed, _with_holes_filled(runs, uprights)) if run]
    return [_with_bullet(_span(run), dots)._replace(order=order) for order, run in enumerate(shown)]


def _trimmed(run: list[Glyph]) -> list[Glyph]:
    if run and run[0].text not in ("", LOST) and run[-1].text:
        return run
    seen = [index for index, glyph in enumerate(run) if glyph.text]
    return run[seen[0] : seen[-1] + 1] if any(glyph.text not in ("", LOST) for glyph in run) else []


def _with_holes_filled(runs: list[list[Glyph]], uprights: list[Box]) -> list[list[Glyph]]:
    """A digit in another font, or a correction, is often drawn later than the line that it stands in."""
    order = sorted(range(len(runs)), key=lambda index: runs[index][0].baseline)
    for place, index in enumerate(order):
        for other in order[place + 1 : place + 40]:
            if not runs[index]:
                break
            if not runs[other]:
                continue
            if abs(runs[other][0].baseline - runs[index][0].baseline) > 0.4 * runs[index][0].style.size:
                break
            first, later = sorted((index, other))
            if merged := _merged(runs[first], runs[later], uprights):
                runs[index], runs[other] = merged, []
    return runs


def _merged(run: list[Glyph], later: list[Glyph], uprights: list[Box]) -> list[Glyph]:
    if min(run[-1].right, later[-1].right) - max(run[0].left, later[0].left) < 0.3 * run[0].style.size:
        return []
    kept = [glyph for glyph in run if glyph.text not in ("", LOST) or not _collides(glyph, later)]
    added = [glyph for glyph in later if glyph.text or not _collides(glyph, kept)]
    if sum(_collides(glyph, kept) for glyph in added) > len(added) / 2:  # printed over each other
        for line in (line for line in (run, later) if AMOUNT.search(_span(line).text)):
            line[:] = [glyph._replace(text=LOST) if glyph.text.isdigit() else glyph for glyph in line]
        return []
    if len(kept) < len(run):  # typed over what was erased, and seldom quite level with it
        added = [glyph._replace(baseline=run[0].baseline) for glyph in added]
    erased = [glyph for glyph in run if glyph not in kept][:1] if len(kept) < len(run) else []
    added[:1] = [glyph._replace(after_space=any(one.after_space for one in erased)) for glyph in added[:1]]
    merged = sorted(kept + added, key=lambda glyph: glyph.left + glyph.right)
    is_walled = any(
        merged[0].right < rule.left < merged[-1].left and rule.top < run[0].baseline - 2 < rule.bottom
        for rule in uprights
    )
    return [] if is_walled else merged


def _collides(glyph: Glyph, others: list[Glyph]) -> bool:
    return any(other.left < (glyph.left + glyph.right) / 2 < other.right for other in others)


def _printed_once(glyphs: list[Glyph]) -> Iterator[Glyph]:
    """Some programs make text bold by printing it again, slightly shifted."""
    printed: dict[int, list[Glyph]] = defaultdict(list)  # by height
    reach: dict[int, float] = defaultdict(lambda: -math.inf)
    for glyph in glyphs:
        level, near = int(glyph.baseline // 1.5), 0.4 * (glyph.right - glyph.left)
        is_new = not glyph.text or glyph.left - near >= max(reach[level - 1], reach[level], reach[level + 1])
        if is_new or not any(
            other.text == glyph.text
            and other.layer != glyph.layer
            and abs(other.left - glyph.left) < near
            and abs(other.baseline - glyph.baseline) < 1.5
            for nearby in (level - 1, level, level + 1)
            for other in printed[nearby]
        ):
            printed[level].append(glyph)
            if glyph.left > reach[level]:
                reach[level] = glyph.left
            yield glyph


def _follows(last: Glyph, glyph: Glyph, uprights: list[Box]) -> bool:
    size = max(last.style.size, glyph.style.size)
    gap, baseline = glyph.left - last.right, glyph.baseline
    if abs(baseline - last.baseline) > 0.62 * size or glyph.left < last.left - 0.6 * size:
        return False
    if gap > _WIDE_GAP * size:
        return False
    if not uprights or (gap < 1 and glyph.layer == last.layer):
        return True
    start = bisect_right(uprights, (last.left + 0.2 * size, math.inf))
    between = uprights[start : bisect_right(uprights, (glyph.left + 1, math.inf), start)]
    return not (between and any(rule.top < baseline - 2 < rule.bottom for rule in between))


def _span(run: list[Glyph]) -> Span:
    styles = Counter(glyph.style for glyph in run)
    largest = max(style.size for style in styles)
    sizes: Counter[float] = Counter()
    for style, count in styles.items():
        sizes[style.size] += count if style.size > 0.8 * largest or count > 5 else 0
    size = sizes.most_common(1)[0][0]
    baseline = next(glyph.baseline for glyph in run if glyph.style.size == size)
    between_digits = _gap_in_numbers(run, size)
    parts: list[tuple[Script, str]] = []
    length, bold_length, is_bold, last = 0, 0, True, run[0]
    for script, group in groupby(run, lambda glyph: _script(glyph, baseline, size)):
        part = ""
        for glyph in group:
            if (
                glyph is not run[0]
                and _is_spaced(last, glyph, size, between_digits)
                and not part.endswith(" ")
            ):
                part += " "
            part += glyph.text
            is_bold = is_bold and (glyph.style.bold or not glyph.text.isalpha())
            if is_bold and (glyph.style.bold or bold_length):
                bold_length = length + len(part)
            last = glyph
        parts.append((script, part))
        length += len(part)
    text = with_scripts(parts).strip()
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    italic = all(glyph.style.italic or not glyph.text.isalpha() for glyph in run)
    box = (run[0].left, baseline - 0.8 * size, max(glyph.right for glyph in run), baseline + 0.2 * size)
    return Span(*box, text, size, text[:bold_length], italic)


def _gap_in_numbers(run: list[Glyph], size: float) -> float:
    """The widest that is no space, in ems. Some files draw no spaces, and "2 500 mg" is not 2500 mg."""
    if _WIDE_CHARACTER.search("".join(glyph.text for glyph in run)):
        return 0.4  # justified Chinese text stretches numbers too
    gaps = sorted(b.left - a.right for a, b in pairwise(run[:30]))
    return min(0.4, 0.2 + max(0, gaps[len(gaps) // 3] / size)) if gaps else 0


def _is_spaced(last: Glyph, glyph: Glyph, size: float, between_digits: float) -> bool:
    gap = (glyph.left - last.right) / size
    if last.text.isascii() and glyph.text.isalpha() and glyph.text.isascii():
        return glyph.after_space or gap > _SPACE
    if _WIDE_CHARACTER.match(last.text) and _WIDE_CHARACTER.match(glyph.text):
        return gap > 0.45 and glyph.after_space
    if _WIDE_CHARACTER.match(last.text) or _WIDE_CHARACTER.match(glyph.text):
        return gap > 0.4 or (glyph.after_space and gap > 0.1)
    if (last.text + glyph.text).replace(".", "").isdigit():
        return glyph.after_space or gap > between_digits
    return glyph.after_space or gap > _SPACE


def _script(glyph: Glyph, baseline: float, size: float) -> Script:
    if glyph.baseline < baseline - 0.2 * size:
        return "raised"
    return "lowered" if glyph.baseline > baseline + 0.05 * size and glyph.style.size < 0.85 * size else ""


def _with_bullet(span: Span, dots: list[Box]) -> Span:
    for dot in dots:
        if 0 < span.left - dot.right < 1.6 * span.size and span.top < middle(dot) < span.bottom:
            return span._replace(left=dot.left, text=f"• {span.text}", bold=span.bold and f"• {span.bold}")
    return span
