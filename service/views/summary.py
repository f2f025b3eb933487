"""What a conversation told us, arranged for the patient to take to a doctor."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from pydantic import BaseModel, Field

from medcite.datafiles import say
from medcite.lexicon import Lexicon
from medcite.service.interview.picture import most_specific
from medcite.service.schema.reply import RiskLevel
from medcite.service.schema.state import State
from medcite.service.views.record import FactView, title_of, view_facts
from medcite.text.language import Language

_PAUSE_BETWEEN_VISITS = timedelta(hours=2)


class Visit(BaseModel):
    """Turns with no long pause between them, as things stood after the last."""

    time: datetime
    symptoms: list[str]
    new: list[str] = Field(description="Symptoms that the visit before didn't have.")
    gone: list[str] = Field(
        description="Symptoms of the visit before that were now denied or put in the past."
    )
    severity: float | None = Field(description="Out of 10, as last stated.")
    duration_days: float | None
    worsening: bool | None
    vitals: dict[str, float]
    risk_level: RiskLevel


class Summary(BaseModel):
    language: Language
    person: str = Field(description="Whom it is about: the person of the last turn.")
    facts: list[FactView] = Field(description="That person's record, each fact with the patient's own words.")
    age_years: float | None
    sex: str | None
    weight_kg: float | None
    pregnant: bool | None
    breastfeeding: bool | None
    symptoms: list[str]
    denied: list[str] = Field(description="Symptoms and conditions that they said they don't have.")
    history: list[str]
    medicines: list[str]
    allergies: list[str] | None = Field(
        description="Empty if they said that they have none; null if not told."
    )
    visits: list[Visit]
    consistent_with: list[str] = Field(description="Never a diagnosis.")
    risk_level: RiskLevel
    department: str | None
    note: str


def summarise(states: list[tuple[datetime, State]], lexicon: Lexicon, language: Language) -> Summary:
    """`states` holds the state after each turn."""

    def names(concepts: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(lexicon[c].name(language) if c in lexicon else c for c in concepts))

    ordered = sorted(states, key=lambda entry: entry[0])
    visits: list[Visit] = []
    before: list[str] = []
    last = ordered[-1][1] if ordered else State()
    ordered = [(time, state) for time, state in ordered if state.about == last.about]
    for place, (time, state) in enumerate(ordered):
        if place + 1 < len(ordered) and ordered[place + 1][0] - time < _PAUSE_BETWEEN_VISITS:
            continue
        patient, now = state.record, _symptoms(state, lexicon)
        visits.append(
            Visit(
                time=time,
                symptoms=names(now),
                new=names(f for f in now if visits and f not in before),
                gone=names(f for f in before if f in state.record.gone),
                severity=patient.severity,
                duration_days=patient.duration_days,
                worsening=patient.worsening,
                vitals=patient.vitals,
                risk_level=state.risk.level,
            )
        )
        before = now

    patient = last.record
    department = "emergency_department" if last.risk.level == "emergency" else last.interview.department
    history = (
        concept
        for concept, context in patient.findings.items()
        if concept in lexicon
        and (context == "past" or (context == "present" and lexicon[concept].kind == "condition"))
        and not (context == "present" and lexicon.is_symptom(concept))
    )
    taken = [drug for drug in patient.drugs if drug not in lexicon or lexicon[drug].kind != "substance"]
    allergies = names([*patient.allergies, *patient.other_allergies])
    is_urgent = last.risk.level in ("high", "emergency")
    return Summary(
        language=language,
        person=title_of(patient, language),
        facts=view_facts(patient, last.about, lexicon, language),
        age_years=patient.age_years,
        sex=patient.sex,
        weight_kg=patient.weight_kg,
        pregnant=patient.pregnant,
        breastfeeding=patient.breastfeeding,
        symptoms=names(before),
        denied=names(f for f, context in patient.findings.items() if context == "denied"),
        history=names(history),
        medicines=names([*taken, *patient.unknown_medicines]),
        allergies=allergies if allergies or patient.allergies_known else None,
        visits=visits,
        consistent_with=[] if is_urgent else names(last.interview.conditions),
        risk_level=last.risk.level,
        department=names([department])[0] if department else None,
        note=say("interview.summary_note", language),
    )


def _symptoms(state: State, lexicon: Lexicon) -> list[str]:
    findings = state.record.findings
    present = (f for f in findings if findings[f] == "present" and f not in state.record.gone)
    return most_specific((f for f in present if lexicon.is_symptom(f)), lexicon)
