"""Tunes the ranker's last layer and its head.

The layers below are frozen, so each pair passes them once, in int8 as when it is served. Only the first
token of the last layer reaches the head, so only that one is computed, and an epoch takes seconds.
"""

import hashlib
import random
import sqlite3
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import torch
from tokenizers import Tokenizer
from transformers import AutoModelForSequenceClassification

from medcite.models.preparation import prepared_model
from medcite.models.ranker import BASE, WINDOW
from medcite.settings import Settings

_WIDTH, _HEADS = 384, 12
_LAST = "roberta.encoder.layer.11."
_BELOW_LAST = "/model/roberta/encoder/layer.10/output/LayerNorm/LayerNormalization_output_0"
_QUESTIONS_A_STEP = 8

Pairs = list[torch.Tensor]  # a question's sentences, each as the frozen layers leave it
Weights = dict[str, torch.Tensor]


class FrozenLayers:
    """What they make of a pair is kept in `cache`, since that takes most of the time."""

    def __init__(self, settings: Settings, cache: Path) -> None:
        folder = prepared_model(BASE, "reranker", settings.cache)
        graph = onnx.load(folder / "model.onnx")
        graph.graph.output.append(onnx.ValueInfoProto(name=_BELOW_LAST))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = settings.threads
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(graph.SerializeToString(), options)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(WINDOW)
        self._cache = sqlite3.connect(cache)
        self._cache.execute("create table if not exists states (pair text primary key, state blob)")

    def read(self, question: str, texts: Sequence[str]) -> Pairs:
        with self._cache:
            return [
                torch.frombuffer(bytearray(self._state(question, text)), dtype=torch.half).view(-1, _WIDTH)
                for text in texts
            ]

    def _state(self, question: str, text: str) -> bytes:
        key = hashlib.sha256(f"{WINDOW}\0{question}\0{text}".encode()).hexdigest()
        if row := self._cache.execute("select state from states where pair = ?", [key]).fetchone():
            return bytes(row[0])
        ids = np.array([self._tokenizer.encode(question, text).ids], np.int64)
        state = self._session.run([_BELOW_LAST], {"input_ids": ids, "attention_mask": np.ones_like(ids)})[0]
        self._cache.execute(
            "insert into states values (?, ?)", [key, blob := state.astype(np.float16).tobytes()]
        )
        return bytes(blob)


def base_weights() -> Weights:
    weights = AutoModelForSequenceClassification.from_pretrained(BASE).state_dict()
    return {name: value for name, value in weights.items() if name.startswith((_LAST, "classifier."))}


def tune(
    start: Weights, questions: Sequence[tuple[Pairs, list[bool]]], epochs: int = 3, rate: float = 2e-4
) -> Weights:
    """Teaches it to score a right sentence above the others, and all below nought where none is right."""
    weights = {name: value.clone().requires_grad_() for name, value in start.items()}
    order = [
        one for _ in range(epochs) for one in random.Random(_).sample(questions, len(questions)) if one[0]
    ]
    steps = range(0, len(order), _QUESTIONS_A_STEP)
    optimiser = torch.optim.AdamW(weights.values(), lr=rate)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, len(steps), pct_start=0.1, anneal_strategy="linear"
    )
    torch.manual_seed(0)
    for step in steps:
        batch = order[step : step + _QUESTIONS_A_STEP]
        scored = _logits(weights, [pair for pairs, _ in batch for pair in pairs], 0.1).split(
            [len(pairs) for pairs, _ in batch]
        )
        loss = torch.zeros(())
        for logits, (_, right) in zip(scored, batch, strict=True):
            choices = torch.cat([logits, torch.zeros(1)]).log_softmax(0)
            loss = loss - choices[torch.tensor([*right, not any(right)])].logsumexp(0)
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(list(weights.values()), 1)
        optimiser.step()
        schedule.step()
    return {name: value.detach() for name, value in weights.items()}


def scores(weights: Weights, pairs: Pairs) -> list[float]:
    return list(_logits(weights, pairs, 0).tolist()) if pairs else []


def _logits(weights: Weights, pairs: Pairs, dropout: float) -> torch.Tensor:
    functional = torch.nn.functional

    def of(name: str) -> tuple[torch.Tensor, torch.Tensor]:
        name = name if name.startswith("classifier") else _LAST + name
        return weights[f"{name}.weight"], weights[f"{name}.bias"]

    def add_and_norm(name: str, new: torch.Tensor, old: torch.Tensor) -> torch.Tensor:
        summed = old + functional.dropout(functional.linear(new, *of(f"{name}.dense")), dropout)
        return functional.layer_norm(summed, [_WIDTH], *of(f"{name}.LayerNorm"))

    states = torch.nn.utils.rnn.pad_sequence(pairs, batch_first=True).float()
    padding = torch.arange(states.shape[1]) >= torch.tensor([len(pair) for pair in pairs])[:, None]
    first, (value, value_bias) = states[:, 0], of("attention.self.value")
    query = functional.linear(first, *of("attention.self.query")).view(len(pairs), _HEADS, -1)
    # The one query is taken through the keys' weights, so that no token needs a key or a value of its own.
    sought = torch.einsum("bhd,hdw->bhw", query, of("attention.self.key")[0].view(_HEADS, -1, _WIDTH))
    attention = (sought @ states.mT / query.shape[2] ** 0.5).masked_fill(padding[:, None], -1e9).softmax(2)
    read = (
        torch.einsum("bhw,hdw->bhd", attention @ states, value.view(_HEADS, -1, _WIDTH)).flatten(1)
        + value_bias
    )
    first = add_and_norm("attention.output", read, first)
    first = add_and_norm(
        "output", functional.gelu(functional.linear(first, *of("intermediate.dense"))), first
    )
    pooled = functional.dropout(torch.tanh(functional.linear(first, *of("classifier.dense"))), dropout)
    return functional.linear(pooled, *of("classifier.out_proj"))[:, 0]
