"""What a message asks for, and what it means as a short answer to a question of ours: 没有, "about a 7"."""

import re
from collections.abc import Iterator
from functools import cache

from medcite.datafiles import Entry, load_file
from medcite.lexicon.spelling import is_slip_of
from medcite.service.schema.reading import Reading, ShortReply
from medcite.service.understand.vocabulary import Scanned
from medcite.text.cues import cues_of, says
from medcite.text.forms import without_punctuation
from medcite.text.numbers import parse_number
from medcite.text.quantities import find_quantities

_SCANNED = ("treatment_question", "corrects", "adds", "not_the_writer", "says_replaced")
_LONGEST_SLIP = 16  # characters
_OUT_OF_TEN = re.compile(r"(/|out of |满分)(10|ten|十)|(10|十)分(里|制|的话)")
_NOT_A_SCORE = re.compile(
    r"一(点|些|直|般|阵|下|跳|样|会|边|侧|动|抽)|十分(?=[疼痛难严厉])|两(边|侧)|\bone (?=side|of)"
)
_CHINESE_SCORE = re.compile(r"([零一二两三四五六七八九十]{1,2})(?=分(?!钟)|级|左右|吧|$)")


class Answers(Entry):
    usual: dict[ShortReply, tuple[str, ...]]
    yes: re.Pattern[str]
    maybe: re.Pattern[str]
    no: re.Pattern[str]
    all: re.Pattern[str]
    unsure: re.Pattern[str]
    stop: re.Pattern[str]
    declines: re.Pattern[str]
    puzzled: re.Pattern[str]
    goodbye: re.Pattern[str]
    bare_pressure: re.Pattern[str]
    what_to_do: re.Pattern[str]
    also: re.Pattern[str]
    question: re.Pattern[str]
    open_question: re.Pattern[str]
    care_question: re.Pattern[str]
    department: re.Pattern[str]
    impersonal: re.Pattern[str]
    first_person: re.Pattern[str]
    last: re.Pattern[str]
    ordinals: tuple[re.Pattern[str], ...]


@cache
def answers() -> Answers:
    return load_file("understanding/answers.yaml", Answers)


def read_requests(reading: Reading, scanned: Scanned, is_answer: bool) -> None:
    reading.asks = frozenset(
        [*_about_medicines(reading.matchable, scanned), *_in_an_interview(reading, scanned)]
    )
    words, plain = answers(), without_punctuation(reading.matchable)
    if words.unsure.search(plain):
        reading.reply = "unsure"
    elif words.no.match(plain):
        reading.reply = "no"
    elif words.yes.fullmatch(plain):
        reading.reply = "yes"
    elif is_answer and len(plain) < _LONGEST_SLIP:
        slips = (
            reply for reply, usual in words.usual.items() if any(is_slip_of(plain, text) for text in usual)
        )
        reading.reply = next(slips, None)
    places = [place for place, ordinal in enumerate(words.ordinals) if ordinal.fullmatch(plain)]
    reading.choice = -1 if words.last.fullmatch(plain) else next(iter(places), None)
    reading.score = _score(reading.matchable[:200])


def _about_medicines(text: str, scanned: Scanned) -> Iterator[str]:
    yield from (name for name in cues_of("request") if says(f"request.{name}", text))
    yield from (name for name in ("correction", "in_addition") if says(f"dosing.{name}", text))
    yield from (name for name in _SCANNED if scanned.cues(name))
    if scanned.cues("corrects"):
        yield "correction"
    if scanned.cues("past"):
        yield "long_ago"
    # "I forgot, so I took four" tells of an amount that was swallowed.
    if (missed := scanned.cues("missed")) and not says("message.already_taken", text[missed[0][1] + 1 :]):
        yield "missed_dose"
    # Words such as "stopped" or "works" in the story of how they got the drug ask nothing.
    last_sentence = scanned.sentence(max(len(text.rstrip(".?!。 ")) - 1, 0))
    if says("request.informational", text[slice(*last_sentence)]):
        yield "only_curious"


def _in_an_interview(reading: Reading, scanned: Scanned) -> Iterator[str]:
    words, text, plain = answers(), reading.matchable, without_punctuation(reading.matchable)
    searched = ("stop", "declines", "also", "what_to_do", "care_question", "department")
    yield from (name for name in searched if getattr(words, name).search(text))
    yield from (name for name in ("all", "puzzled") if getattr(words, name).fullmatch(plain))
    if words.goodbye.fullmatch(plain) or words.no.fullmatch(plain):
        yield "goodbye"
    if words.maybe.match(plain) and not words.no.search(plain):
        yield "maybe"
    if words.first_person.match(text):
        yield "first_person"
    # Anything more definite than "what is this, and what should I do?"
    clauses = (text[start : end + (text[end : end + 1] == "?")] for start, end in scanned.clauses)
    pointed = (
        words.open_question.sub("", part).strip() for part in clauses if not words.department.search(part)
    )
    if not words.puzzled.fullmatch(plain) and (
        words.impersonal.match(text) or any(map(words.question.search, pointed))
    ):
        yield "fact"


def _score(text: str) -> float | None:
    """A score out of 10. Of a range, its top."""
    text = _NOT_A_SCORE.sub(" ", _OUT_OF_TEN.sub(" ", text))
    scores = [amount.value for amount in find_quantities(text) if not amount.unit]
    scores += [parse_number(number) for number in _CHINESE_SCORE.findall(text)]
    return max((value for value in scores if value <= 10), default=None)
