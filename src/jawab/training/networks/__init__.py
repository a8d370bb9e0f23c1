"""The papers' networks as torch modules. Only training imports them; serving runs their ONNX exports."""
