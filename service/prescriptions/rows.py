"""How each line was read, in words that can be edited and read again."""

from typing import Literal

from pydantic import BaseModel, Field

from medcite.lexicon.dose_forms import route_name
from medcite.service.medication.doses.checking import DoseReport
from medcite.service.medication.doses.intake import intakes
from medcite.service.medication.review import Found, Review
from medcite.service.medication.wording import listed
from medcite.service.schema.regimen import Medicine
from medcite.service.understand.prescription import ReadLine
from medcite.text.dosing import Dosing

Status = Literal["unread", "not_checked", "over", "within", "stopped"]


class Row(BaseModel):
    line: int = Field(description="Its place among the lines, from 1.")
    text: str = Field(description="The whole line, as it was given.")
    drug: str = Field(default="", description="Empty if the line names no known medicine.")
    ingredients: list[str] = []
    route: str = ""
    dose: str = ""
    frequency: str = ""
    daily_total: str = ""
    steps: list[str] = Field(default=[], description="Of a dose that changes. The heaviest is checked.")
    unread: list[str] = []
    left_over: list[str] = Field(default=[], description="Those of `unread` that may be another medicine.")
    status: Status = Field(description="Of the amount. `within` only where a total was held against a limit.")


def rows_of(number: int, line: ReadLine, found: list[Found], doses: DoseReport, review: Review) -> list[Row]:
    if not line.orders:
        return [Row(line=number, text=line.text, unread=line.unread, status="unread")]
    rows = []
    for order in line.orders:
        medicine, dosing = order.medicine, order.medicine.dosing
        left_over = line.unread if order is line.orders[-1] else []
        rows.append(
            Row(
                line=number,
                text=line.text,
                drug=order.written,
                ingredients=[review.name(one) for one in medicine.ingredients(review.lexicon)],
                route=route_name(medicine.route, review.language) if medicine.route else "",
                dose=_dose(dosing, review),
                frequency=_frequency(dosing, review),
                daily_total=_daily_total(medicine, review),
                steps=[f"{_dose(step, review)} {_frequency(step, review)}".strip() for step in dosing.steps],
                unread=list(dict.fromkeys([*dosing.unread, *left_over])),
                left_over=left_over,
                status=_status(medicine, found, doses),
            )
        )
    return rows


def _status(medicine: Medicine, found: list[Found], doses: DoseReport) -> Status:
    if medicine.use == "stopped":
        return "stopped"
    if any(item.concern.kind == "overdose" and medicine.concept in item.about for item in found):
        return "over"
    return "unread" if medicine.dosing.unread else "within" if doses.is_cleared(medicine) else "not_checked"


def _measure(value: float, unit: str, review: Review) -> str:
    """Without a thousands mark, and in µg where mg would need many zeros."""
    if unit == "mg" and value < 0.1:
        value, unit = value * 1000, "mcg"
    written = f"{value:.4f}".rstrip("0").rstrip(".")
    return review.say("row_units", n=written) if unit == "unit" else f"{written} {unit}"


def _dose(dosing: Dosing, review: Review) -> str:
    if not dosing.amounts:
        return ""
    each, unit = (
        (dosing.strength, "mg") if dosing.strength and dosing.unit in ("unit", "mL") else (1, dosing.unit)
    )
    per = "/kg" * dosing.per_kg + (review.say("row_per_day") if dosing.whole_day else "")
    if not dosing.parts:
        return " + ".join(_measure(one.value * each, unit, review) + per for one in dosing.amounts)
    strength = "/".join(f"{part:g}" for part in dosing.parts) + " mg" + "/mL" * (dosing.unit == "mL")
    return f"{strength}, " + " + ".join(_measure(one.value, one.unit, review) + per for one in dosing.amounts)


def _frequency(dosing: Dosing, review: Review) -> str:
    times, parts = dosing.times_a_day, []
    if len(dosing.amounts) > 1:
        parts.append(review.say("row_daily"))
    elif dosing.every_hours and times and times >= 1 and times == 24 // dosing.every_hours:
        parts.append(review.say("row_hours", n=f"{dosing.every_hours:g}"))
    elif times and times >= 1:
        key = "row_once_a_day" if times == 1 else "row_divided" if dosing.whole_day else "row_times"
        parts.append(review.say(key, n=f"{times:g}"))
    elif times and round(times * 7, 3).is_integer():
        parts.append(review.say("row_weekly" if times > 1.5 / 7 else "row_once_a_week", n=round(times * 7)))
    elif times:
        parts.append(review.say("row_days", n=round(1 / times)))
    elif dosing.once:
        parts.append(review.say("row_once"))
    if dosing.as_needed:
        parts.append(review.say("row_as_needed"))
    if dosing.most_a_day:
        each, unit = (
            (dosing.strength, "mg")
            if dosing.strength and dosing.unit != "mg" and not dosing.parts
            else (1, dosing.unit)
        )
        parts.append(review.say("row_at_most", amount=_measure(dosing.most_a_day * each, unit, review)))
    return ", ".join(parts)


def _daily_total(medicine: Medicine, review: Review) -> str:
    """On a day that it is taken. A leaflet's strength is not filled in for one that the line leaves out."""
    dosing, ingredients = medicine.dosing, medicine.ingredients(review.lexicon)
    if not dosing.is_whole:
        return ""
    totals = {
        ingredient: _measure(taken[0].per("day"), taken[0].unit, review)
        for ingredient in ingredients
        if (taken := intakes(medicine, ingredient, review)) and not taken[0].assumed
    }
    if len(totals) == len(ingredients) > 1:
        return listed((f"{review.name(name)} {total}" for name, total in totals.items()), review.language)
    if len(totals) == len(ingredients):
        return totals[ingredients[0]]
    each, unit = (dosing.strength, "mg") if dosing.strength and dosing.unit != "mg" else (1, dosing.unit)
    return _measure(dosing.daily * each, unit, review) + "/kg" * dosing.per_kg
