"""On a GPU, the recorded and fused kernels compute what the plain model does."""

import tempfile
import unittest
from pathlib import Path

import torch

from inference import Batches, FusedModel
from layers import Convolution
from learner import Learner
from model import Model, Shape
from window import Rows

SHAPE = Shape(planes=20, blocks=5, channels=32)
WIDTH, HEIGHT, COUNT = 9, 7, 16


def random_bytes(below, *shape):
    return torch.randint(below, (COUNT, *shape), dtype=torch.uint8)


def without_zeros(model):
    """A new block is the identity, which would hide its faults."""
    for layer in model.modules():
        if isinstance(layer, Convolution) and not layer.weight.any():
            layer.weight.data.normal_(std=0.03)
            layer.bias.data.normal_(std=0.1)
    return model


@unittest.skipUnless(torch.cuda.is_available(), "needs a GPU")
class GpuTest(unittest.TestCase):
    def setUp(self):
        torch.manual_seed(1)

    def assert_near(self, actual, expected):
        self.assertLess((actual - expected).norm() / expected.norm(), 0.02)

    def test_a_batch_is_evaluated_as_the_model_does_it(self):
        model = without_zeros(Model(SHAPE)).requires_grad_(False)
        fused = FusedModel(SHAPE)
        fused.load_state_dict(model.state_dict())
        fused.to("cuda", torch.float16, memory_format=torch.channels_last)
        batches = Batches(fused, WIDTH, HEIGHT, COUNT)
        for count in (COUNT, 5):
            planes = random_bytes(256, HEIGHT, WIDTH, SHAPE.planes)[:count]
            results, expected = batches(planes), model(planes)
            self.assert_near(results[:, :-1], expected.move)
            self.assert_near(results[:, -1], expected.values[:, 0])

    def test_recorded_kernels_add_the_same_gradients(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        learner = Learner(folder, SHAPE.planes, SHAPE.blocks, SHAPE.channels, torch.device("cuda"))
        without_zeros(learner.model)
        area = WIDTH * HEIGHT
        parts = [
            Rows(
                random_bytes(256, HEIGHT, WIDTH, SHAPE.planes).cuda(),
                random_bytes(256, area).short().cuda(),
                random_bytes(256, area).short().cuda(),
                random_bytes(2, area, 2).cuda(),
                torch.rand(COUNT, 2).cuda(),
            )
            for _ in range(3)
        ]

        def gradients(add):
            learner.model.zero_grad(set_to_none=False)
            for rows in parts:
                add(rows)
            return torch.cat([weight.grad.flatten() for weight in learner.model.parameters()])

        replayed = gradients(learner.replayed)
        self.assert_near(replayed, gradients(lambda rows: learner.add_gradients(*rows)))
