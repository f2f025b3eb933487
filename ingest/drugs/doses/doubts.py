"""Reasons to leave a stated maximum as a quote: a limit held for the wrong people is worse than none."""

import re

from medcite.ingest.drugs.doses.amounts import DoseClause, Reading
from medcite.ingest.drugs.doses.conditions import names_other_patients
from medcite.ingest.drugs.doses.scope import Scope
from medcite.lexicon.dose_forms import find_routes, is_modified_release
from medcite.library.documents import Sentence
from medcite.library.drug_facts import DoseFact, Product
from medcite.text.cues import says
from medcite.text.language import detect_language

_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_CELL_BREAK = re.compile(r"(?:\d|\b(?:mg|mL|kg|min|day|daily|hours|dose)|\)) (?:\d|[A-Z][a-z])")
_CELLS = 3
_DOSE_OF = re.compile(r"dos(?:e|age) of $")
_FOOTNOTE = re.compile(r"[a-e] [A-Z][a-z]")  # its row is unknown
_RATIO_BEFORE = re.compile(r"(?:\d|mg) ?/ ?$")
_RATIO_AFTER = re.compile(r" ?/ ?[\d.]+ ?(?:mg|mcg)")


def has_lost_its_columns(source: str, sentence: Sentence) -> bool:
    """Cells that were run together show as a number or a capital straight after an amount."""
    breaks = _CELL_BREAK.findall(_BRACKETED.sub("()", source))
    return sentence.kind != "row" and (len(breaks) >= _CELLS or _FOOTNOTE.match(source) is not None)


def may_span_doses(limit: DoseFact, clause: str, sentence: str) -> bool:
    """Nothing says that it is for one dose, and the sentence speaks of a day or a total."""
    stated = limit.times_a_day or says("dose.per_dose", clause) or says("dose.then_per_dose", clause)
    spans = says("dose.daily", sentence) or says("dose.added_up", sentence)
    return limit.period == "dose" and not stated and spans


def misses_a_group(text: str, scope: Scope, uses: str) -> bool:
    """The text narrows its dose in a way that the scope doesn't hold."""
    narrows = says("dose.on_another_drug", text) or names_other_patients(text, uses)
    return says("dose.unheld_group", text) or (narrows and not scope.has_conditions)


def is_beside_another_drug(text: str, scope: Scope) -> bool:
    """The text speaks of another drug's dose, or names one that is not just taken with this."""
    others = [one for one in scope.lexicon.find(text, ["ingredient"]) if one.concept.id not in scope.own]
    if any(text.startswith(" dos", one.end) or _DOSE_OF.search(text, 0, one.start) for one in others):
        return True
    return bool(others) and not scope.has_conditions and not says("dose.add_on", text)


def can_lend_period(last: DoseFact | None, limit: DoseFact) -> bool:
    """Whether the dose before a maximum that names no period leaves only one that it can have."""
    if last is None:
        return True
    alike = last.route == limit.route and (last.per_kg or not limit.per_kg)
    return alike and not (last.period == "dose" and (last.times_a_day or 0) > 1)


def is_doubtful(
    clause: DoseClause, reading: Reading, stretches: list[str], scope: Scope, product: Product
) -> bool:
    """`stretches` are the clause's words from this reading on."""
    before, after = clause.text[: reading.quantity.start], clause.text[reading.quantity.end :]
    compound = len(product.ingredients) > 1 and reading.quantity.unit == "mg"
    if compound and (not reading.ingredient or _RATIO_BEFORE.search(before) or _RATIO_AFTER.match(after)):
        return True
    if reading.unclear_period or says("dose.passing_limit", before):
        return True
    if detect_language(clause.text) == "zh":
        return False
    if reading.period == "day" and any(
        found.times_a_day > 1 and found.start == reading.quantity.end + 1 for found in clause.frequencies
    ):
        return True  # "the daily dose is 1 g twice daily"
    modified = product.modified_release or is_modified_release(clause.text)
    if modified and says("dose.plain_release", stretches[0]):
        return True
    if scope.route == "injection" and says("dose.swallowed", clause.text):
        return True
    routes = find_routes(clause.text)
    return (
        (len(routes) > 1 and len(find_routes(stretches[0])) != 1)
        or scope.is_changed_by(stretches[-1])
        or (not scope.is_stated and any(map(scope.is_changed_by, stretches[1:])))
    )
