"""Decides whether a finding is denied. In doubt it is not: a missed denial costs less than a missed sign."""

import re

from medcite.service.understand.matching import Match
from medcite.service.understand.vocabulary import Scanned
from medcite.text.clauses import Cover, Span

_LONGEST_LIST = 200
_LIST_ITEM_WORDS = 6
_CASE_NOTE = re.compile(r"\ban? \d{1,3}[ -](?:year|month|week)[ -]old\b")
_ALL_ABSENT = re.compile(r" (?:are|were) (?:all |both )?(?:absent|denied|not present)\W*$")


class Denials:
    def __init__(self, scanned: Scanned, matches: list[Match]) -> None:
        self._scanned = scanned
        self._terms = Cover([span for match in matches for span in match.places])
        self._matched = Cover([(m.start, m.end) for m in matches if scanned.joined(m.start, m.end, True)])

    def denies(self, match: Match) -> bool:
        if self._scanned.cues("unprecedented", (match.end, match.end + 3)):
            return False  # "never had pain this bad"
        if match.concept.kind == "condition" and self._ruled_out_later(match.end):
            return True
        if self._is_in_list_of_negatives(match):
            return True
        return any(self._denied_before(start) for start, _ in match.places) or self._denied_after(match.end)

    def denies_span(self, span: Span) -> bool:
        """Of words that are no concept."""
        return self._denied_before(span[0]) or self._denied_after(span[1])

    def _is_in_list_of_negatives(self, match: Match) -> bool:
        """The sentence is only "a, b and c are absent" or, in a case note, "No a, b, c"."""
        text = self._scanned.text
        start, end = self._scanned.sentence(match.start)
        if end - start > _LONGEST_LIST or match.end > end:
            return False
        sentence = text[start:end].lstrip()
        start = end - len(sentence)
        if absent := _ALL_ABSENT.search(sentence):
            end = start + absent.start()
            if match.end > end:
                return False  # the absence is the sign: "reflexes are absent"
        elif sentence.startswith("no ") and sentence.count(",") > 1 and _CASE_NOTE.search(text, 0, 80):
            start += len("no ")
        else:
            return False
        rest = "".join(" " if self._matched.holder(at, at + 1) else text[at] for at in range(start, end))
        return set(re.findall(r"\w+", rest)) <= {"and"}

    def _free(self, name: str, within: Span) -> list[Span]:
        """Cues that are no part of a finding, as they are in 没有胎动 or "no appetite"."""
        return [span for span in self._scanned.cues(name, within) if not self._terms.holder(*span)]

    def _denied_before(self, start: int) -> bool:
        scanned = self._scanned
        window = (max(scanned.sentence(start)[0], start - _LONGEST_LIST), start)
        cues = [span for span in self._free("denial", window) if span[1] <= start]
        if not cues:
            return False
        cue = cues[-1]
        gap = (cue[1], start)
        if scanned.cues("denial_end", gap) or len(scanned.cues("denial", gap)) > 0:
            return False
        opens_list = bool(scanned.cues("list_denial", (cue[0], cue[1])))
        if not scanned.joined(*gap, within_clause=True) and not (
            opens_list and self._is_closed_list(cue, start)
        ):
            return False
        if scanned.text[cue[0]].isascii():
            return self._english_reaches(gap, opens_list)
        # 不发烧咳嗽 denies only the fever; 无发热咳嗽 and 没有发烧和咳嗽 deny both.
        if not opens_list or not (scanned.cues("formal_denial", cue) or self._has_list_marks(gap, start)):
            own = self._matched.holder(start, start + 1) or (start, start)
            return not scanned.without(cue[1], max(own[0], cue[1]), "denial_filler", "position")
        return not self._unexplained(gap).strip(",、/")

    def _english_reaches(self, gap: Span, opens_list: bool) -> bool:
        text = self._scanned.text[gap[0] : gap[1]]
        items = re.split(r",|/|\b(?:n?or|and)\b", text)
        if not opens_list:  # "not" denies a symptom only through words like "having any"
            return not self._unexplained(gap).strip(",/") and " and " not in text
        if (
            " and " in text
            and "," not in text
            and not self._scanned.cues("formal_denial", (gap[0] - 14, gap[0]))
        ):
            return False
        return all(len(item.split()) <= _LIST_ITEM_WORDS for item in items)

    def _has_list_marks(self, gap: Span, start: int) -> bool:
        rest = (start, self._scanned.clause(start)[1])
        scanned = self._scanned
        is_marked = bool(scanned.cues("joiner", gap) or scanned.cues("list_end", rest))
        is_bare_list = scanned.text.endswith("没有", 0, gap[0]) and not self._unexplained(
            rest
        )  # 没有胸痛胸闷
        return is_marked or is_bare_list or "," in scanned.text[gap[0] : gap[1]]

    def _is_closed_list(self, cue: Span, start: int) -> bool:
        """A denial crosses a comma only in a list that shows its end: "a, b or c", 甲，乙的感觉."""
        scanned = self._scanned
        if ";" in scanned.text[cue[1] : start]:
            return False
        end = min(scanned.sentence(start)[1], start + _LONGEST_LIST)
        stops = scanned.cues("denial_end", (start, end)) + scanned.cues("denial", (start, end))
        closers = scanned.cues("list_end", (cue[1], min([end, *(stop[0] for stop in stops)])))
        closers = [closer for closer in closers if closer[0] >= scanned.clause(start)[0]]
        if scanned.text[cue[0]].isascii():
            return bool(closers or scanned.cues("formal_denial", cue))
        return bool(closers) and not self._unexplained((start, closers[0][0])).strip(",、/")

    def _unexplained(self, gap: Span) -> str:
        """What a stretch holds besides findings and the small words of a list."""
        pieces, position = [], gap[0]
        for index in range(*gap):
            if self._matched.holder(index, index + 1):
                pieces.append((position, index))
                position = index + 1
        pieces.append((position, gap[1]))
        names = ("denial_filler", "joiner", "position", "part")
        return "".join(self._scanned.without(start, end, *names) for start, end in pieces if end > start)

    def _ruled_out_later(self, end: int) -> bool:
        """In 怀疑是哮喘，后来排除了 the next clause takes the diagnosis back, and names no other."""
        scanned = self._scanned
        for start, stop in scanned.cues("ruled_out_later", (end, end + 40))[:1]:
            between = scanned.text[end:start].strip(" ,")
            rest = scanned.text[stop : scanned.clause(stop - 1)[1]]
            return between in ("", "but", "and", "但", "但是", "不过") and not rest.strip(" 了的,.。")
        return False

    def _denied_after(self, end: int) -> bool:
        scanned = self._scanned
        for start, stop in self._free("denial_after", (end, end + 12)):
            ends_clause = not scanned.text[stop : scanned.clause(stop)[1]].strip(" 了啊呢的哦呀)")
            between = scanned.without(end, start, "denial_link")
            is_asked = scanned.text[stop : stop + 1] == "?"
            if ends_clause and not is_asked and between in ("", ":", "?", "?,"):
                return True
        return False
