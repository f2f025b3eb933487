"""What a message asks for, so that later stages need not look at its words."""

from medcite.service.understand.vocabulary import Scanned
from medcite.text.cues import cues_of, says


def read_requests(matchable: str, scanned: Scanned) -> frozenset[str]:
    asks = {name for name in cues_of("request") if says(f"request.{name}", matchable)}
    asks |= {name for name in ("correction", "in_addition") if says(f"dosing.{name}", matchable)}
    if scanned.cues("treatment_question"):
        asks.add("treatment_question")
    # Words such as "stopped" or "works" in the story of how they got the drug ask nothing.
    last_sentence = scanned.sentence(max(len(matchable.rstrip(".?!。 ")) - 1, 0))
    if says("request.informational", matchable[slice(*last_sentence)]):
        asks.add("only_curious")
    return frozenset(asks)
