"""Reads the condition graph's edges from a document. Each edge keeps the sentence that states it."""

import re
from collections.abc import Iterator
from functools import cache

from medcite.datafiles import Entry, load_file
from medcite.lexicon import Lexicon, Mention
from medcite.library.contents import Edge, Relation
from medcite.library.documents import Passage, Version
from medcite.text.clauses import split_clauses
from medcite.text.forms import match_form
from medcite.text.language import HAN

_TYPICAL, _OCCASIONAL = 1.0, 0.5
_SHORT = 90  # characters
_CONTRAST = re.compile(r"\bbut\b|但")
_LEAFLET_RELATIONS: dict[str, Relation] = {"indications": "treats", "contraindications": "contraindicated_in"}
_GUIDELINE_SECTIONS = {"symptoms", "overview", "treatment", "diagnosis", "seek_care"}

Link = tuple[str, Relation, str, float]


class Cues(Entry):
    denial: re.Pattern[str]
    indicated: re.Pattern[str]
    aside: re.Pattern[str]
    ban: re.Pattern[str]
    no_ban: re.Pattern[str]
    describes: re.Pattern[str]
    occasional: re.Pattern[str]
    not_a_symptom: re.Pattern[str]
    treats: re.Pattern[str]
    not_a_treatment: re.Pattern[str]
    states: frozenset[str]
    too_broad: frozenset[str]


@cache
def _cues() -> Cues:
    return load_file("interview/source_cues.yaml", Cues)


def extract_edges(version: Version, passages: list[Passage], lexicon: Lexicon) -> list[Edge]:
    is_leaflet = version.kind == "leaflet"
    subject = _medicine(version, lexicon) if is_leaflet else _condition(version, lexicon)
    if subject is None or version.category != "human":
        return []
    read = _leaflet_links if is_leaflet else _guideline_links
    return [
        Edge(source, relation, target, passage.id, index, weight)
        for passage in passages
        if passage.section_kind in (_LEAFLET_RELATIONS if is_leaflet else _GUIDELINE_SECTIONS)
        for index in range(len(passage.sentences))
        for source, relation, target, weight in dict.fromkeys(read(subject, passage, index, lexicon))
        if (source != target or _is_symptom(target, lexicon)) and target not in _cues().too_broad
    ]


def _medicine(version: Version, lexicon: Lexicon) -> str | None:
    """What a compound treats says nothing of any one ingredient, so the edge is the product's."""
    if len(version.subjects) == 1:
        return version.subjects[0]
    named = lexicon.find(match_form(version.title), ["product"])
    return named[0].concept.id if named else None


def _condition(version: Version, lexicon: Lexicon) -> str | None:
    """The one condition that the title names. Of two unrelated ones, a sentence could mean either."""
    named = {
        subject
        for subject in version.subjects
        if subject in lexicon and lexicon[subject].kind == "condition" and subject not in _cues().states
    }
    return next((subject for subject in sorted(named) if named <= lexicon.lineage(subject)), None)


def _leaflet_links(medicine: str, passage: Passage, index: int, lexicon: Lexicon) -> Iterator[Link]:
    cues, relation = _cues(), _LEAFLET_RELATIONS[passage.section_kind]
    text = _sentence(passage, index)
    cue, doubt = (cues.indicated, cues.not_a_treatment) if relation == "treats" else (cues.ban, cues.no_ban)
    # A short sentence takes its sense from its section. A long one may be background, unless it says so.
    if doubt.search(text) or (len(text) > _SHORT and not cue.search(text)):
        return
    for mention in lexicon.find(cues.aside.split(text)[0], ["condition", "finding"]):
        if relation == "treats":
            stated = mention.concept.id not in cues.states
        else:
            # A reaction to the drug, as in "hives after aspirin", is not a condition that bars it.
            stated = mention.concept.kind == "condition"
        if stated:
            yield medicine, relation, mention.concept.id, _TYPICAL


def _guideline_links(condition: str, passage: Passage, index: int, lexicon: Lexicon) -> Iterator[Link]:
    cues, kind = _cues(), passage.section_kind
    text = _sentence(passage, index)
    mentions = lexicon.find(text)
    stated = [mention.concept for mention in mentions if not _is_denied(mention, text)]
    if kind == "diagnosis":
        yield from ((condition, "examined_by", c.id, _TYPICAL) for c in stated if c.kind == "examination")
    elif kind == "seek_care":
        yield from ((condition, "seen_in", c.id, _TYPICAL) for c in stated if c.kind == "department")
    elif _is_about_another(condition, mentions, lexicon) and (
        kind != "treatment" or not _names(condition, mentions)
    ):
        return
    elif kind == "treatment":
        # A long guideline's subsections treat complications and other illnesses too.
        if " > " in passage.section and not _names(condition, mentions + lexicon.find(_heading(passage))):
            return
        medicines = [m for m in mentions if m.concept.kind in ("ingredient", "class", "product")]
        for mention in [] if cues.not_a_treatment.search(text) else medicines:
            if cues.treats.search(_clause_before(mention, text) + _clauses(text[mention.start :])[0]):
                yield mention.concept.id, "treats", condition, _TYPICAL
    elif _describes(passage, index):
        for mention in mentions:
            if mention.concept in stated and _is_symptom(mention.concept.id, lexicon):
                is_occasional = cues.occasional.search(f"{_heading(passage)} {text[: mention.start]}")
                yield condition, "has_symptom", mention.concept.id, _OCCASIONAL if is_occasional else _TYPICAL


def _describes(passage: Passage, index: int) -> bool:
    """Whether the sentence gives symptoms, and not triggers or complications."""
    cues, text = _cues(), _sentence(passage, index)
    # A list means what the sentence before it says, whether or not that reads as a lead-in.
    opener = next((i for i in range(index, -1, -1) if passage.sentences[i].kind != "item"), index)
    if cues.not_a_symptom.search(f"{_heading(passage)} {text} {_sentence(passage, opener)}"):
        return False
    return passage.section_kind == "symptoms" or bool(cues.describes.search(text))


def _is_about_another(condition: str, mentions: list[Mention], lexicon: Lexicon) -> bool:
    named = {mention.concept.id for mention in mentions if mention.concept.kind == "condition"}
    return any(not _is_symptom(other, lexicon) for other in named - lexicon.lineage(condition))


def _names(condition: str, mentions: list[Mention]) -> bool:
    return any(mention.concept.id == condition for mention in mentions)


def _heading(passage: Passage) -> str:
    return match_form(passage.section.rpartition(" > ")[2])


def _is_symptom(concept_id: str, lexicon: Lexicon) -> bool:
    """Some conditions, such as insomnia, are also what people complain of."""
    lineage = lexicon.lineage(concept_id)
    return "complaint" in lineage or (lexicon[concept_id].kind == "finding" and "circumstance" not in lineage)


def _sentence(passage: Passage, index: int) -> str:
    return match_form(f"{passage.lead_in_text(index)} {passage.sentence_text(index)}")


def _is_denied(mention: Mention, text: str) -> bool:
    return bool(_cues().denial.search(_clause_before(mention, text)))


def _clause_before(mention: Mention, text: str) -> str:
    return _clauses(f"{text[: mention.start]}§")[-1].removesuffix("§")


def _clauses(text: str) -> list[str]:
    """A comma ends a Chinese clause, while in English it mostly parts the items of a list."""
    text = _CONTRAST.sub(";", text)
    return [text[start:end] for start, end in split_clauses(text, ";。,." if HAN.search(text) else ";.")]
