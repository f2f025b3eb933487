"""Does this evidence support this claim? A model judges the meaning, and code may veto it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from medcite.lexicon import Lexicon
from medcite.models.entailment import Entailment, as_read, load_entailment
from medcite.service.verify.marked import Marked
from medcite.service.verify.vetoes import as_lost, mistranslations, vetoes
from medcite.settings import Settings
from medcite.text.forms import match_form
from medcite.text.quantities import find_quantities
from medcite.text.sentences import split_sentences
from medcite.text.tokens import tokens

MAX_CLAIM = 1000
MAX_EVIDENCE = 8000
_MAX_TITLE = 300
_MOST_SENTENCES = 6  # of a claim; each costs a pass of the model
_MOST_CLAIMED, _MOST_NUMBERS = 30, 200  # numbers in a claim, and in its evidence
_MOST_REASONS = 8
# The least chances of entailment that pass. The model's card says how they were chosen.
_FOR_A_CLAIM, _FOR_A_TRANSLATION, _FOR_ITS_ORIGINAL = 0.9, 0.7, 0.5


@dataclass(frozen=True)
class Verdict:
    supported: bool
    reasons: list[str]  # each starts with its kind: "number: ..."


class Verifier:
    """Cheap to make. The model loads when a claim first gets past the vetoes."""

    def __init__(self, lexicon: Lexicon, settings: Settings) -> None:
        self._lexicon, self._settings = lexicon, settings

    def verify(self, claim: str, evidence: str | Sequence[str], title: str = "") -> Verdict:
        """`title` names the source, so that a claim may name the drug that it calls "this product"."""
        evidence, title = evidence if isinstance(evidence, str) else " ".join(evidence), title[:_MAX_TITLE]
        if claim.strip() and claim.split() == evidence.split():
            return Verdict(True, [])
        if reasons := _unjudged(claim, evidence):
            return _verdict(reasons)
        ours, theirs, titled = self._marked(claim, evidence, title)
        if reasons := list(vetoes(ours, theirs, titled, self._lexicon)):
            return _verdict(reasons)
        converted = ours.in_units_of(theirs)
        if converted == theirs.text:
            return Verdict(True, [])
        return _verdict(
            self._doubts(claim if converted == ours.text else converted, evidence, title, _FOR_A_CLAIM)
        )

    def verify_translation(self, translation: str, original: str, title: str = "") -> Verdict:
        """Each must support the other, so that nothing is added and nothing is lost."""
        if reasons := _unjudged(translation, original) or _unjudged(original, translation):
            return _verdict(reasons)
        return _verdict(
            list(mistranslations(*self._marked(translation, original, title[:_MAX_TITLE]), self._lexicon))
            or self._doubts(translation, original, title, _FOR_A_TRANSLATION)
            or [as_lost(reason) for reason in self._doubts(original, translation, title, _FOR_ITS_ORIGINAL)]
        )

    def _marked(self, claim: str, evidence: str, title: str) -> tuple[Marked, Marked, Marked]:
        lexicon = self._lexicon
        return Marked(claim, lexicon, evidence), Marked(evidence, lexicon), Marked(title, lexicon)

    def _doubts(self, claim: str, evidence: str, title: str, least: float) -> list[str]:
        """A sentence is judged alone, since one false one is lost among several true ones."""
        model = load_entailment(self._settings)
        for start, end in split_sentences(claim):
            sentence = as_read("", claim[start:end])
            if (excerpt := _excerpt(evidence, title, sentence, model)) is None:
                return ["length: a sentence is too long to be judged"]
            if model.chance(excerpt, sentence) < least:
                return [f"content: the evidence doesn't clearly say “{claim[start:end]}”"]
        return []


def _verdict(reasons: Iterable[str]) -> Verdict:
    distinct = list(dict.fromkeys(reasons))[:_MOST_REASONS]
    return Verdict(not distinct, distinct)


def _unjudged(claim: str, evidence: str) -> list[str]:
    if len(claim) > MAX_CLAIM or len(evidence) > MAX_EVIDENCE:
        limits = f"{MAX_CLAIM} characters of claim and {MAX_EVIDENCE} of evidence"
        return [f"length: no more than {limits} can be judged"]
    if not tokens(claim) or not tokens(evidence):
        return ["content: the claim or the evidence is empty"]
    if len(split_sentences(claim)) > _MOST_SENTENCES:
        return [f"length: a claim of more than {_MOST_SENTENCES} sentences can't be judged"]
    if any(
        len(find_quantities(match_form(text))) > most
        for text, most in ((claim, _MOST_CLAIMED), (evidence, _MOST_NUMBERS))
    ):
        return ["length: there are too many numbers to be judged"]
    return []


def _excerpt(evidence: str, title: str, claim: str, model: Entailment) -> str | None:
    """All of the evidence, or else the sentences around the one that is most like the claim."""
    spans, terms = split_sentences(evidence), set(tokens(claim))
    nearest = max(range(len(spans)), key=lambda at: len(terms & set(tokens(evidence[slice(*spans[at])]))))
    for reach in (len(spans), 8, 4, 2, 1):
        kept = spans[max(nearest - reach, 0) : nearest + reach + 1]
        if model.fits(excerpt := as_read(title, evidence[kept[0][0] : kept[-1][1]]), claim):
            return excerpt
    return None
