"""A finding's context: denied, past, hypothetical, a general question, someone else's, a figure of speech."""

from medcite.lexicon import Lexicon
from medcite.service.schema.record import Context, Quality
from medcite.service.understand.denial import Denials
from medcite.service.understand.matching import Match
from medcite.service.understand.timeline import Timeline
from medcite.service.understand.vocabulary import Scanned
from medcite.text.clauses import Cover

_DEGREES: tuple[Quality, ...] = ("severe", "mild")


class Contexts:
    def __init__(
        self, scanned: Scanned, matches: list[Match], timeline: Timeline, is_personal: bool, lexicon: Lexicon
    ) -> None:
        self._scanned = scanned
        self._matches = matches
        self._timeline = timeline
        self._is_personal = is_personal
        self._lexicon = lexicon
        self.denials = Denials(scanned, matches)
        self._figures = Cover(scanned.cues("figurative"))

    def of_all(self) -> list[tuple[Match, Context]]:
        """A closing question that repeats a finding of the story doesn't bring it into the present."""
        told: dict[str, Context] = {}
        read = []
        for match in self._matches:
            context = self._of(match)
            earlier = told.setdefault(match.concept.id, context)
            if context == "present" and earlier != "denied" and self._only_asks(match):
                context = earlier
            read.append((match, context))
        alarms = [m.start for m, context in read if context == "present" and self._is_a(m, "alarm_sign")]
        return [
            (match, "past" if context == "present" and self._is_overtaken(match, alarms) else context)
            for match, context in read
        ]

    def at(self, start: int, end: int) -> Context:
        if self._is_supposed(start, end):
            return "hypothetical"
        if self._is_someone_elses(start, end):
            return "other_person"
        is_over = self._timeline.when(start, end) == "past" or self._was_treated(end)
        return "past" if is_over and not self._scanned.cues("recurs", (end, end + 60)) else "present"

    def qualities(self, match: Match) -> set[Quality]:
        scanned = self._scanned
        when = self._timeline.when(match.start, match.end)
        if when == "longstanding" and self._is_a(match, "never_routine"):
            when = when if self._timeline.has_own_time(match.start, match.end) else "unstated"
        by_time: dict[str, set[Quality]] = {
            "longstanding": {"longstanding"},
            "earlier": {"new"},
            "acute": {"new", "now", "acute"},
        }
        found = by_time.get(when, {"new", "now"})
        if when != "longstanding" and self._timeline.is_sudden(match.start, match.end):
            found.add("sudden")
        first = max(scanned.clause(match.start)[0], match.start - 60)
        last = min(scanned.clause(match.end - 1)[1], match.end + 60)
        for degree in _DEGREES:
            for start, end in scanned.cues(degree, (first, last)):
                gap = (end, match.start) if end <= match.start else (match.end, max(start, match.end))
                is_denied = any(cue[1] >= start - 2 for cue in scanned.cues("denial", (start - 6, start)))
                if scanned.is_near(*gap, characters=3, words=4) and not is_denied:
                    found.add(degree)
        return found - {"mild"} if "severe" in found else found

    def _of(self, match: Match) -> Context:
        exaggerations = self._scanned.cues("exaggeration", (match.start - 8, match.start))
        if any(self._figures.holder(*span) for span in match.places) or any(
            end >= match.start for _, end in exaggerations
        ):
            return "figurative"
        if self.denials.denies(match):
            return "denied"
        is_urgent_in_itself = self._is_a(match, "urgent_in_itself")
        if not self._is_personal and not is_urgent_in_itself:
            return "general"
        if match.concept.kind == "condition" and self._is_suspected(match):
            return "hypothetical"
        context = self.at(match.start, match.end)
        # "What if I killed myself" is not a hypothesis to let pass.
        is_own = self._scanned.cues("writer", (match.start - 30, match.end))
        return "present" if context == "hypothetical" and is_urgent_in_itself and is_own else context

    def _is_a(self, match: Match, parent: str) -> bool:
        return parent in self._lexicon.lineage(match.concept.id)

    def _is_overtaken(self, match: Match, alarms: list[int]) -> bool:
        """A doctor's visit or a recovery says nothing of an alarming sign that came after it."""
        if not alarms or "reassurance" not in match.concept.parents:
            return False
        since = (match.end, alarms[-1] + 1)
        return any(self._scanned.cues(name, since) for name in ("acute", "current", "relapse", "back_home"))

    def _is_suspected(self, match: Match) -> bool:
        """是癫痫吗 asks for a diagnosis; it doesn't report one."""
        cues = self._scanned.cues("suspected", (match.start - 14, match.start))
        is_next = any(end >= match.start - 3 for _, end in cues)
        return is_next and self._scanned.is_question(match.start) and match.concept.id != "pregnancy"

    def _only_asks(self, match: Match) -> bool:
        scanned = self._scanned
        is_now = self._timeline.when(match.start, match.end) in ("acute", "current")
        return scanned.is_question(match.start) and not is_now

    def _is_supposed(self, start: int, end: int) -> bool:
        scanned = self._scanned
        clause = scanned.clause(start)
        if scanned.cues("supposed_after", (end, end + 2)):
            return True
        reaches = [("supposed", clause[0]), ("warned", scanned.sentence(start)[0])]
        reaches += [("supposed_in_question", clause[0])] if scanned.is_question(start) else []
        for name, first in reaches:
            for _, cue_end in scanned.cues(name, (max(first, start - 160), start))[-1:]:
                if cue_end <= start and not scanned.cues("supposed_end", (cue_end, start)):
                    return True
        return False

    def _is_someone_elses(self, start: int, end: int) -> bool:
        scanned = self._scanned
        clause = (scanned.clause(start)[0], scanned.clause(end - 1)[1])
        if scanned.cues("bereavement", clause):
            return True
        for _, cue_end in scanned.cues("not_a_person", (max(clause[0], start - 40), start))[-1:]:
            if not any(scanned.cues(name, (cue_end, end)) for name in ("writer", "relative", "third_person")):
                return True
        # A stranger seen some time ago is a story; one seen now is a patient.
        for stranger, _ in scanned.cues("stranger", (0, start))[-1:]:
            if scanned.cues("retold") and not scanned.cues("writer", (stranger + 1, start)):
                return True
        histories = scanned.cues("family_history", (scanned.sentence(start)[0], start))
        return bool(histories) and not scanned.cues("current", (histories[-1][1], start))

    def _was_treated(self, end: int) -> bool:
        """The story goes straight on to hospital care, and doesn't say that the trouble is back."""
        scanned = self._scanned
        for _, cue_end in scanned.cues("treated", (end, end + 200))[:1]:
            is_older_stay = self._timeline.goes_back(end, scanned.clause(cue_end - 1)[1])
            return not is_older_stay and not scanned.cues("relapse", (cue_end, len(scanned.text)))
        return False
