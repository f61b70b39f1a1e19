"""Growing and exporting a model change nothing that it computes."""

import unittest
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx.reference import ReferenceEvaluator
from onnx.reference.op_run import OpRun

from export import LARGEST_WEIGHT, Graph, Int8Graph
from layers import Convolution
from learner import Learner
from model import Model, Shape, grown

SHAPE = Shape(planes=3, blocks=5, channels=8)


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


class QLinearGlobalAveragePool(OpRun):
    """Likewise."""

    op_domain = "com.microsoft"

    def _run(self, cells, cells_scale, cells_zero, scale, zero):
        mean = cells_scale * (cells.mean((2, 3), keepdims=True) - cells_zero)
        return (np.clip(np.round(mean / scale) + zero, 0, 255).astype(np.uint8),)


def assert_export_is_within(share, exported, model, planes):
    operators = [DequantizeLinear, QLinearAdd, QLinearGlobalAveragePool]
    move, value = ReferenceEvaluator(exported, new_ops=operators).run(
        None, {"planes": planes.numpy()}
    )
    outputs = model(planes)
    # The export leaves out the bias that all moves share.
    moves = outputs.move - model.cells.bias[0]
    for actual, expected in ((move, moves), (value, outputs.values[:, 0])):
        bound = share * float(expected.abs().max())
        np.testing.assert_allclose(actual[..., 0], expected.numpy(), atol=bound)


class NetworkTest(unittest.TestCase):
    def setUp(self):
        torch.manual_seed(1)
        self.model = Model(SHAPE).requires_grad_(False)
        # A new block is the identity, which would hide its faults.
        for layer in self.model.modules():
            if isinstance(layer, Convolution) and not layer.weight.any():
                layer.weight.normal_(std=0.1)
                layer.bias.normal_(std=0.1)
        self.planes = torch.randint(256, (4, 4, 5, SHAPE.planes), dtype=torch.uint8)

    def test_fp32_is_the_model(self):
        exported = Graph(self.model).serialised({})
        assert_export_is_within(1e-5, exported, self.model, self.planes)

    def test_int8_is_near_it_and_cannot_overflow(self):
        exported = Int8Graph(self.model, [self.planes]).serialised({})
        assert_export_is_within(0.06, exported, self.model, self.planes)
        constants = map(
            onnx.numpy_helper.to_array, onnx.load_from_string(exported).graph.initializer
        )
        kernels = [array.astype(int) for array in constants if array.ndim == 4]
        self.assertEqual({np.abs(kernel).max() for kernel in kernels}, {LARGEST_WEIGHT})
        self.assertLess(2 * 255 * LARGEST_WEIGHT, 2**15)

    def test_rounded_weights_do_not_shift_a_layers_mean(self):
        stem = self.model.stem
        # One large weight makes the steps so coarse that all the others round to zero.
        stem.weight.fill_(0.007)[:, 0, 1, 1] = 1
        planes = torch.full((1, 5, 5, SHAPE.planes), 255, dtype=torch.uint8)
        exported = onnx.load_from_string(Int8Graph(self.model, [planes]).serialised({}))
        constants = {c.name: onnx.numpy_helper.to_array(c) for c in exported.graph.initializer}
        first = next(node for node in exported.graph.node if node.op_type == "QLinearConv")
        kernel, scales, bias = (constants[first.input[at]] for at in (3, 4, 8))
        inner_cell = (kernel.sum((1, 2, 3)) + bias / 255) * scales
        np.testing.assert_allclose(inner_cell, stem.weight.sum((1, 2, 3)), rtol=1e-3)

    def test_a_stone_in_one_corner_of_the_largest_board_is_felt_in_the_other(self):
        planes = torch.zeros((2, 32, 32, SHAPE.planes), dtype=torch.uint8)
        planes[1, 0, 0] = 255
        # Learning can push every weight of the summary one way.
        for context in self.model.contexts:
            for layer in (context.from_mean, context.from_max):
                layer.weight.abs_().neg_()
        far_corner = self.model(planes).move[:, -1]
        self.assertGreater(abs(float(far_corner[1] - far_corner[0])), 1e-4)

    def test_a_grown_model_computes_the_same(self):
        larger = grown(self.model.state_dict(), SHAPE, Shape(SHAPE.planes, blocks=7, channels=12))
        torch.testing.assert_close(larger(self.planes), self.model(self.planes))

    def test_a_model_cannot_shrink(self):
        with self.assertRaisesRegex(SystemExit, "can only grow"):
            grown(self.model.state_dict(), SHAPE, SHAPE._replace(channels=4))

    def test_a_checkpoint_of_the_first_release_computes_what_its_own_export_does(self):
        folder = Path(__file__).with_name("release-0.1.0")
        learner = Learner(folder, 20, None, None)
        self.assertEqual(learner.rows, 1234)
        planes = torch.randint(256, (4, 4, 5, 20), dtype=torch.uint8)
        exported = (folder / "network-fp32.onnx").read_bytes()
        assert_export_is_within(1e-5, exported, learner.average.requires_grad_(False), planes)
