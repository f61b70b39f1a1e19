"""The operations that the tower is made of. The export has one rule for each."""

from torch import Tensor, nn


class Convolution(nn.Conv2d):
    """Keeps the board's size. With a gain of 0 it starts as zero."""

    def __init__(
        self, inputs: int, outputs: int, side: int, *, relu: bool, gain: float, dilation: int = 1
    ) -> None:
        self.margin = dilation * (side // 2)
        self.relu = relu
        super().__init__(inputs, outputs, side, padding=self.margin, dilation=dilation)
        assert self.bias is not None
        nn.init.normal_(self.weight, std=gain * (2 / (side * side * inputs)) ** 0.5)
        nn.init.zeros_(self.bias)

    def forward(self, input: Tensor) -> Tensor:
        output = super().forward(input)
        return output.relu_() if self.relu else output


class Sum(nn.Module):
    """The second term may be a single cell, which then counts for all."""

    def __init__(self, *, relu: bool) -> None:
        super().__init__()
        self.relu = relu

    def forward(self, one: Tensor, other: Tensor) -> Tensor:
        output = one + other
        return output.relu_() if self.relu else output


class BoardMean(nn.Module):
    def forward(self, cells: Tensor) -> Tensor:
        return cells.mean((2, 3), keepdim=True)


class BoardMax(nn.Module):
    def forward(self, cells: Tensor) -> Tensor:
        # Pooling has the cheaper gradient, and is slower without one.
        if cells.requires_grad:
            return nn.functional.max_pool2d(cells, cells.shape[2:])
        return cells.amax((2, 3), keepdim=True)
