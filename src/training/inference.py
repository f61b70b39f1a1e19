"""Runs a folder's latest checkpoint on a GPU for `hexbridge train --gpu`, which starts this.

It prints a line when it listens on "socket" in the exchange folder, and ends with its input. Each
client sends a line that names a file there, which both map. For a batch, the client writes the
width, the height and the count as int32 and then the planes, and sends a byte. It gets a byte back
once the file holds the logits and then the values, as float32.
"""

import argparse
import os
import select
import socketserver
import sys
import threading
from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

import gpu
from layers import Convolution
from model import Block, ContextBlock, Model, Shape

HEADER_BYTES = 12
SECONDS_BETWEEN_LOOKS = 0.2


class FusedModel(Model):
    """Lets cuDNN add the bias and the skip and apply the ReLU inside each convolution."""

    def residual(self, block: Block, trunk: Tensor) -> Tensor:
        inner = torch.cudnn_convolution_relu(
            trunk, block.first.weight, block.first.bias, *geometry(block.first)
        )
        if isinstance(block, ContextBlock):
            trunk = trunk + block.context(inner)
        return torch.cudnn_convolution_add_relu(
            inner, block.second.weight, trunk, 1, block.second.bias, *geometry(block.second)
        )


def geometry(layer: Convolution) -> tuple[list[int], list[int], list[int], int]:
    return [1, 1], [layer.margin] * 2, list(layer.dilation), 1


class Batches:
    """Evaluates batches of one size of board, for any thread."""

    def __init__(self, model: Model, width: int, height: int, capacity: int) -> None:
        def evaluate(planes: Tensor) -> Tensor:
            with torch.no_grad(), torch.autocast("cuda", torch.float16, cache_enabled=False):
                outputs = model(planes)
            return torch.cat([outputs.move, outputs.values[:, :1]], 1)

        shape = (capacity, height, width, model.shape.planes)
        self.replay = gpu.Replay(evaluate, torch.zeros(shape, dtype=torch.uint8, device="cuda"))
        self.lock = threading.Lock()

    def __call__(self, planes: Tensor) -> Tensor:
        """Returns each position's logits, followed by its value."""
        planes = planes.pin_memory()
        done = torch.cuda.Event(blocking=True)
        with self.lock, torch.cuda.stream(self.replay.stream):
            results = self.replay(planes)[: len(planes)].to("cpu", non_blocking=True)
            done.record()
        done.synchronize()
        return results


def listen(
    exchange: Path, planes: int, by_size: Mapping[tuple[int, int], Callable[[Tensor], Tensor]]
) -> None:
    class Client(socketserver.StreamRequestHandler):
        def handle(self) -> None:
            memory = np.asarray(np.memmap(exchange / self.rfile.readline().decode().strip()))
            while self.rfile.read(1):
                width, height, count = memory[:HEADER_BYTES].view(np.int32).tolist()
                cells = count * width * height
                batch = memory[HEADER_BYTES:][: cells * planes].reshape(count, height, width, -1)
                results = by_size[width, height](torch.from_numpy(batch)).numpy()
                answer = memory[: 4 * (cells + count)].view(np.float32)
                answer[:cells].reshape(count, -1)[:] = results[:, :-1]
                answer[cells:] = results[:, -1]
                self.wfile.write(b"\0")

    class Server(socketserver.ThreadingUnixStreamServer):
        daemon_threads = True
        request_queue_size = 1024

    threading.Thread(target=Server(str(exchange / "socket"), Client).serve_forever).start()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("exchange", type=Path)
    parser.add_argument("batches", nargs="+", metavar="WIDTHxHEIGHTxCOUNT")
    options = parser.parse_args()
    torch.set_num_threads(1)
    checkpoint = options.folder / "checkpoint.pt"
    loaded = checkpoint.stat().st_mtime_ns
    saved = torch.load(checkpoint, weights_only=True)
    model = FusedModel(Shape(*saved["shape"]))
    model.load_state_dict(saved["weights"])
    model.to(gpu.device(), torch.float16, memory_format=torch.channels_last)  # type: ignore[call-overload]
    batches = (map(int, batch.split("x")) for batch in options.batches)
    by_size = {(w, h): Batches(model, w, h, count) for w, h, count in batches}
    listen(options.exchange, model.shape.planes, by_size)
    print("ready", flush=True)
    while not select.select([sys.stdin], [], [], SECONDS_BETWEEN_LOOKS)[0]:
        if (written := checkpoint.stat().st_mtime_ns) != loaded:
            loaded = written
            # A batch may meet layers of both networks, which are too alike for that to matter.
            model.load_state_dict(torch.load(checkpoint, weights_only=True)["weights"])
    # The threads would wait for their clients, and there is nothing to save.
    os._exit(0)


if __name__ == "__main__":
    main()
