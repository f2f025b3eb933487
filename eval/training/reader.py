"""Trains the reader's three small models: `python -m medcite.eval.training.reader MESSAGES...`.

Each file is JSON Lines with `text`. A row is labelled by its own `about` and `facts`, or else by the
labels in `corpora/models/reader/`, which are keyed by a hash of the text.
"""

import gzip
import hashlib
import json
import random
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import pycrfsuite

from medcite.datafiles import CORPORA
from medcite.lexicon import Lexicon, load_lexicon
from medcite.models.tagger import Features
from medcite.service.schema.state import State
from medcite.service.understand import learned
from medcite.service.understand.message import Message
from medcite.service.understand.stance import hints_of
from medcite.service.understand.vocabulary import Scanned
from medcite.text.clauses import Span
from medcite.text.forms import match_form

FOLDER = CORPORA / "models" / "reader"
_USES = {"t": "taking", "p": "stopped", "q": "asked", "n": "not_taken", "a": "allergic"}
_PUNCTUATION = re.compile(r"[，。？！；、?!']|[,.](?!\d)")
_COMMON_FROM = 3  # messages
_COPIES = 2  # of each message with other medicines' names put in, so that the context must be learned


@dataclass(frozen=True)
class Labelled:
    text: str
    about: str
    facts: list[tuple[str, str, str]]  # words; t, p, q or n for a medicine, a or x for an allergen; whose


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def read_labelled(paths: Iterable[Path], labels: Path) -> tuple[list[Labelled], list[str]]:
    """The labelled messages, and the texts of all."""
    rows = [json.loads(line) for path in paths for line in _lines(path)]
    known = {row["id"]: row for row in map(json.loads, _lines(labels))}
    found = {}
    for row in rows:
        text = row["text"]
        if "facts" in row:
            found[text] = Labelled(text, row["about"], row["facts"])
        elif label := known.get(digest(text)):
            facts = [(text[start:end], kind, whose) for start, end, kind, whose in label["facts"]]
            found[text] = Labelled(text, label["about"], facts)
    return list(found.values()), [row["text"] for row in rows]


def train_names(messages: list[Labelled], texts: list[str], lexicon: Lexicon) -> None:
    names = {match_form(words) for one in messages for words, kind, _ in one.facts if kind != "x"}
    counts = Counter(word for text in texts for word in set(re.findall("[a-z]+", text.lower())))
    common = (word for word, count in counts.items() if count >= _COMMON_FROM and word not in names)
    (FOLDER / "common_words.txt").write_text("\n".join(sorted(common)) + "\n", "utf-8")
    copies = _with_other_names(messages, lexicon)
    _fit("names", (_name_example(one, lexicon) for one in [*messages, *copies]), c1=0.15, c2=0.3, minfreq=2)


def train_judgements(messages: list[Labelled], lexicon: Lexicon) -> None:
    """After `train_names`, whose model it reads with."""
    read = [(one, Message(one.text, State(), lexicon)) for one in messages]
    # Many write without punctuation, so each medicine is also learned without it.
    bare = [
        replace(one, text=_PUNCTUATION.sub("", one.text))
        for one in messages
        if one.facts and len(one.text) < 150
    ]
    unpunctuated = [(one, Message(one.text, State(), lexicon)) for one in bare]
    _fit(
        "use",
        (example for pair in [*read, *unpunctuated] for example in _use_examples(*pair)),
        c1=0.05,
        c2=3,
        minfreq=2,
    )
    people = (
        (
            [learned.person_features(message.scanned, message.people.hints)],
            [one.about if one.about in ("self", "child") else "other"],
        )
        for one, message in read
    )
    _fit("person", people, c1=0.05, c2=3, minfreq=2)


def _lines(path: Path) -> list[bytes]:
    data = path.read_bytes()
    return (gzip.decompress(data) if path.suffix == ".gz" else data).splitlines()


def _fit(
    name: str, examples: Iterable[tuple[list[Features], list[str]]], c1: float, c2: float, minfreq: int
) -> None:
    trainer = pycrfsuite.Trainer(verbose=False)
    for features, labels in examples:
        trainer.append(features, labels)
    trainer.set_params({"c1": c1, "c2": c2, "feature.minfreq": minfreq, "max_iterations": 100})
    trainer.train(str(FOLDER / f"{name}.crf"))


def _places(one: Labelled, text: str) -> list[tuple[Span, str]]:
    """Wherever each medicine's name stands, the longest names first."""
    places: list[tuple[Span, str]] = []
    for words, kind, _ in sorted(one.facts, key=lambda fact: -len(fact[0])):
        name = re.escape(Scanned(match_form(words)).text)
        for found in re.finditer(rf"(?<![a-z]){name}(?![a-z])" if words.isascii() else name, text):
            if kind != "x" and not any(
                start < found.end() and found.start() < end for (start, end), _ in places
            ):
                places.append((found.span(), kind))
    return places


def _name_example(one: Labelled, lexicon: Lexicon) -> tuple[list[Features], list[str]]:
    scanned = Scanned(match_form(one.text))
    tokens = learned.tokens_of(scanned.text)
    labels = ["O"] * len(tokens)
    for (start, end), _ in _places(one, scanned.text):
        inside = [at for at, token in enumerate(tokens) if start <= token.start() < end]
        for at in inside:
            labels[at] = "S" if len(inside) == 1 else {inside[0]: "B", inside[-1]: "E"}.get(at, "I")
    return learned.name_features(scanned, one.text, lexicon), labels


def _with_other_names(messages: list[Labelled], lexicon: Lexicon) -> Iterator[Labelled]:
    chance = random.Random(0)
    medicines = [
        concept for concept in lexicon.concepts.values() if concept.kind in ("ingredient", "product")
    ]
    pools = {
        True: [name for c in medicines for name in c.en],
        False: [name for c in medicines for name in c.zh],
    }
    for one in messages * _COPIES:
        swaps = {
            words: chance.choice(pools[words.isascii()])
            for words, kind, _ in one.facts
            if kind != "x" and len(words) > 1
        }
        if swaps:
            pattern = "|".join(map(re.escape, sorted(swaps, key=len, reverse=True)))
            parts = re.split(f"({pattern})", one.text)
            # Only the sentences around the names, which keeps training short.
            text = "".join(
                swaps.get(part) or (part if len(part) < 60 else f"{part[:25]}. {part[-30:]}")
                for part in parts
            )
            yield replace(
                one,
                text=text,
                facts=[(swaps.get(words, words), kind, whose) for words, kind, whose in one.facts],
            )


def _use_examples(one: Labelled, message: Message) -> Iterator[tuple[list[Features], list[str]]]:
    """A name has one label for the whole message, which its first mention stands for."""
    places, spans = _places(one, message.scanned.text), [(named.start, named.end) for named in message.named]
    seen = set()
    for named, span in zip(message.named, spans, strict=True):
        kinds = [kind for (start, end), kind in places if start < span[1] and span[0] < end]
        # A name with no label is a laboratory value, or something else that nobody takes.
        kinds = kinds or ([] if named.mention.concept.kind == "substance" else ["q"])
        if kinds and kinds[0] in _USES and named.mention.concept.id not in seen:
            seen.add(named.mention.concept.id)
            yield (
                [learned.use_features(message.scanned, span, spans, hints_of(named, message.contexts))],
                [_USES[kinds[0]]],
            )


if __name__ == "__main__":
    given = [FOLDER / "written.jsonl", *map(Path, sys.argv[1:])]
    labelled, all_texts = read_labelled(given, FOLDER / "labels.jsonl")
    train_names(labelled, all_texts, load_lexicon())
    train_judgements(labelled, load_lexicon())
