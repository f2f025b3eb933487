"""The word groups and cues of `corpora/understanding/`, and a message scanned for them."""

from functools import cache

from medcite.datafiles import Bilingual, Entry, load_file
from medcite.service.schema.record import AgeGroup, Sex
from medcite.service.understand.notation import Speller
from medcite.service.understand.scanner import Scanner
from medcite.text.clauses import Cover, Layout, Span, starting_in


class Words(Entry):
    parts: dict[str, str]
    groups: dict[str, str]
    opaque: list[str]


class Cue(Entry):
    says: tuple[str, ...]
    unless: tuple[str, ...] = ()  # longer phrases in which it means something else


class Relation(Cue):
    says: tuple[str, ...] = ()
    name: Bilingual
    title: Bilingual
    mine: Bilingual
    kind_of: str = ""
    sex: Sex | None = None
    age_group: AgeGroup | None = None


@cache
def load_relations() -> dict[str, Relation]:
    return load_file("understanding/people.yaml", dict[str, Relation])


@cache
def load_words() -> Words:
    return load_file("understanding/words.yaml", Words)


def load_speller() -> Speller:
    """Not cached, as it remembers every spelling."""
    return Speller(load_words().parts | load_words().groups)


@cache
def _cues() -> dict[str, tuple[str, str]]:
    cues = {
        name: ("|".join(cue.says), "|".join(cue.unless))
        for file in ("denial", "context", "patient", "intent")
        for name, cue in load_file(f"understanding/{file}.yaml", dict[str, Cue]).items()
    }
    cues |= {f"person_{key}": ("|".join(r.says), "|".join(r.unless)) for key, r in load_relations().items()}
    words = load_words()
    opaque = "|".join(words.opaque)
    return cues | {"opaque": (opaque, ""), "part": ("|".join(words.parts.values()), opaque)}


@cache
def _scanner() -> Scanner:
    return Scanner((term for terms in _cues().values() for term in terms), load_speller())


class Scanned(Layout):
    """A message with its cues found."""

    def __init__(self, matchable: str) -> None:
        super().__init__(matchable)
        self._hits = _scanner().scan(self.text)
        self._cues: dict[str, list[Span]] = {}

    def cues(self, name: str, within: Span | None = None) -> list[Span]:
        if name not in self._cues:
            says, unless = _cues()[name]
            places = self._hits.get(says, [])
            own, blocked = Cover(places), Cover(self._hits.get(unless, []))
            self._cues[name] = [
                span for span in places if own.holder(*span) == span and not blocked.holder(*span)
            ]
        return self._cues[name] if within is None else starting_in(self._cues[name], *within)

    def cue_names(self) -> set[str]:
        return {name for name in _cues() if self.cues(name)}

    def follows(self, name: str, position: int) -> bool:
        """This cue ends right before the position."""
        return any(end >= position - 1 for _, end in self.cues(name, (max(position - 24, 0), position)))

    def precedes(self, name: str, position: int) -> bool:
        return bool(self.cues(name, (position, position + 1 + (self.text[position : position + 1] == " "))))

    def is_question(self, position: int) -> bool:
        """The clause at this position asks something."""
        clause = self.clause(position)
        return self.text[clause[1] : clause[1] + 1] == "?" or bool(self.cues("question", clause))

    def without(self, start: int, end: int, *names: str) -> str:
        """What is left of `start:end` when these cues and all spaces are taken out."""
        left = list(self.text[start:end])
        for name in names:
            for first, last in self.cues(name, (max(start - 12, 0), end)):
                for index in range(max(first, start), min(last, end)):
                    left[index - start] = " "
        return "".join(left).replace(" ", "")
