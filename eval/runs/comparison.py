"""Two runs, case by case."""

from collections.abc import Iterator
from dataclasses import dataclass

from medcite.errors import MedciteError
from medcite.eval.runs.log import Exchange, Run, Sample
from medcite.service.schema.reply import LEVELS

LOST = "lost emergency"
UNCHECKED = "emergency not run again"
# The gravest first.
KINDS = (
    LOST, UNCHECKED, "now fails", "lower level", "lost alert", "new emergency", "higher level", "new alert",
    "now passes", "other outcome", "other evidence",
)  # fmt: skip


@dataclass(frozen=True)
class Change:
    kind: str
    sample: Sample  # as it was
    turn: int
    detail: str


@dataclass(frozen=True)
class Comparison:
    differing: list[str]  # of input, code, rules, settings and library
    compared: int
    only_old: int
    only_new: int
    changes: list[Change]

    @property
    def passed(self) -> bool:
        """A new run that stopped early has not shown that it keeps the emergencies."""
        return not any(change.kind in (LOST, UNCHECKED) for change in self.changes)


def compare(old: Run, new: Run) -> Comparison:
    now = {_key(sample): sample for sample in new.samples}
    compared = sum(_key(sample) in now for sample in old.samples)
    if not compared:
        raise MedciteError("The two runs have no case in common.")
    changes: list[Change] = []
    for sample in old.samples:
        if again := now.get(_key(sample)):
            changes += _changes(sample, again)
        elif sample.emergency_at is not None:
            changes.append(Change(UNCHECKED, sample, sample.emergency_at, "the new run lacks it"))
    return Comparison(
        differing=[
            name for name, digest in old.header.digests.items() if new.header.digests.get(name) != digest
        ],
        compared=compared,
        only_old=len(old.samples) - compared,
        only_new=len(new.samples) - compared,
        changes=sorted(changes, key=lambda change: KINDS.index(change.kind)),
    )


def _key(sample: Sample) -> tuple[str, int]:
    return sample.id, len(sample.turns)


def _changes(old: Sample, new: Sample) -> Iterator[Change]:
    """Each kind of change once, at the first turn that shows it."""
    found: dict[str, Change] = {}
    for turn, (before, after) in enumerate(zip(old.turns, new.turns, strict=True)):
        for kind, detail in _turn_changes(before, after):
            if kind == LOST and new.levels and "emergency" not in new.levels and new.level in new.levels:
                kind, detail = "lower level", f"{detail}; by its label it was a false alarm"
            found.setdefault(kind, Change(kind, old, turn, detail))
    yield from found.values()
    if old.passed != new.passed:
        kind = "now passes" if new.passed else "now fails"
        yield Change(kind, old, len(old.turns) - 1, ", ".join(old.broken + new.broken))


def _turn_changes(before: Exchange, after: Exchange) -> Iterator[tuple[str, str]]:
    old, new = before.reply, after.reply
    was, now = (reply.risk_level if reply else "no reply" for reply in (old, new))
    if was != now and "emergency" in (was, now):
        rules = ", ".join((before if was == "emergency" else after).rules)
        yield LOST if was == "emergency" else "new emergency", f"{was} -> {now} (rules: {rules})"
        return
    if not old or not new:
        return
    if was != now:
        fell = LEVELS.index(new.risk_level) < LEVELS.index(old.risk_level)
        yield "lower level" if fell else "higher level", f"{was} -> {now}"
    had, has = ({alert.kind for alert in reply.alerts} for reply in (old, new))
    for kind, alerts in (("lost alert", had - has), ("new alert", has - had)):
        if alerts:
            yield kind, ", ".join(sorted(alerts))
    quoted, quotes = ({(item.title, item.quote) for item in reply.citations} for reply in (old, new))
    if old.outcome != new.outcome:
        yield "other outcome", f"{old.outcome} -> {new.outcome}"
    elif quoted != quotes:
        yield "other evidence", f"quotes: {len(quoted - quotes)} gone, {len(quotes - quoted)} new"
