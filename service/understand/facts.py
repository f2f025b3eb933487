"""A record as a list of facts that a person can read, each under a key by which it can be changed."""

from collections.abc import Iterator

from medcite.datafiles import say
from medcite.lexicon import Lexicon
from medcite.lexicon.measures import load_measures
from medcite.service.schema.record import Record
from medcite.service.schema.regimen import Medicine
from medcite.text.language import Language

_STATES = ("pregnancy", "breastfeeding")
_FIELDS = {
    "age": ("age_years", "age_group"),
    "sex": ("sex",),
    "weight": ("weight_kg",),
    "pregnancy": ("pregnant", "pregnancy_weeks"),
    "breastfeeding": ("breastfeeding",),
    "duration": ("duration_days",),
    "severity": ("severity",),
}


def finding_key(concept: str, lexicon: Lexicon) -> str:
    if concept in _STATES:
        return concept
    return f"{'symptom' if lexicon.is_symptom(concept) else 'condition'}:{concept}"


def list_facts(record: Record, lexicon: Lexicon, language: Language, amounts: bool = True) -> dict[str, str]:
    """By key: a kind, and for most kinds a colon and a concept. Nothing that was denied is listed."""
    return dict(_Wording(record, lexicon, language, amounts).facts())


def forget(key: str, record: Record) -> None:
    kind, _, name = key.partition(":")
    for field in _FIELDS.get(kind, ()):
        setattr(record, field, None)
    if kind == "allergy":
        record.allergies = [other for other in record.allergies if other != name]
        record.other_allergies = [other for other in record.other_allergies if other != name]
        record.allergies_known &= bool(record.allergies or "allergy:" in record.sources) and bool(name)
    elif kind == "medicine":
        record.regimen.medicines = [one for one in record.regimen.medicines if one.concept != name]
        record.unknown_medicines = [other for other in record.unknown_medicines if other != name]
    elif kind == "measurement":
        record.vitals.pop(name, None)
    else:
        record.findings.pop(name or kind, None)
    record.sources.pop(key, None)
    record.unsure.pop(key, None)


def copy_fact(key: str, source: Record, target: Record) -> None:
    kind, _, name = key.partition(":")
    for field in _FIELDS.get(kind, ()):
        setattr(target, field, getattr(source, field))
    lists = {"allergy": ("allergies", "other_allergies"), "medicine": ("unknown_medicines",)}
    for field in lists.get(kind, ()):
        if name in getattr(source, field) and name not in getattr(target, field):
            getattr(target, field).append(name)
    if kind == "medicine" and name not in target.drugs:
        kept = [one for one in target.regimen.medicines if one.concept != name]
        target.regimen.medicines = kept + [
            one.model_copy() for one in source.regimen.medicines if one.concept == name
        ]
    elif kind == "measurement" and name in source.vitals:
        target.vitals[name] = source.vitals[name]
    elif (name := name or kind) in source.findings and kind not in lists:
        target.findings[name] = source.findings[name]
        target.qualities |= {name: source.qualities[name]} if name in source.qualities else {}
    if key in source.sources:
        target.sources[key] = source.sources[key]


class _Wording:
    def __init__(self, record: Record, lexicon: Lexicon, language: Language, amounts: bool) -> None:
        self._record, self._lexicon, self._language, self._amounts = record, lexicon, language, amounts

    def facts(self) -> Iterator[tuple[str, str]]:
        for key, text in (*self._traits(), *self._medicines(), *self._findings()):
            yield key, self._say("unsure", fact=text) if key in self._record.unsure else text

    def _traits(self) -> Iterator[tuple[str, str]]:
        record = self._record
        if record.age_years:
            yield "age", self._length("age", record.age_years * 365.25, months_until=2 * 365)
        elif record.age_group == "infant":
            yield "age", self._say("infant")
        if record.sex and "sex" in record.sources:
            yield "sex", self._say(record.sex)
        if record.weight_kg:
            yield "weight", self._say("weight", n=_number(record.weight_kg))
        if record.pregnant:
            weeks = record.pregnancy_weeks
            plain = "maybe_pregnant" if "pregnancy" in record.suspected else "pregnant"
            yield "pregnancy", self._say("pregnant_weeks", n=round(weeks)) if weeks else self._say(plain)
        if record.breastfeeding:
            yield "breastfeeding", self._say("breastfeeding")

    def _medicines(self) -> Iterator[tuple[str, str]]:
        record = self._record
        for one in record.regimen.medicines:
            if one.use in ("taking", "stopped") and one.kind(self._lexicon) != "substance":
                name = (
                    self._lexicon[one.concept].name(self._language)
                    if one.concept in self._lexicon
                    else one.name
                )
                wording = "took" if one.use == "taking" and not one.ongoing else one.use
                yield f"medicine:{one.concept}", self._say(wording, name=name) + self._amount(one)
        for name in record.unknown_medicines:
            yield f"medicine:{name}", self._say("taking_unknown", name=name)
        for name in record.allergies:
            yield (
                f"allergy:{name}",
                self._say("reaction" if name in record.suspected else "allergy", name=self._name(name)),
            )
        for name in record.other_allergies:
            yield f"allergy:{name}", self._say("allergy", name=name)
        if record.allergies_known and not record.allergies:
            yield "allergy:", self._say("no_allergies")

    def _findings(self) -> Iterator[tuple[str, str]]:
        record, lexicon = self._record, self._lexicon
        told = [name for name, context in record.findings.items() if context in ("present", "past")]
        told = [name for name in told if name in lexicon and name not in (*_STATES, *record.gone)]
        told = [name for name in told if lexicon.is_symptom(name) or lexicon[name].kind == "condition"]
        told = [
            name
            for name in told
            if "unlisted" not in lexicon[name].parents and "catch_all" not in lexicon[name].parents
        ]
        present = [name for name in told if record.findings[name] == "present"]
        for name in told:
            if not any(other != name and name in lexicon.lineage(other) for other in present):
                text = self._name(name)
                text = self._say("suspected", name=text) if name in record.suspected else text
                yield finding_key(name, lexicon), text if name in present else self._say("past", name=text)
        for name, value in record.vitals.items():
            if name in load_measures():
                yield f"measurement:{name}", self._say(f"measure_{name}", n=_number(value))
        if "duration" in record.sources and present and (days := record.duration_days or 0) >= 1 / 24:
            yield "duration", self._length("lasted", days, months_until=365)
        if record.severity is not None:
            yield "severity", self._say("severity", n=_number(record.severity))

    def _amount(self, medicine: Medicine) -> str:
        """Only what was said."""
        dosing = medicine.dosing
        if not self._amounts or medicine.use != "taking" or not dosing.amounts:
            return ""
        unit = self._say("unit") if dosing.unit == "unit" else f" {dosing.unit}"
        said = " + ".join(_number(amount.value) + unit for amount in dosing.amounts) + "/kg" * dosing.per_kg
        if dosing.whole_day:
            said = self._say("in_a_day", amount=said)
        elif times := dosing.times_a_day:
            said = self._say(
                "daily" if times >= 1 else "weekly",
                amount=said,
                n=_number(times if times >= 1 else times * 7),
            )
        return self._say("amount", amount=said)

    def _length(self, what: str, days: float, months_until: float) -> str:
        units = (
            ("hours", 1 / 24, 1),
            ("days", 1, 60 if what == "age" else 29),
            ("months", 30.44, months_until - 15),
        )
        unit, size = next(((unit, size) for unit, size, limit in units if days < limit), ("years", 365.25))
        return self._say(f"{what}_{unit}", n=_number(max(round(2 * days / size) / 2, 0.5)))

    def _name(self, concept: str) -> str:
        return self._lexicon[concept].name(self._language) if concept in self._lexicon else concept

    def _say(self, key: str, **values: object) -> str:
        return say(f"record.{key}", self._language, **values)


def _number(value: float) -> str:
    return f"{round(value, 3):g}"
