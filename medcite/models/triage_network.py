"""The triage classifier in PyTorch, to train it and to export it to int8 ONNX."""

import sys
from pathlib import Path
from typing import Any

import torch
import yaml
from safetensors.torch import load_file as load_tensors
from safetensors.torch import save as save_tensors
from sentence_transformers import SentenceTransformer

from medcite.datafiles import load_file
from medcite.models.conversion import convert
from medcite.models.hub import fetched
from medcite.models.triage import LAYOUT, WEIGHTS, Layout


class Network(torch.nn.Module):  # type: ignore[misc]
    """The base model's lower layers stay as they are. Its top layers and the outputs are ours."""

    def __init__(self, layout: Layout) -> None:
        super().__init__()
        base: Any = fetched(layout.base, SentenceTransformer, device="cpu")
        encoder = base[0].auto_model
        self.layout, self.tokenizer = layout, base.tokenizer.backend_tokenizer
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        self.embeddings = encoder.embeddings.requires_grad_(False)
        self.lower = encoder.encoder.layer[: -layout.trained_layers].requires_grad_(False)
        self.top = encoder.encoder.layer[-layout.trained_layers :]
        pooled = 2 * encoder.config.hidden_size
        self.outputs = torch.nn.ModuleDict(
            {name: torch.nn.Linear(pooled, len(answers)) for name, answers in layout.outputs.items()}
        )
        self.eval()

    @classmethod
    def load(cls, folder: Path) -> "Network":
        network = cls(load_file(folder.resolve() / LAYOUT, Layout))
        network.load_state_dict(network.state_dict() | load_tensors(folder / WEIGHTS))
        return network

    def save(self, folder: Path) -> None:
        trained = {
            name: value.detach().half() for name, value in self.named_parameters() if value.requires_grad
        }
        (folder / WEIGHTS).write_bytes(save_tensors(trained))
        layout = yaml.safe_dump(self.layout.model_dump(), default_flow_style=None, sort_keys=False, width=110)
        (folder / LAYOUT).write_text(layout, "utf-8")

    def read(self, tokens: Any, mask: Any = None) -> Any:
        """What the lower layers make of the tokens. Training needs it once for each text."""
        return _through(self.lower, self.embeddings(input_ids=tokens), mask)

    def judge(self, hidden: Any, mask: Any = None) -> tuple[Any, ...]:
        hidden = _through(self.top, hidden, mask)
        if mask is None:
            pooled = [hidden.mean(1), hidden.amax(1)]
        else:
            kept = mask[:, :, None]
            pooled = [(hidden * kept).sum(1) / kept.sum(1), hidden.masked_fill(~kept, -1e4).amax(1)]
        return tuple(output(torch.cat(pooled, 1)) for output in self.outputs.values())

    def forward(self, tokens: Any) -> tuple[Any, ...]:
        return self.judge(self.read(tokens))


def _through(layers: Any, hidden: Any, mask: Any) -> Any:
    for layer in layers:
        hidden = layer(hidden, attention_mask=None if mask is None else mask[:, None, None, :])
    return hidden


def export(folder: Path, exported: Path) -> None:
    network = Network.load(folder)
    sample = {"tokens": torch.tensor([network.tokenizer.encode("one two three").ids])}
    window = network.embeddings.position_embeddings.num_embeddings
    convert(network, sample, network.tokenizer, exported, window, list(network.layout.outputs))


if __name__ == "__main__":
    export(Path(sys.argv[1]), Path(sys.argv[2]))
