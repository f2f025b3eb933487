"""The reader's three learned judgements: which words name a medicine, whether it is taken, and who is ill.

The lexicon lacks two in five of the medicines that real people name, and no list of cues tells a medicine
that is taken from one that is asked about. corpora/models/reader/README.md says how they were trained.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

import rjieba

from medcite.datafiles import CORPORA
from medcite.lexicon import Lexicon
from medcite.models.tagger import Features, load_tagger
from medcite.service.understand.vocabulary import Scanned
from medcite.text.clauses import Span

_TOKEN = re.compile(r"[a-z]+(?:'[a-z]+)?|\d+(?:\.\d+)?|\S")
_IN_A_NAME = 0.5
_IS_A_NAME = 0.7  # at its likeliest character or word
_HINT_WEIGHT = 3.0  # so that the penalty on large weights doesn't drown the rules' hints among the words
_CUES_BEFORE = (
    "taking",
    "may_take",
    "takes_now",
    "took",
    "owned",
    "gave_up",
    "switched_to",
    "towards",
    "joiner",
)
_CUES_AFTER = ("taken_after", "asked_after", "allergy_after", "caused", "tolerated", "joiner")
_LONGEST = 2000  # characters searched for unlisted names, which bounds the work on one message
_REACH = 14  # tokens on either side of a medicine


def tokens_of(text: str, start: int = 0, end: int | None = None) -> list[re.Match[str]]:
    return list(_TOKEN.finditer(text, start, len(text) if end is None else end))


def find_medicine_names(scanned: Scanned, raw: str, lexicon: Lexicon) -> list[Span]:
    """The places that read like a medicine's name, whether the lexicon has it or not."""
    scanned = Scanned(scanned.text[:_LONGEST]) if len(scanned.text) > _LONGEST else scanned
    tokens = tokens_of(scanned.text)
    chances = load_tagger("reader/names").chances(name_features(scanned, raw, lexicon)) if tokens else []
    spans: list[Span] = []
    sure = [
        token.start() for token, chance in zip(tokens, chances, strict=True) if 1 - chance["O"] >= _IS_A_NAME
    ]
    for token, chance in zip(tokens, chances, strict=True):
        if 1 - chance["O"] < _IN_A_NAME:
            continue
        goes_on = (
            spans
            and spans[-1][1] >= token.start() - 1
            and chance["I"] + chance["E"] > chance["B"] + chance["S"]
        )
        is_joined = goes_on and not scanned.text[spans[-1][1] : token.start()].strip()
        spans.append((spans.pop()[0] if is_joined else token.start(), token.end()))
    return [span for span in spans if any(span[0] <= at < span[1] for at in sure)]


def chances_of_use(scanned: Scanned, span: Span, names: list[Span], hints: Iterable[str]) -> dict[str, float]:
    """Of `taking`, `stopped`, `asked`, `not_taken` and `allergic`."""
    return load_tagger("reader/use").chances([use_features(scanned, span, names, hints)])[0]


def chances_of_person(scanned: Scanned, hints: Iterable[str]) -> dict[str, float]:
    """That the message is about the writer (`self`), a `child`, or an `other`."""
    return load_tagger("reader/person").chances([person_features(scanned, hints)])[0]


def name_features(scanned: Scanned, raw: str, lexicon: Lexicon) -> list[Features]:
    text, tokens = scanned.text, tokens_of(scanned.text)
    capitalised = {word.lower() for word in re.findall(r"(?<=[\w,] )[A-Z][A-Za-z]+", raw)}
    notes = _word_places(text)
    for mention in lexicon.find(text, ("finding", "condition", "examination")):
        for position in range(mention.start, mention.end):
            notes[position].append("ailment")
    pieces = _name_pieces(lexicon)
    words = ["^"] * 3 + [_plain(token[0]) for token in tokens] + ["$"] * 3
    shapes = ["^"] * 3 + [_shape(token[0], token[0] in capitalised) for token in tokens] + ["$"] * 3
    rows: list[Features] = []
    for at, token in enumerate(tokens, 3):
        word = words[at]
        row = [f"w{offset}={words[at + offset]}" for offset in range(-3, 4)]
        row += [f"b{offset}={words[at + offset]}|{words[at + offset + 1]}" for offset in range(-3, 3)]
        row += [f"s{offset}={shapes[at + offset]}" for offset in range(-2, 3)]
        row += [f"l={words[at - 1]}|{shapes[at]}", f"r={shapes[at]}|{words[at + 1]}", *notes[token.start()]]
        if word.isascii() and word.isalpha():
            row += [f"end={word[-size:]}" for size in (2, 3, 4)] + [f"start={word[:size]}" for size in (3, 4)]
            row += [f"known{size}={min(pieces[word[-size:] + '$'], 3)}|{shapes[at]}" for size in (3, 4)]
            row += [
                f"opens={min(pieces['^' + word[:4]], 2)}|{shapes[at]}",
                f"next={shapes[at]}|{words[at + 1]}|{words[at + 2]}",
            ]
        else:
            row += [
                f"pair{offset}={min(pieces[words[at + offset] + words[at + offset + 1]], 3)}"
                for offset in (-1, 0)
            ]
            row += [f"char{offset}={pieces[words[at + offset]].bit_length()}" for offset in (-1, 0, 1)]
            form = scanned.cues(
                "dose_form", (token.start(), min(token.start() + 9, scanned.clause(token.start())[1]))
            )
            row += [f"form={start - token.start()}" for start, _ in form[:1]]
        verbs = scanned.cues("taking", (max(token.start() - 14, 0), token.start()))
        row += [f"verb={token.start() - end}|{shapes[at]}" for _, end in verbs[-1:]]
        rows.append(row)
    return rows


def use_features(scanned: Scanned, span: Span, names: list[Span], hints: Iterable[str]) -> Features:
    start, end = span
    clause = (scanned.clause(start)[0], scanned.clause(end - 1)[1])
    before = _words(scanned, max(start - 160, 0), start, names)[::-1][:_REACH]
    after = _words(scanned, end, end + 160, names)[:_REACH]
    features = {"bias", *hints, f"long={len(scanned.text).bit_length()}"}
    loose: set[str] = set()
    for side, words, own in (
        ("l", before, len(_words(scanned, max(clause[0], start - 160), start, names))),
        ("r", after, len(_words(scanned, end, min(clause[1], end + 160), names))),
    ):
        features |= {f"{side}{size}={'|'.join(words[:size])}" for size in (1, 2, 3)}
        for at, word in enumerate(words):
            place = side if at < own else f"{side}far"
            loose |= {f"{place}={word}", f"{place}={'|'.join(words[at : at + 2])}"}
    # A list shares the verb that opens it.
    features |= {
        f"verb={'|'.join([word for word in before if word not in '◊,、和' and word != 'and'][:size])}"
        for size in (1, 2, 3)
    }
    features |= {
        f"in={name}"
        for name in ("taking", "may_take", "missed", "past", "allergy_word", "reacted")
        if scanned.cues(name, clause)
    }
    features |= {f"before={name}" for name in _CUES_BEFORE if scanned.follows(name, start)}
    features |= {f"after={name}" for name in _CUES_AFTER if scanned.precedes(name, end)}
    asks = scanned.is_question(start)
    features |= {f"asks={asks}", *(f"{hint}|{asks}" for hint in hints)}
    return dict.fromkeys(sorted(loose), 1.0) | dict.fromkeys(sorted(features), _HINT_WEIGHT - 1)


def person_features(scanned: Scanned, hints: Iterable[str]) -> Features:
    words = [_plain(token[0]) for token in tokens_of(scanned.text, 0, 1200)]
    pairs = {f"{first}|{second}" for first, second in zip(["^", *words], words, strict=False)}
    return dict.fromkeys(sorted({*words, *pairs}), 1.0) | dict.fromkeys(["bias", *hints], _HINT_WEIGHT)


def _words(scanned: Scanned, start: int, end: int, names: list[Span]) -> list[str]:
    """With every medicine's name as one sign."""
    near = [span for span in names if span[0] < end and start < span[1]]
    words: list[str] = []
    for token in tokens_of(scanned.text, start, end):
        is_name = any(first <= token.start() < last for first, last in near)
        if not (is_name and words[-1:] == ["◊"]):
            words.append("◊" if is_name else _plain(token[0]))
    return words


def _plain(token: str) -> str:
    return "0" if token[0].isdigit() else token


def _shape(token: str, is_capitalised: bool) -> str:
    if token.isascii() and token.isalpha():
        return (
            "common" if token in _common_words() else f"rare{min(len(token) // 3, 2)}"
        ) + "^" * is_capitalised
    return "han" if token.isalpha() else "0" if token[0].isdigit() else "mark"


def _word_places(text: str) -> list[list[str]]:
    """For each character, the Chinese word that it is part of, and that word's part of speech."""
    places: list[list[str]] = []
    for word, tag in rjieba.tag(text, False):
        for at in range(len(word)):
            place = "S" if len(word) == 1 else "B" if at == 0 else "E" if at == len(word) - 1 else "I"
            places.append([] if word.isascii() else [f"word={word}|{place}", f"tag={tag}|{place}"])
    return places


@cache
def _common_words() -> frozenset[str]:
    return frozenset((CORPORA / "models/reader/common_words.txt").read_text("utf-8").split())


@lru_cache(maxsize=2)
def _name_pieces(lexicon: Lexicon) -> Counter[str]:
    """How many of the lexicon's medicines have each character, pair of characters, opening or ending."""
    medicines = (c for c in lexicon.concepts.values() if c.kind in ("ingredient", "product"))
    return Counter(piece for concept in medicines for piece in set(_pieces(concept.en, concept.zh)))


def _pieces(english: Iterable[str], chinese: Iterable[str]) -> Iterator[str]:
    for name in map(str.lower, english):
        yield from (f"^{name[:4]}", f"{name[-3:]}$", f"{name[-4:]}$")
    for name in chinese:
        yield from (*name, *(name[at : at + 2] for at in range(len(name) - 1)))
