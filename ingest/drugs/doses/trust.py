"""Whether the people and the route in scope are certain enough to hold a maximum for them."""

from medcite.ingest.drugs.doses.conditions import ORGANS, kinds_of
from medcite.ingest.drugs.doses.scope import Scope
from medcite.library.drug_facts import Population
from medcite.text.cues import says

_SURE_REACH = 2  # sentences over which a group is trusted with a limit


class LimitScope(Scope):
    def is_sure(self, english: bool) -> bool:
        """Whether a limit may be held for these people. English labels lose the headings that end a group."""
        if self._no_limits or self._adrift or self._who in self._mixed:
            return False
        if self._unnamed and not self.is_stated:
            return False
        if self._only and (self._joint or (self._who.group == "elderly" and not self._old_or_ill)):
            return False
        if not self.is_stated and self._left_behind - self._held():
            return False
        if english:
            return self._follows_its_heading() and self._is_within_reach()
        return self._route_is_fresh or self.route == self._heading_route

    def _held(self) -> set[str]:
        young = self._who.group == "child" or self._who.min_age or self._who.max_age
        return {*self._only, *(["child"] if young else [])}

    def _follows_its_heading(self) -> bool:
        who, only = self._frame
        if self._who.group == "adult" and "child" in (who.group, *(one.group for one in self._named)):
            return False  # adults are named for comparison
        if not self._conditioned and says("dose.opposite_drugs", " ".join(self._only)):
            return False
        if not self._named and self._who.group == "child" and only and not {*only} & {*self._only}:
            return False  # the sentence has left its heading's subject, and perhaps its group
        if "drug" in kinds_of(only) and not self._only:
            return False  # sound kidneys don't end a heading about another drug
        if kinds_of(only) and self._only and not kinds_of(only) & kinds_of(self._only):
            return False  # both conditions hold at once
        return self._conditioned or {*self._only} <= {*only, *ORGANS}

    def _is_within_reach(self) -> bool:
        """What an earlier sentence named is trusted only close to it."""
        who, only = self._frame
        carried = not self._named and self._who not in (who, Population(), Population(group="adult"))
        if carried and who.group not in (None, self._who.group):
            return False
        if not self._conditioned and {*self._only} - {*only}:
            if self.unstated > 1:
                return False
            carried = True
        subdivided = self._who.max_weight and self._who.max_age and self._who.max_weight != who.max_weight
        return not carried or (self.unstated <= _SURE_REACH and not self._in_passing and not subdivided)
