"""Fits the solver's move-ordering model to the rows that OddsSamples writes."""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

# These match MoveFeatures and OddsModel.
BOARD_FEATURES = 13
MOVE_FEATURES = 69
WIDTHS = (48, 24)
BLOCK = 8

LABELS = 3
BOARDS_PER_STEP = 128
HELD_OUT_BOARDS = 4096


class Odds(nn.Module):
    """Scores each move from its own features, and from the most that any rival move has of each."""

    def __init__(self) -> None:
        super().__init__()
        self.board = nn.Linear(BOARD_FEATURES, WIDTHS[0])
        self.move = nn.Linear(MOVE_FEATURES, WIDTHS[0])
        self.rivals = nn.Linear(*WIDTHS)
        self.second = nn.Linear(*WIDTHS)
        self.last = nn.Linear(WIDTHS[1], 1)

    def forward(self, features: Tensor, board: Tensor, boards: int) -> Tensor:
        of_board, of_move = features.split([BOARD_FEATURES, MOVE_FEATURES], dim=1)
        hidden = (self.board(of_board) + self.move(of_move)).relu()
        most = torch.zeros(boards, WIDTHS[0]).scatter_reduce(
            0, board[:, None].expand_as(hidden), hidden, "amax"
        )
        logits: Tensor = self.last((self.second(hidden) + self.rivals(most)[board]).relu())
        return logits.squeeze(1)


class Boards:
    """Solved boards, each a run of rows with one row for each candidate move."""

    def __init__(self, files: list[Path]) -> None:
        floats = np.concatenate([np.memmap(file, ">f4", "r") for file in files], dtype=np.float32)
        table = torch.from_numpy(floats).view(-1, LABELS + BOARD_FEATURES + MOVE_FEATURES)
        self.lengths = torch.unique_consecutive(table[:, 0], return_counts=True)[1]
        self.starts = self.lengths.cumsum(0) - self.lengths
        # A mistake costs more where the proof is larger.
        self.weights = table[self.starts, 1].log1p()
        self.won = table[:, 2]
        self.features = table[:, LABELS:]

    def loss(self, model: nn.Module, chosen: Tensor) -> Tensor:
        """Cross-entropy over each board's moves and "no move wins", whose logit is 0."""
        lengths = self.lengths[chosen]
        board = torch.repeat_interleave(lengths)
        rows = torch.arange(len(board)) + (self.starts[chosen] - lengths.cumsum(0) + lengths)[board]
        logits = model(self.features[rows], board, len(chosen)).clamp(max=30)
        total = torch.ones(len(chosen)).index_add(0, board, logits.exp())
        winning = torch.zeros(len(chosen)).index_add(0, board, logits * self.won[rows])
        weights = self.weights[chosen]
        return ((total.log() - winning) * weights).sum() / weights.sum()


def packed(layer: nn.Linear) -> Tensor:
    """Block by block of outputs: the biases, then the weights for each input."""
    table = torch.cat([layer.bias[None, :], layer.weight.T])
    return torch.cat([block.flatten() for block in table.split(BLOCK, dim=1)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("samples", type=Path, nargs="+")
    parser.add_argument("--steps", type=int, default=24000)
    arguments = parser.parse_args()

    torch.manual_seed(0)
    torch.set_num_threads(1)
    boards = Boards(arguments.samples)
    model = Odds()
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.015, total_steps=arguments.steps)
    trained = len(boards.lengths) - HELD_OUT_BOARDS
    for _ in range(arguments.steps):
        optimiser.zero_grad()
        torch.autograd.backward(boards.loss(model, torch.randint(trained, (BOARDS_PER_STEP,))))
        optimiser.step()
        schedule.step()

    with torch.no_grad():
        seen = boards.loss(model, torch.arange(trained - HELD_OUT_BOARDS, trained))
        held_out = boards.loss(model, torch.arange(trained, len(boards.lengths)))
        print(f"{trained} boards, loss {seen:.4f}, held out {held_out:.4f}")
        layers = [model.board, model.move, model.rivals, model.second, model.last]
        torch.cat([packed(layer) for layer in layers]).numpy().astype("<f4").tofile(
            arguments.output
        )


if __name__ == "__main__":
    main()
