"""Fits a calibration: the chance that each of a question's sentences, or none of them, is its answer."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch

from medcite.models.ranker import Calibration

_NETWORKS, _UNITS, _STEPS = 4, 12, 150
_DECAY = 2e-3


@dataclass
class Choice:
    """The inputs of a question's sentences, and which of them answer it."""

    inputs: list[dict[str, float]]
    right: list[bool]
    weight: float = 1


def fit(
    choices: Sequence[Choice], threshold: float, may_refuse: bool = True, networks: int = _NETWORKS
) -> Calibration:
    """The mean of a few networks, written as one. Any right sentence will do, so their chances add up."""
    choices = [one for one in choices if any(one.right) or (may_refuse and one.right)]
    names = list(choices[0].inputs[0])
    rows = torch.tensor([[float(row[name]) for name in names] for one in choices for row in one.inputs])
    owner = torch.tensor([at for at, one in enumerate(choices) for _ in one.right])
    right = torch.tensor([float(held) for one in choices for held in one.right])
    refused = torch.tensor([float(not any(one.right)) for one in choices])
    weight = torch.tensor([[one.weight] for one in choices])
    mean, spread = rows.mean(0), rows.std(0).clamp(min=0.3)
    rows = (rows - mean) / spread
    torch.manual_seed(0)
    hidden, bias = 0.1 * torch.randn(len(names), networks * _UNITS), torch.zeros(networks * _UNITS)
    output, offset = 0.3 * torch.randn(networks * _UNITS), torch.full((networks,), -3.0)
    optimiser = torch.optim.Adam([one.requires_grad_() for one in (hidden, bias, output, offset)], lr=0.03)
    for _ in range(_STEPS):
        units = (torch.tanh(rows @ hidden + bias) * output).view(len(rows), networks, _UNITS)
        odds = (units.sum(2) + offset).exp()
        nothing = torch.zeros(len(choices), networks)
        total = nothing.index_add(0, owner, odds) + may_refuse
        wanted = nothing.index_add(0, owner, odds * right[:, None]) + refused[:, None]
        loss = (weight * (total / wanted).log()).mean(0).sum() + _DECAY * (
            3 * hidden.square().sum() + output.square().sum()
        )
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
    with torch.no_grad():
        scaled = hidden / spread[:, None]
        return Calibration(
            hidden=dict(zip(names, _rounded(scaled), strict=True)),
            bias=_rounded(bias - mean @ scaled),
            output=_rounded(output / networks),
            offset=round(offset.mean().item(), 4),
            threshold=threshold,
        )


def chances(calibration: Calibration, choice: Choice) -> list[float]:
    odds = np.exp(calibration.log_odds(choice.inputs)) if choice.inputs else np.zeros(0)
    return list((odds / (1 + odds.sum())).tolist())


def _rounded(values: torch.Tensor) -> list:  # type: ignore[type-arg]
    return list(values.double().round(decimals=4).tolist())
