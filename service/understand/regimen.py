"""Notes the medicines of a message in the conversation's regimen."""

from medcite.datafiles import say
from medcite.lexicon.dose_forms import form_name, is_modified_release, read_form
from medcite.service.schema.regimen import Medicine, Regimen, Use
from medcite.service.schema.turn import Turn
from medcite.service.understand.naming import Named, find_named
from medcite.service.understand.pairing import kept_apart
from medcite.text.amounts import NAME
from medcite.text.cues import says
from medcite.text.dose_reader import read_dosing
from medcite.text.forms import match_form
from medcite.text.language import Language
from medcite.text.quantities import find_quantities

_DAYS = {"hour": 1 / 24, "day": 1, "week": 7, "month": 30, "year": 365}
_NAMED_PERIODS = {"days_ago": 1, "weeks_ago": 7, "months_ago": 30, "years_ago": 365}
_MOST_MEDICINES = 60


def note_medicines(turn: Turn) -> None:
    regimen, patient, text = turn.record.regimen, turn.record, turn.reading.matchable
    found = find_named(text, turn.lexicon)
    if _take_allergy_answer(turn, found):
        return
    named = [one for one in found if _is_the_patients(one, turn)]
    allergens = [one for one in named if _is_allergen(one)]
    _note_reactions(allergens, turn)
    if says("request.refers_back", text) and allergens == named and not regimen.named:
        allergens = []  # "I'm allergic to it, can I still take it?"
    named = _without_declined([one for one in named if one not in allergens], text)

    earlier = regimen.in_question
    for one in named:
        medicine = _remember(regimen, one, text, turn.language)
        if _is_someone_elses(one, turn):
            medicine.use, medicine.prescribed, medicine.unprescribed = "planned", False, True
        elif medicine.use == "stopped" and len(named) == 1 and says("message.take_again", text):
            medicine.use = "planned"
    regimen.misspelt = {o.mention.wording: o.mention.concept.name(turn.language) for o in named if o.misspelt}
    regimen.named = list(dict.fromkeys(one.mention.concept.id for one in named))
    about_others = not named and not allergens and bool(found)
    if earlier and not about_others and _goes_on_about_earlier(turn, named):
        regimen.named = list(dict.fromkeys([*(medicine.concept for medicine in earlier), *regimen.named]))
        if not named:
            if turn.reading.intent == "general_chat":
                turn.reading.intent = "drug_query"
            _add_details(regimen.get(regimen.asked_strength or "") or earlier[-1], text)
    regimen.asked_strength = None

    patient.drugs = [medicine.concept for medicine in turn.record.combined if medicine.use == "taking"]
    turn.reading.apart = kept_apart(turn)


def read_medicine(named: Named, text: str, language: Language, earlier: Medicine | None = None) -> Medicine:
    concept, words = named.mention.concept, " ".join(named.words)
    medicine = earlier.model_copy() if earlier else Medicine(concept=concept.id, name=concept.name(language))
    if (use := _use(named, words)) in ("taking", "stopped") or medicine.use == "asked":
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
        _add_details(medicine, words)
    return medicine


def _own_clause(named: Named) -> str:
    return next(words for words in named.words if NAME in words)


def _add_details(medicine: Medicine, words: str) -> None:
    medicine.dosing = read_dosing(words, medicine.dosing)
    if says("message.prescribed", words) and not says("request.unprescribed", words):
        medicine.prescribed, medicine.unprescribed = True, False
    elif says("request.unprescribed", words):
        medicine.prescribed, medicine.unprescribed = False, True


def _use(named: Named, words: str) -> Use:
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


def _days_since(words: str) -> float | None:
    for quantity in find_quantities(words):
        if quantity.unit in _DAYS and (
            says("message.ago", words[quantity.end :]) or says("message.since_stop", words[: quantity.start])
        ):
            return (quantity.low or quantity.value) * _DAYS[quantity.unit]
    return next((days for name, days in _NAMED_PERIODS.items() if says(f"message.{name}", words)), None)


def _is_the_patients(named: Named, turn: Turn) -> bool:
    if says("message.not_taken", named.before) and not says("message.not_yet", _own_clause(named)):
        return False
    if says("message.a_relatives", named.after) and says("message.for_myself", turn.reading.matchable):
        return False
    if not _is_someone_elses(named, turn):
        return True
    return any(says(f"request.{name}", " ".join(named.words)) for name in ("unprescribed", "me_too"))


def _without_declined(named: list[Named], text: str) -> list[Named]:
    """A drug that was turned down drops out only where the question is about another."""
    if says("request.joined", text) or says("request.refers_back", text):
        return named
    return [one for one in named if not says("message.never_taken", " ".join(one.words))] or named


def _is_someone_elses(named: Named, turn: Turn) -> bool:
    contexts = {o.context for o in turn.reading.observed if named.start <= o.mention.start < named.end}
    return contexts == {"other_person"}


def _is_allergen(named: Named) -> bool:
    return says("message.allergic_to", named.before) or says("message.allergy_after", named.after)


def _note_reactions(allergens: list[Named], turn: Turn) -> None:
    """A drug that once gave them a rash counts as an allergy, though they don't call it one."""
    patient = turn.record
    for named in allergens:
        reaction = says("message.reaction", f"{named.before[-30:]}{NAME}{named.after}")
        if reaction and not says("message.no_reaction", named.before + named.after):
            patient.allergies = list(dict.fromkeys([*patient.allergies, named.mention.concept.id]))


def _goes_on_about_earlier(turn: Turn, named: list[Named]) -> bool:
    text = turn.reading.matchable
    if named:
        alone = len({one.mention.concept.id for one in named}) == 1
        return alone and says("message.with_it", text)
    if _gives_an_amount(turn):
        return True
    if turn.record.regimen.asked_strength or turn.reading.intent == "drug_query":
        return not says("request.asks_for_a_drug", text)
    asks_dose = says("request.asks_dose", text) and not says("request.about_food", text)
    return asks_dose or says("request.refers_back", text)


def _gives_an_amount(turn: Turn) -> bool:
    """With no name: "two more", or "I now take three each evening"."""
    text = turn.reading.matchable
    if says("request.about_food", text):
        return False
    if says("message.one_more", text):
        return True
    return turn.reading.intent == "general_chat" and bool(read_dosing(text).amounts)


def _remember(regimen: Regimen, named: Named, text: str, language: Language) -> Medicine:
    """Two forms of one ingredient are two medicines. Otherwise the name adds to what was known."""
    medicine = read_medicine(named, text, language)
    namesakes = [known for known in regimen.medicines if known.concept == medicine.concept]
    same = next((known for known in reversed(namesakes) if not _are_two_forms(known, medicine)), None)
    if same:
        medicine = read_medicine(named, text, language, same)
    elif namesakes:
        for one in (*namesakes, medicine):
            kind = "form_modified" if one.modified_release else "form_plain"
            name, form = named.mention.concept.name(language), form_name(one.form, language)
            one.name = say(f"checks.{kind}", language, drug=name, form=form)
    others = [known for known in regimen.medicines if known is not same]
    regimen.medicines = [*others, medicine][-_MOST_MEDICINES:]
    return medicine


def _are_two_forms(first: Medicine, second: Medicine) -> bool:
    differ = (first.form, first.modified_release) != (second.form, second.modified_release)
    return bool(first.form and second.form) and differ


def _take_allergy_answer(turn: Turn, named: list[Named]) -> bool:
    """Whether the message, a bare "no" or a bare name, answers the question that the last reply asked."""
    patient, regimen, text = turn.record, turn.record.regimen, turn.reading.matchable
    was_open, regimen.allergy_question_open = regimen.allergy_question_open, False
    if not was_open:
        return False
    rest = text
    for one in reversed(named):
        rest = rest[: one.start] + rest[one.end :]
    if named and says("message.names_only", rest):
        patient.allergies = list(dict.fromkeys([*patient.allergies, *(o.mention.concept.id for o in named)]))
    elif not says("message.no_answer", text):
        return False
    patient.allergies_known = True
    return True


def medicines_dosed_in(text: str, turn: Turn) -> list[Medicine]:
    """The medicines that the text names or, where it names none, those in question."""
    matchable = match_form(text)
    named = [one for one in find_named(matchable, turn.lexicon) if one.mention.concept.kind != "substance"]
    if named:
        return [read_medicine(one, matchable, turn.language) for one in named]
    dosing = read_dosing(matchable)
    return [medicine.model_copy(update={"dosing": dosing}) for medicine in turn.record.regimen.in_question]
