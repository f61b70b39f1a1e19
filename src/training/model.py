"""The network: a residual tower with no normalisation, so that int8 and growth are simple."""

from collections.abc import Mapping
from typing import NamedTuple, cast

import torch
from torch import Tensor, nn

from layers import BoardMax, BoardMean, Convolution, Sum

POOLED_CHANNELS = 32
VALUE_CHANNELS = 64
CONTEXT_CHANNELS = 32
# Of the context blocks, in turn. With the first two, the tower sees 22 cells in each direction.
DILATIONS = (2, 3)
USUAL_SIDE = 13


class Shape(NamedTuple):
    """The blocks are the plain ones. A context block stands between each two pairs of them."""

    planes: int
    blocks: int
    channels: int


class Outputs(NamedTuple):
    """Logits. Only the move and the first value are exported; the others just teach the tower."""

    move: Tensor
    reply: Tensor
    chains: Tensor
    values: Tensor


class Block(nn.Module):
    """Starts as the identity."""

    def __init__(self, channels: int, dilation: int = 1) -> None:
        super().__init__()
        self.first = Convolution(channels, channels, 3, relu=True, gain=1, dilation=dilation)
        self.second = Convolution(channels, channels, 3, relu=False, gain=0)
        self.skip = Sum(relu=True)

    def forward(self, trunk: Tensor) -> Tensor:
        result: Tensor = self.skip(trunk, self.change(self.first(trunk)))
        return result

    def change(self, inner: Tensor) -> Tensor:
        change: Tensor = self.second(inner)
        return change


class ContextBlock(Block):
    """Looks far along the board's lines, and tells every cell what it found on the whole board."""

    def __init__(self, channels: int, dilation: int) -> None:
        super().__init__(channels, dilation)
        self.mean = BoardMean()
        self.max = BoardMax()
        self.from_mean = Convolution(channels, CONTEXT_CHANNELS, 1, relu=False, gain=2.8)
        self.from_max = Convolution(channels, CONTEXT_CHANNELS, 1, relu=False, gain=0.5)
        # Its inputs are all positive, so a ReLU here would soon be shut for good.
        self.summary = Sum(relu=False)
        self.to_cells = Convolution(CONTEXT_CHANNELS, channels, 1, relu=False, gain=0)
        self.with_context = Sum(relu=False)

    def change(self, inner: Tensor) -> Tensor:
        change: Tensor = self.with_context(self.second(inner), self.context(inner))
        return change

    def context(self, inner: Tensor) -> Tensor:
        summary = self.summary(self.from_mean(self.mean(inner)), self.from_max(self.max(inner)))
        context: Tensor = self.to_cells(summary)
        return context


class Model(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        self.stem = Convolution(shape.planes, shape.channels, 3, relu=True, gain=1)
        self.blocks = nn.ModuleList(Block(shape.channels) for _ in range(shape.blocks))
        self.contexts = nn.ModuleList(
            ContextBlock(shape.channels, DILATIONS[number % len(DILATIONS)])
            for number in range((shape.blocks - 1) // 2)
        )
        self.cells = nn.Linear(shape.channels, 4)
        self.pooled = nn.Linear(shape.channels, POOLED_CHANNELS)
        self.hidden = nn.Linear(3 * POOLED_CHANNELS, VALUE_CHANNELS)
        self.value = nn.Linear(VALUE_CHANNELS, 2)

    def tower(self, planes: Tensor) -> Tensor:
        """Takes and gives values by position, channel, row and column."""
        trunk: Tensor = self.stem(planes)
        for number, block in enumerate(self.blocks):
            if number > 0 and number % 2 == 0:
                trunk = self.residual(cast(Block, self.contexts[number // 2 - 1]), trunk)
            trunk = self.residual(cast(Block, block), trunk)
        return trunk

    def residual(self, block: Block, trunk: Tensor) -> Tensor:
        result: Tensor = block(trunk)
        return result

    def forward(self, planes: Tensor) -> Outputs:
        """Takes bytes by position, row, column and plane."""
        trunk = self.tower(scaled(planes)).permute(0, 2, 3, 1).flatten(1, 2)
        cells = self.cells(trunk).float()
        features = self.pooled(trunk).relu_()
        mean = features.mean(1)
        # A mean alone would thin a lead in one corner out as the board grows.
        by_side = mean * (features.shape[1] ** 0.5 / USUAL_SIDE - 1)
        pooled = torch.cat([mean, features.max(1).values, by_side], 1)
        values = self.value(self.hidden(pooled).relu_()).float()
        return Outputs(cells[..., 0], cells[..., 1], cells[..., 2:], values)


def scaled(planes: Tensor) -> Tensor:
    return (planes / 255).permute(0, 3, 1, 2)


def grown(weights: Mapping[str, Tensor], old: Shape, shape: Shape) -> Model:
    """Returns a model at least as deep and wide that computes what the weights did."""
    if shape.blocks < old.blocks or shape.channels < old.channels:
        raise SystemExit(
            f"The checkpoint has {old.blocks} blocks of {old.channels} channels, "
            "and a network can only grow."
        )
    larger = Model(shape)
    places = larger.state_dict()
    for name, weight in weights.items():
        # Old channels ignore the new ones until training finds a use for them.
        places[name][: len(weight)] = 0
        places[name][tuple(slice(length) for length in weight.shape)] = weight
    return larger
