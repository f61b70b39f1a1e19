"""Growing and exporting a model change nothing that it computes."""

import unittest

import numpy as np
import onnx
import torch
from onnx.reference import ReferenceEvaluator
from onnx.reference.op_run import OpRun

from export import LARGEST_WEIGHT, Graph, Int8Graph, blocks
from model import Model, Shape, grown

SHAPE = Shape(planes=3, blocks=2, channels=8)


class DequantizeLinear(OpRun):
    """The reference has it only for later operator sets."""

    def _run(self, quantised, scale, zero=0, **_attributes):
        return (scale * (quantised.astype(np.float32) - zero),)


class QLinearAdd(OpRun):
    """ONNX Runtime's own operator, which the reference lacks."""

    op_domain = "com.microsoft"

    def _run(self, one, one_scale, one_zero, other, other_scale, other_zero, scale, zero):
        total = one_scale * (one.astype(int) - one_zero)
        total += other_scale * (other.astype(int) - other_zero)
        return (np.clip(np.round(total / scale) + zero, 0, 255).astype(np.uint8),)


class NetworkTest(unittest.TestCase):
    def setUp(self):
        torch.manual_seed(1)
        self.model = Model(SHAPE).requires_grad_(False)
        # A new block is the identity, which would hide its faults.
        for block in blocks(self.model):
            block.second.weight.normal_(std=0.1)
            block.second.bias.normal_(std=0.1)
        self.planes = torch.randint(256, (4, 3, 5, SHAPE.planes), dtype=torch.uint8)
        self.expected = self.model(self.planes)

    def assert_export_is_within(self, share, exported):
        network = ReferenceEvaluator(exported, new_ops=[DequantizeLinear, QLinearAdd])
        move, value = network.run(None, {"planes": self.planes.numpy()})
        # The export leaves out the bias that all moves share.
        moves = self.expected.move - self.model.cells.bias[0]
        for actual, expected in ((move, moves), (value, self.expected.value)):
            bound = share * float(expected.abs().max())
            np.testing.assert_allclose(actual[..., 0], expected.numpy(), atol=bound)

    def test_fp32_is_the_model(self):
        self.assert_export_is_within(1e-5, Graph().serialised(self.model))

    def test_int8_is_near_it_and_cannot_overflow(self):
        exported = Int8Graph([self.planes]).serialised(self.model)
        self.assert_export_is_within(0.05, exported)
        constants = map(
            onnx.numpy_helper.to_array, onnx.load_from_string(exported).graph.initializer
        )
        kernels = [array.astype(int) for array in constants if array.ndim == 4]
        self.assertEqual({np.abs(kernel).max() for kernel in kernels}, {LARGEST_WEIGHT})
        self.assertLess(2 * 255 * LARGEST_WEIGHT, 2**15)

    def test_a_grown_model_computes_the_same(self):
        larger = grown(self.model, Shape(SHAPE.planes, blocks=3, channels=12))
        torch.testing.assert_close(larger(self.planes), self.expected)

    def test_a_model_cannot_shrink(self):
        with self.assertRaisesRegex(SystemExit, "can only grow"):
            grown(self.model, SHAPE._replace(channels=4))
