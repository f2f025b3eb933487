"""Two medicines that hold the same ingredient."""

from collections.abc import Iterator
from itertools import combinations, islice

from medcite.lexicon.concept_lists import concept_lists
from medcite.library.evidence import Evidence
from medcite.service.medication.review import Found, Review
from medcite.service.medication.wording import listed
from medcite.service.schema.observation import Concern
from medcite.service.schema.regimen import Medicine
from medcite.service.schema.reply import Severity
from medcite.text.cues import says
from medcite.text.forms import match_form

_SECTIONS = ("ingredients", "strength", "name", "description")


def check_duplicates(review: Review) -> list[Found]:
    found = []
    for first, second in combinations(review.current, 2):
        shared = [
            ingredient
            for ingredient in first.ingredients(review.lexicon)
            if ingredient in second.ingredients(review.lexicon) and ingredient not in concept_lists().fillers
        ]
        if not shared or not review.together(first, second):
            continue
        if review.reaches_the_body(first) != review.reaches_the_body(second):
            continue
        names = listed(map(review.name, shared), review.language)
        key = "listed_twice" if first.name == second.name else "duplicate"
        text = review.say(key, first=first.name, second=second.name, ingredients=names)
        evidence = review.quote(_warnings([first, second], shared[0], review))
        for medicine in (first, second):
            if len(medicine.ingredients(review.lexicon)) > 1 or not evidence:
                evidence += review.quote(islice(naming_sentences(medicine, shared[0], review), 4), shared[0])
        # One product on two lines is as often a day's doses written apart, and their sum is checked.
        one_product = first.is_same(second) and not _is_repeated(first, second)
        opioid = all(review.is_in("opioid", ingredient) for ingredient in shared)
        meant = (
            one_product or _complement_each_other(first, second, opioid) or not review.reaches_the_body(first)
        )
        severity: Severity = "moderate" if meant else "major"
        concern = Concern("duplicate_ingredient", severity, text, tuple(dict.fromkeys(evidence))[:2])
        found.append(Found(concern, (first.concept, second.concept)))
    return found


def _complement_each_other(first: Medicine, second: Medicine, opioid: bool) -> bool:
    """A tablet and a suppository of one drug, or an opioid's regular doses and its rescue dose."""
    by_two_routes = first.concept == second.concept and "rectal" in {first.route} ^ {second.route}
    regular, rescue = sorted((first, second), key=lambda medicine: medicine.dosing.as_needed)
    return by_two_routes or (
        rescue.dosing.as_needed and regular.dosing.is_whole and not regular.dosing.as_needed and opioid
    )


def _is_repeated(first: Medicine, second: Medicine) -> bool:
    return first.dosing == second.dosing and (first.dosing.times_a_day or 2) > 1


def naming_sentences(medicine: Medicine, ingredient: str, review: Review) -> Iterator[Evidence]:
    """Where the medicine's best leaflet names the ingredient, its list of ingredients first."""
    for leaflet in review.leaflets(medicine)[:1]:
        passages = review.library.passages(leaflet.document.id)
        for passage in sorted(passages, key=lambda passage: passage.section_kind not in _SECTIONS)[:30]:
            for index in range(len(passage.sentences)):
                if _names(match_form(passage.sentence_text(index)), ingredient, review):
                    yield Evidence(leaflet.document, passage, index, index)
        yield from (Evidence(leaflet.document, passage, 0, 0) for passage in passages[:4])


def _warnings(medicines: list[Medicine], ingredient: str, review: Review) -> Iterator[Evidence]:
    for leaflet in (leaflet for medicine in medicines for leaflet in review.leaflets(medicine)[:2]):
        for passage in review.library.passages(leaflet.document.id):
            if passage.section_kind not in ("contraindications", "warnings", "interactions", "boxed_warning"):
                continue
            for index in range(len(passage.sentences)):
                text = match_form(passage.sentence_text(index))
                if says("leaflet.same_ingredient", text) and (
                    says("leaflet.similar", text) or _names(text, ingredient, review)
                ):
                    yield Evidence(leaflet.document, passage, index, index)
                    return


def _names(matchable: str, ingredient: str, review: Review) -> bool:
    return any(mention.concept.id == ingredient for mention in review.lexicon.find(matchable))
