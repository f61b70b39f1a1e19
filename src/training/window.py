"""The recent self-play rows, in the files that the Java class RowFiles writes and deletes."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

# A cell has two 16-bit weights and two chain bytes after its planes, and a row two float values.
TARGET_BYTES = 6
VALUE_BYTES = 8


class Rows(NamedTuple):
    """Positions of one size with their targets; the cells of a target are flattened."""

    planes: Tensor
    move: Tensor
    reply: Tensor
    chains: Tensor
    values: Tensor


class Window:
    """Holds the rows on the device that learns from them."""

    def __init__(self, folder: Path, half_turned_planes: list[int], device: torch.device) -> None:
        self.folder = folder
        self.half_turned_planes = torch.tensor(half_turned_planes, device=device)
        self.device = device
        self.random = np.random.default_rng()
        self.files: dict[Path, Tensor] = {}
        self.by_size: dict[tuple[int, int], Tensor] = {}

    def refresh(self) -> None:
        paths = defaultdict(list)
        for path in self.folder.glob("*.rows2"):
            paths[size_of(path)].append(path)
        known, self.files, self.by_size = self.files, {}, {}
        for size, group in paths.items():
            parts = [known.pop(path) if path in known else self.read(path) for path in group]
            self.by_size[size] = torch.cat(parts)
            views = self.by_size[size].split([len(part) for part in parts])
            self.files.update(zip(group, views, strict=True))

    def sample(self, count: int) -> Rows:
        """Draws rows of one size, each row of the window equally often, and half turns half."""
        shares = np.array([len(rows) for rows in self.by_size.values()])
        size = list(self.by_size)[self.random.choice(len(shares), p=shares / shares.sum())]
        held = self.by_size[size]
        rows = self.decoded(held[torch.randint(len(held), (count,), device=self.device)], *size)
        planes, *by_cell, _ = (field[: count // 2] for field in rows)
        planes.copy_(planes.flip(1, 2).index_select(3, self.half_turned_planes))
        for target in by_cell:
            target.copy_(target.flip(1))
        return rows

    def decoded(self, rows: Tensor, width: int, height: int) -> Rows:
        area = width * height
        lengths = [area * len(self.half_turned_planes), 2 * area, 2 * area, 2 * area, VALUE_BYTES]
        planes, move, reply, chains, values = (part.contiguous() for part in rows.split(lengths, 1))
        return Rows(
            planes.unflatten(1, (height, width, -1)),
            move.view(torch.int16),
            reply.view(torch.int16),
            chains.unflatten(1, (area, 2)),
            values.view(torch.float32),
        )

    def read(self, path: Path) -> Tensor:
        width, height = size_of(path)
        length = width * height * (len(self.half_turned_planes) + TARGET_BYTES) + VALUE_BYTES
        return torch.from_numpy(np.fromfile(path, np.uint8)).view(-1, length).to(self.device)


def size_of(path: Path) -> tuple[int, int]:
    width, height = path.stem.rpartition("-")[2].split("x")
    return int(width), int(height)
