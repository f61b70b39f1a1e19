"""Writes a model as ONNX, with its tower in int8 or, for comparison, in fp32."""

import numpy as np
import onnx
import torch
from numpy.typing import ArrayLike
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from model import Block, Model

# Without VNNI, x86 adds two byte products in 16 bits. Weights this small cannot overflow them.
LARGEST_WEIGHT = 64


class Graph:
    """Builds the fp32 graph. Values are known by their names."""

    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def constant(self, value: ArrayLike, dtype: type = np.float32) -> str:
        name = f"c{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.asarray(value, dtype), name))
        return name

    def node(self, kind: str, *inputs: str, **attributes: int | list[int]) -> str:
        name = f"n{len(self.nodes)}"
        domain = "com.microsoft" if kind == "QLinearAdd" else ""
        self.nodes.append(
            helper.make_node(kind, inputs, [name], None, None, domain, None, **attributes)
        )
        return name

    def linear(self, source: str, weight: Tensor, bias: Tensor) -> str:
        product = self.node("MatMul", source, self.constant(weight.T.numpy()))
        return self.node("Add", product, self.constant(bias.numpy()))

    def convolution(self, source: str, layer: nn.Conv2d) -> str:
        weights = [self.constant(weight.detach().numpy()) for weight in layer.parameters()]
        return self.node("Conv", source, *weights, pads=[1, 1, 1, 1])

    def tower(self, model: Model) -> str:
        """Goes from the planes to the trunk, both with channels last."""
        planes = self.node("DequantizeLinear", "planes", self.constant(1 / 255))
        trunk = self.node("Transpose", planes, perm=[0, 3, 1, 2])
        trunk = self.node("Relu", self.convolution(trunk, model.stem))
        for block in blocks(model):
            inner = self.node("Relu", self.convolution(trunk, block.first))
            change = self.convolution(inner, block.second)
            trunk = self.node("Relu", self.node("Add", trunk, change))
        return self.node("Transpose", trunk, perm=[0, 2, 3, 1])

    def heads(self, model: Model, tower: str) -> list[str]:
        by_cell = self.constant([0, -1, model.shape.channels], np.int64)
        trunk = self.node("Reshape", tower, by_cell)
        move = self.node("MatMul", trunk, self.constant(model.cells.weight[:1].T.numpy()))
        features = self.node("Relu", self.linear(trunk, model.pooled.weight, model.pooled.bias))
        pools = [self.node(kind, features, axes=[1], keepdims=0) for kind in POOLS]
        pooled = self.node("Concat", *pools, axis=1)
        hidden = self.node("Relu", self.linear(pooled, model.hidden.weight, model.hidden.bias))
        return [move, self.linear(hidden, model.value.weight, model.value.bias)]

    @torch.no_grad()
    def serialised(self, model: Model) -> bytes:
        outputs = self.heads(model, self.tower(model))
        shape: list[str | int] = ["count", "height", "width", model.shape.planes]
        graph = helper.make_graph(
            self.nodes,
            "hexbridge",
            [helper.make_tensor_value_info("planes", TensorProto.UINT8, shape)],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            self.constants,
        )
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        return bytes(
            helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString()
        )


POOLS = ("ReduceMean", "ReduceMax")


class Quantised:
    """A value held as bytes, with what it is on the calibration samples."""

    def __init__(self, graph: Graph, samples: list[Tensor]) -> None:
        low = min(0.0, *(float(sample.min()) for sample in samples))
        high = max(1e-3, *(float(sample.max()) for sample in samples))
        self.name = ""
        self.samples = samples
        self.scale = (high - low) / 255
        # A range that starts at zero does the work of the ReLU.
        self.range = [
            graph.constant(self.scale),
            graph.constant(round(-low / self.scale), np.uint8),
        ]


class Int8Graph(Graph):
    def __init__(self, calibration: list[Tensor]) -> None:
        super().__init__()
        self.calibration = calibration

    def quantised_convolution(self, source: Quantised, layer: nn.Conv2d, relu: bool) -> Quantised:
        outputs = [layer(sample) for sample in source.samples]
        result = Quantised(self, [output.relu() for output in outputs] if relu else outputs)
        kernel, bias = (weight.detach().numpy() for weight in layer.parameters())
        scales = np.maximum(np.abs(kernel).max((1, 2, 3)), 1e-3) / LARGEST_WEIGHT
        result.name = self.node(
            "QLinearConv",
            source.name,
            *source.range,
            self.constant(np.round(kernel / scales[:, None, None, None]), np.int8),
            self.constant(scales),
            self.constant(np.zeros(len(scales)), np.int8),
            *result.range,
            self.constant(np.round(bias / (scales * source.scale)), np.int32),
            pads=[1, 1, 1, 1],
        )
        return result

    def quantised_sum(self, one: Quantised, other: Quantised) -> Quantised:
        pairs = zip(one.samples, other.samples, strict=True)
        result = Quantised(self, [(left + right).relu() for left, right in pairs])
        inputs = [one.name, *one.range, other.name, *other.range, *result.range]
        result.name = self.node("QLinearAdd", *inputs)
        return result

    def tower(self, model: Model) -> str:
        planes = Quantised(self, [(rows / 255).permute(0, 3, 1, 2) for rows in self.calibration])
        planes.name = self.node("Transpose", "planes", perm=[0, 3, 1, 2])
        trunk = self.quantised_convolution(planes, model.stem, relu=True)
        for block in blocks(model):
            inner = self.quantised_convolution(trunk, block.first, relu=True)
            change = self.quantised_convolution(inner, block.second, relu=False)
            trunk = self.quantised_sum(trunk, change)
        channels_last = self.node("Transpose", trunk.name, perm=[0, 2, 3, 1])
        return self.node("DequantizeLinear", channels_last, *trunk.range)


def blocks(model: Model) -> list[Block]:
    return [block for block in model.blocks if isinstance(block, Block)]
