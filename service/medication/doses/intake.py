"""What a medicine comes to in one ingredient, with the arithmetic written out."""

from dataclasses import dataclass
from itertools import permutations
from math import log
from statistics import median

from medcite.library.drug_facts import DoseFact
from medcite.service.medication.doses.limits import Period
from medcite.service.medication.doses.sources import product_leaflets, strengths_of
from medcite.service.medication.review import Review
from medcite.service.medication.wording import amount, number
from medcite.service.schema.regimen import Medicine

_FAR_STRONGER = 200


@dataclass(frozen=True)
class Intake:
    medicine: Medicine
    unit: str
    each: float = 1  # how many of `unit` are in one of what was said
    assumed: bool = False  # the strength is a leaflet's, not the asker's

    def per(self, period: Period) -> float:
        dosing = self.medicine.dosing
        return self.each * {"dose": dosing.single or 0, "day": dosing.daily, "week": dosing.weekly}[period]

    def arithmetic(self, period: Period, review: Review) -> str:
        dosing, language = self.medicine.dosing, review.language
        doses = [part.value for part in dosing.amounts] if period != "dose" else [dosing.single or 0]
        if period != "dose" and dosing.earlier_today:
            doses = [dosing.earlier_today, dosing.daily - dosing.earlier_today]
        said = " + ".join(amount(value, dosing.unit, language) for value in doses) + ("/kg" * dosing.per_kg)
        factors = []
        if dosing.per_kg:
            factors.append(f"{number(self.each)} kg")
        elif dosing.unit != self.unit:
            factors.append(f"{number(self.each)} mg" + ("/mL" if dosing.unit == "mL" else ""))
        if period != "dose" and (times := dosing.daily / sum(doses)) > 1.001:
            factors.append(amount(times, "times", language))
        if period == "week" and (days := dosing.weekly / dosing.daily) != 1:
            factors.append(review.say("days", n=number(days)))
        if not factors and len(doses) == 1:
            return said
        said = f"({said})" if factors and len(doses) > 1 else said
        return f"{' × '.join([said, *factors])} = {amount(self.per(period), self.unit, language)}"


def intakes(medicine: Medicine, ingredient: str, review: Review) -> list[Intake]:
    """In mg, the lowest first: one for each strength that it may have. Empty if no strength is known."""
    dosing = medicine.dosing
    compound = len(medicine.ingredients(review.lexicon)) > 1
    if dosing.unit in ("mg", "IU"):
        if compound or (dosing.per_kg and not review.patient.weight_kg):
            return []
        return [Intake(medicine, dosing.unit, (review.patient.weight_kg or 1) if dosing.per_kg else 1)]
    if dosing.parts:
        return [Intake(medicine, "mg", mg) for name, mg in _parts_of(medicine, review) if name == ingredient]
    leaflets = product_leaflets(medicine, review)
    strengths = sorted({mg for leaflet in leaflets for mg in strengths_of(leaflet, ingredient, dosing.unit)})
    if dosing.strength and not compound:
        # In 阿莫西林0.25的 the unit left out is the gram.
        in_grams = dosing.strength < 1 and bool(strengths) and strengths[0] >= dosing.strength * _FAR_STRONGER
        return [Intake(medicine, "mg", dosing.strength * (1000 if in_grams else 1), assumed=in_grams)]
    if dosing.strength in strengths:
        return [Intake(medicine, "mg", dosing.strength)]
    return [Intake(medicine, "mg", strength, assumed=True) for strength in strengths]


def typical_mg(ingredient: str, review: Review) -> float | None:
    """The median of the strengths and doses in the ingredient's own leaflets: enough to tell g from mg."""
    values: list[float] = []
    for leaflet in review.leaflets(Medicine(concept=ingredient, name="")):
        doses = (fact for fact in leaflet.facts if isinstance(fact, DoseFact) and not fact.per_kg)
        values += [
            *strengths_of(leaflet, ingredient, "unit"),
            *(f.amount.value for f in doses if f.amount.unit == "mg"),
        ]
    return median(values) if values else None


def _parts_of(medicine: Medicine, review: Review) -> list[tuple[str, float]]:
    """Which of `5/325` is which ingredient's. Brands don't name them in order, so their sizes decide."""
    ingredients, parts = medicine.ingredients(review.lexicon), medicine.dosing.parts
    if len(parts) != len(ingredients):
        return []
    typical = [typical_mg(ingredient, review) for ingredient in ingredients]

    def misfit(order: tuple[float, ...]) -> float:
        distance = sum(abs(log(mg / usual)) for mg, usual in zip(order, typical, strict=True) if usual)
        return distance + ("+" in medicine.concept and list(order) != parts)

    return list(zip(ingredients, min(permutations(parts), key=misfit), strict=True))
