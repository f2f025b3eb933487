"""Reads the lines of a prescription: each medicine with its amount, and whatever words were left over."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from medcite.lexicon import Concept, Lexicon
from medcite.lexicon.concept_lists import concept_lists
from medcite.lexicon.dose_forms import find_routes, is_modified_release, read_form, without_forms
from medcite.service.schema.regimen import Medicine
from medcite.service.understand.naming import Named, find_named
from medcite.service.understand.regimen import read_medicine
from medcite.text.amounts import DOSE_UNITS, NAME
from medcite.text.cues import cue, says
from medcite.text.dose_reader import read_order, spelt_out
from medcite.text.dosing import Amount, Dosing
from medcite.text.forms import match_form
from medcite.text.language import Language
from medcite.text.quantities import find_quantities
from medcite.text.schedule import find_frequencies, find_occasions
from medcite.text.strengths import find_compound

_WORDS = re.compile(r"[㐀-鿿]+|[^\W\d_㐀-鿿]+(?:[ '-][^\W\d_㐀-鿿]+)*")
_BRAND = re.compile(rf"(?<={NAME})([^\d(]{{0,12}})\([^\d()]{{2,24}}\)")  # or the maker
_SMALLEST_TUBE = 5000  # mg
_SCHEDULE_CUES = (
    "daily",
    "weekly",
    "monthly",
    "as_needed",
    "single_dose",
    "next_step",
    "weekdays",
    "same_day",
)


@dataclass
class Order:
    """One medicine of a line."""

    medicine: Medicine
    written: str  # its name, with its form, as the line has it
    misspelt: str = ""


@dataclass
class ReadLine:
    text: str
    orders: list[Order] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # words that are neither a known medicine nor directions


def read_line(line: str, lexicon: Lexicon, language: Language) -> ReadLine:
    text, read = match_form(line), ReadLine(line)
    named = _compounds(_medicines(text, lexicon), text, lexicon)
    if not named:
        read.unread.append(line)
        return read
    cuts = [0, *(_boundary(text, one, other) for one, other in pairwise(named)), len(text)]
    for one, (start, end) in zip(named, pairwise(cuts), strict=True):
        words = _BRAND.sub(r"\1 ", text[start : one.start] + NAME + text[one.end : end])
        percent = cue("dosing.percent").search(words)
        words, unread, unsure = _own_words(spelt_out(words, order=True), lexicon)
        medicine = _medicine(one, text, words, language, lexicon)
        medicine.dosing.unread += unsure
        if percent and medicine.dosing.amounts and medicine.dosing.unit == "mL":
            medicine.dosing.strength = medicine.dosing.strength or 10 * float(percent[1] or percent[2])
        if any(f"{run}{NAME}" in words or f"{NAME}{run}" in words for run in unsure if _may_be_name(run)):
            medicine.dosing = Dosing(unread=unsure)  # its amount is not of the drug that was recognised
        medicine.dosing.unread = [words.replace(NAME, "").strip(" ,") for words in medicine.dosing.unread]
        written = text[one.start : one.end] + _form_words(text[one.end : end])
        read.orders.append(Order(medicine, written, one.mention.wording if one.misspelt else ""))
        # Words with an amount of their own may be another medicine's, so they stay with the line.
        read.unread += [words for words in unread if words not in unsure or _has_directions(words)]
    _share_directions(read.orders, text)
    return read


def _medicines(text: str, lexicon: Lexicon) -> list[Named]:
    """Without the fluid that a drug is given in, and the food and drink that its directions name."""
    named = find_named(text, lexicon)
    drugs = [one for one in named if one.mention.concept.kind != "substance"]
    active = [one for one in drugs if one.mention.concept.id not in concept_lists().fillers]
    specific = [one for one in active if one.mention.concept.kind != "class"]
    # After a name, a class says what the drug is for: 奥美拉唑 20mg qd 抑酸药.
    return (
        [one for one in active if one in specific or not specific or _opens_item(text, one)] or drugs or named
    )


def _compounds(named: list[Named], text: str, lexicon: Lexicon) -> list[Named]:
    """厄贝沙坦氢氯噻嗪 and losartan-HCTZ are one medicine each."""
    joined: list[Named] = []
    for one in named:
        last = joined[-1] if joined else None
        between = text[last.end : one.start] if last else ""
        if last and _is_named_again(last, one, between):
            last.mention, last.end = one.mention, one.end
            continue
        # Names with only a space between them are a list, unless two strengths follow.
        if (
            last
            and (between != " " or find_compound(text[one.end :][:24]))
            and _is_one_name(last, one, between)
        ):
            first, second = last.mention.concept, one.mention.concept
            parts = (*(first.ingredients or [first.id]), *(second.ingredients or [second.id]))
            names = (" + ".join(lexicon[part].name(language) for part in parts) for language in ("en", "zh"))
            concept = Concept(
                id="+".join(parts), kind="product", en=(next(names),), zh=(next(names),), ingredients=parts
            )
            last.mention, last.end = replace(last.mention, concept=concept, end=one.end), one.end
        else:
            joined.append(one)
    return joined


def _is_named_again(first: Named, second: Named, between: str) -> bool:
    """As in "lithium carbonate (Priadel)"."""
    one, other = (
        set(named.mention.concept.ingredients or [named.mention.concept.id]) for named in (first, second)
    )
    part_of_it = one < other and between != " " and cue("order.in_one_name").fullmatch(between)
    return bool(part_of_it or (one <= other and re.fullmatch(r"[^\d,;+、]{0,24}\(", between)))


def _is_one_name(first: Named, second: Named, between: str) -> bool:
    concepts = (first.mention.concept, second.mention.concept)
    plain = all(concept.kind == "ingredient" or "+" in concept.id for concept in concepts)
    return plain and concepts[0] != concepts[1] and cue("order.in_one_name").fullmatch(between) is not None


def _opens_item(text: str, named: Named) -> bool:
    before = text[: named.start].rstrip()
    return not before or any(m.end() == len(before) for m in cue("order.separator").finditer(before))


def _boundary(text: str, one: Named, other: Named) -> int:
    """A name's own words reach back to the last separator, unless directions stand after that."""
    last = max((m.start() for m in cue("order.separator").finditer(text, one.end, other.start)), default=None)
    if last is not None and not find_frequencies(words := text[last : other.start], find_quantities(words)):
        return last
    return len(text[: other.start].rstrip("注射用盐酸硫"))


def _own_words(words: str, lexicon: Lexicon) -> tuple[str, list[str], list[str]]:
    """The words without any unknown medicine's; what wasn't read; and which of that may change the amount."""
    unread, unsure = [], []
    for start, end, unknown in _unknown(words, lexicon):
        run, before, after = words[start:end], words[:start], words[end:]
        dosed = _starts_with_amount(after)
        if dosed and NAME in before and _has_directions(before) and not says("dosing.next_step", run):
            unread.append(words[start:].strip())
            unsure += [] if says("order.name_like", run) else unread[-1:]
            return before, unread, unsure
        own = list(cue("order.separator").finditer(words, end, max(words.find(NAME), 0)))
        if NAME in after and (own or (dosed and _has_directions(after.partition(NAME)[0]))):
            cut = own[-1].start() if own else words.find(NAME)
            rest = _own_words(words[cut:], lexicon)
            return rest[0], [words[:cut].strip(" ,;+、"), *rest[1]], rest[2]
        unread.append(run)
        # 复方X and X钠Y may be another drug than the X that was recognised.
        touches_name = not run.isascii() and (before.endswith(NAME) or after.startswith(NAME))
        is_a_unit = before.rstrip()[-1:].isdigit() and _starts_with_amount(before.split()[-1])
        is_a_part = before.endswith(f"{NAME}/")  # of a compound
        if (
            is_a_unit
            or is_a_part
            or says("order.changes_the_amount", unknown)
            or (touches_name and _may_be_name(run))
        ):
            unsure.append(run)
    return words, unread, unsure


def _may_be_name(run: str) -> bool:
    return not run.isascii() and (says("order.name_like", run) or "复方" in run)


def _unknown(words: str, lexicon: Lexicon) -> list[tuple[int, int, str]]:
    """The runs of words that hold something which no reader knows, and that something."""
    quantities = find_quantities(words)
    known = [(one.start, one.end) for one in quantities]
    known += [(one.start, one.end) for one in find_frequencies(words, quantities)]
    known += [(one.start, one.end) for one in find_occasions(words)]
    named = [(one.start, one.end) for one in lexicon.find(words)]
    named += [m.span() for name in _SCHEDULE_CUES for m in cue(f"dosing.{name}").finditer(words)]
    named += [
        m.span()
        for name in ("fluids", "stopped", "repeat_once")
        for m in cue(f"order.{name}").finditer(words)
    ]
    runs = _blanked(words, known)
    left = without_forms(cue("order.plain").sub(lambda m: " " * len(m[0]), _blanked(runs, named)))
    spans = [run.span() for run in _WORDS.finditer(runs) if _WORDS.search(left, *run.span())]
    # English is cut to its unknown words. Chinese has none, and an unknown name may hold a known character.
    spans = [_trimmed(left, *span) if words[span[0]].isascii() else span for span in spans]
    return [(start, end, _blanked(runs, named)[start:end]) for start, end in spans]


def _blanked(text: str, spans: list[tuple[int, int]]) -> str:
    characters = list(text)
    for start, end in spans:
        characters[start:end] = "\0" * (end - start)
    return "".join(characters)


def _trimmed(left: str, start: int, end: int) -> tuple[int, int]:
    found = list(_WORDS.finditer(left, start, end))
    return found[0].start(), found[-1].end()


def _starts_with_amount(text: str) -> bool:
    first = next(iter(find_quantities(text)), None)
    return bool(first and first.unit in (*DOSE_UNITS, "") and not text[: first.start].strip(" :("))


def _has_directions(text: str) -> bool:
    quantities = find_quantities(text)
    timed = find_frequencies(text, quantities) or find_occasions(text) or says("dosing.daily", text)
    dosed = any(one.unit in (*DOSE_UNITS, "") for one in quantities)
    return bool(dosed and timed) and not says("dosing.at_most", text)


def _form_words(after: str) -> str:
    words = _WORDS.match(after.lstrip())
    beside = words[0] if words else ""
    return (
        ("" if after[:1] != " " else " ") + beside
        if read_form(beside)[0] or is_modified_release(beside)
        else ""
    )


def _medicine(named: Named, text: str, words: str, language: Language, lexicon: Lexicon) -> Medicine:
    medicine = read_medicine(named, text, language)
    # With directions, a word of stopping is more often advice: "don't stop it on your own".
    told = medicine.use == "stopped" and not _has_directions(words)
    medicine.use = "stopped" if told or says("order.stopped", words.strip()) else "taking"
    name = words.replace(NAME, text[named.start : named.end])
    medicine.form, route = read_form(re.split(r"\d", name)[0])
    medicine.route = route or read_form(name)[1] or next(iter(find_routes(name)), "")
    if says("dosing.injected", words) and not says("order.inhaled", words) and medicine.route in ("", "oral"):
        medicine.route = "injection"
    medicine.modified_release = is_modified_release(name)
    medicine.dosing = dosing = read_order(cue("order.repeat_once").sub(" ", words))
    if says("order.repeat_once", words) and dosing.amounts and not dosing.times_a_day:
        dosing.times_a_day = 2
    for step in (dosing, *dosing.steps):
        _settle_units(step, medicine, lexicon)
    return medicine


def _settle_units(dosing: Dosing, medicine: Medicine, lexicon: Lexicon) -> None:
    """What the drug itself tells of its numbers."""
    lists, lineage = concept_lists(), medicine.lineage(lexicon)
    if not dosing.amounts:
        return
    if lineage & lists.dosed_in_units and (dosing.unit_unsaid or dosing.parts):
        each = dosing.strength if (dosing.strength or 0) >= 1000 else None  # Creon 25000, but not NovoMix 30
        dosing.amounts = [Amount(value=one.value * (each or 1), unit="IU") for one in dosing.amounts]
        dosing.strength, dosing.parts, dosing.unit_unsaid, dosing.taken_for_grams = None, [], False, False
    elif dosing.taken_for_grams and lineage & lists.dosed_in_few_mg:
        dosing.taken_for_grams = False
        dosing.amounts = [Amount(value=one.value / 1000, unit="mg") for one in dosing.amounts]
    if dosing.parts and len(dosing.parts) != len(medicine.ingredients(lexicon)):
        dosing.unread.append("/".join(f"{part:g}" for part in dosing.parts))
    if medicine.route in ("eye", "ear", "topical") and dosing.unit == "unit":
        dosing.strength = None  # that of the bottle, not of a drop
    if medicine.form == "cream" and dosing.unit == "mg" and (dosing.single or 0) >= _SMALLEST_TUBE:
        dosing.amounts = []


def _share_directions(orders: list[Order], text: str) -> None:
    """In `A 1g + B 2g ivgtt qd` and `A 20mg+B 20mg 每日各一次`, the frequency is said once for both."""
    last = orders[-1].medicine
    mixed = last.route == "injection" or ("+" in text and (last.dosing.once or says("order.inhaled", text)))
    if not mixed and not says("order.for_all", text):
        return
    for medicine in (order.medicine for order in orders[:-1]):
        if medicine.dosing.amounts and not medicine.dosing.is_whole and not medicine.dosing.as_needed:
            shared = last.dosing.model_dump(include={"times_a_day", "every_hours", "once"})
            medicine.dosing = medicine.dosing.model_copy(update=shared)
            medicine.route = medicine.route or last.route
