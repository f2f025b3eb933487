"""Chooses a department: the classifier's, or else by the table in `corpora/interview/departments/`."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from medcite.datafiles import Entry, load_entries
from medcite.lexicon import Lexicon
from medcite.service.interview.picture import Picture
from medcite.service.interview.script import wording
from medcite.service.schema.turn import Turn

GENERAL = "general_practice"
_CHILD_UNDER = 14
_CONDITION, _SYMPTOM, _WORD, _VAGUE = 3.0, 2.0, 1.5, 0.5


class Route(Entry):
    id: str
    concepts: frozenset[str] = frozenset()  # with all that is a kind of them
    last_resort: frozenset[str] = frozenset()  # those of them that any other symptom outweighs
    words: re.Pattern[str] | None = None  # parts of the body, and complaints that the lexicon lacks
    decisive: re.Pattern[str] | None = None  # words that outweigh any one symptom
    sees_children: bool = False
    sees_pregnant: bool = False
    routine_only: bool = False
    not_with: tuple[str, ...] = ()
    not_for: str | None = None  # a sex


@cache
def load_routes(extra: Path | None = None) -> dict[str, Route]:
    return {route.id: route for route in load_entries("interview/departments", Route, extra)}


def choose_department(turn: Turn, stated: str | None = None) -> str:
    """`stated` is a source's department for the condition, which only age or pregnancy overrides."""
    routes, patient = load_routes(turn.settings.corpora), turn.record
    if turn.state.risk.level == "emergency":
        return "emergency_department"
    department = stated or _most_voted(turn, [r for r in routes.values() if _is_open(r, turn)])
    route = routes.get(department, Route(id=department))
    age = Picture(turn).age
    if age is not None and age < _CHILD_UNDER and not route.sees_children:
        return "pediatrics"
    if patient.pregnant and not route.sees_pregnant:
        return "obstetrics"
    return department


def _is_open(route: Route, turn: Turn) -> bool:
    return not (
        route.not_for == (turn.record.sex or "")
        or (route.routine_only and turn.state.risk.level == "high")
        or any(map(Picture(turn).has, route.not_with))
    )


def _most_voted(turn: Turn, routes: list[Route]) -> str:
    for condition in turn.state.interview.conditions[:1]:
        if department := _nearest(condition, routes, turn.lexicon):
            return department
    if (judged := turn.state.risk.department) and judged in {"pediatrics", *(route.id for route in routes)}:
        return judged
    symptoms = Picture(turn).symptoms
    votes: Counter[str] = Counter()
    weak = {concept for route in routes for concept in route.last_resort}
    scores: dict[str, float] = {}
    named = {
        seen.mention.concept.id: seen.context
        for seen in turn.reading.observed
        if seen.mention.concept.kind in ("finding", "condition")
        and seen.context not in ("denied", "figurative")
    }
    for place, concept in enumerate(dict.fromkeys([*symptoms, *named])):
        if department := _nearest(concept, routes, turn.lexicon):
            if concept in wording().nonspecific | weak or named.get(concept) in ("past", "other_person"):
                weight = _VAGUE
            elif turn.lexicon[concept].kind == "condition":
                # With a symptom to route by, an illness named beside it is more often history than the cause.
                weight = _SYMPTOM - 0.2 if symptoms else _CONDITION
            else:
                weight = _SYMPTOM
            # What is told first is usually the main complaint, and many small ones count for less each.
            scores[department] = scores.get(department, 0) + weight / (1 + votes[department]) - 0.01 * place
            votes[department] += 1
    for route in routes:
        for pattern, weight in ((route.words, _WORD), (route.decisive, _CONDITION + 1)):
            if pattern and pattern.search(turn.reading.matchable):
                scores[route.id] = scores.get(route.id, 0) + weight
    return max(scores, key=scores.__getitem__, default=turn.state.interview.department or GENERAL)


def _nearest(concept: str, routes: Iterable[Route], lexicon: Lexicon) -> str | None:
    """The route of the concept itself, or else of the narrowest concept that it is a kind of."""
    for broader in sorted(lexicon.lineage(concept), key=lambda c: (-len(lexicon.lineage(c)), c)):
        for route in routes:
            if broader in route.concepts:
                return route.id
    return None
