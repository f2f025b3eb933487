"""The counts that a report plots."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple, get_args

import numpy as np

from medcite.eval.rates import Rate
from medcite.eval.runs.log import Label, Sample
from medcite.service.audit.gaps import Gap, Unanswered, count_outcomes, group_gaps
from medcite.service.schema.reply import LEVELS, Intent, Outcome

Bars = list[tuple[str, int]]

_TOP = 25
_MILLISECONDS = (5, 10, 20, 50, 100, 200, 500, 1000, 5000)


class LabelRow(NamedTuple):
    logged: str
    total: int
    agreement: Rate
    given: Bars


def plots(samples: Sequence[Sample]) -> dict[str, Bars]:
    replies = [reply for item in samples for reply in item.replies]
    support = Rate.of(held for item in samples for turn in item.turns for held in turn.supported)
    bands = [f"{low:,} to {high:,} ms" for low, high in pairwise((0, *_MILLISECONDS))] + ["longer"]
    found = {
        "Outcomes of replies": _counted((reply.outcome for reply in replies), get_args(Outcome)),
        "Highest level reached": _counted((item.level or "no reply" for item in samples), LEVELS),
        "Intents of messages": _counted((reply.intent for reply in replies), get_args(Intent)),
        "Statements, by the audit's checks": [
            ("supported", support.hits),
            ("unsupported", support.total - support.hits),
        ],
        "Time for a turn": _counted((bands[bisect_right(_MILLISECONDS, t)] for t in _times(samples)), bands),
        "Alerts": Counter(alert.kind for reply in replies for alert in reply.alerts).most_common(),
    }
    return {title: bars for title, bars in found.items() if any(count for _, count in bars)}


def latency(samples: Sequence[Sample]) -> tuple[float, float]:
    """The median and 95th percentile, in milliseconds."""
    median, p95 = np.percentile(_times(samples) or [0], [50, 95])
    return float(median), float(p95)


def outcomes(samples: Sequence[Sample]) -> dict[str, int]:
    return count_outcomes((reply.outcome, reply.urgency) for item in samples for reply in item.replies)


def unanswered(samples: Sequence[Sample]) -> list[Unanswered]:
    """A subject counts once in a consultation, however many of its turns were about it."""
    asked = []
    for item in samples:
        seen: list[Gap] = []
        for turn in item.turns:
            asked.append((turn.message, [gap for gap in turn.gaps if gap not in seen]))
            seen += turn.gaps
    return group_gaps(asked)


def emergency_rules(samples: Sequence[Sample]) -> Bars:
    return _commonest(
        item.turns[item.emergency_at].rules for item in samples if item.emergency_at is not None
    )


def confusion(samples: Sequence[Sample]) -> dict[tuple[str, ...], Counter[str | None]]:
    """The levels given, for each set of levels that a label accepts."""
    rows: dict[tuple[str, ...], Counter[str | None]] = defaultdict(Counter)
    for item in sorted(samples, key=lambda item: sorted(map(LEVELS.index, item.levels))):
        if item.levels:
            rows[tuple(level for level in LEVELS if level in item.levels)][item.level] += 1
    return rows


def label_tables(samples: Sequence[Sample]) -> dict[str, list[LabelRow]]:
    """For each kind of label, its commonest values and what medcite made of them."""
    groups: dict[tuple[str, str], list[Label]] = defaultdict(list)
    for label in (label for item in samples for label in item.labels):
        groups[label.kind, label.logged].append(label)
    tables: dict[str, list[LabelRow]] = defaultdict(list)
    for (kind, logged), labels in sorted(groups.items(), key=lambda group: -len(group[1])):
        agreement = Rate.of(label.agrees for label in labels if label.agrees is not None)
        given = Counter(label.given for label in labels).most_common(5)
        tables[kind].append(LabelRow(logged, len(labels), agreement, given))
    return {kind: rows[:_TOP] for kind, rows in tables.items()}


def _times(samples: Sequence[Sample]) -> list[float]:
    return [turn.milliseconds for item in samples for turn in item.turns if turn.reply]


def _counted(values: Iterable[str], order: Iterable[str]) -> Bars:
    counts = Counter(values)
    return list((dict.fromkeys(order, 0) | counts).items())


def _commonest(names_by_sample: Iterable[Iterable[str]]) -> Bars:
    return Counter(name for names in names_by_sample for name in sorted(names)).most_common(_TOP)
