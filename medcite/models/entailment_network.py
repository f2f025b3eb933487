"""The entailment model in PyTorch, with our adapters. `preparation` runs this as a process, to export it."""

import sys
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from medcite.models.conversion import convert
from medcite.models.entailment import BASE, TUNING, WINDOW
from medcite.models.hub import fetched


def load(name: str) -> tuple[Any, Any]:
    model = fetched(name, AutoModelForSequenceClassification.from_pretrained, dtype=torch.float32)
    if name == BASE:  # its head reads only the first token, so the last layer need finish no other
        last = model.deberta.encoder.layer[-1].attention.output
        last.register_forward_pre_hook(lambda _, inputs: tuple(tokens[:, :1] for tokens in inputs))
    return model.eval(), fetched(name, AutoTokenizer.from_pretrained)


def log_odds(model: Any, logits: torch.Tensor) -> torch.Tensor:
    """Of entailment against every other label."""
    labels = {label.lower(): index for label, index in model.config.label2id.items()}
    others = [index for label, index in labels.items() if label != "entailment"]
    return logits[:, labels["entailment"]] - logits[:, others].logsumexp(1)


def merge(model: Any, adapters: dict[str, torch.Tensor]) -> None:
    """Each adapter is two thin matrices, whose product is added to a layer's weights."""
    for name in {key.rpartition(".")[0] for key in adapters}:
        model.get_submodule(name).weight.data += adapters[f"{name}.up"] @ adapters[f"{name}.down"]


class _Positional(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model

    def forward(self, input_ids: Any, attention_mask: Any) -> Any:
        logits = self.model(input_ids=input_ids, attention_mask=attention_mask).logits
        return log_odds(self.model, logits)[:, None]


def export(name: str, folder: Path) -> None:
    model, tokenizer = load(name)
    if "entailment" not in map(str.lower, model.config.label2id):
        sys.exit(f"{name} has no label called entailment.")
    if name == BASE:
        merge(model, load_file(TUNING))
    sample = tokenizer(["one two three", "one"], ["four five", "two"], padding=True, return_tensors="pt")
    inputs = {key: sample[key] for key in ("input_ids", "attention_mask")}
    # Only the table of words gets 8 bits. The layers stay as they were when the threshold was chosen.
    convert(_Positional(model), inputs, tokenizer.backend_tokenizer, folder, WINDOW, only=["Gather"])


if __name__ == "__main__":
    export(sys.argv[1], Path(sys.argv[2]))
