"""Leave-one-out triage of the similarity net's own examples: `python -m medcite.eval.studies.triage_net`.

The net doesn't see the example that it scores. The patterns were written with these examples in view, and
many examples have a close paraphrase among the others, so the figures flatter.
"""

from functools import partial

from medcite.eval.rates import Rate
from medcite.lexicon import load_lexicon
from medcite.models.embedder import Embedder
from medcite.service.schema.state import State
from medcite.service.schema.turn import Turn
from medcite.service.triage.examples import Examples
from medcite.service.triage.gate import assess_risk
from medcite.service.triage.similarity import applies_to, findings_for
from medcite.service.understand.message import understand
from medcite.settings import Settings

_LEVELS = {None: "low", "resembles_routine_case": "medium", "resembles_urgent_case": "high"}


def _constant(findings: list[str], turn: Turn) -> list[str]:
    return findings


def main() -> None:
    settings, lexicon = Settings(), load_lexicon()
    examples = Examples(Embedder(settings), settings)
    _, left_out = examples.fit()
    for name, with_net in (("rules alone", False), ("rules and net", True)):
        pairs = []
        for (text, finding), row in zip(examples.labelled, left_out, strict=True):
            state = State()
            turn = Turn(understand(text, state, lexicon), state, "patient", True, lexicon, settings)
            scores = dict(zip(examples.findings, row.tolist(), strict=True))
            added = (
                findings_for(scores, turn.reading) if with_net and applies_to(turn.reading, lexicon) else []
            )
            assess_risk(turn, [partial(_constant, added)])
            pairs.append((_LEVELS.get(finding, "emergency"), state.risk.level))
        print(name)
        print("  emergencies caught", Rate.of(got == label for label, got in pairs if label == "emergency"))
        print(
            "  false alarms      ",
            Rate.of(got == "emergency" for label, got in pairs if label != "emergency"),
        )
        print("  same level        ", Rate.of(got == label for label, got in pairs))


if __name__ == "__main__":
    main()
