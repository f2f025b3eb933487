"""The three things a turn may ask of the LLM. Each falls back to doing nothing."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Any

from medcite.library.evidence import Evidence
from medcite.service.llm.prompts import Prompt, answer_prompt, findings_prompt, search_prompt
from medcite.service.llm.replies import LLMError, UnusableReplyError, read_drafts, read_list
from medcite.service.llm.review import review
from medcite.service.schema.observation import Claim, Observation
from medcite.service.schema.rejection import Rejection
from medcite.service.schema.turn import Turn
from medcite.service.verify.quoting import is_safeguard
from medcite.settings import Settings
from medcite.text.forms import match_form
from medcite.text.masking import mask

logger = logging.getLogger(__name__)

_MAX_OFFERED = 12
_MAX_CHOSEN = 6
_MAX_TERMS = 6
_MAX_TERM_LENGTH = 40
_SIDE_STEP_SHARE = 0.25  # of the time limit, so that a server that hangs can't cost a turn three of them


@dataclass(frozen=True)
class Written:
    claims: list[Claim] | None  # in place of all the observations' claims; None keeps those
    rejected: list[Rejection] = field(default_factory=list)
    failure: str | None = None


class Assistant:
    def __init__(self, settings: Settings) -> None:
        self._seconds = settings.llm_timeout
        self._endpoint = None
        if settings.llm_url:
            from medcite.service.llm.endpoint import Endpoint  # LlamaIndex takes seconds to import

            key = settings.llm_key.get_secret_value().strip() if settings.llm_key else None
            self._endpoint = Endpoint(
                settings.llm_url,
                settings.llm_model or "default",
                key,
                settings.llm_max_tokens,
                settings.llm_extra,
            )

    def write(self, turn: Turn, observations: Sequence[Observation]) -> Written:
        """The turn's claims, with the model's choice for those of the observations that have candidates.

        The model can't remove a limit, ban or interaction that the rules chose, even by saying
        "insufficient", which withdraws the other quotes.
        """
        open_to_choice = [item for item in observations if item.candidates and not item.held_back]
        if self._endpoint is None or not open_to_choice:
            return Written(None)
        offered = _offered(open_to_choice)
        rejected: list[Rejection] = []

        def read(reply: str) -> list[Claim]:
            drafts = read_drafts(reply)
            claims, refused = review(drafts, offered, turn.lexicon, turn.settings.reword)
            rejected.extend(rejection for rejection in refused if rejection not in rejected)
            if drafts and not claims:
                raise UnusableReplyError("no statement cited the evidence")
            return claims[:_MAX_CHOSEN]

        try:
            chosen = self._endpoint.ask(answer_prompt(turn, observations, offered), read, self._seconds)
        except LLMError as error:
            logger.warning("LLM not used for the answer: %s", error)
            return Written(None, rejected, str(error))
        claims: list[Claim] = []
        for observation in observations:
            if observation is open_to_choice[0]:
                claims += _with_safeguards(
                    chosen, [claim for item in open_to_choice for claim in item.claims]
                )
            elif observation not in open_to_choice:
                claims += observation.claims
        return Written(claims, rejected, None if chosen else "the model found the evidence insufficient")

    def findings(self, turn: Turn) -> list[str]:
        """Lexicon findings that the rules have no reading of, each tied to words of the message."""
        message = match_form(mask(turn.reading.text))
        found = [
            mention.concept.id
            for item in self._list(findings_prompt(turn), "findings")
            if isinstance(item, dict)
            and (quote := match_form(str(item.get("quote", ""))))
            and quote in message
            for mention in turn.lexicon.find(match_form(str(item.get("name", ""))), ["finding"])
        ]
        return [finding for finding in dict.fromkeys(found) if finding not in turn.record.findings]

    def search_terms(self, turn: Turn) -> list[str]:
        """Other words for the question. None names another drug, which would change its subject."""
        asked = {
            name for item in turn.reading.observed for name in turn.lexicon.lineage(item.mention.concept.id)
        }

        def is_usable(term: Any) -> bool:
            if not isinstance(term, str) or not 0 < len(term) <= _MAX_TERM_LENGTH:
                return False
            drugs = turn.lexicon.find(match_form(term), ["ingredient", "product"])
            return all(drug.concept.id in asked for drug in drugs)

        terms = filter(is_usable, self._list(search_prompt(turn), "terms"))
        return [match_form(term) for term in terms][:_MAX_TERMS]

    def _list(self, prompt: Prompt, key: str) -> list[Any]:
        if self._endpoint is None:
            return []
        try:
            return self._endpoint.ask(
                prompt, lambda reply: read_list(reply, key), self._seconds * _SIDE_STEP_SHARE
            )
        except LLMError as error:
            logger.warning("LLM not used for %s: %s", key, error)
            return []


def _offered(observations: Sequence[Observation]) -> list[Evidence]:
    quoted = [item for observation in observations for claim in observation.claims for item in claim.evidence]
    by_rank = zip_longest(*(observation.candidates for observation in observations))
    ranked = [item for rank in by_rank for item in rank if item]
    return list(dict.fromkeys(quoted + ranked))[:_MAX_OFFERED]


def _with_safeguards(chosen: list[Claim], by_rules: list[Claim]) -> list[Claim]:
    headings = {claim.evidence[0]: claim.heading for claim in by_rules}
    claims = [replace(claim, heading=headings.get(claim.evidence[0], "")) for claim in chosen]
    return claims + [
        claim
        for claim in by_rules
        if claim not in claims
        and any(is_safeguard(item.text, item.passage.section_kind) for item in claim.evidence)
    ]
