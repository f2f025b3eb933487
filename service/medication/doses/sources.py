"""Which leaflets' doses and strengths may be used for a medicine, the way that it is taken."""

from medcite.library.drug_facts import DoseFact
from medcite.library.drug_table import Leaflet
from medcite.service.medication.knowledge.leaflets import ingredients_of, is_own
from medcite.service.medication.review import Review
from medcite.service.schema.regimen import Medicine


def dosing_leaflets(medicine: Medicine, review: Review) -> list[Leaflet]:
    """Those of the same route and, where the library has them, the same kind of release."""
    if medicine.kind(review.lexicon) == "class":
        return []
    leaflets = [one for one in review.leaflets(medicine) if route_of(medicine, one, review) is not None]
    alike = [
        leaflet
        for leaflet in leaflets
        if leaflet.product.modified_release == medicine.modified_release
        or is_own(leaflet, medicine, review.library)
    ]
    covered = {one.document.language for one in alike if any(isinstance(f, DoseFact) for f in one.facts)}
    return [one for one in leaflets if one in alike or one.document.language not in covered]


def product_leaflets(medicine: Medicine, review: Review) -> list[Leaflet]:
    """Those that may be for the very product: their strengths, and their counts of tablets, can be used."""
    leaflets, ingredients = dosing_leaflets(medicine, review), frozenset(medicine.ingredients(review.lexicon))
    if own := [leaflet for leaflet in leaflets if is_own(leaflet, medicine, review.library)]:
        return own
    leaflets = [leaflet for leaflet in leaflets if ingredients_of(leaflet) == ingredients]
    return [leaflet for leaflet in leaflets if leaflet.document.language == review.language] or leaflets


def route_of(medicine: Medicine, leaflet: Leaflet, review: Review) -> str | None:
    """The route whose doses count, or None if the leaflet has none for the way this medicine is taken."""
    route = leaflet.product.route
    if not medicine.route and (route == "sublingual" or is_own(leaflet, medicine, review.library)):
        return route
    wanted = medicine.route or "oral"
    routes = {fact.route for fact in leaflet.facts if isinstance(fact, DoseFact)}
    if route in ("", wanted) or wanted in routes or (wanted, route) == ("oral", "sublingual"):
        return wanted
    # An order for a drug that is only ever injected doesn't say so.
    only_route = all(other.product.route == route for other in review.leaflets(medicine))
    group = "only_injected" if route == "injection" else "usually_local"
    usual = all(review.is_in(group, one) for one in medicine.ingredients(review.lexicon))
    return route if not medicine.route and usual and only_route else None


def strengths_of(leaflet: Leaflet, ingredient: str, unit: str) -> list[float]:
    """The mg of the ingredient in each tablet ("unit") or mL."""
    return [
        strength.value
        for part in leaflet.product.ingredients
        if part.concept == ingredient and part.per == unit
        for strength in part.strengths
        if strength.unit == "mg"
    ]
