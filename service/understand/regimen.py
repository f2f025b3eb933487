"""Reads one medicine from the words about it: its form, its amounts, and what the cues say of its use."""

from medcite.lexicon.dose_forms import is_modified_release, read_form
from medcite.service.schema.regimen import Medicine, Use
from medcite.service.understand.naming import Named
from medcite.text.amounts import NAME
from medcite.text.cues import says
from medcite.text.dose_reader import read_dosing
from medcite.text.language import Language
from medcite.text.quantities import find_quantities

_DAYS = {"hour": 1 / 24, "day": 1, "week": 7, "month": 30, "year": 365}
_NAMED_PERIODS = {"days_ago": 1, "weeks_ago": 7, "months_ago": 30, "years_ago": 365}


def read_medicine(
    named: Named, text: str, language: Language, earlier: Medicine | None = None, use: Use | None = None
) -> Medicine:
    """What the words leave unsaid is kept from `earlier`. Without `use`, the cues decide it."""
    concept, words = named.mention.concept, " ".join(named.words)
    medicine = earlier.model_copy() if earlier else Medicine(concept=concept.id, name=concept.name(language))
    if (use := use or cued_use(named)) in ("taking", "stopped") or medicine.use == "asked":
        medicine.use = use
    if use == "stopped":
        medicine.stopped_days = _days_since(words)
    before, _, after = _own_clause(named).partition(NAME)
    reach = 7 if language == "zh" else 24
    beside = f"{before[-reach:]}{text[named.start : named.end]}{after[:reach]}"
    if any(stated := read_form(beside)):
        medicine.form, medicine.route = stated
    medicine.modified_release = medicine.modified_release or is_modified_release(beside)
    if concept.kind != "substance":
        add_details(medicine, words)
    return medicine


def add_details(medicine: Medicine, words: str) -> None:
    medicine.dosing = read_dosing(words, medicine.dosing)
    if says("message.prescribed", words) and not says("request.unprescribed", words):
        medicine.prescribed, medicine.unprescribed = True, False
    elif says("request.unprescribed", words):
        medicine.prescribed, medicine.unprescribed = False, True


def cued_use(named: Named) -> Use:
    words = " ".join(named.words)
    clause = f"{named.before}{NAME}{named.after}"
    before, _, after = _own_clause(named).partition(NAME)
    near = " ".join(before.split(" ")[-5:])  # "I stopped running, and take ..." stops no medicine
    if (
        says("message.stopped", f"{near}{NAME}{after}")
        or says("message.switched_from", before)
        or says("message.replaced", named.after)
    ):
        return "stopped"
    if says("message.stopped_it", words):
        return "stopped"
    if says("message.switched_to", named.before):
        return "taking"
    if says("message.taking", named.before) or says("message.taking_after", named.after):
        return "taking"
    if says("message.prescribed", words) or (len(named.words) > 1 and says("message.still_taking", words)):
        return "taking"
    return "planned" if says("message.planned", clause) else "asked"


def _own_clause(named: Named) -> str:
    return next(words for words in named.words if NAME in words)


def _days_since(words: str) -> float | None:
    for quantity in find_quantities(words):
        if quantity.unit in _DAYS and (
            says("message.ago", words[quantity.end :]) or says("message.since_stop", words[: quantity.start])
        ):
            return (quantity.low or quantity.value) * _DAYS[quantity.unit]
    return next((days for name, days in _NAMED_PERIODS.items() if says(f"message.{name}", words)), None)
