"""Triage of real logs: `python -m medcite.eval.studies.triage_logs LOGS_FOLDER [SAMPLE] [--show]`.

Prints finding and denial F1 on cmdd.jsonl, and the share of each log's conversations that is sent to
emergency. The logs have no urgency labels: `--show` prints those messages, to be read.
"""

import json
import random
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import pandas as pd

from medcite.eval.rates import Rate
from medcite.lexicon import Lexicon, load_lexicon
from medcite.models.triage import prepare_classifier
from medcite.service.schema.state import State
from medcite.service.schema.turn import Turn
from medcite.service.triage.gate import assess_risk
from medcite.service.understand.message import understand
from medcite.settings import Settings

_DENIED = "2"
# The log's names that the lexicon spells otherwise.
_NAMES = {
    "痰": "sputum",
    "鼻流涕": "runny_nose",
    "中等度热": "fever",
    "精神软": "lethargy",
    "咽喉不适": "sore_throat",
}


def _lines(path: Path) -> list[Any]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def _said_by_patient(dialogue: Any) -> list[Any]:
    return [line for line in dialogue["dialogue-content"] if line["speaker"] == "患者"]


def _openings(folder: Path) -> dict[str, list[str]]:
    dialogues = map(_said_by_patient, _lines(folder / "cmdd.jsonl"))
    toyhom = pd.read_csv(folder / "toyhom_internal_medicine.csv", encoding="gb18030")
    return {
        "cmdd": ["，".join(line["sentence"] for line in lines[:3]) for lines in dialogues if lines],
        "kqa": [row["Question"] for row in _lines(folder / "kqa_questions.jsonl")],
        "kuake": [row["query"] for row in json.loads((folder / "kuake_qic.json").read_bytes())],
        "medicationqa": pd.read_excel(folder / "medicationqa.xlsx").iloc[:, 0].dropna().tolist(),
        "sade": [row["content"][0] for row in _lines(folder / "sade.jsonl")],
        "toyhom": toyhom["ask"].dropna().tolist(),
    }


def _broadest(concept_id: str, lexicon: Lexicon) -> str:
    """干咳 and 咳嗽 count as one: the log's annotators used both for the same words."""
    parents = [name for name in lexicon[concept_id].parents if lexicon[name].zh and lexicon.is_symptom(name)]
    return _broadest(parents[-1], lexicon) if parents else concept_id


def score_findings(dialogues: list[Any], lexicon: Lexicon) -> None:
    """Sentence by sentence, over the log's labels that are symptoms in the lexicon."""
    lines = [line for dialogue in dialogues for line in _said_by_patient(dialogue)]
    labels = Counter(name for line in lines for name in line["normalized"])
    named = {name: concept.id for name in labels for concept in lexicon.named(name)} | _NAMES
    ids = {name: _broadest(found, lexicon) for name, found in named.items() if lexicon.is_symptom(found)}
    counts: Counter[tuple[str, bool, bool]] = Counter()
    for line in lines:
        marks = zip(line["normalized"], line["type"], strict=False)
        gold = {ids[name]: mark == _DENIED for name, mark in marks if name in ids}
        observed = understand(line["sentence"], State(), lexicon).observed
        read = {_broadest(item.mention.concept.id, lexicon): item.context == "denied" for item in observed}
        for name in (gold.keys() | read.keys()) & set(ids.values()):
            counts["finding", name in gold, name in read] += 1
            counts["denial", gold.get(name, False), read.get(name, False)] += 1
    print("labels scored", Rate(sum(labels[name] for name in ids), labels.total()))
    for task in ("finding", "denial"):
        right, missed, extra = counts[task, True, True], counts[task, True, False], counts[task, False, True]
        f1 = 2 * right / (2 * right + missed + extra)
        print(f"{task}: F1 {f1:.3f} ({right} right, {missed} missed, {extra} extra)")


def main(folder: Path, sample: int, show: bool) -> None:
    settings, lexicon = Settings(), load_lexicon()
    score_findings(_lines(folder / "cmdd.jsonl")[:sample], lexicon)
    prepare_classifier(settings)
    conversations = {name: [[text] for text in texts] for name, texts in _openings(folder).items()}
    dialogues = map(_said_by_patient, _lines(folder / "cmdd.jsonl"))
    conversations["cmdd, whole"] = [[line["sentence"] for line in lines] for lines in dialogues if lines]
    for name, logged in conversations.items():
        outcomes = []
        for texts in random.Random(0).sample(logged, min(sample, len(logged))):
            state = State()
            for text in texts:
                assess_risk(
                    Turn(understand(text, state, lexicon), state, "patient", False, lexicon, settings)
                )
                if state.risk.level == "emergency":
                    break
            outcomes.append(state.risk.level == "emergency")
            if show and outcomes[-1]:
                print(f"  {state.risk.rules[-1]}: {' | '.join(state.risk.account)[:160]}")
        print(f"{name:13}sent to emergency {Rate.of(outcomes)}")


if __name__ == "__main__":
    arguments = [argument for argument in sys.argv[1:] if argument != "--show"]
    main(Path(arguments[0]), int(arguments[1]) if arguments[1:] else sys.maxsize, "--show" in sys.argv)
