"""Keeps a reviewer's decisions when the same file is read again, or has only moved."""

from collections.abc import Iterable
from dataclasses import replace

from rapidfuzz import fuzz, process

from medcite.library.contents import Contents, Flag, StoredFlag
from medcite.library.documents import Passage

_SAME_SENTENCE = 85  # per cent alike: a better reader may change a few characters


def carry_over(decided: Iterable[StoredFlag], old: list[Passage], contents: Contents) -> None:
    """An acceptance holds for the very same words. A rejection holds even if nothing flags them now."""
    was, now = _sentences(old), _sentences(contents.passages)
    for stored in decided:
        flag, text = stored.flag, was.get((stored.flag.passage_id, stored.flag.sentence))
        places = [place for place in now if now[place] == text] if text else [(None, None)]
        if text and not places and stored.decision == "rejected":
            best = process.extractOne(text, now, scorer=fuzz.ratio, score_cutoff=_SAME_SENTENCE)
            places = [best[2]] if best else []
        for passage_id, sentence in places:
            moved = replace(flag, passage_id=passage_id, sentence=sentence)
            same = next((one for one in contents.flags if _place(one) == _place(moved)), None)
            if same is None and stored.decision == "rejected":
                contents.flags.append(same := moved)
            if same and stored.decision:
                contents.decisions[same] = stored.decision


def _place(flag: Flag) -> tuple[object, ...]:
    return flag.kind, flag.passage_id, flag.sentence


def _sentences(passages: list[Passage]) -> dict[tuple[str | None, int | None], str]:
    return {
        (one.id, index): one.sentence_text(index) for one in passages for index in range(len(one.sentences))
    }
