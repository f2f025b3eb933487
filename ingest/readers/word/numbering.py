"""Counts Word's automatic numbers, which may say more than a number: "Week 1", "第1天"."""

import re
from collections import defaultdict

from cn2an import an2cn
from lxml import etree

from medcite.ingest.readers.word.formatting import Styles, W, value

_ROMAN = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth", "Tenth")


class Numbering:
    def __init__(self, root: etree._Element | None, styles: Styles) -> None:
        self._styles = styles
        root = etree.Element("none") if root is None else root
        self._lists = {one.get(f"{W}numId"): one for one in root.iterchildren(f"{W}num")}
        self._kinds = {one.get(f"{W}abstractNumId"): one for one in root.iterchildren(f"{W}abstractNum")}
        # Lists of one kind share their count, unless one restarts it.
        self._counts: dict[etree._Element, dict[int, int]] = defaultdict(dict)
        self._begun: set[tuple[str, int]] = set()

    def next_label(self, paragraph: etree._Element) -> tuple[str, int] | None:
        """The label and depth of a list's paragraph. A bullet's label is empty."""
        style_id = value(paragraph, "pPr/pStyle")
        sources = [paragraph, *self._styles.lineage(style_id)]
        list_id = next(filter(None, (value(source, "pPr/numPr/numId") for source in sources)), "0")
        if list_id == "0":
            return None
        depth = int(next(filter(None, (value(source, "pPr/numPr/ilvl") for source in sources)), 0))
        if (kind := self._kind(list_id)) is None:
            return "", depth
        levels = {int(level.get(f"{W}ilvl", 0)): level for level in kind.iterchildren(f"{W}lvl")}
        levels |= {int(level.get(f"{W}ilvl", 0)): level for level in self._lists[list_id].iter(f"{W}lvl")}
        counts = self._count(list_id, depth, levels, self._counts[kind])
        if value(levels.get(depth), "numFmt") == "bullet":
            return "", depth

        def number(place: re.Match[str]) -> str:
            level = levels.get(int(place[1]) - 1)
            count = counts.get(int(place[1]) - 1, int(value(level, "start") or 0))
            is_legal = value(levels[depth], "isLgl") is not None
            return _written(count, "" if is_legal else value(level, "numFmt") or "")

        return re.sub(r"%(\d)", number, value(levels.get(depth), "lvlText") or "").strip(), depth

    def _kind(self, list_id: str) -> etree._Element | None:
        kind = self._kinds.get(value(self._lists.get(list_id), "abstractNumId"))
        for style in self._styles.lineage(value(kind, "numStyleLink"))[:1]:
            return self._kinds.get(value(self._lists.get(value(style, "pPr/numPr/numId")), "abstractNumId"))
        return kind

    def _count(
        self, list_id: str, depth: int, levels: dict[int, etree._Element], counts: dict[int, int]
    ) -> dict[int, int]:
        restart = value(self._lists[list_id].find(f"{W}lvlOverride[@{W}ilvl='{depth}']"), "startOverride")
        if restart and (list_id, depth) not in self._begun:
            counts[depth] = int(restart)
        elif depth in counts:
            counts[depth] += 1
        else:
            counts[depth] = int(restart or value(levels.get(depth), "start") or 0)
        self._begun.add((list_id, depth))
        for deeper in [d for d in counts if d > depth and value(levels.get(d), "lvlRestart") != "0"]:
            del counts[deeper]
        return counts


def _written(count: int, form: str) -> str:
    if form == "none":
        return ""
    if not 0 < count < 1000:
        return str(count)
    if re.match("chinese|japanese|taiwanese|ideographDigital", form):
        return str(an2cn(count))
    if form.endswith(("Letter", "Roman")):
        letters = chr(ord("a") + (count - 1) % 26) * (1 + (count - 1) // 26)
        text = letters if form.endswith("Letter") else "x" * (count // 10) + _ROMAN[count % 10]
        return text.upper() if form.startswith("upper") else text
    if form == "ordinalText" and count <= len(_ORDINALS):
        return _ORDINALS[count - 1]
    if form.startswith("ordinal"):
        return (
            f"{count}{'th' if 10 < count % 100 < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(count % 10, 'th')}"
        )
    return chr(ord("①") + count - 1) if "EnclosedCircle" in form and count <= 20 else str(count)
