"""What a turn asks of the LLM: to put a quote plainly, or to translate it.

It never decides which quotes are shown. Each request holds one quote, and nothing about the patient.
"""

import logging
import time
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING

from medcite.service.compose.citations import Citations
from medcite.service.llm import prompts
from medcite.service.llm.replies import LLMError, read_object, read_text
from medcite.service.schema.observation import Claim
from medcite.service.schema.rejection import Rejection
from medcite.service.schema.turn import Turn
from medcite.service.verify.quoting import ONLY_QUOTED, must_be_quoted
from medcite.service.verify.verifier import Verifier
from medcite.settings import Settings
from medcite.text.language import detect_language
from medcite.text.sentences import width

if TYPE_CHECKING:
    from medcite.service.llm.endpoint import Endpoint

logger = logging.getLogger(__name__)

_MOST_REWORDED, _MOST_TRANSLATED = 2, 3
# In Chinese characters. In a longer quote, the verifier overlooks a small change too often.
_LONGEST_REWORDED, _LONGEST_TRANSLATED = 70, 100


@dataclass
class Written:
    claims: list[Claim]
    rejected: list[Rejection] = field(default_factory=list)
    failure: str | None = None


def connect(settings: Settings) -> "Endpoint":
    from medcite.service.llm.endpoint import Endpoint  # LlamaIndex takes seconds to import

    return Endpoint(settings)


def try_endpoint(settings: Settings) -> float:
    """The seconds that one small exchange takes. Raises `LLMError` with the cause if it fails."""
    endpoint, started = connect(settings), time.monotonic()
    endpoint.ask(prompts.trial_prompt(), read_object, settings.llm_timeout)
    return time.monotonic() - started


class Assistant:
    """Works on one turn."""

    def __init__(self, endpoint: "Endpoint", turn: Turn, settings: Settings) -> None:
        self._endpoint, self._language, self._lexicon = endpoint, turn.language, turn.lexicon
        self._verifier, self._seconds_left = Verifier(turn.lexicon, settings), settings.llm_timeout
        self._settings = settings
        self._rejected: list[Rejection] = []

    def write(self, claims: list[Claim]) -> Written:
        """The same claims in the same order. If any request fails, all stay as they were."""
        single = [one for one in claims if len(one.evidence) == 1]
        foreign, free = list(filter(self._may_translate, single)), list(filter(self._may_reword, single))
        try:
            written = {one: self._translated(one) for one in foreign[:_MOST_TRANSLATED]}
            written |= {one: self._reworded(one) for one in free[:_MOST_REWORDED]}
        except LLMError as error:
            logger.warning("The LLM was not used: %s", error)
            return Written(claims, self._rejected, str(error))
        return Written([written.get(claim, claim) for claim in claims], self._rejected)

    def _may_translate(self, claim: Claim) -> bool:
        item = claim.evidence[0]
        is_foreign = item.document.language != self._language
        return self._settings.translate and is_foreign and width(item.text) <= _LONGEST_TRANSLATED

    def _may_reword(self, claim: Claim) -> bool:
        item = claim.evidence[0]
        return (
            self._settings.reword
            and item.document.language == self._language
            and width(item.text) <= _LONGEST_REWORDED
            and len(self._quotes(claim)) == 1  # an item picked from a list has two, and is easily misread
            and not must_be_quoted(item.text, item.passage.section_kind)
        )

    def _reworded(self, claim: Claim) -> Claim:
        item = claim.evidence[0]
        text = self._ask(prompts.rewording_prompt(item, self._language))
        if text in (item.quote, prompts.plain_text(item)):
            return claim
        if must_be_quoted(text):
            reasons = [ONLY_QUOTED]
        else:
            reasons = self._verifier.verify(text, self._quotes(claim), item.document.title).reasons
        return replace(claim, reworded=text) if self._passes(text, reasons) else claim

    def _translated(self, claim: Claim) -> Claim:
        item = claim.evidence[0]
        text = self._ask(prompts.translation_prompt(item, self._language, self._lexicon))
        verdict = self._verifier.verify_translation(text, " ".join(self._quotes(claim)), item.document.title)
        return replace(claim, translation=text) if self._passes(text, verdict.reasons) else claim

    def _quotes(self, claim: Claim) -> list[str]:
        """As the reply will give them, which is what an audit checks against."""
        citations = Citations(self._language)
        citations.cite(claim.evidence[0])
        return [citation.quote for citation in citations.items]

    def _passes(self, text: str, reasons: list[str]) -> bool:
        if detect_language(text) != self._language:
            reasons = [*reasons, "wording: it is not in the reader's language"]
        self._rejected += [Rejection(text=text, reasons=reasons)] if reasons else []
        return not reasons

    def _ask(self, prompt: prompts.Prompt) -> str:
        """All the requests of a turn share one time limit."""
        started = time.monotonic()
        try:
            return self._endpoint.ask(prompt, partial(read_text, key=prompt.key), self._seconds_left)
        finally:
            self._seconds_left -= time.monotonic() - started
