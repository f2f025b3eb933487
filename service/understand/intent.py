"""What kind of message this is."""

from medcite.lexicon import Lexicon
from medcite.lexicon.drug_names import MEDICINE_KINDS
from medcite.service.schema.reading import Reading
from medcite.service.schema.reply import Intent
from medcite.service.understand.matching import Match
from medcite.service.understand.vocabulary import Scanned
from medcite.text.clauses import Span
from medcite.text.language import HAN

_MANY_SYMPTOMS = 3
_STORY_CHARACTERS = 35
_CASE_NOTE_CHARACTERS, _ACCOUNT_CHARACTERS = 100, 240


def is_personal(scanned: Scanned, symptoms: list[Span], has_particulars: bool) -> bool:
    """The message may tell of someone's trouble. Only a recognisably general question doesn't."""
    if not scanned.cues("general_question") or scanned.cues("narrative"):
        return True
    if scanned.cues("general_subject") or not symptoms:
        return False
    is_stated = any(not scanned.is_question(start) for start, _ in symptoms)
    is_dated = bool(scanned.cues("acute") or scanned.cues("sudden") or has_particulars)
    is_long = len(HAN.findall(scanned.text)) >= _STORY_CHARACTERS  # many write a whole story without a comma
    return is_stated or is_dated or is_long or len({start for start, _ in symptoms}) >= _MANY_SYMPTOMS


def asks_about_own_sign(scanned: Scanned, matches: list[Match], lexicon: Lexicon) -> bool:
    """胸口疼是什么原因 is typed by someone whose chest hurts; 胸痛的原因有哪些 need not be."""
    asked = {start for start, _ in scanned.cues("asks_own_cause")}
    if not asked or scanned.cues("general_subject"):
        return False
    return any(match.end in asked and "alarm_sign" in lexicon.lineage(match.concept.id) for match in matches)


def read_intent(scanned: Scanned, message: Reading, has_readings: bool, lexicon: Lexicon) -> Intent:
    """Any intent but `emergency`, which the risk gate sets."""
    concepts = [item.mention.concept for item in message.observed]
    suffers = any(
        o.context == "present" and lexicon.is_symptom(o.mention.concept.id) for o in message.observed
    )
    medicines = [
        item
        for item in message.observed
        if item.mention.concept.kind in ("ingredient", "product", "class") and item.context != "denied"
    ]
    if medicines and (not suffers or _asks_about_medicine(scanned, message)):
        return "drug_query"
    if suffers:
        return "symptom_inquiry"
    asks = bool(scanned.cues("question")) or "?" in scanned.text
    is_case_note = len(scanned.text) > _CASE_NOTE_CHARACTERS and bool(scanned.cues("stated_age"))
    if message.personal and (has_readings or is_case_note) and not asks:
        return "symptom_inquiry"
    if has_readings or any(concept.kind not in MEDICINE_KINDS for concept in concepts):
        return "symptom_inquiry" if message.personal and scanned.cues("asks_cause") else "disease_query"
    if scanned.cues("medicine_word"):
        return "drug_query"
    is_told = any(not scanned.is_question(start) for start, _ in scanned.cues("part")[:20])
    if message.personal and (is_told or scanned.cues("complaint")):
        return "symptom_inquiry"
    if scanned.cues("drug_question") and not scanned.cues("health_word"):
        return "drug_query" if scanned.cues("dosing_word") else "general_chat"
    return "disease_query" if scanned.cues("health_word") or scanned.cues("part") else "general_chat"


def _asks_about_medicine(scanned: Scanned, message: Reading) -> bool:
    """The question is about the medicine, and the symptom only says what it is for."""
    # In a long English account, a stray "okay" or "dose" asks nothing.
    is_account = message.language == "en" and len(scanned.text) > _ACCOUNT_CHARACTERS
    if any(not is_account or scanned.is_question(start) for start, _ in scanned.cues("drug_question")):
        return True
    if scanned.cues("asks_cause") or scanned.cues("asks_remedy"):
        return False
    return any(
        item.mention.concept.kind in MEDICINE_KINDS and scanned.is_question(item.mention.start)
        for item in message.observed
    )
