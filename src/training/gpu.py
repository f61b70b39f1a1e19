"""What the learner and the inference need of a GPU."""

from collections.abc import Callable

import torch
from torch import Tensor


def device() -> torch.device:
    if not torch.cuda.is_available():
        raise SystemExit("PyTorch finds no NVIDIA GPU. Install pytorch-gpu, or leave out --gpu.")
    return torch.device("cuda")


class Replay:
    """Records a function's kernels for inputs of one shape, and then launches them all at once.

    The network's kernels are so short that Python could not launch them fast enough one by one.
    Recording runs the function once, and each call overwrites the result of the last.
    """

    def __init__(self, function: Callable[..., Tensor], *inputs: Tensor) -> None:
        self.inputs = [tensor.clone() for tensor in inputs]
        self.stream = torch.cuda.Stream()
        self.graph = torch.cuda.CUDAGraph()
        torch.cuda.synchronize()
        with torch.cuda.stream(self.stream):
            first = function(*self.inputs)
            torch.cuda.synchronize()
            self.graph.capture_begin()
            self.result = function(*self.inputs)
            self.graph.capture_end()
            self.result.copy_(first)
        torch.cuda.synchronize()

    def __call__(self, *inputs: Tensor) -> Tensor:
        for place, tensor in zip(self.inputs, inputs, strict=True):
            place[: len(tensor)].copy_(tensor, non_blocking=True)
        self.graph.replay()
        return self.result
