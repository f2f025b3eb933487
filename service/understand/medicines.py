"""The medicines and allergens of a message: whose each is, and whether it is taken or asked about."""

from dataclasses import replace
from typing import cast

from medcite.lexicon import Concept, Lexicon, Mention
from medcite.lexicon.drug_names import MEDICINE_KINDS
from medcite.service.schema.reading import Reading, Stance, ToldMedicine
from medcite.service.schema.regimen import Medicine, Use
from medcite.service.schema.state import State
from medcite.service.understand.allergies import Allergies
from medcite.service.understand.context import Contexts
from medcite.service.understand.learned import chances_of_use, find_medicine_names
from medcite.service.understand.matching import Match
from medcite.service.understand.naming import Named, name_medicines
from medcite.service.understand.people import People
from medcite.service.understand.regimen import add_details, cued_use, read_medicine
from medcite.service.understand.vocabulary import Scanned
from medcite.text.clauses import Cover, Span
from medcite.text.cues import says
from medcite.text.dose_reader import read_dosing
from medcite.text.masking import identifiers

_SURELY_OVER = 0.75  # a medicine that is taken for stopped leaves the checks, so that takes more
_LIKELY_TAKEN = 0.55
_TAKEN_IF_CUED = 0.3
_UNRECORDED = ("not_taken", "allergic", "not_allergic")


def find_medicines(
    raw: str, matchable: str, scanned: Scanned, matches: list[Match], numbers: list[Span], lexicon: Lexicon
) -> list[Named]:
    """The lexicon's, and those that only read like one. `numbers` are ages and the like, and no amounts."""
    known = [match.mention(matchable) for match in matches if match.concept.kind in MEDICINE_KINDS]
    taken, private = Cover([(one.start, one.end) for one in known]), " ".join(identifiers(raw)).lower()
    unknown = [
        Mention(Concept(id=words, kind="product", en=(words,)), start, end, words)
        for start, end in find_medicine_names(scanned, raw, lexicon)
        if (words := matchable[start:end]) not in private
        and words not in lexicon
        and any(map(str.isalpha, words))
        and not (
            read_dosing(words).times_a_day or scanned.cues("dose_form", (start, end))[:1] == [(start, end)]
        )
        and not any(taken.holder(at, at + 1) for at in range(start, end))
    ]
    characters = list(matchable)
    for start, end in numbers:
        characters[start:end] = [" " if sign.isdigit() else sign for sign in characters[start:end]]
    return name_medicines(sorted([*known, *unknown], key=lambda m: m.start), "".join(characters), lexicon)


def hints_of(named: Named, contexts: Contexts) -> list[str]:
    """What the rules see, for the model that judges whether it is taken."""
    span, words = (named.start, named.end), " ".join(named.words)
    hints = [
        f"cued={cued_use(named)}",
        f"time={contexts.at(*span)}",
        f"denied={contexts.denials.denies_span(span)}",
    ]
    hints += [f"amount={bool(read_dosing(words).amounts)}", f"kind={named.mention.concept.kind == 'class'}"]
    return hints + [
        name for name in ("unprescribed", "asks_dose", "informational") if says(f"request.{name}", words)
    ]


class Medicines:
    """Fills in a reading's `medicines` and `in_question`."""

    def __init__(
        self,
        reading: Reading,
        scanned: Scanned,
        people: People,
        contexts: Contexts,
        state: State,
        lexicon: Lexicon,
    ) -> None:
        self._reading, self._scanned, self._people, self._contexts = reading, scanned, people, contexts
        self._state, self._lexicon = state, lexicon

    def read(self, named: list[Named], earlier: list[Medicine]) -> None:
        """`earlier` are the medicines that the turn before was about."""
        reading, spans = self._reading, [(one.start, one.end) for one in named]
        allergies = Allergies(self._scanned, spans, self._contexts.denials)
        allergens = {item.span: item.denied for item in allergies.find()}
        if self._answers_allergy_question(spans):
            allergens = dict.fromkeys(spans, False)
        stances: list[Stance] = [
            ("not_allergic" if allergens[span] else "allergic")
            if span in allergens
            else self._use(one, spans)
            for one, span in zip(named, spans, strict=True)
        ]
        for one, stance in zip(named, self._with_replacements(named, stances), strict=True):
            self._tell(one, stance)
        for span in allergens.keys() - spans:
            words = reading.matchable[slice(*span)]
            person = self._people.place(self._people.owner(span[0])[0])
            stance = "not_allergic" if allergens[span] else "allergic"
            reading.medicines.append(
                ToldMedicine(Medicine(concept=words, name=words), stance, span, person, False)
            )
        if allergies.of_the_last_named:
            reading.medicines += [
                ToldMedicine(one, "allergic", (0, 1), reading.person) for one in earlier[-1:]
            ]
        self._find_question(named, earlier)

    def _answers_allergy_question(self, spans: list[Span]) -> bool:
        rest = self._reading.matchable
        for start, end in reversed(spans):
            rest = rest[:start] + rest[end:]
        return self._state.record.regimen.allergy_question_open and says("message.names_only", rest)

    def _use(self, named: Named, spans: list[Span]) -> Stance:
        """Plain words decide first, and the model decides the rest."""
        scanned, span, cued = self._scanned, (named.start, named.end), cued_use(named)
        is_supposed = self._contexts.at(*span) == "hypothetical"
        is_asked = is_supposed or scanned.is_question(named.start)
        if self._contexts.denials.denies_span(span) and not is_asked and cued != "stopped":
            return self._denied_use(named)
        if says("message.never_taken", " ".join(named.words)):
            # A drug that was turned down drops out only where the question is about another.
            is_the_question = self._reading.asks & {"joined", "refers_back"} or not self._reading.questions
            return "asked" if is_the_question or len(spans) == 1 else "not_taken"
        if named.mention.concept.kind == "substance":
            return cued
        chances = chances_of_use(scanned, span, spans, hints_of(named, self._contexts))
        untaken: Stance = "planned" if cued == "planned" else "asked"
        if cued == "stopped" and chances["stopped"] > chances["taking"] / 2:
            return "stopped"
        if scanned.follows("may_take", named.start):
            return "taking" if cued == "taking" and chances["taking"] > _LIKELY_TAKEN else untaken
        lead = (scanned.clause(named.start)[0], named.start)
        is_plain = scanned.follows("says_taking", named.start) and not is_supposed
        is_plain |= scanned.follows("takes_now", named.start) and not (is_asked or scanned.cues("intends", lead))
        if is_plain and not scanned.cues("past", lead):
            return "taking"
        if chances["stopped"] > _SURELY_OVER:
            return "stopped"
        needed = (_TAKEN_IF_CUED if cued == "taking" else _LIKELY_TAKEN) + chances["not_taken"] / 2
        return "taking" if chances["taking"] + chances["stopped"] > needed else untaken

    def _denied_use(self, named: Named) -> Stance:
        """A dose that wasn't taken today is still a medicine that is taken."""
        scanned, clause = self._scanned, self._scanned.clause(named.start)
        if scanned.follows("owned", named.start):
            return "taking"
        if scanned.cues("acute", clause) or "missed_dose" in self._reading.asks:
            return "asked"
        return "planned" if scanned.cues("not_yet", clause) else "not_taken"

    def _with_replacements(self, named: list[Named], stances: list[Stance]) -> list[Stance]:
        """In "not A, B" and "I meant B", B takes the place that A has on the record."""
        record, stances = self._state.record, list(stances)
        ids = [one.mention.concept.id for one in named]
        wrong = [key for key, stance in zip(ids, stances, strict=True) if stance.startswith("not_")]
        if not wrong and "corrects" in self._reading.asks:
            latest = max((source.turn or 0 for source in record.sources.values()), default=0)
            wrong = [key.partition(":")[2] for key, source in record.sources.items() if source.turn == latest]
        right: Stance = "allergic" if set(wrong) & set(record.allergies) else "taking"
        if not set(wrong) & {*record.allergies, *record.drugs}:
            return stances
        for index, (one, stance) in enumerate(zip(named, stances, strict=True)):
            clause = self._scanned.clause(one.start)
            if stance == "not_taken" and ids[index] in record.allergies:
                stances[index] = "not_allergic"
            elif (
                stance in ("asked", "taking")
                and not self._scanned.is_question(one.start)
                and not self._scanned.cues("taking", (clause[0], one.start))
            ):
                stances[index] = right
        return stances

    def _tell(self, named: Named, stance: Stance) -> None:
        reading, people, span = self._reading, self._people, (named.start, named.end)
        rival = people.owner(named.start)[1]
        is_strangers = self._contexts.at(*span) == "other_person"
        for owner in people.owners(named.start):
            if (
                stance in ("asked", "planned")
                and not people.asked_for[1:]
                and self._scanned.is_question(named.start)
            ):
                owner = people.subject
            place = people.place(owner)
            medicine = self._read(named, stance, place)
            medicine.ongoing = self._is_ongoing(named.start) if stance == "taking" else medicine.ongoing
            is_known = named.mention.concept.id in self._lexicon
            is_told = stance in ("taking", "allergic")
            doubt = people.place(rival) if rival and is_told else None
            if not (is_strangers and is_told):
                reading.medicines.append(ToldMedicine(medicine, stance, span, place, is_known, doubt))

    def _is_ongoing(self, start: int) -> bool:
        before = (max(self._scanned.sentence(start)[0], start - 80), start)
        last = {name: self._scanned.cues(name, before)[-1:] for name in ("took", "takes_now")}
        return last["takes_now"] >= last["took"]

    def _read(self, named: Named, stance: Stance, place: int) -> Medicine:
        """Two forms of one ingredient are two medicines. Otherwise the name adds to what was known."""
        reading = self._reading
        use = cast(Use, "asked" if stance in _UNRECORDED else stance)
        if "missed_dose" in reading.asks:  # its amounts are neither taken nor to be added up
            named = replace(
                named, words=[words for words in named.words if not self._is_catching_up(words)] or ["◊"]
            )
            named.words += [] if any("◊" in words for words in named.words) else ["◊"]
        medicine = read_medicine(named, reading.matchable, reading.language, use=use)
        told = [
            item.medicine
            for item in reading.medicines
            if item.person == place and item.stance not in _UNRECORDED
        ]
        known = [*self._state.records[place].regimen.medicines, *told]
        same = next((one for one in reversed(known) if one.is_same(medicine)), None)
        return read_medicine(named, reading.matchable, reading.language, same, use) if same else medicine

    def _is_catching_up(self, words: str) -> bool:
        part = Scanned(words)
        return bool(part.cues("missed") or part.cues("question") or part.cues("acute") or "?" in words)

    def _find_question(self, named: list[Named], earlier: list[Medicine]) -> None:
        reading, asks = self._reading, self._reading.asks
        known = [item for item in reading.medicines if item.known]
        own = [item for item in known if item.person == reading.person and item.stance not in _UNRECORDED]
        if not own and "refers_back" in asks and not earlier:  # "I'm allergic to it, can I still take it?"
            own = [replace(item, stance="asked") for item in known if item.stance == "allergic"]
            reading.medicines += own
        if not own and (asks & {"me_too", "unprescribed"} or self._people.asked_for):
            # "My wife has some tramadol. Can I take it?" asks about her medicine.
            for item in [
                item for item in known if item.person != reading.person and item.stance not in _UNRECORDED
            ]:
                borrowed = Medicine(
                    concept=item.medicine.concept, name=item.medicine.name, use="planned", unprescribed=True
                )
                own.append(ToldMedicine(borrowed, "planned", item.span, reading.person))
            reading.medicines += own
        if len(own) == 1 and own[0].stance == "stopped" and says("message.take_again", reading.matchable):
            own[0].medicine.use = "planned"
        reading.in_question = list(dict.fromkeys(item.medicine.concept for item in own))
        about_others = not own and any(
            item.stance in ("asked", "planned") or item.person != reading.person for item in reading.medicines
        )
        if not earlier or about_others or not self._goes_on(bool(own)):
            return
        reading.in_question = list(dict.fromkeys([*(one.concept for one in earlier), *reading.in_question]))
        regimen = self._state.record.regimen
        for one in earlier:
            medicine = (
                one.model_copy()
                if one in regimen.medicines
                else regimen.get(one.concept)
                or Medicine(concept=one.concept, name=one.name, form=one.form, route=one.route)
            )
            is_meant = one.concept == (regimen.asked_strength or earlier[-1].concept)
            if is_meant and not named and "missed_dose" not in asks:
                add_details(medicine, reading.matchable)
                if says("message.stopped_it", f" {reading.matchable}") and not reading.questions:
                    medicine.use = "stopped"
            if not any(item.medicine.is_same(medicine) for item in own):
                reading.medicines.insert(0, ToldMedicine(medicine, "asked", (0, 1), reading.person))
        if not own and reading.intent == "general_chat":
            reading.intent = "drug_query"

    def _goes_on(self, names_one: bool) -> bool:
        """Whether the message is still about the medicines of the turn before."""
        reading, asks = self._reading, self._reading.asks
        if names_one:
            return len(reading.in_question) == 1 and says("message.with_it", reading.matchable)
        if "about_food" not in asks and (
            says("message.one_more", reading.matchable)
            or (reading.intent == "general_chat" and read_dosing(reading.matchable).amounts)
        ):
            return True
        if (
            self._state.record.regimen.asked_strength
            or reading.intent == "drug_query"
            or "and_for_them" in asks
        ):
            return "asks_for_a_drug" not in asks
        return ("asks_dose" in asks and "about_food" not in asks) or bool(
            asks & {"refers_back", "missed_dose"}
        )
