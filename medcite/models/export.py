"""Exports a sentence-transformers model to int8 ONNX. `preparation` runs this as a process."""

import sys
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from sentence_transformers import CrossEncoder, SentenceTransformer

from medcite.models.conversion import convert
from medcite.models.hub import fetched
from medcite.models.ranker import BASE, TUNING


class _Positional(torch.nn.Module):  # type: ignore[misc]
    """The model with positional inputs and one output, as the exporter needs."""

    def __init__(self, model: Any, role: str, names: list[str]) -> None:
        super().__init__()
        self.model = model if role == "embedder" else model.model
        self.role, self.names = role, names

    def forward(self, *inputs: Any) -> Any:
        features = dict(zip(self.names, inputs, strict=True))
        if self.role == "embedder":
            return self.model(features)["sentence_embedding"]
        return self.model(**features).logits


def export(name: str, role: str, folder: Path) -> None:
    loader = SentenceTransformer if role == "embedder" else CrossEncoder
    is_tuned = name.startswith(f"{BASE}+")
    model = fetched(
        BASE if is_tuned else name, loader, device="cpu", model_kwargs={"attn_implementation": "eager"}
    )
    if is_tuned:
        model.model.load_state_dict(model.model.state_dict() | load_file(TUNING))
        # The head reads only the first token, so the last layer need finish no other.
        last = model.model.base_model.encoder.layer[-1].attention.output
        last.register_forward_pre_hook(lambda _, inputs: tuple(tokens[:, :1] for tokens in inputs))
    sample = dict(model.tokenizer(["one two three four five", "one"], padding=True, return_tensors="pt"))
    network = _Positional(model, role, list(sample))
    convert(network, sample, model.tokenizer.backend_tokenizer, folder, model.max_seq_length)


if __name__ == "__main__":
    export(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
