"""Recognises list markers, at the start of a line and inside one."""

import re
import unicodedata

from medcite.text.sentences import split_sentences

BULLETS = "•●○◦▪■□◆◇►▶➢➤✓✔√❖‣∙\uf0b7\uf0a7\uf0d8\uf06e\uf06c\uf0fc\uf0a8\uf076"

# A number marks an item only if no digit follows: "1.5 mg" and "1、2岁" are text.
_NUMBERED = {
    "circled": r"([①-⑳❶-❿➀-➉])",
    "bracketed": r"(?:[(（]\s?(\d{1,2})\s?[)）]|([⑴-⒇]))",
    "half bracketed": r"(\d{1,2})[)）]",
    "dotted": r"(?:(\d{1,2})(?:[.．](?!\s?\d)|\.\s(?=\d)|、(?!\d))|([⒈-⒛]))",
}
_OTHERS = {
    "dash": r"(?:[-‒–—*+](?=\s)|-(?=[^\W\d]{2}))",
    "bullet": rf"[{BULLETS}·]",
    "ring": r"o(?=\s)",
    "lettered": r"(?:[(（][a-h][)）]|[a-h][.)）](?=\s|[^\x00-\x7f]))",
}
_AT_START = {style: re.compile(rf"{marker}\s*") for style, marker in (_NUMBERED | _OTHERS).items()}
_INSIDE = {
    style: re.compile(marker if style == "circled" else rf"(?<![^\s:：;；。，,]){marker}")
    for style, marker in _NUMBERED.items()
}
_NUMERAL = re.compile(r"\b(?:[a-z]|[ivx]+)\b|[一二三四五六七八九十①-⑳]", re.I)
_BULLET_INSIDE = re.compile(rf"(?<![^\s:：;；。.])[{BULLETS}]")
_DASH_INSIDE = re.compile(r"(?<=[^\d\s] )-(?= \D)|(?<=[.:] )-(?= )")


def split_marker(text: str) -> tuple[str, str]:
    """The style of the marker that opens `text` (empty if none does), and the text after it."""
    for style, marker in _AT_START.items():
        if found := marker.match(text):
            return (text[0] if style == "bullet" else style), text[found.end() :]
    return "", text


def with_label(label: str, text: str) -> str:
    """An item after its automatic label, if that says more than a number: "Week 1", "第1天"."""
    if not re.search(r"[^\W\d]", _NUMERAL.sub("", label)):
        return text
    if not label[-1].isalnum():
        return f"{label.rstrip('.')}: {text}" if label.endswith(".") else f"{label} {text}"
    return f"{label}: {text}" if label.isascii() else f"{label}：{text}"


def continues_count(text: str) -> bool:
    """Whether `text` opens with a list number other than the first."""
    markers = (_AT_START[style].match(text) for style in _NUMBERED)
    return any(_number(found) > 1 for found in markers if found)


def split_inline(text: str) -> list[str]:
    """Cuts a line before each of its list markers, and after the end of its list."""
    cuts = [found.start() for found in _BULLET_INSIDE.finditer(text)]
    for marker in _INSIDE.values():
        cuts += _counted(text, marker)
    dashes = [found.start() for found in _DASH_INSIDE.finditer(text)]
    if dashes and (text.startswith("- ") or text[: dashes[0]].endswith((": ", "include ", "includes "))):
        cuts += dashes
    if not any(cuts):
        return [text]
    cuts = sorted({0, *cuts})
    parts = [text[start:end].strip() for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True)]
    # In "禁用：①…；②…。其他…" the list ends with its sentence.
    if len(parts) > 1 and parts[-2].endswith(tuple(";；,，、")):
        body = split_marker(parts[-1])[1]
        if len(sentences := split_sentences(body)) > 1:
            rest = body[sentences[1][0] :]
            parts[-1:] = [parts[-1].removesuffix(rest).strip(), rest]
    return parts


def _counted(text: str, marker: re.Pattern[str]) -> list[int]:
    """Where the markers stand that count up one by one. A lone "(2)" is a cross-reference."""
    runs: list[list[int]] = []
    expected = None
    for found in marker.finditer(text):
        number = _number(found)
        before = text[max(0, found.start() - 3) : found.start()].rstrip()
        if found.end() == len(text):
            break
        if number == expected:
            runs[-1].append(found.start())
        elif not before or (number == 1 and (before[-1] in ":：" or not (before + found[0]).isascii())):
            runs.append([found.start()])
        else:
            continue
        expected = number + 1
    return [start for run in runs if len(run) > 1 for start in run]


def _number(marker: re.Match[str]) -> int:
    written = next(group for group in marker.groups() if group)
    return int(written) if written.isdecimal() else int(unicodedata.numeric(written))
