"""Compares a patient's kidney function with the thresholds that the leaflets state."""

from dataclasses import dataclass
from math import inf

from medcite.library.evidence import Evidence
from medcite.library.library import Library
from medcite.library.warning_facts import STRENGTHS, Strength
from medcite.service.medication.knowledge.formulary import remembered
from medcite.service.medication.patient.clearance import Band, Level, bands_in, kidney_level
from medcite.service.medication.patient.populations import is_child
from medcite.service.medication.review import Found, Review
from medcite.service.medication.wording import number
from medcite.service.schema.observation import Concern
from medcite.service.schema.regimen import Medicine
from medcite.service.schema.reply import Severity
from medcite.text.cues import says
from medcite.text.forms import match_form

KIDNEYS = "kidneys"
_SECTIONS = ("contraindications", "boxed_warning", "warnings", "dosage", "special_populations", "elderly")
_SOUND_FROM = 60  # mL/min


@dataclass(frozen=True)
class Threshold:
    band: Band
    strength: Strength  # "noted" is a change of dose
    evidence: Evidence


def thresholds_for(medicine: Medicine, review: Review) -> list[Threshold]:
    return [
        threshold
        for leaflet in review.leaflets(medicine)
        for threshold in _thresholds(review.library, leaflet.document.id)
        if is_child(review.patient) or not says("leaflet.only_children", threshold.band.words)
    ]


def check_kidneys(medicine: Medicine, review: Review) -> list[Found]:
    if kidney_level(review.patient) is None or not review.reaches_the_body(medicine):
        return []
    met = [
        (threshold, level)
        for threshold in thresholds_for(medicine, review)
        if (level := kidney_level(review.patient, threshold.band.by_clearance))
        and threshold.band.touches(level)
    ]
    if not met:
        return []
    met.sort(
        key=lambda item: (
            STRENGTHS.index(item[0].strength) + (not item[0].band.holds(item[1])),
            item[0].evidence.document.language != review.language,
            item[0].band.high - item[0].band.low,
        )
    )
    threshold, level = met[0]
    certain = threshold.band.holds(level)
    severity: Severity = "major" if certain and threshold.strength == "banned" else "moderate"
    if level.low >= _SOUND_FROM and threshold.strength != "banned":
        severity = "minor"
    text = review.say(
        f"kidneys_{threshold.strength}",
        drug=medicine.name,
        level=level_text(level, review),
        band=_band_text(threshold.band, review),
    )
    text += ("" if certain else review.say("kidneys_unsure")) + review.advice("contraindication_advice")
    evidence = review.quote(item.evidence for item, _ in met[:6])
    if evidence and evidence[0].document.language != review.language:
        evidence += review.quote(
            i.evidence for i, _ in met if i.evidence.document.language == review.language
        )
    return [Found(Concern("contraindication", severity, text, evidence), (medicine.concept,), KIDNEYS)]


def level_text(level: Level, review: Review) -> str:
    if level.basis not in ("egfr", "cockcroft", "ckd_epi"):
        return review.name(level.basis)
    value = number(level.low) if level.low == level.high else f"{number(level.low)}–{number(level.high)}"
    return review.say(f"level_{level.basis}", value=value)


def _band_text(band: Band, review: Review) -> str:
    if band.low:
        return f"{number(band.low)}–{number(band.high // 1)} mL/min"
    return review.say("band_below" if band.high % 1 else "band_up_to", n=number(round(band.high)))


@remembered
def _thresholds(library: Library, document_id: str) -> list[Threshold]:
    found = []
    for passage in library.passages(document_id):
        if passage.section_kind not in _SECTIONS or not says("leaflet.kidney_measure", passage.text.lower()):
            continue
        for index in range(len(passage.sentences)):
            evidence = library.evidence(passage.id, index)
            for band in () if library.is_held(passage.id, index) else bands_in(match_form(evidence.text)):
                if band.high < inf and (strength := _verdict(band.words, passage.section_kind)):
                    found.append(Threshold(band, strength, evidence))
    return found


def _verdict(words: str, section: str) -> Strength | None:
    if says("leaflet.no_threshold", words):
        return None
    if says("leaflet.banned", words) or says("leaflet.withdrawn", words) or section == "contraindications":
        return "banned"
    if says("leaflet.caution", words):
        return "caution"
    return "noted" if section == "dosage" or says("leaflet.dose_changed", words) else None
