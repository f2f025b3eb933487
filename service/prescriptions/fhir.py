"""Turns the FHIR resources of a CDS Hooks request, STU3 or R4, into a prescription's lines and a patient."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from pydantic.alias_generators import to_camel

from medcite.service.schema.patient import GivenPatient

_MEDICATIONS = ("MedicationRequest", "MedicationOrder", "MedicationStatement", "MedicationDispense")
_READ = (*_MEDICATIONS, "Medication", "Patient", "AllergyIntolerance", "Condition", "Observation")
_VOID = {"entered-in-error", "refuted", "cancelled", "stopped", "not-taken", "declined"}
_OVER = {"resolved", "inactive"}
_LOINC = {
    "creatinine": {"2160-0", "38483-4", "14682-9", "59826-8"},
    "egfr": {"33914-3", "62238-1", "98979-8", "69405-9", "77147-7", "48642-3",
             "48643-1", "50044-7", "2164-2", "35591-7"},
    "weight": {"29463-7", "3141-9"},
    "potassium": {"2823-3", "6298-4", "22760-3", "75940-7"},
    "pregnant": {"82810-3"},
}  # fmt: skip
_PREGNANT = "77386006"  # SNOMED CT
_KILOGRAMS = {"kg": 1, "g": 0.001, "[lb_av]": 0.45359237, "lb": 0.45359237, "lbs": 0.45359237}
_HOURS = {"min": 1 / 60, "h": 1, "d": 24, "wk": 168, "mo": 720, "a": 8760}
_MEASURED = r"[\d.]+ (?:MG|MCG|UNT|MEQ)"


class _Part(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, allow_inf_nan=False)


class _Coding(_Part):
    code: str = ""
    display: str = ""


class _Coded(_Part):
    text: str = ""
    coding: list[_Coding] = []

    @property
    def name(self) -> str:
        return self.text.strip() or next((one.display.strip() for one in self.coding if one.display), "")

    @property
    def codes(self) -> set[str]:
        return {one.code for one in self.coding}


# STU3 has a bare code where R4 has a concept.
Coded = Annotated[_Coded, BeforeValidator(lambda v: {"coding": [{"code": v}]} if isinstance(v, str) else v)]


class _Quantity(_Part):
    value: float | None = None
    unit: str = ""
    code: str = ""

    @property
    def written(self) -> str:
        unit = (self.unit or self.code).strip("{}[]")
        return (
            ""
            if self.value is None
            else f"{self.value:.10g} {'tab' if unit.lower() in ('', '1', 'tbl') else unit}"
        )


class _Range(_Part):
    high: _Quantity = _Quantity()


class _Dose(_Part):
    dose_quantity: _Quantity = _Quantity()
    dose_range: _Range = _Range()


class _Repeat(_Part):
    frequency: int = Field(default=0, ge=0)
    frequency_max: int = Field(default=0, ge=0)
    period: float = Field(default=0, ge=0)
    period_unit: Literal["s", "min", "h", "d", "wk", "mo", "a"] = "d"
    when: list[str] = []
    time_of_day: list[str] = []
    day_of_week: list[str] = []


class _Timing(_Part):
    repeat: _Repeat = _Repeat()
    code: Coded = _Coded()


class _Dosage(_Dose):
    text: str = ""
    sequence: int = 0
    timing: _Timing = _Timing()
    route: Coded = _Coded()
    as_needed_boolean: bool = False
    dose_and_rate: list[_Dose] = []


class _Reference(_Part):
    reference: str = ""
    display: str = ""


class _Resource(_Part):
    resource_type: str
    id: str = ""
    status: str = ""
    clinical_status: Coded = _Coded()
    verification_status: Coded = _Coded()
    do_not_perform: bool = False
    code: Coded = _Coded()
    medication_codeable_concept: Coded = _Coded()
    medication_reference: _Reference = _Reference()
    contained: list["_Resource"] = []
    dosage_instruction: list[_Dosage] = []
    dosage: list[_Dosage] = []
    value_quantity: _Quantity = _Quantity()
    value_codeable_concept: Coded = _Coded()
    effective_date_time: str = ""
    issued: str = ""
    gender: str = ""
    birth_date: str = ""

    @property
    def is_void(self) -> bool:
        return self.do_not_perform or bool(_VOID & {self.status, *self.verification_status.codes})


@dataclass
class Orders:
    lines: list[str] = field(default_factory=list)  # those that the hook is about
    others: list[str] = field(default_factory=list)  # the patient's other medicines
    patient: GivenPatient = field(default_factory=GivenPatient)
    nameless: list[str] = field(default_factory=list)  # the types of resources that have only a code
    unread: list[tuple[str, str]] = field(default_factory=list)  # measurements, and their values
    has_history: bool = False


def read_orders(context: dict[str, Any], prefetch: dict[str, Any]) -> Orders:
    """Raises ValidationError for a resource of the wrong shape. No outside reference is followed."""
    drafts = list(_resources([context.get("draftOrders"), context.get("medications")]))
    rest = {key: value for key, value in context.items() if key not in ("draftOrders", "medications")}
    known = list(_resources([rest, prefetch]))
    orders, facts = Orders(has_history=bool(known or any(prefetch.values()))), dict[str, Any]()
    products = {one.id: one.code.name for one in (*drafts, *known) if one.resource_type == "Medication"}
    selected = context.get("selections") if isinstance(context.get("selections"), list) else None
    for one in drafts:
        if one.resource_type in _MEDICATIONS and not one.is_void:
            chosen = not selected or not one.id or any(str(s).rpartition("/")[2] == one.id for s in selected)
            _add_medicine(one, products, orders.lines if chosen else orders.others, orders)
    _add_current(known, {one.id for one in drafts} - {""}, products, orders)
    for one in sorted(known, key=lambda one: one.effective_date_time or one.issued):  # the latest counts
        if not one.is_void:
            _add_fact(one, facts, orders)
    potassium = facts.pop("potassium", None)
    facts["conditions"] = [
        *facts.get("conditions", ()),
        *([f"potassium {potassium} mmol/L"] if potassium else ()),
    ]
    orders.patient = GivenPatient.model_validate(facts)
    return orders


def _resources(value: object) -> Iterator[_Resource]:
    """Wherever they lie: systems wrap bundles in many ways."""
    waiting = [value]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict) and value.get("resourceType") in _READ:
            yield _Resource.model_validate(value)
        elif isinstance(value, dict | list):
            waiting += reversed(list(value.values()) if isinstance(value, dict) else value)


def _add_current(known: list[_Resource], drafted: set[str], products: dict[str, str], orders: Orders) -> None:
    """One medicine often comes as a request, a statement and several dispensings."""
    seen: set[str] = set()
    for kind in _MEDICATIONS:
        for one in (one for one in known if one.resource_type == kind and not one.is_void):
            name = _name(one, products)
            ended = one.status == "completed" and kind != "MedicationDispense"
            key = f"{kind}/{one.id}" if kind == "MedicationRequest" and one.id else name
            if not ended and key not in seen and not (kind == "MedicationRequest" and one.id in drafted):
                seen |= {key, name} - {""}
                _add_medicine(one, products, orders.others, orders)


def _name(resource: _Resource, products: dict[str, str]) -> str:
    reference = resource.medication_reference
    named = products | {one.id: one.code.name for one in resource.contained}
    target = re.split("[#/:]", reference.reference)[-1]
    return resource.medication_codeable_concept.name or (target and named.get(target)) or reference.display


def _add_medicine(resource: _Resource, products: dict[str, str], lines: list[str], orders: Orders) -> None:
    if not (name := _name(resource, products)):
        orders.nameless.append(resource.resource_type)
        return
    line, last = _as_prescribed(name), None
    for dosage in resource.dosage_instruction or resource.dosage:
        if directions := _directions(dosage):
            line += (
                ", " if last is None else ", and " if dosage.sequence == last else ", then "
            ) + directions
            last = dosage.sequence
    lines.append(line)


def _as_prescribed(name: str) -> str:
    """RxNorm's "24 HR A 5 MG / B 10 MG Oral Tablet [Brand]" as "A/B 5/10 mg Oral Tablet"."""
    name = re.sub(r"^\d+ (?:HR|ML|ACTUAT) |\[[^\]]*\]| [\d.]+ MG/MG", "", name).replace(" UNT", " IU")
    parts = re.findall(r"([^/\d]+?) ([\d.]+) MG(?: / |(?= |$))", name)
    if len(parts) < 2:
        return name
    rest = re.split(_MEASURED, name)[-1]
    return f"{'/'.join(drug.strip() for drug, _ in parts)} {'/'.join(mg for _, mg in parts)} mg{rest}"


def _directions(dosage: _Dosage) -> str:
    doses = (
        amount.written
        for one in (dosage, *dosage.dose_and_rate)
        for amount in (one.dose_quantity, one.dose_range.high)
    )
    dose, frequency = next(filter(None, doses), ""), _frequency(dosage.timing)
    if not dose or (dosage.text and not frequency):
        return dosage.text  # with a frequency alone, the strength in the name would pass for the dose
    return " ".join(
        filter(None, ["take", dose, dosage.route.name, frequency, "prn" * dosage.as_needed_boolean])
    )


def _frequency(timing: _Timing) -> str:
    repeat = timing.repeat
    moments = len(repeat.time_of_day) or sum(3 if code in ("C", "AC", "PC") else 1 for code in repeat.when)
    times = max(repeat.frequency, repeat.frequency_max) or moments
    if repeat.day_of_week and times <= 1:
        return f"{len(repeat.day_of_week)} times a week"
    hours = repeat.period * _HOURS.get(repeat.period_unit, 0) or (24 if moments else 0)
    if not hours:
        return timing.code.name or " ".join(sorted(timing.code.codes))
    if hours in (24, 168):
        return f"{f'{times} times' if times > 1 else 'once'} a {'day' if hours == 24 else 'week'}"
    return f"every {hours / (times or 1):.6g} hours"


def _add_fact(resource: _Resource, facts: dict[str, Any], orders: Orders) -> None:
    kind = resource.resource_type
    if kind == "Patient":
        facts["sex"] = resource.gender if resource.gender in ("female", "male") else None
        if born := re.match(r"(\d{4})(?:-(\d\d))?", resource.birth_date):
            today = date.today()
            _add_value(
                "age",
                {"age": today.year - int(born[1]) + (today.month - int(born[2] or 7)) / 12},
                facts,
                orders,
            )
    elif kind in ("Condition", "AllergyIntolerance") and not _OVER & resource.clinical_status.codes:
        names = facts.setdefault("conditions" if kind == "Condition" else "allergies", [])
        # SNOMED CT adds a tag: "Asthma (disorder)".
        name = re.sub(r" \((?:disorder|finding|substance|product|situation)\)$", "", resource.code.name)
        if not name:
            orders.nameless.append(kind)
        elif name not in names:
            names.append(name)
    elif kind == "Observation":
        _add_observation(resource, facts, orders)


def _add_observation(resource: _Resource, facts: dict[str, Any], orders: Orders) -> None:
    name = next((name for name, codes in _LOINC.items() if codes & resource.code.codes), None)
    value, unit = (
        resource.value_quantity.value,
        (resource.value_quantity.unit or resource.value_quantity.code).lower(),
    )
    if name == "pregnant":
        facts[name] = _PREGNANT in resource.value_codeable_concept.codes or None
    elif name is None or value is None:
        return
    elif name == "potassium":
        facts[name] = value
    elif name == "egfr":
        _add_value(name, {"egfr": value}, facts, orders)
    elif name == "weight" and unit in _KILOGRAMS:
        _add_value(name, {"weight_kg": value * _KILOGRAMS[unit]}, facts, orders)
    elif name == "creatinine" and (unit == "mg/dl" or unit[1:] == "mol/l"):
        _add_value(name, {"creatinine": value * {"mg/dl": 88.4, "mmol/l": 1000}.get(unit, 1)}, facts, orders)
    else:
        orders.unread.append((name, resource.value_quantity.written))


def _add_value(name: str, value: dict[str, float], facts: dict[str, Any], orders: Orders) -> None:
    try:
        GivenPatient.model_validate(value)
        facts |= value
    except ValueError:
        orders.unread.append((name, f"{next(iter(value.values())):g}"))
