"""What medcite's own table says against a medicine for this patient, whatever the leaflets say."""

from medcite.service.medication.doses.intake import intakes
from medcite.service.medication.knowledge.safety_table import Ban
from medcite.service.medication.patient.clearance import kidney_level
from medcite.service.medication.patient.populations import age_range, problem_of
from medcite.service.medication.review import Found, Review
from medcite.service.medication.warnings.kidneys import KIDNEYS, level_text
from medcite.service.medication.wording import amount, listed
from medcite.service.schema.observation import Concern
from medcite.service.schema.regimen import Medicine


def check_bans(medicine: Medicine, review: Review) -> list[Found]:
    found = []
    for ingredient in review.acting(medicine):
        lineage = review.lexicon.lineage(ingredient)
        for ban in review.table.bans:
            if review.table.holds(ban.drugs, lineage) and (
                reasons := _reasons(ban, medicine, ingredient, review)
            ):
                problem = next(iter(reasons))
                text = review.say(
                    "banned_by_table", drug=medicine.name, reason=listed(reasons.values(), review.language)
                )
                text += review.explain([ban]) + review.advice("contraindication_advice")
                kind = "overdose" if problem == "amount" else "contraindication"
                concern = Concern(kind, ban.severity, text, (), review.references([ban]))
                found.append(Found(concern, (medicine.concept,), problem, review.explain([ban])))
    return found


def _reasons(ban: Ban, medicine: Medicine, ingredient: str, review: Review) -> dict[str, str]:
    """By problem, what makes the ban hold. Empty unless all of it does."""
    patient, reasons = review.patient, list[tuple[str, str] | None]()
    youngest, oldest = age_range(patient)
    if ban.conditions:
        theirs = (c for c in review.conditions if review.lexicon.lineage(c).intersection(ban.conditions))
        reasons.append(next(((problem_of(c, review.lexicon), review.name(c)) for c in theirs), None))
    if ban.pregnant_from_week is not None:
        pregnant = patient.pregnant or (patient.pregnant is None and patient.pregnancy_weeks)
        applies = pregnant and (patient.pregnancy_weeks or 0) >= ban.pregnant_from_week
        reasons.append(("pregnancy", review.say("reason_pregnancy")) if applies else None)
    if ban.under_age is not None:
        reasons.append(("age", review.say("reason_age")) if oldest < ban.under_age else None)
    if ban.from_age is not None:
        reasons.append(("age", review.say("reason_old_age")) if youngest >= ban.from_age else None)
    if ban.clearance_below is not None:
        level = kidney_level(patient)
        reasons.append(
            (KIDNEYS, level_text(level, review)) if level and level.high < ban.clearance_below else None
        )
    if ban.above_mg_a_day is not None:
        taken = intakes(medicine, ingredient, review)[:1] if medicine.dosing.amounts else []
        daily = [one.per("day") for one in taken if one.unit == "mg" and one.per("day") > ban.above_mg_a_day]
        said = (review.say("a_day", amount=amount(mg, "mg", review.language)) for mg in daily)
        said = (review.say("reason_amount") if review.closed else text for text in said)
        reasons.append(next((("amount", text) for text in said), None))
    if ban.taken_daily:
        daily_use = (medicine.dosing.times_a_day or 0) >= 1 and not any(
            "cancer" in review.lexicon.lineage(condition) for condition in review.conditions
        )
        reasons.append(("amount", review.say("reason_daily")) if daily_use else None)
    return dict(filter(None, reasons)) if all(reasons) else {}
