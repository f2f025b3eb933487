"""A net under the patterns: it adds a finding when a message resembles examples that needed care."""

from functools import cached_property

from medcite.lexicon import Lexicon
from medcite.models.embedder import Embedder
from medcite.service.schema.reading import Reading
from medcite.service.schema.turn import Turn
from medcite.service.triage.examples import Examples
from medcite.service.triage.resemblance import Described, Model, describe
from medcite.service.triage.rules import load_everyday
from medcite.settings import Settings

_EMERGENCY, _URGENT, _ROUTINE = "resembles_emergency", "resembles_urgent_case", "resembles_routine_case"
_LOW_SPIRITS = frozenset({"low_mood", "depression", "self_harm", "suicidal_thoughts", "resembles_distress"})
_SUICIDE = "resembles_suicide_risk"
# Each is compared with the summed scores of its own level and all above it.
THRESHOLDS = {_EMERGENCY: 0.49, _URGENT: 0.72, _ROUTINE: 0.64}
# An English account scores lower than a Chinese one of the same urgency. Short questions keep those above.
_ENGLISH_THRESHOLDS = {_EMERGENCY: 0.42, _URGENT: 0.5, _ROUTINE: 0.64}
# A first message in Chinese is often terse and odd, and scores low. Less is asked of it, and less again when
# a rule already wants it seen within a day.
_CHINESE_ALLOWANCE, _SECONDED_ALLOWANCE = 0.08, 0.12
_LEAST_URGENT = 0.3  # of its own score, for an English message to count as urgent
_NAMED_SHARE = 0.6  # of the emergency score, for one kind to give its reason and first aid
_CRISIS_SHARE = 0.3  # less is enough to offer the crisis line
_NEAR_MISS = 0.05  # this little short of an emergency is still seen within a day
# A later message is often a fragment, and a false alarm never lifts, so their chances would add up.
_LATER_MARGIN = 0.15
_EVERYDAY_SHARE = 0.25
_MARGIN, _EVERYDAY_MARGIN = 0.25, 0.13
_BRIEF, _LONG = 12, 240  # characters
_BRIEF_WORDS = 4
_SHORTEST = 6  # characters; "no" and 三天了 answer a question, and resemble nothing


class SimilarityNet:
    """Cheap to make: the examples are read on first use."""

    def __init__(self, embedder: Embedder, settings: Settings) -> None:
        self._embedder, self._settings = embedder, settings

    def __call__(self, turn: Turn) -> list[str]:
        # An option of the interview's own means nothing without its question.
        if turn.state.interview.echoes_option or not applies_to(turn.reading, turn.lexicon):
            return []
        # After talk of low mood, a hint counts as much as it would in a first message.
        is_later = turn.state.risk.turns > 0 and _LOW_SPIRITS.isdisjoint(turn.record.findings)
        described = describe(turn.reading.text, turn.lexicon)
        return findings_for(self._scores(described), turn.reading, is_later, described.is_urgent)

    def scores(self, message: Reading, lexicon: Lexicon) -> dict[str, float]:
        return self._scores(describe(message.text, lexicon))

    def _scores(self, described: Described) -> dict[str, float]:
        names, model = self.fitted
        scores = model.scores(self._embedder.embed_query(described.text), described.features)
        return dict(zip(names, scores.tolist(), strict=True))

    @cached_property
    def fitted(self) -> tuple[list[str], Model]:
        examples = Examples(self._embedder, self._settings)
        return examples.findings, examples.model()


def similarity_net(embedder: Embedder, settings: Settings) -> SimilarityNet:
    return SimilarityNet(embedder, settings)


def applies_to(message: Reading, lexicon: Lexicon) -> bool:
    """Not to a general question, nor where the rules read every symptom as over, imagined or a stranger's."""
    contexts = {item.context for item in message.observed if lexicon.is_symptom(item.mention.concept.id)}
    is_explained = bool(contexts - {"denied"}) and "present" not in contexts
    return message.personal and len(message.matchable) >= _SHORTEST and not is_explained


def _matches_by_chance(message: Reading) -> bool:
    """A long account touches on many examples, and a few words with no finding are too few to tell."""
    length = len(message.matchable)
    has_finding = any(item.mention.concept.kind == "finding" for item in message.observed)
    is_brief = length < _BRIEF or (
        message.matchable.isascii() and len(message.matchable.split()) <= _BRIEF_WORDS
    )
    return (length > _LONG and message.language != "en") or (is_brief and not has_finding)


def _is_everyday(message: Reading) -> bool:
    """Everyday symptoms make up the message. One sore throat in a story doesn't: the rest may be a poison."""
    everyday = load_everyday().symptoms
    present = [item.mention for item in message.observed if item.context == "present"]
    symptoms = [m for m in present if m.concept.kind == "finding" or m.concept.id in everyday]
    named = [mention for mention in symptoms if mention.concept.id not in ("pain", "unwell")]
    if not named or any(mention.concept.id not in everyday for mention in named):
        return False
    share = sum(len(mention.wording) for mention in named) / len(message.matchable)
    return len({mention.start for mention in named}) > 1 or share >= _EVERYDAY_SHARE


def _has_complaint(message: Reading) -> bool:
    return any(o.context == "present" and o.mention.concept.kind == "finding" for o in message.observed)


def _only_about_a_medicine(message: Reading) -> bool:
    return message.intent == "drug_query" and not _has_complaint(message)


def _allowance(message: Reading, is_later: bool, is_seconded: bool) -> float:
    if message.language != "zh" or is_later or message.intent == "drug_query" or _is_everyday(message):
        return 0
    return _SECONDED_ALLOWANCE if is_seconded else _CHINESE_ALLOWANCE


def findings_for(
    scores: dict[str, float], message: Reading, is_later: bool = False, is_seconded: bool = False
) -> list[str]:
    """`is_seconded`: by the rules alone, the message needs care within a day."""
    kinds = {name: score for name, score in scores.items() if name not in (_URGENT, _ROUTINE)}
    total = sum(kinds.values())
    is_short_question = "?" in message.matchable and len(message.matchable) <= _LONG
    is_english_account = message.language == "en" and not (
        is_short_question or _only_about_a_medicine(message)
    )
    thresholds = _ENGLISH_THRESHOLDS if is_english_account else THRESHOLDS
    doubt = _EVERYDAY_MARGIN * _is_everyday(message)
    if is_later:
        doubt += _LATER_MARGIN if _has_complaint(message) or len(message.matchable) >= 2 * _BRIEF else _MARGIN
    excess = total - thresholds[_EMERGENCY] - max(_MARGIN * _matches_by_chance(message), doubt)
    leads = total > scores.get(_ROUTINE, 0)
    if excess + _allowance(message, is_later, is_seconded) >= 0 and leads:
        shares = {name: _CRISIS_SHARE if name == _SUICIDE else _NAMED_SHARE for name in kinds}
        return [name for name, score in kinds.items() if score >= shares[name] * total] or [_EMERGENCY]
    if message.intent == "drug_query":
        return []  # below an emergency, a question about a medicine is for the drug checks
    if excess >= -_NEAR_MISS and leads:
        is_crisis = kinds.get(_SUICIDE, 0) >= _NAMED_SHARE * total
        return ["resembles_distress" if is_crisis else _URGENT]
    if total >= thresholds[_EMERGENCY] and not is_later:
        return [_ROUTINE]  # held back only by a margin, so never home care
    for name in (_URGENT, _ROUTINE):
        total += scores.get(name, 0)
        is_weak = is_english_account and name == _URGENT and scores.get(name, 0) < _LEAST_URGENT
        if total >= thresholds[name] + doubt and not is_weak:
            return [name]
    return []
