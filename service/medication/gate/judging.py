"""The prescription gate: a patient is never recommended a prescription drug, or given its dose.

It judges each piece of evidence, so it holds however the question is worded.
The wording can only make it stricter.
"""

from medcite.datafiles import say
from medcite.lexicon import ConceptKind
from medcite.library.clause_quotes import is_only_a_limit
from medcite.library.drug_table import region_of
from medcite.library.evidence import Evidence
from medcite.library.library import Library
from medcite.service.medication.gate.request import read_request
from medcite.service.medication.knowledge.dose_evidence import (
    dosed_prescription_drugs,
    is_prescription_leaflet,
    needs_prescription,
    prescription_drugs_in,
    shows_any_amount,
)
from medcite.service.medication.wording import listed
from medcite.service.schema.observation import Observation
from medcite.service.schema.turn import Turn
from medcite.text.cues import says
from medcite.text.forms import match_form

_BANS = ("boxed_warning", "contraindications")
_SAFETY = (*_BANS, "warnings", "adverse_reactions", "interactions", "pregnancy")
_CARE = ("self_care", "prevention", "danger_signs", "seek_care")
_DRUG_KINDS: tuple[ConceptKind, ...] = ("ingredient", "product")


class Gate:
    def __init__(self, turn: Turn, library: Library) -> None:
        self._turn, self._library = turn, library
        self._request = read_request(turn, library)
        self._named = {
            c for medicine in turn.record.regimen.medicines for c in medicine.lineage(turn.lexicon)
        }
        self._verdicts: dict[tuple[str, str], str] = {}  # in the order asked; empty where it passed
        self._refused_directions = False

    def allows(self, evidence: Evidence) -> bool:
        if self._turn.audience == "professional":
            return True
        key = (evidence.passage.id, evidence.quote)
        if key not in self._verdicts:
            verdict = self._objection(evidence)
            directions = evidence.passage.section_kind == "dosage" or evidence.document.kind == "guideline"
            self._refused_directions |= bool(verdict) and directions and not self._verdicts
            if not verdict and any(
                one == key[0] and key[1] in quote for one, quote in list(self._verdicts)[:1]
            ):
                self._refused_directions = False  # the part that answers could be cut from the dose
            self._verdicts[key] = verdict
        return not self._verdicts[key]

    def referral(self) -> Observation | None:
        """Given when the message asks for what is withheld, or when the best answer had to be."""
        request, language = self._request, self._turn.language
        objections = [verdict for verdict in self._verdicts.values() if verdict]
        nothing_left = bool(objections) and len(objections) == len(self._verdicts)
        unanswered = request.for_use and all(self._verdicts.values())
        withheld = nothing_left or self._refused_directions
        if not (request.refusal or withheld or unanswered or self._found_no_remedy()):
            return None
        reason: str = request.refusal or [*objections, "directions" if unanswered else "choice"][0]
        if reason == "dose" and not request.closed and request.drugs:
            reason = "own_dose" if request.theirs & set(self._turn.record.regimen.named) else "directions"
        lines = (
            [say("checks.prescription_only", language, drugs=listed(request.drugs, language))]
            if request.drugs
            else []
        )
        lines.append(say(f"checks.refer_{reason}", language))
        trace = f"gate: referred ({reason}), {len(objections)} passages withheld"
        opening = ("" if language == "zh" else " ").join(lines)
        return Observation("drug_query", opening=[opening], referred=True, trace=[trace])

    def _found_no_remedy(self) -> bool:
        """They ask what to take, and nothing that passed names a medicine that they could buy."""
        message, lexicon = self._turn.reading, self._turn.lexicon
        named = self._turn.record.regimen.in_question
        if self._turn.audience == "professional" or any(one.kind(lexicon) != "class" for one in named):
            return False
        alone = self._asks("unprescribed") and self._asks("seeks_treatment")
        how_much = self._asks("asks_dose") and self._asks("names_medicines") and not self._asks("about_food")
        if not alone and (named or not (self._asks("asks_for_a_drug") or how_much)):
            return False
        if message.intent == "symptom_inquiry" and not (alone or self._asks("asks_dose")):
            return False  # the interview comes first
        passed = (match_form(quote) for (_, quote), verdict in self._verdicts.items() if not verdict)
        region = region_of(self._library.settings, self._turn.language)
        drugs = (mention.concept for text in passed for mention in lexicon.find(text, _DRUG_KINDS))
        return all(needs_prescription(drug, region, lexicon) for drug in drugs)

    def _objection(self, evidence: Evidence) -> str:
        text, library = match_form(evidence.text), self._library
        # A reply that refers shows not even a strength, which could be taken for the dose.
        referring = self._request.refusal and is_prescription_leaflet(library, evidence)
        if (self._request.closed or referring) and shows_any_amount(evidence):
            return "dose"
        dosed = dosed_prescription_drugs(library, evidence, self._request.restricted)
        if dosed and not self._is_their_limit(dosed, text):
            return "dose"
        if evidence.document.kind == "leaflet":
            return "choice" if self._leaflet_recommends(evidence) else ""
        return "choice" if self._guideline_recommends(evidence, text) else ""

    def _is_their_limit(self, dosed: set[str], text: str) -> bool:
        if not dosed <= self._request.theirs or not is_only_a_limit(text):
            return False
        return self._asks("asks_ceiling") or says("source.stop_rule", text)

    def _leaflet_recommends(self, evidence: Evidence) -> bool:
        if not is_prescription_leaflet(self._library, evidence):
            return False
        kind, asked_about = evidence.passage.section_kind, bool(self._named & set(evidence.document.subjects))
        if self._request.closed:
            return not asked_about or kind not in (_SAFETY if self._asks("informational") else _BANS)
        return not asked_about and kind in ("indications", "dosage") and self._wants_treatment()

    def _guideline_recommends(self, evidence: Evidence, text: str) -> bool:
        lexicon = self._library.lexicon
        drugs = prescription_drugs_in(text, self._library, evidence)
        specific = {drug for drug in drugs if lexicon[drug].kind != "class"}
        seeking = self._request.closed or self._asks("asks_for_a_drug")
        if seeking and specific - self._named:
            return True
        if says("source.discourages", text) and not says("source.prefers", text):
            return False
        if self._request.closed and (specific or (drugs and says("source.recommends", text))):
            return True
        if seeking and (self._request.closed or self._refused_directions):
            # What is left once the drugs are withheld answers nothing, unless it is care without them.
            offers_remedy = not drugs and bool(lexicon.find(text, _DRUG_KINDS))
            return not offers_remedy and evidence.passage.section_kind not in _CARE
        unasked = (drugs if self._wants_treatment() else specific) - self._named
        return bool(unasked) and (says("source.recommends", text) or self._wants_treatment())

    def _wants_treatment(self) -> bool:
        return self._turn.reading.intent == "symptom_inquiry" or self._asks("asks_for_a_drug")

    def _asks(self, cue: str) -> bool:
        return cue in self._turn.reading.asks
