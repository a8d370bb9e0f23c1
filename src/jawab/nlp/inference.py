"""Inference with the ONNX models and NumPy arrays that training exports."""

import os
import sys
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnxruntime

KERNEL_SHARPNESS = 6


def _lower_thread_priority() -> None:
    if sys.platform == "linux":  # on other platforms, nice() applies to the whole process
        os.nice(5)


reranker_executor = ThreadPoolExecutor(2)
"""Runs the reranker's forward passes for one message in parallel."""
reader_executor = ThreadPoolExecutor(2, initializer=_lower_thread_priority)
"""Runs the reader's forward passes. They are slow, so its threads have a lower scheduling priority."""


class OnnxModel:
    """An ONNX model that runs on the calling thread. For inputs this small, intra-op threads only add contention."""

    def __init__(self, model: Path | bytes) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        self._input_names = [node.name for node in self._session.get_inputs()]  # the exporter drops unused inputs

    def __call__(self, **inputs: np.ndarray) -> list[np.ndarray]:
        return self._session.run(None, {name: inputs[name] for name in self._input_names})


def save_arrays(directory: Path, arrays: Mapping[str, np.ndarray]) -> None:
    for name, array in arrays.items():
        np.save(directory / f"{name}.npy", array)


def load_arrays(directory: Path, names: Iterable[str]) -> list[np.ndarray]:
    """Memory-map the arrays `names` in `directory`, so that only the accessed pages are read."""
    return [np.asarray(np.load(directory / f"{name}.npy", mmap_mode="r")) for name in names]


def compute_gaussian_kernel(cosines: np.ndarray) -> np.ndarray:
    """Return the Gaussian kernel values of unit vectors, given their `cosines`."""
    return np.exp(KERNEL_SHARPNESS * (cosines - 1))


# scipy.special has both of these, but importing it adds 0.2 s of CPU time to every `jawab ask`.
def softmax(logits: np.ndarray) -> np.ndarray:
    exponentials = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return exponentials / exponentials.sum(axis=-1, keepdims=True)


def sigmoid(logits: np.ndarray) -> np.ndarray:
    return 0.5 * (1 + np.tanh(logits / 2))
