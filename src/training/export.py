"""Writes a model as ONNX, with its tower in int8 or, for comparison, in fp32."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from typing import NamedTuple

import numpy as np
import onnx
import torch
from numpy.typing import ArrayLike
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from layers import BoardMax, BoardMean, Convolution, Sum
from model import USUAL_SIDE, Model, scaled

# Without VNNI, x86 adds two byte products in 16 bits. Weights this small cannot overflow them.
LARGEST_WEIGHT = 64
RUNTIME_OPERATORS = ("QLinearAdd", "QLinearGlobalAveragePool")


class Value(NamedTuple):
    """A value in the graph. One held as bytes has a scale, and names that and its zero point."""

    name: str
    scale: float = 1
    coding: tuple[str, ...] = ()


def trace(
    model: Model, planes: Tensor, listener: Callable[[nn.Module, tuple[Tensor, ...], Tensor], None]
) -> Tensor:
    """Runs the tower, and tells the listener each layer's inputs and output."""
    with ExitStack() as hooks:
        for layer in model.modules():
            if isinstance(layer, Convolution | Sum | BoardMean | BoardMax):
                hooks.enter_context(layer.register_forward_hook(listener))
        return model.tower(planes)


class Graph:
    """Builds the fp32 graph."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def constant(self, value: ArrayLike, dtype: type = np.float32) -> str:
        name = f"c{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.asarray(value, dtype), name))
        return name

    def node(self, kind: str, *inputs: str, **attributes: int | list[int]) -> str:
        name = f"n{len(self.nodes)}"
        domain = "com.microsoft" if kind in RUNTIME_OPERATORS else ""
        self.nodes.append(
            helper.make_node(kind, inputs, [name], None, None, domain, None, **attributes)
        )
        return name

    def linear(self, source: str, weight: Tensor, bias: Tensor) -> str:
        product = self.node("MatMul", source, self.constant(weight.T.numpy()))
        return self.node("Add", product, self.constant(bias.numpy()))

    def entry(self) -> Value:
        planes = self.node("DequantizeLinear", "planes", self.constant(1 / 255))
        return Value(self.node("Transpose", planes, perm=[0, 3, 1, 2]))

    def exit(self, trunk: Value) -> str:
        return self.node("Transpose", trunk.name, perm=[0, 2, 3, 1])

    def convolution(self, layer: Convolution, source: Value) -> Value:
        weights = [self.constant(weight.detach().numpy()) for weight in layer.parameters()]
        return self.activated(layer, self.node("Conv", source.name, *weights, **geometry(layer)))

    def sum(self, layer: Sum, one: Value, other: Value) -> Value:
        return self.activated(layer, self.node("Add", one.name, other.name))

    def mean(self, layer: BoardMean, source: Value) -> Value:
        return Value(self.node("GlobalAveragePool", source.name))

    def activated(self, layer: Convolution | Sum, name: str) -> Value:
        return Value(self.node("Relu", name) if layer.relu else name)

    def operation(self, layer: nn.Module, inputs: list[Value]) -> Value:
        match layer:
            case Convolution():
                return self.convolution(layer, *inputs)
            case Sum():
                return self.sum(layer, *inputs)
            case BoardMean():
                return self.mean(layer, *inputs)
            case _:
                return inputs[0]._replace(name=self.node("ReduceMax", inputs[0].name, axes=[2, 3]))

    def tower(self) -> str:
        """Goes from the planes to the trunk, both with channels last."""
        planes = torch.zeros(1, self.model.shape.planes, 1, 1)
        values = {planes: self.entry()}

        def add(layer: nn.Module, inputs: tuple[Tensor, ...], output: Tensor) -> None:
            values[output] = self.operation(layer, [values[tensor] for tensor in inputs])

        return self.exit(values[trace(self.model, planes, add)])

    def heads(self, tower: str) -> list[str]:
        model = self.model
        by_cell = self.constant([0, -1, model.shape.channels], np.int64)
        trunk = self.node("Reshape", tower, by_cell)
        move = self.node("MatMul", trunk, self.constant(model.cells.weight[:1].T.numpy()))
        features = self.node("Relu", self.linear(trunk, model.pooled.weight, model.pooled.bias))
        mean, largest = (
            self.node(kind, features, axes=[1], keepdims=0) for kind in ("ReduceMean", "ReduceMax")
        )
        area = self.node("Cast", self.node("Shape", trunk, start=1, end=2), to=TensorProto.FLOAT)
        side = self.node("Div", self.node("Sqrt", area), self.constant(USUAL_SIDE))
        by_side = self.node("Mul", mean, self.node("Sub", side, self.constant(1)))
        pooled = self.node("Concat", mean, largest, by_side, axis=1)
        hidden = self.node("Relu", self.linear(pooled, model.hidden.weight, model.hidden.bias))
        return [move, self.linear(hidden, model.value.weight[:1], model.value.bias[:1])]

    @torch.no_grad()
    def serialised(self, metadata: Mapping[str, str]) -> bytes:
        outputs = self.heads(self.tower())
        shape: list[str | int] = ["count", "height", "width", self.model.shape.planes]
        graph = helper.make_graph(
            self.nodes,
            "hexbridge",
            [helper.make_tensor_value_info("planes", TensorProto.UINT8, shape)],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            self.constants,
        )
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        network = helper.make_model(graph, opset_imports=opsets, ir_version=8)
        helper.set_model_props(network, dict(metadata))
        return bytes(network.SerializeToString())


class Int8Graph(Graph):
    """Holds each layer's output in bytes, over the range that it has on some sample planes."""

    def __init__(self, model: Model, samples: list[Tensor]) -> None:
        super().__init__(model)
        self.extremes: dict[nn.Module, list[float]] = defaultdict(lambda: [0, 1e-3])
        self.mean_inputs: dict[nn.Module, list[Tensor]] = defaultdict(list)

        def measure(layer: nn.Module, inputs: tuple[Tensor, ...], output: Tensor) -> None:
            self.extremes[layer] += [float(output.min()), float(output.max())]
            self.mean_inputs[layer].append(inputs[0].mean((0, 2, 3)))

        for planes in samples:
            trace(model, scaled(planes), measure)

    def coded(self, low: float, high: float) -> Value:
        """A range that starts at zero does the work of the ReLU."""
        scale = (high - low) / 255
        zero = self.constant(round(-low / scale), np.uint8)
        return Value("", scale, (self.constant(scale), zero))

    def output(self, layer: nn.Module) -> Value:
        return self.coded(min(self.extremes[layer]), max(self.extremes[layer]))

    def entry(self) -> Value:
        return self.coded(0, 1)._replace(name=self.node("Transpose", "planes", perm=[0, 3, 1, 2]))

    def exit(self, trunk: Value) -> str:
        return self.node("DequantizeLinear", super().exit(trunk), *trunk.coding)

    def convolution(self, layer: Convolution, source: Value) -> Value:
        result = self.output(layer)
        kernel, bias = (weight.detach().numpy() for weight in layer.parameters())
        scales = np.maximum(np.abs(kernel).max((1, 2, 3)), 1e-3) / LARGEST_WEIGHT
        rounded = np.round(kernel / scales[:, None, None, None])
        # Inputs are never negative, so rounding shifts every cell alike, and with them the value.
        lost = (kernel - rounded * scales[:, None, None, None]).sum((2, 3))
        bias = bias + lost @ torch.stack(self.mean_inputs[layer]).mean(0).numpy()
        name = self.node(
            "QLinearConv",
            source.name,
            *source.coding,
            self.constant(rounded, np.int8),
            self.constant(scales),
            self.constant(np.zeros(len(scales)), np.int8),
            *result.coding,
            self.constant(np.round(bias / (scales * source.scale)), np.int32),
            **geometry(layer),
        )
        return result._replace(name=name)

    def sum(self, layer: Sum, one: Value, other: Value) -> Value:
        result = self.output(layer)
        inputs = [one.name, *one.coding, other.name, *other.coding, *result.coding]
        return result._replace(name=self.node("QLinearAdd", *inputs))

    def mean(self, layer: BoardMean, source: Value) -> Value:
        result = self.output(layer)
        inputs = [source.name, *source.coding, *result.coding]
        return result._replace(name=self.node("QLinearGlobalAveragePool", *inputs))


def geometry(layer: Convolution) -> dict[str, list[int]]:
    return {"pads": [layer.margin] * 4, "dilations": list(layer.dilation)}
