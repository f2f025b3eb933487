"""Which words of a message name something that a person is allergic to."""

from collections.abc import Iterator
from dataclasses import dataclass

from medcite.service.understand.denial import Denials
from medcite.service.understand.vocabulary import Scanned
from medcite.text.clauses import Cover, Span, split_clauses, starting_in

_LONGEST_LIST = 160  # characters
_LONGEST_ITEM = 8  # characters of Chinese; three words of English


@dataclass(frozen=True)
class Allergen:
    span: Span
    denied: bool


class Allergies:
    """A word for allergy heads or ends a list. `names` are the places of medicines, known or not."""

    def __init__(self, scanned: Scanned, names: list[Span], denials: Denials) -> None:
        self._scanned, self._denials = scanned, denials
        medicines = Cover(names)
        everyday = [span for span in scanned.cues("allergen") if not medicines.holder(span[0], span[0] + 1)]
        self._names, self._items = sorted(names), sorted([*names, *everyday])
        self.of_the_last_named = False  # "I'm allergic to it"

    def find(self) -> list[Allergen]:
        scanned = self._scanned
        found: list[Allergen] = []
        for cue in scanned.cues("allergy_after")[:20]:
            found += self._judged(self._list_before(cue[0]), cue)
        for cue in scanned.cues("allergic_to")[:20]:
            if not any(0 <= cue[0] - allergen.span[1] <= 2 for allergen in found):
                found += self._judged(self._list_after(cue[1]), cue)
        return found

    def _judged(self, spans: list[Span], cue: Span) -> Iterator[Allergen]:
        scanned = self._scanned
        start = min([cue[0], *(span[0] for span in spans)])
        if scanned.cues("asks_if_allergic", (max(scanned.clause(start)[0], start - 24), cue[1] + 2)):
            return
        is_denied = self._denials.denies_span(cue) or bool(scanned.cues("not_allergic", (cue[0] - 1, cue[0])))
        for span in spans:
            if scanned.cues("refers_to_it", span) == [span]:
                earlier = starting_in(self._names, 0, span[0])[-1:]
                self.of_the_last_named = not earlier and not is_denied
                yield from (Allergen(name, is_denied) for name in earlier)
            else:
                opening = (min(span[0], cue[0]), max(span[1], cue[1]))
                yield Allergen(span, is_denied or any(map(self._denials.denies_span, (span, opening))))

    def _list_before(self, end: int) -> list[Span]:
        """对青霉素和花粉过敏, 青霉素、头孢都过敏, "a sulfa allergy"."""
        scanned = self._scanned
        first = max(scanned.sentence(end)[0], end - _LONGEST_LIST)
        for _, opening in scanned.cues("towards", (first, end))[-1:]:
            if items := self._parted(opening, end):
                return items
        items = []
        for span in reversed(starting_in(self._items, first, end)):
            gap = scanned.without(span[1], end, "allergy_filler", "joiner", "denial")
            is_bare = scanned.joined(span[1], end, True) or self._is_whole_clause(span, not items)
            if gap.strip(",/、()") or not is_bare:
                break
            # In 在吃华法林青霉素过敏 only a pause parts the medicine from the allergen.
            if items and scanned.follows("takes_now", span[0]):
                break
            items.append(span)
            end = span[0]
        return items

    def _is_whole_clause(self, span: Span, is_nearest: bool) -> bool:
        clause = self._scanned.clause(span[0])
        lead = self._scanned.without(clause[0], span[0], "allergy_filler", "writer", "relative")
        return not lead or (
            is_nearest and self._scanned.follows("taking", span[0]) and self._opens_with_allergy(clause[1])
        )

    def _opens_with_allergy(self, position: int) -> bool:
        """吃了头孢，过敏了; but not 吃了氯雷他定，还是过敏."""
        return self._scanned.text.startswith(("过敏", "就过敏", "全身过敏"), position + 1)

    def _parted(self, start: int, end: int) -> list[Span]:
        """The items between 对 and 过敏, or none if something else stands there."""
        scanned = self._scanned
        if scanned.cues("refers_to_it", (start, start + 1)) and end - start <= 5:
            return scanned.cues("refers_to_it", (start, start + 1))
        items = starting_in(self._items, start, end)
        for piece in self._pieces(start, end):
            if starting_in(self._items, *piece):
                is_listed = len(scanned.without(*piece, "allergy_filler")) <= 2 * _LONGEST_ITEM
                if not (is_listed or scanned.joined(start, end, True)) or scanned.cues(
                    "allergy_after", piece
                ):
                    return []
            elif word := self._trimmed(piece):
                if word[1] - word[0] > _LONGEST_ITEM or scanned.cues("no_allergen", word):
                    if not scanned.joined(start, end, True):
                        return []
                else:
                    items.append(word)
        return items

    def _list_after(self, start: int) -> list[Span]:
        """ "Allergic to pollen, sulfa and codeine", up to the first words that are no item."""
        scanned, items = self._scanned, []
        end = min(scanned.sentence(start)[1], start + _LONGEST_LIST)
        is_marked = (
            scanned.text[:start].endswith(("to", "with", "from", "是", "有", "为", ":"))
            or scanned.text[start : start + 1] == ":"
        )
        if scanned.text[start : start + 1] == ",":  # "penicillin I'm allergic to, ..."
            return starting_in(self._names, max(start - 40, scanned.clause(start - 1)[0]), start)[-1:]
        for place, piece in enumerate(self._pieces(start, end)):
            if not place and (pronoun := scanned.cues("refers_to_it", (piece[0], piece[0] + 1))):
                return starting_in(self._items, piece[0], min(piece[0] + 16, piece[1])) or pronoun
            stop = min((at for at, _ in scanned.cues("no_allergen", piece)), default=piece[1])
            named = starting_in(self._items, piece[0], stop)
            # "Allergic to penicillin, amoxicillin ok?" asks about the second drug.
            if place and not scanned.joined(start, piece[0], True) and self._asks_after(named, piece):
                break
            word = self._trimmed((piece[0], stop))
            is_short = word and len(scanned.text[slice(*word)].split()) <= 3 and word[1] - word[0] <= 30
            is_whole = not place or stop == piece[1]
            if (
                named
                and len(scanned.text[piece[0] : named[0][0]].split()) <= 3
                and (is_marked or place or named[0][0] == piece[0])
            ):
                items += named
            elif (
                word
                and is_short
                and is_marked
                and is_whole
                and not scanned.is_question(word[0])
                and not scanned.cues("denial", piece)
            ):
                items.append(word)
            else:
                break
            if stop < piece[1]:
                break
        return items

    def _asks_after(self, named: list[Span], piece: Span) -> bool:
        rest = self._scanned.without(named[-1][1], piece[1], "allergy_filler") if named else ""
        is_last = self._scanned.text[piece[1] : piece[1] + 1] == "?" and self._scanned.text[
            : piece[0]
        ].rstrip().endswith(",")
        return is_last or (bool(rest) and self._scanned.is_question(piece[0]))

    def _pieces(self, start: int, end: int) -> list[Span]:
        """A list's items."""
        characters, named = list(self._scanned.text[start:end]), Cover(self._items)
        for first, last in self._scanned.cues("joiner", (start, end)):
            if not named.holder(first, last):
                characters[first - start : last - start] = "," * (last - first)
        spans = split_clauses("".join(characters), ",;/:()&")
        return [(start + first, start + last) for first, last in spans]

    def _trimmed(self, span: Span) -> Span | None:
        start, end = span
        small = sorted([*self._scanned.cues("allergy_filler", span), *self._scanned.cues("denial", span)])
        for first, last in small:
            start = last if not self._scanned.text[start:first].strip() else start
        for first, last in reversed(small):
            end = min(first, end) if not self._scanned.text[last:end].strip() else end
        words = self._scanned.text[start:end]
        return (
            (end - len(words.lstrip()), start + len(words.rstrip())) if any(map(str.isalpha, words)) else None
        )
