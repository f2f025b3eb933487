"""The medicines and conditions that a message names."""

import re
from collections.abc import Iterable, Sequence

from medcite.lexicon import Concept, Lexicon, Mention
from medcite.lexicon.drug_names import find_drugs
from medcite.library.library import Library
from medcite.service.schema.reading import Observed
from medcite.service.schema.turn import Turn

_GLUE = re.compile("[钠钾/-]?")


def mentions_of(turn: Turn) -> list[Mention]:
    """The concepts that the message names and doesn't deny, in order."""
    message = turn.reading
    found = _with_compounds(find_drugs(message.matchable, turn.lexicon), message.matchable, turn.lexicon)
    found = found + [
        item.mention
        for item in message.observed
        if item.mention.concept.kind in ("condition", "finding", "examination")
        and not _is_set_aside(item, found)
        and item.mention.concept.en + item.mention.concept.zh
    ]
    return sorted(found, key=lambda mention: mention.start)


def _is_set_aside(item: Observed, drugs: list[Mention]) -> bool:
    """A disease that someone doesn't have, and doesn't want to catch, is still the subject."""
    is_subject = item.mention.concept.kind == "condition" and not drugs
    return item.context == "figurative" or (item.context == "denied" and not is_subject)


def is_drug(concept: Concept) -> bool:
    return concept.kind in ("ingredient", "product")


def ingredients_of(concept: Concept) -> frozenset[str]:
    return frozenset(concept.ingredients or (concept.id,))


def distinct_drugs(mentions: Iterable[Mention]) -> list[Concept]:
    """A brand and its generic name are one medicine, known by the brand, which says more."""
    drugs: dict[frozenset[str], Concept] = {}
    for concept in (mention.concept for mention in mentions if is_drug(mention.concept)):
        if (key := ingredients_of(concept)) not in drugs or concept.kind == "product":
            drugs[key] = concept
    return list(drugs.values())


def distinct_conditions(mentions: Sequence[Mention], library: Library) -> list[Concept]:
    """A symptom counts as one when it has a document of its own."""
    named = [one for one in mentions if one.concept.kind == "condition"]
    symptoms = (one for one in mentions if one.concept.kind == "finding" and library.about(one.concept.id))
    # 头痛 in 偏头痛 is no second subject.
    named += [
        one for one in symptoms if not any(other.start < one.end and one.start < other.end for other in named)
    ]
    concepts = {one.concept.id: one.concept for one in named}
    wider = {
        key for one in concepts for key in library.lexicon.lineage(one) - {one} if not library.about(key)
    }
    return [concept for key, concept in concepts.items() if key not in wider]


def concepts_of(ids: Iterable[str], lexicon: Lexicon) -> list[Concept]:
    """From the ids that a conversation stored. One that the lexicon has lost since is left out."""
    found = []
    for key in ids:
        if key in lexicon:
            found.append(lexicon[key])
        elif all(part in lexicon for part in key.split("+")):
            found.append(compound_of(key.split("+"), lexicon))
    return found


def _with_compounds(drugs: list[Mention], text: str, lexicon: Lexicon) -> list[Mention]:
    """Two ingredients written back to back, or with a slash, name one compound."""
    merged = drugs[:1]
    for drug in drugs[1:]:
        last = merged[-1]
        are_two = last.concept.kind == drug.concept.kind == "ingredient" and last.concept != drug.concept
        if are_two and last.end <= drug.start and _GLUE.fullmatch(text, last.end, drug.start):
            concept = compound_of([last.concept.id, drug.concept.id], lexicon)
            merged[-1] = Mention(concept, last.start, drug.end, text[last.start : drug.end])
        else:
            merged.append(drug)
    return merged


def compound_of(ingredients: Sequence[str], lexicon: Lexicon, name: str = "") -> Concept:
    """A product that the lexicon has no entry for. Its id lists its ingredients."""
    parts = [lexicon[key] for key in ingredients if key in lexicon]
    en, zh = "/".join(part.name("en") for part in parts), "".join(part.name("zh") for part in parts)
    return Concept(
        id="+".join(ingredients),
        kind="product",
        en=(name or en,),
        zh=(name or zh,),
        ingredients=tuple(ingredients),
    )
