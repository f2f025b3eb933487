"""Usual doses, maximum doses and minimum intervals. What isn't stated plainly stays a quote."""

import re
from itertools import groupby

from medcite.ingest.drugs.doses.section import CROSS_REFERENCE, SECTION_NUMBERS, SectionReader
from medcite.ingest.drugs.doses.trust import LimitScope
from medcite.lexicon import Lexicon
from medcite.library.documents import Passage
from medcite.library.drug_facts import DoseFact, DrugFact, Product
from medcite.text.cues import says
from medcite.text.forms import match_form

# Outside the directions, only a stated maximum is taken.
_OTHER_SECTIONS = {
    "warnings",
    "boxed_warning",
    "children",
    "elderly",
    "special_populations",
    "patient_information",
}


def extract_doses(product: Product, passages: list[Passage], lexicon: Lexicon) -> list[DrugFact]:
    own = frozenset().union(*(lexicon.lineage(ingredient.concept) for ingredient in product.ingredients))
    directions = "\n".join(passage.text for passage in passages if passage.section_kind == "dosage")
    uses = match_form(" ".join(one.text for one in passages if one.section_kind == "indications"))
    facts: list[DrugFact] = []
    doubtful: set[DrugFact] = set()
    assumed: set[DrugFact] = set()
    for (kind, heading), group in groupby(passages, lambda passage: (passage.section_kind, passage.section)):
        section = list(group)
        if kind == "dosage" or (kind in _OTHER_SECTIONS and any(map(_may_state_maximum, section))):
            scope = LimitScope(lexicon, own, product.route, match_form(heading))
            reader = SectionReader(product, scope, kind == "dosage", uses)
            facts += reader.read(section, "" if kind == "dosage" else directions)
            doubtful |= reader.doubtful
            assumed |= reader.assumed
    if any(map(_is_daily_amount, facts)):  # then a bare "at most 600 mg" may be a day's too
        doubtful |= assumed
    return [fact for fact in _without_summary(list(dict.fromkeys(facts)), passages) if fact not in doubtful]


def _is_daily_amount(fact: DrugFact) -> bool:
    return isinstance(fact, DoseFact) and fact.period == "day" and fact.amount.unit == "mg"


def _without_summary(facts: list[DrugFact], passages: list[Passage]) -> list[DrugFact]:
    """A US label's highlights repeat its doses with less context, so the full text's are kept."""
    summaries = {passage.id for passage in passages if _is_summary(passage)}
    doses = [fact for fact in facts if isinstance(fact, DoseFact)]
    full = [dose for dose in doses if dose.passage_id not in summaries]
    in_full = {(dose.bound, dose.amount) for dose in full}
    in_full |= {("maximum", dose.amount) for dose in full if dose.starting}
    repeated = {
        dose for dose in doses if dose.passage_id in summaries and (dose.bound, dose.amount) in in_full
    }
    return [fact for fact in facts if fact not in repeated]


def _is_summary(passage: Passage) -> bool:
    text = CROSS_REFERENCE.sub("", passage.text.lower())
    return passage.section_kind == "dosage" and re.search(SECTION_NUMBERS, text) is not None


def _may_state_maximum(passage: Passage) -> bool:
    text = passage.text.lower()
    return says("dose.maximum", text) or says("dose.ruled_out", text)
