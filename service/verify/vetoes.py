"""What blocks a claim whatever the model thinks: another number, unit, drug, group, denial or strength.

Each reason starts with its kind.
"""

import re
from collections.abc import Iterator

from medcite.lexicon import Lexicon
from medcite.service.verify.amounts import Amount
from medcite.service.verify.cues import Cued, cues
from medcite.service.verify.marked import Marked, inside
from medcite.text.ages import age_bands
from medcite.text.clauses import Span

_AGES = {"child": (0, 18), "infant": (0, 3), "adult": (16, 130), "elderly": (60, 130)}
_LIMITED = ("mg", "mL", "IU", "unit", "frequency")
_PERIODS = {1: "day", 1 / 7: "week", 1 / 30: "month"}
# Markup, an address, or a script that the model can't be trusted to read.
_FOREIGN = re.compile(r"</?[a-z][^<>]*>|[a-z0-9-]{2,}\.[a-z]{2,}\S*|[^\W\d_a-zα-ω\u3400-\u9fff]+")


def vetoes(claim: Marked, evidence: Marked, title: Marked, lexicon: Lexicon) -> Iterator[str]:
    yield from _additions(claim, evidence, title, lexicon)
    for amount in claim.amounts:
        yield from _misplacements(amount, claim, evidence)
    yield from _borrowed_doses(claim, evidence)
    for statement in claim.statements:
        if source := evidence.nearest_clause(claim.terms(statement)):
            yield from _omissions(claim, evidence, source)


def mistranslations(translation: Marked, original: Marked, title: Marked, lexicon: Lexicon) -> Iterator[str]:
    """A translation may lose nothing either, so it is held to more than a claim is."""
    if translation.denies != original.denies:
        yield "negation: only one of the two denies something"
    yield from _additions(translation, original, title, lexicon)
    yield from map(as_lost, _additions(original, translation, title, lexicon))
    for cued in original.cued:
        family = cues().families[cued.family]
        if family.translated and not any(
            family.agree(cued.meaning, one) for one in translation.meanings(cued.family)
        ):
            yield f"{family.reason}: the claim leaves out {original.words(cued)}"
    for amount in translation.amounts:
        if all(one.bound != amount.bound for one in original.amounts if one.equals(amount)) and amount.bound:
            yield f"direction: the evidence puts the bound on the other side of {translation.words(amount)}"


def as_lost(reason: str) -> str:
    kind, _, cause = reason.partition(": ")
    return f"{kind}: read the other way round, {cause}"


def _additions(claim: Marked, evidence: Marked, title: Marked, lexicon: Lexicon) -> Iterator[str]:
    """What the claim has and the evidence doesn't. These hold across the two languages."""
    for amount in claim.amounts:
        yield from _amount_faults(amount, claim, evidence, title)
    known = {key for one in evidence.drugs + title.drugs for key in lexicon.lineage(one.concept.id)}
    for drug in claim.drugs:
        is_written = drug.wording in f"{title.text} {evidence.text}"
        if not is_written and not known.issuperset(drug.concept.ingredients or [drug.concept.id]):
            yield f"drug: the evidence doesn't name {claim.words(drug)}"
    for one in claim.cued:
        yield from _cue_faults(one, claim, evidence, title)
    for foreign in _FOREIGN.findall(claim.text):
        if foreign not in f"{title.text} {evidence.text}":
            yield f"content: the evidence lacks “{foreign}”"


def _amount_faults(amount: Amount, claim: Marked, evidence: Marked, title: Marked) -> Iterator[str]:
    words, same = claim.words(amount), list(filter(amount.equals, evidence.amounts + title.amounts))
    if not same:
        if not _goes_without_saying(amount, evidence):
            is_unit = any(amount.written == one.written for one in evidence.amounts)
            yield f"{'unit' if is_unit else 'number'}: the evidence doesn't give {words}"
        return
    if amount.is_dose and all(one.dimension and one.per != amount.per for one in same):
        yield f"unit: only one of the two gives {words} by weight"
    if amount.periods and all(one.periods and not one.periods & amount.periods for one in same):
        yield f"unit: the evidence gives {words} for another period"
    if all({one.bound, amount.bound} == {"below", "above"} for one in same):
        yield f"direction: the evidence puts the bound on the other side of {words}"
    is_limit = amount.dimension in _LIMITED and all(one.bound == "below" for one in same)
    if is_limit and not (amount.bound or claim.denies or claim.meanings("bound")):
        yield f"strength: the evidence gives {words} as a limit"


def _goes_without_saying(amount: Amount, evidence: Marked) -> bool:
    """Such as "once a day" for "daily", or "in 24 hours" for "a day"."""
    said = evidence.meanings("period")
    if amount.dimension == "frequency":
        is_counted = any(one.dimension == "frequency" for one in evidence.amounts)
        return _PERIODS.get(amount.value) in said and not is_counted
    return amount.is_implied or ((amount.dimension, amount.value) == ("time", 24 * 60) and "day" in said)


def _cue_faults(cued: Cued, claim: Marked, evidence: Marked, title: Marked) -> Iterator[str]:
    family, theirs = cues().families[cued.family], [one for one in evidence.cued if one.family == cued.family]
    known = [*evidence.meanings(cued.family), *title.meanings(cued.family)]
    if (
        not family.reason
        or any(family.agree(cued.meaning, one) for one in known)
        or _is_by_age(cued, evidence)
    ):
        return
    ours = claim.meanings(cued.family)
    if theirs and not any(family.agree(one.meaning, own) for one in theirs for own in ours):
        yield f"{family.reason}: the evidence says {evidence.words(theirs[0])}, not {claim.words(cued)}"
    elif cued.meaning in family.needs_source:
        yield f"{family.reason}: the evidence doesn't say {claim.words(cued)}"


def _is_by_age(cued: Cued, evidence: Marked) -> bool:
    """A claim may say "children" where the evidence gives only their ages."""
    if cued.meaning not in _AGES:
        return False
    youngest, oldest = _AGES[cued.meaning]
    return any(one.dimension == "age" and youngest <= one.value / 12 <= oldest for one in evidence.amounts)


def _misplacements(amount: Amount, claim: Marked, evidence: Marked) -> Iterator[str]:
    """The evidence has the number, but the words around it are those of another."""
    rivals = [one for one in evidence.amounts if one.rivals(amount) and not one.equals(amount)]
    if any(one.equals(amount) and one.bound == amount.bound for one in evidence.amounts):
        rivals = [
            one for one in rivals if one.bound == amount.bound or not amount.is_dose
        ]  # a dose and its limit
    homes = [evidence.terms(evidence.row_of(one)) for one in evidence.amounts if one.equals(amount)]
    said = claim.terms(claim.row_of(amount)) - claim.terms((amount.start, amount.end))
    # Where the claim gives the other number in the same breath, its words go with both.
    beside = inside(claim.amounts, claim.statement_at(amount.start))
    rivals = [
        one for one in rivals if not any(one.equals(own) and claim.are_listed(own, amount) for own in beside)
    ]
    for rival in rivals if homes and not amount.is_implied else ():
        if all(len(said & evidence.terms(evidence.row_of(rival))) > len(said & home) for home in homes):
            yield f"attachment: the evidence says this of {evidence.words(rival)}, not {claim.words(amount)}"


def _borrowed_doses(claim: Marked, evidence: Marked) -> Iterator[str]:
    """Where a group has a statement with its own dose, a claim about that group can't take another's."""
    bands = [one for one in claim.amounts if one.dimension in ("age", "kg", "") and not one.is_implied]
    rows = [inside(evidence.amounts, span) for span in evidence.statements]
    own = [one for row in rows if any(band.equals(one) for band in bands for one in row) for one in row]
    for dose in (one for one in claim.amounts if one.is_dose and not one.is_implied):
        rivals = [one for one in own if one.rivals(dose) and one.bound == dose.bound]
        is_told_too = any(
            one.equals(rival) and one.bound == rival.bound for one in claim.amounts for rival in rivals
        )
        if rivals and not is_told_too and not any(map(dose.equals, own)):
            theirs = evidence.words(rivals[0])
            yield f"attachment: the evidence says this of {theirs}, not {claim.words(dose)}"


def _omissions(claim: Marked, evidence: Marked, clause: Span) -> Iterator[str]:
    """What binds the clause that the claim draws on, and that the claim leaves out."""
    start = evidence.statement_at(clause[0])[0]
    # In 孕妇禁用,哮喘患者慎用 the first clause is complete, and binds nothing after it.
    closed = [one.end for one in inside(evidence.cued, (start, clause[0])) if one.family == "stance"]
    so_far = (max(closed, default=start), clause[1])
    has_ages = any(one.dimension in ("age", "kg", "") for one in claim.amounts)
    later = inside(evidence.cued, (clause[1], evidence.statement_at(clause[0])[1]))
    for cued in [*inside(evidence.cued, so_far), *(one for one in later if one.family == "exception")]:
        family = cues().families[cued.family]
        if cued.meaning not in family.binds or claim.meanings(cued.family):
            continue
        if cued.family == "stance" and claim.meanings("bound"):
            continue  # "at most" says "not more than"
        if not (cued.meaning in _AGES and has_ages):
            yield f"{family.reason}: the claim leaves out {evidence.words(cued)}"
    if not has_ages and any(map(any, age_bands(evidence.text[slice(*so_far)]))):
        yield "population: the claim leaves out the ages that the evidence is for"
