"""Exporting a torch module to an ONNX file with int8 weights."""

import logging
import tempfile
import warnings
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import nn

OPSET_VERSION = 17


def export_onnx(
    module: nn.Module,
    path: Path,
    *,
    example_inputs: dict[str, torch.Tensor],
    output_names: list[str],
    dynamic_axes: dict[str, list[int]],
) -> None:
    """Trace `module`, quantize its matrix products to int8 and write it to `path`.

    `example_inputs` must be in the order of the parameters of `forward`. `dynamic_axes` maps the name of an input or
    output to the indices of its variable-size axes.
    """
    named_axes = {name: {axis: f"{name}_{axis}" for axis in axes} for name, axes in dynamic_axes.items()}
    logging.disable(logging.WARNING)  # the quantizer logs advice through the root logger
    try:
        with tempfile.TemporaryDirectory() as temporary_directory, warnings.catch_warnings(), torch.no_grad():
            warnings.simplefilter("ignore")
            float_model_path = Path(temporary_directory, "float.onnx")
            # The TorchScript exporter is deprecated, but `dynamo=True` adds seconds per network to every training run,
            # its graphs run no faster, and it changes the int8 encoder outputs that the shipped weights were fitted on.
            torch.onnx.export(
                module.eval(),
                tuple(example_inputs.values()),
                float_model_path,
                input_names=list(example_inputs),
                output_names=output_names,
                dynamic_axes=named_axes,
                opset_version=OPSET_VERSION,
                dynamo=False,
            )
            # Without VNNI instructions, full-range weights overflow the 16-bit accumulators, so `reduce_range` is set.
            quantize_dynamic(
                float_model_path,
                path,
                op_types_to_quantize=["MatMul"],
                weight_type=QuantType.QInt8,
                per_channel=True,
                reduce_range=True,
            )
    finally:
        logging.disable(logging.NOTSET)
