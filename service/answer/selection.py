"""Chooses the few sentences to show, and widens each to what it can't be read without."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from rapidfuzz import fuzz

from medcite.library.clause_quotes import how_to_take, without_amounts, without_usual_dose
from medcite.library.evidence import Evidence
from medcite.service.answer.aspects import load_aspects
from medcite.service.answer.candidates import Candidate, line_of
from medcite.service.answer.questions import Question

_ROOM = 600  # for all quotes, in Chinese characters or their like
_MOST_QUOTES, _OF_ONE_SECTION = 4, 3
_LEAST_SHARE, _LEAST_IN_ITS_PLACE = 0.04, 0.25  # of the best one's chance: to add to it, or to replace it
_ACCOUNT, _LIST = 70, 200  # the size up to which a general answer, or a list that is announced, is continued
_HOW_TO_TAKE = ("with_food", "time_of_day", "split_or_crush", "how_to_use")
_PIECE = re.compile(r"[a-z]{4,}|\bnot?\b|[\d.]*\d|[^\W\da-z的本品]")
_NUMBERING = re.compile(r"^\W*\d{1,2}[.、)](?!\d)|\[see [^\]]*\]|\( ?\d+(\.\d+)?( ?, ?\d+(\.\d+)?)* ?\)")


def select(
    ranked: list[Candidate],
    sound: list[Candidate],
    question: Question,
    allows: Callable[[Evidence], bool],
    parts: int,
) -> list[Evidence]:
    """Best first. Only `sound` sentences are added to a quote. One that is passed over gets its reason."""
    chosen: list[Evidence] = []
    neighbours = {(one.hit.passage.id, one.evidence.first): one for one in sound}
    most = 1 if question.side_by_side else max(_MOST_QUOTES - parts + 1, 2)
    needed = _needed(ranked, sound, question)
    for candidate in [*needed, *(one for one in _varied(ranked) if one not in needed)]:
        evidence = _widened(candidate, neighbours, is_first=not chosen)
        joined, least = _joined(chosen, evidence), _LEAST_SHARE if chosen else _LEAST_IN_ITS_PLACE
        alike = [one for one in joined if _section(one) == _section(evidence)]
        size = sum(line_of(one.text, one.document.language).size for one in joined)
        # Beside the best document, one on something narrower or else is seldom about this patient.
        if chosen and candidate.inputs["title_share"] < min(ranked[0].inputs["title_share"], 0.6):
            least = 2 * _LEAST_IN_ITS_PLACE if question.is_account else _LEAST_IN_ITS_PLACE
        if any(touch(one, candidate.evidence) for one in chosen):
            continue
        if candidate not in needed and candidate.chance < least * ranked[0].chance:
            candidate.dropped = "ranked too low"
        elif evidence.quote.endswith((":", "：")) and chosen:
            candidate.dropped = "announces what isn't there"
        elif any(_repeats(candidate.evidence, one) for one in chosen):
            candidate.dropped = "repeats a sentence already shown"
        elif chosen and (len(joined) > most or len(alike) > _OF_ONE_SECTION or size > _ROOM / parts):
            candidate.dropped = "no room"
        elif allowed := next(filter(allows, _ever_shorter(evidence, candidate, question)), None):
            is_cut = allowed.passage != evidence.passage
            chosen = [*chosen, allowed] if is_cut else _joined(chosen, allowed)
        else:
            candidate.dropped = "held back by the prescription gate or the patient's record"
    # Each document's quotes stay together, under one heading.
    documents = list(dict.fromkeys(evidence.document.id for evidence in chosen))
    return sorted(chosen, key=lambda evidence: documents.index(evidence.document.id))


def _varied(ranked: list[Candidate]) -> list[Candidate]:
    """Each further sentence of a section adds less, so another section may come before it."""
    sections = [_section(one.evidence) for one in ranked]
    worth = [one.chance / 3 ** sections[:at].count(sections[at]) for at, one in enumerate(ranked)]
    return [ranked[at] for at in sorted(range(len(ranked)), key=lambda at: -worth[at])]


def _needed(ranked: list[Candidate], sound: list[Candidate], question: Question) -> list[Candidate]:
    """The best sentence, this very patient's dose before it, and a ban for a named condition after it."""
    aspects, best = load_aspects(), ranked[0]
    asks_dose = any(aspect.is_about_dosage for aspect in question.aspects) or best.line.has(aspects["dose"])
    doses = [one for one in ranked if asks_dose and one.line.has(aspects["dose"])]
    rows = [one for one in doses if one.inputs["fits_patient"] > 0]
    conditions = [one.term for one in question.subjects if question.drugs and not one.is_drug]
    bans = [
        one
        for one in sound
        if one.hit.passage.section_kind in ("contraindications", "warnings")
        and any(map(one.names, conditions))
        and one.has(aspects["contraindications"])
    ]
    return [*(one for one in rows[:1] if one.hit.document == best.hit.document), best, *bans[:1]]


def _widened(candidate: Candidate, neighbours: dict[tuple[str, int], Candidate], is_first: bool) -> Evidence:
    passage, first, last = candidate.hit.passage, candidate.evidence.first, candidate.evidence.first
    before = neighbours.get((passage.id, first - 1))
    if before and candidate.line.has("leaning") and before.evidence.lead_in == candidate.evidence.lead_in:
        first -= 1
    inputs = candidate.inputs
    is_general = inputs["section"] and not (inputs["held_best"] or inputs["narrow"])
    room = _LIST if candidate.line.text.endswith(":") else _ACCOUNT if is_first and is_general else 0
    size = candidate.line.size
    while size < room and (following := neighbours.get((passage.id, last + 1))):
        if following.line.text.endswith(":"):
            break
        last, size = last + 1, size + following.line.size
    return replace(candidate.evidence, first=first, last=last)


def _ever_shorter(evidence: Evidence, candidate: Candidate, question: Question) -> Iterator[Evidence]:
    """When to take a prescription medicine is often said in the same sentence as how much."""
    yield from dict.fromkeys([evidence, candidate.evidence])
    yield from filter(None, [without_usual_dose(candidate.evidence)])
    if candidate.line.has("conditional"):
        return  # a part of it would seem to hold always
    if any(one.id in _HOW_TO_TAKE for one in question.aspects) and (part := how_to_take(candidate.evidence)):
        yield part
    for aspect in question.aspects:
        if aspect.role == "narrow" and aspect.cues and not aspect.is_about_dosage:
            yield from filter(
                None, [without_amounts(candidate.evidence, re.compile(aspect.cues[candidate.line.language]))]
            )


def _repeats(new: Evidence, old: Evidence) -> bool:
    """Only if it adds no word: "before 55, men" doesn't repeat "after 55, women", however alike they look."""
    language = new.document.language
    text, shown = (_NUMBERING.sub("", line_of(one.text, language).text).strip() for one in (new, old))
    known = _PIECE.findall(line_of(f"{shown} {new.document.title} {old.document.title}", language).stems)
    return {*known}.issuperset(_PIECE.findall(line_of(text, language).stems)) and fuzz.partial_ratio(
        text, shown
    ) >= 85


def _joined(chosen: list[Evidence], new: Evidence) -> list[Evidence]:
    """Neighbouring sentences become one quote, at the better one's place."""
    near = [one for one in chosen if touch(one, new, int(one.lead_in == new.lead_in))]
    merged = replace(
        new, first=min(one.first for one in [new, *near]), last=max(one.last for one in [new, *near])
    )
    return list(dict.fromkeys([*(merged if one in near else one for one in chosen), merged]))


def touch(one: Evidence, other: Evidence, gap: int = 0) -> bool:
    return one.passage == other.passage and one.first <= other.last + gap and other.first <= one.last + gap


def _section(evidence: Evidence) -> tuple[str, str]:
    return evidence.document.id, evidence.passage.section
