"""Reads contraindications, cautions and interactions from a leaflet."""

from collections import Counter
from collections.abc import Iterator

from medcite.ingest.drugs.clauses import read_clauses
from medcite.ingest.drugs.contraindications import Treated, contraindications_in
from medcite.ingest.drugs.interactions import interactions_in
from medcite.lexicon import Lexicon
from medcite.library.documents import Passage
from medcite.library.drug_facts import Product
from medcite.library.warning_facts import STRENGTHS, InteractionFact, WarningFact
from medcite.text.cues import says
from medcite.text.forms import match_form

_SECTIONS = {
    "boxed_warning", "contraindications", "warnings", "interactions", "pregnancy", "children", "elderly",
    "special_populations", "patient_information", "dosage",
}  # fmt: skip

# A long label repeats itself. More than one is kept, so that a sentence without a dose can be quoted.
_SENTENCES_PER_WARNING = 3


def extract_warnings(product: Product, passages: list[Passage], lexicon: Lexicon) -> list[WarningFact]:
    """The leaflet's warnings, the strongest first."""
    own = frozenset(ingredient.concept for ingredient in product.ingredients)
    indications = frozenset(_indications(passages, lexicon))
    treated = Treated(indications, frozenset().union(*map(lexicon.lineage, indications)))
    facts: list[WarningFact] = []
    for passage in passages:
        if passage.section_kind in _SECTIONS:
            for clause in read_clauses(passage, lexicon):
                facts += interactions_in(clause, own, lexicon)
                facts += contraindications_in(clause, own, treated)
    ranked = sorted(dict.fromkeys(facts), key=lambda fact: STRENGTHS.index(fact.strength))
    seen: Counter[object] = Counter()
    kept = []
    for fact in ranked:
        about = fact.washout_days if isinstance(fact, InteractionFact) else (fact.reason, fact.population)
        seen[fact.concept, about] += 1
        if seen[fact.concept, about] <= _SENTENCES_PER_WARNING:
            kept.append(fact)
    return kept


def _indications(passages: list[Passage], lexicon: Lexicon) -> Iterator[str]:
    for passage in passages:
        for index in range(len(passage.sentences)) if passage.section_kind == "indications" else ():
            text = match_form(
                f"{passage.section} {passage.lead_in_text(index)} {passage.sentence_text(index)}"
            )
            if not says("leaflet.not_indicated", text):
                yield from (mention.concept.id for mention in lexicon.find(text, ("condition", "finding")))
