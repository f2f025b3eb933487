"""Seeded property tests. For a longer run, set FUZZ_EXAMPLES."""

import os
import re
from contextlib import suppress

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from medcite.errors import UnreadableError
from medcite.ingest.readers.pdf.geometry import Box, Sheet, Span
from medcite.ingest.readers.pdf.pieces import pdf_pieces
from medcite.ingest.structure.blocks import text_blocks
from medcite.ingest.structure.front_matter import Stated
from medcite.ingest.structure.outline import build_document
from medcite.ingest.structure.tables import row_texts
from medcite.text.forms import match_form, source_form
from medcite.text.sentences import split_sentences
from tests.ingest.prose import blocks, read

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", 60)),
    suppress_health_check=list(HealthCheck),
)
TOKENS = [
    "【禁忌】", "【", "孕妇禁用", "。", "；", "：", "，", "①", "②", "（1）", "1.", "2. ", "0.25g", "一、",
    "表1", "Do not use", "take", "4.1 Dose", ":", ". ", " ", "\n", "\n\n", "- ", "• ", "# ", "**", "|",
    "|---|", "---\n", "<br>", "<table>", "<tr>", "<td colspan=2>", "<li>", "<h2>", "<sup>", "\\(", "\\)",
    "^", "$", "&#0;", "½", "²", "\x00", "\ud83d", "Table 1",
]  # fmt: skip
texts = st.lists(st.sampled_from(TOKENS) | st.text(max_size=3), max_size=40).map("".join)


@seeded
@given(texts, st.sampled_from(["a.md", "a.txt", "a.html"]))
def test_any_text_gives_clean_blocks_or_a_refusal(text, name):
    with suppress(UnreadableError):
        for block in blocks(read(name, text.encode(errors="ignore"))):
            assert block.text and block.text == block.text.strip() and "\x00" not in block.text


@seeded
@given(texts)
def test_sentences_hold_all_the_text(text):
    parts = [text[start:end] for start, end in split_sentences(text)]
    assert "".join("".join(parts).split()) == "".join(text.split())
    (match_form(text) + source_form(text)).encode()


@seeded
@given(
    st.lists(
        st.sampled_from(["• ", "①", "②", "（1）", "：", "；", "。", "\n", " ", "禁用", "0.25g", "1.5 mg"])
    )
)
def test_no_dose_is_lost_in_a_list(tokens):
    text = "".join(tokens)
    kept = " ".join(f"{block.lead_in} {block.text}" for block in text_blocks(text))
    assert all(kept.count(dose) >= text.count(dose) for dose in ("0.25g", "1.5 mg"))


@seeded
@given(st.lists(st.lists(st.sampled_from(["", "Age", "Dose", "2 mg", "5", "Note:"]), max_size=4), max_size=6))
def test_any_grid_keeps_its_last_row(grid):
    assert "9 mg" in row_texts([*grid, ["Adults", "9 mg"]])[-1]


places = st.integers(0, 28).map(lambda step: 20.0 * step)
spans = st.builds(
    lambda x, y, length, size, words, bold: Span(x, y, x + length, y + size, words, size, words * bold),
    places,
    st.integers(10, 30).map(lambda step: 13.0 * step),
    st.sampled_from([5, 40, 200]),
    st.sampled_from([6, 10, 10, 18]),
    st.sampled_from(["•", "1.", "5", "take 2 mg", "Table 1", "禁用。", "【禁", "Do not use:", "----", "Age"]),
    st.booleans(),
)
rules = st.builds(
    lambda x, y, length, level: Box(x, y, x + length * level, y + length * (not level)),
    st.sampled_from([0.0, 100, 200, 400]),
    st.sampled_from([120.0, 200, 320, 400]),
    st.sampled_from([80, 200, 400]),
    st.booleans(),
)


@seeded
@given(
    st.lists(st.tuples(st.lists(spans, max_size=25), st.lists(rules, max_size=12)), min_size=1, max_size=2)
)
def test_any_page_can_be_laid_out(pages):
    sheets = [
        Sheet(number, 842, [span._replace(order=n) for n, span in enumerate(drawn)], lines)
        for number, (drawn, lines) in enumerate(pages, 1)
    ]
    pieces = pdf_pieces(sheets, [])
    if any(span.text == "take 2 mg" for drawn, _ in pages for span in drawn):
        assert any(re.search("take 2 mg", piece.text) for piece in pieces)
    with suppress(UnreadableError):
        build_document(pieces, "a.pdf", Stated())
