# For a GPU, replace pytorch-cpu by pytorch-gpu.
name: hexbridge-training
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pytorch-cpu=2.10.0
  - numpy=2.5.4
  - onnx=1.21.0
  - ruff=0.16.9
  - mypy=1.20.0
