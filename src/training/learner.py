"""The learning half of `hexbridge train`, which starts this program and plays the games.

It prints the run's rows and CPU time so far. Then, for each line "ROWS SAMPLES PACE SECONDS" on
standard input, it trains, writes the checkpoint and the networks, and prints its two main losses
and the run's CPU time. A line gives the rows made so far, the samples to learn from, a factor on
the learning rate, and the CPU time that the playing process has used.
"""

import argparse
import copy
import io
import sys
import time
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

import gpu
from export import Graph, Int8Graph
from model import Model, Shape, grown
from optimiser import Optimiser
from window import Rows, Window

FIRST_BLOCKS = 4
FIRST_CHANNELS = 32
# Of the move, the value, the short value, the reply and the winning chain.
LOSS_WEIGHTS = (1.0, 1.5, 1.0, 0.15, 4.0)
CPU = torch.device("cpu")


class Steps(NamedTuple):
    """A batch has parts, each of one size of board. They fit the cache, and mix the sizes."""

    parts: int
    part_rows: int
    first_rate: float
    averaged: int

    @property
    def rows(self) -> int:
        return self.parts * self.part_rows


STEPS = {"cpu": Steps(4, 32, 4e-3, 1000), "cuda": Steps(3, 384, 9e-3, 250)}


def policy_loss(logits: Tensor, weights: Tensor) -> Tensor:
    """A negative weight marks an occupied cell; a row with no positive weight has no target."""
    target = weights.clamp(min=0).float()
    target /= target.sum(1, keepdim=True).clamp(min=1)
    return -(target * logits.masked_fill(weights < 0, -1e4).log_softmax(1)).sum(1).mean()


def losses(model: Model, rows: Rows) -> Tensor:
    # Where the processor only emulates bf16, fp32 is faster.
    native_bf16 = rows.planes.is_cuda or torch.cpu._is_avx512_bf16_supported()
    with torch.autocast(rows.planes.device.type, torch.bfloat16, enabled=native_bf16):
        outputs = model(rows.planes)
    return torch.stack(
        [
            policy_loss(outputs.move, rows.move),
            binary_cross_entropy_with_logits(outputs.values[:, 0], rows.values[:, 0]),
            binary_cross_entropy_with_logits(outputs.values[:, 1], rows.values[:, 1]),
            policy_loss(outputs.reply, rows.reply),
            binary_cross_entropy_with_logits(outputs.chains, rows.chains.float()),
        ]
    )


def replace(path: Path, content: bytes) -> None:
    """Leaves the old file whole if the run is stopped half way."""
    partial = path.with_suffix(".partial")
    partial.write_bytes(content)
    partial.replace(path)


class Learner:
    """Trains one model, and exports a running average of its weights, which plays better."""

    def __init__(
        self,
        folder: Path,
        planes: int,
        blocks: int | None,
        channels: int | None,
        device: torch.device = CPU,
    ) -> None:
        self.folder = folder
        self.rows = self.samples = 0
        self.seconds = 0.0
        if (folder / "checkpoint.pt").exists():
            saved = torch.load(folder / "checkpoint.pt", weights_only=True)
            self.rows, self.samples, self.seconds = (
                saved["rows"],
                saved["samples"],
                saved["seconds"],
            )
            old = Shape(*saved["shape"])
            shape = Shape(planes, blocks or old.blocks, channels or old.channels)
            model = grown(saved["weights"], old, shape)
        else:
            model = Model(Shape(planes, blocks or FIRST_BLOCKS, channels or FIRST_CHANNELS))
        self.model = model.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.average = copy.deepcopy(self.model)
        self.optimiser = Optimiser(self.model)
        self.steps = STEPS[device.type]
        self.steps_taken = 0
        self.loss_weights = torch.tensor(LOSS_WEIGHTS, device=device)
        self.replays: dict[torch.Size, gpu.Replay] = {}

    def train(self, window: Window, samples: int, pace: float) -> list[float]:
        """Returns the mean losses."""
        count = samples // self.steps.rows
        total = torch.zeros_like(self.loss_weights)
        for _ in range(count):
            for _ in range(self.steps.parts):
                rows = window.sample(self.steps.part_rows)
                total += self.replayed(rows) if rows.planes.is_cuda else self.add_gradients(*rows)
            self.steps_taken += 1
            self.samples += self.steps.rows
            rate = self.steps.first_rate / (1 + self.samples / 5e5) ** 0.5
            self.optimiser.step(pace * min(1, self.steps_taken / 50) * rate)
            self.update_average()
        return (total / max(1, count)).tolist()

    def add_gradients(self, *fields: Tensor) -> Tensor:
        shares = losses(self.model, Rows(*fields)) / self.steps.parts
        torch.autograd.backward((shares * self.loss_weights).sum())
        return shares.detach()

    def replayed(self, rows: Rows) -> Tensor:
        shape = rows.planes.shape
        if shape in self.replays:
            return self.replays[shape](*rows)
        self.replays[shape] = gpu.Replay(self.add_gradients, *rows)
        return self.replays[shape].result

    @torch.no_grad()
    def update_average(self) -> None:
        young = 1 + 0.025 * self.samples / self.steps.rows + self.samples**0.25
        means, weights = (list[Tensor](model.parameters()) for model in (self.average, self.model))
        torch._foreach_lerp_(means, weights, 1 / min(self.steps.averaged, young))

    def export(self, window: Window) -> None:
        model = copy.deepcopy(self.average).cpu().requires_grad_(False)
        calibration = self.folder / "calibration.txt"
        metadata = {"calibration": calibration.read_text() if calibration.exists() else "11:1"}
        fp32 = Graph(model).serialised(metadata)
        if window.files:
            samples = [window.sample(8).planes.cpu() for _ in range(24)]
            replace(self.folder / "network.onnx", Int8Graph(model, samples).serialised(metadata))
        elif not (self.folder / "network.onnx").exists():
            replace(self.folder / "network.onnx", fp32)
        replace(self.folder / "network-fp32.onnx", fp32)

    def save(self) -> None:
        checkpoint = io.BytesIO()
        weights = {name: weight.cpu() for name, weight in self.average.state_dict().items()}
        progress = {"rows": self.rows, "samples": self.samples, "seconds": self.seconds}
        torch.save({"shape": tuple(self.model.shape), "weights": weights, **progress}, checkpoint)
        replace(self.folder / "checkpoint.pt", checkpoint.getvalue())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--half-turned-planes", type=int, nargs="+", required=True)
    parser.add_argument("--threads", type=int, required=True)
    parser.add_argument("--gpu", action="store_true")
    parser.add_argument("--blocks", type=int)
    parser.add_argument("--channels", type=int)
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    planes = options.half_turned_planes
    device = gpu.device() if options.gpu else CPU
    torch.backends.cuda.matmul.allow_tf32 = True
    learner = Learner(options.folder, len(planes), options.blocks, options.channels, device)
    window = Window(options.folder / "rows", planes, device)
    window.refresh()
    learner.save()
    learner.export(window)
    resumed_seconds = learner.seconds
    print(learner.rows, resumed_seconds, flush=True)
    for line in sys.stdin:
        rows, samples, pace, played = line.split()
        window.refresh()
        move, value, *_ = learner.train(window, int(samples), float(pace))
        learner.rows = int(rows)
        learner.seconds = resumed_seconds + float(played) + time.process_time()
        learner.save()
        if not options.gpu:
            learner.export(window)
        print(move, value, learner.seconds, flush=True)
    # A GPU plays from the checkpoint, and would wait for every export.
    if options.gpu:
        learner.export(window)


if __name__ == "__main__":
    main()
