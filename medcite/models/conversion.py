"""Converts a PyTorch network to int8 ONNX, in an export's process."""

import json
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic

_TABLE_BYTES = 2**24


def convert(
    network: Any,
    sample: Mapping[str, Any],
    tokenizer: Any,
    folder: Path,
    window: int,
    outputs: Sequence[str] = ("output",),
    only: Sequence[str] | None = None,
) -> None:
    """Makes the folder that `OnnxModel` reads. The network takes the sample's values, in their order.

    `only` names the operators that get 8 bits, where not all should.
    """
    print("  Converting it to 8 bits, which run faster. This takes up to a minute.")
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        full, staged = Path(scratch, "full.onnx"), Path(scratch, "staged")
        staged.mkdir()
        torch.onnx.export(
            network.eval(),
            tuple(sample.values()),
            full,
            input_names=list(sample),
            output_names=list(outputs),
            dynamic_axes={name: {0: "batch"} for name in outputs}
            | {name: {0: "batch", 1: "tokens"} for name in sample},
            dynamo=False,
        )
        # Weights of 7 bits, since x86 processors without VNNI overflow on 8 and give worse vectors.
        quantize_dynamic(
            full,
            staged / "model.onnx",
            only,
            weight_type=QuantType.QInt8,
            per_channel=True,
            reduce_range=True,
        )
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.save(str(staged / "tokenizer.json"))
        (staged / "details.json").write_text(json.dumps({"window": window}))
        _set_tables_apart(staged / "model.onnx")
        staged.rename(folder)
    print("  Ready.")


def _set_tables_apart(path: Path) -> None:
    """A table in a file of its own is mapped, not read: only the rows of words that occur take memory."""
    model = onnx.load(path)
    onnx.save(model, path, save_as_external_data=True, location="tables.bin", size_threshold=_TABLE_BYTES)
    path.with_name("tables.bin").touch()
    shutil.copymode(path, path.with_name("tables.bin"))  # onnx lets only its owner read it
