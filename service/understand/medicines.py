"""The medicines and allergens of a message: whose each is, and whether it is taken or asked about."""

import re
from dataclasses import replace
from typing import cast

from medcite.lexicon import Concept, Lexicon, Mention
from medcite.lexicon.drug_names import MEDICINE_KINDS
from medcite.service.schema.reading import Reading, Stance, ToldMedicine
from medcite.service.schema.regimen import Medicine, Use
from medcite.service.schema.state import State
from medcite.service.understand.context import Contexts
from medcite.service.understand.learned import find_medicine_names
from medcite.service.understand.matching import Match
from medcite.service.understand.naming import Named, name_medicines
from medcite.service.understand.people import People
from medcite.service.understand.regimen import add_details, read_medicine
from medcite.service.understand.stance import Stances
from medcite.service.understand.vocabulary import Scanned
from medcite.text.clauses import Cover, Span
from medcite.text.cues import says
from medcite.text.dose_reader import read_dosing
from medcite.text.masking import identifiers
from medcite.text.numbers import NUMBER

_NUMBER = re.compile(rf"{NUMBER}|\b(?:once|twice)\b")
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
    # "Sneezed twice", in a clause of its own, is no schedule for the medicine named before it.
    names = Cover([scanned.clause(one.start) for one in (*known, *unknown)])
    for clause in {scanned.clause(m.start) for m in matches if lexicon.is_symptom(m.concept.id)}:
        if not names.holder(*clause) and not scanned.cues("taking", clause):
            numbers = [*numbers, clause]
    characters = list(matchable)
    for start, end in numbers:
        characters[start:end] = _NUMBER.sub(lambda found: " " * len(found[0]), matchable[start:end])
    return name_medicines(sorted([*known, *unknown], key=lambda m: m.start), "".join(characters), lexicon)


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
        reading, people = self._reading, self._people
        stances = Stances(reading, self._scanned, self._contexts, named, self._state.record, self._lexicon)
        for one, stance in zip(named, stances.of_all(), strict=True):
            is_reaction = (one.start, one.end) in stances.reactions
            self._tell(one, stance, is_reaction)
            if is_reaction and stance == "taking":
                self._tell(one, "allergic", is_reaction)
        for span in sorted(stances.allergens.keys() - {(one.start, one.end) for one in named}):
            words = reading.matchable[slice(*span)]
            allergen = Medicine(concept=words, name=words)
            stance = "not_allergic" if stances.allergens[span] else "allergic"
            reading.medicines.append(
                ToldMedicine(allergen, stance, span, people.place(people.owner(span[0])[0]), False)
            )
        if stances.allergic_to_the_last_named:
            reading.medicines += [
                ToldMedicine(one, "allergic", (0, 1), reading.person) for one in earlier[-1:]
            ]
        self._stop_earlier(named, earlier)
        self._resume_earlier(named)
        own = self._own_medicines(earlier)
        reading.in_question = list(dict.fromkeys(item.medicine.concept for item in own))
        self._carry_over(own, earlier, bool(named))

    def _tell(self, named: Named, stance: Stance, is_reaction: bool) -> None:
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
            is_standing = (
                is_told and not is_reaction and (stance == "allergic" or self._is_regular(named, medicine))
            )
            if not (is_strangers and is_told):
                reading.medicines.append(
                    ToldMedicine(medicine, stance, span, place, is_known, is_reaction, doubt, is_standing)
                )

    def _is_ongoing(self, start: int) -> bool:
        return self._last_cue("takes_now", start) >= self._last_cue("took", start)

    def _is_regular(self, named: Named, medicine: Medicine) -> bool:
        """ "I take A and B", with nothing that could tell of too much: "all my A", "40 A", "A tonight"."""
        scanned, cues = self._scanned, self._last_cue("takes_now", named.start)
        is_one_amount = medicine.dosing.amounts and not medicine.dosing.times_a_day
        if (
            not cues
            or not medicine.ongoing
            or is_one_amount
            or scanned.cues("acute", scanned.sentence(named.start))
        ):
            return False
        listed = [one.span[1] for one in self._reading.medicines[-1:] if one.standing]
        return not scanned.without(max([cues[0][1], *listed]), named.start, "joiner").strip(",、")

    def _last_cue(self, name: str, start: int) -> list[Span]:
        return self._scanned.cues(name, (max(self._scanned.sentence(start)[0], start - 80), start))[-1:]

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

    def _stop_earlier(self, named: list[Named], earlier: list[Medicine]) -> None:
        """ "The doctor stopped it" and "they switched me to B" are about the medicine of the turn before."""
        scanned, reading = self._scanned, self._reading
        taken = [
            one for one in earlier if one.use == "taking" and one in self._state.record.regimen.medicines
        ]
        cues = [start for start, _ in scanned.cues("stops_it") if not named or start < named[0].start]
        is_switch = bool(named) and scanned.follows("switched_to", named[0].start)
        if (is_switch or cues) and not scanned.is_question([*cues, *(one.start for one in named)][0]):
            # Of several, none is dropped from the checks unless all are said to be.
            for one in taken if len(taken) == 1 or (cues and scanned.cues("both")) else ():
                stopped = one.model_copy(update={"use": "stopped", "stopped_days": None})
                reading.medicines.insert(0, ToldMedicine(stopped, "stopped", (0, 1), reading.person))

    def _resume_earlier(self, named: list[Named]) -> None:
        """Of several that were stopped, "back on it" restarts all, so that none is left out of the checks."""
        reading, cues = self._reading, self._scanned.cues("resumes")
        if named or not cues or self._scanned.is_question(cues[0][0]) or reading.is_denied(cues[0]):
            return
        for one in self._state.record.regimen.medicines:
            if one.use == "stopped":
                resumed = one.model_copy(update={"use": "taking", "stopped_days": None})
                reading.medicines.append(ToldMedicine(resumed, "taking", cues[0], reading.person))

    def _own_medicines(self, earlier: list[Medicine]) -> list[ToldMedicine]:
        """Those that the message names for the person whom it is about."""
        reading = self._reading
        usable = [item for item in reading.medicines if item.known and item.stance not in _UNRECORDED]
        own, added = [item for item in usable if item.person == reading.person], []
        if not own and "refers_back" in reading.asks and not earlier:  # "I'm allergic to it, can I take it?"
            added = [
                replace(item, stance="asked")
                for item in reading.medicines
                if item.known and item.stance == "allergic"
            ]
        # "My wife has some tramadol. Can I take it?" asks about her medicine.
        names_no_other = all(item.stance == "taking" for item in own) and "refers_back" in reading.asks
        if (
            not added
            and (names_no_other or not own)
            and (reading.asks & {"me_too", "unprescribed"} or self._people.asked_for)
        ):
            for item in usable:
                if item.person != reading.person and item.medicine.concept not in self._state.record.drugs:
                    borrowed = Medicine(
                        concept=item.medicine.concept,
                        name=item.medicine.name,
                        use="planned",
                        unprescribed=True,
                    )
                    added.append(ToldMedicine(borrowed, "planned", item.span, reading.person))
        reading.medicines += added
        if len(own) == 1 and own[0].stance == "stopped" and says("message.take_again", reading.matchable):
            own[0].medicine.use = "planned"
        return own + added

    def _carry_over(self, own: list[ToldMedicine], earlier: list[Medicine], names_any: bool) -> None:
        reading, regimen = self._reading, self._state.record.regimen
        asks_anew = any(item.stance in ("asked", "planned") for item in reading.medicines)
        about_others = not own and (
            asks_anew or any(item.person != reading.person for item in reading.medicines)
        )
        if about_others or not self._goes_on(bool(own)):
            # A fact that is added or corrected bears on the medicine that was just asked about.
            findings = [item for item in reading.observed if item.context in ("present", "denied")]
            has_complaint = any(
                item.context == "present" and self._lexicon.is_symptom(item.mention.concept.id)
                for item in findings
            )
            adds_facts = reading.medicines or reading.stated or findings or "not_the_writer" in reading.asks
            if (
                asks_anew
                or has_complaint
                or not adds_facts
                or (
                    reading.intent == "disease_query"
                    and "fact" in reading.asks
                    and "suitability" not in reading.asks
                )
            ):
                return
            earlier = [one for one in earlier if one.use in ("asked", "planned")]
        reading.in_question = list(dict.fromkeys([*(one.concept for one in earlier), *reading.in_question]))
        for one in earlier:
            if any(
                item.medicine.is_same(one)
                and item.stance not in _UNRECORDED
                and item.person == reading.person
                for item in reading.medicines
            ):
                continue
            # Another person is asked the same question, but doesn't take the same medicine.
            fresh = Medicine(concept=one.concept, name=one.name, form=one.form, route=one.route)
            medicine = (one if one in regimen.medicines else regimen.get(one.concept) or fresh).model_copy()
            is_meant = one.concept == (regimen.asked_strength or earlier[-1].concept)
            if (
                is_meant
                and not names_any
                and "missed_dose" not in reading.asks
                and not any(item.name == "age_years" for item in reading.stated)
            ):
                add_details(medicine, reading.matchable)
            reading.medicines.insert(0, ToldMedicine(medicine, "asked", (0, 1), reading.person))
        if earlier and not own and reading.intent in ("general_chat", "disease_query"):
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
            or (self._people.asked_for and not reading.mentions)
        ):
            return "asks_for_a_drug" not in asks
        return ("asks_dose" in asks and "about_food" not in asks) or bool(
            asks & {"refers_back", "missed_dose"}
        )
