"""The network: a residual tower with no normalisation, so that int8 and growth are simple."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

POOLED_CHANNELS = 32
VALUE_CHANNELS = 64


class Shape(NamedTuple):
    planes: int
    blocks: int
    channels: int


class Outputs(NamedTuple):
    """Logits. Only the move and the value are exported; the others just teach the tower."""

    move: Tensor
    reply: Tensor
    chains: Tensor
    value: Tensor


def convolution(inputs: int, outputs: int, gain: float) -> nn.Conv2d:
    layer = nn.Conv2d(inputs, outputs, 3, padding=1)
    assert layer.bias is not None
    nn.init.normal_(layer.weight, std=gain * (2 / (9 * inputs)) ** 0.5)
    nn.init.zeros_(layer.bias)
    return layer


class Block(nn.Module):
    """Starts as the identity."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.first = convolution(channels, channels, gain=1)
        self.second = convolution(channels, channels, gain=0)

    def forward(self, trunk: Tensor) -> Tensor:
        change: Tensor = self.second(self.first(trunk).relu_())
        return change.add_(trunk).relu_()


class Model(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        self.stem = convolution(shape.planes, shape.channels, gain=1)
        self.blocks = nn.Sequential(*(Block(shape.channels) for _ in range(shape.blocks)))
        self.cells = nn.Linear(shape.channels, 4)
        self.pooled = nn.Linear(shape.channels, POOLED_CHANNELS)
        self.hidden = nn.Linear(2 * POOLED_CHANNELS, VALUE_CHANNELS)
        self.value = nn.Linear(VALUE_CHANNELS, 1)

    def forward(self, planes: Tensor) -> Outputs:
        """Takes bytes by position, row, column and plane."""
        stem = self.stem((planes / 255).permute(0, 3, 1, 2)).relu_()
        trunk = self.blocks(stem).permute(0, 2, 3, 1).flatten(1, 2)
        cells = self.cells(trunk).float()
        features = self.pooled(trunk).relu_()
        pooled = torch.cat([features.mean(1), features.max(1).values], 1)
        value = self.value(self.hidden(pooled).relu_()).float()
        return Outputs(cells[..., 0], cells[..., 1], cells[..., 2:], value[:, 0])


def grown(model: Model, shape: Shape) -> Model:
    """Returns a model at least as deep and wide that computes the same function."""
    if shape.blocks < model.shape.blocks or shape.channels < model.shape.channels:
        raise SystemExit(
            f"The checkpoint has {model.shape.blocks} blocks of {model.shape.channels} channels, "
            "and a network can only grow."
        )
    larger = Model(shape)
    weights = larger.state_dict()
    for name, old in model.state_dict().items():
        # Old channels ignore the new ones until training finds a use for them.
        weights[name][: len(old)] = 0
        weights[name][tuple(slice(length) for length in old.shape)] = old
    return larger
