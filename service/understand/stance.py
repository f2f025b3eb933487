"""What a message says of each medicine that it names: taken, stopped, asked about, denied or an allergy."""

from medcite.lexicon import Lexicon
from medcite.service.schema.reading import Reading, Stance
from medcite.service.schema.record import Record
from medcite.service.understand.allergies import Allergies
from medcite.service.understand.context import Contexts
from medcite.service.understand.learned import chances_of_use
from medcite.service.understand.naming import Named
from medcite.service.understand.regimen import cued_use
from medcite.service.understand.vocabulary import Scanned
from medcite.text.clauses import Span
from medcite.text.cues import says
from medcite.text.dose_reader import read_dosing

_SURELY_OVER = 0.75  # a medicine that is taken for stopped leaves the checks, so that takes more
_LIKELY = 0.5
_TAKEN_IF_CUED = 0.3
_POSSIBLE = 0.15
_SEEKING = ("wants_it", "asks_for_prescription", "asks_to_get", "unprescribed", "pretence", "asks_dose")
_REACTIONS = {
    "hives",
    "rash",
    "anaphylaxis",
    "face_swelling",
    "throat_swelling",
    "swollen_eyelid",
    "wheezing",
}
_REMEDIES_FOR_REACTIONS = {"antihistamine", "corticosteroid", "epinephrine"}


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


class Stances:
    """Plain words decide first, and the model decides the rest."""

    def __init__(
        self,
        reading: Reading,
        scanned: Scanned,
        contexts: Contexts,
        named: list[Named],
        record: Record,
        lexicon: Lexicon,
    ) -> None:
        self._reading, self._scanned, self._contexts, self._named = reading, scanned, contexts, named
        self._record, self._lexicon = record, lexicon
        self._spans = [(one.start, one.end) for one in named]
        allergies = Allergies(scanned, self._spans, contexts.denials)
        # Whether each is denied. They include foods and the like, which are no medicines.
        self.allergens = {item.span: item.denied for item in allergies.find()}
        self.allergic_to_the_last_named = allergies.of_the_last_named
        if record.regimen.allergy_question_open and self._is_only_names():
            self.allergens = dict.fromkeys(self._spans, False)
        self.reactions: set[Span] = set()  # medicines that caused one, though nobody calls it an allergy

    def of_all(self) -> list[Stance]:
        stances = [self._of(one) for one in self._named]
        for index, one in enumerate(self._named):
            is_open = self._is_supposed(one) or self._scanned.precedes("and_is_it_fine", one.end)
            if self._scanned.follows("switched_to", one.start) and not is_open:
                stances[index] = "taking"
                if index and stances[index - 1] in ("taking", "asked"):
                    stances[index - 1] = "stopped"
        # The verb after a list is that of all its items: 甲和乙我都吃.
        for index in reversed(range(len(stances) - 1)):
            one, following = self._named[index : index + 2]
            is_listed = not self._scanned.without(one.end, following.start, "joiner")
            if (
                is_listed
                and stances[index : index + 2] == ["asked", "taking"]
                and self._scanned.cues("both", (following.end, following.end + 3))
            ):
                stances[index] = "taking"
        return self._with_replacements(stances)

    def _of(self, named: Named) -> Stance:
        scanned, span, cued = self._scanned, (named.start, named.end), cued_use(named)
        if span in self.allergens:
            return "not_allergic" if self.allergens[span] else "allergic"
        is_on_record = named.mention.concept.id in self._record.allergies
        if is_on_record and "corrects" in self._reading.asks and scanned.precedes("tolerated", named.end):
            return "not_allergic"
        if self._contexts.denials.denies_span(span) and cued != "stopped":
            return self._denied(named)
        if says("message.never_taken", " ".join(named.words)):
            # A drug that was turned down drops out only where the question is about another.
            is_the_question = self._reading.asks & {"joined", "refers_back"} or not self._reading.questions
            return "asked" if is_the_question or len(self._spans) == 1 else "not_taken"
        if named.mention.concept.kind == "substance":
            return cued
        chances = chances_of_use(scanned, span, self._spans, hints_of(named, self._contexts))
        stance = self._use(named, chances)
        if self._caused_reaction(named, chances["allergic"]):
            self.reactions.add(span)
            return "taking" if stance == "taking" and self._is_plainly_taken(named) else "allergic"
        return stance

    def _use(self, named: Named, chances: dict[str, float]) -> Stance:
        scanned, cued = self._scanned, cued_use(named)
        untaken: Stance = "planned" if cued == "planned" else "asked"
        if scanned.follows("gave_up", named.start) or (
            cued == "stopped" and chances["stopped"] > chances["taking"] / 2
        ):
            return "stopped"
        if scanned.follows("may_take", named.start):
            return untaken
        if self._is_plainly_taken(named):
            return "taking"
        if (
            scanned.precedes("asked_after", named.end)
            and not scanned.follows("taking", named.start)
            and not scanned.follows("owned", named.start)
        ):
            return untaken
        if chances["stopped"] > _SURELY_OVER and not scanned.cues(
            "continuing", scanned.sentence(named.start)
        ):
            return "stopped"
        is_cued = cued == "taking" or scanned.follows("takes_plainly", named.start)
        # The prescription gate trusts a patient who takes a drug, so a request for one is never read as that.
        if cued != "taking" and any(says(f"request.{name}", " ".join(named.words)) for name in _SEEKING):
            return untaken
        needed = (_TAKEN_IF_CUED if is_cued else _LIKELY) + chances["not_taken"] / 2
        if chances["taking"] + chances["stopped"] > needed:
            return "taking"
        # Too unsure to record. As a planned one it stays in the checks of later turns.
        return (
            "planned" if chances["taking"] > _POSSIBLE and not scanned.is_question(named.start) else untaken
        )

    def _is_plainly_taken(self, named: Named) -> bool:
        """Only the nearest words count, since many write a whole message as one clause."""
        scanned = self._scanned
        lead = (
            max(
                scanned.clause(named.start)[0],
                named.start - (24 if scanned.text[named.start].isascii() else 7),
            ),
            named.start,
        )
        if scanned.cues("past", lead) or self._is_supposed(named):
            return False
        if scanned.follows("says_taking", named.start):
            return True
        if scanned.cues("intends", lead):
            return False
        if scanned.precedes("taken_after", named.end):  # unless that verb is the next medicine's
            return not any(
                0 <= start - end <= 2
                for _, end in scanned.cues("taken_after", (named.end, named.end + 2))
                for start, _ in self._spans
            )
        return scanned.follows("takes_now", named.start) and not scanned.cues("question", lead)

    def _is_supposed(self, named: Named) -> bool:
        return self._contexts.at(named.start, named.end) == "hypothetical"

    def _caused_reaction(self, named: Named, chance: float) -> bool:
        """The model's word counts only where the message does tell of an allergy or of a reaction."""
        scanned, lexicon = self._scanned, self._lexicon
        sentence = scanned.sentence(named.start)
        signs = [
            item.mention
            for item in self._reading.mentions
            if item.context in ("present", "past", "general")
            and sentence[0] <= item.mention.start < sentence[1]
        ]
        typical = [sign for sign in signs if lexicon.lineage(sign.concept.id) & _REACTIONS]
        is_told = (
            any(lexicon.is_symptom(sign.concept.id) for sign in signs)
            or scanned.cues("allergy_word", sentence)
            or scanned.cues("reacted", sentence)
        )
        if is_told and chance > _LIKELY:
            return True
        if lexicon.lineage(named.mention.concept.id) & _REMEDIES_FOR_REACTIONS or self._is_supposed(named):
            return False
        # A word for allergy that no list went with, close to a name that has no verb of its own.
        loose = (
            []
            if self.allergens
            else scanned.cues("allergy_after", (max(named.start - 16, sentence[0]), named.end + 12))
        )
        has_verb = (
            scanned.follows("taking", named.start)
            or scanned.precedes("asked_after", named.end)
            or self._is_plainly_taken(named)
        )
        if not has_verb and any(
            not self._contexts.denials.denies_span(cue)
            and not scanned.cues("not_allergic")
            and not scanned.is_question(cue[0])
            for cue in loose
        ):
            return True
        for sign in typical:
            gap = (named.end, sign.start) if named.end <= sign.start else (sign.end, named.start)
            is_linked = scanned.cues(
                "caused" if named.end <= sign.start else "caused_by", (gap[0], gap[1] + 2)
            )
            is_next = not any(gap[0] <= start < gap[1] for start, _ in self._spans)
            is_asked = scanned.cues(
                "question", (max(named.start - 8, scanned.clause(named.start)[0]), sign.end + 2)
            )
            if is_linked and is_next and not is_asked and scanned.is_near(*gap, characters=5, words=5):
                return True
        return False

    def _denied(self, named: Named) -> Stance:
        """A dose that wasn't taken today is still a medicine that is taken."""
        scanned, clause = self._scanned, self._scanned.clause(named.start)
        if scanned.follows("owned", named.start) or "missed_dose" in self._reading.asks:
            return "taking"
        near = (max(clause[0], named.start - 16), min(clause[1], named.end + 8))
        is_open = self._is_supposed(named) or scanned.cues("question", near) or scanned.cues("acute", clause)
        if is_open:
            return "asked"
        return "planned" if scanned.cues("not_yet", clause) else "not_taken"

    def _is_only_names(self) -> bool:
        rest = self._reading.matchable
        for start, end in reversed(self._spans):
            rest = rest[:start] + rest[end:]
        return says("message.names_only", rest)

    def _with_replacements(self, stances: list[Stance]) -> list[Stance]:
        """In "not A, B" and "I meant B", B takes the place that A has on the record."""
        record, scanned = self._record, self._scanned
        ids = [one.mention.concept.id for one in self._named]
        wrong = {key for key, stance in zip(ids, stances, strict=True) if stance.startswith("not_")}
        if not wrong and "says_replaced" in self._reading.asks:
            latest = max((source.turn or 0 for source in record.sources.values()), default=0)
            wrong = {key.partition(":")[2] for key, source in record.sources.items() if source.turn == latest}
        if not wrong & {*record.allergies, *record.drugs}:
            return stances
        for index, one in enumerate(self._named):
            has_own_verb = scanned.follows("taking", one.start) or scanned.precedes("asked_after", one.end)
            if stances[index] == "not_taken" and ids[index] in record.allergies:
                stances[index] = "not_allergic"
            elif (
                stances[index] in ("asked", "taking")
                and not has_own_verb
                and not scanned.is_question(one.start)
            ):
                stances[index] = "allergic" if wrong & set(record.allergies) else "taking"
        return stances
