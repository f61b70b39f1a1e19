"""Muon for the tower, which needs far fewer samples than Adam there, and Adam for the rest."""

import torch
from torch import Tensor

from model import Block, Model

MOMENTUM = 0.95
WEIGHT_DECAY = 0.1


def orthogonalised(matrices: Tensor) -> Tensor:
    """Brings every singular value near 1 by Newton-Schulz steps, for a stack of wide matrices."""
    matrices = matrices / (matrices.square().sum((1, 2), keepdim=True).sqrt() + 1e-12)
    for _ in range(5):
        gram = matrices @ matrices.mT
        matrices = 3.4445 * matrices + (-4.775 * gram + 2.0315 * gram @ gram) @ matrices
    return matrices


class Optimiser:
    """Its state is only momentum, so a checkpoint leaves it out."""

    def __init__(self, model: Model) -> None:
        blocks = [block for block in model.modules() if isinstance(block, Block)]
        self.kernels: list[Tensor] = [
            layer.weight for block in blocks for layer in (block.first, block.second)
        ]
        self.weights = list(model.parameters())
        others = [weight for weight in self.weights if id(weight) not in map(id, self.kernels)]
        self.adam = torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=0.01, fused=True)
        self.momentum = torch.zeros_like(torch.stack(self.kernels).flatten(2))

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """Follows the gradients, and clears them."""
        self.adam.param_groups[0]["lr"] = rate
        self.adam.step()
        gradients = torch.stack([k.grad for k in self.kernels if k.grad is not None]).flatten(2)
        self.momentum.lerp_(gradients, 1 - MOMENTUM)
        updates = orthogonalised(gradients.lerp_(self.momentum, MOMENTUM))
        # Recorded kernels add to the gradients where they lie, so these must stay in place.
        torch._foreach_zero_([weight.grad for weight in self.weights if weight.grad is not None])
        # This scale makes a step about as long as Adam's.
        length = rate * 0.2 * updates.shape[2] ** 0.5
        steps = updates.unflatten(2, self.kernels[0].shape[1:]).unbind()
        torch._foreach_mul_(self.kernels, 1 - rate * WEIGHT_DECAY)
        torch._foreach_sub_(self.kernels, steps, alpha=length)
