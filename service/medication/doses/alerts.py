"""Words an overdose alert: the arithmetic, the limit, and each source that has a different one."""

from collections.abc import Iterator
from itertools import islice

from medcite.library.clause_quotes import without_usual_dose
from medcite.library.drug_facts import IntervalFact
from medcite.library.evidence import Evidence
from medcite.service.medication.doses.excess import Excess, Within
from medcite.service.medication.doses.intake import Intake
from medcite.service.medication.doses.limits import Limit, Period
from medcite.service.medication.knowledge.dose_evidence import dosed_prescription_drugs
from medcite.service.medication.review import Found, Review
from medcite.service.medication.warnings.duplicates import naming_sentences
from medcite.service.medication.wording import amount, listed, number
from medcite.service.schema.observation import Concern
from medcite.service.schema.regimen import Medicine
from medcite.text.cues import says
from medcite.text.forms import match_form


def sum_of(taken: list[Intake], ingredient: str, period: Period, review: Review) -> str:
    first = taken[0]
    name = review.name(ingredient) if first.unit in ("mg", "IU") and ingredient else first.medicine.name
    if period == "dose":
        taken = [max(taken, key=lambda intake: intake.per(period))]
    if len(taken) == 1:
        arithmetic = taken[0].arithmetic(period, review)
    else:
        parts = "; ".join(f"{intake.medicine.name} {intake.arithmetic(period, review)}" for intake in taken)
        total = amount(sum(intake.per(period) for intake in taken), first.unit, review.language)
        arithmetic = review.say("added_up", parts=parts, total=total)
    text = review.say(f"sum_{period}", drug=name, arithmetic=arithmetic)
    return text + (review.say("assumed_strength") if any(intake.assumed for intake in taken) else "")


def within_text(taken: list[Intake], ingredient: str, verdict: Within, review: Review) -> tuple[str, bool]:
    """The total beside its limit, and whether that clears it. Without the limit, nothing is cleared."""
    total = sum_of(taken, ingredient, verdict.period, review)
    if not all(_may_show(limit, review) for limit in verdict.limits):
        return review.say(
            "dose_borderline_withheld" if verdict.for_some_uses else "dose_withheld", sum=total
        ), False
    distinct = {limit.value: limit for limit in verdict.limits}.values()
    limits = "; ".join(_limit_text(limit, verdict.period, taken[0].unit, review) for limit in distinct)
    key = (
        "dose_borderline"
        if verdict.for_some_uses
        else "dose_within"
        if verdict.limits[0].stated
        else "dose_usual"
    )
    return review.say(key, sum=total, limits=limits), not verdict.for_some_uses


def overdose_alert(excess: Excess, review: Review) -> Found:
    medicines = [intake.medicine for intake in excess.taken]
    others = {x.value: x for x in reversed(excess.limits) if x.value != excess.passed.value}
    differing = [limit for limit in others.values() if limit.stated or not excess.above_all]
    differing.sort(key=lambda limit: limit.value)
    differing = differing[:1] + differing[1:][-1:]  # the two ends of the range
    shown = [limit for limit in (excess.passed, *differing) if _may_show(limit, review)]
    kind = "maximum" if excess.passed.stated else "usual"
    period, unit = excess.period, excess.taken[0].unit
    parts = [] if review.closed else [sum_of(excess.taken, excess.ingredient, excess.period, review)]
    if excess.passed in shown:
        parts.append(review.say(f"over_{kind}", limit=_limit_text(excess.passed, period, unit, review)))
        if rest := [_limit_text(limit, period, unit, review) for limit in shown[1:]]:
            parts.append(review.say("sources_differ", limits="; ".join(rest)))
        evidence = tuple(dict.fromkeys(quote for limit in shown if (quote := _quote(limit, review))))
        evidence = evidence or review.quote(_warnings_of_overdose(medicines[0], review))
    else:
        parts.append(
            review.say(f"over_{kind}_withheld", drug=listed((m.name for m in medicines), review.language))
        )
        evidence = review.quote(_warnings_of_overdose(medicines[0], review))
    parts.append(review.say(_advice(medicines, excess.above_all, review)))
    text = ("" if review.language == "zh" else " ").join(parts)
    text += review.note_correction(excess.passed.fact, *(limit.fact for limit in shown))
    grave = excess.above_all and (excess.passed.stated or not review.is_in("vitamin", excess.ingredient))
    concern = Concern("overdose", "major" if grave else "moderate", text, evidence)
    return Found(concern, tuple(medicine.concept for medicine in medicines), "amount")


def interval_alert(medicine: Medicine, fact: IntervalFact, review: Review) -> Found:
    text = review.say("too_often", drug=medicine.name, hours=number(medicine.dosing.every_hours or 0))
    text += review.note_correction(fact)
    return Found(
        Concern("overdose", "moderate", text, review.quote([review.evidence(fact)])), (medicine.concept,)
    )


def _may_show(limit: Limit, review: Review) -> bool:
    """Someone who takes a prescription drug may see its ceiling, but never its usual dose."""
    if review.audience == "professional":
        return True
    dosed = dosed_prescription_drugs(review.library, review.evidence(limit.fact), review.restricted)
    return not review.closed and (not dosed or (limit.stated and dosed <= review.theirs))


def _quote(limit: Limit, review: Review) -> Evidence | None:
    whole = review.evidence(limit.fact)
    part = whole if review.may_quote(whole) else without_usual_dose(whole)
    return part if part and review.may_quote(part) else None


def _limit_text(limit: Limit, period: Period, unit: str, review: Review) -> str:
    document = limit.leaflet.document
    value = amount(limit.value, unit, review.language)
    if limit.fact.per_kg and (weight := review.patient.weight_kg):
        value = f"{number(limit.value / weight)} {unit}/kg × {number(weight)} kg = {value}"
    date = document.date or review.say("undated")
    text = review.say(f"limit_{period}", amount=value, title=document.title, date=date)
    return review.say("for_use", use=review.name(limit.use), limit=text) if limit.use else text


def _advice(medicines: list[Medicine], above_all: bool, review: Review) -> str:
    if review.audience == "professional":
        return "dose_advice_professional"
    if not above_all or all(medicine.prescribed for medicine in medicines):
        return "dose_advice_confirm"
    return "dose_advice"


def _warnings_of_overdose(medicine: Medicine, review: Review) -> Iterator[Evidence]:
    """What to cite when the limit is withheld: the leaflets' words on overdose, with no number in them."""
    for leaflet in review.leaflets(medicine)[:4]:
        passages = review.library.passages(leaflet.document.id)
        for passage in sorted(passages, key=lambda passage: passage.section_kind != "overdose"):
            if passage.section_kind not in ("overdose", "boxed_warning", "warnings", "patient_information"):
                continue
            for index in range(len(passage.sentences)):
                evidence = Evidence(leaflet.document, passage, index, index)
                text = match_form(evidence.text)
                if says("leaflet.too_much", text) and not any(map(str.isdigit, text)):
                    yield evidence
                    return
    yield from islice(naming_sentences(medicine, medicine.ingredients(review.lexicon)[0], review), 40)
