"""Exports a sentence-transformers model to int8 ONNX. `runtime` runs this as a subprocess."""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.torch import load_file
from sentence_transformers import CrossEncoder, SentenceTransformer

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
    model = loader(BASE if is_tuned else name, device="cpu", model_kwargs={"attn_implementation": "eager"})
    if is_tuned:
        model.model.load_state_dict(model.model.state_dict() | load_file(TUNING))
    # Of unequal length, so that the traced graph keeps the handling of padding.
    sample = dict(model.tokenizer(["one two three four five", "one"], padding=True, return_tensors="pt"))
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        full, staged = Path(scratch, "full.onnx"), Path(scratch, "staged")
        staged.mkdir()
        torch.onnx.export(
            _Positional(model, role, list(sample)).eval(),
            tuple(sample.values()),
            full,
            input_names=list(sample),
            output_names=["output"],
            dynamic_axes={"output": {0: "batch"}} | {key: {0: "batch", 1: "tokens"} for key in sample},
            dynamo=False,
        )
        # Weights of 7 bits, since x86 processors without VNNI overflow on 8 and give worse vectors.
        quantize_dynamic(
            full, staged / "model.onnx", weight_type=QuantType.QInt8, per_channel=True, reduce_range=True
        )
        model.tokenizer.backend_tokenizer.save(str(staged / "tokenizer.json"))
        details = {"window": model.max_seq_length, "padding": model.tokenizer.pad_token_id}
        (staged / "details.json").write_text(json.dumps(details))
        staged.rename(folder)


if __name__ == "__main__":
    export(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
