"""Checks what we say, too: each medicine that a quote suggests is held against the person's record."""

from collections.abc import Iterable
from dataclasses import replace

from medcite.datafiles import say
from medcite.lexicon.drug_names import find_drugs
from medcite.library.evidence import Evidence
from medcite.library.library import Library
from medcite.service.medication.checks import conflicts
from medcite.service.schema.observation import Claim, Concern
from medcite.service.schema.turn import Turn
from medcite.text.amounts import has_amount
from medcite.text.cues import says
from medcite.text.forms import match_form

# A medicine named in one of these is warned of, not offered.
_WARNINGS = (
    "boxed_warning",
    "contraindications",
    "warnings",
    "adverse_reactions",
    "interactions",
    "overdose",
)
_MOST_ALERTS = 3


class Suggestions:
    def __init__(self, turn: Turn, library: Library) -> None:
        self._turn, self._library = turn, library
        # What they take or asked about has been checked already.
        self._checked = {name for one in turn.record.combined for name in one.lineage(turn.lexicon)}
        self._conflicts: dict[str, list[Concern]] = {}
        self._withheld: list[str] = []

    def allows(self, evidence: Evidence) -> bool:
        """A professional sees the quote beside the alert. A patient sees only the alert."""
        if self._turn.audience == "professional":
            return True
        unsuitable = [name for name in self._suggested(evidence) if self._against(name)]
        self._withheld += unsuitable
        return not unsuitable and not self._doses_a_danger(evidence)

    def concerns(self, claims: Iterable[Claim]) -> list[Concern]:
        shown = (
            name for claim in claims for evidence in claim.evidence for name in self._suggested(evidence)
        )
        language, lexicon = self._turn.language, self._turn.lexicon
        return [
            replace(
                concern,
                text=say("record.suggested", language, drug=lexicon[name].name(language), text=concern.text),
            )
            for name in dict.fromkeys([*shown, *self._withheld])
            for concern in self._against(name)[:1]
        ][:_MOST_ALERTS]

    def _doses_a_danger(self, evidence: Evidence) -> bool:
        """Under a warning against the medicine asked about, its dose would read as leave to take it."""
        if evidence.passage.section_kind != "dosage" or not has_amount(match_form(evidence.text)):
            return False
        record, subjects = self._turn.record, set(evidence.document.subjects)
        asked = [
            one
            for one in record.regimen.in_question
            if one.use in ("asked", "planned") and not one.dosing.amounts
        ]
        return any(
            concern.severity == "major" or concern.kind == "interaction"
            for one in asked
            if subjects & set(one.ingredients(self._turn.lexicon))
            for concern in self._against(one.concept)
        )

    def _suggested(self, evidence: Evidence) -> list[str]:
        text, document, lexicon = match_form(evidence.text), evidence.document, self._turn.lexicon
        if document.kind == "leaflet":
            names = [] if evidence.passage.section_kind in _WARNINGS else list(document.subjects)
        elif (
            says("source.discourages", text)
            and not says("source.prefers", text)
            and not says("source.recommends", text)
        ):
            names = []
        else:
            # A guideline names a drug in a heading, and gives its dose below.
            found = find_drugs(
                f"{match_form(evidence.passage.section.rpartition(' > ')[2])} | {text}", lexicon, typos=False
            )
            names = [mention.concept.id for mention in found if mention.concept.kind != "substance"]
        return [name for name in dict.fromkeys(names) if name in lexicon and name not in self._checked]

    def _against(self, name: str) -> list[Concern]:
        if name not in self._conflicts:
            record = self._turn.record
            found = (
                conflicts(self._turn, self._library, name)
                if record.sources or record.combined or record.allergies
                else []
            )
            grave = [one for one in found if one.evidence or one.references]
            self._conflicts[name] = sorted(grave, key=lambda concern: concern.severity != "major")
        return self._conflicts[name]
