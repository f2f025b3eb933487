"""What the checks are given, whether it comes from a conversation or from a list."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from medcite.datafiles import say
from medcite.lexicon import Lexicon
from medcite.lexicon.dose_forms import is_systemic
from medcite.library.clause_quotes import without_amounts
from medcite.library.drug_facts import Sourced
from medcite.library.drug_table import Leaflet
from medcite.library.evidence import Evidence
from medcite.library.library import Library
from medcite.service.medication.dose_evidence import dosed_prescription_drugs, shows_any_amount
from medcite.service.medication.leaflets import leaflets_for
from medcite.service.schema.observation import Concern
from medcite.service.schema.record import Record
from medcite.service.schema.regimen import Medicine
from medcite.service.schema.reply import Audience
from medcite.text.forms import match_form
from medcite.text.language import Language


@dataclass(frozen=True)
class Found:
    """A concern, and the medicines that it is about."""

    concern: Concern
    about: tuple[str, ...]


@dataclass
class Review:
    library: Library
    patient: Record
    medicines: list[Medicine]
    language: Language
    audience: Audience
    theirs: frozenset[str] = frozenset()  # prescription drugs whose limits a patient may be shown
    closed: bool = False  # the gate allows no amount at all
    apart: frozenset[str] = frozenset()  # named side by side, but not to be taken together
    _leaflets: dict[tuple[str, str, bool], list[Leaflet]] = field(default_factory=dict)

    @property
    def lexicon(self) -> Lexicon:
        return self.library.lexicon

    @property
    def current(self) -> list[Medicine]:
        """The drugs taken or to be taken: no food or drink, and none that was stopped."""
        return [m for m in self.medicines if m.use != "stopped" and m.kind(self.lexicon) != "substance"]

    def together(self, first: Medicine, second: Medicine) -> bool:
        return not {first.concept, second.concept} <= self.apart

    def leaflets(self, medicine: Medicine) -> list[Leaflet]:
        key = (medicine.concept, medicine.route, medicine.modified_release)
        if key not in self._leaflets:
            self._leaflets[key] = leaflets_for(medicine, self.library, self.language)
        return self._leaflets[key]

    def reaches_the_body(self, medicine: Medicine) -> bool:
        if medicine.route or medicine.kind(self.lexicon) != "product":
            return is_systemic(medicine.route)
        return all(is_systemic(leaflet.product.route) for leaflet in self.leaflets(medicine)[:1])

    def name(self, concept_id: str) -> str:
        concept = self.lexicon.concepts.get(concept_id)
        return concept.name(self.language) if concept else concept_id.replace("_", " ")

    def say(self, key: str, **values: object) -> str:
        return say(f"checks.{key}", self.language, **values)

    def evidence(self, fact: Sourced) -> Evidence:
        return self.library.evidence(fact.passage_id, fact.sentence)

    def note_correction(self, *facts: Sourced) -> str:
        """To end an alert with. The reason is left out, since it may hold a prescription dose."""
        return self.say("corrected") if any(fact.correction for fact in facts) else ""

    def may_quote(self, evidence: Evidence) -> bool:
        if self.audience == "professional":
            return True
        if self.closed:
            return not shows_any_amount(evidence)
        return dosed_prescription_drugs(self.library, evidence) <= self.theirs

    def quote(self, candidates: Iterable[Evidence], about: str = "") -> tuple[Evidence, ...]:
        """The first that the gate lets through whole, or else the clauses of one that name `about`."""
        candidates = list(candidates)
        if whole := next(filter(self.may_quote, candidates), None):
            return (whole,)
        concept = self.lexicon.concepts.get(about)
        names = [re.escape(match_form(name)) for name in concept.en + concept.zh] if concept else []
        keep = re.compile("|".join(names)) if names else None
        parts = (without_amounts(evidence, keep) for evidence in candidates)
        return next(((part,) for part in parts if part and self.may_quote(part)), ())
