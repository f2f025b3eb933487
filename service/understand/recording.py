"""Adds a reading to the records of the people whom it tells of. A later statement corrects an earlier one."""

from medcite.datafiles import say
from medcite.lexicon import Lexicon
from medcite.lexicon.dose_forms import form_name
from medcite.service.schema.reading import Observed, Reading, Stated, ToldMedicine
from medcite.service.schema.record import WRITER, Context, Record, Source
from medcite.service.schema.state import State
from medcite.service.understand.facts import copy_fact, finding_key, forget
from medcite.text.clauses import Cover, split_clauses
from medcite.text.forms import match_form
from medcite.text.masking import hide, identifiers, mask

# When a message gives a finding several contexts, the earlier one here stands.
_PRECEDENCE: tuple[Context, ...] = ("present", "past", "denied", "hypothetical")
_STATES = {"pregnancy": "pregnant", "breastfeeding": "breastfeeding"}
_KEYS = {
    **dict.fromkeys(("age_years", "age_group", "age_at_most"), "age"),
    **dict.fromkeys(("pregnant", "pregnancy_weeks"), "pregnancy"),
    **{"weight_kg": "weight", "duration_days": "duration", "allergies_known": "allergy:"},
}
_FEVER_CELSIUS = 37.5
_MOST_MEDICINES = 60
_MOST_WORDS = 160  # characters of the patient's own that a fact keeps


class Recorder:
    def __init__(self, reading: Reading, state: State, lexicon: Lexicon, turn: int | None) -> None:
        self._reading, self._state, self._lexicon, self._turn = reading, state, lexicon, turn
        shown = hide(identifiers(reading.text), mask(reading.text))
        parts = [shown[slice(*span)] for span in split_clauses(shown, ",;.!?，；。！？\n")]
        self._written = [(match_form(part), part) for part in parts]

    def record(self) -> None:
        reading, records = self._reading, self._state.records
        findings = [o for o in reading.mentions if o.mention.concept.kind in ("finding", "condition")]
        findings = [item for item in findings if item.context in _PRECEDENCE]
        # 花粉过敏 is an allergy, and no diagnosis of hay fever.
        allergens = Cover(
            [one.span for one in reading.medicines if not one.known and one.stance == "allergic"]
        )
        findings = [o for o in findings if not allergens.holder(o.mention.start, o.mention.start + 1)]
        told: set[tuple[int, str]] = set()
        for item in sorted(findings, key=lambda item: _PRECEDENCE.index(item.context)):
            if item.context == "present" or (item.person, item.mention.concept.id) not in told:
                self._finding(item, records[item.person])
            told.add((item.person, item.mention.concept.id))
        for stated in reading.stated:
            self._trait(stated, records[stated.person])
        for one in reading.medicines:
            self._medicine(one, records[one.person])
        for record in records:
            _settle(record)

    def take_back(self, place: int, before: Record) -> None:
        """After a correction, withdraws what the last turn recorded at `place`, where `before` stood."""
        reading, record, last = self._reading, self._state.records[place], (self._turn or 0) - 1
        keys = [key for key, source in before.sources.items() if source.turn == last]
        is_disowned = "not_the_writer" in reading.asks and record.person == WRITER
        # "Sorry, I meant my father" names another person and tells nothing new of them.
        is_misnamed = (
            "says_replaced" in reading.asks
            and not reading.questions
            and all(
                any(key.endswith(f":{item.mention.concept.id}") for key in keys) for item in reading.mentions
            )
        )
        if place != reading.person and (is_disowned or is_misnamed):
            named = {o.mention.concept.id for o in reading.mentions}
            for key in [key for key in before.sources if key.rpartition(":")[2] in named] or keys:
                copy_fact(key, before, self._state.record)
                forget(key, record)
        elif "corrects" not in reading.asks or "adds" in reading.asks:
            return
        elif "long_ago" in reading.asks and not any(o.context == "present" for o in reading.observed):
            past = [name for name in record.findings if finding_key(name, self._lexicon) in keys]
            record.findings |= {name: "past" for name in past if record.findings[name] == "present"}
        elif place == reading.person and not any(one.stance.startswith("not_") for one in reading.medicines):
            # One name for one: of a list, we can't tell which was wrong.
            for kind, stance in (("allergy", "allergic"), ("medicine", "taking")):
                old = [key for key in keys if key.startswith(f"{kind}:")]
                new = [f"{kind}:{one.medicine.concept}" for one in reading.medicines if one.stance == stance]
                if len(old) == len(new) == 1 and old != new and "says_replaced" in reading.asks:
                    forget(old[0], record)

    def _source(self, key: str, position: int, record: Record) -> None:
        """The clause as written. Its offsets differ from the match form's, so its words find it."""
        text = self._reading.matchable
        clause = next((span for span in self._reading.clauses if position <= span[1]), (0, 0))
        sought = (
            text[slice(*clause)].strip(),
            text[position : position + 4].strip(),
            text[position : position + 1],
        )
        words = next((part for piece in sought for form, part in self._written if piece in form), "")
        record.sources[key] = Source(words=words[:_MOST_WORDS], turn=self._turn)

    def _trait(self, stated: Stated, record: Record) -> None:
        name, value = stated.name, stated.value
        if name in ("age_group", "age_at_most") and record.age_years is not None:
            return
        if name == "sex" and record.sex and "corrects" not in self._reading.asks:
            return
        if name in ("age_years", "age_at_most"):
            record.set_age(float(value))
        elif name in Record.model_fields:
            setattr(record, name, value)
        else:
            record.vitals[name] = float(value)
            name = f"measurement:{name}"
        if name == "pregnant":
            record.findings["pregnancy"] = "present" if value else "denied"
            record.suspected = [other for other in record.suspected if other != "pregnancy"]
        if stated.shown:
            self._source(_KEYS.get(name, name), stated.position, record)
        else:
            record.sources.pop(_KEYS.get(name, name), None)

    def _finding(self, item: Observed, record: Record) -> None:
        name, context = item.mention.concept.id, item.context
        known, is_symptom = record.findings.get(name, context), self._lexicon.is_symptom(name)
        was_present = record.findings.get(name) == "present"
        is_asked = any(start <= item.mention.start < end for start, end in self._reading.questions)
        # A symptom that has passed still counts for triage, unless it was told in error.
        is_revisable = item.mention.concept.kind == "condition" and not is_symptom
        overrides = context in ("denied", "past") and (is_revisable or "corrects" in self._reading.asks)
        if (overrides and not is_asked) or known not in _PRECEDENCE:
            known = context
        record.findings[name] = min(known, context, key=_PRECEDENCE.index)
        if context == "present" and is_revisable:
            is_suspected = item.hedged and (name in record.suspected or not was_present)
            record.suspected = [other for other in record.suspected if other != name] + [name] * is_suspected
        if context == "present":
            record.qualities[name] = sorted({*record.qualities.get(name, ()), *item.qualities})
            record.gone = [other for other in record.gone if other != name]
        elif context in ("denied", "past") and is_symptom:
            kinds = (
                f
                for f, now in record.findings.items()
                if now == "present" and name in self._lexicon.lineage(f)
            )
            told = {o.mention.concept.id for o in self._reading.mentions if o.context == "present"}
            record.gone = list(dict.fromkeys([*record.gone, *(f for f in kinds if f not in told)]))
        if record.findings[name] == context:
            self._source(finding_key(name, self._lexicon), item.mention.start, record)

    def _medicine(self, told: ToldMedicine, record: Record) -> None:
        medicine, stance = told.medicine, told.stance
        key = f"{'allergy' if stance.endswith('allergic') else 'medicine'}:{medicine.concept}"
        if stance.startswith("not_") or (stance == "stopped" and not told.known):
            forget(key, record)
            return
        if stance == "allergic":
            allergies = record.allergies if told.known else record.other_allergies
            allergies += [] if medicine.concept in allergies else [medicine.concept]
            record.allergies_known |= told.known
            record.suspected = [name for name in record.suspected if name != medicine.concept]
            record.suspected += [medicine.concept] * (told.hedged and key not in record.sources)
        elif told.known:
            self._add_to_regimen(told, record)
        elif stance == "taking" and medicine.concept not in record.unknown_medicines:
            record.unknown_medicines = [*record.unknown_medicines, medicine.concept][-_MOST_MEDICINES:]
        if stance not in ("allergic", "taking", "stopped"):
            return
        is_new = key not in record.sources
        self._source(key, told.span[0], record)
        if told.rival is None:
            record.unsure.pop(key, None)
        elif is_new:
            record.unsure[key] = told.rival

    def _add_to_regimen(self, told: ToldMedicine, record: Record) -> None:
        medicine, language = told.medicine, self._reading.language
        same = next((one for one in reversed(record.regimen.medicines) if one.is_same(medicine)), None)
        others = [one for one in record.regimen.medicines if one is not same]
        if not same and (namesakes := [one for one in others if one.concept == medicine.concept]):
            for one in (*namesakes, medicine):
                kind = "form_modified" if one.modified_release else "form_plain"
                name, form = self._lexicon[one.concept].name(language), form_name(one.form, language)
                one.name = say(f"checks.{kind}", language, drug=name, form=form)
        medicines = [*others, medicine]
        # What is only asked about makes room before what is taken does.
        spare = sorted(medicines, key=lambda one: one.use == "taking")[
            : max(len(medicines) - _MOST_MEDICINES, 0)
        ]
        record.regimen.medicines = [one for one in medicines if one not in spare]


def _settle(record: Record) -> None:
    """What follows from the facts."""
    if record.vitals.get("temperature", 0) > _FEVER_CELSIUS:
        record.findings["fever"] = "present"
    for concept, field in _STATES.items():
        if (context := record.findings.get(concept)) in ("present", "denied", "past"):
            setattr(record, field, {"present": True, "denied": False}.get(context))
    if record.pregnant:
        record.sex = "female"
        if record.age_group in ("infant", "child") and (record.age_years or 0) < 10:
            record.age_years, record.age_group = None, "adult"  # 宝宝 is the baby that she carries
    elif "pregnancy" in record.findings:
        record.pregnancy_weeks = None
