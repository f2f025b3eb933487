"""Trains the classifier's top layers. The lower layers read each text once."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch.nn.utils.rnn import pad_sequence

from medcite.eval.training.triage.messages import Message
from medcite.models.triage import windows
from medcite.models.triage_network import Network

_TOKENS_A_BATCH, _TEXTS_A_BATCH = 1200, 48
_WEIGHTS = {"level": 1.0, "danger": 0.5, "department": 0.3, "correction": 0.5}
_FIRST_LEVEL = 0.65  # of the target, where a second level is accepted too
_EMERGENCY_WEIGHT = 1.5
_DROPPED_TOKENS, _DROPPED_VALUES = 0.08, 0.1
_WARM_UP = 0.06


@dataclass
class Lesson:
    hidden: Any  # the lower layers' output, token by token
    targets: list[Any]  # for each output, weights over its answers; all zero where there is no label
    share: float = 1


def lessons(network: Network, messages: Sequence[Message]) -> Iterator[Lesson]:
    """Not in the order given. Of a long text, only the first window is learned."""
    tokens = [torch.tensor(windows(message.text, network.tokenizer)[0]) for message in messages]
    for batch in _batches([len(row) for row in tokens], range(len(tokens))):
        with torch.no_grad():
            hidden = network.read(*_padded([tokens[index] for index in batch])).half()
        for index, row in zip(batch, hidden, strict=True):
            message = messages[index]
            yield Lesson(row[: len(tokens[index])].clone(), _targets(message, network), message.share)


def keep_as_is(network: Network, lesson: Lesson) -> Lesson:
    """The lesson with the network's present answers as its targets, so that training doesn't move them."""
    with torch.no_grad():
        answers = network.judge(lesson.hidden[None].float())
    targets = [weight * row[0].softmax(0) for weight, row in zip(_WEIGHTS.values(), answers, strict=True)]
    return Lesson(lesson.hidden, targets, lesson.share)


def fit(
    network: Network, taught: Sequence[Lesson], rounds: int, rate: float
) -> Iterator[tuple[float, float]]:
    """Yields the share done and the loss, after each step."""
    chance = random.Random(0)
    torch.manual_seed(0)
    steps = []
    phases = [chance.random() for _ in taught]
    for done in range(rounds):
        drawn = [i for i, lesson in enumerate(taught) if (phases[i] + done * lesson.share) % 1 < lesson.share]
        # Texts of like length share a batch; the noise mixes them anew in each round.
        batches = _batches([len(lesson.hidden) * chance.uniform(0.8, 1.2) for lesson in taught], drawn)
        steps += chance.sample(batches, len(batches))
    groups = [{"params": network.top.parameters()}, {"params": network.outputs.parameters(), "lr": 4 * rate}]
    optimiser = torch.optim.AdamW(groups, rate, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (_WARM_UP * len(steps)), 1 - step / len(steps))
    )
    for number, step in enumerate(steps, 1):
        batch = [taught[index] for index in step]
        hidden, mask = _padded([_thinned(lesson.hidden).float() for lesson in batch])
        answers = network.judge(torch.nn.functional.dropout(hidden, _DROPPED_VALUES), mask)
        targets = map(torch.stack, zip(*(lesson.targets for lesson in batch), strict=True))
        loss: Any = -sum(
            (row.log_softmax(1) * target).sum() for row, target in zip(answers, targets, strict=True)
        )
        (loss / (len(batch) * _TEXTS_A_BATCH) ** 0.5).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        yield number / len(steps), loss.item() / len(batch)


def _targets(message: Message, network: Network) -> list[Any]:
    labels: dict[str, Sequence[str]] = {
        "level": message.levels,
        "danger": [message.danger] if message.danger else [],
        "department": message.departments,
        "correction": [message.correction],
    }
    targets = []
    for name, answers in network.layout.outputs.items():
        target, given = torch.zeros(len(answers)), list(dict.fromkeys(labels[name]))
        for place, label in enumerate(given):
            others = len(given) - 1
            target[answers.index(label)] = (
                (1 - _FIRST_LEVEL) / others if place else _FIRST_LEVEL if others else 1
            )
        targets.append(target * _WEIGHTS[name] * (_EMERGENCY_WEIGHT if "emergency" in given else 1))
    return targets


def _thinned(hidden: Any) -> Any:
    kept = torch.rand(len(hidden)) >= _DROPPED_TOKENS
    kept[0] = kept[-1] = True
    return hidden[kept]


def _batches(lengths: Sequence[float], indexes: Sequence[int]) -> list[list[int]]:
    batches: list[list[int]] = [[]]
    for index in sorted(indexes, key=lengths.__getitem__):
        if len(batches[-1]) == _TEXTS_A_BATCH or len(batches[-1]) * lengths[index] > _TOKENS_A_BATCH:
            batches.append([])
        batches[-1].append(index)
    return [batch for batch in batches if batch]


def _padded(rows: list[Any]) -> tuple[Any, Any]:
    lengths = torch.tensor([len(row) for row in rows])
    return pad_sequence(rows, batch_first=True), torch.arange(int(lengths.max())) < lengths[:, None]
