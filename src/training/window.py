"""The recent self-play rows, in the files that the Java class RowFiles writes and deletes."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor


class Rows(NamedTuple):
    """Positions of one size with their targets; the cells of a target are flattened."""

    planes: Tensor
    move: Tensor
    reply: Tensor
    chains: Tensor
    values: Tensor


class Window:
    def __init__(self, folder: Path, half_turned_planes: list[int]) -> None:
        self.folder = folder
        self.half_turned_planes = half_turned_planes
        self.random = np.random.default_rng()
        self.files: dict[Path, NDArray[np.uint8]] = {}
        self.by_size: dict[str, list[NDArray[np.uint8]]] = {}

    def refresh(self) -> None:
        self.files = {
            path: self.files[path] if path in self.files else self.read(path)
            for path in self.folder.glob("*.rows2")
        }
        self.by_size = defaultdict(list)
        for path, rows in self.files.items():
            self.by_size[size_of(path)].extend(rows)

    def sample(self, count: int) -> Rows:
        """Draws rows of one size, each row of the window equally often, and half turns half."""
        shares = np.array([len(rows) for rows in self.by_size.values()])
        size = list(self.by_size)[self.random.choice(len(shares), p=shares / shares.sum())]
        rows = self.by_size[size]
        drawn = np.stack([rows[index] for index in self.random.integers(len(rows), size=count)])
        fields = drawn.view(self.layout(size))[:, 0]
        turned = fields[: count // 2]
        turned["planes"] = turned["planes"][:, ::-1, ::-1].take(self.half_turned_planes, axis=3)
        for name in ("move", "reply", "chains"):
            turned[name] = turned[name][:, ::-1]
        return Rows(*(torch.from_numpy(fields[name].copy()) for name in Rows._fields))

    def layout(self, size: str) -> np.dtype[np.void]:
        width, height = map(int, size.split("x"))
        area = width * height
        return np.dtype(
            [
                ("planes", "u1", (height, width, len(self.half_turned_planes))),
                ("move", "<i2", (area,)),
                ("reply", "<i2", (area,)),
                ("chains", "u1", (area, 2)),
                ("values", "<f4", (2,)),
            ]
        )

    def read(self, path: Path) -> NDArray[np.uint8]:
        return np.fromfile(path, np.uint8).reshape(-1, self.layout(size_of(path)).itemsize)


def size_of(path: Path) -> str:
    return path.stem.rpartition("-")[2]
