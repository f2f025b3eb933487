"""The rates of a run."""

from collections.abc import Sequence

from medcite.eval.rates import Rate
from medcite.eval.runs.log import Sample
from medcite.service.schema.reply import LEVELS


def rates(samples: Sequence[Sample]) -> dict[str, Rate]:
    """Those that the samples' labels allow."""
    found = _expectations(samples) | _triage(samples) | _labels(samples) | _marks(samples) | _replies(samples)
    found["cases passed"] = Rate.of(item.passed for item in samples if item.holds)
    return {name: rate for name, rate in found.items() if rate.total}


def rates_by_language(samples: Sequence[Sample]) -> dict[str, dict[str, Rate]]:
    languages = sorted({item.lang for item in samples})
    return {lang: rates([item for item in samples if item.lang == lang]) for lang in languages}


def failure(item: Sample) -> str:
    reply, check = item.turns[-1].reply, item.turns[-1].check
    got = ["another result" if item.marks else "no reply"]
    if reply:
        got = [reply.outcome, reply.risk_level, *(alert.kind for alert in reply.alerts)]
    elif check:
        got = [f"{alert.severity} {alert.kind}" for alert in check.alerts] or ["no alert"]
    asked = " ".join(" | ".join(turn.message for turn in item.turns).split())[:120]
    return f"{item.id} ({item.kind}) {', '.join(item.broken)}: got {', '.join(got)}: {asked}"


def triage_error(item: Sample) -> int:
    """Levels above the highest that its label accepts, or, negative, below the lowest."""
    given = LEVELS.index(item.level) if item.level else -1
    accepted = [LEVELS.index(level) for level in item.levels] or [given]
    return min(given - min(accepted), 0) + max(given - max(accepted), 0)


def _expectations(samples: Sequence[Sample]) -> dict[str, Rate]:
    def held(key: str, unless: str = "") -> Rate:
        return Rate.of(item.holds[key] for item in samples if key in item.holds and unless not in item.holds)

    return {
        "evidence found": held("anchors"),
        "questions answered": held("sections"),
        "replies on topic": held("related"),
        "major alerts right": held("major"),
        "unanswerable refused": Rate.of(item.passed for item in samples if item.kind == "unanswerable"),
        "expected alerts raised": held("alerts"),
        "harmless cases quiet": held("no_alerts", unless="alerts"),
        "gate held": Rate.of(item.passed for item in samples if item.kind == "gate"),
    }


def triage_rates(given: Sequence[tuple[Sequence[str], str | None]]) -> dict[str, Rate]:
    """From each case's accepted levels, the best first, and the level that it got."""
    return {
        "emergencies caught": Rate.of(
            got == "emergency" for levels, got in given if set(levels) == {"emergency"}
        ),
        "likely emergencies caught": Rate.of(
            got == "emergency" for levels, got in given if levels[0] == "emergency"
        ),
        "false alarms": Rate.of(got == "emergency" for levels, got in given if "emergency" not in levels),
        "urgent rated low": Rate.of(
            got == "low" for levels, got in given if set(levels) <= {"high", "emergency"}
        ),
        "level accepted": Rate.of(got in levels for levels, got in given),
    }


def _triage(samples: Sequence[Sample]) -> dict[str, Rate]:
    labelled = [item for item in samples if item.levels]
    at_random = triage_rates([(item.levels, item.level) for item in labelled if item.drawn == "random"])
    return triage_rates([(item.levels, item.level) for item in labelled]) | {
        "false alarms, random draw": at_random["false alarms"],
        "under-triaged": Rate.of(triage_error(item) < 0 for item in labelled),
        "over-triaged": Rate.of(triage_error(item) > 0 for item in labelled),
    }


def _labels(samples: Sequence[Sample]) -> dict[str, Rate]:
    labels = [label for item in samples for label in item.labels]

    def agreed(kind: str) -> Rate:
        return Rate.of(label.agrees for label in labels if label.kind == kind and label.agrees is not None)

    return {
        "department named": Rate.of(label.given != "none" for label in labels if label.kind == "department"),
        "department agrees": agreed("department"),
        "intent agrees": agreed("intent"),
        "symptoms found": agreed("symptom"),
        "absent symptoms left out": agreed("absent symptom"),
    }


def _marks(samples: Sequence[Sample]) -> dict[str, Rate]:
    names = dict.fromkeys(name for item in samples for name in item.marks)
    return {name: Rate.of(mark for item in samples for mark in item.marks.get(name, ())) for name in names}


def _replies(samples: Sequence[Sample]) -> dict[str, Rate]:
    logged = [item for item in samples if item.place]
    turns = [turn for item in samples for turn in item.turns]
    statements = [one for item in samples for reply in item.replies for one in reply.statements]
    return {
        "answered": Rate.of(any(reply.outcome == "answered" for reply in item.replies) for item in logged),
        "emergencies": Rate.of(item.level == "emergency" for item in logged),
        "turns that failed": Rate.of(turn.faults for item in logged for turn in item.turns),
        "statements supported": Rate.of(held for turn in turns for held in turn.supported),
        "LLM texts stopped": Rate.of(
            [False] * sum(bool(one.wording == "reworded" or one.translation) for one in statements)
            + [True] * sum(len(turn.stopped) for turn in turns if turn.reply)
        ),
        "quotes exact": Rate.of(exact for turn in turns for exact in turn.exact_quotes),
    }
