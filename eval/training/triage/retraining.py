"""Makes a triage model's folder from labelled messages."""

import random
import shutil
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from medcite.datafiles import Entry, load_entries, load_file
from medcite.errors import MedciteError
from medcite.eval.scoring import triage_rates
from medcite.eval.training.triage.blending import first_turn, fit_blend, read
from medcite.eval.training.triage.fitting import fit, keep_as_is, lessons
from medcite.eval.training.triage.messages import Message, key_of, written_messages
from medcite.models.triage import LAYOUT, Layout, load_classifier, model_folder, prepare_classifier
from medcite.models.triage_network import Network
from medcite.service.triage.gate import assess_risk
from medcite.service.triage.weighing import BLEND, CLUES
from medcite.settings import Settings

Tell = Callable[[str], object]

_ROUNDS = 3
_RATE_FROM_BASE, _RATE_FURTHER = 1.7e-4, 4e-5
_REHEARSED_FOR_EACH, _LEAST_REHEARSED = 4, 200
_LEAST_LESSONS = 100  # a few messages are repeated up to this, or training wouldn't notice them
_TESTED_ONE_IN, _LEAST_TO_TEST = 5, 100
_LEAST_EMERGENCIES = 30  # held out, to set thresholds on


class ExampleGroup(Entry):
    """An entry of an operator's `understanding/examples/`."""

    finding: str | None = None
    says: list[str]


def retrain(messages: list[Message], out: Path, settings: Settings, from_base: bool, tell: Tell) -> None:
    """Trains the present model further, with its blend as it is; or trains all of it anew."""
    present = model_folder(settings)
    layout = load_file(present / LAYOUT, Layout)
    messages = messages + _operators_examples(settings)
    _check(messages, layout, out, from_base)
    labelled = [message for message in messages if message.levels]
    if len(labelled) >= _LEAST_TO_TEST and not any(message.held_out for message in messages):
        for message in labelled:
            message.held_out = int(key_of(message.text), 16) % _TESTED_ONE_IN == 0
    taught = [message for message in messages if not message.held_out]
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent) as scratch:
        staged = Path(scratch, "model")
        staged.mkdir()
        tell(f"Training on {len(taught):,} messages.")
        _train(Network(layout) if from_base else Network.load(present), taught, from_base, tell).save(staged)
        for name in (BLEND, CLUES):
            shutil.copyfile(present / name, staged / name)
        trained = settings.model_copy(update={"triage_model": staged})
        if not (prepare_classifier(trained) and (classifier := load_classifier(trained))):
            raise MedciteError("The new model could not be exported.")
        if from_base:
            known = [*labelled, *(message for message in written_messages() if message.levels)]
            fit_blend([read(message, settings) for message in known], classifier, staged)
        staged.rename(out)
    held_out = [message for message in labelled if message.held_out]
    for name, folder in (("Before", present), ("After", out)):
        tell(f"{name}, on {'the messages held out' if held_out else 'the messages that it was trained on'}:")
        _report(held_out or labelled, settings.model_copy(update={"triage_model": folder}), tell)


def _check(messages: Sequence[Message], layout: Layout, out: Path, from_base: bool) -> None:
    if out.exists():
        raise MedciteError(f"{out} exists. Give a new folder.")
    if not any(message.levels and not message.held_out for message in messages):
        raise MedciteError("There is no message with `levels` to learn from.")
    for output, labels in (
        ("danger", {message.danger for message in messages if message.danger}),
        ("department", {name for message in messages for name in message.departments}),
    ):
        if unknown := sorted(labels.difference(layout.outputs[output])):
            raise MedciteError(
                f"Unknown {output} {unknown[0]}. Use one of: {', '.join(layout.outputs[output])}."
            )
    emergencies = sum(message.held_out and message.levels[:1] == ["emergency"] for message in messages)
    if from_base and emergencies < _LEAST_EMERGENCIES:
        raise MedciteError(
            f'--from-base needs {_LEAST_EMERGENCIES} or more emergencies with "held_out": true.'
        )


def _train(network: Network, messages: list[Message], from_base: bool, tell: Tell) -> Network:
    written = written_messages()
    if from_base:
        taught = list(lessons(network, messages + written))
    else:
        taught = list(lessons(network, messages)) * max(_LEAST_LESSONS // len(messages), 1)
        count = min(max(_REHEARSED_FOR_EACH * len(messages), _LEAST_REHEARSED), len(written))
        taught += [
            keep_as_is(network, one) for one in lessons(network, random.Random(0).sample(written, count))
        ]
    told = 0
    for done, _ in fit(network, taught, _ROUNDS, _RATE_FROM_BASE if from_base else _RATE_FURTHER):
        if int(done * 10) > told:
            told = int(done * 10)
            tell(f"  {told}0%")
    return network


def _operators_examples(settings: Settings) -> list[Message]:
    levels = {None: "low", "resembles_routine_case": "medium", "resembles_urgent_case": "high"}
    levels["resembles_distress"] = "high"
    return [
        Message(text=text, levels=[levels.get(group.finding, "emergency")])
        for group in load_entries("understanding/examples", ExampleGroup, settings.corpora)
        for text in group.says
    ]


def _report(messages: Sequence[Message], settings: Settings, tell: Tell) -> None:
    prepare_classifier(settings)
    turns = [first_turn(message.text, settings) for message in messages]
    for turn in turns:
        assess_risk(turn)
    given = [(message.levels, turn.state.risk.level) for message, turn in zip(messages, turns, strict=True)]
    for name, rate in triage_rates(given).items():
        if rate.total:
            tell(f"  {name:26}{rate}")
