"""The medicines that a message names, each with the words that are about it."""

from dataclasses import dataclass, field

from medcite.lexicon import Lexicon, Mention
from medcite.lexicon.concept_lists import concept_lists
from medcite.lexicon.drug_names import find_drugs, is_misspelt
from medcite.text.amounts import NAME
from medcite.text.clauses import Layout, Span, split_clauses
from medcite.text.cues import cue, says

_MOST_NAMES = 60  # bounds the work on a message that is nothing but names


@dataclass
class Named:
    mention: Mention
    start: int  # of its first name, where it has two: 络活喜(氨氯地平)
    end: int
    before: str = ""  # the rest of its clause
    after: str = ""
    words: list[str] = field(default_factory=list)  # all that is about it, its name replaced by NAME
    misspelt: bool = False


def find_named(matchable: str, lexicon: Lexicon) -> list[Named]:
    return name_medicines(find_drugs(matchable, lexicon), matchable, lexicon)


def name_medicines(mentions: list[Mention], matchable: str, lexicon: Lexicon) -> list[Named]:
    """`mentions` are in order."""
    named: list[Named] = []
    for mention in mentions[:_MOST_NAMES]:
        if named and mention.start < named[-1].end < mention.end:
            continue  # it straddles two names, as 诺和泰 does in 泰诺和泰诺林
        if named and mention.start == named[-1].end and mention.concept.id in concept_lists().fillers:
            continue  # 甲硝唑氯化钠注射液
        if named and _is_same_medicine(named[-1], mention, matchable, lexicon):
            last = named[-1]
            last.end = max(last.end, mention.end)
            last.mention = max(last.mention, mention, key=lambda one: len(lexicon.lineage(one.concept.id)))
        else:
            named.append(Named(mention, mention.start, mention.end, misspelt=is_misspelt(mention)))
    _share_words(named, matchable)
    return named


def _is_same_medicine(last: Named, mention: Mention, text: str, lexicon: Lexicon) -> bool:
    if mention.start < last.end:
        return True
    first, second = last.mention.concept, mention.concept
    related = first.id in lexicon.lineage(second.id) or second.id in lexicon.lineage(first.id)
    between = text[last.end : mention.start]
    return related and (not between.strip() or says("message.also_called", between))


def _share_words(named: list[Named], text: str) -> None:
    """A clause that names no medicine is about the last one named, or else the first."""
    drugs = [one for one in named if one.mention.concept.kind != "substance"]
    owner = next((one for one in drugs if one.mention.concept.kind != "class"), drugs[0] if drugs else None)
    for start, end in _clauses(text, named):
        inside = [one for one in named if start <= one.start < end]
        if not inside and owner:
            owner.words.append(text[start:end])
        left = start
        for one, following in zip(inside, [*inside[1:], None], strict=False):
            right = _boundary(text, one.end, following.start) if following else end
            one.before, one.after = text[start : one.start], text[one.end : end]
            one.words.append(text[left : one.start] + NAME + text[one.end : right])
            owner = one if one.mention.concept.kind in ("ingredient", "product") else owner
            left = right


def _clauses(text: str, named: list[Named]) -> list[Span]:
    """Each with its closing mark. A prescription's spaces part nothing, and its 、 parts medicines."""
    ends = {end for _, end in Layout(text).clauses if text[end : end + 1] not in " ~"}
    ends |= {end for _, end in split_clauses(text, "、") if text[end : end + 1] == "、"}
    cuts = sorted(end + 1 for end in ends if not any(one.start <= end < one.end for one in named))
    return list(zip([0, *cuts], [*cuts, len(text)], strict=True))


def _boundary(text: str, start: int, end: int) -> int:
    """Between two names, amounts go with the first up to the last joining word."""
    joins = [match.start() for match in cue("dosing.next_medicine").finditer(text, start, end)]
    return joins[-1] if joins else end
