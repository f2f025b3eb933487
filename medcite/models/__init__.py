"""Loads, exports and runs the models. Nothing else touches ONNX or PyTorch."""
