"""Interactions between medicines. The table sets how grave one is, and the leaflets are quoted for it."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations, product

from medcite.lexicon.concept_lists import concept_lists
from medcite.library.evidence import Evidence
from medcite.library.library import Library
from medcite.library.warning_facts import STRENGTHS, InteractionFact
from medcite.service.medication.knowledge.formulary import remembered
from medcite.service.medication.knowledge.leaflets import leaflets_for
from medcite.service.medication.knowledge.safety_table import Pairing
from medcite.service.medication.review import SEVERITIES, Found, Review
from medcite.service.medication.wording import listed
from medcite.service.schema.observation import Concern
from medcite.service.schema.regimen import Medicine
from medcite.service.schema.reply import Severity
from medcite.text.cues import says
from medcite.text.language import Language

_LINGERS_DAYS = 3  # where the leaflet names no washout
_MOST_QUOTES = 3


@dataclass(frozen=True)
class _Pair:
    medicines: tuple[Medicine, Medicine]
    severity: Severity
    harm: str
    rule: Pairing | None
    facts: list[InteractionFact]  # the strongest of each side's leaflets
    evidence: list[Evidence]


def pairs_of(review: Review) -> list[tuple[Medicine, Medicine]]:
    medicines = [medicine for medicine in review.medicines if not _stands_for_another(medicine, review)]
    return [
        (first, second)
        for first, second in combinations(medicines, 2)
        if review.together(first, second)
        and (first in review.current or second in review.current)
        and not _is_one_medicine(first, second, review)
    ]


def check_interactions(review: Review) -> list[Found]:
    """Pairs that share a medicine and a harm are one alert."""
    pairs = [pair for first, second in pairs_of(review) if (pair := _pair(first, second, review))]
    groups: list[list[_Pair]] = []
    for pair in sorted(pairs, key=lambda pair: not pair.harm):
        linked = [group for group in groups if any(_are_one_problem(pair, other) for other in group)]
        if not pair.harm and pair.severity != "major":
            linked = [group for group in groups if group[0].harm and _holds_both(group, pair)][:1]
        others = [group for group in groups if not any(group is one for one in linked)]
        groups = [*others, [*(other for group in linked for other in group), pair]]
    return [_alert(sorted(group, key=_gravity), review) for group in groups]


def _are_one_problem(pair: _Pair, other: _Pair) -> bool:
    shared = any(one is another for one, another in product(pair.medicines, other.medicines))
    return bool(shared and pair.harm == other.harm and pair.harm not in ("", "no_effect", "doubling"))


def _holds_both(group: list[_Pair], pair: _Pair) -> bool:
    members = {id(medicine) for other in group for medicine in other.medicines}
    return members >= {id(medicine) for medicine in pair.medicines}


def _gravity(pair: _Pair) -> tuple[int, bool, bool]:
    return SEVERITIES.index(pair.severity), not pair.harm, pair.rule is None


def _stands_for_another(medicine: Medicine, review: Review) -> bool:
    """After "I take rosuvastatin", "my statin" is that drug, and not any statin."""
    lexicon = review.lexicon
    if medicine.kind(lexicon) != "class" or medicine.use != "taking":
        return False
    members = (other for other in review.current if other.kind(lexicon) != "class")
    return medicine.concept in concept_lists().allergy_families and any(
        medicine.concept in other.lineage(lexicon) and other.use == "taking" for other in members
    )


def _is_one_medicine(first: Medicine, second: Medicine, review: Review) -> bool:
    """A drug and its brand, or a drug and the class that it was called by."""
    lexicon = review.lexicon
    if set(first.ingredients(lexicon)) == set(second.ingredients(lexicon)):
        return True
    return any(
        one.kind(lexicon) == "class" and one.concept in other.lineage(lexicon)
        for one, other in ((first, second), (second, first))
    )


def _pair(first: Medicine, second: Medicine, review: Review) -> _Pair | None:
    stopped = next((medicine for medicine in (first, second) if medicine.use == "stopped"), None)
    sides = [_facts(first, second, review), _facts(second, first, review)]
    ingredients = [(a, b) for a, b in product(review.acting(first), review.acting(second)) if a != b]
    rules = [
        rule for pair in ingredients for rule in review.table.pairings_of(*map(review.lexicon.lineage, pair))
    ]
    if stopped:
        sides = [[fact for fact in facts if _still_counts(fact, stopped)] for facts in sides]
        rules = [
            rule for rule in rules if rule.washout_days and (stopped.stopped_days or 0) <= rule.washout_days
        ]
    sides = sorted(filter(None, sides), key=lambda facts: STRENGTHS.index(facts[0].strength))
    rule = min(rules, key=lambda rule: SEVERITIES.index(rule.severity), default=None)
    if not sides and not rule:
        return None
    evidence = [
        item for facts in sides for item in review.quote(map(review.evidence, facts[:6]), facts[0].concept)
    ]
    # One leaflet in the asker's language says enough, if it speaks as strongly as the other.
    if (
        len(evidence) == 2
        and evidence[0].document.language == review.language != evidence[1].document.language
    ):
        evidence.pop()
    facts = [facts[0] for facts in sides]
    harm = rule.harm if rule else review.table.harm_in(review.words(facts[0]))
    severity = _severity(first, second, rule, facts, harm, review)
    return _Pair((first, second), severity, harm if severity != "minor" else "", rule, facts, evidence)


def _severity(
    first: Medicine,
    second: Medicine,
    rule: Pairing | None,
    facts: list[InteractionFact],
    harm: str,
    review: Review,
) -> Severity:
    """A leaflet's wording makes a pair major only where it forbids the pair outright."""
    lexicon, fact = review.lexicon, facts[0] if facts else None
    pairs = list(product(first.ingredients(lexicon), second.ingredients(lexicon)))
    intended = all(
        any(review.table.pairs(sides, *pair, lexicon) for sides in review.table.intended) for pair in pairs
    )
    if fact and fact.correction:
        return "major" if fact.strength == "banned" else rule.severity if rule else "moderate"
    if fact and fact.strength == "banned" and not intended:
        listed_as_such = review.evidence(fact).passage.section_kind in ("contraindications", "boxed_warning")
        outright = listed_as_such or (not rule and says("leaflet.forbids_outright", review.words(fact)))
        supplement = any(
            all(review.is_in("supplement", one) for one in side) for side in zip(*pairs, strict=True)
        )
        if outright and not supplement and not _is_only_for_some(fact, review):
            return "major"
    if rule or not fact:
        return rule.severity if rule else "minor"
    narrow = any(review.is_in("narrow_margin", one) for pair in pairs for one in pair)
    return "moderate" if not intended and (fact.strength != "noted" or harm or narrow) else "minor"


def _is_only_for_some(fact: InteractionFact, review: Review) -> bool:
    """ "Not with aliskiren in diabetes" doesn't forbid the pair to others."""
    lexicon = review.lexicon
    named = {one.concept.id for one in lexicon.find(review.words(fact), ["condition"])}
    narrowing = named & {"diabetes", "kidney_disease", "liver_disease"}
    return bool(narrowing) and not any(narrowing & lexicon.lineage(one) for one in review.conditions)


def _alert(pairs: list[_Pair], review: Review) -> Found:
    """`pairs` come gravest first."""
    gravest, (first, second) = pairs[0], pairs[0].medicines
    medicines = list({id(one): one for pair in pairs for one in pair.medicines}.values())
    about = tuple(medicine.concept for medicine in medicines)
    quotes = list(dict.fromkeys(item for pair in pairs for item in pair.evidence))
    if len(quotes) > _MOST_QUOTES:
        quotes.sort(key=lambda item: item.document.language != review.language)
    evidence = tuple(quotes[:_MOST_QUOTES])
    rules = [pair.rule for pair in pairs if pair.rule]
    if rules or len(pairs) > 1:
        text = review.say("interaction", drugs=listed((one.name for one in medicines), review.language))
        harm = review.table.harms[gravest.harm].name[review.language]
        text += review.explain(rules) if rules else review.say("shared_harm", harm=harm)
    elif gravest.facts[0].strength == "noted" and _only_abroad(gravest, review):
        text = review.say("foreign_label_note", first=first.name, second=second.name)
        return Found(Concern("foreign_label_note", "minor", text, evidence), about)
    else:
        text = review.say(f"interaction_{gravest.facts[0].strength}", first=first.name, second=second.name)
        text += _through_class(gravest, review)
    for stopped in (medicine for medicine in medicines if medicine.use == "stopped"):
        text += review.say("recently_stopped", drug=stopped.name)
    text += review.advice("interaction_advice")
    text += review.note_correction(*(fact for pair in pairs for fact in pair.facts))
    references = review.references(rules) if rules else ()
    return Found(Concern("interaction", gravest.severity, text, evidence, references), about, gravest.harm)


def _through_class(pair: _Pair, review: Review) -> str:
    fact, lexicon = pair.facts[0], review.lexicon
    for medicine, member in (pair.medicines, pair.medicines[::-1]):
        by_class = (
            fact.concept in lexicon
            and lexicon[fact.concept].kind == "class"
            and member.concept != fact.concept
        )
        if by_class and fact.concept in member.lineage(lexicon) and fact in _facts(medicine, member, review):
            return review.say("through_class", drug=member.name, group=review.name(fact.concept))
    return ""


def _only_abroad(pair: _Pair, review: Review) -> bool:
    """Both have leaflets in the asker's language, and only another country's speaks of the pair."""
    if pair.facts[0].correction or any(item.document.language == review.language for item in pair.evidence):
        return False
    return all(
        any(
            one.document.language == review.language and not one.document.starter
            for one in review.leaflets(medicine)
        )
        for medicine in pair.medicines
    )


@remembered
def _by_interactant(
    library: Library, concept: str, route: str, modified: bool, language: Language
) -> dict[str, list[tuple[bool, InteractionFact]]]:
    """Each fact, and whether its leaflet is in another language."""
    found = defaultdict(list)
    for leaflet in leaflets_for(
        Medicine(concept=concept, name="", route=route, modified_release=modified), library, language
    ):
        for fact in leaflet.facts:
            if isinstance(fact, InteractionFact):
                found[fact.concept].append((leaflet.document.language != language, fact))
    return dict(found)


def _facts(medicine: Medicine, other: Medicine, review: Review) -> list[InteractionFact]:
    """What `medicine`'s leaflets say of `other`: the strongest first, then by name before by class."""
    lexicon = review.lexicon
    if not review.reaches_the_body(other) and review.reaches_the_body(medicine):
        return []
    own = set(medicine.ingredients(lexicon))
    others = [concept for concept in other.ingredients(lexicon) if concept not in own]
    lineage = frozenset().union(*map(lexicon.lineage, others))
    # "A blood thinner" may be the warfarin that a leaflet names; "a painkiller" may be anything.
    by_member = other.kind(lexicon) == "class" and other.concept not in concept_lists().mixed_classes
    alike = lineage & concept_lists().interchangeable
    known = _by_interactant(
        review.library, medicine.concept, medicine.route, medicine.modified_release, review.language
    )
    found = [
        item
        for concept, items in known.items()
        if concept in lineage
        or (alike and alike & lexicon.lineage(concept))
        or (by_member and other.concept in lexicon.lineage(concept))
        for item in items
        if not _warns_of_nothing(item[1], medicine, review)
    ]
    found.sort(key=lambda item: (STRENGTHS.index(item[1].strength), item[0], item[1].concept not in others))
    return [fact for _, fact in found]


def _warns_of_nothing(fact: InteractionFact, medicine: Medicine, review: Review) -> bool:
    if fact.correction:
        return False
    text = review.words(fact)
    if says("leaflet.refers_to_another", text):
        return True
    if fact.concept in medicine.lineage(review.lexicon) and says("source.like_its_class", text):
        return True
    harmless = says("source.intended_effect", text) or says("source.nutrient_intake", text)
    return harmless and fact.strength == "noted"


def _still_counts(fact: InteractionFact, stopped: Medicine) -> bool:
    """With no date given, a drug counts as just stopped."""
    if stopped.stopped_days is None:
        return fact.washout_days is not None or fact.strength == "banned"
    return stopped.stopped_days <= (fact.washout_days or _LINGERS_DAYS)
