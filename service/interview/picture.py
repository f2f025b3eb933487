"""What is known of the patient's symptoms, read through the lexicon's "is a" links."""

from collections.abc import Iterable

from medcite.lexicon import Lexicon
from medcite.service.interview.script import wording
from medcite.service.schema.turn import Turn

_AGE_OF_GROUP = {"infant": 0.5, "child": 6.0, "adult": 35.0, "elderly": 70.0}


def most_specific(findings: Iterable[str], lexicon: Lexicon) -> list[str]:
    """Without "headache" where "one-sided headache" is there too."""
    unique = list(dict.fromkeys(findings))
    return [f for f in unique if not any(other != f and f in lexicon.lineage(other) for other in unique)]


def _measured(vitals: dict[str, float]) -> list[str]:
    return [finding for name, (least, finding) in wording().readings.items() if vitals.get(name, 0) >= least]


class Picture:
    def __init__(self, turn: Turn) -> None:
        self.lexicon, self.patient = turn.lexicon, turn.record
        findings = self.patient.findings
        told = [f for f in turn.state.interview.symptoms if findings.get(f) == "present"]
        self.measured = measured = _measured(self.patient.vitals)
        told = measured + told
        # A bare "it hurts" adds nothing once we know what does.
        self.symptoms = most_specific([f for f in told if f != "pain"] or told, self.lexicon)
        self.complaints = self._with_broader(told)
        self._present = self._with_broader(f for f, context in findings.items() if context == "present")
        self._present.update(measured, self._with_broader(self.patient.drugs))
        self.ruled_out = turn.state.interview.ruled_out
        self._denied = {f for f, context in findings.items() if context == "denied"}

    @property
    def age(self) -> float | None:
        known = self.patient.age_years
        return known if known is not None else _AGE_OF_GROUP.get(self.patient.age_group or "")

    def has(self, finding: str) -> bool:
        return finding in self._present

    def lacks(self, finding: str) -> bool:
        return not self.has(finding) and not self._denied.isdisjoint(self.lexicon.lineage(finding))

    def is_open(self, findings: tuple[str, ...]) -> bool:
        """Whether we have yet to learn if these occur together."""
        return not findings or not (any(map(self.lacks, findings)) or all(map(self.has, findings)))

    def _with_broader(self, findings: Iterable[str]) -> set[str]:
        return {broader for finding in findings for broader in self.lexicon.lineage(finding)}
