"""Tunes the entailment model on medical claims: `python -m medcite.eval.training.entailment WORK`.

Adapters in its top layers learn from `entailment_pairs/`. The layers below are frozen, so each pair passes
them once, and what they make of it is kept in WORK. It takes about an hour on one core.
"""

import hashlib
import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import torch
import typer
from safetensors.torch import load_file, save_file

from medcite.models.entailment import BASE, TUNING, as_read
from medcite.models.entailment_network import load, log_odds

PAIRS = Path(__file__).with_name("entailment_pairs")
_FROZEN, _RANK, _EPOCHS, _RATE, _BATCH = 7, 16, 2, 1e-3, 16
_HELD_OUT = 8  # one passage in so many


@dataclass(frozen=True)
class Pair:
    title: str
    evidence: str
    claim: str
    fault: str  # empty for a faithful claim

    @property
    def is_held_out(self) -> bool:
        return hashlib.sha256(self.evidence.encode()).digest()[0] % _HELD_OUT == 0

    @property
    def texts(self) -> tuple[str, str]:
        return as_read(self.title, self.evidence), as_read("", self.claim)


def read_pairs() -> Iterator[Pair]:
    for path in sorted(PAIRS.glob("*.jsonl")):
        for number, row in enumerate(map(json.loads, path.read_bytes().splitlines())):
            pair = partial(Pair, row["title"], row["evidence"])
            yield from (pair(claim, "") for claim in row["yes"])
            yield from (pair(claim, fault) for fault, claim in row["no"])
            # Many faulty claims keep the passage's words, which mustn't come to look like a fault.
            if number % 4 == 0 and not pair("", "").is_held_out:
                yield pair(row["evidence"], "")


def _batched(items: list[Any], size: int) -> list[list[Any]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _through(encoder: Any, layers: Sequence[Any], states: Sequence[torch.Tensor]) -> torch.Tensor:
    hidden = torch.nn.utils.rnn.pad_sequence(list(states), batch_first=True).float()
    mask = torch.arange(hidden.shape[1]) < torch.tensor([len(one) for one in states])[:, None]
    places = {"relative_pos": encoder.get_rel_pos(hidden), "rel_embeddings": encoder.get_rel_embedding()}
    for layer in layers:
        hidden = layer(hidden, encoder.get_attention_mask(mask), **places)[0]
    return hidden


def _frozen_states(model: Any, tokenizer: Any, pairs: list[Pair], kept: Path) -> dict[Pair, torch.Tensor]:
    states: dict[tuple[str, str], torch.Tensor] = torch.load(kept) if kept.exists() else {}
    tokens = {pair.texts: tokenizer(*pair.texts)["input_ids"] for pair in pairs if pair.texts not in states}
    encoder = model.deberta.encoder
    by_length = sorted(tokens, key=lambda texts: len(tokens[texts]))
    with torch.no_grad(), typer.progressbar(_batched(by_length, _BATCH)) as bar:
        for batch in bar:
            words = [model.deberta.embeddings(torch.tensor([tokens[texts]]))[0] for texts in batch]
            for texts, row in zip(batch, _through(encoder, encoder.layer[:_FROZEN], words), strict=True):
                states[texts] = row[: len(tokens[texts])].half().clone()
    torch.save(states, kept)
    return {pair: states[pair.texts] for pair in pairs}


def _add_adapters(model: Any) -> dict[str, torch.Tensor]:
    tuned = tuple(f"deberta.encoder.layer.{n}." for n in range(_FROZEN, model.config.num_hidden_layers))
    adapters: dict[str, torch.Tensor] = {}
    for name, module in model.named_modules():
        if isinstance(module, torch.nn.Linear) and name.startswith((*tuned, "pooler", "classifier")):
            down = (torch.randn(_RANK, module.in_features) / module.in_features**0.5).requires_grad_()
            up = torch.zeros(module.out_features, _RANK, requires_grad=True)
            module.register_forward_hook(
                lambda _, inputs, output, down=down, up=up: output + inputs[0] @ down.T @ up.T
            )
            adapters |= {f"{name}.down": down, f"{name}.up": up}
    return adapters


def _scores(model: Any, states: Sequence[torch.Tensor]) -> torch.Tensor:
    hidden = _through(model.deberta.encoder, model.deberta.encoder.layer[_FROZEN:], states)
    return log_odds(model, model.classifier(model.pooler(hidden)))


def _batches(pairs: list[Pair], states: dict[Pair, torch.Tensor], chance: random.Random) -> list[Any]:
    """Of about one length, so that little is padding."""
    batches = _batched(sorted(pairs, key=lambda pair: len(states[pair]) + chance.uniform(0, 6)), _BATCH)
    chance.shuffle(batches)
    return batches


def main(work: Path, more: bool = False) -> None:
    """Writes the adapters into `corpora/`, and the scores of the held-out pairs into WORK.

    With --more, the present adapters learn for one more round, as after pairs were added.
    """
    work.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    chance, pairs = random.Random(0), list(dict.fromkeys(read_pairs()))
    model, tokenizer = load(BASE)
    states = _frozen_states(model.requires_grad_(False), tokenizer, pairs, work / "states.pt")
    adapters, learned = _add_adapters(model), [pair for pair in pairs if not pair.is_held_out]
    for name, weights in load_file(TUNING).items() if more else ():
        adapters[name].data = weights
    epochs = [_batches(learned, states, chance) for _ in range(1 if more else _EPOCHS)]
    optimiser = torch.optim.AdamW(adapters.values())
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser,
        _RATE * (0.7 if more else 1),
        sum(map(len, epochs)),
        pct_start=0.06,
        anneal_strategy="linear",
    )
    for batches in epochs:
        with typer.progressbar(batches) as bar:
            for batch in bar:
                # Labels are softened, as a few of them are wrong.
                wanted = torch.tensor([0.01 if pair.fault else 0.98 for pair in batch])
                scores = _scores(model, [states[pair] for pair in batch])
                torch.nn.functional.binary_cross_entropy_with_logits(scores, wanted).backward()
                torch.nn.utils.clip_grad_norm_(list(adapters.values()), 1)
                optimiser.step()
                schedule.step()
                optimiser.zero_grad()
        save_file({name: weights.detach() for name, weights in adapters.items()}, TUNING)
        with torch.no_grad(), (work / "held_out.jsonl").open("w", encoding="utf-8") as file:
            for batch in _batches([pair for pair in pairs if pair.is_held_out], states, chance):
                for pair, score in zip(batch, _scores(model, [states[one] for one in batch]), strict=True):
                    row = vars(pair) | {"chance": float(score.sigmoid())}
                    print(json.dumps(row, ensure_ascii=False), file=file)


if __name__ == "__main__":
    typer.run(main)
