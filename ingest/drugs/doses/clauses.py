"""What a clause says besides its amounts: whom each is for, and how far apart doses must be."""

import re

from medcite.ingest.drugs.doses.amounts import DoseClause, Reading
from medcite.text.cues import cue, says
from medcite.text.language import detect_language


def stretches_of(text: str, readings: list[Reading]) -> list[str]:
    """The words that say whom each dose is for, then those left over.

    Chinese puts them before the dose. English does either: "10 mg in adults and 5 mg in children".
    """
    cuts = [0]
    for position, reading in enumerate(readings):
        end = reading.quantity.end
        limit = readings[position + 1].quantity.start if position + 1 < len(readings) else len(text)
        if detect_language(text) == "en":
            trailing = re.match(
                r"[^,:]{0,70}?\b(?:in|for|with|if|when) (?:(?! and (?:a |the |to )?$)[^,:])*", text[end:limit]
            )
            end += trailing.end() if trailing else 0
        else:
            end += len(re.split(r"[,:]|\((?![^)\d]*\))", text[end:limit])[0][:8])
        cuts.append(end)
    return [text[start:end] for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True)]


def interval_in(clause: DoseClause, has_dose: bool) -> float | None:
    """The shortest gap between doses that the clause allows."""
    text = clause.text
    repeats = says("dose.repeating", text)
    if repeats:
        openings = {match.end() for match in cue("dose.interval").finditer(text)}
        for gap in clause.quantities:
            if gap.unit == "hour" and gap.value and {gap.start, gap.start - 1} & openings:
                return gap.low or gap.value
    spaced = [frequency.hours for frequency in clause.frequencies if frequency.hours]
    return min(spaced) if spaced and (has_dose or repeats) else None
