# For a GPU, replace pytorch-cpu by pytorch-gpu.
name: hexbridge-training
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.14
  - pytorch-cpu=2.14.1
  - numpy=2.5.5
  - onnx=1.22.0
  - ruff=0.16.9
  - mypy=2.3.0
