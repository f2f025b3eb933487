"""Turns the model's drafts into claims that may be sent, and rejections."""

from collections.abc import Sequence

from medcite.lexicon import Lexicon
from medcite.library.evidence import Evidence
from medcite.service.compose.citations import Citations
from medcite.service.llm.replies import Draft
from medcite.service.schema.observation import Claim
from medcite.service.schema.rejection import Rejection
from medcite.service.verify.quoting import must_be_quoted
from medcite.service.verify.verifier import verify
from medcite.text.masking import mask

NO_CITATION = "citation: it cites none of the evidence offered"


def review(
    drafts: Sequence[Draft], offered: Sequence[Evidence], lexicon: Lexicon, reword: bool
) -> tuple[list[Claim], list[Rejection]]:
    """A draft that fails is replaced by the quotes it cites; one that cites nothing real is dropped."""
    claims: list[Claim] = []
    rejected: list[Rejection] = []
    for draft in drafts:
        cited = tuple(offered[n - 1] for n in draft.ids if 1 <= n <= len(offered))
        if not cited:
            rejected.append(Rejection(text=mask(draft.text) or str(list(draft.ids)), reasons=[NO_CITATION]))
            continue
        if draft.text and not any(draft.text in (item.text, item.quote) for item in cited):
            reasons = _objections(draft, cited, lexicon, reword)
            if not reasons:
                claims.append(Claim(cited, reworded=draft.text))
                continue
            rejected.append(Rejection(text=mask(draft.text), reasons=reasons))
        claims += [Claim((item,)) for item in cited]
    return list(dict.fromkeys(claims)), rejected


def _objections(draft: Draft, cited: tuple[Evidence, ...], lexicon: Lexicon, reword: bool) -> list[str]:
    if not reword:
        return ["wording: rewording is turned off"]
    if len(cited) < len(draft.ids):
        return ["citation: it also cites evidence that was never offered"]
    if len({item.document.id for item in cited}) > 1:
        return ["citation: it blends different documents"]
    # The quotes as the reply will give them, which is what an audit checks the statement against.
    citations = Citations(cited[0].document.language)
    if any(len(citations.cite(item)) > 1 for item in cited):
        return ["wording: an item picked from a list is only quoted"]
    quotes = [citation.quote for citation in citations.items]
    reasons = list(verify(draft.text, quotes, lexicon, cited[0].document.title).reasons)
    if must_be_quoted(draft.text) or any(
        must_be_quoted(item.text, item.passage.section_kind) for item in cited
    ):
        reasons.append("wording: doses, limits, bans and interactions are only quoted")
    return reasons
