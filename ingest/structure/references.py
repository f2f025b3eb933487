"""Recognises what is no evidence although no heading says so: citations, contents, author lists."""

import re
from collections.abc import Iterator
from itertools import groupby

from medcite.ingest.structure.blocks import Piece
from medcite.text.forms import match_form

_CITATION = re.compile(
    r"\[ ?[jmsr] ?(?:/ ?ol)?\] ?[.,]|\[eb/ol\]|\bdoi ?: ?10\.|[a-z] [a-z]{1,2} ?,? et al\b"
    r"|(?:19|20)\d\d ?[;,] ?\d{1,4} ?(?:\([^()]{1,15}\))? ?: ?e?\d"
)
_CONTENTS = re.compile(r"(?:\. ?){6}[. ]*[\divx]{1,4}(?: |$)")
_FOOTER = re.compile(r"友情链接|扫码|分享到|[上下]一[篇条]")  # and the bare words after it
_FURNITURE = re.compile(
    r"版权所有|©|copyright\b|all rights reserved|当前位置|您的位置"
    r"|通[信讯]作者|作者单位|基金项目"
    r"|中图分类号|关键词|【关键词|执笔|本[标文][准件](?:主要)?起草|利益冲突|(?:抓取/)?入库(?:日期|方式)"
    r"|地址:.*邮编|来源:|key ?words|.{0,12}按姓氏(?:笔画|汉语拼音|拼音)"
    r"|副?主任委员:|副?秘书长:|发布时间:|see 17 for"
    r"|\W{0,2}sections or subsections omitted|see full prescribing|these highlights do not"
)


def after_contents(pieces: list[Piece]) -> int:
    """Where the text begins that follows a table of contents with no heading of its own."""
    entries = [index for index, piece in enumerate(pieces) if _CONTENTS.search(match_form(piece.text[:600]))]
    return entries[-1] + 1 if entries else len(pieces)


def is_citation(text: str) -> bool:
    """Whether a note only names a source."""
    matchable = match_form(text[:600])
    return bool(_CITATION.search(matchable)) and "。" not in matchable.rstrip("。")


def _is_roster(line: str) -> bool:
    return len(re.findall(r"(?:医院|大学|卫生院|中心)\)", line)) >= max(3, len(line) / 60)


def split_off_references(pieces: list[Piece]) -> Iterator[tuple[bool, list[Piece]]]:
    """Runs of pieces in order, each with whether it is such matter."""
    lines = [match_form(piece.text[:600]) for piece in pieces]
    cites = [bool(_CITATION.search(line)) for line in lines]

    def is_reference(index: int) -> bool:
        # One citation in running text is part of that text; a list has several together.
        in_list = any(cites[max(0, index - 2) : index]) and any(cites[index : index + 3])
        in_list = in_list and (cites[index] or "。" not in lines[index])
        opens_list = cites[index] and (any(cites[index + 1 : index + 3]) or lines[index].startswith("["))
        is_furniture = _FURNITURE.match(re.sub(r"(?<![a-z\d]) ", "", lines[index]))
        is_aside = pieces[index].role == "aside" or _is_roster(lines[index])
        is_furniture = is_furniture if lines[index].count("。") < 2 else None
        return bool(in_list or opens_list or is_furniture or is_aside or _CONTENTS.search(lines[index]))

    verdicts = list(map(is_reference, range(len(pieces))))
    in_footer = False
    for index, line in enumerate(lines):
        in_footer = bool(_FOOTER.match(line)) or (in_footer and not re.search(r"[\d。.:]|.{15}", line))
        verdicts[index] |= in_footer
    for verdict, indexes in groupby(range(len(pieces)), verdicts.__getitem__):
        yield verdict, [pieces[index] for index in indexes]
