"""Fits what weighs the classifier with the rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml
from safetensors.numpy import save as save_arrays
from scipy import sparse  # type: ignore[import-untyped]
from sklearn.linear_model import LogisticRegression  # type: ignore[import-untyped]

from medcite.eval.training.triage.messages import Message
from medcite.lexicon import load_lexicon
from medcite.models.runtime import Floats
from medcite.models.triage import Classifier
from medcite.service.schema.reply import LEVELS
from medcite.service.schema.state import State
from medcite.service.schema.turn import Turn
from medcite.service.triage.evidence import Evidence, gather
from medcite.service.triage.toxic import note_toxic_amount
from medcite.service.triage.weighing import BLEND, CLUE_ROWS, CLUES, Thresholds, Weights, clues, doubt, inputs
from medcite.service.understand.message import understand
from medcite.settings import Settings

_WRITTEN_WEIGHT = 0.4  # the rules were written with those messages in view
# Of the harmless messages held out, most of which were picked for their danger words.
_FALSE_ALARMS = 0.07
_ASKED = 0.04  # of them again, which are asked the question
_ASKED_WITH_RULE = 0.025
_URGENT_TOLD_LOW = 0.02
_SURE_OF_DEPARTMENT = 0.5

# What each chance is of. None leaves out a message that could be either.
_TARGETS: dict[str, Callable[[Sequence[str]], bool | None]] = {
    "emergency": lambda levels: None if "emergency" in levels[1:] else levels[0] == "emergency",
    "urgent": lambda levels: set(levels) <= {"high", "emergency"},
    "low": lambda levels: "low" in levels,
    "medium": lambda levels: "medium" in levels,
    "high": lambda levels: "high" in levels,
}


@dataclass
class Read:
    message: Message
    evidence: Evidence
    clues: dict[int, float]


def first_turn(text: str, settings: Settings) -> Turn:
    state, lexicon = State(), load_lexicon(settings.corpora)
    return Turn(understand(text, state, lexicon), state, "patient", False, lexicon, settings)


def read(message: Message, settings: Settings) -> Read:
    turn = first_turn(message.text, settings)
    note_toxic_amount(turn, turn.record)
    evidence = gather(turn)
    return Read(message, evidence, clues(message.text, evidence))


def fit_blend(messages: Sequence[Read], classifier: Classifier, folder: Path) -> None:
    """The clues learn from what the classifier learned from. The rest is fitted on what neither has seen."""
    clue_weights = fit_clues([one for one in messages if not one.message.held_out])
    held_out = [one for one in messages if one.message.held_out]
    given = [
        inputs(classifier.judge(one.message.text), one.clues, clue_weights, one.evidence) for one in held_out
    ]
    weights = fit_weights(held_out, given)
    (folder / CLUES).write_bytes(save_arrays({"weights": clue_weights.astype(np.float16)}))
    (folder / BLEND).write_text(yaml.safe_dump(weights.model_dump(), sort_keys=False), "utf-8")


def fit_clues(messages: Sequence[Read]) -> Floats:
    places = [(row, column, value) for row, one in enumerate(messages) for column, value in one.clues.items()]
    rows, columns, values = zip(*places, strict=True)
    matrix = sparse.csr_matrix((values, (rows, columns)), shape=(len(messages), CLUE_ROWS))
    counts = np.array([_WRITTEN_WEIGHT if one.message.written else 1 for one in messages])
    fitted = []
    for level in LEVELS:
        share = np.array([_share(level, one.message.levels) for one in messages])
        # A soft label is the same message twice, once for each answer.
        model = LogisticRegression(solver="liblinear", fit_intercept=False).fit(
            sparse.vstack([matrix, matrix]),
            [True] * len(messages) + [False] * len(messages),
            np.concatenate([share * counts, (1 - share) * counts]),
        )
        fitted.append(model.coef_[0])
    return np.ascontiguousarray(np.transpose(fitted), np.float32)


def fit_weights(messages: Sequence[Read], given: Sequence[dict[str, float]]) -> Weights:
    chances = {}
    for name, target in _TARGETS.items():
        # Being urgent is no evidence of an emergency, or a dog bite would call an ambulance.
        keys = [
            key for key in given[0] if name != "emergency" or key.endswith("emergency") or key == "constant"
        ]
        known = [
            ([row[key] for key in keys], answer)
            for one, row in zip(messages, given, strict=True)
            if (answer := target(one.message.levels)) is not None
        ]
        model = LogisticRegression(C=0.3, fit_intercept=False, max_iter=1000).fit(*zip(*known, strict=True))
        chances[name] = {key: round(float(w), 4) for key, w in zip(keys, model.coef_[0], strict=True)}
    weights = Weights(
        chances=chances, thresholds=Thresholds(emergency=1, ask=1, ask_with_rule=1, never_low=0, department=1)
    )
    harmless, chances_of_harmless, urgent = [], [], []
    for one, row in zip(messages, given, strict=True):
        if "emergency" not in one.message.levels:
            chances_of_harmless.append(weights.chance("emergency", row))
            harmless.append(
                1 if one.evidence.floor == "emergency" else weights.chance("emergency", row) / doubt(row)
            )
        if _TARGETS["urgent"](one.message.levels):
            urgent.append(weights.chance("urgent", row))
    thresholds = Thresholds(
        emergency=round(float(np.quantile(harmless, 1 - _FALSE_ALARMS)), 4),
        ask=round(float(np.quantile(chances_of_harmless, 1 - _FALSE_ALARMS - _ASKED)), 4),
        ask_with_rule=_ASKED_WITH_RULE,
        never_low=round(float(np.quantile(urgent, _URGENT_TOLD_LOW)), 4),
        department=_SURE_OF_DEPARTMENT,
    )
    return Weights(chances=chances, thresholds=thresholds)


def _share(level: str, levels: Sequence[str]) -> float:
    return 0 if level not in levels else 1 if len(levels) == 1 else 0.8 if levels[0] == level else 0.45
