"""Exporting torch modules and pretrained models to ONNX."""
