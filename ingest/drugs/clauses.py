"""A leaflet's warning sentences, cut into clauses that each know their lead-in and heading."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from medcite.lexicon import Lexicon, Mention
from medcite.library.documents import Passage, SectionKind
from medcite.library.warning_facts import Strength
from medcite.text.clauses import split_clauses
from medcite.text.cues import cue, says
from medcite.text.forms import match_form

_CROSS_REFERENCE = re.compile(r"\[ ?see [^\]]{0,200}\]|\( ?see [^)]{0,200}\)|\(参?见[^)]{0,60}\)")
_MEDICINES = ("ingredient", "product", "class", "substance")


@dataclass(frozen=True)
class Clause:
    text: str  # in match form, like `frame`
    frame: str  # the lead-in and the heading that it is read under
    section: SectionKind
    strength: Strength
    mentions: list[Mention]
    passage_id: str
    sentence: int

    @property
    def medicines(self) -> list[Mention]:
        return [mention for mention in self.mentions if mention.concept.kind in _MEDICINES]

    def says(self, name: str) -> bool:
        """Whether the clause or its frame holds this leaflet cue."""
        return says(f"leaflet.{name}", self.text) or says(f"leaflet.{name}", self.frame)


def read_clauses(passage: Passage, lexicon: Lexicon) -> Iterator[Clause]:
    heading = match_form(passage.section.rpartition(" > ")[2])
    for index in range(len(passage.sentences)):
        sentence = _CROSS_REFERENCE.sub("", match_form(passage.sentence_text(index)))
        lead_in = match_form(passage.lead_in_text(index))
        for text, opening in _parts(sentence):
            advises = says("leaflet.banned", text) or says("leaflet.caution", text)
            if says("leaflet.not_about_patients", text) or (says("leaflet.in_animals", text) and not advises):
                continue
            strength = _strength([text, opening, lead_in], heading, passage.section_kind)
            frame = f"{heading} | {lead_in} | {opening}"
            yield Clause(text, frame, passage.section_kind, strength, lexicon.find(text), passage.id, index)


def _parts(sentence: str) -> Iterator[tuple[str, str]]:
    """Each clause, with the words that open its sentence where it continues a list."""
    sentence = cue("leaflet.before_verdict").sub(":", sentence)
    first, *rest = [sentence[start:end] for start, end in split_clauses(sentence, ";。•")] or [""]
    opening = first.partition(":")[0] if ":" in first or first.isascii() else ""
    for position, part in enumerate([first, *rest]):
        for text in cue("leaflet.contrast").split(part):
            if text.strip():
                yield text, opening if position else ""


def _strength(texts: list[str], heading: str, section: SectionKind) -> Strength:
    """The nearest wording decides: the clause's own, then its lead-in's, then its heading's."""
    for text in texts:
        if says("leaflet.banned", text):
            return "banned"
        if says("leaflet.caution", text):
            return "caution"
    if says("leaflet.banned", heading) or section == "contraindications":
        return "banned"
    return "caution" if says("leaflet.caution", heading) or section == "boxed_warning" else "noted"
