"""Gives a heading its canonical kind, from `corpora/sections.yaml`."""

import re
from functools import cache, lru_cache
from typing import Literal

from medcite.datafiles import Entry, load_file
from medcite.library.documents import DocumentKind, SectionKind
from medcite.text.forms import match_form

_NUMBERING = re.compile(
    r"^[\s【\[]*(?:第[\d一二三四五六七八九十]+(?:[章节]|部分)|\(?[一二三四五六七八九十]+[、).]|\(?\d+(?:\.\d+)*[、).]?"
    r"|[a-z]\. |[ivx]+\. )\s*"
)
_NOT_LETTER = re.compile(r"[\W_]+")


class SectionRule(Entry):
    kind: SectionKind
    names: tuple[str, ...] = ()
    cues: tuple[re.Pattern[str], ...] = ()
    gives_way_to: tuple[SectionKind, ...] | Literal["any"] = ()


@cache
def _rules() -> dict[DocumentKind, list[SectionRule]]:
    return load_file("sections.yaml", dict[DocumentKind, list[SectionRule]])


@cache
def _names(document_kind: DocumentKind) -> dict[str, SectionKind]:
    return {_key(name): rule.kind for rule in _rules()[document_kind] for name in rule.names}


def _wording(heading: str) -> str:
    return _NUMBERING.sub("", match_form(heading)).strip("【】[]:*# ").replace("&", "and")


def _key(heading: str) -> str:
    return _NOT_LETTER.sub("", _wording(heading)).removesuffix("section")


def named_kind(heading: str, document_kind: DocumentKind) -> SectionKind | None:
    """The kind of a heading that is, as a whole, a standard one."""
    return _names(document_kind).get(_key(heading)) if len(heading) < 120 else None


@lru_cache(maxsize=4096)
def section_kind(heading: str, document_kind: DocumentKind) -> SectionKind | None:
    """The kind that a heading names by itself, if any."""
    if kind := named_kind(heading, document_kind):
        return kind
    wording = _wording(heading)
    rules = _rules()[document_kind]
    return next((rule.kind for rule in rules if any(cue.search(wording) for cue in rule.cues)), None)


def kind_under(parent: SectionKind | None, heading: str, document_kind: DocumentKind) -> SectionKind:
    """The kind of a sub-heading: its parent's, unless it names a more specific one."""
    own = section_kind(heading, document_kind)
    if own is None or parent is None:
        return own or parent or "other"
    allowed = next((rule.gives_way_to for rule in _rules()[document_kind] if rule.kind == parent), "any")
    return own if allowed == "any" or own in allowed or own == "references" else parent
